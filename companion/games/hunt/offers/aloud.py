"""All that a Ring-bearer needs in order to answer aloud. Any other location is a plain no."""

from typing import NamedTuple

from companion.games.hunt.notation import is_exit, is_location, last_location
from companion.games.hunt.rules import answers
from companion.games.hunt.terms import Answer, Question
from companion.games.hunt.views import BearerView


class AnswerFacts(NamedTuple):
    visited: list[str]
    """In numerical order."""
    frodo: str
    gandalf: str
    """Empty when he is not on the map."""
    tokens: list[str]
    """The Information tokens that can still be found."""
    is_sheltered: bool
    """Frodo's last location is a Haven."""


def answer_facts(view: BearerView) -> AnswerFacts:
    secrets = _secrets(view)
    visited = {entry for entry in view.trail if is_location(entry) and not is_exit(entry)}
    frodo = last_location(view.trail) or ""
    tokens = set(view.information) - set(view.hidden) if view.part == 1 else set()
    return AnswerFacts(
        sorted(visited, key=int),
        frodo,
        secrets.gandalf or "",
        sorted(tokens, key=int),
        frodo in secrets.havens,
    )


def answers_about(view: BearerView, place: str) -> list[Answer]:
    """Each question that concerns it, and whose answer is more than a plain no."""
    questions = [] if is_exit(place) else [Question("hunt", place)]
    is_a_start = view.part == 1 and place in view.starts
    if questions and place not in view.track_tokens and not is_a_start:
        questions.insert(0, Question("search", place))
    facts = answer_facts(view)
    if place in (facts.frodo, facts.gandalf) and (area := view.areas.get(place)):
        questions += [Question("perceive", area), Question("perceive", area.partition("-")[0])]
    found = (answers.answer(_secrets(view), question, view.areas) for question in questions)
    return [a for a in found if a.reply != "no" or a.information or a.gandalf]


def _secrets(view: BearerView) -> answers.Secrets:
    if view.part == 1:
        return answers.Secrets(view.trail, information=view.information)
    havens = view.journeys[-1].havens if view.variants.havens else ()
    return answers.Secrets(view.trail, havens, None if view.gandalf_out else view.journal[-1])
