"""A store's card library, and an import that asks nothing."""

from companion.games.tcg.library.card_import import CardImport
from companion.games.tcg.library.cards import CardLibrary
from companion.referee.game_records import GameRecords


def library_of(store):
    return CardLibrary(GameRecords(store, "tcg"))


def import_paths(library, *paths):
    """All of it or none of it. Returns what was done, in words."""
    job = CardImport(library, paths)
    job.read()
    if job.faults:
        raise job.refusal()
    return " ".join(job.keep())
