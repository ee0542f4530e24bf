"""Short sounds, each a few notes on a few voices, synthesised when first needed."""

import math
from array import array
from collections.abc import Callable
from functools import cache, lru_cache
from random import Random
from typing import Literal, NamedTuple

Sound = Literal[
    "roll", "answer", "found", "tile", "deed", "arrival", "nightfall", "activation", "rider",
    "reveal", "clash", "fall", "retreat", "ring", "victory", "doom", "turn",
]  # fmt: skip
RATE = 11025
Voice = Callable[[float, float], float]
"""Its level, from the angle that its pitch has turned through and the share of its length gone."""


def _bell(angle: float, gone: float) -> float:
    return (math.sin(angle) + 0.3 * math.sin(2.76 * angle) * (1 - gone)) * math.exp(-5 * gone)


def _horn(angle: float, gone: float) -> float:
    """Its overtones carry a low note on a small speaker."""
    tone = math.sin(angle) + 0.6 * math.sin(2 * angle) + 0.35 * math.sin(3 * angle)
    return 0.6 * tone * min(1, gone * 8, (1 - gone) * 2.5)


def _shriek(angle: float, gone: float) -> float:
    return math.sin(angle * (1 - 0.16 * gone) + 3 * math.sin(angle / 90)) * math.sin(math.pi * gone)


def _knock(angle: float, gone: float) -> float:
    return (math.sin(angle) + _NOISE.uniform(-1, 1) * math.exp(-14 * gone)) * math.exp(-7 * gone)


def _steel(angle: float, gone: float) -> float:
    tone = math.sin(angle) + math.sin(1.47 * angle) + math.sin(2.09 * angle)
    return 0.5 * (tone + 2 * _NOISE.uniform(-1, 1) * math.exp(-30 * gone)) * math.exp(-6 * gone)


class _Note(NamedTuple):
    voice: Voice
    pitch: float
    start: float
    seconds: float


def _run(voice: Voice, pitches: tuple[float, ...], apart: float, seconds: float) -> list[_Note]:
    return [_Note(voice, pitch, index * apart, seconds) for index, pitch in enumerate(pitches)]


def _chord(voice: Voice, pitches: tuple[float, ...], start: float, seconds: float) -> list[_Note]:
    return [_Note(voice, pitch, start, seconds) for pitch in pitches]


_NOISE = Random()
_ROLLING = ((1900, 0), (1500, 0.05), (2100, 0.11), (1650, 0.19), (1800, 0.29), (1550, 0.41))
SCORES: dict[Sound, list[_Note]] = {
    "roll": [_Note(_knock, pitch, start, 0.07) for pitch, start in _ROLLING],
    "turn": _run(_bell, (1047, 1568), 0.16, 0.7),
    "answer": _run(_bell, (659, 988), 0.09, 0.5),
    "found": _run(_shriek, (1480, 1568), 0.06, 0.8),
    "tile": _run(_knock, (220, 147), 0.16, 0.3),
    "deed": _run(_bell, (784, 988, 1175, 1568), 0.07, 0.5),
    "arrival": _run(_horn, (294, 392, 494), 0.2, 0.45),
    "nightfall": _run(_bell, (440, 330), 0.3, 0.8),
    "activation": _chord(_horn, (110, 220, 233, 311), 0, 0.9),
    "rider": [_Note(_knock, 330 - 40 * (n % 3), 0.09 * (n + n // 3), 0.1) for n in range(6)],
    "reveal": _run(_knock, (900, 1200), 0.06, 0.08),
    "clash": _run(_steel, (1245, 1397), 0.14, 0.4),
    "fall": [
        _Note(_steel, 1245, 0, 0.3),
        _Note(_horn, 165, 0.15, 0.3),
        _Note(_horn, 123, 0.4, 0.5),
    ],
    "retreat": _run(_horn, (392, 330), 0.14, 0.2),
    "ring": _chord(_shriek, (622, 659, 932), 0, 1.0),
    "victory": [
        *_run(_horn, (294, 370, 440), 0.17, 0.25),
        *_chord(_horn, (294, 440, 587), 0.55, 0.9),
    ],
    "doom": [*_run(_knock, (110, 98), 0.3, 0.4), *_chord(_horn, (98, 147, 208), 0.55, 1.0)],
}


@cache
def _levels(sound: Sound) -> "array[float]":
    notes = SCORES[sound]
    levels = array("f", [0]) * (round(RATE * max(n.start + n.seconds for n in notes)) + 1)
    _NOISE.seed(sound)
    for voice, pitch, start, seconds in notes:
        first, count, turn = int(RATE * start), int(RATE * seconds), 2 * math.pi * pitch / RATE
        for n in range(count):
            # The ends are eased, or a speaker clicks.
            levels[first + n] += voice(n * turn, n / count) * min(1, n / 20, (count - n) / 100)
    loudest = max(map(abs, levels))
    return array("f", (level / loudest for level in levels))


@lru_cache(maxsize=len(SCORES))
def samples(sound: Sound, volume: float) -> bytes:
    return array("h", (round(level * volume * 28000) for level in _levels(sound))).tobytes()
