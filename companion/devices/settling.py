"""From a hub's sweeps to a position that has come to rest."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping

from msgspec import Struct

from hardware.ports import ReaderEvent, Sweep

SETTLE_SECONDS = 0.25
MISSES = 3


class Position(Struct, frozen=True):
    places: Mapping[str, str]
    """Each tag that is seen, and its region. One that is lifted or read twice is absent."""
    blind: frozenset[str]
    """The regions that have an antenna that cannot be read, or none."""


class Settler:
    """Settled means two equal sweeps, and at least a quarter of a second."""

    def __init__(
        self, regions: Collection[str], regions_of: Callable[[str], Mapping[int, str]]
    ) -> None:
        self._regions = frozenset(regions)
        self._regions_of = regions_of
        self._maps: dict[str, Mapping[int, str]] = {}
        self._sweeps: dict[str, Sweep] = {}
        self._misses: Counter[str] = Counter()
        self._latest = Position({}, self._regions)
        self._since = 0.0
        self._repeats = 0
        self.settled: Position | None = None

    def hear(self, event: ReaderEvent, now: float) -> bool:
        """True when another position has settled."""
        if event.reader not in self._maps or event.kind == "online":
            self._maps[event.reader] = self._regions_of(event.reader)
        if not self._maps[event.reader] or event.kind == "online":
            return False
        self._sweeps[event.reader] = event.sweep
        position = self._smoothed(self._read())
        if position != self._latest:
            self._latest, self._since, self._repeats = position, now, 0
        self._repeats += 1
        # A hub that is offline sends nothing more to wait for.
        has_rested = self._repeats > len(self._sweeps) and now - self._since >= SETTLE_SECONDS
        if position == self.settled or not (has_rested or event.kind == "offline"):
            return False
        self.settled = position
        return True

    def _read(self) -> tuple[dict[str, set[str]], frozenset[str]]:
        seen: dict[str, set[str]] = {}
        readable, faulty = set[str](), set[str]()
        for hub, sweep in self._sweeps.items():
            for antenna, region in self._maps[hub].items():
                is_read = antenna < len(sweep) and sweep[antenna].status == "ok"
                (readable if is_read else faulty).add(region)
                for uid in sweep[antenna].uids if is_read else ():
                    seen.setdefault(uid, set()).add(region)
        return seen, self._regions - readable | faulty

    def _smoothed(self, read: tuple[dict[str, set[str]], frozenset[str]]) -> Position:
        """A tag stays put for a few misses, or any flicker would keep all from settling."""
        seen, blind = read
        places = {uid: min(regions) for uid, regions in seen.items() if len(regions) == 1}
        self._misses = Counter(
            {uid: self._misses[uid] + 1 for uid in self._latest.places.keys() - seen}
        )
        for uid, misses in self._misses.items():
            if misses < MISSES * len(self._sweeps):
                places[uid] = self._latest.places[uid]
        return Position(places, blind)
