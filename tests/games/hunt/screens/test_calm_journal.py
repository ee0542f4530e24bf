"""The Ring-bearer's own pages: who is addressed, what things cost, and what can be read."""

from math import hypot

import pytest

from companion.games.hunt.screens.map.map_art import MapPainter
from companion.games.hunt.screens.map.map_view import SHEET
from companion.referee.cast import name_key
from companion.ui.kit import theme
from companion.ui.kit.marks import Icon, Text
from tests.games.hunt.maps import PRACTICE
from tests.games.hunt.screens.test_hunt import FIRST_TURN, SET_UP
from tests.games.hunt.screens.test_hunt_map import first_move, play_until
from tests.games.hunt.screens.test_own_devices import Device

NIGHT = (*FIRST_TURN, "write dot", "end", "end", "write dot", "end", "end")


def size_of(table, words):
    marks = table.shell.page.plain_marks()
    return next(mark.size for mark in marks if isinstance(mark, Text) and mark.text == words)


def test_the_journal_calls_him_by_name_in_large_type(table):
    table.open("hunt", *FIRST_TURN, lock="open", **{name_key("ringbearer"): "Anna"})

    assert size_of(table, "Anna, move Frodo.") == theme.TITLE
    assert table.sees("Corruption") and table.sees("0 of 12")


def test_a_company_cards_two_abilities_are_told_apart(table):
    table.open("hunt", *FIRST_TURN, lock="open")

    table.tap("company-frodo")
    assert table.sees("Frodo: first ability") and table.sees("Flips the card, and ends both.")
    table.tap("first-frodo")
    assert table.sees("Card effects")
    assert not any(card.flipped for card in table.match.view().company)

    table.tap("close", "company-frodo", "adjust-flip-frodo", "company-frodo")
    assert [card.name for card in table.match.view().company if card.flipped] == ["frodo"]
    assert "first-frodo" not in table.controls


@pytest.mark.parametrize("first", [(), ("keep-open",)])
def test_the_journal_says_the_cost_of_a_move_by_night_before_and_after(table, first):
    table.open("hunt", *NIGHT, lock="open")
    assert table.sees("A move by Night costs 1 Corruption")

    table.tap(*first, "key-mark", "key-mark", "next")

    assert table.sees("The move by Night has cost 1 Corruption: Frodo has 1.")


def test_the_map_says_the_cost_of_a_move_by_night_before_and_after(table):
    play_until(table, lambda view: view.may_rest)
    if not table.game.private:
        table.tap("curtain")
    had = table.match.view().corruption
    assert table.sees("A move by Night costs 1 Corruption")

    table.tap("keep-open", "key-mark", "next")

    assert table.sees(f"The move by Night has cost 1 Corruption: Frodo has {had + 1}.")


@pytest.mark.parametrize(
    ("given", "taps", "found"),
    [("1", ("held-8", "held-19"), {"19"}), ("2", ("held-8", "held-27", "held-19"), {"19", "27"})],
)
def test_a_tap_on_the_parchment_chooses_the_token_to_give(table, given, taps, found):
    table.open("hunt", *SET_UP[:-1], options={"information": given}, lock="open")

    table.tap(*taps, "next")

    assert set(table.match.view().found) == found


def test_a_token_is_chosen_on_a_phones_parchment_too(table):
    table.open("hunt", *SET_UP[:-1], lock="tap")
    phone = Device(table, "ringbearer")
    phone.check()

    phone.tap("held-14", "next")

    assert table.match.view().found == ("14",)


def test_a_mistyped_token_can_still_be_amended_before_one_is_given(table):
    table.open("hunt", *SET_UP[:-1], lock="open")

    table.tap("amend", "held-14", "key-1", "key-5", "next")

    assert "15" in table.match.view("ringbearer").information


@pytest.mark.parametrize("part", [1, 2])
def test_a_figure_covers_no_number_wherever_it_stands(part):
    chart = PRACTICE.map(part)
    painter = MapPainter(chart, SHEET)
    half_figure, half_number = (16, 23), 8

    def covered(x, y):
        for place in chart.locations:
            dx, dy = abs(painter.at[place][0] - x), abs(painter.at[place][1] - y)
            if hypot(max(0, dx - half_figure[0]), max(0, dy - half_figure[1])) < half_number:
                yield place

    hidden = {s: list(covered(*painter.figures_at([s])[0])) for s in chart.spaces}

    assert {space: places for space, places in hidden.items() if places} == {}


def test_the_step_on_the_map_does_not_stand_beside_a_sun(table):
    first_move(table)

    under_the_bar = [
        mark.name
        for mark in table.shell.page.plain_marks()
        if isinstance(mark, Icon) and 48 <= mark.box.y < SHEET.y and mark.box.x > 480
    ]

    assert "walker" in under_the_bar and "sun" not in under_the_bar
    assert table.sees("moves away, with 16 left.")
