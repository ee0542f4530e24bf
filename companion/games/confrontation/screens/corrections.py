"""The menus that put the game right when the table has slipped."""

from collections.abc import Mapping, Sequence
from functools import partial

from companion.common.words import _
from companion.engine.action import act
from companion.games.confrontation.board import REGIONS
from companion.games.confrontation.content import SEATS, SPECIALS, TILES, TILES_OF
from companion.games.confrontation.screens import look
from companion.games.confrontation.views import SeatView, TableView, face_in_play
from companion.games.confrontation.words import names
from companion.ui.game.screen import GameScreen
from companion.ui.kit.page import Tap
from companion.ui.parts.menus import in_group
from companion.ui.parts.sheets import Item


def open_corrections(screen: GameScreen[TableView]) -> None:
    """Those that name no hidden piece."""
    groups = (in_group(names.side(seat), _of_a_side(screen, seat)) for seat in SEATS)
    screen.menu(_("Correct"), [item for group in groups for item in group], 2)


def open_piece_corrections(screen: GameScreen[TableView], view: SeatView) -> None:
    def to_regions(verb: str, face: str) -> list[Item]:
        return [
            screen.item(act("adjust", verb, face, r), names.region(r, view.rules.edition), "map")
            for r in REGIONS
        ]

    def ask_where(face: str) -> None:
        off = screen.item(act("adjust", "kill", face), _("Off the board"), "close")
        places = (
            [off, *to_regions("move", face)] if face in view.pieces else to_regions("revive", face)
        )
        screen.menu(names.character(face), places)

    items = [
        Item(f"fix-{face}", names.character(face), partial(ask_where, face), look.emblem(face))
        for face in view.faces
    ]
    screen.menu(_("Correct which piece?"), items)


def _of_a_side(screen: GameScreen[TableView], seat: str) -> list[Item]:
    view, who, edition = screen.view, names.side(seat), screen.view.rules.edition
    cards = {card: names.card(card) for card in look.all_cards(seat)}
    specials = {card: names.special(card, edition) for card in SPECIALS[edition][SEATS.index(seat)]}
    discards = _toggles(screen, "discards", seat, cards, view.discards[seat])
    held = _toggles(screen, "special", seat, specials, view.specials[seat])

    def opening(title: str, items: Sequence[Item]) -> Tap:
        return partial(screen.menu, title, items)

    items = [
        Item(
            f"discards-{seat}",
            _("Discards"),
            opening(_("{side}: discards", side=who), discards),
            "card",
            about=_("Tick the cards that are spent."),
        ),
        Item(
            f"special-{seat}",
            _("Special cards"),
            opening(_("{side}: special cards", side=who), held),
            "rays",
            about=_("Tick those still in hand."),
        ),
    ]
    if view.rules.pad:
        fallen = opening(_("{side}: the fallen", side=who), _fallen(screen, seat))
        about = _("Tick those that are off the board.")
        return [*items, Item(f"fallen-{seat}", _("The fallen"), fallen, "pawn", about=about)]
    turn = screen.item(act("adjust", "turn", seat), _("{side} is to move", side=who), "hourglass")
    return [*items, turn._replace(about=_("Give this side the turn."))]


def _toggles(
    screen: GameScreen[TableView],
    pile: str,
    seat: str,
    cards: Mapping[str, str],
    held: Sequence[str],
) -> list[Item]:
    items = []
    for card, label in cards.items():
        toggled = act("adjust", pile, seat, *(c for c in cards if (c in held) != (c == card)))
        items.append(Item(f"toggle-{card}", label, screen.sender(toggled), _tick(card in held)))
    return items


def _fallen(screen: GameScreen[TableView], seat: str) -> list[Item]:
    items = []
    for either in (TILES[tile] for tile in TILES_OF[SEATS.index(seat)]):
        face = face_in_play(screen.view, either[0])
        is_dead = face in screen.view.dead[seat].revealed
        label = " / ".join(dict.fromkeys(map(names.character, [face] if face else either)))
        action = act("adjust", "revive" if is_dead else "kill", either[0])
        items.append(screen.item(action, label, _tick(is_dead)))
    return items


def _tick(is_ticked: bool) -> str:
    return "check" if is_ticked else "hollow-lozenge"
