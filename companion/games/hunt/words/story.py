"""Events, in sentences."""

from collections.abc import Callable

from companion.common.decoding import checked
from companion.common.words import N_, _, ngettext, player_in
from companion.engine.events import Event, Facts, sentence_for
from companion.games.hunt.boards.shelf import PRACTICE_NOTICE, RELINKED
from companion.games.hunt.terms import BEARER, Answer
from companion.games.hunt.words import cards, names, people

_PLAIN = {
    "advanced": N_("Frodo advances to step {track}."),
    "night-move": N_("Frodo moves by Night, for 1 Corruption."),
    "rested": N_("Frodo rests."),
    "drew-ally": N_("A Fellowship token buys an Ally card."),
    "drew-sorcery": N_("The Ringwraiths draw a Sorcery card."),
    "card-dropped": N_("A card is discarded, face down."),
    "extra-move": N_("A card gives Frodo an extra move."),
    "escaped": N_("Frodo escapes."),
    "rescue": N_("Frodo has run out of time, and must be rescued."),
    "tile-cancelled": N_("The cancelled tile goes back into the bag."),
    "suffered": N_("Frodo suffers {points} Corruption."),
    "part-two": N_("Part 2 begins."),
    "new-route": N_("Frodo takes a new route. Remove every Track token."),
    "same-route": N_("Frodo keeps his route."),
    "deed": N_("Gandalf does a Deed at {location}: Frodo can bear 1 more Corruption."),
    "gandalf-out": N_("Gandalf reaches Rivendell: Frodo can bear 1 more Corruption."),
    "gandalf-revealed": N_("Gandalf is revealed at {location}, and drives the Nazgûl away."),
    "gandalf-moved": N_("Gandalf moves."),
    "gandalf-hid": N_("Gandalf slips away."),
    "gandalf-stays": N_("No Deed token is left, so Gandalf stays where he is."),
    "lord-came": N_("The Lord of the Nazgûl enters play."),
    "lord-left": N_("The Lord of the Nazgûl leaves play."),
    "merry": N_("Merry joins the Company."),
    "ally-placed": N_("An Ally token is placed on {location}."),
    "ally-left": N_("An Ally token leaves {location}."),
    "track-token": N_("The Track token on {location} is corrected."),
    "information-back": N_("Information token {location} goes back to the Ring-bearer."),
    "information-due": N_("Information token {location} goes to the Ringwraiths."),
    "track-token-eye": N_("Lay a Track token on {location}, Eye side up."),
    "track-token-sword": N_("Lay a Track token on {location}, Sword side up."),
    "track-token-off": N_("Remove the Track token from {location}."),
    "encounter-due": N_("Frodo is found: an Encounter ends this turn."),
    "encounter-off": N_("Frodo is not found, so there is no Encounter."),
    "flight-due": N_("Gandalf is discovered, and must flee."),
    "flight-off": N_("Gandalf is not discovered, and stays."),
    "gandalf-put": N_("Gandalf’s figure goes to {location}."),
    "practice": PRACTICE_NOTICE,
    "relinked": RELINKED,
    "marker": N_("Ringwraith token {number} is placed."),
    "marker-off": N_("Ringwraith token {number} is taken back."),
    "lord-figure": N_("Nazgûl {number} is the Lord."),
}


def narrate(event: Event) -> str:
    return sentence_for(event, _PLAIN, _WORDED)


def _faces(facts: Facts) -> str:
    return ", ".join(_(names.FACES[face]) for face in facts["faces"])


def _rolled(facts: Facts) -> str:
    if not facts["gained"]:
        return _("The dice are rolled.")
    if name := player_in(BEARER):
        return ngettext(
            "{player} gains {n} Fellowship token from the dice.",
            "{player} gains {n} Fellowship tokens from the dice.",
            facts["gained"],
            player=name,
        )
    return ngettext(
        "The dice give the Ring-bearer {n} Fellowship token.",
        "The dice give the Ring-bearer {n} Fellowship tokens.",
        facts["gained"],
    )


def _journey_taken(facts: Facts) -> str:
    if name := player_in(BEARER):
        return _("{player} takes a Journey card.", player=name)
    return _("The Ring-bearer takes a Journey card.")


def _amended(facts: Facts) -> str:
    if name := player_in(BEARER):
        return _("{player} has amended a secret.", player=name)
    return _("The Ring-bearer has amended a secret.")


def _answer(facts: Facts) -> str:
    return names.answer_text(checked(facts["answer"], Answer))


def _tiles(facts: Facts) -> str:
    return ngettext("Frodo draws {n} tile.", "Frodo draws {n} tiles.", facts["tiles"])


def _bree(facts: Facts) -> str:
    return (
        _("Frodo is rescued and brought to Bree.") if facts["rescued"] else _("Frodo reaches Bree.")
    )


def _nazgul(facts: Facts) -> str:
    if facts["on_dot"]:
        return _("Nazgûl {number} is now on a dot.", number=facts["number"])
    return _("Nazgûl {number} is now at {space}.", number=facts["number"], space=facts["space"])


_WORDED: dict[str, Callable[[Facts], str]] = {
    "starts": lambda f: _("Frodo’s starts are {places}.", places=", ".join(f["locations"])),
    "gave": lambda f: _("Information given: {places}.", places=", ".join(f["locations"])),
    "wrote": lambda f: _("You write {entry}.", entry=names.entry_text(f["entry"])),
    "lead": lambda f: people.lead_sentence(f["player"]),
    "journey-taken": _journey_taken,
    "amended": _amended,
    "rolled": _rolled,
    "rerolled": lambda f: _("Rolled again: {faces}.", faces=_faces(f)),
    "discarded": lambda f: _("A die is discarded: {face}.", face=_(names.FACES[f["face"]])),
    "die-set": lambda f: _("A die is corrected: {face}.", face=_(names.FACES[f["face"]])),
    "spent": lambda f: _(
        "{face}: {use}.", face=_(names.FACES[f["face"]]), use=_(names.USES[f["use"]])
    ),
    "cancelled": lambda f: _(
        "{question}: cancelled.", question=names.question_text(f["question"], f["target"])
    ),
    "spend-cancelled": lambda f: _("{question}: cancelled.", question=_(names.USES[f["use"]])),
    "die-spent": lambda f: _("A die is spent: {face}.", face=_(names.FACES[f["face"]])),
    "effect": lambda f: _("An effect lasts: {card}.", card=names.effect_text(**f)),
    "effect-ended": lambda f: _("An effect ends: {card}.", card=names.effect_text(**f)),
    "power-gained": lambda f: _("Power gained: {power}", power=names.power_text(f["power"])),
    "power-lost": lambda f: _("Power lost: {power}", power=names.power_text(f["power"])),
    "recap": lambda f: _(
        "Frodo’s route to Bree: {route}.", route=" ".join(map(names.entry_text, f["journal"]))
    ),
    "answered": _answer,
    "answer-changed": lambda f: _("New answer. {answer}", answer=_answer(f)),
    "encounter": _tiles,
    "rescue-tiles": _tiles,
    "flipped": lambda f: _("{card}’s card is flipped.", card=_(names.COMPANY[f["card"]])),
    "unflipped": lambda f: _("{card}’s card is face up again.", card=_(names.COMPANY[f["card"]])),
    "set": lambda f: _(
        "{counter}: now {value}.", counter=_(names.COUNTERS[f["counter"]]), value=f["value"]
    ),
    "card-drawn": lambda f: _("You draw {tokens}.", tokens=_(cards.CARDS[f["card"]].name)),
    "card-played": lambda f: cards.played(f["card"]),
    "ability-used": lambda f: cards.used(f["card"]),
    "bree": _bree,
    "nazgul": _nazgul,
    "drew": lambda f: _("You draw {tokens}.", tokens=", ".join(f["tokens"])),
    "tile": lambda f: _("Tile drawn: {tile}.", tile=_("Eye") if f["value"] is None else f["value"]),
    "ended": lambda f: _(names.ENDINGS[f["ending"]]),
}
