"""The questions asked so far, read from the events, with the answers as they now stand."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from companion.core.events import Event
from companion.core.records import checked
from companion.games.hunt.answers import Moment
from companion.games.hunt.state import Answer, Question


@dataclass(frozen=True)
class Asked:
    number: int
    moment: Moment
    question: Question
    answer: Answer
    amended: bool = False


def questions_asked(events: Iterable[Event]) -> list[Asked]:
    asked: dict[int, Asked] = {}
    for event in events:
        if event.kind not in ("answered", "answer-changed"):
            continue
        number, answer = event.facts["number"], checked(event.facts["answer"], Answer)
        if event.kind == "answered":
            question = Question(answer.question, answer.target, tuple(event.facts["paid"]))
            asked[number] = Asked(number, checked(event.facts["moment"], Moment), question, answer)
        else:
            asked[number] = replace(asked[number], answer=answer, amended=True)
    return list(asked.values())
