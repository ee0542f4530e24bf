"""Runs in the guest: a user at a terminal, who types a command and answers what it asks.

Its arguments are the user, the password and the command.
"""

import os
import pty
import sys

user, password, command = sys.argv[1:]
answers = {b"password for": password, b"Go on?": "y", b"Add a voice": "n", b"Restart into": "n"}
child, terminal = pty.fork()
if not child:
    os.execvp("su", ["su", "--pty", "--login", user, "--command", command])

unanswered = b""
while True:
    try:
        printed = os.read(terminal, 4096)
    except OSError:  # It has ended.
        break
    sys.stdout.buffer.write(printed)
    unanswered += printed
    for question, answer in answers.items():
        if question in unanswered:
            unanswered = b""
            os.write(terminal, answer.encode() + b"\n")
sys.exit(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
