"""One display's use of the voice."""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol

from companion.devices.rig import Rig
from companion.devices.settings import Settings
from companion.devices.voice import Voice
from companion.devices.voices import open_voice
from hardware.ports import Speech, Synthesiser


class Mouth(Protocol):
    def queue(self, speech: Speech, volume: float) -> None:
        """After whatever is being said."""

    def hush(self) -> None: ...


class Announcer:
    """With no mouth, as in a browser, or with the setting off, nothing is started."""

    def __init__(self, rig: Rig, settings: Callable[[], Settings], mouth: Mouth | None) -> None:
        self._rig, self._settings = rig, settings
        self.mouth = mouth
        self.open_voice: Callable[[str], Synthesiser] = open_voice
        self._voice: Voice | None = None

    @property
    def is_on(self) -> bool:
        return bool(self.mouth and self._settings().speaks and self._settings().volume)

    @property
    def fault(self) -> str:
        return self._voice.fault if self._voice else ""

    def say(self, sentences: Sequence[str]) -> None:
        if sentences and (voice := self._started()) and self.mouth:
            self.mouth.hush()
            voice.say(sentences)

    def make_ahead(self, sentences: Iterable[str]) -> None:
        if voice := self._started():
            voice.make_ahead(sentences)

    def hush(self) -> None:
        if self._voice and self.mouth:
            self._voice.say(())
            self.mouth.hush()

    def tick(self) -> None:
        if self._voice and not self.is_on:
            self.close()
        for speech in self._voice.ready() if self._voice else ():
            assert self.mouth
            self.mouth.queue(speech, self._settings().loudness)

    def close(self) -> None:
        if self._voice:
            self._voice.close()
        self._voice = None

    def _started(self) -> Voice | None:
        language, rig = self._settings().language, self._rig
        if self._voice and self._voice.language != language:
            self.close()
        if self.is_on and not self._voice:
            self._voice = Voice(language, rig.clock, rig.wake_up.set, self.open_voice)
        return self._voice
