"""The steps that make a Part's map: its locations, their areas and kinds, and the ways."""

from functools import partial
from string import ascii_uppercase

from companion.common.words import N_, _
from companion.games.hunt.boards import edits
from companion.games.hunt.boards.draft import Sheet, is_dot
from companion.games.hunt.boards.model import ALLY, DARK, FRODO_START, NAZGUL_START, START_COUNTS
from companion.games.hunt.boards.tasks import Task
from companion.games.hunt.notation import areas_of, is_exit
from companion.games.hunt.screens.editor.numbering import ask_number
from companion.games.hunt.screens.editor.places import CAPTION_DROP, KEY_GAP
from companion.games.hunt.screens.editor.sheet_art import (
    HIGHLIGHT,
    KIND_ICONS,
    SheetArt,
    area_colour,
)
from companion.games.hunt.screens.editor.tool import WIDE_REACH, Tool, ToolScreen
from companion.ui.kit import controls, theme
from companion.ui.kit.box import Box, Point
from companion.ui.kit.page import QUIET, Page, Tap

_NUMBERS = tuple(str(number) for number in range(1, 100))
_SWATCH_HEIGHT = 4
_SWATCH_MARGIN = (10, 5)
_KIND_PADDING = (8, 2)
_KIND_ICON_WIDTH = 22
_KIND_COUNT_WIDTH = 30
_KINDS = {
    ALLY: N_("Ally location"),
    DARK: N_("Dark location"),
    FRODO_START: N_("Frodo’s start"),
    NAZGUL_START: N_("Nazgûl start"),
}


class Locations(Tool):
    name = "locations"
    icon = "hunt/pin"
    title = N_("Locations")

    @property
    def coming(self) -> str:
        """What the next tap places."""
        return next(iter(self._free(self._skipped)), "")

    def turn_to_the_exits(self) -> None:
        self._choose_series("exits")

    def begin(self) -> None:
        self._choose_series("numbers")

    def point_out(self, task: Task) -> None:
        if task.places and all(map(is_exit, task.places)):
            self.turn_to_the_exits()

    def hint(self) -> str:
        if self.series == "exits":
            return _("Tap the exits in the order of their letters.")
        return _("Tap the locations in the order of their numbers. Drag the last one to adjust it.")

    def draw_keys(self, page: Page, rows: list[Box]) -> None:
        series = {"numbers": _("Numbers"), "exits": _("Exits")}
        controls.chips(page, "series", rows[0], series, self.series, self._choose_series)
        page.text(rows[1].moved(0, CAPTION_DROP), _("The next tap places"), colour=theme.MUTED)
        free, coming = self._free(), self.coming
        at = free.index(coming) if coming else len(free)
        less = partial(self._skip_to, free[at - 1]) if at else None
        more = partial(self._skip_to, free[at + 1]) if at + 1 < len(free) else None
        controls.stepper(page, "coming", rows[2], "", less, more)
        page.text(rows[2], coming, theme.TITLE, theme.BRIGHT_GOLD, font="bold")
        last = "".join(self.editor.chosen)
        if last.isdecimal():
            label, ask = (
                _("That was not {location}", location=last),
                partial(ask_number, self, last),
            )
            page.button("renumber", rows[3], label, ask, QUIET, size=theme.BODY)

    def tap(self, at: Point) -> None:
        placed = {p: point for p, point in self.locations.items() if self.sheet.spots[p].is_placed}
        if place := self.space_under(at, placed):
            self.editor.chosen = (place,)
        elif self.coming:
            self.editor.change(lambda sheet: self._with_next(sheet, at))
            self.choose_space_at(at)

    def next_step(self) -> tuple[str, Tap]:
        exits = [self.sheet.spots[place] for place in self.sheet.chart.exits]
        if self.series == "numbers" and not any(spot.is_placed for spot in exits):
            return _("Next"), self.turn_to_the_exits
        return super().next_step()

    def _with_next(self, sheet: Sheet, at: Point) -> Sheet:
        return edits.placed(sheet, place, at) if (place := self.coming) else sheet

    def _all(self) -> tuple[str, ...]:
        return _NUMBERS if self.series == "numbers" else tuple(ascii_uppercase)

    def _free(self, start: int = 0) -> list[str]:
        spots = self.sheet.spots
        return [
            name for name in self._all()[start:] if not (name in spots and spots[name].is_placed)
        ]

    def _choose_series(self, series: str) -> None:
        self.series, self._skipped = series, 0

    def _skip_to(self, name: str) -> None:
        self._skipped = self._all().index(name)


class Areas(Tool):
    name = "areas"
    icon = "hunt/areas"
    title = N_("Areas")
    index = 0

    @property
    def area(self) -> str:
        return areas_of(self.sheet.part)[self.index]

    def hint(self) -> str:
        if self.sheet.links:
            return _(
                "Tap the locations of {area}, and any dot of the wrong colour.", area=self.area
            )
        return _("Pick an area, then tap its locations. Now: {area}.", area=self.area)

    def draw_keys(self, page: Page, rows: list[Box]) -> None:
        cells = [
            cell
            for column in zip(*(row.columns(3, KEY_GAP) for row in rows), strict=True)
            for cell in column
        ]
        for index, (area, cell) in enumerate(zip(areas_of(self.sheet.part), cells, strict=True)):
            pick, colour = partial(self._pick, index), area_colour(self.sheet.part, area)
            page.button(f"area-{area}", cell, area, pick, QUIET, chosen=area == self.area)
            _label, swatch = cell.inset(*_SWATCH_MARGIN).split_bottom(_SWATCH_HEIGHT, 0)
            page.rect(swatch, colour, radius=_SWATCH_HEIGHT / 2)

    def draw_map(self, art: SheetArt) -> None:
        members = (place for place, area in self.sheet.chart.area_of.items() if area == self.area)
        art.light(members, area_colour(self.sheet.part, self.area))
        art.draw(by_area=True)

    def tap(self, at: Point) -> None:
        if space := self.screen.canvas.nearest(self.sheet.points, at, WIDE_REACH):
            self.editor.change(
                lambda sheet: edits.with_area_toggled(sheet, space, self.area), about=[space]
            )

    def _pick(self, index: int) -> None:
        self.index = index


class Kinds(Tool):
    name = "kinds"
    icon = "tower"
    title = N_("Kinds")

    def begin(self) -> None:
        self.kind = ALLY

    def hint(self) -> str:
        return _("Pick a kind, then tap its locations. A second tap takes it off.")

    def draw_keys(self, page: Page, rows: list[Box]) -> None:
        part = self.sheet.part
        kinds = [kind for kind in _KINDS if START_COUNTS.get((part, kind)) != 0]
        for kind, row in zip(kinds, rows, strict=False):
            found, most = len(self.sheet.chart.of_kind(kind)), START_COUNTS.get((part, kind))
            page.button(
                f"kind-{kind}", row, "", partial(self._pick, kind), chosen=kind == self.kind
            )
            emblem, rest = row.inset(*_KIND_PADDING).split_left(_KIND_ICON_WIDTH)
            words, count = rest.split_right(_KIND_COUNT_WIDTH, 0)
            page.icon(emblem, *KIND_ICONS[kind])
            page.text(words, _(_KINDS[kind]), align="left")
            page.text(count, f"{found}/{most}" if most else found, colour=theme.GOLD, font="bold")

    def draw_map(self, art: SheetArt) -> None:
        art.light(self.sheet.chart.of_kind(self.kind), HIGHLIGHT)
        art.draw()

    def tap(self, at: Point) -> None:
        if place := self.location_near(at):
            self.editor.change(
                lambda sheet: edits.with_kind_toggled(sheet, place, self.kind), about=[place]
            )

    def _pick(self, kind: str) -> None:
        self.kind = kind


class Ways(Tool):
    """The next tap continues the way from the chosen space."""

    name = "ways"
    icon = "hunt/way"
    title = N_("Roads and paths")

    def __init__(self, screen: ToolScreen) -> None:
        super().__init__(screen)
        self.kind = "road"

    def hint(self) -> str:
        if not self.editor.chosen:
            return _("Pick road or path. Tap where it begins, then each dot and location along it.")
        if is_dot(tip := self.editor.chosen[0]):
            return _("Tap the next dot or location. To stop here, tap this dot again.")
        return _("Tap the next dot or location. To stop at {location}, tap it again.", location=tip)

    def draw_keys(self, page: Page, rows: list[Box]) -> None:
        kinds = {"road": _("Road"), "path": _("Path")}
        controls.chips(page, "way", rows[0], kinds, self.kind, self._pick)
        stop = self._stop if self.editor.chosen else None
        page.button("stop", rows[1], _("Stop here"), stop, icon="check")
        text = _(
            "Where ways meet, tap the dot that is already there. Zoom in where dots lie close."
        )
        page.text(rows[2]._replace(h=2 * rows[2].h), text, theme.SMALL, theme.MUTED, align="left")

    def draw_map(self, art: SheetArt) -> None:
        art.draw(is_bare=True)

    def tap(self, at: Point) -> None:
        tip, space = "".join(self.editor.chosen), self.space_under(at, self.sheet.points)
        if space and space == tip:
            self._stop()
            return

        def trace(sheet: Sheet) -> Sheet:
            end = space or next(sheet.new_dots())
            sheet = sheet if space else edits.placed(sheet, end, at)
            return edits.linked(sheet, tip, end, road=self.kind == "road") if tip else sheet

        self.editor.change(trace, space, about=[tip, space])
        if not space:
            self.choose_space_at(at)

    def _pick(self, kind: str) -> None:
        self.kind = kind

    def _stop(self) -> None:
        self.editor.chosen = ()
