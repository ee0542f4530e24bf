"""What to do next: a short call to whoever acts, and a sentence on how."""

from collections.abc import Callable

from companion.common.words import N_, _, listed, ngettext, player_in
from companion.games.sauron.terms import CARDS, SAURON
from companion.games.sauron.views import TableView
from companion.games.sauron.words import names

_Words = tuple[str, str]
_TILES = {
    "volunteer": (N_("Who will face the die?"), N_("If nobody volunteers, Sauron advances.")),
    "toll": (
        N_("Will you pay for the tile?"),
        N_("Pay the three that the tile shows, or the next event happens."),
    ),
    "sacrifice": (N_("Who will discard two cards?"), N_("If nobody volunteers, Sauron advances.")),
    "discard": (N_("{hobbit}, discard a card."), N_("If you have none, you are out of the game.")),
}


def prompt(view: TableView) -> str:
    return f"{call(view)} {detail(view)}".strip()


def call(view: TableView) -> str:
    return _verdict(view) if view.over else _filled(view, _words(view)[0])


def detail(view: TableView) -> str:
    return "" if view.over else _filled(view, _words(view)[1])


def _words(view: TableView) -> _Words:
    return _PROMPTS[view.step] if view.step in _PROMPTS else _VARYING[view.step](view)


def _filled(view: TableView, sentence: str) -> str:
    if view.activation:
        hobbit = view.activation.target
    else:
        hobbit = view.owing[0] if view.owing else view.active
    return sentence and _(
        sentence,
        hobbit=names.person(hobbit),
        sauron=names.person(SAURON),
        place=_(names.PLACES[view.scenario]),
    )


def _verdict(view: TableView) -> str:
    """How it ended, and who has won, if any of them has a name."""
    roles = view.names if view.won else (SAURON,)
    if not any(map(player_in, roles)):
        return summary(view)
    winners = listed([names.person(role) for role in roles])
    wins = ngettext("{players} wins.", "{players} win.", len(roles), players=winners)
    return f"{summary(view)} {wins}"


def summary(table: TableView) -> str:
    if table.ending and table.is_conceded:
        return _(names.ENDINGS[table.ending])
    if table.ending:
        return ngettext(
            "{ending} {n} point.",
            "{ending} {n} points.",
            table.score or 0,
            ending=_(names.ENDINGS[table.ending]),
        )
    place = _(names.PLACES[table.scenario])
    if table.scene == "turn" and (player := player_in(table.active)):
        return _("{place}, {player} to play", place=place, player=player)
    return _("{place}, Sauron on {position}", place=place, position=table.sauron)


def meeting_notice(view: TableView) -> str:
    """What Sauron must do with the real cards, for as long as a meeting is being resolved."""
    if view.meeting is None:
        return ""
    if view.meeting.pile_was_empty:
        return _("No Nazgûl card is left to turn up.")
    if not view.nazgul_left:
        return _("Sauron: put all the Nazgûl cards away.")
    return _("Sauron: turn up a Nazgûl card.")


def _start(view: TableView) -> _Words:
    if view.hand:
        return (
            N_("{sauron}, draw or play a card."),
            N_("{hobbit}, if a card is played, choose a symbol you can satisfy."),
        )
    if view.nazgul_up:
        return (
            N_("{sauron}, draw or play a card."),
            N_("{hobbit}’s turn. Sauron has only a Nazgûl card to play."),
        )
    return (N_("{sauron}, draw a card."), N_("{hobbit}’s turn. Sauron has nothing to play."))


def _die(view: TableView) -> _Words:
    now = view.agenda[0]
    if now.symbols:
        return (
            N_("Is that the whole card?"),
            N_("Add any symbol, then apply it to {hobbit}. More can prevent one."),
        )
    if now.progress == "played":
        if now.one_symbol:
            return _PROMPTS["choose"]
        return (
            N_("{sauron}, enter your card."),
            N_("Enter every symbol of the card played against {hobbit}."),
        )
    if not view.hand:
        return (N_("{sauron}, refill your hand."), N_("This takes the place of {hobbit}’s die."))
    if now.one_symbol:
        return (
            N_("{sauron}, refill or play a card."),
            N_("{hobbit}, if a card is played, choose a symbol you can satisfy."),
        )
    return (
        N_("{sauron}, refill or play a card."),
        N_("In place of the die, {hobbit} suffers every symbol of the card."),
    )


def _nazgul(view: TableView) -> _Words:
    if view.agenda[0].symbols:
        return (N_("{hobbit}, suffer the symbol."), N_("A card may still prevent it."))
    return (
        N_("{sauron}, tap its symbol."),
        N_("The symbol in the Nazgûl card’s corner falls on {hobbit}."),
    )


def _ready(view: TableView) -> _Words:
    if view.tokens_left:
        return (N_("Lay out the board."), N_("{place}: add its resource tokens. {hobbit} starts."))
    return (N_("Lay out the board."), N_("{place}: {hobbit} starts."))


def _turn(view: TableView) -> _Words:
    if not view.bag and view.place == "mordor":
        return (
            N_("{hobbit}, take your turn."),
            N_("The bag is empty: reach Mount Doom in this turn, or the quest fails."),
        )
    if view.active not in view.living:
        return (N_("{hobbit} is out. End the turn."), "")
    if not view.bag:
        return (
            N_("{hobbit}, take your turn."),
            N_("The bag is empty, so the scenario ends with this turn."),
        )
    if view.must_accept:
        return (N_("{hobbit}, draw another tile."), N_("This one must be accepted."))
    if view.phase == CARDS:
        return (
            N_("{hobbit}, play your cards."),
            N_("Or take one action instead. Then end the turn."),
        )
    return (
        N_("{hobbit}, take your turn."),
        N_("Draw tiles up to an activity tile, play cards, then end the turn."),
    )


def _tile(view: TableView) -> _Words:
    if view.tile == "sacrifice" and view.variants.foes:
        return (N_("Will you face two foes?"), N_("Two new foes appear, or Sauron advances."))
    return _TILES[view.tile or ""]


def _life(view: TableView) -> _Words:
    if view.owing[0] == "merry":
        return (
            N_("{hobbit}, check your life tokens."),
            N_("Merry needs only two kinds. How many are missing?"),
        )
    return (
        N_("{hobbit}, check your life tokens."),
        N_("How many kinds are missing, of heart, sun and ring?"),
    )


def _ring(view: TableView) -> _Words:
    if view.variants.sauron_player:
        return (
            N_("Who takes the Ring?"),
            N_("Most ring tokens wins it. Discard any resource tokens left on the board."),
        )
    return (N_("Who takes the Ring?"), N_("Whoever has the most ring tokens."))


def _score(view: TableView) -> _Words:
    if view.won:
        return (N_("Count the score."), N_("Add your shields to the 60 points."))
    return (N_("Count the score."), N_("Score the number under the main marker."))


_PROMPTS = {
    "setup": (N_("Set up the box, then set out from Bag End."), ""),
    "stop": (N_("Hobbits, follow the board."), N_("{place}: do what it shows, then travel on.")),
    "choose": (N_("{hobbit}, choose a symbol."), N_("It must be one that you can satisfy.")),
    "text": (N_("Carry out the Nazgûl card’s text."), N_("It concerns the whole Fellowship.")),
    "throw": (N_("{hobbit}, roll the die."), N_("A card may still prevent it.")),
    "roll": (N_("{hobbit}, roll the die."), ""),
    "rolled": (N_("{hobbit}, suffer the roll."), N_("A card may still prevent it.")),
    "doom": (N_("{hobbit}, try to destroy the Ring."), ""),
    "verdict": (N_("{hobbit}, cast the Ring into the fire."), N_("You have survived.")),
}
_VARYING: dict[str, Callable[[TableView], _Words]] = {
    "start": _start,
    "die": _die,
    "nazgul": _nazgul,
    "ready": _ready,
    "turn": _turn,
    "tile": _tile,
    "life": _life,
    "ring": _ring,
    "score": _score,
}
