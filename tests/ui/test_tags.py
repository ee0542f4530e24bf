import pytest

from companion.devices.tags import Tag
from companion.devices.virtual import PAD
from companion.ui.screens.virtual_table import PHONE
from tests.games.hunt.screens.test_hunt import FIRST_TURN

STICKER, OTHER = "04A1B2C3D4E5F6", "04A1B2C3D4E5F7"
TOKEN = Tag("hunt", "ringbearer")


@pytest.fixture
def table(table):
    table.lay_virtual_table()
    return table


def enrol_token(table):
    table.tap("settings", "tags", "tags-hunt")
    table.tap_tag(STICKER)


def test_a_tile_is_named_tapped_replaced_and_forgotten(table):
    enrol_token(table)
    assert table.shell.services.tags.find(STICKER) == TOKEN

    table.tap("pick-ringbearer")
    table.tap_tag(OTHER)
    assert [table.shell.services.tags.find(uid) for uid in (STICKER, OTHER)] == [None, TOKEN]

    table.tap("pick-ringbearer", "forget")
    assert table.shell.services.tags.find(OTHER) is None


@pytest.mark.parametrize(
    ("uids", "message"),
    [([PHONE], "phone"), ([STICKER, OTHER], "Two tags"), (["DEADBEEF"], "already")],
)
def test_a_tag_that_will_not_do_gets_a_clear_message(table, uids, message):
    table.store.write("tags", "DEADBEEF", Tag("hunt", "other"))
    table.tap("settings", "tags", "tags-hunt")

    table.tap_tag(*uids)

    assert table.sees(message)
    assert "ringbearer" not in table.shell.services.tags.taught("hunt")


def test_the_token_opens_the_journal_and_left_resting_does_not_reopen_it(table):
    enrol_token(table)
    table.open("hunt", *FIRST_TURN, lock="token")
    table.tap("curtain")
    table.tap_tag(OTHER)
    assert table.sees("Tap your token")

    table.rig.virtual.move(STICKER, PAD)
    table.let_readers_run(1)
    assert table.sees("Frodo’s journal")

    table.tap("hide")
    table.rig.virtual.pad.unplug()
    table.let_readers_run(1.9)
    assert "notice" in table.controls
    table.rig.virtual.pad.plug()
    table.let_readers_run(5)
    assert "notice" not in table.controls
    assert not table.sees("Frodo’s journal")


def test_a_lost_token_never_strands_the_game(table):
    table.open("hunt", *FIRST_TURN, lock="token", **{"token-ringbearer": STICKER})

    table.tap("curtain", "forgotten", "confirm")

    assert table.sees("Frodo’s journal")


def test_the_virtual_panel_puts_a_token_on_the_pad_through_the_real_driver(table):
    table.tap(
        "game-hunt", "more", "lock-token", "next", *(f"key-{digit}" for digit in "010203"), "next"
    )
    token = next(uid for uid, tag in table.shell.services.tags.virtual.items() if tag == TOKEN)
    table.let_readers_run(3)

    for name in ("virtual", f"piece-{token}", "place--1"):
        table.finger.press(name)
        table.finger.lift()
        table.let_readers_run(1)

    assert table.sees("Frodo’s journal")


def test_the_hardware_screen_is_live_and_the_same_whichever_tile_stands_where(table):
    table.tap("settings", "hardware", "lamp-phase5")
    assert table.lit == {"phase5"}
    table.rig.virtual.board.device.faults.dead = {7}
    pictures = [table.pixels()]

    for first, second in ((2, 3), (3, 2)):
        table.rig.virtual.board.device.tags = {STICKER: first, OTHER: second}
        table.let_readers_run(1)
        pictures.append(table.pixels())

    assert pictures[0] != pictures[1] == pictures[2]
    table.tap("notice")
    assert table.sees("dead: 7")


def test_antennas_are_mapped_by_walking_one_tile(table):
    table.tap("settings", "tags", "antennas-confrontation")

    for antenna in reversed(range(16)):
        table.rig.virtual.move(STICKER, antenna)
        table.let_readers_run(0.5)
        table.tap("next")

    regions = table.store.read("antennas", "VIRTUAL", dict[int, str])
    assert (len(regions), regions[15], regions[0]) == (16, "shire", "mordor")
