"""Updates by finger, from a repository in the guest: a good one, a broken one, and power cuts."""

from companion import VERSION
from companion.kiosk.copies import COMMIT_FILE, DATA, PREFIX, Copies
from companion.kiosk.updates import REPORT_FILE, WORKSHOP, Report, version_name
from companion.saves.store import SAVES_FILE
from companion.ui.kiosk.update import tell_of_an_update
from tests.boot.image import CLONE, USER
from tests.boot.stories import begin_a_hunt, first_start, shut_down
from tests.ui.fake_updates import FakeUpdates

# It migrates the saves beyond the old copy's reach, and then fails.
BROKEN = f"""cat >>companion/cli/screen.py <<END
import sqlite3
sqlite3.connect("{DATA}/{SAVES_FILE}").execute("PRAGMA user_version = 999")
open("{DATA}/migrated", "w")
raise SystemExit(1)
END"""
# It starts, and never answers: time enough to pull the plug.
STUCK = "sed -i 's/^raise SystemExit(1)/import time; time.sleep(999)/' companion/cli/screen.py"
MINUTES = 30 * 60


def through_updates(owner):
    guest = owner.guest
    first_start(owner, "at-home")
    begin_a_hunt(owner)
    owner.tap("menu", "home")

    good = ask_for(owner, "Greet the table", "echo '# Well met.' >>companion/__init__.py")
    expect(owner, "updated", good)
    assert "Well met" in guest.sh(f"cat {PREFIX}/lib/*/site-packages/companion/__init__.py")

    ask_for(owner, "Break the start", BROKEN)
    expect(owner, "taken-back", good)

    ask_for(owner, "Hang at the start", STUCK)
    guest.sh("until pgrep -f 'pip install' >/dev/null; do sleep 1; done; sleep 20", MINUTES)
    guest.cut_the_power()
    owner.switch_on()
    resume(owner)

    ask_for(owner, "Hang at the start", "")
    has_spoilt_them = f"[ -L {Copies().fallback} -a -e {DATA}/migrated ]"
    guest.sh(f"until {has_spoilt_them}; do sleep 1; done", MINUTES)
    guest.cut_the_power()
    guest.power_on()
    expect(owner, "taken-back", good, is_new_boot=True)
    assert f"{DATA}, saved games: 1" in guest.sh(f"{PREFIX}/bin/ringtable doctor || true", 300)
    owner.tap("settings")
    owner.tap_the_guest("status")
    guest.sh("sleep 20")
    owner.keep_a_picture("status")
    owner.twin.tap("status")
    owner.tap("back", "back")
    shut_down(owner)


def ask_for(owner, subject, change):
    """Publishes the change, if there is one, and has the owner install it."""
    guest = owner.guest
    if change:
        publish = f"git commit -qam '{subject}'; git push -q origin main"
        guest.sh(f"cat >/tmp/change <<'ALL'\n{change}\n{publish}\nALL")
        guest.sh(f"su {USER} -c 'cd {CLONE}; sh -e /tmp/change'")
    log = f"su {USER} -c 'git -P -C {CLONE} log --format=%s $0..' $(cat {PREFIX}/{COMMIT_FILE})"
    commit = guest.sh(f"cat {CLONE}/.git/refs/heads/main")
    offer = Report("offered", version_name(VERSION, commit), tuple(guest.sh(log).splitlines()))
    owner.twin.records.updates = FakeUpdates(check=offer)
    owner.tap("settings", "update")
    assert owner.twin.sees(subject)
    owner.tap_the_guest("next")
    guest.sh(f"until grep -q building /{WORKSHOP}/{REPORT_FILE}; do sleep 1; done")
    return commit


def expect(owner, stage, commit, is_new_boot=False):
    guest, twin = owner.guest, owner.twin
    ended = f"grep -E 'updated|taken-back|failed' /{WORKSHOP}/{REPORT_FILE} 2>/dev/null"
    assert f'"{stage}"' in guest.sh(f"until {ended}; do sleep 3; done", MINUTES)
    assert guest.sh(f"cat {PREFIX}/{COMMIT_FILE}") == commit
    owner.learn_the_version()
    twin.records.updates = FakeUpdates(now=Report(stage, id=str(owner.taps)))
    twin.shell.run(lambda: (twin.shell.begin(), tell_of_an_update(twin.shell, twin.records)))
    owner.look(patience=600)
    if is_new_boot:
        guest.plug_in_devices()
    owner.tap("next")
    resume(owner)


def resume(owner):
    owner.tap("resume")
    assert owner.twin.match.header.game == "hunt"
    owner.tap("menu", "home")
