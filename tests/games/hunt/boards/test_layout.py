"""The practice board's scale and looks, and maps laid out with few coordinates or none."""

import re
from itertools import combinations, product
from math import dist

import pytest

from companion.games.hunt.boards.layout import positions
from companion.games.hunt.boards.model import KINDS
from companion.games.hunt.boards.reader import parse_board
from companion.games.hunt.boards.shapes import area_shapes
from companion.games.hunt.boards.shelf import practice_text
from tests.games.hunt.maps import FRAGMENTS, PRACTICE

BARE = parse_board(re.sub(r", at = \[.*?\]", "", practice_text()))
HALF_BARE = parse_board(re.sub(r", at = \[\d*[02468], .*?\]", "", practice_text()))


def pixels(chart):
    return {space: (x * 780, y * 360) for space, (x, y) in positions(chart).items()}


def turn(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def sides(polygon):
    return zip(polygon, polygon[1:] + polygon[:1], strict=True)


def is_inside(point, polygon):
    crossed = (
        (a[1] > point[1]) != (b[1] > point[1]) and (turn(a, b, point) > 0) == (b[1] > a[1])
        for a, b in sides(polygon)
    )
    return sum(crossed) % 2 == 1


def test_the_practice_board_has_the_scale_of_the_real_one():
    first, second = PRACTICE.maps

    assert PRACTICE.practice and PRACTICE.complete and len(PRACTICE.journeys) == 36
    assert [(len(m.numbered), len(m.areas)) for m in PRACTICE.maps] == [(50, 10), (36, 10)]
    assert all(first.of_kind(kind) for kind in KINDS)
    assert first.tokens == first.of_kind("ally")
    for chart in (first, second):
        assert any(len(chart.neighbours[dot]) > 2 for dot in chart.dots)
        assert {edge.road for edge in chart.edges} == {True, False}
    assert all(11 < first.moves_to_exit(start, 0) < 15 for start in first.of_kind("frodo-start"))
    for card in PRACTICE.journeys:
        assert bool(card.havens) == (card.length == "long")
        assert set(card.havens) <= set(second.of_kind("ally"))


@pytest.mark.parametrize("chart", PRACTICE.maps)
def test_on_the_practice_board_a_finger_can_tell_the_spaces_apart(chart):
    at = pixels(chart)

    assert min(dist(at[a], at[b]) for a, b in combinations(chart.locations, 2)) >= 50
    assert min(dist(at[a], at[b]) for a, b in product(chart.dots, at) if a != b) >= 20
    assert all(15 <= x <= 765 and 15 <= y <= 345 for x, y in at.values())


@pytest.mark.parametrize("chart", PRACTICE.maps)
def test_no_two_ways_cross_on_the_practice_board(chart):
    at = pixels(chart)

    for one, other in combinations(chart.edges, 2):
        a, b, c, d = (at[space] for space in (*one[:2], *other[:2]))
        assert turn(a, b, c) * turn(a, b, d) >= 0 or turn(c, d, a) * turn(c, d, b) >= 0


@pytest.mark.parametrize("chart", PRACTICE.maps)
def test_each_practice_area_is_one_polygon_around_its_own_spaces(chart):
    at, shapes = positions(chart), area_shapes(chart)

    for area, (outline,), _cells, label in shapes:
        inside = {space for space in at if is_inside(at[space], outline)}
        assert inside == {name for name, space in chart.spaces.items() if space.area == area}
        assert is_inside(label, outline)
    cells = [cell for shape in shapes for cell in shape.cells]
    assert sum(turn((0, 0), a, b) for cell in cells for a, b in sides(cell)) == pytest.approx(2)


@pytest.mark.parametrize("chart", [BARE.map(1), parse_board(FRAGMENTS).map(2)])
def test_without_coordinates_the_sections_run_from_left_to_right(chart):
    at = pixels(chart)
    eastward = sorted(chart.locations, key=at.get)
    sections = [chart.regions.index(chart.area_of[place].partition("-")[0]) for place in eastward]

    assert sections == sorted(sections)
    assert at.keys() == chart.spaces.keys()
    assert min(dist(at[a], at[b]) for a, b in combinations(chart.locations, 2)) >= 40
    assert all(0 <= x <= 780 and 0 <= y <= 360 for x, y in at.values())


def test_the_coordinates_that_a_file_has_are_kept():
    chart = HALF_BARE.map(2)
    given = {name: space.at for name, space in chart.spaces.items() if space.at}

    assert 0 < len(given) < len(chart.locations)
    assert all(pixels(chart)[name] == pytest.approx(at) for name, at in given.items())
    assert len(set(positions(chart).values())) == len(chart.spaces)


def test_a_map_with_one_location_and_one_with_none_are_laid_out():
    board = parse_board('[part1.locations]\n7 = { area = "II-A", at = [3, 3] }')

    assert [positions(chart) for chart in board.maps] == [{"7": (0.5, 0.5)}, {}]
    assert [len(area_shapes(chart)) for chart in board.maps] == [1, 0]
