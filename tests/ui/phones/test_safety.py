"""Keys, limits and secrets, over bare sockets on loopback."""

import http.client
import json
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import websocket

from companion.devices.rig import Rig
from companion.engine.action import parse_action
from companion.engine.catalogue import find_game
from companion.phones import network, received, server
from companion.phones.line import Line
from companion.phones.passes import SHELF
from companion.referee.match import Match
from companion.referee.players import pin_choice
from companion.ui.app.assembly import PLACES, resume_phones
from companion.ui.browser.shell import BrowserShell
from companion.ui.frame.frame import open_game
from companion.ui.kit.marks import Text
from companion.ui.shell.finger import Finger, SteppedClock
from companion.ui.shell.services import Services
from tests.games.confrontation.driver import position
from tests.games.hunt.screens.test_hunt import DICE, SET_UP
from tests.ui.phones.guests import PATIENCE_SECONDS, Socket, dial, link_for, until

DOT = ("key-mark", "key-mark", "next")


def ask(link, path="", method="GET", body=None, **headers):
    parts = urlsplit(link)
    connection = http.client.HTTPConnection(parts.netloc, timeout=20)
    connection.request(method, parts.path + path, body, headers)
    response = connection.getresponse()
    return response.status, response.read()


def origin(link):
    return "http://" + urlsplit(link).netloc


def is_listening(link):
    with socket.socket() as probe:
        return probe.connect_ex((urlsplit(link).hostname, urlsplit(link).port)) == 0


@pytest.fixture
def bearer(table):
    table.open("hunt", *SET_UP, DICE)
    guest = Socket(table, link_for(table, "ringbearer"))
    table.tap("next")
    return guest


def test_nothing_listens_before_phones_are_asked_for_or_after_their_game_is_left(table):
    table.open("hunt", *SET_UP, DICE)
    resume_phones(table.shell)
    assert table.shell.services.phones is None

    link = link_for(table, "ringbearer")
    assert ask(link)[0] == 200
    table.tap("next", "menu", "home")
    table.finger.wait(2)

    assert not is_listening(link)


def test_a_phones_touch_wakes_the_tables_loop(table, bearer):
    bearer.catch_up()
    table.shell.services.rig.wake_up.clear()

    bearer.touch("key-mark", bearer.page["serial"])

    assert table.shell.services.rig.wake_up.wait(PATIENCE_SECONDS)


def test_with_phones_off_the_server_is_not_even_loaded():
    code = "import sys, companion.ui.app.assembly; sys.exit('aiohttp' in sys.modules)"

    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(
    "path", ["/", "/page.js", "/abcdefghjkmn/", "/abcdefghjkmn/art/icons/eye.svg"]
)
def test_a_guessed_address_gets_nothing(bearer, path):
    assert ask(origin(bearer.link), path) == (404, b"")


@pytest.mark.parametrize(
    "path", ["../../../pyproject.toml", "art/../../games/__init__.py", "files/x"]
)
def test_a_key_fetches_only_the_page_and_its_art(bearer, path):
    assert ask(bearer.link, path) == (404, b"")
    assert ask(bearer.link, "files?name=x", "POST", b"x", Origin=origin(bearer.link))[0] == 403


def test_a_strangers_host_or_origin_is_refused(bearer):
    assert ask(bearer.link, Host="table.example")[0] == 403
    for given in ({"origin": "http://table.example"}, {"suppress_origin": True}):
        with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
            dial(bearer.link, **given)


def test_a_seats_code_that_was_never_scanned_ends_with_its_screen(table):
    table.open("hunt", *SET_UP, DICE)
    link = link_for(table, "ringbearer")
    table.tap("next")

    assert ask(link) == (404, b"")


def restart_the_phones(table):
    table.services.phones.close()
    table.shell.run(lambda: resume_phones(table.shell))
    return table.services.phones.guests


def test_a_restarted_server_knows_a_waiting_phone_from_its_first_answer(table, bearer, mocker):
    """A phone that is told 404 gives up for good."""
    answers = []

    def start_and_be_asked(*args):
        started = server.Server(*args)
        answers.append(ask(bearer.link, method="HEAD")[0])
        return started

    mocker.patch("companion.ui.phones.room.Server", start_and_be_asked)

    restart_the_phones(table)

    assert answers == [200]


@pytest.mark.parametrize(("days", "is_kept"), [(1, True), (3, False)])
def test_a_key_that_is_not_used_for_two_days_opens_nothing(table, bearer, mocker, days, is_kept):
    mocker.patch("time.time", return_value=time.time() + days * 24 * 3600)

    assert bool(restart_the_phones(table)) == is_kept


def test_a_key_opens_no_other_game_that_has_come_by_its_games_number(table, bearer):
    table.services.phones.close()
    table.shell.run(table.shell.go_home)
    table.store.delete_game(1)
    table.store.query("DELETE FROM sqlite_sequence")
    assert Match.start(find_game("hunt"), table.store, seed=2).id == 1

    assert not restart_the_phones(table)


def test_the_saves_hold_no_key(table, bearer):
    assert len(table.store.names(SHELF)) == 1
    assert bearer.key not in str(table.store.query("SELECT * FROM records"))


def test_a_seat_on_a_phone_opens_nowhere_else_until_it_is_taken_back_in_the_open(table, bearer):
    television = Socket(table, link_for(table, "table"), is_upright=False)
    table.tap("next")
    assert "curtain" not in television.controls and television.sees("Playing in secret")

    table.tap("curtain")
    assert table.game.private is None
    table.tap("take-back-ringbearer", "confirm", "next", "curtain")

    assert table.game.curtain_open_for == "ringbearer"
    assert "A screen has left the table. (Ring-bearer)" in table.game.public.seat.log()
    until(table, lambda: bearer.listen() and "farewell" in bearer.last)
    assert ask(bearer.link) == (404, b"")


def test_in_mid_game_a_locked_seats_code_needs_its_pin(table):
    table.open("hunt", *SET_UP, DICE, lock="pin", **pin_choice("ringbearer", "1234"))
    table.tap("menu", "phones")
    assert list(table.shell.stack.top.codes) == ["table"]

    table.tap("show-ringbearer")
    table.type("1234")

    assert set(table.shell.stack.top.codes) == {"table", "ringbearer"}


def test_a_code_is_forgiven_its_case_and_its_dashes_but_cannot_be_guessed_at(table, bearer):
    link = link_for(table, "table")
    start, code, _end = link.rsplit("/", 2)
    assert len(code) == 6 and ask(start, f"/{code[:3].upper()}-{code[3:]}")[0] == 302

    for guess in range(server.GUESSES_A_MINUTE):
        assert ask(start, f"/{guess:06}/")[0] == 404

    assert (ask(link)[0], ask(bearer.link)[0]) == (404, 200)


def test_a_phone_cannot_agree_to_an_undo_for_both_sides(table, bearer):
    bearer.tap(*DOT)
    step = table.match.step

    bearer.tap("undo")

    assert table.match.step == step and "agree-1" not in bearer.controls
    table.tap("agree-1")
    assert table.match.step == step
    bearer.tap("agree-0")
    assert table.match.view().track == 0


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


def test_a_reload_of_the_tables_browser_finds_the_curtain_shut(store):
    shell = BrowserShell(Services(store, Rig(SteppedClock())), PLACES)
    choices = {"lock": "pin", **pin_choice("ringbearer", "1234")}
    match = Match.start(find_game("hunt"), store, seed=1, choices=choices)
    for line in (*SET_UP, DICE):
        match.play(parse_action(line))
    shell.connect(first := Line("", lambda: None))
    shell.run(lambda: open_game(shell, match.id))
    Finger(shell).tap("curtain", "key-1", "key-2", "key-3", "key-4")
    assert "Frodo’s journal" in first.next_text()

    shell.connect(second := Line("", lambda: None))
    shell.run(lambda: None)

    assert "Frodo’s journal" not in second.next_text() and "curtain" in shell.page.controls
    shell.go_home()


def test_a_file_from_a_phone_goes_to_the_chooser_that_waits_for_it(table):
    table.tap("game-tcg", "more", "import", "from-a-phone")
    phone = Socket(table, table.shell.stack.top.link("files"))

    cards = Path("tests/samples/cards.csv").read_bytes()
    ask(phone.link, "files?name=cards.csv", "POST", cards, Origin=origin(phone.link))

    until(table, lambda: table.finger.wait(0.1) or table.sees("cards were"))


def heard_in_twins(table, game, openings, listeners, play):
    """All that each listener is sent after its key, in each twin."""
    twins = []
    for twin, (lines, options) in enumerate(openings):
        table.open(game, *lines, options=options, cards="screen")
        guests = {}
        for place in listeners:
            code = "table" if place.startswith("as-") else place
            guests[place] = Socket(table, link_for(table, code), is_upright=place != "table")
            if place.startswith("as-"):
                guests[place].rest()
                guests[place].tap(place)
        table.tap("next")

        def after_each(*actions, guests=guests):
            for action in actions:
                table.play(action)
                for seconds in (0.1, 0.4, 3):
                    table.finger.wait(seconds)
                    for guest in guests.values():
                        guest.catch_up()

        for guest in guests.values():
            guest.rest()
            guest.catch_up()
        marks = {place: len(guest.heard) - 1 for place, guest in guests.items()}
        play(after_each, twin)
        twins.append({place: guest.heard[marks[place] :] for place, guest in guests.items()})
        for token in list(table.shell.services.phones.guests):
            table.shell.services.phones.dismiss(token)
    return twins


def test_all_who_join_by_the_shared_code_are_sent_the_same_bytes_wherever_frodo_goes(table):
    routes = (["write 10", "area I-B"], ["write dot"])

    def play(then, twin):
        table.play(*routes[twin])
        then("end", "search 30", "answer", "perceive III", "answer", "end", "write dot", "end")

    listeners = ["table", "as-ringbearer", "as-wraith-1"]
    one, other = heard_in_twins(table, "hunt", [((*SET_UP, DICE), None)] * 2, listeners, play)

    assert one == other and min(map(len, one.values())) > 5


def test_an_opponents_phone_is_sent_the_same_bytes_whoever_moves(table):
    movers = ("balrog", "shelob")
    stories = [
        position(f"frodo:shire gimli:eregion warg:caradhras {one}:gondor {other}:mordor")
        for one, other in (movers, movers[::-1])
    ]

    def play(then, twin):
        then(f"move {movers[twin]} rohan", "move frodo arthedain", "move warg eregion")
        then(f"card {twin + 1}")

    openings = [(story.lines, story.options) for story in stories]
    one, other = heard_in_twins(
        table, "confrontation", openings, ["fellowship", "table", "as-sauron"], play
    )

    assert one == other and len(one["fellowship"]) > 4


def test_serve_gives_the_home_screen_to_whoever_holds_its_address(home):
    command = [sys.executable, "-m", "companion", "serve", "--port", "0", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as served:
        try:
            link = json.loads(served.stdout.readline())["table"]
            line = dial(link)
            line.send(json.dumps({"type": "shape", "is_upright": False, "language": "en"}))
            names = [control["name"] for control in json.loads(line.recv())["page"]["controls"]]
        finally:
            served.terminate()
        assert served.wait() == 0 and "--host 0.0.0.0" in served.stderr.read()

    assert link.startswith("http://127.0.0.1:") and "Settings" in names


def test_serve_names_a_port_that_is_taken(ringtable):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = ringtable("serve", "--port", taken.getsockname()[1])

    assert done.returncode == 1 and "address already in use" in done.stderr.lower()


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


def test_the_wifis_address_comes_before_those_of_containers_and_tunnels(mocker):
    found = {"docker0": "172.17.0.1", "Hyper-V Virtual Ethernet": "192.168.56.1", "lo": "127.0.0.1"}
    adapters = [
        mocker.Mock(nice_name=name, ips=[mocker.Mock(ip=ip)])
        for name, ip in (found | {"Intel(R) Wi-Fi 6": "10.0.0.7"}).items()
    ]
    mocker.patch("ifaddr.get_adapters", return_value=adapters)
    mocker.patch("socket.gethostname", return_value="Table")

    hosts = network.own_hosts(network.Address(network.EVERY_ADDRESS, 8471))

    assert hosts[:2] == ["10.0.0.7", "table.local"] and "127.0.0.1" not in hosts
