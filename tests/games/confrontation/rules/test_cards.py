"""The combat cards. Gimli and the Black Rider both have strength 3, and no text here."""

import pytest

from companion.games.confrontation.rules.game import GAME
from tests.games.confrontation.driver import F, S, attack, position


def duel(region="fangorn", **options):
    return attack("gimli", "black-rider", region, **options)


def test_the_rulebooks_example_of_aragorn_and_shelob():
    table = position("aragorn:mirkwood shelob:fangorn orcs:mordor", F)

    table.play("move aragorn fangorn").cards("4", "eye")

    assert table.story[-4:] == [
        "The Fellowship plays “4”, and Sauron “Eye of Sauron”.",
        "The Eye of Sauron has no text card to cancel.",
        "Aragorn 4 + 4 beats Shelob 5, by 8 to 5.",
        "Sauron loses Shelob.",
    ]


@pytest.mark.parametrize("theirs", range(1, 7))
@pytest.mark.parametrize("ours", range(1, 6))
def test_strength_cards_add_and_the_lower_total_or_both_fall(ours, theirs):
    table = duel().cards(ours, theirs)

    assert table.totals == (3 + ours, 3 + theirs)
    assert ("gimli" in table.dead, "black-rider" in table.dead) == (ours <= theirs, theirs <= ours)


def test_a_card_is_secret_until_both_are_in():
    table = duel().play("card 5")

    assert (table.view().combat.chosen, table.view().combat.cards) == ((F,), {})
    assert table.view(F).card == "5"
    assert table.view(S) == duel().play("card cloak").view(S)


def test_the_lights_follow_the_four_steps():
    table = attack("saruman", "gimli", others="gandalf-v:fangorn")
    phases = [GAME.lights(table.view()).phase]
    for lines in (["pick gimli"], ["pass"], ["card 1", "card 5"], ["pass"]):
        phases.append(GAME.lights(table.play(*lines).view()).phase)

    assert phases == [1, 2, 3, 4, 0]


def test_a_discarded_card_cannot_be_played():
    duel(discards=("5", "1")).forbids("card 5", "in the discards")


def test_the_fellowships_magic_must_take_an_earlier_discard():
    table = duel(discards=("5 cloak", "1 2")).cards("magic", "4")
    assert table.offers == ["card 5", "card cloak"]
    table.forbids("card 4", "from the discards")

    table.play("card 5")

    assert (table.totals, table.discards[0]) == ((8, 7), ["5", "cloak", "magic"])


def test_magic_with_no_discard_does_nothing():
    assert duel().cards("magic", "magic").totals == (3, 3)


def test_saurons_magic_goes_first_and_an_eye_taken_back_cancels_the_fellowships():
    table = duel(discards=("5", "eye")).cards("magic", "magic")

    assert table.seat == S
    assert table.play("card eye").totals == (3, 3)


def test_the_noble_sacrifice_defeats_both():
    assert {"gimli", "black-rider"} <= duel().cards("sacrifice", "6").dead


def test_saurons_retreat_escapes_the_noble_sacrifice_and_both_cards_are_spent():
    table = duel().cards("sacrifice", "retreat").play("retreat rohan")

    assert (table.where("gimli"), table.where("black-rider")) == ("fangorn", "rohan")
    assert table.discards == (["sacrifice"], ["retreat"])


def test_the_noble_sacrifice_applies_if_sauron_cannot_retreat():
    assert {"gimli", "black-rider"} <= duel("caradhras").cards("sacrifice", "retreat").dead


def test_the_elven_cloak_cancels_a_strength_card_even_one_from_magic():
    assert duel().cards("cloak", "6").totals == (3, 3)
    assert duel(discards=("1", "6")).cards("cloak", "magic").play("card 6").totals == (3, 3)


def test_the_elven_cloak_does_not_stop_a_text_card():
    assert duel().cards("cloak", "retreat").step == "retreat"


@pytest.mark.parametrize("card", ["magic", "sacrifice", "cloak", "retreat"])
def test_the_eye_of_sauron_cancels_a_text_card(card):
    table = attack("gimli", "warg", discards=("5", "1")).cards(card, "eye")

    assert (table.totals, table.where("gimli")) == ((3, 2), "fangorn")


def test_the_fellowships_retreat_goes_backward_and_is_compulsory():
    table = duel(others="orcs:caradhras").cards("retreat", "6")

    assert table.offers == ["retreat misty-mountains"]
    table.forbids("retreat eregion", "not open")


def test_saurons_retreat_goes_sideways_and_ignores_the_river():
    assert duel().cards("5", "retreat").offers == ["retreat mirkwood", "retreat rohan"]


def test_a_retreat_with_no_free_region_is_worth_0():
    blocked = attack("black-rider", "gimli", "mirkwood", "merry:high-pass orcs:misty-mountains")
    assert blocked.cards("retreat", "1").totals == (3, 4)
    assert duel("rohan", others="merry:fangorn").cards("1", "retreat").totals == (4, 3)


def test_if_both_retreat_sauron_goes_first():
    table = duel().cards("retreat", "retreat")

    assert table.seat == S
    table.play("retreat rohan", "retreat caradhras")
    assert (table.where("gimli"), table.where("black-rider")) == ("caradhras", "rohan")


def test_hands_are_refilled_right_after_the_ninth_card_even_within_a_turn():
    spent = ("1 2 3 4 magic cloak sacrifice retreat", "2 3 4 5 6 magic eye retreat")
    table = duel(others="warg:fangorn", discards=spent).play("pick warg").cards("5", "1")

    assert (table.step, len(table.offers), table.discards) == ("card", 9, ([], []))
