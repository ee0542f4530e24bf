"""The corruption line as a road, with the hobbits, the Ring, Sauron and the Black Rider on it."""

from typing import NamedTuple

from companion.common.words import _, ngettext
from companion.games.sauron.screens import look
from companion.games.sauron.terms import MORDOR
from companion.games.sauron.views import TableView
from companion.games.sauron.words import names
from companion.ui.kit import theme
from companion.ui.kit.box import Box, around
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import Page, Tap

# Each figure is drawn with its feet at the origin, and its group carries it to its space.
_TOWER = Box(-36, -134, 72, 136)
_RIDER = Box(-50, -97, 100, 100)
_HOBBIT = Box(-28, -54, 56, 56)
_RING = Box(-12, -76, 24, 24)
_TOWER_GLOW = _TOWER.inset(-40, -6)
_RIDER_GLOW = _RIDER.inset(-22)
_HOBBIT_GLOW = _HOBBIT.inset(-20)
_RING_SHADE = _RING.inset(-10)
_CROWD = {
    1: ((0, 0),),
    2: ((-11, 0), (12, 0)),
    3: ((-13, 0), (19, 0), (3, -14)),
    4: ((-13, 0), (5, 0), (23, 0), (10, -20)),
    5: ((-13, 0), (5, 0), (23, 0), (-7, -20), (15, -20)),
}
"""Where hobbits stand who share a space, from the front to the back."""
STRIDE_SECONDS = 0.7
_RIDER_SIDESTEP = 20

_LIGHT_END = theme.rgb("f6e7bd")
_DARK_END = theme.rgb("2a2230")
_TAKEN_FILL = theme.blend(theme.COAL, theme.BLOOD, 0.5)
_DARKEST_FOR_INK = 0.45  # From 0 at the light end to 1 in Mordor.
_STONE_MARGIN = 1.5
_STONE_RADIUS = 6
_NUMBER_SHARE = 0.75  # Of a stone's height.
_HEADING_DISC_SIZE = 18
_HEADING_DISC_DROP = 7
_HEADING_ARROW_MARGIN = 3
_NARROWEST_BESIDE_A_DISC = 40  # On a narrower stone, it would cover the numbers.

_CHOSEN_FILL = theme.faded(theme.BRONZE, 0.55)
_BUTTON_RADIUS = 7
_BUTTON_MARGIN = 2
_LIKENESS_WIDTH = 30
_LIKENESS_SIZE = 34
_STRIKE_MARGIN = 8
_BADGE_OFFSET = (2, 11)
_BADGE_SIZE = 15


class Road(NamedTuple):
    stones: Box
    """The numbered spaces. The figures stand on its upper edge."""
    scale: float
    second_row_drop: float = 0
    """On a narrow page the dark half runs this far below the light one, to fit a finger."""

    def stone(self, number: int) -> Box:
        across = (MORDOR + 1) // (2 if self.second_row_drop else 1)
        row, column = divmod(number, across)
        return self.stones.columns(across, 0)[column].moved(0, row * self.second_row_drop)

    def column(self, number: int) -> Box:
        """A space, with the room above it where figures stand."""
        stone, height = self.stone(number), _RIDER.h * self.scale
        return stone._replace(y=stone.y - height, h=stone.h + height)

    def pose(self, number: int, dx: float = 0, dy: float = 0) -> Pose:
        stone = self.stone(number)
        return Pose(stone.centre[0] + dx * self.scale, stone.y + dy * self.scale, self.scale)


def positions(view: TableView) -> dict[str, int]:
    """Of each figure that is on the line."""
    found = {name: view.hobbit(name).position for name in view.living} | {"sauron": view.sauron}
    return found | {"rider": view.rider.position} if view.rider else found


def figure_name(name: str) -> str:
    return _("Rider") if name == "rider" else _(names.COUNTERS[name])


def rider_text(view: TableView) -> str:
    if view.rider_distance is None:
        return ""
    return ngettext(
        "The Rider is {n} space from ending the game",
        "The Rider is {n} spaces from ending the game",
        view.rider_distance,
    )


def draw_line(page: Page, road: Road, view: TableView, lit: str = "") -> None:
    """`lit` is the figure that is being moved, or whose turn it is."""
    _draw_stones(page, road, view)
    with page.group("figure-sauron", road.pose(view.sauron), seconds=STRIDE_SECONDS):
        page.glow(_TOWER_GLOW, theme.faded(theme.EMBER, 0.9 if lit == "sauron" else 0.4))
        page.picture(_TOWER, "sauron/tower")
    if rider := view.rider:
        pose = road.pose(rider.position, _riders_offset(view, rider.position))
        with page.group("figure-rider", pose, seconds=STRIDE_SECONDS):
            page.glow(_RIDER_GLOW, theme.faded(theme.MORGUL, 1 if lit == "rider" else 0.6))
            page.picture(_RIDER, f"sauron/rider-{'homeward' if rider.homeward else 'outward'}")
    for number in sorted({view.hobbit(name).position for name in view.living}):
        here = [name for name in view.living if view.hobbit(name).position == number]
        # The bearer stands highest, so that the Ring above him hides nobody.
        here.sort(key=lambda name: name == view.bearer)
        spots = _CROWD[len(here)]
        for name, spot in reversed(list(zip(here, spots, strict=False))):
            _draw_hobbit(page, road.pose(number, *spot), name, view, is_lit=name == lit)


def figure_button(
    page: Page, key: str, box: Box, name: str, view: TableView, tap: Tap | None, *, chosen: bool
) -> None:
    """A figure's likeness and name. It has a frame only when it is the chosen one."""
    is_out = name not in positions(view)
    colour = theme.DIM if is_out else look.COLOURS[name]
    if chosen:
        page.rect(box, _CHOSEN_FILL, theme.GOLD, radius=_BUTTON_RADIUS, cut=True)
    label, font_size = figure_name(name), theme.BODY
    needed = min(
        box.w - 2 * _BUTTON_MARGIN, _LIKENESS_SIZE + page.ruler.width(label, font_size, "bold")
    )
    if page.is_upright:
        upper, words = box.split_top(_LIKENESS_SIZE, gap=0)
        picture, font_size = upper.middle(_LIKENESS_WIDTH, upper.h), theme.SMALL
    else:
        picture, words = box.middle(needed, box.h).split_left(_LIKENESS_WIDTH, gap=0)
    page.icon(picture.middle(_LIKENESS_SIZE), look.figure_icon(name, view), colour)
    if is_out:
        struck = picture.inset(0, _STRIKE_MARGIN)
        page.line((struck.x, struck.bottom, struck.right, struck.y), theme.EMBER, 1.5)
    elif name == view.bearer:
        badge = around(picture.x, picture.y, _BADGE_SIZE).moved(*_BADGE_OFFSET)
        page.icon(badge, "ring", theme.BRIGHT_GOLD)
    page.text(words, label, font_size, colour, font="bold")
    page.touch(key, box, tap)


def outline_stone(page: Page, stone: Box, colour: theme.Colour) -> None:
    page.rect(stone.inset(_STONE_MARGIN, 0), None, colour, radius=_STONE_RADIUS, stroke=2, cut=True)


def _riders_offset(view: TableView, position: int) -> float:
    """He keeps inside the page, and shows beside a figure that shares his space."""
    if position == MORDOR:
        return -_RIDER_SIDESTEP / 2
    return _RIDER_SIDESTEP if list(positions(view).values()).count(position) > 1 else 0


def _draw_hobbit(page: Page, pose: Pose, name: str, view: TableView, *, is_lit: bool) -> None:
    with page.group(f"figure-{name}", pose, seconds=STRIDE_SECONDS):
        if is_lit:
            page.glow(_HOBBIT_GLOW, theme.faded(theme.WHITE, 0.6))
        page.icon(_HOBBIT, f"sauron/{name}", look.COLOURS[name])
        if name == view.bearer:
            page.glow(_RING_SHADE, theme.faded(theme.GROUND, 0.7))
            page.icon(_RING, "ring", theme.BRIGHT_GOLD)


def _draw_stones(page: Page, road: Road, view: TableView) -> None:
    """From light to dark. Those that Sauron has taken are red."""
    for number in range(MORDOR + 1):
        stone, darkness = road.stone(number).inset(_STONE_MARGIN, 0), number / MORDOR
        if number >= view.sauron:
            fill, edge, ink = _TAKEN_FILL, theme.EMBER, theme.TEXT
        else:
            fill, edge = theme.blend(_LIGHT_END, _DARK_END, darkness), theme.OLD_GOLD
            ink = theme.INK if darkness < _DARKEST_FOR_INK else theme.WHITE
        page.rect(stone, fill, edge, radius=_STONE_RADIUS, shaded=True, cut=True)
        page.text(stone, number, min(theme.LEAD, round(stone.h * _NUMBER_SHARE)), ink, font="bold")
    if rider := view.rider:
        stone = road.stone(rider.position)
        outline_stone(page, stone, theme.MORGUL)
        x, y = stone.right if rider.homeward else stone.x, stone.centre[1]
        if stone.w < _NARROWEST_BESIDE_A_DISC:
            x, y = stone.centre[0], stone.bottom + _HEADING_DISC_DROP
        ahead = around(x, y, _HEADING_DISC_SIZE)
        page.disc(ahead, theme.MORGUL, theme.GROUND)
        page.icon(
            ahead.inset(_HEADING_ARROW_MARGIN), "right" if rider.homeward else "left", theme.GROUND
        )
