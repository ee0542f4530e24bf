"""All that a game's page gets of its frame, which itself holds the referee and the other page."""

from companion.engine.topics import Topic
from companion.ui.game.screen import Frame
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page, Tap


class PageFrame:
    def __init__(self, frame: Frame) -> None:
        self._frame, self.host = frame, frame.host

    @property
    def changed_at(self) -> float:
        return self._frame.changed_at

    @property
    def is_own_device(self) -> bool:
        return self._frame.is_own_device

    @property
    def leave_label(self) -> str:
        return self._frame.leave_label

    def ask_curtain(self, seat: str) -> None:
        self._frame.ask_curtain(seat)

    def shut_curtain(self) -> None:
        self._frame.shut_curtain()

    def ask_consent(self, title: str, text: str, action: Tap) -> None:
        self._frame.ask_consent(title, text, action)

    def open_rules(self, topic: Topic | None) -> None:
        self._frame.open_rules(topic)

    def admits_a_step(self) -> bool:
        return self._frame.admits_a_step()

    def draw_curtain(self, page: Page, box: Box, seat: str, label: str) -> None:
        self._frame.draw_curtain(page, box, seat, label)
