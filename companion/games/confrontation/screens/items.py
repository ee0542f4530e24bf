"""Listed actions as buttons and menus."""

from collections.abc import Sequence
from functools import partial

from companion.common.words import N_, _
from companion.engine.offers import Offer
from companion.games.confrontation.board import ROW
from companion.games.confrontation.content import TILE_OF, emblem
from companion.games.confrontation.screens.specials import SpecialSheet
from companion.games.confrontation.views import TableView
from companion.games.confrontation.words import names
from companion.ui.game.screen import GameScreen
from companion.ui.parts.menus import in_group
from companion.ui.parts.sheets import Item

_ENDINGS = {
    "mordor": ("ring", N_("The Fellowship wins.")),
    "shire": ("eye", N_("Sauron wins.")),
    "witch-king": (emblem("witch-king"), N_("Sauron wins.")),
    "fellowship": ("flag", N_("Sauron wins.")),
    "sauron": ("flag", N_("The Fellowship wins.")),
}
"""By the action's last word."""


def as_items(screen: GameScreen[TableView], offers: Sequence[Offer]) -> list[Item]:
    """A special card is one item however it can be aimed. Gwaihir needs no aiming."""
    cards = (offer.action.word(0) for offer in offers if offer.action.verb == "special")
    aimed = [card for card in dict.fromkeys(cards) if card != "gwaihir"]
    plain = (o for o in offers if o.action.verb != "special" or o.action.word(0) not in aimed)
    return [*(special_item(screen, c) for c in aimed), *(_with_icon(screen, o) for o in plain)]


def special_item(screen: GameScreen[TableView], card: str) -> Item:
    edition, ways = screen.view.rules.edition, []
    for offer in screen.seat.offers():
        if offer.action.verb == "special" and offer.action.word(0) == card:
            way = _with_icon(screen, offer)
            ways.append(way if offer.action.words[1:] else way._replace(label=_("Play this card")))
    read = partial(screen.host.open, SpecialSheet(screen.host, card, edition, ways))
    about = _("Read it, and play it.") if ways else _("It cannot be played now.")
    return Item(f"aim-{card}", names.special(card, edition), read, emblem(card), about=about)


def something_else(screen: GameScreen[TableView]) -> Item:
    """With one pad: what happens on the board that the app cannot see."""

    def of(verb: str) -> list[Offer]:
        return [offer for offer in screen.seat.offers() if offer.action.verb == verb]

    def open_menu() -> None:
        played, endings = as_items(screen, of("special")), []
        if victims := as_items(screen, of("ambush")):
            ask = partial(screen.menu, _("Who was in the tunnel?"), victims, 3)
            about = _("From above the tunnel, it defeats who is in it.")
            played.insert(
                0, Item("ambush", _("The Balrog’s ambush"), ask, emblem("balrog"), about=about)
            )
        for offer in of("ending"):
            icon, about = _ENDINGS[offer.action.words[-1]]
            endings.append(screen.offered(offer, icon)._replace(about=_(about)))
        items = [*in_group(_("On the board"), played), *in_group(_("The end of the game"), endings)]
        screen.menu(_("What happened?"), items, 2)

    return Item("record", _("Something else"), open_menu, "quill")


def _with_icon(screen: GameScreen[TableView], offer: Offer) -> Item:
    word = "".join(offer.action.words[-1:])
    if word in TILE_OF or (offer.action.verb == "special" and word not in ROW):
        return screen.offered(offer, emblem(word))
    return screen.offered(offer, "map" if word in ROW else "")
