"""A Seat is all that a screen gets of a game: what one player, or the table, may know and do."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from companion.engine.action import Action
from companion.engine.events import Event
from companion.engine.game import Lights, Memory, Result, Role
from companion.engine.offers import Counter, Form, Offer, Stakes, Submenu

V_co = TypeVar("V_co", covariant=True)
BOT = "bot"
"""Among a game's choices: the seat that the app plays, or NOBODY."""
NOBODY = "nobody"
FREE_PLAY = "free-play"
"""Among a game's choices: a newcomer plays on after a demo, with no corrections or overrides."""
LEVEL = "level"
"""Among a game's choices: how well the app plays."""


class Told(NamedTuple):
    event: Event
    sentence: str


class Seat(Protocol[V_co]):
    name: str
    """A player's seat, TABLE, or REPLAY for a finished game that has been laid open."""

    role: Role | None
    """The table's seat on one person's phone, where only their own turn can be played."""

    # What it knows.

    @property
    def view(self) -> V_co: ...

    @property
    def game_id(self) -> str: ...

    @property
    def saved_as(self) -> int | None:
        """None for a game that lives only in memory, such as a lesson."""

    @property
    def options(self) -> Mapping[str, str]:
        """The public ones."""

    @property
    def choices(self) -> Mapping[str, str]:
        """Those made at set-up outside the rules, less the PINs and tokens."""

    @property
    def step(self) -> int:
        """Of the log, notes included."""

    @property
    def revision(self) -> int:
        """It rises whenever the game moves on or back, so that a stale action can be told."""

    @property
    def acting(self) -> str | None: ...

    @property
    def whose_turn(self) -> str:
        """A role, a seat, or TABLE for anyone's."""

    @property
    def is_private_step(self) -> bool: ...

    @property
    def bot(self) -> str | None:
        """The seat that the app plays."""

    @property
    def keeps_device(self) -> bool:
        """This seat's player has nobody to hide the screen from."""

    @property
    def result(self) -> Result | None: ...

    @property
    def latest(self) -> Sequence[Event]:
        """What it saw of the last step."""

    def events(self) -> list[Event]: ...

    def recent_events(self) -> Iterator[Event]:
        """The table's, newest first."""

    def lights(self) -> Lights: ...

    def remembered(self) -> Memory:
        """What finished games have taught. This one counts once it is over."""

    def board(self) -> Any:
        """The report of a sensing board, if the game is played on one."""

    def foresee(self, *actions: Action) -> V_co:
        """The view that would follow, in a game with no secrets."""

    # In words.

    def player(self, seat: str) -> str:
        """The name of whoever has that role, or that seat alone; or else its label."""

    def name_of(self, role: str) -> str:
        """Empty for a person who has given none."""

    def prompt(self) -> str: ...

    def narrate(self, event: Event) -> str: ...

    def story(self) -> list[str]:
        """The last step."""

    def news(self) -> Sequence[Told]:
        """All that it has seen since its player last acted, that step included, in order.

        The table's are those of whoever acts next on its page, or else of the last step.
        """

    def log(self) -> list[str]: ...

    def last_step(self) -> str:
        """What an undo would take back, as far as this seat has seen it."""

    # What it may do.

    @property
    def waits_for(self) -> str | None:
        """The seat or role that is to decide on another display, and so not here."""

    def may(self, action: Action) -> bool:
        """Whether it is this seat's to play. The rules may still refuse it."""

    def actions(self) -> Sequence[Action]: ...

    def offers(self) -> Sequence[Offer]: ...

    def forms(self) -> Sequence[Form]: ...

    def counters(self) -> Sequence[Counter]: ...

    def menu(self, name: str) -> Submenu | None:
        """Less what this seat may not do. None if that leaves nothing."""

    def stakes(self, *actions: Action) -> Stakes: ...

    def play(self, *actions: Action) -> None:
        """As one step. It refuses what this seat may not do."""

    def overrule(self, *actions: Action) -> None:
        """The same, with those of them that break a rule marked as overrides."""

    def early_actions(self) -> Sequence[Action]:
        """What it can choose already, while another seat makes a secret choice at the same time."""

    def seal(self, action: Action) -> None:
        """Commit to one of those. It is played as soon as this seat's turn comes."""

    @property
    def waiting(self) -> Sequence[Action]:
        """What it has sealed."""

    def roll(self) -> None: ...

    def confirm_board(self, *, overrules: bool = False) -> None:
        """Play what the sensing board proposes, or the move that a bot wants made."""
