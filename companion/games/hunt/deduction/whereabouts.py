"""Every place where Frodo can be, from the board and the table's events alone."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from msgspec import Struct, field
from msgspec.structs import replace

from companion.engine.events import Event
from companion.engine.game import Frozen
from companion.games.hunt.boards.model import Board
from companion.games.hunt.deduction.clues import FREE, MOVE, Clues, Told, clues_in, noted
from companion.games.hunt.deduction.routes import possible_cards
from companion.games.hunt.deduction.walks import ELSEWHERE, last_locations
from companion.games.hunt.notation import last_location
from companion.games.hunt.terms import BEARER
from companion.games.hunt.views import TableView


class Whereabouts(Frozen, frozen=True):
    part: int
    places: tuple[str, ...]
    """What his last location can be, in the map's order. He may be on the dots beyond it."""
    elsewhere: bool
    """It can also be a location that the board lacks."""
    contradicted: bool = False
    """No route on this board fits the events, so nothing is ruled out."""


class Deduction(Struct, frozen=True, dict=True):
    """Taking in an event costs next to nothing. The search runs when `whereabouts` is read."""

    board: Board
    clues: Clues = field(default_factory=Clues)

    def after(self, *events: Event) -> "Deduction":
        """Secret events are ignored. It is itself, result included, if the others tell nothing."""
        clues = self.clues
        for event in events:
            clues = noted(clues, event)
        return self if clues is self.clues else Deduction(self.board, clues)

    @cached_property
    def whereabouts(self) -> Whereabouts:
        clues, chart = self.clues, self.board.map(self.clues.part)
        found = (
            _in_part_one(self.board, clues) if clues.part == 1 else _in_part_two(self.board, clues)
        )
        if not found:
            return Whereabouts(clues.part, chart.numbered, elsewhere=True, contradicted=True)
        places = tuple(place for place in chart.locations if place in found)
        return Whereabouts(clues.part, places, elsewhere=len(found) > len(places))


def deduce(board: Board, events: Iterable[Event]) -> Whereabouts:
    """The events are those of whole actions: an arrival, for one, takes two to tell."""
    return Deduction(board, clues_in(events)).whereabouts


def may_see(table: TableView, seat: str) -> bool:
    return seat == BEARER or table.variants.deduction or table.ending is not None


def _trusted(clues: Clues) -> Iterator[Told]:
    for clue in clues.timeline:
        if isinstance(clue, Told) and (clue.answer.question != "perceive" or clues.areas_are_known):
            yield clue


def _in_part_one(board: Board, clues: Clues) -> set[str]:
    told, exits = list(_trusted(clues)), clues.ending == "bree"
    return last_locations(board.map(1), clues.starts, clues.moves, told, exits=exits)


def _in_part_two(board: Board, clues: Clues) -> set[str]:
    chart, is_free = board.map(2), clues.route in clues.free_routes
    if board.all_journeys and not is_free:
        cards = possible_cards(board, clues)
        return {last_location(card.rows[: clues.track + 1]) or "" for card in cards}
    if clues.ending == "rivendell":
        return {*chart.exits, ELSEWHERE} if is_free or not chart.complete else set(chart.exits)
    starts = chart.numbered if chart.complete and not is_free else ()
    moves = [FREE if is_free else MOVE] * clues.track
    return last_locations(chart, starts, moves, list(_about_frodo(clues)), exits=False)


def _about_frodo(clues: Clues) -> Iterator[Told]:
    """With no card to go by, an answer that Gandalf or a Haven could explain is left out."""
    for clue in _trusted(clues):
        answer = clue.answer
        if clue.moment.route != clues.route:
            continue
        if answer.question == "perceive" and answer.reply == "yes":
            if answer.sensed == "gandalf":
                yield replace(clue, answer=replace(answer, reply="no"))
            elif answer.sensed or not clue.moment.gandalf_entries:
                yield clue
        elif not (clues.havens and answer.question == "search" and answer.reply == "no"):
            yield clue
