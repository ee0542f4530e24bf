"""Arguments that several commands share."""

import sys
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Annotated, Any, TextIO

import typer

from companion.common.errors import Refusal
from companion.common.files import read_text
from companion.common.words import N_
from companion.engine.catalogue import TITLES
from companion.engine.game import Game

MAX_OPTION_FILE = 1_000_000


def one_of(value: str, among: Collection[str]) -> str:
    if value not in among:
        raise typer.BadParameter(f"“{value}” is not one of: {', '.join(among)}.")
    return value


def _known_game(name: str | None) -> str | None:
    return name if name is None else one_of(name, TITLES)


GAME = typer.Argument(callback=_known_game, metavar="GAME", help=", ".join(TITLES))
Seed = Annotated[
    int | None,
    typer.Option(
        min=-(2**63), max=2**63 - 1, metavar="N", help="The same seed gives the same dice."
    ),
]
Settings = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="A game's option.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def standard_input() -> TextIO:
    if not sys.stdin:
        raise Refusal(N_("Standard input is closed, so no line can be read."))
    return sys.stdin


def pairs(given: Sequence[str] | None, flag: str) -> dict[str, str]:
    for pair in given or ():
        if "=" not in pair:
            raise typer.BadParameter(f"“{pair}” has no “=”.", param_hint=flag)
    return dict(pair.split("=", 1) for pair in given or ())


def game_options(game: Game[Any, Any], given: Sequence[str] | None) -> dict[str, str]:
    options = pairs(given, "--set")
    for option in game.options:
        if option.is_file and options.get(option.key):
            options[option.key] = read_text(Path(options[option.key]), MAX_OPTION_FILE)
    return options
