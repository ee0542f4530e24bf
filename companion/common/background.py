"""A long job on a thread of its own, so that the screen stays alive."""

import threading
from collections.abc import Callable
from contextvars import copy_context
from typing import Generic, TypeVar

T = TypeVar("T")


class Background(Generic[T]):
    """The process does not end before it has."""

    def __init__(self, job: Callable[[], T]) -> None:
        self._outcome: tuple[T] | Exception = RuntimeError("The job has not ended")
        run = copy_context().run  # With the language of the display that asked.
        self._thread = threading.Thread(target=run, args=(self._run, job), name="background")
        self._thread.start()

    @property
    def is_done(self) -> bool:
        return not self._thread.is_alive()

    def result(self) -> T:
        """It waits for the job, and raises what the job raised."""
        self._thread.join()
        if isinstance(self._outcome, Exception):
            raise self._outcome
        return self._outcome[0]

    def _run(self, job: Callable[[], T]) -> None:
        try:
            self._outcome = (job(),)
        except Exception as error:
            self._outcome = error
