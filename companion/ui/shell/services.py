"""What all the displays of one table share."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from companion.devices.computer import Computer
from companion.devices.rig import Rig
from companion.devices.tags import TagBook
from companion.referee.running import RunningGames
from companion.saves.maintenance import Maintenance
from companion.saves.store import Store


class Phones(Protocol):
    @property
    def last_input_at(self) -> float: ...

    @property
    def is_listening(self) -> bool: ...

    def tick(self) -> None: ...

    def publish(self) -> None: ...

    def close(self) -> None: ...


P = TypeVar("P", bound=Phones)


class Venue:
    """Where the table stands. This one is a home, and a store has its own answers."""

    @property
    def is_kiosk(self) -> bool:
        return False

    @property
    def allows_phones(self) -> bool:
        return True

    def tell_staff(self, text: str) -> None:
        """Of a fault that visitors must not see. A home has no staff."""


class Services:
    def __init__(
        self, store: Store, rig: Rig, computer: Computer | None = None, venue: Venue | None = None
    ) -> None:
        self.store, self.rig, self.clock = store, rig, rig.clock
        self.computer = computer or Computer(store)
        self.venue = venue or Venue()
        self.tags = TagBook(store)
        self.games = RunningGames(store, self.tags, self.clock)
        self.maintenance = Maintenance(store)
        self._phones: Phones | None = None
        self._seed: int | None = None

    @property
    def phones(self) -> Phones | None:
        """None until someone asks for them."""
        return self._phones

    def serve_phones(self, kind: type[P], make: Callable[[], P]) -> P:
        if not isinstance(self._phones, kind):
            self._phones = make()
        return self._phones

    @property
    def seed(self) -> int | None:
        """For new games. None gives each its own."""
        return self._seed

    def fix_the_seed(self, seed: int) -> None:
        """For a demo, which must be the same each time."""
        self._seed = seed

    def close(self) -> None:
        if self._phones:
            self._phones.close()
        self.rig.close()
        self.maintenance.close()
        self.store.close()
