"""Checking a route that is laid open: the table counts each leg's dots, and the board learns."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from companion.common.words import _, ngettext
from companion.engine.seat import Seat
from companion.games.hunt.boards.model import Count, Map
from companion.games.hunt.boards.shelf import board_of
from companion.games.hunt.library.counts import counts_of, keep_count
from companion.games.hunt.library.drafts import publish
from companion.games.hunt.screens.editor.places import KEY_GAP
from companion.games.hunt.screens.map.map_art import FRODO, GANDALF
from companion.games.hunt.screens.map.map_view import photo_of
from companion.games.hunt.screens.map.terrain import draw_location
from companion.games.hunt.screens.photo_map.legs import Leg, frodos_legs, gandalfs_legs
from companion.games.hunt.screens.photo_map.places import places_of
from companion.games.hunt.screens.photo_map.window import PhotoWindow
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import QUIET, Page
from companion.ui.parts import bar
from companion.ui.parts.sheets import Item
from companion.ui.shell.screen import Screen, ScreenHost

_MOST_OFFERED = 9
_ARROW_WIDTH = 64
_TEXT_MARGIN = 8


def check_item(host: ScreenHost, seat: Seat[Any], part: int, journal: Sequence[str]) -> Item | None:
    """For Frodo's journal or Gandalf's. None where the map has checked every move already."""
    board = board_of(seat.options)
    if not board or (chart := board.map(part)).complete or not chart.locations:
        return None
    if not (legs := (frodos_legs if part == 1 else gandalfs_legs)(journal, seat.events())):
        return None

    def begin() -> None:
        host.open(RouteCheck(host, seat.options["board"], chart, legs))

    return Item("check-route", _("Check the route"), begin, "hunt/way")


class RouteCheck(Screen):
    def __init__(self, host: ScreenHost, board: str, chart: Map, legs: Sequence[Leg]) -> None:
        super().__init__(host)
        self.board, self.chart, self.legs = board, chart, legs
        self.window, self.jpeg = PhotoWindow(chart), photo_of(host.records, chart)
        self.between = {
            leg.ends: chart.connections.get(leg.start, {}).get(leg.goal)
            for leg in legs
            if chart.knows(leg.start, leg.goal)
        }
        self.between |= {c.ends: c.dots for c in counts_of(host.records, board, chart.part)}
        self.has_taught = False
        self._go_to_an_unknown_leg()

    @property
    def has_upright(self) -> bool:
        return True

    @property
    def leg(self) -> Leg | None:
        """None at the verdict."""
        return self.legs[self.at] if self.at < len(self.legs) else None

    def scene(self) -> str:
        return "route-check" if self.leg else "route-verdict"

    def on_close(self) -> None:
        publish(self.host.records)

    def draw(self, page: Page) -> None:
        bar.title_bar(page, self.host, _("Check the route"), self.close, "hunt/night")
        places = places_of(page)
        page.panel(places.panel)
        self._draw_map(page, places.sheet)
        zoom, rest = places.tools.split_left(2 * places.tools.h + KEY_GAP, KEY_GAP)
        self.window.draw_zoom_keys(page, zoom)
        self._draw_pager(page, rest)
        if leg := self.leg:
            self._draw_question(page, leg)
        else:
            self._draw_verdict(page)

    def _draw_map(self, page: Page, box: Box) -> None:
        """A leg is shown by its ends alone, so that no line hides the dots to be counted."""
        colour = FRODO if self.chart.part == 1 else GANDALF
        with self.window.area(page, box, self.jpeg) as painter:
            for leg in () if self.leg else self.legs:
                ink = colour if leg.is_legal(self.between[leg.ends]) else theme.EMBER
                painter.route(page, leg[:2], ink)
            shown = [self.leg] if self.leg else self.legs
            ends = [end for leg in shown for end in (leg.start, leg.goal) if end in painter.at]
            for place in dict.fromkeys(ends if self.jpeg else self.chart.locations):
                draw_location(page, painter.at[place], place, self.chart.locations[place].kinds)
            if self.leg:
                painter.ring(page, ends, theme.WHITE, 7)
                painter.ring(page, ends, colour, 5)

    def _draw_pager(self, page: Page, box: Box) -> None:
        earlier, rest = box.split_left(_ARROW_WIDTH)
        words, later = rest.split_right(_ARROW_WIDTH)
        back = partial(self._go_to, self.at - 1) if self.at else None
        is_known = self.leg and self.leg.ends in self.between
        on = self._go_forward if is_known else None
        page.button("earlier", earlier, "", back, QUIET, icon="left", repeats=True)
        page.name("earlier", _("The leg before"))
        page.button("later", later, "", on, QUIET, icon="right", repeats=True)
        page.name("later", _("The leg after"))
        if self.leg:
            text = _("Leg {number} of {count}", number=self.at + 1, count=len(self.legs))
            page.text(words, text, theme.LEAD, outlined=True)

    def _draw_question(self, page: Page, leg: Leg) -> None:
        places = places_of(page)
        ask = _("How many dots lie between {one} and {other}?", one=leg.start, other=leg.goal)
        page.text(places.headline, ask, theme.HEADING, theme.BRIGHT_GOLD, font="bold", align="left")
        how = _("Take the way with the fewest that passes through no other location.")
        page.text(places.sentence, how, align="left", top=True)
        keys = places.news._replace(h=places.turn.bottom - places.news.y)
        cells = keys.grid(5, 2, KEY_GAP) if page.is_upright else keys.grid(4, 3, KEY_GAP)
        known = self.between.get(leg.ends, -1)
        for dots, cell in zip(range(_MOST_OFFERED + 1), cells, strict=False):
            tap = partial(self._count, leg, dots)
            page.button(f"dots-{dots}", cell, dots, tap, size=theme.TITLE, chosen=dots == known)
        apart = partial(self._count, leg, None)
        page.button("dots-none", places.next, _("No such way"), apart, QUIET, chosen=known is None)

    def _draw_verdict(self, page: Page) -> None:
        places = places_of(page)
        faults = [leg for leg in self.legs if not leg.is_legal(self.between[leg.ends])]
        verdict, ink = _("The journey was legal."), theme.MOSS
        if n := len(faults):
            verdict = ngettext("{n} move was not legal.", "{n} moves were not legal.", n)
            ink = theme.EMBER
        page.text(places.headline, verdict, theme.TITLE, ink, font="bold", align="left")
        lines = [self._fault_text(leg) for leg in faults[:2]]
        if self.has_taught:
            lines.append(_("Your board now knows these links, and will check them in later games."))
        top = places.news.inset(_TEXT_MARGIN) if page.is_upright else places.sentence
        room = top._replace(h=places.turn.bottom - top.y)
        page.text(room, "\n\n".join(lines), theme.LEAD, align="left", top=True)
        page.next_button(places.next, _("Done"), self.close)

    def _fault_text(self, leg: Leg) -> str:
        between = self.between[leg.ends]
        if between is None:
            return _("{goal} is not connected to {place}.", goal=leg.goal, place=leg.start)
        return ngettext(
            "From {one} to {other} there is {n} dot, and Frodo could cross {allowed}.",
            "From {one} to {other} there are {n} dots, and Frodo could cross {allowed}.",
            between,
            one=leg.start,
            other=leg.goal,
            allowed=leg.allowed,
        )

    def _count(self, leg: Leg, dots: int | None) -> None:
        self.between[leg.ends] = dots
        if not self.host.is_public:
            count = Count(leg.start, leg.goal, dots)
            self.has_taught |= keep_count(self.host.records, self.board, self.chart.part, count)
        self._go_to_an_unknown_leg()

    def _go_forward(self) -> None:
        """The verdict waits for every leg."""
        if self.at + 1 < len(self.legs):
            self._go_to(self.at + 1)
        else:
            self._go_to_an_unknown_leg()

    def _go_to_an_unknown_leg(self) -> None:
        unknown = (at for at, leg in enumerate(self.legs) if leg.ends not in self.between)
        self._go_to(next(unknown, len(self.legs)))

    def _go_to(self, at: int) -> None:
        self.at = at
        if self.leg:
            self.window.close_in_on(self.leg.ends)
        else:
            self.window.canvas.show_all()
