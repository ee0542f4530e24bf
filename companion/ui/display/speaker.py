"""Playing sounds and speech. No sound device is no error."""

import time
from array import array
from functools import lru_cache

from kivy.clock import Clock

from companion.devices.computer import Computer
from companion.ui.display.sdl import AudioOutput, softened
from companion.ui.kit.sounds import RATE, Sound, samples
from hardware.ports import Speech


class Speaker:
    """A card may take only one stream, so sounds and speech share it, at the voice's rate."""

    def __init__(self, computer: Computer) -> None:
        self._computer = computer
        self._output: AudioOutput | None = None
        self._card, self._rate = "", RATE
        self._speaks_until = 0.0

    def play(self, sound: Sound, volume: float) -> None:
        """After the frame, so that a tap never waits for its sound."""
        Clock.schedule_once(lambda _seconds: self.play_now(sound, volume), 0.001)

    def play_now(self, sound: Sound, volume: float) -> bool:
        """A sentence is not cut short for it."""
        output = self._opened()
        if output.is_open and time.monotonic() > self._speaks_until:
            output.play(resampled(samples(sound, volume), RATE, self._rate))
        return output.is_open

    def queue(self, speech: Speech, volume: float) -> None:
        if (output := self._opened(speech.rate)).is_open:
            output.queue(softened(speech.samples, volume) + bytes(speech.rate // 8 * 2))
            start = max(self._speaks_until, time.monotonic())
            self._speaks_until = start + len(speech.samples) / 2 / speech.rate

    def hush(self) -> None:
        if self._output and self._output.is_open and time.monotonic() < self._speaks_until:
            self._output.hush()
        self._speaks_until = 0

    def _opened(self, rate: int = 0) -> AudioOutput:
        card, rate = self._computer.peripherals.sound_card, rate or self._rate
        if card not in self._computer.sound_cards():
            card = ""
        # An output that has failed is not tried again, since ALSA complains at length.
        if not self._output or (card, rate) != (self._card, self._rate):
            if self._output:
                self._output.close()
            self._output, self._card, self._rate = AudioOutput(card, rate), card, rate
        return self._output


@lru_cache(maxsize=16)
def resampled(sound: bytes, rate: int, wanted: int) -> bytes:
    if rate == wanted:
        return sound
    levels = array("h", sound)
    steps = range(len(levels) * wanted // rate)
    return array("h", (levels[step * rate // wanted] for step in steps)).tobytes()
