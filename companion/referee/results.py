"""Who has won what. A result outlasts its saved game."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from companion.common.errors import StoreError
from companion.engine.seat import BOT, LEVEL, NOBODY, RUNGS
from companion.referee.cast import cast_of
from companion.referee.match import Match
from companion.saves.roster import NAME_KEY
from companion.saves.store import Store

_SHELF = "results"
_STREAK = 2


class Player(Struct, frozen=True):
    name: str
    seat: str
    won: bool


class Play(Struct, frozen=True):
    game: str
    ended_at: int
    players: list[Player]
    """Those who gave a name."""
    winner: str | None = None
    reason: str = ""
    seconds: int = 0
    level: str = ""
    """The app's, if it played a side."""


class _Stored(Struct, frozen=True):
    """The first release kept only each name's outcome, under its game's time and seed."""

    game: str
    ended_at: int
    outcomes: dict[str, Literal["won", "lost", "drawn"]] | None = None


class Score(NamedTuple):
    won: int
    played: int


def play_of(match: Match[Any]) -> Play:
    header, result = match.header, match.result
    assert result
    players = [
        Player(name, role.seat, role.seat == result.winner)
        for role, name in cast_of(match.game, header, match.view()).items()
    ]
    seconds, has_a_bot = round(header.seconds), header.choices.get(BOT, NOBODY) != NOBODY
    level = header.choices.get(LEVEL, "strong") if has_a_bot else ""
    return Play(header.game, header.saved_at, players, result.winner, result.reason, seconds, level)


def record(store: Store, play: Play) -> None:
    """Results are numbered, so that they stay in order whatever the clock says."""
    last = max((int(key[1:]) for key in store.names(_SHELF) if key.startswith("n")), default=0)
    store.write(_SHELF, f"n{last + 1:08}", play)


def recorded(store: Store) -> list[Play]:
    """The oldest first."""
    return list(_by_key(store).values())


def score_of(plays: Iterable[Play], name: str, seat: str | None = None) -> Score:
    parts = [p for play in plays for p in play.players if p.name == name and seat in (None, p.seat)]
    return Score(sum(part.won for part in parts), len(parts))


def level_after(plays: Sequence[Play]) -> str:
    """For whoever played the last of these: a rung up after two wins, and down after two losses."""
    last = plays[-1]
    if last.level not in RUNGS or len(last.players) != 1:
        return ""
    name, rung = last.players[0].name, RUNGS.index(last.level)
    theirs = [p for p in plays if p.game == last.game and p.level and score_of([p], name).played]
    score = score_of([play for play in theirs[-_STREAK:] if play.level == last.level], name)
    change = {Score(_STREAK, _STREAK): 1, Score(0, _STREAK): -1}.get(score, 0)
    return RUNGS[min(len(RUNGS) - 1, max(0, rung + change))]


def ranking(plays: Iterable[Play]) -> dict[str, list[Play]]:
    """Each person's games. Those with the most wins come first."""
    found: dict[str, list[Play]] = {}
    for play in plays:
        for name in {player.name for player in play.players}:
            found.setdefault(name, []).append(play)
    scores = {name: score_of(theirs, name) for name, theirs in found.items()}
    order = sorted(found, key=lambda name: (-scores[name].won, scores[name].played, name))
    return {name: found[name] for name in order}


def rename_in_results(store: Store, old: str, new: str) -> None:
    """With no new name, the person is left out, and the game still counts for its sides."""
    for key, play in _by_key(store).items():
        players = [replace(p, name=new) if p.name == old else p for p in play.players]
        if players != play.players:
            store.write(_SHELF, key, replace(play, players=[p for p in players if p.name]))


def _by_key(store: Store) -> dict[str, Play]:
    earlier = {k: old for k, old in store.read_all(_SHELF, _Stored).items() if old.outcomes}
    if earlier:
        _upgrade(store, earlier)
    return store.read_all(_SHELF, Play)


def _upgrade(store: Store, earlier: dict[str, _Stored]) -> None:
    """The sides come from the saved game, if it is still there."""
    seats: dict[str, dict[str, str]] = {}
    for game_id in store.game_ids():
        with suppress(StoreError):
            header = store.header(game_id)
            names = (each for each in header.choices.items() if each[0].startswith(NAME_KEY))
            by_name = {name: key.removeprefix(NAME_KEY) for key, name in names}
            seats[f"{header.saved_at}-{header.seed}"] = by_name
    with store.transaction():
        for key, old in earlier.items():
            players = [
                Player(name, seats.get(key, {}).get(name, ""), outcome == "won")
                for name, outcome in (old.outcomes or {}).items()
            ]
            winner = next((player.seat for player in players if player.won), None)
            store.write(_SHELF, key, Play(old.game, old.ended_at, players, winner or None))
