"""Gandalf's Letter, Journey cards, Gandalf, Havens and the Lord of the Nazgûl."""

import pytest

from companion.games.hunt.rules.game import GAME
from companion.referee.match import Match
from tests.games.hunt.driver import DICE, LONG_CARD, part_one, part_two, with_the_lord


def test_the_letter_carries_part_one_into_another_evening():
    hunt = part_one(dice="shadows 2").play("adjust red 2", "adjust ally 30").frodo_walks("10")
    hunt.nazgul_searches("42")
    hunt.is_caught("10", "eye", 2, 3).play("flip sam 3", "escape stay").frodo_walks("A")

    hunt.match = Match(GAME, hunt.match.store, hunt.match.id)
    table = hunt.sets_up_part_two().table

    assert (table.corruption, table.eyes, table.red_tiles) == (3, 1, 2)
    assert (table.fellowship, table.pool, table.powers) == (2, 3, 2)
    unflipped = [card.name for card in table.company if not card.flipped]
    assert unflipped == ["frodo", "pippin", "merry", "strider"]
    assert (table.part, table.day, table.turn, table.track) == (2, 1, 0, 0)
    assert (table.track_tokens, table.allies, table.answer, table.lord) == ({}, (), None, False)


def test_a_merry_flipped_in_part_one_does_not_come_back():
    hunt = part_one().play("adjust merry", "adjust flip merry").sets_up_part_two()

    assert [card.flipped for card in hunt.table.company if card.name == "merry"] == [True]


@pytest.mark.parametrize(("pool", "left"), [(3, 2), (4, 3)])
def test_the_fellowship_pool_carries_over_at_its_actual_size(pool, left):
    hunt = part_one(fellowship=pool).play("adjust flip frodo")

    assert hunt.sets_up_part_two(dice="shadows 6").table.fellowship == left


def test_black_riders_powers_last_through_part_two_where_no_token_is_found():
    hunt = part_two(information=2).frodo_follows_the_card(to_row=1)

    assert not hunt.asks("hunt 43 ring ring").information
    assert (len(hunt.dice_left), hunt.table.powers) == (4, 2)


def test_the_trail_is_the_cards_rows_from_the_start_to_the_current_one():
    hunt = part_two().frodo_follows_the_card(to_row=2)

    assert [hunt.nazgul_searches(n) for n in (2, 10, 23, 1)] == ["yes", "yes", "no", "no"]


def test_an_unknown_card_is_entered_one_row_a_turn():
    hunt = part_two("long 5")

    hunt.refuses("move", "Enter row 1")
    hunt.refuses("row A", "Row 16")
    assert hunt.play("row dot").until_daylight().play("row 9").bearer.journey == ("5", ".", "9")


def test_frodo_goes_first_and_gandalf_moves_even_when_frodo_rests():
    hunt = part_two().until_night()

    hunt.forbids("write 7", "Frodo moves or rests first")
    hunt.play("rest").forbids("end", "Gandalf moves in every turn")
    hunt.refuses("write dot", "never stops on a dot")
    assert hunt.gandalf_rides(8).bearer.journal == ("8", "8", "8", "8")
    hunt.forbids("write 7", "once a turn")


def test_gandalfs_start_token_is_not_a_deed():
    hunt = part_two()

    assert hunt.bearer.deeds == ("18", "28", "38")
    hunt.forbids("deed", "not at the location")


def test_a_deed_is_done_once_and_in_the_ring_bearers_turn():
    hunt = part_two().play("move").gandalf_rides(18).play("end")
    hunt.refuses("deed", "cannot be done now")

    assert hunt.play("end", "deed").bearer.limit == 13
    hunt.forbids("deed", "not at the location")


def test_a_deed_never_undoes_a_loss():
    hunt = part_two().play("adjust corruption 11", "move").gandalf_rides(18).until_night()

    hunt.play("move").refuses("deed", "game is over")


def test_gandalf_in_rivendell_adds_1_to_the_limit_and_affects_no_answer():
    hunt = part_two().frodo_follows_the_card(to_row=7)
    hunt.forbids("rivendell", "not at an exit")
    assert hunt.gandalf_rides("A").nazgul_perceives("IV") == "yes"

    hunt.until_daylight().play("rivendell", "move").refuses("write 7", "out of the game")

    assert hunt.bearer.limit == 13
    assert hunt.nazgul_perceives("IV") == "no"


def test_a_perception_senses_gandalfs_last_location_without_saying_who():
    hunt = part_two().play("move").gandalf_rides(18)
    assert (hunt.nazgul_perceives("V-A"), hunt.table.answer.sensed) == ("yes", None)

    assert hunt.until_daylight().play("move").gandalf_rides(7).nazgul_perceives("V") == "no"


def test_a_hunt_that_finds_only_gandalf_leaves_no_track_token_and_no_encounter():
    hunt = part_two().play("move").gandalf_rides(7)

    assert not hunt.asks("hunt 8").gandalf
    assert hunt.asks("hunt 7").gandalf
    hunt.forbids("write 18", "drawn earlier")
    hunt.play("write 30", "end")

    assert (hunt.table.step, hunt.table.track_tokens) == ("ringbearer", {})
    assert (hunt.bearer.journal, hunt.table.spare_deeds) == (("8", "7", "30"), 5)


def test_with_no_spare_token_left_gandalf_stays():
    hunt = part_two().play("adjust spares 0", "move").gandalf_rides(7)

    assert hunt.asks("hunt 7").gandalf
    assert (hunt.table.step, hunt.bearer.journal) == ("ringwraiths", ("8", "7"))


def test_revealed_gandalf_costs_a_token_for_good_takes_a_die_and_hides_again():
    hunt = part_two(dice="ring ring sword sword shadow shadow").play("move")
    hunt.forbids("reveal", "after his move")

    hunt.gandalf_rides(7).play("reveal", "discard shadow", "end")
    assert (hunt.table.fellowship, hunt.table.pool, len(hunt.dice_left)) == (1, 2, 5)
    hunt.forbids("hunt 7 card", "Gandalf shields")
    hunt.forbids("search 7", "Gandalf shields")

    hunt.play("end", "write 30")
    assert (hunt.table.gandalf_revealed, hunt.bearer.journal[-1]) == (None, "30")
    assert hunt.table.spare_deeds == 5


def test_gandalf_is_not_revealed_without_a_fellowship_token():
    part_two().play("move").gandalf_rides(7).forbids("reveal", "no Fellowship token")


def caught_at_row_2():
    return part_two().frodo_follows_the_card(to_row=2).is_caught("10", 1).play("suffer")


def test_frodo_may_openly_keep_his_route():
    hunt = caught_at_row_2().play("stay")

    assert hunt.story == ["Frodo keeps his route."]
    assert (hunt.table.track, hunt.table.track_tokens) == (2, {"10": "sword"})


def test_a_change_of_route_steps_back_clears_the_tracks_and_keeps_the_deck():
    hunt = caught_at_row_2().play("reroute")
    hunt.refuses("journey long", "same deck")

    hunt.play("journey short", "row 4", "row 5")

    assert (hunt.table.step, hunt.table.track, hunt.table.track_tokens) == ("ringbearer", 1, {})
    assert [hunt.play("rest").nazgul_searches(2), hunt.nazgul_hunts(5)] == ["no", "here"]


def test_havens_are_off_by_default():
    assert part_two(LONG_CARD).frodo_follows_the_card(to_row=4).nazgul_searches(8) == "yes"


def test_a_haven_foils_a_search_alone_while_it_is_the_last_location():
    hunt = part_two(LONG_CARD, havens="on").play("move").gandalf_rides(18)

    assert hunt.frodo_follows_the_card(to_row=5).nazgul_searches(8) == "no"
    assert hunt.nazgul_perceives("IV-A") == "yes"
    assert hunt.nazgul_hunts(8) == "here"


def test_a_haven_left_behind_is_searched_as_usual():
    hunt = part_two(LONG_CARD, havens="on").frodo_follows_the_card(to_row=6)

    assert hunt.nazgul_searches(8) == "yes"


def test_a_short_card_has_no_haven():
    part_two("short 2", havens="on").refuses("row 10*", "long Journey card")


def test_five_information_tokens_start_part_two_with_the_lord_and_his_die():
    hunt = part_one().frodo_walks(".")
    for location in (42, 43, 44, 45):
        hunt.nazgul_searches(location)

    hunt.sets_up_part_two(dice=f"{DICE} morgul-shadow")

    assert hunt.table.lord
    assert (len(hunt.dice_left), hunt.table.fellowship) == (7, 0)


def test_the_lords_free_action_is_one_hunt_a_turn():
    hunt = with_the_lord().play("move")

    hunt.asks("hunt 30 lord")

    assert len(hunt.dice_left) == 7
    hunt.forbids("hunt 31 lord", "one free Hunt")


def test_the_lord_counts_as_two_then_leaves_and_his_die_stays_until_the_day_ends():
    hunt = with_the_lord().play("move")
    hunt.nazgul_hunts(2)
    hunt.play("end").refuses("involved 0 lord", "from 1 to 4")

    assert hunt.play("involved 2 lord").table.tiles_due == 3
    hunt.play("tile 0", "tile 0", "tile 0", "suffer", "stay")

    assert not hunt.table.lord
    assert "lord-ring" in hunt.until_night().dice_left
    assert len(hunt.until_daylight().dice_left) == 6


def test_the_lord_stays_if_he_is_not_involved():
    assert with_the_lord().play("move").is_caught(2, 1).play("suffer", "stay").table.lord


@pytest.mark.parametrize(
    ("gandalf", "region", "sensed"),
    [(18, "IV", "frodo"), (18, "V", "gandalf"), (7, "IV", "both"), (7, "VI", None)],
)
def test_the_morgul_ring_says_who_was_sensed(gandalf, region, sensed):
    hunt = with_the_lord("morgul-ring").play("move").gandalf_rides(gandalf)

    assert hunt.asks(f"perceive {region} morgul-ring").sensed == sensed


def test_the_lords_die_is_never_discarded_rolled_again_or_cancelled():
    hunt = with_the_lord("lord-sword").play("adjust fellowship 1", "move").gandalf_rides(7)

    hunt.refuses("adjust reroll lord-sword", "Lord’s die")
    hunt.forbids("adjust discard lord-sword", "Lord’s die")
    hunt.play("reveal").forbids("discard lord-sword", "Lord’s die")
    hunt.play("discard ring", "end", "hunt 30 lord-sword").forbids("cancel", "Lord’s die")


def test_a_sweep_moves_the_nazgul_and_is_no_search():
    hunt = with_the_lord("sweep").play("move").until_wraiths_turn()

    hunt.forbids("search 30 sweep", "does not pay")
    assert "sweep" not in hunt.play("spend sweep sweep").dice_left
