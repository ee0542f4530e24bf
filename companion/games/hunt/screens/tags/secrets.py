"""Tokens and Journey cards on the reader, for the Ring-bearer's open page.

A tag only fills in his pad. It plays no step and makes no sound, so the table learns nothing.
"""

from collections.abc import Sequence

from companion.common.errors import Refusal
from companion.common.words import _
from companion.devices.tags import check_teachable
from companion.engine.action import Action
from companion.games.hunt.offers import inputs
from companion.games.hunt.screens.journal.card_pad import CardPad
from companion.games.hunt.screens.journal.entry_pad import EntryPad
from companion.games.hunt.screens.tags.pieces import Piece, Token, TokenKind, piece_under, teach
from companion.games.hunt.terms import JOURNEY_STEPS, Journey
from companion.games.hunt.views import BearerView
from companion.ui.game.screen import GameScreen
from hardware.ports import ReaderEvent

_TOKENS: dict[str, tuple[TokenKind, str]] = {
    "start": ("start", "start"),
    "information": ("information", "information"),
    "give": ("information", "give"),
    "deeds": ("deed", "deeds"),
    "gandalf-start": ("deed", "start"),
    "flight": ("deed", "write"),
    "hide": ("deed", "write"),
}
"""By step: the kind of token that it asks for, and the verb that enters it."""


class LaidSecrets:
    """It is made anew with the pads, whenever the game moves on."""

    def __init__(self, screen: GameScreen[BearerView], pad: EntryPad, card_pad: CardPad) -> None:
        self.screen, self.pad, self.card_pad = screen, pad, card_pad
        self.view, self.step, self._fault = screen.view, screen.view.step, ""
        self._new: dict[int, ReaderEvent] = {}
        """The tags that are yet to be taught, by their place in the entry."""

    @property
    def note(self) -> str:
        """It is written on the journal, where a toast could outlast the curtain."""
        if self._fault or self._place not in self._new:
            return self._fault
        if self.step == "journey":
            return _("A new tag: enter its card whole, once.")
        return _("A new tag: enter its number, once.")

    def lay(self, arrival: ReaderEvent) -> None:
        if self.view.variants.draw == "app" or self.step not in (*_TOKENS, "journey"):
            return
        piece, self._fault = piece_under(self.screen.host, arrival.uid), ""
        if not piece or (self._is_due(piece) and self._lacks_its_havens(piece)):
            self._await_its_entry(arrival)
        elif not self._is_due(piece):
            self._fault = _("That tag is on another piece.")
        elif piece.card:
            self._new.clear()
            self.card_pad.fill_in(piece.card)
        elif piece.token:
            self._enter(piece.token.number)

    def learn(self, actions: Sequence[Action]) -> None:
        """Once they are played, so that a slip that was mended on the pad is never taught."""
        for action in actions if self._new else ():
            for place, piece in enumerate(self._pieces_in(action)):
                if arrival := self._new.get(place):
                    teach(self.screen.host, arrival, piece)

    @property
    def _place(self) -> int:
        return len(self.pad.tokens.entries) if self.pad.tokens else 0

    def _is_due(self, piece: Piece) -> bool:
        if self.step == "journey":
            return piece.card is not None
        return piece.token is not None and piece.token.kind == _TOKENS[self.step][0]

    def _lacks_its_havens(self, piece: Piece) -> bool:
        return bool(piece.card) and self.view.variants.havens and not piece.has_its_havens

    def _await_its_entry(self, arrival: ReaderEvent) -> None:
        if self.step == "give" and self.view.variants.information_given > 1:
            return  # Nothing would say which of the two it is on.
        try:
            check_teachable(arrival)
        except Refusal:  # Its own words are too long for the page's one line.
            self._fault = _("Lay one sticker alone, and no phone.")
            return
        self._new = {place: new for place, new in self._new.items() if place < self._place}
        if all(new.uid != arrival.uid for new in self._new.values()):
            self._new[self._place] = arrival

    def _enter(self, number: str) -> None:
        self._new = {place: new for place, new in self._new.items() if place < self._place}
        listed = self.screen.seat.actions()
        if self.pad.tokens:
            self.pad.tokens.add(number)
        elif self.step in ("flight", "hide"):
            self.pad.typed.keys = number.zfill(2)
        elif any(number in action.words for action in listed):
            self.pad.choose_token(number)
        else:
            self._fault = _("You do not hold that token.")

    def _pieces_in(self, action: Action) -> list[Piece]:
        if self.step != "journey":
            kind, verb = _TOKENS[self.step]
            numbers = action.words if action.verb == verb else ()
            return [Piece(token=Token(kind, number)) for number in numbers]
        has_havens = self.view.variants.havens
        cards = (self.card_pad.card, *self.view.known_journeys)
        taken = (card for card in cards if card and inputs.take_card(card) == action)
        return [Piece(card=card, has_its_havens=has_havens) for card in taken if _is_whole(card)]


def _is_whole(card: Journey) -> bool:
    return len(card.rows) >= JOURNEY_STEPS[card.length]
