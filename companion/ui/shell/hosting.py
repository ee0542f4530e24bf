"""The one implementation of a ScreenHost: the narrow door from a screen to its shell."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from companion.devices.tags import Tag
from companion.referee.game_records import GameRecords
from companion.ui.kit.page import Tap
from companion.ui.kit.sounds import Sound
from companion.ui.shell.screen import Screen
from companion.ui.shell.services import Services
from hardware.ports import ReaderEvent

if TYPE_CHECKING:
    from companion.ui.shell.shell import Shell


class _GameTags:
    def __init__(self, services: Services, game: str) -> None:
        self._book, self._rig, self._game = services.tags, services.rig, game

    def find(self, uid: str) -> Tag | None:
        return self._book.find(uid)

    def teach(self, arrival: ReaderEvent, tag: Tag) -> None:
        self._book.teach(arrival, tag)

    def readable(self) -> set[str]:
        tags = self._book.of_game(self._game).values() if self._rig.readers else ()
        return {tag.name for tag in tags}

    def has_a_sensing_board(self) -> bool:
        hubs = (reader for reader in self._rig.readers if reader.kind == "hub")
        return any(self._book.regions(hub.identity) for hub in hubs)


class ShellHost:
    def __init__(self, shell: "Shell", game: str) -> None:
        self._shell, self._services = shell, shell.services
        self.records = GameRecords(shell.services.store, game)
        self.tags = _GameTags(shell.services, game)

    def open(self, screen: Screen) -> None:
        self._shell.stack.open(screen)

    def close(self, screen: Screen) -> None:
        self._shell.stack.close(screen)

    def is_open(self, screen: Screen) -> bool:
        return screen in self._shell.stack

    def is_on_top(self, screen: Screen) -> bool:
        return self._shell.stack.top is screen

    def go_home(self) -> None:
        self._shell.go_home()

    def tell(self, text: str) -> None:
        self._shell.tell(text)

    def toast(self, text: str) -> None:
        self._shell.toast(text)

    def play_sound(self, sound: Sound) -> None:
        self._shell.play_sound(sound)

    def choose_file(
        self, suffixes: Collection[str], take: Callable[[Path], object], *, or_folder: bool = False
    ) -> None:
        self.open(self._shell.places.file_chooser(self._shell, suffixes, take, or_folder))

    def save_file(self, name: str, make: Callable[[], bytes]) -> None:
        self._shell.places.save_file(self._shell, name, make)

    def clock(self) -> float:
        return self._services.clock()

    def progress(self, started_at: float, seconds: float) -> float:
        done = (self.clock() - started_at) / seconds if self._shell.settings.motion else 1.0
        if done < 1:
            self._shell.invalidate()
        return min(1.0, done)

    def new_random(self) -> Random:
        return Random(self._services.seed)

    def refuse_a_repeat(self) -> None:
        self._shell.input.refuse_a_repeat()

    @property
    def last_input_at(self) -> float:
        return self._shell.input.last_input_at

    @property
    def is_touched(self) -> bool:
        return self._shell.input.is_pressed or self._shell.input.is_dragging

    @property
    def is_left_idle(self) -> bool:
        return self.clock() - self.last_input_at > self._shell.settings.curtain_seconds

    @property
    def is_public(self) -> bool:
        return self._shell.is_public

    @property
    def allows_phones(self) -> bool:
        return self._services.venue.allows_phones

    def switch_language(self) -> None:
        is_english = self._shell.settings.language == "en"
        self._shell.change_settings(language="fr" if is_english else "en")

    def hardware_notices(self) -> list[str]:
        return self._services.rig.notices() if self._shell.is_the_tables_own else []

    def way_to_the_virtual_table(self) -> Tap | None:
        has_one = self._services.rig.virtual and self._shell.is_the_tables_own
        if not has_one or self.is_public:
            return None
        return partial(self._visit, "virtual-table")

    def _visit(self, place: str) -> None:
        self._shell.visit(place)
