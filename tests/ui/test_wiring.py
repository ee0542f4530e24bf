"""Setting up hardware by touch."""

import time

import pytest

from companion.devices.config import ReaderPort, load_config
from companion.devices.tags import Tag
from tests.games.hunt.screens.test_hunt import FIRST_TURN
from tests.waiting import wait_until

CONFIG = """# The Prancing Pony's table
[gpio]
backend = "mock"  # until the wires come

[Lights]
Eye = 18  # the big red one
"""


@pytest.fixture
def table(table, home, mocker):
    home.mkdir()
    (home / "config.toml").write_text(CONFIG)
    table.rig.connect(home)
    mocker.patch("companion.devices.discovery.list_ports", return_value={f"{home}/tty": "CH340"})
    mocker.patch("companion.devices.discovery.list_readers", return_value=[])
    mocker.patch("companion.devices.discovery.list_buses", return_value=[])
    table.tap("settings", "hardware")
    return table


def test_a_reader_is_added_from_the_list_of_ports_and_removed_again(table, home):
    table.tap("add-reader", f"port-{home}/tty", "pn532")
    assert load_config(home).readers == (ReaderPort("pn532", f"{home}/tty"),)
    assert [reader.kind for reader in table.rig.readers] == ["pn532"]

    table.tap("add-reader")
    assert not table.sees("CH340")
    table.tap("close", f"remove-pn532:{home}/tty", "confirm")

    assert not table.rig.readers
    assert (home / "config.toml").read_text().strip() == CONFIG.strip()


def test_a_light_is_moved_and_lights_up_on_its_new_pin(table, home):
    table.tap("pins", "lights-phase1", "pin-19")

    assert table.rig.pins.pin(19).state
    assert (home / "config.toml").read_text() == CONFIG + "phase1 = 19\n"


def test_a_pin_in_use_is_swapped_and_a_part_can_be_left_out(table, home):
    table.tap("pins", "buttons-next", "pin-18", "buttons-back", "pin-none")

    config = load_config(home)
    assert (config.lights["eye"], config.buttons) == (25, {"next": 18, "eye": 27})
    assert "Eye = 25  # the big red one" in (home / "config.toml").read_text()


def test_a_file_that_cannot_be_understood_is_left_alone(table, home):
    (home / "config.toml").write_text("[lights\n")

    table.tap("add-reader", "port-any")

    assert table.sees("cannot be read as TOML")
    assert (home / "config.toml").read_text() == "[lights\n"


def type_tag(table, keys, until):
    for key in (*keys, "enter"):
        table.shell.input.type_key(key)

    def has_arrived():
        time.sleep(0.02)  # The reader has a thread of its own.
        table.finger.wait(0.1)
        return until()

    wait_until(has_arrived)
    table.check_layout()


def test_a_reader_that_types_enrols_a_token_which_opens_the_journal(table):
    table.tap("add-reader", "port-any", "back", "tags", "tags-hunt")

    type_tag(table, "0004718265", lambda: table.sees("only for this reader"))
    assert table.shell.services.tags.find("0004718265") == Tag("hunt", "ringbearer")

    table.open("hunt", *FIRST_TURN, lock="token")
    table.finger.wait(10)
    table.tap("curtain")
    type_tag(table, "ààà'è&_é-(", lambda: table.sees("Frodo’s journal"))


def test_a_reader_that_types_the_whole_uid_enrols_for_every_reader(table):
    table.tap("add-reader", "port-any", "back", "tags", "tags-hunt")

    type_tag(table, "04a1b2c3d4e5f6", lambda: table.sees("has its tag."))

    assert table.shell.services.tags.find("04A1B2C3D4E5F6")
