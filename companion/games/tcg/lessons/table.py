"""The demo's table: your cards on the left, your rival's on the right, and the pool between."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from companion.common.words import N_, _
from companion.engine.seat import Seat
from companion.games.tcg.cards.card import FREE, Card
from companion.games.tcg.lessons import pieces
from companion.games.tcg.lessons.pieces import CARD
from companion.games.tcg.lessons.story import RIVAL, YOU
from companion.games.tcg.screens import faces, scenes, tokens
from companion.games.tcg.screens.practice import ROLES
from companion.games.tcg.views import CardView, TableView
from companion.ui.game.posters import begin_poster
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import LIGHT, PLAIN, Page

_SIDES = {YOU: Box(10, 144, 300, CARD.h), RIVAL: Box(490, 144, 300, CARD.h)}
_HEADINGS = {
    YOU: {YOU: N_("Your heroes"), RIVAL: N_("Your rival’s minions")},
    RIVAL: {YOU: N_("Your minions"), RIVAL: N_("Your rival’s heroes")},
}
"""By whose turn it is, and whose cards they are."""
_MIDDLE = Box(318, 144, 164, 246)
_POOL = Box(342, 148, 116, 116)
_ACCOUNT = Box(316, 272, 168, 0)
_FOOT = Box(10, 412, 780, 58)
_KEY_WIDTH = 330
_CARD_GAP = 8
DIMMED = theme.blend(theme.WHITE, theme.GROUND, 0.4)
"""A backdrop's tint, behind cards."""
_KEY_GAP = 28
_HEADING_HEIGHT = 26
_HEADING_GAP = 4
_POOL_HEADING = _MIDDLE.inset(-14, 0)
_VERDICT = Box(318, 300, 164, 90)
_GRAVE_SIZE = 84
_GRAVE_LIFT = 18
_ODDS = Box(318, 237, 164, 60)
_ODDS_HEADING = _ODDS.moved(0, -50)
_SWORDS_SIZE = 42
_SHIELD_SIZE = 62
_RING = _POOL.moved(0, 14)
_RING_WORDS = Box(316, 286, 168, 56)


def draw_heading(page: Page, over: Box, words: str, colour: theme.Colour = theme.TEXT) -> None:
    box = over._replace(y=over.y - _HEADING_GAP - _HEADING_HEIGHT, h=_HEADING_HEIGHT)
    page.text(box, words, theme.LEAD, colour, font="bold", outlined=True)


def add_control(page: Page, name: str, box: Box) -> None:
    """The cue says what the touch does, and whether it is live."""
    page.touch(name, box, lambda: None)


def control_of(card: Card) -> str:
    return card.id.lower()


@dataclass(frozen=True)
class Table:
    hand: Sequence[Card] = ()
    """Yours, shown beside your cards in play."""
    facing: Sequence[Card] = ()
    """The hero and the minion who are about to fight."""
    has_fought: bool = False
    keys: Mapping[str, str] = field(default_factory=dict)
    shows_the_ring: bool = False

    def __call__(self, page: Page, seat: Seat[TableView]) -> None:
        view = seat.view
        is_fight = self.facing or self.has_fought
        begin_poster(page, scenes.BATTLE if is_fight else scenes.land(view), DIMMED)
        pieces.draw_race(page, view)
        for player, box in _SIDES.items():
            colour = theme.BRIGHT_GOLD if player == YOU else theme.RIVER
            draw_heading(page, box, _(_HEADINGS[view.active][player]), colour)
            self._draw_side(page, box, view, player)
        if self.shows_the_ring:
            _draw_ring(page, view)
        elif self.facing:
            _draw_odds(page, view, *(card.strength for card in self.facing))
        elif self.has_fought and (fight := view.skirmish):
            _draw_odds(page, view, fight.free_total, fight.shadow_total)
            winner = (fight.free_names if fight.winner == FREE else fight.shadow_names)[0]
            verdict = _("{card} wins", card=_(ROLES[winner]))
            page.title(_VERDICT, verdict, theme.HEADING, theme.BRIGHT_GOLD)
        else:
            draw_heading(page, _POOL_HEADING, _("Twilight pool"))
            tokens.draw_pool(page, _POOL, view.pool)
            pieces.draw_account(page, _ACCOUNT, seat)
            add_control(page, "pool", _POOL)
        cells = _FOOT.lined_up(len(self.keys), _KEY_WIDTH, _KEY_GAP)
        for (name, label), cell in zip(self.keys.items(), cells, strict=True):
            style = LIGHT if len(cells) == 1 else PLAIN
            page.button(name, cell, _(label), lambda: None, style, size=theme.HEADING)

    def _draw_side(self, page: Page, box: Box, view: TableView, player: int) -> None:
        """Those who fight first stand nearest the middle."""
        cards = [held for held in view.cards if held.active and held.owner == player]
        dead = view.player(player).dead
        cards += map(faces.as_printed, (*dead, *(self.hand if player == YOU else ())))
        if player != view.active:
            cards.reverse()
        cells = box.columns(2, _CARD_GAP)[:: 1 if player == YOU else -1]
        if not cards:
            for cell in cells:
                pieces.draw_back(page, cell)
        elif len(cards) == 1 and player != view.active:
            del cells[0]
        for held, cell in zip(cards, cells, strict=False):
            key = ("practice", player, held.card.id)
            with page.group(key, enters_from=Pose(y=-24, opacity=0), seconds=0.5):
                is_dead = held.card in dead
                pieces.draw_card(page, cell, held, is_dim=is_dead or self._is_aside(held, view))
                if is_dead:
                    grave = cell.middle(_GRAVE_SIZE).moved(0, -_GRAVE_LIFT)
                    page.icon(grave, "tcg/grave", theme.TEXT)
            add_control(page, control_of(held.card), cell)

    def _is_aside(self, held: CardView, view: TableView) -> bool:
        if held.card in self.hand:
            return held.card.side != FREE and held.card.twilight > view.pool
        if (self.has_fought or self.shows_the_ring) and (fight := view.skirmish):
            return held.card.title not in (*fight.free_names, *fight.shadow_names)
        return bool(self.facing) and held.card not in self.facing


def _draw_odds(page: Page, view: TableView, hero: int, minion: int) -> None:
    """Each strength is on its owner's side."""
    left, swords, right = _ODDS.columns(3, 0)
    page.text(_ODDS_HEADING, _("Strength"), theme.LEAD, font="bold", outlined=True)
    page.icon(swords.middle(_SWORDS_SIZE), "swords", theme.PARCHMENT)
    strengths = (hero, minion) if view.active == YOU else (minion, hero)
    for cell, strength in zip((left, right), strengths, strict=True):
        page.icon(cell.middle(_SHIELD_SIZE), "plain-shield", theme.BRIGHT_GOLD)
        page.text(cell.moved(0, -2), strength, theme.TITLE, theme.INK, font="bold")


def _draw_ring(page: Page, view: TableView) -> None:
    bearer = view.player(YOU)
    draw_heading(page, _MIDDLE, _("The Ring"))
    tokens.draw_burdens(page, _RING, bearer, is_worn=view.ring_on)
    limit = bearer.resistance
    words = _("{burdens} burdens.\nAt {limit}, you lose.", burdens=bearer.burdens, limit=limit)
    page.text(_RING_WORDS, words, theme.LEAD, outlined=True)
    add_control(page, "ring", _RING)
