from random import Random

import pytest

from companion.games.tcg.cards import examples
from companion.games.tcg.cards.card_words import play_action
from companion.games.tcg.cards.decks import DeckCard
from companion.games.tcg.lessons import demo
from companion.ui.frame.script import confirming
from tests.games.tcg.library.importing import library_of

STICKER = "04A1B2C3D4E5F6"
BEARER = str(play_action(examples.BEARER))
FULL_GAME = ("first 1", BEARER, "next", BEARER, "next")


def phase_lights(table):
    return {int(name[-1]) for name in table.lit if name.startswith("phase")}


def test_three_players_follow_the_seven_lights_through_a_second_move_and_a_fierce_round(table):
    table.tap(
        "game-tcg", "add-person", "close", "more", "maneuver-on", "next", "first-1", "pick-left"
    )
    table.tap("number-3", "number-2", "number-2")
    seen = []

    def press_next(times):
        for _press in range(times):
            seen.append((*phase_lights(table), *(table.lit & {"light", "shadow"})))
            table.push("next")

    press_next(1)
    table.tap("pick-left", "number-2")
    table.push("eye")
    assert table.match.view().pool == 2 + 3 + 1
    press_next(5)
    table.tap("fierce")
    press_next(2)
    seen.append((*phase_lights(table), "light"))
    table.tap("move", "pick-right", "number-1")
    press_next(1)

    fellowship, shadow = [(1, "light")], [(2, "shadow")] * 2
    battle, fierce = [(3, "light"), (4, "light"), (5, "light")], [(5, "light"), (6, "light")]
    assert seen == [*fellowship, *shadow, *battle, *fierce, (7, "light"), (2, "shadow")]
    assert (table.match.view().moves, table.match.view().pool) == (2, 6 + 1 + 3)

    for name in confirming(table.shell, demo.light_game(table.shell, Random(1))):
        table.push(name) if name == "next" else table.tap(name)
    assert table.sees("wins")


def test_a_maneuver_phase_that_is_passed_through_is_lit_for_a_moment(table):
    table.open("tcg", "first 1", "companions 2", "companions 2", "next", "site 1")

    table.finger.press("next")
    table.finger.lift()
    assert phase_lights(table) == {3}
    table.finger.wait(1)
    assert phase_lights(table) == {4}


def test_the_calculator_shows_a_skirmishs_sum_and_reason_and_the_ring_lights_the_eye(table):
    table.open("tcg", "first 1", "companions 2", "companions 2", "next", "site 1", *["next"] * 3)

    table.tap("form-fight", "key-3", "next", "key-3", "key-plus", "key-3", "next")
    assert table.sees("3 against 3 + 3 = 6")
    assert table.sees("overwhelmed")
    table.tap("events", "ring-on")
    assert table.eye == "on"


def test_a_card_is_entered_once_and_is_then_one_tap_away(table):
    table.open("tcg", *FULL_GAME, options={"depth": "full"})

    table.tap("play", "new-card", "key-b", "key-o", "next", "twilight-more", "next")
    table.tap("pick-bo")

    assert [held.card.title for held in table.match.view().cards[-2:]] == ["Bo", "Bo"]
    assert table.match.view().pool == 2


def test_a_sleeve_is_taught_once_then_plays_its_card_or_says_why_not(table):
    table.lay_virtual_table()
    library_of(table.store).add(examples.SAM)
    table.open("tcg", *FULL_GAME, options={"depth": "full"})

    table.tap_tag(STICKER)
    table.tap("pick-sam example")
    assert table.match.view().pool == 1
    table.tap_tag(STICKER)

    assert table.sees("unique")
    assert table.match.view().pool == 1


def test_a_deck_can_be_chosen_in_play_and_its_list_closes_when_left_idle(table):
    deck = [DeckCard(card, 1) for card in (examples.GUARD, examples.BRUTE)]
    table.store.write("decks", "mine", deck)
    table.open("tcg", *FULL_GAME, options={"depth": "full"})

    table.tap("play", "deck", "deck-mine")
    assert [name for name in table.controls if name.startswith("pick-")] == ["pick-example guard"]
    table.finger.wait(table.shell.settings.curtain_seconds)
    assert not table.sees("Example guard")


def test_a_card_that_is_half_typed_is_not_lost_when_left_idle(table):
    table.open("tcg", *FULL_GAME, options={"depth": "full"})
    table.tap("play", "new-card", "key-b", "key-o")

    table.finger.wait(table.shell.settings.curtain_seconds + 1)
    table.tap("next", "next")

    assert table.match.view().cards[-1].card.title == "Bo"


@pytest.mark.parametrize("depth", ["light", "full"])
def test_six_players_fit_the_screen_in_french(table, depth):
    table.open("tcg", options={"players": "6", "depth": depth})
    table.tap("language")
    random, helped = Random(2), set()

    while not table.match.result and table.match.step < 250:
        table.play(str(random.choice(table.match.actions())))
        table.check_layout()
        if (step := table.match.view().step) not in helped:
            helped.add(step)
            table.tap("help", "back")

    assert {"site", "starting", "shadow", "regroup"} <= helped


@pytest.mark.parametrize(("language", "cards"), [("en", "8 cards"), ("fr", "8 cartes")])
def test_the_page_says_when_hands_are_drawn_and_reconciled(table, language, cards):
    table.shell.run(lambda: table.shell.change_settings(language=language))
    table.open("tcg", "first 1", "companions 3")

    table.play("companions 3")
    assert table.sees(cards)
    table.play("next", "site 2")
    assert not table.sees(cards)
    while table.match.view().step != "fellowship":
        table.play("next")

    assert table.sees(cards)
