"""An installed Pi at home, a console with no kiosk, and what both let their owner set."""

import gzip
import shutil
from pathlib import Path

import pytest

from companion.saves.store import Store
from companion.ui.kit.touches import Touch
from companion.ui.screens.touch_test import TARGETS
from tests.ui.kiosk import PIN, UP_TO_THE_VENUE, FakeComputer, Kiosk
from tests.ui.table import Table

RELEASED_KIOSK = Path(__file__).parents[1] / "saves/format-1/kiosk.db.gz"


@pytest.fixture
def start(window, store, tmp_path):
    started = []

    def start():
        started.append(Kiosk(window, store, tmp_path, pin=None))
        return started[-1]

    yield start
    for pi in started:
        pi.close()


@pytest.fixture
def pi(start):
    pi = start()
    pi.tap("target", "target", "target", *UP_TO_THE_VENUE, "at-home")
    return pi


@pytest.fixture
def console(window, store, tmp_path):
    table = Table(window, store, tmp_path, computer=FakeComputer(store, is_console=True))
    yield table
    table.shell.stage.rotate(0)
    table.rig.close()


def test_at_home_it_boots_to_the_ordinary_home_screen_and_never_resets(pi, start):
    pi = start()
    pi.finger.wait(3600)

    assert {"game-hunt", "saves", "settings", "shut-down"} <= pi.controls.keys()
    assert "staff" not in pi.controls
    pi.tap("shut-down", "confirm")
    assert not pi.machine.is_on


def test_a_kiosk_set_up_with_the_first_release_stays_a_kiosk(start, tmp_path):
    (tmp_path / "kiosk.db").write_bytes(gzip.decompress(RELEASED_KIOSK.read_bytes()))

    pi = start()

    assert pi.shell.stack.top.scene() == "welcome"
    assert pi.shell.stage.touch_turn == pi.records.settings.touch


def test_a_released_kiosk_whose_pin_is_reset_is_not_asked_where_it_is(start, tmp_path):
    (tmp_path / "kiosk.db").write_bytes(gzip.decompress(RELEASED_KIOSK.read_bytes()))
    (tmp_path / "reset-pin").touch()
    start()

    pi = start()
    pi.tap("target", "target", "target")

    assert pi.shell.stack.top.scene() == "nopinyet"


def test_it_moves_to_a_store_and_back_home(pi):
    pi.tap("settings", "more", "store")
    pi.type(PIN + PIN)
    assert pi.shell.is_public

    pi.unlock()
    pi.tap("at-home", "confirm")
    assert "saves" in pi.controls


@pytest.mark.saves_on_disk
def test_a_backup_needs_a_stick_and_goes_to_the_one_that_is_there(pi, tmp_path):
    pi.tap("game-tcg", "next", "menu", "home", "settings", "backup", "back-up")
    assert pi.sees("There is no USB stick")

    pi.machine.plugged_in = [tmp_path / "sdb1"]
    (tmp_path / "sdb1").mkdir()
    pi.tap("next", "backup", "back-up")

    shutil.unpack_archive(tmp_path / "sdb1/ringtable-backup-2027-01-31.zip", tmp_path / "copy")
    assert Store(tmp_path / "copy/ringtable.db").count_games() == 1


def test_the_file_chooser_follows_a_stick_that_is_swapped(table, tmp_path):
    for name in ("sda1/first", "sdb1/second"):
        (tmp_path / name).mkdir(parents=True)
    table.shell.services.computer.sticks = lambda: [tmp_path / "sda1"]
    table.tap("settings", "backup", "back-up")
    assert table.sees("first")

    table.shell.services.computer.sticks = lambda: [tmp_path / "sdb1"]
    table.finger.wait(2)

    assert table.sees("second")


def test_a_console_tests_touch_once_and_can_quit(console, store):
    console.tap("target", "target", "target", "quit", "next")
    assert console.shell.services.computer.is_running
    console.tap("quit", "confirm")

    assert not console.shell.services.computer.is_running
    assert FakeComputer(store).peripherals.is_touch_tested


def test_a_console_with_only_a_keyboard_gets_past_the_touch_test(console):
    console.type_by_hand("enter")

    assert "game-hunt" in console.controls


def test_the_touch_test_can_be_left_by_touch(console):
    console.tap("skip")

    assert "game-hunt" in console.controls


@pytest.mark.parametrize("angle", [90, 180, 270])
def test_a_mirrored_panel_stays_mended_when_the_picture_is_rotated(console, angle):
    def touch(x, y):
        across, up = console.shell.stage.on_panel(x, y)
        at = console.shell.stage.on_page((1 - across, up))
        for phase in ("down", "up"):
            console.shell.input.touch(Touch(phase, 1, *at))
        console.finger.wait(1)

    for target in TARGETS:
        touch(*target.centre)
    for name in ("settings", "display", f"rotation-{angle}", "language"):
        touch(*console.controls[name].box.centre)

    assert (console.shell.stage.rotation, console.shell.settings.language) == (angle, "fr")


def test_the_sound_output_is_chosen_by_name_and_tried_at_once(console, store):
    heard, console.shell.services.computer.cards = (
        [],
        {"vc4hdmi0": "vc4-hdmi-0", "Device": "USB Audio"},
    )
    console.shell.speaker = lambda sound, volume: heard.append(sound)

    console.tap("target", "target", "target", "settings", "display", "output", "output-Device")

    assert console.sees("USB Audio")
    assert (FakeComputer(store).peripherals.sound_card, len(heard)) == ("Device", 1)
