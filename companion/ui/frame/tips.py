"""In a group's first game, each rule is explained once, when it first matters."""

from contextlib import suppress
from functools import partial

from companion.common.errors import StoreError
from companion.common.words import _
from companion.engine.topics import Topic, topic_of_step
from companion.referee.archive import TEACHES
from companion.referee.referee import Referee
from companion.referee.results import recorded
from companion.ui.game.topic import TopicColumn
from companion.ui.kit.page import QUIET, Page, Tap
from companion.ui.kit.scrolling import Scroller
from companion.ui.parts.sheets import FRAME_HEIGHT, FlexibleSheet
from companion.ui.shell.shell import AppScreen, Shell

_SHELF = "explained"
_WIDTH = 740
_SHEET_MARGINS = 28
_FOOT_HEIGHT = 56


class Tips:
    """They go by the table's view, and wait until no secret is on show."""

    def __init__(self, shell: Shell, referee: Referee) -> None:
        self._shell, self._referee, self._store = shell, referee, referee.match.store
        self._looked_at: int | None = None
        self._explained: list[str] | None = None
        is_at_home = shell.is_the_tables_own and not shell.services.venue.is_kiosk
        is_for_real = TEACHES in referee.match.header.choices and not self._store.is_scratch
        if is_at_home and is_for_real and shell.settings.explains_rules:
            with suppress(StoreError):
                if not any(play.game == referee.game.id for play in recorded(self._store)):
                    self._explained = self._store.read(_SHELF, referee.game.id, list[str]) or []

    def offer(self) -> bool:
        """True if one was opened."""
        referee, match = self._referee, self._referee.match
        if self._explained is None or self._looked_at == referee.revision or match.result:
            return False
        self._looked_at = referee.revision
        step = referee.game.step_name(match.view())
        topic = topic_of_step(referee.game.id, match.header.options, step)
        if not topic or topic.id in self._explained or not self._shell.settings.explains_rules:
            return False
        self._shell.stack.open(
            _Tip(self._shell, referee.game.id, topic, partial(self._note, topic))
        )
        return True

    def _note(self, topic: Topic) -> None:
        self._explained = [*(self._explained or ()), topic.id]
        with suppress(StoreError):  # The next step names the fault.
            self._store.write(_SHELF, self._referee.game.id, self._explained)


class _Tip(AppScreen, FlexibleSheet):
    def __init__(self, shell: Shell, game: str, topic: Topic, on_read: Tap) -> None:
        super().__init__(shell)
        self.game, self.topic, self.on_read, self.scroller = game, topic, on_read, Scroller()

    def scene(self) -> str:
        return "tip"

    def draw(self, page: Page) -> None:
        width = min(_WIDTH, page.box.w - _SHEET_MARGINS)
        inside = Scroller.narrowed(page.box._replace(w=width - _SHEET_MARGINS))
        column = TopicColumn(page, self.game, self.topic, inside.w)
        height = FRAME_HEIGHT + column.height + _FOOT_HEIGHT + _SHEET_MARGINS / 2
        body, foot = self.frame(page, self.topic.wording.title, width, height).split_bottom(
            _FOOT_HEIGHT
        )
        with self.scroller.area(page, body, column.height) as room:
            column.draw(room.middle(inside.w, room.h))
        no_more, done = foot.columns(2, _SHEET_MARGINS / 2)
        stop = self.then(lambda: self.shell.change_settings(explains_rules=False))
        page.button("no-more-tips", no_more, _("We know the rules"), stop, QUIET)
        page.next_button(done, _("Understood"), self.close)

    def on_close(self) -> None:
        self.on_read()
