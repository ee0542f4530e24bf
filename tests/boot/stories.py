"""What an owner does with a freshly installed Pi: at home, and in a store."""

import shutil
import time
from datetime import UTC, datetime
from random import Random

from companion.devices.config import FILE_NAME
from companion.games.hunt.lessons.demo import Player
from companion.kiosk.copies import DATA
from companion.saves.store import SAVES_FILE, Store
from companion.ui.frame.script import confirming
from hardware.ports import ReaderEvent
from tests.boot.image import CLONE, run
from tests.ui.kiosk import PIN, UP_TO_THE_VENUE, guide_of, live_controls

STICKER, TYPED = "04A1B2C3D4E5F6", "0004718265"
WAV_HEADER_BYTES = 44
SEED = f"""python3 -c "import json, sqlite3, time
saves = sqlite3.connect('file:{DATA}/{SAVES_FILE}?mode=ro', uri=True)
while not (row := saves.execute('SELECT header FROM games').fetchone()): time.sleep(0.5)
print(json.loads(row[0])['seed'])" """


class BriskPlayer(Player):
    """An emulated tap takes seconds, so its Nazgûl ask only from step 5 until they find Frodo."""

    def _ringwraiths(self):
        is_hunting = self.view.track >= 5 and self.view.part not in self.found_in
        yield from super()._ringwraiths() if is_hunting else ["end"]


def at_home(owner):
    first_start(owner, "at-home")
    rest_a_palm(owner)
    choose_the_sound(owner)
    hunt_through_a_power_cut(owner)
    back_up_to_a_swapped_stick(owner)
    enrol_on_two_readers(owner)
    shut_down(owner)


def a_day_of_the_hunt(owner):
    first_start(owner, "at-home")
    player = begin_a_hunt(owner)
    for name in confirming(owner.twin.shell, player.taps()):
        owner.tap(name)
        if player.view.day == 2:
            break
    assert player.view.day == 2
    owner.tap("menu", "home")
    shut_down(owner)


def in_a_store(owner):
    first_start(owner, "in-a-store")
    owner.type(PIN + PIN)
    owner.tap("next", "game-sauron")
    while guide_of(owner.twin):
        owner.tap(live_controls(owner.twin)[0])
    assert owner.twin.sees("Thank you")
    owner.guest.cut_the_power()
    owner.switch_on()
    owner.tap("staff")
    owner.type(PIN)
    shut_down(owner)


def with_phones(owner):
    """The app itself has no network. Its port opens only while it asks systemd for it."""
    guest = owner.guest

    def phone(*words):
        return guest.sh(f"python3 {CLONE}/tests/boot/phone.py {' '.join(words)}", 300)

    first_start(owner, "in-a-store")
    owner.type(PIN + PIN)
    phone("wifi")
    assert phone("port") == "shut"
    owner.tap("demos", "phones-True", "back", "games", "game-confrontation", "next", "menu")
    assert phone("port") == "shut"
    owner.tap_the_guest("phones")
    links = owner.read_qr_codes()
    assert len(links) == 1 and all(link.startswith("http://192.0.2.1:8471/") for link in links)
    key = phone("join", links[0].split("/")[3])
    assert "AF_INET" not in guest.sh("systemctl show -p RestrictAddressFamilies ringtable")

    guest.cut_the_power()
    guest.power_on()
    guest.sh("until systemctl is-active -q ringtable-phones.socket; do sleep 2; done", 600)
    assert phone("join", key) == "page"
    guest.sh("systemctl stop ringtable", 300)
    assert phone("port") == "shut"


def first_start(owner, answer):
    owner.switch_on()
    owner.tap("target", "target", "target", *UP_TO_THE_VENUE)
    assert owner.guest.sh("timedatectl show -p Timezone --value") == "Europe/Paris"
    assert owner.guest.sh("cat /etc/modprobe.d/ringtable-country.conf").endswith("=FR")
    assert owner.twin.sees("At home, or in a store?")
    owner.tap(answer)


def rest_a_palm(owner):
    owner.guest.order("down", 1, *owner.on_panel(*owner.twin.controls["game-tcg"].box.centre))
    time.sleep(3)
    owner.tap("language", "language")
    owner.guest.order("up", 1)
    time.sleep(3)
    owner.look()


def choose_the_sound(owner):
    def loudest(name):
        return max((owner.guest.folder / name).read_bytes()[WAV_HEADER_BYTES:], default=0)

    cards = owner.guest.sh(r"sed -n 's/.*\[\(\w*\) *\]: .* - /\1 /p' /proc/asound/cards")
    owner.twin.machine.cards = [line.split(" ", 1) for line in cards.splitlines()]
    owner.tap("settings", "display", "output", "output-I82801AAICH")
    time.sleep(8)
    assert loudest("second.wav") and not loudest("first.wav")
    owner.tap("output", "output-Intel")
    time.sleep(8)
    assert loudest("first.wav")
    owner.tap("back", "back")


def begin_a_hunt(owner):
    # An emulated processor takes a second for a frame. The story in a store keeps its motion.
    owner.tap("settings", "curtain-180", "motion-False", "explains_rules", "back")
    owner.tap("game-hunt", "more", "lock-tap")
    owner.tap_the_guest("next")
    owner.twin.shell.services.fix_the_seed(
        int(owner.guest.sh(SEED))
    )  # So that the twin rolls the same dice.
    owner.twin.finger.tap("next")
    owner.look()
    return BriskPlayer(owner.twin.game, Random(1))


def hunt_through_a_power_cut(owner):
    player = begin_a_hunt(owner)
    for name in confirming(owner.twin.shell, player.taps()):
        owner.tap(name)
        if player.view.step == "ringbearer" and player.view.track == 4 and not player.view.moved:
            break
    step = owner.twin.match.step
    owner.guest.cut_the_power()
    owner.switch_on()
    owner.tap("resume")
    assert owner.twin.match.step == step
    player = BriskPlayer(owner.twin.game, Random(1))
    for name in confirming(owner.twin.shell, player.taps()):
        owner.tap(name)
    assert player.view.part == 2 and player.view.ending
    owner.tap("menu", "home")


def back_up_to_a_swapped_stick(owner):
    guest, twin = owner.guest, owner.twin
    twin.machine.moment = datetime.now(UTC)
    first, second = (guest.folder / f"{name}.img" for name in ("one", "two"))
    for stick in (first, second):
        stick.unlink(missing_ok=True)
        run("mkfs.vfat", "-C", stick, 32768)
    mounted = "</proc/mounts grep -q /media/ringtable/"
    guest.plug_in_stick(first)
    guest.sh(f"until {mounted}; do sleep 1; done")
    guest.plug_in_stick(second)  # Both at once, so that the first leaves its mount point behind.
    guest.sh(f"until {mounted}sdb; do sleep 1; done")
    guest.pull_out_stick(first)
    guest.sh(f"until {mounted}sdb && ! {mounted}sda; do sleep 1; done")
    twin.machine.plugged_in = [owner.folder]
    owner.tap("settings", "backup", "back-up")
    assert twin.sees("It is on the stick")
    time.sleep(5)
    guest.pull_out_stick(second)
    guest.sh(f"while {mounted}; do sleep 1; done")
    twin.machine.plugged_in = []
    owner.tap("next", "backup", "back-up")
    assert twin.sees("There is no USB stick")
    owner.tap("next", "back")

    copy = owner.folder / "from-the-stick"
    copy.mkdir()
    run("fsck.vfat", "-n", second)
    run("mcopy", "-i", second, "::ringtable-backup-*.zip", copy / "backup.zip")
    shutil.unpack_archive(copy / "backup.zip", copy)
    saved, played = (saves.entries(1) for saves in (Store(copy / SAVES_FILE), twin.store))
    assert saved == played


def enrol_on_two_readers(owner):
    """Under the real unit, so pcscd and the keyboard have to be within its reach."""
    guest, twin = owner.guest, owner.twin
    config = '[[readers]]\nkind = "pcsc"\n[[readers]]\nkind = "keyboard"\n'
    guest.sh(f"echo '{config}' >{DATA}/{FILE_NAME}; systemctl restart ringtable", 300)
    twin.rig.readers = [reader := AnyReader()]
    owner.look()
    owner.tap("settings", "tags", "tags-confrontation")
    for order, name, uid in (("card", "pcsc:any", STICKER), ("type", "keyboard:any", TYPED)):
        guest.order(order, uid)
        reader.waiting.append(ReaderEvent("arrived", name, uid, crowd=1))
        owner.look()
    assert twin.sees("only for this reader")
    enrolled = guest.sh(
        f"python3 -c \"import sqlite3; print(*sqlite3.connect('file:{DATA}/{SAVES_FILE}?mode=ro', "
        "uri=True).execute('SELECT shelf, name FROM records'))\""
    )
    assert all(f"('tags', '{uid}')" in enrolled for uid in (STICKER, TYPED))
    owner.tap("next", "back")


class AnyReader:
    """Stands in for the guest's readers, beside the twin."""

    kind, name, fault, sweep = "pcsc", "", "", ()

    def __init__(self):
        self.waiting = []

    def events(self):
        events, self.waiting = self.waiting, []
        return events

    def close(self):
        self.waiting = []


def shut_down(owner):
    assert not owner.guest.sh(f"cat {DATA}/errors.log 2>/dev/null || true")
    owner.tap("shut-down")
    owner.tap_the_guest("confirm")
    owner.guest.wait_until_off()


def from_a_shell(owner):
    """Plain `ringtable` on the console, with no unit: the touch test, and a way out."""
    guest = owner.guest
    guest.power_on()
    guest.sh("until systemctl is-active -q ringtable; do sleep 2; done", 600)
    guest.sh(
        "systemctl stop ringtable; systemd-run -u plain -E HOME=/root /opt/ringtable/bin/ringtable",
        300,
    )
    owner.start_plain_twin()
    owner.look(patience=600)
    owner.wait_for_the_pictures()
    guest.plug_in_devices()
    owner.tap("target", "target", "target", "quit")
    owner.tap_the_guest("confirm")
    guest.sh("while systemctl is-active -q plain; do sleep 1; done; ! systemctl is-failed -q plain")
