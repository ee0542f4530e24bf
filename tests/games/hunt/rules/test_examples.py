"""The rulebook's worked examples, as far as they need no map."""

from tests.games.hunt.driver import LONG_CARD, part_one, part_two

ROUTE = (".", ".", "10", ".", "19", "22")


def test_frodo_walks_from_bag_end_to_22():
    hunt = part_one().frodo_walks(*ROUTE)

    assert hunt.bearer.journal == ("1", ".", ".", "10", ".", "19", "22")
    assert hunt.table.track == 6


def test_a_ring_and_the_sorcery_are_spent_and_four_dice_remain():
    hunt = part_one(dice="ring ring ring sword sorcery shadow").frodo_walks(".")

    hunt.nazgul_searches("48")
    hunt.nazgul_perceives("III")
    hunt.play("spend sorcery sorcery").until_bearers_move()

    assert hunt.dice_left == ["ring", "ring", "sword", "shadow"]


def test_a_search_says_yes_at_10_19_and_22_and_nowhere_else():
    hunt = part_one().frodo_walks(*ROUTE)

    assert [hunt.nazgul_searches(n) for n in (10, 19, 22, 11)] == ["yes", "yes", "yes", "no"]
    assert hunt.table.track_tokens == {"10": "eye", "19": "eye", "22": "eye"}


def test_a_perception_senses_the_last_location_whatever_dots_follow():
    hunt = part_one().frodo_walks(*ROUTE, ".")

    assert [hunt.nazgul_perceives(r) for r in ("II", "II-B", "II-A")] == ["yes", "no", "yes"]
    assert hunt.table.track_tokens == {}


def test_a_hunt_at_the_last_location_finds_frodo_in_the_wild():
    hunt = part_one().frodo_walks(*ROUTE, ".")

    assert hunt.nazgul_hunts("19") == "yes"
    assert hunt.lights.eye == "off"
    assert hunt.nazgul_hunts("22") == "here"
    assert hunt.lights.eye == "flashing"
    assert hunt.table.track_tokens == {"19": "sword", "22": "sword"}
    assert hunt.play("end").table.step == "encounter"


def caught_at_23():
    return part_one().frodo_walks("23", ".", ".").is_caught("23", 3, "eye", "eye")


def test_sam_cancels_the_3_and_two_eyes_give_3_corruption():
    hunt = caught_at_23().play("flip sam 3")

    assert (hunt.table.corruption, hunt.table.eyes) == (3, 2)
    assert [card.name for card in hunt.table.company if card.flipped] == ["sam"]


def test_frodo_escapes_to_46():
    hunt = caught_at_23().play("flip sam 3", "escape 46")

    assert hunt.bearer.journal == ("1", "23", ".", ".", "46")
    assert hunt.table.track == 4


def test_frodo_escapes_by_staying_in_the_wild():
    hunt = caught_at_23().play("flip sam 3", "escape stay")

    assert hunt.bearer.journal == ("1", "23", ".", ".", "/")
    assert hunt.table.track == 4


def test_a_rescue_from_two_steps_away_draws_two_tiles():
    hunt = part_one().frodo_walks(*"." * 14, "53", ".")

    hunt.play("rescue 2", "tile 1", "tile 2", "suffer")

    assert (hunt.table.step, hunt.table.corruption) == ("letter", 3)


def test_at_step_7_of_the_short_card_frodo_is_at_the_last_bridge():
    hunt = part_two().frodo_follows_the_card(to_row=7)

    assert [hunt.nazgul_searches(n) for n in (2, 10, 23)] == ["yes"] * 3
    assert hunt.nazgul_hunts("27") == "here"


def test_gandalfs_deed_at_weathertop_raises_the_limit_from_14_to_15():
    hunt = part_two(LONG_CARD)
    hunt.play("move").gandalf_rides(7).until_bearers_move()
    hunt.play("move").gandalf_rides(10).until_bearers_move()
    hunt.play("rest").gandalf_rides(18)
    assert (hunt.table.track, hunt.bearer.limit) == (2, 14)

    hunt.play("deed")

    assert hunt.bearer.journal == ("8", "7", "10", "18")
    assert (hunt.bearer.limit, hunt.table.deeds_done) == (15, ("18",))
    assert hunt.table.gandalf_revealed is None
    assert [hunt.nazgul_searches(n) for n in (7, 10, 18)] == ["yes", "no", "no"]


def test_a_search_where_both_are_marks_frodos_passage_alone():
    hunt = part_two().frodo_follows_the_card(to_row=2).gandalf_rides(10)

    answer = hunt.asks("search 10")

    assert (answer.reply, answer.gandalf) == ("yes", False)
    assert (hunt.table.step, hunt.table.track_tokens) == ("ringwraiths", {"10": "eye"})


def test_a_hunt_finds_gandalf_on_frodos_trail():
    hunt = part_two().frodo_follows_the_card(to_row=2).gandalf_rides(2)

    answer = hunt.asks("hunt 2")

    assert (answer.reply, answer.gandalf) == ("yes", True)
    assert (hunt.table.step, hunt.table.track_tokens) == ("flight", {"2": "sword"})
    assert hunt.play("write 30", "end").table.step == "ringbearer"


def test_a_hunt_finds_gandalf_and_frodo_together():
    hunt = part_two().frodo_follows_the_card(to_row=2).gandalf_rides(10)

    answer = hunt.asks("hunt 10")

    assert (answer.reply, answer.gandalf) == ("here", True)
    assert (hunt.table.step, hunt.table.track_tokens) == ("flight", {"10": "sword"})
    assert hunt.play("write 30", "end").table.step == "encounter"
