"""The menus of corrections and card effects, by touch."""

from companion.games.hunt.terms import Die, LastingEffect
from tests.games.hunt.screens.test_hunt import DICE, SET_UP, WRAITHS_TURN, part_two


def test_a_die_and_a_track_token_are_corrected(table):
    table.open("hunt", *WRAITHS_TURN)

    table.tap("menu", "correct", "fix-die", "die-1", "face-sword")
    table.tap("menu", "correct", "fix-token", "key-7", "next", "pick-sword")

    assert table.match.view().dice[0] == Die("sword")
    assert table.match.view().track_tokens == {"7": "sword"}


def test_an_ally_is_moved_and_an_effect_marked_on_a_location(table):
    table.open("hunt", *SET_UP, DICE, "adjust ally 12")

    table.tap("cards", "allies", "ally-12", "key-9", "next")
    table.tap("cards", "lasting", "effect-sorcery", "effect-location", "key-4", "next")

    assert table.match.view().allies == ("9",)
    assert table.match.view().lasting == (LastingEffect("sorcery", "4"),)


def test_the_lord_enters_by_a_card_and_leaves_by_a_correction(table):
    table.open("hunt", *part_two("short"))

    table.tap("cards", "lord")
    assert table.match.view().lord
    table.tap("menu", "correct", "fix-lord")
    assert not table.match.view().lord
