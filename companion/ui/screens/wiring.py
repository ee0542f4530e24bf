"""Adding and removing readers, and moving pins, so that nobody need edit `config.toml`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from companion.common.words import N_, _
from companion.devices.config import ReaderPort
from companion.engine.game import Lights
from companion.saves.store import data_folder
from companion.ui.kit import theme
from companion.ui.kit.box import BELOW_BAR, Box
from companion.ui.kit.page import PLAIN, QUIET, Page
from companion.ui.parts import bar
from companion.ui.parts.menus import Menu
from companion.ui.parts.sheets import Confirm, Item, Sheet
from companion.ui.shell.shell import AppScreen, Shell
from hardware.ports import BUTTONS, LIGHTS

LIGHT_TESTS = {
    **{f"phase{number}": Lights(number) for number in range(1, 8)},
    "light": Lights(side="light"),
    "shadow": Lights(side="shadow"),
    "eye": Lights(eye="pulsing"),
}
_SERIAL_READERS = {
    "pn532": N_("A PN532"),
    "em4100": N_("An EM4100 reader (RDM6300, ID-12)"),
    "hub": N_("A hub under the board"),
}
_PARTS = {
    ("lights", "light"): N_("Light lamp"),
    ("lights", "shadow"): N_("Shadow lamp"),
    ("lights", "eye"): N_("The Eye’s light"),
    ("buttons", "next"): N_("Next button"),
    ("buttons", "back"): N_("Back button"),
    ("buttons", "eye"): N_("Eye button"),
}
_PINS = range(2, 28)
_SHARED_PINS = {2: "I²C", 3: "I²C", 14: "UART", 15: "UART"} | dict.fromkeys(range(7, 12), "SPI")


def _rewire(shell: Shell, change: Callable[[Path], object]) -> None:
    change(data_folder())
    shell.services.rig.connect(data_folder())


def draw_wired_tick(page: Page, box: Box, shell: Shell, section: str) -> None:
    """For all the `lights`, or all the `buttons`."""
    is_wired = bool(getattr(shell.services.rig.config, section))

    def flip() -> None:
        from companion.devices.config_editor import set_wired

        _rewire(shell, partial(set_wired, section=section, is_wired=not is_wired))

    label = _("Lights are wired") if section == "lights" else _("Buttons are wired")
    icon = "check" if is_wired else "close"
    page.button(f"wired-{section}", box, label, flip, QUIET, icon=icon, chosen=is_wired)


def offer_ports(shell: Shell) -> None:
    from companion.devices.config_editor import add_reader
    from companion.devices.discovery import FreePort, free_ports

    def add(kind: str, port: str) -> None:
        _rewire(shell, partial(add_reader, reader=ReaderPort(kind, port)))

    def choose(free: FreePort) -> None:
        if len(free.kinds) == 1:
            add(free.kinds[0], free.port)
            return
        items = [Item(k, _(_SERIAL_READERS[k]), partial(add, k, free.port)) for k in free.kinds]
        shell.stack.open(Menu(shell.host, _("What is on this port?"), items))

    items = [
        Item(
            f"port-{free.port}",
            free.description or _("A USB reader that types"),
            partial(choose, free),
        )
        for free in free_ports(shell.services.rig.config)
    ]
    again = Item("again", _("Look again"), partial(offer_ports, shell), "refresh")
    shell.stack.open(Menu(shell.host, _("Add a reader"), [*items, again]))


def ask_to_remove(shell: Shell, reader: ReaderPort) -> None:
    from companion.devices.config_editor import remove_reader

    remove = partial(_rewire, shell, partial(remove_reader, reader=reader))
    text = _("Remove this reader? The tags that it has enrolled are kept.")
    shell.stack.open(Confirm(shell.host, reader.name, text, _("Remove"), remove))


def _part_label(section: str, name: str) -> str:
    if name.startswith("phase"):
        return _("Phase light {number}", number=name[-1])
    return _(_PARTS[section, name])


def _wiring(shell: Shell) -> dict[tuple[str, str], int | None]:
    config = shell.services.rig.config
    return {
        **{("lights", name): config.lights.get(name) for name in LIGHTS},
        **{("buttons", name): config.buttons.get(name) for name in BUTTONS},
    }


class PinsScreen(AppScreen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.lit = ""

    def lights(self) -> Lights | None:
        """The light last moved stays on, which shows whether its pin is right."""
        return LIGHT_TESTS.get(self.lit)

    def draw(self, page: Page) -> None:
        bar.title_bar(page, self.host, _("Move the pins"), self.close)
        hint, body = BELOW_BAR.split_top(28)
        text = _("The numbers are GPIO (BCM) numbers, not places on the header.")
        page.text(hint, text, 17, theme.MUTED, align="left")
        *cells, lights, buttons = body.grid(3, 5)
        draw_wired_tick(page, lights, self.shell, "lights")
        draw_wired_tick(page, buttons, self.shell, "buttons")
        for (part, pin), cell in zip(_wiring(self.shell).items(), cells, strict=True):
            page.button("-".join(part), cell, "", partial(self._ask, *part), QUIET)
            label, number = cell.inset(12, 4).split_right(44)
            page.text(label, _part_label(*part), theme.BODY, align="left")
            page.text(number, "–" if pin is None else pin, 26, theme.GOLD, font="bold")

    def _ask(self, section: str, name: str) -> None:
        self.lit = name if section == "lights" else ""
        self.shell.stack.open(_PinChoice(self.shell, section, name))


class _PinChoice(AppScreen, Sheet):
    def __init__(self, shell: Shell, section: str, name: str) -> None:
        super().__init__(shell)
        self.part = (section, name)

    def draw(self, page: Page) -> None:
        wiring = _wiring(self.shell)
        body, hint = self.frame(page, _part_label(*self.part), 776, 440).split_bottom(44)
        cells = body.grid(7, 4)
        for pin, cell in zip(_PINS, cells, strict=False):
            label = f"{pin}\n{_SHARED_PINS[pin]}" if pin in _SHARED_PINS else pin
            style = QUIET if pin in wiring.values() else PLAIN
            move = self.then(partial(self._move, pin))
            page.button(f"pin-{pin}", cell, label, move, style, chosen=pin == wiring[self.part])
        last = cells[-2]._replace(w=cells[-1].right - cells[-2].x)
        leave_out = self.then(partial(self._move, None))
        page.button("pin-none", last, _("Not wired"), leave_out, chosen=wiring[self.part] is None)
        text = _("A dark pin is in use: choosing it swaps the two parts.")
        page.text(hint, text, 17, theme.MUTED)

    def _move(self, pin: int | None) -> None:
        from companion.devices.config_editor import move_pin

        _rewire(self.shell, lambda folder: move_pin(folder, *self.part, pin))
