"""A radio for the screens' tests. It knows each network's password, as a router does."""

from companion.common.errors import Refusal
from companion.devices.wifi import HOTSPOT_ADDRESS, Hotspot, RadioOff, WrongPassword


class FakeWifi:
    def __init__(self):
        self.in_reach, self.passwords, self.known = [], {}, {}
        self.joined, self.is_blocked, self.is_a_hotspot = None, False, False
        self.own = Hotspot("Ringtable-K7QM", "mrtxw2a9hcfe")
        self.address = "192.0.2.50"

    def hosts(self):
        return [HOTSPOT_ADDRESS] if self.is_a_hotspot else [self.address] if self.joined else []

    def networks(self):
        if self.is_blocked:
            raise RadioOff
        return [
            each._replace(is_known=each.ssid in self.known, is_joined=each.ssid == self.joined)
            for each in self.in_reach
        ]

    def join(self, network, password, report):
        report(0)
        password = password or self.known.get(network.ssid, "")
        if network.ssid not in {each.ssid for each in self.in_reach}:
            raise Refusal("It is out of reach.")
        if password != self.passwords.get(network.ssid, ""):
            raise WrongPassword(network)
        self.known[network.ssid], self.joined, self.is_a_hotspot = password, network.ssid, False

    def forget(self, network, report):
        del self.known[network.ssid]
        self.joined = None if self.joined == network.ssid else self.joined

    def hotspot(self):
        return self.own if self.is_a_hotspot else None

    def start_hotspot(self, report):
        if self.is_blocked:
            raise RadioOff
        self.joined, self.is_a_hotspot = None, True

    def stop_hotspot(self, report):
        self.is_a_hotspot = False
