"""A line for each power and event, short enough for a menu."""

from companion.common.words import N_, _
from companion.engine.action import Action

_ELVEN_RING = N_("Advance its marker by two spaces.")
POWERS = {
    "frodo": N_("Advance a marker by one space."),
    "sam": N_("Suffer one symbol, not the whole card."),
    "pippin": N_("Play three cards, white or grey."),
    "merry": N_("Cancel a move of the Rider."),
    "fatty": N_("Call any Gandalf card, even a spent one."),
    "narya": _ELVEN_RING,
    "nenya": _ELVEN_RING,
    "vilya": _ELVEN_RING,
    "arrow": N_("Take an unused action card of the scenario."),
    "gwaihir": N_("Take back a white or grey card just played."),
    "star": N_("The Rider goes back five spaces."),
    "protection": N_("Ignore a Sauron card or a Nazgûl card."),
    "foresight": N_("Draw five tiles, and choose their order."),
    "integrity": N_("Avoid the die, or what replaces it."),
    "guidance": N_("Advance a marker by two spaces."),
    "healing": N_("A hobbit steps back two spaces."),
    "magic": N_("Ignore the next event."),
    "persistence": N_("A hobbit draws four cards."),
    "one-ring": N_("The bearer passes the Ring on."),
    "peace": N_("Sauron goes back three. Unused: 10 points."),
}
_EVENTS = {
    "tile activity": N_("No more tiles are drawn in this turn."),
    "tile event": N_("Resolve it on the board, then draw again."),
    "tile die": N_("The active hobbit faces the die."),
    "tile volunteer": N_("One faces the die, or Sauron advances."),
    "tile toll": N_("Pay what it shows, or the event happens."),
    "tile sacrifice": N_("A volunteer pays, or Sauron advances."),
    "tile bearer": N_("The Ring-bearer faces the die."),
    "tile hobbit": N_("The active hobbit takes one step."),
    "tile discard": N_("The active hobbit discards, or is out."),
    "token cards": N_("The active hobbit draws three cards."),
    "token shields": N_("The active hobbit takes three shields."),
    "token heal": N_("The active hobbit steps back two spaces."),
    "token lost": N_("Reached or passed with the Ring: no gain."),
    "empty": N_("The scenario ends with this turn."),
    "spells": N_("The real die is rolled."),
    "defeat": N_("The quest fails, and the score is counted."),
    "victory": N_("A win by the rules of Friends & Foes."),
    "again": N_("If your rules ask for another attempt."),
    "call": N_("Whenever the die is called for."),
}
_WITH_FOES = {
    "tile sacrifice": N_("Two foes, or Sauron advances."),
    "tile discard": N_("A new foe appears."),
}


def explain(action: Action, foes: bool) -> str:
    """Of a power, or of anything in the group `event`."""
    events = _EVENTS | _WITH_FOES if foes else _EVENTS
    return _(events.get(str(action)) or POWERS[action.word(0)])
