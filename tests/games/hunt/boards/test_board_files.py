"""Reading board files: what they may look like, and how their faults are named."""

import json
import re
from pathlib import Path

import pytest

from companion.common.errors import Refusal
from companion.common.files import decode_text
from companion.games.hunt.boards.export import export_remembered
from companion.games.hunt.boards.reader import parse_board, read_board
from companion.games.hunt.boards.shelf import practice_text
from companion.games.hunt.boards.summary import summarise
from companion.games.hunt.remembered import Remembered
from companion.games.hunt.terms import Journey

SMALL = '''\
name = "Vallée d’essai"
[part1]
complete = true
roads = [
    "1 . . 2",  # the high road
    "2 fork . A",
]
paths = """
1 3 . fork
"""
[part1.locations]
1 = { name = "Café", area = "I-A", kind = "frodo-start" }
2 = "II-A"
3 = { area = "I-B", kind = "ally nazgul-start" }
A = "III-A"
[part1.dots]
fork = "II-B"
[part2]
complete = true
paths = "1 . 2 . . 3 A"
[part2.locations]
1 = "IV-A"
2 = "V-A"
3 = "V-B"
A = "VI-A"
[journeys]
short = ["1 . . . . 2 . . . . . . 3 . A"]
long = ["1 . 2* ?"]
[tiles]
beige = [1, "eye", 0]
'''


def summary(text):
    return summarise(parse_board(text))


def faults(text):
    return [str(fault) for fault in read_board(text)]


def changed(old, new):
    assert old in SMALL
    return SMALL.replace(old, new, 1)


def test_the_summary_says_what_the_file_says():
    said = json.loads(json.dumps(summary(SMALL)))
    first = said["parts"][0]

    assert first["counts"] == {"locations": 3, "exits": 1, "dots": 5, "areas": 5}
    assert (first["roads"], first["paths"]) == (
        ["1 . . 2", "2 fork", "A . fork"],
        ["1 3", "3 . fork"],
    )
    assert first["locations"]["3"]["kinds"] == ["ally", "nazgul-start"]
    assert said["journeys"]["long"] == ["1 . 2* ?"]
    assert (said["tiles"]["beige"], said["complete"]) == (["0", "1", "eye"], False)


def test_a_plain_dot_lies_in_the_area_of_the_nearer_end():
    dots = parse_board(SMALL).map(1).dots

    assert (dots["1-2.1"].area, dots["1-2.2"].area, dots["3-fork.1"].area) == ("I-A", "II-A", "I-B")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_a_file_reads_the_same_however_it_is_saved(encoding):
    saved = SMALL.replace(" .", " •").replace("\n", "\r\n").encode(encoding)

    assert summary(decode_text(saved)) == summary(SMALL)


def test_utf_16_with_no_byte_order_mark_is_refused_with_the_remedy():
    with pytest.raises(Refusal, match="in UTF-8"):
        decode_text(SMALL.encode("utf-16-be"))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"II-A"', '"ii a"'),
        ('"II-A"', '"II•A"'),
        ('"II-A"', '"II–A"'),
        ('"IV-A"', '"IIII-A"'),
        ("1 . . 2", "2••01"),
        ("1 . . 2", "1 - dot - dot - 2"),
        ('"1 . . 2",', '"1 . . 2", "2 . . 1",'),
        ("2 fork . A", "a · Fork 2"),
        ("2 . . . . . . 3", "2……3"),
        ('"ally nazgul-start"', '["Nazgûl start", "Ally"]'),
        ('[1, "eye", 0]', '"Eye, 0, 1"'),
        ("[part1.dots]", "[part1.Dots]"),
        ('2 = "II-A"', '\u00a0 2\u00a0= { area = "II-A" }'),
        ('name = "V', '```toml\n```\nname = "V'),
        ("Café", "Cafe\u0301"),
    ],
)
def test_other_ways_to_type_the_same_thing(old, new):
    assert summary(changed(old, new)) == summary(SMALL)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        (
            "2 fork . A",
            "2 fork . B",
            "In part1.roads, at “2 fork . B”: Location B is not among the locations of Part 1.",
        ),
        (
            "1 3 . fork",
            "1 3\n\n3 . frok",
            "In part1.paths, at “3 . frok”: “frok” is not among the named dots",
        ),
        ('area = "I-B", ', "", "In part1.locations.3: 3 has no area."),
        ('2 = "II-A"', '2 = "?"', "In part1.locations.2: 2 has no area."),
        ('2 = "II-A"', '2 = "V-A"', "In part1.locations.2: “V-A” is not on this map"),
        ("2 fork . A", "2 fork", "In part1.locations.A: Exit A cannot be reached."),
        ('A = "III-A"', 'A = "III-A"\n9 = "I-A"', "In part1.locations.9: 9 is cut off"),
        (
            ". . . . 2 . . . . . . 3",
            ". . . . . . . . . 2 . 3",
            "In journeys.short, at “1 [. 23*]+A”: .* 3 is not within reach of 2",
        ),
        (
            "3 . A",
            "3 A",
            "In journeys.short.* This Journey card has 13 moves after its start, and needs 14.",
        ),
        (
            "1 . 2* ?",
            "1 . 7 ?",
            r"In journeys.long, at “1 . 7 \?”: Location 7 is not among the locations of Part 2.",
        ),
        (
            ". 2 . . . . . . 3",
            ". 2* . . . . . . 3",
            "In journeys.short, at “1 [. 23*]+A”: Only a location on a long",
        ),
        (
            "1 3 . fork",
            "1 3 .",
            "In part1.paths, at “1 3 .”: A road or a path has a location or a named dot at each",
        ),
        (
            '"ally nazgul-start"',
            '"alley"',
            "In part1.locations.3.kind, at “alley”: “alley” is not one of",
        ),
        ('2 = "II-A"', '2 = "II-A"\n02 = "II-B"', "In part1.locations.02: “02” is given twice."),
        ('2 = "II-A"', '2 = "II-A"\n2 = "II-B"', "Line 1[45]: “2” is given twice, here or above."),
        ('2 = "II-A"', "2 = “II-A”", "Line 13: A quote is curly"),
        ('2 = "II-A"', '2 = "II-A”', "Line 13: A quote is curly"),
        ('2 = "II-A"', '2 = { area = "II-A", at = [true, 1] }', "In part1.locations.2.at: Two"),
        ('2 = "II-A"', f'2 = {{ area = "II-A", at = [{10**400}, 1] }}', "In part1.locations.2.at"),
        ('2 = "II-A"', "2 = II-A", "Line 13: This is not TOML"),
        ('2 = "II-A"', "2 = 1.5", "In part1.locations.2: A whole number or a text"),
        (
            '2 = "II-A"',
            '2 = { area = "II-A", at = [nan, 1] }',
            "In part1.locations.2.at: Two numbers in brackets",
        ),
        ('A = "III-A"', 'A = "III-A"\nroads = "1 2"', r"In part1.locations.roads: Move “roads” up"),
        ("[tiles]", "[tile]", "In tile: “tile” does not belong here"),
        ('"eye"', '"ear"', "In tiles.beige, at “ear”: “ear” is not a tile"),
        ("beige = [1,", "red = [1,", "In tiles.red: There are too many of these: the game has 2."),
    ],
)
def test_a_fault_is_named_with_its_place(old, new, fault):
    (found,) = faults(changed(old, new))

    assert re.match(fault, found)


def test_curly_quotes_inside_a_name_are_kept():
    assert parse_board(changed("Café", "The “Pony”")).map(1).locations["1"].name == "The “Pony”"


def test_every_fault_is_reported_at_once_in_order():
    text = changed("1 . . 2", "1 . . 8").replace('3 = "V-B"', '3 = ""').replace('"eye"', "12")

    keys = [".".join(fault.place.keys) for fault in read_board(text)]

    assert keys == ["part1.roads", "part2.locations.3", "tiles.beige"]


def test_a_partial_map_may_leave_an_exit_unjoined_and_a_card_unexplained():
    text = changed("2 fork . A", "2 fork").replace("1 . 2 . . 3 A", "1 . 2")

    assert not parse_board(text.replace("complete = true", "")).map(1).complete


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SMALL + "#" * 1_000_000, "at most 1 MB"),
        (changed("1 . . 2", "1" + " ." * 2000 + " 2"), "at most 2000 spaces"),
        (changed("1 . . 2", "1" + " ." * 1990 + " 2"), "at most 2000 spaces"),
        ("x = " + "[" * 5000, "not TOML"),
        ("a." * 300_000 + "b = 1", "not TOML"),
        ("name = " + "9" * 5000, "not TOML"),
        ("", "lists no location"),
        ("part1 = 3", "A table is expected"),
        ("[[part1]]\n[[part1]]", "A table is expected"),
    ],
    ids=range(9),
)
def test_what_is_too_large_or_no_board_is_refused_with_one_fault(text, cause):
    (found,) = faults(text)

    assert cause in found


def test_the_list_of_faults_stops_at_500():
    *found, last = faults(changed("1 3 . fork", "1 8\n" * 600))

    assert (len(found), last) == (500, "There are more faults. Mend these first.")


def test_no_slip_of_one_character_crashes_the_reader():
    slips = [
        SMALL[:n] + "\"[]{}=,.\n#'\\ 0"[n % 14] + SMALL[n + n % 2 :] for n in range(len(SMALL))
    ]
    found = [fault for read in map(read_board, slips) if isinstance(read, list) for fault in read]

    assert len(found) > len(SMALL) / 2
    assert all(str(fault) and 0 <= fault.place.line <= 32 for fault in found)


def test_the_order_of_lines_changes_nothing():
    def reversed_lines(block):
        return '"""\n' + "\n".join(reversed(block[1].splitlines())) + '\n"""'

    shuffled = re.sub(r'"""\n(.*?)"""', reversed_lines, practice_text(), flags=re.DOTALL)

    assert shuffled != practice_text()
    assert summary(shuffled) == summary(practice_text())


def test_what_is_remembered_exports_as_the_start_of_a_file():
    cards = (Journey("long", ("1", ".", "7", ".", "8"), ("8",)),)
    remembered = Remembered(
        ("1", "2", "3"), ((("1", "I-A"), ("10", "I-B")), (("7", "IV-B"),)), cards
    )

    board = parse_board(export_remembered(remembered))

    assert [chart.area_of for chart in board.maps] == [{"1": "I-A", "10": "I-B"}, {"7": "IV-B"}]
    assert (board.map(1).all_starts("frodo-start"), board.journeys) == (("1", "2", "3"), cards)


def test_with_nothing_remembered_there_is_nothing_to_export():
    with pytest.raises(Refusal, match="remembered yet"):
        export_remembered(Remembered())


def test_the_example_in_the_manual_is_a_board():
    manual = (Path(__file__).parents[4] / "docs" / "boards.md").read_text(encoding="utf-8")

    board = parse_board(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1])

    assert board.map(1).connections["1"] == {"1": 0, "2": 2, "3": 0}
