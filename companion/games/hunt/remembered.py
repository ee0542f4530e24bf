"""What earlier games have taught about the real box: starts, areas and Journey cards."""

import msgspec
from msgspec.structs import replace

from companion.common.decoding import checked
from companion.engine.game import Frozen, Memory
from companion.engine.memory import keep_memory, memory_of
from companion.engine.records import Shelves
from companion.games.hunt.rules.state import State
from companion.games.hunt.terms import Journey, Pairs


class Remembered(Frozen, frozen=True):
    starts: tuple[str, ...] = ()
    areas: tuple[Pairs, Pairs] = ((), ())
    journeys: tuple[Journey, ...] = ()


def read_remembered(memory: Memory) -> Remembered:
    return checked(memory, Remembered)


def write_remembered(remembered: Remembered) -> Memory:
    return dict(msgspec.to_builtins(remembered))


def remember_starts(shelves: Shelves, starts: tuple[str, ...]) -> None:
    known = read_remembered(memory_of(shelves, "hunt"))
    keep_memory(shelves, "hunt", write_remembered(replace(known, starts=starts)))


def learn(remembered: Remembered, state: State) -> Remembered:
    """Only what this game added or corrected: the rest may have been edited since it began."""
    areas = [dict(known) for known in remembered.areas]
    for part, location, area in state.areas_taught:
        areas[part - 1][location] = area
    journeys = remembered.journeys
    for journey in state.journeys:
        journeys = _with_journey(journeys, replace(journey, left_at=None), state.variants.havens)
    starts = state.starts if state.starts_taught else remembered.starts
    return Remembered(starts, (tuple(areas[0].items()), tuple(areas[1].items())), journeys)


def _with_journey(
    known: tuple[Journey, ...], seen: Journey, havens_played: bool
) -> tuple[Journey, ...]:
    if len(seen.rows) < 2:
        return known
    longer = [card for card in known if begins_with(card, seen) and card.rows != seen.rows]
    if len(longer) > 1:
        return known
    same = longer or [card for card in known if begins_with(seen, card)]
    # A game says nothing of Havens if it has none, nor of those on rows that it did not see.
    kept = (h for card in same for h in card.havens if not havens_played or h not in seen.rows)
    havens = tuple(dict.fromkeys((*seen.havens, *kept)))
    merged = replace(longer[0] if longer else seen, havens=havens)
    return (*(card for card in known if card not in same), merged)


def begins_with(card: Journey, start: Journey) -> bool:
    return card.length == start.length and card.rows[: len(start.rows)] == start.rows
