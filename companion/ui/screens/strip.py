"""Setting a light strip up, and trying it."""

from functools import partial
from itertools import cycle
from typing import Any

from companion.common.words import _
from companion.devices.config import StripPort
from companion.engine.signals import Flourish, Look
from companion.saves.store import data_folder
from companion.ui.kit import controls, theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import QUIET, Page
from companion.ui.parts import bar
from companion.ui.parts.menus import Menu
from companion.ui.parts.sheets import Item, NumberPad
from companion.ui.shell.shell import AppScreen, Shell
from hardware.strips import MOST_LEDS

_TEST = Look("2040ff", "20ff40", 0.33, "ff2010")
_TRIALS = (Flourish("opening", "ff4a00"), Flourish("sweep", "ffffff"), Flourish("pulse", "ff0000"))
_BRIGHTNESS = (15, 30, 60, 100)
_MILLIAMPS = (400, 900, 2000, 4000)


class StripScreen(AppScreen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.rig, self._trials = shell.services.rig, cycle(_TRIALS)

    def strip_look(self) -> Look:
        return _TEST

    def draw(self, page: Page) -> None:
        bar.title_bar(page, self.host, _("Light strip"), self.close)
        row, strip = controls.LabelledRows(page, 7).row, self.rig.config.strip
        label = f"{strip.kind.upper()} · {strip.port}" if strip else _("None")
        page.button(
            "port", row(_("Connected to")), label, self._offer_ports, icon="down", may_cut=True
        )
        if not strip:
            return
        page.button(
            "leds", row(_("LEDs")), strip.leds, partial(self._ask_leds, strip), icon="quill"
        )
        directions = {False: _("As wired"), True: _("Reversed")}
        self._draw_chips(page, row(_("Direction")), strip, "reversed", directions)
        levels = {level: f"{level}%" for level in _BRIGHTNESS}
        self._draw_chips(page, row(_("Brightness")), strip, "brightness", levels)
        limits = {limit: f"{limit} mA" for limit in _MILLIAMPS}
        self._draw_chips(page, row(_("What its supply can give")), strip, "milliamps", limits)
        hint = _("Its ends should be green, and the red part should be at the left.")
        page.text(row(""), hint, theme.BODY, theme.MUTED)
        page.button("try", row(""), _("Try an effect"), self._try, QUIET, icon="eye")

    def _draw_chips(
        self, page: Page, box: Box, strip: StripPort, key: str, labels: dict[Any, str]
    ) -> None:
        def choose(value: Any) -> None:
            self._wire(strip._replace(**{key: value}))

        controls.chips(page, key, box, labels, getattr(strip, key), choose)

    def _offer_ports(self) -> None:
        from companion.devices.discovery import free_ports

        items = []
        for free in free_ports(self.rig.config):
            kind = "ws2812" if "rc522" in free.kinds else "wled" if "hub" in free.kinds else ""
            wire = partial(self._wire, StripPort(kind, free.port))
            label = f"WS2812 · {free.port}" if kind == "ws2812" else f"WLED · {free.description}"
            items += [Item(f"port-{free.port}", label, wire)] if kind else []
        items.append(Item("no-strip", _("None"), partial(self._wire, None), "close"))
        items.append(Item("again", _("Look again"), self._offer_ports, "refresh"))
        self.host.open(Menu(self.host, _("Light strip"), items))

    def _ask_leds(self, strip: StripPort) -> None:
        def take(typed: str) -> None:
            self._wire(strip._replace(leds=int(typed)))

        title = _("LEDs, at most {most}", most=MOST_LEDS[strip.kind])
        self.host.open(NumberPad(self.host, title, take, digits=3))

    def _wire(self, strip: StripPort | None) -> None:
        from companion.devices.config_editor import set_strip

        set_strip(data_folder(), strip)
        self.rig.connect_strip(strip)

    def _try(self) -> None:
        self.rig.strip_picture.flourish(next(self._trials))
