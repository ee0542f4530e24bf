"""Long jobs, on another thread, behind a sheet that shows how far they are and can cancel them."""

from collections.abc import Callable
from typing import Generic, TypeVar

from companion.common.background import WatchedJob
from companion.common.errors import FileFaults, Problem
from companion.common.progress import GivenUp, Report
from companion.common.times import minutes_and_seconds
from companion.common.words import _
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page
from companion.ui.parts.sheets import FlexibleSheet, Lines
from companion.ui.shell.screen import ScreenHost

T = TypeVar("T")
_BAR_HEIGHT = 12
_GAUGE_HEIGHT = 48
_KEY_HEIGHT = 56
_KEY_GAP = 22
_PAUSE_SECONDS = 0.1  # Between redraws, which would slow the job.


class Waiting(FlexibleSheet, Generic[T]):
    """If it is cancelled, it stays until the job has undone what it had begun."""

    is_at_work = True
    waits_behind_the_curtain = False

    def __init__(
        self,
        host: ScreenHost,
        title: str,
        job: Callable[[Report], T],
        then: Callable[[T], object],
        otherwise: Callable[[Problem | GivenUp], object] = lambda cause: None,
    ) -> None:
        """`otherwise` is called before the cause is told."""
        super().__init__(host)
        self._then, self._otherwise = then, otherwise
        self.title, self.job = title, WatchedJob(job)
        self._began_at = self._drawn_at = host.clock()
        self._drawn = ""

    def draw(self, page: Page) -> None:
        inside = self.frame(page, self.title, 520, 270, closes=False)
        body, foot = inside.split_bottom(_KEY_HEIGHT, _KEY_GAP)
        words, gauge = body.split_bottom(_GAUGE_HEIGHT, 0)
        self._drawn, self._drawn_at = self._words(), self.host.clock()
        page.is_counting = self.host.is_on_top(self)
        page.text(words, self._drawn, theme.HEADING, font="bold")
        if self.job.share is None:
            page.icon(gauge.middle(_GAUGE_HEIGHT - 8), "hourglass", theme.GOLD)
        else:
            _draw_bar(page, gauge, self.job.share)
        cancel = self.cancel if self.job.can_be_given_up else None
        # A late tap lands on the question that follows, so this lies where its safe answer will.
        _risky, key = foot.columns(2, _KEY_GAP)
        page.button("close", key, _("Cancel"), cancel, icon="close", bound=("back",))

    def cancel(self) -> None:
        self.job.give_up()

    def on_tick(self) -> bool:
        if not self.job.is_done:
            is_due = self.host.clock() - self._drawn_at >= _PAUSE_SECONDS
            return is_due and self._words() != self._drawn
        self.close()
        try:
            outcome = self.job.result()
        except GivenUp as given_up:
            self._otherwise(given_up)
            self.host.toast(_("Cancelled."))
        except FileFaults as faults:
            self.host.open(Lines(self.host, _("Nothing was imported"), faults.lines))
        except Problem as problem:
            self._otherwise(problem)
            raise
        else:
            self._then(outcome)
        return True

    def on_close(self) -> None:
        self.job.give_up()

    def _words(self) -> str:
        if self.job.share == 1:
            return _("Finishing. Leave everything plugged in.")
        if not self.job.can_be_given_up:
            return _("Cancelling…")
        if self.job.share is None:
            return minutes_and_seconds(self.host.clock() - self._began_at)
        return _("{share}%", share=int(self.job.share * 100))


class Making(Waiting[T]):
    """For a job that changes nothing, such as a picture. Cancelling it waits for nothing."""

    def cancel(self) -> None:
        self.close()


def save_a_picture(host: ScreenHost, stem: str, make: Callable[[], bytes]) -> None:
    def save(png: bytes) -> None:
        host.save_file(f"{stem}.png", lambda: png)

    host.open(Making(host, _("Save a picture"), lambda _report: make(), save))


def _draw_bar(page: Page, box: Box, share: float) -> None:
    track = box.inset(20, 0)
    track = track.middle(track.w, _BAR_HEIGHT)
    page.rect(track, theme.EDGE, radius=_BAR_HEIGHT / 2)
    done = track._replace(w=max(_BAR_HEIGHT, track.w * share))
    page.rect(done, theme.GOLD, radius=_BAR_HEIGHT / 2)
