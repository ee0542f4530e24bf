"""Set-up, the sequence of a Day, Frodo's moves, and the dice."""

import pytest

from companion.engine.game import Lights
from tests.games.hunt.driver import DICE, Hunt, part_one


@pytest.mark.parametrize(("given", "kept"), [(0, 5), (1, 4), (2, 3)])
def test_each_information_token_given_at_set_up_unlocks_a_power(given, kept):
    hunt = part_one(information=given)

    assert (hunt.table.powers, len(hunt.table.found)) == (given, given)
    assert len(hunt.bearer.information) == kept


@pytest.mark.parametrize("pool", [3, 4])
def test_shadows_give_fellowship_tokens_up_to_the_pool(pool):
    assert part_one(dice="shadows 6", fellowship=pool).table.fellowship == pool


def test_set_up_refuses_tokens_that_cannot_have_been_drawn():
    hunt = Hunt().play("starts 1 2 3")
    hunt.forbids("start 4", "starts on one of 1, 2, 3")
    hunt.play("start 2").refuses("information 4 4 5 6 7", "5 different")
    hunt.play("information 4 5 6 7 8").refuses("give 9", "do not hold")


@pytest.mark.parametrize(
    ("players", "leads"),
    [(2, [1, 1, 1, 1, 1]), (3, [2, 1, 2, 1, 2]), (4, [2, 3, 1, 2, 3]), (5, [2, 3, 4, 1, 2])],
)
def test_the_lead_passes_to_the_left_at_each_refresh(players, leads):
    hunt = Hunt(players=players).sets_up(lead=2)

    assert [hunt.frodo_walks(".", ".").table.lead for _day in range(5)] == leads


def test_the_table_is_told_when_the_lead_passes():
    hunt = part_one(players=3).until_night().play("rest", "end", "end")

    assert hunt.story == ["Ringwraith player 2 is the Lead player."]


def test_the_lead_is_drawn_anew_for_part_two():
    assert Hunt(players=5).sets_up(lead=2).sets_up_part_two(lead=4).table.lead == 4


def test_the_lights_follow_two_daylight_turns_a_night_and_the_refresh():
    hunt = part_one()
    seen = [hunt.lights]
    for move in ("write dot", "write dot", "rest"):
        seen += [hunt.play(move, "end").lights, hunt.play("end").lights]

    turns = [Lights(phase, side) for phase in (1, 2, 3) for side in ("light", "shadow")]
    assert seen == [*turns, Lights(4, "shadow")]


def test_frodo_moves_exactly_once_by_daylight():
    hunt = part_one()
    hunt.forbids("rest", "only at Night")
    hunt.forbids("end", "must move")
    hunt.play("write 10").forbids("write 11", "once a turn")


def test_resting_costs_nothing_and_gives_no_free_hunt():
    hunt = part_one().until_night().play("rest")

    assert (hunt.table.track, hunt.table.corruption, hunt.lights.eye) == (2, 0, "off")
    hunt.nazgul_hunts("30")
    assert len(hunt.dice_left) == 5


def test_a_night_move_costs_1_corruption_and_makes_hunts_free_until_dawn():
    hunt = part_one().until_night().play("write dot")

    assert (hunt.table.track, hunt.table.corruption, hunt.lights.eye) == (3, 1, "on")
    hunt.nazgul_hunts("30")
    assert len(hunt.dice_left) == 6
    assert hunt.play("end").lights.eye == "off"


def test_one_pool_serves_the_whole_day_and_all_of_it_is_rolled_at_refresh():
    hunt = part_one(dice="sword ring ring ring ring ring").frodo_walks(".")
    hunt.nazgul_hunts("30")

    hunt.frodo_walks(".").play("end").forbids("hunt 30", "none is left")
    assert hunt.until_daylight().dice_left == DICE.split()


def test_a_shadow_is_spent_last():
    hunt = part_one(dice="shadow sword ring shadow sorcery sorcery").frodo_walks(".")
    hunt.nazgul_hunts("30")
    hunt.nazgul_perceives("III")
    assert hunt.dice_left == ["shadow", "shadow", "sorcery", "sorcery"]

    hunt.nazgul_hunts("31")
    hunt.nazgul_perceives("III")
    assert hunt.dice_left == ["sorcery", "sorcery"]


def test_real_dice_known_by_their_shadow_count_are_any_face_but_a_shadow():
    hunt = part_one(dice="shadows 0").frodo_walks(".").play("end")

    hunt.forbids("hunt 30 shadow", "No such die")
    assert len(hunt.play("hunt 30 sword").dice_left) == 5


def test_any_die_is_a_sorcery_in_a_dark_location_alone():
    hunt = part_one().frodo_walks(".").play("end")

    hunt.forbids("spend ring sorcery", "does not pay")
    assert hunt.play("spend ring dark").dice_left.count("ring") == 2


def test_a_fellowship_token_buys_one_ally_card_a_turn_and_the_rest_are_kept():
    hunt = part_one(dice="shadows 2").play("draw")
    hunt.forbids("draw", "once a turn")

    assert hunt.frodo_walks(".", ".", ".").table.fellowship == 1
    hunt.play("draw").until_bearers_move().forbids("draw", "no Fellowship token")


def test_the_four_nazgul_have_one_action_each_and_a_power_uses_it():
    hunt = part_one().frodo_walks(".").play("end", *["spend ring step"] * 3, "search 9", "cancel")

    hunt.forbids("search 10", "one action a turn")
    assert hunt.offers == ["end"]
    assert hunt.play("force search 10").table.actions_used == 4


@pytest.mark.parametrize(
    ("tokens", "use", "dice_spent"),
    [
        (1, "spend sword step", 1),
        (2, "hunt 30 ring ring", 2),
        (2, "perceive II sword sword", 2),
        (3, "search 30 sword", 1),
        (4, "spend ring dash", 1),
    ],
)
def test_a_black_riders_power_needs_its_tokens(tokens, use, dice_spent):
    hunt = part_one(information=0).frodo_walks(".")
    for location in range(41, 40 + tokens):
        hunt.nazgul_searches(location)
    hunt.until_wraiths_turn().forbids(use, f"needs {tokens} Information")

    hunt.nazgul_searches(40 + tokens)
    hunt.frodo_walks(".").play("end", use)

    assert len(hunt.dice_left) == 6 - dice_spent


@pytest.mark.parametrize("line", ["end now", "draw 2", "adjust merry off", "adjust corruption 1 2"])
def test_a_word_too_many_is_refused_and_not_ignored(line):
    part_one(dice="shadows 1").frodo_walks(".").refuses(line, "one word too many")
