"""The two rows of cards in play, and what a touch on one of them does."""

from collections.abc import Sequence
from functools import partial

from companion.common.words import _
from companion.engine.action import Action
from companion.games.tcg.cards.card import SHADOW
from companion.games.tcg.offers import shortcuts
from companion.games.tcg.screens import faces
from companion.games.tcg.screens.card_sheets import CardChooser, CardSheet
from companion.games.tcg.screens.decks import Decks
from companion.games.tcg.screens.playing import Playing
from companion.games.tcg.screens.tokens import figure_box
from companion.games.tcg.views import CardView, TableView
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import Box, around
from companion.ui.kit.cards import CardLook, draw_card_frame
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import Page

_WIDEST_CARD = 98
_CARD_GAP = 3
_SUPPORT_GAP = 10
_STACK_WIDTH = 48
_PAIR_NUMBER_SIZE = 20
_PAIR_COLOURS = (theme.EMBER, theme.RIVER, theme.HEATHER, theme.MORGUL, theme.PARCHMENT)
_STACK_SHIFT = 4
"""From one card of a stack to the next."""
_CARD_HEIGHT_PER_WIDTH = 1.4
_SUPPORT_MARGIN = 4
_DEALT_FROM_Y = -16
_PAIR_LINE_STROKE = 3
_PAIR_LINE_OUTLINE = 5


class CardsInPlay:
    def __init__(self, screen: GameScreen[TableView], decks: Decks, playing: Playing) -> None:
        self.screen, self.decks, self.playing = screen, decks, playing
        self.chosen: int | None = None

    @property
    def view(self) -> TableView:
        return self.screen.view

    @property
    def lifted(self) -> int | None:
        """The minion that is being assigned: the one touched last, or else the first."""
        waiting = self._minions_to_assign()
        return self.chosen if self.chosen in waiting else next(iter(waiting), None)

    def open_sheet(self, card_id: int) -> None:
        if self.view.is_in_play(card_id):
            self.screen.host.open(
                CardSheet(self.screen, self.decks, card_id, self.playing.picker_of)
            )

    def draw(self, page: Page, shadow_row: Box, free_row: Box) -> None:
        shown = [self.decks.printed(h) for h in self.view.cards if h.active and h.on is None]
        shadow = [held for held in shown if held.card.side == SHADOW]
        free = [held for held in shown if held.card.side != SHADOW]
        places = self._draw_row(page, shadow_row, shadow, "minion")
        places |= self._draw_row(page, free_row, free, "companion")
        self._draw_pairs(page, places)

    def draw_one(self, page: Page, box: Box, held: CardView, emphasis: faces.Emphasis = "") -> None:
        faces.draw_card(page, box, held, emphasis)
        tap, hold = partial(self._tap, held.id), partial(self._hold, held.id)
        page.touch(f"card-{held.id}", box, tap, on_hold=hold)

    def draw_stack(self, page: Page, box: Box, name: str, cards: Sequence[CardView]) -> None:
        """The cards for which there is no room."""
        is_wanted = any(self._use_of(held.id) for held in cards)
        edge = theme.BRIGHT_GOLD if is_wanted else theme.OLD_GOLD
        back = box.middle(box.w - 2 * _STACK_SHIFT, box.w * _CARD_HEIGHT_PER_WIDTH)
        for shift in (_STACK_SHIFT, 0, -_STACK_SHIFT):
            draw_card_frame(page, back.moved(shift, shift), CardLook(theme.RAISED, edge, stroke=1))
        top = back.moved(-_STACK_SHIFT, -_STACK_SHIFT)
        page.text(top, f"+{len(cards)}", theme.LEAD, theme.GOLD, font="bold")
        chooser = CardChooser(self.screen.host, _("More cards in play"), cards, self._tap)
        page.touch(name, box, partial(self.screen.host.open, chooser))

    def _draw_row(
        self, page: Page, box: Box, cards: Sequence[CardView], kind: str
    ) -> dict[int, Box]:
        """Cards of that kind come first. Allies and the support area stand apart, on the right."""
        cards = sorted(
            cards, key=lambda h: (h.card.type != kind, not h.home, h.card.type != "ally")
        )
        narrowest = faces.SMALLEST.w + _CARD_GAP
        if len(cards) * narrowest > box.w - _SUPPORT_GAP:
            box, stack = box.split_right(_STACK_WIDTH, _CARD_GAP)
            room = int((box.w + _CARD_GAP) // narrowest)
            self.draw_stack(page, stack, f"more-{kind}", cards[room:])
            cards = cards[:room]
        main = [held for held in cards if held.card.type == kind]
        apart = cards[len(main) :]
        shared_width = box.w + _CARD_GAP - (_SUPPORT_GAP if apart else 0)
        width = min(_WIDEST_CARD, shared_width / max(1, len(cards)) - _CARD_GAP)
        cells = []
        if apart:
            box, aside = box.split_right(
                len(apart) * (width + _CARD_GAP) - _CARD_GAP, _SUPPORT_GAP + _CARD_GAP
            )
            page.rect(
                aside.inset(-_SUPPORT_MARGIN),
                theme.faded(theme.PANEL, 0.7),
                theme.OLD_GOLD,
                cut=True,
            )
            cells = aside.columns(len(apart), _CARD_GAP)
        cells = [*box.lined_up(len(main), width, _CARD_GAP), *cells]
        for held, cell in zip(cards, cells, strict=True):
            self._draw_in_motion(page, cell, held)
        return {held.id: cell for held, cell in zip(cards, cells, strict=True)}

    def _draw_in_motion(self, page: Page, cell: Box, held: CardView) -> None:
        emphasis: faces.Emphasis = ""
        if held.id == self.lifted:
            emphasis = "lifted"
        elif self._use_of(held.id):
            emphasis = "usable"
        dealt = Pose(cell.x, y=_DEALT_FROM_Y, opacity=0)
        with page.group(("card", held.id), Pose(cell.x), enters_from=dealt):
            self.draw_one(page, cell._replace(x=0), held, emphasis)

    def _draw_pairs(self, page: Page, places: dict[int, Box]) -> None:
        """A line from each minion to its defender, with the same number at both ends."""
        numbers = []
        for index, pair in enumerate(self.view.assignments):
            colour = _PAIR_COLOURS[index % len(_PAIR_COLOURS)]
            minions = [places[minion] for minion in pair.minions if minion in places]
            ends = [(box.centre[0], box.bottom + 2) for box in minions]
            if defender := places.get(pair.defender):
                start = (defender.centre[0], defender.y - 3)
                for end in ends:
                    page.line((*start, *end), theme.GROUND, _PAIR_LINE_OUTLINE)
                    page.line((*start, *end), colour, _PAIR_LINE_STROKE)
                ends.append(start)
            numbers += [(around(*end, _PAIR_NUMBER_SIZE), colour, index + 1) for end in ends]
        for disc, colour, number in numbers:
            page.disc(disc, colour, theme.INK)
            page.text(figure_box(disc), number, theme.SMALL, theme.INK, font="bold")

    def _minions_to_assign(self) -> list[int]:
        return [] if self.screen.seat.waits_for else shortcuts.minions_to_assign(self.view)

    def _use_of(self, card_id: int) -> tuple[Action, ...]:
        if self.screen.seat.waits_for:
            return ()
        return shortcuts.touch(self.view, card_id, self.lifted)

    def _hold(self, card_id: int, is_held: bool) -> None:
        if is_held:
            self.open_sheet(card_id)

    def _tap(self, card_id: int) -> None:
        """What the step wants of that card, or else its sheet."""
        if actions := self._use_of(card_id):
            self.screen.send(*actions)
        elif card_id != self.lifted and card_id in self._minions_to_assign():
            self.chosen = card_id
        else:
            self.open_sheet(card_id)
