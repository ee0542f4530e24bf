"""The list of saved games."""

from functools import partial
from pathlib import Path

from companion.common.errors import Refusal
from companion.common.files import read_text
from companion.common.progress import Report
from companion.common.times import day_in_words, length_in_words
from companion.common.words import N_, _, listed
from companion.engine.catalogue import TITLES, find_game
from companion.referee import archive
from companion.referee.listing import SavedGame, describe
from companion.ui.frame.frame import open_game
from companion.ui.kit import controls, theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import QUIET, Page
from companion.ui.parts import bar
from companion.ui.parts.progress import Making
from companion.ui.parts.sheets import Confirm
from companion.ui.screens.emblems import draw_nothing_yet, emblem_of
from companion.ui.screens.files import FileChooser
from companion.ui.shell.shell import AppScreen, Shell

PER_PAGE = 5
_WHEN_WIDTH = 290


class SavedGames(AppScreen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.pager = controls.Pager()
        self.count = shell.services.store.count_games()

    def draw(self, page: Page) -> None:
        body, foot = bar.title_bar(page, self.host, _("Saved games"), self.close).split_bottom(48)
        shown = self.pager.window(page, foot.middle(220, 48), self.count, PER_PAGE)
        page.button(
            "import",
            foot.split_left(260)[0],
            _("Import a game"),
            self._choose_file,
            QUIET,
            icon="stick",
        )
        if not shown:
            text = _("No game is saved yet. Every game saves itself as you play.")
            draw_nothing_yet(page, body, "book", text)
        game_ids = self.shell.services.store.game_ids(len(shown), shown.start)
        for game_id, box in zip(game_ids, body.rows(PER_PAGE), strict=False):
            self._draw_row(page, box, describe(self.shell.services.store, game_id, find_game))

    def _draw_row(self, page: Page, box: Box, saved: SavedGame) -> None:
        row, keys = box.split_right(2 * 56 + 6)
        export, delete = keys.columns(2)
        ask_export = partial(self._ask_export, saved) if saved.game else None
        page.button(f"export-{saved.id}", export, "", ask_export, QUIET, icon="stick")
        page.button(f"open-{saved.id}", row, "", partial(open_game, self.shell, saved.id))
        emblem, words = row.inset(12, 6).split_left(48, 14)
        icon, colour = emblem_of(saved.game) if saved.game else ("warning", theme.EMBER)
        page.glow(emblem.middle(90, box.h), theme.faded(colour, 0.3))
        page.icon(emblem, icon, theme.DIM if saved.finished else colour)
        first, summary = words.rows(2, 0)
        title, date = first.split_right(_WHEN_WIDTH)
        page.text(
            title, _(TITLES.get(saved.game, "")), theme.LEAD, theme.GOLD, font="title", align="left"
        )
        when = " · ".join(
            filter(None, (day_in_words(saved.saved_at), length_in_words(saved.seconds)))
        )
        page.text(date, when if saved.game else "", theme.SMALL, theme.MUTED, align="right")
        progress = _("Finished") if saved.finished else _("Put away") if saved.is_shelved else ""
        about = " · ".join(filter(None, (listed(saved.players), progress, saved.summary)))
        page.text(summary, about, theme.BODY, align="left", may_cut=True)
        page.button(
            f"delete-{saved.id}",
            delete,
            "",
            partial(self._ask_delete, saved.id),
            QUIET,
            icon="bin",
        )

        page.name(f"export-{saved.id}", _("Export"))
        page.name(f"delete-{saved.id}", _("Delete"))

    def _choose_file(self) -> None:
        self.shell.stack.open(FileChooser(self.shell, [".json"], self._import))

    def _import(self, path: Path) -> None:
        def read(report: Report) -> archive.GameImport:
            job = archive.GameImport(read_text(path, archive.MAX_SAVE_BYTES), find_game)
            job.check(report)
            return job

        def keep(job: archive.GameImport) -> None:
            job.keep(self.shell.services.store)
            self.count, self.pager = self.shell.services.store.count_games(), controls.Pager()

        self.host.open(Making(self.host, _("Reading"), read, keep))

    def _ask_export(self, saved: SavedGame) -> None:
        store = self.shell.services.store
        has_secrets = not saved.finished and find_game(saved.game).has_secrets

        def make() -> bytes:
            return archive.export_game(store, saved.id, reveal=True).encode()

        export = partial(self.host.save_file, f"ringtable-{saved.game}-{saved.id}.json", make)
        if has_secrets:
            text = _("The file will hold every secret of this game, and its log will say so.")
            self.shell.stack.open(Confirm(self.host, _("Export"), text, _("Export"), export))
        else:
            export()

    def _ask_delete(self, game_id: int) -> None:
        store = self.shell.services.store
        as_listed = store.fingerprint(game_id)

        def delete() -> None:
            with store.transaction():
                if store.fingerprint(game_id) != as_listed:
                    raise Refusal(N_("That game has changed meanwhile, so it was not deleted."))
                store.delete_game(game_id)
            self.count = self.shell.services.store.count_games()

        text = _("Delete this game for good?")
        self.shell.stack.open(Confirm(self.host, _("Saved games"), text, _("Delete"), delete))
