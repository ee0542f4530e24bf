"""Games in and out as JSON, and putting finished games away."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import msgspec
from msgspec import Struct

from companion.common.decoding import damaged, decoded
from companion.common.errors import Problem, Refusal, StoreError
from companion.common.progress import Report, unwatched
from companion.common.words import N_
from companion.engine.catalogue import MANIFESTS, load_part
from companion.engine.events import TABLE
from companion.engine.game import Game
from companion.engine.memory import keep_memory, memory_of
from companion.referee.game_records import GameRecords, set_up_of
from companion.referee.match import Match
from companion.referee.results import Play, play_of, record, recorded
from companion.saves.entries import Entry, Header, unpack_state
from companion.saves.exposures import expose_an_import, expose_copies
from companion.saves.store import Store

FORMAT = 1
MAX_SAVE_BYTES = 64_000_000
TEACHES = "teaches"
"""In a header's table choices: the game reads the memory, and adds to it once it is over."""
_STATES_TRIED = 500
FindGame = Callable[[str], Game[Any, Any]]


class _Stamp(Struct):
    ringtable_save: int


class _Save(_Stamp, forbid_unknown_fields=True):
    header: Header
    entries: list[Entry]


def open_match(store: Store, game_id: int, find: FindGame, auto_roll: bool = False) -> Match[Any]:
    return Match(find(store.header(game_id).game), store, game_id, auto_roll)


def put_away_finished(store: Store, find: FindGame) -> None:
    """Learn from finished games and drop their old states. Until then an ending can be undone."""
    for game_id in store.uncompacted():
        try:
            match = open_match(store, game_id, find)
        except (StoreError, Refusal):
            continue  # It stays whole, and opening it names the fault.
        with store.transaction():
            if match.is_stale or game_id not in store.uncompacted():
                continue  # Another process has undone its ending, or put it away.
            if match.header.choices.get(TEACHES):
                known = memory_of(store, match.game.id)
                keep_memory(store, match.game.id, match.game.remember(match.state, known))
            record(store, play_of(match))
            _tell_its_game(match)
            store.compact(game_id, match.header.head)


def all_plays(store: Store, find: FindGame) -> list[Play]:
    """The oldest first, with the games whose ending is still on a screen."""
    plays = recorded(store)
    for game_id in store.uncompacted():
        with suppress(StoreError, Refusal):
            plays.append(play_of(open_match(store, game_id, find)))
    return plays


def _tell_its_game(match: Match[Any]) -> None:
    game = match.game.id
    if game in MANIFESTS and (hook := MANIFESTS[game].on_put_away):
        set_up = set_up_of(match.id, match.header, is_put_away=True)
        load_part(game, hook)(GameRecords(match.store, game), set_up, match.state)


def export_game(store: Store, game_id: int, *, reveal: bool) -> str:
    with store.kept_from_writers():  # So that the header and the log are of one moment.
        header = store.header(game_id)
        if not header.finished and not reveal:
            raise Refusal(
                N_("Game {number} is unfinished, and its export shows every secret. Add --reveal."),
                number=game_id,
            )
        if not header.finished or game_id in store.uncompacted():
            expose_copies(store, [header], "exported")
        save = _Save(FORMAT, header, store.entries(game_id, with_states=True))
    return msgspec.json.encode(save).decode()


class GameImport:
    """`check` it, on any thread, and then `keep` it."""

    def __init__(self, text: str, find: FindGame) -> None:
        try:
            stamp = decoded(text, _Stamp)
        except StoreError as error:
            cause = error.facts["cause"]
            raise Refusal(N_("This is not a saved Ringtable game: {cause}."), cause=cause) from None
        if stamp.ringtable_save > FORMAT:
            raise StoreError(N_("This game was saved by a newer Ringtable. Update to open it."))
        self._save = decoded(text, _Save)
        self._game = find(self._save.header.game).configured(self._save.header.options)

    def check(self, report: Report = unwatched) -> None:
        """Every state is read, and those within reach are tried."""
        header, entries, game = self._save.header, self._save.entries, self._game
        if len(entries) != header.step + 1 or any(e.step != n for n, e in enumerate(entries)):
            raise damaged("entries")
        if not 0 <= header.head <= header.step:
            raise damaged("head")
        for entry in entries:
            if entry.parent is not None and not 0 <= entry.parent < entry.step:
                raise damaged(f"entries[{entry.step}].parent")
            is_within_reach = abs(entry.step - header.head) <= _STATES_TRIED
            if entry.step == header.head or (entry.state is not None and is_within_reach):
                _check_playable(game, entry)
            elif entry.state is not None:
                unpack_state(game, entry.state)
            with _refused_if_impossible(f"entries[{entry.step}].events"):
                for event in entry.events:
                    game.narrate(event)
            report(entry.step / len(entries))
        if header.finished != bool(game.result(unpack_state(game, entries[header.head].state))):
            raise damaged("finished")

    def keep(self, store: Store) -> int:
        header = self._save.header
        with store.transaction():
            game_id = store.add_game(header, self._save.entries)
            if header.finished:
                store.compact(game_id, header.head)
            else:
                expose_an_import(store, header)
        return game_id


def _check_playable(game: Game[Any, Any], entry: Entry) -> None:
    state = unpack_state(game, entry.state)
    with _refused_if_impossible(f"entries[{entry.step}].state"):
        game.actions(state)
        for seat in (TABLE, *game.seats(state)):
            game.prompt(game.view(state, seat))
        game.summary(table := game.view(state, TABLE))
        game.lights(table)


@contextmanager
def _refused_if_impossible(field: str) -> Iterator[None]:
    """The types are right, but the file may have been edited into what cannot arise in play."""
    try:
        yield
    except Problem:
        raise
    except Exception:
        raise damaged(field) from None
