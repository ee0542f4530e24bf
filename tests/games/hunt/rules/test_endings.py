"""How each Part ends, and what the result earns in War of the Ring."""

import pytest

from companion.engine.game import Result
from companion.games.hunt.rules.endings import WarTokens
from tests.games.hunt.driver import LONG_CARD, SHORT_CARD, part_one, part_two

FIFTEEN_DOTS = "." * 15


def test_an_exit_on_step_16_is_safe():
    table = part_one().frodo_walks(*FIFTEEN_DOTS, "C").table

    assert (table.step, table.rescued, table.corruption) == ("letter", False, 0)


def test_step_16_brings_the_rescue_before_the_nazgul_play_and_allows_one_cancel():
    hunt = part_one().frodo_walks(*FIFTEEN_DOTS, ".")

    hunt.play("rescue 3", "tile 3", "tile eye", "tile 2", "flip sam 3")

    assert (hunt.table.step, hunt.table.rescued, hunt.table.corruption) == ("letter", True, 3)


def test_an_escape_onto_step_16_brings_the_rescue():
    hunt = part_one().frodo_walks(*FIFTEEN_DOTS).is_caught("1", 0).play("suffer", "escape stay")

    assert hunt.table.step == "rescue"


def test_a_card_move_onto_step_16_brings_the_rescue_and_no_encounter():
    hunt = part_one().frodo_walks(*FIFTEEN_DOTS)
    hunt.nazgul_hunts("1")

    hunt.play("adjust move", "write dot", "rescue 1", "tile 1", "suffer")

    assert hunt.table.step == "letter"


@pytest.mark.parametrize(
    ("tile", "result"), [(2, None), (3, Result("ringwraiths", "corrupted-in-part-1"))]
)
def test_frodo_is_corrupted_at_12_in_part_one(tile, result):
    hunt = part_one().play("adjust corruption 9").frodo_walks(".").is_caught("1", tile)

    assert hunt.play("suffer").match.result == result


def test_frodo_can_be_corrupted_during_the_rescue():
    hunt = part_one().play("adjust corruption 11").frodo_walks(*FIFTEEN_DOTS, ".")

    hunt.play("rescue 1", "tile 1", "suffer")

    assert hunt.match.result == Result("ringwraiths", "corrupted-in-rescue")
    assert hunt.table.war_tokens == WarTokens(free_peoples=0, shadow=2)


def test_a_night_move_corrupts_frodo_before_he_reaches_bree():
    hunt = part_one().play("adjust corruption 11").until_night().play("write A")

    assert hunt.match.result == Result("ringwraiths", "corrupted-in-part-1")
    assert hunt.table.war_tokens == WarTokens(free_peoples=0, shadow=2)


def test_a_night_move_corrupts_frodo_before_he_reaches_rivendell():
    hunt = part_two().play("adjust corruption 11", "adjust move", "move")

    hunt.frodo_follows_the_card(to_row=13).until_bearers_move().play("move")

    assert hunt.match.result == Result("ringwraiths", "corrupted-in-part-2")


@pytest.mark.parametrize(("card", "steps"), [(SHORT_CARD, 14), (LONG_CARD, 16)])
def test_frodo_reaches_rivendell_on_the_cards_last_row(card, steps):
    hunt = part_two(card).frodo_follows_the_card(to_row=steps - 1)
    assert hunt.match.result is None

    hunt.frodo_follows_the_card(to_row=steps)

    assert hunt.match.result == Result("ringbearer", "rivendell")
    assert (hunt.match.seat, hunt.offers) == (None, [])


@pytest.mark.parametrize(("card", "limit"), [(SHORT_CARD, 12), (LONG_CARD, 14)])
def test_the_journey_card_sets_the_corruption_limit(card, limit):
    hunt = part_two(card)

    assert hunt.play(f"adjust corruption {limit - 1}").match.result is None
    assert hunt.play("adjust corruption +1").match.result.reason == "corrupted-in-part-2"


@pytest.mark.parametrize(("step", "shadow"), [(7, 2), (8, 1)])
def test_war_of_the_ring_tokens_for_a_corruption_in_part_two(step, shadow):
    hunt = part_two().frodo_follows_the_card(to_row=step).play("adjust corruption 12")

    assert hunt.table.war_tokens == WarTokens(free_peoples=0, shadow=shadow)


@pytest.mark.parametrize(
    ("unflipped", "free_peoples", "shadow"), [(0, 1, 1), (1, 1, 0), (2, 1, 0), (3, 2, 0), (5, 2, 0)]
)
def test_war_of_the_ring_tokens_count_unflipped_cards_with_frodos(unflipped, free_peoples, shadow):
    hunt = part_two()
    for card in ("frodo", "sam", "pippin", "merry", "strider")[unflipped:]:
        hunt.play(f"adjust flip {card}")

    hunt.frodo_follows_the_card(to_row=14)

    assert hunt.table.war_tokens == WarTokens(free_peoples, shadow)
