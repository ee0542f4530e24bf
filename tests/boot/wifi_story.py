"""Wi-Fi by finger, with the real NetworkManager and two simulated radios.

The second radio is in a network namespace of its own: first as a home's router, then as a phone.
"""

import re
import time
from unittest.mock import patch
from urllib.parse import urlsplit

from companion.devices.wifi import HOTSPOT_ADDRESS, Network
from companion.kiosk.copies import DATA
from companion.phones import network
from tests.boot.image import CLONE
from tests.boot.stories import first_start, shut_down
from tests.waiting import wait_until

RIGHT, WRONG = "mellonxx", "mellonxz"
LOCKED = Network(b"Bag End", 100, "wpa-psk")
OPEN = Network(b"Green Dragon", 100)
THERE = "ip netns exec there"
SECOND_RADIO = f"""
modprobe mac80211_hwsim radios=2; ip netns add there; udevadm settle
iw phy $(cat /sys/class/net/wlan1/phy80211/name) set netns name there
{THERE} iw dev wlan1 interface add wlan2 type managed addr 02:00:00:00:02:00
until nmcli -t -f DEVICE,STATE device | grep -q wlan0:disconnected; do sleep 1; done
"""
ROUTER = f"""
serve() {{
  printf 'network={{\\nssid="%s"\\nmode=2\\nfrequency=2412\\n%b\\n}}\\n' "$2" "$3" >/tmp/$1.conf
  {THERE} wpa_supplicant -B -i $1 -c /tmp/$1.conf -P /tmp/$1.pid
  {THERE} ip address add $4.1/24 dev $1
}}
serve wlan1 'Bag End' 'key_mgmt=WPA-PSK\\nproto=RSN\\npairwise=CCMP\\npsk="{RIGHT}"' 192.0.2
serve wlan2 'Green Dragon' key_mgmt=NONE 198.51.100
{THERE} dnsmasq --port=0 --no-ping --pid-file=/tmp/dhcp.pid --dhcp-leasefile=/tmp/leases \\
  --dhcp-range=192.0.2.50,192.0.2.50 --dhcp-range=198.51.100.50,198.51.100.50
"""
PHONE = f"""
kill $(cat /tmp/wlan1.pid /tmp/wlan2.pid /tmp/dhcp.pid); sleep 3; {THERE} ip address flush wlan1
wpa_passphrase {{name}} {{password}} >/tmp/phone.conf
{THERE} wpa_supplicant -B -i wlan1 -c /tmp/phone.conf
cat >/tmp/lease <<'END'
#!/bin/sh
[ $1 != bound ] || (ip address add $ip/24 dev wlan1; ip route add default via $router)
END
chmod +x /tmp/lease
{THERE} busybox udhcpc -i wlan1 -q -t 40 -s /tmp/lease
"""
# A store's wired network, with a till on it, and another service on the table itself.
BEYOND = """
ip netns add store; ip link add wire type veth peer name till netns store
ip address add 203.0.113.1/24 dev wire; ip link set wire up
ip -n store address add 203.0.113.2/24 dev till; ip -n store link set till up
ip -n store route add default via 203.0.113.1
systemd-run ip netns exec store busybox httpd -f -p 80
systemd-run busybox httpd -f -p 8022; sleep 3
"""


def on_the_air(owner):
    first_start(owner, "at-home")
    radio = owner.twin.machine.wifi
    network.own_hosts = lambda address: (hosts := radio.hosts()) and [*hosts, "guest.local"]
    owner.guest.sh(SECOND_RADIO + ROUTER, 300)
    join_after_a_wrong_password(owner, radio)
    take_a_seat_by_the_hotspot(owner)


def join_after_a_wrong_password(owner, radio):
    def joined():
        return owner.guest.sh("nmcli -t -f NAME connection show --active | grep -vx lo || true")

    radio.in_reach, radio.passwords = [LOCKED, OPEN], {LOCKED.ssid: RIGHT}
    owner.guest.sh(
        "until [ $(nmcli -t device wifi list --rescan yes | wc -l) = 2 ]; do :; done", 300
    )
    radio.address = "198.51.100.50"
    owner.tap("settings", "wifi")
    radio.in_reach = [OPEN, LOCKED]
    owner.tap(f"network-{OPEN.ssid.hex()}", f"network-{LOCKED.ssid.hex()}")
    owner.type(WRONG)
    owner.tap("next")
    assert owner.twin.sees("That is not the password")
    assert joined() == OPEN.name
    owner.tap("next", "key-erase")
    owner.type(RIGHT[-1])
    cancel_while_the_router_is_slow(owner, radio)
    assert joined() == OPEN.name and LOCKED.name not in owner.guest.sh("nmcli connection show")
    radio.address, radio.in_reach = "192.0.2.50", [LOCKED, OPEN]
    owner.tap("next")
    assert joined() == LOCKED.name
    assert_it_is_nowhere(owner, RIGHT[:-1])
    for forgotten in (OPEN, LOCKED):
        owner.tap(f"network-{forgotten.ssid.hex()}", "forget", "confirm")
    assert not joined()
    owner.tap("back", "explains_rules", "back")


def cancel_while_the_router_is_slow(owner, radio):
    def stall(network, password, report):
        while True:
            report(0)
            time.sleep(0.1)

    state = "nmcli -t -f STATE,CONNECTION device"
    owner.guest.sh("kill -STOP $(cat /tmp/dhcp.pid)")
    owner.tap_the_guest("next")
    with patch.object(radio, "join", stall):
        owner.twin.finger.tap("next")
        owner.guest.sh(f"until {state} | grep -q 'IP.*{LOCKED.name}'; do :; done", 300)
        owner.keep_a_picture("joining")
        owner.tap_the_guest("close")
        owner.twin.tap("close")
    owner.guest.sh(f"until {state} | grep -q '{OPEN.name}'; do :; done", 300)
    owner.guest.sh("kill -CONT $(cat /tmp/dhcp.pid)")
    owner.look()


def take_a_seat_by_the_hotspot(owner):
    guest = owner.guest

    def phone(*words):
        return guest.sh(f"{THERE} python3 {CLONE}/tests/boot/phone.py {' '.join(words)}", 300)

    owner.tap("game-confrontation", "next", "menu", "phones")
    owner.tap_the_guest("hotspot")
    owner.twin.tap("hotspot")
    wait_until(lambda: owner.twin.finger.wait(0.1) or owner.twin.sees("First, the Wi-Fi"))
    wifi, everyones = owner.read_qr_codes(2)
    owner.tap_the_guest("show-fellowship")
    (link,) = set(owner.read_qr_codes(3)) - {wifi, everyones}
    name, password = (re.search(f"[:;]{key}:([^;]+)", wifi)[1] for key in "SP")
    guest.sh(PHONE.format(name=name, password=password), 300)
    address = urlsplit(link)
    assert address.hostname == HOTSPOT_ADDRESS
    key = phone("join", address.path.strip("/"), address.hostname)
    assert key != "page" and phone("join", key, address.hostname) == "page"
    owner.keep_a_picture("joined")
    assert_it_is_nowhere(owner, password)

    guest.sh(BEYOND)
    others = (("203.0.113.2", "80"), (HOTSPOT_ADDRESS, "8022"))
    assert [phone("reach", *other) for other in others] == ["shut", "shut"]
    guest.sh("nft delete table inet ringtable")
    assert [phone("reach", *other) for other in others] == ["open", "open"]

    guest.sh("sync")
    guest.cut_the_power()
    owner.switch_on()
    guest.sh(SECOND_RADIO.replace("wlan0:disconnected", "wlan0:connected"), 300)
    assert name in guest.sh("iw dev wlan0 info; nft list table inet ringtable")
    shut_down(owner)


def assert_it_is_nowhere(owner, password):
    owner.guest.sh(
        f"if journalctl | grep -a {password} || grep -ra {password} {DATA}; then false; fi"
    )
