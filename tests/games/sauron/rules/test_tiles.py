"""The Sauron tiles, the Dark tiles, the bag, and Friends & Foes."""

import pytest

from companion.engine.game import CHANCE, Result
from tests.games.sauron.driver import Quest, at_moria, in_mordor, in_turn


def test_a_sauron_tile_activates_him_against_the_active_hobbit():
    assert in_turn().play("end", "draw", "tile die").activation == ("die", "sam", "tile")


def test_a_volunteer_faces_sauron_or_sauron_advances():
    quest = in_turn().play("tile volunteer", "volunteer merry")
    assert quest.activation == ("die", "merry", "volunteer")

    assert quest.play("refill", "tile volunteer", "refuse").table.sauron == 11


def test_only_the_tiles_in_the_bag_are_drawn():
    quest = in_turn(tiles="off")

    quest.forbids("tile die", "not in this game")
    quest.forbids("tile toll", "not in this game")
    quest.forbids("reject", "only with the Dark tiles")


def test_the_books_example_of_rejecting_tiles():
    quest = in_turn(dark="on").play("reject")
    quest.forbids("reject", "must be accepted")
    quest.forbids("end", "must be accepted")

    quest.play("tile event", "tile hobbit")
    assert "reject" in quest.offers

    assert "reject" not in quest.play("reject").offers
    assert "reject" in quest.play("tile event").offers


def test_an_activity_tile_ends_the_drawing():
    quest = in_turn(dark="on").play("tile activity")

    quest.forbids("tile event", "after an activity tile")
    assert quest.match.lights().phase == 3


def test_an_unpaid_toll_brings_the_next_event():
    quest = in_turn(dark="on")

    assert quest.play("tile toll", "refuse").story == ["The scenario’s next event happens."]
    assert quest.play("tile toll", "pay").story == ["The tile is paid for."]


@pytest.mark.parametrize(("answer", "sauron"), [("pay", 12), ("refuse", 11)])
def test_a_volunteer_discards_two_cards_or_sauron_advances(answer, sauron):
    assert in_turn(dark="on").play("tile sacrifice", answer).table.sauron == sauron


def test_dark_tiles_fall_on_the_bearer_or_on_the_active_hobbit():
    quest = in_turn(dark="on").play("end", "draw", "tile hobbit", "tile bearer")

    assert (quest.position("sam"), quest.activation) == (1, ("die", "frodo", "bearer"))


def test_a_hobbit_with_no_card_to_discard_is_eliminated():
    quest = in_turn(dark="on").play("end", "draw", "tile discard", "pay")
    assert "sam" in quest.table.living

    assert "sam" not in quest.play("tile discard", "refuse").table.living


@pytest.mark.parametrize("last", [["empty"], ["adjust bag 1", "reject"], ["adjust bag 1"]])
def test_the_last_tile_ends_the_scenario_with_the_turn_and_the_bag_is_refilled(last):
    quest = in_turn(dark="on").play(*last)
    assert quest.step == "turn"

    assert (quest.play("end").step, quest.table.bag) == ("life", 23 + 4 + 23)


def test_an_empty_bag_in_mordor_does_not_carry_the_ring_to_mount_doom():
    quest = in_mordor(dark="on").play("empty")
    assert "or the quest fails" in quest.match.game.prompt(quest.table)

    assert quest.play("end").table.ending == "event"
    assert in_mordor(dark="on").play("empty", "finish").step == "doom"


def test_the_bearers_dark_tile_follows_the_ring_until_sauron_plays():
    before = in_turn(dark="on").play("tile bearer", "use one-ring merry")
    after = in_turn(dark="on").play("tile bearer", "symbol hobbit", "use one-ring merry")

    assert before.activation == ("die", "merry", "bearer")
    assert after.activation == ("die", "frodo", "bearer")


@pytest.mark.parametrize("line", ["tile die", "reject", "token shields", "spells"])
def test_a_hobbit_eliminated_in_his_turn_does_nothing_more(line):
    quest = Quest(dark="on", foes="on").play("begin", "add isengard", "begin", "draw")
    quest.play("end", "draw", "adjust out sam")

    assert line not in quest.offers
    quest.forbids(line, "out of the game")


def test_tiles_stay_out_of_the_bag_during_a_scenario():
    assert in_turn(dark="on").play("reject", "tile activity", "end", "draw", "end").table.bag == 47


def test_with_no_sauron_player_the_tiles_roll_the_die():
    quest = in_turn(opponent="die", dark="on").play("tile bearer")

    assert quest.activation == ("roll", "frodo", "bearer")


def test_with_foes_the_card_symbol_brings_a_foe():
    quest = at_moria(foes="on")

    assert quest.play("symbol card").story == ["A new foe appears."]
    assert quest.play("end", "nazgul", "symbol card").story == ["A new foe appears."]


@pytest.mark.parametrize(
    ("foes", "face", "told"),
    [
        ("on", "Two new foes", ["Two new foes appear."]),
        ("off", "Discard two cards", ["Frodo discards a card."] * 2),
    ],
)
def test_the_two_card_face_brings_two_foes_only_with_friends_and_foes(foes, face, told):
    quest = in_turn(foes=foes).play("wear", "throw", "roll cards")

    assert quest.story == [f"The die shows: {face}."]
    assert quest.play("apply").story == [*told, "The Ring advances a marker by 2 spaces."]


def test_with_foes_dark_tiles_bring_foes_and_ask_for_no_card():
    quest = in_turn(foes="on", dark="on")

    assert (quest.play("tile discard").story, quest.step) == (["A new foe appears."], "turn")
    assert quest.play("tile sacrifice", "pay").story == ["Two new foes appear."]


def test_the_battle_of_spells_at_isengard_rolls_the_real_die():
    quest = in_turn(foes="on")
    quest.forbids("spells", "at Isengard")

    quest.ends_scenario().play("add isengard", "begin", "draw", "spells", "throw")
    assert quest.match.seat == CHANCE

    assert quest.play("roll blank").ends_scenario().table.scenario == "helms-deep"


@pytest.mark.parametrize("due", ["call", "wear"])
def test_integrity_spares_the_die_or_the_activation_that_replaces_it(due):
    quest = in_turn(foes="on").play(due, "use integrity")

    assert (quest.step, quest.table.hand) == ("turn", 3)


def test_integrity_cannot_stop_the_start_of_a_turn():
    at_moria(foes="on").forbids("use integrity", "before the die")


def test_only_friends_and_foes_adds_scenarios_or_another_way_to_win():
    Quest().play("begin").forbids("add isengard", "Friends & Foes")

    quest = in_turn(foes="on").play("victory", "score")

    assert quest.match.result == Result("fellowship", "foes-beaten")
