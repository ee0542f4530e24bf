"""Long jobs, behind a sheet that keeps the screen alive."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Generic, TypeVar

from companion.common.background import Background
from companion.common.errors import Problem
from companion.common.files import new_path, replace_file
from companion.common.words import _
from companion.ui.kit import theme
from companion.ui.kit.page import Page, Tap
from companion.ui.parts.sheets import FlexibleSheet
from companion.ui.shell.screen import ScreenHost

T = TypeVar("T")
_BAR_HEIGHT = 12


class Progress(FlexibleSheet):
    """It takes a step a frame, so that the screen stays alive. Closing it gives the job up."""

    def __init__(self, host: ScreenHost, steps: Iterator[float], then: Tap) -> None:
        super().__init__(host)
        self.steps, self.on_done, self.share = steps, then, 0.0

    def draw(self, page: Page) -> None:
        words, track = self.frame(page, _("Reading"), 520, 190).split_bottom(40)
        page.text(words, f"{self.share:.0%}", theme.TITLE, font="bold")
        track = track.inset(20, 0).middle(track.w - 40, _BAR_HEIGHT)
        page.rect(track, theme.EDGE, radius=_BAR_HEIGHT / 2)
        page.rect(
            track._replace(w=max(_BAR_HEIGHT, track.w * self.share)),
            theme.GOLD,
            radius=_BAR_HEIGHT / 2,
        )

    def on_tick(self) -> bool:
        try:
            self.share = next(self.steps)
        except StopIteration:
            self.then(self.on_done)()
        except Problem:
            self.close()
            raise
        return True


class Waiting(FlexibleSheet, Generic[T]):
    """While a job runs on another thread. It cannot be given up, so nothing closes this."""

    can_be_given_up = False

    def __init__(
        self,
        host: ScreenHost,
        title: str,
        job: Callable[[], T],
        then: Callable[[T], object],
        on_problem: Callable[[Problem], object] = lambda problem: None,
    ) -> None:
        """`on_problem` is called before the problem is told."""
        super().__init__(host)
        self._on_problem = on_problem
        self.title, self._job, self._then = title, Background(job), then

    def draw(self, page: Page) -> None:
        emblem, words = self.frame(
            page, self.title, 520, 190, closes=self.can_be_given_up
        ).split_left(90)
        page.icon(emblem.middle(56), "hourglass", theme.GOLD)
        warning = _("This takes a moment. Leave everything plugged in.")
        page.text(words, _("This takes a moment.") if self.can_be_given_up else warning, theme.LEAD)

    def on_tick(self) -> bool:
        if not self._job.is_done:
            return False
        self.close()
        try:
            outcome = self._job.result()
        except Problem as problem:
            self._on_problem(problem)
            raise
        self._then(outcome)
        return True


class Making(Waiting[T]):
    """For a job that changes nothing, such as a picture. Closing it drops the result."""

    can_be_given_up = True


def save_a_picture(host: ScreenHost, stem: str, make: Callable[[], bytes]) -> None:
    def save(png: bytes) -> None:
        def save_in(folder: Path) -> Path:
            replace_file(path := new_path(folder, stem, ".png"), png)
            return path

        host.save_file(save_in)

    host.open(Making(host, _("Save a picture"), make, save))
