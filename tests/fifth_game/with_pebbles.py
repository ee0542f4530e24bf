"""These run in a copy of the project to which `test_a_fifth_game.py` has added the folder."""

import json

from tests.ui.kiosk import Kiosk
from tests.ui.phones.guests import Socket, link_for


def test_it_is_on_the_home_screen_in_both_languages_and_plays_to_its_end(table):
    assert table.sees("Pebbles")
    table.tap("language")
    assert table.sees("Cailloux")

    table.tap("game-pebbles", "next", *["take-2"] * 3, "take-1")

    assert table.match.result.winner == "east"


def test_it_plays_in_the_terminal(ringtable):
    lines = ringtable("play", "pebbles", "--json", typed="take 2\n").stdout.splitlines()

    assert json.loads(lines[-1])["views"]["table"]["pebbles"] == 5


def test_it_is_simulated(ringtable):
    report = json.loads(ringtable("simulate", "pebbles", "--games", 20, "--json").stdout)

    assert sum(report["wins"].values()) == 20


def test_it_plays_on_a_phone(table):
    table.open("pebbles")
    phone = Socket(table, link_for(table, "west"))
    table.tap("next")

    phone.tap("take-2")

    assert table.sees("Pebbles left: 5")


def test_the_kiosk_has_its_demo_its_poster_and_its_rows_for_the_staff(window, store, home):
    kiosk = Kiosk(window, store, home)
    kiosk.tap("game-pebbles", "take-2")
    assert kiosk.sees("Thank you") and kiosk.sees("Pebbles")
    kiosk.tap("next")

    kiosk.unlock()
    kiosk.tap("counts", "back", "text", "shelf-pebbles", "back", "back", "demos")
    kiosk.tap(
        *(
            name
            for name in list(kiosk.controls)
            if name.startswith("offer-") and "pebbles" not in name
        )
    )
    kiosk.tap("back", "back")
    kiosk.pass_time(kiosk.records.settings.idle_seconds + 2)

    assert kiosk.sees("Seven pebbles, and one winner.") and kiosk.attract
    kiosk.close()
