"""`ringtable scan`, `emulate` and `flash`: devices, for the maker's bench."""

import json
import os
import re
import sys
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from typing import Annotated

import typer

from companion.cli.arguments import AsJson, one_of, standard_input
from companion.common.errors import Problem
from companion.common.words import N_
from companion.devices.config import READER_KINDS, ReaderPort
from companion.devices.rig import make_reader
from firmware_protocol.hub import MAX_ANTENNAS
from firmware_protocol.pico.mfrc522 import GAINS, USUAL_GAIN
from firmware_protocol.strips import Pixel
from hardware import pico
from hardware.emulators.cables import PtyCable
from hardware.emulators.devices import DEVICES, Device, HubDevice
from hardware.emulators.wled import WledDevice
from hardware.ports import POLL_SECONDS, HardwareError, Reader, ReaderEvent
from hardware.readers.keys import PassedKeys, is_device
from hardware.readers.reader import SerialReader

_PATIENCE = 5
Antennas = Annotated[int, typer.Option(min=1, max=MAX_ANTENNAS, metavar="N", help="Of a hub.")]
Gain = Annotated[int, typer.Option(metavar="DB", help="Of MFRC522 modules.")]
_ORDERS = (
    "put UID [ANTENNA], take UID, dead ANTENNA, noise|loss|split|flicker 0..1, reset, unplug, plug"
)


def scan(
    reader: Annotated[list[str], typer.Option(metavar="KIND:PORT", help=", ".join(READER_KINDS))],
    seconds: Annotated[float | None, typer.Option(min=0, metavar="N", help="Then stop.")] = None,
    as_json: AsJson = False,
    gain: Gain = USUAL_GAIN,
) -> None:
    """Print tags as they come and go."""
    named = [given.partition(":") for given in reader]
    if not all(port for _kind, _colon, port in named):
        raise typer.BadParameter("Use KIND:PORT, as in pn532:/dev/ttyUSB0.", param_hint="--reader")
    ports = [ReaderPort(one_of(k, READER_KINDS), port, _checked(gain)) for k, _colon, port in named]
    readers = _readers_on(ports)
    unheard, dead, began = set(readers), dict[Reader, list[int]](), time.monotonic()
    with ExitStack() as running:
        for each in readers:
            running.enter_context(closing(each.start()))
        while (spent := time.monotonic() - began) < (float("inf") if seconds is None else seconds):
            if seconds is None and unheard and spent > _PATIENCE:
                break
            time.sleep(POLL_SECONDS)
            for each in readers:
                for event in each.events():
                    unheard -= {each} if event.kind == "online" else set()
                    if report := _report(each, event, dead):
                        print(json.dumps(report) if as_json else _in_words(report), flush=True)
    for each in unheard:
        raise Problem(
            N_("{reader} never answered ({cause}). Run “ringtable doctor”."),
            reader=each.name,
            cause=each.fault or "no answer",
        )


def _checked(gain: int) -> int:
    return int(one_of(str(gain), [str(known) for known in GAINS]))


def _readers_on(ports: list[ReaderPort]) -> list[SerialReader]:
    """A reader that types, and whose device is not named, types into this terminal."""
    keys = PassedKeys()

    def pass_on_lines() -> None:
        while typed := os.read(sys.stdin.fileno(), 4096):
            keys.put(typed.decode(errors="replace"))

    if sys.stdin and any(port.kind == "keyboard" and not is_device(port.port) for port in ports):
        threading.Thread(target=pass_on_lines, daemon=True).start()
    return [make_reader(port, keys) for port in ports]


def _report(reader: Reader, event: ReaderEvent, dead: dict[Reader, list[int]]) -> dict[str, object]:
    if event.kind in ("arrived", "left"):
        return {"event": event.kind, "uid": event.uid, "antenna": event.antenna}
    if event.kind == "online":
        return {"event": "online", "reader": event.reader, "senses_removal": reader.senses_removal}
    if event.kind == "offline":
        return {"event": "offline", "reader": event.reader, "cause": reader.fault}
    now_dead = [antenna for antenna, seen in enumerate(event.sweep) if seen.status == "dead"]
    was_dead, dead[reader] = dead.get(reader, []), now_dead
    return {} if now_dead == was_dead else {"event": "dead", "antennas": now_dead}


def _in_words(report: dict[str, object]) -> str:
    details = (
        f"{key.replace('_', ' ')} {value}" for key, value in report.items() if key != "event"
    )
    return f"{report['event']:<8} {', '.join(details)}"


def emulate(
    kind: Annotated[str, typer.Argument(help="pn532, em4100, hub or wled.")],
    antennas: Antennas = 16,
) -> None:
    """Be a reader or a strip on a pseudo-terminal. Prints its port, then takes orders."""
    kinds: dict[str, Callable[[], Device]] = {
        **DEVICES,
        "hub": partial(HubDevice, antennas=antennas),
        "wled": partial(WledDevice, _show),
    }
    device = kinds[one_of(kind, kinds)]()
    try:
        cable = PtyCable(device)
    except HardwareError as error:
        raise Problem(N_("{cause}. Use the virtual table, in the settings."), cause=error) from None
    with closing(cable):
        print(f"{kind}:{cable.path}", flush=True)
        print(f"Orders: {'unplug, plug' if kind == 'wled' else _ORDERS}", file=sys.stderr)
        for line in standard_input():
            try:
                _obey(line.split(), kind, device, cable)
            except ValueError as error:
                print(f"! {error}", file=sys.stderr)


def _show(pixels: list[Pixel]) -> None:
    """A terminal gets the colours on one line, and anything else a line of hex for each frame."""
    if sys.stdout.isatty():
        print("\r", *(f"\x1b[38;2;{r};{g};{b}m●" for r, g, b in pixels), "\x1b[0m", sep="", end="")
    else:
        print(*(bytes(pixel).hex() for pixel in pixels))
    sys.stdout.flush()


def _obey(words: list[str], kind: str, device: Device, cable: PtyCable) -> None:
    match words:
        case ["put", uid, *antenna] if len(antenna) < 2:
            lengths = (10,) if kind == "em4100" else (8, 14, 20)
            if len(uid) not in lengths or not re.fullmatch("[0-9A-Fa-f]+", uid):
                raise ValueError(f"A UID here has {' or '.join(map(str, lengths))} hex digits.")
            device.put(uid.upper(), _antenna(device, antenna[0] if antenna else "0"))
        case ["take", uid]:
            device.take(uid.upper())
        case ["dead", number]:
            device.faults.dead ^= {_antenna(device, number)}
        case ["noise" | "loss" | "split" | "flicker" as fault, probability]:
            device.faults = replace(device.faults, **{fault: float(probability)})  # type: ignore[arg-type]
        case ["reset"]:
            device.reset(1)
        case ["unplug"]:
            cable.unplug()
        case ["plug"]:
            cable.plug()
        case _:
            raise ValueError(f"Orders: {_ORDERS}")


def _antenna(device: Device, word: str) -> int:
    if not word.isdecimal() or int(word) >= device.antennas:
        raise ValueError(f"The antennas are 0 to {device.antennas - 1}.")
    return int(word)


def flash(
    port: Annotated[str, typer.Argument(help="The Pico's serial port.")],
    antennas: Antennas = 16,
    gain: Gain = USUAL_GAIN,
) -> None:
    """Copy the hub's firmware to a Raspberry Pi Pico that has MicroPython."""
    try:
        pico.flash(port, antennas, _checked(gain))
    except HardwareError as error:
        raise Problem(N_("The firmware was not copied: {cause}"), cause=error) from None
    print(f"Copied. Try it with: ringtable scan --reader hub:{port}")
