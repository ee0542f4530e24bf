"""The settings screen."""

from companion.core.words import _
from companion.ui.kit import bar, controls
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page
from companion.ui.shell import Screen

_CURTAIN_SECONDS = (10, 30, 60, 180)


class SettingsScreen(Screen):
    def draw(self, page: Page) -> None:
        shell, settings = self.shell, self.shell.settings
        bar.title_bar(page, shell, _("Settings"), self.close)
        rows = iter(Box(40, 76, 720, 384).rows(5, 20))

        def row(label: str) -> Box:
            words, keys = next(rows).split_left(280, 20)
            page.text(words, label, 20, align="left")
            return keys

        controls.chips(
            page,
            "speak",
            row(_("Language")),
            {"en": "English", "fr": "Français"},
            settings.language,
            lambda code: shell.change_settings(language=code),
        )
        controls.chips(
            page,
            "curtain",
            row(_("Hide a secret screen left idle for")),
            {seconds: _("{seconds} s", seconds=seconds) for seconds in _CURTAIN_SECONDS},
            settings.curtain_seconds,
            lambda seconds: shell.change_settings(curtain_seconds=seconds),
        )
