"""The state of a game. All of it is public: hands and decks stay with the players."""

from typing import Any

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action
from companion.engine.game import Frozen
from companion.games.tcg.arithmetic import Skirmish
from companion.games.tcg.cards.card import Card
from companion.games.tcg.terms import FRODO_RESISTANCE, MAX_POOL, SANCTUARIES


class Player(Frozen, frozen=True):
    """Players are numbered clockwise, so the next number sits to the left."""

    number: int
    site: int = 1
    companions: int = 0
    """Counted in light depth only."""
    burdens: int = 0
    resistance: int = FRODO_RESISTANCE
    bearer: int | None = None
    """The Ring-bearer's card, in full depth."""
    sam_bears: bool = False
    fallen: bool = False
    """Frodo is dead, and Sam may yet take the Ring."""
    reshuffled: bool = False
    dead: tuple[Card, ...] = ()
    out: str | None = None
    threats: int = 0
    lost: int = 0
    """Dead companions, counted in light depth only."""


class Site(Frozen, frozen=True):
    number: int
    owner: int
    awaited: bool = False
    """Its owner has yet to say what is printed on it."""
    shadow: int = 0
    arrow: str = ""
    title: str = ""
    has_region: bool = False
    """It is from Shadows or a later set, whose paths add twilight for the region."""
    block: str = ""

    @property
    def sanctuary(self) -> bool:
        return self.number in SANCTUARIES


class Change(Frozen, frozen=True):
    stat: str
    amount: int
    until: str


class InPlay(Frozen, frozen=True):
    id: int
    owner: int
    card: Card
    on: int | None = None
    wounds: int = 0
    changes: tuple[Change, ...] = ()
    against: int | None = None
    """The character that a minion is assigned to."""
    copy: int = 0
    """It tells namesakes apart: the lowest number that none of them had when it came in."""


class State(Frozen, frozen=True):
    depth: str
    stops_at_maneuver: bool
    players: tuple[Player, ...]
    step: str = "first"
    turn: int = 0
    first: int = 1
    active: int = 1
    """The Free Peoples player."""
    actor: int = 1
    passes: int = 0
    pool: int = 0
    path: tuple[Site, ...] = ()
    moves: int = 0
    move_limit: int = 2
    ring_on: bool = False
    fierce: bool = False
    heals: int = 0
    cards: tuple[InPlay, ...] = ()
    next_id: int = 1
    fellowship_archery: int = 0
    minion_archery: int = 0
    """What card texts add to each archery total."""
    arrows_at_fellowship: int = 0
    arrows_at_minions: int = 0
    bearer_wounds: int = 0
    """Wounds that the Ring may yet turn into burdens."""
    ambush: int | None = None
    defender: int | None = None
    """The character whose skirmish this is."""
    latest: Skirmish | None = None
    winner: int | None = None
    reason: str | None = None
    threat_wounds: int = 0
    ambushes: tuple[int, ...] = ()
    """The twilight of each ambush that the minion in `ambush` has yet to spring."""
    assignable: tuple[int, ...] | None = None
    """Once it is settled: the minions that were fierce in time, or that were left over."""
    skipped: tuple[str, ...] = ()
    """The phases that cards have struck out, until regroup."""

    def player(self, number: int) -> Player:
        return self.players[number - 1]

    @property
    def free(self) -> Player:
        return self.players[self.active - 1]

    @property
    def living(self) -> list[int]:
        return [player.number for player in self.players if not player.out]

    @property
    def awaited(self) -> Site | None:
        return next((site for site in self.path if site.awaited), None)


def to_the_right(state: State, of: int) -> list[int]:
    """The other players still in the game, the nearest on the right first."""
    count = len(state.players)
    around = ((of - 1 - steps) % count + 1 for steps in range(1, count))
    return [number for number in around if not state.player(number).out]


def on_the_left(state: State, of: int) -> int:
    return to_the_right(state, of)[-1]


def next_shadow_player(state: State) -> int | None:
    """Who follows the actor, until play comes back round to the Free Peoples player."""
    count = len(state.players)
    reached = (state.active - state.actor) % count
    waiting = (n for n in to_the_right(state, state.active) if (state.active - n) % count > reached)
    return next(waiting, None)


def asked(state: State) -> tuple[str, int]:
    """The step and who acts in it. A question that is open comes before the turn's own step."""
    for player in state.players:
        if player.fallen:
            return "sam", player.number
    if state.bearer_wounds:
        return "bearer", state.active
    if state.threat_wounds:
        return "threats", state.active
    if site := state.awaited:
        return "site", site.owner
    if state.ambush:
        return "ambush", next(card.owner for card in state.cards if card.id == state.ambush)
    return state.step, state.actor


def with_player(state: State, number: int, **fields: Any) -> State:
    players = (replace(p, **fields) if p.number == number else p for p in state.players)
    return replace(state, players=tuple(players))


def with_site(state: State, site: Site) -> State:
    return replace(state, path=(*state.path[: site.number - 1], site, *state.path[site.number :]))


def with_twilight(state: State, added: int) -> State:
    return replace(state, pool=max(0, min(MAX_POOL, state.pool + added)))


def named_player(state: State, action: Action, index: int) -> Player:
    return still_in(state, action.number(index, 1, len(state.players)))


def still_in(state: State, number: int) -> Player:
    if number not in state.living:
        raise Refusal(N_("Player {player} is not in the game."), player=number)
    return state.player(number)


def check_begun(state: State) -> None:
    if not state.turn:
        raise Refusal(N_("That must wait until the set-up is over."))
