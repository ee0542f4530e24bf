"""All that the app knows of a game. The hobbits' hands and the boards stay on the table."""

from companion.engine.game import Frozen
from companion.games.sauron.terms import (
    CONCESSIONS,
    HOBBITS,
    MOUNT_DOOM,
    ROUTE,
    Activation,
    Cause,
    Hobbit,
    Rider,
    Scene,
    Signature,
    Variants,
)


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
    signature: Signature = Signature()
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

    @property
    def is_conceded(self) -> bool:
        return self.ending in CONCESSIONS.values()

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
