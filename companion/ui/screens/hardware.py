"""Every light, button, reader and antenna, live. During a game it never says which tag it sees."""

from functools import partial

from companion.common.words import _
from companion.engine.catalogue import TITLES
from companion.engine.game import Lights
from companion.ui.frame.frame import GameFrame
from companion.ui.game.pack import find_pack
from companion.ui.kit import controls, theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import QUIET, Page
from companion.ui.parts import bar
from companion.ui.screens.strip import StripScreen
from companion.ui.screens.virtual_table import lay_virtual_table
from companion.ui.screens.wiring import LIGHT_TESTS, PinsScreen, ask_to_remove, offer_ports
from companion.ui.shell.shell import AppScreen, Shell
from hardware.ports import BUTTONS, LIGHTS, Reader, ReaderEvent, Reading

_HINT = Box(8, 54, 784, 26)
_PINS = Box(8, 84, 784, 76)
_READERS = Box(8, 170, 784, 302)
_PAGER_WIDTH = 160
_PRESS_SECONDS = 0.6
_ICONS = {"light": "sun", "shadow": "shadow", "eye": "eye", "next": "right", "back": "undo"}


class HardwareScreen(AppScreen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.testing = ""
        self.pager = controls.Pager()
        self._shown: object = None

    def scene(self) -> str:
        return "hardware"

    def lights(self) -> Lights | None:
        return LIGHT_TESTS.get(self.testing)

    def on_tick(self) -> bool:
        readers = [
            (r.is_online, [(s.status, len(s.uids)) for s in r.sweep])
            for r in self.shell.services.rig.readers
        ]
        before, self._shown = self._shown, (readers, [self._is_pressed(name) for name in BUTTONS])
        return before != self._shown

    def draw(self, page: Page) -> None:
        rig = self.shell.services.rig
        bar.title_bar(page, self.host, _("Hardware"), self.close)
        page.bindings.clear()  # Here a button only shows that it works.
        wired = _("Tap a light to test it, or press a button. The numbers are GPIO pins.")
        hint = wired if rig.pins else _("No GPIO is connected.")
        page.text(_HINT, hint, 17, theme.MUTED, align="left")
        cells = _PINS.columns(13, 5)
        for name, cell in zip(LIGHTS, cells, strict=False):
            is_lit = name == self.testing
            toggle = partial(self._test, "" if is_lit else name)
            page.button(f"lamp-{name}", cell, "", toggle, QUIET, chosen=is_lit)
            self._draw_part(page, cell, name, rig.config.lights.get(name), is_lit)
        for name, cell in zip(BUTTONS, cells[-3:], strict=True):
            is_down = self._is_pressed(name)
            page.rect(
                cell,
                theme.SEPIA if is_down else None,
                theme.GOLD if is_down else theme.EDGE,
                radius=26,
            )
            self._draw_part(page, cell, name, rig.config.buttons.get(name), is_down)
        body, foot = _READERS.split_bottom(48)
        keys, turner = foot.split_right(_PAGER_WIDTH if len(rig.readers) > 2 else 0)
        add, pins, strip, virtual = keys.columns(4)
        is_on = self.shell.settings.virtual_table
        flip = partial(self._set_virtual, not is_on)
        page.button("virtual-table", virtual, _("Virtual table"), flip, icon="tag", chosen=is_on)
        set_up = partial(self.shell.stack.open, StripScreen(self.shell))
        page.button("strip", strip, _("Light strip"), set_up, icon="sun")
        page.button(
            "add-reader", add, _("Add a reader"), partial(offer_ports, self.shell), icon="plus"
        )
        page.button(
            "pins",
            pins,
            _("Move the pins"),
            partial(self.shell.stack.open, PinsScreen(self.shell)),
            icon="gear",
        )
        if not rig.readers:
            page.text(
                body,
                _("No reader is set up. The virtual table tries tags without one."),
                theme.BODY,
                theme.MUTED,
            )
        shown = self.pager.slice(page, turner, rig.readers, 2)
        for reader, box in zip(shown, body.rows(2), strict=False):
            self._draw_reader(page, box, reader)

    def on_tag(self, arrival: ReaderEvent) -> None:
        services = self.shell.services
        if self.shell.stack.find(GameFrame) or services.tags.regions(arrival.reader):
            return  # A game may be standing on a board's antennas, too.
        tag = services.tags.find(arrival.uid)
        tiles = find_pack(tag.game).tiles() if tag and tag.game in TITLES else {}
        name = tiles.get(tag.name, tag.name) if tag else _("A new tag")
        self.host.toast(f"{arrival.uid} · {name}")

    def _set_virtual(self, is_on: bool) -> None:
        self.shell.change_settings(virtual_table=is_on)
        lay_virtual_table(self.shell)

    def _test(self, light: str) -> None:
        self.testing = light

    def _is_pressed(self, button: str) -> bool:
        return (
            self.shell.services.clock() - self.shell.input.pressed_at.get(button, -1e9)
            < _PRESS_SECONDS
        )

    def _draw_part(self, page: Page, cell: Box, name: str, pin: int | None, is_on: bool) -> None:
        picture, label = cell.inset(4).split_bottom(22, 0)
        colour = theme.GOLD if is_on else theme.MUTED
        if name in _ICONS:
            page.icon(picture.middle(28), _ICONS[name], colour)
        else:
            page.disc(picture.middle(30), theme.GOLD if is_on else None, colour)
            page.text(picture, name[-1], 17, theme.INK if is_on else colour, font="bold")
        page.text(label, "–" if pin is None else pin, theme.SMALL, theme.MUTED)

    def _draw_reader(self, page: Page, box: Box, reader: Reader) -> None:
        page.panel(box, theme.EDGE)
        if port := next(
            (p for p in self.shell.services.rig.config.readers if p.name == reader.name), None
        ):
            box, key = box.split_right(56, 0)
            remove = partial(ask_to_remove, self.shell, port)
            page.button(f"remove-{port.name}", key.middle(48), "", remove, QUIET, icon="close")
        head, antennas = box.inset(10, 6).split_top(24, 4)
        mark, rest = head.split_left(20)
        name, status = rest.split_right(320)
        colour = theme.MOSS if reader.is_online else theme.EMBER
        page.icon(mark, "check" if reader.is_online else "warning", colour)
        page.text(name, reader.name, theme.BODY, font="bold", align="left", may_cut=True)
        page.text(status, _status(reader), theme.SMALL, colour, align="right", may_cut=True)
        down = max(1, -(-len(reader.sweep) // 16))
        cells = antennas.middle(antennas.w, min(antennas.h, 56 * down)).grid(16, down, 3)
        for number, (reading, cell) in enumerate(zip(reader.sweep, cells, strict=False)):
            _draw_antenna(page, cell, number, reading if reader.is_online else Reading("unknown"))


def _status(reader: Reader) -> str:
    if not reader.is_online:
        return _("Offline: {cause}", cause=reader.fault) if reader.fault else _("Connecting")
    return _("Online") if reader.senses_removal else _("Online; it cannot sense removal")


def _draw_antenna(page: Page, cell: Box, number: int, reading: Reading) -> None:
    fill = (
        theme.BLOOD if reading.status == "dead" else theme.SEPIA if reading.uids else theme.GROUND
    )
    page.rect(cell, fill, theme.EDGE, radius=4)
    page.text(Box(cell.x + 3, cell.y + 1, 18, 14), number, 12, theme.MUTED, align="left")
    middle = cell.moved(6, 1)
    if reading.status == "dead":
        page.icon(middle.middle(14), "close")
    else:
        page.text(
            middle,
            "?" if reading.status == "unknown" else len(reading.uids) or "",
            theme.BODY,
            font="bold",
        )
