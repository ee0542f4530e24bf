"""Typing a line of text by touch."""

from collections.abc import Callable

from companion.common.errors import Problem
from companion.common.words import _
from companion.ui.kit.keyboard import UPRIGHT_HEIGHT, Keyboard
from companion.ui.kit.page import QUIET, Page
from companion.ui.kit.text_field import MOST_LETTERS, TextField
from companion.ui.parts import bar
from companion.ui.shell.screen import Screen, ScreenHost

_FIELD_HEIGHT = 64
_KEYS_HEIGHT = 256
_FOOT_HEIGHT = 56
_SAVE_WIDTH = 240


class TextEntry(Screen):
    def __init__(
        self,
        host: ScreenHost,
        title: str,
        text: str,
        most: int,
        on_done: Callable[[str], object],
        label: str = "",
    ) -> None:
        super().__init__(host)
        self.title, self.on_done, self.label = title, on_done, label
        self.field = TextField(text, most)
        self.keyboard = Keyboard(self.on_key)

    @property
    def has_upright(self) -> bool:
        return True

    def draw(self, page: Page) -> None:
        body = bar.title_bar(page, self.host, self.title, self.close)
        rest, foot = body.split_bottom(_FOOT_HEIGHT, 10)
        above, keys = rest.split_bottom(UPRIGHT_HEIGHT if page.is_upright else _KEYS_HEIGHT, 10)
        self.field.draw(page, above.middle(above.w, _FIELD_HEIGHT))
        self.keyboard.draw(page, keys.middle(page.box.w, keys.h) if page.is_upright else keys)
        others, save = foot.split_right(_SAVE_WIDTH)
        clear = others._replace(w=min(others.w, _SAVE_WIDTH))
        page.button("clear", clear, _("Erase all"), lambda: self.field.set(""), QUIET, icon="bin")
        page.next_button(save, self.label or _("Save"), self._finish)

    def on_key(self, key: str) -> None:
        self.field.on_key(key)

    def typed(self) -> str:
        return self.field.text.strip()

    def _finish(self) -> None:
        self.close()
        try:
            self.on_done(self.typed())
        except Problem:
            self.host.open(self)  # What was typed is not lost.
            raise


class PasswordEntry(TextEntry):
    """Every letter counts, a last space too. It is shown, since fingers slip."""

    def __init__(
        self, host: ScreenHost, title: str, text: str, on_done: Callable[[str], object], label: str
    ) -> None:
        super().__init__(host, title, text, MOST_LETTERS, on_done, label)
        self.keyboard = Keyboard(self.on_key, is_for_a_password=True)

    def typed(self) -> str:
        return self.field.text.replace("’", "'")
