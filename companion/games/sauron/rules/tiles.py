"""Event tiles: Sauron's, the Dark ones, and the bag. A table may report only those that matter."""

from msgspec.structs import replace

from companion.common.words import N_
from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.games.sauron.rules import activation, line
from companion.games.sauron.rules.state import State, die_against
from companion.games.sauron.terms import CARDS, TILES

BASE_TILES = ("activity", "event")
SAURON_TILES = ("die", "volunteer")
DARK_TILES = ("toll", "sacrifice", "bearer", "hobbit", "discard")
_NO_DARK_TILES = N_("That rule applies only with the Dark tiles.")


def in_play(state: State) -> tuple[str, ...]:
    variants = state.variants
    return BASE_TILES + SAURON_TILES * variants.sauron_tiles + DARK_TILES * variants.dark_tiles


def offers(state: State) -> list[Action]:
    if state.phase != TILES:
        return []
    tiles = [act("tile", kind) for kind in in_play(state)]
    may_reject = state.variants.dark_tiles and state.bag and not state.must_accept
    return [*tiles, act("reject")] if may_reject else tiles


def one_drawn(state: State, log: Log) -> State:
    if not state.variants.dark_tiles or not state.bag:
        return state
    if state.bag == 1:
        log.tell("bag-empty")
    return replace(state, bag=state.bag - 1)


def _drawn(state: State, action: Action, log: Log) -> State:
    activation.require_active(state, action)
    action.require(state.phase != CARDS, N_("No tile is drawn after an activity tile."))
    return one_drawn(state, log)


def accept(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    kind = action.choice(0, BASE_TILES + SAURON_TILES + DARK_TILES)
    action.require(kind in in_play(state), N_("That tile is not in this game’s bag."))
    state = replace(_drawn(state, action, log), must_accept=False)
    if kind == "activity":
        return replace(state, phase=CARDS)
    if kind == "die":
        return activation.begin(state, die_against(state, state.active, "tile"), log)
    if kind == "bearer":
        bearer = state.bearer or state.active
        return activation.begin(state, die_against(state, bearer, "bearer"), log)
    if kind == "hobbit":
        return line.move_hobbit(state, state.active, 1, log)
    if kind == "discard" and state.variants.foes:
        log.tell("foe")
        return state
    return state if kind == "event" else replace(state, tile=kind)


def reject(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    action.require(state.variants.dark_tiles, _NO_DARK_TILES)
    action.require(not state.must_accept, N_("The tile after a rejected one must be accepted."))
    log.tell("rejected")
    return replace(_drawn(state, action, log), must_accept=True)


def empty_bag(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    action.require(state.variants.dark_tiles, _NO_DARK_TILES)
    log.tell("bag-empty")
    return replace(state, bag=0)


def answers(state: State) -> list[Action]:
    if state.tile == "volunteer":
        return [*(act("volunteer", name) for name in state.living), act("refuse")]
    return [act("pay"), act("refuse")]


def _volunteer(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    name = activation.read_living(state, action, 0)
    action.require(state.tile == "volunteer", N_("This tile is paid for or refused."))
    return activation.begin(replace(state, tile=None), die_against(state, name, "volunteer"), log)


def _pay(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    action.require(state.tile != "volunteer", N_("Name the volunteer, or refuse."))
    log.tell("two-foes" if state.tile == "sacrifice" and state.variants.foes else "tile-paid")
    return replace(state, tile=None)


def _refuse(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    tile, state = state.tile, replace(state, tile=None)
    if tile == "toll":
        log.tell("next-event")
        return state
    if tile == "discard":
        return line.eliminate(state, state.active, log)
    return line.move_sauron(state, 1, log)


ANSWERS = {"volunteer": _volunteer, "pay": _pay, "refuse": _refuse}
