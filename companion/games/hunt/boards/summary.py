"""A board's content as JSON values. Files that say the same thing give the same summary."""

from typing import Any

from companion.games.hunt.boards.model import Board, Map, Space, Way
from companion.games.hunt.notation import DOT
from companion.games.hunt.rules.encounter import tile_word
from companion.games.hunt.rules.journey import card_action
from companion.games.hunt.terms import JOURNEY_STEPS, Journey


def summarise(board: Board) -> dict[str, Any]:
    return {
        "name": board.name,
        "practice": board.practice,
        "complete": board.complete,
        "parts": [_part(chart) for chart in board.maps],
        "journeys": {
            length: [card_text(card) for card in board.journeys if card.length == length]
            for length in JOURNEY_STEPS
        },
        "tiles": {colour: list(map(tile_word, tiles)) for colour, tiles in board.tiles.items()},
    }


def card_text(card: Journey) -> str:
    unfinished = len(card.rows) <= JOURNEY_STEPS[card.length]
    return " ".join(card_action(card).words[1:]) + (" ?" if unfinished else "")


def _part(chart: Map) -> dict[str, Any]:
    ends = {end for way in chart.ways for end in (way.spaces[0], way.spaces[-1])}
    return {
        "part": chart.part,
        "complete": chart.complete,
        "complete_in": list(chart.complete_in),
        "counts": {
            "locations": len(chart.numbered),
            "exits": len(chart.exits),
            "dots": len(chart.dots),
            "areas": len(chart.areas),
        },
        "size": chart.size and list(chart.size),
        "locations": {
            place: {"name": space.name, "kinds": list(space.kinds), **_whereabouts(space)}
            for place, space in chart.locations.items()
        },
        "named_dots": {
            dot: _whereabouts(space) for dot, space in chart.dots.items() if dot in ends
        },
        "roads": [_way_text(way) for way in chart.ways if way.road],
        "paths": [_way_text(way) for way in chart.ways if not way.road],
        "tokens": list(chart.tokens),
    }


def _whereabouts(space: Space) -> dict[str, Any]:
    return {"area": space.area, "at": space.at and list(space.at)}


def _way_text(way: Way) -> str:
    return " ".join((way.spaces[0], *DOT * (len(way.spaces) - 2), way.spaces[-1]))
