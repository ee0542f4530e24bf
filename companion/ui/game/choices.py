"""The rows of the new-game screen."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field

from companion.common.words import _
from companion.engine.seat import BOT, LEVEL, NOBODY
from companion.ui.shell.screen import ScreenHost


@dataclass(frozen=True)
class Choice:
    """A row of the new-game screen: a game's option, or one of the table's own."""

    key: str
    label: str
    values: Mapping[str, str]
    presets: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """By value: the options that it stands for. Such a row starts at its first value."""
    renamed: Callable[[str], str] = str
    """What a value that is no longer among them is called now."""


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


def bot_choices(
    seats: Mapping[str, str], chosen: Mapping[str, str], needs: Mapping[str, str]
) -> list[Choice]:
    """`needs` are the options that the app cannot play without."""
    found = [
        Choice(BOT, _("The app plays"), {NOBODY: _("Nobody"), **seats}, dict.fromkeys(seats, needs))
    ]
    levels = {
        "strong": _("Strong"),
        "easy": _("Easy"),
        "gentle": _("Gentle"),
        "random": _("At random"),
    }
    return [*found, Choice(LEVEL, _("Its level"), levels)] if has_bot(chosen) else found


def has_bot(chosen: Mapping[str, str]) -> bool:
    return chosen.get(BOT, NOBODY) != NOBODY


def lock_choice(
    host: ScreenHost, seats: Collection[str], label: str, *, may_stay_open: bool = False
) -> Choice:
    """A token is offered once there is a reader, and each of those seats has one."""
    locks = {"tap": _("One tap"), "pin": _("PIN")}
    if host.tags.readable() >= set(seats):
        locks["token"] = _("Token")
    return Choice("lock", label, locks | ({"open": _("Left open")} if may_stay_open else {}))
