"""What the screens are told of cards: who can play which, at what cost, and what a touch does."""

from random import Random

import pytest
from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.games.tcg.cards.card import Card, checked_card
from companion.games.tcg.cards.card_words import play_action
from companion.games.tcg.cards.search import CardIndex
from companion.games.tcg.offers import hand, menu, shortcuts
from companion.games.tcg.views import table_view
from tests.games.tcg.driver import ARAGORN, FRODO, SAM, Table, companion, full, item, light, minion

RING = Card("Plain Ring", "ring", strength=1)
ORC = minion("Orc", side="shadow", twilight=2, site=2)
TROLL = minion("Troll", side="shadow", twilight=3, site=5)
AXE = item("Axe", "shadow", twilight=1, strength=2, classes=("hand weapon",))
SWORD = item("Sword", twilight=1, strength=2, classes=("hand weapon",))
PARRY = item("Parry", kind="event", phases=("skirmish",))
LUNGE = item("Lunge", "shadow", "event", twilight=1, phases=("skirmish",))
PLOT = item("Plot", "shadow", "event", phases=("shadow",))
DODGE = item("Dodge", kind="event", phases=("response",))
DECK = [
    checked_card(card)
    for card in (FRODO, RING, SAM, ARAGORN, SWORD, PARRY, DODGE, LUNGE, PLOT, AXE, TROLL, ORC)
]


def site(number, **facts):
    return Card(f"Ford {number}", "site", site=number, twilight=number, **facts)


def listed(table, player):
    return [card.title for card in hand.playable_first(table.view, player, DECK)]


def test_a_shadow_player_is_listed_shadow_cards_only_and_first_those_that_can_be_played():
    table = full().moves(shadow=3)

    assert table.view.pool == 4
    assert listed(table, 2) == ["Plot", "Orc", "Axe", "Troll", "Lunge"]


def test_a_roaming_minion_is_quoted_at_two_more_after_other_changes():
    view = full().moves(shadow=3).view

    assert hand.quote(view, 2, ORC) == (2, False, "")
    assert hand.quote(view, 2, TROLL) == (5, True, "pool")
    assert hand.quote(view, 2, TROLL, change=-9) == (2, True, "")


def test_a_starting_fellowship_is_free_and_holds_only_companions_and_the_ring():
    table = Table(depth="full").play("first 1", FRODO)

    assert listed(table, 1) == ["Plain Ring", "Sam", "Aragorn", "Frodo"]
    assert hand.quote(table.view, 1, companion("Ranger", twilight=4)).cost == 0


@pytest.mark.parametrize("players", [2, 3])
def test_a_quote_has_no_obstacle_exactly_when_the_rules_take_the_card_at_that_cost(players):
    table, random, obstacles = full(players=players), Random(players), set()
    for _step in range(150):
        view = table.view
        if view.winner:
            break
        playable = []
        for player in (n for side in hand.players_by_side(view).values() for n in side):
            for card in hand.playable_first(view, player, DECK):
                quote = hand.quote(view, player, card)
                bearers = menu.bearers(view, card, player) if card.needs_bearer else []
                action = play_action(card, by=player, on=bearers[0].id if bearers else None)
                obstacles.add(quote.obstacle)
                if quote.obstacle:
                    with pytest.raises(Refusal):
                        table.match.preview(action)
                else:
                    assert abs(table.match.preview(action).pool - view.pool) == quote.cost
                    playable.append(action)
        table.play(random.choice(playable if playable and random.random() < 0.4 else view.actions))

    assert obstacles == {"", "bearer", "pool", "unique", "phase"}


def test_a_deck_opens_with_its_ring_bearer_and_ring_once():
    table = Table(depth="full").play("first 1")
    table.play(*hand.opening(table.view, [ARAGORN, ORC, RING, FRODO]))

    assert table.titles == ["Frodo", "Plain Ring"]
    assert table.card("Frodo").strength == 5
    assert hand.opening(table.view, DECK) == []


def test_a_list_that_begins_with_a_companion_and_the_ring_names_its_own_bearer():
    table = Table(depth="full").play("first 1")
    table.play(*hand.opening(table.view, [ARAGORN, RING, FRODO]))

    assert table.card("Aragorn").ring_bearer


def test_the_site_that_is_due_is_offered_only_if_it_answers_all_that_is_asked():
    two, three = light().play("next").view, light(players=3).play("next").view

    assert hand.due_site(two, [site(1), site(2), site(3)]) == site(2)
    assert hand.due_site(two, [site(0), site(3)]) is None
    assert hand.due_site(three, [site(2)]) is None
    assert hand.due_site(three, [site(2, direction="left")]) == site(2, direction="left")


def test_namesakes_keep_their_letters_when_one_leaves():
    table = full().moves(shadow=9).play(ORC)
    assert table.card("Orc").name == "Orc"

    table.play(ORC, ORC, "adjust kill <Orc>")
    assert [held.name for held in table.view.cards[2:]] == ["Orc B", "Orc C"]
    assert [held.name for held in table.view.cards[:2]] == ["Frodo", "Frodo"]


def test_namesakes_of_an_older_save_are_lettered_in_order():
    state = full().moves(shadow=9).play(ORC, ORC).match.state
    state = replace(state, cards=tuple(replace(held, copy=0) for held in state.cards))

    assert [held.letter for held in table_view(state).cards[2:]] == ["A", "B"]


def touch(table, title, minion_title=None):
    lifted = minion_title and table.card(minion_title).id
    return shortcuts.touch(table.view, table.card(title).id, lifted)


def test_a_touch_skips_archery_only_when_nobody_shoots():
    quiet = full(SAM).moves(shadow=9).play(ORC, "next")
    quiet.play(*touch(quiet, "Sam", "Orc"))
    shot_at = full(SAM).moves(shadow=9).play(minion("Orc", archer=True), "next")

    assert quiet.card("Orc").against == quiet.card("Sam").id
    assert touch(shot_at, "Sam", "Orc") == ()


def test_a_touch_ends_the_assignment_only_once_every_minion_is_assigned():
    table = full(SAM, ARAGORN).meets(minion("Orc"), minion("Wolf"), minion("Bat"))
    table.play("assign <Orc> <Sam>", "assign <Wolf> <Aragorn>")
    assert touch(table, "Aragorn", "Bat") == ()

    table.play("assign <Bat> <Frodo>")
    table.play(*touch(table, "Aragorn"))
    assert (table.view.step, table.view.defender) == ("skirmish", table.card("Aragorn").id)


@pytest.mark.parametrize(("is_fierce", "is_offered"), [(False, True), (True, False)])
def test_the_turn_can_be_ended_after_the_last_skirmish_unless_a_fierce_round_is_due(
    is_fierce, is_offered
):
    table = full(ARAGORN).meets(minion("Orc", fierce=is_fierce))
    table.play("assign <Orc> <Aragorn>", "next", "next")

    assert bool(shortcuts.past_the_regroup(table.view)) == is_offered


@pytest.mark.parametrize(
    ("fight", "offered"),
    [("3 6", ["killed companion", "killed bearer"]), ("3 5", []), ("6 3", [])],
)
def test_only_an_overwhelmed_defender_is_offered_for_removal(fight, offered):
    view = light().until("skirmish").play(f"fight {fight}").view

    assert [str(offer.action) for offer in menu.overwhelm_offers(view)] == offered


@pytest.mark.parametrize("typed", ["4 12", "4c12", "warden 4", "12"])
def test_a_card_is_found_by_its_number(typed):
    wanted = companion("Ford Warden", id="4_12")
    index = CardIndex.of(
        [companion("Ford Warden", id="7_3"), wanted, companion("Miller", id="4_2")]
    )

    assert index.search(typed) == [wanted]
