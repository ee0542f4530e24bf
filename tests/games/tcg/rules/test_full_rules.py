"""Where the starter book is silent, the Comprehensive Rules 4.2 decide."""

import pytest

from companion.games.tcg.offers import hand
from tests.games.tcg.driver import ARAGORN, companion, full, minion


def fighting(foe, defender="Aragorn"):
    return full(ARAGORN).meets(foe).play(f"assign <Orc> <{defender}>", "next")


@pytest.mark.parametrize(("strength", "wounds"), [(23, [1]), (24, [])])
def test_armour_holds_below_three_times_his_strength(strength, wounds):
    table = fighting(minion("Orc", strength))
    table.play("adjust card <Aragorn> overwhelm 3 skirmish", "next")
    assert [c.wounds for c in table.view.cards if c.card.title == "Aragorn"] == wounds


def test_a_dead_unique_companion_is_said_to_be_dead():
    table = full(ARAGORN).play("adjust kill <Aragorn>")
    assert (
        hand.quote(table.view, 1, companion("Aragorn", side="free", unique=True)).obstacle == "dead"
    )


def test_the_dead_count_towards_nine_companions():
    table = full(*[companion("Guard")] * 8).play("adjust kill <Guard>")
    table.refuses(ARAGORN, "at most nine")
    assert table.view.free.companions == 8


def test_the_ring_bearers_skirmish_cannot_be_cancelled():
    table = fighting(minion("Orc"), "Frodo").refuses("adjust cancel", "cannot be cancelled")
    assert table.view.step == "skirmish"


def test_threats_become_wounds_when_a_companion_dies():
    table = full(ARAGORN).play("adjust threats 1 2", "adjust kill <Aragorn>")
    table.play("wound <Frodo>", "wound <Frodo>")
    assert (table.card("Frodo").wounds, table.view.step) == (2, "fellowship")


def test_a_hunter_and_an_enduring_minion_grow_stronger():
    table = fighting(minion("Orc", 5, hunter=1, enduring=True)).play("adjust wound <Orc>")
    assert table.card("Orc").strength == 5 + 1 + 2


def test_a_prevention_is_used_up():
    table = full(ARAGORN).play("adjust card <Aragorn> prevent 1", *["adjust wound <Aragorn>"] * 2)
    assert table.card("Aragorn").wounds == 1
