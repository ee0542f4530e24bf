"""Sheets: short dialogues that lie over a screen."""

import math
import re
from collections.abc import Callable, Sequence
from textwrap import fill
from typing import NamedTuple

from companion.common.words import _
from companion.ui.kit import controls, theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import LIGHT, SHADOW, Page, Tap
from companion.ui.kit.scrolling import Scroller
from companion.ui.parts import bar
from companion.ui.shell.screen import Screen, ScreenHost
from hardware.ports import ReaderEvent

_HEAD_HEIGHT = 52
_HEAD_GAP = 10
_PADDING = 14
_TEXT_PADDING = 24
_INNER_LINE_INSET = 4
_RULE_INSET = 20
_CLOSE_WIDTH = 54
FRAME_HEIGHT = _HEAD_HEIGHT + _HEAD_GAP + _PADDING
"""What a card takes, beyond the room inside."""
_MARGIN = 8
_FOOT_HEIGHT = 56
_TEXT_SIZE = theme.LARGE
_LEAST_TEXT_HEIGHT = 90


class Sheet(Screen):
    is_sheet = True

    def frame(self, page: Page, title: str, w: float, h: float, *, closes: bool = True) -> Box:
        """Draws the card, its title and its close key, and returns the room inside."""
        most = page.box.inset(_MARGIN)
        card = most.middle(min(w, most.w), min(h, most.h))
        page.rect(card, theme.NIGHT, theme.GOLD, radius=_PADDING, shaded=True, cut=True)
        inner_line = theme.faded(theme.OLD_GOLD, 0.5)
        page.rect(card.inset(_INNER_LINE_INSET), None, inner_line, radius=_PADDING - 2, cut=True)
        head, body = card.split_top(_HEAD_HEIGHT, _HEAD_GAP)
        page.glow(head.middle(head.w * 0.7, head.h), theme.faded(theme.GOLD, 0.22))
        page.title(head.inset(_CLOSE_WIDTH + 2, 2).moved(0, 2), title)
        page.rule(card.x + _RULE_INSET, head.bottom, card.w - 2 * _RULE_INSET)
        if closes:
            _title, corner = head.split_right(_CLOSE_WIDTH)
            bar.key(page, "close", corner.middle(theme.TARGET), "close", self.close, "back")
        content, _padding = body.split_bottom(_PADDING, 0)
        return content.inset(_PADDING, 0)

    def frame_for(self, page: Page, title: str, text: str, w: float) -> tuple[Box, Box]:
        """A card as tall as its text needs: the room for the text, and for a row of buttons."""
        w = min(w, page.box.w - 2 * _MARGIN)
        text_width = w - 2 * (_PADDING + _MARGIN)
        needed = page.ruler.height(text, _TEXT_SIZE, "body", text_width) + _TEXT_PADDING
        height = FRAME_HEIGHT + max(_LEAST_TEXT_HEIGHT, needed) + _FOOT_HEIGHT
        words, foot = self.frame(page, title, w, height).split_bottom(_FOOT_HEIGHT)
        return words.inset(_MARGIN, 0), foot

    def then(self, action: Tap) -> Tap:
        def close_and_act() -> None:
            self.close()
            action()

        return close_and_act


class FlexibleSheet(Sheet):
    """Its layout follows from the room that it is given, so it suits an upright page too."""

    @property
    def has_upright(self) -> bool:
        return True


class Message(FlexibleSheet):
    def __init__(self, host: ScreenHost, text: str, title: str = "") -> None:
        super().__init__(host)
        # A file's path has no space at which a line could break.
        self.text = re.sub(r"\S{45,}", lambda path: "\n" + fill(path[0], 60), text)
        self.title, self.scroller = title, Scroller()

    def draw(self, page: Page) -> None:
        is_long = len(self.text) > 170 or "\n" in self.text
        words, foot = self.frame_for(
            page, self.title or "Ringtable", self.text, 760 if is_long else 560
        )
        height = page.ruler.height(self.text, theme.BODY, "body", words.w)
        if height > words.h:
            height = page.ruler.height(self.text, theme.BODY, "body", Scroller.narrowed(words).w)
        with self.scroller.area(page, words, max(height, words.h)) as room:
            page.text(room, self.text, _TEXT_SIZE, align="left" if is_long else "center")
        page.next_button(foot.middle(220, foot.h), _("OK"), self.close)


class Confirm(FlexibleSheet):
    """The safe answer is the big one, and the only one that a real button gives."""

    def __init__(
        self,
        host: ScreenHost,
        title: str,
        text: str,
        label: str,
        action: Tap,
        extra: "Item | None" = None,
    ) -> None:
        super().__init__(host)
        self.title, self.text, self.label, self.action = title, text, label, action
        self.extra = extra

    def draw(self, page: Page) -> None:
        words, foot = self.frame_for(page, self.title, self.text, 600)
        page.text(words, self.text, _TEXT_SIZE)
        risky, *between, safe = foot.columns(3, 8) if self.extra else foot.columns(2, 14)
        if extra := self.extra:
            page.button(extra.name, between[0], extra.label, extra.action, icon=extra.icon)
        page.button("confirm", risky, self.label, self._confirm, SHADOW)
        page.next_button(safe, _("Go back"), self.close)

    def _confirm(self) -> None:
        self.host.refuse_a_repeat()
        self.then(self.action)()


class Item(NamedTuple):
    name: str
    label: str
    action: Tap | None
    icon: str = ""
    place: int | None = None
    """Its usual cell in a row, counted as Python counts."""
    about: str = ""
    """A line of explanation, for a menu."""
    group: str = ""


class Lines(FlexibleSheet):
    """Sentences that scroll."""

    _BULLET_WIDTH = 22
    _LINE_GAP = 8

    def __init__(
        self, host: ScreenHost, title: str, lines: Sequence[str], at_end: bool = False
    ) -> None:
        super().__init__(host)
        self.title, self.lines = title, lines
        self.scroller = Scroller(math.inf if at_end else 0)
        self._heights: dict[float, list[float]] = {}

    def draw(self, page: Page) -> None:
        self.draw_lines(page, self.frame(page, self.title, *page.box[2:]))

    def draw_lines(self, page: Page, body: Box) -> None:
        if not self.lines:
            page.text(body, _("Nothing yet."), theme.LEAD, theme.MUTED, font="italic")
        heights = self._heights_at(page, Scroller.narrowed(body).w - self._BULLET_WIDTH)
        with self.scroller.area(page, body, sum(heights)) as rest:
            for line, height in zip(self.lines, heights, strict=True):
                row, rest = rest.split_top(height, 0)
                if self.scroller.shows(row):
                    mark, words = row.split_left(self._BULLET_WIDTH, 0)
                    page.icon(mark.middle(8), "lozenge", theme.GOLD)
                    page.text(words, line, align="left", may_cut=True)

    def _heights_at(self, page: Page, width: float) -> list[float]:
        if width not in self._heights:
            measured = (page.ruler.height(line, theme.BODY, "body", width) for line in self.lines)
            self._heights[width] = [height + self._LINE_GAP for height in measured]
        return self._heights[width]


class NumberPad(FlexibleSheet):
    """With `hidden`, the digits show as dots and the last one sends them, as for a PIN."""

    def __init__(
        self,
        host: ScreenHost,
        title: str,
        on_done: Callable[[str], object],
        *,
        digits: int = 2,
        hidden: bool = False,
        extra: Item | None = None,
    ) -> None:
        super().__init__(host)
        self.title, self.on_done, self.extra = title, on_done, extra
        self.digits, self.hidden = digits, hidden
        self.text = ""

    def scene(self) -> str:
        return "pin" if self.hidden else "number"

    def draw(self, page: Page) -> None:
        inside = self.frame(page, self.title, 520, 420).middle(340, 344)
        display, keys = inside.split_top(56)
        page.rect(display, theme.GROUND, theme.OLD_GOLD, radius=7, cut=True)
        page.text(
            display, " ".join("•" * len(self.text)) if self.hidden else self.text, 34, theme.GOLD
        )
        corner = controls.keypad(page, keys, self.on_key)
        if not self.hidden:
            done = self._finish if self.text else None
            page.button("next", corner, _("OK"), done, LIGHT, size=theme.LARGE, bound=["next"])
        elif self.extra and self.extra.action:
            page.button(
                self.extra.name,
                corner,
                self.extra.label,
                self.then(self.extra.action),
                size=theme.SMALL,
            )

    def on_key(self, key: str) -> None:
        if key.isdecimal() or key in (controls.ERASE, "backspace"):
            self.text = controls.typed(self.text, key, self.digits)
        if self.hidden and len(self.text) == self.digits:
            self._finish()

    def _finish(self) -> None:
        self.close()
        self.on_done(self.text)


class TagWait(FlexibleSheet):
    """It stays until `on_arrival` accepts a tag."""

    def __init__(
        self,
        host: ScreenHost,
        text: str,
        on_arrival: Callable[[ReaderEvent], bool],
        other: Item | None = None,
    ) -> None:
        super().__init__(host)
        self.text, self.on_arrival, self.other = text, on_arrival, other

    def draw(self, page: Page) -> None:
        inside = self.frame(page, _("The reader"), 520, 320)
        picture, rest = inside.split_top(96)
        words, foot = rest.split_bottom(52)
        page.icon(picture.middle(80), "tag", theme.GOLD)
        page.text(words, self.text, theme.LEAD, may_cut=True)
        bar.notice_key(page, self.host, inside._replace(w=theme.TARGET, h=theme.TARGET))
        if self.other and self.other.action:
            page.button(
                self.other.name,
                foot.middle(300, 52),
                self.other.label,
                self.then(self.other.action),
            )

    def on_tag(self, arrival: ReaderEvent) -> None:
        self.close()
        if not self.on_arrival(arrival):
            self.host.open(self)


class Dial(NamedTuple):
    name: str
    label: str
    value: int
    less: Tap | None
    more: Tap | None


class Dials(FlexibleSheet):
    """Counters with a minus and a plus, read again after each tap."""

    def __init__(self, host: ScreenHost, title: str, dials: Callable[[], Sequence[Dial]]) -> None:
        super().__init__(host)
        self.title, self.dials = title, dials
        self.pager = controls.Pager()

    def draw(self, page: Page) -> None:
        dials = self.dials()
        across = 2 if len(dials) > 4 and not page.is_upright else 1
        down = max(1, -(-len(dials) // across))
        row, most = (62, 10) if page.is_upright else (55, 7)
        inside = self.frame(
            page, self.title, 776 if across == 2 else 480, min(down, most) * row + 72
        )
        if down > most:
            down = most - 1
            inside, foot = inside.split_bottom(row - 7)
            dials = self.pager.slice(page, foot.middle(240, 48), dials, down * across)
        for dial, box in zip(dials, inside.grid(across, down), strict=False):
            label, keys = box.split_right(150)
            page.text(label.inset(6, 0), dial.label, theme.LEAD, align="right", may_cut=True)
            controls.stepper(page, dial.name, keys, dial.value, dial.less, dial.more)
