"""Five named players at a calm table."""

from random import Random

import pytest

from companion.engine.catalogue import find_game
from companion.engine.memory import memory_of
from companion.games.hunt.lessons.demo import Player
from companion.games.hunt.lessons.lesson import ON_SCREEN
from companion.referee.archive import all_plays
from companion.ui.frame.script import confirming
from tests.games.hunt.maps import FRAGMENTS
from tests.games.hunt.screens.test_hunt import DICE, LETTER, SET_UP, WRAITHS_TURN, part_two
from tests.ui.owed import join_as, texts_of

PEOPLE = {
    "ringbearer": "Anna",
    "wraith-1": "Ben",
    "wraith-2": "Chloe",
    "wraith-3": "David",
    "wraith-4": "Wilhelmina Wemmerley",
}
STARTS = [*(f"key-{digit}" for digit in "010203"), "next"]


def seat_five(table):
    table.shell.services.fix_the_seed(3)
    table.tap("game-hunt", *("add-person", "close") * 3)
    for role, name in PEOPLE.items():
        table.name(role, name)
    table.tap("more", "lock-tap", "next")


def live(table):
    """Less the keys of the virtual table, which a real one does not have."""
    return [
        name
        for name in table.controls
        if name not in ("lamps", "hardware", "notice") and not name.startswith("panel-")
    ]


def test_five_people_play_both_parts_with_few_controls_and_are_in_the_results(table):
    seat_five(table)
    most, called = {1: 0, 2: 0}, set()

    for name in confirming(table.shell, Player(table.game, Random(3)).taps()):
        table.tap(name)
        view = table.match.view()
        if view.step == "ringwraiths" and not table.game.scene().endswith("more"):
            most[view.part] = max(most[view.part], len(live(table)))
            called |= {text.partition(",")[0] for text in table.texts if ", ride the" in text}

    assert 15 < most[1] <= 20 and 15 < most[2] <= 22
    assert called == set(PEOPLE.values()) - {"Anna"} and table.sees("Anna wins.")
    table.tap("done")
    (play,) = all_plays(table.store, find_game)
    assert [(p.name, p.won) for p in play.players] == [(n, n == "Anna") for n in PEOPLE.values()]


def test_people_play_on_their_phones_and_win_together(table):
    seat_five(table)
    table.play(*SET_UP, "lead 2", DICE, "write dot", "end")
    chloe, david = join_as(table, "wraith-2"), join_as(table, "wraith-3")
    assert "Waiting for Chloe…" in texts_of(david.shell)
    assert not {"key-1", "end", "pass", "ask-hunt"} & david.shell.page.controls.keys()

    for finger, taps in ((chloe, ("key-3", "key-0", "next")), (david, ("pass",))):
        finger.wait(3)
        for name in taps:
            finger.tap(name)
    table.finger.wait(2)
    assert table.sees("Wilhelmina Wemmerley, ride the purple Nazgûl.")
    table.play("concede ringbearer")
    table.finger.wait(2)
    table.tap("done")

    (play,) = all_plays(table.store, find_game)
    assert {(p.name, p.seat, p.won) for p in play.players} == {
        ("Anna", "ringbearer", False),
        *((name, "ringwraiths", True) for name in list(PEOPLE.values())[1:]),
    }


def test_a_player_chooses_his_figures(table):
    table.tap("game-hunt", "add-person", "figure-1", "close", "more", "lock-tap", "next")

    assert table.match.view().variants.owners == (2, 1, 2, 2)


def test_with_my_box_uses_the_owners_board(table):
    table.shell.host_for("hunt").records.write("boards", "Mine", FRAGMENTS)

    table.tap("game-hunt", "route-aloud", "next")

    assert table.match.view().variants.board == "Mine"


def test_end_the_turn_is_gold_only_once_all_four_have_played(table):
    table.open("hunt", *WRAITHS_TURN)
    table.push("next")
    assert table.match.view().step == "ringwraiths"

    table.tap("pass", "pass", "pass", "pass")
    table.push("next")

    assert table.match.view().step == "ringbearer"


def test_the_last_answer_stays_up_when_a_nazgul_takes_no_action(table):
    table.open("hunt", *WRAITHS_TURN, "search 30", "answer")

    table.tap("pass")

    assert table.sees("Search at 30: No.") and table.sees("ride the red Nazgûl")


def test_powers_that_can_be_used_are_one_tap_away_with_their_cost(table):
    table.open("hunt", *part_two("short"), "row dot", "write 8", "end", "adjust powers 4")

    table.tap("more")

    assert {"use-step", "use-two", "use-search", "use-dash", "company-sam"} <= table.controls.keys()
    assert {"Any die", "Any two dice", "A Sword", "A Ring"} <= set(table.texts)


def test_the_starts_are_remembered_at_once(table):
    table.tap("game-hunt", "more", "lock-tap", "next", *STARTS)

    assert memory_of(table.store, "hunt")["starts"] == ["1", "2", "3"]


def test_finishing_at_bree_lays_part_one_open_and_goes_into_the_results(table):
    table.open("hunt", *LETTER, teaches="yes")

    table.tap("finish", "agree-0", "agree-1")
    assert table.sees("Frodo’s journal")
    table.tap("next", "look-over", "agree-0", "agree-1", "done")

    (play,) = all_plays(table.store, find_game)
    assert (play.winner, play.reason) == (None, "bree")
    assert ["1", "I-A"] in memory_of(table.store, "hunt")["areas"][0]


@pytest.mark.parametrize(
    ("lines", "options"),
    [((), None), ((*LETTER, "open"), None), (part_two("long"), None), ((), ON_SCREEN)],
)
def test_a_conceded_game_can_be_looked_over(table, lines, options):
    table.open("hunt", *lines, "concede ringwraiths", options=options)
    assert table.sees("The Ring-bearer wins.")

    table.tap("look-over", "agree-0", "agree-1")
    assert table.sees("Frodo’s journal")
    table.tap(*{"replay"} & table.controls.keys())
