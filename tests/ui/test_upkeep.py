"""Update, Status and the brightness, by touch."""

import pytest

from companion.kiosk.updates import Report
from companion.ui.kiosk.update import tell_of_an_update
from tests.ui.fake_updates import FakeUpdates
from tests.ui.kiosk import Kiosk
from tests.waiting import wait_until

OFFER = Report("offered", "2.1.0 (abc1234)", ("Tags can be {shared}.", "Mend the lamp"))


@pytest.fixture
def pi(window, store, home):
    pi = Kiosk(window, store, home)
    pi.unlock()
    pi.tap("at-home", "confirm")
    yield pi
    pi.close()


def test_an_update_is_fetched_only_when_asked_and_says_what_is_new(pi):
    updates = pi.records.updates = FakeUpdates(check=OFFER)
    pi.tap("settings")
    assert pi.sees("2.0.0") and not updates.asked

    pi.tap("update")
    assert pi.sees("2.1.0") and pi.sees("Tags can be {shared}.")
    pi.tap("next", "cancel")
    assert updates.asked == ["check", "install", "stop install"]


@pytest.mark.parametrize(
    ("report", "words"),
    [
        (Report("current"), "is the latest"),
        (Report("failed", cause="No route to host"), "No route to host"),
        (Report("no-origin"), "not installed from a git clone"),
        (Report(""), "The update stopped"),
    ],
)
def test_a_check_that_offers_nothing_says_why(pi, report, words):
    pi.records.updates = FakeUpdates(check=report)
    pi.tap("settings", "update")

    assert pi.sees(words)


def test_nobody_plays_on_a_copy_that_may_be_taken_back(pi):
    updates = pi.records.updates = FakeUpdates(now=Report("updated", id="one"))
    updates.is_on_trial = True
    pi.shell.run(pi.shell.go_home)
    assert not pi.controls and not pi.services.venue.allows_phones

    updates.is_on_trial = False
    pi.finger.wait(1)
    assert pi.sees("Ringtable is now")
    pi.tap("next")
    pi.shell.run(lambda: tell_of_an_update(pi.shell, pi.records))
    assert "game-hunt" in pi.controls


@pytest.mark.saves_on_disk
@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_status_has_faults_first_and_goes_to_a_stick(pi, home, tmp_path, language):
    (home / "config.toml").write_text("[lights]\neye = 10\n[[readers]]\nkind = 'rc522'\n")
    (tmp_path / "stick").mkdir()
    pi.machine.plugged_in = [tmp_path / "stick"]
    pi.tap("settings", f"speak-{language}", "status")
    wait_until(lambda: pi.finger.wait(0) or "save" in pi.controls)
    pi.check_layout()
    assert "rc522" in next(text for text in pi.texts if len(text) > 20)

    assert pi.sees({"en": "Pin 10 is used", "fr": "La broche 10 sert"}[language])

    pi.tap("save")
    lines = (tmp_path / "stick/ringtable-status.txt").read_text().splitlines()
    parts = {line[6:15].strip() for line in lines}
    assert {"version", "data", "display", "sound", "network", "gpio"} <= parts


def test_the_brightness_is_a_share_of_the_backlights_range_and_is_kept(
    pi, window, store, home, tmp_path, mocker
):
    (panel := tmp_path / "backlight/10-0045").mkdir(parents=True)
    (panel / "max_brightness").write_text("31\n")
    (panel / "brightness").write_text("31\n")
    mocker.patch("companion.devices.backlight.BACKLIGHTS", panel.parent)
    pi.tap("settings", "display", "brightness-25")
    assert (panel / "brightness").read_text() == "8"

    (panel / "brightness").write_text("31\n")
    Kiosk(window, store, home, pin=None).close()
    assert (panel / "brightness").read_text() == "8"
