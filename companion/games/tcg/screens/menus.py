"""An icon for each offer, and a line of explanation where its label is not enough."""

from companion.common.words import N_, _
from companion.engine.action import ADJUST
from companion.engine.offers import Offer
from companion.games.tcg.views import TableView
from companion.ui.game.screen import GameScreen
from companion.ui.parts.sheets import Item

_LOOKS = {
    "ring on": ("ring", N_("Wounds then become burdens.")),
    "ring off": ("ring", N_("Before regroup, only if a card says so.")),
    "burden": ("eye", N_("Too many corrupt the Ring-bearer.")),
    "killed companion": ("tcg/grave", N_("Each move then adds one token less.")),
    "killed bearer": ("tcg/grave", N_("Only Sam can take up the Ring.")),
    "reshuffle": ("refresh", N_("Once a game, when the deck is empty.")),
    "cancel": ("close", N_("It ends with no winner.")),
    "out conceded": ("flag", N_("Their cards leave the game.")),
    "out corrupted": ("eye", N_("The Free Peoples player loses.")),
    "place": ("mountain", N_("When a card says so.")),
    "arrow": ("redo", N_("It says who plays the next site.")),
    "unbury": ("tcg/grave", ""),
    "heal": ("heart", ""),
    "wound": ("tcg/wound", ""),
    "exert": ("wind", ""),
    "exhaust": ("hourglass", ""),
    "kill": ("tcg/grave", ""),
    "assign": ("swords", ""),
    "skirmish": ("swords", ""),
    "transfer": ("right", ""),
    "bearer": ("ring", ""),
    "discard": ("bin", ""),
}


def explained(screen: GameScreen[TableView], offer: Offer) -> Item:
    action = offer.action.rest() if offer.action.verb == ADJUST else offer.action
    with_last_word = " ".join((action.verb, *action.words[-1:]))
    icon, about = _LOOKS.get(with_last_word) or _LOOKS.get(action.verb, ("", ""))
    return screen.item(offer.action, offer.label, icon)._replace(about=about and _(about))
