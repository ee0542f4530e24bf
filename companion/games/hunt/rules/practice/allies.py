"""The Ring-bearer's practice cards, in his turn and out of it, and the Company's abilities."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.engine.game import Move
from companion.games.hunt import practice_decks
from companion.games.hunt.boards.model import Map
from companion.games.hunt.practice_decks import ALLY
from companion.games.hunt.rules import dice, effects, fellowship, questions
from companion.games.hunt.rules.on_map.wrapping import Offers, Steps
from companion.games.hunt.rules.practice import hands
from companion.games.hunt.rules.practice.hands import cards_of, with_cards
from companion.games.hunt.rules.state import State
from companion.games.hunt.terms import FACES, NIGHT

_NOT_NOW = N_("That card cannot be played that way now.")


def _effects(chart: Map, state: State, card: str) -> dict[tuple[str, ...], Action]:
    """Each way to play a card or an ability just now: its words, and the effect that it has."""
    faces = [face for face in FACES if face in dice.unspent(state.dice)]
    if card in ("shortcut", "strider"):
        return {(): act("move")}
    if card == "watchman" and len(state.allies) < effects.ALLY_TOKENS:
        taken = {*questions.shielded(state), *(figure.space for figure in state.nazgul)}
        return {(p,): act("ally", p) for p in chart.of_kind("ally") if p not in taken}
    if card == "thunder":
        return {(face,): act("discard", face) for face in faces}
    if card in practice_decks.HEALS and state.corruption:
        return {(): act("corruption", max(0, state.corruption - practice_decks.HEALS[card]))}
    if card == "crossroads":
        return {(): act("journey")}
    if card == "frodo" and "sword" in faces:
        return {(): act("reroll", *["sword"] * dice.unspent(state.dice).count("sword"))}
    if card == "merry" and "ring" in faces:
        return {(): act("discard", "ring")}
    return {}


def _is_its_moment(state: State, name: str) -> bool:
    """The rulebook says when each Company card's first ability applies."""
    if name in cards_of(state).abilities_used or name not in fellowship.unflipped(state):
        return False
    if name in ("frodo", "strider"):
        return state.turn == 0 and not state.moved
    if name == "sam":
        return state.turn == NIGHT and state.moved and not state.night_move
    return True


def _playable(state: State) -> list[str]:
    held = dict.fromkeys(cards_of(state).ally.hand)
    return [card for card in held if practice_decks.TOKEN_COSTS.get(card, 0) <= state.fellowship]


def _turn_plays(chart: Map, state: State) -> Iterator[Action]:
    for card in () if cards_of(state).played_ally else _playable(state):
        yield from (act("play", card, *words) for words in _effects(chart, state, card))
    for name, cost in practice_decks.ABILITY_COSTS.items():
        if cost <= state.fellowship and _is_its_moment(state, name):
            yield from (act("use", name) for _words in _effects(chart, state, name))


def _turn_offers(chart: Map, listed: Offers, state: State) -> list[Action]:
    usual = (o for o in listed(state) if o.verb != "draw" or cards_of(state).ally.deck)
    return [*usual, *_turn_plays(chart, state)]


def _paid(state: State, tokens: int, action: Action) -> State:
    action.require(tokens <= state.fellowship, N_("That costs more Fellowship tokens."))
    return replace(state, fellowship=max(0, state.fellowship - tokens))


def _take_effect(chart: Map, state: State, action: Action, log: Log) -> State:
    effect = _effects(chart, state, action.word(0)).get(action.words[1:])
    if not effect:
        raise Refusal(_NOT_NOW)
    return effects.EFFECTS[effect.verb](state, effect, log)


def _laid_down(state: State, action: Action, log: Log) -> State:
    card = action.word(0)
    state = _paid(
        hands.give_up(state, ALLY, action), practice_decks.TOKEN_COSTS.get(card, 0), action
    )
    log.reveal("card-played", card=card)
    return state


def _play(chart: Map, state: State, action: Action, log: Log) -> State:
    state = _laid_down(state, action, log)
    action.require(not cards_of(state).played_ally, N_("One Ally card is played in a turn."))
    return _take_effect(chart, with_cards(state, played_ally=True), action, log)


def _use(chart: Map, state: State, action: Action, log: Log) -> State:
    name = action.choice(0, practice_decks.ABILITY_COSTS)
    action.require(_is_its_moment(state, name), N_("That ability does not apply just now."))
    log.reveal("ability-used", card=name)
    state = with_cards(state, abilities_used=(*cards_of(state).abilities_used, name))
    return _take_effect(
        chart, _paid(state, practice_decks.ABILITY_COSTS[name], action), action, log
    )


def _draw(draw: Move[State], state: State, action: Action, log: Log) -> State:
    if not cards_of(state).ally.deck:
        raise Refusal(N_("The Ally deck has run out."))
    return draw(state, action, log)


def _replies(state: State) -> list[Action]:
    question = state.question
    assert question
    cards = _playable(state) if questions.can_be_cancelled(question) else ()
    cancels = (card for card in cards if question.kind in practice_decks.CANCELS.get(card, ()))
    return [act("answer"), *(act("play", card) for card in cancels)]


def _interrupt(cancel: Move[State], state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    assert state.question
    after = _laid_down(state, action, log)
    if state.question.kind not in practice_decks.CANCELS.get(action.word(0), ()):
        raise Refusal(_NOT_NOW)
    after = cancel(after, Action("cancel", forced=action.forced), log)
    slips_away = action.word(0) == "hollow-tree"
    return effects.EFFECTS["move"](after, act("move"), log) if slips_away else after


def steps(chart: Map, usual: Steps) -> Steps:
    turn, question = usual["ringbearer"], usual["question"]
    plays = {"play": partial(_play, chart), "use": partial(_use, chart)}
    return {
        "ringbearer": replace(
            turn,
            offers=partial(_turn_offers, chart, turn.offers),
            moves={**turn.moves, **plays, "draw": partial(_draw, turn.moves["draw"])},
        ),
        # It is private whatever the hand holds. The answer itself names no secret.
        "question": replace(
            question,
            offers=_replies,
            moves={
                "answer": question.moves["answer"],
                "play": partial(_interrupt, question.moves["cancel"]),
            },
            private=True,
        ),
    }
