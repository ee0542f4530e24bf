"""Who has won what. A result outlasts its saved game."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, Literal

from msgspec import Struct

from companion.referee.match import Match
from companion.saves.store import Store

Outcome = Literal["won", "lost", "drawn"]
_SHELF = "results"


class Record(Struct, frozen=True):
    game: str
    ended_at: int
    outcomes: dict[str, Outcome]
    """By the player's name."""


def name_key(seat: str) -> str:
    """Among a game's choices: the name of the player who began in that seat."""
    return f"name-{seat}"


def record_result(match: Match[Any]) -> None:
    """Only of players who gave a name."""
    game, header, result, table = match.game, match.header, match.result, match.view()
    outcomes: dict[str, Outcome] = {}
    for seat in game.seat_labels(header.options):
        name = header.choices.get(name_key(game.first_seat(table, seat)))
        if name and result:
            has_won = result.winner == seat
            outcomes[name] = "won" if has_won else "lost" if result.winner else "drawn"
    if outcomes:
        record = Record(game.id, header.saved_at, outcomes)
        match.store.write(_SHELF, f"{header.saved_at}-{header.seed}", record)


def records(store: Store) -> list[Record]:
    return list(store.read_all(_SHELF, Record).values())


def tallies(kept: Iterable[Record]) -> dict[str, Counter[tuple[str, Outcome]]]:
    """For each player, most wins first: how often each game had each outcome."""
    found: dict[str, Counter[tuple[str, Outcome]]] = {}
    for record in kept:
        for name, outcome in record.outcomes.items():
            found.setdefault(name, Counter())[record.game, outcome] += 1

    def rank(name: str) -> tuple[int, str]:
        return -sum(n for (_game, outcome), n in found[name].items() if outcome == "won"), name

    return {name: found[name] for name in sorted(found, key=rank)}


def forget_player(store: Store, name: str) -> None:
    with store.transaction():
        for key, record in store.read_all(_SHELF, Record).items():
            others = {other: outcome for other, outcome in record.outcomes.items() if other != name}
            if not others:
                store.forget(_SHELF, key)
            elif others != record.outcomes:
                store.write(_SHELF, key, Record(record.game, record.ended_at, others))
