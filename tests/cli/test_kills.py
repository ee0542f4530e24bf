"""The process is killed at random moments. RINGTABLE_KILLS sets how often, for each game."""

import json
import os
import subprocess
import sys
import time
from random import Random

import pytest

from companion.engine.catalogue import TITLES

KILLS = int(os.environ.get("RINGTABLE_KILLS", "3"))


def start(*arguments):
    command = [sys.executable, "-m", "companion", "play", *arguments, "--json"]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def send(process, report, random):
    process.stdin.write(random.choice(report["actions"]).encode() + b"\n")
    process.stdin.flush()


@pytest.mark.parametrize("game", TITLES)
def test_a_kill_loses_no_acknowledged_action(game):
    random, acknowledged, kills = Random(game), None, 0
    while kills < KILLS:
        with start("--resume" if acknowledged else game) as process:
            line = process.stdout.readline()
            if not line:  # The action in flight was saved, and ended the game.
                assert (process.wait(), acknowledged["step"] > 0) == (1, True)
                acknowledged = None
                continue
            report = json.loads(line)
            if acknowledged:
                assert report == acknowledged or report["step"] == acknowledged["step"] + 1
            for _action in range(random.randrange(12)):
                if report["actions"]:
                    send(process, report, random)
                    report = json.loads(process.stdout.readline())
            acknowledged = report if report["actions"] else None
            if acknowledged:
                send(process, report, random)
                time.sleep(random.random() * 0.003)
                kills += 1
            process.kill()
