"""The truthful answer to a Search, a Hunt or a Perception."""

from msgspec import Struct

from companion.games.hunt.notation import last_location, lies_in
from companion.games.hunt.rules.state import State, with_pair
from companion.games.hunt.terms import Answer, Moment, Pairs, Question


class Secrets(Struct, frozen=True):
    trail: tuple[str, ...]
    havens: tuple[str, ...] = ()
    gandalf: str | None = None
    information: tuple[str, ...] = ()
    """The tokens not yet given or found."""


def now(state: State) -> Moment:
    entries = 0 if state.gandalf_out else len(state.gandalf)
    return Moment(state.part, state.day, state.turn, state.track, len(state.journeys), entries)


def answer_at(state: State, moment: Moment, question: Question, found: tuple[str, ...]) -> Answer:
    return answer(_secrets_at(state, moment, found), question, state.area_of)


def answer(secrets: Secrets, question: Question, area_of: dict[str, str]) -> Answer:
    if question.kind == "perceive":
        return _perceive(secrets, question, area_of)
    target = question.target
    is_last = target == last_location(secrets.trail)
    passed = target in secrets.trail
    information = target in secrets.information and not passed
    if question.kind == "search":
        sheltered = is_last and target in secrets.havens
        return Answer("search", target, "yes" if passed and not sheltered else "no", information)
    gandalf = target == secrets.gandalf
    if is_last:
        return Answer("hunt", target, "here", information, gandalf)
    return Answer("hunt", target, "yes" if passed else "no", information, gandalf)


def with_track_token(tokens: Pairs, answer: Answer) -> Pairs:
    if answer.question == "perceive" or answer.reply == "no":
        return tokens
    side = "sword" if answer.question == "hunt" else dict(tokens).get(answer.target, "eye")
    return with_pair(tokens, answer.target, side)


def _secrets_at(state: State, moment: Moment, found: tuple[str, ...]) -> Secrets:
    if moment.part == 1:
        held = tuple(token for token in state.information if token not in found)
        return Secrets(state.journal[: moment.track + 1], information=held)
    card = state.journeys[moment.route - 1]
    gandalf = state.gandalf[moment.gandalf_entries - 1] if moment.gandalf_entries else None
    havens = card.havens if state.variants.havens else ()
    return Secrets(card.rows[: moment.track + 1], havens, gandalf)


def _perceive(secrets: Secrets, question: Question, area_of: dict[str, str]) -> Answer:
    target = question.target
    frodo = lies_in(area_of.get(last_location(secrets.trail) or ""), target)
    gandalf = lies_in(area_of.get(secrets.gandalf or ""), target)
    if not frodo and not gandalf:
        return Answer("perceive", target, "no")
    if question.paid != ("morgul-ring",):
        return Answer("perceive", target, "yes")
    if frodo and gandalf:
        return Answer("perceive", target, "yes", sensed="both")
    return Answer("perceive", target, "yes", sensed="frodo" if frodo else "gandalf")
