"""The two kinds of activation, Nazgûl cards, prevention, and the real die."""

from collections import Counter
from random import Random

import pytest

from companion.engine.game import CHANCE, Lights
from companion.games.sauron.rules.game import GAME
from tests.games.sauron.driver import Quest, at_moria, in_turn


def test_every_turn_opens_with_an_activation_clockwise_from_the_bearer():
    quest = at_moria(hobbits=3)
    for hobbit in ("frodo", "sam", "pippin", "frodo"):
        assert quest.activation == ("start", hobbit, "turn")
        assert quest.match.lights() == Lights(1, "shadow", "pulsing")
        quest.refuses("end", "cannot be done now")
        quest.forbids("prevent", "Nothing can prevent")
        quest.forbids("use pippin", "once Sauron has acted")
        quest.play("draw")
        assert quest.match.lights() == Lights(2, "light", "off")
        quest.play("end")
    assert quest.table.hand == 6


@pytest.mark.parametrize(("chosen", "position"), [("hobbit", 1), ("card", 0)])
def test_the_books_example_at_the_start_of_a_turn_is_one_step_or_one_card(chosen, position):
    quest = at_moria().play("play hobbit card card")
    assert [o for o in quest.offers if o.startswith("symbol")] == ["symbol hobbit", "symbol card"]
    quest.forbids("apply", "one symbol only")
    quest.forbids("symbol life", "not on the card")

    quest.play(f"symbol {chosen}")

    assert (quest.position("frodo"), quest.table.hand, quest.step) == (position, 1, "turn")
    assert quest.story.count("Frodo discards a card.") == (chosen == "card")


def test_the_books_example_in_place_of_the_die_is_one_step_and_two_cards():
    quest = in_turn().play("call")
    assert quest.match.lights() == Lights(2, "shadow", "flashing")
    quest.play("symbol hobbit", "symbol card", "symbol card")
    assert quest.position("frodo") == 0

    quest.play("apply")

    assert quest.story == ["Frodo moves to space 1.", *["Frodo discards a card."] * 2]
    assert (quest.table.hand, quest.step, quest.eye) == (2, "turn", "off")


def test_the_books_nazgul_example_is_one_step_and_then_two_for_sauron():
    quest = at_moria().play("nazgul", "symbol hobbit")
    assert (quest.position("frodo"), quest.step, quest.eye) == (1, "text", "pulsing")

    quest.play("adjust sauron -2", "done")

    assert (quest.table.sauron, quest.nazgul, quest.table.hand) == (10, (1, 7), 2)
    assert quest.step == "turn"


@pytest.mark.parametrize(
    ("symbol", "told"),
    [
        ("rider-3", "The Rider moves to space 12."),
        ("sauron", "Sauron moves to space 11."),
        ("hobbit", "Frodo moves to space 1."),
        ("card", "Frodo discards a card."),
        ("life", "Frodo gives up a life token."),
        ("ring", "Frodo gives up a ring token."),
        ("shields", "Frodo discards the shields shown."),
        ("shields-2", "Frodo discards 2 shields."),
        ("die", "Sauron is activated in place of Frodo’s die."),
    ],
)
def test_any_symbol_is_chosen_in_one_action_at_the_start_of_a_turn(symbol, told):
    quest = at_moria().play(f"symbol {symbol}")

    assert quest.story == [told]
    assert quest.step == ("die" if symbol == "die" else "turn")


def test_a_hobbit_who_can_satisfy_no_symbol_says_so_and_the_card_is_spent():
    quest = at_moria().play("cancel all")

    assert (quest.table.hand, quest.step) == (1, "turn")


def test_each_kind_of_activation_has_its_own_way_to_draw():
    quest = at_moria()
    quest.forbids("refill", "one card only")
    quest.play("draw", "call")
    quest.forbids("draw", "refills his hand")
    quest.forbids("nazgul", "only at the start")
    quest.forbids("play nazgul hobbit", "only at the start")

    assert quest.play("refill").table.hand == 6


@pytest.mark.parametrize(("refill", "hand"), [("refill", 8), ("refill 1", 7), ("refill 5", 6)])
def test_sauron_may_discard_before_he_refills(refill, hand):
    assert in_turn().play("adjust hand 8", "call", refill).table.hand == hand


def test_sauron_plays_only_what_he_holds():
    quest = at_moria().play("adjust hand 0", "adjust nazgul-up 0")
    quest.forbids("symbol hobbit", "no card in hand")
    quest.forbids("nazgul", "No Nazgûl card")

    assert quest.play("force symbol hobbit").table.hand == 0
    assert quest.position("frodo") == 1


def test_a_card_once_begun_cannot_become_a_refill_or_be_avoided():
    quest = in_turn().play("call", "symbol hobbit")
    for line in ("refill", "prevent", "play sauron"):
        quest.refuses(line, "already played")


def test_sam_suffers_one_symbol_of_a_whole_card():
    quest = in_turn().play("call", "target sam", "play sauron hobbit hobbit", "symbol hobbit")

    assert (quest.position("sam"), quest.table.sauron, quest.table.active) == (1, 12, "frodo")
    assert quest.play("call sam", "symbol hobbit").step == "turn"


def test_sauron_refills_against_sam_as_against_anyone():
    assert in_turn().play("call sam", "refill").table.hand == 6


def test_an_activation_avoided_beforehand_costs_sauron_nothing():
    quest = in_turn().play("call", "prevent")

    assert (quest.table.hand, quest.step) == (3, "turn")


@pytest.mark.parametrize(
    ("lines", "frodo", "sauron"), [(["cancel 2", "apply"], 2, 12), (["cancel all"], 0, 12)]
)
def test_one_symbol_or_all_are_prevented_before_any_is_applied(lines, frodo, sauron):
    quest = in_turn().play("call", "play hobbit sauron hobbit", *lines)

    assert (quest.position("frodo"), quest.table.sauron, quest.table.hand) == (frodo, sauron, 2)


def test_a_card_that_eliminates_a_hobbit_is_still_carried_out_in_full():
    quest = in_turn().play("adjust pippin 11", "call pippin", "play hobbit rider-2 sauron die")
    quest.play("apply")

    assert quest.table.living == ("frodo", "sam", "merry")
    assert (quest.rider, quest.table.sauron) == ((13, "outward"), 11)
    assert quest.activation == ("die", "pippin", "symbol")


def test_a_nazgul_card_that_eliminates_a_hobbit_keeps_its_text():
    quest = in_turn().play("adjust sam 11", "end", "play nazgul hobbit", "apply")
    assert (quest.step, "sam" in quest.table.living) == ("text", False)

    quest.play("done", "end")

    assert quest.activation == ("start", "pippin", "turn")


def test_the_die_on_a_nazgul_card_is_resolved_before_its_text():
    quest = at_moria().play("nazgul", "symbol die")
    assert (quest.activation, quest.eye) == (("die", "frodo", "symbol"), "flashing")

    assert quest.play("refill").step == "text"
    assert quest.play("call merry", "refill").step == "text"


def test_preventing_a_nazgul_cards_symbol_leaves_its_text():
    assert at_moria().play("nazgul", "cancel all").step == "text"


def test_saurons_deck_is_reshuffled_without_the_nazgul_cards():
    quest = at_moria().play("nazgul", "symbol life", "done")
    for _round in range(6):
        quest.play("call", "refill")
        for _card in range(6):
            quest.play("call", "cancel all")

    assert (quest.play("call", "refill").table.hand, quest.nazgul) == (6, (1, 7))


def test_when_the_nazgul_pile_runs_out_all_their_cards_leave_the_game():
    quest = in_turn().play("adjust nazgul-left 1").meets_rider(on=3)

    assert quest.nazgul == (0, 0)
    quest.play("end").forbids("nazgul", "No Nazgûl card is face up")


def test_an_empty_nazgul_pile_gives_no_more_cards():
    quest = in_turn().play("adjust nazgul-left 0").meets_rider(on=3)

    assert quest.nazgul == (2, 0)
    assert "nazgul" in quest.play("end").offers


@pytest.mark.parametrize(
    ("face", "frodo", "sauron", "advance"),
    [("1", 1, 12, 3), ("2", 2, 12, 2), ("3", 3, 12, 1), ("sauron", 0, 11, 3), ("cards", 0, 12, 2)],
)
def test_the_ring_rolls_the_real_die_and_leaves_sauron_idle(face, frodo, sauron, advance):
    quest = in_turn().play("end", "draw", "wear", "throw")
    assert (quest.match.seat, quest.eye) == (CHANCE, "off")

    quest.play(f"roll {face}", "apply")

    assert (quest.position("frodo"), quest.table.sauron, quest.table.hand) == (frodo, sauron, 4)
    assert f"advances a marker by {advance} space" in quest.story[-1]


def test_the_ring_is_used_once_in_each_scenario():
    quest = in_turn().play("wear", "throw", "roll blank")
    assert quest.story[-1] == "The Ring advances a marker by 4 spaces."
    quest.forbids("wear", "once in each scenario")

    assert "wear" in quest.ends_scenario().travels_on().play("begin", "draw").offers


def test_sam_takes_one_damage_from_a_real_die():
    quest = in_turn(opponent="die").play("call sam", "throw", "roll 3", "apply")

    assert quest.position("sam") == 1


def test_the_apps_die_has_six_even_faces():
    state, random = in_turn().play("wear", "throw").match.state, Random(1)

    rolls = Counter(GAME.roll(state, random).words[0] for _roll in range(1200))

    assert set(rolls) == {"blank", "1", "2", "3", "sauron", "cards"}
    assert all(150 < count < 250 for count in rolls.values())


def test_a_stop_has_no_turns_but_its_die_activates_sauron():
    quest = Quest().play("begin")
    assert (quest.table.scenario, quest.activation) == ("bag-end", None)

    assert quest.play("call").activation == ("die", "frodo", "call")
    assert quest.play("refill").step == "stop"


def test_undo_is_free_within_a_turn_until_the_die_is_rolled():
    quest = at_moria()
    for line in ("symbol hobbit", "call", "symbol sauron", "apply", "wear", "throw"):
        assert not quest.play(line).match.undo_needs_consent
    assert quest.play("roll blank").match.undo_needs_consent
    assert quest.play("end").match.undo_needs_consent


@pytest.mark.parametrize(
    ("line", "because"),
    [
        ("symbol rider", "not a symbol"),
        ("symbol rider-16", "not a symbol"),
        ("play nazgul", "from 1 to 8"),
        ("play" + " card" * 9, "from 1 to 8"),
        ("target fatty", "not one of"),
        ("cancel 1", "not one of"),
        ("apply", "symbols first"),
        ("adjust fatty 1", "no such counter"),
        ("adjust rider 16", "from 0 to 15"),
    ],
)
def test_bad_input_is_refused_by_name(line, because):
    at_moria().refuses(line, because)
