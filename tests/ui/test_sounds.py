import os
import subprocess
import sys

import pytest

from tests.games.hunt.screens.test_hunt import DICE, SET_UP

PLAY = """
from companion.ui.display.window import open_window
open_window(offscreen=True)
from companion.saves.store import Store
from companion.devices.computer import Computer
from companion.ui.display.speaker import Speaker
speaker = Speaker(Computer(Store(None)))
print(*(speaker.play_now(sound, 0.5) for sound in ("roll", "answer", "activation", "roll")))
"""


@pytest.fixture
def heard(table):
    heard = []
    table.shell.speaker = lambda sound, volume: heard.append((sound, volume))
    return heard


@pytest.mark.parametrize(("driver", "plays"), [("dummy", "True"), ("none-such", "False")])
def test_sounds_play_on_a_device_and_no_device_is_no_error(graphics, driver, plays):
    environment = os.environ | {"SDL_AUDIODRIVER": driver}
    done = subprocess.run(
        [sys.executable, "-c", PLAY], env=environment, capture_output=True, text=True, check=True
    )

    assert done.stdout.split() == [plays] * 4


def test_an_activation_and_a_roll_are_heard_at_the_chosen_volume(table, heard):
    table.tap("settings", "volume-4", "back")
    heard.clear()
    table.open("sauron", "begin", "onward", "onward")
    table.tap("next", "draw", "wear", "face-blank")

    assert heard == [("activation", 1), ("ring", 1), ("roll", 1)]


def test_secret_moves_are_silent_and_an_answer_is_heard(table, heard):
    table.open("hunt", *SET_UP, DICE)
    heard.clear()
    table.tap("curtain", "key-1", "key-0", "area-I-B")
    assert not heard and table.match.view().track == 1

    table.tap("key-1", "key-0", "next")
    assert [sound for sound, _volume in heard] == ["answer"]


def test_silence_is_a_volume(table, heard):
    table.tap("settings", "volume-0", "back")
    table.open("sauron", "begin", "onward", "onward")
    table.tap("next")

    assert not heard
