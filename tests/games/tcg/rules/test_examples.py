"""The rulebook's worked examples."""

import pytest
from msgspec.structs import replace

from companion.games.tcg.cards.card_words import play_action
from tests.games.tcg.driver import ARAGORN, companion, full, item, minion

URUK = minion("Uruk")
DEFENDER = replace(ARAGORN, defender=1)


@pytest.mark.parametrize("shares", [(1, 1, 1, 1, 1), (2, 3, 0, 0, 0)])
def test_a_sanctuary_s_five_heals_are_shared_as_the_player_likes(shares):
    table = full(*(companion(name, vitality=5) for name in "ABCDE")).travels_to(2).ends_turn()
    table.play(*(f"adjust wounds <{name}> 4" for name in "ABCDE")).ends_turn()

    for name, share in zip("ABCDE", shares, strict=True):
        table.play(*[f"heal <{name}>"] * share)

    assert [4 - table.card(name).wounds for name in "ABCDE"] == list(shares)
    assert table.at == ("fellowship", 1)


def test_exhausting_vitality_4_with_one_wound_exerts_twice():
    table = full(ARAGORN).play("adjust wound <Aragorn>", "adjust exhaust <Aragorn>")

    assert table.story == ["Aragorn exerts 2 times."]
    assert (table.card("Aragorn").wounds, table.card("Aragorn").exhausted) == (3, True)


def test_vitality_2_is_exhausted_by_one_wound_and_vitality_1_always():
    table = full(companion("Two", vitality=2), companion("One", vitality=1))
    assert not table.card("Two").exhausted

    table.play("adjust exert <Two>")

    table.refuses("adjust exert <Two>", "exhausted").refuses("adjust exert <One>", "exhausted")


def test_armour_that_prevents_wounds_and_the_ring_alike_leave_exertion_alone():
    table = full().play("force ring on", "adjust exert <Frodo>")

    assert (table.card("Frodo").wounds, table.view.free.burdens) == (1, 0)


def test_a_skirmish_action_lasts_for_that_skirmish_only():
    table = full(ARAGORN).meets(minion("Orc", 7, fierce=True))
    table.play("assign <Orc> <Aragorn>", "next", "adjust card <Aragorn> strength +2 skirmish")
    assert table.card("Aragorn").strength == 10

    table.play("next")

    assert table.card("Aragorn").strength == 8


def test_a_site_4_minion_roams_at_site_3_and_no_longer_at_site_4():
    wanderer = minion("Wanderer", twilight=1, site=4)
    table = full().travels_to(2).moves(shadow=9).play(wanderer)
    assert (table.view.pool, table.card("Wanderer").roaming) == (10 - 3, True)

    table.until("regroup").moves(shadow=0).play(wanderer)

    assert (table.view.pool, table.card("Wanderer").roaming) == (7 + 1 - 1, False)


def test_frodo_and_aragorn_cannot_both_be_assigned_to_one_uruk():
    table = full(ARAGORN).meets(URUK).play("assign <Uruk> <Aragorn>")

    table.refuses("assign <Uruk> <Frodo>", "already assigned")


def test_a_southron_with_ambush_2_adds_two_when_the_free_peoples_assign_it():
    table = full(ARAGORN).meets(minion("Southron", ambush=2))
    table.play("assign <Southron> <Aragorn>")
    assert (table.at, table.view.pool) == (("ambush", 2), 2)

    table.play("next")

    assert (table.at, table.view.pool) == (("assignment", 1), 4)


def test_aragorn_with_defender_1_takes_both_uruks():
    table = full(DEFENDER).meets(URUK, URUK)

    table.play("assign <Uruk> <Aragorn>", "assign <Uruk/2> <Aragorn>", "next")

    assert table.view.skirmish.free_names == ("Aragorn",)
    assert table.view.skirmish.shadow_names == ("Uruk", "Uruk")


def test_the_shadow_sends_the_fourth_uruk_against_frodo():
    table = full(DEFENDER).meets(URUK, URUK, URUK, URUK)
    table.play("assign <Uruk> <Aragorn>", "assign <Uruk/2> <Aragorn>", "assign <Uruk/3> <Frodo>")
    table.refuses("assign <Uruk/4> <Aragorn>", "defender bonus")
    table.refuses("assign <Uruk/4> <Frodo>", "defender bonus")

    table.play("next", "assign <Uruk/4> <Frodo>")

    assert [len(pairing.minions) for pairing in table.view.assignments] == [2, 2]
    assert table.at == ("skirmishes", 1)


def aragorn_fights_two(orc, **facts):
    table = full(replace(DEFENDER, **facts)).meets(orc, orc)
    return table.play("assign <Orc> <Aragorn>", "assign <Orc/2> <Aragorn>", "next", "next")


@pytest.mark.parametrize(("damage", "wounds"), [(0, 1), (1, 2)])
def test_aragorn_at_8_beats_two_orcs_at_3(damage, wounds):
    table = aragorn_fights_two(minion("Orc", 3), damage=damage)

    assert table.view.skirmish.sum == "8 against 3 + 3 = 6"
    assert [table.card(n).wounds for n in ("Orc", "Orc/2", "Aragorn")] == [wounds, wounds, 0]


def test_two_orcs_at_4_with_damage_1_win_the_tie_and_deal_three_wounds():
    table = aragorn_fights_two(minion("Orc", 4, damage=1))

    assert table.view.skirmish.reason == "The Shadow wins a tie: the defender takes 3 wounds."
    assert table.card("Aragorn").wounds == 3


@pytest.mark.parametrize("second", ["Aragorn", "Frodo"])
def test_a_beaten_fierce_uruk_is_assigned_again_to_anyone(second):
    table = full(ARAGORN).meets(minion("Uruk", 7, fierce=True))
    table.play("assign <Uruk> <Aragorn>", "next", "next", "next")
    assert (table.card("Uruk").wounds, table.view.fierce) == (1, True)

    table.play(f"assign <Uruk> <{second}>", "next")

    assert table.view.skirmish.free_names == (second,)


def test_your_companions_and_your_opponents_minions_are_active():
    table = full(ARAGORN).moves().play(URUK)

    assert table.titles == ["Frodo", "Aragorn", "Uruk"]
    assert [held.owner for held in table.view.cards if not held.active] == [2]


def test_a_shadow_condition_on_an_inactive_companion_is_inactive():
    table = full(ARAGORN, players=3).moves()
    table.play(table.on("Aragorn", item("Dread", "shadow", "condition")))
    assert (table.card("Dread").owner, table.card("Dread").active) == (3, True)

    table.ends_turn()

    assert (table.view.active, table.card("Dread").active) == (2, False)


def test_each_player_may_have_one_gandalf_whatever_his_subtitle():
    gandalf = companion("Gandalf", subtitle="Early", unique=True)
    table = full(gandalf).refuses(replace(gandalf, subtitle="Late"), "already in play")

    table.ends_turn().play(gandalf)

    assert [held.owner for held in table.view.cards if held.card.title == "Gandalf"] == [1, 2]


def test_a_card_adds_to_or_takes_from_the_archery_total_without_any_archer():
    table = full(companion("Bow", archer=True)).moves().play(play_action(URUK), "next")

    table.play("adjust fellowship-archery -1", "adjust minion-archery +1")

    assert [volley.total for volley in table.view.volleys] == [1, 0]
