"""The menus of powers, events and corrections, each entry with its icon and explanation."""

from collections.abc import Sequence
from functools import partial

from companion.common.words import N_, _
from companion.engine.action import act
from companion.engine.offers import Offer
from companion.games.sauron.offers import switches
from companion.games.sauron.rules.powers import GANDALF_CARDS
from companion.games.sauron.screens import look
from companion.games.sauron.views import TableView
from companion.games.sauron.words import explanations, names
from companion.ui.game.screen import GameScreen
from companion.ui.parts.sheets import Item, Lines

_Screen = GameScreen[TableView]
_CORRECTIONS = {
    "active": (N_("Whose turn it is"), "pawn", N_("Give the turn to another hobbit.")),
    "bearer": (N_("Who has the Ring"), "ring", N_("Hand it over without a card.")),
    "out": (N_("Eliminate a hobbit"), "close", N_("When an event puts him out.")),
    "in": (N_("Bring a hobbit back"), "heart", N_("If he went out by mistake.")),
    "power": (N_("Powers"), "hat", N_("Discard a card, or regain one.")),
    "heading": (N_("The Rider’s direction"), "rider", N_("He stays on his space.")),
    "ring": (N_("Use of the Ring"), "refresh", N_("Allow it again in this scenario.")),
    "place": (N_("Place"), "map", N_("Go to another stop or scenario.")),
}


def powers(screen: _Screen) -> list[Item]:
    """One entry for each card that can be played now."""
    ways: dict[str, list[Offer]] = {}
    for offer in screen.seat.offers():
        if offer.group == "power":
            ways.setdefault(offer.action.word(0), []).append(offer)
    return [_power(screen, name, offers) for name, offers in ways.items()]


def tokens(screen: _Screen) -> list[Item]:
    offers = screen.seat.offers()
    return [_explained(screen, offer) for offer in offers if offer.action.verb == "token"]


def events(screen: _Screen) -> list[Item]:
    offers = (offer for offer in screen.seat.offers() if offer.group == "event")
    items = [_explained(screen, offer) for offer in offers if offer.action.verb != "token"]
    if not items:
        return tokens(screen)
    if found := tokens(screen):
        title, about = _("Resource tokens"), _("A marker has reached one, or passed it.")
        tap = partial(screen.menu, title, found)
        items.insert(0, Item("tokens", title, tap, "sauron/token", about=about))
    return items


def open_counters(screen: _Screen) -> None:
    screen.open_dials(_("Counters"), screen.seat.counters)


def game_menu(screen: _Screen) -> list[Item]:
    corrections = _corrections(screen)
    correct = partial(screen.menu, _("Correct"), corrections) if corrections else None
    counters, all_powers = partial(open_counters, screen), partial(_open_all_powers, screen)
    return [
        Item("counters", _("Counters"), counters, "plus", about=_("Figures, cards and tokens.")),
        Item("correct", _("Correct"), correct, "gear", about=_("The turn, the Ring, the place.")),
        Item("all-powers", _("Powers"), all_powers, "hat", about=_("What each card does.")),
    ]


def _explained(screen: _Screen, offer: Offer) -> Item:
    about = explanations.explain(offer.action, screen.view.variants.foes)
    return screen.offered(offer, look.action_icon(offer.action))._replace(about=about)


def _power_label(name: str) -> str:
    label = _(names.POWERS[name])
    return _("{power} (5 shields)", power=label) if name in (*GANDALF_CARDS, "fatty") else label


def _power(screen: _Screen, name: str, ways: Sequence[Offer]) -> Item:
    """A card that needs a hobbit or another card named opens a second menu."""
    label, about = _power_label(name), _(explanations.POWERS[name])
    if ways[0].action == act("use", name):
        tap = screen.sender(ways[0].action)
    else:
        items = [screen.offered(way, look.action_icon(way.action)) for way in ways]
        tap = partial(screen.menu, _(names.POWERS[name]), items)
    return Item(f"use-{name}", label, tap, look.power_icon(name), about=about)


def _corrections(screen: _Screen) -> list[Item]:
    offers, items = switches(screen.view), []
    for family, (label, icon, about) in _CORRECTIONS.items():
        members = [offer for offer in offers if offer.action.word(0) == family]
        if entries := [screen.offered(o, look.action_icon(o.action) or icon) for o in members]:
            tap = partial(screen.menu, _(label), entries)
            items.append(Item(f"correct-{family}", _(label), tap, icon, about=_(about)))
    return items


def _open_all_powers(screen: _Screen) -> None:
    lines = [
        _(
            "{power}, {status}. {explanation}",
            power=_power_label(name),
            status=_(names.STATUSES[status]),
            explanation=_(explanations.POWERS[name]),
        )
        for name, status in screen.view.powers.items()
    ]
    screen.host.open(Lines(screen.host, _("Powers"), lines))
