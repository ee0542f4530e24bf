"""The questions asked so far, read from the events, with the answers as they now stand."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from companion.common.decoding import checked
from companion.engine.events import Event
from companion.games.hunt.notation import last_location
from companion.games.hunt.terms import Answer, CloseCall, Moment, Question


class Asked(Struct, frozen=True):
    number: int
    moment: Moment
    question: Question
    answer: Answer
    amended: bool = False
    rubbed_out: bool = False
    """Frodo was since moved back to before it, so no amendment changes its answer."""


def questions_asked(events: Iterable[Event]) -> list[Asked]:
    asked: dict[int, Asked] = {}
    on_this_route: list[int] = []
    for event in events:
        facts = event.facts
        if event.kind == "answered":
            number, answer = facts["number"], checked(facts["answer"], Answer)
            question = Question(answer.question, answer.target, tuple(facts["paid"]))
            asked[number] = Asked(number, checked(facts["moment"], Moment), question, answer)
            on_this_route.append(number)
        elif event.kind == "answer-changed":
            number, answer = facts["number"], checked(facts["answer"], Answer)
            asked[number] = replace(asked[number], answer=answer, amended=True)
        elif event.kind in ("part-two", "new-route"):
            on_this_route = []
        elif event.kind == "set" and facts["counter"] == "track":
            for number in on_this_route:
                if asked[number].moment.track > facts["value"]:
                    asked[number] = replace(asked[number], rubbed_out=True)
    return list(asked.values())


def close_calls(journal: Sequence[str], asked: Iterable[Asked]) -> Iterator[CloseCall]:
    """Those that the journal alone can show, with no map."""
    for question in asked:
        answer, track = question.answer, question.moment.track
        if question.moment.part != 1 or question.rubbed_out or answer.question == "perceive":
            continue
        if answer.target == last_location(journal[: track + 1]):
            if answer.question == "search":
                yield CloseCall(track, "searched", answer.target)
        elif answer.target == last_location(journal[:track]):
            yield CloseCall(track, "too-late", answer.target)
        elif answer.target in journal[track + 1 : track + 2]:
            yield CloseCall(track, "too-early", answer.target)
