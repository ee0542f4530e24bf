"""Text for a browser. It is measured here, in the very fonts that the browser is sent."""

from functools import lru_cache, partial

from PIL import ImageFont

from companion.ui.kit.fonts import font_file
from companion.ui.kit.marks import Font
from companion.ui.kit.wrapping import LONGEST, Measure, wrapped

_MEASURED_AT = 200


class Ruler:
    def width(self, text: str, size: int, font: Font) -> float:
        measure = measure_for(font, text)
        return max(measure(line, size)[0] for line in text[:LONGEST].split("\n")) + 1

    def height(self, text: str, size: int, font: Font, width: float) -> float:
        measure = measure_for(font, text)
        lines = wrapped(text, size, width * 0.98, measure) if text else ()
        return len(lines) * measure(" ", size)[1]


def measure_for(font: Font, text: str) -> Measure:
    return partial(_extent, font_file(font, text))


def rise(font: Font, text: str) -> float:
    """From a line's top to its baseline, in shares of the size."""
    return _face(font_file(font, text)).getmetrics()[0] / _MEASURED_AT


@lru_cache(maxsize=16)
def _face(file: str) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, _MEASURED_AT, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=8000)
def _extent(file: str, word: str, size: int) -> tuple[float, float]:
    face, scale = _face(file), size / _MEASURED_AT
    return face.getlength(word) * scale, sum(face.getmetrics()) * scale
