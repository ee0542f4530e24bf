"""An installed Ringtable's first questions."""

import pytest

from companion.devices.config import FILE_NAME, load_config
from companion.ui.app.kiosk import leave_the_pins_alone
from tests.ui.kiosk import PIN, UP_TO_THE_VENUE, Kiosk


@pytest.fixture
def pi(window, store, home):
    home.mkdir()
    pi = Kiosk(window, store, home, pin=None)
    yield pi
    pi.close()


def pass_the_touch_test(pi):
    pi.tap("target", "target", "target")


def test_the_language_holds_from_the_second_question_on(pi):
    pass_the_touch_test(pi)
    pi.tap("speak-fr", "country", "initial-E", "country-US")
    assert pi.sees("Fuseau horaire")
    pi.tap("zone-America/Chicago")
    assert pi.sees("États-Unis")
    pi.tap("next", "next", "at-home")

    assert (pi.machine.country, pi.machine.zone) == ("US", "America/Chicago")
    assert pi.sees("Réglages")


def test_the_zone_that_imager_set_answers_the_question(window, store, home, mocker):
    mocker.patch("tests.ui.kiosk.FakeComputer.zone", "Europe/London")
    pi = Kiosk(window, store, home, pin=None)
    pass_the_touch_test(pi)
    pi.tap("speak-en")
    assert pi.sees("United Kingdom")
    pi.tap("next")

    assert pi.machine.country == "GB"
    pi.close()


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_country_can_be_reached(pi, language):
    pass_the_touch_test(pi)
    pi.tap(f"speak-{language}", "country")
    found = set()
    for initial in [name for name in pi.controls if name.startswith("initial-")]:
        pi.tap(initial)
        found |= pi.controls.keys()
        while "page-later" in pi.controls:
            pi.tap("page-later")
            found |= pi.controls.keys()
        pi.tap("close", "country")

    assert {f"country-{code}" for code in ("FR", "GB", "DE", "AX", "ZW", "CH", "SE")} <= found
    assert len([name for name in found if name.startswith("country-")]) > 240


def test_no_pin_is_watched_until_the_owner_says_that_it_is_wired(pi, home):
    leave_the_pins_alone(pi.records)
    pi.rig.connect(home)
    assert not load_config(home).buttons and not load_config(home).lights

    pass_the_touch_test(pi)
    pi.tap(*UP_TO_THE_VENUE[:-1], "wired-buttons", "next", "at-home")

    assert load_config(home).buttons == {"next": 25, "back": 26, "eye": 27}
    assert not load_config(home).lights


def test_a_pi_that_is_already_set_up_keeps_its_pins(window, store, home):
    pi = Kiosk(window, store, home, pin=PIN)
    leave_the_pins_alone(pi.records)

    assert not (home / FILE_NAME).exists()
    pi.close()
