"""What to do next, in a sentence."""

from collections.abc import Callable

from companion.common.words import N_, _, ngettext
from companion.games.sauron.terms import CARDS
from companion.games.sauron.views import TableView
from companion.games.sauron.words import names

_TILES = {
    "volunteer": N_("Who volunteers to face the die? If nobody does, Sauron advances."),
    "toll": N_("Pay the three that the tile shows, or the next event happens."),
    "sacrifice": N_("A volunteer discards two cards, or Sauron advances."),
    "discard": N_("{hobbit} discards a card, or is out of the game."),
}


def prompt(view: TableView) -> str:
    if view.over:
        return summary(view)
    if view.activation:
        hobbit = view.activation.target
    else:
        hobbit = view.owing[0] if view.owing else view.active
    sentence = _PROMPTS[view.step] if view.step in _PROMPTS else _VARYING[view.step](view)
    return _(
        sentence,
        hobbit=names.hobbit_name(hobbit),
        place=_(names.PLACES[view.scenario]),
        ending=_(names.ENDINGS[view.ending]) if view.ending else "",
    )


def summary(table: TableView) -> str:
    if table.ending:
        return ngettext(
            "{ending} {n} point.",
            "{ending} {n} points.",
            table.score or 0,
            ending=_(names.ENDINGS[table.ending]),
        )
    return _(
        "{place}, Sauron on {position}",
        place=_(names.PLACES[table.scenario]),
        position=table.sauron,
    )


def meeting_notice(view: TableView) -> str:
    """What Sauron must do with the real cards, for as long as a meeting is being resolved."""
    if view.meeting is None:
        return ""
    if view.meeting.pile_was_empty:
        return _("No Nazgûl card is left to turn up.")
    return _("Sauron: turn up a Nazgûl card.")


def _start(view: TableView) -> str:
    if view.hand:
        return N_(
            "{hobbit}’s turn. Sauron draws, or plays a card: choose a symbol you can satisfy."
        )
    if view.nazgul_up:
        return N_("{hobbit}’s turn. Sauron draws a card, or plays a Nazgûl card.")
    return N_("{hobbit}’s turn. Sauron has nothing to play, and draws a card.")


def _die(view: TableView) -> str:
    now = view.agenda[0]
    if now.symbols:
        return N_("Add any other symbol, cancel what is prevented, then apply it to {hobbit}.")
    if now.progress == "played":
        if now.one_symbol:
            return _PROMPTS["choose"]
        return N_("Enter every symbol of the card played against {hobbit}.")
    if not view.hand:
        return N_("In place of {hobbit}’s die, Sauron refills his empty hand.")
    if now.one_symbol:
        return N_("Sauron refills, or plays a card: Sam chooses one symbol that he can satisfy.")
    return N_("In place of {hobbit}’s die, Sauron refills, or plays a whole card.")


def _nazgul(view: TableView) -> str:
    if view.agenda[0].symbols:
        return N_("Apply the Nazgûl card’s symbol to {hobbit}, unless it is prevented.")
    return N_("Which symbol does the Nazgûl card show? It falls on {hobbit}.")


def _ready(view: TableView) -> str:
    if view.tokens_left:
        return N_("{place}: lay out the board with its resource tokens. {hobbit} starts.")
    return N_("{place}: lay out the board. {hobbit} starts.")


def _turn(view: TableView) -> str:
    if not view.bag and view.place == "mordor":
        return N_("The bag is empty: reach Mount Doom in this turn, or the quest fails.")
    if view.active not in view.living:
        return N_("{hobbit} is out. End the turn.")
    if not view.bag:
        return N_("{hobbit}: the bag is empty, so the scenario ends with this turn.")
    if view.must_accept:
        return N_("{hobbit}: draw another tile. This one must be accepted.")
    if view.phase == CARDS:
        return N_("{hobbit}: play cards, or take one action instead, then end the turn.")
    return N_("{hobbit}: draw tiles up to an activity tile, play cards, then end the turn.")


def _tile(view: TableView) -> str:
    if view.tile == "sacrifice" and view.variants.foes:
        return N_("Two new foes appear, or Sauron advances.")
    return _TILES[view.tile or ""]


def _life(view: TableView) -> str:
    if view.owing[0] == "merry":
        return N_("Merry needs only two kinds of life token. How many is he short of?")
    return N_("{hobbit}: how many kinds of life token are missing, of heart, sun and ring?")


def _score(view: TableView) -> str:
    if view.won:
        return N_("{ending} Add your shields to the 60 points.")
    return N_("{ending} Score the number under the main marker.")


_PROMPTS = {
    "setup": N_("Set up the box, then set out from Bag End."),
    "stop": N_("{place}: follow the board, then travel on."),
    "choose": N_("{hobbit}: choose one symbol of the card, one that you can satisfy."),
    "text": N_("Now carry out the Nazgûl card’s text, for the whole Fellowship."),
    "throw": N_("{hobbit} rolls the die, unless a card prevents it."),
    "roll": N_("{hobbit}: roll the die."),
    "rolled": N_("{hobbit} suffers the roll, unless a card prevents it."),
    "ring": N_("Who has the most ring tokens, and takes the Ring?"),
    "doom": N_("{hobbit} tries to destroy the Ring."),
    "verdict": N_("{hobbit} has survived, and can cast the Ring into the fire."),
}
_VARYING: dict[str, Callable[[TableView], str]] = {
    "start": _start,
    "die": _die,
    "nazgul": _nazgul,
    "ready": _ready,
    "turn": _turn,
    "tile": _tile,
    "life": _life,
    "score": _score,
}
