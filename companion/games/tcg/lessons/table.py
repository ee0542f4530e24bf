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
_MIDDLE, _POOL, _ACCOUNT = Box(318, 144, 164, 246), Box(342, 148, 116, 116), Box(316, 272, 168, 0)
_FOOT, _KEY, _GAP = Box(10, 412, 780, 58), 330, 8


def set_the_stage(page: Page, backdrop: str, shade: float = 0.4) -> None:
    """The game's own page is for players who hold real cards, so none of it shows."""
    page.wipe()
    page.backdrop(backdrop)
    page.rect(page.box.inset(-page.box.w), theme.faded(theme.GROUND, shade), radius=0)


def draw_heading(page: Page, over: Box, words: str, colour: theme.Colour = theme.TEXT) -> None:
    box = over._replace(y=over.y - 30, h=26)
    page.text(box, words, theme.LEAD, colour, font="bold", outlined=True)


def offer(page: Page, name: str, box: Box) -> None:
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
        set_the_stage(page, scenes.BATTLE if self.facing or self.has_fought else scenes.land(view))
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
            page.title(_MIDDLE.split_bottom(90)[1], verdict, theme.HEADING, theme.BRIGHT_GOLD)
        else:
            draw_heading(page, _MIDDLE.inset(-14, 0), _("Twilight pool"))
            tokens.draw_pool(page, _POOL, view.pool)
            pieces.draw_account(page, _ACCOUNT, seat)
            offer(page, "pool", _POOL)
        cells = _FOOT.lined_up(len(self.keys), _KEY, 28)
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
        cells = box.columns(2, _GAP)[:: 1 if player == YOU else -1]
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
                    page.icon(cell.middle(84).moved(0, -18), "tcg/grave", theme.TEXT)
            offer(page, control_of(held.card), cell)

    def _is_aside(self, held: CardView, view: TableView) -> bool:
        if held.card in self.hand:
            return held.card.side != FREE and held.card.twilight > view.pool
        if (self.has_fought or self.shows_the_ring) and (fight := view.skirmish):
            return held.card.title not in (*fight.free_names, *fight.shadow_names)
        return bool(self.facing) and held.card not in self.facing


def _draw_odds(page: Page, view: TableView, hero: int, minion: int) -> None:
    """Each strength is on its owner's side."""
    row = _MIDDLE.middle(_MIDDLE.w, 60)
    left, swords, right = row.columns(3, 0)
    page.text(row.moved(0, -50), _("Strength"), theme.LEAD, font="bold", outlined=True)
    page.icon(swords.middle(42), "swords", theme.PARCHMENT)
    strengths = (hero, minion) if view.active == YOU else (minion, hero)
    for cell, strength in zip((left, right), strengths, strict=True):
        page.icon(cell.middle(62), "plain-shield", theme.BRIGHT_GOLD)
        page.text(cell.moved(0, -2), strength, theme.TITLE, theme.INK, font="bold")


def _draw_ring(page: Page, view: TableView) -> None:
    ring, bearer = _POOL.moved(0, 14), view.player(YOU)
    draw_heading(page, _MIDDLE, _("The Ring"))
    tokens.draw_burdens(page, ring, bearer, is_worn=view.ring_on)
    limit = bearer.resistance
    words = _("{burdens} burdens.\nAt {limit}, you lose.", burdens=bearer.burdens, limit=limit)
    page.text(_ACCOUNT._replace(y=ring.bottom + 8, h=56), words, theme.LEAD, outlined=True)
    offer(page, "ring", ring)
