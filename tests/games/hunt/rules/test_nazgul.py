"""Tracked Nazgûl."""

from tests.games.hunt.driver import DICE, Hunt
from tests.games.hunt.maps import frodo_at, into_part_two, listed, nazgul_on, on_fragments


def riding(*spaces, powers=1, dice=DICE):
    hunt = on_fragments(dice, nazgul="on").play(f"adjust powers {powers}").frodo_walks(".")
    return nazgul_on(hunt, *spaces)


def with_the_lord(*spaces, face="lord-ring"):
    hunt = into_part_two(on_fragments(nazgul="on").play("adjust powers 5"), dice=f"{DICE} {face}")
    return nazgul_on(hunt.play("move"), *spaces)


def spaces(hunt):
    return [figure.space for figure in hunt.table.nazgul]


def test_each_nazgul_starts_part_one_on_a_different_start():
    hunt = Hunt(board="practice", nazgul="on").lets_the_app_draw()
    hunt.play(hunt.offers[0])
    first, *others = hunt.table.nazgul_starts

    hunt.play(f"place {first}")

    assert listed(hunt, "place") == set(others) and len(others) == 5
    hunt.forbids(f"place {first}", "starts with room")


def test_they_start_part_two_in_pairs_and_one_may_be_the_lord():
    hunt = with_the_lord()

    assert (spaces(hunt), hunt.table.lord_figure) == (["28", "28", "33", "33"], 1)


def test_a_nazgul_moves_once_and_acts_once_before_the_next_one_plays():
    hunt = riding(10, 10).play("nazgul 1 move 9")
    hunt.forbids("nazgul 1 move 10", "has moved")
    assert hunt.asks("nazgul 1 search").target == "9"
    hunt.forbids("nazgul 1 hunt", "has taken its action")

    hunt.play("nazgul 2 move 11", "nazgul 3 perceive area", "answer")

    hunt.forbids("nazgul 2 search", "has had its turn")
    assert listed(
        hunt.until_bearers_move().frodo_walks(".").until_wraiths_turn(), "nazgul 2 search"
    )


def test_the_plain_questions_go_to_a_nazgul_that_stands_there():
    hunt = riding(10, 22)
    hunt.forbids("search 19", "No Nazgûl with an action left stands there")
    hunt.forbids("nazgul 1 perceive II", "Nazgûl 1 is not in II")

    hunt.play("search 22", "answer", "search 19 card", "answer")

    assert [figure.acted for figure in hunt.table.nazgul] == [False, True, False, False]


def test_on_a_dot_a_nazgul_can_perceive_but_not_search():
    hunt = riding("east")

    assert listed(hunt, "nazgul 1 perceive") == {"II", "II-C"}
    hunt.refuses("nazgul 1 search", "only in a numbered location")


def test_no_nazgul_enters_an_exit():
    hunt = riding("53-C.2")

    assert listed(hunt, "nazgul 1 move") == {"53-C.1"}
    hunt.forbids("nazgul 1 move C", "exit")


def test_an_ally_token_bars_the_road_until_a_sword_removes_it_from_next_door():
    hunt = riding(34, "30-34.1").play("adjust ally 30")
    assert listed(hunt, "nazgul 1 move") == {"23-34.1", "30-34.1"}
    hunt.forbids("nazgul 1 spend sword ally 30", "not next to")
    hunt.forbids("adjust ally 34", "A Nazgûl stands there")

    hunt.play("nazgul 2 spend sword ally 30", "nazgul 2 move 32")

    assert spaces(hunt)[1] == "32"


def test_the_first_power_adds_a_step_before_or_after_the_move():
    hunt = riding(49, 47).play("nazgul 1 spend ring step", "nazgul 1 move 47")

    hunt.play("nazgul 2 move 48", "spend ring step")

    assert listed(hunt, "nazgul 2 move") == {"47", "45-48.1", "48-49.1"}


def test_the_third_power_steps_and_searches():
    hunt = riding(10, powers=3).play("nazgul 1 move 9", "nazgul 1 search 10 sword", "answer")

    assert (spaces(hunt)[0], hunt.dice_left.count("sword")) == ("10", 2)


def test_the_fourth_power_adds_two_steps():
    hunt = riding(10, powers=4).play("nazgul 1 spend ring dash")

    assert "22" in listed(hunt, "nazgul 1 move") and "24" not in listed(hunt, "nazgul 1 move")


def test_any_die_buys_sorcery_in_a_dark_location_alone():
    hunt = riding(21, 23)

    assert "ring dark" in listed(hunt, "nazgul 1 spend") - listed(hunt, "nazgul 2 spend")
    hunt.forbids("nazgul 2 spend ring dark", "not in a Dark location")


def test_an_encounter_counts_the_nazgul_where_they_end_the_turn():
    hunt = nazgul_on(frodo_at(10, nazgul="on"), 10, 2, 19, 22)

    hunt.play("nazgul 1 hunt", "answer", "nazgul 2 move 9", "nazgul 3 move 10-19.1")
    hunt.play("nazgul 4 move 19", "end")

    assert hunt.table.tiles_due == 3


def test_the_lord_hunts_for_free_counts_as_two_and_then_leaves():
    hunt = with_the_lord(2, 2)
    hunt.forbids("nazgul 2 hunt lord", "not the Lord")
    hunt.forbids("nazgul 1 search", "free action is a Hunt")

    hunt.play("nazgul 1 hunt", "answer", "end")

    assert (len(hunt.dice_left), hunt.table.tiles_due) == (7, 3)
    assert hunt.play("tile 0", "tile 0", "tile 0", "suffer").table.lord_figure == 0


def test_a_card_makes_the_active_nazgul_the_lord():
    hunt = into_part_two(on_fragments(nazgul="on")).play("move").until_wraiths_turn()
    hunt.refuses("adjust lord", "which Nazgûl")

    assert hunt.play("nazgul 3 move 38", "adjust lord").table.lord_figure == 3


def test_a_sweep_moves_every_nazgul_one_step_from_the_active_one_on():
    hunt = with_the_lord(10, 10, 8, 8, face="sweep").play("nazgul 1 move 2-10.1")

    hunt.play("nazgul 3 spend sweep sweep")
    assert hunt.offers == ["nazgul 3 move 8", "nazgul 3 move 7-8.1"]
    hunt.play("nazgul 3 move 7-8.1", "nazgul 4 move 8", "nazgul 1 move 2", "nazgul 2 move 2-10.1")

    assert spaces(hunt) == ["2", "2-10.1", "7-8.1", "8"]
    assert hunt.play("nazgul 3 move 7").table.step == "ringwraiths"


def test_gandalf_is_revealed_among_nazgul_pushes_them_away_and_bars_his_location():
    hunt = into_part_two(on_fragments(nazgul="on")).play("adjust fellowship 1", "move", "write 7")
    assert "reveal" not in hunt.offers
    hunt.forbids("reveal", "only where a Nazgûl stands")

    hunt.play("adjust nazgul 2 7", "reveal")
    assert listed(hunt, "nazgul 2 move") == {"1-7.1", "1", "7-8.1", "8", "7-10.1", "7-10.2"}
    hunt.play("nazgul 2 move 7-8.1", "discard ring", "end")

    assert listed(hunt, "nazgul 2 move") == {"8"}
    hunt.forbids("nazgul 2 move 7", "Gandalf shields")
