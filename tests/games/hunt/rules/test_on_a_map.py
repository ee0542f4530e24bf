"""Choosing a board, checked moves, partial files, and what the app draws."""

from collections import Counter

import msgspec
import pytest

from companion.common.errors import Refusal
from companion.engine.game import CHANCE
from companion.games.hunt.boards.shelf import practice_text
from companion.games.hunt.rules.game import GAME
from companion.games.hunt.terms import Marker
from companion.referee.archive import open_match
from tests.games.hunt.driver import DICE, SHORT_CARD, Hunt
from tests.games.hunt.maps import (
    FRAGMENTS,
    FROM_THE_BOX,
    PARTIAL,
    PRACTICE,
    frodo_at,
    into_part_two,
    keen_game,
    listed,
    on_fragments,
)

MEMORY = {"starts": ["4", "5", "6"], "areas": [[["10", "III-A"], ["12", "II-A"]], []]}


def practice(**options):
    hunt = Hunt(board="practice", **options).lets_the_app_draw()
    return hunt.play(hunt.offers[0]).rolls_first(DICE)


def practice_letter(**options):
    return practice(**options).play("force write A", "open").lets_the_app_draw()


def practice_part_two(length="short", **options):
    hunt = practice_letter(**options).play(f"journey {length}").lets_the_app_draw()
    return hunt.play(hunt.offers[0]).rolls_first(DICE)


def from_the_box(**options):
    hunt = Hunt(board_file=FROM_THE_BOX, **options)
    return hunt.sets_up(information=PRACTICE.map(1).tokens[:5]).play("force write A", "open")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"board": "atlantis"}, "no board named “atlantis”"),
        ({"nazgul": "on"}, "needs a board"),
        ({"deduction": "on"}, "needs a board"),
        ({"draw": "app"}, "needs a board"),
        ({"board_file": FRAGMENTS, "draw": "app"}, "every way, token, tile and card"),
        ({"board_file": PARTIAL, "nazgul": "on"}, "only on a complete map"),
        ({"board_file": "roads = 3"}, "cannot be used. In roads"),
    ],
)
def test_options_that_do_not_suit_the_board_are_refused(options, cause):
    with pytest.raises(Refusal, match=cause):
        Hunt(**options)


def test_a_game_keeps_its_own_copy_of_the_board_outside_its_state():
    match = on_fragments().frodo_walks(".", ".").until_daylight().match
    match.store.write("boards", "mine", "ruined")

    resumed = open_match(match.store, match.id, lambda name: GAME)

    assert resumed.view("ringbearer").reach == ("1", "10")
    assert b"53" not in msgspec.json.encode(resumed.state)


def test_the_board_gives_the_starts_and_areas_before_what_is_remembered():
    hunt = on_fragments(memory=MEMORY).frodo_walks(".", ".").until_daylight()

    hunt.types("write 10")

    assert (hunt.table.starts, hunt.bearer.needs_area) == (("1", "2", "3"), None)
    assert hunt.nazgul_perceives("I-B") == "yes"


def test_a_practice_game_neither_reads_nor_teaches_the_remembered():
    assert "12" not in dict(practice(memory=MEMORY).match.state.areas[0])
    *_, (game, state, _log) = keen_game(0)

    assert game.remember(state, MEMORY) == MEMORY


def test_the_moves_to_the_nearest_exit_are_set_against_the_steps_left():
    hunt = frodo_at(47)
    assert (hunt.bearer.to_exit, hunt.bearer.steps_left) == (4, 15)

    assert hunt.frodo_walks("53", ".", ".", ".").bearer.to_exit == 1


def test_an_override_takes_frodo_anywhere_even_off_the_map():
    hunt = on_fragments()
    hunt.forbids("write 77", "77 is not on this map")

    hunt.types("force write 77")

    assert hunt.bearer.needs_area == "77"
    assert listed(hunt.play("area I-A").until_bearers_move(), "write") == {"dot", "77"}


def test_a_cards_extra_move_and_an_escape_are_checked_too():
    hunt = frodo_at(53, ".", ".").play("adjust move")
    hunt.forbids("write 10", "not connected")

    hunt.play("write dot").is_caught(53, 0).play("suffer")

    assert listed(hunt, "escape") == {"stay", "47", "53"}
    hunt.forbids("escape C", "never leads to an exit")


def test_questions_and_ally_tokens_keep_to_the_map():
    hunt = on_fragments().frodo_walks(".").until_wraiths_turn().play("adjust ally 10")

    assert "4" not in listed(hunt, "search") and "III-D" not in listed(hunt, "perceive")
    hunt.forbids("search 4", "4 is not on this map")
    hunt.forbids("perceive III-D", "has no III-D")
    hunt.forbids("adjust ally 10 22", "22 is not connected to 10")
    assert hunt.play("adjust ally 10 19").table.allies == ("19",)


def test_a_partial_file_accepts_any_move_and_asks_only_for_what_it_lacks():
    hunt = on_fragments(board_file=PARTIAL)
    assert hunt.bearer.reach == ("1",)

    hunt.types("write 22")
    assert hunt.bearer.needs_area is None
    hunt.until_daylight().types("write 12")
    assert hunt.bearer.needs_area == "12"


def test_a_partial_file_checks_the_areas_that_it_calls_complete():
    text = FRAGMENTS.replace("complete = true", 'complete = ["i a", "I-B"]', 1)
    hunt = on_fragments(board_file=text)
    hunt.forbids("write 22", "not connected")

    hunt.frodo_walks(".", ".", "10", ".", "19", "47").until_daylight()

    hunt.forbids("write 10", "not connected")


def test_on_a_partial_map_the_rescue_may_be_shorter_than_the_known_way():
    hunt = on_fragments(board_file=PARTIAL).frodo_walks(*"." * 14, "53", ".")

    assert hunt.offers == ["rescue 2", "rescue 1"]


def test_an_amendment_is_checked_and_takes_its_area_from_the_board():
    hunt = on_fragments().frodo_walks(".", ".", "10", ".", "19")
    assert hunt.nazgul_perceives("I-B") == "no"
    hunt.forbids("adjust journal 5 22", "does not allow")
    hunt.forbids("adjust journal 2 /", "does not allow")
    hunt.forbids("adjust area 19 II-A", "puts 19 in I-C")

    hunt.types("adjust journal 5 11")

    assert hunt.table.answer.reply == "yes"


def test_tokens_from_the_box_are_checked_once_the_file_lists_them_all():
    hunt = Hunt(board_file=FROM_THE_BOX).play("start 1")

    hunt.forbids("information 2 10 14 17 18", "No token bears the number 18")


def test_a_journey_card_is_offered_from_the_board_or_checked_row_by_row():
    hunt = on_fragments().play("force write C", "open")
    assert hunt.offers == ["journey short", "journey long", f"journey {SHORT_CARD}"]
    hunt.forbids("journey long 2 10", "10 is not within reach of 2")

    hunt.play("journey long", "row 1", "deeds 8 18 28 38", "start 8", f"roll {DICE}")

    assert listed(hunt, "row") == {"dot", "1"}
    hunt.forbids("row 7", "7 is not within reach of 1")
    hunt.play("force row 7").until_bearers_move().play("row dot")


def test_with_whole_decks_the_rows_must_be_those_of_a_card():
    hunt = from_the_box().play("journey short")

    assert listed(hunt, "row") == {card.rows[0] for card in PRACTICE.journeys[:18]}
    hunt.forbids("row 20", "No Journey card of this board begins that way")


def test_the_app_draws_the_start_and_five_information_tokens_in_secret():
    hunt = Hunt(board="practice")
    assert hunt.match.seat == CHANCE

    hunt.lets_the_app_draw()

    assert hunt.bearer.journal[0] in PRACTICE.map(1).of_kind("frodo-start")
    assert len(set(hunt.bearer.information) & set(PRACTICE.map(1).tokens)) == 5
    assert [event.kind for event in hunt.match.events()] == ["set-out", "practice"]
    assert "not the published map" in hunt.match.narrate(hunt.match.events()[1])


def test_an_owners_complete_board_draws_from_the_box_unless_asked():
    assert not Hunt(board_file=FROM_THE_BOX).table.dealing
    assert Hunt(board_file=FROM_THE_BOX, draw="app").table.dealing
    assert Hunt(board_file=practice_text()).table.dealing


def test_the_ring_bearer_keeps_one_of_a_short_and_a_long_card():
    hunt = practice_letter()
    short, long = hunt.bearer.dealt_journeys

    hunt.play("journey long")

    assert (short.length, hunt.bearer.journey, hunt.bearer.limit) == ("short", long.rows, 14)


def test_new_routes_come_from_the_same_deck_and_never_twice_until_it_is_empty():
    hunt = practice_part_two()

    for _card in range(18):
        hunt.play("adjust journey").lets_the_app_draw()

    drawn = [card.rows for card in hunt.bearer.journeys]
    assert set(drawn[:18]) == {card.rows for card in PRACTICE.journeys if card.length == "short"}
    assert hunt.table.step == "ringbearer"


def test_a_suffered_tile_stays_out_of_the_bag_and_a_cancelled_one_goes_back():
    hunt = practice().frodo_walks(".")
    start = hunt.bearer.journal[0]
    hunt.is_caught(start, 3, 0).play("flip sam 0", "escape stay", "adjust red 1").frodo_walks(".")

    hunt.play("end", f"hunt {start}", "answer", "end", "involved 3", "tile 0", "tile 0")

    assert listed(hunt, "tile") == {"1", "2", "eye", "2 red"}
    hunt.forbids("tile 3", "not among those left")


def test_a_rescue_draws_no_more_tiles_than_the_bag_holds():
    hunt = practice().play(*["adjust move", "write dot"] * 16, "force rescue 20")

    hunt.lets_the_app_draw()

    assert Counter(hunt.table.tiles) == Counter(PRACTICE.tiles["beige"])


def test_gandalf_flees_to_a_spare_token_and_hides_on_one_of_two():
    hunt = practice_part_two().play("move").until_wraiths_turn()
    held = {*hunt.bearer.deeds, hunt.bearer.journal[0]}
    hunt.play("adjust fellowship 1", f"hunt {hunt.bearer.journal[-1]}", "answer")
    fled_to = hunt.lets_the_app_draw().bearer.journal[-1]
    hunt.until_bearers_move().play(
        "move", f"write {fled_to}", "reveal", "discard ring", "end", "end"
    )

    dealt = hunt.lets_the_app_draw().bearer.dealt_tokens

    assert len({*dealt, fled_to, *held}) == 7 and {*dealt, fled_to} < set(PRACTICE.map(2).tokens)
    assert hunt.offers == [f"write {token}" for token in dealt]
    assert hunt.play(hunt.offers[1]).table.spare_deeds == 4


def test_six_reminder_tokens_go_on_spaces_areas_or_the_track_until_the_part_ends():
    hunt = on_fragments().play("adjust marker 1 ring ii a", "adjust marker 2 jewel step 7")
    hunt.play("adjust marker 6 crown 22", "adjust marker 6 crown east", "adjust marker 1 off")

    assert hunt.table.markers == (
        Marker(2, "jewel", "step", "7"),
        Marker(6, "crown", "space", "east"),
    )
    hunt.refuses("adjust marker 7 crown 22", "from 1 to 6")
    assert into_part_two(hunt).table.markers == ()
