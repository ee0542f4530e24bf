"""Boards by name: the practice board, those that an owner imported, and a game's own copy."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from companion.core.errors import Refusal
from companion.core.game import ReadShelf
from companion.core.words import N_
from companion.games.hunt.board.model import Board
from companion.games.hunt.board.reader import parse_board

SHELF = "boards"
NONE, PRACTICE = "none", "practice"
TEXT = "board_text"
"""The option that holds a game's copy of its board file."""
PRACTICE_NOTICE = N_(
    "This practice board is original: it is not the published map. It has no Ally or Sorcery cards."
)


@cache
def practice_text() -> str:
    return files(__package__).joinpath("practice.toml").read_text(encoding="utf-8")


def board_text(name: str, read: ReadShelf) -> str:
    text = practice_text() if name == PRACTICE else read(SHELF, name)
    if text is None:
        sentence = N_("There is no board named “{name}”. Import its file, or use “practice”.")
        raise Refusal(sentence, name=name)
    return text


def board_of(options: Mapping[str, str]) -> Board | None:
    return parse_board(options[TEXT]) if TEXT in options else None


def with_board(options: dict[str, str], read: ReadShelf) -> dict[str, str]:
    """Copy the board's text into the options, once it is known to suit them."""
    if options["board"] == NONE:
        for key, value in (("draw", "app"), ("nazgul", "on"), ("deduction", "on")):
            if options[key] == value:
                raise Refusal(N_("The option {key}={value} needs a board."), key=key, value=value)
        return options
    text = board_text(options["board"], read)
    board = parse_board(text)
    draw = "app" if board.practice and board.complete else options["draw"]
    if draw == "app" and not board.complete:
        raise Refusal(N_("The app draws only for a board with every way, token, tile and card."))
    if options["nazgul"] == "on" and not any(chart.complete for chart in board.maps):
        raise Refusal(N_("The Nazgûl are tracked only on a complete map, and this board has none."))
    return options | {"draw": draw, TEXT: text}
