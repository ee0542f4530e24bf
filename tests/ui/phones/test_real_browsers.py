"""Keys, Back, pinches, chimes and slow networks, in Chromium; and a story in two other browsers."""

from io import BytesIO
from random import Random

import pytest
from PIL import Image

from companion.games.hunt.boards.shelf import practice_text
from companion.games.hunt.library.boards import import_board
from companion.ui.phones.room import room_of
from tests.games.hunt.screens.test_hunt import DICE, SET_UP, WRAITHS_TURN
from tests.ui.phones import other_browsers
from tests.ui.phones.guests import link_for, until
from tests.ui.phones.relay import Relay

SLOW_BYTES_A_SECOND = 20_000
ON_A_MAP = ("start 8", "information 2 17 20 41 50", "give 2", DICE)


@pytest.fixture
def tablet(table, join):
    table.open("hunt", *WRAITHS_TURN)
    tablet = join(link_for(table, "table"), size=(800, 480))
    table.tap("next")
    return tablet


def click(guest, name):
    box = guest.button(name).bounding_box()
    guest.tab.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    settle(guest)


def settle(guest):
    guest.tab.wait_for_timeout(80)
    until(guest.table, lambda: not guest.shell.stage.line.heard)
    guest.rest()
    guest.catch_up()


def press(guest, *keys):
    for key in keys:
        guest.tab.keyboard.press(key)
        settle(guest)


def test_keys_do_what_they_do_in_the_window_whatever_was_clicked_last(table, tablet):
    click(tablet, "language")
    step = table.match.step

    press(tablet, "Space")
    assert (tablet.shell.settings.language, table.match.step) == ("fr", step)
    click(tablet, "key-0")
    press(tablet, "9", "Enter")

    assert table.match.view().answer.target == "9" and tablet.shell.settings.language == "fr"


def test_tab_moves_the_apps_own_focus_and_escape_closes_a_sheet(tablet):
    press(tablet, "Tab", "Enter")
    assert tablet.sees("Log")

    press(tablet, "Escape")

    assert not tablet.sees("Log")


def test_back_closes_a_sheet_and_a_reload_loses_nothing_half_typed(table, tablet):
    tablet.tap("key-1", "menu")

    tablet.tab.evaluate("history.back()")
    settle(tablet)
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
    settle(phone)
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
    relay = Relay(link_for(table, "ringbearer"), SLOW_BYTES_A_SECOND)
    phone = join(relay.link)
    table.tap("next")
    photo = "document.querySelector('[data-photo]').getAttribute('href')"

    phone.tap(f"space-{table.match.view('ringbearer').reach[-1]}")
    phone.catch_up()

    assert "next" in phone.controls
    assert relay.sent < 10 * SLOW_BYTES_A_SECOND and not phone.tab.evaluate(photo)
    relay.rate *= 1000
    until(table, lambda: phone.tab.evaluate(photo))
    image = f"Object.assign(new Image(), {{src: {photo}}})"
    assert phone.tab.evaluate(f"(i => i.decode().then(() => i.width))({image})") == 600
    phone.tap("next")
    assert table.match.view().track == 1
    relay.close()


def test_both_fingers_of_a_pinch_are_sent(table, tablet, mocker):
    touches = mocker.spy(tablet.shell.input, "touch")
    tablet.catch_up()
    screen = tablet.context.new_cdp_session(tablet.tab)

    for kind, apart in (("touchStart", 40), ("touchMove", 80), ("touchMove", 120)):
        points = [{"x": 400 + side * apart, "y": 24, "id": side + 1} for side in (-1, 1)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        tablet.tab.wait_for_timeout(90)
    settle(tablet)

    assert (
        len(
            {call.args[0].finger for call in touches.call_args_list if call.args[0].phase == "move"}
        )
        == 2
    )


@pytest.mark.parametrize("kind", [other_browsers.Firefox, other_browsers.WebKit])
def test_a_seat_is_played_in_another_browser(table, tmp_path, kind):
    table.open("hunt", *SET_UP, DICE)
    link = link_for(table, "ringbearer")
    with kind(tmp_path) as browser:
        browser.open(link)
        until(table, lambda: browser.run("return document.querySelectorAll('button').length"), 60)
        table.tap("next")
        (guest,) = room_of(table.shell).guests.values()

        def settle():
            shown = "return document.querySelector('main').dataset.serial"
            for _round in range(3):
                table.finger.wait(1)
                until(table, lambda: browser.run(shown) == str(guest.shell.stage.serial))

        def click(name):
            settle()
            index, heard_at = (
                list(guest.shell.page.controls).index(name),
                guest.shell.input.last_input_at,
            )
            place = (
                f"const b = document.querySelectorAll('button')[{index}].getBoundingClientRect();"
            )
            browser.click(*browser.run(place + "return [b.x + b.width / 2, b.y + b.height / 2]"))
            until(
                table,
                lambda: (
                    guest.shell.input.last_input_at > heard_at and not guest.shell.input.is_pressed
                ),
            )

        click("key-1")
        settle()
        browser.type(" 0")
        until(table, lambda: "area-I-B" in guest.shell.page.controls)
        click("area-I-B")

    assert table.match.view("ringbearer").journal[-1] == "10"
