"""Why a hinted action is worth taking. It reads one seat's view and what the table was told."""

from collections.abc import Sequence

from companion.common.words import N_, _, ngettext
from companion.engine.action import Action
from companion.games.hunt.boards.model import Map
from companion.games.hunt.notation import DOT, dots_written, is_exit, last_location, lies_in
from companion.games.hunt.terms import NIGHT
from companion.games.hunt.views import BearerView, TableView
from companion.games.hunt.words import cards

_FOR_THE_BEARER = {
    "end": N_("Nothing else is worth spending this turn."),
    "rest": N_("A move by Night costs 1 Corruption, and lets every Nazgûl Hunt for free."),
    "give": N_("The Nazgûl would soon have found those anyway."),
    "deed": N_("A Deed lets Frodo bear more Corruption."),
    "rivendell": N_("Gandalf in Rivendell lets Frodo bear more Corruption."),
    "reveal": N_("He drives the Nazgûl back from Frodo’s road."),
    "reroute": N_("The Nazgûl know too much of this route."),
    "stay": N_("A new route would cost more steps than it saves."),
    "journey": N_("It cost the least Corruption when the app imagined the chase."),
    "suffer": N_("A Company card is worth more against a worse tile."),
    "flip": N_("It cancels the tile that would cost the most."),
    "answer": N_("No card is worth spending on this question."),
    "draw": N_("A new Ally card is worth more than the Fellowship token."),
    "rescue": N_("Frodo has no step left."),
    "open": N_("Part 1 is over."),
    "drop": N_("It is the least useful card in your hand."),
    "discard": N_("The Nazgûl would miss that die the most."),
}
_FOR_THE_RINGWRAITHS = {
    "end": N_("No move or question is left that would tell you more."),
    "lord": N_("The Lord Hunts for free."),
    "draw": N_("No card in your hand would help here."),
    "drop": _FOR_THE_BEARER["drop"],
}
_FOR_A_DIE = {
    "sorcery": N_("A Sorcery card is the best use of that die now."),
    "dark": N_("A Sorcery card is the best use of that die now."),
    "ally": N_("That Ally token may be sheltering Frodo."),
}
_FOR_GOING_FURTHER = N_("With more steps it covers more of Frodo’s likely road.")


def why(action: Action, view: TableView, chart: Map, places: Sequence[str]) -> str:
    """`places` are those that can be Frodo's last location, by the table's answers."""
    if action.verb in ("play", "cast"):
        return _(cards.CARDS[action.word(0)].text)
    if action.verb == "use":
        return _(cards.ABILITIES[action.word(0)])
    if isinstance(view, BearerView):
        return _for_the_bearer(action, view, chart)
    if action.verb in _FOR_THE_RINGWRAITHS:
        return _(_FOR_THE_RINGWRAITHS[action.verb])
    deed = action.word(1) if action.verb == "nazgul" else "move"
    if deed == "spend":
        return _(_FOR_A_DIE.get(action.word(3), _FOR_GOING_FURTHER))
    if deed == "move":
        return _for_a_ride(action.words[-1], chart, places)
    return _for_a_question(deed, action.word(2), chart, places)


def _for_a_ride(space: str, chart: Map, places: Sequence[str]) -> str:
    if space in places:
        return _("Frodo can be there.")
    near = chart.within([space], 2, chart.exits) & set(places)
    if near:
        return ngettext(
            "It is then within two steps of {n} place where Frodo can be.",
            "It is then within two steps of {n} places where Frodo can be.",
            len(near),
        )
    return _("It heads for the road that Frodo is likely to take.")


def _for_a_question(kind: str, target: str, chart: Map, places: Sequence[str]) -> str:
    if kind == "perceive":
        inside = sum(lies_in(chart.area_of.get(place), target) for place in places)
        if len(places) == 1:
            return _("Nothing better is left to ask.")
        return _(
            "Of the {all} places where Frodo can be, it holds {inside}.",
            all=len(places),
            inside=inside,
        )
    if target not in places:
        return _("The answer tells whether Frodo came that way.")
    if kind == "search":
        return _("Frodo can be there, and a Search costs no die.")
    return ngettext(
        "It is the only place where Frodo can be.",
        "It is one of the {n} places where Frodo can be.",
        len(places),
    )


def _for_the_bearer(action: Action, view: BearerView, chart: Map) -> str:
    if action.verb in _FOR_THE_BEARER:
        return _(_FOR_THE_BEARER[action.verb])
    if view.step == "push":
        return _("It is then furthest from Frodo’s road.")
    if view.part == 1:
        return _for_frodos_move(action, view, chart)
    if action.verb in ("move", "escape"):
        if view.turn == NIGHT and view.step == "ringbearer":
            return _("A step nearer to Rivendell is worth the 1 Corruption.")
        return _("It brings Frodo nearer to Rivendell.")
    if action.word(0) in view.deeds:
        return _("Gandalf has a Deed to do there.")
    if view.deeds:
        return _("From there Gandalf can ride for a Deed, or draw the Nazgûl off.")
    return _("From there Gandalf can ride for Rivendell, or draw the Nazgûl off.")


def _for_frodos_move(action: Action, view: BearerView, chart: Map) -> str:
    entry = DOT if action.word(0) == "dot" else action.word(0)
    if entry == "stay":
        return _("The Nazgûl will expect him to have fled.")
    if is_exit(entry):
        return _("Frodo reaches Bree.")
    trail = (*view.journal, entry)
    place = last_location(trail) or ""
    left = chart.moves_to_exit(place, dots_written(trail)) or 0
    way = ngettext("Bree is then {n} move away.", "Bree is then {n} moves away.", left)
    if entry == DOT:
        return _("A dot leaves no trace, and lets him reach further next time.") + " " + way
    figures = {figure.space for figure in view.nazgul}
    if chart.within([place], 3, chart.exits) & figures:
        risk = _("A Nazgûl is close, but it cost the least when the app imagined the chase.")
        return f"{way} {risk}"
    return way + " " + _("No Nazgûl is within three steps.")
