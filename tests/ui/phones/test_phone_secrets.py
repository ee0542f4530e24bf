"""A browser is sent no secret but its own seat's, and decides for no other."""

import pytest

from companion.devices.rig import Rig
from companion.engine.action import parse_action
from companion.engine.catalogue import find_game
from companion.phones.line import Line
from companion.referee.match import Match
from companion.referee.players import pin_choice
from companion.ui.app.assembly import PLACES
from companion.ui.browser.shell import BrowserShell
from companion.ui.frame.frame import open_game
from companion.ui.shell.finger import Finger, SteppedClock
from companion.ui.shell.services import Services
from tests.games.confrontation.driver import position
from tests.games.hunt.screens.test_hunt import DICE, SET_UP
from tests.ui.phones.guests import DOT, PONG, Socket, ask, link_for, until
from tests.waiting import wait_until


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


def test_a_phone_cannot_agree_to_an_undo_for_both_sides(table, bearer):
    bearer.tap(*DOT)
    step = table.match.step

    bearer.tap("undo")

    assert table.match.step == step and "agree-1" not in bearer.controls
    table.tap("agree-1")
    assert table.match.step == step
    bearer.tap("agree-0")
    assert table.match.view().track == 0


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


@pytest.fixture
def no_page_missed(monkeypatch):
    """Otherwise a page that the server's thread has not yet taken gives way to the next."""
    show = Line.show

    def show_and_wait(line, drawing):
        show(line, drawing)
        wait_until(lambda: not line._drawings)

    monkeypatch.setattr(Line, "show", show_and_wait)


def heard_in_twins(table, game, openings, listeners, play):
    """All that each listener is sent from its last page before the play, in each twin."""

    def heard_by(guest):
        guest.wait_until_heard()
        return [text for text in guest.heard if text != PONG]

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
        marks = {place: len(heard_by(guest)) - 1 for place, guest in guests.items()}
        play(after_each, twin)
        twins.append({place: heard_by(guest)[marks[place] :] for place, guest in guests.items()})
        for token in list(table.shell.services.phones.guests):
            table.shell.services.phones.dismiss(token)
    return twins


@pytest.mark.usefixtures("no_page_missed")
def test_all_who_join_by_the_shared_code_are_sent_the_same_bytes_wherever_frodo_goes(table):
    routes = (["write 10", "area I-B"], ["write dot"])

    def play(then, twin):
        table.play(*routes[twin])
        then("end", "search 30", "answer", "perceive III", "answer", "end", "write dot", "end")

    listeners = ["table", "as-ringbearer", "as-wraith-1"]
    one, other = heard_in_twins(table, "hunt", [((*SET_UP, DICE), None)] * 2, listeners, play)

    assert one == other and min(map(len, one.values())) > 5


@pytest.mark.usefixtures("no_page_missed")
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
