"""The practice cards' names and texts. All are invented here."""

from typing import NamedTuple

from companion.common.words import N_, _
from companion.games.hunt.words import names

NOTICE = N_("Practice cards: they are Ringtable’s own, and not the published ones.")


class Wording(NamedTuple):
    name: str
    text: str


CARDS = {
    "shortcut": Wording(N_("Short Cut"), N_("Frodo makes an extra move.")),
    "watchman": Wording(
        N_("Watchman"), N_("Place an Ally token on an Ally location where no Nazgûl stands.")
    ),
    "thunder": Wording(N_("Thunderstorm"), N_("Discard one of the Ringwraiths’ dice.")),
    "hearth": Wording(N_("Warm Hearth"), N_("Heal 2 Corruption.")),
    "crossroads": Wording(N_("Crossroads"), N_("Draw another Journey card, with no step back.")),
    "false-trail": Wording(N_("False Trail"), N_("Out of turn: cancel a Search or a Perception.")),
    "hollow-tree": Wording(
        N_("Hollow Tree"),
        N_("Out of turn, for a token: cancel a Hunt, and Frodo makes an extra move."),
    ),
    "crows": Wording(N_("Crows"), N_("Perceive any area or section.")),
    "spy": Wording(N_("Informer"), N_("Search any location.")),
    "wolves": Wording(N_("Wolves"), N_("Hunt where this Nazgûl stands, or next to it.")),
    "gallop": Wording(N_("Gallop"), N_("This Nazgûl moves up to 3 more steps.")),
    "dread": Wording(N_("Dread"), N_("Put a red tile into the bag.")),
    "gloom": Wording(N_("Gloom"), N_("The Ring-bearer loses a Fellowship token.")),
}
ABILITIES = {
    "frodo": N_("As a Day begins, for a token: the Swords are rolled again."),
    "sam": N_("After a Night’s rest, for a token: heal 1 Corruption."),
    "pippin": N_("At Refresh, with fewer than two Ally cards in hand: draw one more."),
    "merry": N_("Once in your turn, for a token: discard a Ring die."),
    "strider": N_("As a Day begins, for a token: Frodo makes an extra move."),
}


def played(card: str) -> str:
    return _("Card played: {card}. {text}", card=_(CARDS[card].name), text=_(CARDS[card].text))


def used(name: str) -> str:
    return _("{friend} helps. {text}", friend=_(names.COMPANY[name]), text=_(ABILITIES[name]))
