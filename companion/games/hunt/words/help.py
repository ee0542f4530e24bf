"""The current rule, in our own words."""

from companion.common.words import N_, _
from companion.games.hunt.views import TableView

_SETUP = N_(
    "Draw the tokens from the real box, and enter their numbers behind the curtain.\n\n"
    "The Ringwraiths gain a Black Riders power for each Information token that they are given, "
    "or find by a Search or a Hunt. Frodo hides a token for good by passing through its location."
)
_ROLL = N_(
    "The six dice are rolled once a Day, and must last for its three turns. Each Shadow gives "
    "the Ring-bearer a Fellowship token, while the pool has any.\n\n"
    "Ring: a Perception. Sword: a Hunt, or remove an adjacent Ally token. Sorcery: draw or play "
    "a Sorcery card. Shadow: any of these. In a Dark location, any die counts as Sorcery."
)
_FRODO = N_(
    "Write a dot, or a location within reach: one connected to your last location by no more "
    "dots than you have written since. Reach an exit by step 16.\n\n"
    "Frodo must move in Daylight. At Night he may rest; moving costs 1 Corruption and makes "
    "Hunts free.\n\nOnce a turn you may play an Ally card, and spend a Fellowship token to draw "
    "one. Tap anything on the page to amend it."
)
_GANDALF = N_(
    "Frodo follows the Journey card, a row a move. Then Gandalf rides to any connected location, "
    "whatever the dots, even when Frodo rests.\n\n"
    "Each Deed, and Gandalf’s entering Rivendell, lets Frodo bear 1 more Corruption. Among Nazgûl, "
    "Gandalf may be revealed for a Fellowship token that leaves the game: push them up to 2 steps "
    "and discard a die. A Perception senses him too; a Hunt at his location makes him flee."
)
_WRAITHS = N_(
    "Each Nazgûl moves 1 step (2 at Night, 3 all on road) and takes one action, in either order.\n"
    "Search, free: has Frodo been here? Hunt, a Sword: the same, and it finds him at his last "
    "location. Perception, a Ring: is his last location in this area or section?\n\n"
    "Black Riders powers. 1: any die moves 1 more step. 2: any two dice Hunt or Perceive. "
    "3: a Sword moves 1 more step, then Searches. 4: a Ring moves 2 more steps. "
    "5: the Lord starts Part 2 in play."
)
_ENCOUNTER = N_(
    "Frodo draws a tile for each Nazgûl at his location or next to it, and two for the Lord. "
    "In a rescue, he draws one for each move that he still needed.\n\n"
    "One Company card may be flipped to put one tile back, but never a red one. A number is that "
    "much Corruption. An Eye is 1, plus 1 for each Eye already by the track."
)
_ESCAPE = N_(
    "Write a connected location, as if you had written 2 more dots, but never an exit. Or write "
    "a slash and stay, keeping your dots.\n\nEither costs a step, and nobody can tell which."
)
_ROUTE = N_(
    "A short Journey has 14 steps, and Frodo falls at 12 Corruption. A long one has 16, and he "
    "falls at 14. Which you took is a secret.\n\nAfter an Encounter you may go back 1 step and "
    "draw a new card from the same deck. All Track tokens are then removed."
)
_LETTER = N_(
    "The game is saved. Corruption, Eyes, tokens, Company cards and Black Riders powers all carry "
    "into Part 2.\n\nTo play it another evening, put the listed pieces into the envelope."
)
_CARDS = N_(
    "The practice cards are Ringtable’s own, and not the published ones. Each side draws one at "
    "Refresh, and holds five at most. Here the Ringwraiths share one hand; with the box, each has "
    "their own.\n\nThe Ring-bearer plays one in his turn, and any number out of turn. A Nazgûl "
    "spends a Sorcery die, as its action, to draw a card or to play one."
)
_STEPS = {
    _CARDS: ("deal-card", "drop-ally", "drop-sorcery", "sorcery"),
    _SETUP: ("starts", "start", "information", "give"),
    _ROLL: ("lead", "roll", "reroll"),
    _GANDALF: ("deeds", "gandalf-start", "repel", "flight", "hide"),
    _WRAITHS: ("ringwraiths", "question"),
    _ENCOUNTER: ("encounter", "tiles", "shield", "rescue"),
    _ESCAPE: ("escape",),
    _ROUTE: ("journey", "rows", "route"),
    _LETTER: ("letter",),
}


def help_text(table: TableView) -> str:
    if table.ending:
        return _("Each question stands beside the step at which it was asked.")
    usual = _FRODO if table.part == 1 else _GANDALF
    return _(next((text for text, steps in _STEPS.items() if table.step in steps), usual))
