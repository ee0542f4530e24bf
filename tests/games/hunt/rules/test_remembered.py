"""What a finished game teaches the next one about the box."""

import json

from companion.games.hunt.remembered import read_remembered
from companion.games.hunt.rules.game import GAME
from companion.games.hunt.terms import Journey
from tests.games.hunt.driver import LONG_CARD, SHORT_CARD, Hunt, part_one, part_two


def taught_by(hunt, memory=None):
    hunt.play("adjust corruption 20")
    return json.loads(json.dumps(GAME.remember(hunt.match.state, memory or {})))


def test_an_area_is_asked_when_its_location_is_first_written():
    hunt = part_one()

    hunt.types("write 10")
    assert GAME.prompt(hunt.bearer) == "In which area is location 10?"
    hunt.refuses("area I", "has a letter")
    hunt.types("area I-B")
    hunt.until_bearers_move().types("write 10")

    assert (hunt.bearer.needs_area, hunt.bearer.areas["10"]) == (None, "I-B")


def test_the_starts_and_the_areas_are_not_asked_in_the_next_game():
    hunt = Hunt(taught_by(part_one().frodo_walks("22")))
    assert hunt.offers == ["start 1", "start 2", "start 3"]

    hunt.sets_up().types("write 22")

    assert hunt.nazgul_perceives("II-A") == "yes"


def test_numbers_repeat_on_the_two_maps_so_areas_are_kept_by_part():
    hunt = part_one().frodo_walks("10").sets_up_part_two().frodo_follows_the_card(to_row=2)

    one, two = read_remembered(taught_by(hunt)).areas

    assert (dict(one)["10"], dict(two)["10"]) == ("I-A", "IV-A")


def test_a_corrected_area_replaces_the_remembered_one():
    memory = taught_by(part_one().frodo_walks("22"))

    memory = taught_by(part_one(memory=memory).play("adjust area 22 III-C"), memory)

    assert dict(read_remembered(memory).areas[0])["22"] == "III-C"


def test_a_game_does_not_write_back_what_it_only_copied():
    hunt = part_one(memory=taught_by(part_one().frodo_walks("22"))).frodo_walks("22")
    edited = {"starts": ["4", "5", "6"], "areas": [[["22", "I-D"]], []]}

    remembered = read_remembered(taught_by(hunt, edited))

    assert (remembered.starts, dict(remembered.areas[0])) == (("4", "5", "6"), {"22": "I-D"})


def test_the_area_given_with_a_mistyped_number_is_not_remembered():
    hunt = part_one().frodo_walks("12").play("adjust journal 1 21 I-A")

    assert dict(read_remembered(taught_by(hunt)).areas[0]) == {"1": "I-A", "21": "I-A"}


def test_a_journey_card_seen_before_is_offered_again():
    hunt = part_one(memory=taught_by(part_two())).frodo_walks("A").play("open")

    assert hunt.offers == ["journey short", "journey long", f"journey {SHORT_CARD}"]


def test_a_card_seen_further_replaces_its_beginning_and_never_the_reverse():
    memory = taught_by(part_two("short 2 . 10"))
    memory = taught_by(part_two("short 2 . 10 . 11"), memory)
    memory = taught_by(part_two("short 2 ."), memory)

    assert read_remembered(memory).journeys == (Journey("short", ("2", ".", "10", ".", "11")),)


def test_a_row_that_differs_shows_that_this_is_another_card():
    assert part_two().play("row 9").bearer.journey == ("2", "9")


def test_havens_outlast_a_game_played_without_them():
    memory = taught_by(part_two(LONG_CARD, havens="on"))

    memory = taught_by(part_two(LONG_CARD.replace("*", "")), memory)

    assert [card.havens for card in read_remembered(memory).journeys] == [("8",)]


def test_a_haven_is_learnt_from_the_beginning_of_a_known_card():
    memory = taught_by(part_two(LONG_CARD.replace("*", "")))

    memory = taught_by(part_two("long 1 . 7 . 8*", havens="on"), memory)

    assert [(len(c.rows), c.havens) for c in read_remembered(memory).journeys] == [(17, ("8",))]


def test_an_amended_length_leaves_only_cards_that_can_be_taken_again():
    hunt = part_two().play("move", "adjust journey", "journey short", "row 4", "row 5")

    remembered = read_remembered(taught_by(hunt.play("adjust length long")))

    assert remembered.journeys == (Journey("long", ("2", ".")), Journey("long", ("4", "5")))
