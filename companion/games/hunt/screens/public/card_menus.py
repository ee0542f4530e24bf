"""What the Cards key and the Company cards open."""

from functools import partial
from typing import TYPE_CHECKING

from companion.common.words import _, ngettext
from companion.games.hunt.offers.company import cards_to_remember
from companion.games.hunt.screens.public.effects_menu import open_card_effects
from companion.games.hunt.terms import BEARER, PAID_BY_CARD, WRAITHS, Kind
from companion.games.hunt.views import TableView
from companion.games.hunt.words import cards, names
from companion.ui.game.entries import items_of
from companion.ui.kit.page import Page
from companion.ui.parts.sheets import Item, Lines

if TYPE_CHECKING:
    from companion.games.hunt.screens.public.screen import TableScreen


def cards_item(screen: "TableScreen[TableView]", page: Page) -> Item:
    """The app's own cards, or else the effects of those that the players hold."""
    if not screen.view.cards:
        effects = partial(open_effects, screen, with_company=page.is_upright)
        return Item("cards", _("Cards"), effects if screen.view.day else None, "card")
    if screen.hand and not _rides_for_the_others(screen):
        return Item("hand", _("Cards"), screen.hand.open, "card")
    return Item("hands", _("Cards"), partial(_open_hands, screen), "card")


def open_company(screen: "TableScreen[TableView]") -> None:
    if screen.hand:
        screen.hand.open()
    elif screen.view.cards:
        lines = [
            _("{title}: {list}", title=_(names.COMPANY[name]), list=_(cards.ABILITIES[name]))
            for name in (card.name for card in screen.view.company)
        ]
        screen.host.open(Lines(screen.host, _("Company"), [*lines, _(cards.NOTICE)]))
    else:
        _choose_an_ability(screen)


def _choose_an_ability(screen: "TableScreen[TableView]") -> None:
    """Only the lower one flips the card. The upper one is entered as any card's effect is."""
    effects = partial(open_effects, screen, with_company=False)
    about = _("It applies now, and the card stays face up.")
    upper = [
        Item(
            f"ability-{card}",
            _("{card}: use the upper ability", card=_(names.COMPANY[card])),
            effects,
            f"hunt/{card}",
            about=about,
        )
        for card in cards_to_remember(screen.view)
    ]
    flips = screen.seat.menu("company")
    screen.menu(_("Company"), [*upper, *items_of(screen, flips.entries if flips else ())])


def _rides_for_the_others(screen: "TableScreen[TableView]") -> bool:
    """A Ring-bearer who keeps the device enters the Ringwraiths' turn too."""
    seat = screen.seat
    return seat.name == BEARER and seat.keeps_device and not seat.bot and seat.acting == WRAITHS


def _open_hands(screen: "TableScreen[TableView]") -> None:
    counts, look = screen.view.cards, screen.frame.ask_curtain
    assert counts and screen.map

    def held(count: int) -> str:
        return ngettext("{n} card in hand", "{n} cards in hand", count)

    allies = screen.hand.open if screen.hand else partial(look, BEARER)
    about = _("Then play a Sorcery card, or draw one.")
    items = [
        *(spend._replace(about=about) for spend in screen.map.riders.card_spends()),
        Item(
            "sorceries",
            _("Sorcery cards"),
            partial(look, WRAITHS),
            "sorcery",
            about=held(counts.sorcery_hand),
        ),
        Item("allies", _("Ally cards"), allies, "leaf", about=held(counts.ally_hand)),
    ]
    screen.menu(_("Practice cards"), items)


def _ask_by_card(screen: "TableScreen[TableView]", kind: Kind) -> None:
    if screen.map and screen.map.is_shown:
        screen.map.turn_over()
    screen.questions.choose_kind(kind, PAID_BY_CARD)


def open_effects(screen: "TableScreen[TableView]", *, with_company: bool) -> None:
    open_card_effects(screen, partial(_ask_by_card, screen), with_company=with_company)
