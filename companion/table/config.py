"""`config.toml`: which devices there are, and on which pins."""

import tomllib
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from companion.core.errors import Problem, Refusal
from companion.core.files import read_text
from companion.core.words import N_, _
from hardware.ports import BUTTONS, LIGHTS

FILE_NAME = "config.toml"
MAX_BYTES = 64_000
BACKENDS = ("lgpio", "rpigpio", "mock", "none")
READER_KINDS = ("pn532", "em4100", "hub")
HIGHEST_PIN = 27
_FREE_PINS = (4, 5, 6, 12, 13, 16, 17, 22, 23, 24, 25, 26, 27)
LIGHT_PINS = dict(zip(LIGHTS, _FREE_PINS, strict=False))
BUTTON_PINS = dict(zip(BUTTONS, _FREE_PINS[len(LIGHTS) :], strict=True))


class ConfigError(Problem):
    pass


class _BadKey(Exception):
    def __init__(self, key: str, remedy: str) -> None:
        self.key = key
        self.remedy = remedy


class ReaderPort(NamedTuple):
    kind: str
    port: str


@dataclass(frozen=True)
class Config:
    backend: str | None = None
    """None: lgpio on a Raspberry Pi, and no GPIO elsewhere."""
    chip: int | None = None
    lights: dict[str, int] = field(default_factory=LIGHT_PINS.copy)
    buttons: dict[str, int] = field(default_factory=BUTTON_PINS.copy)
    readers: tuple[ReaderPort, ...] = ()


def load_config(folder: Path) -> Config:
    path = folder / FILE_NAME
    if not path.exists():
        return Config()
    try:
        # French keyboards type a no-break space unseen.
        return _read_config(tomllib.loads(read_text(path, MAX_BYTES).replace("\xa0", " ")))
    except (ValueError, RecursionError, Refusal) as error:
        raise ConfigError(
            N_("{path} cannot be read as TOML: {cause}"), path=path, cause=error
        ) from None
    except _BadKey as bad:
        raise ConfigError(
            N_("{path}, key {key}: {remedy}"), path=path, key=bad.key, remedy=bad.remedy
        ) from None


def _read_config(document: dict[str, Any]) -> Config:
    document = _table(document, "", ("gpio", "lights", "buttons", "readers"))
    gpio = _table(document.get("gpio", {}), "gpio", ("backend", "chip"))
    backend = _word(gpio["backend"], "gpio.backend", BACKENDS) if "backend" in gpio else None
    chip = _unquoted(gpio.get("chip"))
    if chip is not None and (type(chip) is not int or not 0 <= chip <= 99):
        raise _BadKey("gpio.chip", _("use the number N of /dev/gpiochipN."))
    taken: dict[int, str] = {}
    lights = _pins(document, "lights", LIGHT_PINS, taken)
    buttons = _pins(document, "buttons", BUTTON_PINS, taken)
    return Config(backend, chip, lights, buttons, _readers(document.get("readers", [])))


def _readers(listed: object) -> tuple[ReaderPort, ...]:
    if not isinstance(listed, list):
        raise _BadKey("readers", _("head each reader with [[readers]], in double brackets."))
    readers: list[ReaderPort] = []
    for entry in listed:
        fields = _table(entry, "readers", ReaderPort._fields)
        kind, port = _word(fields.get("kind"), "readers.kind", READER_KINDS), fields.get("port")
        if not isinstance(port, str) or not port.strip():
            raise _BadKey("readers.port", _("name the serial port, as in /dev/ttyUSB0 or COM3."))
        if port.strip() in [reader.port for reader in readers]:
            raise _BadKey("readers.port", _("{port} is named twice.", port=port))
        readers.append(ReaderPort(kind, port.strip()))
    return tuple(readers)


def _table(value: object, name: str, keys: Collection[str]) -> dict[str, Any]:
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
    for name, given in (defaults | _table(document.get(section, {}), section, defaults)).items():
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
