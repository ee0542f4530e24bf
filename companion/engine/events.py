"""What happened, and who saw it."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct

from companion.common.words import _

Facts = dict[str, Any]
TABLE = "table"
REPLAY = "replay"


class Event(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Facts are JSON values. Once saved, a tuple among them reads back as a list."""

    kind: str
    facts: Facts = {}
    seen_by: str = TABLE
    reveals: bool = False

    def is_seen_by(self, seat: str) -> bool:
        return seat == REPLAY or self.seen_by in (TABLE, seat)


def sentence_for(
    event: Event, plain: Mapping[str, str], worded: Mapping[str, Callable[[Facts], str]]
) -> str:
    """By its kind: a sentence that its facts fill in, a function of them, or nothing."""
    if event.kind in plain:
        return _(plain[event.kind], **event.facts)
    return worded[event.kind](event.facts) if event.kind in worded else ""


class Log(list[Event]):
    """Collects the events of one action."""

    def tell(self, kind: str, /, **facts: object) -> None:
        """Everyone sees it."""
        self.append(Event(kind, facts))

    def reveal(self, kind: str, /, **facts: object) -> None:
        """Everyone learns something that cannot be unlearnt, so undo needs consent."""
        self.append(Event(kind, facts, reveals=True))

    def whisper(self, seat: str, kind: str, /, **facts: object) -> None:
        """One seat sees it, or with REPLAY nobody until the game is over."""
        self.append(Event(kind, facts, seen_by=seat))
