"""What the Ring-bearer's own pages ask of him: an order in large type, and what it costs."""

from companion.common.words import N_, _
from companion.engine.seat import Seat
from companion.games.hunt.terms import BEARER, NIGHT
from companion.games.hunt.views import BearerView

_ORDERS = {
    "start": N_("{name}, enter your start token."),
    "information": N_("{name}, enter five Information tokens."),
    "extra-move": N_("{name}, move Frodo again."),
    "escape": N_("{name}, Escape: move or stay."),
    "journey": N_("{name}, take a Journey card."),
    "pick-journey": N_("{name}, keep a Journey card."),
    "deeds": N_("{name}, enter four Deed tokens."),
    "gandalf-start": N_("{name}, choose Gandalf’s start."),
}


def order(seat: Seat[BearerView]) -> str:
    """Empty where the step needs the whole of its prompt."""
    view = seat.view
    if seat.acting != BEARER or view.needs_area or view.dealing or not (words := _order(view)):
        return ""
    if name := seat.name_of(BEARER):
        return _(words, name=name)
    bare = _(words, name="").lstrip(", ")  # The page is his own, so it needs no title for him.
    return bare[0].upper() + bare[1:]


def night_cost(view: BearerView) -> str:
    """Before a move by Night, and after it."""
    if view.step != "ringbearer":
        return ""
    if view.night_move:
        return night_paid(view)
    if not view.may_rest:
        return ""
    if view.corruption + 1 >= view.limit:
        return _("A move by Night costs 1 Corruption, and Frodo would fall.")
    return _("A move by Night costs 1 Corruption, and makes their Hunts free.")


def night_paid(view: BearerView) -> str:
    return _("The move by Night has cost 1 Corruption: Frodo has {count}.", count=view.corruption)


def _order(view: BearerView) -> str:
    if view.step == "give":
        is_one = view.variants.information_given == 1
        return N_("{name}, give them one token.") if is_one else N_("{name}, give them two tokens.")
    if view.step != "ringbearer":
        return _ORDERS.get(view.step, "")
    if view.due == "frodo":
        is_night = view.turn == NIGHT
        return N_("{name}, rest or move Frodo.") if is_night else N_("{name}, move Frodo.")
    return N_("{name}, move Gandalf.") if view.due else N_("{name}, play a card or end the turn.")
