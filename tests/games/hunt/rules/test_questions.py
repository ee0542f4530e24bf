"""Search, Hunt and Perception in Part 1, and what follows a successful Hunt."""

import pytest

from tests.games.hunt.driver import part_one, part_two


def test_the_start_is_the_last_location_until_a_number_is_written():
    hunt = part_one().frodo_walks(".", ".")

    assert hunt.nazgul_perceives("I-A") == "yes"
    assert hunt.nazgul_hunts("2") == "no"
    assert hunt.nazgul_hunts("1") == "here"


def test_a_hunt_still_sees_the_start_once_frodo_has_left():
    assert part_one().frodo_walks("10").nazgul_hunts("1") == "yes"


@pytest.mark.parametrize("start", [1, 2, 3])
def test_a_search_is_refused_on_all_three_starts_alike(start):
    hunt = part_one().frodo_walks(".").play("end")

    hunt.forbids(f"search {start}", "None of Frodo’s starts")
    assert f"search {start}" not in hunt.offers


def test_a_track_token_bars_a_search_and_a_hunt_turns_it_to_the_sword():
    hunt = part_one().frodo_walks("10", "11")
    hunt.nazgul_searches("10")

    hunt.forbids("search 10", "Track token")
    assert hunt.nazgul_hunts("10") == "yes"
    assert hunt.table.track_tokens == {"10": "sword"}


def test_the_printed_iiii_is_section_iv():
    hunt = part_two().frodo_follows_the_card(to_row=1)

    assert hunt.nazgul_perceives("IIII•A") == "yes"
    assert hunt.table.answer.target == "IV-A"
    hunt.refuses("perceive II", "not on this map")


def test_a_cancelled_question_costs_its_die_and_tells_nothing():
    hunt = part_one().frodo_walks("42").play("end", "hunt 42")
    assert hunt.table.answer is None
    hunt.refuses("answer no", "one word too many")

    hunt.play("cancel")

    assert (hunt.table.answer, hunt.table.track_tokens, hunt.table.frodo_found) == (None, {}, False)
    assert len(hunt.dice_left) == 5


def test_a_question_is_taken_back_freely_until_it_is_answered():
    hunt = part_one().frodo_walks(".").play("end", "search 10")

    assert not hunt.match.undo_needs_consent
    assert hunt.play("answer").match.undo_needs_consent


@pytest.mark.parametrize("question", ["search", "hunt"])
def test_an_information_token_is_found_once_even_by_a_no(question):
    hunt = part_one().frodo_walks(".")

    first, second = hunt.asks(f"{question} 42"), hunt.asks(f"{question} 42")

    assert (first.reply, first.information, second.information) == ("no", True, False)
    assert (hunt.table.found, hunt.table.powers) == (("41", "42"), 2)


def test_any_written_visit_hides_an_information_token():
    hunt = part_one().frodo_walks("42").play("adjust move", "write 43")
    hunt.is_caught("43", 0).play("suffer", "escape 44").frodo_walks(".")

    assert hunt.bearer.hidden == ("42", "43", "44")
    assert [hunt.asks(f"search {n}").information for n in (42, 44, 45)] == [False, False, True]


def test_several_successful_hunts_make_one_encounter_after_all_four_nazgul():
    hunt = part_one().frodo_walks("10")

    assert [hunt.nazgul_hunts("10"), hunt.nazgul_hunts("10")] == ["here", "here"]
    assert hunt.nazgul_searches("11") == "no"
    hunt.play("end", "involved 2", "tile 1", "tile 2", "suffer", "escape stay")

    assert (hunt.table.step, hunt.table.turn, hunt.table.corruption) == ("ringbearer", 1, 3)


def test_eyes_stay_by_the_track_and_each_is_worse_than_the_last():
    hunt = part_one().frodo_walks("10").is_caught("10", "eye").play("suffer", "escape stay")

    hunt.frodo_walks(".").is_caught("10", "eye", "eye").play("suffer")

    assert (hunt.table.corruption, hunt.table.eyes) == (1 + 2 + 3, 3)


def test_a_cancelled_eye_goes_back_into_the_bag_and_one_cancel_is_all():
    hunt = part_one().frodo_walks("10").is_caught("10", "eye", 2).play("flip pippin eye")

    assert (hunt.table.corruption, hunt.table.eyes) == (2, 0)
    hunt.refuses("flip sam 2", "cannot be done now")


def test_a_red_tile_cannot_be_cancelled():
    hunt = part_one().play("adjust red +1").frodo_walks("10").is_caught("10", "3 red", 1)

    hunt.forbids("flip sam 3", "red tile")
    hunt.refuses("flip sam 2", "No such tile")
    assert hunt.table.red_tiles == 0
    assert hunt.play("force flip sam 3").table.red_tiles == 1


def test_with_every_company_card_flipped_the_tiles_are_suffered_at_once():
    hunt = part_one().play("adjust flip frodo", "adjust flip sam", "adjust flip pippin")

    hunt.frodo_walks("10").is_caught("10", 2)

    assert (hunt.table.step, hunt.table.corruption) == ("escape", 2)


def test_an_escape_may_return_to_the_same_location_but_never_takes_an_exit():
    hunt = part_one().frodo_walks("10").is_caught("10", 1).play("suffer")

    hunt.forbids("escape A", "never leads to an exit")
    assert hunt.play("escape 10").bearer.journal == ("1", "10", "10")


def test_the_slash_costs_a_step_and_leaves_the_last_location_as_it_was():
    hunt = part_one().frodo_walks("10").is_caught("10", 0).play("suffer", "escape stay")

    assert hunt.table.track == 2
    assert hunt.frodo_walks(".").nazgul_hunts("10") == "here"


def test_an_escape_by_night_costs_no_corruption():
    hunt = part_one().until_night().play("rest").is_caught("1", 0).play("suffer", "escape 10")

    assert (hunt.table.step, hunt.table.corruption) == ("roll", 0)
