"""What a screen offers now, from the table's view: labelled actions, and corrections."""

from collections.abc import Callable, Sequence

from companion.common.words import N_, _
from companion.engine.action import ADJUST, Action, act
from companion.engine.offers import ENDS_TURN, NO_STAKES, Counter, Group, Offer, Stakes, bounded
from companion.games.sauron.rules import corrections, steps
from companion.games.sauron.rules.powers import RESOURCE_CARDS
from companion.games.sauron.rules.turn import tile_is_owed
from companion.games.sauron.views import TableView
from companion.games.sauron.words import names

_PLACES = {
    **{"end heal": 0, "end push": 1, "wear": 2, "finish": -1},
    **{"nazgul": 0, "prevent": 0, "cancel all": -1, "draw": -1, "refill": -1},
}
_LAST_WORDS = {"begin", "onward", "draw", "refill", "prevent", "done", "apply", "again"}
_LAST_WORDS |= {"end", "finish", "add", "attempt", "destroy"}


def offers(view: TableView, listed: Sequence[Action] = ()) -> list[Offer]:
    """Every offer, listed or not. At most one is `next`, and at most one `eye`."""
    if view.over:
        return []
    actions = steps.current(view).offers(view)
    usual = _usual(view, actions[0])
    return [
        Offer(
            action,
            _label(view, action),
            "next" if action == usual else _group(view, action),
            _PLACES.get(str(action)),
        )
        for action in actions
    ]


def stakes(view: TableView, action: Action) -> Stakes:
    return ENDS_TURN if action.verb in _LAST_WORDS else NO_STAKES


def loss(before: TableView, after: TableView) -> str:
    if after.ending and not before.ending and not after.won:
        return _("This ends the game. {ending}", ending=_(names.ENDINGS[after.ending]))
    return ""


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
        "bearer": (_RING_TO, [n for n in view.living if view.bearer not in (n, None)]),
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


def _usual(view: TableView, first: Action) -> Action | None:
    """None where a real choice is due, so that pressing Next cannot skip an activation."""
    if view.step == "turn" and tile_is_owed(view):
        return act("tile", "event")
    if first.verb == "draw":
        return None if view.hand or view.nazgul_up else first
    if first.verb == "refill":
        return None if view.hand else first
    return None if first.verb in ("symbol", "roll", "volunteer") else first


_GROUPS: dict[str, Group] = {
    "call": "eye",
    "symbol": "key",
    "target": "key",
    "roll": "key",
    "use": "power",
    **dict.fromkeys(("tile", "token", "empty", "spells", "defeat", "victory"), "event"),
}


def _group(view: TableView, action: Action) -> Group:
    if view.step == "verdict" and action.verb in ("again", "call"):
        return "event"  # Mount Doom has one button.
    return _GROUPS.get(action.verb, "choice")


def _label(view: TableView, action: Action) -> str:
    line = str(action)
    if line == "onward" and view.road[view.leg + 1] not in view.route:
        return _("Skip {place}", place=_(names.PLACES[view.road[view.leg + 1]]))
    if line in _PLAIN:
        return _(_PLAIN[line])
    return _WORDED[action.verb](view, action)


def _symbol(view: TableView, symbol: str) -> str:
    return names.symbol_name(symbol, view.variants.foes)


def _cancel(view: TableView, action: Action) -> str:
    symbol = view.agenda[0].symbols[int(action.word(0)) - 1]
    return _("Not: {symbol}", symbol=_symbol(view, symbol))


def _use(view: TableView, action: Action) -> str:
    name = action.word(0)
    if name == "one-ring":
        return _("One Ring: {hobbit}", hobbit=names.hobbit_name(action.word(1)))
    if "healing" in action.words:
        return _("Heal {hobbit}", hobbit=names.hobbit_name(action.words[-1]))
    if name == "fatty":
        return _("Fatty: {power}", power=_(names.POWERS[action.word(1)]))
    return _(names.POWERS[name])


def _token(view: TableView, action: Action) -> str:
    kind = action.word(0)
    if kind in RESOURCE_CARDS:
        return _("Token: {power}", power=_(names.POWERS[kind]))
    return _(names.TOKENS[kind])


def _pay(view: TableView, action: Action) -> str:
    return _("Two new foes") if view.tile == "sacrifice" and view.variants.foes else _("It is paid")


def _refuse(view: TableView, action: Action) -> str:
    if view.tile == "discard":
        return _("No card: eliminated")
    return _("The event happens") if view.tile == "toll" else _("Sauron advances")


def _finish(view: TableView, action: Action) -> str:
    return _("Reach Mount Doom") if view.scenario == "mordor" else _("End the scenario")


def _naming(label: str) -> Callable[[TableView, Action], str]:
    return lambda view, action: _(label, hobbit=names.hobbit_name(action.word(0)))


_RING_TO = N_("Ring to {hobbit}")
_PLAIN = {
    "onward": N_("Travel on"),
    "end": N_("End the turn"),
    "end heal": N_("Step back 1, and end"),
    "end push": N_("Rider back 3, and end"),
    "draw": N_("Sauron draws"),
    "refill": N_("Refill to six"),
    "nazgul": N_("Nazgûl card"),
    "prevent": N_("The die is avoided"),
    "cancel all": N_("No symbol applies"),
    "apply": N_("Apply"),
    "done": N_("The text is done"),
    "throw": N_("Roll the die"),
    "wear": N_("Use the Ring"),
    "spells": N_("Battle of Spells"),
    "reject": N_("Reject the tile"),
    "empty": N_("The bag is empty"),
    "defeat": N_("An event ends the game"),
    "victory": N_("Victory over the foes"),
    "missing 0": N_("None missing"),
    "missing 1": N_("One missing"),
    "missing 2": N_("Two missing"),
    "missing 3": N_("Three missing"),
    "attempt": N_("Try to destroy it"),
    "destroy": N_("The Ring is destroyed"),
    "again": N_("The next hobbit tries"),
}
_WORDED: dict[str, Callable[[TableView, Action], str]] = {
    "begin": lambda view, a: _("Set out") if view.step == "setup" else _("Begin the scenario"),
    "call": lambda view, a: _("Activate Sauron") if view.rider else _("Roll the die"),
    "symbol": lambda view, a: _symbol(view, a.word(0)),
    "refill": lambda view, a: _("Discard down to {hand}", hand=view.hand - int(a.word(0))),
    "cancel": _cancel,
    "target": _naming(N_("Against {hobbit}")),
    "volunteer": _naming(N_("{hobbit} volunteers")),
    "bearer": _naming(_RING_TO),
    "roll": lambda view, a: names.face_name(a.word(0), view.variants.foes),
    "tile": lambda view, a: _(names.TILES[a.word(0)]),
    "token": _token,
    "use": _use,
    "pay": _pay,
    "refuse": _refuse,
    "finish": _finish,
    "add": lambda view, a: _("On to {place}", place=_(names.PLACES[a.word(0)])),
    "points": lambda view, a: a.word(0),
    "score": lambda view, a: _("Record a score of {score}", score=view.score),
}
