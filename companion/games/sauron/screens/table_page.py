"""The main page: the place, the road through it, and what the hobbits can do."""

from functools import partial

from companion.common.words import _
from companion.games.sauron.offers import keys
from companion.games.sauron.screens import common, line, look, symbols
from companion.games.sauron.terms import MORDOR, STOPS
from companion.games.sauron.words import names
from companion.games.sauron.words.prompts import meeting_notice
from companion.ui.kit import theme
from companion.ui.kit.box import Box, around
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import Page, Tap
from companion.ui.parts.sheets import Item

_TITLE = Box(14, 50, 380, 38)
_JOURNEY = Box(18, 88, 170, 12)
_STOP_SIZE = 9
_SCENARIO_SIZE = 14
_CURRENT_GLOW_SIZE = 34
_STOCK = Box(408, 49, 384, 48)
_STOCK_TEXT_HEIGHT = 32
_RIDER_NOTE = Box(430, 80, 358, 20)
_NEWS = Box(14, 102, 776, 68)
_NOTICE = Box(230, 172, 340, 32)
_RING_ROLL = Box(230, 152, 340, 50)
_RING_ROLL_MARGINS = (8, 4)
_RING_ROLL_ENTRY = Pose(y=-16, opacity=0)
_DIE_GAP = 10
_ROAD = line.Road(Box(12, 282, 776, 30), scale=1)
_FIGURES = Box(8, 317, 784, 48)
_FIGURE_WIDTH = 124
_FIGURE_GAP = 2


class TablePage:
    def __init__(self, screen: common.Screen) -> None:
        self.screen = screen
        self.lifted = ""
        """The figure that goes to the next space to be touched."""

    def draw(self, page: Page) -> None:
        screen, view = self.screen, self.screen.view
        with page.group("scenery", Pose()):
            page.backdrop(look.backdrop(view), look.NAZGUL_TINT if view.activation else theme.WHITE)
        lit = self.lifted or (view.owing[0] if view.owing else view.active)
        line.draw_line(page, _ROAD, view, lit)
        self._draw_heading(page)
        self._draw_news(page)
        self._draw_spaces(page)
        figures = [*view.names, "sauron", "rider"] if view.rider else [*view.names, "sauron"]
        cells = _FIGURES.lined_up(len(figures), _FIGURE_WIDTH, _FIGURE_GAP)
        for name, cell in zip(figures, cells, strict=True):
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
        page.text(
            _TITLE, place, theme.TITLE, theme.BRIGHT_GOLD, font="title", align="left", outlined=True
        )
        self._draw_journey(page)
        if not view.rider:
            return
        counters = partial(screen.open_dials, _("Counters"), screen.seat.counters)
        take_token = partial(screen.open_menu, "tokens") if screen.offer("token") else counters
        stock = (
            ("hand", "card", view.hand, _("in hand"), counters),
            ("nazgul", "sauron/nazgul", view.nazgul_up, _("Nazgûl"), counters),
            ("tokens", "sauron/token", view.tokens, _("on board"), take_token),
        )
        for (name, icon, count, label, tap), cell in zip(stock, _STOCK.columns(3), strict=True):
            common.draw_stock(page, cell._replace(h=_STOCK_TEXT_HEIGHT), icon, count, label)
            page.touch(f"stock-{name}", cell, tap)
        note = line.rider_text(view)
        page.text(
            _RIDER_NOTE,
            note,
            theme.SMALL,
            theme.MORGUL,
            font="italic",
            align="right",
            outlined=True,
        )

    def _draw_journey(self, page: Page) -> None:
        """A lozenge for each scenario, and a smaller one for each stop."""
        view, y = self.screen.view, _JOURNEY.centre[1]
        pace = _JOURNEY.w / (len(view.road) - 1)
        page.rect(Box(_JOURNEY.x, y, _JOURNEY.w, 1), theme.OLD_GOLD, radius=0)
        for leg, place in enumerate(view.road):
            spot = around(
                _JOURNEY.x + leg * pace, y, _STOP_SIZE if place in STOPS else _SCENARIO_SIZE
            )
            if leg == view.leg:
                page.glow(spot.middle(_CURRENT_GLOW_SIZE), theme.faded(theme.GOLD, 0.8))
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
        with page.group("ring-roll", enters_from=_RING_ROLL_ENTRY):
            page.panel(_RING_ROLL, theme.GOLD)
            inside = _RING_ROLL.inset(*_RING_ROLL_MARGINS)
            die, words = inside.split_left(inside.h, _DIE_GAP)
            symbols.draw_die(page, die, face, foes)
            name, hint = words.rows(2, gap=0) if face != "blank" else (words, None)
            damage = names.damage_name(face, foes, hobbit)
            page.text(name, damage, theme.BODY, font="bold", align="left")
            if hint:
                undo = _("If a card prevents it, tap Undo.")
                page.text(hint, undo, theme.SMALL, theme.MUTED, align="left")

    def _draw_spaces(self, page: Page) -> None:
        for number in range(MORDOR + 1):
            if self.lifted:
                line.outline_stone(page, _ROAD.stone(number), theme.BRIGHT_GOLD)
            page.touch(f"space-{number}", _ROAD.column(number), self._space_tap(number))

    def _space_tap(self, number: int) -> Tap | None:
        """It puts the lifted figure down, or else lifts the one that stands there."""
        screen, view = self.screen, self.screen.view
        here = [name for name, at in line.positions(view).items() if at == number]
        if self.lifted and self.lifted not in here:
            return screen.sender(keys.move_figure(self.lifted, number))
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
