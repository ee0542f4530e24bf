"""Choosing by trials, with successive halving: the worse half is dropped, again and again."""

import math
from collections.abc import Callable, Iterable
from itertools import islice
from typing import TypeVar

from companion.engine.bots.request import Effort

T = TypeVar("T")


def best_of(
    options: Iterable[T],
    new_trial: Callable[[], Callable[[T], float]],
    effort: Effort,
    most_rounds: int | None = None,
) -> T:
    """A trial gives each option the same luck, so that few are enough to tell them apart."""
    totals = dict.fromkeys(options, 0.0)
    halvings = math.ceil(math.log2(len(totals)))
    for _halving in range(halvings):
        for _round in islice(effort.share(1 / halvings).rounds(cost=len(totals)), most_rounds):
            trial = new_trial()
            for option in totals:
                totals[option] += trial(option)
        best_first = sorted(totals, key=totals.__getitem__, reverse=True)
        totals = {option: totals[option] for option in best_first[: math.ceil(len(totals) / 2)]}
    return next(iter(totals))
