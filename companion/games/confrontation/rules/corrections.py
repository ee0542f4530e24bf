"""The table's corrections. It is told of regions and sides, never of a hidden piece's name."""

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action
from companion.engine.events import Log
from companion.engine.game import Move
from companion.games.confrontation.content import CARDS, SEATS, SPECIALS, side_of
from companion.games.confrontation.rules import endings, knowledge, movement, pieces
from companion.games.confrontation.rules.position import read_pile
from companion.games.confrontation.rules.state import DEAD, NOBODY, SOMEWHERE, State, go, with_side

AT_REST = ("move", "fighter")


def _check_at_rest(state: State) -> None:
    if state.step not in AT_REST:
        raise Refusal(N_("Finish or undo what is under way, then make the correction."))


def _check_tracked(state: State) -> None:
    if state.rules.pad:
        raise Refusal(N_("One-pad play tracks neither moves nor turns."))


def _resume(state: State) -> State:
    state = endings.check_goals(knowledge.conceal(state))
    return go(state, "idle" if state.rules.pad else "begin-turn")


def _on_board(state: State, action: Action) -> int:
    _check_at_rest(state)
    return pieces.named_piece(state, action, 0, side_of(pieces.named_tile(action, 0)))


def _free_region(state: State, action: Action, side: int) -> str:
    action.at_most(2)
    region = pieces.named_region(action, 1)
    action.require(
        movement.is_free(state, side, region), N_("That region is full, or holds an enemy.")
    )
    return region


def _move(state: State, action: Action, log: Log) -> State:
    _check_tracked(state)
    tile = _on_board(state, action)
    side, region = side_of(tile), _free_region(state, action, side_of(tile))
    log.tell("fixed-move", side=SEATS[side], origin=state.where[tile], region=region)
    return _resume(pieces.put(state, tile, region, log))


def _kill(state: State, action: Action, log: Log) -> State:
    """A hidden piece leaves face down, unless the Ring makes its loss everyone's business."""
    action.at_most(1)
    tile, bearer = _on_board(state, action), endings.bearer(state)
    log.tell("fixed-kill", side=SEATS[side_of(tile)], region=state.where[tile])
    if state.rules.pad or state.is_revealed(tile) or tile == bearer:
        return _resume(pieces.defeat(state, tile, log))
    if side_of(tile) == side_of(bearer):
        state = knowledge.rule_out(state, tile, bearer)
    return _resume(pieces.put(state, tile, DEAD, log))


def _revive(state: State, action: Action, log: Log) -> State:
    _check_at_rest(state)
    tile = pieces.named_tile(action, 0)
    if state.where[tile] != DEAD:
        raise Refusal(N_("That character is on the board already."))
    action.at_most(1 if state.rules.pad else 2)
    region = SOMEWHERE if state.rules.pad else _free_region(state, action, side_of(tile))
    log.tell("fixed-revive", side=SEATS[side_of(tile)], region=region)
    return _resume(pieces.revive(state, tile, region, log))


def _discards(state: State, action: Action, log: Log) -> State:
    if state.step not in ("card", "open-card") or any(state.fight.played):
        _check_at_rest(state)
    side = SEATS.index(action.choice(0, SEATS))
    pile = read_pile(action.words[1:], CARDS[side])
    if len(pile) == len(CARDS[side]):
        raise Refusal(N_("Nine discards would have gone back into the hand."))
    log.tell("fixed-cards", side=SEATS[side])
    return pieces.record(replace(state, discards=with_side(state.discards, side, pile)), log)


def _special(state: State, action: Action, log: Log) -> State:
    _check_at_rest(state)
    side = SEATS.index(action.choice(0, SEATS))
    held = read_pile(action.words[1:], SPECIALS[state.rules.edition][side])
    log.tell("fixed-cards", side=SEATS[side])
    return replace(state, specials=with_side(state.specials, side, held))


def _turn(state: State, action: Action, log: Log) -> State:
    _check_tracked(state)
    _check_at_rest(state)
    seat = action.choice(0, SEATS)
    action.at_most(1)
    log.tell("fixed-turn", side=seat)
    return _resume(replace(state, side=SEATS.index(seat), compelled=NOBODY, watched=0))


CORRECTIONS: dict[str, Move[State]] = {
    "move": _move,
    "kill": _kill,
    "revive": _revive,
    "discards": _discards,
    "special": _special,
    "turn": _turn,
}
