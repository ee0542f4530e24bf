"""Each command that ends by itself, from launch to exit, on a copy of a data folder."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

COMMANDS = (
    "--version",
    "--help",
    "doctor",
    "play --resume --json",
    "play hunt --json",
    "play tcg --json --set depth=full",
    "results",
    "results --csv",
    "rules hunt night",
    "rules tcg",
    "simulate sauron --games 10",
    "saves list",
    "saves export 2 --reveal >game.json",
    "saves import game.json",
    "board list",
    "board export practice >board.toml",
    "board check board.toml",
    "board import board.toml",
    "board draw practice --out board.png",
    "board rename board other",
    "board delete other",
    "cards list",
    "backup all.zip",
    "restore all.zip",
    "kiosk install --dry-run --root root",
)


def time_the_commands(history):
    times = {}
    with TemporaryDirectory() as folder:
        home = shutil.copytree(history, Path(folder) / "home")
        environment = os.environ | {"RINGTABLE_HOME": str(home), "SDL_VIDEODRIVER": "offscreen"}
        for command in COMMANDS:
            words, _arrow, output = command.partition(">")
            began = time.perf_counter()
            done = subprocess.run(
                [sys.executable, "-m", "companion", *words.split()],
                cwd=folder,
                env=environment,
                input=b"",
                capture_output=True,
            )
            times[command] = (time.perf_counter() - began) * 1000
            assert not done.stderr or not done.returncode, (command, done.stderr)
            if output:
                (Path(folder) / output).write_bytes(done.stdout)
    return times
