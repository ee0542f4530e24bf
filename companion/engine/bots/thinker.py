"""A bot in a process of its own, so that the screen stays live while it thinks."""

import os
import signal
from typing import TYPE_CHECKING, Any

from companion.common.errors import Problem
from companion.common.words import N_
from companion.engine.action import Action
from companion.engine.bots import choose
from companion.engine.bots.request import Request

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess


def _serve(pipe: "Connection[Any, Any]") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)  # Taps come first.
    try:
        while True:
            pipe.send(choose(pipe.recv()))
    except (EOFError, BrokenPipeError):
        return  # The app has gone.


class Thinker:
    def __init__(self) -> None:
        self._worker: tuple[BaseProcess, Connection[Any, Any]] | None = None
        self._forced: Action | None = None
        self.is_thinking = False

    def ask(self, request: Request) -> None:
        self.cancel()
        self.is_thinking = True
        if len(request.actions) == 1:
            self._forced = request.actions[0]
            return
        if not self._worker:
            from multiprocessing import get_context

            # A fork would copy the whole game into the bot's process, and the window too.
            context = get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            process.start()
            theirs.close()
            self._worker = (process, ours)
        self._worker[1].send(request)

    def answer(self) -> Action | None:
        """None while it is still thinking. It never blocks."""
        action, self._forced = self._forced, None
        if not action and self.is_thinking and self._worker:
            try:
                action = self._worker[1].recv() if self._worker[1].poll() else None
            except (EOFError, OSError):
                self.close()
                raise Problem(N_("The opponent has stopped. Open the game again.")) from None
        self.is_thinking &= action is None
        return action

    def cancel(self) -> None:
        """A thought that is under way is ended with its process."""
        if self.is_thinking and not self._forced:
            self.close()
        self._forced, self.is_thinking = None, False

    def close(self) -> None:
        if self._worker:
            process, pipe = self._worker
            process.kill()
            process.join()
            pipe.close()
        self._worker, self._forced, self.is_thinking = None, None, False
