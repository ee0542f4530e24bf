"""Tags do the typing. Every number and card here is made up."""

import pytest

from companion.devices.tags import PERSON, Tag
from companion.ui.screens.virtual_table import PHONE
from tests.games.hunt.screens.test_hunt import ESCAPE, LETTER, SET_UP, part_two
from tests.games.hunt.screens.test_pace import CARDS, whole_card
from tests.ui.phones.guests import Socket, link_for

A, B, C, D, NEW = (f"04A1B2C3D4E5F{n}" for n in range(5))
TO_START, TO_INFORMATION = SET_UP[:1], SET_UP[:3]
TO_THE_CARD = (*LETTER, "open")
TO_DEEDS = part_two("short")[:-4]
TWO_TILES = (*ESCAPE[:-1], "involved 2")
HELD = ("8", "14", "19", "27", "35")


@pytest.fixture
def table(table):
    table.lay_virtual_table()
    return table


def secrets(table):
    return table.match.view("ringbearer")


def teach_information(table):
    """A is on 8, and B on 19."""
    table.open("hunt", *TO_INFORMATION, lock="tap")
    table.tap("curtain")
    table.tap_tag(A)
    assert table.sees("A new tag")
    table.type("09")
    table.tap("key-erase")
    table.type("0814")
    table.tap_tag(B)
    table.type("192735")
    table.tap("next")


def teach_card(table, uid, length):
    table.open("hunt", *TO_THE_CARD, lock="open")
    table.tap_tag(uid)
    table.tap(*whole_card(length), "next")


def test_information_tokens_are_taught_by_typing_once_and_then_laid(table):
    teach_information(table)
    assert secrets(table).information == HELD

    table.open("hunt", *TO_INFORMATION, lock="tap")
    table.tap("curtain")
    for uid in (B, A, B):
        table.tap_tag(uid)
    table.type("010203")
    table.tap("next")
    assert set(secrets(table).information) == {"19", "8", "1", "2", "3"}

    table.tap_tag(B)
    table.tap("next")
    assert table.match.view().found == ("19",)


def test_a_start_token_is_taught_and_then_chooses_the_start(table):
    table.open("hunt", *TO_START, lock="open")
    table.tap_tag(A)
    table.tap("pick-2", "area-I-A")

    table.open("hunt", *TO_START, lock="open")
    table.tap_tag(A)
    table.tap("area-I-A")

    assert secrets(table).journal == ("2",)


def test_deed_tokens_start_gandalf_and_say_where_he_flees(table):
    table.open("hunt", *TO_DEEDS, lock="open")
    for uid, number in ((A, "07"), (B, "10")):
        table.tap_tag(uid)
        table.type(number)
    table.type("1826")
    table.tap("next")
    table.tap_tag(B)
    table.tap("area-IV-B")
    assert secrets(table).journal == ("10",)

    hunted = ("row dot", "write 8", "end", "hunt 8", "answer")
    table.open("hunt", *part_two("short"), *hunted, lock="open")
    table.tap_tag(A)
    table.tap("area-IV-C")

    assert secrets(table).journal[-1] == "7"


@pytest.mark.parametrize("length", CARDS)
def test_a_tag_enters_a_whole_journey_card_after_the_first_time(table, length):
    teach_card(table, A, length)

    table.open("hunt", *TO_THE_CARD, lock="open")
    table.tap_tag(A)
    table.tap("next")

    assert secrets(table).journey == tuple(CARDS[length].split())
    assert (secrets(table).journeys[-1].length, table.finger.taps) == (length, 1)


def test_a_card_that_is_taken_row_by_row_teaches_nothing(table):
    table.open("hunt", *TO_THE_CARD, lock="open")
    table.tap_tag(A)
    table.tap("journey-short", "card-new")

    assert table.match.view().step == "rows" and table.services.tags.find(A) is None


def test_a_card_is_asked_for_again_in_its_first_game_with_havens(table):
    teach_card(table, A, "long")
    rows = CARDS["long"].split()
    table.open("hunt", *TO_THE_CARD, options={"havens": "on"}, lock="open")
    table.tap_tag(A)
    assert table.sees("enter its card whole")
    deck, whole, *keys = whole_card("long")
    table.tap(deck, whole)
    for index, row in enumerate(rows):
        table.tap(*keys[2 * index : 2 * index + 2], "haven-true" if row == "19" else "haven-false")
    table.tap("next")

    table.open("hunt", *TO_THE_CARD, options={"havens": "on"}, lock="open")
    table.tap_tag(A)
    table.tap("next")

    assert secrets(table).journeys[-1].havens == ("19",)


def test_a_tile_is_taught_by_its_key_and_counts_once_in_a_draw(table):
    table.open("hunt", *TWO_TILES)
    table.tap_tag(A)
    table.tap("tile-2")
    table.tap_tag(A)
    assert table.sees("already counted")
    table.tap_tag(B)
    table.tap("tile-eye")

    table.open("hunt", *TWO_TILES)
    for uid in (B, B, A):
        table.tap_tag(uid)

    assert [tile.value for tile in table.match.view().tiles] == [None, 2]


def test_a_tag_that_is_on_something_else_or_is_a_phone_is_not_taught(table):
    teach_information(table)
    table.store.write("tags", C, Tag(PERSON, "Anna"))
    table.open("hunt", *TO_START, lock="open")

    for uid, words in ((A, "another piece"), (C, "another piece"), (PHONE, "no phone")):
        table.tap_tag(uid)
        assert table.sees(words)
    table.tap("pick-2", "area-I-A")
    table.tap_tag(A)

    assert table.sees("8  __") and table.services.tags.find(PHONE) is None


def test_a_forgotten_tag_is_new_again(table):
    teach_information(table)
    table.services.tags.forget_uid(A)

    table.open("hunt", *TO_INFORMATION, lock="open")
    table.tap_tag(A)

    assert table.sees("A new tag")


def test_behind_a_shut_curtain_a_secret_piece_counts_for_nothing(table):
    teach_information(table)
    table.open("hunt", *TO_INFORMATION, lock="tap")

    table.tap_tag(A)
    table.tap("curtain")

    assert table.sees("__  __  __  __  __")


def seat_a_phone(table):
    phone = Socket(table, link_for(table, "ringbearer"))
    table.shell.run(lambda: table.shell.stack.close_above(table.game))
    phone.rest()
    return phone


def test_a_piece_on_the_tables_reader_goes_to_the_ring_bearers_phone(table):
    teach_card(table, A, "long")
    table.open("hunt", *TO_THE_CARD, lock="tap")
    phone = seat_a_phone(table)

    table.tap_tag(A)
    phone.catch_up()
    phone.tap("next")

    assert secrets(table).journey == tuple(CARDS["long"].split())


@pytest.mark.parametrize("where", ["shut", "open", "phone"])
@pytest.mark.parametrize("lines", [TO_INFORMATION, TO_THE_CARD, TWO_TILES])
def test_twins_the_table_sees_and_hears_the_same_whichever_piece_is_laid(table, lines, where):
    teach_information(table)
    teach_card(table, C, "short")
    teach_card(table, D, "long")
    heard, twins = [], []
    table.shell.speaker = lambda sound, volume: heard.append(sound)

    for uid in (A, B, C, D, NEW):
        table.open("hunt", *lines, lock="tap")
        if where == "phone":
            seat_a_phone(table)
        elif where == "open" and "curtain" in table.controls:
            table.tap("curtain")
        table.let_readers_run(1)
        heard.clear()
        table.tap_tag(uid)
        signs = (table.lit, table.eye, table.game.strip_look(), len(list(table.shell.stack)))
        if table.game.curtain_open_for:
            table.tap("hide")
            table.let_readers_run(3)  # The clock's leap has made the virtual board seem lost.
        twins.append((table.texts, [*table.controls], signs, [*heard], table.match.events()))

    for twin in twins[1:]:
        assert twin == twins[0]


def test_the_apps_book_of_tags_names_no_piece(table):
    """The Hardware screen, which anyone can open, reads its names there."""
    teach_information(table)
    teach_card(table, C, "short")

    assert {table.services.tags.find(uid).name for uid in (A, B, C)} == {"•••"}
