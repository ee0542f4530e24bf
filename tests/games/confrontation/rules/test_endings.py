import pytest

from tests.games.confrontation.driver import F, S, Table, attack, position


def test_frodo_wins_on_entering_even_a_defended_mordor():
    table = position("frodo:gondor cave-troll:mordor", F).play("move frodo mordor")

    assert (table.result, table.offers, table.seat) == ((F, "mordor"), [], None)


def test_frodo_wins_when_smeagol_swaps_him_into_mordor():
    table = position("frodo:gondor smeagol:mordor flying-nazgul:rohan")

    assert table.play("move flying-nazgul mordor", "swap frodo").result == (F, "mordor")


def test_sauron_wins_when_frodo_dies_with_his_foe():
    table = attack("frodo", "shelob").cards("sacrifice", "1")

    assert table.result == (S, "frodo-defeated")
    assert table.view().ending.points == 1


def test_three_must_be_in_the_shire_together():
    table = position("frodo:rhudaur orcs:shire warg:cardolan shelob:arthedain")

    assert table.play("move warg shire", "move frodo high-pass").result is None
    assert table.play("move shelob shire").result == (S, "shire")


def third_enters_a_defended_shire(**options):
    table = position("frodo:rohan gimli:shire orcs:shire shelob:shire warg:cardolan", **options)
    return table.play("move warg shire")


def test_a_third_piece_in_a_defended_shire_wins_at_once():
    assert third_enters_a_defended_shire().result == (S, "shire")


@pytest.mark.parametrize(("card", "result"), [("6", (S, "shire")), ("1", None)])
def test_with_the_switch_the_third_piece_fights_first(card, result):
    assert third_enters_a_defended_shire(shire="fight-first").cards("1", card).result == result


def test_a_side_with_no_forward_move_loses_when_its_turn_comes():
    table = position("frodo:rohan orcs:cardolan").play("move orcs shire")

    assert table.result is None
    assert table.play("move frodo gondor").result == (F, "no-move")


def test_2006_asks_for_a_forward_move_and_2002_for_any():
    stuck = "frodo:gondor aragorn:mordor sam:mordor merry:mordor gimli:mordor orcs:dagorlad"

    assert position(stuck, F).result == (S, "no-move")
    assert position(stuck, F, edition="2002").offers == ["move aragorn dagorlad"]


def test_a_special_card_does_not_save_a_side_that_cannot_move():
    assert position("frodo:rohan orcs:shire", held="recall").result == (F, "no-move")


def test_a_revealed_watcher_is_not_a_mover():
    table = position("merry:caradhras watcher:fangorn", F).play("move merry fangorn")

    assert table.cards("1", "1").result == (F, "no-move")


def first_game_won_by_the_fellowship_with_8():
    table = Table(play="pad", games="2").play("fighter boromir", "fighter orcs", "ending mordor")
    assert (table.result, table.view().score) == (None, {F: 8, S: 0})
    return table.play("next")


def test_a_match_changes_sides_and_starts_afresh():
    table = first_game_won_by_the_fellowship_with_8()

    assert (table.view().score, table.dead) == ({F: 0, S: 8}, set())


def test_a_match_goes_to_the_most_survivors_over_two_wins():
    table = first_game_won_by_the_fellowship_with_8().play("ending mordor")
    assert (table.result, table.view().score) == ((F, "match"), {F: 9, S: 8})

    table = first_game_won_by_the_fellowship_with_8().play("ending shire")
    assert (table.result, table.view().score) == ((S, "match"), {F: 0, S: 17})


def test_a_tied_match_is_a_draw():
    table = first_game_won_by_the_fellowship_with_8().play("ambush merry", "ending mordor")

    assert table.result == (None, "match-tied")


def test_the_game_ends_with_frodo_before_shelob_or_wormtongue_can_leave():
    barred = attack("shelob", "frodo", "caradhras", others="merry:gondor").cards("1", "1")
    tied = attack("wormtongue", "frodo", "caradhras").cards("1", "3")

    assert barred.result == tied.result == (S, "frodo-defeated")
    assert barred.where("shelob") == "caradhras"
    assert "wormtongue" in tied.dead
