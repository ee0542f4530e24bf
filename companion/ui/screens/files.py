"""Choosing a file, or a folder, by touch."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

from companion.common.words import _
from companion.phones.received import received_folder
from companion.saves.store import data_folder
from companion.ui.kit import controls, theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import LIGHT, QUIET, Page
from companion.ui.parts import bar
from companion.ui.shell.shell import AppScreen, Shell

_STICK_SECONDS = 1
_ASKING = Box(0, 0, 440, 170)
_PICK_HEIGHT = 72
_FOLDER = Box(8, 52, 784, 28)
_FILES = Box(8, 84, 784, 330)
_PLACES = Box(8, 422, 586, 50)
_PAGER = Box(602, 422, 190, 50)


class FileChooser(AppScreen):
    """With no suffixes, it chooses a folder."""

    def __init__(
        self,
        shell: Shell,
        suffixes: Collection[str],
        on_file: Callable[[Path], object],
        takes_folders: bool = False,
    ) -> None:
        super().__init__(shell)
        self.takes_folders = takes_folders
        self.suffixes, self._take = suffixes, on_file
        self.sticks = [] if shell.is_in_a_browser else shell.services.computer.sticks()
        self._looked_at = shell.services.clock()
        self._enter(
            received_folder() if shell.is_in_a_browser else next(iter(self.sticks), Path.home())
        )

    @property
    def has_upright(self) -> bool:
        return self.shell.is_in_a_browser

    def on_file(self, path: Path) -> None:
        """A phone has sent it."""
        if self.suffixes:
            self._choose(path)

    def on_tick(self) -> bool:
        """It goes to a stick that is plugged in, and leaves one that is pulled out."""
        if self.shell.is_in_a_browser or self.host.clock() - self._looked_at < _STICK_SECONDS:
            return False
        self._looked_at = self.shell.services.clock()
        before, self.sticks = self.sticks, self.shell.services.computer.sticks()
        if new := [stick for stick in self.sticks if stick not in before]:
            self._enter(new[0])
        elif any(self.folder.is_relative_to(old) for old in before if old not in self.sticks):
            self._enter(next(iter(self.sticks), Path.home()))
        return before != self.sticks

    def draw(self, page: Page) -> None:
        title = _("Choose a file") if self.suffixes else _("Choose a folder")
        room = bar.title_bar(page, self.host, title, self.close)
        if self.shell.is_in_a_browser:
            self._draw_in_a_browser(page, room)
            return
        page.text(_FOLDER, self.folder, colour=theme.MUTED, align="left", may_cut=True)
        cells, choose = _FILES.grid(2, 6), partial(self._choose, self.folder)
        if not self.suffixes:
            page.next_button(cells.pop(), _("Save here"), choose)
        elif not self.entries:
            text = _("No file here ends in {suffixes}.", suffixes=", ".join(self.suffixes))
            page.text(_FILES, text, colour=theme.MUTED)
        elif self.takes_folders:
            page.button("whole-folder", cells.pop(), _("This whole folder"), choose, LIGHT)
        shown = self.pager.slice(page, _PAGER, self.entries, len(cells))
        for (path, is_folder), cell in zip(shown, cells, strict=False):
            tap = partial(self._enter if is_folder else self._choose, path)
            name = path.name.encode(errors="replace").decode()
            page.button(
                f"file-{name}",
                cell,
                name,
                tap,
                icon="folder" if is_folder else "letter",
                may_cut=True,
            )
        places = {
            "up": (_("Up"), self.folder.parent),
            "home": (_("Home folder"), Path.home()),
            "data": (_("Data folder"), data_folder()),
            "usb": (_("USB sticks"), self._next_stick()),
        }
        *cells, last = _PLACES.columns(len(places) + 1)
        if self.suffixes and self.shell.services.venue.allows_phones:
            page.button(
                "from-a-phone", last, _("From a phone"), self._ask_a_phone, QUIET, size=theme.SMALL
            )
        for (name, (label, folder)), cell in zip(places.items(), cells, strict=True):
            page.button(
                f"folder-{name}",
                cell,
                label,
                partial(self._enter, folder) if folder else None,
                QUIET,
                size=theme.SMALL,
            )

    def _draw_in_a_browser(self, page: Page, room: Box) -> None:
        """It offers the device's own files and those sent by phones, and none of the table's."""
        sent = [path for path, _is_folder in self.entries] if self.shell.is_the_tables_own else []
        if sent:
            room, below = room.split_top(_ASKING.h)
            heading, below = below.split_top(_FOLDER.h)
            rows, turner = below.split_bottom(theme.TARGET)
            page.text(heading, _("From a phone"), colour=theme.GOLD, font="italic", align="left")
            cells = rows.grid(1, 5) if page.is_upright else rows.grid(2, 2)
            for path, cell in zip(
                self.pager.slice(page, turner, sent, len(cells)), cells, strict=False
            ):
                tap = partial(self._choose, path)
                page.button(f"file-{path.name}", cell, path.name, tap, icon="letter", may_cut=True)
        words, key = room.middle(*_ASKING[2:]).split_bottom(_PICK_HEIGHT)
        page.text(
            words, _("It must end in {suffixes}.", suffixes=", ".join(self.suffixes)), theme.LARGE
        )
        page.button(
            "pick", key, _("Choose a file"), lambda: None, LIGHT, icon="folder", size=theme.HEADING
        )
        page.picks_a_file("pick", self.suffixes)

    def _ask_a_phone(self) -> None:
        """What has been sent already comes first."""
        was_there = self.folder == received_folder()
        self._enter(received_folder())
        if was_there or not self.entries:
            self.shell.visit("phone-files")

    def _next_stick(self) -> Path | None:
        """With several, each tap goes to another."""
        later = (stick for stick in self.sticks if stick > self.folder)
        return next(later, next(iter(self.sticks), None))

    def _enter(self, folder: Path) -> None:
        self.folder, self.pager = folder, controls.Pager()
        try:
            found = [(path, path.is_dir()) for path in folder.iterdir() if path.name[0] != "."]
        except OSError:
            found = []
        wanted = (entry for entry in found if entry[1] or entry[0].suffix.lower() in self.suffixes)
        self.entries = sorted(wanted, key=lambda entry: (entry[1], entry[0].name.casefold()))

    def _choose(self, path: Path) -> None:
        self.close()
        self._take(path)
