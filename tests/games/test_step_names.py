"""A screen's `view.step == "…"` is type-checked against these names, so they must be the rules'."""

from importlib import import_module
from pkgutil import walk_packages
from typing import get_args

import pytest

from companion.engine.catalogue import TITLES
from companion.engine.game import Step

SHOWN_AS_ANOTHER = {"area"}
"""That a location is new to the journal is itself a secret."""


def modules_of(game):
    package = import_module(f"companion.games.{game}")
    return [import_module(m.name) for m in walk_packages(package.__path__, f"{package.__name__}.")]


@pytest.mark.parametrize("game", TITLES)
def test_every_step_of_the_rules_is_a_typed_name(game):
    modules = modules_of(game)
    typed = {name for m in modules for name in get_args(getattr(m, "StepName", None))}
    tables = [m.STEPS for m in modules if hasattr(m, "STEPS")]
    tables += [each for table in tables for each in table.values() if isinstance(each, dict)]
    steps = {name for table in tables for name, step in table.items() if isinstance(step, Step)}

    assert len(steps) > 10 and steps - SHOWN_AS_ANOTHER <= typed
