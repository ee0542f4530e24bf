"""Where the server listens, and the addresses at which a phone finds it."""

import ipaddress
import os
import re
import socket
import subprocess
from typing import NamedTuple
from urllib.parse import urlsplit

from companion.common.errors import Problem
from companion.common.words import N_
from companion.devices.wifi import HOTSPOT_ADDRESS

USUAL_PORT = 8471
EVERY_ADDRESS = "0.0.0.0"
GATE_UNIT = "ringtable-phones.socket"
_SOFTWARE_ADAPTER = re.compile(
    r"^(docker|br-|bridge|veth|vir|vmnet|vbox|u?tun|tap|wg|zt)"
    r"|virtual|hyper-v|vmware|vpn|wireguard|tailscale|zerotier|tunnel",
    re.IGNORECASE,
)


class Address(NamedTuple):
    host: str
    port: int = USUAL_PORT

    @property
    def is_behind_the_gate(self) -> bool:
        """An installed app has no network. Systemd passes the port on to a socket file."""
        return self.host.startswith("/")


def usual_address() -> Address:
    """`RINGTABLE_LISTEN` is `HOST:PORT`, or the installed app's socket file."""
    given = os.environ.get("RINGTABLE_LISTEN") or f"{EVERY_ADDRESS}:{USUAL_PORT}"
    if given.startswith("/"):
        return Address(given)
    host, _colon, port = given.rpartition(":")
    if not host or not port.isdecimal() or int(port) > 65535:
        raise Problem(N_("RINGTABLE_LISTEN must be like 0.0.0.0:8471."))
    return Address(host, int(port))


def move_the_gate(verb: str) -> None:
    command = ["systemctl", "--no-ask-password", verb, GATE_UNIT]
    if subprocess.run(command, capture_output=True, check=False).returncode:
        raise OSError(f"{GATE_UNIT} did not {verb}")


def own_hosts(address: Address) -> list[str]:
    """The likeliest first. Empty with no network."""
    if address.host not in (EVERY_ADDRESS, "::") and not address.is_behind_the_gate:
        return [f"[{address.host}]" if ":" in address.host else address.host]
    import ifaddr

    found = [
        (_is_made_of_software(adapter.nice_name), _unlikeliness(ip.ip), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    hosts = [host for _is_virtual, _rank, host in sorted(found)]
    # Some Safaris open no socket to a bare address, and Android often cannot find a name.
    return [*hosts[:1], _local_name(), *hosts[1:]] if hosts else []


def _unlikeliness(host: str) -> int:
    return 0 if host == HOTSPOT_ADDRESS else 1 if host.startswith("192.168.") else 2


def _is_made_of_software(adapter: str) -> bool:
    """On Windows its name is its driver's description."""
    return bool(_SOFTWARE_ADAPTER.search(adapter))


def _local_name() -> str:
    return socket.gethostname().lower().partition(".")[0] + ".local"


def is_own_name(host_header: str) -> bool:
    """A stranger's name that points here would let a stranger's page talk to us."""
    try:
        name, machine = urlsplit(f"//{host_header}").hostname or "", socket.gethostname().lower()
        return name in ("localhost", machine, _local_name()) or bool(ipaddress.ip_address(name))
    except ValueError:
        return False
