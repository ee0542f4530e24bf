"""Who is told what, and whose display has which key."""

import pytest

from companion.common.errors import RuleRefusal
from companion.engine.action import act
from companion.games.hunt.lessons.lesson import ON_SCREEN, SET_UP
from companion.games.hunt.library.boards import rename_board
from companion.games.hunt.screens.setup.boards import choices
from companion.ui.kit.marks import Icon
from companion.ui.shell.finger import Finger
from tests.games.hunt.driver import Hunt
from tests.games.hunt.maps import FRAGMENTS
from tests.games.hunt.screens.test_cards import TO_THE_NAZGUL, begin
from tests.games.hunt.screens.test_hunt import DICE, FIRST_TURN, KNOWS_TEN, WRAITHS_TURN, part_two
from tests.ui.owed import seat_everyone, texts_of

AT_TEN = (*KNOWS_TEN, "write 10", "end")


def spent(table):
    return [die.face for die in table.match.view().dice if die.spent]


def with_the_lord_on_the_map(table, face):
    """The Ringwraiths' first turn of Part 2."""
    table.open("hunt", *SET_UP, DICE, "adjust powers 5", options=ON_SCREEN)
    match = table.match

    def play_on():
        match.play(act("write", "A").overridden())
        while (view := match.view()).step != "ringwraiths":
            if view.step == "roll":
                match.play(act("roll", *DICE.split()[1:], face))
            else:
                match.play(match.actions()[0])

    table.shell.run(lambda: table.referee.make(play_on))
    table.finger.wait(4)


def test_a_sword_that_was_tapped_pays_for_the_hunt_that_follows(table):
    table.open("hunt", *AT_TEN, lock="open")

    table.tap("die-2", "aloud-frodo", "say-hunt-10")

    assert spent(table) == ["sword"] and table.match.view().frodo_found


def test_a_spent_die_is_tapped_back(table):
    table.open("hunt", *AT_TEN, lock="open")
    table.tap("die-2")
    assert spent(table) == ["sword"]

    table.tap("die-2")

    assert spent(table) == []


def test_placing_begins_with_the_lead_player_and_the_lord_is_his():
    hunt = Hunt(board="practice", nazgul="on", players=5).lets_the_app_draw()
    hunt.play(hunt.offers[0], "lead 3")
    starts = hunt.table.nazgul_starts
    for number, start in zip((3, 4, 1, 2), starts, strict=False):
        assert f"place Nazgûl {number}" in hunt.prompt
        assert hunt.play(f"place {start}").table.figure_spaces[number - 1] == start
    assert [figure.space for figure in hunt.table.nazgul] == [*starts[2:4], *starts[:2]]

    hunt.play(DICE, "adjust powers 5").match.play(act("write", "A").overridden())
    while hunt.lets_the_app_draw().table.step != "lord":
        hunt.play("lead 3" if hunt.table.step == "lead" else hunt.offers[0])

    assert hunt.offers == ["lord 3"]
    hunt.refuses("lord 1", "Lead player", RuleRefusal)


def test_the_table_waits_for_a_ring_bearer_who_is_on_his_phone(table):
    table.open("hunt", *WRAITHS_TURN)
    phone = seat_everyone(table)["ringbearer"]

    table.tap("key-1", "key-0", "next")

    assert table.match.view().step == "question" and table.sees("Waiting for")
    assert not {"next", "cancel"} & table.controls.keys()
    Finger(phone).tap("cancel")
    table.finger.wait(1)
    assert table.sees("Search at 10: cancelled.")


@pytest.mark.parametrize("lines", [["write dot"], ["adjust turn 3"]])
def test_the_table_neither_rests_nor_ends_the_turn_for_him(table, lines):
    table.open("hunt", *FIRST_TURN, *lines)
    assert {"next", "rest"} & table.controls.keys()

    seat_everyone(table)

    assert not {"next", "rest"} & table.controls.keys() and table.sees("Waiting for")


def test_the_ringwraiths_act_on_the_table_while_their_hand_is_on_a_phone(table):
    begin(table, *TO_THE_NAZGUL)
    seat_everyone(table)

    table.tap("ask-search")

    assert table.match.view().question.target == "34"


def test_an_amendment_on_the_phone_is_told_at_the_table(table):
    table.open("hunt", *KNOWS_TEN, "write dot", "end", "search 10", "answer")
    phone = seat_everyone(table)["ringbearer"]

    for name in ("amend", "journal-1", "key-1", "key-0", "next"):
        Finger(phone).tap(name)

    table.finger.wait(1)
    told = " ".join(texts_of(table.shell))
    assert "amended a secret" in told and "Search at 10: Yes." in told
    assert "Lay a Track token on 10, Eye side up." in told


def test_what_the_morgul_ring_pays_for_cannot_be_cancelled(table):
    with_the_lord_on_the_map(table, "morgul-ring")
    table.tap("ask-perceive")

    table.tap(next(name for name in table.controls if name.endswith("morgul-ring")))

    assert "next" in table.controls and "cancel" not in table.controls


def test_a_sweep_can_leave_a_nazgul_where_it_is(table):
    with_the_lord_on_the_map(table, "sweep")
    before = table.match.view().figure_spaces
    table.shell.run(lambda: table.referee.seat().play(act("nazgul", 1, "spend", "sweep", "sweep")))

    table.tap("stay", "stay", "stay", "stay")

    assert (table.match.view().step, table.match.view().figure_spaces) == ("ringwraiths", before)


def test_a_deed_is_announced_before_frodos_row_is_typed(table):
    turn = ("row dot", "write 10", "area IV-B", "end", "end")
    table.open("hunt", *part_two("long"), *turn, lock="open")

    table.tap("announce", "deed")

    assert table.match.view().deeds_done == ("10",)


@pytest.mark.parametrize(("history", "has_a_note"), [("off", True), ("on", False)])
def test_the_log_says_why_it_has_no_questions(history, has_a_note):
    hunt = Hunt(history=history)

    assert ("take no notes" in hunt.match.game.log_note(hunt.table)) == has_a_note


def test_a_renamed_board_stays_chosen(table):
    host = table.shell.host_for("hunt")
    host.records.write("boards", "Mine", FRAGMENTS)
    rename_board(host.records, "Mine", "Ours")

    assert choices(host, {"board": "Mine"})[1].renamed("Mine") == "Ours"


def test_a_long_answer_hides_neither_the_prompt_nor_the_dice(table):
    begin(table, *TO_THE_NAZGUL, "search 17 card", "answer", bot="ringbearer")
    table.finger.wait(4)

    assert table.sees("An Information token is found.") and table.sees("ride the blue Nazgûl")
    icons = [mark.name for mark in table.shell.page.plain_marks() if isinstance(mark, Icon)]
    assert icons.count("sword") == 2
