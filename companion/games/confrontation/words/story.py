"""Events, in sentences."""

from collections.abc import Callable
from typing import Any

from companion.common.words import N_, _, ngettext
from companion.engine.events import Event, Facts
from companion.games.confrontation.board import ROW
from companion.games.confrontation.content import SEATS
from companion.games.confrontation.words import names

_SENTENCES = {
    "drafted": N_("{side} has chosen nine faces."),
    "line-up": N_("{side} fields {pieces}."),
    "special-taken": N_("{side} takes “{special}”."),
    "placed": N_("{side} has set up."),
    "moved": N_("{side} moves {piece} from {origin} to {region}."),
    "attacked": N_("{side} attacks {region} from {origin}."),
    "tunnel": N_("A character enters the tunnel of Moria."),
    "ambush": N_("The Balrog ambushes {piece} in the tunnel."),
    "forced-march": N_("The Uruk-hai show themselves to march further."),
    "special": N_("{side} plays “{special}”."),
    "shown": N_("Revealed in {region}: {piece}."),
    "marked": N_("The Crebain find {piece} in {region}, who stays revealed."),
    "compelled": N_("{sauron} must move the character chosen in {region}."),
    "compelled-piece": N_("You must move {piece}."),
    "recalled": N_("{sauron} recalls {piece} from {origin} to Mordor."),
    "gandalf-returned": N_("Gandalf returns, in Fangorn."),
    "fighter-named": N_("{side} attacks, and has named its fighter."),
    "combat": N_("{side} sends {piece} against {foe}."),
    "warg": N_("Against the Warg, {piece} has no text."),
    "stepped-in": N_("Sam takes Frodo’s place, with strength 5."),
    "sam-strong": N_("Frodo is beside Sam, who fights with strength 5."),
    "swapped": N_("Sméagol changes places with {piece}."),
    "no-cards": N_("{piece} decides that no cards are played."),
    "boromir": N_("Boromir takes his foe down with him."),
    "outright": N_("No cards are needed for {piece} to defeat {foe}."),
    "retreated": N_("{side} withdraws {piece} to {region}."),
    "gandalf-sees": N_("Against Gandalf, Sauron shows his card first."),
    "card-chosen": N_("{side} has chosen a card."),
    "card": N_("{side} plays “{card}”."),
    "rejected": N_("Saruman sends “{card}” back to the Fellowship’s hand."),
    "mouth": N_("The Mouth of Sauron changes his card for the 4."),
    "magic": N_("{side} uses Magic to play “{card}” again."),
    "magic-fails": N_("{side} has no discard, so Magic does nothing."),
    "ignored": N_("With {piece} in the combat, Sauron’s “{card}” is ignored."),
    "eye": N_("The Eye of Sauron cancels “{card}”."),
    "eye-idle": N_("The Eye of Sauron has no text card to cancel."),
    "no-retreat": N_("{side} has nowhere to retreat, so the card is worth 0."),
    "sacrifice": N_("The Noble Sacrifice defeats both fighters."),
    "sacrifice-idle": N_("The foe has left, so the Noble Sacrifice does nothing."),
    "cloak": N_("The Elven Cloak cancels Sauron’s {card}."),
    "cloak-idle": N_("The Elven Cloak has no strength card to cancel."),
    "helped": N_("Gandalf shows himself in {region}, and adds 1."),
    "strength": N_("In this combat, {piece} can count on strength {strength}."),
    "anywhere": N_("The region would not change the result."),
    "defeated": N_("{side} loses {piece}."),
    "ring-passed": N_("Sam is revealed in {region}, and takes the Ring."),
    "shelob-returns": N_("Shelob goes back to Gondor."),
    "shelob-barred": N_("Shelob cannot go back to Gondor, and is defeated."),
    "refilled": N_("{side} takes all nine cards back."),
    "second-game": N_("The players change sides for the second game."),
    "fixed-move": N_("Correction: {side} moves a character from {origin} to {region}."),
    "fixed-kill": N_("Correction: {side} removes a character from {region}."),
    "fixed-revive": N_("Correction: {side} puts a character back in {region}."),
    "fixed-cards": N_("Correction: {side} has different cards."),
    "fixed-turn": N_("Correction: {side} is to move."),
}
_WITHOUT_REGION = {
    "retreated": N_("{side} withdraws {piece}."),
    "helped": N_("Gandalf shows himself, and adds 1."),
    "ring-passed": N_("Sam is revealed, and takes the Ring."),
    "fixed-kill": N_("Correction: {side} removes a character."),
    "fixed-revive": N_("Correction: {side} puts a character back."),
}
_ENDINGS = {
    "mordor": N_("The Ring reaches Mordor: {side} wins."),
    "shire": N_("Three enemies hold the Shire: {side} wins."),
    "witch-king": N_("The Witch-king enters the Shire: {side} wins."),
    "frodo-defeated": N_("Frodo has fallen: {side} wins."),
    "sam-defeated": N_("Sam has fallen with the Ring: {side} wins."),
    "no-move": N_("The other side cannot move: {side} wins."),
}


def narrate(event: Event, edition: str) -> str:
    kind, facts = event.kind, event.facts
    if kind in _WORDED:
        return names.capitalised(_WORDED[kind](facts))
    if kind not in _SENTENCES:
        return ""
    unplaced = kind in _WITHOUT_REGION and facts["region"] not in ROW
    sentence = _WITHOUT_REGION[kind] if unplaced else _SENTENCES[kind]
    words = {"sauron": names.person_in_sentence("sauron")}
    words |= {key: _in_words(key, value, edition) for key, value in facts.items()}
    return names.capitalised(_(sentence, **words))


def ending(seat: str, reason: str) -> str:
    return _(_ENDINGS[reason], side=names.person_in_sentence(seat))


def _in_words(key: str, value: Any, edition: str) -> str:
    if key == "side":
        return names.person_in_sentence(value)
    if key in ("piece", "foe"):
        return names.character_in_sentence(value) if value else _("a character")
    if key == "pieces":
        return ", ".join(map(names.face_in_sentence, value))
    if key in ("origin", "region") and value in ROW:
        return names.region_in_sentence(value, edition)
    if key == "special":
        return names.special(value, edition)
    return names.card(value) if key == "card" else str(value)


def _cards(facts: Facts) -> str:
    first, second = map(names.card, facts["cards"])
    return _(
        "{fellowship} plays “{first}”, and {sauron} “{second}”.",
        first=first,
        second=second,
        **{seat: names.person_in_sentence(seat) for seat in SEATS},
    )


def _sum(facts: Facts) -> str:
    sums = [
        (sum(terms), f"{names.character(face)} {' + '.join(map(str, terms))}")
        for face, terms in zip(facts["pieces"], facts["terms"], strict=True)
    ]
    (high, first), (low, second) = sorted(sums, key=lambda entry: -entry[0])
    if high == low:
        return _("{first} ties with {second}, at {high}.", first=first, second=second, high=high)
    return _(
        "{first} beats {second}, by {high} to {low}.",
        first=first,
        second=second,
        high=high,
        low=low,
    )


def _scored(facts: Facts) -> str:
    return ngettext(
        "{side} scores {n} point.",
        "{side} scores {n} points.",
        facts["points"],
        side=names.person_in_sentence(facts["side"]),
    )


_WORDED: dict[str, Callable[[Facts], str]] = {
    "cards": _cards,
    "sum": _sum,
    "won": lambda facts: ending(facts["side"], facts["reason"]),
    "scored": _scored,
}
