"""An owner who copies a board into the editor by touch, from a skewed photo of it."""

from functools import cache
from io import BytesIO

from PIL import Image

from companion.games.hunt.boards.layout import positions
from companion.games.hunt.boards.model import EXIT
from companion.games.hunt.notation import DOT
from companion.games.hunt.rules.encounter import tile_word
from companion.games.hunt.screens.editor.screen import EditorScreen
from companion.games.hunt.screens.map.printing import Ruler, printed
from companion.games.hunt.screens.map.terrain import Terrain
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page
from tests.games.hunt.maps import PRACTICE

PHOTO = (1600, 1000)
BOARD = Box(0, 0, 1170, 540)
LENS = (0.97, 0.07, -130, -0.06, 0.83, -50, 0.00003, 0.00016)
"""From a point of the photo to one of the board, as Pillow takes it: turned, and seen aslant."""
ORIENTATION, TURNED_LEFT, MAKE = 0x0112, 6, 0x010F


def in_the_photo(x, y):
    """Where the lens puts a point of the board, as a share of the photo."""
    a, b, c, d, e, f, g, h = LENS
    a, b, c, d, e, f = a - g * x, b - h * x, x - c, d - g * y, e - h * y, y - f
    return (c * e - b * f) / (a * e - b * d) / PHOTO[0], (a * f - c * d) / (a * e - b * d) / PHOTO[
        1
    ]


CORNERS = [in_the_photo(x * BOARD.w, y * BOARD.h) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))]


@cache
def flat_picture(part):
    page = Page(Ruler())
    Terrain(PRACTICE.map(part), BOARD.inset(-8, -6)).paint(page)
    return printed(page.plain_marks(), BOARD, 1)


@cache
def skewed_photo(part):
    """As a phone stores it: on its side, with a note of that and of the phone."""
    photo = flat_picture(part).transform(
        PHOTO, Image.Transform.PERSPECTIVE, LENS, Image.Resampling.BILINEAR, fillcolor="#4a3524"
    )
    exif = Image.Exif()
    exif.update({ORIENTATION: TURNED_LEFT, MAKE: "Palantir"})
    photo.transpose(Image.Transpose.ROTATE_90).save(file := BytesIO(), "JPEG", exif=exif)
    return file.getvalue()


def put_photos_at_hand(folder, monkeypatch):
    folder.mkdir(exist_ok=True)
    monkeypatch.setenv("HOME", str(folder))
    for part in (1, 2):
        (folder / f"part{part}.jpg").write_bytes(skewed_photo(part))


def strokes(chart, road):
    """The roads or the paths, each stroke as long as it comes."""
    left = {
        s: [o for o, kind in near.items() if kind == road] for s, near in chart.neighbours.items()
    }
    while any(left.values()):
        stroke = [max(left, key=lambda space: (len(left[space]) % 2, bool(left[space])))]
        while left[stroke[-1]]:
            stroke.append(left[stroke[-1]].pop())
            left[stroke[-1]].remove(stroke[-2])
        yield stroke


class Hand:
    def __init__(self, table):
        self.table, self.finger = table, table.finger

    @property
    def screen(self):
        return next(screen for screen in self.table.shell.stack if isinstance(screen, EditorScreen))

    @property
    def sheet(self):
        return self.screen.editor.sheet

    def tap(self, *names):
        self.table.tap(*names)

    def on_page(self, point):
        """It pans first, if it has to. That is not counted."""
        canvas, room = self.table.shell.stack.top.canvas, self.table.shell.page.surfaces[-1].box
        at = canvas.on_page(point)
        if not room.holds(*at) or any(c.box.holds(*at) for c in self.table.controls.values()):
            self.finger.drag(room.centre, (2 * room.centre[0] - at[0], 2 * room.centre[1] - at[1]))
            self.finger.taps -= 1
        return canvas.on_page(point)

    def touch(self, point):
        self.table.touch(*self.on_page(point))

    def touch_spaces(self, *spaces):
        for space in spaces:
            self.touch(self.sheet.points[space])

    def drag(self, start, end):
        self.finger.drag(self.on_page(start), self.on_page(end))

    def choose_photo(self, name):
        self.tap("choose-photo", f"file-{name}")

    def straighten(self, part):
        self.choose_photo(f"part{part}.jpg")
        for corner in CORNERS:
            self.touch(corner)
        self.tap("next")

    def place(self, chart):
        for series in (chart.numbered, chart.exits):
            for place in series:
                self.touch(positions(chart)[place])
            self.tap("next")

    def give_areas(self, chart):
        for area in chart.areas:
            self.tap(f"area-{area}")
            self.touch_spaces(*(place for place, of in chart.area_of.items() if of == area))
        self.tap("next")

    def give_kinds(self, chart):
        for kind in sorted({k for s in chart.locations.values() for k in s.kinds} - {EXIT}):
            self.tap(f"kind-{kind}")
            self.touch_spaces(*chart.of_kind(kind))
        self.tap("next")

    def trace(self, chart):
        for kind in ("road", "path"):
            self.tap(f"way-{kind}")
            for stroke in strokes(chart, kind == "road"):
                for space in (*stroke, stroke[-1]):
                    self.touch(positions(chart)[space])

    def mend_the_dots_areas(self, chart):
        """The junctions first, since the dots beside them follow."""
        self.tap("step-areas")
        for dot in sorted(chart.dots, key=lambda dot: -len(chart.neighbours[dot])):
            at, area = positions(chart)[dot], chart.dots[dot].area
            if self.sheet.areas[self.screen.canvas.nearest(self.sheet.points, at, 5)] != area:
                self.tap(f"area-{area}")
                self.touch(at)

    def proofread(self, chart):
        self.tap("step-check", *["next"] * len(chart.areas), "next")

    def enter_map(self, chart):
        self.straighten(chart.part)
        self.place(chart)
        self.give_areas(chart)
        self.give_kinds(chart)
        self.trace(chart)
        self.mend_the_dots_areas(chart)
        self.proofread(chart)

    def enter_tokens(self, chart):
        self.touch_spaces(*chart.tokens)
        self.tap("next")

    def enter_card(self, card):
        """The map supplies the fewest dots between two locations, so only more are tapped."""
        last, dots = "", 0
        for row in card.rows:
            if row == DOT:
                dots += 1
                continue
            if last and dots > self.sheet.chart.connections[last][row]:
                self.tap(*["dot"] * dots)
            self.touch_spaces(row)
            self.tap(*["haven"] * (row in card.havens))
            last, dots = row, 0

    def enter_the_rest(self, board):
        for length in ("short", "long"):
            self.tap(f"deck-{length}")
            for card in board.journeys:
                if card.length == length:
                    self.enter_card(card)
        self.tap("next")
        for tiles in board.tiles.values():
            self.tap(*(f"tile-{tile_word(tile)}" for tile in tiles))
