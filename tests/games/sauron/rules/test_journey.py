"""Set-up, the corruption line, the scenarios, the endings, the score and the hall of fame."""

import json

import pytest

from companion.engine.game import Lights, Result
from companion.games.sauron.fame import hall_of_fame
from companion.games.sauron.rules.game import GAME
from companion.games.sauron.words.checklist import checklist
from tests.games.sauron.driver import Quest, in_mordor, in_turn


@pytest.mark.parametrize(("hobbits", "sauron"), [(2, 15), (3, 12), (5, 10)])
def test_set_up(hobbits, sauron):
    quest = Quest(hobbits=hobbits, sauron=sauron)
    table = quest.table

    assert table.names == ("frodo", "sam", "pippin", "merry", "fatty")[:hobbits]
    assert {hobbit.position for hobbit in table.hobbits} == {0}
    assert (table.sauron, table.bearer, quest.rider) == (sauron, "frodo", (15, "outward"))
    assert (table.hand, quest.nazgul, table.tokens_left, table.bag) == (2, (2, 7), 12, 27)


def test_the_checklist_follows_the_options():
    usual = " ".join(checklist(Quest().table))
    other = " ".join(checklist(Quest(opponent="die", dark="on", tiles="off").table))

    assert all(word in usual and word not in other for word in ("Rider", "4 Sauron tiles"))
    assert "23 Dark tiles" in other
    assert "Dark" not in usual


def test_the_journey_in_order_with_resource_tokens_in_three_scenarios():
    quest, seen = Quest().play("begin"), []
    while quest.table.scenario != "mordor":
        place = quest.table.scenario
        if quest.step == "stop":
            seen.append(place)
            quest.play("onward")
        else:
            seen.append((place, quest.play("begin", "draw").table.tokens))
            quest.ends_scenario()

    assert seen == [
        *("bag-end", "rivendell", ("moria", 4), "lothlorien"),
        *(("helms-deep", 4), ("shelob", 4)),
    ]
    assert quest.play("begin").table.tokens == 0


def test_the_end_of_a_scenario_checks_life_tokens_then_passes_the_ring():
    quest = in_turn().play("finish", "missing 0", "missing 3", "missing 1")
    assert [o for o in quest.offers if "missing" in o] == ["missing 0", "missing 1", "missing 2"]

    quest.play("missing 2")
    assert [hobbit.position for hobbit in quest.table.hobbits] == [0, 3, 1, 2]
    assert quest.offers[:4] == ["bearer sam", "bearer pippin", "bearer merry", "bearer frodo"]

    quest.play("bearer pippin").travels_on().play("begin")
    assert quest.activation == ("start", "pippin", "turn")


def test_the_table_may_hold_merry_to_three_kinds():
    quest = in_turn().play("finish", *["missing 0"] * 3, "missing 3")

    assert quest.position("merry") == 3


def test_a_hobbit_may_step_back_instead_of_playing_cards():
    quest = in_turn().play("adjust frodo 2", "end heal")

    assert (quest.position("frodo"), quest.table.active) == (1, "sam")


@pytest.mark.parametrize("move", ["adjust sam 12", "adjust sam 14", "adjust sauron 5"])
def test_a_hobbit_who_meets_or_passes_sauron_is_out_and_loses_his_turns(move):
    quest = in_turn().play("adjust sam 5", move, "end")

    assert (quest.table.active, quest.table.ending) == ("pippin", None)
    quest.refuses("target sam", "out of the game")
    assert quest.play("draw", "finish").table.owing == ("frodo", "pippin", "merry")


def test_a_hobbit_put_out_by_mistake_comes_back():
    quest = in_turn().play("adjust sam 12", "adjust in sam")

    assert (quest.position("sam"), quest.play("end").table.active) == (11, "sam")


def test_the_bearers_fall_loses_the_game():
    quest = in_turn().play("adjust frodo 11", "call", "play sauron", "apply", "score 7")

    assert quest.match.result == Result("sauron", "bearer-lost")
    assert quest.match.lights() == Lights()


def test_the_experienced_lose_with_the_first_elimination():
    assert in_turn(elimination="first").play("adjust sam 12").table.ending == "first-elimination"


def test_at_mount_doom_the_hobbits_try_in_turn_until_one_survives():
    quest = in_mordor().play("adjust frodo 11", "finish", "attempt", "play hobbit", "apply")
    assert (quest.table.ending, quest.step, quest.table.active) == (None, "doom", "sam")

    quest.play("attempt", "symbol hobbit", "destroy", "score")

    assert quest.match.result == Result("fellowship", "destroyed")


def test_the_quest_fails_when_nobody_survives_mount_doom():
    quest = in_mordor(hobbits=2).play("adjust frodo 11", "adjust sam 11", "finish")

    assert quest.play("attempt", "play sauron", "apply").table.ending == "all-lost"


def test_an_event_can_end_the_game():
    assert in_mordor().play("defeat", "score 55").match.result == Result("sauron", "event")


def test_a_win_suggests_60_points_to_which_the_table_adds_its_shields():
    quest = in_mordor(bonus="off").play("finish", "attempt", "refill", "destroy")
    assert (quest.table.score, quest.match.result) == (60, None)

    assert quest.play("points +1", "points +10", "score").table.score == 71


@pytest.mark.parametrize(("before", "score"), [([], 33), (["use peace"], 23)])
def test_an_unused_watchful_peace_adds_10_even_to_a_loss(before, score):
    assert in_turn().play(*before, "adjust out frodo", "score 23").table.score == score


def test_the_hall_of_fame_keeps_the_twenty_best_scores():
    memory = {}
    for points in (30, 5, 30, *range(6, 25)):
        quest = in_turn(bonus="off").play("adjust out frodo", f"score {points}")
        memory = json.loads(json.dumps(GAME.remember(quest.match.state, memory)))

    hall = hall_of_fame(memory)

    assert [feat.score for feat in hall] == [30, 30, *range(24, 6, -1)]
    assert [(feat.game, feat.scenario, feat.won) for feat in hall[:2]] == [
        (1, "moria", False),
        (3, "moria", False),
    ]
    assert hall_of_fame({}) == ()


def test_with_no_sauron_player_turns_open_freely_and_the_die_is_rolled():
    quest = in_turn(opponent="die").play("end")
    assert (quest.step, quest.table.rider, quest.table.tokens) == ("turn", None, 0)

    quest.play("end", "call", "throw", "roll 2", "apply")

    assert quest.position("pippin") == 2
    quest.forbids("use merry", "not in this game")


def test_the_ring_can_end_a_scenario_during_a_nazgul_text():
    quest = in_turn().play("end", "nazgul", "symbol life", "wear", "throw", "roll blank")
    assert (quest.step, "finish" in quest.offers) == ("text", True)

    quest.play("finish")

    assert (quest.step, quest.activation, quest.nazgul) == ("life", None, (2, 6))


def test_a_meeting_is_still_resolved_when_the_text_ends_the_scenario():
    quest = in_turn().play("adjust rider 2", "end", "nazgul", "symbol rider-2", "finish")

    assert quest.activation == ("die", "frodo", "meeting")
    assert (quest.play("refill").step, quest.rider) == ("life", (15, "outward"))


def test_a_signed_score_keeps_its_date_and_names():
    quest = in_turn().play("adjust out frodo")
    quest.refuses("sign yesterday", "year-month-day")

    quest.play('sign 2026-03-25 "Ana, Bo" Max', "score 12")

    signature = hall_of_fame(GAME.remember(quest.match.state, {}))[0].signature
    assert (signature.day, signature.fellowship, signature.sauron) == (
        "2026-03-25",
        "Ana, Bo",
        "Max",
    )
