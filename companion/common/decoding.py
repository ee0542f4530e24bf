"""Stored data, checked against its type as it is read."""

from typing import TypeVar

import msgspec

from companion.common.errors import StoreError
from companion.common.words import N_

T = TypeVar("T")


def checked(data: object, kind: type[T]) -> T:
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        raise damaged(error) from None


def decoded(text: str | bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError, TypeError) as error:
        raise damaged(error) from None


def damaged(cause: object) -> StoreError:
    return StoreError(N_("The saved data is damaged: {cause}."), cause=cause)
