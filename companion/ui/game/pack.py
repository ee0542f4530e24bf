"""What a game's folder of screens gives to the rest of the app."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from random import Random
from typing import Any

from companion.common.words import _
from companion.engine.seat import BOT, LEVEL, NOBODY, Seat
from companion.ui.game.lesson import Lesson
from companion.ui.game.screen import Frame, GameScreen
from companion.ui.parts.sheets import Confirm, Item
from companion.ui.shell.shell import Shell

Script = Callable[[Shell, Random], Iterator[str]]
"""Yields the names of the controls to tap, looking at the screen between taps."""


def confirming(shell: Shell, taps: Iterator[str]) -> Iterator[str]:
    """A script means what it taps, so it says yes when it is asked whether it is sure."""
    for name in taps:
        yield name
        if isinstance(shell.top, Confirm):
            yield "confirm"


@dataclass(frozen=True)
class Choice:
    """A row of the new-game screen: a game's option, or one of the table's own."""

    key: str
    label: str
    values: Mapping[str, str]


def numbers(first: int, last: int) -> dict[str, str]:
    return {str(number): str(number) for number in range(first, last + 1)}


def off_on() -> dict[str, str]:
    return {"off": _("No"), "on": _("Yes")}


def labelled_choices(
    labels: Mapping[str, str], values: Mapping[str, Mapping[str, str]]
) -> list[Choice]:
    """From a game's own untranslated names for its options and their values."""
    return [
        Choice(key, _(label), {value: _(name) for value, name in values[key].items()})
        for key, label in labels.items()
    ]


def bot_choices(seats: Mapping[str, str], chosen: Mapping[str, str]) -> list[Choice]:
    found = [Choice(BOT, _("The app plays"), {NOBODY: _("Nobody"), **seats})]
    levels = {
        "strong": _("Strong"),
        "easy": _("Easy"),
        "gentle": _("Gentle"),
        "random": _("At random"),
    }
    return [*found, Choice(LEVEL, _("Its level"), levels)] if has_bot(chosen) else found


def has_bot(chosen: Mapping[str, str]) -> bool:
    return chosen.get(BOT, NOBODY) != NOBODY


def lock_choice(shell: Shell, game: str, label: str, *, may_stay_open: bool = False) -> Choice:
    """A token is offered once there is a reader, and each secret seat has one."""
    locks = {"tap": _("One tap"), "pin": _("PIN")}
    tagged = {tag.name for tag in shell.tags.of_game(game).values()}
    if shell.rig.readers and tagged >= set(find_pack(game).secret_seats):
        locks["token"] = _("Token")
    return Choice("lock", label, locks | ({"open": _("Left open")} if may_stay_open else {}))


@dataclass(frozen=True)
class Showcase:
    """A game that plays itself, for the kiosk's attract loop."""

    taps: Script
    """From where the opening leaves off."""
    options: Mapping[str, str] = field(default_factory=dict)
    choices: Mapping[str, str] = field(default_factory=dict)
    opening: Sequence[str] = ()
    """Actions that lead to the game's best moment."""
    seed: int | None = None


@dataclass(frozen=True)
class Pack:
    screen: Callable[[Frame, Seat[Any]], GameScreen[Any]]
    """The page for a seat: the table's, a player's, or that of a game laid open."""
    choices: Callable[[Shell, Mapping[str, str]], Sequence[Choice]]
    """Given what is chosen so far."""
    demo: Script
    """From the new-game screen to the end."""
    showcase: Showcase
    lesson: Lesson
    secret_seats: Collection[str] = ()
    extras: Callable[[Shell, Mapping[str, str]], Sequence[Item]] = lambda shell, chosen: ()
    """More to do from the new-game screen, given what is chosen so far."""
    for_a_bot: Mapping[str, str] = field(default_factory=dict)
    """Options that are switched on when the app plays a seat."""
    usual: Mapping[str, str] = field(default_factory=dict)
    """Options whose default on screen is not the terminal's."""
    tiles: Callable[[], Mapping[str, str]] = dict
    """What can carry a tag, with its label. A seat's token has that seat's name."""
    regions: Callable[[], Mapping[str, str]] = dict
    """What a hub's antennas can lie under."""
    first_evening: Sequence[Lesson] = ()
    """For an owner of the real box. A store's visitors are not offered them."""
    phone_screen: Callable[[Frame, Seat[Any]], GameScreen[Any]] | None = None
    """For a player's phone, if that is not `screen`."""
    files: Callable[[Shell], Sequence[Item]] = lambda shell: ()
    """Its own ways to take files in and give them out."""


def find_pack(game: str) -> Pack:
    pack: Pack = import_module(f"companion.ui.{game}.pack").PACK
    return pack
