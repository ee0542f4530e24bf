"""A saved game in a line, from the table's view alone."""

from msgspec import Struct

from companion.common.errors import Problem
from companion.common.words import naming
from companion.referee.archive import FindGame, open_match
from companion.referee.cast import cast_of, names_of
from companion.saves.store import Store


class SavedGame(Struct, frozen=True):
    id: int
    game: str
    finished: bool
    saved_at: int
    summary: str
    players: tuple[str, ...] = ()
    seconds: int = 0
    is_shelved: bool = False


def describe(store: Store, game_id: int, find: FindGame) -> SavedGame:
    """A game that cannot be opened is still listed, with the cause for its summary."""
    try:
        match = open_match(store, game_id, find)
    except Problem as problem:
        return SavedGame(game_id, "", False, 0, str(problem))
    header = match.header
    with naming(names_of(match.game, header, match.view())):
        summary = match.game.summary(match.view())
    return SavedGame(
        game_id,
        header.game,
        header.finished,
        header.saved_at,
        summary,
        tuple(cast_of(match.game, header, match.view()).values()),
        round(header.seconds),
        header.is_shelved,
    )
