"""A long job on a thread of its own, so that the screen stays alive."""

import threading
from collections.abc import Callable
from contextvars import copy_context
from typing import Generic, TypeVar

from companion.common.progress import GivenUp, Report

T = TypeVar("T")


class Background(Generic[T]):
    """The process does not end before it has."""

    def __init__(self, job: Callable[[], T]) -> None:
        self._outcome: tuple[T] | BaseException = RuntimeError("The job has not ended")
        run = copy_context().run  # With the language of the display that asked.
        self._thread = threading.Thread(target=run, args=(self._run, job), name="background")
        self._thread.start()

    @property
    def is_done(self) -> bool:
        return not self._thread.is_alive()

    def result(self) -> T:
        """It waits for the job, and raises what the job raised."""
        self._thread.join()
        if isinstance(self._outcome, BaseException):
            raise self._outcome
        return self._outcome[0]

    def _run(self, job: Callable[[], T]) -> None:
        try:
            self._outcome = (job(),)
        except (Exception, GivenUp) as error:
            self._outcome = error


class WatchedJob(Background[T]):
    def __init__(self, job: Callable[[Report], T]) -> None:
        self.share: float | None = None
        """None until the job has said anything. It never goes back."""
        self._is_given_up = False
        super().__init__(lambda: job(self._report))

    @property
    def can_be_given_up(self) -> bool:
        return not self._is_given_up and self.share != 1

    def give_up(self) -> None:
        """It stops at the next place where it can. If there is none, it ends as usual."""
        self._is_given_up = True

    def _report(self, share: float) -> None:
        if self._is_given_up and self.share != 1:
            raise GivenUp
        self.share = max(share, self.share or 0)
