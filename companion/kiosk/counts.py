"""How many demos were started and finished, by day. Nothing tells one visitor from another."""

import csv
import io
from collections import Counter
from datetime import date, timedelta
from typing import Literal

from companion.saves.store import Store

MOST_DAYS = 400
Stage = Literal["started", "finished"]
STAGES: tuple[Stage, ...] = ("started", "finished")
Totals = Counter[tuple[str, str]]
"""By game and stage."""
_SHELF = "counts"
_Day = dict[str, dict[str, int]]


def count(store: Store, day: date, game: str, stage: Stage) -> None:
    with store.transaction():
        games = store.read(_SHELF, day.isoformat(), _Day) or {}
        games[game] = dict(Counter(games.get(game)) + Counter([stage]))
        store.write(_SHELF, day.isoformat(), games)
        for old in store.names(_SHELF)[:-MOST_DAYS]:
            store.forget(_SHELF, old)


def by_period(store: Store, today: date, days_each: int, periods: int) -> dict[date, Totals]:
    """By each period's first day, up to the one that holds today. A week begins on Monday."""
    latest = today - timedelta(today.weekday() % days_each)
    found = {latest - timedelta(back * days_each): Totals() for back in reversed(range(periods))}
    for name, games in store.read_all(_SHELF, _Day).items():
        day = date.fromisoformat(name)
        totals = found.get(day - timedelta(day.weekday() % days_each), Totals())
        for game, stages in games.items():
            totals.update({(game, stage): number for stage, number in stages.items()})
    return found


def export_counts(store: Store) -> bytes:
    """Dates, ids and whole numbers only, so a spreadsheet finds no formula in it."""
    with io.StringIO() as file:
        rows = csv.writer(file)
        rows.writerow(("date", "game", *STAGES))
        for day, games in store.read_all(_SHELF, _Day).items():
            for game, stages in sorted(games.items()):
                rows.writerow((day, game, *(stages.get(stage, 0) for stage in STAGES)))
        return file.getvalue().encode()
