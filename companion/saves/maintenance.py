"""Looking after the saves while the app runs: snapshots at quiet moments, and word of a repair."""

import math
from contextlib import closing, suppress

from companion.common.background import Background
from companion.common.errors import StoreError
from companion.saves.store import Store

QUIET_SECONDS = 45
SECONDS_BETWEEN_SNAPSHOTS = 600


class Maintenance:
    def __init__(self, store: Store) -> None:
        self._store, self._told = store, store.salvage
        self._looked_at = self._taken_at = -math.inf
        self._snapshot: Background[bool] | None = None

    @property
    def is_working(self) -> bool:
        return self._snapshot is not None

    def tick(self, now: float, last_input_at: float) -> str:
        """The notice of a repair that has not been told yet, if there is one."""
        if self._snapshot and self._snapshot.is_done:
            done, self._snapshot = self._snapshot, None
            self._taken_at = now if done.result() else self._taken_at
        is_quiet = now - last_input_at >= QUIET_SECONDS and last_input_at > self._looked_at
        is_due = is_quiet and now - self._taken_at >= SECONDS_BETWEEN_SNAPSHOTS
        if is_due and self._store.path and not self._snapshot:
            self._looked_at, self._snapshot = now, Background(self._take_snapshot)
        salvage = self._store.salvage
        if not salvage or salvage is self._told:
            return ""
        self._told = salvage
        return salvage.notice()

    def close(self) -> None:
        """With a last snapshot."""
        if self._snapshot:
            self._snapshot.result()
        self._store.take_snapshot()

    def _take_snapshot(self) -> bool:
        with suppress(StoreError), closing(self._store.opened_again()) as store:
            return store.take_snapshot()
        return False
