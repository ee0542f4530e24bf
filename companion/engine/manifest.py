"""What the app knows of a game before it loads any of it."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct


class Emblem(NamedTuple):
    icon: str
    colour: str
    """As six hex digits."""


class Pitch(NamedTuple):
    """What a store's customer is told."""

    hook: str
    players: str
    length: str
    note: str = ""


class HomeTool(NamedTuple):
    """A screen that opens from the home screen, with no game."""

    name: str
    icon: str
    screen: str


class Manifest(Struct, frozen=True, kw_only=True):
    """Its sentences are marked with `N_`. Its parts are named as `module:NAME`, within the game's
    folder, and each is loaded when it is first needed.
    """

    title: str
    short_title: str = ""
    """For when keys beside the title leave it little room."""
    motto: str
    emblem: Emblem
    pitch: Pitch
    sides: Mapping[str, str] = {}
    """By seat, if its results are counted by side: the light one first."""
    place: int = 100
    """The games are listed by this, and then by name."""
    rules: str = "rules.game:GAME"
    pack: str = "pack:PACK"
    lessons: str = "lessons.index:LESSONS"
    demos: str = "lessons.demos:DEMOS"
    bots: str = ""
    signals: str = ""
    commands: Mapping[str, str] = {}
    """Typer apps, by their name after `ringtable`."""
    home_tool: HomeTool | None = None
    file_suffixes: tuple[str, ...] = ()
    """Of the files that it can take in. A phone may send no others."""
    shelves: tuple[str, ...] = ()
    """Those of the store that hold its own records. Its screens can reach no others."""
    on_put_away: str = ""
    """Called with its records, the set-up and the last state of a game that is over for good."""
