"""The owner's boards: entering, importing, seeing, sending, renaming and deleting them."""

from functools import partial
from pathlib import Path

from companion.common.words import _
from companion.games.hunt.boards.reader import parse_board
from companion.games.hunt.boards.shelf import PRACTICE, SHELF
from companion.games.hunt.library import boards
from companion.games.hunt.library.drafts import new_draft
from companion.games.hunt.screens.editor.board_picture import BoardPicture
from companion.games.hunt.screens.editor.screen import EditorScreen
from companion.ui.kit import theme
from companion.ui.kit.box import GAP, Box
from companion.ui.kit.page import LIGHT, PLAIN, QUIET, Page
from companion.ui.kit.scrolling import Scroller
from companion.ui.parts.menus import Menu
from companion.ui.parts.progress import Making
from companion.ui.parts.sheets import FRAME_HEIGHT, Confirm, FlexibleSheet, Item
from companion.ui.parts.text_entry import TextEntry
from companion.ui.shell.screen import ScreenHost

_SHEET_WIDTH = 700
_ROW_HEIGHT = 56
_KEY_WIDTH = 56
_FOOT_GAP = 14
_FOOT_KEY_GAP = 10
_SPARE_HEIGHT = 2  # So that a list that just fits does not scroll.
_ROW_PADDING = (12, 3)
_ICON_WIDTH = 26
_ICON_GAP = 10
_TITLE_HEIGHT = 28
_progress_of: dict[int, tuple[bool, list[int]]] = {}
"""By the hash of a board's text: whether it is complete, and the Parts whose maps are."""


def open_menu(host: ScreenHost) -> None:
    host.open(Boards(host))


def _label(name: str) -> str:
    return _("Practice") if name == PRACTICE else name


def _file_stem(name: str) -> str:
    return "".join(c if c.isalnum() or c == " " else "-" for c in name)


class Boards(FlexibleSheet):
    def __init__(self, host: ScreenHost) -> None:
        super().__init__(host)
        self.records, self.scroller = host.records, Scroller()
        self._unread: list[str] = []

    def on_tick(self) -> bool:
        """A board takes longer to read than a tap may, so they are read here, one at a time."""
        if not self._unread:
            return False
        text = self._unread.pop(0)
        board = parse_board(text)
        _progress_of[hash(text)] = board.complete, [m.part for m in board.maps if m.complete]
        return True

    def draw(self, page: Page) -> None:
        names, self._unread = [*boards.all_names(self.records), PRACTICE], []
        height = len(names) * (_ROW_HEIGHT + GAP) - GAP
        sheet_height = FRAME_HEIGHT + height + _FOOT_GAP + _ROW_HEIGHT + _SPARE_HEIGHT
        inside = self.frame(page, _("Boards"), _SHEET_WIDTH, sheet_height)
        listing, foot = inside.split_bottom(_ROW_HEIGHT, _FOOT_GAP)
        with self.scroller.area(page, listing, height) as rest:
            for name in names:
                row, rest = rest.split_top(_ROW_HEIGHT)
                if self.scroller.shows(row):
                    self._draw_row(page, row, name)
        fetch, enter = foot.columns(2, _FOOT_KEY_GAP)
        page.button("import", fetch, _("Import a board file"), self._choose_file, icon="folder")
        label, style = (
            (_("Enter another board"), PLAIN) if names[1:] else (_("Enter your board"), LIGHT)
        )
        page.button("new", enter, label, self._enter, style, icon="hunt/camera")

    def _draw_row(self, page: Page, row: Box, name: str) -> None:
        entry, keys = row.split_right(2 * _KEY_WIDTH + GAP)
        text, is_own = self.records.read_text(SHELF, name), name != PRACTICE
        show = partial(self._show, name) if text or not is_own else None
        page.button(f"edit-{name}", entry, "", partial(self._edit, name) if is_own else show)
        emblem, words = entry.inset(*_ROW_PADDING).split_left(_ICON_WIDTH, _ICON_GAP)
        title, about = words.split_top(_TITLE_HEIGHT, 0)
        page.icon(emblem, "quill" if is_own else "lozenge", theme.GOLD)
        page.text(title, _label(name), theme.LEAD, font="bold", align="left", may_cut=True)
        state = self._progress(text) if is_own else _("An invented board")
        page.text(about, state, theme.SMALL, theme.MUTED, align="left", may_cut=True)
        picture, more = keys.columns(2)
        page.button(f"draw-{name}", picture, "", show, QUIET, icon="map")
        others = partial(self._open_more, name, bool(text)) if is_own else None
        page.button(f"more-{name}", more, "", others, QUIET, icon="menu")
        page.name(f"draw-{name}", _("See the map"))
        page.name(f"more-{name}", _("More"))

    def _progress(self, text: str | None) -> str:
        if not text:
            return _("No location yet")
        if hash(text) not in _progress_of:
            self._unread.append(text)
            return ""
        is_complete, whole = _progress_of[hash(text)]
        if is_complete:
            return _("Complete: it can be played against the app")
        if len(whole) == 1:
            return _("The map of Part {part} is whole", part=whole[0])
        return _("Both maps are whole") if whole else _("Begun: it already helps in a game")

    def _enter(self) -> None:
        name = boards.free_name(self.records, _("My board"))
        self.host.open(EditorScreen(self.host, name, new_draft(self.records, name)))

    def _edit(self, name: str) -> None:
        self.host.open(EditorScreen(self.host, name))

    def _show(self, name: str) -> None:
        board = parse_board(boards.export_board(self.records, name))
        BoardPicture(self.host, board, _label(name), _file_stem(name)).show()

    def _choose_file(self) -> None:
        self.host.choose_file((".toml", ".txt", ".zip"), self._read)

    def _read(self, path: Path) -> None:
        ask = partial(self._ask_import, path)
        self.host.open(
            Making(self.host, _("Reading"), lambda _report: boards.check_file(path), ask)
        )

    def _ask_import(self, path: Path, file: boards.BoardFile) -> None:
        name, keep = boards.name_for(self.records, path), partial(self._import, path, file)
        if name not in boards.all_names(self.records):
            keep()
            return
        text = _("You have a board of this name. Replace it, with all that was entered in it?")
        self.host.open(Confirm(self.host, name, text, _("Replace"), keep))

    def _import(self, path: Path, file: boards.BoardFile) -> None:
        name = boards.keep_board(self.records, path, file)
        said = [_("The board “{name}” is imported.", name=name)]
        for photo in boards.missing_photos(self.records, name):
            said.append(_("Its photo “{name}” did not come with it.", name=photo))
        self.close()
        self.host.tell(" ".join(said))

    def _open_more(self, name: str, has_file: bool) -> None:
        host, records = self.host, self.records
        rename = partial(boards.rename_board, records, name)
        entry = TextEntry(host, _("Rename"), name, boards.LONGEST_NAME, rename)
        text = _("Delete this board? Saved games keep their own copy.")
        ask = Confirm(host, name, text, _("Delete"), partial(boards.delete_board, records, name))
        pack = partial(boards.export_bundle, records, name)
        send = partial(host.save_file, f"{_file_stem(name)}.zip", pack) if has_file else None
        items = [
            Item("send", _("Save it for another owner"), send, "stick"),
            Item("rename", _("Rename"), partial(host.open, entry), "quill"),
            Item("delete", _("Delete"), partial(host.open, ask), "bin"),
        ]
        host.open(Menu(host, name, items))
