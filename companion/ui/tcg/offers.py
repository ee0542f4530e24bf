"""The rules' offers, as items to tap."""

from functools import partial

from companion.core.words import _
from companion.games.tcg.menu import Offer
from companion.ui.game_screen import GameScreen
from companion.ui.sheets import Confirm, Item


def as_item(screen: GameScreen, offer: Offer) -> Item:
    item = screen.item(offer.action, offer.label)
    if not offer.confirm:
        return item
    text = (
        _("This breaks a rule.")
        if offer.action.forced
        else _("This may put a player out of the game.")
    )
    ask = Confirm(screen.shell, offer.label, text, _("Do it anyway"), screen.sender(offer.action))
    return item._replace(action=partial(screen.shell.open, ask))
