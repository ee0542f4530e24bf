"""What to do about a device that does not answer."""

from companion.common.words import N_, _
from hardware.ports import SILENT
from hardware.readers.pcsc import NO_READER

UART_PINS = dict.fromkeys(("/dev/ttyAMA0", "/dev/ttyS0", "/dev/serial0"), (14, 15))
_NO_EXTRA = N_("On a Pi, install the extra: pip install '.[pi]'")


def for_gpio(cause: str) -> str:
    if "No module" in cause:
        return _(_NO_EXTRA)
    return _("Close any other Ringtable, and join the gpio group. A Pi 5 needs lgpio.")


def for_a_reader(kind: str, port: str, cause: str) -> str:
    if port in UART_PINS and "Permission" not in cause:
        return _(
            "Check its wires. In raspi-config, switch the serial port on and its console off. "
            "A Pi 5 needs dtparam=uart0=on, and the port /dev/ttyAMA0."
        )
    return for_a_port(kind, cause)


def for_a_port(kind: str, cause: str) -> str:
    if kind == "pcsc":
        return _for_pcsc(cause)
    if "Permission" in cause:
        group = {"rc522": "spi", "keyboard": "input"}.get(kind, "dialout")
        return _("Run: sudo usermod -aG {group} $USER, then log in again.", group=group)
    if kind == "rc522":
        return _for_an_rc522(cause)
    if "another program" in cause:
        return _("Close the other program, or the other Ringtable.")
    if cause != SILENT and "protocol" not in cause:
        return _("Plug it in, or correct its port in config.toml.")
    if kind == "hub":
        return _("Copy the firmware again, with: ringtable flash PORT")
    return _("Set the module’s switches to HSU, and check that TX and RX are crossed.")


def _for_pcsc(cause: str) -> str:
    if "No module" in cause:
        return _("Run: make pcsc")
    if cause == NO_READER:
        return _("Plug it in. If the kernel has claimed it, run: sudo modprobe -r pn533_usb")
    if "denied" in cause:
        return _(
            "polkit lets only a local login use pcscd. docs/hardware.md has a rule for others."
        )
    return _("Run: sudo apt-get install pcscd && sudo systemctl enable --now pcscd.socket")


def _for_an_rc522(cause: str) -> str:
    if "No module" in cause:
        return _(_NO_EXTRA)
    if cause == SILENT:
        return _("Check the module’s wires, with 3.3 V on both VCC and RST.")
    return _("Switch SPI on with: sudo raspi-config nonint do_spi 0")
