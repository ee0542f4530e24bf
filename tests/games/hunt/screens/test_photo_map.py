"""A map in five minutes: made from a photo, played on, and learnt in use."""

from functools import partial

import pytest

from companion.engine.memory import keep_memory
from companion.games.hunt.boards.layout import positions
from companion.games.hunt.boards.model import Count
from companion.games.hunt.library.boards import all_names
from companion.games.hunt.library.counts import keep_count
from companion.games.hunt.library.drafts import publish
from companion.games.hunt.remembered import Remembered, write_remembered
from companion.games.hunt.screens.photo_map.start import offer
from companion.ui.kit.marks import Stroke
from tests.games.hunt.maps import PRACTICE
from tests.games.hunt.screens.board_hand import Hand, put_photos_at_hand
from tests.games.hunt.screens.test_editor import board_of, photos_shown, records_of
from tests.games.hunt.screens.test_hunt import DICE, FIRST_TURN, KNOWS_TEN, SET_UP
from tests.games.hunt.screens.test_own_devices import Device

MINE = {"board": "My board"}
HIGHEST_IN_THE_RULEBOOK = 53
GRID = [(0.06 + 0.098 * (n % 10), 0.1 + 0.16 * (n // 10)) for n in range(60)]
"""Made up: it is not where the published locations lie."""
TO_BREE = (
    *(*FIRST_TURN, "write dot", "end", "end", "write 10", "area I-B", "end", "end"),
    *("write 19", "area II-A", "end", "end", "roll ring ring ring ring ring ring", "write A"),
)


@pytest.fixture
def hand(table, tmp_path, monkeypatch):
    put_photos_at_hand(tmp_path / "user", monkeypatch)
    return Hand(table)


def take_the_offer(table):
    """Returns the list that a finished board's name is put in."""
    ready = []
    table.shell.run(offer(table.shell.host_for("hunt"), ready.append).action)
    table.finger.wait(2)
    return ready


def enter_part(hand, part, numbers, exits):
    hand.straighten(part)
    for point in numbers:
        hand.touch(point)
    hand.tap("next")
    for point in exits:
        hand.touch(point)


def enter_practice(hand, part):
    chart = PRACTICE.map(part)
    at = positions(chart)
    enter_part(hand, part, [at[p] for p in chart.numbered], [at[p] for p in chart.exits])


@pytest.fixture
def photographed(hand, table):
    take_the_offer(table)
    enter_practice(hand, 1)
    hand.tap("next")


def teach(table, *counts):
    for count in counts:
        keep_count(records_of(table), "My board", 1, Count(*count))
    publish(records_of(table))


def check_the_route(table, *lines):
    table.open("hunt", *lines, "adjust recap", options=MINE, lock="tap")
    table.tap("recap", "check-route")


def test_a_board_of_the_real_size_takes_at_most_seventy_touches(hand, table):
    ready = take_the_offer(table)
    table.finger.taps = 2  # More, and the offer.

    enter_part(hand, 1, GRID[:HIGHEST_IN_THE_RULEBOOK], GRID[-4:])
    hand.tap("next")

    assert table.finger.taps <= 70
    assert ready == ["My board"]
    chart = board_of(table).map(1)
    assert (len(chart.numbered), chart.exits) == (53, ("A", "B", "C", "D"))
    assert positions(chart)["53"] == pytest.approx(GRID[52], abs=0.01)


def test_the_set_ups_key_leads_to_a_game_on_that_map(hand, table):
    table.tap("game-hunt", "photo-map")
    enter_practice(hand, 1)
    hand.tap("next")
    assert "photo-map" not in table.controls

    table.tap("more", "lock-tap", "next")
    table.play(*FIRST_TURN)
    table.tap("curtain")

    assert table.match.header.options["board"] == "My board" and photos_shown(table)
    table.tap("space-10", "area-I-B")
    assert table.match.view("ringbearer").journal == ("1", "10")


def test_a_map_that_was_left_is_taken_up_where_it_stopped(hand, table):
    ready = take_the_offer(table)
    hand.straighten(1)
    for point in GRID[:3]:
        hand.touch(point)
    hand.tap("undo", "back")

    take_the_offer(table)

    assert table.sees("Tap location 3.")
    assert (ready, all_names(records_of(table))) == ([], ["My board"])


def test_a_number_that_an_earlier_game_mistyped_does_not_hide_the_photo(hand, table):
    keep_memory(table.store, "hunt", write_remembered(Remembered(areas=((("91", "I-A"),), ()))))
    take_the_offer(table)
    enter_part(hand, 1, GRID[:12], GRID[-1:])
    hand.tap("next")

    table.open("hunt", *FIRST_TURN, options=MINE, lock="open")

    assert photos_shown(table)


def test_frodo_moves_on_his_photo_and_his_route_is_drawn(photographed, table):
    table.open("hunt", *FIRST_TURN, options=MINE, lock="open")

    def lines():
        return sum(isinstance(mark, Stroke) for mark in table.shell.page.plain_marks())

    before = lines()
    table.tap("space-10", "area-I-B", "end")

    assert table.match.view("ringbearer").journal == ("1", "10")
    assert photos_shown(table) and lines() == before + 1


def test_known_unknown_and_new_moves_look_alike_to_the_table(photographed, table):
    teach(table, ("1", "10", 0))
    seen = []
    for taps in (
        ("space-10", "next"),
        ("space-11", "next"),
        ("space-47", "area-III-A"),
        ("key-mark", "next"),
    ):
        table.open("hunt", *KNOWS_TEN, "adjust area 11 I-B", options=MINE, lock="tap")
        began = table.shell.host_for("hunt").clock()
        table.tap("curtain", *taps)
        seconds = round(table.shell.host_for("hunt").clock() - began, 3)
        table.finger.wait(3)
        events = [(event.kind, event.facts) for event in table.match.events("table")]
        seen.append((seconds, table.match.view(), events, bytes(table.pixels())))
        assert (table.match.view().step, table.finger.taps) == ("ringwraiths", 3)

    assert all(other == seen[0] for other in seen)


@pytest.mark.parametrize(
    ("dots", "why"), [(2, "10 is 2 dots away, and Frodo can cross 0."), (None, "not connected")]
)
def test_a_known_link_is_checked_at_once_and_in_private(photographed, table, dots, why):
    teach(table, ("10", "1", dots))
    table.open("hunt", *KNOWS_TEN, options=MINE, lock="tap")
    told = table.match.events("table")

    table.tap("curtain", "space-10")
    assert table.sees(why)
    table.tap("next")

    assert table.sees("Against the rules") and table.game.private
    assert table.match.view("ringbearer").journal == ("1",)
    assert table.match.events("table") == told


def test_checking_the_route_settles_it_and_teaches_its_links(photographed, table):
    check_the_route(table, *TO_BREE)
    assert table.sees("between 1 and 10?") and photos_shown(table)

    table.tap("dots-1", "dots-1", "dots-0")

    assert table.sees("1 move was not legal.")
    assert table.sees("From 10 to 19 there is 1 dot, and Frodo could cross 0.")
    table.tap("earlier", "earlier", "dots-0")
    assert table.sees("The journey was legal.")
    table.tap("next")
    learnt = {("1", "10", 1), ("10", "19", 0), ("19", "A", 0)}
    assert set(board_of(table).map(1).counted) == learnt


def test_a_link_that_is_known_is_not_asked_again(photographed, table):
    teach(table, ("1", "10", 1), ("19", "A", 0))

    check_the_route(table, *TO_BREE)

    assert table.sees("between 10 and 19?")
    table.tap("dots-none")
    assert table.sees("19 is not connected to 10.")


@pytest.mark.parametrize(("dots", "verdict"), [(3, "was legal"), (4, "not legal")])
def test_an_escape_may_cross_two_more_dots(photographed, table, dots, verdict):
    found = ("write dot", "end", "hunt 1", "answer", "end", "involved 0")
    check_the_route(table, *KNOWS_TEN, *found, "escape 10", "write A")

    table.tap(f"dots-{dots}", "dots-0")

    assert table.sees(verdict)


def test_both_parts_are_played_from_photos(hand, table):
    take_the_offer(table)
    enter_practice(hand, 1)
    hand.tap("part-2")
    enter_practice(hand, 2)
    hand.tap("next")
    table.open("hunt", *SET_UP, "lead 1", DICE, options=MINE | {"players": "5"}, lock="tap")
    move = partial(table.tap, "curtain")

    move("space-10", "area-I-B")
    table.tap("end")
    move("space-A", "next")
    assert table.match.view().step == "letter"
    table.play("open", "journey short 2 . 10 . . 23 . 27 . 36 . . 35 .", "row 2", "area IV-A")
    table.play("deeds 8 10 18 26", "start 8", "area IV-B", "lead 1", DICE)
    move("next")
    assert photos_shown(table) and table.sees("Move Gandalf.")
    table.tap("space-7", "area-IV-A")
    table.play("hunt 7", "answer", "write 30", "area V-A", "end")
    move("area-IV-C", "space-31", "area-V-A")
    table.play("adjust corruption 12")
    table.finger.wait(3)
    table.tap("look-over", "agree-0", "agree-1", "check-route", "dots-0", "dots-0", "next")
    table.tap("route-1", "check-route", "dots-3", "dots-1")

    assert table.sees("The journey was legal.")
    table.tap("next")
    assert set(board_of(table).map(2).counted) == {("7", "8", 3), ("30", "31", 1)}


def test_the_photo_suits_a_phone(photographed, table):
    table.open("hunt", *FIRST_TURN, options=MINE, lock="tap")
    phone = Device(table, "ringbearer")

    phone.tap("space-6")
    phone.check()
    phone.tap("area-I-B")

    assert table.match.view("ringbearer").journal == ("1", "6")
