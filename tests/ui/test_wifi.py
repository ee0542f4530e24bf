"""Wi-Fi and the hotspot, by touch."""

import string

import pytest

from companion.devices.wifi import Network
from tests.ui.kiosk import Kiosk
from tests.waiting import wait_until

HOME = Network(b"Bag End", 80, "wpa-psk")
CAFE = Network("Café {du} <b>Dragon</b> vert, à Lézeau".encode()[:32], 40)
OFFICE = Network(b"Orthanc", 20, "other")


def key_of(network):
    return f"network-{network.ssid.hex()}"


@pytest.fixture
def pi(window, store, home, mocker):
    pi = Kiosk(window, store, home)
    radio = pi.machine.wifi
    radio.in_reach, radio.passwords = [HOME, CAFE, OFFICE], {HOME.ssid: "mellon it's "}
    mocker.patch("companion.phones.network.own_hosts", lambda address: radio.hosts())
    yield pi
    pi.close()


@pytest.fixture
def at_home(pi):
    pi.unlock()
    pi.tap("at-home", "confirm")
    return pi


def tap(pi, *names):
    for name in names:
        pi.tap(name)
        pi.wait_for_the_radio()


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_wrong_password_says_so_and_can_be_corrected(at_home, language):
    pi, radio = at_home, at_home.machine.wifi
    tap(pi, "settings", f"speak-{language}", "wifi", key_of(CAFE), key_of(HOME))
    pi.type_by_hand(*"mellon it’s")
    tap(pi, "next")
    assert pi.sees("Bag End") and radio.joined == CAFE.ssid

    tap(pi, "next", "key-space", "next")
    assert radio.joined == HOME.ssid and pi.sees("192.0.2.50")

    tap(pi, key_of(HOME), "forget", "confirm")
    assert list(radio.known) == [CAFE.ssid]


def test_a_password_is_in_none_of_the_apps_files(at_home, home):
    tap(at_home, "settings", "wifi", key_of(HOME))
    at_home.type_by_hand(*"mellon it's ")
    tap(at_home, "next", "hotspot")

    stored = str([s.query("SELECT * FROM records") for s in (at_home.store, at_home.records.store)])
    assert at_home.machine.wifi.known
    assert "mellon" not in stored and at_home.machine.wifi.own.password not in stored


def test_every_sign_of_a_password_is_on_the_keyboard(at_home):
    tap(at_home, "settings", "wifi", key_of(HOME))
    keys = set(at_home.controls)
    for layer in ("signs", "accents"):
        at_home.tap(layer)
        keys |= at_home.controls.keys()

    assert {f"key-{sign}" for sign in string.punctuation + string.digits} <= keys


def test_a_short_password_and_a_login_are_refused_with_the_reason(at_home):
    tap(at_home, "settings", "wifi", key_of(OFFICE))
    assert at_home.sees("needs a user’s name")
    tap(at_home, "next", key_of(HOME), "key-a", "next")
    assert at_home.sees("8 to 64")


def test_a_known_network_whose_password_has_changed_asks_for_it(at_home):
    at_home.machine.wifi.known[HOME.ssid] = "the old one"
    tap(at_home, "settings", "wifi", key_of(HOME), "join", "next")

    assert at_home.sees("The Wi-Fi’s password")


def test_a_blocked_radio_asks_for_the_country(at_home):
    at_home.machine.wifi.is_blocked = True
    tap(at_home, "settings", "wifi", "next", "country", "initial-F", "country-FR", "next")
    at_home.finger.wait(4)
    at_home.wait_for_the_radio()

    assert key_of(HOME) in at_home.controls


@pytest.mark.saves_on_disk
@pytest.mark.parametrize("language", ["en", "fr"])
def test_with_no_network_one_tap_starts_the_hotspot_and_its_code_comes_first(at_home, language):
    pi = at_home
    pi.tap("settings", f"speak-{language}", "back", "game-confrontation", "next", "menu", "phones")
    pi.tap("hotspot")
    wait_until(lambda: pi.finger.wait(0.1) or pi.sees("Ringtable-K7QM"))
    pi.check_layout()

    captions = [text for text in pi.texts if "K7QM" in text or text.startswith("10.84.71.1:")]
    assert len(captions) == 2 and "K7QM" in captions[0]
    assert pi.machine.wifi.own.code == "WIFI:T:WPA;S:Ringtable-K7QM;P:mrtxw2a9hcfe;;"


@pytest.mark.saves_on_disk
def test_in_a_store_the_network_is_the_staffs(pi):
    pi.unlock()
    tap(pi, "wifi", "hotspot", "hotspot", "back")
    pi.tap("demos", "phones-True", "back", "games", "game-confrontation", "next", "menu", "phones")

    assert pi.sees("Ask the staff") and not {"wifi", "hotspot"} & pi.controls.keys()
