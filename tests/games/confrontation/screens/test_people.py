"""Two named people, from the set-up to the results."""

from random import Random

import pytest

from companion.engine.catalogue import find_game
from companion.games.confrontation.lessons.demo import taps_for
from companion.referee.archive import all_plays
from companion.ui.frame.frame import game_on
from companion.ui.shell.finger import Finger
from tests.games.confrontation.driver import F, S, attack, position
from tests.games.confrontation.screens.test_news import says
from tests.ui.owed import join_as, seat_everyone

NAMES = {"name-fellowship": "Ada", "name-sauron": "Ben"}


def set_up(table, *taps):
    table.tap("game-confrontation")
    table.name(F, "Ada")
    table.name(S, "Ben")
    table.tap(*taps, "next")


def results(table):
    (play,) = all_plays(table.store, find_game)
    return {(player.name, player.seat, player.won) for player in play.players}


def test_with_phones_every_move_is_followed_and_both_are_in_the_results(table):
    set_up(table, "phones-on")
    assert table.match.header.options["play"] == "full"
    assert table.match.header.choices["cards"] == "screen"
    phones, random = seat_everyone(table), Random(3)

    while not table.match.result:
        shell = phones[table.referee.seat().whose_turn]
        finger = Finger(shell)
        finger.wait(2)
        for name in taps_for(game_on(shell), random.choice(table.match.actions())):
            finger.tap(name)

    has_light_won = table.match.result.winner == F
    assert results(table) == {("Ada", F, has_light_won), ("Ben", S, not has_light_won)}


def test_with_one_pad_each_enters_their_own_fighter_on_the_code_for_everyone(table):
    set_up(table)
    ada, ben = join_as(table, F), join_as(table, S)

    ben.tap("fighter-warg")
    ada.wait(2)
    assert says(ben.shell, "Waiting for Ada") and "fighter-frodo" not in ben.shell.page.controls
    assert says(ada.shell, "Ada, enter the character")
    for name in ("fighter-frodo", "card-fellowship-1", "card-sauron-6"):
        ada.tap(name)

    assert results(table) == {("Ada", F, False), ("Ben", S, True)}


def test_the_board_speaks_to_one_person_and_of_the_other(table):
    story = position("saruman:gondor").play("move saruman rohan")

    table.open("confrontation", *story.lines, options=story.options, **NAMES)

    assert table.sees("Ada, it is your move.") and table.sees("Turn 2")
    assert table.sees("Ben moves a character from Gondor to Rohan.")


def test_a_match_never_credits_the_first_games_moves_to_the_other_person(table):
    story = position("frodo:gondor warg:rohan", F, games="2").play("move frodo mordor")
    table.open("confrontation", *story.lines, options=story.options, **NAMES)
    assert table.sees("Ada wins the first game.")

    table.tap("next")

    assert table.sees("Ben, choose a face for each tile")
    assert "The Ring reaches Mordor: the Fellowship wins." in table.referee.seat().log()


@pytest.mark.parametrize("options", [{}, {"mode": "draft"}, {"play": "pad", "games": "2"}])
def test_a_game_conceded_before_it_began_has_an_ending_and_can_be_looked_over(table, options):
    table.open("confrontation", options=options, **NAMES)

    table.tap("menu", "stop", "concede-sauron", "confirm")
    assert table.sees("Ben concedes: Ada wins")
    table.tap("look-over", "agree-0", "agree-1")

    assert table.game.page.seat.name == "replay"
    assert results(table) == {("Ada", F, True), ("Ben", S, False)}


def test_a_combat_is_told_on_the_board_in_two_leaves_of_french(table):
    story = attack("shelob", "merry").play("card 1", "card 2")
    table.open("confrontation", *story.lines[:-1], options=story.options, cards="screen", **NAMES)
    table.play(story.lines[-1])

    table.tap("language", "next")

    assert table.sees("Ada perd Merry") and not any(table.sees(f"/{n}") for n in range(3, 9))


@pytest.mark.parametrize("play", ["full", "pad"])
def test_the_longest_names_fit_every_page_in_french(table, play):
    names = {"name-fellowship": "Marie-Wilhelmine Mow", "name-sauron": "Maximilien-Guillaume"}
    options = {"mode": "draft", "special": "on", "play": play, "games": "2"}
    table.open("confrontation", options=options, cards="screen", **names)
    table.tap("language")
    random = Random(5)

    while not table.match.result:
        while table.game.page.lingers:
            table.tap("next")
        table.tap(*{"curtain"} & table.controls.keys())
        offered = [a for a in table.match.actions() if a.verb != "ending" or random.random() < 0.1]
        table.play(str(random.choice(offered)))
        table.check_layout()

    assert {name for name, _seat, _won in results(table)} == set(names.values())
