"""A turn on the tracked board: the move, the tunnel, and the choice of each defender."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action
from companion.engine.events import Log
from companion.engine.game import Step
from companion.games.confrontation.board import CARADHRAS, FORWARD
from companion.games.confrontation.content import BALROG, SAURON, SEATS
from companion.games.confrontation.rules import endings, knowledge, movement, pieces, specials
from companion.games.confrontation.rules.state import (
    NOBODY,
    Combat,
    Stage,
    State,
    go,
    in_combat,
    seat_to_move,
    with_side,
)
from companion.games.confrontation.rules.verbs import PASS, USE, offer

Moves = Callable[[State], Iterator[tuple[int, str]]]


def _begin(state: State, log: Log) -> State:
    if not movement.can_play(state, state.side):
        return endings.win(state, 1 - state.side, "no-move")
    if state.compelled != NOBODY and not movement.destinations(state, state.compelled):
        state = replace(state, compelled=NOBODY)
    return go(state, "move")


def _listed(state: State, moves: Moves) -> list[Action]:
    return [offer("move", state.faces[tile], region) for tile, region in moves(state)]


def _move_offers(state: State) -> list[Action]:
    moves = _listed(state, movement.turn_moves)
    return moves + specials.offers(state) if state.specials[state.side] else moves


def _second_offers(state: State) -> list[Action]:
    moves = _listed(state, movement.turn_moves)
    return [*moves, PASS] if state.rules.edition == "2002" else moves


def _read_move(state: State, action: Action) -> tuple[int, str]:
    action.at_most(2)
    tile = pieces.named_piece(state, action, 0, state.side)
    region = pieces.named_region(action, 1)
    if region == state.where[tile]:
        raise Refusal(N_("That character is there already."))
    action.require(
        not movement.is_rooted(state, tile), N_("Once revealed, the Watcher cannot move.")
    )
    action.require(
        movement.has_room(state, state.side, region),
        N_("That region already holds as many of this side’s characters as it can."),
    )
    return tile, region


def _move(state: State, action: Action, log: Log) -> State:
    tile, region = _read_move(state, action)
    if state.card == "shadowfax":
        action.require(tile == state.mover, N_("Shadowfax carries the same character again."))
    elif state.card:
        action.require(tile != state.mover, N_("The second move needs a different character."))
    action.require(
        state.compelled in (NOBODY, tile), N_("A King Revealed has chosen who must move.")
    )
    action.require(
        region in movement.destinations(state, tile),
        N_("A character moves one region forward, unless its own text allows more."),
    )
    return _start_move(replace(state, card=""), tile, region, log)


def _first_move(state: State, action: Action, log: Log) -> State:
    tile, region = _read_move(state, action)
    action.require(
        region in movement.normal_moves(state, tile) and region not in state.places(1 - state.side),
        N_("This card moves a character one region forward, to where no enemy is."),
    )
    action.require(
        (tile, region) in movement.first_moves(state), N_("No second move could follow that one.")
    )
    return _start_move(state, tile, region, log)


def _start_move(state: State, tile: int, region: str, log: Log) -> State:
    if not state.turns:
        # A game that starts from a position file has shown the replay nothing yet.
        pieces.record(state, log)
    compelled = NOBODY if tile == state.compelled else state.compelled
    state = replace(state, step="arrive", mover=tile, target=region, compelled=compelled)
    if movement.takes_tunnel(state, tile, region):
        log.reveal("tunnel")
        return _enter_tunnel(state, log)
    if _is_forced_march(state, tile, region):
        return pieces.show(state, tile, log, "forced-march")
    return state


def _is_forced_march(state: State, tile: int, region: str) -> bool:
    """A move that only an override allows is no use of the Uruk-hai's text."""
    if state.faces[tile] != "uruk-hai" or region in FORWARD[SAURON][state.where[tile]]:
        return False
    return region in movement.destinations(state, tile)


def _enter_tunnel(state: State, log: Log) -> State:
    if state.rules.edition == "2006":
        may_be_in_play = knowledge.could_show(state, "balrog")
        may_be_above = may_be_in_play and knowledge.could_be_in(state, BALROG, (CARADHRAS,))
        return go(state, "ambush") if may_be_above else state
    if _balrog_waits(state):
        return _ambush(state, USE, log)
    for tile in knowledge.hidden_in(state, SAURON, CARADHRAS):
        state = knowledge.rule_out(state, tile, BALROG)
    return state


def _balrog_waits(state: State) -> bool:
    return state.faces[BALROG] == "balrog" and state.where[BALROG] == CARADHRAS


def _ambush(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    if not _balrog_waits(state):
        raise Refusal(N_("Only the Balrog, standing above the tunnel, can do that."))
    log.reveal("ambush", piece=state.faces[state.mover])
    state = pieces.defeat(knowledge.reveal(state, BALROG), state.mover, log)
    return go(state, "end-turn")


def _going_to(stage: str) -> Callable[[State, Action, Log], State]:
    def move(state: State, action: Action, log: Log) -> State:
        action.at_most(0)
        return go(state, stage)

    return move


def _stop_early(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    action.require(state.rules.edition == "2002", N_("The second move is compulsory."))
    return go(state, "end-turn")


def _arrive(state: State, log: Log) -> State:
    tile, region = state.mover, state.target
    attacks = region in state.places(1 - state.side)
    log.tell(
        "attacked" if attacks else "moved",
        side=SEATS[state.side],
        piece=pieces.public_name(state, tile),
        origin=state.where[tile],
        region=region,
    )
    state = pieces.put(state, tile, region, log)
    if attacks:
        return replace(state, step="engage", card="")
    # In 2002 the pause comes anyway: whether a move is left can depend on who the piece is.
    if state.card and (state.rules.edition == "2002" or any(movement.turn_moves(state))):
        return go(state, "second-move")
    return go(state, "end-turn")


def _engage(state: State, log: Log) -> State:
    """Start the next combat in the region entered, while both sides are still there."""
    region, foe = state.target, 1 - state.side
    if state.where[state.mover] != region or region not in state.places(foe):
        return go(state, "after" if specials.may_follow_combat(state) else "end-turn")
    fighters = with_side((NOBODY, NOBODY), state.side, state.mover)
    state = replace(state, combat=Combat(state.side, region, fighters))
    if state.rules.edition == "2002":
        return go(state, "point")
    several = state.places(foe).count(region) > 1
    if several and (knowledge.revealed_in(state, foe, region) or specials.palantir_is_ready(state)):
        return go(state, "attack")
    if knowledge.hidden_in(state, foe, region):
        return go(state, "point")
    return defend(state, knowledge.revealed_in(state, foe, region)[0], log)


def _attack_offers(state: State) -> list[Action]:
    foe = 1 - state.side
    named = [
        offer("attack", state.faces[t]) for t in knowledge.revealed_in(state, foe, state.target)
    ]
    blind = [offer("attack", "hidden")] if knowledge.hidden_in(state, foe, state.target) else []
    return named + blind


def _attack(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    foe = 1 - state.side
    if action.word(0) == "hidden":
        if not knowledge.hidden_in(state, foe, state.target):
            raise Refusal(N_("No defender is hidden there."))
        return go(state, "point")
    tile = pieces.named_tile(action, 0)
    # The same refusal whether or not it is hidden there: guessing names must teach nothing.
    if tile not in knowledge.revealed_in(state, foe, state.target):
        raise Refusal(N_("Only a revealed defender can be attacked by name."))
    return defend(state, tile, log)


def defend(state: State, tile: int, log: Log) -> State:
    return in_combat(state, "meet", fighters=with_side(state.fight.fighters, 1 - state.side, tile))


def _end(state: State, log: Log) -> State:
    state = replace(
        state,
        step="begin-turn",
        side=1 - state.side,
        turns=state.turns + 1,
        mover=NOBODY,
        target="",
        card="",
        compelled=NOBODY if state.side == SAURON else state.compelled,
        fought=0,
        watched=0,
    )
    return knowledge.conceal(state)


def _is_2002(state: State) -> bool:
    """Then its special cards may name a hidden piece."""
    return state.rules.edition == "2002"


STAGES: dict[str, Stage] = {
    "begin-turn": _begin,
    "arrive": _arrive,
    "engage": _engage,
    "end-turn": _end,
}
STEPS: dict[str, Step[State]] = {
    "move": Step(
        seat_to_move, _move_offers, {"move": _move, "special": specials.play}, private=True
    ),
    "first-move": Step(
        seat_to_move,
        lambda state: _listed(state, movement.first_moves),
        {"move": _first_move},
        private=True,
    ),
    "second-move": Step(
        seat_to_move, _second_offers, {"move": _move, "pass": _stop_early}, private=True
    ),
    "ambush": Step(
        SEATS[SAURON],
        lambda state: (USE, PASS) if _balrog_waits(state) else (PASS,),
        {"use": _ambush, "pass": _going_to("arrive")},
        private=True,
    ),
    "attack": Step(seat_to_move, _attack_offers, {"attack": _attack}),
    "after": Step(
        seat_to_move,
        lambda state: [*specials.offers(state), PASS],
        {"special": specials.play, "pass": _going_to("end-turn")},
        private=_is_2002,
    ),
}
