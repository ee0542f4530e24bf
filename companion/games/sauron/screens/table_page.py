"""The main page: the place, the road through it, and what the hobbits can do."""

from functools import partial

from companion.common.words import _
from companion.games.sauron.offers import keys
from companion.games.sauron.screens import common, layout, line, look, symbols
from companion.games.sauron.terms import MORDOR, STOPS
from companion.games.sauron.words import names
from companion.ui.kit import theme
from companion.ui.kit.box import Box, around
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import PLAIN, QUIET, SHADOW, Page, Tap
from companion.ui.parts.sheets import Item

_STOP_SIZE = 9
_SCENARIO_SIZE = 14
_CURRENT_GLOW_SIZE = 34
_RING_ROLL_MARGINS = (8, 4)
_RING_ROLL_ENTRY = Pose(y=-16, opacity=0)
_DIE_GAP = 10
_DIE_SIZE = 48
_CHOICES_ACROSS = 4
_FIGURES = Box(8, 228, 784, 48)
_UPRIGHT_FIGURES = Box(4, 386, 472, 58)
_FIGURE_WIDTH = 124
_FIGURE_GAP = 2


class TablePage:
    def __init__(self, screen: common.Screen) -> None:
        self.screen = screen
        self.lifted = ""
        """The figure that goes to the next space to be touched."""

    def draw(self, page: Page) -> None:
        screen, view, at = self.screen, self.screen.view, layout.table(page)
        with page.group("scenery", at.scenery):
            page.backdrop(look.backdrop(view), look.NAZGUL_TINT if view.activation else theme.WHITE)
        common.draw_prompt(
            page, at, screen, _("Tap the space that it moves to.") if self.lifted else ""
        )
        self._draw_journey(page, at.title)
        lit = self.lifted or (view.owing[0] if view.owing else view.active)
        line.draw_line(page, at.road, view, lit)
        self._draw_spaces(page, at.road)
        self._draw_figures(page, lit)
        screen.draw_news(page, at.news, common.HEADLINE)
        self._draw_side(page, at.side)
        self._draw_choices(page, at.keys)
        self._draw_foot(page)
        common.draw_next(page, screen)
        common.draw_waiting(page, screen)

    def _lift(self, figure: str) -> None:
        self.lifted = "" if figure == self.lifted else figure

    def _draw_figures(self, page: Page, lit: str) -> None:
        view, row = self.screen.view, _UPRIGHT_FIGURES if page.is_upright else _FIGURES
        figures = [*view.names, "sauron", "rider"] if view.rider else [*view.names, "sauron"]
        cells = row.lined_up(len(figures), _FIGURE_WIDTH, _FIGURE_GAP)
        for name, cell in zip(figures, cells, strict=True):
            lift = partial(self._lift, name) if name in line.positions(view) else None
            line.figure_button(page, f"figure-{name}", cell, name, view, lift, chosen=name == lit)

    def _draw_journey(self, page: Page, box: Box) -> None:
        """A lozenge for each scenario, and a smaller one for each stop."""
        view, y = self.screen.view, box.centre[1]
        pace = box.w / (len(view.road) - 1)
        page.rect(Box(box.x, y, box.w, 1), theme.OLD_GOLD, radius=0)
        for leg, place in enumerate(view.road):
            spot = around(box.x + leg * pace, y, _STOP_SIZE if place in STOPS else _SCENARIO_SIZE)
            if leg == view.leg:
                page.glow(spot.middle(_CURRENT_GLOW_SIZE), theme.faded(theme.GOLD, 0.8))
            page.icon(spot, "lozenge" if leg <= view.leg else "hollow-lozenge", theme.GOLD)

    def _draw_side(self, page: Page, box: Box) -> None:
        screen, view = self.screen, self.screen.view
        rolls = [e.facts for e in screen.seat.latest if e.kind == "ring-advance"]
        if rolls and rolls[0].get("face") and not view.meeting:
            self._draw_ring_roll(page, box, rolls[0]["face"], rolls[0].get("hobbit", ""))
        elif view.rider:
            counters = partial(screen.open_dials, _("Counters"), screen.seat.counters)
            tokens = partial(screen.open_menu, "tokens") if screen.offer("token") else counters
            stock, note = common.split_side(page, box)
            taps = {"hand": counters, "nazgul": counters, "tokens": tokens}
            common.draw_stock(page, stock, view, taps)
            common.draw_rider_note(page, note, view)

    def _draw_ring_roll(self, page: Page, box: Box, face: str, hobbit: str) -> None:
        foes = self.screen.view.variants.foes
        with page.group("ring-roll", enters_from=_RING_ROLL_ENTRY):
            page.panel(box, theme.GOLD)
            die, words = box.inset(*_RING_ROLL_MARGINS).split_left(_DIE_SIZE, _DIE_GAP)
            symbols.draw_die(page, die, face, foes)
            name, hint = words.rows(2, gap=0) if face != "blank" else (words, None)
            damage = names.damage_name(face, foes, hobbit)
            page.text(name, damage, theme.BODY, font="bold", align="left")
            if hint:
                undo = _("If a card prevents it, tap Undo.")
                page.text(hint, undo, theme.SMALL, theme.MUTED, align="left")

    def _draw_choices(self, page: Page, row: Box) -> None:
        items = self.screen.items("choice")
        if len(items) > _CHOICES_ACROSS:
            # Ending a scenario is the rarest, so it is the first to go behind More.
            finish = [item._replace(place=None) for item in items if item.name == "finish"]
            items = [*(item for item in items if item.name != "finish"), *finish]
        if page.is_upright:
            items = [item._replace(icon="") for item in items]  # The words need all the room.
        self.screen.draw_items(page, row.columns(_CHOICES_ACROSS), items, PLAIN)

    def _draw_foot(self, page: Page) -> None:
        screen = self.screen
        powers, events, eye = layout.foot(page).lesser.columns(3)
        for name, title, box, icon, group in (
            ("powers", _("Powers"), powers, "hat", "power"),
            ("events", _("Events"), events, "sauron/tile", "event"),
        ):
            if common.offer_in(screen, group):
                tap = partial(screen.open_menu, name)
                page.button(name, box, title, tap, QUIET, icon=icon, size=theme.BODY)
        if call := common.offer_in(screen, "eye"):
            tap_eye = screen.sender(call.action)
            page.button(
                "eye", eye, call.label, tap_eye, SHADOW, icon="eye", size=theme.BODY, bound=["eye"]
            )

    def _draw_spaces(self, page: Page, road: line.Road) -> None:
        for number in range(MORDOR + 1):
            if self.lifted:
                line.outline_stone(page, road.stone(number), theme.BRIGHT_GOLD)
            page.touch(f"space-{number}", road.column(number), self._space_tap(number))
            page.name(f"space-{number}", _("Space {position}", position=number))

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
