"""The one place on a page that tells the news. What does not fit goes on earlier pages."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from companion.common.words import _
from companion.engine.seat import Told
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page

CONTROL = "news"
_MARGIN_ACROSS = 10
_MARGIN_DOWN = 4
_TURNER_WIDTH = 40
_TURNER_ICON_SIZE = 18
_EMBLEM_SIZE = 56
_LINE_HEIGHT = 21
_HEADLINE_HEIGHT = 38
_RADIUS = 6


class Headline(NamedTuple):
    """The newest event of these kinds is set large, where there is room."""

    kinds: Collection[str] = ()
    icon: str = ""
    colour: theme.Colour = theme.BLOOD


class _Leaf(NamedTuple):
    text: str
    headline: str = ""
    after: str = ""


class NewsPanel:
    """Keep it from page to page. It opens on the newest, and each tap turns back a page."""

    def __init__(self) -> None:
        self._news: Sequence[Told] = ()
        self._turned_back = 0

    def draw(self, page: Page, box: Box, news: Sequence[Told], headline: Headline) -> None:
        """The box is at least a finger high."""
        if news != self._news:
            self._news, self._turned_back = news, 0
        if not news:
            return
        page.rect(box, theme.PARCHMENT, theme.SEPIA, radius=_RADIUS, shaded=True, cut=True)
        room = box.inset(_MARGIN_ACROSS, _MARGIN_DOWN)
        leaves = _leaves(page, room, news, headline)
        if len(leaves) > 1:
            room, turner = room.split_right(_TURNER_WIDTH - _MARGIN_ACROSS, 0)
            leaves = _leaves(page, room, news, headline)
            self._turned_back %= len(leaves)
            self._draw_turner(page, turner._replace(w=_TURNER_WIDTH), len(leaves))
            page.touch(CONTROL, box, self._turn_back, repeats=True)
            page.name(CONTROL, _("Earlier news"))
        _draw_leaf(page, room, leaves[-1 - self._turned_back % len(leaves)], headline)

    def _draw_turner(self, page: Page, box: Box, count: int) -> None:
        arrow, number = box.middle(box.w, 2 * _LINE_HEIGHT).rows(2, 0)
        page.disc(arrow.middle(_TURNER_ICON_SIZE + 2), theme.BLOOD)
        page.icon(arrow.middle(_TURNER_ICON_SIZE - 4), "left", theme.WHITE)
        shown = f"{count - self._turned_back}/{count}"
        page.text(
            number.inset(-_MARGIN_DOWN, 0),
            shown,
            theme.SMALL,
            theme.BLOOD,
            font="bold",
            may_cut=True,
        )

    def _turn_back(self) -> None:
        self._turned_back += 1


def _draw_leaf(page: Page, room: Box, leaf: _Leaf, headline: Headline) -> None:
    if not leaf.headline:
        page.text(room, leaf.text, theme.LEAD, theme.INK, align="left")
        return
    if headline.icon:
        emblem, _words = room.split_left(_EMBLEM_SIZE)
        page.disc(emblem.middle(_EMBLEM_SIZE), theme.COAL, headline.colour, 2)
        page.icon(
            emblem.middle(_EMBLEM_SIZE * 0.6),
            headline.icon,
            theme.blend(headline.colour, theme.WHITE, 0.3),
        )
    before, large, after = _headline_boxes(room, headline)
    page.text(before, leaf.text, theme.BODY, theme.SEPIA, align="left")
    page.text(large, leaf.headline, theme.TITLE, theme.INK, font="bold", align="left")
    page.text(after, leaf.after, theme.BODY, theme.SEPIA, align="left")


def _headline_boxes(room: Box, headline: Headline) -> tuple[Box, Box, Box]:
    words = room.split_left(_EMBLEM_SIZE, _MARGIN_ACROSS)[1] if headline.icon else room
    before, rest = words.split_top((words.h - _HEADLINE_HEIGHT) / 2, 0)
    return before, *rest.split_top(_HEADLINE_HEIGHT, 0)


def _leaves(page: Page, room: Box, news: Sequence[Told], headline: Headline) -> list[_Leaf]:
    """The oldest first. They are filled from the newest, so that the one on show is full."""
    sentences, leaves = [told.sentence for told in news], []
    stressed = [index for index, told in enumerate(news) if told.event.kind in headline.kinds]
    if stressed and room.h >= _HEADLINE_HEIGHT + 2 * _LINE_HEIGHT:
        before, large, after = _headline_boxes(room, headline)
        at = stressed[-1]
        later = " ".join(sentences[at + 1 :])
        if _fits(page, large, sentences[at]) and _fits(page, after, later):
            stressed_sentence, sentences = sentences[at], sentences[:at]
            leaves.append(_Leaf(_take_what_fits(page, before, sentences), stressed_sentence, later))
    while sentences:
        if not _fits(page, room, sentences[-1]) and " " in sentences[-1]:
            sentences[-1:] = sentences[-1].split(" ")
        leaves.append(_Leaf(_take_what_fits(page, room, sentences) or sentences.pop()))
    return leaves[::-1]


def _take_what_fits(page: Page, box: Box, pieces: list[str]) -> str:
    """From the end of the list, which loses them."""
    text = ""
    while pieces and _fits(page, box, longer := f"{pieces[-1]} {text}".strip()):
        text = longer
        pieces.pop()
    return text


def _fits(page: Page, box: Box, text: str) -> bool:
    return not text or page.ruler.height(text, theme.SMALL, "body", box.w) <= box.h + 2
