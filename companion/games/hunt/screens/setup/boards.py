"""The choices that a board brings to the new-game screen."""

from collections.abc import Mapping

from companion.common.words import _
from companion.games.hunt.boards.reader import parse_board
from companion.games.hunt.boards.shelf import NONE, PRACTICE
from companion.games.hunt.library.boards import board_names, export_board
from companion.games.hunt.library.drafts import present_name
from companion.games.hunt.terms import BEARER, WRAITHS
from companion.ui.game.choices import Choice, bot_choices, has_bot, off_on
from companion.ui.shell.screen import ScreenHost

_A_BOT_NEEDS = {"nazgul": "on", "draw": "app", "order": "book"}


def choices(host: ScreenHost, chosen: Mapping[str, str]) -> list[Choice]:
    boards = {NONE: _("No map"), PRACTICE: _("Practice")} | {
        name: name for name in board_names(host.records)
    }

    def renamed(name: str) -> str:
        return present_name(host.records, name) or name

    found = [Choice("board", _("Board"), boards, renamed=renamed)]
    if chosen["board"] == NONE or chosen["board"] not in boards:
        return found
    board = parse_board(export_board(host.records, chosen["board"]))
    if board.complete:
        found += bot_choices({BEARER: _("Frodo"), WRAITHS: _("The Nazgûl")}, chosen, _A_BOT_NEEDS)
    is_solo = board.complete and has_bot(chosen)
    has_cards = chosen["board"] == PRACTICE and chosen["cards"] == "practice"
    if chosen["board"] == PRACTICE:
        decks = {"practice": _("Practice, not the published ones"), "none": _("No cards")}
        found.append(Choice("cards", _("Cards"), decks, {deck: {"cards": deck} for deck in decks}))
    if any(chart.complete for chart in board.maps) and not is_solo:
        if not has_cards:
            found.append(Choice("nazgul", _("Track the Nazgûl on screen"), off_on()))
        if has_cards or chosen["nazgul"] == "on":
            orders = {"book": _("In order"), "free": _("In any order")}
            found.append(Choice("order", _("The Nazgûl play"), orders))
    if board.complete and not board.practice and not is_solo:
        found.append(
            Choice(
                "draw",
                _("Tokens, tiles and cards come from"),
                {"box": _("The box"), "app": _("The app")},
            )
        )
    return [*found, Choice("deduction", _("House rule: show where Frodo can be"), off_on())]
