"""From a hub's sweeps to the game's own reading of the real board."""

from typing import Any

from companion.devices.settling import Settler
from companion.devices.tags import TagBook
from companion.engine.game import BoardReader
from hardware.ports import ReaderEvent


class SensedBoard:
    def __init__(self, reader: BoardReader[Any], tags: TagBook, game: str) -> None:
        self.reader = reader
        self.is_stale = False
        self._settler = Settler(reader.regions, tags.regions)
        self._names = {uid: tag.name for uid, tag in tags.of_game(game).items()}

    def hear(self, event: ReaderEvent, now: float) -> None:
        self.is_stale |= self._settler.hear(event, now)

    def judge(self, state: object) -> None:
        self.is_stale = False
        if position := self._settler.settled:
            known = ((uid, at) for uid, at in position.places.items() if uid in self._names)
            self.reader.judge(state, {self._names[uid]: at for uid, at in known}, position.blind)
