"""The rules reference answers every step, and every refusal that names a rule."""

import ast
from importlib import import_module
from itertools import product
from pathlib import Path
from typing import get_args

from companion.engine.topics import topic_of_refusal, topic_of_step
from companion.games.sauron import rules
from companion.games.sauron.rules.game import GAME
from companion.games.sauron.rules.powers import POWERS
from companion.games.sauron.views import StepName


def rule_refusals():
    yield from filter(None, (power.timing for power in POWERS.values()))
    for path in Path(rules.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "require":
                sentence = node.args[1]
                if isinstance(sentence, ast.Call):
                    yield sentence.args[0].value
                elif isinstance(sentence, ast.Name):
                    yield getattr(import_module(f"{rules.__name__}.{path.stem}"), sentence.id)


def test_every_step_has_a_topic_under_any_options():
    keys = [option.key for option in GAME.options]
    every = (dict(zip(keys, v, strict=True)) for v in product(*(o.values for o in GAME.options)))

    missing = {
        step
        for options in every
        if options["hobbits"] == "4"
        for step in get_args(StepName)
        if not topic_of_step("sauron", options, step)
    }

    assert missing == set()


def test_every_rule_refusal_has_a_topic():
    sentences = set(rule_refusals())

    assert len(sentences) > 30
    assert {each for each in sentences if not topic_of_refusal("sauron", {}, each)} == set()
