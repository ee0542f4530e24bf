"""The places where a reader could be added. Ports are listed, and none is opened."""

from typing import NamedTuple

from companion.devices.config import SERIAL_KINDS, Config
from hardware.readers.keys import ANY
from hardware.readers.pcsc import list_readers
from hardware.readers.rc522 import list_buses
from hardware.readers.serial_port import lasting_name, list_ports


class FreePort(NamedTuple):
    port: str
    description: str
    kinds: tuple[str, ...]
    """What may be on it."""


def free_ports(config: Config) -> list[FreePort]:
    found = [
        *(
            FreePort(lasting_name(port), f"{port} ({description})", SERIAL_KINDS)
            for port, description in list_ports().items()
        ),
        *(FreePort(bus, f"RC522, {bus}", ("rc522",)) for bus in list_buses()),
        *(FreePort(name, name, ("pcsc",)) for name in list_readers()),
        FreePort(ANY, "", ("keyboard",)),
    ]
    taken = {(reader.kind, lasting_name(reader.port)) for reader in config.readers}
    if config.strip:
        taken |= {(kind, lasting_name(config.strip.port)) for kind in (*SERIAL_KINDS, "rc522")}
    return [free for free in found if not taken & {(kind, free.port) for kind in free.kinds}]
