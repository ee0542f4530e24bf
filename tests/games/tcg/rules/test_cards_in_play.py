"""Full depth: playing cards, wounds, archery, assignment, skirmishes and the Ring."""

import pytest
from msgspec.structs import replace

from companion.engine.action import parse_action
from companion.games.tcg.cards.card import Card
from companion.games.tcg.cards.card_words import play_action, read_play
from tests.games.tcg.driver import ARAGORN, FRODO, SAM, Table, companion, full, item, minion

SWORD = item("Sword", twilight=1, strength=2, classes=("hand weapon",))
RING = Card("Plain Ring", "ring", strength=1, resistance=2)
BOWMAN = minion("Bowman", vitality=1, archer=True)


def test_a_card_survives_being_written_as_a_line():
    card = item('Éloi’s "big" \\ axe=1', subtitle="a, b", id="90_7", classes=("armor", "helm"))

    played = read_play(parse_action(f"{play_action(card, by=2, on=7, change=-1)} roaming=0"))

    assert played == (card, 2, 7, -1, 0)


@pytest.mark.parametrize(
    ("line", "saying"),
    [
        ("play dragon X", "not one of"),
        ("play companion", "needs more words"),
        ('play companion "" vitality=1', "no title"),
        ("play companion X", "Vitality: 0"),
        ("play companion X vitality=two", "whole number"),
        ("play companion X vitality=1 vitality=2", "twice"),
        ("play companion X vitality=1 wings", "does not describe"),
        ("play companion X vitality=1 side=shadow", "does not match"),
        ("play possession X", "needs a side"),
        ("force play possession X side=free on=99", "No card in play"),
        ("force play companion X vitality=1 on=1", "cannot be borne"),
        ("force play minion X vitality=1 by=1", "another player’s turn"),
        ("force play companion X vitality=1 by=5", "not in the game"),
        ("force play site X", "only when the path needs"),
        ("force adjust discard 1", "cannot be discarded"),
    ],
)
def test_a_line_that_makes_no_sense_is_refused_even_by_force(line, saying):
    full().refuses(line, saying, overridable=False)


def test_the_starting_fellowship_adds_no_twilight_and_frodo_has_the_ring():
    table = Table(depth="full").play("first 1").refuses("next", "play Frodo", overridable=False)

    table.play(replace(ARAGORN, twilight=4), RING, FRODO).refuses(SWORD, "only companions")

    frodo = table.card("Frodo")
    assert (frodo.ring_bearer, frodo.strength, table.card("Aragorn").strength) == (True, 5, 8)
    assert (table.view.pool, table.view.free.resistance) == (0, 12)


def test_free_peoples_cards_add_twilight_and_shadow_cards_share_what_is_left():
    table = full(players=3).play(companion("Guard", twilight=3)).moves(shadow=1)
    assert table.view.pool == 3 + 1 + 2

    table.play(minion("Orc", twilight=4), "next")

    table.refuses(minion("Orc", twilight=3), "costs 3, but the pool holds 2")
    table.refuses(minion("Orc", twilight=1, site=5), "is roaming and costs 3")


def test_cards_are_played_in_their_own_phase():
    ambush = Card("Sudden Blow", "event", side="shadow", twilight=1, phases=("skirmish",))
    table = full(players=3).refuses(minion("Orc"), "Shadow phase")
    table.moves().refuses(SAM, "fellowship phase").refuses(ambush, "another phase: Skirmish")
    table.refuses(play_action(minion("Orc"), by=2), "owner’s Shadow phase")

    table.play(minion("Orc")).until("assignment").play("assign <Orc> <Frodo>", "next", ambush)

    assert (table.view.pool, table.titles, table.view.actor) == (0, ["Frodo", "Orc"], 2)


def test_a_site_card_gives_its_shadow_number_and_arrow():
    ford = Card("Heron Ford", "site", site=2, twilight=3, direction="left")
    table = full(players=3).play("next").refuses(replace(ford, site=3), "needs site 2")

    table.play(ford)

    assert (table.view.pool, table.view.path[1].title) == (4, "Heron Ford")
    assert table.view.next_site_player == 2


def test_a_character_bears_one_item_of_each_class_and_any_number_without():
    table = full(ARAGORN).refuses(SWORD, "needs a bearer")
    charm = item("Charm", vitality=1)
    table.play(*(table.on("Aragorn", card) for card in (SWORD, charm, charm)))

    table.refuses(table.on("Aragorn", replace(SWORD, type="artifact")), "class: Hand weapon")

    assert (table.card("Aragorn").strength, table.card("Aragorn").vitality) == (10, 6)
    table.play("adjust transfer <Sword> <Frodo>")
    assert (table.card("Aragorn").strength, table.card("Frodo").strength) == (8, 6)


@pytest.mark.parametrize("kind", ["possession", "condition"])
def test_a_shadow_player_cannot_equip_another_s_minion(kind):
    table = full(players=3).moves().play(minion("Orc"), "next")

    table.refuses(table.on("Orc", item("Club", "shadow", kind)), "owner’s characters")


def test_a_unique_shadow_card_is_unique_among_all_the_shadow_players():
    chief = minion("Chief", unique=True)

    full(players=3).moves().play(chief, "next").refuses(chief, "already in play")


def test_a_unique_companion_in_the_dead_pile_stays_dead_but_a_discarded_one_may_return():
    guard = companion("Guard")
    table = full(ARAGORN, SAM, guard).play("adjust kill <Aragorn>", "adjust kill <Guard>")
    table.play("adjust discard <Sam>", SAM, guard, guard)

    table.refuses(replace(ARAGORN, title="ARAGORN", subtitle="Other"), "dead pile")

    assert [card.title for card in table.view.free.dead] == ["Aragorn", "Guard"]
    assert "Aragorn" in table.play("adjust unbury 1 1", ARAGORN).titles


def test_losing_a_vitality_bonus_can_kill():
    table = full(companion("Guard", vitality=1))
    table.play(table.on("Guard", item("Charm", vitality=1)), "adjust wound <Guard>")

    assert table.play("adjust discard <Charm>").titles == ["Frodo"]


def test_discarding_a_copy_heals_a_wounded_unique_character():
    table = full(companion("Guard")).refuses("heal <Frodo>", "no wound", overridable=False)
    table.play("adjust wound <Frodo>", "adjust wound <Guard>").refuses("heal <Guard>", "unique")

    assert table.play("heal <Frodo>").card("Frodo").wounds == 0


def test_a_sanctuary_heals_no_ally_and_comes_before_any_card():
    table = full().play(Card("Ferryman", "ally", strength=1, vitality=2))
    table.play("adjust wound <Ferryman>", "adjust wound <Frodo>").travels_to(3)

    table.refuses("heal <Ferryman>", "only the fellowship’s").refuses(SAM, "Finish healing")

    assert table.play("next").card("Frodo").wounds == 1


def test_with_no_minion_the_shadow_phase_leads_to_regroup():
    assert full(maneuver="on").moves().play("next").at == ("regroup", 1)


def test_a_slain_archer_still_shoots_and_one_shadow_player_takes_every_arrow():
    bows = [companion(name, vitality=1, archer=True) for name in ("Ash", "Yew")]
    table = full(*bows, players=3).moves().play(BOWMAN, "next", minion("Orc"), "next", "next")
    table.refuses("wound <Orc>", "cannot wound").play("wound <Ash>")
    assert (table.at, table.view.arrows) == (("archery-target", 1), 2)

    table.play("target 3").refuses("wound <Orc>", "cannot wound").play("wound <Bowman>")

    assert (table.at, table.card("Orc").wounds) == (("assignment", 1), 0)


def test_archery_that_kills_the_last_minion_leads_to_regroup():
    table = full(companion("Ash", archer=True)).moves().play(BOWMAN, "next", "next")

    assert table.play("wound <Frodo>", "wound <Bowman>").at == ("regroup", 1)
    assert table.card("Frodo").wounds == 1


def test_shadow_players_assign_their_own_minions_going_right():
    table = full(players=3).moves().play(minion("Near"), "next", minion("Far"))
    assert table.until("assignment").play("next").at == ("shadow-assignment", 3)

    table.refuses("assign <Far> <Frodo>", "their own").play("next")

    assert table.at == ("shadow-assignment", 2)


def test_the_free_peoples_player_orders_the_skirmishes_and_overwhelming_ignores_vitality():
    table = full(ARAGORN).meets(minion("Orc", 4, vitality=9), minion("Rat", 1))
    table.play("assign <Orc> <Aragorn>", "assign <Rat> <Frodo>", "next")

    table.play("skirmish <Aragorn>", "next")

    assert table.titles == ["Frodo", "Aragorn", "Rat"]
    assert table.view.player(2).dead == ()


def test_only_fierce_minions_fight_again_even_one_that_was_left_unassigned():
    table = full(ARAGORN).meets(minion("Orc"), minion("Uruk", fierce=True)).play("next", "next")
    assert (table.at, table.view.fierce) == (("assignment", 1), True)

    table.refuses("assign <Orc> <Aragorn>", "not fierce")

    assert table.play("assign <Uruk> <Aragorn>", "next", "next", "next").at == ("regroup", 1)


def test_minions_follow_a_second_move_and_are_discarded_with_what_they_bear():
    table = full().moves().play(minion("Orc"), item("Gloom", "shadow", "condition"))
    table.play(table.on("Orc", item("Club", "shadow")), "adjust card <Orc> strength +1 regroup")
    assert table.card("Orc").strength == 6

    assert table.until("regroup").moves().card("Orc").strength == 5

    assert [held.card.title for held in table.ends_turn().view.cards] == ["Frodo", "Frodo", "Gloom"]


def frodo_loses_to(attacker, *company):
    return full(*company).meets(attacker).play(f"assign <{attacker.title}> <Frodo>", "next", "next")


def test_wounds_come_one_at_a_time_so_the_ring_may_go_on_midway():
    table = frodo_loses_to(minion("Orc", damage=2)).play("wound", "burden", "next")

    assert (table.card("Frodo").wounds, table.view.free.burdens) == (1, 2)
    assert table.lights == (6, "light", "on")
    assert table.play("next").lights == (7, "light", "off")


def test_the_ring_s_burdens_can_corrupt():
    table = frodo_loses_to(minion("Orc", damage=2)).play("adjust burdens 1 8", "burden", "next")

    assert table.result == ("player2", "corrupted")


def test_the_ring_does_not_save_an_overwhelmed_bearer():
    table = full().meets(minion("Troll", 8)).play("assign <Troll> <Frodo>", "next", "ring on")

    assert table.play("next").result == ("player2", "killed")


def test_sam_takes_the_ring_s_card_but_not_frodo_s_other_items():
    table = full(SAM, RING)
    table.play(table.on("Frodo", SWORD)).meets(minion("Troll", 14))

    table.play("assign <Troll> <Frodo>", "next", "next", "sam")

    assert table.titles == ["Sam", "Plain Ring", "Troll"]
    assert (table.card("Sam").ring_bearer, table.card("Sam").strength) == (True, 5)
    assert table.play("adjust kill <Sam>").result == ("player2", "killed")


def test_a_loser_s_cards_leave_with_the_opponents_cards_on_them():
    table = full(ARAGORN, players=3).moves()
    table.play(table.on("Aragorn", item("Dread", "shadow", "condition")), minion("Orc"))

    table.until("assignment").play("adjust kill <Frodo>")

    assert [(c.owner, c.card.title) for c in table.view.cards if c.active] == [(3, "Orc")]
    assert table.play("next").titles == ["Frodo"]


def test_at_site_9_the_fierce_round_must_be_survived_too():
    table = full().travels_to(8).meets(minion("Uruk", 5, damage=1, fierce=True))

    for _round in range(2):
        assert table.result is None
        table.until("assignment").play("assign <Uruk> <Frodo>", "next", "next", "next")

    assert table.result == ("player2", "killed")


@pytest.mark.parametrize("gift", [{"damage": 1}, {"fierce": True}, {"borne": True}])
def test_an_item_with_no_class_or_strength_still_goes_on_a_minion_and_leaves_with_it(gift):
    brand = item("Brand", "shadow", **gift)
    table = full().moves().play(minion("Orc", 1)).refuses(brand, "needs a bearer")

    table.play(table.on("Orc", brand)).ends_turn()

    assert [held.card.title for held in table.view.cards] == ["Frodo", "Frodo"]
