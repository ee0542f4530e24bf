"""Our client against python-dbusmock's NetworkManager, on a bus of the test's own."""

import subprocess
from contextlib import ExitStack

import pytest
from jeepney import DBusAddress, new_method_call
from jeepney.io.blocking import open_dbus_connection

from companion.common.errors import Problem
from companion.common.progress import GivenUp, unwatched
from companion.devices.network_manager import NetworkManager
from companion.devices.system_bus import MANAGER, opened_bus
from companion.devices.wifi import RadioOff, WrongPassword
from tests.waiting import missing, program, wait_until

NAME = "org.freedesktop.NetworkManager"
DEBIANS_PYTHON = "/usr/bin/python3"
UNAVAILABLE, DISCONNECTED = 20, 30
PSK, SAE, LOGIN = 0x100, 0x400, 0x200
# The mock takes any password. This fails as NetworkManager does: state 120, for reason 7.
# A slow router leaves it in state 50, of the 100 that mean joined.
CHECKING = f"""
psk = objects[args[0]].settings.get('802-11-wireless-security', {{}}).get('psk', '')
if psk.startswith('wrong'):
    self.SetDeviceDisconnected(args[1])
    objects[args[1]].EmitSignal('{NAME}.Device', 'StateChanged', 'uuu', [120, 60, 7])
    ret = '/'
elif psk.startswith('slow'):
    for active in list(self.Get('{NAME}', 'ActiveConnections')):
        self.deactivate_connection(self, active)
    objects[args[1]].EmitSignal('{NAME}.Device', 'StateChanged', 'uuu', [50, 40, 0])
    ret = '/'
else:
    for active in list(self.Get('{NAME}', 'ActiveConnections')):
        self.deactivate_connection(self, active)
    ret = self.activate_connection(self, args[0], args[1], args[2])
    objects[args[0]].AddMethod('{NAME}.Settings.Connection', 'GetSecrets', 's', 'a{{sa{{sv}}}}',
        'ret = {{args[0]: self.settings[args[0]]}}')
    objects[args[0]].AddMethod('{NAME}.Settings.Connection', 'Update', 'a{{sa{{sv}}}}', '',
        'self.settings = args[0]')
"""


@pytest.fixture
def mock(tmp_path, monkeypatch):
    if subprocess.run([program(DEBIANS_PYTHON), "-c", "import dbusmock"]).returncode:
        missing("python3-dbusmock is not installed")
    address = f"unix:path={tmp_path}/bus"
    monkeypatch.setenv("DBUS_SYSTEM_BUS_ADDRESS", address)
    bus = [program("dbus-daemon"), "--session", f"--address={address}", "--print-address"]
    template = [DEBIANS_PYTHON, "-m", "dbusmock", "--template", "networkmanager"]
    with ExitStack() as running:
        daemon = running.enter_context(subprocess.Popen(bus, stdout=subprocess.PIPE))
        running.callback(daemon.kill)
        daemon.stdout.readline()  # Its socket's file is there before it listens.
        manager = running.enter_context(subprocess.Popen(template, stdout=subprocess.DEVNULL))
        running.callback(manager.kill)
        connection = running.enter_context(open_dbus_connection("SYSTEM"))

        def order(method, signature, *values):
            to = DBusAddress(MANAGER, NAME, "org.freedesktop.DBus.Mock")
            if method != "AddMethod":
                to = DBusAddress("/org/freedesktop", NAME, to.interface)
            reply = connection.send_and_get_reply(new_method_call(to, method, signature, values))
            return reply.header.message_type.name != "error" and (reply.body or [True])[0]

        wait_until(
            lambda: order("AddMethod", "sssss", NAME, "ActivateConnection", "ooo", "o", CHECKING)
        )
        yield order


@pytest.fixture
def wifi(mock):
    device = mock("AddWiFiDevice", "ssi", "radio", "wlan0", DISCONNECTED)
    points = [("Bag End", 40, PSK), ("Bag End", 70, PSK), ("Inn", 90, 0), ("", 99, PSK)]
    points += [("Lórien", 30, SAE), ("Orthanc", 20, LOGIN)]
    for number, (ssid, strength, flags) in enumerate(points):
        mock(
            "AddAccessPoint",
            "ssssuuuyu",
            device,
            f"p{number}",
            ssid,
            "",
            2,
            2412,
            54,
            strength,
            flags,
        )
    return NetworkManager()


def named(wifi, name):
    return next(network for network in wifi.networks() if network.name == name)


def profiles():
    with opened_bus() as bus:
        paths = bus.call(f"{MANAGER}/Settings", ".Settings", "ListConnections")
        return [bus.call(path, ".Settings.Connection", "GetSettings") for path in paths]


def test_each_network_is_listed_once_with_its_lock(wifi):
    assert [(each.name, each.strength, each.lock) for each in wifi.networks()] == [
        ("Inn", 90, "open"),
        ("Bag End", 70, "wpa-psk"),
        ("Lórien", 30, "sae"),
        ("Orthanc", 20, "other"),
    ]


def test_a_wrong_password_leaves_the_earlier_network_and_no_profile(wifi):
    wifi.join(named(wifi, "Inn"), "", unwatched)
    with pytest.raises(WrongPassword):
        wifi.join(named(wifi, "Bag End"), "wrong horse", unwatched)

    assert named(wifi, "Inn").is_joined and not named(wifi, "Bag End").is_known

    wifi.join(named(wifi, "Bag End"), "right horse", unwatched)
    assert wifi.networks()[0].name == "Bag End" and wifi.networks()[0].is_joined
    wifi.forget(named(wifi, "Inn"), unwatched)
    assert [profile["connection"]["autoconnect"] for profile in profiles()] == [("b", True)]


def test_a_join_that_is_given_up_leaves_the_earlier_network_and_no_profile(wifi):
    shares = []

    def give_up_in_the_silence(share):
        shares.append(share)
        if 0.5 in shares[:-1]:
            raise GivenUp

    wifi.join(named(wifi, "Inn"), "", unwatched)
    with pytest.raises(GivenUp):
        wifi.join(named(wifi, "Bag End"), "slow horse", give_up_in_the_silence)

    assert named(wifi, "Inn").is_joined and not named(wifi, "Bag End").is_known


def test_a_hotspot_that_is_given_up_as_it_comes_up_is_off(wifi):
    def give_up_at_the_end(share):
        if share == 1:
            raise GivenUp

    with pytest.raises(GivenUp):
        wifi.start_hotspot(give_up_at_the_end)

    assert not wifi.hotspot() and not profiles()


def test_the_hotspot_is_one_that_a_pi_can_make_and_keeps_its_password(wifi):
    wifi.start_hotspot(unwatched)
    first, (profile,) = wifi.hotspot(), profiles()
    lock = {key: value for key, (_type, value) in profile["802-11-wireless-security"].items()}
    assert (lock["proto"], lock["pairwise"], lock["pmf"]) == (["rsn"], ["ccmp"], 1)
    assert len(first.password) == 12 and first.name not in [each.name for each in wifi.networks()]

    wifi.stop_hotspot(unwatched)
    assert not wifi.hotspot() and profiles()[0]["connection"]["autoconnect"] == ("b", False)
    wifi.start_hotspot(unwatched)
    assert wifi.hotspot() == first and len(profiles()) == 1


def test_no_radio_and_a_blocked_one_are_told_apart(mock):
    with pytest.raises(Problem, match="has no Wi-Fi"):
        NetworkManager().networks()
    mock("AddWiFiDevice", "ssi", "radio", "wlan0", UNAVAILABLE)
    with pytest.raises(RadioOff):
        NetworkManager().networks()


def test_a_system_with_no_bus_is_a_sentence(monkeypatch, tmp_path):
    monkeypatch.setenv("DBUS_SYSTEM_BUS_ADDRESS", f"unix:path={tmp_path}/none")
    with pytest.raises(Problem, match="cannot be reached: No such file"):
        NetworkManager().networks()
