"""What a view tells a player who is about to choose."""

import pytest

from companion.engine.action import act
from companion.games.confrontation.words import labels
from tests.games.confrontation.driver import F, S, attack, position


def test_sam_shows_five_as_soon_as_frodo_is_revealed_beside_him():
    table = attack("shelob", "sam", others="frodo:fangorn").play("pick sam")
    assert table.view().combat.terms == {F: (2,), S: (5,)}

    assert table.play("use").view().combat.terms == {F: (5,), S: (5,)}


@pytest.mark.parametrize(
    ("attacker", "defender", "region", "terms"),
    [
        ("orcs-v", "treebeard", "fangorn", {F: (6,), S: (6,)}),
        ("shelob", "theoden", "rohan", {F: (4,), S: (5,)}),
        ("warg", "theoden", "rohan", {F: (2,), S: (2,)}),
        ("cave-troll", "sam-v", "rohan", {F: (9,), S: (9,)}),
    ],
)
def test_a_strength_includes_what_a_text_makes_of_it(attacker, defender, region, terms):
    assert attack(attacker, defender, region).view().combat.terms == terms


def test_a_card_joins_the_terms_only_once_the_sum_is_made():
    table = attack("aragorn", "shelob").play("card 4")
    assert table.view().combat.terms == {F: (4,), S: (5,)}

    assert table.play("card eye").view().last_combat.terms == {F: (4, 4), S: (5,)}


def test_sauron_has_no_way_out_of_the_mountains():
    ways = attack("aragorn", "shelob", "caradhras").view().combat.ways_out

    assert ways == {F: ("eregion", "enedwaith"), S: ()}


def test_two_combats_that_end_in_one_step_are_both_kept():
    table = attack("orcs", "merry", others="gimli:fangorn").play("pick merry")

    view = table.view()
    assert [fight.defeated for fight in (*view.earlier_combats, view.last_combat)] == [(F,), (S,)]


def test_a_piece_that_was_seen_is_followed_until_it_could_be_in_two_regions():
    table = position("merry:caradhras gimli:shire shelob:mordor warg:rohan orcs:eregion")

    def followed():
        regions = table.view().regions.items()
        return {face: region for region, sides in regions for face in sides[S].followed}

    table.play("move warg caradhras").cards("1", "6")
    assert followed() == {"warg": "caradhras"}
    table.play("move gimli arthedain", "move warg eregion")
    assert followed() == {"warg": "eregion"}
    table.play("move frodo arthedain", "move warg cardolan")
    assert followed() == {}


def test_a_hint_of_a_card_is_a_sentence():
    view = attack("aragorn", "shelob").view(F)

    assert labels.advice(act("card", "4"), view).startswith("Play the card “4”. Adds 4")


@pytest.mark.parametrize(
    ("attacker", "defender", "ways"),
    [
        ("cave-troll", "merry", ()),
        ("shelob", "frodo-v", ()),
        ("shelob", "merry", ("mirkwood", "rohan")),
    ],
)
def test_a_retreat_that_would_be_ignored_leads_nowhere(attacker, defender, ways):
    assert attack(attacker, defender).view().combat.ways_out[S] == ways
