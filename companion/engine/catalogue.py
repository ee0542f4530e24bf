"""The games: pure rules and views. Each is loaded when it is first played."""

from importlib import import_module
from typing import Any

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.game import Game

TITLES = {
    "hunt": N_("Hunt for the Ring"),
    "confrontation": N_("The Confrontation"),
    "sauron": N_("Sauron"),
    "tcg": N_("Trading Card Game"),
}


def find_game(name: str) -> Game[Any, Any]:
    if name not in TITLES:
        raise Refusal(
            N_("There is no game “{name}”. The games are: {games}."),
            name=name,
            games=", ".join(TITLES),
        )
    game: Game[Any, Any] = import_module(f"companion.engine.catalogue.{name}.game").GAME
    return game
