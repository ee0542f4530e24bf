"""The rules reference has a topic wherever the game sends a player to it."""

import ast
from itertools import product
from pathlib import Path
from typing import get_args

import pytest

from companion.engine.topics import all_topics, topic_of_step
from companion.games.confrontation import rules
from companion.games.confrontation.views import StepName

OPTIONS = [
    {"edition": edition, "mode": mode, "upstream": upstream, "shire": shire}
    for (edition, mode), upstream, shire in product(
        [("2002", "classic"), ("2006", "classic"), ("2006", "variant"), ("2006", "draft")],
        ["off", "on"],
        ["at-once", "fight-first"],
    )
]


def rule_refusals():
    for path in Path(rules.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "require":
                yield node.args[1].args[0].value


@pytest.mark.parametrize("options", OPTIONS, ids=lambda o: "-".join(o.values()))
def test_every_step_has_a_topic(options):
    has_wormtongue = options["mode"] != "classic"
    steps = [*get_args(StepName), *["escape"] * has_wormtongue]

    assert [s for s in steps if not topic_of_step("confrontation", options, s)] == []


def test_every_rule_that_refuses_has_a_topic():
    beginnings = tuple(start for topic in all_topics("confrontation") for start in topic.refusals)
    sentences = list(rule_refusals())

    assert sentences and [s for s in sentences if not s.startswith(beginnings)] == []
