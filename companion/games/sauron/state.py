"""All that the app knows of a game. The hobbits' hands and the boards stay on the table."""

from typing import Literal

from companion.core.game import Frozen

FELLOWSHIP = "fellowship"
SAURON = "sauron"

HOBBITS = ("frodo", "sam", "pippin", "merry", "fatty")
MORDOR = 15
FULL_HAND = 6
SAURON_CARDS = 30
NAZGUL_CARDS = 9
TOKENS = 12
TOKENS_PER_SCENARIO = 4
MAX_POINTS = 999

ROUTE = ("bag-end", "rivendell", "moria", "lothlorien", "helms-deep", "shelob", "mordor")
STOPS = ("bag-end", "rivendell", "lothlorien")
FOES_SCENARIOS = ("isengard", "extra")
MOUNT_DOOM = "mount-doom"

OPENING, TILES, CARDS = 1, 2, 3
"""The phases of a hobbit's turn."""

Kind = Literal["start", "die", "roll"]
"""At the start of a turn; in place of the die; the die really rolled."""
Cause = Literal[
    "turn", "call", "symbol", "meeting", "tile", "volunteer", "bearer", "ring", "spells", "doom"
]
Progress = Literal["open", "rolling", "played", "text"]
Scene = Literal["setup", "stop", "ready", "turn", "life", "ring", "doom", "verdict", "score"]


class Variants(Frozen, frozen=True):
    sauron_player: bool
    sauron_start: int
    rider_start: int
    sauron_tiles: bool
    dark_tiles: bool
    first_elimination: bool
    foes: bool
    bonus_cards: bool

    @property
    def tiles_in_bag(self) -> int:
        return 23 + 4 * self.sauron_tiles + 23 * self.dark_tiles


class Hobbit(Frozen, frozen=True):
    name: str
    position: int = 0
    out: bool = False


class Rider(Frozen, frozen=True):
    position: int = MORDOR
    homeward: bool = False


class Activation(Frozen, frozen=True):
    kind: Kind
    target: str
    cause: Cause
    progress: Progress = "open"
    nazgul: bool = False
    symbols: tuple[str, ...] = ()
    cancelled: tuple[int, ...] = ()
    """Indexes into `symbols`."""
    softened: bool = False
    """By Sam's Fellowship card."""
    face: str | None = None

    @property
    def one_symbol(self) -> bool:
        """Whether the target suffers a single symbol of the card."""
        if self.kind == "die":
            return self.softened or self.target == "sam"
        return self.kind == "start" and not self.nazgul

    @property
    def standing(self) -> dict[int, str]:
        """The symbols that would be applied now, by index."""
        # Sam takes one damage at most from a real die, whose symbols are all alike.
        symbols = self.symbols[:1] if self.kind == "roll" and self.target == "sam" else self.symbols
        return {index: s for index, s in enumerate(symbols) if index not in self.cancelled}


class State(Frozen, frozen=True, kw_only=True):
    variants: Variants
    hobbits: tuple[Hobbit, ...]
    sauron: int
    rider: Rider | None
    """None with no Sauron player."""
    bearer: str | None = "frodo"
    """None once the Ring is on the volcano."""
    active: str = "frodo"
    scene: Scene = "setup"
    route: tuple[str, ...] = ROUTE
    leg: int = 0
    turn: int = 0
    phase: int = 0
    agenda: tuple[Activation, ...] = ()
    """The first is being resolved, and the others wait."""
    hand: int = 0
    nazgul_up: int = 0
    nazgul_left: int = 0
    ring_used: bool = False
    held: tuple[str, ...] = ()
    """Resource cards that have been won."""
    used: tuple[str, ...] = ()
    tokens: int = 0
    tokens_left: int = 0
    tile: str | None = None
    """A tile that waits for the Fellowship's answer."""
    must_accept: bool = False
    bag: int = 0
    """At most this many tiles are left: the table need not report every tile."""
    owing: tuple[str, ...] = ()
    """Hobbits whose life tokens are still to be checked."""
    ending: str | None = None
    points: int = 0
    """The score, before Watchful Peace."""
    over: bool = False

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(hobbit.name for hobbit in self.hobbits)

    @property
    def living(self) -> tuple[str, ...]:
        return tuple(hobbit.name for hobbit in self.hobbits if not hobbit.out)

    @property
    def place(self) -> str:
        return self.route[self.leg] if self.bearer else MOUNT_DOOM

    def hobbit(self, name: str) -> Hobbit:
        return self.hobbits[HOBBITS.index(name)]

    def left_of(self, name: str) -> tuple[str, ...]:
        """The living hobbits, clockwise from this one's left, with himself last."""
        seat = HOBBITS.index(name) + 1
        return tuple(h.name for h in (*self.hobbits[seat:], *self.hobbits[:seat]) if not h.out)


def step_name(state: State) -> str:
    if state.agenda:
        now = state.agenda[0]
        if now.progress == "text":
            return "text"
        if now.kind == "roll":
            return {"open": "throw", "rolling": "roll", "played": "rolled"}[now.progress]
        if now.one_symbol and now.symbols:
            return "choose"
        return "nazgul" if now.nazgul else now.kind
    return "tile" if state.tile else state.scene


def die_against(state: State, target: str, cause: Cause) -> Activation:
    """Wherever the base game rolls the die, a Sauron player is activated instead."""
    return Activation("die" if state.variants.sauron_player else "roll", target, cause)
