"""Proofreading a map, and mending what is wrong with it."""

from functools import partial

from msgspec.structs import replace

from companion.common.words import N_, _
from companion.games.hunt.boards import edits
from companion.games.hunt.boards.draft import Sheet, is_dot
from companion.games.hunt.boards.map_reader import LONGEST_NAME, read_name
from companion.games.hunt.boards.tasks import can_be_whole
from companion.games.hunt.notation import is_exit
from companion.games.hunt.screens.editor import numbering
from companion.games.hunt.screens.editor.canvas import Points
from companion.games.hunt.screens.editor.sheet_art import SheetArt
from companion.games.hunt.screens.editor.tool import Tool, ToolScreen
from companion.ui.kit import controls, theme
from companion.ui.kit.box import Box, Point
from companion.ui.kit.page import Page, Tap
from companion.ui.parts.sheets import Confirm, Item
from companion.ui.parts.text_entry import TextEntry

_LINK_REACH = 16


def thing_under(tool: Tool, at: Point) -> tuple[str, ...]:
    """A space, or else the two ends of a link."""
    sheet, canvas = tool.sheet, tool.screen.canvas
    if space := tool.space_under(at, sheet.points):
        return (space,)
    gaps, touch = [(float(_LINK_REACH), "", "")], complex(*canvas.at(at))
    for one, other, _road in sheet.links:
        start, end = (complex(*canvas.at(sheet.points[space])) for space in (one, other))
        share = min(max(0, ((touch - start) / (end - start or 1)).real), 1)
        gaps.append((abs(start + (end - start) * share - touch), one, other))
    return tuple(filter(None, min(gaps)[1:]))


class Mend(Tool):
    name = "mend"
    title = N_("Mend")
    came_from = "locations"

    def hint(self) -> str:
        chosen = self.editor.chosen
        if not chosen:
            return _("Drag a location or a dot to move it. Tap one, or a line, to change it.")
        if len(chosen) == 2:
            is_road = self.sheet.neighbours[chosen[0]][chosen[1]]
            return _("This stretch is a road.") if is_road else _("This stretch is a path.")
        if not (area := self.sheet.areas.get(chosen[0])):
            return _("It has no area yet.")
        if is_dot(chosen[0]):
            return _("A dot in area {area}.", area=area)
        return _("Location {location}, in area {area}.", location=chosen[0], area=area)

    def draw_keys(self, page: Page, rows: list[Box]) -> None:
        chosen = self.editor.chosen
        items = self._of_a_link(*chosen) if len(chosen) == 2 else self._of_a_space("".join(chosen))
        # Delete keeps its place at the bottom.
        for item, row in (*zip(items[:-1], rows, strict=False), (items[-1], rows[-1])):
            page.button(
                item.name,
                row,
                item.label,
                item.action,
                icon=item.icon,
                size=theme.BODY,
                may_cut=True,
            )

    def tap(self, at: Point) -> None:
        self.editor.chosen = thing_under(self, at)

    def movable(self) -> Points:
        return self.sheet.points

    def next_step(self) -> tuple[str, Tap]:
        return _("Done"), partial(self.screen.take_tool, self.came_from)

    def _of_a_link(self, one: str, other: str) -> list[Item]:
        change = partial(self.editor.change, about=(one, other))
        road = not self.sheet.neighbours[one][other]

        def add_dot() -> None:
            change(lambda sheet: edits.with_dot_between(sheet, one, other))
            self.editor.chosen = (self.sheet.links[-1][0],)  # The link from the new dot to `other`.

        return [
            Item(
                "swap-way",
                _("Make it a road") if road else _("Make it a path"),
                lambda: change(
                    lambda sheet: edits.linked(sheet, one, other, road=road), one, other
                ),
            ),
            Item("add-dot", _("Add a dot"), add_dot, "plus"),
            Item(
                "delete",
                _("Delete"),
                lambda: change(lambda sheet: edits.unlinked(sheet, one, other)),
                "bin",
            ),
        ]

    def _of_a_space(self, space: str) -> list[Item]:
        remove = partial(numbering.delete, self, space) if space else None
        delete = Item("delete", _("Delete"), remove, "bin")
        if not space or is_dot(space):
            return [delete]
        label = _("Another letter") if is_exit(space) else _("Another number")
        name = self.sheet.spots[space].name or _("Give it a name")
        return [
            Item("renumber", label, partial(numbering.ask_number, self, space)),
            Item("name", name, partial(self._ask_name, space), "quill"),
            delete,
        ]

    def _ask_name(self, place: str) -> None:
        def take(name: str) -> None:
            rename = partial(edits.with_spot, space=place, name=read_name(name))
            self.editor.change(rename, place, about=[place])

        name = self.sheet.spots[place].name
        self.host.open(TextEntry(self.host, _("Give it a name"), name, LONGEST_NAME, take))


class Check(Tool):
    name = "check"
    icon = "hunt/checked"
    title = N_("Proofreading")
    has_arrows = False

    def __init__(self, screen: ToolScreen) -> None:
        super().__init__(screen)
        self._areas: dict[int, str] = {}
        self.hides_marks = False

    @property
    def area(self) -> str:
        """Empty once they are all done."""
        area = self._areas.get(self.sheet.part, "")
        return area if area in self.sheet.chart.areas else self._first_unchecked()

    @property
    def members(self) -> list[str]:
        return [space for space in self.sheet.points if self.sheet.areas.get(space) == self.area]

    def begin(self) -> None:
        self._turn_to(self.area)

    def hint(self) -> str:
        if not self.sheet.chart.areas:
            return _("Give the locations their areas first.")
        if self.area:
            return _(
                "Compare each number, kind, dot and way with the board. Tap a fault to mend it."
            )
        if self.sheet.is_whole and can_be_whole(self.sheet):
            return _("This map is whole. The app checks every move on it.")
        return _("Every area is proofread. Is anything on the board still missing?")

    def draw_keys(self, page: Page, rows: list[Box]) -> None:
        stops, area = [*self.sheet.chart.areas, ""], self.area
        at = stops.index(area)
        less = partial(self._turn_to, stops[at - 1]) if at else None
        later = stops[at + 1] or self._first_unchecked() if area else area
        more = partial(self._turn_to, later) if later != area else None
        controls.stepper(page, "area", rows[0], area or _("All"), less, more)
        if self.sheet.photo:
            label, is_on = _("Photo alone"), self.hides_marks
            page.button(
                "peek", rows[2], label, self._peek, icon="eye", size=theme.BODY, chosen=is_on
            )
        if area in self.sheet.checked:
            page.button(
                "uncheck", rows[3], _("Not right after all"), self._uncheck, size=theme.BODY
            )
        places = ", ".join(p for p, of in self.sheet.chart.area_of.items() if of == area)
        page.text(rows[1], places, theme.BODY, theme.GOLD, font="bold", may_cut=True)

    def draw_map(self, art: SheetArt) -> None:
        if not self.hides_marks:
            art.draw(by_area=True, only=self._with_their_dots() if self.area else None)

    def tap(self, at: Point) -> None:
        if thing := thing_under(self, at):
            self.screen.take_tool("mend")
            self.editor.chosen = thing

    def next_step(self) -> tuple[str, Tap]:
        sheet = self.sheet
        if self.area:
            return _("It is right"), self._approve
        if sheet.chart.areas and not (sheet.is_whole and can_be_whole(sheet)):
            return _("It is whole"), self._declare_whole
        return super().next_step()

    def _with_their_dots(self) -> set[str]:
        """An area is right only if every way from it is, as far as the next location."""
        sheet = self.sheet
        return sheet.chart.within(self.members, len(sheet.spots), {*sheet.locations})

    def _first_unchecked(self) -> str:
        return next((a for a in self.sheet.chart.areas if a not in self.sheet.checked), "")

    def _turn_to(self, area: str) -> None:
        self._areas[self.sheet.part], self.hides_marks = area, False
        self.screen.canvas.show_all()
        self.screen.canvas.show(self.sheet.points[space] for space in self.members if area)

    def _peek(self) -> None:
        self.hides_marks = not self.hides_marks

    def _approve(self) -> None:
        area = self.area
        self.editor.change(
            lambda sheet: replace(sheet, checked=tuple(sorted({*sheet.checked, area})))
        )
        self._turn_to(self._first_unchecked())

    def _uncheck(self) -> None:
        area = self.area

        def uncheck(sheet: Sheet) -> Sheet:
            return replace(sheet, checked=tuple(sorted({*sheet.checked} - {area})), is_whole=False)

        self.editor.change(uncheck)

    def _declare_whole(self) -> None:
        def declare() -> None:
            self.editor.change(lambda sheet: replace(sheet, is_whole=True))
            self.screen.go_on()

        on_the_map = ("locations", "areas", "ways")
        faults = [
            t for t in self.screen.tasks() if t.part == self.sheet.part and t.stage in on_the_map
        ]
        if not faults:
            declare()
        elif can_be_whole(self.sheet):
            text = "\n".join(task.text for task in faults)
            self.host.open(Confirm(self.host, _("Are you sure?"), text, _("It is whole"), declare))
        else:
            self.screen.go_to(faults[0])
            self.host.toast(_("The map is not whole yet. {fault}.", fault=faults[0].text))
