"""The games that are running, so that two displays on one game share its referee."""

from collections.abc import Callable

from companion.devices.tags import TagBook
from companion.engine.catalogue import find_game
from companion.referee.archive import open_match
from companion.referee.referee import Referee, Watcher
from companion.saves.store import Store

_running: dict[tuple[Store, int], Referee] = {}


def referee_of(store: Store, game_id: int, tags: TagBook, clock: Callable[[], float]) -> Referee:
    running = _running.get((store, game_id))
    return running or Referee(open_match(store, game_id, find_game), tags, clock)


def watch(referee: Referee, watcher: Watcher) -> None:
    referee.watchers.append(watcher)
    _running[referee.match.store, referee.match.id] = referee


def leave(referee: Referee, watcher: Watcher) -> None:
    """The last to leave ends its bot."""
    referee.watchers.remove(watcher)
    if not referee.watchers:
        del _running[referee.match.store, referee.match.id]
        referee.close()
