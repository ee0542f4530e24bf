"""A board in the editor: whatever is done to it, its file is sound and says the same."""

import re
from io import BytesIO
from math import cos, radians, sin
from random import Random

import msgspec
import pytest
from msgspec.structs import replace
from PIL import Image, ImageDraw

from companion.common.errors import Refusal
from companion.common.photos import as_jpeg, read_photo
from companion.games.hunt.boards import card_edits, edits, photos
from companion.games.hunt.boards.draft import Draft, is_dot
from companion.games.hunt.boards.draft_file import draft_of, file_text
from companion.games.hunt.boards.model import Link
from companion.games.hunt.boards.reader import parse_board
from companion.games.hunt.boards.shelf import practice_text
from companion.games.hunt.boards.summary import summarise
from companion.games.hunt.boards.tasks import tasks_of
from companion.games.hunt.notation import areas_of
from companion.games.hunt.terms import Journey
from tests.games.hunt.maps import FRAGMENTS, PARTIAL, PRACTICE


def left(draft):
    return {task.text: task.places for task in tasks_of(draft)}


@pytest.mark.parametrize("text", [practice_text(), FRAGMENTS, PARTIAL], ids=range(3))
def test_a_file_that_is_opened_and_saved_says_the_same(text):
    def content(board):
        summary = summarise(board)
        return summary | {"parts": [part | {"size": None} for part in summary["parts"]]}

    draft = draft_of(parse_board(text))

    assert content(parse_board(file_text(draft))) == content(parse_board(text))
    assert msgspec.json.decode(msgspec.json.encode(draft), type=Draft) == draft


def test_odd_names_are_written_so_that_they_read_back():
    name = 'Zoé’s "map" \\ #1 🗺'
    text = '[part1.locations]\n1 = "I-A"\n'
    draft = draft_of(parse_board(text + '[part1.dots]\n"gué" = "I-A"\n'))
    draft = draft.with_sheet(edits.with_spot(draft.sheet(1), "1", name=name))

    board = parse_board(file_text(replace(draft, name=name)))

    assert (board.name, board.map(1).locations["1"].name) == (name, name)
    assert list(board.map(1).dots) == ["gué"]


def test_each_fault_is_counted_and_located_and_unmakes_only_what_it_touches():
    draft = draft_of(PRACTICE)
    assert left(draft) == {}
    sheet = edits.with_spot(edits.with_spot(draft.sheet(1), "7", area=None), "9", area=None)
    for other in sheet.neighbours["B"]:
        sheet = edits.unlinked(sheet, "B", other)
    spoilt = draft.with_sheet(sheet)

    assert left(spoilt) == {
        "Part 1: 2 locations have no area": ("7", "9"),
        "Part 1: 1 location is cut off": ("B",),
        "Part 1: the map is not yet declared whole": (),
    }
    one, two = parse_board(file_text(spoilt)).maps
    assert two.complete and not one.complete
    assert set(one.areas) - set(one.complete_in) == {"III-B"}


def test_a_card_that_breaks_the_map_stays_in_the_draft_and_out_of_the_file():
    draft = draft_of(PRACTICE)
    draft = draft.with_sheet(edits.with_dot_between(draft.sheet(2), "4", "1"))

    assert left(draft) == {"Part 2: a card breaks the map at 4, 1": ("4", "1")}
    assert len(draft.cards) == 36
    assert len(parse_board(file_text(draft)).journeys) == 36 - 11


def test_a_card_takes_its_dots_from_the_map_and_its_exit_only_on_the_last_row():
    card, chart = Journey("short"), PRACTICE.map(2)
    for place in ("5", "4", "1", "2"):
        card = card_edits.with_location(card, chart, place)

    assert " ".join(card.rows) == "5 . . 4 1 . 2"
    with pytest.raises(Refusal, match=r"A would be on row 7.*exit on row 14"):
        card_edits.with_location(card, chart, "A")


def test_a_deleted_dot_leaves_its_way_whole():
    sheet = draft_of(PRACTICE).sheet(1)
    dot = next(way.spaces[1] for way in sheet.ways if way.spaces[::3] == ("2", "6"))

    assert sheet.chart.connections["2"]["6"] == 2
    assert edits.deleted(sheet, dot).chart.connections["2"]["6"] == 1


def changed_at_random(sheet, random):
    at, spaces = (random.random(), random.random()), list(sheet.points) or ["1"]
    one, other = random.choice(spaces), random.choice(spaces)
    road, number = random.random() < 0.5, str(random.randint(1, 6))
    if not sheet.points or random.random() < 0.25:
        return edits.placed(sheet, random.choice([number, "A", one, next(sheet.new_dots())]), at)
    changes = [
        lambda: edits.deleted(sheet, one),
        lambda: replace(sheet, is_whole=True, checked=sheet.chart.areas),
        *[lambda: edits.with_area_toggled(sheet, one, random.choice(areas_of(sheet.part)))] * 3,
    ]
    if one != other:
        changes += [lambda: edits.linked(sheet, one, other, road=road)] * 5
        changes.append(lambda: edits.relinked(sheet, Link(sheet.part, one, other, 2, road)))
    if one.isdecimal():
        changes.append(lambda: edits.renumbered(sheet, edits.slotted_in(one, number)))
        changes.append(lambda: edits.with_token_toggled(sheet, one))
    return random.choice(changes)()


@pytest.mark.parametrize("seed", range(8))
def test_after_any_changes_the_file_is_sound_and_has_the_same_distances(seed):
    random, draft = Random(seed), Draft('Sam’s "box" \\')
    for _change in range(120):
        draft = draft.with_sheet(sheet := changed_at_random(draft.sheet(1), random))
        tasks_of(draft)
        if sheet.locations:
            board = parse_board(file_text(draft))
            assert board.map(1).connections == sheet.chart.connections
            assert board.map(1).area_of == sheet.chart.area_of
            assert board.name == draft.name
    assert any(map(is_dot, sheet.spots))


def saved(picture, kind="JPEG", **options):
    picture.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def colours_at_the_corners(picture):
    inside = [
        (x * picture.width, y * picture.height) for x, y in ((0.1, 0.1), (0.9, 0.1), (0.9, 0.9))
    ]
    return [tuple(round(value / 255) for value in picture.getpixel(at)) for at in inside]


@pytest.mark.parametrize(
    ("orientation", "stored"),
    [(1, None), (2, "FLIP_LEFT_RIGHT"), (3, "ROTATE_180"), (6, "ROTATE_90"), (8, "ROTATE_270")],
)
def test_a_photo_is_turned_as_its_exif_says_and_loses_its_metadata(orientation, stored):
    picture, exif = Image.new("RGB", (400, 300), "blue"), Image.Exif()
    picture.paste("red", (0, 0, 200, 150))
    picture.paste("lime", (200, 0, 400, 150))
    exif.update({0x0112: orientation, 0x010F: "Palantir"})
    picture = picture.transpose(Image.Transpose[stored]) if stored else picture
    data = saved(picture, exif=exif, comment="Palantir", xmp=b"Palantir", icc_profile=b"Palantir")

    kept = as_jpeg(photos.straightened(read_photo(data), photos.WHOLE))

    assert colours_at_the_corners(Image.open(BytesIO(kept))) == [(1, 0, 0), (0, 1, 0), (0, 0, 1)]
    assert data.count(b"Palantir") == 4 and b"Palantir" not in kept


def test_corners_tapped_in_any_order_give_the_same_map_and_never_its_mirror():
    picture = Image.new("RGB", (1000, 1000))
    a, b, c, d = corners = [(0.2, 0.1), (0.8, 0.2), (0.95, 0.9), (0.05, 0.8)]
    for (x, y), colour in zip(corners, ("red", "lime", "blue"), strict=False):
        ImageDraw.Draw(picture).circle((x * 1000, y * 1000), 200, colour)

    for order in ((a, b, c, d), (a, d, c, b), (a, b, d, c)):
        straight = photos.straightened(picture, order)
        assert colours_at_the_corners(straight) == [(1, 0, 0), (0, 1, 0), (0, 0, 1)]
    with pytest.raises(Refusal, match="do not frame a map"):
        photos.straightened(picture, (a, b, c, (0.7, 0.4)))


def test_a_board_seen_from_a_chair_gets_its_true_shape():
    """A board of 56 by 42 cm, 70 cm away and 40° off the vertical, through a 24 mm lens."""
    focal, tilt, corners = 24 / 43.3 * 500, radians(40), []
    for x, y in ((-28, -21), (28, -21), (28, 21), (-28, 21)):
        depth = 70 - y * sin(tilt)
        corners.append((0.5 + focal * x / depth / 400, 0.5 + focal * y * cos(tilt) / depth / 300))

    straight = photos.straightened(Image.new("RGB", (400, 300)), corners)

    assert straight.width / straight.height == pytest.approx(56 / 42, rel=0.05)


def test_a_photo_of_50_megapixels_is_read():
    picture = read_photo(saved(Image.new("L", (8160, 6120), 90)))

    assert photos.straightened(picture, photos.WHOLE).size == (2048, 1536)


@pytest.mark.parametrize(
    ("make", "advice"),
    [
        (lambda: saved(Image.new("1", (9000, 8000)), "PNG"), "70 megapixels"),
        (lambda: bytes(50_000_001), "50 MB"),
        (lambda: b"\0\0\0\x18ftypheic" + bytes(99), "Most Compatible"),
        (lambda: saved(Image.effect_noise((400, 300), 60))[:9000], "cut short"),
        (lambda: saved(Image.new("RGB", (400, 30))), "100 pixels"),
    ],
)
def test_a_photo_that_cannot_be_used_says_what_to_do(make, advice):
    with pytest.raises(Refusal, match=advice):
        read_photo(make())


@pytest.mark.parametrize("name", ["../a.jpg", "/a.jpg", "a.db", ".jpg"])
def test_a_board_file_names_only_a_picture_beside_it(name):
    text = re.sub(r"\[part1\]", f'[part1]\nphoto = "{name}"', practice_text())

    with pytest.raises(Refusal, match=r"In part1.photo: “photo” names a JPEG"):
        parse_board(text)
