"""The main page: the place, the road through it, and what the hobbits can do."""

from functools import partial

from companion.common.words import _
from companion.engine.action import act
from companion.games.sauron.screens import common, line, look, menus, symbols
from companion.games.sauron.terms import MORDOR, STOPS
from companion.games.sauron.words import names
from companion.games.sauron.words.prompts import meeting_notice
from companion.ui.kit import theme
from companion.ui.kit.box import Box, around
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import Page, Tap
from companion.ui.parts.sheets import Item

_TITLE, _JOURNEY = Box(14, 50, 380, 38), Box(18, 88, 170, 12)
_STOCK, _RIDER_NOTE = Box(408, 49, 384, 48), Box(430, 80, 358, 20)
_STOCK_LINE = 32
_NEWS = Box(14, 102, 776, 68)
_NOTICE, _RING_ROLL = Box(230, 172, 340, 32), Box(230, 152, 340, 50)
_ROAD = line.Road(Box(12, 282, 776, 30), scale=1)
_FIGURES, _FIGURE_WIDTH = Box(8, 317, 784, 48), 124
_NAZGUL_TINT = theme.rgb("ff9c88")


class TablePage:
    def __init__(self, screen: common.Screen) -> None:
        self.screen = screen
        self.lifted = ""
        """The figure that goes to the next space to be touched."""

    def draw(self, page: Page) -> None:
        screen, view = self.screen, self.screen.view
        with page.group("scenery", Pose()):
            page.backdrop(look.backdrop(view), _NAZGUL_TINT if view.activation else theme.WHITE)
        lit = self.lifted or (view.owing[0] if view.owing else view.active)
        line.draw_line(page, _ROAD, view, lit)
        self._draw_heading(page)
        self._draw_news(page)
        self._draw_spaces(page)
        figures = [*view.names, "sauron", "rider"] if view.rider else [*view.names, "sauron"]
        for name, cell in zip(
            figures, _FIGURES.lined_up(len(figures), _FIGURE_WIDTH, 2), strict=True
        ):
            lift = partial(self._lift, name) if name in line.positions(view) else None
            line.figure_button(page, f"figure-{name}", cell, name, view, lift, chosen=name == lit)
        common.draw_choices(page, screen)
        common.draw_foot(page, screen)
        common.draw_next(page, screen)

    def _lift(self, figure: str) -> None:
        self.lifted = "" if figure == self.lifted else figure

    def _draw_heading(self, page: Page) -> None:
        screen, view = self.screen, self.screen.view
        place = _(names.PLACES[view.scenario])
        page.text(_TITLE, place, 30, theme.BRIGHT_GOLD, font="title", align="left", outlined=True)
        self._draw_journey(page)
        if not view.rider:
            return
        tokens = menus.tokens(screen)
        counters = partial(menus.open_counters, screen)
        take_token = partial(screen.menu, _("Resource tokens"), tokens) if tokens else counters
        stock = (
            ("hand", "card", view.hand, _("in hand"), counters),
            ("nazgul", "sauron/nazgul", view.nazgul_up, _("Nazgûl"), counters),
            ("tokens", "sauron/token", view.tokens, _("on board"), take_token),
        )
        for (name, icon, count, label, tap), cell in zip(stock, _STOCK.columns(3), strict=True):
            common.draw_stock(page, cell._replace(h=_STOCK_LINE), icon, count, label)
            page.touch(f"stock-{name}", cell, tap)
        note = line.rider_text(view)
        page.text(_RIDER_NOTE, note, 17, theme.MORGUL, font="italic", align="right", outlined=True)

    def _draw_journey(self, page: Page) -> None:
        """A lozenge for each scenario, and a smaller one for each stop."""
        view, y = self.screen.view, _JOURNEY.centre[1]
        pace = _JOURNEY.w / (len(view.road) - 1)
        page.rect(Box(_JOURNEY.x, y, _JOURNEY.w, 1), theme.OLD_GOLD, radius=0)
        for leg, place in enumerate(view.road):
            spot = around(_JOURNEY.x + leg * pace, y, 9 if place in STOPS else 14)
            if leg == view.leg:
                page.glow(spot.middle(34), theme.faded(theme.GOLD, 0.8))
            page.icon(spot, "lozenge" if leg <= view.leg else "hollow-lozenge", theme.GOLD)

    def _draw_news(self, page: Page) -> None:
        screen, view = self.screen, self.screen.view
        prompt = _("Tap the space that it moves to.") if self.lifted else screen.seat.prompt()
        common.draw_news(page, _NEWS, screen, prompt, ("arrived", "turn", "rolled"))
        if notice := meeting_notice(view):
            common.draw_notice(page, _NOTICE, notice)
            return
        for event in screen.seat.latest:
            if event.kind == "ring-advance" and event.facts.get("face"):
                self._draw_ring_roll(page, event.facts["face"], event.facts.get("hobbit", ""))

    def _draw_ring_roll(self, page: Page, face: str, hobbit: str) -> None:
        foes = self.screen.view.variants.foes
        with page.group("ring-roll", enters_from=Pose(y=-16, opacity=0)):
            page.panel(_RING_ROLL, theme.GOLD)
            die, words = _RING_ROLL.inset(8, 4).split_left(_RING_ROLL.h - 8, 10)
            symbols.draw_die(page, die, face, foes)
            name, hint = words.rows(2, 0) if face != "blank" else (words, None)
            damage = names.damage_name(face, foes, hobbit)
            page.text(name, damage, theme.BODY, font="bold", align="left")
            if hint:
                undo = _("If a card prevents it, tap Undo.")
                page.text(hint, undo, theme.SMALL, theme.MUTED, align="left")

    def _draw_spaces(self, page: Page) -> None:
        for number in range(MORDOR + 1):
            if self.lifted:
                stone = _ROAD.stone(number).inset(1.5, 0)
                page.rect(stone, None, theme.BRIGHT_GOLD, radius=6, stroke=2, cut=True)
            page.touch(f"space-{number}", _ROAD.column(number), self._space_tap(number))

    def _space_tap(self, number: int) -> Tap | None:
        """It puts the lifted figure down, or else lifts the one that stands there."""
        screen, view = self.screen, self.screen.view
        here = [name for name, at in line.positions(view).items() if at == number]
        if self.lifted and self.lifted not in here:
            return screen.sender(act("adjust", self.lifted, number))
        if self.lifted or len(here) == 1:
            return partial(self._lift, self.lifted or here[0])
        items = [
            Item(
                f"figure-{name}",
                line.figure_name(name),
                partial(self._lift, name),
                look.figure_icon(name, view),
            )
            for name in here
        ]
        return partial(screen.menu, _("Move which figure?"), items) if items else None
