"""When the curtain shuts, and what stays behind it."""

import json

import pytest

from companion.engine.bots import Effort
from companion.engine.events import Event
from tests.games.confrontation.driver import attack
from tests.games.hunt.screens.test_hunt import DICE, ESCAPE, FIRST_TURN, KNOWS_TEN, part_two
from tests.waiting import wait_until

ON_THE_MAP = ("start 1", "information 2 10 14 17 19", "give 2", DICE)


def position(**pieces):
    return {"position": json.dumps({"to_move": "fellowship", "pieces": pieces})}


def at_the_tunnel(table, above):
    places = {"balrog": "mordor", "orcs": "mordor", "warg": "mordor", above: "caradhras"}
    options = position(frodo="shire", gimli="eregion", **places)
    table.open("confrontation", "move gimli fangorn", options=options)
    table.tap("curtain")


@pytest.mark.parametrize(
    ("above", "answer"), [("balrog", "use"), ("balrog", "pass"), ("orcs", "pass")]
)
def test_it_shuts_on_saurons_answer_at_the_tunnel_though_he_moves_next(table, above, answer):
    at_the_tunnel(table, above)

    table.tap(answer)

    assert table.match.seat == "sauron"
    assert not table.game.private and not table.sees("Warg")


def test_letting_it_through_is_in_one_place_with_or_without_the_balrog(table):
    places = []
    for above in ("balrog", "orcs"):
        at_the_tunnel(table, above)
        places.append(table.controls["pass"].box)

    assert places[0] == places[1]


def test_the_ringwraiths_lamp_stays_out_while_the_journal_is_open_for_an_escape(table):
    table.open("hunt", *ESCAPE)

    table.tap("curtain", "key-mark", "key-mark")
    assert table.sees("Frodo’s journal") and "shadow" not in table.lit and table.eye == "off"
    table.tap("next")

    assert not table.sees("Frodo’s journal")


def test_it_shuts_before_both_sides_are_asked_about_an_undo(table):
    table.open("hunt", *FIRST_TURN)
    table.tap("curtain")

    table.tap("undo")

    assert table.sees("Both sides must agree") and not table.sees("Frodo’s journal")


def test_a_hint_that_comes_after_it_shuts_is_not_shown(table):
    table.open("confrontation", options=position(frodo="gondor", gimli="shire", warg="rohan"))
    adviser = table.game.adviser
    adviser.effort = Effort(iterations=5)
    table.tap("curtain", "menu")
    table.finger.press("hint")
    table.finger.lift()
    asked = adviser.is_asked

    table.shell.run(table.game.shut_curtain)
    wait_until(lambda: table.shell.tick() or not adviser.is_asked)

    assert asked and table.shell.stack.top is table.game and not table.sees("Frodo")


def test_nothing_opens_the_bots_corner(table):
    options = position(frodo="shire", gimli="shire", warg="mordor", orcs="mordor")
    table.open("confrontation", options=options, bot="sauron", board="sensing")
    table.tap("menu")
    assert "pieces-fellowship" in table.controls and "pieces-sauron" not in table.controls
    table.tap("close")
    assert "look-fellowship" in table.controls and "look-sauron" not in table.controls

    table.shell.run(lambda: table.game.ask_curtain("sauron"))

    assert table.sees("keeps its own secrets") and not table.game.private


@pytest.mark.parametrize(
    ("step", "brought_about"),
    [
        ("bodyguard", lambda: attack("shelob", "frodo", others="sam:fangorn").play("pick frodo")),
        ("sam-strength", lambda: attack("shelob", "sam", others="frodo:fangorn").play("pick sam")),
        ("swap", lambda: attack("shelob", "smeagol", others="gimli:rohan")),
        ("gandalf", lambda: attack("shelob", "gimli", others="gandalf-v:rohan").cards("1", "1")),
    ],
)
def test_a_choice_that_could_name_a_hidden_piece_is_made_behind_it(table, step, brought_about):
    story = brought_about()
    table.open("confrontation", *story.lines, options=story.options)

    assert table.match.view().step == step
    assert "curtain" in table.controls and not {"use", "pass"} & table.controls.keys()


def test_a_private_event_makes_no_sound_even_once_it_has_shut(table, mocker):
    heard = []
    table.shell.speaker = lambda sound, volume: heard.append(sound)
    table.open("hunt", *KNOWS_TEN)
    table.tap("curtain", "keep-open", "key-1", "key-0", "next")
    (whispered, *_others) = (e.kind for e in table.match.latest if e.seen_by == "ringbearer")
    mocker.patch.object(type(table.game.public), "sounds", {whispered: "answer"})

    table.tap("undo", "keep-open", "key-1", "key-0", "next", "hide")

    assert whispered in {event.kind for event in table.match.latest} and heard == []


def test_an_overridden_move_looks_to_the_table_like_a_dot(table):
    seen = []
    for move in ("write dot", "force write 47"):
        table.open("hunt", *ON_THE_MAP, move, options={"board": "practice"})
        seen.append((table.match.events(), table.referee.seat().log()))

    assert seen[0] == seen[1]
    assert Event("override", seen_by="ringbearer") in table.match.events("replay")


def test_gandalf_is_revealed_only_after_a_sentence_that_says_so(table):
    table.open("hunt", *part_two("short"), "row 5", "area IV-A", "write 9", "area IV-B")
    table.tap("curtain", "reveal")

    assert table.sees("The whole table will learn where Gandalf is")
    assert not table.match.view().gandalf_revealed
    table.tap("confirm")
    assert table.match.view().gandalf_revealed == "9"
