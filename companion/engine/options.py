"""A game's set-up choices, as `--set KEY=VALUE` and the new-game screen give them."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from companion.common.errors import Refusal
from companion.common.words import N_

ON_OFF = ("off", "on")


class Option(Struct, frozen=True):
    key: str
    default: str
    values: tuple[str, ...] = ()
    """Empty when the value is free."""
    is_file: bool = False
    """The user gives a path, and the game receives that file's text."""
    is_secret: bool = False
    """No seat is shown its value, and so no screen or bot."""


def resolve_options(offered: Sequence[Option], given: Mapping[str, str]) -> dict[str, str]:
    by_key = {option.key: option for option in offered}
    for key, value in given.items():
        if key not in by_key:
            raise Refusal(
                N_("This game has no option “{key}”. It has: {keys}."),
                key=key,
                keys=", ".join(by_key),
            )
        if by_key[key].values and value not in by_key[key].values:
            raise Refusal(
                N_("The option {key} cannot be “{value}”. It can be: {values}."),
                key=key,
                value=value,
                values=", ".join(by_key[key].values),
            )
    return {option.key: given.get(option.key, option.default) for option in offered}


def public_options(offered: Sequence[Option], chosen: Mapping[str, str]) -> dict[str, str]:
    secret = {option.key for option in offered if option.is_secret}
    return {key: value for key, value in chosen.items() if key not in secret}
