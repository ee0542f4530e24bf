"""A screen, and its host: all that it can do besides drawing, with no way to a store or referee."""

from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from random import Random
from typing import Protocol

from companion.devices.tags import Tag
from companion.engine.game import Lights
from companion.engine.records import Records
from companion.engine.signals import Look
from companion.ui.kit.page import Page, Tap
from companion.ui.kit.sounds import Sound
from hardware.ports import ReaderEvent


class GameTags(Protocol):
    def find(self, uid: str) -> Tag | None: ...

    def teach(self, arrival: ReaderEvent, tag: Tag) -> None: ...

    def readable(self) -> set[str]:
        """The names of this game's pieces that have a tag. With no reader there are none."""

    def has_a_sensing_board(self) -> bool: ...


class ScreenHost(Protocol):
    @property
    def records(self) -> Records:
        """The game's own."""

    @property
    def tags(self) -> GameTags: ...

    # Screens.

    def open(self, screen: "Screen") -> None: ...

    def close(self, screen: "Screen") -> None:
        """With all that lies over it."""

    def is_open(self, screen: "Screen") -> bool: ...

    def is_on_top(self, screen: "Screen") -> bool: ...

    def go_home(self) -> None: ...

    def tell(self, text: str) -> None: ...

    def toast(self, text: str) -> None:
        """A line that needs no answer. It goes by itself, or at the next input."""

    def play_sound(self, sound: Sound) -> None: ...

    # Files.

    def choose_file(
        self, suffixes: Collection[str], take: Callable[[Path], object], *, or_folder: bool = False
    ) -> None: ...

    def save_file(self, name: str, make: Callable[[], bytes]) -> None:
        """To a stick, a folder or the browser. It is made once the place is chosen."""

    # Time, chance and input.

    def clock(self) -> float: ...

    def progress(self, started_at: float, seconds: float) -> float:
        """How far an animation has come, from 0 to 1. Frames are drawn until it is over."""

    def new_random(self) -> Random:
        """For what is no part of a game's own chance."""

    def refuse_a_repeat(self) -> None:
        """Called before anything that reveals a secret, or ends a turn or a game."""

    @property
    def last_input_at(self) -> float: ...

    @property
    def is_touched(self) -> bool:
        """A finger is on a control, or is dragging."""

    @property
    def is_left_idle(self) -> bool:
        """For as long as a secret may stay on show."""

    # The display.

    @property
    def is_public(self) -> bool:
        """Anyone may be at the screen, so nothing leads to settings or files."""

    @property
    def allows_phones(self) -> bool: ...

    def switch_language(self) -> None: ...

    def hardware_notices(self) -> list[str]: ...

    def way_to_the_virtual_table(self) -> Tap | None: ...


class Screen:
    is_sheet = False
    """A sheet lies over the screen beneath it."""
    waits_behind_the_curtain = True
    """False if it holds something that `on_close` must let go of."""
    is_at_work = False
    """Someone is waiting for it, so the display is not idle."""
    is_for_staff = False
    allows_tags = True
    """False keeps them from the screens above too."""
    draws_over = False
    is_a_film = False
    """The screens above it play by themselves, so their buttons are not drawn."""

    def __init__(self, host: ScreenHost) -> None:
        self.host = host
        self.key = object()
        """It stands for this screen, and leads nowhere."""

    @property
    def has_upright(self) -> bool:
        """It can draw on an upright page too."""
        return False

    def draw(self, page: Page) -> None:
        raise NotImplementedError

    def draw_over(self, page: Page) -> None:
        """With `draws_over`: drawn after the screens above it."""

    def scene(self) -> str:
        """A name for what is shown, which `demo` gives to its picture."""
        return type(self).__name__.lower()

    def lights(self) -> Lights | None:
        return None

    def strip_look(self) -> Look | None:
        return None

    def on_tick(self) -> bool:
        """Called every frame, under a sheet too. True asks for a redraw."""
        return False

    def on_contact(self) -> bool:
        """A touch, button, key or tag, whatever lies on top. True swallows it."""
        return False

    def on_touch(self) -> bool:
        """A finger has landed anywhere, while this screen is on top. True swallows it."""
        return False

    def on_tag(self, arrival: ReaderEvent) -> None:
        """A tag has arrived while this screen is on top."""

    def on_tags(self, arrivals: Sequence[ReaderEvent]) -> None:
        """Several at once, in no order that means anything."""
        self.on_tag(arrivals[0])

    def on_sweep(self, event: ReaderEvent) -> None:
        """A reader has looked, come online or gone offline. It is told under a sheet too."""

    def on_key(self, key: str) -> None:
        """From a real keyboard: a character, or a key's name, such as `backspace` or `left`."""

    def on_unattended(self) -> None:
        """Its browser has gone, or loads the page again."""

    def on_close(self) -> None:
        """The screen has left the stack."""

    def close(self) -> None:
        self.host.close(self)
