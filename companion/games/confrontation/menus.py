"""The menus that put the game right when the table has slipped."""

from collections.abc import Mapping, Sequence

from companion.common.words import _
from companion.engine.action import ADJUST, act
from companion.engine.offers import Entry, Heading, Offer, Submenu
from companion.games.confrontation.board import LIMIT, REGIONS
from companion.games.confrontation.content import (
    SEATS,
    SPECIALS,
    TILES,
    TILES_OF,
    all_cards,
    emblem,
)
from companion.games.confrontation.rules.corrections import AT_REST
from companion.games.confrontation.views import SeatView, TableView, face_in_play
from companion.games.confrontation.words import names

CORRECT = "correct"
CORRECT_A_PIECE = "fix-piece"


def menus(view: TableView) -> list[Submenu]:
    """Only what the rules would accept now."""
    if view.step not in AT_REST:
        is_before_cards = (
            view.step in ("card", "open-card") and view.combat and not view.combat.chosen
        )
        return [_public_corrections(view)] if is_before_cards else []
    if isinstance(view, SeatView) and not view.rules.pad:
        return [_public_corrections(view), _piece_corrections(view)]
    return [_public_corrections(view)]


def _public_corrections(view: TableView) -> Submenu:
    """Those that name no hidden piece."""
    entries = [entry for seat in SEATS for entry in _of_a_side(view, seat)]
    return Submenu(CORRECT, _("Correct"), entries, "gear", _("Put a slip right."), across=2)


def _piece_corrections(view: SeatView) -> Submenu:
    pieces = [
        Submenu(f"fix-{face}", names.character(face), _places_for(view, face), emblem(face))
        for face in view.faces
    ]
    about, title = _("Move it, remove it or bring it back."), _("Correct which piece?")
    return Submenu(CORRECT_A_PIECE, _("Correct a piece"), pieces, "gear", about, title)


def _places_for(view: SeatView, face: str) -> list[Offer]:
    is_alive = face in view.pieces
    verb, edition = "move" if is_alive else "revive", view.rules.edition
    regions = [
        Offer(act(ADJUST, verb, face, region), names.region(region, edition), icon="map")
        for region in REGIONS
        if region != view.pieces.get(face) and _is_free(view, region)
    ]
    off = Offer(act(ADJUST, "kill", face), _("Off the board"), icon="close")
    return [off, *regions] if is_alive else regions


def _is_free(view: SeatView, region: str) -> bool:
    counts = {
        seat: there.hidden + len(there.revealed) for seat, there in view.regions[region].items()
    }
    return counts.pop(view.side) < LIMIT[region] and not any(counts.values())


def _of_a_side(view: TableView, seat: str) -> list[Entry]:
    who, edition = names.person(seat), view.rules.edition
    cards = {card: names.card(card) for card in all_cards(seat)}
    specials = {card: names.special(card, edition) for card in SPECIALS[edition][SEATS.index(seat)]}
    toggles = _toggles("discards", seat, cards, view.discards[seat])
    if len(view.hands[seat]) == 1:
        # Nine discards would have gone back into the hand.
        toggles = [offer for offer in toggles if offer.name != f"toggle-{view.hands[seat][0]}"]
    discards = Submenu(
        f"discards-{seat}",
        _("Discards"),
        toggles,
        "card",
        about=_("Tick the cards that are spent."),
        title=_("{side}: discards", side=who),
    )
    if view.step not in AT_REST:
        return [Heading(who), discards]
    return [
        Heading(who),
        discards,
        Submenu(
            f"special-{seat}",
            _("Special cards"),
            _toggles("special", seat, specials, view.specials[seat]),
            "rays",
            about=_("Tick those still in hand."),
            title=_("{side}: special cards", side=who),
        ),
        _fallen(view, seat) if view.rules.pad else _turn(seat),
    ]


def _toggles(pile: str, seat: str, labels: Mapping[str, str], held: Sequence[str]) -> list[Offer]:
    offers = []
    for card, label in labels.items():
        toggled = set(held) ^ {card}
        action = act(ADJUST, pile, seat, *(other for other in labels if other in toggled))
        offers.append(Offer(action, label, icon=_tick(card in held), name=f"toggle-{card}"))
    return offers


def _fallen(view: TableView, seat: str) -> Submenu:
    offers = []
    for faces in (TILES[tile] for tile in TILES_OF[SEATS.index(seat)]):
        face = face_in_play(view, faces[0])
        is_dead = face in view.dead[seat].revealed
        label = " / ".join(dict.fromkeys(map(names.character, [face] if face else faces)))
        action = act(ADJUST, "revive" if is_dead else "kill", faces[0])
        offers.append(Offer(action, label, icon=_tick(is_dead)))
    about = _("Tick those that are off the board.")
    title = _("{side}: the fallen", side=names.person(seat))
    return Submenu(f"fallen-{seat}", _("The fallen"), offers, "pawn", about, title)


def _turn(seat: str) -> Offer:
    label, about = _("{side} is to move", side=names.person(seat)), _("Give this side the turn.")
    return Offer(act(ADJUST, "turn", seat), label, icon="hourglass", about=about)


def _tick(is_ticked: bool) -> str:
    return "check" if is_ticked else "hollow-lozenge"
