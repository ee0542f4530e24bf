"""Files to and from a phone."""

from pathlib import Path

import pytest

from companion.phones import received
from companion.ui.app.assembly import PLACES
from companion.ui.browser.shell import BrowserShell
from companion.ui.kit.marks import Text
from tests.games.hunt.screens.test_hunt import DICE, SET_UP
from tests.ui.phones.guests import Socket, ask, origin, until


def test_an_upload_keeps_to_its_folder_and_its_limits(table, monkeypatch):
    monkeypatch.setattr(received, "MOST_BYTES", 1_000_000)
    monkeypatch.setattr(received, "MOST_FILES", 2)
    table.tap("settings", "phone-files")
    phone = Socket(table, table.shell.stack.top.link("files"))

    def send(name, **headers):
        headers["Origin"] = origin(phone.link)
        return ask(phone.link, f"files?name={name}", "POST", b"x", **headers)[0]

    assert send("large.jpg", **{"Content-Length": "1000001"}) == 413
    until(table, lambda: phone.sees("at most 1 MB"))
    for name in ("one.jpg", "..%2F..%2Ftwo.jpg", "C:%5Cthree%00.jpg"):
        assert send(name) == 200

    assert {path.name for path in received.received_folder().iterdir()} == {"two.jpg", "three_.jpg"}


def test_two_uploads_of_one_name_are_both_kept(table):
    table.tap("settings", "phone-files")
    phone = Socket(table, table.shell.stack.top.link("files"))

    for photo in (b"first", b"second"):
        ask(phone.link, "files?name=image.jpg", "POST", photo, Origin=origin(phone.link))

    kept = {path.name: path.read_bytes() for path in received.received_folder().iterdir()}
    assert kept == {"image.jpg": b"first", "image-2.jpg": b"second"}


@pytest.mark.saves_on_disk
def test_a_backup_that_a_phone_fetches_is_told_when_the_game_is_next_shown(table):
    table.open("hunt", *SET_UP, DICE)
    table.tap("menu", "home", "settings", "phone-files")
    phone = Socket(table, table.shell.stack.top.link("files"))
    phone.tap("back-up")
    table.tap("confirm")
    until(table, lambda: table.finger.wait(0.1) or phone.shell.download)

    table.tap("next", "back", "resume")

    assert table.sees("A backup was made")


def test_a_file_from_a_phone_goes_to_the_chooser_that_waits_for_it(table):
    table.tap("game-tcg", "more", "import", "from-a-phone")
    phone = Socket(table, table.shell.stack.top.link("files"))

    cards = Path("tests/samples/cards.csv").read_bytes()
    ask(phone.link, "files?name=cards.csv", "POST", cards, Origin=origin(phone.link))

    until(table, lambda: table.finger.wait(0.1) or table.sees("cards were"))


def test_a_file_sent_before_the_chooser_is_open_is_offered_and_a_wrong_kind_is_refused(table):
    table.tap("settings", "phone-files")
    phone = Socket(table, table.shell.stack.top.link("files"))

    for name in ("song.mp3", "cards.csv"):
        ask(phone.link, f"files?name={name}", "POST", b"x", Origin=origin(phone.link))
        until(table, lambda name=name: phone.sees(name))
        assert phone.sees("not a file that can be used") == (name == "song.mp3")
        phone.tap("close")
    browser = BrowserShell(table.services, PLACES)
    browser.run(lambda: browser.host.choose_file([".csv"], print))

    words = [mark.text for mark in browser.page.plain_marks() if isinstance(mark, Text)]
    assert "cards.csv" in words and not list(received.received_folder().glob("*.mp3"))
