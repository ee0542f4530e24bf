"""The demo's stage: the real game's corruption line above, and a card or a diagram below."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, cast

from companion.common.words import _
from companion.engine.action import parse_action
from companion.games.sauron.lessons import cards
from companion.games.sauron.lessons.cards import CARD, Card
from companion.games.sauron.screens import common, line, look
from companion.games.sauron.terms import MORDOR
from companion.games.sauron.views import TableView
from companion.games.sauron.words import names
from companion.ui.kit import theme
from companion.ui.kit.box import Box, around
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import LIGHT, PLAIN, Page
from companion.ui.kit.theme import Colour

_ROAD = line.Road(Box(12, 212, 776, 30), scale=1)
_SCENERY, _SHADOW_TINT = Pose(y=-70), theme.rgb("ff9c88")
_TITLE, _EYE = Box(14, 54, 330, 38), Box(20, 98, 99, 51)
_NAME_HEIGHTS = {"sauron": 146, "rider": 108, "frodo": 88, "sam": 65, "pippin": 65}
_BESIDE = Box(244, 262, 532, 200)
_FIRST_ARROW, _SECOND_ARROW = 268, 328
_MORAL, _DEED = Box(90, 396, 620, 64), Box(230, 376, 340, 72)
_TRACK_SPACES = 5


class Option(NamedTuple):
    """A line beside a card. It is a button if it has something to play."""

    icon: str
    label: str
    outcome: str
    name: str = ""
    plays: Sequence[str] = ()


def blank(page: Page) -> common.Screen:
    """Wipes the page, and returns the screen that drew it."""
    page.wipe()
    return cast("common.Screen", page.screen_key)


def corruption(page: Page) -> None:
    view = _draw_scene(page).view
    _draw_arrow(
        page, 0, view.sauron - 1, _FIRST_ARROW, theme.GOLD, _("The hobbits slip towards evil")
    )
    _draw_arrow(page, MORDOR, view.sauron, _FIRST_ARROW, theme.EMBER, _("Sauron closes in"))
    _draw_moral(page, "ring", _("Frodo has the Ring: if he is out, Sauron wins."))


def riders_way(page: Page) -> None:
    view = _draw_scene(page).view
    at = line.positions(view)
    turn, height = at["rider"], _FIRST_ARROW
    if view.rider and not view.rider.homeward:
        turn, height = at["frodo"], _SECOND_ARROW
        _draw_arrow(page, at["rider"], turn, _FIRST_ARROW, theme.MORGUL, _("He seeks the Ring"))
    _draw_arrow(page, turn, MORDOR, height, theme.MORGUL, _("He rides home"))
    _draw_moral(page, "rider-right", _("If the Rider gets back to space 15, Sauron wins."))


def choice(page: Page, options: Sequence[Option], card: Card) -> None:
    screen = _draw_scene(page)
    cards.draw_card(page, card)
    for option, row in zip(options, _BESIDE.rows(len(options), 24), strict=True):
        play = partial(screen.seat.play, *map(parse_action, option.plays))
        page.button(option.name, row, "", play if option.plays else None, PLAIN)
        _draw_option(page, row, option, theme.TEXT if option.plays else theme.DIM)


def whole_card(page: Page, effects: Sequence[Option], card: Card) -> None:
    _draw_scene(page)
    _offer_card(page, card)
    for effect, row in zip(effects, _BESIDE.rows(len(effects), 24), strict=True):
        _draw_option(page, row, effect, theme.TEXT)


def march(page: Page, spaces_left: int, has_card: bool = True) -> None:
    """The end of a board's track. Once the card is played, the Eye watches from its place."""
    _draw_scene(page)
    if has_card:
        _offer_card(page, cards.HIDDEN_PATH)
    else:
        _draw_eye(page, CARD.middle(132, 68))
    track, caption = _BESIDE.inset(0, 24).split_bottom(52)
    spots = track.columns(_TRACK_SPACES)
    page.line((*spots[0].centre, *spots[-1].centre), theme.OLD_GOLD, 2)
    for spot in spots[:-1]:
        page.disc(spot.middle(54), theme.VELLUM, theme.SEPIA, 2)
    page.glow(spots[-1].middle(150), theme.faded(theme.EMBER, 0.8))
    page.disc(spots[-1].middle(84), theme.COAL, theme.EMBER, 2)
    page.icon(spots[-1].middle(54), "mountain", theme.EMBER)
    with page.group("marker", Pose(*spots[-1 - spaces_left].centre), seconds=0.9):
        page.disc(around(0, 0, 66), theme.FOREST, theme.BRIGHT_GOLD, 2)
        page.icon(around(0, 0, 42), "people", theme.WHITE)
    left, goal = caption.split_right(spots[-1].w + 8)
    page.text(left, _("The team’s marker, on a practice track"), colour=theme.MUTED, font="italic")
    page.text(goal, _(names.PLACES["mount-doom"]), colour=theme.EMBER, font="bold")


def deed(page: Page, words: str, label: str = "") -> None:
    """A few words in large, and the button that follows from them."""
    _draw_scene(page)
    room = Box(60, 262, 680, 100 if label else 190)
    page.text(room, _(words), 28, theme.BRIGHT_GOLD, font="bold")
    if label:
        page.button("deed", _DEED, _(label), lambda: None, LIGHT, icon="ring", size=theme.HEADING)


def _draw_scene(page: Page) -> common.Screen:
    screen = blank(page)
    view = screen.view
    with page.group("scenery", _SCENERY):
        page.backdrop(look.backdrop(view), _SHADOW_TINT if view.activation else theme.WHITE)
    place = _(names.PLACES[view.scenario])
    page.text(_TITLE, place, 28, theme.BRIGHT_GOLD, font="title", align="left", outlined=True)
    if view.activation:
        _draw_eye(page, _EYE)
    line.draw_line(page, _ROAD, view, view.activation.target if view.activation else view.active)
    _draw_names(page, view)
    return screen


def _draw_eye(page: Page, box: Box) -> None:
    with page.group(("eye", box), pivot=box.centre, enters_from=Pose(scale=0.2, opacity=0)):
        page.picture(box.middle(box.w * 1.36, box.h * 1.78), "sauron/gaze")
        page.picture(box, "sauron/eye")


def _draw_names(page: Page, view: TableView) -> None:
    for name, position in line.positions(view).items():
        box, colour = around(0, -_NAME_HEIGHTS[name], 80, 22), look.COLOURS[name]
        pose = _ROAD.pose(position, -10 if position == MORDOR else 0)
        with page.group(f"name-{name}", pose, seconds=line.STRIDE_SECONDS):
            page.text(box, line.figure_name(name), theme.SMALL, colour, font="bold", outlined=True)


def _offer_card(page: Page, card: Card) -> None:
    cards.draw_card(page, card)
    page.touch("card", CARD, lambda: None)


def _draw_option(page: Page, row: Box, option: Option, ink: Colour) -> None:
    emblem, words = row.inset(14, 8).split_left(60, 14)
    label, outcome = words.split_top(32, 0)
    page.icon(emblem.middle(54), option.icon, theme.GOLD if ink == theme.TEXT else ink)
    page.text(label, _(option.label), theme.HEADING, ink, font="bold", align="left")
    page.text(outcome, _(option.outcome), 19, theme.faded(ink, 0.85), align="left")


def _draw_arrow(page: Page, start: int, end: int, y: float, colour: Colour, label: str) -> None:
    """Under the road, from one space to another."""
    tail, head = (_ROAD.stone(number).centre[0] for number in (start, end))
    barb = head + (12 if head < tail else -12)
    page.line((tail, y, head, y), colour, 2)
    page.line((barb, y - 8, head, y, barb, y + 8), colour, 2)
    page.text(around((tail + head) / 2, y + 24, abs(head - tail) + 40, 30), label, 22, colour)


def _draw_moral(page: Page, icon: str, words: str) -> None:
    page.panel(_MORAL, theme.EMBER)
    emblem, rest = _MORAL.inset(16, 10).split_left(44, 10)
    page.icon(emblem, icon, theme.BRIGHT_GOLD)
    page.text(rest, words, 22, font="bold")
