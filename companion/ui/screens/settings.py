"""The settings screen."""

from functools import partial

from companion.common.words import _
from companion.kiosk.updates import own_version
from companion.ui.kit import controls, theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import QUIET, Page
from companion.ui.parts import bar
from companion.ui.parts.sheets import Item
from companion.ui.screens.enrolment import open_tag_menu
from companion.ui.screens.peripherals import PeripheralsScreen, draw_volume
from companion.ui.screens.upkeep import backup_item
from companion.ui.shell.shell import AppScreen

_CURTAIN_SECONDS = (10, 30, 60, 180)
LANGUAGE_NAMES = {"en": "English", "fr": "Français"}


class SettingsScreen(AppScreen):
    def draw(self, page: Page) -> None:
        shell, settings = self.shell, self.shell.settings
        bar.title_bar(page, shell.host, _("Settings"), self.close)
        row = controls.LabelledRows(page, 7).row
        controls.chips(
            page,
            "speak",
            row(_("Language"), "globe"),
            LANGUAGE_NAMES,
            settings.language,
            lambda code: shell.change_settings(language=code),
        )
        draw_volume(page, row(_("Sound"), "speaker"), shell)
        self._draw_switch(page, "motion", row(_("Motion"), "wind"))
        in_a_game = row(_("In a game"), "hat").columns(2)
        self._draw_tick(page, "explains_rules", in_a_game[0], _("First-game tips"))
        self._draw_tick(page, "shows_lamps", in_a_game[1], _("Lamps in the bar"))
        controls.chips(
            page,
            "curtain",
            row(_("Hide a secret screen left idle for"), "hourglass"),
            {seconds: _("{seconds} s", seconds=seconds) for seconds in _CURTAIN_SECONDS},
            settings.curtain_seconds,
            lambda seconds: shell.change_settings(curtain_seconds=seconds),
        )
        items = [
            Item(
                "display",
                _("Display and sound"),
                partial(shell.stack.open, PeripheralsScreen(shell)),
                "display",
            ),
            Item("hardware", _("Hardware"), partial(shell.visit, "hardware"), "gear"),
            Item("tags", _("Tags and antennas"), partial(open_tag_menu, shell), "tag"),
            backup_item(shell),
        ]
        if shell.is_in_a_browser:
            del items[0]  # A browser turns itself, and has its own touch and sound.
        if shell.services.venue.allows_phones:
            items.append(
                Item("phone-files", _("Phone"), partial(shell.visit, "phone-files"), "phone")
            )
        _draw_keys(page, row(""), items)
        self._draw_the_machine(page, row(""))

    def _draw_the_machine(self, page: Page, row: Box) -> None:
        shell, computer = self.shell, self.shell.services.computer
        items = [Item("status", _("Status"), partial(shell.visit, "status"), "lens")]
        if computer.is_a_service:
            items.insert(0, Item("update", _("Update"), partial(shell.visit, "update"), "refresh"))
            items.insert(1, Item("wifi", _("Wi-Fi"), partial(shell.visit, "wifi"), "wifi"))
        if computer.is_installed and not shell.services.venue.is_kiosk:
            items.append(Item("more", _("More"), partial(shell.visit, "installed"), "menu"))
        version, *cells = row.columns(5)
        page.text(version, f"Ringtable\n{own_version()}", theme.SMALL, theme.MUTED)
        for item, cell in zip(items, cells, strict=False):
            _draw_keys(page, cell, [item])

    def _draw_switch(self, page: Page, name: str, box: Box) -> None:
        values, is_on = {False: _("No"), True: _("Yes")}, getattr(self.shell.settings, name)
        controls.chips(page, name, box, values, is_on, partial(self._switch, name))

    def _draw_tick(self, page: Page, name: str, box: Box, label: str) -> None:
        is_on = getattr(self.shell.settings, name)
        flip, icon = partial(self._switch, name, not is_on), "check" if is_on else "close"
        page.button(name, box, label, flip, QUIET, icon=icon, size=theme.BODY, chosen=is_on)

    def _switch(self, name: str, is_on: bool) -> None:
        self.shell.change_settings(**{name: is_on})


def _draw_keys(page: Page, row: Box, items: list[Item]) -> None:
    for item, cell in zip(items, row.columns(len(items)), strict=True):
        page.button(item.name, cell, item.label, item.action, size=theme.BODY, icon=item.icon)
