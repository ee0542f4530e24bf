"""Search, Hunt and Perception: asking, paying, cancelling and answering."""

from functools import lru_cache

import msgspec
from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.engine.game import Step
from companion.games.hunt.notation import (
    AREA_LETTERS,
    SECTIONS,
    USUAL_LOCATIONS,
    areas_of,
    read_number,
    read_region,
)
from companion.games.hunt.rules import answers, dice, gandalf
from companion.games.hunt.rules.state import State
from companion.games.hunt.terms import (
    BEARER,
    LORD_FACES,
    NAZGUL,
    PAID_BY_CARD,
    PAID_BY_LORD,
    Kind,
    Question,
)

_MOST_POWERS = 5
TWO_DICE_POWER = 2
SWORD_SEARCH_POWER = 3
FACES_FOR: dict[Kind, tuple[str, ...]] = {
    "search": dice.AS_SWORD,
    "hunt": dice.AS_SWORD,
    "perceive": dice.FOR_PERCEPTION,
}
NO_POWER = N_("That Black Riders power needs {count} Information tokens.")
WRONG_FACE = N_("That die does not pay for this action.")


def use_action(state: State, action: Action) -> State:
    action.require(
        state.actions_used < NAZGUL, N_("Each of the four Nazgûl has one action a turn.")
    )
    return replace(state, actions_used=min(NAZGUL, state.actions_used + 1))


def offers(
    state: State, places: tuple[str, ...] = USUAL_LOCATIONS, regions: tuple[str, ...] | None = None
) -> list[Action]:
    if regions is None:
        regions = (*SECTIONS[state.part], *areas_of(state.part))
    blocked, barred = shielded(state), unsearchable(state)
    listed = [search for search in _asks("search", (), places) if search.words[0] not in barred]
    for paid in _ways_to_pay(state, "hunt"):
        listed += (hunt for hunt in _asks("hunt", paid, places) if hunt.words[0] not in blocked)
    for paid in _ways_to_pay(state, "perceive"):
        listed += _asks("perceive", paid, regions)
    return listed


def shielded(state: State) -> set[str]:
    return {*state.allies, *filter(None, [state.gandalf_revealed])}


def unsearchable(state: State) -> set[str]:
    return shielded(state) | _starts(state) | {place for place, _side in state.track_tokens}


def ask(state: State, action: Action, log: Log) -> State:
    question = read_question(state, action)
    if question.kind != "perceive":
        _check_target(state, question, action)
    paid = question.paid or _usual_payment(state, question.kind, action)
    if paid != (PAID_BY_CARD,):
        state = _pay(use_action(state, action), question.kind, paid, action)
    log.tell("asked", question=question.kind, target=question.target)
    return replace(state, step="question", question=replace(question, paid=paid))


@lru_cache(maxsize=512)
def _asks(kind: Kind, paid: tuple[str, ...], targets: tuple[str, ...]) -> tuple[Action, ...]:
    return tuple(act(kind, target, *paid) for target in targets)


def _ways_to_pay(state: State, kind: Kind) -> list[tuple[str, ...]]:
    """The usual payment needs no words. Two dice are listed when nothing else would do."""
    free = kind == "hunt" and state.night_move
    ways: list[tuple[str, ...]] = []
    if free or dice.first_unspent(state.dice, FACES_FOR[kind]):
        ways.append(())
    if kind == "hunt" and state.lord and not state.lord_hunted and not free:
        ways.append((PAID_BY_LORD,))
    left = sorted(dice.unspent(state.dice), key=dice.CHEAPEST_FIRST.index)
    if kind == "perceive" and "morgul-ring" in left:
        ways.append(("morgul-ring",))
    if not ways and state.powers >= TWO_DICE_POWER and len(left) >= 2:
        ways.append(tuple(left[:2]))
    return ways


def read_question(state: State, action: Action) -> Question:
    kind: Kind = "perceive"
    used = 1
    if action.verb == "perceive":
        used += len(action.words) > 1 and action.words[1].upper() in tuple(AREA_LETTERS)
        target = read_region(" ".join((action.word(0), *action.words[1:used])), state.part)
    else:
        kind = "hunt" if action.verb == "hunt" else "search"
        target = read_number(action.word(0))
    action.at_most(used + 2)
    payers = (
        (*dice.ALL_FACES, PAID_BY_CARD, PAID_BY_LORD)
        if len(action.words) == used + 1
        else dice.ALL_FACES
    )
    paid = tuple(action.choice(index, payers) for index in range(used, len(action.words)))
    return Question(kind, target, paid)


def _starts(state: State) -> set[str]:
    return set(state.starts) if state.part == 1 else set()


def _check_target(state: State, question: Question, action: Action) -> None:
    target = question.target
    action.require(target not in state.allies, N_("An Ally token shields that location."))
    action.require(target != state.gandalf_revealed, N_("Gandalf shields that location."))
    if question.kind == "search":
        action.require(target not in _starts(state), N_("None of Frodo’s starts can be Searched."))
        action.require(
            target not in dict(state.track_tokens),
            N_("A location with a Track token can be Hunted, but not Searched."),
        )


def _usual_payment(state: State, kind: Kind, action: Action) -> tuple[str, ...]:
    if kind == "search" or (kind == "hunt" and state.night_move):
        return ()
    face = dice.first_unspent(state.dice, FACES_FOR[kind])
    if kind == "hunt":
        action.require(face, N_("A Hunt needs a Sword or a Shadow die, and none is left."))
    else:
        action.require(face, N_("A Perception needs a Ring or a Shadow die, and none is left."))
    return (face,) if face else ()


def _pay(state: State, kind: Kind, paid: tuple[str, ...], action: Action) -> State:
    if paid == (PAID_BY_LORD,):
        action.require(state.lord, N_("The Lord of the Nazgûl is not in play."))
        action.require(
            kind == "hunt" and not state.lord_hunted, N_("The Lord has one free Hunt a turn.")
        )
        return replace(state, lord_hunted=True)
    if len(paid) == 2:
        if kind == "search":
            raise Refusal(N_("A Search is free."))
        action.require(state.powers >= TWO_DICE_POWER, NO_POWER, count=TWO_DICE_POWER)
    elif paid:
        action.require(paid[0] in FACES_FOR[kind], WRONG_FACE)
        if kind == "search":
            action.require(state.powers >= SWORD_SEARCH_POWER, NO_POWER, count=SWORD_SEARCH_POWER)
    return dice.spend(state, paid, action)


def can_be_cancelled(question: Question) -> bool:
    return not any(face in LORD_FACES for face in question.paid)


def _replies(state: State) -> list[Action]:
    assert state.question
    if can_be_cancelled(state.question):
        return [act("answer"), act("cancel")]
    return [act("answer")]


def _cancel(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    assert state.question
    action.require(can_be_cancelled(state.question), dice.LORDS_DIE_IS_FIXED)
    log.reveal("cancelled", question=state.question.kind, target=state.question.target)
    return replace(state, step="ringwraiths", question=None)


def _answer(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    assert state.question
    moment = answers.now(state)
    answer = answers.answer_at(state, moment, state.question, state.found)
    log.reveal(
        "answered",
        number=state.answers_given,
        answer=msgspec.to_builtins(answer),
        moment=msgspec.to_builtins(moment),
        paid=list(state.question.paid),
    )
    track_tokens = answers.with_track_token(state.track_tokens, answer)
    for place, side in set(track_tokens) - set(state.track_tokens):
        log.tell(f"track-token-{side}", location=place)
    if answer.information and state.powers < _MOST_POWERS:
        log.tell("power-gained", power=state.powers + 1)
    state = replace(
        state,
        step="ringwraiths",
        question=None,
        answer=answer,
        answers_given=state.answers_given + 1,
        track_tokens=track_tokens,
        frodo_found=state.frodo_found or answer.reply == "here",
    )
    if answer.information:
        powers = min(_MOST_POWERS, state.powers + 1)
        state = replace(state, found=(*state.found, answer.target), powers=powers)
    return gandalf.flee(state, log) if answer.gandalf else state


STEPS: dict[str, Step[State]] = {
    "question": Step(
        BEARER, _replies, {"answer": _answer, "cancel": _cancel}, open_verbs=("answer",)
    ),
}
