"""The Ringwraiths' practice cards. A die is spent in the open, and buys a secret choice."""

from functools import partial

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.engine.game import Move, Step
from companion.games.hunt import practice_decks
from companion.games.hunt.boards.model import Map
from companion.games.hunt.practice_decks import SORCERY
from companion.games.hunt.rules import effects, questions
from companion.games.hunt.rules.on_map import figures
from companion.games.hunt.rules.on_map.wrapping import Steps
from companion.games.hunt.rules.practice import hands
from companion.games.hunt.rules.practice.hands import cards_of
from companion.games.hunt.rules.state import State
from companion.games.hunt.terms import LORD_FACES, PAID_BY_CARD, WRAITHS

QUESTIONS = {"crows": "perceive", "spy": "search", "wolves": "hunt"}


def settle(before: State, state: State) -> State:
    spend = state.last_spend
    is_bought = spend and spend is not before.last_spend and spend.use in ("sorcery", "dark")
    return replace(state, step="sorcery") if is_bought else state


def _ways(chart: Map, state: State, card: str) -> list[tuple[str, ...]]:
    if card == "crows":
        return [(region,) for region in chart.regions]
    if card == "spy":
        return [(place,) for place in chart.numbered if place not in questions.unsearchable(state)]
    if not state.active_nazgul and card in ("wolves", "gallop"):
        return []
    if card == "wolves":
        near = chart.within([state.nazgul[state.active_nazgul - 1].space], 1, ())
        return [(p,) for p in chart.numbered if p in near and p not in questions.shielded(state)]
    is_possible = {
        "dread": cards_of(state).red_tiles_cast < practice_decks.RED_TILES,
        "gloom": state.fellowship,
    }
    return [()] if is_possible.get(card, True) else []


def _offers(chart: Map, state: State) -> list[Action]:
    held = dict.fromkeys(cards_of(state).sorcery.hand)
    casts = (act("cast", card, *words) for card in held for words in _ways(chart, state, card))
    return [act("draw"), *casts]


def _draw(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    log.tell("drew-sorcery")
    return hands.owe(replace(state, step="ringwraiths"), SORCERY)


def _ask(state: State, action: Action, log: Log) -> State:
    """The question notes the Lord's die, since nothing that it buys can be cancelled."""
    spend, state = state.last_spend, questions.ask(state, action, log)
    if not (state.question and spend and spend.face in LORD_FACES):
        return state
    return replace(state, question=replace(state.question, paid=(PAID_BY_CARD, spend.face)))


def _cast(chart: Map, state: State, action: Action, log: Log) -> State:
    card, words = action.word(0), tuple(word.upper() for word in action.words[1:])
    state = hands.give_up(replace(state, step="ringwraiths"), SORCERY, action)
    if words not in _ways(chart, state, card):
        raise Refusal(N_("That card cannot be played that way now."))
    log.reveal("card-played", card=card)
    if card in QUESTIONS:
        return _ask(state, act(QUESTIONS[card], *words, PAID_BY_CARD), log)
    if card == "gallop":
        return figures.with_figure(
            state, state.active_nazgul, extra_steps=practice_decks.GALLOP_STEPS
        )
    if card == "dread":
        state = hands.with_cards(state, red_tiles_cast=cards_of(state).red_tiles_cast + 1)
        red_tiles = min(practice_decks.RED_TILES, state.red_tiles + 1)
        return effects.EFFECTS["red"](state, act("red", red_tiles), log)
    return effects.EFFECTS["fellowship"](state, act("fellowship", "-1"), log)


def steps(chart: Map) -> Steps:
    moves: dict[str, Move[State]] = {"draw": _draw, "cast": partial(_cast, chart)}
    return {"sorcery": Step(WRAITHS, partial(_offers, chart), moves, private=True)}
