"""What a browser cannot make the server do, however it behaves."""

import socket
from urllib.parse import urlsplit

import pytest

from companion.phones import server
from tests.games.hunt.screens.test_hunt import DICE, SET_UP
from tests.ui.phones.guests import DOT, Socket, ask, link_for, until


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
        ['{"type":"ping"}'] * 130,
    ],
    ids=["broken", "unknown", "large", "many"],
)
def test_a_browser_that_misbehaves_is_dropped_and_keeps_its_seat(table, bearer, texts):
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


def test_connections_past_the_limit_and_those_with_no_key_are_closed(table, monkeypatch):
    monkeypatch.setattr(server, "MOST_CONNECTIONS", 3)
    monkeypatch.setattr(server, "STRANGER_SECONDS", 1)
    table.open("hunt", *SET_UP, DICE)
    link = link_for(table, "ringbearer")
    address = urlsplit(link).hostname, urlsplit(link).port

    silent = [socket.create_connection(address, 20) for _one in range(3)]
    room = table.shell.services.phones.server
    until(table, lambda: len(room._strangers) == 3)
    with pytest.raises(ConnectionError):
        ask(link)
    assert [connection.recv(1) for connection in silent] == [b""] * 3

    assert ask(link)[0] == 200
