"""The special cards on the tracked board. Gwaihir belongs to a combat, and is found there."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action
from companion.engine.events import Log
from companion.games.confrontation.board import FANGORN, MORDOR, ROW, SHIRE
from companion.games.confrontation.content import (
    ARAGORN,
    FELLOWSHIP,
    GANDALF,
    SAURON,
    SEATS,
    SPECIALS,
    TILE_OF,
)
from companion.games.confrontation.rules import knowledge, movement, pieces
from companion.games.confrontation.rules.state import DEAD, NOBODY, State, go, with_side
from companion.games.confrontation.rules.verbs import offer

_UNAIMED = ("",)
_COST_THE_TURN = ("gandalf-the-white", "king-revealed", "recall", "crebain")
"""In the 2006 edition."""
_AFTER_COMBAT = {"2006": ("palantir",), "2002": ("gandalf-the-white", "recall")}


@dataclass(frozen=True)
class Special:
    targets: Callable[[State], Iterable[str]]
    effect: Callable[[State, str, Log], State]
    condition: str


def _extra_move(card: str, condition: str) -> Special:
    return Special(
        lambda state: _UNAIMED if any(movement.first_moves(replace(state, card=card))) else (),
        lambda state, target, log: replace(state, step="first-move", card=card),
        condition,
    )


def _pointable(state: State, tiles: Iterable[int]) -> list[str]:
    """A revealed enemy goes by its name, and a hidden one by its region."""
    return sorted({pieces.public_name(state, tile) or state.where[tile] for tile in tiles})


def _point_at(state: State, card: str, target: str) -> State:
    return replace(state, step="point", card=card, target=target)


def _gandalf_may_return(state: State) -> Iterable[str]:
    ready = state.where[GANDALF] == DEAD and movement.is_free(state, FELLOWSHIP, FANGORN)
    return _UNAIMED if ready else ()


def _gandalf_returns(state: State, target: str, log: Log) -> State:
    log.reveal("gandalf-returned")
    state = pieces.revive(knowledge.reveal(state, GANDALF), GANDALF, FANGORN, log)
    return _turn_spent(state)


def _king_targets(state: State) -> Iterable[str]:
    if state.where[ARAGORN] == DEAD:
        return ()
    movers = (tile for tile in pieces.living(state, SAURON) if movement.normal_moves(state, tile))
    return _pointable(state, movers)


def _king(state: State, target: str, log: Log) -> State:
    state = pieces.show(state, ARAGORN, log, "shown")
    if target in ROW:
        return _point_at(state, "king-revealed", target)
    return compel(state, TILE_OF[target], log)


def compel(state: State, tile: int, log: Log) -> State:
    log.tell("compelled", region=state.where[tile])
    log.whisper(SEATS[SAURON], "compelled-piece", piece=state.faces[tile])
    return replace(state, step="end-turn", compelled=tile)


def _palantir_targets(state: State) -> Iterable[str]:
    hidden = (tile for tile in pieces.living(state, FELLOWSHIP) if not state.is_revealed(tile))
    return sorted({state.where[tile] for tile in hidden} - {SHIRE})


def _palantir(state: State, target: str, log: Log) -> State:
    for tile in knowledge.hidden_in(state, FELLOWSHIP, target):
        state = pieces.show(state, tile, log, "shown")
    for tile in knowledge.revealed_in(state, FELLOWSHIP, target):
        state = replace(state, watched=state.watched | 1 << tile)
    return go(state, "end-turn") if state.step == "after" else state


def _recall_targets(state: State) -> Iterable[str]:
    if not movement.is_free(state, SAURON, MORDOR):
        return ()
    return [state.faces[t] for t in pieces.living(state, SAURON) if state.where[t] != MORDOR]


def _recall(state: State, target: str, log: Log) -> State:
    tile = TILE_OF[target]
    log.tell("recalled", piece=pieces.public_name(state, tile), origin=state.where[tile])
    return _turn_spent(pieces.put(state, tile, MORDOR, log))


def _crebain(state: State, target: str, log: Log) -> State:
    if target in ROW:
        return _point_at(state, "crebain", target)
    return mark(state, TILE_OF[target], log)


def mark(state: State, tile: int, log: Log) -> State:
    return go(pieces.show(state, tile, log, "marked", for_good=True), "end-turn")


def _turn_spent(state: State) -> State:
    free = state.rules.edition == "2002" and state.step == "move"
    return go(state, "begin-turn" if free else "end-turn")


_SPECIALS = {
    "shadowfax": _extra_move("shadowfax", N_("No character can make Shadowfax’s moves.")),
    "gandalf-the-white": Special(
        _gandalf_may_return,
        _gandalf_returns,
        N_("Gandalf must be defeated, and Fangorn must have room and no enemy."),
    ),
    "king-revealed": Special(
        _king_targets,
        _king,
        N_("Aragorn must be alive, and the enemy chosen must be able to move forward."),
    ),
    "palantir": Special(
        _palantir_targets,
        _palantir,
        N_("The Palantír needs a region with a hidden enemy, other than the Shire."),
    ),
    "recall": Special(
        _recall_targets,
        _recall,
        N_("Recall a character from outside Mordor, which must have room and no enemy."),
    ),
    "dark-of-mordor": _extra_move(
        "dark-of-mordor", N_("The Dark of Mordor needs two characters that can move.")
    ),
    "crebain": Special(
        lambda state: _pointable(state, pieces.living(state, FELLOWSHIP)),
        _crebain,
        N_("The Crebain need a revealed enemy, or the region of a hidden one."),
    ),
}


def _in_time(state: State, card: str) -> bool:
    if state.step == "move":
        return card in _SPECIALS and (state.compelled == NOBODY or card not in _COST_THE_TURN)
    if state.step == "after":
        return card in _AFTER_COMBAT[state.rules.edition]
    return card == "palantir" and state.rules.edition == "2006"


def _offers(state: State, cards: Iterable[str]) -> list[Action]:
    return [
        offer("special", card, target)
        for card in cards
        for target in _SPECIALS[card].targets(state)
    ]


def offers(state: State) -> list[Action]:
    """What the side whose turn it is can play at this step."""
    return _offers(state, (card for card in state.specials[state.side] if _in_time(state, card)))


def palantir_is_ready(state: State) -> bool:
    return state.rules.edition == "2006" and "palantir" in state.specials[state.side]


def may_follow_combat(state: State) -> bool:
    """Judged on what the table knows, since the table sees the pause."""
    held = [c for c in state.specials[state.side] if c in _AFTER_COMBAT[state.rules.edition]]
    if "gandalf-the-white" in held:
        fallen = knowledge.could_be_in(state, GANDALF, (DEAD,))
        return fallen and movement.is_free(state, FELLOWSHIP, FANGORN)
    return bool(_offers(state, held))


def spend(state: State, side: int, card: str, action: Action, log: Log) -> State:
    held = state.specials[side]
    action.require(card in held, N_("That special card is not in hand."))
    log.tell("special", side=SEATS[side], special=card)
    left = tuple(other for other in held if other != card)
    return replace(state, specials=with_side(state.specials, side, left))


def play(state: State, action: Action, log: Log) -> State:
    card = action.choice(0, SPECIALS[state.rules.edition][state.side])
    action.at_most(2)
    if not _in_time(state, card):
        raise Refusal(N_("That special card cannot be played now."))
    special, target = _SPECIALS[card], "".join(action.words[1:])
    if target in TILE_OF:
        target = state.faces[TILE_OF[target]]
    state = spend(state, state.side, card, action, log)
    if target not in special.targets(state):
        raise Refusal(special.condition)
    return special.effect(state, target, log)
