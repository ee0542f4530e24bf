"""The real kiosk in a process of its own, reporting to a socket as it would to systemd."""

import os
import socket
import subprocess
import sys
import tempfile

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")

KIOSK = """
import select, sys
from companion.ui.display.window import open_window
window = open_window(offscreen=True)
from kivy.clock import Clock
from companion.ui.app.kiosk import run_kiosk

def refuse_the_network(event, details):
    assert event != "socket.__new__" or details[1] == 1, "Only AF_UNIX is allowed."

def hang_between_two_lines(seconds):
    if select.select([sys.stdin], [], [], 0)[0]:
        sys.stdin.readline()
        print("hanging", flush=True)
        sys.stdin.readline()

sys.addaudithook(refuse_the_network)
Clock.schedule_interval(hang_between_two_lines, 0)
run_kiosk(window)
"""


def test_pings_stop_while_the_screen_hangs_and_a_stop_is_clean(graphics):
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd,
    ):
        systemd.bind(f"{folder}/notify")
        systemd.settimeout(60)
        environment = os.environ | {"NOTIFY_SOCKET": f"{folder}/notify", "WATCHDOG_USEC": "200000"}
        kiosk = subprocess.Popen(
            [sys.executable, "-c", KIOSK],
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
        )
        try:
            assert [systemd.recv(99) for _n in range(3)] == [b"READY=1", *[b"WATCHDOG=1"] * 2]

            kiosk.stdin.write(b"\n")
            assert kiosk.stdout.readline() == b"hanging\n"
            systemd.setblocking(False)
            with pytest.raises(BlockingIOError):
                while systemd.recv(99):
                    pass
            systemd.settimeout(1)
            with pytest.raises(TimeoutError):
                systemd.recv(99)

            kiosk.stdin.write(b"\n")
            systemd.settimeout(60)
            assert systemd.recv(99) == b"WATCHDOG=1"
            kiosk.terminate()
            assert kiosk.wait(60) == 0
        finally:
            kiosk.kill()
