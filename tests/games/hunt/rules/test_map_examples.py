"""The rulebook's examples that need a map, on one built from their fragments."""

from companion.games.hunt.boards.reader import parse_board
from tests.games.hunt.maps import (
    FRAGMENTS,
    frodo_at,
    into_part_two,
    listed,
    nazgul_on,
    on_fragments,
)

MAP = parse_board(FRAGMENTS).map(1)


def test_31_is_adjacent_to_33_and_to_one_dot():
    assert set(MAP.neighbours["31"]) == {"33", "west"}


def test_37_is_connected_to_itself_33_35_38_and_39():
    assert set(MAP.connections["37"]) == {"37", "33", "35", "38", "39"}


def test_from_31_one_dot_reaches_26_32_and_33_and_two_also_27_and_29():
    hunt = frodo_at(31, ".").until_daylight()
    assert set(hunt.bearer.reach) == {"31", "26", "32", "33"}
    hunt.forbids("write 27", "27 is out of reach of 31. Dots between: 2; dots to count on: 1")

    hunt.frodo_walks(".").until_daylight()

    assert listed(hunt, "write") == {"dot", "31", "26", "32", "33", "27", "29"}


def test_frodo_walks_from_bag_end_to_22():
    hunt = on_fragments().frodo_walks(".", ".", "10").until_daylight()
    assert listed(hunt, "write") == {"dot", "9", "10", "11"}

    hunt.frodo_walks(".").until_daylight()
    assert listed(hunt, "write") == {"dot", "9", "10", "11", "19", "20"}
    hunt.forbids("write 22", "22 is not connected to 10")

    hunt.frodo_walks("19", "22")
    assert hunt.bearer.journal == ("1", ".", ".", "10", ".", "19", "22")


def test_by_day_a_nazgul_takes_one_step_on_a_path_or_three_on_the_road():
    hunt = nazgul_on(on_fragments(nazgul="on").frodo_walks("."), 48, 49)

    assert listed(hunt, "nazgul 1 move") == {"45-48.1", "47", "48-49.1", "48-49.2", "49"}
    assert listed(hunt, "nazgul 2 move") >= {"46", "48"}
    hunt.forbids("nazgul 1 move 45", "cannot get that far")
    hunt.play("nazgul 1 search", "answer", "nazgul 1 move 45-48.1")
    hunt.play("nazgul 2 move 46", "nazgul 2 perceive section")

    assert [figure.space for figure in hunt.table.nazgul[:2]] == ["45-48.1", "46"]
    assert hunt.table.question.target == "III"


def test_by_night_a_nazgul_on_34_rides_three_steps_of_road_or_two_to_23():
    hunt = nazgul_on(on_fragments(nazgul="on").until_night().play("rest"), 34)

    assert listed(hunt, "nazgul 1 move") == {"30-34.1", "30", "30-32.1", "23-34.1", "23"}


def test_nazgul_on_31_and_24_perceive_frodo_at_22():
    hunt = on_fragments(nazgul="on").frodo_walks(".", ".", "10", ".", "19", "22", ".")
    nazgul_on(hunt, 31, 31, 24)

    asked = [
        hunt.asks(f"nazgul {n}")
        for n in ("1 perceive section", "2 perceive area", "3 perceive area")
    ]

    assert [(a.target, a.reply) for a in asked] == [("II", "yes"), ("II-B", "no"), ("II-A", "yes")]


def caught_at_23():
    hunt = nazgul_on(frodo_at(23, ".", ".", nazgul="on"), 23, 21, "east", 19)
    return hunt.play("nazgul 1 hunt", "answer", "end")


def test_three_nazgul_are_involved_at_23_and_the_one_on_19_is_too_far():
    table = caught_at_23().table

    assert (table.step, table.tiles_due) == ("tiles", 3)


def test_frodo_escapes_from_23_to_a_connected_location_within_four_dots():
    hunt = caught_at_23().play("tile 3", "tile eye", "tile eye", "flip sam 3")

    assert listed(hunt, "escape") >= {"stay", "33", "36", "45", "46", "23", "19"}
    assert not listed(hunt, "escape") & {"38", "44"}
    hunt.forbids("escape 38", "38 is not connected to 23")
    hunt.forbids("escape 44", "Dots between: 5; dots to count on: 4")
    assert hunt.play("escape 46").bearer.journal[-1] == "46"


def test_frodo_stays_in_the_wild_and_keeps_his_two_dots():
    hunt = caught_at_23().play("tile 0", "tile 0", "tile 0", "suffer", "escape stay")

    assert "33" in hunt.bearer.reach and "45" not in hunt.bearer.reach


def test_after_53_and_a_dot_the_rescue_draws_two_tiles():
    hunt = on_fragments().frodo_walks(*"." * 14).until_daylight().play("force write 53")
    hunt.frodo_walks(".")

    assert (hunt.bearer.to_exit, hunt.offers) == (2, ["rescue 2"])
    hunt.forbids("rescue 1", "the count is 2")
    assert hunt.play("rescue 2").table.tiles_due == 2


def test_the_short_card_fits_the_map_and_puts_frodo_on_27_at_step_7():
    hunt = into_part_two(on_fragments()).frodo_follows_the_card(to_row=7)

    assert hunt.nazgul_hunts("27") == "here"
    assert hunt.bearer.steps_left == 7


def test_gandalf_rides_from_8_by_7_and_10_to_18_whatever_dots_lie_between():
    hunt = into_part_two(on_fragments(), "long 1 . 7").play("move")
    assert listed(hunt, "write") == {"7", "8"}
    hunt.forbids("write 10", "10 is not connected to 8")

    hunt.gandalf_rides(7).until_bearers_move().play("move").gandalf_rides(10)
    hunt.until_bearers_move().play("rest").gandalf_rides(18).play("deed")

    assert (hunt.bearer.journal, hunt.bearer.limit) == (("8", "7", "10", "18"), 15)
