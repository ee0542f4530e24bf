"""What a code or a key opens, and for how long."""

import time

import pytest
import websocket

from companion.engine.catalogue import find_game
from companion.phones import server
from companion.phones.passes import SHELF
from companion.referee.match import Match
from companion.ui.app.assembly import resume_phones
from tests.games.hunt.screens.test_hunt import DICE, SET_UP
from tests.ui.phones.guests import ask, dial, link_for, origin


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


def test_a_code_is_forgiven_its_case_and_its_dashes_but_cannot_be_guessed_at(table, bearer):
    link = link_for(table, "table")
    start, code, _end = link.rsplit("/", 2)
    assert len(code) == 6 and ask(start, f"/{code[:3].upper()}-{code[3:]}")[0] == 302

    for guess in range(server.GUESSES_A_MINUTE):
        assert ask(start, f"/{guess:06}/")[0] == 404

    assert (ask(link)[0], ask(bearer.link)[0]) == (404, 200)
