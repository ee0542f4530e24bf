"""`config.toml`: which devices there are, and on which pins."""

import tomllib
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from companion.common.errors import Problem, Refusal
from companion.common.files import read_text
from companion.common.words import N_, _
from firmware_protocol.pico.mfrc522 import GAINS, USUAL_GAIN
from hardware.ports import BUTTONS, LIGHTS
from hardware.readers.keys import ANY
from hardware.spi import bus_of
from hardware.strips import MOST_LEDS

FILE_NAME = "config.toml"
MAX_BYTES = 64_000
BACKENDS = ("lgpio", "rpigpio", "mock", "none")
SERIAL_KINDS = ("pn532", "em4100", "hub")
READER_KINDS = (*SERIAL_KINDS, "rc522", "pcsc", "keyboard")
HIGHEST_PIN = 27
MILLIAMPS = (100, 20_000)
_FREE_PINS = (4, 5, 6, 12, 13, 16, 17, 22, 23, 24, 25, 26, 27)
LIGHT_PINS = dict(zip(LIGHTS, _FREE_PINS, strict=False))
BUTTON_PINS = dict(zip(BUTTONS, _FREE_PINS[len(LIGHTS) :], strict=True))
_UNREADABLE = N_("{path} cannot be read as TOML: {cause}")


class ConfigError(Problem):
    pass


class _BadKey(Exception):
    def __init__(self, key: str, remedy: str) -> None:
        self.key = key
        self.remedy = remedy


class ReaderPort(NamedTuple):
    kind: str
    port: str
    gain: int = USUAL_GAIN
    """Of an RC522, in dB."""

    @property
    def name(self) -> str:
        return f"{self.kind}:{self.port}"

    def clashes_with(self, other: "ReaderPort") -> bool:
        return self.port == other.port and (self.port != ANY or self.kind == other.kind)


class StripPort(NamedTuple):
    kind: str
    port: str
    leds: int = 30
    reversed: bool = False
    brightness: int = 60
    """In percent."""
    milliamps: int = 400
    """What any USB socket can spare, beside the controller."""


@dataclass(frozen=True)
class Config:
    backend: str | None = None
    """None: lgpio on a Raspberry Pi, and no GPIO elsewhere."""
    chip: int | None = None
    lights: dict[str, int] = field(default_factory=LIGHT_PINS.copy)
    buttons: dict[str, int] = field(default_factory=BUTTON_PINS.copy)
    readers: tuple[ReaderPort, ...] = ()
    strip: StripPort | None = None


def load_config(folder: Path) -> Config:
    return parse_config(config_text(folder), folder / FILE_NAME)


def config_text(folder: Path) -> str:
    path = folder / FILE_NAME
    try:
        # French keyboards type a no-break space unseen.
        return read_text(path, MAX_BYTES).replace("\xa0", " ") if path.exists() else ""
    except Refusal as error:
        raise ConfigError(_UNREADABLE, path=path, cause=error) from None


def parse_config(text: str, path: Path) -> Config:
    try:
        return _read_config(tomllib.loads(text))
    except (ValueError, RecursionError) as error:
        raise ConfigError(_UNREADABLE, path=path, cause=error) from None
    except _BadKey as bad:
        raise ConfigError(
            N_("{path}, key {key}: {remedy}"), path=path, key=bad.key, remedy=bad.remedy
        ) from None


def _read_config(document: dict[str, Any]) -> Config:
    document = _section(document, "", ("gpio", "lights", "buttons", "readers", "strip"))
    gpio = _section(document.get("gpio", {}), "gpio", ("backend", "chip"))
    backend = _word(gpio["backend"], "gpio.backend", BACKENDS) if "backend" in gpio else None
    chip = _unquoted(gpio.get("chip"))
    if chip is not None and (type(chip) is not int or not 0 <= chip <= 99):
        raise _BadKey("gpio.chip", _("use the number N of /dev/gpiochipN."))
    taken: dict[int, str] = {}
    lights = _pins(document, "lights", LIGHT_PINS, taken)
    buttons = _pins(document, "buttons", BUTTON_PINS, taken)
    readers = _readers(document.get("readers", []))
    strip = _strip(document["strip"], readers) if "strip" in document else None
    return Config(backend, chip, lights, buttons, readers, strip)


def _strip(section: object, readers: Collection[ReaderPort]) -> StripPort:
    fields = StripPort._field_defaults | _section(section, "strip", StripPort._fields)
    kind = _word(fields.get("kind"), "strip.kind", MOST_LEDS)
    port = fields.get("port", "/dev/spidev0.0" if kind == "ws2812" else None)
    if not isinstance(port, str) or not (port := port.strip()):
        raise _BadKey("strip.port", _("name the serial port, as in /dev/ttyUSB0 or COM3."))
    if any(_line_of(reader.port) == _line_of(port) for reader in readers):
        raise _BadKey("strip.port", _("a reader has {port}, which cannot be shared.", port=port))
    if type(fields["reversed"]) is not bool:
        raise _BadKey("strip.reversed", _one_of(("true", "false")))
    leds = _number(fields["leds"], "strip.leds", 1, MOST_LEDS[kind])
    brightness = _number(fields["brightness"], "strip.brightness", 1, 100)
    milliamps = _number(fields["milliamps"], "strip.milliamps", *MILLIAMPS)
    return StripPort(kind, port, leds, fields["reversed"], brightness, milliamps)


def _line_of(port: str) -> object:
    """A strip has no chip select, so it hears all of its SPI bus."""
    numbers = bus_of(port)
    return numbers[0] if numbers else port


def _number(value: object, key: str, low: int, high: int) -> int:
    number = _unquoted(value)
    if type(number) is not int or not low <= number <= high:
        raise _BadKey(key, _("use a whole number from {low} to {high}.", low=low, high=high))
    return number


def _readers(listed: object) -> tuple[ReaderPort, ...]:
    if not isinstance(listed, list):
        raise _BadKey("readers", _("head each reader with [[readers]], in double brackets."))
    readers: list[ReaderPort] = []
    for entry in listed:
        reader = _reader(_section(entry, "readers", ReaderPort._fields))
        if any(map(reader.clashes_with, readers)):
            raise _BadKey("readers.port", _("{port} is named twice.", port=reader.port))
        readers.append(reader)
    return tuple(readers)


def _reader(fields: dict[str, Any]) -> ReaderPort:
    kind = _word(fields.get("kind"), "readers.kind", READER_KINDS)
    usual_ports = {"rc522": "/dev/spidev0.0", "pcsc": ANY, "keyboard": ANY}
    port = fields.get("port", usual_ports.get(kind))
    if not isinstance(port, str) or not port.strip():
        raise _BadKey("readers.port", _("name the serial port, as in /dev/ttyUSB0 or COM3."))
    gain = _unquoted(fields.get("gain", USUAL_GAIN))
    if type(gain) is not int or gain not in GAINS:
        raise _BadKey("readers.gain", _one_of([str(gain) for gain in GAINS]))
    return ReaderPort(kind, port.strip(), gain)


def _section(value: object, name: str, keys: Collection[str]) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise _BadKey(name, _("write it as a section, under the heading [{name}].", name=name))
    for key in value:
        if key.lower() not in keys:
            raise _BadKey(f"{name}.{key}".lstrip("."), _one_of(keys))
    return {key.lower(): entry for key, entry in value.items()}


def _word(value: object, key: str, among: Collection[str]) -> str:
    word = value.strip().lower() if isinstance(value, str) else ""
    if word not in among:
        raise _BadKey(key, _one_of(among))
    return word


def _unquoted(value: Any) -> Any:
    return int(value) if isinstance(value, str) and value.isdecimal() else value


def _one_of(choices: Collection[str]) -> str:
    return _("use one of: {choices}.", choices=", ".join(choices))


def _pins(
    document: dict[str, Any], section: str, defaults: dict[str, int], taken: dict[int, str]
) -> dict[str, int]:
    pins = {}
    for name, given in (defaults | _section(document.get(section, {}), section, defaults)).items():
        key, pin = f"{section}.{name}", _unquoted(given)
        if pin is False:
            continue
        if type(pin) is not int or not 0 <= pin <= HIGHEST_PIN:
            raise _BadKey(key, _("use a BCM pin number from 0 to 27, or false to leave it out."))
        if pin in taken:
            raise _BadKey(
                key, _("pin {pin} is also {other}; move one of them.", pin=pin, other=taken[pin])
            )
        pins[name], taken[pin] = pin, key
    return pins
