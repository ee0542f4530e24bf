"""Three short sounds, synthesised when first needed. No sound device is no error."""

import math
import struct
import tempfile
import wave
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any, Literal

Sound = Literal["roll", "answer", "activation"]
RATE = 11025


def _struck(pitch: float, fade: float, time: float) -> float:
    if time < 0:
        return 0
    return min(1, time * 400) * math.exp(-fade * time) * math.sin(2 * math.pi * pitch * time)


def _roll(time: float) -> float:
    """Knocks that come slower and softer."""
    knocks = ((0, 1900), (0.05, 1500), (0.11, 2100), (0.19, 1650), (0.29, 1800), (0.41, 1550))
    start, pitch = max(knock for knock in knocks if knock[0] <= time)
    rattle = Random(time).uniform(-1, 1) * math.exp(-160 * (time - start))
    return (1 - 1.5 * start) * (_struck(pitch, 90, time - start) + rattle) / 2


def _answer(time: float) -> float:
    """A small bell, the same for every reply."""
    return (_struck(659, 9, time) + _struck(988, 9, time - 0.09)) / 2


def _activation(time: float) -> float:
    """A low discord that swells. Its overtones carry it on a small speaker."""
    chord = sum(math.sin(2 * math.pi * pitch * time) for pitch in (110, 220, 233, 311))
    return chord / 4 * min(1, time * 8) * math.exp(-4 * time)


_SHAPES: dict[Sound, tuple[Callable[[float], float], float]] = {
    "roll": (_roll, 0.5),
    "answer": (_answer, 0.6),
    "activation": (_activation, 1.0),
}


def write_wav(sound: Sound, path: Path) -> None:
    shape, seconds = _SHAPES[sound]
    count = int(RATE * seconds)
    levels = (shape(n / RATE) * min(1, (count - n) / 200) for n in range(count))
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, count, "NONE", ""))
        file.writeframes(struct.pack(f"<{count}h", *(round(level * 32000) for level in levels)))


class Speaker:
    def __init__(self) -> None:
        self._loaded: dict[Sound, Any] = {}

    def play(self, sound: Sound, volume: float) -> None:
        """After the frame, so that a tap never waits for its sound."""
        from kivy.clock import Clock

        Clock.schedule_once(lambda _seconds: self.play_now(sound, volume), 0.001)

    def play_now(self, sound: Sound, volume: float) -> bool:
        # After one failure there is no other try, since ALSA complains at length.
        if sound not in self._loaded and None not in self._loaded.values():
            self._loaded[sound] = _load(sound)
        if not (clip := self._loaded.get(sound)):
            return False
        clip.stop()
        clip.volume = volume
        clip.play()
        return True


def _load(sound: Sound) -> Any:
    from kivy.core.audio import SoundLoader

    try:
        with tempfile.TemporaryDirectory() as folder:
            write_wav(sound, path := Path(folder) / f"{sound}.wav")
            clip = SoundLoader.load(str(path))
    except OSError:
        return None
    return clip if clip and clip.length else None
