"""All that a bot is given. It holds no state, no seed of the game, and no other seat's view."""

import math
import os
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from companion.engine.action import Action
from companion.engine.events import Event

USUAL_SECONDS = 1.0


@dataclass(frozen=True)
class Effort:
    seconds: float = USUAL_SECONDS
    iterations: int | None = None
    """In place of the time, for choices that can be repeated."""

    def share(self, part: float) -> "Effort":
        return Effort(self.seconds * part, self.iterations and math.ceil(self.iterations * part))

    def rounds(self, cost: int = 1) -> Iterator[int]:
        """Counts until the effort is spent, once at least. A round is worth `cost` iterations."""
        deadline, done = time.perf_counter() + self.seconds, 0
        while True:
            yield done
            done += 1
            if (
                done * cost >= self.iterations
                if self.iterations
                else time.perf_counter() >= deadline
            ):
                return
            if not self.iterations and hasattr(os, "sched_yield"):
                os.sched_yield()  # Even a nice process would keep a frame waiting out its slice.


@dataclass(frozen=True)
class Request:
    game: str
    options: Mapping[str, str]
    """The public ones."""
    level: str
    seat: str
    view: Any
    actions: Sequence[Action]
    seen: Sequence[Event]
    effort: Effort
    seed: int | str


Bot = Callable[[Request, Random], Action]


class Bots(NamedTuple):
    """A game's opponents."""

    levels: Mapping[str, Bot]
    suited: Callable[[Mapping[str, str]], Mapping[str, str]]
    """The options, with whatever its bots need switched on."""
