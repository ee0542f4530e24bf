"""The screen that sets the display's rotation, lines touch up with it, and chooses the sound."""

from functools import partial

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import _
from companion.devices.orientation import turn_after_rotating
from companion.devices.settings import LOUDEST
from companion.devices.voices import HOW_TO_GET, voice_for
from companion.ui.kit import controls
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page
from companion.ui.parts import bar
from companion.ui.parts.menus import Menu
from companion.ui.parts.sheets import Item
from companion.ui.screens.touch_test import TouchTest
from companion.ui.shell.shell import AppScreen, Shell

_BRIGHTNESS = (10, 25, 50, 75, 100)


def draw_volume(page: Page, box: Box, shell: Shell) -> None:
    def try_out(volume: int) -> None:
        shell.change_settings(volume=volume)
        shell.play_sound("answer")

    levels = {0: _("Silent")} | {level: str(level) for level in range(1, LOUDEST + 1)}
    controls.chips(page, "volume", box, levels, shell.settings.volume, try_out)


class PeripheralsScreen(AppScreen):
    def draw(self, page: Page) -> None:
        shell, cards = self.shell, self.shell.services.computer.sound_cards()
        bar.title_bar(page, shell.host, _("Display and sound"), self.close)
        can_dim = shell.services.computer.can_dim()
        row = controls.LabelledRows(page, 4 + bool(cards) + can_dim).row
        if can_dim:
            levels = {level: f"{level}%" for level in _BRIGHTNESS}
            now = shell.services.computer.peripherals.brightness
            controls.chips(page, "brightness", row(_("Brightness")), levels, now, self._dim)
        angles = {angle: f"{angle}°" for angle in (0, 90, 180, 270)}
        controls.chips(
            page, "rotation", row(_("Rotation")), angles, shell.stage.rotation, self._rotate
        )
        test = TouchTest(
            shell, lambda is_passed: self.host.tell(_("Touch is in line.")) if is_passed else None
        )
        box = row(_("If touches land elsewhere"))
        page.button("test", box, _("Touch test"), partial(shell.stack.open, test), bound=["next"])
        draw_volume(page, row(_("Sound")), shell)
        answers = {False: _("No"), True: _("Yes")}
        box = row(_("A voice says turns and answers"))
        controls.chips(page, "speaks", box, answers, shell.settings.speaks, self._try_the_voice)
        if cards:
            outputs = {"": _("The system’s default"), **cards}
            chosen = outputs.get(shell.services.computer.peripherals.sound_card, outputs[""])
            ask = partial(self._ask_output, outputs)
            page.button("output", row(_("Sound output")), chosen, ask, icon="menu", may_cut=True)

    def _try_the_voice(self, is_on: bool) -> None:
        if is_on and not voice_for(self.shell.settings.language):
            raise Refusal(HOW_TO_GET)
        self.shell.change_settings(speaks=is_on)
        self.shell.announcer.say([_("The table can speak.")])

    def _dim(self, percent: int) -> None:
        now = self.shell.services.computer.peripherals
        self.shell.change_peripherals(replace(now, brightness=percent))

    def _rotate(self, angle: int) -> None:
        now = self.shell.services.computer.peripherals
        touch = turn_after_rotating(now.touch, angle - self.shell.stage.rotation)
        self.shell.change_peripherals(replace(now, rotation=angle, touch=touch))

    def _ask_output(self, outputs: dict[str, str]) -> None:
        items = [
            Item(f"output-{card}", label, partial(self._try_output, card))
            for card, label in outputs.items()
        ]
        self.shell.stack.open(Menu(self.host, _("Sound output"), items))

    def _try_output(self, card: str) -> None:
        self.shell.change_peripherals(
            replace(self.shell.services.computer.peripherals, sound_card=card)
        )
        self.shell.play_sound("answer")
