"""Teaching the app the real maps' areas, in the open, and correcting what it has learnt."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from companion.common.words import _
from companion.engine.memory import SHELF as MEMORY
from companion.engine.memory import keep_memory, memory_of
from companion.games.hunt.notation import areas_of
from companion.games.hunt.remembered import Remembered, read_remembered, write_remembered
from companion.games.hunt.screens.art import area_keys
from companion.games.hunt.terms import Journey
from companion.games.hunt.words import names
from companion.ui.kit import controls, theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import QUIET, Page
from companion.ui.parts import bar
from companion.ui.parts.menus import Menu
from companion.ui.parts.sheets import Item
from companion.ui.shell.screen import Screen, ScreenHost

_NUMBERS = [str(number) for number in range(1, 100)]
_PARTS = Box(8, 56, 264, 48)
_AREAS = Box(8, 112, 264, 174)
_HINT = Box(8, 294, 264, 120)
_FORGET = Box(8, 422, 264, 50)
_PLACES = Box(280, 56, 512, 360)
_PAGER = Box(412, 422, 240, 50)
_PLACES_ACROSS = 10
_PLACES_DOWN = 6
_PLACE_GAP = 3
_PLACE_PADDING = 4
_AREA_HEIGHT = 20


class RememberedScreen(Screen):
    def __init__(self, host: ScreenHost) -> None:
        super().__init__(host)
        self.remembered = self._stored()
        self._edition: object = None
        self.part = 1
        self.area = areas_of(1)[0]
        self.pager = controls.Pager()

    def scene(self) -> str:
        return "areas"

    def on_tick(self) -> bool:
        shown, edition = self.remembered, self.host.records.edition(MEMORY)
        if edition != self._edition:
            self.remembered, self._edition = self._stored(), edition
        return self.remembered != shown

    def draw(self, page: Page) -> None:
        bar.title_bar(page, self.host, _("The areas of your board"), self.close, "hunt/scenery")
        parts = {part: _("Part {part}", part=part) for part in (1, 2)}
        controls.chips(page, "part", _PARTS, parts, self.part, self._choose_part)
        area_keys(page, _AREAS, self.part, self._choose_area, chosen=self.area)
        hint = _(
            "Choose an area, then tap the locations in it. "
            "An area not entered here is asked for in play."
        )
        page.text(_HINT, hint, theme.SMALL, theme.MUTED)
        page.button(
            "forget",
            _FORGET,
            _("Forget starts or cards"),
            self._open_forget,
            QUIET,
            size=theme.SMALL,
        )
        known = dict(self.remembered.areas[self.part - 1])
        cells = _PLACES.grid(_PLACES_ACROSS, _PLACES_DOWN, _PLACE_GAP)
        numbers = self.pager.slice(page, _PAGER, _NUMBERS, len(cells))
        for number, cell in zip(numbers, cells, strict=False):
            area = known.get(number, "")
            page.button(
                f"place-{number}",
                cell,
                "",
                partial(self._toggle, number),
                QUIET,
                chosen=area == self.area,
            )
            top, bottom = cell.inset(0, _PLACE_PADDING).split_bottom(_AREA_HEIGHT, 0)
            page.text(top if area else cell, number, theme.LEAD, theme.TEXT, font="bold")
            page.text(bottom, area, theme.SMALL, theme.GOLD)

    def _choose_area(self, area: str) -> None:
        self.area = area

    def _choose_part(self, part: int) -> None:
        self.part, self.area = part, areas_of(part)[0]

    def _stored(self) -> Remembered:
        return read_remembered(memory_of(self.host.records, "hunt"))

    def _change(self, edit: Callable[[Remembered], Remembered]) -> None:
        """Another screen, or a game that was put away, may have added to it."""
        with self.host.records.transaction():
            remembered = edit(self._stored())
            keep_memory(self.host.records, "hunt", write_remembered(remembered))
        self.remembered = remembered

    def _toggle(self, number: str) -> None:
        def toggle(remembered: Remembered) -> Remembered:
            areas = [dict(known) for known in remembered.areas]
            if areas[self.part - 1].pop(number, None) != self.area:
                areas[self.part - 1][number] = self.area
            return replace(remembered, areas=(tuple(areas[0].items()), tuple(areas[1].items())))

        self._change(toggle)

    def _forget_starts(self) -> None:
        self._change(lambda known: replace(known, starts=()))

    def _forget_card(self, card: Journey) -> None:
        self._change(
            lambda known: replace(known, journeys=tuple(c for c in known.journeys if c != card))
        )

    def _open_forget(self) -> None:
        remembered = self.remembered
        label = _("Frodo’s starts: {places}", places=", ".join(remembered.starts) or "?")
        items = [
            Item("starts", label, self._forget_starts if remembered.starts else None, "walker")
        ]
        for index, card in enumerate(remembered.journeys):
            items.append(
                Item(
                    f"card-{index}",
                    " ".join(map(names.entry_text, card.rows)),
                    partial(self._forget_card, card),
                    "card",
                )
            )
        self.host.open(Menu(self.host, _("Tap what to forget"), items))
