"""The one code with which anyone at the table joins."""

import pytest

from companion.engine.action import act
from companion.ui.app.assembly import resume_phones
from companion.ui.frame.frame import game_on
from companion.ui.phones.room import MOST_AT_THE_TABLE
from tests.games.confrontation.driver import position
from tests.games.hunt.screens.test_hunt import DICE, SET_UP, WRAITHS_TURN
from tests.ui.owed import join_as, texts_of
from tests.ui.phones.guests import Socket, ask, link_for, until

NAMES = {"name-ringbearer": "Anna", "name-ringwraiths": "Ben"}


def join(table, link, role):
    phone = Socket(table, link)
    phone.rest()
    phone.tap(f"as-{role}")
    return phone


def test_it_lets_many_in_all_game_long_and_the_table_sees_who(table):
    table.open("hunt", *WRAITHS_TURN, **NAMES)
    link = link_for(table, "table")
    table.tap("next")

    join(table, link, table.referee.roles[1].key)
    television = Socket(table, link, is_upright=False)
    television.rest()

    assert "Ben has joined on a phone." in table.referee.seat().log()
    assert "as-table" not in television.controls and len(table.services.phones.guests) == 2


def test_it_and_each_phones_person_outlast_a_restart(table):
    table.open("hunt", *WRAITHS_TURN, **NAMES)
    link, role = link_for(table, "table"), table.referee.roles[1].key
    phone = join(table, link, role)
    table.services.phones.close()
    table.shell.run(table.shell.go_home)

    table.shell.run(lambda: resume_phones(table.shell))
    table.tap("resume")

    assert ask(link)[0] == 200 and game_on(phone.shell).person == role


def test_the_table_removes_a_phone_and_changes_the_code(table):
    table.open("hunt", *WRAITHS_TURN, **NAMES)
    link = link_for(table, "table")
    stays, goes = (join(table, link, role) for role in (table.referee.roles[1].key, "table"))

    table.tap("guests", "remove-2", "confirm", "guests", "new-code")

    until(table, lambda: goes.listen() and "farewell" in goes.last)
    statuses = [ask(each)[0] for each in (link, goes.link, stays.link, link_for(table, "table"))]
    assert statuses == [404, 404, 200, 200]


def test_it_lets_in_no_more_than_its_limit(table):
    table.open("hunt", *WRAITHS_TURN)
    link = link_for(table, "table")

    phones = [Socket(table, link) for _one in range(MOST_AT_THE_TABLE + 1)]

    assert ["farewell" in phone.last for phone in phones] == [False] * MOST_AT_THE_TABLE + [True]


def test_saying_that_one_is_the_ring_bearer_opens_and_decides_nothing_of_his(table):
    table.open("hunt", *SET_UP, DICE, **NAMES)
    table.play("write 10", "area I-B")
    phone = join_as(table, "ringbearer")
    frame = game_on(phone.shell)

    phone.tap("menu")
    assert "stop" not in phone.shell.page.controls
    phone.tap("close", "undo")

    assert frame.private is None and frame.page.view == table.match.view()
    assert not any(name.startswith("agree") for name in phone.shell.page.controls)


@pytest.mark.parametrize("role", ["fellowship", "sauron"])
def test_a_phone_plays_no_secret_step_and_concedes_for_nobody_else(table, role):
    story = position("frodo:shire gimli:eregion warg:caradhras orcs:mordor")
    table.open("confrontation", *story.lines, options=story.options)
    phone = join_as(table, role)
    seat, other = game_on(phone.shell).page.seat, ({"fellowship", "sauron"} - {role}).pop()

    assert not seat.actions() and not seat.may(act("concede", other))
    assert not any("Gimli" in text or "Warg" in text for text in texts_of(phone.shell))
