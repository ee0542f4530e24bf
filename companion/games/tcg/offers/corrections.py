"""The menus of corrections and card effects: for events, players, sites and cards in play."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from companion.common.words import N_, _
from companion.engine.action import ADJUST
from companion.engine.offers import Counters, Entry, Offer, Submenu
from companion.games.tcg.offers import counters, menu
from companion.games.tcg.terms import FULL
from companion.games.tcg.views import CardView, TableView
from companion.games.tcg.words import names

_LOOKS = {
    "ring on": ("ring", N_("Wounds then become burdens.")),
    "ring off": ("ring", N_("Before regroup, only if a card says so.")),
    "burden": ("eye", N_("Too many corrupt the Ring-bearer.")),
    "killed companion": ("tcg/grave", N_("Each move then adds one token less.")),
    "killed bearer": ("tcg/grave", N_("Only Sam can take up the Ring.")),
    "reshuffle": ("refresh", N_("Once a game, when the deck is empty.")),
    "cancel": ("close", N_("It ends with no winner.")),
    "skip": ("redo", N_("When a card says so.")),
    "out corrupted": ("eye", N_("The Free Peoples player loses.")),
    "place": ("mountain", N_("When a card says so.")),
    "arrow": ("redo", N_("It says who plays the next site.")),
    "unbury": ("tcg/grave", ""),
    "card": ("shield", ""),
    "heal": ("heart", ""),
    "wound": ("tcg/wound", ""),
    "exert": ("wind", ""),
    "exhaust": ("hourglass", N_("It exerts until 1 vitality is left.")),
    "kill": ("tcg/grave", N_("Whatever vitality it has left.")),
    "assign": ("swords", ""),
    "skirmish": ("swords", ""),
    "transfer": ("right", ""),
    "bearer": ("ring", N_("The burdens go with the Ring.")),
    "discard": ("bin", N_("With all that it bears.")),
}
"""By action: an icon, and a line of explanation where the label is not enough."""
_DURATION_ICONS = {"skirmish": "swords", "regroup": "refresh", "good": "hourglass"}


def menus(table: TableView) -> list[Submenu]:
    return [
        _events(table),
        _players(table),
        Submenu("overwhelm", _("Overwhelmed"), _explained(menu.overwhelm_offers(table))),
        *(_site(table, site.number) for site in table.path),
        *(_card(table, held) for held in table.cards),
    ]


def _explained(offers: Iterable[Offer]) -> list[Entry]:
    entries: list[Entry] = []
    for offer in offers:
        action = offer.action.rest() if offer.action.verb == ADJUST else offer.action
        with_last_word = " ".join((action.verb, *action.words[-1:]))
        icon, about = _LOOKS.get(with_last_word) or _LOOKS.get(action.verb, ("", ""))
        entries.append(replace(offer, icon=icon, about=_(about), place=None))
    return entries


def _events(table: TableView) -> Submenu:
    """Spending is left out, since a touch on the pool does that, unless a site hides the pool."""
    elsewhere = () if table.step == "site" else ("spend",)
    offers = [
        o for o in menu.offers(table) if o.group == "event" and o.action.verb not in elsewhere
    ]
    offers.sort(key=lambda offer: offer.action.verb in ("reshuffle", ADJUST))
    return Submenu("events", _("Events"), _explained(offers))


def _players(table: TableView) -> Submenu:
    entries: list[Entry] = []
    for number in (player.number for player in table.players):
        read = partial(counters.player_counters, number=number)
        about = "" if table.depth == FULL else _("Correct the burdens, site and more.")
        entries.append(Counters(f"player-{number}", names.player_name(number), read, "pawn", about))
        if table.depth == FULL:
            entries.append(_dead_pile(table, number))
    return Submenu("players", _("Players"), entries)


def _dead_pile(table: TableView, player: int) -> Submenu:
    dead = _explained(menu.dead_pile_offers(table, player))
    label = _("Dead pile: {count}", count=len(dead))
    title = _("Take which card out of the dead pile?")
    return Submenu(f"dead-{player}", label, dead, "tcg/grave", title=title)


def _site(table: TableView, number: int) -> Submenu:
    entries = _explained(menu.site_offers(table, number))
    read = partial(counters.site_counters, number=number)
    if read(table):
        about = _("A move here adds this, and 1 for each companion.")
        entries.insert(0, Counters("shadow", _("Shadow number"), read, "moon", about))
    return Submenu(f"site-{number}", _("Site {site}", site=number), entries)


def _card(table: TableView, held: CardView) -> Submenu:
    entries = _explained(menu.card_offers(table, held.id))
    if held.active and table.phase:
        entries[:0] = [
            Counters("effects", _("Pool, burdens…"), counters.effect_counters, "moon"),
            _course_of_the_turn(table),
        ]
    if counters.has_counters(table, held.id):
        entries.insert(0, _numbers(held.id))
    return Submenu(f"card-{held.id}", held.name, entries)


def _course_of_the_turn(table: TableView) -> Submenu:
    """What a card's text may do to the path, the Ring and the phases."""
    here, ahead = table.free.site, sum(site.owner is not None for site in table.path) + 1
    sites = (
        ("site-ahead", _("Play the next site"), ahead),
        ("site-here", _("Replace this site"), here),
    )
    entries: list[Entry] = [
        replace(
            _site(table, number), name=name, label=label, icon="mountain", about=about, title=about
        )
        for name, label, number in sites
        if number <= len(table.path) and (about := _("Site {site}", site=number))
    ]
    offers = (o for o in menu.offers(table) if o.action.verb == "ring" or "skip" in o.action.words)
    return Submenu("course", _("Sites, Ring, phases…"), [*entries, *_explained(offers)], "mountain")


def _numbers(card_id: int) -> Submenu:
    def lasting(until: str) -> Counters:
        read = partial(counters.card_counters, card_id=card_id, until=until)
        return Counters(f"numbers-{until}", _(names.DURATIONS[until]), read, _DURATION_ICONS[until])

    entries = [lasting(until) for until in names.DURATIONS]
    return Submenu("numbers", _("Other numbers"), entries, "plus", title=_("For how long?"))
