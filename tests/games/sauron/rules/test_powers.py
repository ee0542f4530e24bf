"""The once-a-game cards, and resource tokens."""

import pytest

from tests.games.sauron.driver import Quest, at_moria, in_mordor, in_turn


@pytest.mark.parametrize(
    "card", ["frodo", "pippin", "narya", "nenya", "vilya", "arrow", "gwaihir", "foresight"]
)
def test_cards_that_act_on_the_board_are_played_once_and_in_a_scenario(card):
    stop = Quest().play("begin", f"adjust power {card} ready")
    stop.forbids(f"use {card}", "is played")

    quest = in_turn().play(f"adjust power {card} ready", f"use {card}")

    assert quest.table.powers[card] == "used"
    quest.forbids(f"use {card}", "already been used")


def test_an_elven_ring_answers_a_nazgul_card_but_not_a_sauron_card():
    quest = in_turn().play("token narya", "call", "symbol hobbit")
    quest.forbids("use narya", "after a Nazgûl card")
    assert "use frodo" in quest.offers

    assert "use narya" in quest.play("apply", "end", "nazgul").offers


@pytest.mark.parametrize("tile", ["tile die", "tile bearer", "call"])
def test_an_elven_ring_is_played_as_soon_as_a_tile_calls_for_the_die(tile):
    quest = in_turn(dark="on").play("token narya", tile, "use narya")

    assert (quest.table.powers["narya"], quest.step) == ("used", "die")


@pytest.mark.parametrize(
    ("card", "outcome"),
    [
        (["call", "play hobbit"], "apply"),
        (["end", "draw", "end", "play nazgul hobbit"], "apply"),
        (["end", "draw", "end", "play hobbit card"], "symbol hobbit"),
    ],
)
def test_frodos_card_wins_a_token_just_after_sauron_plays(card, outcome):
    quest = in_turn(hobbits=2).play("adjust frodo 11", *card)

    quest.play("use frodo", "token heal", outcome)

    assert (quest.position("frodo"), quest.table.ending) == (11 - 2 + 1, None)


def test_sams_card_leaves_another_hobbit_one_symbol_of_a_whole_card():
    quest = at_moria()
    quest.forbids("use sam", "in place of the die")

    quest.play("draw", "call", "play hobbit sauron rider-3", "use sam", "symbol rider-3")

    assert (quest.position("frodo"), quest.table.sauron, quest.rider[0]) == (0, 12, 12)


def test_sams_card_may_be_announced_before_the_symbols_are_entered():
    quest = in_turn().play("call", "use sam")
    quest.refuses("refill", "already played")

    assert (quest.play("symbol hobbit").step, quest.table.hand) == ("turn", 2)


def test_merrys_card_stops_the_rider_and_nothing_else():
    quest = in_turn().play("call", "symbol hobbit")
    quest.forbids("use merry", "as the Rider is to move")

    quest.play("symbol rider-4", "use merry", "apply")

    assert (quest.rider[0], quest.position("frodo")) == (15, 1)


def test_merrys_card_stops_the_rider_chosen_at_the_start_of_a_turn():
    quest = at_moria().play("use merry")

    assert (quest.rider[0], quest.table.hand, quest.step) == (15, 1, "turn")


def test_protection_ignores_a_sauron_card_and_fatty_recalls_it_against_a_nazgul_card():
    quest = in_turn(hobbits=5).play("call", "play hobbit sauron", "use protection")
    assert (quest.position("frodo"), quest.table.sauron, quest.table.hand) == (0, 12, 2)

    quest.play("end", "play nazgul sauron")
    quest.forbids("use protection", "already been used")
    quest.play("use fatty protection")

    assert (quest.step, quest.table.sauron, quest.nazgul) == ("turn", 12, (1, 7))
    quest.forbids("use fatty healing", "already been used")


def test_only_the_hobbits_still_in_the_game_have_their_cards():
    quest = in_turn(hobbits=3).play("adjust out pippin")

    quest.forbids("use merry", "not in this game")
    quest.forbids("use pippin", "out of the game")


def test_the_star_of_elendil_drives_the_rider_back_five_past_the_bearer():
    quest = in_turn().meets_rider(on=6).play("adjust rider 8")
    quest.forbids("use star", "not been won")

    quest.play("token star", "use star")

    assert (quest.rider, quest.step) == ((3, "homeward"), "turn")


def test_the_star_never_drives_the_rider_off_the_line():
    assert in_turn().play("adjust rider 13", "token star", "use star").rider == (15, "outward")


def test_the_one_ring_passes_a_used_ring_which_stays_used():
    quest = in_turn().play("wear", "throw", "roll blank", "use one-ring merry")

    assert quest.table.bearer == "merry"
    quest.forbids("wear", "once in each scenario")
    quest.forbids("use one-ring sam", "already been used")


def test_a_ring_passed_at_a_stop_changes_who_starts():
    quest = Quest().play("begin", "use one-ring sam").travels_on().play("begin")

    assert quest.table.active == "sam"


@pytest.mark.parametrize(("start", "end"), [(10, 13), (15, 15)])
def test_watchful_peace_drives_sauron_back_three(start, end):
    assert in_turn(sauron=start).play("use peace").table.sauron == end


def test_the_bonus_cards_need_a_bearer():
    quest = in_mordor().play("finish")

    quest.forbids("use peace", "no bearer")
    quest.refuses("force use one-ring sam", "no bearer")


def test_four_resource_tokens_go_to_the_active_hobbit():
    quest = in_turn().play("adjust sam 3", "end", "draw")

    assert quest.play("token cards").story == ["Sam draws three Hobbit cards."]
    assert quest.play("token shields").story == ["Sam takes three shields."]
    assert quest.play("token heal").position("sam") == 1
    assert quest.play("token lost").table.tokens == 0
    quest.forbids("token heal", "No resource token")


def test_tokens_left_on_a_board_are_not_used_again():
    table = in_turn().play("token vilya").ends_scenario().table

    assert (table.tokens, table.tokens_left, table.powers["vilya"]) == (0, 8, "ready")


def test_healing_takes_a_hobbit_back_two_spaces_and_fatty_can_call_it_again():
    quest = in_turn(hobbits=5).play("adjust sam 5")
    assert [line for line in quest.offers if "healing" in line] == ["use healing sam"]

    assert quest.play("use healing sam").position("sam") == 3
    assert quest.play("use fatty healing sam").position("sam") == 1


def test_healing_with_no_hobbit_named_is_only_spent():
    quest = in_turn().play("adjust frodo 5", "use healing")

    assert (quest.position("frodo"), quest.table.powers["healing"]) == (5, "used")
