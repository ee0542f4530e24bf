"""The editor: the map, the current step, and what is left to do."""

from collections.abc import Sequence
from functools import partial

from companion.common.errors import Refusal
from companion.common.words import _, language
from companion.games.hunt.boards import edits
from companion.games.hunt.boards.draft import Draft
from companion.games.hunt.boards.tasks import Task
from companion.games.hunt.library.photos import photo
from companion.games.hunt.screens.editor.board_editor import BoardEditor
from companion.games.hunt.screens.editor.box_tools import Cards, Tiles, Tokens
from companion.games.hunt.screens.editor.canvas import Canvas
from companion.games.hunt.screens.editor.map_tools import Areas, Kinds, Locations, Ways
from companion.games.hunt.screens.editor.mending import Check, Mend
from companion.games.hunt.screens.editor.photo import PhotoTool
from companion.games.hunt.screens.editor.places import draw_panel, places_of
from companion.games.hunt.screens.editor.sheet_art import (
    CHOSEN_LINE_WIDTH,
    CHOSEN_RING_WIDTH,
    HIGHLIGHT,
    SheetArt,
)
from companion.games.hunt.screens.editor.tool import Tool
from companion.ui.kit import theme
from companion.ui.kit.box import GAP, Box, Point, around
from companion.ui.kit.page import QUIET, Page, Tap
from companion.ui.kit.scrolling import Scroller
from companion.ui.parts import bar
from companion.ui.parts.menus import draw_entry
from companion.ui.parts.sheets import FRAME_HEIGHT, FlexibleSheet, Item
from companion.ui.shell.screen import Screen, ScreenHost

_STEPS = (PhotoTool, Locations, Areas, Kinds, Ways, Check, Tokens, Cards, Tiles)
_ICONS: dict[str, str] = {step.name: step.icon for step in _STEPS}
_STEP_ORDER = [
    (part, name)
    for part in (1, 2)
    for name in _ICONS
    if part == 2 or name not in ("cards", "tiles")
]
_PART_KEY = Box(50, 0, 104, 48)
_BACKDROP_TINT = theme.rgb("505050")
_UNDO_ICON_SIZE = 24
_TAB_ICON_SIZE = 26
_TAB_MARGIN = 2
_TAB_RADIUS = 7
_TICK_SIZE = 16
_TICK_OFFSET = 12  # Of its centre, from the tab's bottom right corner.
_TICK_PADDING = 3
_STATUS_PADDING = (8, 2)
_COUNT_WIDTH = 32
_COUNT_GAP = 8
_DONE_ICON_SIZE = 18
_LIST_WIDTH = 700
_TASK_HEIGHT = 54
_UPRIGHT_TASK_HEIGHT = 96
_SPARE_HEIGHT = 2  # So that a list that just fits does not scroll.


class EditorScreen(Screen):
    def __init__(self, host: ScreenHost, name: str, new: Draft | None = None) -> None:
        super().__init__(host)
        self.editor = BoardEditor(host.records, name, new)
        self.mend = Mend(self)
        self._canvases = [Canvas(sheet.size) for sheet in self.editor.draft.sheets]
        self.tools: dict[str, Tool] = {step.name: step(self) for step in _STEPS}
        self.tools["mend"] = self.mend
        self.resume()

    @property
    def has_upright(self) -> bool:
        return True

    @property
    def tool(self) -> Tool:
        return self.tools[self.editor.tool]

    @property
    def canvas(self) -> Canvas:
        sheet = self.editor.sheet
        if self._canvases[sheet.part - 1].shape != sheet.size:
            self._canvases[sheet.part - 1] = Canvas(sheet.size)
        return self._canvases[sheet.part - 1]

    def scene(self) -> str:
        return f"editor-{self.editor.tool}"

    def tasks(self) -> list[Task]:
        return self.editor.tasks(language())

    def take_tool(self, tool: str) -> None:
        if tool != "mend":
            self.editor.chosen = ()
        elif self.tool is not self.mend:
            self.mend.came_from = self.editor.tool
        self.editor.tool = tool
        if tool == "cards":
            self.editor.part = 2
        self.tool.begin()

    def go_on(self) -> None:
        here = (2 if self.editor.tool == "tiles" else self.editor.part, self.editor.tool)
        if here == _STEP_ORDER[-1]:
            self._open_tasks() if self.tasks() else self.close()
            return
        self.editor.part, tool = _STEP_ORDER[_STEP_ORDER.index(here) + 1]
        self.take_tool(tool)

    def go_to(self, task: Task) -> None:
        self.editor.part = task.part or self.editor.part
        self.take_tool(task.stage)
        self.tool.point_out(task)

    def on_tick(self) -> bool:
        """Another screen's changes wait while a finger is down, or a sheet is open."""
        if not self.host.is_on_top(self) or self.host.is_touched:
            return False
        try:
            return self.editor.catch_up()
        except Refusal:
            self.close()
            raise

    def on_close(self) -> None:
        self.editor.close()

    def draw(self, page: Page) -> None:
        places, tool, task = places_of(page), self.tool, self._nearest_task()
        page.backdrop("scenes/hills", _BACKDROP_TINT)
        self._draw_bar(page)
        if isinstance(tool, Tiles):
            tool.draw_tray(page, places.sheet)
        else:
            self.draw_map(page, places.sheet, task)
        tool.draw_keys(page, draw_panel(page, _(tool.title), tool.hint()))
        if page.surfaces:
            self._draw_view_keys(page)
        label, forward = tool.next_step()
        if isinstance(tool, PhotoTool) and not self.editor.sheet.photo:
            page.next_button(places.next, label, forward, QUIET)
        else:
            page.next_button(places.next, label, forward)
        self._draw_status(page, places.status, task)

    def resume(self) -> None:
        """In a Part that is begun, if anything is left there, or else at the other's photo."""
        begun = [sheet.part for sheet in self.editor.draft.sheets if sheet.photo or sheet.points]
        tasks = sorted(self.tasks(), key=lambda task: (task.part not in begun, not task.part))
        if not tasks:
            self.take_tool("check")
        elif tasks[0].part in (*begun, 0):
            self.go_to(tasks[0])
        else:
            self.editor.part = tasks[0].part

    def _nearest_task(self) -> Task | None:
        """One of this step if there is any, or else of this Part, or else the first."""
        editor = self.editor

        def distance(task: Task) -> tuple[bool, bool]:
            is_here = task.part in (editor.part, 0)
            return not (is_here and task.stage == editor.tool), task.part != editor.part

        return min(self.tasks(), key=distance, default=None)

    def _draw_bar(self, page: Page) -> None:
        editor, width = self.editor, page.box.w
        bar.ground(page)
        bar.key(page, "back", bar.slot(0), "left", self.close, bound="back")
        page.button("part", _PART_KEY, _("Part {part}", part=editor.part), self._switch_part, QUIET)
        for name, slot, history, step in (
            ("undo", -3, editor.past, editor.undo),
            ("redo", -2, editor.undone, editor.redo),
        ):
            box, tap = bar.slot(slot, width), partial(self.undo_or_redo, step) if history else None
            page.icon(box.middle(_UNDO_ICON_SIZE), name, theme.GOLD if history else theme.EDGE)
            page.touch(name, box, tap, repeats=True)
        bar.language_key(page, self.host, bar.slot(-1, width))
        self._draw_tabs(page)

    def _draw_tabs(self, page: Page) -> None:
        editor = self.editor
        parts = {"cards": 2, "tiles": 0}
        to_do = {
            task.stage for task in self.tasks() if task.part == parts.get(task.stage, editor.part)
        }
        for (name, icon), cell in zip(
            _ICONS.items(), places_of(page).tabs.columns(len(_ICONS), 0), strict=True
        ):
            if name == editor.tool:
                page.rect(
                    cell.inset(_TAB_MARGIN),
                    theme.BRONZE,
                    theme.GOLD,
                    radius=_TAB_RADIUS,
                    stroke=2,
                    cut=True,
                )
            page.icon(
                cell.middle(_TAB_ICON_SIZE),
                icon,
                theme.WHITE if name == editor.tool else theme.GOLD,
            )
            has_begun = (
                editor.sheet.photo if name == "photo" else name in parts or editor.sheet.locations
            )
            if has_begun and name not in to_do:
                tick = around(cell.right - _TICK_OFFSET, cell.bottom - _TICK_OFFSET, _TICK_SIZE)
                page.disc(tick, theme.FOREST, theme.MOSS)
                page.icon(tick.inset(_TICK_PADDING), "check", theme.WHITE)
            page.touch(f"step-{name}", cell, partial(self.take_tool, name))
            page.name(f"step-{name}", _(self.tools[name].title))

    def _draw_view_keys(self, page: Page) -> None:
        places, editor, is_on = places_of(page), self.editor, self.tool is self.mend
        touched = editor.sheet.points[editor.chosen[0]] if editor.chosen else None
        self.canvas.draw_keys(page, places.zoom, touched)
        toggle = partial(self.take_tool, self.mend.came_from if is_on else "mend")
        page.button("mend", places.mend, _("Mend"), toggle, QUIET, size=theme.BODY, chosen=is_on)

    def undo_or_redo(self, step: Tap) -> None:
        before = self.editor.part, self.editor.tool
        step()
        if before != (self.editor.part, self.editor.tool):
            self.tool.begin()

    def _switch_part(self) -> None:
        self.editor.part = 3 - self.editor.part
        tool = self.mend.came_from if self.tool is self.mend else self.editor.tool
        self.take_tool("tokens" if tool == "cards" else tool)

    def draw_map(self, page: Page, box: Box, task: Task | None) -> None:
        canvas, sheet, tool = self.canvas, self.editor.sheet, self.tool
        jpeg = photo(self.host.records, sheet.photo)
        if isinstance(tool, PhotoTool) and not (jpeg or sheet.points):
            tool.draw_welcome(page, box)
            return
        canvas.has_arrows = tool.has_arrows
        with canvas.area(page, box, jpeg, tool.tap, tool.movable(), self._drop):
            shown = edits.placed(sheet, *canvas.held) if canvas.held else sheet
            art = SheetArt(page, canvas, shown, has_photo=jpeg is not None)
            if len(self.editor.chosen) == 2:
                art.line(self.editor.chosen, HIGHLIGHT, CHOSEN_LINE_WIDTH)
            else:
                art.ring(self.editor.chosen, HIGHLIGHT, CHOSEN_RING_WIDTH)
            if task and task.part == sheet.part and self._is_due(task):
                art.ring((p for p in task.places if p not in self.editor.chosen), theme.EMBER)
            tool.draw_map(art)

    def _is_due(self, task: Task) -> bool:
        """What a later step will see to is no fault yet."""
        order = [*_ICONS, "mend"]
        return order.index(task.stage) <= order.index(self.editor.tool)

    def _drop(self, space: str, at: Point) -> None:
        self.editor.change(lambda sheet: edits.placed(sheet, space, at), space, about=[space])

    def _draw_status(self, page: Page, box: Box, task: Task | None) -> None:
        page.button("tasks", box, "", self._open_tasks if task else self.close, QUIET)
        count, words = box.inset(*_STATUS_PADDING).split_left(_COUNT_WIDTH, _COUNT_GAP)
        what, unlocks = words.rows(2, 0)
        page.disc(count, theme.BLOOD if task else theme.FOREST)
        if task:
            page.text(count, len(self.tasks()), theme.BODY, theme.WHITE, font="bold")
        else:
            page.icon(count.middle(_DONE_ICON_SIZE), "check", theme.WHITE)
        page.text(
            what, task.text if task else _("The board is complete."), font="bold", align="left"
        )
        about = task.unlocks if task else _("Choose it for a new game, even against the app.")
        page.text(unlocks, about, theme.SMALL, theme.MUTED, align="left")

    def _open_tasks(self) -> None:
        items = [
            Item(
                f"task-{n}",
                task.text,
                partial(self.go_to, task),
                _ICONS[task.stage],
                about=task.unlocks,
            )
            for n, task in enumerate(self.tasks())
        ]
        self.host.open(TaskList(self.host, items))


class TaskList(FlexibleSheet):
    def __init__(self, host: ScreenHost, items: Sequence[Item]) -> None:
        super().__init__(host)
        self.items, self.scroller = items, Scroller()

    def draw(self, page: Page) -> None:
        row = _UPRIGHT_TASK_HEIGHT if page.is_upright else _TASK_HEIGHT
        height = len(self.items) * (row + GAP) - GAP
        inside = self.frame(
            page, _("What is left"), _LIST_WIDTH, FRAME_HEIGHT + height + _SPARE_HEIGHT
        )
        with self.scroller.area(page, inside, height) as rest:
            for item in self.items:
                box, rest = rest.split_top(row)
                draw_entry(page, box, item._replace(action=item.action and self.then(item.action)))
