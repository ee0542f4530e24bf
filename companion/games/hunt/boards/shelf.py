"""The store's shelf of boards: finding one by name, and giving a game its own copy."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from companion.common.errors import Refusal
from companion.common.words import LANGUAGES, N_, _, speaking
from companion.engine.game import ReadShelf
from companion.games.hunt.boards.migration import migrated
from companion.games.hunt.boards.model import Board
from companion.games.hunt.boards.reader import parse_board

SHELF = "boards"
ALIASES = "board-names"
"""From each folded name that a board has or had, to the one that it is kept under."""
NONE = "none"
PRACTICE = "practice"
TEXT = "board_text"
"""The option that holds a game's copy of its board file."""
PRACTICE_NOTICE = N_("This practice board is original: it is not the published map.")
RELINKED = N_("You correct the link between {one} and {other}.")
NAME_TAKEN = N_("There is a board named “{name}” already.")
NAME_NEEDED = N_("A board’s name has a letter or a digit, and at most {limit} characters.")
NOT_YOURS = N_("None of your own boards is named “{name}”.")
NOTHING_PLACED = N_("“{name}” has no location yet.")


def folded(name: str) -> str:
    """Names that differ only in letter case, spaces or punctuation are the same name."""
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name.casefold())))


@cache
def practice_names() -> frozenset[str]:
    names = {"practice-board"}
    for language in LANGUAGES:
        with speaking(language):
            names.add(folded(_("Practice")))
    return frozenset(names)


def kept_as(name: str, read: ReadShelf) -> str:
    """The name under which a board is kept, from any that it shows."""
    if name in (NONE, PRACTICE) or read(SHELF, name) is not None:
        return name
    plain = folded(name)
    if plain in practice_names():
        return PRACTICE
    is_kept = plain == NONE or read(SHELF, plain) is not None
    return read(ALIASES, plain) or (plain if is_kept else name)


@cache
def practice_text() -> str:
    return files(__package__).joinpath("practice.toml").read_text(encoding="utf-8")


def board_text(name: str, read: ReadShelf) -> str:
    name = kept_as(name, read)
    text = practice_text() if name == PRACTICE else read(SHELF, name)
    if text is None:
        sentence = N_("There is no board named “{name}”. Import its file, or use “practice”.")
        raise Refusal(sentence, name=name)
    return migrated(text)


def board_of(options: Mapping[str, str]) -> Board | None:
    return parse_board(options[TEXT]) if TEXT in options else None


def with_board(options: dict[str, str], read: ReadShelf) -> dict[str, str]:
    """Copy the board's text into the options, once it is known to suit them."""
    options = options | {"board": kept_as(options["board"], read)}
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
