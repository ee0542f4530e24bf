"""Labelled actions, the effects that cards may have now, and the counters."""

from collections.abc import Iterator, Sequence

from companion.common.words import N_, _
from companion.engine.action import ADJUST, Action, act
from companion.engine.offers import Counter, Group, Offer, bounded
from companion.games.hunt.rules import encounter
from companion.games.hunt.rules.effects import COUNTERS, TURN_STEPS
from companion.games.hunt.terms import LORD_FACES, NIGHT
from companion.games.hunt.views import TableView
from companion.games.hunt.words import names, people

_BUTTONS: dict[str, tuple[str, Group]] = {
    "end": (N_("End the turn"), "next"),
    "move": (N_("Frodo moves"), "next"),
    "answer": (N_("Answer"), "next"),
    "reroute": (N_("Change route"), "next"),
    "open": (N_("Play Part 2"), "next"),
    "rest": (N_("Frodo rests"), "choice"),
    "stay": (N_("Keep the Journey card"), "choice"),
    "cancel": (N_("Cancel it with a card"), "choice"),
    "deed": (N_("Announce a Deed"), "choice"),
    "reveal": (N_("Reveal Gandalf"), "choice"),
    "rivendell": (N_("Gandalf enters Rivendell"), "choice"),
    "draw": (N_("Spend a token for an Ally card"), "choice"),
}


def offers(view: TableView, listed: Sequence[Action]) -> list[Offer]:
    """Locations and tiles are not among them: a keypad or the map gives those."""
    labelled = filter(None, (_labelled(view, action) for action in listed))
    return [*labelled, *card_effects(view), *company_flips(view)]


def _labelled(view: TableView, action: Action) -> Offer | None:
    if view.step == "sorcery" and action.verb == "draw":
        return Offer(action, _("Draw a Sorcery card"))
    if action.verb in _BUTTONS:
        label, group = _BUTTONS[action.verb]
        return Offer(action, _(label), group)
    if action.verb == "suffer":
        points, _eyes = encounter.tally(view.tiles, view.eyes)
        return Offer(action, _("Suffer {points} Corruption", points=points), "next")
    if action.verb == "lead":
        player = people.wraith(int(action.word(0)), view.variants)
        return Offer(action, _("{player} leads", player=player))
    if action.verb == "discard":
        return Offer(action, _("Discard: {face}", face=_(names.FACES[action.word(0)])))
    return None


def card_effects(view: TableView) -> Iterator[Offer]:
    """Those that need nothing more said. Cards stay in the players' hands."""

    def effect(name: str, label: str, icon: str, about: str) -> Offer:
        return Offer(act(ADJUST, name), label, "event", icon=icon, about=about)

    if view.ending:
        return
    if view.step in TURN_STEPS:
        about = _("It costs no Corruption, even at Night.")
        yield effect("move", _("An extra move for Frodo"), "walker", about)
    if all(card.name != "merry" for card in view.company):
        yield effect("merry", _("Merry joins"), "hunt/merry", _("His Company card enters play."))
    if view.part == 2 and view.step in TURN_STEPS:
        about = _("From the same deck, with no step back.")
        yield effect("journey", _("Draw another Journey card"), "map", about)


def company_flips(view: TableView) -> Iterator[Offer]:
    for card in () if view.ending else view.company:
        name = _(names.COMPANY[card.name])
        about = "" if card.flipped else _("For its lower ability. Both are then lost.")
        if card.flipped:
            verb, label = "unflip", _("{card} is flipped: turn it back", card=name)
        else:
            verb, label = "flip", _("Flip {card}", card=name)
        icon = f"hunt/{card.name}"
        yield Offer(act(ADJUST, verb, card.name), label, "power", icon=icon, about=about)


def may_ask_by_card(view: TableView) -> bool:
    return view.step == "ringwraiths"


def may_cancel_a_spend(view: TableView) -> bool:
    spend = None if view.cards else view.last_spend
    return view.step == "ringwraiths" and spend is not None and spend.face not in LORD_FACES


def counters(view: TableView) -> list[Counter]:
    if view.ending:
        return []
    readings = {
        name: (getattr(view, field), lowest, highest)
        for name, (field, highest, lowest) in COUNTERS.items()
    }
    readings["fellowship"] = (view.fellowship, 0, max(view.fellowship, view.pool))
    readings["lead"] = (view.lead, 1, view.variants.players - 1)
    readings["turn"] = (view.turn + 1, 1, NIGHT + 1)
    readings["track"] = (view.track, 0, view.track)
    return [
        bounded(name, _(names.COUNTERS[name]), value, (lowest, highest))
        for name, (value, lowest, highest) in readings.items()
    ]
