"""Dots that a table has counted between two locations."""

import pytest

from companion.games.hunt.boards import edits
from companion.games.hunt.boards.draft_file import draft_of, file_text
from companion.games.hunt.boards.links import corrected
from companion.games.hunt.boards.model import Link
from companion.games.hunt.boards.reader import parse_board, read_board

FILE = """
[part1]
counted = [{counts}]
{more}
[part1.locations]
26 = "I-A"
27 = "I-A"
31 = "I-B"
33 = "I-B"
47 = "II-A"
"""


def board(counts='"31 26 1", "31 27 2", "31 47 none"', more=""):
    return parse_board(FILE.format(counts=counts, more=more))


def test_a_count_rules_out_what_it_knows_and_nothing_else():
    chart = board().map(1)

    allowed = [goal for goal in ("26", "27", "33", "47") if chart.allows("31", goal, 1)]

    assert allowed == ["26", "33"]
    assert not chart.allows("27", "31", 1) and chart.allows("27", "31", 2)


def test_counts_survive_the_editor():
    again = parse_board(file_text(draft_of(board())))

    assert set(again.map(1).counted) == {("26", "31", 1), ("27", "31", 2), ("31", "47", None)}


def test_a_deleted_location_takes_its_counts_along():
    assert len(edits.deleted(draft_of(board()).sheet(1), "47").counted) == 2


def test_proofread_ways_overrule_a_count():
    chart = board('"31 26 0"', 'paths = "31 . . 26"\ncomplete = ["I-B"]').map(1)

    assert not chart.allows("31", "26", 1)


@pytest.mark.parametrize(("dots", "is_allowed"), [(0, True), (3, False), (None, False)])
def test_a_wrong_count_is_corrected_like_a_wrong_link(dots, is_allowed):
    chart = corrected(board(), (Link(1, "26", "31", dots, False),)).map(1)

    assert chart.allows("31", "26", 0) == chart.allows("31", "26", 2) == is_allowed


@pytest.mark.parametrize("row", ["31 26", "31 31 1", "31 26 16", "31 9 1", "31 26 27 1", "x"])
def test_a_faulty_count_is_reported(row):
    (fault,) = read_board(FILE.format(counts=f'"{row}"', more=""))

    assert "counted" in str(fault)
