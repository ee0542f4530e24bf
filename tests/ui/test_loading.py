"""Code that is slow to load keeps no finger waiting."""

import pytest

from companion.common.errors import StoreError
from companion.engine.catalogue import MANIFESTS
from tests.games.hunt.screens.test_hunt import WRAITHS_TURN


@pytest.fixture
def loaded(mocker, table):
    """The games whose screens the home screen has asked for."""
    games = []
    mocker.patch("companion.ui.screens.loading_ahead.find_pack", games.append)
    table.shell.run(table.shell.go_home)
    return games


def leave_alone(table):
    for _tick in range(40):
        table.finger.wait(0.1)


def test_the_home_screen_loads_each_game_once(table, loaded):
    leave_alone(table)

    assert loaded == list(MANIFESTS)


def test_nothing_is_loaded_under_a_finger_or_behind_another_screen(table, loaded):
    table.finger.press("settings")
    for _tick in range(10):
        table.finger.wait(0.1)
    table.finger.lift()
    leave_alone(table)

    assert table.shell.stack.top is not table.shell.stack.bottom
    assert loaded == []


def test_a_fault_waits_for_the_tap_that_meets_it(table, mocker):
    mocker.patch("companion.ui.screens.set_up.plan.last_setup", side_effect=StoreError("Worn out."))
    leave_alone(table)
    assert not table.sees("Worn out.")

    table.tap("game-hunt")

    assert table.sees("Worn out.")


@pytest.fixture
def asking_for_phones(table, mocker):
    """As if for the first time."""
    mocker.patch("companion.ui.app.assembly.sys", modules={})
    table.open("hunt", *WRAITHS_TURN)
    table.tap("menu")
    table.finger.press("phones")
    table.finger.lift()
    return table


def test_the_server_loads_behind_a_sheet_and_then_the_codes_come(asking_for_phones):
    table = asking_for_phones
    assert table.sees("0:00")

    table.wait_for_the_job()

    assert table.services.phones.is_listening
    assert table.shell.stack.top.codes


def test_closing_that_sheet_opens_no_port(asking_for_phones):
    table = asking_for_phones

    table.shell.input.use_key("escape")
    leave_alone(table)

    assert not table.sees("0:00")
    assert table.services.phones is None
