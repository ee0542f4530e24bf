"""The card game's demo and its attract moment. The sums are the rulebook's, worked by hand."""

from random import Random

import pytest

from companion.ui.frame.script import confirming, find_demos
from tests.ui.kiosk import live_controls
from tests.ui.lessons import follow, learn

KNIGHT, SCOUT, BEARER = "practice-knight", "practice-scout", "practice-bearer"


def go_to(table, control):
    while control not in live_controls(table):
        assert len(follow(table)) == 1


def choose(table, *controls):
    for control in controls:
        go_to(table, control)
        table.tap(control)


def minions(view):
    return [held.card.title for held in view.cards if held.card.type == "minion"]


def test_it_says_how_the_game_is_won_and_that_its_cards_are_invented(table):
    learn(table, "tcg")
    assert table.sees("The first to survive site 9 wins")
    assert table.texts.count("Practice card") == 4

    follow(table)
    assert table.sees("If he dies, or the Ring corrupts him, you lose")


def test_the_rivals_hero_and_move_pay_for_your_troll(table):
    match = learn(table, "tcg").referee.match

    go_to(table, "practice-troll")
    assert match.view().pool == 2 + 2 + 2  # The dwarf, the site, and two companions.
    assert table.texts.count("+2") == 3

    table.tap("practice-troll")
    assert (match.view().pool, minions(match.view())) == (0, ["Troll"])
    assert table.sees("Your rival has just paid for your Troll")


@pytest.mark.parametrize(
    ("hero", "pool", "bought"),
    [(KNIGHT, 4 + 3 + 2, ["Troll", "Warg"]), (SCOUT, 1 + 3 + 2, ["Troll"])],
)
def test_the_dearer_hero_pays_for_a_second_minion(table, hero, pool, bought):
    match = learn(table, "tcg").referee.match

    choose(table, hero, "pool", "march")
    assert match.view().pool == pool
    assert table.sees(f"{pool} tokens")

    follow(table)
    assert (match.view().pool, minions(match.view())) == (0, bought)


@pytest.mark.parametrize(
    ("choices", "language", "result", "headline", "survivors_and_burdens"),
    [
        ((KNIGHT, "wear"), "en", (1, "site-9"), "You win!", (2, 9)),
        ((KNIGHT, "wound"), "fr", (2, "killed"), "Votre rival gagne", (0, 8)),
        ((SCOUT, SCOUT), "fr", (1, "site-9"), "Vous gagnez", (1, 8)),
        ((SCOUT, BEARER), "en", (2, "killed"), "Your rival wins", (0, 8)),
    ],
)
def test_each_branch_has_its_own_end(
    table, choices, language, result, headline, survivors_and_burdens
):
    table.shell.run(lambda: table.shell.change_settings(language=language))
    guide = learn(table, "tcg")
    match = guide.referee.match

    choose(table, *choices)
    while not match.result:
        follow(table)

    view, you = match.view(), match.view().player(1)
    assert (view.winner, view.reason) == result
    assert (you.companions, you.burdens) == survivors_and_burdens
    assert table.sees(headline)
    follow(table)
    assert table.sees({"en": "pays for your rival’s minions", "fr": "paie les séides"}[language])
    follow(table)
    assert not guide.cue


def test_the_next_button_follows_the_story_with_the_lights_in_step(table):
    guide = learn(table, "tcg")
    choices, lights = [KNIGHT, "wear"], []

    while not guide.referee.match.result:
        now = (*sorted(table.lit), table.eye)
        if now not in lights[-1:]:
            lights.append(now)
        cue, is_a_choice = guide.cue, len(live_controls(table)) > 1
        table.push("next")
        assert (guide.cue is cue) == is_a_choice  # The button never chooses for the visitor.
        if is_a_choice:
            table.tap(choices.pop(0))

    turn = [
        ("light", "phase1", "off"),
        ("phase2", "shadow", "off"),
        ("light", "phase5", "off"),
        ("light", "phase6", "off"),
    ]
    assert lights == [*turn, ("light", "phase7", "off"), *turn, ("light", "phase6", "on")]


def test_the_attract_moment_is_the_last_fight_and_the_ring(table):
    show = find_demos("tcg").showcase
    table.open("tcg", *show.opening, options=show.options, seed=show.seed)
    assert sum(name.startswith("card-") for name in table.controls) == 4
    lit, eyes = set(), set()

    for name in confirming(table.shell, show.taps(table.shell, Random(0))):
        table.tap(name)
        lit |= table.lit
        eyes.add(table.eye)

    assert 4 <= table.finger.taps <= 8
    assert (lit, eyes) == ({"phase5", "phase6", "light", "shadow"}, {"on", "off"})
    assert table.match.result.reason == "site-9"
