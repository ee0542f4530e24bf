"""Results for other programs."""

import csv
import io
import time
from collections.abc import Sequence

import msgspec

from companion.common.times import local
from companion.referee.results import Play

_COLUMNS = ("play", "ended", "game", "minutes", "winner", "reason", "name", "seat", "won")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def as_json(plays: Sequence[Play]) -> str:
    return msgspec.json.encode({"plays": plays}).decode() + "\n"


def as_csv(plays: Sequence[Play]) -> str:
    """A row for each person in each game, or one row if nobody gave a name."""
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(_COLUMNS)
    for number, play in enumerate(plays, 1):
        ended = time.strftime("%Y-%m-%d %H:%M", local(play.ended_at))
        game = (number, ended, play.game, round(play.seconds / 60), play.winner, play.reason)
        people = [(_as_text(p.name), p.seat, "yes" if p.won else "no") for p in play.players]
        table.writerows((*game, *person) for person in people or [("", "", "")])
    return text.getvalue()


def _as_text(name: str) -> str:
    """A spreadsheet would run it as a formula."""
    return f"'{name}" if name.startswith(_FORMULA_STARTS) else name
