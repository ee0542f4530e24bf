"""What a browser cannot make the server do, however it behaves."""

import socket
import time
from contextlib import closing, suppress
from urllib.parse import urlsplit

import pytest

from companion.phones import server
from tests.games.hunt.screens.test_hunt import DICE, SET_UP
from tests.ui.phones.guests import DOT, PATIENCE_SECONDS, Socket, ask, dial, link_for, until


def test_a_touch_on_a_page_that_has_gone_plays_nothing(table, bearer):
    bearer.tap("key-mark", "key-mark")
    bearer.catch_up()
    stale, (x, y) = bearer.page["serial"], bearer.controls["next"].box.centre
    bearer.tap("next")
    table.tap("end")
    bearer.tap("key-mark", "key-mark")

    for phase in ("down", "up"):
        bearer.send(type="touch", phase=phase, finger=1, x=x, y=y, serial=stale)
    bearer.wait_until_heard()

    assert table.match.view().track == 1


@pytest.mark.parametrize(
    "texts",
    [
        ["not json"],
        ['{"type":"play","action":"hunt 10"}'],
        ['{"type":"key","key":"' + "a" * 5000 + '"}'],
        ['{"type":"ping"}'] * 120,
    ],
    ids=["broken", "unknown", "large", "many"],
)
def test_a_browser_that_misbehaves_is_dropped_and_keeps_its_seat(table, bearer, texts, mocker):
    mocker.patch.object(server, "time").monotonic.return_value = time.monotonic()
    step = table.match.step
    for text in texts:
        bearer.socket.send(text)
    until(table, lambda: bearer.shell.is_away)

    assert table.match.step == step
    Socket(table, bearer.link).tap(*DOT)
    assert table.match.view().track == 1


def test_a_browser_that_reads_nothing_holds_nothing_up(table, bearer):
    line = bearer.shell.stage.line
    for _page in range(30):
        bearer.shell.run(bearer.shell.host.switch_language)
        line.say(filler="x" * 200_000)

    table.play("write dot", "end")

    assert table.match.view().track == 1


def test_a_connection_past_the_limit_is_closed_until_another_ends(table, monkeypatch):
    monkeypatch.setattr(server, "MOST_CONNECTIONS", 3)
    table.open("hunt", *SET_UP, DICE)
    link = link_for(table, "ringbearer")

    def is_let_in():
        with suppress(ConnectionError):
            return ask(link)[0] == 200

    held = [dial(link) for _one in range(3)]
    assert not is_let_in()

    held.pop().close()
    assert until(table, is_let_in)


def test_a_connection_that_shows_no_key_is_closed_however_it_keeps_asking(table, monkeypatch):
    monkeypatch.setattr(server, "STRANGER_SECONDS", 0.05)
    table.open("hunt", *SET_UP, DICE)
    address = urlsplit(link_for(table, "ringbearer"))

    def is_hung_up_on():
        try:
            stranger.sendall(f"HEAD / HTTP/1.1\r\nHost: {address.netloc}\r\n\r\n".encode())
            return not stranger.recv(4096)
        except ConnectionError:
            return True

    with socket.create_connection((address.hostname, address.port), PATIENCE_SECONDS) as stranger:
        assert until(table, is_hung_up_on)


def test_a_phone_that_falls_silent_is_away(table, bearer, monkeypatch):
    monkeypatch.setattr(server, "SILENT_SECONDS", 0.05)

    with closing(dial(bearer.link)):
        until(table, lambda: bearer.shell.is_away)

    bearer.rest()
    assert table.sees("The phone is away.")
