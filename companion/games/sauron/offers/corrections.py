"""What the table can put right: counters, and switches for all that is not a number."""

from companion.common.words import N_, _
from companion.engine.action import ADJUST, Action, act
from companion.engine.offers import Counter, Offer, bounded
from companion.games.sauron.offers.labels import RING_TO
from companion.games.sauron.rules import corrections
from companion.games.sauron.views import TableView
from companion.games.sauron.words import names


def counters(view: TableView) -> list[Counter]:
    """The figures first. `less` lowers the number, so it moves a figure towards space 0."""
    if view.over:
        return []
    out = set(view.names) - set(view.living)
    return [
        bounded(name, _(names.COUNTERS[name]), value, (0, most))
        for name, (value, most) in corrections.readings(view).items()
        if name not in out
    ]


def switches(view: TableView) -> list[Offer]:
    """The corrections that are not counters. `action.words[0]` sorts them into families."""
    if view.ending:
        return []
    found = [*_hobbit_switches(view), *_power_switches(view)]
    if view.rider and corrections.can_turn_rider(view):
        heading = "hobbits" if view.rider.homeward else "mordor"
        found.append((act(ADJUST, "heading", heading), _("Turn the Rider round")))
    if view.ring_used:
        found.append((act(ADJUST, "ring", "ready"), _("The Ring is unused")))
    for place in view.route:
        if place != view.scenario:
            label = _("Go to: {place}", place=_(names.PLACES[place]))
            found.append((act(ADJUST, "place", place), label))
    return [Offer(action, label, "event") for action, label in found]


def _hobbit_switches(view: TableView) -> list[tuple[Action, str]]:
    families = {
        "active": (N_("{hobbit}’s turn"), [n for n in view.living if n != view.active]),
        "bearer": (RING_TO, [n for n in view.living if view.bearer not in (n, None)]),
        "out": (N_("{hobbit} is out"), list(view.living)),
        "in": (N_("{hobbit} is back in"), [n for n in view.names if n not in view.living]),
    }
    return [
        (act(ADJUST, family, name), _(label, hobbit=names.hobbit_name(name)))
        for family, (label, hobbits) in families.items()
        for name in hobbits
    ]


def _power_switches(view: TableView) -> list[tuple[Action, str]]:
    return [
        (
            act(ADJUST, "power", name, "used" if status == "ready" else "ready"),
            _(
                N_("Discard: {power}") if status == "ready" else N_("Regain: {power}"),
                power=_(names.POWERS[name]),
            ),
        )
        for name, status in view.powers.items()
        if status != "lost"
    ]
