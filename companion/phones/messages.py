"""All that a browser may say."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

MOST_BYTES = 256
_KEY_NAMES = "backspace|delete|left|right|home|end|enter|escape|tab|shift-tab|undo"
Place = Annotated[float, Meta(ge=-4000, le=4000)]
Count = Annotated[int, Meta(ge=0, lt=2**31)]


class _Message(Struct, frozen=True, forbid_unknown_fields=True, tag=str.lower):
    pass


class Shape(_Message, frozen=True):
    """Sent first, and whenever the phone is turned."""

    is_upright: bool
    language: Annotated[str, Meta(max_length=35)]


class Touch(_Message, frozen=True):
    phase: Literal["down", "move", "up", "cancel"]
    finger: Count
    x: Place
    y: Place
    serial: Count
    """Of the page that the browser was showing."""


class Press(_Message, frozen=True):
    """From a screen reader."""

    control: Count
    serial: Count


class Wheel(_Message, frozen=True):
    steps: Annotated[float, Meta(ge=-5, le=5)]
    x: Place
    y: Place


class Key(_Message, frozen=True):
    key: Annotated[str, Meta(pattern=rf"^([^\x00-\x1f]|{_KEY_NAMES})\Z")]


class Ping(_Message, frozen=True):
    pass


Message = Shape | Touch | Press | Wheel | Key | Ping
_DECODER = msgspec.json.Decoder(Message)


def read_message(text: str | bytes) -> Message | None:
    """None for anything else."""
    try:
        message: Message = _DECODER.decode(text)
    except (msgspec.DecodeError, UnicodeError):
        return None
    return message
