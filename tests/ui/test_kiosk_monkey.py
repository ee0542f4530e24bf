"""Touches, buttons, tags and waits at random: no crash, and no way out."""

import os
from random import Random

import pytest

from companion.devices.virtual import PAD
from companion.engine.bots import Effort
from companion.engine.catalogue import TITLES
from companion.saves.store import data_folder
from companion.ui.frame.frame import GameFrame
from hardware.ports import BUTTONS
from tests.ui.kiosk import Kiosk

INPUTS = int(os.environ.get("RINGTABLE_TOUCHES", "2000"))
FOR_STAFF_ALONE = {
    *("Home", "NewGame", "SavedGames", "SettingsScreen", "FileChooser", "HardwareScreen"),
    *(
        "VirtualPanel",
        "StaffMenu",
        "VenueQuestion",
        "NoPinYet",
        "TouchTest",
        "PeripheralsScreen",
        "PinsScreen",
    ),
}


def poke(kiosk, random):
    # Ways back are seldom taken, or it would never get deep into a game.
    names = [n for n in kiosk.controls if n not in ("leave", "home") or random.random() < 0.05]
    roll = random.random()
    if roll < 0.7 and names:
        kiosk.finger.press(random.choice(names))
        if random.random() < 0.05:
            kiosk.finger.wait(0.5)
        kiosk.finger.lift()
    elif roll < 0.85:
        kiosk.touch(random.uniform(0, 800), random.uniform(0, 480))
    elif roll < 0.93:
        kiosk.shell.input.press(random.choice(BUTTONS))
    elif roll < 0.96:
        kiosk.shell.input.type_key(random.choice(["enter", "backspace", "7", "q", "\x1b"]))
    else:
        uid = random.choice(["04A1B2C3D4E5F6", "08123456", "DEADBEEF"])
        kiosk.rig.virtual.move(uid, random.choice([PAD, None, 3]))
        kiosk.let_readers_run(0.3)
    kiosk.finger.wait(random.choices([0.05, 0.5, 2, 63, 80], [10, 500, 100, 1, 1])[0])


def check_no_way_out(kiosk):
    shell = kiosk.shell
    assert not FOR_STAFF_ALONE & {type(screen).__name__ for screen in shell.stack}
    assert shell.is_public
    assert kiosk.machine.is_on
    assert not data_folder().exists()
    if kiosk.controls and not shell.stack.top.is_sheet:
        assert "language" in kiosk.controls


@pytest.fixture
def kiosk(window, store, tmp_path, monkeypatch):
    monkeypatch.setattr("companion.referee.opponent.Effort", lambda: Effort(iterations=2))
    kiosk = Kiosk(window, store, tmp_path)
    kiosk.rig.set_virtual(True)
    if "RINGTABLE_TOUCHES" in os.environ:
        kiosk.start_painting()
    yield kiosk
    kiosk.close()


def test_a_visitor_finds_no_way_out_and_no_saved_game(kiosk):
    kiosk.open("hunt")
    kiosk.tap("menu", "home")
    random, saved, met = Random(1), kiosk.store.query("SELECT * FROM games"), set()

    for count in range(3 * INPUTS):
        if count >= INPUTS and met == set(TITLES):
            break
        poke(kiosk, random)
        check_no_way_out(kiosk)
        games = [screen for screen in kiosk.shell.stack if isinstance(screen, GameFrame)]
        assert all(screen.referee.match.store is not kiosk.store for screen in games)
        met |= {screen.referee.match.game.id for screen in games}

    assert met == set(TITLES)
    assert kiosk.store.query("SELECT * FROM games") == saved
    assert not kiosk.store.query("SELECT * FROM records")


@pytest.mark.parametrize("game", TITLES)
def test_players_of_a_full_game_find_no_way_out(kiosk, game):
    random = Random(2)
    for _input in range(INPUTS // 8):
        if not any(isinstance(screen, GameFrame) for screen in kiosk.shell.stack):
            kiosk.open(game, seed=random.randrange(100))
        poke(kiosk, random)
        check_no_way_out(kiosk)
