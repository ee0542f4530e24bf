"""Wi-Fi as the screens see it. Each call may take seconds, so none is made on their thread."""

import math
from typing import Literal, NamedTuple, Protocol

from companion.common.errors import Refusal
from companion.common.progress import Report
from companion.common.words import N_

HOTSPOT_ADDRESS = "10.84.71.1"
"""The installer's `hotspot.nft` fences its network in."""
BARS = 4
PASSWORD_LETTERS = range(8, 65)
Lock = Literal["open", "owe", "wpa-psk", "sae", "other"]
"""NetworkManager's names. `other` is WEP, or a login with a user's name."""


class Network(NamedTuple):
    ssid: bytes
    strength: int = 0
    """In percent. 0 is out of reach."""
    lock: Lock = "open"
    is_known: bool = False
    is_joined: bool = False

    @property
    def name(self) -> str:
        return "".join(filter(str.isprintable, self.ssid.decode(errors="replace")))

    @property
    def bars(self) -> int:
        return math.ceil(self.strength * BARS / 100)

    @property
    def has_a_password(self) -> bool:
        return self.lock in ("wpa-psk", "sae")


class Hotspot(NamedTuple):
    name: str
    password: str

    @property
    def code(self) -> str:
        """What a phone's camera joins it by."""
        from segno.helpers import make_wifi_data

        return make_wifi_data(self.name, self.password, "WPA")


class WrongPassword(Refusal):
    def __init__(self, network: Network) -> None:
        super().__init__(N_("That is not the password of “{name}”."), name=network.name)


class RadioOff(Refusal):
    def __init__(self) -> None:
        super().__init__(N_("The Wi-Fi is off. A Pi switches it on once its country is chosen."))


class Wifi(Protocol):
    def networks(self) -> list[Network]:
        """The one that is joined comes first, and then the strongest."""

    def join(self, network: Network, password: str, report: Report) -> None:
        """Unless it succeeds, the earlier network is back. A known one needs no password."""

    def forget(self, network: Network, report: Report) -> None: ...

    def hotspot(self) -> Hotspot | None:
        """None while it is off."""

    def start_hotspot(self, report: Report) -> None:
        """It stays on until it is stopped, after a restart too."""

    def stop_hotspot(self, report: Report) -> None: ...
