"""The lights, buttons, readers and strip: as they are described, and as a rig finds them."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from companion.common.words import N_, _
from companion.devices.config import FILE_NAME, SERIAL_KINDS, Config, ConfigError, load_config
from companion.devices.discovery import free_ports
from companion.devices.rig import Rig
from companion.diagnosis import remedies
from companion.diagnosis.finding import Finding
from hardware.ports import SILENT, Reader
from hardware.readers.keys import is_device
from hardware.spi import bus_of

_SPI_PINS = {0: range(7, 12), 1: range(16, 22)}
_PORT_THIEVES = {
    "ModemManager": N_("It writes to new ports. Run: sudo systemctl mask --now ModemManager"),
    "brltty": N_("It claims CH340 adapters. Run: sudo apt-get remove brltty"),
}


def as_described(folder: Path) -> Iterator[Finding]:
    """No device is opened."""
    try:
        config = load_config(folder)
    except ConfigError as error:
        remedy = _("Correct the file, or delete it for the defaults.")
        yield Finding("FAULT", "config", str(error), remedy)
        return
    path = folder / FILE_NAME
    text = str(path) if path.exists() else _("No {path}; the defaults hold.", path=path)
    yield Finding("ok", "config", text)
    yield from _shared_pins(config)
    yield from _other_ports(config)


def as_found(rig: Rig) -> Iterator[Finding]:
    if any(isinstance(fault, ConfigError) for fault in rig.faults):
        return
    yield _gpio(rig)
    yield from map(_reader, rig.readers)
    if rig.strip:
        wiring = rig.strip.wiring
        name = f"{wiring.kind}:{wiring.port}"
        if cause := rig.strip.fault:
            remedy = remedies.for_a_port("rc522" if wiring.kind == "ws2812" else wiring.kind, cause)
            yield Finding("FAULT", "strip", f"{name}: {cause}", remedy)
        else:
            yield Finding("ok", "strip", _("{name}, with {leds} LEDs", name=name, leds=wiring.leds))


def has_answered(reader: Reader) -> bool:
    return bool(reader.fault or reader.sweep or (reader.is_online and not reader.senses_removal))


def _gpio(rig: Rig) -> Finding:
    if rig.faults:
        cause = str(rig.faults[0].facts["cause"])
        return Finding("FAULT", "gpio", cause, remedies.for_gpio(cause))
    if not rig.pins:
        return Finding("note", "gpio", _("None. Settings can show the lights on screen."))
    lights, buttons = len(rig.config.lights), len(rig.config.buttons)
    text = _("{lights} lights, {buttons} buttons", lights=lights, buttons=buttons)
    backend = rig.config.backend or "lgpio"
    return Finding("ok", "gpio", f"{backend}: {text}")


def _shared_pins(config: Config) -> Iterator[Finding]:
    parts = config.lights | {f"buttons.{name}": pin for name, pin in config.buttons.items()}
    for device in filter(None, (*config.readers, config.strip)):
        numbers, name = bus_of(device.port), f"{device.kind}:{device.port}"
        used = _SPI_PINS.get(numbers[0], ()) if numbers else remedies.UART_PINS.get(device.port, ())
        for part in (part for part, pin in parts.items() if pin in used):
            text = _(
                "Pin {pin} is used both by {device} and by {part}.",
                pin=parts[part],
                device=name,
                part=part,
            )
            remedy = _("Move it under Settings, Hardware, Move the pins.")
            yield Finding("FAULT", "gpio", text, remedy)


def _reader(reader: Reader) -> Finding:
    name, port = reader.name, reader.name.partition(":")[2]
    if reader.kind == "keyboard" and not is_device(port):
        text = _("{name} shows itself only when it types.", name=name)
        return Finding(
            "note", "reader", text, _("Try it: ringtable scan --reader {name}", name=name)
        )
    if not reader.is_online:
        cause = reader.fault or SILENT
        remedy = remedies.for_a_reader(reader.kind, port, cause)
        return Finding("FAULT", "reader", f"{name}: {cause}", remedy)
    if dead := [str(number) for number, seen in enumerate(reader.sweep) if seen.status == "dead"]:
        text = _("{name}: dead antennas {dead}", name=name, dead=", ".join(dead))
        remedy = _("Check those modules’ 3.3 V, and their SDA and MISO wires to the multiplexers.")
        return Finding("FAULT", "reader", text, remedy)
    if reader.kind == "hub":
        text = _(
            "{name} is {identity}, with {antennas} antennas",
            name=name,
            identity=reader.identity,
            antennas=len(reader.sweep),
        )
        return Finding("ok", "reader", text)
    return Finding("ok", "reader", name)


def _other_ports(config: Config) -> Iterator[Finding]:
    for free in free_ports(config):
        if free.description:
            text = _("{port} is not in config.toml, so it is left alone.", port=free.description)
            yield Finding("note", "port", text)
    has_serial_reader = any(reader.kind in SERIAL_KINDS for reader in config.readers)
    for program, remedy in _PORT_THIEVES.items():
        if has_serial_reader and shutil.which(program):
            yield Finding("note", "port", _("{program} is installed.", program=program), _(remedy))
    if not config.readers:
        yield Finding("note", "reader", _("None is named in config.toml."))
