"""The games, found by their manifests."""

from importlib import import_module
from pathlib import Path
from typing import Any

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.game import Game
from companion.engine.manifest import Manifest

GAMES_FOLDER = Path(__file__).parents[1] / "games"


def load_part(game: str, part: str) -> Any:
    module, _colon, name = part.partition(":")
    return getattr(import_module(f"companion.games.{game}.{module}"), name)


def _find_manifests() -> dict[str, Manifest]:
    names = (file.parent.name for file in GAMES_FOLDER.glob("*/manifest.py"))
    found: dict[str, Manifest] = {name: load_part(name, "manifest:MANIFEST") for name in names}
    return dict(sorted(found.items(), key=lambda item: (item[1].place, item[0])))


MANIFESTS = _find_manifests()
TITLES = {name: manifest.title for name, manifest in MANIFESTS.items()}


def find_game(name: str) -> Game[Any, Any]:
    if name not in MANIFESTS:
        raise Refusal(
            N_("There is no game “{name}”. The games are: {games}."),
            name=name,
            games=", ".join(MANIFESTS),
        )
    game: Game[Any, Any] = load_part(name, MANIFESTS[name].rules)
    return game
