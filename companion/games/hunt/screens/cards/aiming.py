"""Choosing a card's target on the map."""

from collections.abc import Sequence

from companion.common.words import _
from companion.engine.action import Action
from companion.games.hunt.boards.model import Map
from companion.games.hunt.notation import lies_in
from companion.games.hunt.screens.layout import BUTTON_GAP
from companion.games.hunt.screens.map import position
from companion.games.hunt.screens.map.map_view import DIMMED, MapView, draw_line, places_of
from companion.games.hunt.screens.public.moments import sky
from companion.games.hunt.views import TableView
from companion.games.hunt.words.cards import CARDS
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.page import LIGHT, QUIET, Page, Tap

_ZOOM_KEY_WIDTH = 56


class Aiming:
    def __init__(
        self, screen: GameScreen[TableView], chart: Map, ways: Sequence[Action], leave: Tap
    ) -> None:
        self.screen, self.chart, self.leave = screen, chart, leave
        self.ways = {way.word(1): way for way in ways}
        self.card = CARDS[ways[0].word(0)]
        self.window, self.place = MapView(screen.host.records), ""

    @property
    def takes_a_region(self) -> bool:
        return any(target in self.chart.regions for target in self.ways)

    def draw(self, page: Page) -> None:
        view, places = self.screen.view, places_of(page)
        targets = self.chart.numbered if self.takes_a_region else list(self.ways)
        page.backdrop(sky(view), DIMMED)
        with self.window.area(page, self.chart, position.focus(view)) as painter:
            if not self.takes_a_region:
                position.ring_choices(page, painter, targets)
            elif self.place:
                position.light_up(page, painter, self.chart.spaces[self.place].area or "")
            position.draw_position(page, painter, view)
            painter.ring(page, [self.place], theme.INK, 7)
        self.window.spots(page, targets, self._aim)
        draw_line(page, view, _(self.card.text), theme.BRIGHT_GOLD)
        self.screen.draw_news(page, places.news)
        back, zoom = places.left_foot.split_right(_ZOOM_KEY_WIDTH, BUTTON_GAP)
        page.button("leave-card", back, _("Leave it"), self.leave, QUIET, icon="undo")
        self.window.draw_zoom_key(page, zoom)
        self._draw_keys(page)

    def _draw_keys(self, page: Page) -> None:
        foot = places_of(page).right_foot
        if not self.place:
            page.next_button(foot, _("Tap a location."), None)
            return
        area = self.chart.spaces[self.place].area
        targets = [self.place]
        if self.takes_a_region:
            targets = [region for region in self.ways if lies_in(area, region)]
        for target, cell in zip(targets, foot.columns(len(targets)), strict=True):
            label = _("{card}: {target}", card=_(self.card.name), target=target)
            page.button(f"aim-{target}", cell, label, self.screen.sender(self.ways[target]), LIGHT)

    def _aim(self, place: str) -> None:
        self.place = place
