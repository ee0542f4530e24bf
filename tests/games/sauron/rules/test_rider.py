"""The Black Rider, from Mordor and back, and at Mount Doom."""

import pytest

from companion.engine.game import Result
from tests.games.sauron.driver import Quest, at_moria, in_mordor, in_turn


def test_the_rider_stops_on_the_bearer_turns_and_activates_sauron():
    quest = in_turn().play("adjust frodo 4", "adjust rider 6", "end", "symbol rider-5")

    assert (quest.rider, quest.nazgul) == ((4, "homeward"), (3, 6))
    assert (quest.activation, quest.eye) == (("die", "frodo", "meeting"), "flashing")
    quest.forbids("target sam", "falls on the Ring-bearer")
    assert (quest.play("refill").eye, quest.table.active) == ("on", "sam")


def test_the_rider_passes_other_hobbits():
    quest = at_moria().play("adjust sam 11", "symbol rider-6")

    assert (quest.rider, quest.step) == ((9, "outward"), "turn")


def test_the_bearer_walks_on_past_the_rider_who_turns_where_he_stands():
    quest = in_turn().play("adjust rider 2", "call", "play hobbit hobbit hobbit", "apply")

    assert (quest.position("frodo"), quest.rider) == (3, (2, "homeward"))
    assert [each.cause for each in quest.table.agenda] == ["meeting"]


def test_they_meet_only_once_in_a_scenario():
    quest = in_turn().meets_rider(on=3).play("adjust frodo 5", "end", "symbol rider-4")

    assert (quest.rider, quest.nazgul, quest.step) == ((7, "homeward"), (3, 6), "turn")


def test_the_card_is_finished_before_the_meetings_activation():
    quest = in_turn().play("adjust rider 1", "call merry", "play rider-2 die sauron", "apply")

    assert (quest.table.sauron, quest.activation) == (11, ("die", "merry", "symbol"))
    assert quest.play("refill").activation == ("die", "frodo", "meeting")


def test_a_nazgul_cards_text_comes_before_the_meetings_activation():
    quest = at_moria().play("adjust rider 1", "nazgul", "symbol rider-1")

    assert quest.step == "text"
    assert quest.play("done").activation == ("die", "frodo", "meeting")


@pytest.mark.parametrize("sam", [5, 7])
def test_the_ring_changing_hands_onto_or_past_the_rider_is_a_meeting(sam):
    quest = in_turn().play(f"adjust sam {sam}", "adjust rider 5", "use one-ring sam")

    assert (quest.rider, quest.activation) == ((5, "homeward"), ("die", "sam", "meeting"))


def test_the_game_is_lost_when_the_rider_regains_mordor():
    quest = in_turn().meets_rider(on=9).play("end", "symbol rider-5", "end")
    assert (quest.table.rider_distance, quest.table.ending) == (1, None)

    quest.play("symbol rider-3", "score")

    assert (quest.match.result, quest.rider) == (Result("sauron", "rider"), (15, "homeward"))


def test_his_distance_counts_the_way_out_and_the_way_back():
    assert in_turn().play("adjust frodo 4", "adjust rider 10").table.rider_distance == 6 + 11


@pytest.mark.parametrize(("start", "end"), [(8, 11), (14, 15)])
def test_a_hobbit_pushes_the_coming_rider_towards_mordor_and_no_further(start, end):
    quest = in_turn().play(f"adjust rider {start}", "end push")

    assert (quest.rider, quest.activation) == ((end, "outward"), ("start", "sam", "turn"))


@pytest.mark.parametrize(("start", "end"), [(8, 5), (2, 0)])
def test_a_hobbit_pushes_the_returning_rider_away_from_mordor(start, end):
    assert in_turn().meets_rider(on=start).play("end push").rider == (end, "homeward")


def test_after_a_scenario_the_rider_is_reset_and_a_nazgul_card_turned_before_all_else():
    quest = in_turn().meets_rider(on=3).play("finish")

    assert (quest.step, quest.rider, quest.nazgul) == ("life", (15, "outward"), (4, 5))


@pytest.mark.parametrize("start", [12, 10])
def test_the_bold_start_each_scenario_with_the_rider_nearer(start):
    quest = in_turn(rider=start)
    assert quest.rider == (start, "outward")

    quest.ends_scenario().travels_on().play("begin", "draw")
    assert quest.rider == (start, "outward")

    quest.meets_rider(on=3).play("adjust rider 14")
    assert quest.table.ending is None
    assert quest.play("adjust rider +1").table.ending == "rider"


def test_a_rider_placed_on_the_bearer_meets_him_before_the_first_turn():
    quest = Quest(rider=10).travels_on().play("adjust frodo 10", "begin")

    assert [each.cause for each in quest.table.agenda] == ["meeting", "turn"]


def test_ground_that_the_rider_gains_at_a_stop_is_kept():
    quest = Quest(rider=12).play("begin", "call", "play rider-4", "apply")

    assert quest.travels_on().play("begin").rider == (11, "outward")


def test_at_mount_doom_sauron_refills_and_has_no_turns_or_nazgul_cards():
    quest = in_mordor().play("finish")
    assert (quest.table.hand, quest.table.bearer, quest.activation) == (6, None, None)

    assert quest.play("attempt").activation == ("die", "frodo", "doom")
    quest.forbids("nazgul", "only at the start")
    assert quest.play("refill", "again").activation is None


def test_at_mount_doom_the_rider_must_reach_0_turn_and_regain_15():
    quest = in_mordor().play("adjust frodo 4", "adjust rider 6", "finish")
    assert quest.table.rider_distance == 6 + 15

    quest.play("attempt", "play rider-4", "apply")
    assert quest.rider == (2, "outward")

    quest.play("call", "play rider-4", "apply")
    assert (quest.rider, quest.nazgul, quest.activation) == ((0, "homeward"), (2, 7), None)

    assert quest.play("call", "play rider-15", "apply").table.ending == "rider"


def test_a_rider_who_has_turned_keeps_his_direction_at_mount_doom():
    assert in_mordor().meets_rider(on=5).play("finish").rider == (5, "homeward")


def test_the_table_can_turn_the_rider_but_not_into_an_ending():
    quest = in_turn()
    quest.refuses("adjust heading mordor", "move him first")

    assert quest.play("adjust rider 9", "adjust heading mordor").rider == (9, "homeward")
