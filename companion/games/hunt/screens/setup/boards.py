"""How the game is played, and the choices that a board brings to the set-up."""

from collections.abc import Mapping

from msgspec.structs import replace

from companion.common.words import _
from companion.games.hunt.boards.model import Board
from companion.games.hunt.boards.reader import parse_board
from companion.games.hunt.boards.shelf import NONE, PRACTICE
from companion.games.hunt.library.boards import board_names, export_board
from companion.games.hunt.library.drafts import present_name
from companion.games.hunt.terms import BEARER, WRAITHS
from companion.ui.game.choices import Answer, Choice, bot_choices, has_bot, off_on
from companion.ui.shell.screen import ScreenHost

_A_BOT_NEEDS = {"nazgul": "on", "draw": "app", "order": "book"}


def choices(host: ScreenHost, chosen: Mapping[str, str]) -> list[Choice]:
    own = board_names(host.records)
    found, name = [_way(has_a_board=bool(own))], PRACTICE
    if chosen.get("way") != PRACTICE:
        name = chosen["board"] if chosen["board"] in own else NONE
        found += [_own_board(host)] if own else []
    if name == NONE:
        return found
    return found + _of_a_board(parse_board(export_board(host.records, name)), chosen)


def _way(*, has_a_board: bool) -> Choice:
    return Choice(
        "way",
        _("How will you play?"),
        {"box": _("With my box"), PRACTICE: _("On the practice board")},
        {"box": {} if has_a_board else {"board": NONE}, PRACTICE: {"board": PRACTICE}},
        answers={
            "box": Answer("hunt/answers/box", _("Board and cards stay on the table.")),
            PRACTICE: Answer("hunt/answers/practice", _("No box: our own map and cards.")),
        },
    )


def _own_board(host: ScreenHost) -> Choice:
    """It has presets, which settle nothing, so that it starts at the owner's board."""
    boards = {name: name for name in board_names(host.records)} | {NONE: _("No map")}
    return Choice(
        "board",
        _("Board"),
        boards,
        {name: {} for name in boards},
        lambda name: present_name(host.records, name) or name,
        _("With a map, the app checks Frodo’s moves."),
    )


def _cards(*, is_ours: bool) -> Choice:
    """An owner has the real cards, so that choice is kept apart, and starts with none of ours."""
    decks = {"practice": _("Practice"), "none": _("No cards")}
    presets = {deck: {"cards": deck} for deck in decks}
    about = _("Our own cards, and not the published ones.")
    if is_ours:
        return Choice("cards", _("Cards"), decks, presets, about=about)
    return Choice("our-cards", _("Cards"), dict(reversed(decks.items())), presets, about=about)


def _of_a_board(board: Board, chosen: Mapping[str, str]) -> list[Choice]:
    found = []
    if board.complete:
        sides = {BEARER: _("Frodo"), WRAITHS: _("The Nazgûl")}
        bot, *level = bot_choices(sides, chosen, _A_BOT_NEEDS)
        alone = {**bot.presets, WRAITHS: _A_BOT_NEEDS | {"players": "2"}}
        found += [replace(bot, presets=alone), *level]
    is_solo = board.complete and has_bot(chosen)
    has_cards = False
    if board.complete:
        cards = _cards(is_ours=chosen.get("way") == PRACTICE)
        found.append(cards)
        has_cards = chosen.get(cards.key) == "practice"
    if any(chart.complete for chart in board.maps) and not (is_solo or has_cards):
        about = _("You move them on the map, and the app checks it.")
        found.append(Choice("nazgul", _("Track the Nazgûl on screen"), off_on(), about=about))
    if board.complete and not (board.practice or is_solo or has_cards):
        sources = {"box": _("The box"), "app": _("The app")}
        about = _("The app can draw them for you.")
        found.append(Choice("draw", _("Tokens, tiles and cards come from"), sources, about=about))
    about = _("The map marks the places that fit every answer.")
    label = _("House rule: show where Frodo can be")
    return [*found, Choice("deduction", label, off_on(), about=about)]
