"""What a game asks at its set-up."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from companion.common.words import N_, _
from companion.engine.seat import BOT, LEVEL, NOBODY
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page
from companion.ui.shell.screen import ScreenHost

LEVEL_NAMES = {
    "strong": N_("Strong"),
    "steady": N_("Steady"),
    "easy": N_("Easy"),
    "gentle": N_("Gentle"),
    "random": N_("At random"),
}
PHONES = "phones"
"""Among the choices: with "on", the game begins by showing its codes."""


class Answer(NamedTuple):
    picture: str
    """84 by 66."""
    about: str


class Choice(Struct, frozen=True):
    """A game's option, or one of the table's own."""

    key: str
    label: str
    values: Mapping[str, str]
    presets: Mapping[str, Mapping[str, str]] = {}
    """By value: the options and choices that it settles, and which are then not asked.

    Such a choice starts at its first value.
    """
    renamed: Callable[[str], str] = str
    """What a value that is no longer among them is called now."""
    about: str = ""
    """A line that explains it, under More."""
    answers: Mapping[str, Answer] = {}
    """By value. They make it one of the two plain questions, and not a row under More."""


class RoleKey(NamedTuple):
    name: str
    label: str
    is_chosen: bool
    sets: Mapping[str, str] | None
    """None if it cannot be tapped now."""


class RoleCard(NamedTuple):
    """A role as the set-up shows it."""

    portrait: Callable[[Page, Box], None]
    about: str = ""
    keys: Sequence[RoleKey] = ()
    """What its person may choose, such as their figures."""
    settles: Mapping[str, str] = {}
    """The options that those keys set, as they now stand."""


def phones_question(host: ScreenHost, about: str, with_phones: Mapping[str, str]) -> list[Choice]:
    """`about` says what phones are for in this game. A store may allow none."""
    values = {"off": _("This screen alone"), "on": _("With phones")}
    answers = {
        "off": Answer("answers/screen", _("Everyone shares it.")),
        "on": Answer("answers/phone", about),
    }
    presets = {"off": {}, "on": with_phones}
    question = Choice(PHONES, _("Which screens will you use?"), values, presets, answers=answers)
    return [question] if host.allows_phones else []


def numbers(first: int, last: int) -> dict[str, str]:
    return {str(number): str(number) for number in range(first, last + 1)}


def off_on() -> dict[str, str]:
    return {"off": _("No"), "on": _("Yes")}


def labelled_choices(
    labels: Mapping[str, str],
    values: Mapping[str, Mapping[str, str]],
    abouts: Mapping[str, str] | None = None,
) -> list[Choice]:
    """From a game's own untranslated names for its options and their values."""
    return [
        Choice(
            key,
            _(label),
            {value: _(name) for value, name in values[key].items()},
            about=_((abouts or {}).get(key, "")),
        )
        for key, label in labels.items()
    ]


def bot_choices(
    seats: Mapping[str, str], chosen: Mapping[str, str], needs: Mapping[str, str]
) -> list[Choice]:
    """`needs` are the options that the app cannot play without."""
    found = [
        Choice(
            BOT,
            _("The app plays"),
            {NOBODY: _("Nobody"), **seats},
            dict.fromkeys(seats, needs),
            about=_("For a game alone: it takes the other side."),
        )
    ]
    levels = {level: _(name) for level, name in LEVEL_NAMES.items()}
    level = Choice(LEVEL, _("Its level"), levels, about=_("How well the app plays."))
    return [*found, level] if has_bot(chosen) else found


def has_bot(chosen: Mapping[str, str]) -> bool:
    return chosen.get(BOT, NOBODY) != NOBODY


def lock_choice(
    host: ScreenHost, seats: Collection[str], label: str, *, may_stay_open: bool = False
) -> Choice:
    """A token is offered once there is a reader, and each of those seats has one."""
    locks = {"tap": _("One tap"), "pin": _("PIN")}
    if host.tags.readable() >= set(seats):
        locks["token"] = _("Token")
    locks |= {"open": _("Left open")} if may_stay_open else {}
    return Choice("lock", label, locks, about=_("What opens a secret page on this screen."))
