"""A seat's hand of practice cards, and with the Ring-bearer's the Company's abilities."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from companion.common.words import _
from companion.engine.action import Action
from companion.games.hunt.boards.model import Board
from companion.games.hunt.screens.cards.aiming import Aiming
from companion.games.hunt.screens.cards.faces import draw_card
from companion.games.hunt.screens.layout import BUTTON_GAP
from companion.games.hunt.screens.map.map_view import DIMMED, draw_line, places_of
from companion.games.hunt.screens.public.moments import sky
from companion.games.hunt.screens.seating import is_behind_a_curtain
from companion.games.hunt.terms import BEARER, WRAITHS
from companion.games.hunt.views import BearerView, TableView, WraithView
from companion.games.hunt.words import cards, names
from companion.games.hunt.words.names import FACE_ICONS
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import LIGHT, PLAIN, QUIET, Page
from companion.ui.parts.sheets import Item

HAND_STEPS = ("sorcery", "drop-sorcery", "drop-ally")


class _Places(NamedTuple):
    cards: Box
    company: Box
    note: Box
    news: Box


_WIDE = _Places(
    Box(8, 92, 784, 244), Box(8, 342, 468, 52), Box(8, 396, 784, 27), Box(480, 342, 312, 52)
)
_UPRIGHT = _Places(
    Box(6, 140, 468, 394), Box(6, 538, 468, 54), Box(8, 592, 464, 40), Box(6, 632, 468, 49)
)
_CARD_WIDTH = 168
_ACROSS_UPRIGHT = 3
_PICKED_CARD_LIFT = 7
_TOKENS_WIDTH = 64
_BACK_WIDTH = 110
_LEAF_WIDTH = 22
_PADDING_FOR_AN_ICON = 56


class Hand:
    def __init__(
        self, screen: GameScreen[TableView], board: Board, spends: Callable[[], Sequence[Item]]
    ) -> None:
        """`spends` lists the dice that would buy the Ringwraiths a card."""
        self.screen, self.board, self.spends = screen, board, spends
        self.is_open = self._was_acting = False
        self.forget()

    @property
    def held(self) -> tuple[str, ...]:
        view = self.screen.view
        return view.hand if isinstance(view, BearerView | WraithView) else ()

    @property
    def is_acting(self) -> bool:
        return self.screen.seat.acting == self.screen.seat.name

    @property
    def is_due(self) -> bool:
        return self.is_acting and self.screen.view.step in HAND_STEPS

    @property
    def is_all_there_is(self) -> bool:
        """The Ringwraiths' curtain hides nothing else."""
        return self.screen.seat.name == WRAITHS and is_behind_a_curtain(self.screen)

    @property
    def is_shown(self) -> bool:
        return self.is_open or self.is_due or self.is_all_there_is

    def forget(self) -> None:
        """It stays open while the other side plays, and shows a card that has just been bought."""
        screen = self.screen
        has_bought = self._was_acting and screen.has_happened("drew-ally", "drew-sorcery")
        is_waiting = not (self._was_acting or self.is_acting or screen.view.ending)
        self.is_open = has_bought or (self.is_open and is_waiting)
        self._was_acting = self.is_acting
        self.picked, self.friend = -1, ""
        self.aiming: Aiming | None = None

    def open(self, friend: str = "") -> None:
        self.is_open, self.picked, self.friend = True, -1, friend

    def draw_key(self, page: Page, box: Box) -> None:
        label = _("Cards") if box.w > 1.5 * theme.TARGET else ""
        page.button("hand", box, label, self.open, PLAIN, icon="card", size=theme.SMALL)

    def draw(self, page: Page) -> None:
        if self.aiming:
            self.aiming.draw(page)
            return
        view = self.screen.view
        row, company, note, news = _UPRIGHT if page.is_upright else _WIDE
        page.backdrop(sky(view), DIMMED)
        title = _("Your Ally cards") if isinstance(view, BearerView) else _("Your Sorcery cards")
        limit = str(view.limit) if isinstance(view, BearerView) else ""
        line = self.screen.seat.prompt() if self.is_due else title
        draw_line(page, view, line, theme.BRIGHT_GOLD, limit)
        if self.screen.seat.name == BEARER:
            self._draw_company(page, company)
        elif page.is_upright:
            row = row._replace(h=company.bottom - row.y)
        else:
            news = company._replace(w=row.w)
        self.screen.draw_news(page, news)
        self._draw_cards(page, row)
        is_notice = self.picked < 0 and not self.friend
        page.text(note, self._note(), theme.BODY, theme.MUTED if is_notice else theme.BRIGHT_GOLD)
        self._draw_left_foot(page, places_of(page).left_foot)
        self._draw_play(page, places_of(page).right_foot)

    def _ways(self, name: str) -> list[Action]:
        verbs = ("play", "cast", "drop", "use")
        return [a for a in self.screen.seat.actions() if a.verb in verbs and a.word(0) == name]

    def _draw_cards(self, page: Page, row: Box) -> None:
        held = self.held
        if not held:
            page.text(row, _("You hold no card."), theme.HEADING, theme.MUTED, font="italic")
            return
        if not page.is_upright:
            cells = row.lined_up(len(held), _CARD_WIDTH, 5)
        else:
            cells = row.grid(2 if len(held) <= 4 else _ACROSS_UPRIGHT, 2, 6)
        may_play = self.is_due or (self.is_acting and self.screen.seat.name == BEARER)
        for index, (card, cell) in enumerate(zip(held, cells, strict=False)):
            is_picked = index == self.picked
            lift = Pose(y=-_PICKED_CARD_LIFT if is_picked else 0)
            with page.group(("card", index, card), lift, enters_from=Pose(y=24), seconds=0.2):
                if is_picked:
                    page.rect(cell.inset(-3), theme.BRIGHT_GOLD, theme.WHITE, radius=12)
                draw_card(page, cell, card, is_playable=bool(self._ways(card)) or not may_play)
            copy = held[:index].count(card)
            page.touch(f"card-{card}" + "+" * copy, cell, partial(self._pick, index))

    def _draw_company(self, page: Page, row: Box) -> None:
        view = self.screen.view
        tokens, rest = row.split_left(_TOKENS_WIDTH, BUTTON_GAP)
        emblem, count = tokens.split_left(_LEAF_WIDTH, 2)
        page.icon(emblem, "leaf", theme.MOSS)
        page.text(count, f"{view.fellowship}/{view.pool}", theme.LEAD, theme.MOSS, font="bold")
        widths = [
            page.ruler.width(_(names.COMPANY[card.name]), theme.BODY, "body")
            for card in view.company
        ]
        padding = (rest.w - sum(widths) - BUTTON_GAP * (len(widths) - 1)) / len(widths)
        for card, width in zip(view.company, widths, strict=True):
            cell, rest = rest.split_left(width + padding, BUTTON_GAP)
            name, is_roomy = card.name, padding > _PADDING_FOR_AN_ICON
            page.button(
                f"friend-{name}",
                cell,
                _(names.COMPANY[name]),
                partial(self.open, name),
                LIGHT if self._ways(name) else QUIET,
                icon=("hunt/slash" if card.flipped else f"hunt/{name}") if is_roomy else "",
                size=theme.BODY,
                chosen=name == self.friend,
            )

    def _note(self) -> str:
        view = self.screen.view
        if any(card.flipped and card.name == self.friend for card in view.company):
            return _("His card is flipped, so he can help no more.")
        if self.friend:
            return _(cards.ABILITIES[self.friend])
        if self.picked < 0:
            return _(cards.NOTICE)
        if self._ways(self.held[self.picked]):
            return ""
        if self.screen.seat.name == WRAITHS and view.step != "sorcery":
            return _("A Nazgûl spends a Sorcery die to play a card, or to draw one.")
        if view.step == "ringbearer" and view.cards and view.cards.played_ally:
            return _("You have played this turn’s Ally card.")
        return _("This card cannot be played just now.")

    def _draw_left_foot(self, page: Page, box: Box) -> None:
        screen = self.screen
        back, buy = box.split_left(_BACK_WIDTH, BUTTON_GAP)
        if is_behind_a_curtain(screen) and (self.is_due or self.is_all_there_is):
            page.button("hide", back, _("Hide"), screen.frame.shut_curtain, QUIET, icon="lock")
        elif not self.is_due:
            page.button(
                "put-away", back, _("Back"), self._close, QUIET, icon="left", bound=["back"]
            )
        if draw := screen.offer("draw"):
            page.button("draw", buy, draw.label, screen.sender(draw.action), size=theme.SMALL)

    def _draw_play(self, page: Page, box: Box) -> None:
        screen = self.screen
        name = self.friend or (self.held[self.picked] if self.picked >= 0 else "")
        ways = self._ways(name)
        if screen.seat.name == WRAITHS and (spends := self.spends()):
            label = _("Spend a die to play or draw")
            choose = partial(screen.menu, label, spends)
            page.button("spend", box, label, choose if spends[1:] else spends[0].action, LIGHT)
        elif not ways:
            if any(map(self._ways, (*self.held, *names.COMPANY))):
                page.next_button(box, _("Tap a card."), None)
            elif self.is_due and (draw := screen.offer("draw")):
                page.next_button(box, draw.label, screen.sender(draw.action))
        elif len(ways[0].words) == 1:
            page.next_button(box, self._label(ways[0]), screen.sender(ways[0]))
        elif ways[0].word(1) in names.FACES:
            faces = [
                screen.item(way, _(names.FACES[way.word(1)]), FACE_ICONS[way.word(1)])
                for way in ways
            ]
            page.next_button(
                box, _("Choose the die"), partial(screen.menu, _("Which face?"), faces)
            )
        else:
            page.next_button(box, _("Choose where"), partial(self._aim, ways))

    def _label(self, way: Action) -> str:
        if way.verb == "use":
            return _("{friend} helps", friend=_(names.COMPANY[way.word(0)]))
        card = _(cards.CARDS[way.word(0)].name)
        return _("Discard {card}", card=card) if way.verb == "drop" else _("Play {card}", card=card)

    def _pick(self, index: int) -> None:
        self.picked, self.friend = index, ""

    def _aim(self, ways: Sequence[Action]) -> None:
        chart = self.board.map(self.screen.view.part)
        self.aiming = Aiming(self.screen, chart, ways, self._stop_aiming)

    def _stop_aiming(self) -> None:
        self.aiming = None

    def _close(self) -> None:
        self.is_open = False
