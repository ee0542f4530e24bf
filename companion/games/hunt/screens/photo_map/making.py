"""The editor cut down to a photo, its corners and its locations."""

from collections.abc import Callable
from functools import reduce

from companion.common.words import N_, _
from companion.engine.records import Records
from companion.games.hunt.boards import edits
from companion.games.hunt.boards.draft import Draft, Sheet
from companion.games.hunt.library.boards import free_name
from companion.games.hunt.library.drafts import DRAFTS, new_draft
from companion.games.hunt.screens.editor.map_tools import Locations
from companion.games.hunt.screens.editor.photo import PhotoTool, draw_steps
from companion.games.hunt.screens.editor.places import draw_panel, places_of, whole_sheet
from companion.games.hunt.screens.editor.screen import EditorScreen
from companion.ui.kit import theme
from companion.ui.kit.page import LIGHT, QUIET, Page
from companion.ui.parts import bar
from companion.ui.shell.screen import ScreenHost

_STEPS = (
    ("hunt/camera", N_("Photograph the board from above, with a phone.")),
    ("hunt/areas", N_("Tap its four corners.")),
    ("hunt/pin", N_("Tap its locations in order, then its exits.")),
    ("walker", N_("Play. The app learns the rest as you go.")),
)


class QuickMap(EditorScreen):
    def __init__(self, host: ScreenHost, on_ready: Callable[[str], object]) -> None:
        self.on_ready = on_ready
        if name := _unfinished(host.records):
            super().__init__(host, name)
        else:
            name = free_name(host.records, _("My board"))
            super().__init__(host, name, new_draft(host.records, name))

    def scene(self) -> str:
        return f"photo-map-{self.editor.tool}"

    def resume(self) -> None:
        self._turn_to(2 if _is_playable(self.editor.draft.sheet(1)) else 1)

    def go_on(self) -> None:
        self.take_tool("locations")

    def draw(self, page: Page) -> None:
        bar.title_bar(page, self.host, _("A map in five minutes"), self.close)
        if isinstance(tool := self.tool, Locations):
            self._draw_locations(page, tool)
        elif isinstance(tool, PhotoTool):
            self._draw_welcome(page, tool)

    def _draw_welcome(self, page: Page, tool: PhotoTool) -> None:
        draw_steps(page, whole_sheet(page), _("Your own board, on screen"), _STEPS)
        draw_panel(page, _("Part {part}", part=self.editor.part), tool.hint())
        places = places_of(page)
        label, icon = _("Choose a photo"), tool.icon
        page.button("choose-photo", places.next, label, tool.choose, LIGHT, icon=icon)
        if _is_playable(self.editor.draft.sheet(1)):
            last_row = places.keys.split_bottom(theme.TARGET)[1]
            page.button("skip", last_row, _("Play without it"), self._finish, QUIET)

    def _draw_locations(self, page: Page, tool: Locations) -> None:
        editor, places = self.editor, places_of(page)
        self.draw_map(page, places.sheet, None)
        rows = draw_panel(page, _("Part {part}", part=editor.part), tool.hint())
        tool.draw_keys(page, rows)
        self.canvas.draw_keys(page, places.zoom, next(iter(tool.movable().values()), None))
        undo = self._undo if editor.past else None
        page.button("undo", places.mend, "", undo, QUIET, icon="undo", repeats=True)
        page.name("undo", _("Undo"))
        words, is_playable = places.status, _is_playable(editor.sheet)
        if is_playable and editor.part == 1:
            words, key = words.split_right(places.keys.w)
            label = _("Add Part 2’s map")
            page.button("part-2", key, label, self._add_part_two, QUIET, size=theme.BODY)
        ask = N_("Tap exit {place}.") if tool.series == "exits" else N_("Tap location {place}.")
        order = _(ask, place=tool.coming) if tool.coming else ""
        page.text(words, order, theme.TITLE, theme.BRIGHT_GOLD, font="bold")
        if is_playable:
            page.next_button(places.next, _("Play"), self._finish)
        elif tool.series == "numbers":
            page.next_button(places.next, _("Now the exits"), tool.turn_to_the_exits, QUIET)
        else:
            page.next_button(places.next, _("Play"), None)

    def _turn_to(self, part: int) -> None:
        self.editor.part = part
        self.take_tool("locations" if self.editor.sheet.photo else "photo")

    def _undo(self) -> None:
        self.undo_or_redo(self.editor.undo)

    def _add_part_two(self) -> None:
        self.editor.change_draft(_without_loose_locations)
        self._turn_to(2)

    def _finish(self) -> None:
        self.editor.change_draft(_without_loose_locations)
        self.close()
        self.on_ready(self.editor.name)


def _is_playable(sheet: Sheet) -> bool:
    placed = {place for place in sheet.locations if sheet.spots[place].is_placed}
    return bool(sheet.photo and placed & {*sheet.chart.numbered} and placed & {*sheet.chart.exits})


def _unfinished(records: Records) -> str:
    """A board that was begun here, and lacks a Part. One with traced ways is the editor's."""
    for name, draft in records.read_all(DRAFTS, Draft).items():
        is_a_photo = draft.sheet(1).photo and not any(sheet.links for sheet in draft.sheets)
        if is_a_photo and not all(map(_is_playable, draft.sheets)):
            return name
    return ""


def _without_loose_locations(draft: Draft) -> Draft:
    """A mistyped number that an earlier game has remembered would keep the photo from showing."""
    for sheet in filter(_is_playable, draft.sheets):
        loose = [place for place in sheet.locations if not sheet.spots[place].is_placed]
        draft = draft.with_sheet(reduce(edits.deleted, loose, sheet))
    return draft
