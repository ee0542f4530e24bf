"""What cards do, and the corrections that the whole table sees."""

import pytest

from tests.games.hunt.driver import part_one, part_two


def test_a_card_move_by_night_costs_no_corruption_and_leaves_the_eye_shut():
    hunt = part_one().until_night().play("adjust move", "write 10")

    assert (hunt.table.track, hunt.table.corruption, hunt.lights.eye) == (3, 0, "off")
    assert "rest" in hunt.offers


def test_a_card_move_in_part_two_follows_the_card_and_returns_to_the_turn():
    hunt = part_two().play("move").until_wraiths_turn().play("adjust move", "move")

    assert hunt.match.seat == "ringwraiths"
    assert hunt.nazgul_hunts(10) == "here"


@pytest.mark.parametrize(
    ("question", "reply"), [("search 10", "yes"), ("hunt 10", "here"), ("perceive I", "yes")]
)
def test_a_card_asks_a_question_for_no_die_and_no_action(question, reply):
    hunt = part_one().frodo_walks("10")

    assert hunt.asks(f"{question} card").reply == reply
    assert (len(hunt.dice_left), hunt.table.actions_used) == (6, 0)


def test_an_ally_token_stops_a_search_and_a_hunt_but_no_perception():
    hunt = part_one().frodo_walks("10").play("adjust ally 10", "end")

    hunt.forbids("search 10 card", "Ally token shields")
    hunt.forbids("hunt 10 card", "Ally token shields")
    assert hunt.nazgul_perceives("I-A") == "yes"


def test_an_ally_token_is_moved_by_a_card_and_removed_by_a_sword():
    hunt = part_one().frodo_walks(".").play("adjust ally 10", "adjust ally 10 11", "end")
    assert hunt.table.allies == ("11",)

    hunt.forbids("spend ring ally 11", "does not pay")
    assert hunt.play("spend sword ally 11").table.allies == ()


def test_there_are_eight_ally_tokens_and_one_to_a_location():
    hunt = part_one().play(*(f"adjust ally {n}" for n in range(11, 19)))

    hunt.forbids("adjust ally 19", "All eight")
    hunt.refuses("adjust ally 11 12", "already there")
    assert "19" in hunt.play("adjust ally 11 off", "adjust ally 19").table.allies


def test_a_card_rolls_dice_again_and_a_new_shadow_gives_no_token():
    hunt = part_one().play("adjust reroll ring sword", "roll shadow sorcery")

    assert hunt.dice_left == ["shadow", "ring", "ring", "sorcery", "sword", "sword"]
    assert (hunt.table.step, hunt.table.fellowship) == ("ringbearer", 0)


def test_a_card_discards_a_die_and_a_correction_brings_it_back():
    hunt = part_one().play("adjust discard ring")

    assert hunt.dice_left == ["ring", "ring", "sword", "sword", "sword"]
    assert hunt.play("adjust die 1 sorcery").dice_left[:2] == ["sorcery", "ring"]


def test_corruption_goes_up_and_down_but_not_below_0():
    hunt = part_one().play("adjust corruption +2", "adjust corruption -1")

    assert hunt.table.corruption == 1
    hunt.refuses("adjust corruption -2", "from 0 to")


def test_fellowship_tokens_go_up_and_down_within_the_pool():
    hunt = part_one().play("adjust fellowship +3")

    hunt.forbids("adjust fellowship +1", "no more tokens")
    assert hunt.play("adjust fellowship -1").table.fellowship == 2


def test_a_shrunken_pool_takes_a_held_token_only_if_it_must():
    hunt = part_one(dice="shadows 2")

    assert hunt.play("adjust pool -1").table.fellowship == 2
    assert hunt.play("adjust pool -1").table.fellowship == 1


def test_the_barrow_wights_count_as_an_eye_even_in_part_two():
    hunt = part_one().play("adjust eyes +1").sets_up_part_two().play("move")

    assert hunt.is_caught(2, "eye").play("suffer").table.corruption == 2


def test_there_are_two_red_tiles_to_add():
    hunt = part_one().play("adjust red +1", "adjust red +1")

    assert hunt.table.red_tiles == 2
    hunt.refuses("adjust red +1", "from 0 to 2")


def test_merry_joins_once_and_can_cancel_a_tile():
    hunt = part_one().play("adjust merry")

    hunt.refuses("adjust merry", "already joined")
    assert hunt.frodo_walks(".").is_caught(1, 3).play("flip merry 3").table.corruption == 0


def test_a_card_brings_in_the_lord_whose_die_joins_the_next_roll():
    part_one().refuses("adjust lord", "Part 2")
    hunt = part_two().play("adjust lord")

    assert len(hunt.until_night().dice_left) == 6
    hunt.play("rest").until_wraiths_turn().play("end").refuses("roll shadows 1", "his die")
    hunt.match.roll()
    assert len(hunt.dice_left) == 7


def test_frodos_card_takes_a_token_from_the_pool_while_it_is_flipped():
    hunt = part_one()

    assert hunt.play("adjust flip frodo").table.pool == 2
    hunt.refuses("adjust flip frodo", "not in play on that side")
    assert hunt.play("adjust unflip frodo").table.pool == 3


def test_a_card_draws_another_journey_card_with_no_step_back():
    hunt = part_two().play("move")
    hunt.nazgul_searches(2)

    hunt.play("adjust journey", "journey short", "row 4", "row 5")

    assert (hunt.table.step, hunt.table.track, hunt.table.track_tokens) == ("ringwraiths", 1, {})
    assert hunt.nazgul_hunts(5) == "here"


def test_the_table_corrects_the_tracks_and_the_tokens():
    hunt = part_one().frodo_walks("10", "11")

    hunt.play("adjust track -1", "adjust turn 3", "adjust token 10 eye", "adjust starts 1 4 5")

    assert (hunt.bearer.journal, hunt.lights.phase) == (("1", "10"), 3)
    assert (hunt.table.track_tokens, hunt.table.starts) == ({"10": "eye"}, ("1", "4", "5"))
    assert hunt.play("adjust token 10 off").table.track_tokens == {}
