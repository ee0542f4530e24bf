"""Named people, at the table's screen and on their own phones."""

from random import Random

import pytest

from companion.engine.catalogue import find_game
from companion.referee.archive import all_plays
from companion.ui.frame.frame import game_on
from companion.ui.shell.composing import compose
from tests.games.tcg.driver import FRODO, item, minion
from tests.games.tcg.screens.test_card_table import FULL, IN_A_SKIRMISH, lines
from tests.ui.owed import join_as, texts_of

LONG_NAME = "Marie-Wilhelmine Dom"


def results(table):
    (play,) = all_plays(table.store, find_game)
    return {(player.name, player.seat, player.won) for player in play.players}


def usual_taps(controls, view):
    if "pick-left" in controls:
        return ["pick-left"] if view.site_due == 1 else ["pick-left", "number-2"]
    if "number-2" in controls:
        return ["number-2"]
    return ["move"] if "move" in controls and view.active == 3 else ["next"]


def test_three_named_people_play_partly_by_phone_and_are_found_in_the_results(table):
    table.tap("game-tcg", "add-person", "close")
    for role, name in (("player1", "Ada"), ("player2", "Ben"), ("player3", "Chloe")):
        table.name(role, name)
    table.tap("next", "first-1")
    assert table.sees("Ada, play site 1.")
    phones = {2: join_as(table, "player2", "fr"), 3: join_as(table, "player3")}
    assert "Waiting for Ada…" in texts_of(phones[3].shell)

    while not table.match.result:
        view = table.match.view()
        finger = phones.get(view.actor, table.finger)
        for each in (table.finger, *phones.values()):
            each.wait(2)
        for other in (phone for phone in phones.values() if phone is not finger):
            assert "next" not in other.shell.page.controls
        for name in usual_taps(finger.shell.page.controls, view):
            finger.tap(name)

    table.finger.wait(2)
    # Chloe alone moves twice a turn.
    assert table.sees("Chloe wins")
    assert results(table) == {
        ("Ada", "player1", False),
        ("Ben", "player2", False),
        ("Chloe", "player3", True),
    }


def test_of_three_who_concede_in_turn_the_last_wins(table):
    names = {"name-player1": "Ada", "name-player2": "Ben", "name-player3": "Chloe"}
    table.open("tcg", options={"players": "3"}, **names)

    table.tap("menu", "stop", "concede-player1", "confirm")
    assert {name for name in table.controls if name.startswith("first-")} == {"first-2", "first-3"}
    table.tap("menu", "stop")
    assert "concede-player1" not in table.controls
    table.tap("concede-player3", "confirm")

    assert table.sees("Ben wins")
    assert {name for name, _seat, won in results(table) if won} == {"Ben"}


def test_a_phone_answers_with_its_own_cards_out_of_turn(table):
    table.open("tcg", *IN_A_SKIRMISH, options=FULL)
    phone = join_as(table, "player2")
    seat, lunge = game_on(phone.shell).page.seat, item("Lunge", "shadow", "event", twilight=1)
    assert seat.waits_for == "player1"
    assert {"play", "next", "pass"}.isdisjoint(phone.shell.page.controls)
    pool = table.match.view().pool

    phone.shell.run(lambda: game_on(phone.shell).page.playing.play(lunge, 0, 2))

    assert "respond" in phone.shell.page.controls
    assert table.match.view().pool == pool - 1


def check_upright(table):
    page = compose(list(table.shell.stack), table.shell.stage.ruler, is_upright=True)
    assert page.is_upright
    boxes = {name: control.box for name, control in page.controls.items()}
    for name, box in boxes.items():
        assert min(box.w, box.h) >= 47.5 and box.within(page.box) == pytest.approx(box), name
        assert [other for other in boxes if other != name and box.overlaps(boxes[other])] == []


@pytest.mark.parametrize(("depth", "players"), [("light", 6), ("full", 2)])
def test_long_names_fit_each_step_in_french_lying_and_upright(table, depth, players):
    names = {f"name-player{n}": LONG_NAME[:-1] + str(n) for n in range(1, players + 1)}
    table.open("tcg", options={"players": str(players), "depth": depth}, **names)
    table.tap("language")
    random = Random(4)

    while not table.match.result and table.match.step < 150:
        table.check_layout()
        check_upright(table)
        table.play(str(random.choice(table.match.actions())))


@pytest.mark.parametrize("taps", ["pool", "form-fight", "events", "players"])
def test_the_sheets_stand_upright(table, taps):
    table.open("tcg", "first 1", "companions 2", "companions 2", "next", "site 1", *["next"] * 3)
    table.tap(taps)
    check_upright(table)


def test_a_crowded_skirmish_and_a_cards_sheet_stand_upright(table):
    crowd = lines("first 1", *[FRODO, "next"] * 2, "next", "site 0", *[minion("Orc", 1)] * 4)
    assigned = [f"assign {card} 1" for card in range(3, 7)]
    table.open("tcg", *crowd, "next", "next", "next", *assigned, options=FULL)
    check_upright(table)
    table.tap("card-1")
    check_upright(table)
