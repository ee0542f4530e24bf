"""Why a hinted action is worth taking. It reads a view, so it can give no secret away."""

from companion.common.words import N_, _
from companion.engine.action import Action
from companion.games.confrontation.board import CARADHRAS, FORWARD, MORDOR, ROW, SHIRE
from companion.games.confrontation.content import (
    FELLOWSHIP,
    FRODO,
    PER_SIDE,
    SAM,
    SAURON,
    SEATS,
    STRENGTH,
    TILE_OF,
    TILES,
    TILES_OF,
    side_of,
)
from companion.games.confrontation.views import Occupants, TableView, face_in_play
from companion.games.confrontation.words import names, reference

_FOR_A_TEXT_CARD = {
    "magic": N_("It lets you use a spent card again."),
    "retreat": N_("It can save your fighter for a better fight."),
    "sacrifice": N_("It takes the enemy down too, however strong."),
}
_FOR_USING = {
    "ambush": N_("Whoever is in the tunnel is defeated without a fight."),
    "bodyguard": N_("Sam fights with a strength of 5, in place of the Ring-bearer."),
    "sam-strength": N_("Sam then fights with a strength of 5."),
    "no-cards": N_("Strength alone then decides, and no card can upset it."),
    "reject": N_("The Fellowship must then do without the card it chose."),
    "mouth": N_("A 4 then counts in place of your card."),
    "gandalf": N_("He adds 1 to your fighter’s strength."),
}


def why(action: Action, view: TableView) -> str:
    """Empty for a choice that the app leaves to chance, such as the Draft."""
    if action.verb == "move":
        return _move(action.word(0), action.word(1), view)
    if action.verb == "place":
        return _place(action.word(0), action.word(1), view)
    if action.verb == "card" and view.combat and view.seat in SEATS:
        return _card(action.word(0), SEATS.index(view.seat), view)
    if action.verb == "special":
        return reference.special(action.word(0), view.rules.edition).text
    if action.verb == "use" and view.step in _FOR_USING:
        return _(_FOR_USING[view.step])
    if action.verb in ("retreat", "swap"):
        return _leaving(view)
    if action.verb == "pass" and view.combat and not view.combat.defeated:
        return _("The fight looks better for you as it stands.")
    return _("It came out best when the app tried your choices.") if view.turns else ""


def _bearer(view: TableView) -> int:
    return SAM if view.sam_has_ring else FRODO


def _count(there: Occupants) -> int:
    return there.hidden + len(there.revealed)


def _suspects(view: TableView, side: int, region: str) -> list[str]:
    there = view.regions[region][SEATS[side]]
    tiles = [tile for tile in TILES_OF[side] if there.could_be >> tile % PER_SIDE & 1]
    faces = (face for tile in tiles for face in TILES[tile])
    return [*there.revealed, *(face for face in faces if face_in_play(view, face) in (face, None))]


def _may_hold_the_ring(view: TableView, region: str) -> bool:
    return any(TILE_OF[face] == _bearer(view) for face in _suspects(view, FELLOWSHIP, region))


def _move(face: str, region: str, view: TableView) -> str:
    side, is_bearer = side_of(TILE_OF[face]), TILE_OF[face] == _bearer(view)
    if is_bearer and region == MORDOR:
        return _("The Ring in Mordor wins the game.")
    if foes := _suspects(view, 1 - side, region):
        return _attack(face, foes, region, view)
    if side == SAURON:
        return _march(face, region, view)
    if not is_bearer:
        return _("It moves up without a fight, and the Ring-bearer need not move yet.")
    if any(_suspects(view, SAURON, ahead) for ahead in FORWARD[FELLOWSHIP][region]):
        return _("The Ring comes nearer to Mordor, at the risk of an attack.")
    return _("The Ring comes nearer to Mordor, and no enemy stands just ahead.")


def _attack(face: str, foes: list[str], region: str, view: TableView) -> str:
    if side_of(TILE_OF[face]) == SAURON and _may_hold_the_ring(view, region):
        if len(foes) <= _count(view.regions[region][SEATS[FELLOWSHIP]]):
            return _("The Ring-bearer is there.")
        return _("The Ring-bearer may be there.")
    if len(foes) == 1:
        return _(
            "You know the enemy there: {piece}, with a strength of {theirs} against your {ours}.",
            piece=names.character_in_sentence(foes[0]),
            theirs=STRENGTH[foes[0]],
            ours=STRENGTH[face],
        )
    if all(STRENGTH[face] > STRENGTH[foe] for foe in foes):
        return _("Its strength is greater than that of anyone who may be there.")
    return _("The attack unmasks an enemy, and may clear the road.")


def _march(face: str, region: str, view: TableView) -> str:
    if region == SHIRE and face == "witch-king-v":
        return _("The Witch-king in the Shire wins the game.")
    if region == SHIRE:
        inside = _count(view.regions[SHIRE][SEATS[SAURON]]) + 1
        return _("Three in the Shire win the game, and this makes {count}.", count=inside)
    if face == "balrog" and region == CARADHRAS:
        return _("From there the Balrog guards the tunnel.")
    if any(_may_hold_the_ring(view, ahead) for ahead in FORWARD[SAURON][region]):
        return _("From there it threatens a piece that may be the Ring-bearer.")
    return _("It comes nearer to the Shire, without a fight.")


def _place(face: str, region: str, view: TableView) -> str:
    is_in_front = min(ROW[region], ROW[MORDOR] - ROW[region]) == 2
    if is_in_front:
        return _("In the front rank, it meets the enemy early.")
    if TILE_OF[face] == _bearer(view):
        return _("The Ring-bearer is safer behind the front rank.")
    return _("Behind the front rank, it stays unknown for longer.")


def _leaving(view: TableView) -> str:
    fighter = view.combat and view.combat.fighters.get(view.seat or "")
    if fighter and TILE_OF[fighter] == _bearer(view):
        return _("That takes the Ring out of this fight.")
    return _("That saves your fighter for a better fight.")


def _card(card: str, side: int, view: TableView) -> str:
    assert view.combat
    own, foe = SEATS[side], SEATS[1 - side]
    ours, theirs = (view.combat.terms[seat][0] for seat in (own, foe))
    shown = view.combat.counted.get(foe)
    held = view.hands[foe] if shown is None else (shown,)
    numbers = [int(other) for other in held if other.isdigit()]
    if view.combat.fighters[own] == "cave-troll":
        return _("The Cave Troll’s card does not count, so spend one that you can spare.")
    if card in _FOR_A_TEXT_CARD:
        return _(_FOR_A_TEXT_CARD[card])
    if not card.isdigit():
        stopped = [other for other in held if other.isdigit() == (card == "cloak")]
        if stopped:
            return _("It answers: {cards}.", cards=", ".join(map(names.card, stopped)))
        return _("It keeps your better cards for later.")
    if view.combat.fighters[foe] == "cave-troll" or not numbers:
        numbers = [0]
    total, least, most = ours + int(card), theirs + min(numbers), theirs + max(numbers)
    if total > most:
        return _(
            "Your {total} beats the {most} that a number can give them.", total=total, most=most
        )
    if total < least:
        return _("It keeps your better cards for later.")
    if least == most:
        return _("Both sides then have {total}, and a tie defeats both.", total=total)
    return _(
        "That makes {total}, and a number gives them {least} to {most}.",
        total=total,
        least=least,
        most=most,
    )
