"""The editor: the map, the step that is in hand, and what is left to do."""

from collections.abc import Sequence
from functools import partial

from companion.common.errors import Refusal
from companion.common.words import _, language
from companion.games.hunt.boards import edits
from companion.games.hunt.boards.draft import Draft
from companion.games.hunt.boards.tasks import Task
from companion.games.hunt.library.photos import photo
from companion.games.hunt.screens.editor.box_tools import Cards, Tiles, Tokens
from companion.games.hunt.screens.editor.canvas import Canvas
from companion.games.hunt.screens.editor.desk import Desk
from companion.games.hunt.screens.editor.map_tools import Areas, Kinds, Locations, Ways
from companion.games.hunt.screens.editor.mending import Check, Mend
from companion.games.hunt.screens.editor.photo import PhotoTool
from companion.games.hunt.screens.editor.places import draw_panel, places_of
from companion.games.hunt.screens.editor.sheet_art import PEN, SheetArt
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
_ROUTE = [
    (part, name)
    for part in (1, 2)
    for name in _ICONS
    if part == 2 or name not in ("cards", "tiles")
]
_PART_KEY, _DIMMED = Box(50, 0, 104, 48), theme.rgb("505050")


class Editor(Screen):
    def __init__(self, host: ScreenHost, name: str, new: Draft | None = None) -> None:
        super().__init__(host)
        self.desk = Desk(host.records, name, new)
        self.mend = Mend(self)
        self._canvases = [Canvas(sheet.size) for sheet in self.desk.draft.sheets]
        self.tools: dict[str, Tool] = {step.name: step(self) for step in _STEPS}
        self.tools["mend"] = self.mend
        self._resume()

    @property
    def has_upright(self) -> bool:
        return True

    @property
    def tool(self) -> Tool:
        return self.tools[self.desk.tool]

    @property
    def canvas(self) -> Canvas:
        sheet = self.desk.sheet
        if self._canvases[sheet.part - 1].shape != sheet.size:
            self._canvases[sheet.part - 1] = Canvas(sheet.size)
        return self._canvases[sheet.part - 1]

    def scene(self) -> str:
        return f"editor-{self.desk.tool}"

    def tasks(self) -> list[Task]:
        return self.desk.tasks(language())

    def take(self, tool: str) -> None:
        if tool != "mend":
            self.desk.chosen = ()
        elif self.tool is not self.mend:
            self.mend.came_from = self.desk.tool
        self.desk.tool = tool
        if tool == "cards":
            self.desk.part = 2
        self.tool.begin()

    def go_on(self) -> None:
        here = (2 if self.desk.tool == "tiles" else self.desk.part, self.desk.tool)
        if here == _ROUTE[-1]:
            self._open_tasks() if self.tasks() else self.close()
            return
        self.desk.part, tool = _ROUTE[_ROUTE.index(here) + 1]
        self.take(tool)

    def go_to(self, task: Task) -> None:
        self.desk.part = task.part or self.desk.part
        self.take(task.stage)
        self.tool.point_out(task)

    def on_tick(self) -> bool:
        """Nothing moves under a finger, or under a question about what was shown."""
        if self.host.top is not self or self.host.is_pressed or self.host.is_dragging:
            return False
        try:
            return self.desk.catch_up()
        except Refusal:
            self.close()
            raise

    def on_close(self) -> None:
        self.desk.put_away()

    def draw(self, page: Page) -> None:
        places, tool, task = places_of(page), self.tool, self._task_in_hand()
        page.backdrop("scenes/hills", _DIMMED)
        self._draw_bar(page)
        if isinstance(tool, Tiles):
            tool.draw_tray(page, places.sheet)
        else:
            self._draw_map(page, places.sheet, task)
        tool.draw_keys(page, draw_panel(page, _(tool.title), tool.hint()))
        if page.surfaces:
            self._draw_view_keys(page)
        label, forward = tool.next_step()
        if isinstance(tool, PhotoTool) and not self.desk.sheet.photo:
            page.next_button(places.next, label, forward, QUIET)
        else:
            page.next_button(places.next, label, forward)
        self._draw_status(page, places.status, task)

    def _resume(self) -> None:
        """In a Part that is begun, if anything is left there, or else at the other's photo."""
        begun = [sheet.part for sheet in self.desk.draft.sheets if sheet.photo or sheet.points]
        tasks = sorted(self.tasks(), key=lambda task: (task.part not in begun, not task.part))
        if not tasks:
            self.take("check")
        elif tasks[0].part in (*begun, 0):
            self.go_to(tasks[0])
        else:
            self.desk.part = tasks[0].part

    def _task_in_hand(self) -> Task | None:
        """One of this step if there is any, or else of this Part, or else the first."""
        desk = self.desk

        def distance(task: Task) -> tuple[bool, bool]:
            is_here = task.part in (desk.part, 0)
            return not (is_here and task.stage == desk.tool), task.part != desk.part

        return min(self.tasks(), key=distance, default=None)

    def _draw_bar(self, page: Page) -> None:
        desk, width = self.desk, page.box.w
        bar.ground(page)
        bar.key(page, "back", bar.slot(0), "left", self.close, bound="back")
        page.button("part", _PART_KEY, _("Part {part}", part=desk.part), self._turn_over, QUIET)
        for name, slot, can, travel in (
            ("undo", -3, desk.past, desk.undo),
            ("redo", -2, desk.undone, desk.redo),
        ):
            box, tap = bar.slot(slot, width), partial(self._travel, travel) if can else None
            page.icon(box.middle(24), name, theme.GOLD if can else theme.EDGE)
            page.touch(name, box, tap, repeats=True)
        bar.language_key(page, self.host, bar.slot(-1, width))
        parts = {"cards": 2, "tiles": 0}
        to_do = {
            task.stage for task in self.tasks() if task.part == parts.get(task.stage, desk.part)
        }
        for (name, icon), cell in zip(
            _ICONS.items(), places_of(page).tabs.columns(len(_ICONS), 0), strict=True
        ):
            if name == desk.tool:
                page.rect(cell.inset(2), theme.BRONZE, theme.GOLD, radius=7, stroke=2, cut=True)
            page.icon(cell.middle(26), icon, theme.WHITE if name == desk.tool else theme.GOLD)
            has_begun = (
                desk.sheet.photo if name == "photo" else name in parts or desk.sheet.locations
            )
            if has_begun and name not in to_do:
                tick = around(cell.right - 12, cell.bottom - 12, 16)
                page.disc(tick, theme.FOREST, theme.MOSS)
                page.icon(tick.inset(3), "check", theme.WHITE)
            page.touch(f"step-{name}", cell, partial(self.take, name))

    def _draw_view_keys(self, page: Page) -> None:
        places, desk, is_on = places_of(page), self.desk, self.tool is self.mend
        touched = desk.sheet.points[desk.chosen[0]] if desk.chosen else None
        self.canvas.draw_keys(page, places.zoom, touched)
        toggle = partial(self.take, self.mend.came_from if is_on else "mend")
        page.button("mend", places.mend, _("Mend"), toggle, QUIET, size=theme.BODY, chosen=is_on)

    def _travel(self, travel: Tap) -> None:
        before = self.desk.part, self.desk.tool
        travel()
        if before != (self.desk.part, self.desk.tool):
            self.tool.begin()

    def _turn_over(self) -> None:
        self.desk.part = 3 - self.desk.part
        tool = self.mend.came_from if self.tool is self.mend else self.desk.tool
        self.take("tokens" if tool == "cards" else tool)

    def _draw_map(self, page: Page, box: Box, task: Task | None) -> None:
        canvas, sheet, tool = self.canvas, self.desk.sheet, self.tool
        jpeg = photo(sheet.photo)
        if isinstance(tool, PhotoTool) and not (jpeg or sheet.points):
            tool.draw_welcome(page, box)
            return
        canvas.has_arrows = tool.has_arrows
        with canvas.area(page, box, jpeg, tool.tap, tool.movable(), self._drop):
            shown = edits.placed(sheet, *canvas.held) if canvas.held else sheet
            art = SheetArt(page, canvas, shown, has_photo=jpeg is not None)
            if len(self.desk.chosen) == 2:
                art.line(self.desk.chosen, PEN, 12)
            else:
                art.ring(self.desk.chosen, PEN, 5)
            if task and task.part == sheet.part and self._is_due(task):
                art.ring((p for p in task.places if p not in self.desk.chosen), theme.EMBER, 3)
            tool.draw_map(art)

    def _is_due(self, task: Task) -> bool:
        """What a later step will see to is no fault yet."""
        order = [*_ICONS, "mend"]
        return order.index(task.stage) <= order.index(self.desk.tool)

    def _drop(self, space: str, at: Point) -> None:
        self.desk.change(lambda sheet: edits.placed(sheet, space, at), space, about=[space])

    def _draw_status(self, page: Page, box: Box, task: Task | None) -> None:
        page.button("tasks", box, "", self._open_tasks if task else self.close, QUIET)
        count, words = box.inset(8, 2).split_left(32, 8)
        what, unlocks = words.rows(2, 0)
        page.disc(count, theme.BLOOD if task else theme.FOREST)
        if task:
            page.text(count, len(self.tasks()), theme.BODY, theme.WHITE, font="bold")
        else:
            page.icon(count.middle(18), "check", theme.WHITE)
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
        row = 96 if page.is_upright else 54
        height = len(self.items) * (row + GAP) - GAP
        inside = self.frame(page, _("What is left"), 700, FRAME_HEIGHT + height + 2)
        with self.scroller.area(page, inside, height) as rest:
            for item in self.items:
                box, rest = rest.split_top(row)
                draw_entry(page, box, item._replace(action=item.action and self.then(item.action)))
