"""The app in place of the box: tokens, tiles and Journey cards as chance steps."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import combinations, product
from random import Random

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.engine.game import CHANCE, Move, Step
from companion.games.hunt.boards.model import DECK_SIZE, Board
from companion.games.hunt.notation import read_number, read_tokens
from companion.games.hunt.rules import day, encounter, endings, gandalf
from companion.games.hunt.rules.on_map.wrapping import Steps, guarded
from companion.games.hunt.rules.state import State
from companion.games.hunt.terms import (
    BEARER,
    DEEDS_DRAWN,
    INFORMATION_DRAWN,
    JOURNEY_STEPS,
    Journey,
    Tile,
    draw_pile,
)

_NOT_LEFT = N_("That is not among those left to draw.")


def bag(board: Board, state: State) -> list[Tile]:
    gone = Counter((*state.tiles_out, *state.tiles))
    plain = board.tiles["beige"] + (board.tiles["grey"] if state.part == 2 else ())
    red = list((Counter(board.tiles["red"]) - gone).elements())
    return [*(Counter(plain) - gone).elements(), *red[: state.red_tiles]]


def _tile_offers(board: Board, state: State) -> list[Action]:
    return list(dict.fromkeys(map(encounter.tile_action, bag(board, state))))


def _draw_tile(board: Board, move: Move[State], state: State, action: Action, log: Log) -> State:
    action.require(encounter.read_tile(action) in bag(board, state), _NOT_LEFT)
    return move(state, action, log)


def _sample(verb: str, tokens: Sequence[str], count: int, state: State, random: Random) -> Action:
    return act(verb, *sorted(random.sample(tokens, count), key=int))


def _show(state: State, action: Action, log: Log) -> None:
    log.whisper(BEARER, "drew", tokens=list(action.words))


def _piles(board: Board, state: State) -> list[list[int]]:
    """One from each deck at set-up, and later one from the same deck. Cards count from 1."""
    lengths = [state.journeys[-1].length] if state.journeys else list(JOURNEY_STEPS)
    discarded = [replace(card, left_at=None) for card in state.journeys]
    decks = ([card for card in board.journeys if card.length == length] for length in lengths)
    return [[board.journeys.index(c) + 1 for c in draw_pile(deck, discarded)] for deck in decks]


def _deal_journeys(board: Board, state: State, action: Action, log: Log) -> State:
    piles, cards = _piles(board, state), []
    action.at_most(len(piles))
    for index, pile in enumerate(piles):
        number = action.number(index, 1, DECK_SIZE * len(JOURNEY_STEPS))
        if number not in pile:
            raise Refusal(_NOT_LEFT)
        cards.append(board.journeys[number - 1])
    log.tell("journey-dealt")
    if state.journeys:
        return _follow(state, cards[0], log)
    return replace(state, step="pick-journey", dealt_journeys=tuple(cards))


def _pick_journey(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    dealt: dict[str, Journey] = {card.length: card for card in state.dealt_journeys}
    return _follow(replace(state, dealt_journeys=()), dealt[action.choice(0, dealt)], log)


def _follow(state: State, card: Journey, log: Log) -> State:
    log.tell("journey-taken")
    state = replace(state, journeys=(*state.journeys, card), step=state.resume, resume="")
    state = endings.check_corruption(state, log)
    return day.next_turn(state, log) if state.step == "route" else state


def _spare(board: Board, state: State) -> list[str]:
    drawn = gandalf.drawn_tokens(state)
    return [token for token in board.map(2).tokens if token not in drawn]


def _hiding_offers(board: Board, state: State) -> list[Action]:
    pairs = combinations(_spare(board, state), min(2, state.spare_deeds))
    return [act("deal", *pair) for pair in pairs]


def _deal_tokens(board: Board, state: State, action: Action, log: Log) -> State:
    tokens = read_tokens(action.words, min(2, state.spare_deeds))
    if not set(tokens) <= set(_spare(board, state)):
        raise Refusal(_NOT_LEFT)
    log.whisper(BEARER, "drew", tokens=list(tokens))
    return replace(state, step="pick-token", dealt_tokens=tokens)


def _pick_token(hide: Move[State], state: State, action: Action, log: Log) -> State:
    action.require(
        read_number(action.word(0)) in state.dealt_tokens, N_("You do not hold that token.")
    )
    return hide(replace(state, step="hide", dealt_tokens=()), action, log)


def settle(board: Board, state: State, log: Log) -> State:
    """Nothing is drawn that the box does not hold, whatever the counters were set to."""
    if state.step == "tiles" and not bag(board, state):
        state = encounter.draw_on(replace(state, tiles_due=len(state.tiles)), log)
    if state.part == 2 and state.deeds_used:
        state = replace(state, spare_deeds=min(state.spare_deeds, len(_spare(board, state))))
    return state


def dealt_steps(board: Board, part: int, steps: Steps) -> Steps:
    def tokens(name: str, count: int) -> Step[State]:
        roll = partial(_sample, name, board.map(part).tokens, count)
        return replace(
            guarded(steps[name], None, **{name: _show}), seat=CHANCE, roll=roll, dealt=True
        )

    tiles: Step[State] = Step(
        CHANCE,
        partial(_tile_offers, board),
        {"tile": partial(_draw_tile, board, steps["tiles"].moves["tile"])},
        lambda state, random: encounter.tile_action(random.choice(bag(board, state))),
        dealt=True,
    )
    if part == 1:
        return {
            "tiles": tiles,
            "start": replace(steps["start"], seat=CHANCE, dealt=True),
            "information": tokens("information", INFORMATION_DRAWN),
        }
    return {
        "tiles": tiles,
        "deeds": tokens("deeds", DEEDS_DRAWN),
        "journey": Step(
            CHANCE,
            lambda state: [act("deal", *cards) for cards in product(*_piles(board, state))],
            {"deal": partial(_deal_journeys, board)},
            private=True,
            dealt=True,
        ),
        "pick-journey": Step(
            BEARER,
            lambda state: [act("journey", length) for length in JOURNEY_STEPS],
            {"journey": _pick_journey},
            private=True,
        ),
        "flight": replace(steps["flight"], seat=CHANCE, dealt=True),
        "hide": Step(
            CHANCE,
            partial(_hiding_offers, board),
            {"deal": partial(_deal_tokens, board)},
            private=True,
            dealt=True,
        ),
        "pick-token": Step(
            BEARER,
            lambda state: [act("write", token) for token in state.dealt_tokens],
            {"write": partial(_pick_token, steps["hide"].moves["write"])},
            private=True,
        ),
    }
