"""What The Confrontation's lessons teach, and its few seconds in the attract loop."""

from random import Random

import pytest

from companion.ui.frame.script import find_demos
from tests.games.confrontation.driver import F, S
from tests.ui.lessons import follow, learn
from tests.waiting import wait_until


def follow_until(table, guide, control):
    """What was read on the way."""
    read = []
    for _cue in guide.cues:
        if control in table.controls:
            return " ".join(read)
        assert table.texts.count("Go on") <= 1
        read += table.texts
        follow(table)
    raise AssertionError(f"The lesson never offers {control}.")


def fallen(table):
    return {face for side in table.match.view().dead.values() for face in side.revealed}


def test_the_demo_tells_both_goals_and_each_text_card_before_its_choice(table):
    guide = learn(table, "confrontation")

    read = follow_until(table, guide, "card-fellowship-cloak")

    assert "reaches Mordor" in read and "three pieces in the Shire" in read
    assert "Both fighters are defeated" in read and "strength card is ignored" in read


def test_gimli_answers_to_a_tap_on_his_name(table):
    guide = learn(table, "confrontation")
    follow_until(table, guide, "piece-gimli")

    name = next(m for m in table.shell.page.plain_marks() if getattr(m, "text", "") == "Gimli")
    table.touch(*name.box.centre)

    assert "region-rohan" in table.controls


@pytest.mark.parametrize(
    ("card", "falls", "words"),
    [
        ("4", {"aragorn"}, "9 beats 8"),
        ("sacrifice", {"aragorn", "flying-nazgul"}, "down with him"),
        ("cloak", {"flying-nazgul"}, "4 to 3"),
        ("retreat", set(), "slips away"),
    ],
)
def test_each_answer_to_the_nazgul_is_told_as_the_rules_settle_it(table, card, falls, words):
    guide = learn(table, "confrontation")
    follow_until(table, guide, f"card-fellowship-{card}")
    before = fallen(table)

    table.tap(f"card-fellowship-{card}")
    table.tap(*{"retreat-rhudaur"} & table.controls.keys())

    assert fallen(table) - before == falls and words in guide.cue.sentence
    table.tap("next")
    assert table.texts.count("Go on") == 1 and table.match.seat == F


def test_after_the_demo_the_app_plays_on(table):
    guide = learn(table, "confrontation")
    follow_until(table, guide, "card-fellowship-cloak")
    table.tap("card-fellowship-cloak", "next", "go-on")

    table.tap("piece-sam", "region-eregion")
    step = table.match.step
    assert not guide.cue and table.match.seat == S

    wait_until(lambda: table.finger.wait(0.5) or table.match.step > step)


@pytest.mark.parametrize(("answer", "falls"), [("yes", set()), ("no", {"aragorn"})])
def test_the_first_evening_has_two_combats_a_question_and_an_ending(table, answer, falls):
    guide = learn(table, "confrontation-1")
    follow_until(table, guide, answer)

    table.tap(answer)
    assert fallen(table) == {"shelob"} | falls
    follow_until(table, guide, "done")

    assert table.match.result.reason == "mordor"


def test_the_showcase_is_a_few_taps_that_end_in_a_reveal(table):
    show = find_demos("confrontation").showcase
    table.open("confrontation", *show.opening, options=show.options, **show.choices)

    for name in show.taps(table.shell, Random(1)):
        table.tap(name)

    assert 4 <= table.finger.taps <= 8
    assert table.sees("The Balrog falls") and table.sees("5 + 5 =")
