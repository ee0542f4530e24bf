"""A shell whose display is a browser. It outlives the connection, so a phone finds its place."""

import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from companion.common.words import set_language
from companion.phones import messages
from companion.phones.line import Line
from companion.ui.browser.assets import sound_address
from companion.ui.browser.stage import BrowserStage
from companion.ui.kit.sounds import Sound
from companion.ui.kit.touches import Touch
from companion.ui.shell.screen import Screen
from companion.ui.shell.services import Services
from companion.ui.shell.shell import Places, Shell

_MESSAGES_A_TURN = 6
"""So that one busy browser cannot hold up the others."""


class BrowserShell(Shell):
    stage: BrowserStage
    is_in_a_browser = True

    def __init__(self, services: Services, places: Places, *, stays_awake: bool = True) -> None:
        self.download: Path | None = None
        self._download_folder: Path | None = None
        super().__init__(BrowserStage(stays_awake=stays_awake), services, places, self._send_sound)

    @property
    def is_away(self) -> bool:
        return not self.stage.line

    def connect(self, line: Line | None) -> None:
        """Whoever reloads the page may not be who was looking at it."""
        self.input.cancel_touches()
        self.stage.connect(None)
        if self.stack:
            self.run(self._hide_secrets)
        self.stage.connect(line)

    def hear(self) -> bool:
        """Takes in what the browser has said. True if there was anything."""
        line = self.stage.line
        if not line:
            return False
        count = min(len(line.heard), _MESSAGES_A_TURN)
        for _message in range(count):
            if line.heard:  # The server empties it when it drops a line.
                self._obey(line.heard.popleft())
        if not line.is_open and not line.heard and self.stage.line is line:
            self.connect(None)
        return count > 0

    def new_download_folder(self) -> Path:
        self.drop_the_download()
        self._download_folder = Path(tempfile.mkdtemp(prefix="ringtable-"))
        return self._download_folder

    def hand_over(self, path: Path) -> None:
        self.download = path
        if self.services.phones and self.stage.line:
            self.services.phones.publish()
            self.stage.line.say(download=path.name)

    def drop_the_download(self) -> None:
        if self._download_folder:
            shutil.rmtree(self._download_folder, ignore_errors=True)
        self.download = self._download_folder = None

    def meet(self, shape: messages.Shape) -> None:
        self.stage.is_upright = shape.is_upright

    def _hide_secrets(self) -> None:
        for screen in list(self.stack):
            screen.on_unattended()

    def _obey(self, message: messages.Message) -> None:
        if isinstance(message, messages.Shape):
            self.run(lambda: self.meet(message))
        elif isinstance(message, messages.Touch):
            self._feel(message)
        elif isinstance(message, messages.Press) and self.stage.is_current(message.serial):
            for control in list(self.page.controls.values())[message.control :][:1]:
                for phase in ("down", "up"):
                    self.input.touch(Touch(phase, "key", *control.box.centre))
        elif isinstance(message, messages.Wheel):
            self.input.turn_wheel(message.steps, (message.x, message.y))
        elif isinstance(message, messages.Key):
            self.input.use_key(message.key)

    def _feel(self, touch: messages.Touch) -> None:
        if touch.phase == "cancel":
            self.input.cancel_touches()
        elif touch.phase != "down" or self.stage.is_current(touch.serial):
            self.input.touch(Touch(touch.phase, touch.finger, touch.x, touch.y))

    def _send_sound(self, sound: Sound, volume: float) -> None:
        if self.stage.line:
            self.stage.line.say(sound=sound_address(sound), volume=volume, buzz=sound == "turn")


class GuestShell(BrowserShell):
    """A phone or a television beside the table's own display. It changes no setting of that."""

    is_the_tables_own = False

    def __init__(
        self,
        table: Shell,
        home: Callable[[Shell], Screen],
        language: str,
        on_language: Callable[[], object],
        *,
        stays_awake: bool,
    ) -> None:
        self.table, self.language, self._on_language = table, language, on_language
        super().__init__(
            table.services, table.places._replace(by_name={"home": home}), stays_awake=stays_awake
        )

    @property
    def is_public(self) -> bool:
        """In a store, the staff have let it in."""
        return False

    def begin(self) -> None:
        self.settings = replace(self.table.settings, language=self.language or "en")
        set_language(self.settings.language)
        self.go_home()

    def change_settings(self, **changes: object) -> None:
        self.settings = replace(self.settings, **changes)
        self.language = self.settings.language
        set_language(self.language)
        self._on_language()

    def meet(self, shape: messages.Shape) -> None:
        super().meet(shape)
        if not self.language:
            self.change_settings(language="fr" if shape.language.startswith("fr") else "en")
