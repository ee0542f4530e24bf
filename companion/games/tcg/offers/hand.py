"""Which cards a player could play now and at what cost, and what a deck places by itself."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Literal, NamedTuple

from companion.engine.action import Action
from companion.games.tcg import arithmetic
from companion.games.tcg.cards.card import FREE, RESPONSE, SHADOW, Card, fold
from companion.games.tcg.cards.card_words import ROAMING, play_action
from companion.games.tcg.cards.search import Pile
from companion.games.tcg.offers.menu import bearers
from companion.games.tcg.rules.playing import roams
from companion.games.tcg.rules.ring import is_frodo
from companion.games.tcg.terms import FULL
from companion.games.tcg.views import TableView
from companion.games.tcg.words import names

Obstacle = Literal["", "bearer", "pool", "unique", "nine", "phase", "dead"]
_NEAREST_FIRST: tuple[Obstacle, ...] = ("", "bearer", "pool", "unique", "nine", "phase", "dead")
_TYPE_ORDER = {kind: place for place, kind in enumerate(names.TYPES)}
_STEPS_OF_SEVERAL_CARDS = ("starting", "fellowship", "shadow")
_STARTING = Pile(types=("companion", "ring"))
USUAL_PILES = (_STARTING, Pile(FREE), Pile(SHADOW))


class Quote(NamedTuple):
    cost: int
    is_roaming: bool
    obstacle: Obstacle
    """Why the rules would refuse it now, if they would."""


def players_by_side(table: TableView) -> dict[str, tuple[int, ...]]:
    """Who may reach for a card. A response can come from either side in any phase."""
    if table.step == "site":
        return {FREE if table.actor == table.active else SHADOW: (table.actor,)}
    if table.depth != FULL or table.step in ("first", "over"):
        return {}
    free: dict[str, tuple[int, ...]] = {} if table.free.out else {FREE: (table.active,)}
    if not table.turn:
        return free
    return free | {SHADOW: (table.actor,) if table.step == "shadow" else table.shadow_players}


def plays_several(table: TableView, player: int) -> bool:
    """In these steps a player lays one card after another, with no answer in between."""
    return table.step in _STEPS_OF_SEVERAL_CARDS and player == table.actor


def pile_of(table: TableView, player: int) -> Pile:
    """The kind of card that this player has a use for in this turn."""
    if table.step == "site":
        return Pile(types=("site",), site=table.site_due or 0)
    if not table.turn:
        return _STARTING
    return Pile(FREE if player == table.active else SHADOW)


def is_theirs(table: TableView, player: int, card: Card) -> bool:
    return pile_of(table, player).holds(card)


def distance(table: TableView, player: int, card: Card) -> int:
    """From being playable now: 0 for a card that is."""
    return _NEAREST_FIRST.index(quote(table, player, card).obstacle)


def quote(table: TableView, player: int, card: Card, change: int = 0) -> Quote:
    """For a card that `is_theirs`. Card texts set `change`."""
    if card.type == "site":
        return Quote(card.twilight, False, "")
    is_roaming = roams(card, table.free.site)
    penalty = ROAMING if is_roaming else 0
    cost = arithmetic.cost(card.twilight, change, penalty) if table.turn else 0
    return Quote(cost, is_roaming, _obstacle(table, player, card, cost))


def playable_first(table: TableView, player: int, cards: Iterable[Card]) -> list[Card]:
    """The player's own cards, each once. The order is kept among those that are as near to play."""
    theirs = (card for card in dict.fromkeys(cards) if is_theirs(table, player, card))
    return sorted(theirs, key=partial(distance, table, player))


def by_type(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (_TYPE_ORDER[card.type], fold(card.name)))


def _obstacle(table: TableView, player: int, card: Card, cost: int) -> Obstacle:
    dead = table.player(player).dead if card.side == FREE else ()
    if any(lost.unique and lost.is_same_as(card) for lost in dead):
        return "dead"
    if table.turn and not _is_timely(table, player, card):
        return "phase"
    if _breaks_uniqueness(table, card):
        return "unique"
    if card.type == "companion" and table.free.has_nine:
        return "nine"
    if card.side == SHADOW and cost > table.pool:
        return "pool"
    return "bearer" if card.needs_bearer and not bearers(table, card, player) else ""


def _is_timely(table: TableView, player: int, card: Card) -> bool:
    if card.type != "event":
        own_step = "fellowship" if card.side == FREE else "shadow"
        return table.step == own_step and player == table.actor
    if not card.phases or RESPONSE in card.phases:
        return True
    return table.phase in card.phases and (table.phase != "shadow" or player == table.actor)


def _breaks_uniqueness(table: TableView, card: Card) -> bool:
    active = [held.card for held in table.cards if held.active]
    if card.type == "ring":
        return any(other.type == "ring" for other in active)
    return any((card.unique or other.unique) and other.is_same_as(card) for other in active)


def opening(table: TableView, deck: Sequence[Card]) -> list[Action]:
    """The deck's Ring-bearer and Ring, while the player who is setting up has no card in play."""
    if (table.depth, table.step) != (FULL, "starting"):
        return []
    bearer = _ring_bearer(deck)
    if not bearer or any(held.owner == table.active for held in table.cards):
        return []
    rings = [card for card in deck if card.type == "ring"]
    return [play_action(card) for card in (bearer, *rings[:1])]


def _ring_bearer(deck: Sequence[Card]) -> Card | None:
    """Lists name the Ring-bearer first, just before the Ring. In any other list it is Frodo."""
    if [card.type for card in deck[:2]] == ["companion", "ring"]:
        return deck[0]
    return next((card for card in deck if card.type == "companion" and is_frodo(card)), None)


def due_site(table: TableView, deck: Sequence[Card]) -> Card | None:
    """The one card of an adventure deck that the path needs, if it says all that is asked."""
    if table.step != "site":
        return None
    found = [card for card in deck if card.type == "site" and card.site == table.site_due]
    return found[0] if len(found) == 1 and (found[0].direction or not table.arrow_due) else None
