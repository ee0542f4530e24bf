"""Who plays which Nazgûl, whose turn it is, and the ways to stop early."""

import ast
from random import Random
from typing import get_args

import pytest

from companion.common.errors import Refusal
from companion.common.words import naming
from companion.engine.action import act
from companion.engine.catalogue import GAMES_FOLDER
from companion.engine.game import CONCEDED, Result
from companion.engine.topics import all_topics, topic_of_step
from companion.games.hunt.remembered import read_remembered
from companion.games.hunt.terms import BEARER, WRAITHS, StepName
from tests.games.hunt.driver import Hunt, part_one

NAMES = {BEARER: "Anna", "wraith-1": "Ben", "wraith-2": "Chloe", "wraith-3": "David"}


def whose_turn(hunt):
    return hunt.match.game.whose_turn(hunt.match.state)


def test_the_turn_goes_round_from_the_lead_player_with_the_figures_that_each_chose():
    hunt = Hunt(players=4, figures="1323").sets_up(lead=2).frodo_walks("dot").until_wraiths_turn()
    turns = []

    for line in ("pass", "search 30", "spend ring step", "pass"):
        with naming(NAMES):
            turns.append((whose_turn(hunt), hunt.prompt.partition(".")[0]))
        hunt.play(line, *["answer"] * line.startswith("search"))

    assert turns == [
        ("wraith-2", "Chloe, ride the red Nazgûl"),
        ("wraith-3", "David, ride the green Nazgûl"),
        ("wraith-3", "David, ride the purple Nazgûl"),
        ("wraith-1", "Ben, ride the blue Nazgûl"),
    ]
    assert whose_turn(hunt) == WRAITHS
    hunt.refuses("pass", "All four")


def test_a_tracked_nazgul_hands_the_turn_on():
    hunt = Hunt(board="practice", nazgul="on", players=5)
    hunt.play("start 8", "information 2 17 20 41 50", "give 2").rolls_first("shadows 0", lead=4)

    hunt.play("write dot", "end", "nazgul 4 search", "answer", "pass")

    assert (whose_turn(hunt), hunt.table.figures_to_play) == ("wraith-1", [1, 2, 3])


@pytest.mark.parametrize("figures", ["1122", "123", "12345", "1234", "abcd", ""])
def test_every_player_needs_a_nazgul_and_every_nazgul_a_player(figures):
    with pytest.raises(Refusal, match="Each player needs one"):
        Hunt(players=4, figures=figures)


def test_a_game_can_be_finished_at_bree_and_teaches_its_areas():
    hunt = part_one()
    hunt.refuses("finish", "cannot be done now")
    assert hunt.frodo_walks("22", "A").offers == ["open"]

    hunt.play("finish")

    assert hunt.match.result == Result(None, "bree")
    known = read_remembered(hunt.match.game.remember(hunt.match.state, {}))
    assert known.starts == ("1", "2", "3") and ("22", "II-A") in known.areas[0]


@pytest.mark.parametrize("options", [{"players": 3}, {"board": "practice", "cards": "practice"}])
def test_either_side_can_concede_at_every_step(options):
    hunt, random = Hunt(**options), Random(2)
    match, game = hunt.match, hunt.match.game
    while not match.result:
        for loser, winner in ((BEARER, WRAITHS), (WRAITHS, BEARER)):
            state = match.preview(act("concede", loser))
            assert game.result(state) == Result(winner, CONCEDED)
            views = [game.view(state, seat) for seat in ("table", BEARER, WRAITHS, "replay")]
            assert all("win" in game.prompt(view) for view in views)
            assert "win" in game.summary(views[0]) and game.remember(state, {}) is not None
        ends = [action for action in match.actions() if action.verb == "end"]
        match.play(random.choice(ends if ends and random.random() < 0.6 else match.actions()))


@pytest.mark.parametrize("cards", ["none", "practice"])
@pytest.mark.parametrize("board", ["none", "practice"])
def test_every_step_has_a_topic(board, cards):
    options = {"board": board, "cards": cards}

    assert [s for s in get_args(StepName) if not topic_of_step("hunt", options, s)] == []


def test_every_broken_rule_has_a_topic():
    """A `RuleRefusal` comes from `action.require`, whose sentence is in the call or named."""
    beginnings = tuple(start for topic in all_topics("hunt") for start in topic.refusals)
    sentences = []
    for file in (GAMES_FOLDER / "hunt" / "rules").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            is_required = isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "require"
            is_named = isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "sentence"
            for part in node.args if is_required else [node.value] if is_named else ():
                if isinstance(part, ast.Call) and ast.unparse(part.func) == "N_":
                    sentences.append(part.args[0].value)

    assert len(sentences) > 40
    assert [sentence for sentence in sentences if not sentence.startswith(beginnings)] == []
