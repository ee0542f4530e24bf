"""The demo's stage: the real game's corruption line above, and a card or a diagram below."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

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
_SCENERY = Pose(y=-70)
_TITLE = Box(14, 54, 330, 38)
_EYE = Box(20, 98, 99, 51)
_EYE_IN_THE_CARDS_PLACE = CARD.middle(132, 68)
_EYE_ENTRY = Pose(scale=0.2, opacity=0)
_GAZE_TO_EYE_WIDTH = 1.36
_GAZE_TO_EYE_HEIGHT = 1.78

_NAME_HEIGHTS = {"sauron": 146, "rider": 108, "frodo": 88, "sam": 65, "pippin": 65}
_NAME_SIZE = (80, 22)
_NAME_SHIFT_IN_MORDOR = -10

_BESIDE_THE_CARD = Box(244, 262, 532, 200)
_OPTION_GAP = 24
_OPTION_MARGINS = (14, 8)
_OPTION_EMBLEM_WIDTH = 60
_OPTION_EMBLEM_GAP = 14
_OPTION_ICON_SIZE = 54
_OPTION_LABEL_HEIGHT = 32

_FIRST_ARROW_Y = 268
_SECOND_ARROW_Y = 328
_BARB_LENGTH = 12
_BARB_SPREAD = 8
_ARROW_LABEL_DROP = 24
_ARROW_LABEL_OVERHANG = 20
_ARROW_LABEL_HEIGHT = 30

_TAKEAWAY = Box(90, 396, 620, 64)
_TAKEAWAY_MARGINS = (16, 10)
_TAKEAWAY_EMBLEM_WIDTH = 44
_TAKEAWAY_EMBLEM_GAP = 10

_DEED_WORDS = Box(60, 262, 680, 190)
_DEED_WORDS_OVER_A_BUTTON = _DEED_WORDS._replace(h=100)
_DEED_BUTTON = Box(230, 376, 340, 72)

_TRACK = _BESIDE_THE_CARD.inset(0, 24)
_TRACK_SPACES = 5
_TRACK_CAPTION_HEIGHT = 52
_SPACE_SIZE = 54
_GOAL_SIZE = 84
_GOAL_GLOW_SIZE = 150
_GOAL_CAPTION_OVERHANG = 8
_MARKER = around(0, 0, 66)
_MARKER_ICON = around(0, 0, 42)
_MARKER_SECONDS = 0.9


class Option(NamedTuple):
    """A line beside a card. It is a button if it has something to play."""

    icon: str
    label: str
    outcome: str
    name: str = ""
    plays: Sequence[str] = ()


def corruption(page: Page, screen: common.Screen) -> None:
    _draw_scene(page, screen)
    view = screen.view
    _draw_arrow(
        page, 0, view.sauron - 1, _FIRST_ARROW_Y, theme.GOLD, _("The hobbits slip towards evil")
    )
    _draw_arrow(page, MORDOR, view.sauron, _FIRST_ARROW_Y, theme.EMBER, _("Sauron closes in"))
    _draw_takeaway(page, "ring", _("Frodo has the Ring: if he is out, Sauron wins."))


def riders_way(page: Page, screen: common.Screen) -> None:
    _draw_scene(page, screen)
    view = screen.view
    at = line.positions(view)
    turn, height = at["rider"], _FIRST_ARROW_Y
    if view.rider and not view.rider.homeward:
        turn, height = at["frodo"], _SECOND_ARROW_Y
        _draw_arrow(page, at["rider"], turn, _FIRST_ARROW_Y, theme.MORGUL, _("He seeks the Ring"))
    _draw_arrow(page, turn, MORDOR, height, theme.MORGUL, _("He rides home"))
    _draw_takeaway(page, "rider-right", _("If the Rider gets back to space 15, Sauron wins."))


def choice(page: Page, screen: common.Screen, options: Sequence[Option], card: Card) -> None:
    _draw_scene(page, screen)
    cards.draw_card(page, card)
    for option, row in zip(options, _BESIDE_THE_CARD.rows(len(options), _OPTION_GAP), strict=True):
        play = partial(screen.seat.play, *map(parse_action, option.plays))
        page.button(option.name, row, "", play if option.plays else None, PLAIN)
        _draw_option(page, row, option, theme.TEXT if option.plays else theme.DIM)


def whole_card(page: Page, screen: common.Screen, effects: Sequence[Option], card: Card) -> None:
    _draw_scene(page, screen)
    _offer_card(page, card)
    for effect, row in zip(effects, _BESIDE_THE_CARD.rows(len(effects), _OPTION_GAP), strict=True):
        _draw_option(page, row, effect, theme.TEXT)


def march(page: Page, screen: common.Screen, spaces_left: int, has_card: bool = True) -> None:
    """The end of a board's track. Once the card is played, the Eye watches from its place."""
    _draw_scene(page, screen)
    if has_card:
        _offer_card(page, cards.HIDDEN_PATH)
    else:
        _draw_eye(page, _EYE_IN_THE_CARDS_PLACE)
    track, caption = _TRACK.split_bottom(_TRACK_CAPTION_HEIGHT)
    spots = track.columns(_TRACK_SPACES)
    page.line((*spots[0].centre, *spots[-1].centre), theme.OLD_GOLD, 2)
    for spot in spots[:-1]:
        page.disc(spot.middle(_SPACE_SIZE), theme.VELLUM, theme.SEPIA, 2)
    page.glow(spots[-1].middle(_GOAL_GLOW_SIZE), theme.faded(theme.EMBER, 0.8))
    page.disc(spots[-1].middle(_GOAL_SIZE), theme.COAL, theme.EMBER, 2)
    page.icon(spots[-1].middle(_SPACE_SIZE), "mountain", theme.EMBER)
    with page.group("marker", Pose(*spots[-1 - spaces_left].centre), seconds=_MARKER_SECONDS):
        page.disc(_MARKER, theme.FOREST, theme.BRIGHT_GOLD, 2)
        page.icon(_MARKER_ICON, "people", theme.WHITE)
    left, goal = caption.split_right(spots[-1].w + _GOAL_CAPTION_OVERHANG)
    page.text(left, _("The team’s marker, on a practice track"), colour=theme.MUTED, font="italic")
    page.text(goal, _(names.PLACES["mount-doom"]), colour=theme.EMBER, font="bold")


def deed(page: Page, screen: common.Screen, words: str, label: str = "") -> None:
    """A few words in large, and the button that follows from them."""
    _draw_scene(page, screen)
    room = _DEED_WORDS_OVER_A_BUTTON if label else _DEED_WORDS
    page.text(room, _(words), theme.TITLE, theme.BRIGHT_GOLD, font="bold")
    if label:
        page.button(
            "deed", _DEED_BUTTON, _(label), lambda: None, LIGHT, icon="ring", size=theme.HEADING
        )


def _draw_scene(page: Page, screen: common.Screen) -> None:
    page.wipe()
    view = screen.view
    with page.group("scenery", _SCENERY):
        page.backdrop(look.backdrop(view), look.NAZGUL_TINT if view.activation else theme.WHITE)
    place = _(names.PLACES[view.scenario])
    page.text(
        _TITLE, place, theme.TITLE, theme.BRIGHT_GOLD, font="title", align="left", outlined=True
    )
    if view.activation:
        _draw_eye(page, _EYE)
    line.draw_line(page, _ROAD, view, view.activation.target if view.activation else view.active)
    _draw_names(page, view)


def _draw_eye(page: Page, box: Box) -> None:
    with page.group(("eye", box), pivot=box.centre, enters_from=_EYE_ENTRY):
        gaze = box.middle(box.w * _GAZE_TO_EYE_WIDTH, box.h * _GAZE_TO_EYE_HEIGHT)
        page.picture(gaze, "sauron/gaze")
        page.picture(box, "sauron/eye")


def _draw_names(page: Page, view: TableView) -> None:
    for name, position in line.positions(view).items():
        box, colour = around(0, -_NAME_HEIGHTS[name], *_NAME_SIZE), look.COLOURS[name]
        pose = _ROAD.pose(position, _NAME_SHIFT_IN_MORDOR if position == MORDOR else 0)
        with page.group(f"name-{name}", pose, seconds=line.STRIDE_SECONDS):
            page.text(box, line.figure_name(name), theme.SMALL, colour, font="bold", outlined=True)


def _offer_card(page: Page, card: Card) -> None:
    cards.draw_card(page, card)
    page.touch("card", CARD, lambda: None)


def _draw_option(page: Page, row: Box, option: Option, ink: Colour) -> None:
    emblem, words = row.inset(*_OPTION_MARGINS).split_left(_OPTION_EMBLEM_WIDTH, _OPTION_EMBLEM_GAP)
    label, outcome = words.split_top(_OPTION_LABEL_HEIGHT, gap=0)
    page.icon(
        emblem.middle(_OPTION_ICON_SIZE), option.icon, theme.GOLD if ink == theme.TEXT else ink
    )
    page.text(label, _(option.label), theme.HEADING, ink, font="bold", align="left")
    page.text(outcome, _(option.outcome), theme.BODY, theme.faded(ink, 0.85), align="left")


def _draw_arrow(page: Page, start: int, end: int, y: float, colour: Colour, label: str) -> None:
    """Under the road, from one space to another."""
    tail, head = (_ROAD.stone(number).centre[0] for number in (start, end))
    barb = head + (_BARB_LENGTH if head < tail else -_BARB_LENGTH)
    page.line((tail, y, head, y), colour, 2)
    page.line((barb, y - _BARB_SPREAD, head, y, barb, y + _BARB_SPREAD), colour, 2)
    width = abs(head - tail) + 2 * _ARROW_LABEL_OVERHANG
    box = around((tail + head) / 2, y + _ARROW_LABEL_DROP, width, _ARROW_LABEL_HEIGHT)
    page.text(box, label, theme.LARGE, colour)


def _draw_takeaway(page: Page, icon: str, words: str) -> None:
    page.panel(_TAKEAWAY, theme.EMBER)
    emblem, rest = _TAKEAWAY.inset(*_TAKEAWAY_MARGINS).split_left(
        _TAKEAWAY_EMBLEM_WIDTH, _TAKEAWAY_EMBLEM_GAP
    )
    page.icon(emblem, icon, theme.BRIGHT_GOLD)
    page.text(rest, words, theme.LARGE, font="bold")
