"""The rules reference. It is given no Seat, so reading it can tell the table nothing."""

from collections.abc import Mapping, Sequence
from functools import partial

from companion.common.errors import Refusal
from companion.common.words import N_, _
from companion.engine.topics import FIRST_LISTING, Topic, topics_of
from companion.ui.game.topic import TopicColumn
from companion.ui.kit import controls, theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import QUIET, Page
from companion.ui.kit.scrolling import Scroller
from companion.ui.kit.text_field import MOST_LETTERS
from companion.ui.parts import bar
from companion.ui.parts.text_entry import TextEntry
from companion.ui.shell.screen import Screen, ScreenHost

_LIST_WIDTH = 220
_KEY_HEIGHT = 48
_PHONE_KEY_HEIGHT = 56
_TITLE_HEIGHT = 40
_ICON_WIDTH = 24
_GAP = 4


class Rules(Screen):
    def __init__(
        self, host: ScreenHost, game: str, options: Mapping[str, str], topic: Topic | None = None
    ) -> None:
        super().__init__(host)
        self.game, self.options = game, options
        self.topics = {each.id: each for each in topics_of(game, options)}
        self._list("", [each for each in self.topics.values() if each.place < FIRST_LISTING])
        self._show(topic or self.listed[0])
        self.shows_the_list = topic is None
        """An upright page has room for the list or the topic."""

    @property
    def has_upright(self) -> bool:
        return True

    def draw(self, page: Page) -> None:
        room = bar.title_bar(page, self.host, _("Rules"), self.close, f"{self.game}/scenery")
        if not page.is_upright:
            side, body = room.split_left(_LIST_WIDTH, 14)
            self._draw_list(page, side, _KEY_HEIGHT)
            self._draw_topic(page, body, _KEY_HEIGHT)
        elif self.shows_the_list:
            self._draw_list(page, room, _PHONE_KEY_HEIGHT)
        else:
            top, body = room.split_top(_PHONE_KEY_HEIGHT)
            topics, search = top.columns(2)
            page.button("topics", topics, _("All topics"), self._list_all, QUIET, icon="menu")
            page.button("search", search, _("Search"), self._ask, QUIET, icon="lens")
            self._draw_topic(page, body, _PHONE_KEY_HEIGHT)

    def on_key(self, key: str) -> None:
        if len(key) == 1 and key.isalnum():
            self._ask(key)

    def _list(self, query: str, topics: Sequence[Topic]) -> None:
        self.query, self.listed, self.pager = query, topics, controls.Pager()
        self._turns_to_the_topic = True

    def _list_all(self) -> None:
        self._list("", [each for each in self.topics.values() if each.place < FIRST_LISTING])
        self.shows_the_list = True

    def _show(self, topic: Topic) -> None:
        self.topic, self.scroller, self.shows_the_list = topic, Scroller(), False
        self._turns_to_the_topic = True

    def _ask(self, begun: str = "") -> None:
        title = _("Search the rules")
        self.host.open(TextEntry(self.host, title, begun, MOST_LETTERS, self._search, _("Search")))

    def _search(self, query: str) -> None:
        from companion.referee.rule_search import search_rules  # Its stemmers are slow to load.

        if not (found := search_rules(self.game, query, self.options)):
            raise Refusal(N_("No rule has those words."))
        self._list(query, found)
        self._show(found[0])
        self.shows_the_list = True

    def _draw_list(self, page: Page, box: Box, key_height: float) -> None:
        search, rest = box.split_top(key_height)
        if self.query:
            search, clear = search.split_right(key_height, _GAP)
            page.button("topics", clear, "", self._list_all, QUIET, icon="close")
            page.name("topics", _("All topics"))
        label = self.query or _("Search the rules")
        page.button("search", search, label, self._ask, icon="lens", size=theme.BODY, may_cut=True)
        rows, foot = rest.split_bottom(key_height, _GAP)
        count = int((rows.h + _GAP) // (key_height + _GAP / 2))
        if self._turns_to_the_topic and self.topic in self.listed:
            self.pager.number = self.listed.index(self.topic) // count
        self._turns_to_the_topic = False
        shown = self.pager.slice(page, foot, self.listed, count)
        for topic, row in zip(shown, rows.rows(count, _GAP / 2), strict=False):
            self._draw_key(page, f"topic-{topic.id}", row, topic, is_chosen=topic is self.topic)

    def _draw_key(self, page: Page, name: str, box: Box, topic: Topic, *, is_chosen: bool) -> None:
        page.button(name, box, "", partial(self._show, topic), QUIET, chosen=is_chosen)
        icon, words = box.inset(8, 2).split_left(_ICON_WIDTH)
        page.icon(icon, topic.icon, theme.GOLD)
        page.text(words, topic.wording.title, align="left", may_cut=True)

    def _draw_topic(self, page: Page, box: Box, key_height: float) -> None:
        title, body = box.split_top(_TITLE_HEIGHT, _GAP)
        page.title(title, self.topic.wording.title, theme.TITLE, align="left")
        if related := [self.topics[name] for name in self.topic.see if name in self.topics]:
            body, foot = body.split_bottom(key_height)
            for topic, cell in zip(related, foot.columns(max(2, len(related))), strict=False):
                self._draw_key(page, f"see-{topic.id}", cell, topic, is_chosen=False)
        page.rect(body.inset(-_GAP, 0), theme.faded(theme.GROUND, 0.6))
        column = TopicColumn(page, self.game, self.topic, body.w)
        if column.height > body.h:
            column = TopicColumn(page, self.game, self.topic, Scroller.narrowed(body).w)
        with self.scroller.area(page, body, column.height) as room:
            column.draw(room)
