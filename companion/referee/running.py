"""The games that are running, so that two displays on one game share its referee."""

from collections.abc import Callable

from companion.devices.tags import TagBook
from companion.engine.catalogue import find_game
from companion.referee.archive import open_match
from companion.referee.referee import Referee
from companion.saves.migrations import give_tokens
from companion.saves.store import Store


class RunningGames:
    def __init__(self, store: Store, tags: TagBook, clock: Callable[[], float]) -> None:
        self._store, self._tags, self._clock = store, tags, clock
        self._referees: dict[int, Referee] = {}

    def referee_of(self, game_id: int) -> Referee:
        self._referees = {n: referee for n, referee in self._referees.items() if referee.watchers}
        if game_id not in self._referees:
            give_tokens(self._store, game_id)
            match = open_match(self._store, game_id, find_game)
            self._referees[game_id] = Referee(match, self._tags, self._clock)
        return self._referees[game_id]
