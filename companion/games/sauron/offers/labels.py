"""The words on each action's button."""

from collections.abc import Callable

from companion.common.words import N_, _
from companion.engine.action import Action
from companion.games.sauron.terms import RESOURCE_CARDS
from companion.games.sauron.views import TableView
from companion.games.sauron.words import names


def label_of(view: TableView, action: Action) -> str:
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


RING_TO = N_("Ring to {hobbit}")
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
    "bearer": _naming(RING_TO),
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
