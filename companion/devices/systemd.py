"""What the installed app may ask of systemd. The installer's polkit rules list it."""

import subprocess

from companion.common.errors import Problem
from companion.common.words import N_


def ask_systemd(program: str, *words: str) -> None:
    done = subprocess.run(
        [program, "--no-ask-password", *words], capture_output=True, text=True, check=False
    )
    if done.returncode:
        raise Problem(N_("The system refused: {cause}"), cause=done.stderr.strip())
