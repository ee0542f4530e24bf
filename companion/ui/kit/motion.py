"""Where each keyed group is just now, on its way to its pose."""

from collections.abc import Hashable, Mapping
from typing import NamedTuple

from companion.ui.kit.marks import Group, Pose


class _Way(NamedTuple):
    start: Pose
    end: Pose
    begins_at: float
    seconds: float

    def pose(self, now: float) -> Pose:
        if now >= self.begins_at + self.seconds:
            return self.end
        left = (1 - max(0, now - self.begins_at) / self.seconds) ** 3 if self.seconds else 1
        return Pose(*(b + (a - b) * left for a, b in zip(self.start, self.end, strict=True)))


class Motion:
    def __init__(self) -> None:
        self.is_on, self.ends_at = True, float("-inf")
        self._ways: dict[Hashable, _Way] = {}

    def follow(self, groups: Mapping[Hashable, Group], now: float) -> None:
        """Those of a new page. The rest are forgotten."""
        self._ways = {key: way for key, way in self._ways.items() if key in groups}
        for key, group in groups.items():
            self._aim(key, group, now)

    def _aim(self, key: Hashable, group: Group, now: float) -> None:
        way = self._ways.get(key)
        if way and way.end == group.pose:
            return
        start = way.pose(now) if way else group.enters_from or group.pose
        seconds, delay = (group.seconds, group.delay) if self.is_on else (0, 0)
        self._ways[key] = _Way(start, group.pose, now + delay, seconds)
        if start != group.pose:
            self.ends_at = max(self.ends_at, now + delay + seconds)

    def pose(self, key: Hashable, now: float) -> Pose:
        return self._ways[key].pose(now)

    def is_under_way(self, key: Hashable, now: float) -> bool:
        return self.pose(key, now) != self._ways[key].end
