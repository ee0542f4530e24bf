"""The protocol: a game is a table of named steps over an immutable state."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from random import Random
from typing import Any, Generic, Literal, Protocol, TypeVar

from msgspec import Struct

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action
from companion.engine.events import TABLE, Event, Log
from companion.engine.offers import Counter, Form, Offer, Stakes, Submenu
from companion.engine.options import Option

CHANCE = "chance"

S = TypeVar("S")
V = TypeVar("V")
S_contra = TypeVar("S_contra", contravariant=True)
Move = Callable[[S, Action, Log], S]
Correction = Callable[[S, Action, Log, Sequence[Event]], S]
ReadShelf = Callable[[str, str], str | None]
"""Gives the text stored on a shelf under a name."""
Memory = dict[str, Any]
Eye = Literal["off", "on", "pulsing", "flashing"]
Side = Literal["light", "shadow"]


class Frozen(Struct, frozen=True, forbid_unknown_fields=True):
    """The base of states and views. A renamed field must fail loudly, not lose its value."""


class Lights(Frozen, frozen=True):
    phase: int = 0
    side: Side | None = None
    eye: Eye = "off"


class Result(Frozen, frozen=True):
    winner: str | None
    """None for a draw."""
    reason: str


CONCEDED = "conceded"
"""The reason of a result."""


class Role(Frozen, frozen=True):
    """One person's part. Several may share a seat, and then none has its name for a key."""

    key: str
    seat: str
    label: str


class Step(Struct, Generic[S], frozen=True):
    """Who acts, what they are offered, and a function per verb."""

    seat: str | Callable[[S], str]
    offers: Callable[[S], Sequence[Action]]
    moves: Mapping[str, Move[S]]
    roll: Callable[[S, Random], Action] | None = None
    """For a chance step whose offers are not all equally likely."""
    private: bool | Callable[[S], bool] = False
    """Its actions name a secret, so only its own seat is offered them."""
    open_verbs: Collection[str] = ()
    """Those of a private step that name none, and may be played on the public page."""
    dealt: bool = False
    """Chance that the app settles by itself, such as a secret draw."""

    def is_private(self, state: S) -> bool:
        return self.private if isinstance(self.private, bool) else self.private(state)

    def seat_at(self, state: S) -> str:
        return self.seat if isinstance(self.seat, str) else self.seat(state)


def as_correction(move: Move[S]) -> Correction[S]:
    """For a correction that has no need of past events."""
    return lambda state, action, log, past: move(state, action, log)


class BoardReader(Protocol[S_contra]):
    """Follows the real pieces. It sees every tag, as a referee does."""

    regions: Collection[str]
    wanted: Action | None
    """A bot's move, which a player is to make for it."""

    def judge(self, state: S_contra, places: Mapping[str, str], blind: frozenset[str]) -> None:
        """Given each tag's name and region, and the regions that cannot be read."""

    def proposed(self) -> Sequence[Action]:
        """What the board seems to say. It is secret until a player confirms it."""

    def is_settled(self) -> bool:
        """The proposal needs no confirming."""

    def is_at_odds(self) -> bool: ...

    def is_made_by_hand(self, action: Action) -> bool: ...

    def report(self, seat: str) -> Any:
        """What that seat may be shown."""


class Game(ABC, Generic[S, V]):
    """S is its state, and V the table's view. A seat's view extends the table's."""

    id: str
    has_secrets = True
    """With none, a screen may look at what an action would bring."""
    state_type: type[S]
    options: Sequence[Option]
    people_option = ""
    """The option that rises by one with each person, if their number can vary."""
    corrections: Mapping[str, Correction[S]]
    """`adjust NAME …`, by name. Each also receives every event so far."""
    migrations: Sequence[Callable[[dict[str, Any]], dict[str, Any]]] = ()
    """Item N turns the JSON of a version N+1 state into version N+2."""

    @abstractmethod
    def setup(self, options: Mapping[str, str], memory: Memory) -> S:
        """The first state, from resolved options and what earlier games have taught."""

    @abstractmethod
    def seats(self, state: S) -> Sequence[str]: ...

    @abstractmethod
    def step(self, state: S) -> Step[S]:
        """The current step of a game that is not over."""

    @abstractmethod
    def result(self, state: S) -> Result | None: ...

    @abstractmethod
    def view(self, state: S, seat: str) -> V:
        """A struct built up from what a seat, TABLE, or REPLAY once it is over, may know."""

    @abstractmethod
    def lights(self, table: V) -> Lights:
        """From the table's view alone."""

    @abstractmethod
    def prompt(self, view: V, /) -> str:
        """Who is to do what, in a sentence, from any seat's view."""

    @abstractmethod
    def summary(self, table: V) -> str:
        """A few words for the list of saved games."""

    @abstractmethod
    def narrate(self, event: Event) -> str:
        """The event in a sentence, or nothing if it is not worth telling."""

    @abstractmethod
    def seat_labels(self, options: Mapping[str, str]) -> dict[str, str]:
        """What each seat is called, in a game with those options."""

    @abstractmethod
    def offers(self, view: V, listed: Sequence[Action], /) -> Sequence[Offer]:
        """The listed actions with their labels, and whatever else is worth a button."""

    @abstractmethod
    def stakes(self, view: V, action: Action, /) -> Stakes:
        """From the view alone, so that asking for a confirmation gives nothing away."""

    @abstractmethod
    def concede(self, state: S, seat: str, log: Log) -> S:
        """At any step. It reveals nothing, and the reason of its result is CONCEDED."""

    def step_name(self, table: V, /) -> str:
        """As the topics of its rules know it."""
        return str(getattr(table, "step", ""))

    def contenders(self, state: S) -> Sequence[str]:
        """The seats that are still in the game."""
        return self.seats(state)

    def roles(self, options: Mapping[str, str]) -> Sequence[Role]:
        """In the order in which `play --player` fills them."""
        return [Role(seat, seat, label) for seat, label in self.seat_labels(options).items()]

    def whose_turn(self, state: S) -> str:
        """A role, a seat for any of its people, or TABLE for anyone. The table may know it."""
        seat = self.seat(state)
        return seat if seat and seat != CHANCE else TABLE

    def is_anyones(self, state: S, action: Action) -> bool:
        """Whether a person may enter it on their phone out of their turn."""
        return False

    def renamed_in(self, memory: Memory, old: str, new: str) -> Memory:
        """A person has a new name, or with none is to be forgotten."""
        return memory

    def forms(self, view: V, /) -> Sequence[Form]:
        return ()

    def counters(self, view: V, /) -> Sequence[Counter]:
        return ()

    def menus(self, view: V, /) -> Sequence[Submenu]:
        """Of corrections and effects. A screen opens one by its name."""
        return ()

    def loss(self, before: V, after: V, /) -> str:
        """In a game with no secrets: a sentence, if a player loses between the two."""
        return ""

    def is_private(self, state: S, choices: Mapping[str, str]) -> bool:
        return self.step(state).is_private(state)

    def early_actions(self, state: S, seat: str) -> Sequence[Action]:
        """Where two seats choose at once: what the one that is asked second will be offered."""
        return ()

    def decider(self, state: S, action: Action) -> str:
        """Whose decision an action is, or TABLE if it is anyone's. It holds for public steps too:
        while that player is on a phone, no other display is offered it.
        """
        return self.step(state).seat_at(state) if self.has_secrets else TABLE

    def is_choosing_at_once(self, state: S) -> bool:
        """One seat has laid a secret choice, and another has yet to. It can be taken back alone."""
        return False

    def corrector(self, state: S, action: Action) -> str:
        """The seat that alone may make a correction, since it names a secret; or TABLE."""
        return TABLE

    def hides_override(self, state: S, action: Action) -> bool:
        """Whether the mere fact of an override would give a secret away, until the end."""
        return False

    def is_logged(self, table: V, event: Event, /) -> bool:
        """False for what the players may not look up later."""
        return True

    def log_note(self, table: V, /) -> str:
        """Why the log leaves something out, if it does."""
        return ""

    def first_seat(self, table: V, seat: str, /) -> str:
        """Where the player now in that seat began. Names and locks follow the player."""
        return seat

    def phone_seats(self, table: V, /) -> Sequence[str]:
        """Those that have something to keep on a screen of their own."""
        return ()

    def can_advise(self, table: V, /) -> bool:
        """Whether a bot could play this game."""
        return False

    def bot_pause(self, table: V, action: Action, thinking: float, /) -> float:
        """Seconds from a bot's turn to its action, so that the table can follow."""
        return 0.9

    def solo_pause(self, table: V, listed: Sequence[Action], /) -> float | None:
        """Against the app: the seconds after which a roll, or the first action, plays itself."""
        return None

    def board_reader(self, table: V, /) -> "BoardReader[S] | None":
        return None

    def complete(self, options: dict[str, str], read: ReadShelf) -> dict[str, str]:
        """Add the text of what an option only names, so that a game keeps its own copy."""
        return options

    def configured(self, options: Mapping[str, str]) -> "Game[S, V]":
        """The rules bound to what is too large to put in every state, such as a board."""
        return self

    def settled(self, state: S, log: Log) -> S:
        """After each action and correction: all that follows from it with nobody's choice."""
        return state

    def remember(self, state: S, memory: Memory) -> Memory:
        """What a finished game adds to the memory that later games start from."""
        return memory

    def measures(self, state: S) -> Mapping[str, float]:
        """Figures of a finished game, which `simulate` averages as `mean_NAME`."""
        return {}

    def same_turn(self, before: S, after: S) -> bool:
        """Whether undoing from `after` to `before` stays within one player's turn."""
        return self.seat(before) == self.seat(after)

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def seat(self, state: S) -> str | None:
        return None if self.result(state) else self.step(state).seat_at(state)

    def actions(self, state: S) -> Sequence[Action]:
        return () if self.result(state) else self.step(state).offers(state)

    def roll(self, state: S, random: Random) -> Action:
        step = self.step(state)
        return step.roll(state, random) if step.roll else random.choice(step.offers(state))

    def apply(self, state: S, action: Action, log: Log) -> S:
        if self.result(state):
            raise Refusal(N_("The game is over."))
        moves = self.step(state).moves
        if action.verb not in moves:
            raise Refusal(
                N_("“{verb}” cannot be done now. Possible: {verbs}."),
                verb=action.verb,
                verbs=", ".join(moves),
            )
        return self.settled(moves[action.verb](state, action, log), log)

    def correct(self, state: S, action: Action, log: Log, past: Sequence[Event]) -> S:
        if self.result(state):
            raise Refusal(N_("The game is over."))
        name = action.choice(0, self.corrections)
        return self.settled(self.corrections[name](state, action.rest(), log, past), log)
