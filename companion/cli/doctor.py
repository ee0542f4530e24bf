"""`ringtable doctor`: what works, and the remedy for what does not."""

import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Literal, NamedTuple

import typer

from companion.common.errors import Problem
from companion.common.words import LANGUAGES
from companion.devices.config import (
    FILE_NAME,
    SERIAL_KINDS,
    Config,
    ConfigError,
    StripPort,
    load_config,
)
from companion.devices.discovery import free_ports
from companion.devices.rig import Rig, is_raspberry_pi, make_reader
from companion.devices.voices import voice_for
from companion.kiosk.records import open_records, staff_notice
from companion.saves.store import KIOSK_FILE, data_folder, open_store
from companion.ui.display.window import NoGraphics, check_graphics, has_display
from hardware.ports import POLL_SECONDS, SILENT, HardwareError
from hardware.readers.keys import PassedKeys, is_device
from hardware.readers.pcsc import NO_READER
from hardware.readers.reader import SerialReader
from hardware.strips import open_strip

_LOW_DISK = 20_000_000
_PORT_THIEVES = {
    "ModemManager": "It writes to new ports. Run: sudo systemctl mask --now ModemManager",
    "brltty": "It claims CH340 adapters. Run: sudo apt-get remove brltty",
}


class Finding(NamedTuple):
    level: Literal["ok", "note", "FAULT"]
    part: str
    text: str
    remedy: str = ""


def doctor() -> None:
    """Check the display, GPIO, ports and data folder."""
    has_fault = False
    for finding in _examine(data_folder()):
        print(f"{finding.level:<6}{finding.part:<9}{finding.text}", flush=True)
        if finding.remedy:
            print(f"{'':<15}Remedy: {finding.remedy}")
        has_fault |= finding.level == "FAULT"
    raise typer.Exit(int(has_fault))


def _examine(folder: Path) -> Iterator[Finding]:
    yield _data(folder)
    yield _display()
    try:
        config = load_config(folder)
    except ConfigError as error:
        yield Finding(
            "FAULT", "config", str(error), "Correct the file, or delete it for the defaults."
        )
        return
    path = folder / FILE_NAME
    yield Finding("ok", "config", str(path) if path.exists() else f"No {path}; the defaults hold.")
    yield _gpio(config, folder)
    for reader in config.readers:
        if reader.kind == "keyboard" and not is_device(reader.port):
            text = f"{reader.name} shows itself only when it types."
            yield Finding("note", "reader", text, f"Try it: ringtable scan --reader {reader.name}")
        else:
            yield _reader(make_reader(reader, PassedKeys()))
    if config.strip:
        yield _strip(config.strip)
    yield from _other_ports(config)
    yield _voice()


def _data(folder: Path) -> Finding:
    elsewhere = "Make the folder writable, or name another in RINGTABLE_HOME."
    try:
        with closing(open_store()) as store:
            if store.disk_fault:
                raise store.disk_fault
            tempfile.TemporaryFile(dir=folder).close()
            store.check()
            faults = [store.damage_notice(), *_kiosk_faults(folder)]
            if any(faults):
                remedy = "Restore a backup if anything is missing."
                return Finding("FAULT", "data", " ".join(filter(None, faults)), remedy)
            games = store.count_games()
    except (Problem, OSError) as error:
        return Finding("FAULT", "data", str(error), elsewhere)
    if shutil.disk_usage(folder).free < _LOW_DISK:
        return Finding("FAULT", "data", f"The disk of {folder} is nearly full.", "Free some space.")
    return Finding("ok", "data", f"{folder}, saved games: {games}")


def _kiosk_faults(folder: Path) -> list[str]:
    if not (folder / KIOSK_FILE).exists():
        return []
    with closing(open_records(folder)) as records:
        return [staff_notice(records)]


def _display() -> Finding:
    try:
        check_graphics()
    except NoGraphics as error:
        return Finding("FAULT", "display", "OpenGL is missing.", str(error).partition(". ")[2])
    if not has_display():
        remedy = "Connect a screen, or run from a desktop. “ringtable play” needs none."
        return Finding("FAULT", "display", "There is no display.", remedy)
    return Finding("ok", "display", "A display and OpenGL are there.")


def _gpio(config: Config, folder: Path) -> Finding:
    backend = config.backend or ("lgpio" if is_raspberry_pi() else "none")
    if backend == "none":
        return Finding("note", "gpio", "None. Settings can show the lights on screen.")
    with closing(Rig()) as rig:
        rig.config = config
        rig.connect_gpio(backend, folder)
        if not rig.faults:
            return Finding(
                "ok",
                "gpio",
                f"{backend}: {len(config.lights)} lights, {len(config.buttons)} buttons",
            )
        cause = str(rig.faults[0].facts["cause"])
    if "No module" in cause:
        return Finding("FAULT", "gpio", cause, "On a Pi, install the extra: pip install '.[pi]'")
    remedy = "Close any other Ringtable, and join the gpio group. A Pi 5 needs lgpio."
    return Finding("FAULT", "gpio", cause, remedy)


def _strip(strip: StripPort) -> Finding:
    name = f"{strip.kind}:{strip.port}"
    try:
        open_strip(strip.kind, strip.port, strip.leds).close()
    except HardwareError as error:
        remedy = _port_remedy("rc522" if strip.kind == "ws2812" else strip.kind, str(error))
        return Finding("FAULT", "strip", f"{name}: {error}", remedy)
    return Finding("ok", "strip", f"{name}, with {strip.leds} LEDs")


def _voice() -> Finding:
    if found := [model.stem for model in map(voice_for, LANGUAGES) if model]:
        return Finding("ok", "voice", ", ".join(found))
    return Finding("note", "voice", "None. “ringtable voice install” fetches one.")


def _reader(reader: SerialReader) -> Finding:
    with closing(reader):
        deadline = time.monotonic() + 6
        while not (
            reader.fault or reader.sweep or (reader.is_online and not reader.senses_removal)
        ):
            if time.monotonic() > deadline:
                break
            reader.pump()
            time.sleep(POLL_SECONDS)
    if not reader.is_online:
        cause = reader.fault or SILENT
        return Finding(
            "FAULT", "reader", f"{reader.name}: {cause}", _port_remedy(reader.kind, cause)
        )
    if dead := [str(number) for number, seen in enumerate(reader.sweep) if seen.status == "dead"]:
        remedy = "Check those modules' 3.3 V, and their SDA and MISO wires to the multiplexers."
        return Finding("FAULT", "reader", f"{reader.name}: dead antennas {', '.join(dead)}", remedy)
    if reader.kind == "hub":
        antennas = len(reader.sweep)
        return Finding(
            "ok", "reader", f"{reader.name} is {reader.identity}, with {antennas} antennas"
        )
    return Finding("ok", "reader", reader.name)


def _pcsc_remedy(cause: str) -> str:
    if "No module" in cause:
        return "Run: make pcsc"
    if cause == NO_READER:
        return "Plug it in. If the kernel has claimed it, run: sudo modprobe -r pn533_usb"
    if "denied" in cause:
        return "polkit lets only a local login use pcscd. docs/hardware.md has a rule for others."
    return "Run: sudo apt-get install pcscd && sudo systemctl enable --now pcscd.socket"


def _rc522_remedy(cause: str) -> str:
    if "No module" in cause:
        return "On a Pi, install the extra: pip install '.[pi]'"
    if cause == SILENT:
        return "Check the module's wires, with 3.3 V on both VCC and RST."
    return "Switch SPI on with: sudo raspi-config nonint do_spi 0"


def _port_remedy(kind: str, cause: str) -> str:
    if kind == "pcsc":
        return _pcsc_remedy(cause)
    if "Permission" in cause:
        group = {"rc522": "spi", "keyboard": "input"}.get(kind, "dialout")
        return f"Run: sudo usermod -aG {group} $USER, then log in again."
    if kind == "rc522":
        return _rc522_remedy(cause)
    if "another program" in cause:
        return "Close the other program, or the other Ringtable."
    if cause != SILENT and "protocol" not in cause:
        return "Plug it in, or correct its port in config.toml."
    if kind == "hub":
        return "Copy the firmware again, with: ringtable flash PORT"
    return "Set the module's switches to HSU, and check that TX and RX are crossed."


def _other_ports(config: Config) -> Iterator[Finding]:
    for free in free_ports(config):
        if free.description:
            text = f"{free.description} is not in config.toml, so it is left alone."
            yield Finding("note", "port", text)
    has_serial_reader = any(reader.kind in SERIAL_KINDS for reader in config.readers)
    for program, remedy in _PORT_THIEVES.items():
        if has_serial_reader and shutil.which(program):
            yield Finding("note", "port", f"{program} is installed.", remedy)
    if not config.readers:
        yield Finding("note", "reader", "None is named in config.toml.")
