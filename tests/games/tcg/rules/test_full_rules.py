"""Where the starter book is silent, the Comprehensive Rules 4.2 decide."""

import pytest

from companion.games.tcg.cards.card import Card
from companion.games.tcg.offers import hand
from tests.games.tcg.driver import ARAGORN, companion, full, item, light, minion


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


def test_a_lurkers_skirmish_is_fought_last():
    table = full(ARAGORN).meets(minion("Sneak", lurker=True), minion("Orc"))
    table.play("assign <Sneak> <Frodo>", "assign <Orc> <Aragorn>", "next")
    table.refuses("skirmish <Frodo>", "fought last").play("next")
    assert table.view.defender == table.card("Aragorn").id


def test_a_transfer_is_paid_for_again_and_stays_at_one_site():
    table = full(ARAGORN).play(Card("Host", "ally", strength=2, vitality=2, homes=(6,)))
    table.play(table.on("Frodo", item("Sword", twilight=2, strength=2)))
    table.refuses("transfer <Sword> <Host>", "same site").play("transfer <Sword> <Aragorn>")
    strengths = (table.card("Frodo").strength, table.card("Aragorn").strength)
    assert (table.view.pool, strengths) == (2 + 2, (4, 8 + 2))


def test_a_follower_goes_back_to_the_support_area_when_the_turn_ends():
    table = full(ARAGORN).play(Card("Page", "follower", strength=1))
    table.play("adjust transfer <Page> <Aragorn>").until("regroup")
    assert table.card("Aragorn").strength == 8 + 1
    table.play("next")
    assert (table.card("Page").on, table.card("Aragorn").strength) == (None, 8)


@pytest.mark.parametrize(("site", "region"), [(3, 0), (4, 3), (6, 3), (7, 6), (9, 6)])
def test_a_path_of_the_later_sets_adds_twilight_for_the_region(site, region):
    table = light(companions=2).travels_to(site - 1)
    table.play("next", Card("Moor", "site", id="11_900", twilight=1))
    assert table.view.pool == 1 + 2 + region


@pytest.mark.parametrize(
    ("site", "is_at_home"),
    [
        (Card("Ford", "site", site=2, block="towers"), True),
        (Card("Ford", "site", site=2, block="fellowship"), False),
        (Card("Moor", "site", id="11_900"), False),
        ("site 0", True),
    ],
)
def test_an_allys_home_is_on_its_own_blocks_path_only(site, is_at_home):
    host = Card("Host", "ally", strength=2, vitality=2, homes=(2,), block="towers")
    assert full().play(host, "next", site).card("Host").home == is_at_home


@pytest.mark.parametrize(
    ("answers", "added"),
    [("next next", 6), ("next decline", 1), ("decline next", 5), ("decline decline", 0)],
)
def test_each_ambush_of_a_minion_is_a_choice_of_its_own(answers, added):
    table = full(ARAGORN).moves().play(minion("Scout", ambush=1))
    table.play(table.on("Scout", item("Bow", "shadow", ambush=5))).until("assignment")
    table.play("assign <Scout> <Aragorn>", *answers.split())
    assert (table.view.step, table.view.pool) == ("assignment", 2 + added)


def test_a_minion_made_fierce_once_the_fierce_round_has_begun_stays_out_of_it():
    table = full(ARAGORN).meets(minion("Uruk", fierce=True), minion("Orc")).play("next", "next")
    table.play("adjust card <Orc> fierce 1").refuses("assign <Orc> <Aragorn>", "not fierce in time")
    table.play("assign <Uruk> <Aragorn>", "next")
    assert table.view.step == "skirmish"


def test_a_minion_unassigned_after_the_free_peoples_have_done_is_not_left_over():
    table = full(ARAGORN).meets(minion("Uruk"), minion("Orc"))
    table.play("assign <Uruk> <Aragorn>", "next", "adjust assign <Uruk> none")
    table.refuses("assign <Uruk> <Frodo>", "left over").play("assign <Orc> <Frodo>")
    assert table.view.defender == table.card("Frodo").id


def test_a_skipped_archery_phase_wounds_nobody_and_is_back_after_the_next_move():
    table = full().play("adjust skip archery").moves().play(minion("Orc", archer=True), "next")
    assert (table.view.step, table.card("Frodo").wounds) == ("assignment", 0)
    table.refuses("adjust skip archery", "cannot be skipped", overridable=False)
    assert table.until("regroup").moves().play("next").view.step == "archery"
