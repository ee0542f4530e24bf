"""Each step, and each refusal that can be overridden, leads to its rule."""

import ast
from itertools import product
from pathlib import Path

import pytest

from companion.engine.topics import topic_of_refusal, topic_of_step
from companion.games.tcg import rules
from companion.games.tcg.rules.game import GAME
from companion.games.tcg.rules.steps import STEPS

OPTIONS = [
    {"depth": depth, "maneuver": maneuver}
    for depth, maneuver in product(("light", "full"), ("off", "on"))
]


def required_sentences():
    for path in Path(rules.__file__).parent.glob("*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "attr", "") == "require":
                words = ast.walk(call.args[1])
                marked = (w for w in words if isinstance(w, ast.Call))
                yield from (mark.args[0].value for mark in marked)


@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_every_step_has_a_topic(options):
    steps = (*STEPS[options["depth"]], "over")
    assert [step for step in steps if not topic_of_step(GAME.id, options, step)] == []


def test_every_rule_refusal_has_a_topic():
    sentences = set(required_sentences())
    uncovered = [
        sentence
        for sentence in sentences
        if not any(topic_of_refusal(GAME.id, options, sentence) for options in OPTIONS)
    ]
    assert sentences and uncovered == []
