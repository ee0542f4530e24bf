"""The settings screen."""

from companion.core.settings import LOUDEST
from companion.core.words import _
from companion.ui.kit import bar, controls
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page
from companion.ui.screens.enrolment import open_tag_menu
from companion.ui.screens.virtual_table import lay_virtual_table
from companion.ui.shell import Screen, Shell

_CURTAIN_SECONDS = (10, 30, 60, 180)
LANGUAGE_NAMES = {"en": "English", "fr": "Français"}


def draw_volume(page: Page, box: Box, shell: Shell) -> None:
    def try_out(volume: int) -> None:
        shell.change_settings(volume=volume)
        shell.play_sound("answer")

    levels = {0: _("Silent")} | {level: str(level) for level in range(1, LOUDEST + 1)}
    controls.chips(page, "volume", box, levels, shell.settings.volume, try_out)


class SettingsScreen(Screen):
    def draw(self, page: Page) -> None:
        shell, settings = self.shell, self.shell.settings
        bar.title_bar(page, shell, _("Settings"), self.close)
        row = controls.Form(page, 5).row
        controls.chips(
            page,
            "speak",
            row(_("Language")),
            LANGUAGE_NAMES,
            settings.language,
            lambda code: shell.change_settings(language=code),
        )
        draw_volume(page, row(_("Sound")), shell)
        controls.chips(
            page,
            "curtain",
            row(_("Hide a secret screen left idle for")),
            {seconds: _("{seconds} s", seconds=seconds) for seconds in _CURTAIN_SECONDS},
            settings.curtain_seconds,
            lambda seconds: shell.change_settings(curtain_seconds=seconds),
        )
        controls.chips(
            page,
            "virtual",
            row(_("Virtual table: try tags with no reader")),
            {False: _("No"), True: _("Yes")},
            settings.virtual_table,
            self._set_virtual,
        )
        hardware, tags = row("").columns(2, 20)
        page.button(
            "hardware", hardware, _("Hardware"), lambda: shell.visit("hardware"), icon="gear"
        )
        page.button("tags", tags, _("Tags and antennas"), lambda: open_tag_menu(shell), icon="tag")

    def _set_virtual(self, is_on: bool) -> None:
        self.shell.change_settings(virtual_table=is_on)
        lay_virtual_table(self.shell)
