"""People tap twice, press twice, and lay two tiles at once."""

from random import Random

import pytest

from companion.games.sauron.lessons import demo
from companion.ui.frame.script import confirming
from tests.games.hunt.screens.test_hunt import WRAITHS_TURN
from tests.ui.secrecy.monkey import lay, sit_down


@pytest.mark.parametrize("delay", [0.15, 0.6])
def test_a_real_button_pressed_twice_answers_and_does_not_end_the_turn(table, delay):
    table.open("hunt", *WRAITHS_TURN)
    table.tap("key-0", "key-9")

    for _press in range(2):
        table.shell.input.press("next")
        table.finger.wait(delay)

    assert table.match.view().answer and table.match.view().step == "ringwraiths"


def test_the_end_of_the_turn_is_not_where_answer_was(table):
    table.open("hunt", *WRAITHS_TURN)
    table.tap("key-0", "key-9")
    answer = table.controls["next"].box

    table.tap("next")

    assert not table.controls["end"].box.overlaps(answer)


@pytest.mark.parametrize("order", [("orcs", "aragorn"), ("aragorn", "orcs")])
def test_two_tiles_at_once_ask_who_attacks(table, order):
    uids = sit_down(table, "confrontation", "tap", {"play": "pad"})

    lay(table, *map(uids.get, order))
    table.finger.wait(1)
    assert table.sees("Who attacks?") and table.shell.stack.top.is_sheet
    assert table.texts.count("Aragorn") == table.texts.count("Gimli")
    table.tap("attacker-sauron")

    assert table.match.view().dead["fellowship"].revealed == ("aragorn",)


def test_the_card_games_biggest_button_never_kills_frodo(table):
    table.open("tcg", "first 1", "companions 2", "companions 2", "next", "site 1", "next", "next")
    random, was_at_stake = Random(1), False
    for _step in range(400):
        if table.match.result:
            break
        seat = table.referee.seat()
        deadly = [offer for offer in seat.offers() if seat.stakes(offer.action).warning]
        was_at_stake |= bool(deadly)
        if "next" in table.controls and deadly:
            step = table.match.step
            table.tap("next")
            view = table.match.view()
            assert view.step != "sam" and not any(player.out for player in view.players)
            table.shell.run(lambda: table.shell.stack.close_above(table.game))
            if step != table.match.step:
                continue
        table.play(str(random.choice(table.match.actions())))

    assert was_at_stake


def test_saurons_buttons_keep_their_places_from_turn_to_turn(table):
    table.tap("game-sauron", "next")
    places = {}

    for name in confirming(table.shell, demo.turns(table.shell, Random(2))):
        table.tap(name)
        if table.shell.stack.top is table.game and table.match.view().step == "turn":
            for shown, control in table.controls.items():
                places.setdefault(shown, set()).add(control.box)

    assert len(places) > 15
    assert {name: boxes for name, boxes in places.items() if len(boxes) > 1} == {}
