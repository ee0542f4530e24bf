"""Updating by touch. Nothing is fetched until someone asks."""

from contextlib import suppress

from companion.common.errors import StoreError
from companion.common.times import minutes_and_seconds
from companion.common.words import N_, _
from companion.kiosk.updates import Report, Step, own_version
from companion.ui.kiosk.kiosk import Kiosk
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import QUIET, Page, Tap
from companion.ui.parts import bar
from companion.ui.parts.sheets import Lines
from companion.ui.screens.emblems import draw_masthead
from companion.ui.shell.shell import AppScreen, Shell

_FOOT_HEIGHT = 60
_KEY_WIDTH = 280
_WORDS = Box(80, 130, 640, 220)
_ENDINGS = {
    "current": N_("Ringtable {version} is the latest."),
    "updated": N_("Ringtable is now {version}."),
    "taken-back": N_("The update did not start, so Ringtable {version} is back, with every game."),
    "failed": N_("The update could not be made, and nothing has changed.\n{cause}"),
    "no-origin": N_("This Ringtable was not installed from a git clone, so it cannot update."),
}
_CUT_SHORT = N_("The update stopped, and nothing has changed.")


def _ending(report: Report) -> str:
    return _(_ENDINGS.get(report.stage, _CUT_SHORT), version=own_version(), cause=report.cause)


def tell_of_an_update(shell: Shell, kiosk: Kiosk) -> None:
    """Once, when the app is back."""
    report = kiosk.updates.report()
    if report.stage in ("updated", "taken-back") and not kiosk.updates.is_on_trial:
        with suppress(StoreError):
            if kiosk.store.read_text("settings", "update-told") != report.id:
                kiosk.store.write("settings", "update-told", report.id)
                shell.report(_ending(report))
                shell.invalidate()


class UpdateScreen(AppScreen):
    def __init__(self, shell: Shell, kiosk: Kiosk) -> None:
        super().__init__(shell)
        self.updates = kiosk.updates
        self._begin("check")

    def _begin(self, step: Step) -> None:
        self.step, self._began_at, self._shown = step, self.host.clock(), 0
        self.report: Report | None = None
        self._earlier = self.updates.report()
        self.updates.begin(step)

    def on_tick(self) -> bool:
        if self.report:
            return False
        self.is_at_work = self.updates.is_busy
        if self.is_at_work:
            shown, self._shown = self._shown, int(self.host.clock() - self._began_at)
            return shown != self._shown
        report = self.updates.report()
        self.report = Report() if report == self._earlier else report
        self._news = Lines(self.host, "", self.report.news)
        return True

    def on_close(self) -> None:
        if self.updates.is_busy:
            self.updates.give_up(self.step)

    def draw(self, page: Page) -> None:
        body, foot = bar.title_bar(page, self.host, _("Update"), self.close).split_bottom(
            _FOOT_HEIGHT
        )
        rest, key = foot.split_right(_KEY_WIDTH)
        page.text(rest, f"Ringtable {own_version()}", theme.LEAD, theme.MUTED, align="left")
        if not self.report:
            self._draw_waiting(page, body)
            page.button("cancel", key, _("Cancel"), self.close, QUIET, icon="close")
        elif self.report.stage == "offered":
            page.panel(body, theme.OLD_GOLD)
            heading, news = body.inset(14, 8).split_top(40)
            title = _("New in {version}", version=self.report.version)
            page.text(heading, title, theme.HEADING, theme.GOLD, font="bold", may_cut=True)
            self._news.draw_lines(page, news)
            page.next_button(key, _("Back up and update"), lambda: self._begin("install"))
        else:
            page.text(body.inset(60, 20), _ending(self.report), theme.HEADING, may_cut=True)
            page.next_button(key, _("OK"), self.close)

    def _draw_waiting(self, page: Page, box: Box) -> None:
        emblem, rest = box.inset(60, 40).split_top(80)
        words, clock = rest.split_bottom(40)
        page.icon(emblem.middle(64), "hourglass", theme.GOLD)
        building = _("Installing beside this one, for a few minutes. Ringtable then starts again.")
        page.text(words, _("Looking…") if self.step == "check" else building, theme.HEADING)
        page.text(clock, minutes_and_seconds(self._shown), theme.LEAD, theme.MUTED)


class OnTrial(AppScreen):
    """Nobody plays on a new copy until it is sure to stay, so that taking it back loses nothing."""

    def __init__(self, shell: Shell, kiosk: Kiosk, then: Tap) -> None:
        super().__init__(shell)
        self.kiosk, self._then = kiosk, then

    def draw(self, page: Page) -> None:
        draw_masthead(page)
        page.text(_WORDS, _("Finishing the update. Leave it plugged in."), theme.TITLE)

    def on_tick(self) -> bool:
        if self.kiosk.updates.is_on_trial:
            return False
        self.shell.go_home()
        tell_of_an_update(self.shell, self.kiosk)
        self._then()
        return True
