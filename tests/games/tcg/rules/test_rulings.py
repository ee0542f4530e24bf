"""Each ruling of the rules reference."""

import pytest

from companion.games.tcg.arithmetic import skirmish, volley
from companion.games.tcg.cards.card import Card
from companion.games.tcg.cards.card_words import play_action
from tests.games.tcg.driver import ARAGORN, FRODO, SAM, Table, full, light, minion


@pytest.mark.parametrize(
    ("free", "shadow", "winner", "overwhelmed", "wounds"),
    [
        (0, 1, "shadow", True, 0),
        (1, 0, "free", True, 0),
        (0, 0, "shadow", False, 1),
        (-3, 0, "shadow", False, 1),
        (4, 7, "shadow", False, 1),
        (4, 8, "shadow", True, 0),
        (8, 4, "free", True, 0),
        (7, 4, "free", False, 1),
    ],
)
def test_strength_stops_at_0_and_double_overwhelms(free, shadow, winner, overwhelmed, wounds):
    outcome = skirmish([free], [shadow])

    assert (outcome.winner, outcome.overwhelmed, outcome.wounds) == (winner, overwhelmed, wounds)


def test_one_minion_below_0_takes_nothing_from_another():
    assert skirmish([5], [-3, 5]).sum == "5 against 0 + 5 = 5"


def test_a_penalty_below_0_still_offsets_a_later_bonus():
    table = full().play("adjust card <Frodo> strength -6")
    assert table.card("Frodo").strength == 0

    assert table.play("adjust card <Frodo> strength +3").card("Frodo").strength == 1


def test_roaming_is_added_after_other_changes_which_stop_at_0():
    table = full().moves(shadow=4)

    table.play(play_action(minion("Orc", twilight=1, site=3), change=-3))
    assert table.view.pool == 5 - 2
    table.play(str(play_action(minion("Orc", twilight=1, site=3))) + " roaming=1")
    assert table.view.pool == 3 - 2


def test_an_archery_total_stops_at_0():
    assert (volley("free", 1, -3).total, volley("free", 1, -3).sum) == (0, "1 - 3 stops at 0")
    assert (volley("shadow", 2, 1).total, volley("shadow", 2, 1).sum) == (3, "2 + 1 = 3")


def test_ambush_is_optional_and_only_when_the_free_peoples_assign():
    lurker = minion("Lurker", ambush=2)
    table = full(ARAGORN).meets(lurker, lurker)

    table.play("assign <Lurker> <Aragorn>", "decline", "next", "assign <Lurker/2> <Frodo>")

    assert (table.view.step, table.view.pool) == ("skirmishes", 2)


def test_frodo_resists_10_and_sam_5_and_both_can_be_changed():
    table = full(SAM)
    assert table.view.free.resistance == 10
    assert table.play("adjust resistance 1 +2").view.free.resistance == 12

    table.play("adjust kill <Frodo>", "sam")

    assert table.view.free.resistance == 5
    assert table.play("adjust resistance 1 7").view.free.resistance == 7


@pytest.mark.parametrize(("answer", "burdens", "wounds"), [("next", 1, 0), ("wound", 0, 1)])
def test_the_worn_ring_takes_any_wound_unless_the_player_declines(answer, burdens, wounds):
    table = full().play("force ring on").moves().play(minion("Bow", archer=True), "next", "next")

    table.play("wound <Frodo>", answer)

    assert (table.view.free.burdens, table.card("Frodo").wounds) == (burdens, wounds)


@pytest.mark.parametrize(("players", "limit"), [(2, 2), (3, 2), (4, 3), (5, 4), (6, 5)])
def test_the_move_limit_is_2_or_the_number_of_opponents(players, limit):
    table = light(players)
    for _move in range(limit):
        table.moves().until("regroup")

    assert "move" not in table.offers
    table.refuses("move", f"move limit is {limit}")


def test_the_move_limit_counts_the_opponents_at_the_start():
    table = light(5).play("adjust out 3 conceded", "adjust out 4 conceded").ends_turn()

    assert table.view.move_limit == 4


def test_the_maneuver_phase_is_passed_through_unless_the_setting_stops_on_it():
    passing, stopping = light().moves().play("next"), light(maneuver="on").moves().play("next")

    assert (passing.lights[0], passing.story) == (4, ["The maneuver phase is passed through."])
    assert stopping.lights[0] == 3
    assert stopping.play("next").lights[0] == 4


def test_the_sanctuaries_are_sites_3_and_6():
    table = light()

    heals = {site: table.travels_to(site).view.heals for site in range(1, 9)}

    assert heals == {1: 0, 2: 0, 3: 5, 4: 0, 5: 0, 6: 5, 7: 0, 8: 0}


def test_sam_inherits_the_burdens_and_may_be_corrupted_at_once():
    table = light().play("adjust burdens 1 5", "killed bearer", "sam")

    assert table.result == ("player2", "corrupted")


def test_an_ally_shoots_and_fights_only_at_home():
    ally = Card("Ferryman", "ally", strength=3, vitality=2, homes=(3,), archer=True)
    table = full().play(ally).moves().play(minion("Orc"), "next")
    assert table.view.volleys[1].total == 0
    table.until("assignment").refuses("assign <Orc> <Ferryman>", "only at home")

    table.until("regroup").moves().play("next")

    assert (table.view.volleys[1].total, table.view.free.companions) == (1, 1)
    table.play("next", "wound <Orc>", "assign <Orc> <Ferryman>")
    assert table.card("Orc").against == table.card("Ferryman").id


def test_a_skirmish_that_loses_a_whole_side_is_won_by_the_other():
    table = full(ARAGORN).meets(minion("Orc", 20)).play("assign <Orc> <Aragorn>", "next")

    table.play("adjust discard <Orc>")

    assert (table.view.step, table.view.skirmish.winner) == ("skirmishes", "free")
    assert table.card("Aragorn").wounds == 0


def test_the_resistance_follows_the_ring_when_a_card_hands_it_over():
    table = full(SAM)

    assert table.play("adjust bearer <Sam>").view.free.resistance == 5
    assert table.play("adjust bearer <Frodo>").view.free.resistance == 10


def test_sam_resists_5_even_if_he_is_handed_the_ring_as_frodo_falls():
    table = full(SAM).play("adjust burdens 1 5", "adjust kill <Frodo>", "adjust bearer <Sam>")

    assert table.result == ("player2", "corrupted")


def test_frodo_takes_the_ring_from_a_sam_who_was_laid_down_first():
    table = Table(depth="full").play("first 1", SAM, FRODO, "next", FRODO, "next")
    assert (table.card("Frodo").ring_bearer, table.view.free.resistance) == (True, 10)

    assert table.play("adjust kill <Frodo>").at == ("sam", 1)
