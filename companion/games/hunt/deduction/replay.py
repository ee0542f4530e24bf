"""The chase, frame by frame, once the game is over and its secrets are free."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from companion.common.decoding import checked
from companion.engine.events import Event
from companion.engine.game import Frozen
from companion.games.hunt.boards.model import Board, Map
from companion.games.hunt.deduction.whereabouts import Deduction, Whereabouts
from companion.games.hunt.notation import last_location
from companion.games.hunt.terms import REFRESH, Answer, CloseCall, Question

WORTH_A_FRAME = ("answered", "cancelled", "suffered", "ended", "deed", "gandalf-revealed")
_NEXT_DOOR_DOTS = 1


class Scene(Frozen, frozen=True):
    part: int
    day: int
    turn: int
    track: int
    corruption: int
    route: tuple[str, ...]
    """Frodo's entries so far, on this map and this Journey card."""
    gandalf: tuple[str, ...]
    """His entries so far; none once he is in Rivendell."""
    nazgul: tuple[str, ...]
    """The space of each figure, if they were tracked."""
    lord_figure: int


class NearMiss(Frozen, frozen=True):
    kind: str
    """A key of `names.NEAR_MISSES`."""
    place: str


class Frame(Frozen, frozen=True):
    scene: Scene
    question: Question | None
    answer: Answer | None
    """None if the question was cancelled."""
    near_misses: tuple[NearMiss, ...]
    """Those of this frame."""
    deduction: Whereabouts
    events: tuple[Event, ...]
    """Since the frame before, for a caption."""


def frames(board: Board, events: Sequence[Event]) -> list[Frame]:
    """From `match.events(REPLAY)`."""
    shown, deduction = [], Deduction(board)
    unshown: list[Event] = []
    last: Scene | None = None
    for scene, since, misses in _scenes(board, events):
        unshown += since
        is_only_time = last and scene == replace(last, day=scene.day, turn=scene.turn)
        last = scene
        if is_only_time and not misses and not any(e.kind in WORTH_A_FRAME for e in since):
            continue
        deduction, (question, answer) = deduction.after(*unshown), _question_in(since)
        shown.append(Frame(scene, question, answer, misses, deduction.whereabouts, tuple(unshown)))
        unshown = []
    return shown


def close_calls_on(
    board: Board, events: Sequence[Event], in_the_journal: Iterable[CloseCall]
) -> tuple[CloseCall, ...]:
    """Those of Part 1. A map shows more than the journal alone."""
    on_the_map = (
        CloseCall(scene.track, miss.kind, miss.place)
        for scene, _since, misses in _scenes(board, events)
        if scene.part == 1
        for miss in misses
    )
    return tuple(sorted(dict.fromkeys((*in_the_journal, *on_the_map)), key=lambda c: c.track))


def _scenes(
    board: Board, events: Sequence[Event]
) -> Iterator[tuple[Scene, list[Event], tuple[NearMiss, ...]]]:
    """Each scene, with the events since the one before, and its near misses."""
    places, was_found = _true_places(events), False
    since: list[Event] = []
    old: Scene | None = None
    old_place = ""
    for event in events:
        if event.kind != "scene":
            since.append(event)
            continue
        scene, place = checked(event.facts, Scene), places.pop()
        question, answer = _question_in(since)
        misses = _missed(board.map(scene.part), place, question, answer)
        if old and (old.part, old.day, old.turn) != (scene.part, scene.day, scene.turn):
            was_played = old.part == scene.part and old.turn != REFRESH
            if was_played and old_place in old.nazgul and not was_found:
                misses.insert(0, NearMiss("passed", old_place))
            was_found = False
        was_found |= answer is not None and (answer.question, answer.target) == ("hunt", place)
        yield scene, since, tuple(misses)
        since, old, old_place = [], scene, place


def _true_places(events: Sequence[Event]) -> list[str]:
    """Frodo's last location in each scene, the latest first, with every later amendment made.

    It is empty for a scene whose step was later rubbed out.
    """
    places: list[str] = []
    standing: Sequence[str] | None = None
    for event in reversed(events):
        if event.kind in ("part-two", "new-route"):
            standing = None
        elif event.kind == "scene":
            route = event.facts["route"]
            standing = route if standing is None else standing[: len(route)]
            places.append(last_location(standing) or "" if len(standing) == len(route) else "")
    return places


def _question_in(events: list[Event]) -> tuple[Question | None, Answer | None]:
    for event in reversed(events):
        if event.kind == "answered":
            answer = checked(event.facts["answer"], Answer)
            return Question(answer.question, answer.target, tuple(event.facts["paid"])), answer
        if event.kind == "cancelled":
            return Question(event.facts["question"], event.facts["target"]), None
    return None, None


def _missed(
    chart: Map, place: str, question: Question | None, answer: Answer | None
) -> list[NearMiss]:
    if not place or not question or question.kind == "perceive":
        return []
    if question.target != place:
        is_close = question.kind == "hunt" and question.target in chart.reach(
            place, _NEXT_DOOR_DOTS
        )
        return [NearMiss("next-door", question.target)] if is_close and answer else []
    if question.kind == "search":
        return [NearMiss("searched", place)]
    return [] if answer else [NearMiss("cancelled", place)]
