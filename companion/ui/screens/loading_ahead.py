"""What would hold up a first tap, done in short steps while the first screen is left alone."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from companion.common.errors import Problem
from companion.common.files import decode_text
from companion.engine.catalogue import MANIFESTS, find_game
from companion.ui.game.lesson import find_lessons
from companion.ui.game.pack import find_pack
from companion.ui.screens.set_up.plan import Plan
from companion.ui.shell.shell import AppScreen

QUIET_SECONDS = 0.3


class LoadingAhead:
    def __init__(self, screen: AppScreen) -> None:
        self._screen = screen
        self._steps: deque[Callable[[], object]] = deque(
            partial(load, game)
            for game in MANIFESTS
            for load in (find_game, find_pack, partial(Plan, screen.shell), find_lessons)
        )
        self._steps.append(partial(decode_text, b"text"))  # Its library is slow to load.

    def take_a_step(self) -> None:
        host = self._screen.host
        is_left_alone = not host.is_touched and host.clock() > host.last_input_at + QUIET_SECONDS
        if self._steps and is_left_alone and host.is_on_top(self._screen):
            with suppress(Problem):  # The tap that needs it names the cause.
                self._steps.popleft()()
