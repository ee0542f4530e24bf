"""The two abilities of each Company card. Their texts are on the real cards alone."""

from collections.abc import Iterator

from companion.common.words import _
from companion.engine.action import ADJUST, act
from companion.games.hunt.offers.company import cards_to_remember
from companion.games.hunt.views import BearerView
from companion.games.hunt.words import names
from companion.ui.game.screen import GameScreen
from companion.ui.kit.page import Tap
from companion.ui.parts.sheets import Item


def open_abilities(screen: GameScreen[BearerView], open_effects: Tap | None) -> None:
    screen.menu(_("Company"), list(_abilities(screen, open_effects)), 2)


def _abilities(screen: GameScreen[BearerView], open_effects: Tap | None) -> Iterator[Item]:
    """A row for each card, those that are lit first."""
    due = cards_to_remember(screen.view)
    for card in sorted(screen.view.company, key=lambda card: card.name not in due):
        name, icon = _(names.COMPANY[card.name]), f"hunt/{card.name}"
        first = _("{card}: first ability", card=name)
        if card.flipped:
            yield Item(f"first-{card.name}", first, None, icon, about=_("The card is flipped."))
            label = _("{card} is flipped: turn it back", card=name)
            yield screen.item(act(ADJUST, "unflip", card.name), label, "undo")
        else:
            about = _("The card stays face up.")
            yield Item(f"first-{card.name}", first, open_effects, icon, about=about)
            label = _("{card}: second ability", card=name)
            flip = screen.item(act(ADJUST, "flip", card.name), label, "refresh")
            yield flip._replace(about=_("Flips the card, and ends both."))
