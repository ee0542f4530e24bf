"""Damage, backups and single games, as players, staff and visitors meet them."""

import shutil
from contextlib import closing

import pytest

from companion.saves.store import Store
from tests.games.hunt.screens.test_hunt import FIRST_TURN
from tests.saves.test_salvage import spoil
from tests.ui.kiosk import PIN, Kiosk
from tests.ui.table import Table

pytestmark = pytest.mark.saves_on_disk


def test_a_backup_is_made_and_restored_by_touch(table, stick):
    table.tap("game-tcg", "next", "menu", "home", "settings", "backup", "back-up", "next", "next")
    table.tap("speak-fr", "back", "saves", "delete-1", "confirm", "back")

    table.tap("settings", "backup", "restore", f"file-{next(stick.iterdir()).name}", "confirm")

    assert table.sees("The backup is restored. Saved games: 1.")
    table.tap("next", "resume")
    assert table.match.game.id == "tcg"


def test_an_unfinished_game_is_exported_in_the_open_and_imported_again(table, stick):
    table.open("hunt", *FIRST_TURN)
    table.tap("menu", "home", "saves", "export-1")
    assert table.sees("every secret")
    table.tap("confirm", "next", "next", "import", "file-ringtable-hunt-1.json")

    for number in (2, 1):
        table.tap(f"open-{number}")
        assert "was exported" in table.referee.seat().log()[-1] and table.sees("was exported")
        table.tap("next", "menu", "home", "saves")


def test_damage_met_in_use_is_told_with_what_was_kept(window, tmp_path):
    path = tmp_path / "ringtable.db"
    table = Table(window, Store(path), tmp_path)
    table.open("hunt", *FIRST_TURN)
    table.tap("menu", "home")
    table.store.query("PRAGMA wal_checkpoint(TRUNCATE)")
    table.store.query("PRAGMA shrink_memory")
    spoil(path, 7)  # The index of the steps.

    table.tap("resume")

    assert table.sees("Games kept: 1.") and table.sees("Nothing was lost.")
    table.tap("next", "resume")
    assert table.match.step == len(FIRST_TURN)
    table.shell.go_home()
    table.rig.close()


@pytest.fixture
def restarted(window, store, home):
    """A store's kiosk is set up, harmed while it is off, and started again."""
    kiosks = [Kiosk(window, store, home)]
    kiosks[0].records.change(store_name="The Ivy Bush")
    kiosks[0].close()

    def restart(harm=lambda path: None, *, has_snapshots=True):
        if not has_snapshots:
            shutil.rmtree(home / "snapshots")
        harm(home / "kiosk.db")
        kiosks.append(Kiosk(window, store, home, pin=None))
        while "target" in kiosks[-1].controls:
            kiosks[-1].tap("target")
        return kiosks[-1]

    yield restart
    kiosks[-1].close()


def change_a_byte(path):
    path.write_bytes(path.read_bytes().replace(b'"idle_seconds"', b'"idle_secunds"'))


def wipe(path):
    path.write_bytes(bytes(path.stat().st_size))


@pytest.mark.parametrize(
    ("harm", "has_snapshots", "name"),
    [
        (lambda path: spoil(path, 0), False, "The Ivy Bush"),
        (change_a_byte, True, "The Ivy Bush"),
        (change_a_byte, False, ""),
        (wipe, True, "The Ivy Bush"),
    ],
)
def test_a_harmed_kiosk_starts_locked_and_tells_only_the_staff(
    restarted, harm, has_snapshots, name
):
    kiosk = restarted(harm, has_snapshots=has_snapshots)
    assert kiosk.shell.is_public and not kiosk.sees("damaged")
    assert kiosk.records.settings.store_name == name

    kiosk.unlock(PIN)

    assert kiosk.sees("damaged")
    kiosk.tap("next", "next")
    kiosk.unlock(PIN)
    assert not kiosk.sees("damaged")


def test_a_kiosk_that_has_lost_its_pin_lets_nobody_choose_one_until_it_is_reset(restarted, home):
    kiosk = restarted(wipe, has_snapshots=False)
    kiosk.tap("staff")
    assert kiosk.shell.is_public and kiosk.sees("has to be reset") and not kiosk.sees(str(home))
    kiosk.close()

    (home / "reset-pin").touch()
    restarted().close()

    assert restarted().sees("Choose the PIN")


def test_doctor_names_a_kiosk_setting_that_is_spoilt(ringtable, home):
    with closing(Store(home / "kiosk.db")) as records:
        records.write("settings", "kiosk", {"idle_secunds": 60})

    assert "A setting of the kiosk was damaged" in ringtable("doctor").stdout
