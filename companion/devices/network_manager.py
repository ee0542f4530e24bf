"""Wi-Fi through NetworkManager, which alone keeps the passwords."""

import secrets
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from companion.common.errors import Problem, Refusal
from companion.common.progress import GivenUp, Report, unwatched
from companion.common.words import N_
from companion.devices.system_bus import MANAGER, Bus, BusFault, opened_bus
from companion.devices.wifi import HOTSPOT_ADDRESS, Hotspot, Lock, Network, RadioOff, WrongPassword

Profile = dict[str, dict[str, tuple[str, Any]]]
"""Settings by section, each value with its D-Bus type."""

# From NetworkManager's nm-dbus-interface.h.
_WIFI_DEVICE = 2
_DISCONNECTED = 30
_ACTIVATED = 100
_FAILED = 120
_NO_SECRETS = 7
_PRIVACY = 0x1
_LOCKS: dict[int, Lock] = {0x100: "wpa-psk", 0x400: "sae", 0x800: "owe"}
_PMF_OFF = 1

_SETTINGS = f"{MANAGER}/Settings"
_WIRELESS = "802-11-wireless"
_SECURITY = "802-11-wireless-security"
_HOTSPOT_ID = "Ringtable hotspot"
_UNMISTAKABLE = "abcdefghjkmnpqrstuvwxyz23456789"
_JOIN_SECONDS = 90
_SCAN_SECONDS = 15


class NetworkManager:
    def __init__(self) -> None:
        self._scanned_at = float("-inf")

    def networks(self) -> list[Network]:
        with _radio() as radio:
            if time.monotonic() - self._scanned_at > _SCAN_SECONDS and not radio.is_a_hotspot():
                self._scanned_at = time.monotonic()
                radio.scan()
            profiles, active = radio.profiles(), radio.active()
            joined = _ssid(profiles[active]) if active in profiles else None
            own = {_ssid(profile) for profile in profiles.values() if _is_the_hotspot(profile)}
            known = {_ssid(profile) for profile in profiles.values()}
            found = {ssid: Network(ssid) for ssid in known}
            found |= {seen.ssid: seen for seen in sorted(radio.in_reach())}  # The strongest last.
        networks = [
            network._replace(is_known=ssid in known, is_joined=ssid == joined)
            for ssid, network in found.items()
            if network.name.strip() and ssid not in own
        ]
        return sorted(networks, key=lambda each: (not each.is_joined, -each.bars, each.ssid))

    def join(self, network: Network, password: str, report: Report) -> None:
        with _radio() as radio:
            old = radio.paths_of(network)
            if old and not password:
                radio.switch_to(old[0], network, report)
            else:
                radio.try_and_keep(_client_profile(network, password), network, report)
                for path in old:
                    radio.delete(path)
            radio.keep_the_hotspot_off()

    def forget(self, network: Network, report: Report) -> None:
        with _radio() as radio:
            paths = radio.paths_of(network)
            report(1)
            for path in paths:
                radio.delete(path)

    def hotspot(self) -> Hotspot | None:
        with _radio() as radio:
            return radio.hotspot_of(radio.active()) if radio.is_a_hotspot() else None

    def start_hotspot(self, report: Report) -> None:
        """It keeps its name and password, so that phones find it again by themselves."""
        with _radio() as radio:
            old = radio.hotspot_path()
            hotspot = radio.hotspot_of(old) if old else _new_hotspot()
            radio.try_and_keep(_hotspot_profile(hotspot), Network(hotspot.name.encode()), report)
            if old:
                radio.delete(old)

    def stop_hotspot(self, report: Report) -> None:
        with _radio() as radio:
            report(1)
            radio.keep_the_hotspot_off()
            if radio.is_a_hotspot():
                radio.disconnect()


@contextmanager
def _radio() -> Iterator["_Radio"]:
    with opened_bus() as bus:
        devices = {path: bus.read(path, ".Device") for path in bus.call(MANAGER, "", "GetDevices")}
        states = {p: d["State"] for p, d in devices.items() if d["DeviceType"] == _WIFI_DEVICE}
        if not states:
            raise Problem(N_("This computer has no Wi-Fi."))
        if max(states.values()) < _DISCONNECTED:
            raise RadioOff
        yield _Radio(bus, max(states, key=states.__getitem__))


class _Radio:
    def __init__(self, bus: Bus, device: str) -> None:
        self._bus, self._device = bus, device

    def scan(self) -> None:
        with suppress(BusFault):  # It is busy, or has only just looked.
            self._bus.call(self._device, ".Device.Wireless", "RequestScan", "a{sv}", {})

    def in_reach(self) -> Iterator[Network]:
        for path in self._bus.call(self._device, ".Device.Wireless", "GetAllAccessPoints"):
            with suppress(BusFault):  # It has just gone.
                point = self._bus.read(path, ".AccessPoint")
                yield Network(point["Ssid"], max(1, point["Strength"]), _lock_of(point))

    def profiles(self) -> dict[str, Profile]:
        paths = self._bus.call(_SETTINGS, ".Settings", "ListConnections")
        found = {path: self._on_profile(path, "GetSettings") for path in paths}
        return {path: profile for path, profile in found.items() if _WIRELESS in profile}

    def paths_of(self, network: Network) -> list[str]:
        return [path for path, each in self.profiles().items() if _ssid(each) == network.ssid]

    def active(self) -> str:
        """The profile in use, if it has come all the way up."""
        device = self._bus.read(self._device, ".Device")
        if device["State"] != _ACTIVATED or device["ActiveConnection"] == "/":
            return ""
        return str(self._bus.read(device["ActiveConnection"], ".Connection.Active")["Connection"])

    def hotspot_path(self) -> str:
        return next((path for path, each in self.profiles().items() if _is_the_hotspot(each)), "")

    def is_a_hotspot(self) -> bool:
        return bool(active := self.active()) and active == self.hotspot_path()

    def hotspot_of(self, path: str) -> Hotspot:
        password = self._on_profile(path, "GetSecrets", "s", _SECURITY)[_SECURITY]["psk"][1]
        return Hotspot(_ssid(self._on_profile(path, "GetSettings")).decode(), password)

    def try_and_keep(self, profile: Profile, network: Network, report: Report) -> None:
        """Nothing is on the disk until it has worked."""
        untried = _starting_by_itself(profile, is_on=False)
        path = self._bus.call(_SETTINGS, ".Settings", "AddConnectionUnsaved", "a{sa{sv}}", untried)
        try:
            self.switch_to(path, network, report)
        except (Problem, GivenUp):
            self.delete(path)
            raise
        self._on_profile(path, "Update", "a{sa{sv}}", _starting_by_itself(profile, is_on=True))

    def switch_to(self, path: str, network: Network, report: Report) -> None:
        earlier = self.active()
        report(0)
        try:
            state, reason = self._activate(path, report)
        except GivenUp:
            if earlier:
                self._activate(earlier)
            else:
                with suppress(BusFault):  # It has just failed by itself.
                    self.disconnect()
            raise
        if state == _ACTIVATED:
            return
        if earlier:
            self._activate(earlier)
        if reason == _NO_SECRETS:
            raise WrongPassword(network)
        raise Refusal(
            N_("“{name}” did not come up. Move closer, and try again."), name=network.name
        )

    def keep_the_hotspot_off(self) -> None:
        """At the next start too."""
        if path := self.hotspot_path():
            profile = _hotspot_profile(self.hotspot_of(path))
            profile["connection"]["uuid"] = self.profiles()[path]["connection"]["uuid"]
            self._on_profile(path, "Update", "a{sa{sv}}", _starting_by_itself(profile, is_on=False))

    def disconnect(self) -> None:
        active = self._bus.read(self._device, ".Device")["ActiveConnection"]
        self._bus.call(MANAGER, "", "DeactivateConnection", "o", active)

    def delete(self, path: str) -> None:
        self._on_profile(path, "Delete")

    def _activate(self, path: str, report: Report = unwatched) -> tuple[int, int]:
        """The states on the way are numbered in order, up to `_ACTIVATED`."""
        with self._bus.signals(self._device, ".Device", "StateChanged", _JOIN_SECONDS) as changes:
            self._bus.call(MANAGER, "", "ActivateConnection", "ooo", path, self._device, "/")
            for change in changes:
                state, _old, reason = change or (0, 0, 0)
                report(state / _ACTIVATED if _DISCONNECTED < state <= _ACTIVATED else 0)
                if state in (_ACTIVATED, _FAILED):
                    return state, reason
        return _FAILED, 0

    def _on_profile(self, path: str, method: str, signature: str = "", *values: object) -> Any:
        return self._bus.call(path, ".Settings.Connection", method, signature, *values)


def _lock_of(point: dict[str, Any]) -> Lock:
    flags = point["RsnFlags"] | point["WpaFlags"]
    usual: Lock = "other" if point["Flags"] & _PRIVACY else "open"
    return next((lock for flag, lock in _LOCKS.items() if flags & flag), usual)


def _ssid(profile: Profile) -> bytes:
    return bytes(profile[_WIRELESS]["ssid"][1])


def _is_the_hotspot(profile: Profile) -> bool:
    return bool(profile["connection"]["id"][1] == _HOTSPOT_ID)


def _starting_by_itself(profile: Profile, *, is_on: bool) -> Profile:
    return profile | {"connection": profile["connection"] | {"autoconnect": ("b", is_on)}}


def _client_profile(network: Network, password: str) -> Profile:
    profile: Profile = {
        "connection": {
            "id": ("s", network.name),
            "uuid": ("s", str(uuid.uuid4())),
            "type": ("s", _WIRELESS),
        },
        _WIRELESS: {"ssid": ("ay", network.ssid)},
    }
    if network.lock != "open":
        profile[_SECURITY] = {"key-mgmt": ("s", network.lock)}
    if password:
        profile[_SECURITY]["psk"] = ("s", password)
    return profile


def _new_hotspot() -> Hotspot:
    letters = "".join(secrets.choice(_UNMISTAKABLE) for _letter in range(16))
    return Hotspot(f"Ringtable-{letters[:4].upper()}", letters[4:])


def _hotspot_profile(hotspot: Hotspot) -> Profile:
    profile = _client_profile(Network(hotspot.name.encode(), lock="wpa-psk"), hotspot.password)
    profile["connection"] |= {"id": ("s", _HOTSPOT_ID), "autoconnect-priority": ("i", 100)}
    profile[_WIRELESS] |= {"mode": ("s", "ap"), "band": ("s", "bg")}
    # A Pi's radio makes no hotspot that phones can join, but with just these.
    profile[_SECURITY] |= {
        "proto": ("as", ["rsn"]),
        "pairwise": ("as", ["ccmp"]),
        "group": ("as", ["ccmp"]),
        "pmf": ("i", _PMF_OFF),
    }
    address = {"address": ("s", HOTSPOT_ADDRESS), "prefix": ("u", 24)}
    profile["ipv4"] = {"method": ("s", "shared"), "address-data": ("aa{sv}", [address])}
    profile["ipv6"] = {"method": ("s", "disabled")}
    return profile
