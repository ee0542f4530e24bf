"""The Confrontation, as the rest of the app meets it."""

from collections.abc import Mapping
from typing import Any

from companion.common.words import N_, _
from companion.engine.events import REPLAY
from companion.engine.seat import Seat
from companion.games.confrontation.board import REGIONS
from companion.games.confrontation.content import TILES
from companion.games.confrontation.screens.board_page import MARKS, SOLO_MARKS
from companion.games.confrontation.screens.own import OwnScreen
from companion.games.confrontation.screens.reference import Reference
from companion.games.confrontation.screens.replay import Replay
from companion.games.confrontation.screens.screen import TableScreen
from companion.games.confrontation.words import names
from companion.ui.game.choices import Choice, bot_choices, has_bot, lock_choice, numbers, off_on
from companion.ui.game.pack import Pack
from companion.ui.game.screen import Frame, GameScreen
from companion.ui.parts.sheets import Item
from companion.ui.shell.screen import ScreenHost

_SEATS = {"fellowship": N_("The Fellowship"), "sauron": N_("Sauron")}


def _screen(frame: Frame, seat: Seat[Any]) -> GameScreen[Any]:
    if seat.name == REPLAY and not seat.view.rules.pad:
        return Replay(frame, seat)
    return OwnScreen(frame, seat) if seat.name in _SEATS else TableScreen(frame, seat)


def _choices(host: ScreenHost, chosen: Mapping[str, str]) -> list[Choice]:
    is_2002, is_tracked = chosen["edition"] == "2002", chosen["play"] == "full"
    modes = {"classic": _("Classic"), "variant": _("Variant"), "draft": _("Draft")}
    specials = {
        "off": _("No"),
        "on": _("Two each"),
        "draw": _("Drawn"),
        "handicap": _("Handicap"),
    }
    boards = {"sensing": _("Sensing board")} if host.tags.has_a_sensing_board() else {}
    offered = [
        (
            True,
            Choice(
                "play",
                _("The app follows"),
                {"pad": _("Combats only"), "full": _("Every move")},
                presets={"pad": {"play": "pad"}, "full": {"play": "full"}},
            ),
        ),
        (
            True,
            Choice("cards", _("Combat cards"), {"real": _("Real ones"), "screen": _("On screen")}),
        ),
        (
            is_tracked and bool(boards),
            Choice("board", _("Moves are made on"), boards | {"touch": _("The screen")}),
        ),
        (
            True,
            Choice("mode", _("Characters"), {"classic": modes["classic"]} if is_2002 else modes),
        ),
        (
            chosen["mode"] == "draft",
            Choice("draft", _("The Draft is"), {"open": _("Shown"), "secret": _("Secret")}),
        ),
        (True, Choice("special", _("Special cards"), specials)),
        (
            is_tracked and has_bot(chosen),
            Choice(SOLO_MARKS, _("Mark enemies once seen"), dict(reversed(off_on().items()))),
        ),
        (
            is_tracked and not has_bot(chosen),
            Choice(MARKS, _("Mark enemies seen (house rule)"), off_on()),
        ),
        (True, Choice("games", _("Games in the match"), numbers(1, 2))),
        (True, lock_choice(host, _SEATS, _("The curtains’ lock"))),
        (True, Choice("edition", _("Edition"), {"2006": "2006", "2002": "2002"})),
        (not is_2002, Choice("upstream", _("The Fellowship may retreat upstream"), off_on())),
        (
            is_tracked,
            Choice(
                "shire",
                _("A third enemy in a defended Shire"),
                {"at-once": _("Wins at once"), "fight-first": _("Fights first")},
            ),
        ),
    ]
    shown = [choice for applies, choice in offered if applies]
    if not is_tracked:
        return shown
    seats = {seat: names.side(seat) for seat in _SEATS}
    # With one player there is nobody to hide from, and a match would need the bot to change sides.
    pointless = ("lock", "cards", "games") if has_bot(chosen) else ()
    return [
        shown[0],
        *bot_choices(seats, chosen, needs={}),
        *(c for c in shown[1:] if c.key not in pointless),
    ]


def _tiles() -> dict[str, str]:
    tiles = {faces[0]: " / ".join(dict.fromkeys(map(names.character, faces))) for faces in TILES}
    return tiles | {seat: _("Lock token: {side}", side=_(side)) for seat, side in _SEATS.items()}


def _extras(host: ScreenHost, chosen: Mapping[str, str]) -> list[Item]:
    def open_reference() -> None:
        host.open(Reference(host, chosen["edition"]))

    return [Item("reference", _("Characters and cards"), open_reference, "book")]


PACK = Pack(
    _screen,
    _choices,
    _SEATS,
    _extras,
    tiles=_tiles,
    regions=lambda: {region: names.region(region) for region in REGIONS},
)
