"""The practice cards by touch, on a shared screen and against the app."""

import pytest

from companion.games.hunt.lessons.lesson import DICE, ON_SCREEN, SET_UP

WITH_CARDS = ON_SCREEN | {"cards": "practice"}
TO_THE_NAZGUL = ("write 11", "end")


def begin(table, *lines, allies="shortcut watchman thunder", sorcery="crows", **choices):
    """Frodo is on 8, and Nazgûl 1 on 34. The Shadow die has given one Fellowship token."""
    deals = [f"deal {card}" for card in (*allies.split(), sorcery)]
    table.open("hunt", *deals, *SET_UP, DICE, *lines, options=WITH_CARDS, **choices)


def test_the_practice_board_has_its_cards_unless_they_are_turned_down(table):
    table.tap("game-hunt", "way-practice", "more", "lock-tap")
    assert table.sees("not the published ones")
    table.tap("next")
    assert table.match.view().cards and table.match.view().tracking

    table.tap("menu", "home", "game-hunt", "way-box", "next")
    assert not table.match.view().cards


def test_a_card_is_aimed_on_the_map_and_the_table_then_reads_it(table):
    begin(table)
    table.tap("curtain", "hand")
    assert table.sees("not the published ones")

    table.tap("card-watchman", "next")
    assert "space-14" in table.controls and "space-11" not in table.controls
    table.tap("space-14", "aim-14")

    assert table.match.view().allies == ("14",)
    assert table.sees("Watchman") and not table.sees("Short Cut")


def test_one_card_is_played_in_a_turn_and_a_friend_still_helps(table):
    begin(table, bot="ringwraiths")
    table.tap("hand", "card-thunder", "next", "play-thunder-sword")
    assert [die.face for die in table.match.view().dice if die.spent] == ["sword"]

    table.tap("hand", "card-shortcut")
    assert "next" not in table.controls or table.sees("Tap a card.")
    assert table.sees("You have played this turn’s Ally card.")
    table.tap("friend-frodo", "next")
    assert table.match.view().fellowship == 0


def test_a_rest_leaves_the_turn_open_for_sam(table):
    night = (*TO_THE_NAZGUL, "end", "write 14", "end", "end", "adjust corruption 3")
    begin(table, *night, bot="ringwraiths")

    table.tap("rest", "hand", "friend-sam", "next")

    assert table.match.view().corruption == 2


def test_a_sorcery_is_chosen_behind_a_curtain_and_cancelled_from_behind_the_other(table):
    begin(table, *TO_THE_NAZGUL, allies="shortcut watchman false-trail")
    table.tap("hands", "nazgul-1-spend-sorcery-sorcery")
    assert not table.sees("Crows")

    table.tap("curtain", "card-crows", "next", "space-11", "aim-I-C")
    assert table.sees("Perception of I-C") and not table.sees("False Trail")
    table.tap("curtain", "play-false-trail")

    assert table.match.view().answer is None
    assert table.sees("Perception of I-C: cancelled.") and not table.game.private


def test_a_ring_bearer_who_keeps_the_device_lends_it_for_a_sorcery(table):
    begin(table, *TO_THE_NAZGUL, lock="open")

    table.tap("hands", "nazgul-1-spend-sorcery-sorcery", "curtain")
    assert table.sees("Crows") and not table.sees("Short Cut")
    table.tap("draw")

    assert table.game.page.seat.name == "ringbearer"


def test_a_lone_ringwraith_sees_the_card_that_a_die_has_bought(table):
    begin(table, *TO_THE_NAZGUL, bot="ringbearer")

    table.tap("hand", "spend", "nazgul-1-spend-sorcery-sorcery", "draw")

    assert len([name for name in table.controls if name.startswith("card-")]) == 2


def test_the_effects_of_real_cards_are_not_offered(table):
    begin(table, *TO_THE_NAZGUL)
    table.tap("more")
    assert "put" not in table.controls
    table.tap("close", "table")

    assert not {"cards", "cancel"} & table.controls.keys()


@pytest.mark.parametrize(("third", "is_asked"), [("thunder", False), ("false-trail", True)])
def test_the_apps_question_needs_a_tap_only_if_a_card_could_cancel_it(table, third, is_asked):
    lines = (*TO_THE_NAZGUL, "nazgul 1 search")
    begin(table, *lines, allies=f"shortcut watchman {third}", bot="ringwraiths")
    table.finger.wait(1)

    assert table.sees("Search at 34")
    assert (table.match.view().answer is None) == is_asked
    assert ("play-false-trail" in table.controls) == is_asked


def test_the_app_waits_while_its_card_is_read(table):
    begin(table, *TO_THE_NAZGUL, "nazgul 1 spend sorcery sorcery", bot="ringwraiths")
    table.play("cast crows I")
    table.finger.wait(2)
    assert "Crows" in table.texts and table.match.view().step == "question"

    for _second in range(3):
        table.finger.wait(1)
    assert table.match.view().answer.reply == "yes"


def test_twin_games_with_other_hands_give_equal_public_frames(table):
    public, private = [], []
    for allies, sorcery in (
        ("shortcut watchman thunder", "crows"),
        ("false-trail hollow-tree hearth", "gloom"),
    ):
        begin(table, allies=allies, sorcery=sorcery)
        frames = []

        def look(frames=frames):
            frames.append((table.pixels(), sorted(table.controls), table.lit))

        look()
        table.play(*TO_THE_NAZGUL)
        table.finger.wait(2)
        for name in (
            *("ask-search", "next", "nazgul-2", "ask-hunt", "next"),
            *("nazgul-3", "hands", "nazgul-3-spend-sorcery-sorcery"),
        ):
            table.tap(name)
            table.finger.wait(5)
            look()
        public.append(frames)
        table.tap("curtain")
        private.append(table.pixels())

    assert public[0] == public[1]
    assert private[0] != private[1]
