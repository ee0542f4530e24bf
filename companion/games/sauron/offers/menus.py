"""The menus of powers, events and corrections, each entry with its icon and explanation."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.common.words import N_, _
from companion.engine.action import act
from companion.engine.offers import Counters, Offer, Submenu
from companion.games.sauron.offers.corrections import counters, switches
from companion.games.sauron.offers.icons import POWER_ICONS, action_icon
from companion.games.sauron.offers.now import offers
from companion.games.sauron.views import TableView
from companion.games.sauron.words import explanations, names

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


def menus(view: TableView) -> list[Submenu]:
    offered = offers(view)
    events = [_explained(view, offer) for offer in offered if offer.group == "event"]
    tokens = Submenu(
        "tokens",
        _("Resource tokens"),
        [offer for offer in events if offer.action.verb == "token"],
        "sauron/token",
        _("A marker has reached one, or passed it."),
    )
    others = [offer for offer in events if offer.action.verb != "token"]
    return [
        Submenu("powers", _("Powers"), _powers(offered)),
        Submenu("events", _("Events"), [tokens, *others] if tokens.entries and others else events),
        tokens,
        Submenu("corrections", _("Correct"), _corrections(view)),
    ]


def _explained(view: TableView, offer: Offer) -> Offer:
    return replace(offer, about=explanations.explain(offer.action, view.variants.foes))


def _powers(offered: Sequence[Offer]) -> list[Offer | Submenu]:
    """One entry for each card that can be played now."""
    ways: dict[str, list[Offer]] = {}
    for offer in offered:
        if offer.group == "power":
            ways.setdefault(offer.action.word(0), []).append(offer)
    return [_power(name, its_ways) for name, its_ways in ways.items()]


def _power(name: str, ways: Sequence[Offer]) -> Offer | Submenu:
    """A card that needs a hobbit or another card named opens a second menu."""
    label, about = names.power_with_cost(name), _(explanations.POWERS[name])
    if ways[0].action == act("use", name):
        return replace(ways[0], label=label, about=about)
    return Submenu(f"use-{name}", label, ways, POWER_ICONS[name], about, _(names.POWERS[name]))


def _corrections(view: TableView) -> list[Counters | Submenu]:
    offered, families = switches(view), []
    for family, (label, icon, about) in _CORRECTIONS.items():
        entries = [
            replace(offer, icon=action_icon(offer.action) or icon)
            for offer in offered
            if offer.action.word(0) == family
        ]
        if entries:
            families.append(Submenu(f"correct-{family}", _(label), entries, icon, _(about)))
    return [
        Counters("counters", _("Counters"), counters, about=_("Figures, cards and tokens.")),
        Submenu("correct", _("Correct"), families, "gear", _("The turn, the Ring, the place.")),
    ]
