"""Events, in sentences."""

from collections.abc import Callable

from companion.common.words import N_, _, ngettext
from companion.engine.events import Event, Facts
from companion.games.sauron.terms import ROUTE, SAURON
from companion.games.sauron.words import names

_NAMED = {
    "place": names.PLACES,
    "power": names.POWERS,
    "status": names.STATUSES,
    "counter": names.COUNTERS,
}
_ABOUT_A_FIGURE = ("hobbit-moved", "meeting", "eliminated", "back-in", "bearer")
_PLAIN = {
    "arrived": N_("The journey goes on: {place}."),
    "turn": N_("It is {hobbit}’s turn."),
    "activation-die": N_("Sauron is activated in place of {hobbit}’s die."),
    "target": N_("It falls on {hobbit} instead."),
    "drew": N_("{sauron} draws a card, and holds {hand}."),
    "refilled": N_("{sauron} refills, and holds {hand} cards."),
    "nazgul": N_("{sauron} plays a Nazgûl card."),
    "nazgul-turned": N_("{sauron} turns up a Nazgûl card."),
    "nazgul-gone": N_("The Nazgûl pile runs out: all the Nazgûl cards leave the game."),
    "prevented": N_("The die is avoided."),
    "cancelled-one": N_("A symbol is prevented."),
    "cancelled-all": N_("No symbol takes effect."),
    "ring-worn": N_("{hobbit} puts on the Ring."),
    "hobbit-moved": N_("{hobbit} moves to space {position}."),
    "sauron-moved": N_("Sauron moves to space {position}."),
    "rider-moved": N_("The Rider moves to space {position}."),
    "meeting": N_("The Rider finds {hobbit} and turns for Mordor. Sauron is activated."),
    "rider-turned": N_("The Rider turns for Mordor."),
    "rider-outward": N_("The Rider faces the hobbits again."),
    "rider-reset": N_("The Rider goes back to space 15."),
    "eliminated": N_("{hobbit} is out of the game."),
    "back-in": N_("{hobbit} is back in the game, on space {position}."),
    "pays-card": N_("{hobbit} discards a card."),
    "pays-life": N_("{hobbit} gives up a life token."),
    "pays-ring": N_("{hobbit} gives up a ring token."),
    "foe": N_("A new foe appears."),
    "two-foes": N_("Two new foes appear."),
    "rejected": N_("The tile is rejected."),
    "tile-paid": N_("The tile is paid for."),
    "next-event": N_("The scenario’s next event happens."),
    "bag-empty": N_("The bag is empty."),
    "token-cards": N_("{hobbit} draws three Hobbit cards."),
    "token-shields": N_("{hobbit} takes three shields."),
    "token-heal": N_("A resource token heals {hobbit}."),
    "token-lost": N_("A resource token is discarded, and gives nothing."),
    "token-card": N_("{hobbit} takes a resource card: {power}."),
    "scenario-over": N_("{place}: the scenario is over."),
    "bearer": N_("{hobbit} bears the Ring."),
    "bearer-draws": N_("{hobbit} draws two cards. All the tiles go back into the bag."),
    "volcano": N_("The Ring is placed on the volcano."),
    "counter": N_("{counter}: now {value}."),
    "power-set": N_("{power}: {status}."),
    "ring-ready": N_("The Ring can be used again in this scenario."),
    "ring-used": N_("The Ring has been used in this scenario."),
    "scored": N_("The Fellowship’s score is {score}."),
}
_ELVEN_RING = N_("{power}: the active hobbit advances its marker by two spaces.")
_POWERS = {
    "frodo": N_("Frodo’s card: the active hobbit advances a marker by one space."),
    "sam": N_("Sam’s card: only one symbol is suffered."),
    "pippin": N_("Pippin’s card: the active hobbit may play three cards, white or grey."),
    "merry": N_("Merry’s card: the Rider does not move."),
    "fatty": N_("Fatty’s card: any Gandalf card may be called, even a spent one."),
    "narya": _ELVEN_RING,
    "nenya": _ELVEN_RING,
    "vilya": _ELVEN_RING,
    "arrow": N_("The Red Arrow: the active hobbit takes an unused action card of the scenario."),
    "gwaihir": N_("Gwaihir: the active hobbit takes back a white or grey card just played."),
    "star": N_("The Star of Elendil drives the Rider back."),
    "protection": N_("Gandalf’s Protection, for five shields: the card is ignored."),
    "foresight": N_("Gandalf’s Foresight, for five shields: draw five tiles, and order them."),
    "integrity": N_("Gandalf’s Integrity, for five shields: the die is avoided."),
    "guidance": N_("Gandalf’s Guidance, for five shields: advance a marker by two spaces."),
    "healing": N_("Gandalf’s Healing, for five shields: a hobbit steps back two spaces."),
    "magic": N_("Gandalf’s Magic, for five shields: the next event is ignored."),
    "persistence": N_("Gandalf’s Persistence, for five shields: a hobbit draws four cards."),
    "one-ring": N_("The One Ring card is used."),
    "peace": N_("Watchful Peace drives Sauron back."),
}


def narrate(event: Event) -> str:
    facts = {
        key: _(_NAMED[key][value]) if key in _NAMED else value for key, value in event.facts.items()
    }
    facts["sauron"] = names.person(SAURON)
    if hobbit := event.facts.get("hobbit"):
        name_of = names.figure_and_player if event.kind in _ABOUT_A_FIGURE else names.person
        facts["hobbit"] = name_of(hobbit)
    if event.kind == "arrived" and event.facts["place"] == ROUTE[0]:
        return _("The quest begins: bring the Ring to Mount Doom before Sauron reaches its bearer.")
    if event.kind == "power":
        return _(_POWERS[event.facts["power"]], **facts)
    if event.kind in _PLAIN:
        return _(_PLAIN[event.kind], **facts)
    return _WORDED[event.kind](facts) if event.kind in _WORDED else ""


def _card(facts: Facts) -> str:
    symbols = ", ".join(names.symbol_name(symbol, facts["foes"]) for symbol in facts["symbols"])
    return _("The card shows: {symbols}.", symbols=symbols)


def _rolled(facts: Facts) -> str:
    face = names.face_name(facts["face"], facts.get("foes", False))
    return _("The die shows: {face}.", face=face)


def _shields(facts: Facts) -> str:
    if not facts["number"]:
        return _("{hobbit} discards the shields shown.", hobbit=facts["hobbit"])
    return ngettext(
        "{hobbit} discards {n} shield.",
        "{hobbit} discards {n} shields.",
        facts["number"],
        hobbit=facts["hobbit"],
    )


def _ring_advance(facts: Facts) -> str:
    return ngettext(
        "The Ring advances a marker by {n} space.",
        "The Ring advances a marker by {n} spaces.",
        facts["spaces"],
    )


_WORDED: dict[str, Callable[[Facts], str]] = {
    "card": _card,
    "rolled": _rolled,
    "pays-shields": _shields,
    "ring-advance": _ring_advance,
    "ended": lambda facts: _(names.ENDINGS[facts["ending"]]),
}
