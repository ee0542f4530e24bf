"""Keys, Back, pinches, chimes and slow networks, in Chromium; and a story in two other browsers."""

from contextlib import closing
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from companion.games.hunt.boards.shelf import practice_text
from companion.games.hunt.library.boards import import_board
from tests.games.hunt.screens.test_hunt import DICE, SET_UP, WRAITHS_TURN
from tests.ui.phones import other_browsers
from tests.ui.phones.guests import Computer, link_for, until
from tests.ui.phones.relay import Relay

SLOW_BYTES_A_SECOND = 20_000
ON_A_MAP = ("start 8", "information 2 17 20 41 50", "give 2", DICE)


@pytest.fixture
def tablet(table, join):
    table.open("hunt", *WRAITHS_TURN)
    tablet = join(link_for(table, "table"), size=(800, 480))
    table.tap("next")
    return tablet


def test_keys_do_what_they_do_in_the_window_whatever_was_clicked_last(table, tablet):
    tablet.click("language")
    step = table.match.step

    tablet.press("Space")
    assert (tablet.shell.settings.language, table.match.step) == ("fr", step)
    tablet.click("key-0")
    tablet.press("9", "Enter")

    assert table.match.view().answer.target == "9" and tablet.shell.settings.language == "fr"


def test_tab_moves_the_apps_own_focus_and_escape_closes_a_sheet(tablet):
    tablet.press("Tab", "Enter")
    assert tablet.sees("Log")

    tablet.press("Escape")

    assert not tablet.sees("Log")


def test_back_closes_a_sheet_and_a_reload_loses_nothing_half_typed(table, tablet):
    tablet.tap("key-1", "menu")

    with tablet.typing():
        tablet.tab.evaluate("history.back()")
    assert not tablet.sees("Log")
    tablet.tab.reload()
    tablet.tap("key-2", "next")

    assert table.match.view().answer.target == "12"


def test_a_tablet_that_shows_the_table_plays_its_silent_film(tablet):
    tablet.tap("key-1")

    until(tablet.table, lambda: tablet.tab.evaluate("document.querySelector('video').currentTime"))


@pytest.mark.parametrize("address", ["bare", "its old code"])
def test_a_closed_tab_finds_its_seat(table, join, address):
    table.open("hunt", *SET_UP, DICE)
    phone = join(link := link_for(table, "ringbearer"))
    table.tap("next")
    phone.tab.close()

    phone.tab = phone.context.new_page()
    phone.tab.goto(link if address == "its old code" else link.rsplit("/", 2)[0])

    phone.tab.wait_for_url(f"**/{phone.key}/")
    phone.catch_up()
    assert "journal" in phone.words and not any(
        "second time" in told for told in table.referee.seat().log()
    )


def test_a_phone_chimes_and_buzzes_when_its_turn_comes_and_only_then(table, join):
    table.open("hunt", *WRAITHS_TURN)
    phone = join(link_for(table, "ringbearer"))
    table.tap("next")
    phone.tap("menu", "close")
    phone.tab.evaluate(
        """window.heard = [];
        navigator.vibrate = () => heard.push("buzz");
        AudioBufferSourceNode.prototype.start =
            function () { heard.push(this.buffer.duration > 0) };
        null"""
    )
    table.play("adjust corruption 1")
    phone.rest()
    phone.catch_up()
    assert phone.tab.evaluate("heard") == []

    table.play("end")

    until(table, lambda: phone.tab.evaluate("heard") == ["buzz", True])


def on_a_board_with_a_photo(table, folder):
    noise = Image.frombytes("RGB", (600, 400), Random(1).randbytes(720_000))
    noise.save(file := BytesIO(), "JPEG")
    (folder / "photo.jpg").write_bytes(file.getvalue())
    text = practice_text().replace("[part1]", '[part1]\nphoto = "photo.jpg"')
    (folder / "mine.toml").write_text(text.replace("practice = true", ""), encoding="utf-8")
    name = import_board(table.shell.host_for("hunt").records, folder / "mine.toml")
    table.open("hunt", *ON_A_MAP, options={"board": name})


def test_a_map_is_played_on_what_a_slow_network_brings_in_ten_seconds(table, join, tmp_path):
    on_a_board_with_a_photo(table, tmp_path)
    with closing(Relay(link_for(table, "ringbearer"), SLOW_BYTES_A_SECOND)) as relay:
        phone = join(relay.link)
        table.tap("next")
        photo = "document.querySelector('[data-photo]').getAttribute('href')"

        phone.tap(f"space-{table.match.view('ringbearer').reach[-1]}")
        phone.catch_up()
        until(table, lambda: relay.photo_pieces)

        assert "next" in phone.controls
        assert relay.sent < 10 * SLOW_BYTES_A_SECOND and not phone.tab.evaluate(photo)
        phone.tab.evaluate("now += 1000")
        relay.speed_up()
        until(table, lambda: phone.tab.evaluate(photo))
        first, after_a_slow_one, after_a_quick_one = list(relay.photo_pieces.values())[:3]
        assert after_a_slow_one <= first < min(SLOW_BYTES_A_SECOND / 2, after_a_quick_one)
        image = f"Object.assign(new Image(), {{src: {photo}}})"
        assert phone.tab.evaluate(f"(i => i.decode().then(() => i.width))({image})") == 600
        phone.tap("next")

    assert table.match.view().track == 1


def test_a_silent_line_is_replaced_and_the_next_one_is_given_longer(tablet):
    def status_after_four_silent_seconds():
        tablet.catch_up()
        return tablet.tab.evaluate(
            """now += 4000;
            document.dispatchEvent(new Event("visibilitychange"));
            document.querySelector("#status").textContent"""
        )

    assert status_after_four_silent_seconds() == "Finding the table again…"
    assert status_after_four_silent_seconds() == ""


def test_both_fingers_of_a_pinch_are_sent(table, tablet, mocker):
    touch = mocker.spy(tablet.shell.input, "touch")
    tablet.catch_up()
    screen = tablet.context.new_cdp_session(tablet.tab)

    for kind, apart in (("touchStart", 40), ("touchMove", 120)):
        points = [{"x": 400 + side * apart, "y": 24, "id": side + 1} for side in (-1, 1)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    with tablet.touching():
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    touches = [call.args[0] for call in touch.call_args_list]
    assert len({each.finger for each in touches if each.phase == "move"}) == 2


@pytest.mark.parametrize("kind", [other_browsers.Firefox, other_browsers.WebKit])
def test_a_seat_is_played_in_another_browser(table, tmp_path, kind):
    table.open("hunt", *SET_UP, DICE)
    link = link_for(table, "ringbearer")
    with kind(tmp_path) as browser:
        computer = Computer(table, browser, link)
        table.tap("next")
        computer.rest()

        computer.click("key-1")
        computer.type(" 0")
        computer.click("area-I-B")

    assert table.match.view("ringbearer").journal[-1] == "10"
