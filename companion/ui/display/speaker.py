"""Playing sounds. No sound device is no error."""

from kivy.clock import Clock

from companion.devices.computer import Computer
from companion.ui.display.sdl import AudioOutput
from companion.ui.kit.sounds import RATE, Sound, samples


class Speaker:
    def __init__(self, computer: Computer) -> None:
        self._computer = computer
        self._output: AudioOutput | None = None
        self._card = ""

    def play(self, sound: Sound, volume: float) -> None:
        """After the frame, so that a tap never waits for its sound."""
        Clock.schedule_once(lambda _seconds: self.play_now(sound, volume), 0.001)

    def play_now(self, sound: Sound, volume: float) -> bool:
        card = self._computer.peripherals.sound_card
        if card not in self._computer.sound_cards():
            card = ""
        # An output that has failed is not tried again, since ALSA complains at length.
        if not self._output or card != self._card:
            if self._output:
                self._output.close()
            self._output, self._card = AudioOutput(card, RATE), card
        if self._output.is_open:
            self._output.play(samples(sound, volume))
        return self._output.is_open
