"""The game's fixed numbers and small parts. None of them is a secret."""

from typing import Literal

from companion.engine.game import Frozen

FELLOWSHIP = "fellowship"
SAURON = "sauron"
CONCESSIONS = {FELLOWSHIP: "hobbits-conceded", SAURON: "sauron-conceded"}
"""The ending, by the seat that gives up."""

HOBBITS = ("frodo", "sam", "pippin", "merry", "fatty")
MORDOR = 15
FULL_HAND = 6
SAURON_CARDS = 30
NAZGUL_CARDS = 9
TOKENS = 12
TOKENS_PER_SCENARIO = 4
MAX_POINTS = 999
POINT_CHANGES = (-10, -1, 1, 10)
_BASE_TILE_COUNT = 23
_SAURON_TILE_COUNT = 4
_DARK_TILE_COUNT = 23

ROUTE = ("bag-end", "rivendell", "moria", "lothlorien", "helms-deep", "shelob", "mordor")
STOPS = ("bag-end", "rivendell", "lothlorien")
FOES_SCENARIO_AFTER = {"bag-end": "bree", "lothlorien": "isengard"}
FOES_SCENARIOS = ("bree", "isengard", "extra")
MOUNT_DOOM = "mount-doom"

RESOURCE_CARDS = ("narya", "nenya", "vilya", "arrow", "gwaihir", "star")
BASE_GANDALF_CARDS = ("guidance", "healing", "magic", "persistence")
GANDALF_CARDS = ("protection", "foresight", "integrity", *BASE_GANDALF_CARDS)
BONUS_CARDS = ("one-ring", "peace")

# The phases of a hobbit's turn.
OPENING = 1
TILES = 2
CARDS = 3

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
        return (
            _BASE_TILE_COUNT
            + _SAURON_TILE_COUNT * self.sauron_tiles
            + _DARK_TILE_COUNT * self.dark_tiles
        )


class Hobbit(Frozen, frozen=True):
    name: str
    position: int = 0
    out: bool = False


class Rider(Frozen, frozen=True):
    position: int = MORDOR
    homeward: bool = False


class Signature(Frozen, frozen=True):
    """When a game was played, and by whom. What is not known is empty."""

    day: str = ""
    fellowship: str = ""
    """Frodo's player. An older signature has all the hobbits' players here, as they were typed."""
    sauron: str = ""
    companions: tuple[str, ...] = ()
    """The other hobbits' players."""

    @property
    def hobbits(self) -> list[str]:
        """Each of their players once."""
        return list(dict.fromkeys(filter(None, (self.fellowship, *self.companions))))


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
    pile_was_empty: bool = False
    """At a meeting: there was no Nazgûl card to turn up."""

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
