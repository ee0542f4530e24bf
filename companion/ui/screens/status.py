"""All that `doctor` knows, for an owner who has no shell. None of it is a secret."""

from collections.abc import Callable
from functools import partial

from companion.common.background import Background
from companion.common.words import N_, _
from companion.diagnosis.finding import Finding, as_lines
from companion.saves.store import data_folder
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page
from companion.ui.kit.scrolling import Scroller
from companion.ui.parts import bar
from companion.ui.parts.progress import Making
from companion.ui.parts.sheets import Item
from companion.ui.shell.shell import AppScreen, Shell

_PARTS = {
    "version": N_("Version"),
    "data": N_("Saved games"),
    "display": N_("Display"),
    "sound": N_("Sound"),
    "voice": N_("Voice"),
    "network": N_("Network"),
    "config": N_("Wiring"),
    "gpio": N_("Pins"),
    "reader": N_("Reader"),
    "strip": N_("Light strip"),
    "port": N_("Port"),
}
_MARKS = {
    "FAULT": ("warning", theme.EMBER),
    "ok": ("check", theme.MOSS),
    "note": ("hollow-lozenge", theme.MUTED),
}
_MARK_WIDTH = 30
_PART_WIDTH = 190
_LINE_HEIGHT = 26
_ROW_GAP = 8
_FOOT_HEIGHT = 52


def _examination(shell: Shell, table: Shell) -> Callable[[], list[Finding]]:
    """The job is for another thread."""
    store, rig = shell.services.store, shell.services.rig
    display = Finding("ok", "display", "{} × {}".format(*table.stage.panel_size))

    def examine() -> list[Finding]:
        from companion.diagnosis import computer, wiring

        return [
            computer.version(),
            computer.saves(data_folder(), store.opened_again),
            display,
            *computer.sound_and_network(),
            *wiring.as_described(data_folder()),
            *wiring.as_found(rig),
        ]

    return examine


def _save(shell: Shell, findings: list[Finding]) -> None:
    text = "".join(f"{line}\n" for line in as_lines(findings))
    shell.host.save_file("ringtable-status.txt", text.encode)


def status_file_item(phone: Shell, table: Shell) -> Item:
    def fetch() -> None:
        examine, save = _examination(phone, table), partial(_save, phone)
        phone.stack.open(Making(phone.host, _("Status"), lambda _report: examine(), save))

    return Item("status", _("Fetch the status"), fetch, "lens", about=_("It holds no secret."))


class StatusScreen(AppScreen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._job: Background[list[Finding]] | None = Background(_examination(shell, shell))
        self.findings: list[Finding] = []
        self.scroller = Scroller()

    def on_tick(self) -> bool:
        if not self._job or not self._job.is_done:
            return False
        job, self._job = self._job, None
        self.findings = sorted(job.result(), key=lambda finding: finding.level != "FAULT")
        return True

    def draw(self, page: Page) -> None:
        body, foot = bar.title_bar(page, self.host, _("Status"), self.close).split_bottom(
            _FOOT_HEIGHT
        )
        page.panel(body)
        if not self.findings:
            page.text(body, _("Looking…"), theme.LEAD, theme.MUTED)
            return
        self._draw_findings(page, body.inset(12, 8))
        keys = foot.columns(2)
        save = partial(_save, self.shell, self.findings)
        page.button("save", keys[0], _("Save it as a file"), save, icon="stick")
        if self.shell.services.venue.allows_phones:
            fetch = partial(self.shell.visit, "phone-files")
            page.button("phone-files", keys[1], _("Fetch it with a phone"), fetch, icon="phone")

    def _draw_findings(self, page: Page, box: Box) -> None:
        width = Scroller.narrowed(box).w - _MARK_WIDTH - _PART_WIDTH
        texts = [f"{finding.text}\n{finding.remedy}".strip() for finding in self.findings]
        heights = [page.ruler.height(text, theme.BODY, "body", width) + _ROW_GAP for text in texts]
        with self.scroller.area(page, box, sum(heights)) as rest:
            for finding, text, height in zip(self.findings, texts, heights, strict=True):
                row, rest = rest.split_top(height, 0)
                mark, words = row.split_left(_MARK_WIDTH, 0)
                part, words = words.split_left(_PART_WIDTH, 0)
                page.icon(mark._replace(h=_LINE_HEIGHT).middle(16), *_MARKS[finding.level])
                name = _(_PARTS[finding.part])
                page.text(part, name, colour=theme.GOLD, font="bold", align="left", top=True)
                page.text(words, text, align="left", top=True, may_cut=True)
