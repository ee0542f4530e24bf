"""What the practice decks hold, and where each card is."""

from msgspec.structs import replace

from companion.engine.game import Frozen

ALLY = "ally"
SORCERY = "sorcery"
HAND_LIMIT = 5
FIRST_ALLIES = 3

_EITHER_PART = {"shortcut": 3, "watchman": 2, "thunder": 1, "hearth": 4}
_OUT_OF_TURN = {"false-trail": 1, "hollow-tree": 4}
_SORCERIES = {"crows": 4, "spy": 4, "wolves": 1, "gallop": 1, "dread": 1, "gloom": 1}

CANCELS = {"false-trail": ("search", "perceive"), "hollow-tree": ("hunt",)}
TOKEN_COSTS = {"hollow-tree": 1}
"""In Fellowship tokens."""
ABILITY_COSTS = {"frodo": 1, "sam": 1, "merry": 1, "strider": 1}
"""Pippin's is free, and happens by itself."""
HEALS = {"hearth": 2, "sam": 1}
PIPPINS_HAND = 2
"""At Refresh, he finds a second card for a Ring-bearer who holds fewer than this."""
GALLOP_STEPS = 3
RED_TILES = 2


def _deck(counts: dict[str, int]) -> tuple[str, ...]:
    return tuple(card for card, count in counts.items() for _copy in range(count))


ALLY_DECKS = {
    1: _deck(_EITHER_PART | _OUT_OF_TURN),
    2: _deck(_EITHER_PART | _OUT_OF_TURN | {"shortcut": 4, "crossroads": 2}),
}
SORCERY_DECK = _deck(_SORCERIES)


class Pile(Frozen, frozen=True):
    deck: tuple[str, ...]
    """In no order: each draw is chance."""
    hand: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()


class Cards(Frozen, frozen=True):
    ally: Pile
    sorcery: Pile
    due: tuple[str, ...] = ()
    """The decks from which a card is yet to be dealt."""
    resume: str = ""
    """The step that dealing has interrupted."""
    played_ally: bool = False
    abilities_used: tuple[str, ...] = ()
    """This turn."""
    red_tiles_cast: int = 0

    def pile(self, name: str) -> Pile:
        return self.ally if name == ALLY else self.sorcery

    def with_pile(self, name: str, **changes: object) -> "Cards":
        return replace(self, **{name: replace(self.pile(name), **changes)})


class CardsView(Frozen, frozen=True):
    """What the table knows of the cards."""

    ally_hand: int
    sorcery_hand: int
    played_ally: bool
    abilities_used: tuple[str, ...]


def without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]
