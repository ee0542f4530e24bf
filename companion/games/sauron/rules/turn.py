"""A hobbit's turn after the opening activation, and the text of a Nazgûl card."""

from msgspec.structs import replace

from companion.common.words import N_
from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.engine.game import Step
from companion.games.sauron.rules import activation, die, journey, line, tiles
from companion.games.sauron.rules.state import State
from companion.games.sauron.terms import FELLOWSHIP, MORDOR, RESOURCE_CARDS, TILES

RIDER_PUSH = 3
SPACES_HEALED_BY_A_TOKEN = 2
PLAIN_TOKENS = ("cards", "shields", "heal", "lost")


def tile_is_owed(state: State) -> bool:
    return state.must_accept and state.bag > 0 and state.active in state.living


def _end(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    instead = action.choice(0, ("heal", "push")) if action.words else None
    action.require(not tile_is_owed(state), N_("The tile after a rejected one must be accepted."))
    is_in = state.active in state.living
    action.require(is_in or not instead, N_("That hobbit is out of the game."))
    if instead == "heal":
        state = line.move_hobbit(state, state.active, -1, log)
    elif instead == "push":
        action.require(state.rider, N_("There is no Black Rider in this game."))
        state = line.ride(state, -RIDER_PUSH, log)
    if is_in and state.phase == TILES:
        # The activity tile was drawn, though nobody reported it.
        state = tiles.one_drawn(state, log)
    if not state.bag and state.place == "mordor":
        # The last scenario stops short of the volcano: `finish` would have reached it.
        return line.end_game(state, "event", log)
    if not state.bag:
        return journey.end_scenario(state, log)
    return journey.start_turn(state, state.left_of(state.active)[0], log)


def _end_offers(state: State) -> list[Action]:
    offers, rider = [act("end")], state.rider
    if state.hobbit(state.active).position:
        offers.append(act("end", "heal"))
    if rider and rider.position != (0 if rider.homeward else MORDOR):
        offers.append(act("end", "push"))
    return offers


def _finish(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    return journey.end_scenario(state, log)


def _defeat(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    return line.end_game(state, "event", log)


def _victory(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    action.require(state.variants.foes, N_("That needs the Friends & Foes expansion."))
    return line.end_game(state, "foes-beaten", log)


def collect_token(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    kind = action.choice(0, PLAIN_TOKENS + RESOURCE_CARDS)
    activation.require_active(state, action)
    action.require(state.tokens, N_("No resource token is left on this board."))
    action.require(kind not in state.held, N_("That resource card has already been won."))
    state = replace(state, tokens=max(0, state.tokens - 1))
    if kind in RESOURCE_CARDS:
        log.tell("token-card", hobbit=state.active, power=kind)
        return replace(state, held=tuple(dict.fromkeys((*state.held, kind))))
    log.tell(f"token-{kind}", hobbit=state.active)
    return (
        line.move_hobbit(state, state.active, -SPACES_HEALED_BY_A_TOKEN, log)
        if kind == "heal"
        else state
    )


def token_offers(state: State) -> list[Action]:
    if not state.tokens or state.active not in state.living:
        return []
    return [act("token", kind) for kind in PLAIN_TOKENS + RESOURCE_CARDS if kind not in state.held]


def _marker_offers(state: State) -> list[Action]:
    """What moves an activity marker, or follows from it, even while an event is pending."""
    return [*([] if state.ring_used else [act("wear")]), *token_offers(state)]


def _turn_offers(state: State) -> list[Action]:
    variants = state.variants
    if state.active not in state.living:
        offers = [act("end")]
    else:
        offers = [*([] if tile_is_owed(state) else _end_offers(state)), *tiles.offers(state)]
    offers += [act("call"), act("finish"), *_marker_offers(state)]
    if variants.dark_tiles and state.bag:
        offers.append(act("empty"))
    if state.place == "isengard" and state.active in state.living:
        offers.append(act("spells"))
    if state.place == "mordor" or variants.foes:
        offers.append(act("defeat"))
    if variants.foes:
        offers.append(act("victory"))
    return offers


def _done(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    return activation.close(state)


_MARKER_MOVES = {"wear": die.wear_ring, "token": collect_token}
STEPS: dict[str, Step[State]] = {
    "turn": Step(
        FELLOWSHIP,
        _turn_offers,
        {
            "end": _end,
            "call": activation.call,
            "tile": tiles.accept,
            "reject": tiles.reject,
            "empty": tiles.empty_bag,
            "spells": die.battle_of_spells,
            "finish": _finish,
            "defeat": _defeat,
            "victory": _victory,
            **_MARKER_MOVES,
        },
    ),
    "text": Step(
        FELLOWSHIP,
        lambda state: [act("done"), act("call"), *_marker_offers(state), act("finish")],
        {"done": _done, "call": activation.call, "finish": _finish, **_MARKER_MOVES},
    ),
    "tile": Step(
        FELLOWSHIP,
        lambda state: [*tiles.answers(state), *_marker_offers(state), act("finish")],
        {**tiles.ANSWERS, "finish": _finish, **_MARKER_MOVES},
    ),
}
