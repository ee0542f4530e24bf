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
_TOWER, _RIDER = Box(-36, -134, 72, 136), Box(-50, -97, 100, 100)
_HOBBIT, _RING = Box(-28, -54, 56, 56), Box(-12, -76, 24, 24)
_CROWD = {
    1: ((0, 0),),
    2: ((-11, 0), (12, 0)),
    3: ((-13, 0), (19, 0), (3, -14)),
    4: ((-13, 0), (5, 0), (23, 0), (10, -20)),
    5: ((-13, 0), (5, 0), (23, 0), (-7, -20), (15, -20)),
}
"""Where hobbits stand who share a space, from the front to the back."""
STRIDE_SECONDS, _SIDESTEP = 0.7, 20
_LIGHT_END, _DARK_END = theme.rgb("f6e7bd"), theme.rgb("2a2230")


class Road(NamedTuple):
    stones: Box
    """The numbered spaces. The figures stand on its upper edge."""
    scale: float

    def stone(self, number: int) -> Box:
        return self.stones.columns(MORDOR + 1, 0)[number]

    def column(self, number: int) -> Box:
        """A space, with the room above it where figures stand."""
        stone, height = self.stone(number), _RIDER.h * self.scale
        return stone._replace(y=stone.y - height, h=stone.h + height)

    def pose(self, number: int, dx: float = 0, dy: float = 0) -> Pose:
        x = self.stone(number).centre[0]
        return Pose(x + dx * self.scale, self.stones.y + dy * self.scale, self.scale)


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
        page.glow(_TOWER.inset(-40, -6), theme.faded(theme.EMBER, 0.9 if lit == "sauron" else 0.4))
        page.picture(_TOWER, "sauron/tower")
    if rider := view.rider:
        pose = road.pose(rider.position, _riders_offset(view, rider.position))
        with page.group("figure-rider", pose, seconds=STRIDE_SECONDS):
            page.glow(_RIDER.inset(-22), theme.faded(theme.MORGUL, 1 if lit == "rider" else 0.6))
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
        page.rect(box, theme.faded(theme.BRONZE, 0.55), theme.GOLD, radius=7, cut=True)
    label, font_size = figure_name(name), theme.BODY
    needed = min(box.w - 4, 34 + page.ruler.width(label, font_size, "bold"))
    picture, words = box.middle(needed, box.h).split_left(30, 0)
    page.icon(picture.middle(34), look.figure_icon(name, view), colour)
    if is_out:
        page.line((picture.x, box.bottom - 8, picture.right, box.y + 8), theme.EMBER, 1.5)
    elif name == view.bearer:
        page.icon(around(picture.x + 2, box.y + 11, 15), "ring", theme.BRIGHT_GOLD)
    page.text(words, label, font_size, colour, font="bold")
    page.touch(key, box, tap)


def _riders_offset(view: TableView, position: int) -> float:
    """He keeps inside the page, and shows beside a figure that shares his space."""
    if position == MORDOR:
        return -_SIDESTEP / 2
    return _SIDESTEP if list(positions(view).values()).count(position) > 1 else 0


def _draw_hobbit(page: Page, pose: Pose, name: str, view: TableView, *, is_lit: bool) -> None:
    with page.group(f"figure-{name}", pose, seconds=STRIDE_SECONDS):
        if is_lit:
            page.glow(_HOBBIT.inset(-20), theme.faded(theme.WHITE, 0.6))
        page.icon(_HOBBIT, f"sauron/{name}", look.COLOURS[name])
        if name == view.bearer:
            page.glow(_RING.inset(-10), theme.faded(theme.GROUND, 0.7))
            page.icon(_RING, "ring", theme.BRIGHT_GOLD)


def _draw_stones(page: Page, road: Road, view: TableView) -> None:
    """From light to dark. Those that Sauron has taken smoulder."""
    for number in range(MORDOR + 1):
        stone, darkness = road.stone(number).inset(1.5, 0), number / MORDOR
        if number >= view.sauron:
            fill, edge, ink = theme.blend(theme.COAL, theme.BLOOD, 0.5), theme.EMBER, theme.TEXT
        else:
            fill, edge = theme.blend(_LIGHT_END, _DARK_END, darkness), theme.OLD_GOLD
            ink = theme.INK if darkness < 0.45 else theme.WHITE
        page.rect(stone, fill, edge, radius=6, shaded=True, cut=True)
        page.text(stone, number, min(theme.LEAD, round(stone.h * 0.75)), ink, font="bold")
    if rider := view.rider:
        stone = road.stone(rider.position)
        page.rect(stone.inset(1.5, 0), None, theme.MORGUL, radius=6, stroke=2, cut=True)
        ahead = around(stone.right if rider.homeward else stone.x, stone.centre[1], 18)
        page.disc(ahead, theme.MORGUL, theme.GROUND)
        page.icon(ahead.inset(3), "right" if rider.homeward else "left", theme.GROUND)
