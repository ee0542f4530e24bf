"""The files that a browser may fetch: its page, the art, the fonts and the sounds."""

import io
import wave
from functools import cache
from pathlib import Path

from companion import phones
from companion.phones.server import Asset
from companion.ui.kit import sounds
from companion.ui.kit.art import drawing_names, picture_file
from companion.ui.kit.fonts import FONTS

_PAGE = Path(phones.__file__).parent / "page"
_KINDS = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".woff": "font/woff",
    ".mp4": "video/mp4",
}


@cache
def _files() -> dict[str, Path]:
    """A request is only ever looked up here, and never made into a path."""
    return {
        "": _PAGE / "index.html",
        **{path.name: path for path in _PAGE.iterdir() if path.suffix in _KINDS},
        **{f"art/{name}.svg": picture_file(name) for name in drawing_names()},
        **{f"fonts/{path.name}": path for path in FONTS.iterdir() if path.suffix in _KINDS},
    }


def sound_address(sound: sounds.Sound) -> str:
    return f"sounds/{sound}.wav"


def asset(name: str) -> Asset | None:
    if path := _files().get(name):
        return Asset(path.read_bytes(), _KINDS[path.suffix])
    sound = next((sound for sound in sounds.SCORES if sound_address(sound) == name), None)
    return Asset(_recording(sound), "audio/wav") if sound else None


def _recording(sound: sounds.Sound) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as recording:
        recording.setparams((1, 2, sounds.RATE, 0, "NONE", ""))
        recording.writeframes(sounds.samples(sound, 1))
    return file.getvalue()
