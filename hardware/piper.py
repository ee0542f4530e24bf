"""Piper, run as its own program. It is under the GPL, and is never imported."""

import os
import subprocess
import sys
import tempfile
import wave
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from hardware.ports import HardwareError, Speech

_PACE = "1.15"
"""A little slow, at which numbers are heard rightly."""
_DONE = "Wrote "
_NICENESS = 10


def is_installed() -> bool:
    return find_spec("piper") is not None


class Piper:
    def __init__(self, model: Path) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="ringtable-")
        options = ["-m", model, "-d", self._folder.name, "--length-scale", _PACE]
        self._process = subprocess.Popen(
            [sys.executable, "-X", "utf8", "-m", "piper", *map(str, options)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
            # onnxruntime reports to its makers unless it is told not to.
            env=os.environ | {"ORT_DISABLE_TELEMETRY": "1"},
        )
        if sys.platform != "win32":
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self._process.pid, _NICENESS)

    def speak(self, sentence: str) -> Speech:
        orders, reports, last = self._process.stdin, self._process.stderr, ""
        assert orders and reports
        with suppress(OSError):  # It has ended, and its last line says why.
            orders.write(" ".join(sentence.split()) + "\n")
            orders.flush()
        for line in reports:
            if _DONE in line and self._folder.name in line:
                return _taken(Path(line.partition(_DONE)[2].strip()))
            last = line.strip() or last
        raise HardwareError(last or "Piper has stopped")

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._folder.cleanup()


def _taken(path: Path) -> Speech:
    try:
        with wave.open(str(path)) as file:
            speech = Speech(file.readframes(file.getnframes()), file.getframerate())
        path.unlink()
    except (OSError, EOFError, wave.Error) as error:
        raise HardwareError(str(error)) from error
    return speech
