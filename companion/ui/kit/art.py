"""Where the drawings are. `GAME/night` is `night.svg` in that game's own `art` folder."""

from collections.abc import Iterator
from pathlib import Path

from companion.engine.catalogue import GAMES_FOLDER, MANIFESTS

ART = Path(__file__).parents[2] / "art"


def picture_file(name: str) -> Path:
    game, _slash, rest = name.partition("/")
    return GAMES_FOLDER / game / "art" / f"{rest}.svg" if game in MANIFESTS else ART / f"{name}.svg"


def icon_drawing(name: str) -> str:
    """Icons lie in a folder of their own, which their names leave out."""
    folder, slash, stem = name.rpartition("/")
    return f"{folder}{slash}icons/{stem}"


def icon_file(name: str) -> Path:
    return picture_file(icon_drawing(name))


def drawing_names() -> Iterator[str]:
    """Of pictures and icons alike, as `picture_file` takes them."""
    folders = {"": ART} | {f"{game}/": GAMES_FOLDER / game / "art" for game in MANIFESTS}
    for prefix, folder in folders.items():
        for path in sorted(folder.rglob("*.svg")):
            yield prefix + path.relative_to(folder).with_suffix("").as_posix()
