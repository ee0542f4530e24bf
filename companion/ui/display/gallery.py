"""The pictures, rendered ahead of need into a cache on disk.

A whole screen takes a Pi seconds, so a process of its own does it, as
`python -m companion.ui.display.gallery ZOOM FIRST…`.
"""

import math
import os
import struct
import subprocess
import sys
import zlib
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from companion.common.errors import Problem
from companion.common.files import cache_folder, replace_file
from companion.ui.kit.art import drawing_names, icon_file, picture_file

MOST_BYTES_ON_DISK = 96_000_000
_SEEN_FIRST = ("/tile", "/scenery", "scenes/")
_ZOOM_STEP = 0.25
_MOST_ZOOM = 3.0
_SIZE = struct.Struct("<HH")


class Pixels(NamedTuple):
    w: int
    h: int
    rgba: bytes


def zoom_for(scale: float) -> float:
    """In steps, so that dragging a window's corner does not render everything at each size."""
    return min(_MOST_ZOOM, max(1.0, math.ceil(scale / _ZOOM_STEP - 0.01) * _ZOOM_STEP))


def picture_names() -> list[str]:
    names = (name for name in drawing_names() if "icons/" not in name)
    return sorted(names, key=lambda name: not any(word in name for word in _SEEN_FIRST))


def icon_png(name: str, size: int) -> bytes:
    """An icon takes a millisecond or two, so it is not kept on disk."""
    from resvg_py import svg_to_bytes

    drawing = icon_file(name).read_text(encoding="utf-8")
    return svg_to_bytes(drawing, width=size, height=size, skip_system_fonts=True)


def cached(name: str, zoom: float) -> Pixels | None:
    """None if it is not there yet, or damaged. PNG would take three times as long to read."""
    try:
        packed = _cache_file(name, zoom).read_bytes()
        w, h = _SIZE.unpack_from(packed)
        rgba = zlib.decompress(packed[_SIZE.size :], bufsize=min(4 * w * h, MOST_BYTES_ON_DISK))
    except (OSError, struct.error, zlib.error):
        return None
    return Pixels(w, h, rgba) if len(rgba) == 4 * w * h else None


def is_cached(name: str, zoom: float) -> bool:
    return _cache_file(name, zoom).exists()


def rendered(name: str, zoom: float) -> Pixels:
    """A cache that cannot be written costs only time."""
    from PIL import Image
    from resvg_py import svg_to_bytes

    drawing = picture_file(name).read_text(encoding="utf-8")
    with Image.open(BytesIO(svg_to_bytes(drawing, zoom=zoom, skip_system_fonts=True))) as picture:
        pixels = Pixels(*picture.size, picture.convert("RGBA").tobytes())
    with suppress(Problem):
        replace_file(
            _cache_file(name, zoom), _SIZE.pack(*picture.size) + zlib.compress(pixels.rgba)
        )
    return pixels


def start_rendering(zoom: float, first: Iterable[str]) -> "subprocess.Popen[bytes] | None":
    """None if they are all there. The order owes nothing to a game, so it tells of none."""
    if all(is_cached(name, zoom) for name in picture_names()):
        return None
    command = [sys.executable, "-m", __name__, str(zoom), *first]
    return subprocess.Popen(command, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def render_all(zoom: float, first: Iterable[str] = ()) -> None:
    for name in (*first, *picture_names()):
        if not is_cached(name, zoom):
            rendered(name, zoom)
    _forget_the_oldest(keep={_cache_file(name, zoom) for name in picture_names()})


def _folder() -> Path:
    return cache_folder() / "pictures"


@cache
def _fingerprint(name: str) -> str:
    return f"{zlib.crc32(picture_file(name).read_bytes()):08x}"


def _cache_file(name: str, zoom: float) -> Path:
    return _folder() / f"{name.replace('/', '-')}-{_fingerprint(name)}-{zoom:g}.rgba"


def _forget_the_oldest(keep: set[Path]) -> None:
    files = {path: path.stat() for path in _folder().glob("*")}
    total = sum(facts.st_size for facts in files.values())
    for path in sorted(files.keys() - keep, key=lambda path: files[path].st_mtime):
        if total > MOST_BYTES_ON_DISK:
            path.unlink()
            total -= files[path].st_size


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(10)
    render_all(float(sys.argv[1]), sys.argv[2:])
