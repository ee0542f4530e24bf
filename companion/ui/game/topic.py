"""One topic of the rules, drawn as a column: the rule, a picture with an example, and our notes."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from companion.common.words import _
from companion.engine.topics import Topic
from companion.ui.kit import theme
from companion.ui.kit.box import Box, around
from companion.ui.kit.marks import Font
from companion.ui.kit.page import Page

_DIAGRAM = (320, 170)
_LABEL = (220, 44)
_PADDING = 10
_GAP = 8
_HEAD_HEIGHT = 24
_ICON_WIDTH = 28
_LEAST_BESIDE_A_DIAGRAM = 190
_NOTE_FILL = theme.faded(theme.blend(theme.PANEL, theme.RIVER, 0.12), 0.9)


def draw_diagram(
    page: Page,
    box: Box,
    game: str,
    topic: Topic,
    label_room: tuple[float, float],
    size: int = theme.LEAD,
    font: Font = "body",
) -> None:
    """As large as fits the box, with its words."""
    box = box.fitted(*_DIAGRAM)
    scale = box.w / _DIAGRAM[0]
    page.picture(box, f"{game}/topics/{topic.diagram}")
    for label in topic.labels:
        spot = around(box.x + label.x * scale, box.y + label.y * scale, *label_room)
        page.text(spot, label.text, size, theme.INK, font=font)


class _Block(NamedTuple):
    height: float
    draw: Callable[[Box], None]


class TopicColumn:
    def __init__(self, page: Page, game: str, topic: Topic, width: float) -> None:
        self._page, self._game, self._topic, self._width = page, game, topic, width
        wording = topic.wording
        self._blocks = [self._paragraph(text) for text in wording.rule.split("\n") if text]
        if topic.diagram or wording.example:
            self._blocks.insert(1 if topic.diagram else len(self._blocks), self._example())
        if wording.ruling:
            self._blocks.append(
                self._note("quill", _("Our ruling, not the rulebook’s"), wording.ruling)
            )
        if wording.unknown:
            self._blocks.append(self._note("card", _("The app cannot know"), wording.unknown))

    @property
    def height(self) -> float:
        return sum(block.height + _GAP for block in self._blocks) - _GAP

    def draw(self, box: Box) -> None:
        for block in self._blocks:
            room, box = box.split_top(block.height, _GAP)
            block.draw(room._replace(w=self._width))

    def _height_of(self, text: str, width: float, size: int = theme.BODY) -> float:
        return self._page.ruler.height(text, size, "body", width) + 2

    def _paragraph(self, text: str) -> _Block:
        draw = partial(self._page.text, text=text, size=theme.LEAD, align="left", top=True)
        return _Block(self._height_of(text, self._width, theme.LEAD), draw)

    def _example(self) -> _Block:
        page, topic, example = self._page, self._topic, self._topic.wording.example
        inside, (w, h) = self._width - 2 * _PADDING, _DIAGRAM if topic.diagram else (0, 0)
        is_beside = bool(w) and inside - w - _GAP >= _LEAST_BESIDE_A_DIAGRAM
        text_width = inside - w - _GAP if is_beside else inside
        text_height = _HEAD_HEIGHT + self._height_of(example, text_width) if example else 0

        def draw(box: Box) -> None:
            page.parchment(box)
            room = box.inset(_PADDING)
            picture, words = room.split_left(w, _GAP) if is_beside else room.split_top(h, 0)
            if topic.diagram:
                draw_diagram(page, picture.middle(w, h), self._game, topic, _LABEL, theme.SMALL)
            if example:
                head, rest = words.split_top(_HEAD_HEIGHT, 0)
                page.text(head, _("Example"), colour=theme.BLOOD, font="bold", align="left")
                page.text(rest, example, colour=theme.INK, align="left", top=True)

        return _Block(2 * _PADDING + (max(h, text_height) if is_beside else h + text_height), draw)

    def _note(self, icon: str, heading: str, text: str) -> _Block:
        page, text_width = self._page, self._width - 2 * _PADDING - _ICON_WIDTH - _GAP

        def draw(box: Box) -> None:
            page.rect(box, _NOTE_FILL, theme.RIVER, cut=True)
            emblem, words = box.inset(_PADDING, _GAP).split_left(_ICON_WIDTH, _GAP)
            page.icon(emblem._replace(h=_ICON_WIDTH), icon, theme.RIVER)
            head, rest = words.split_top(_HEAD_HEIGHT, 0)
            page.text(head, heading, colour=theme.RIVER, font="bold", align="left")
            page.text(rest, text, align="left", top=True)

        return _Block(2 * _GAP + _HEAD_HEIGHT + self._height_of(text, text_width), draw)
