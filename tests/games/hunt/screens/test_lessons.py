"""What the Hunt's lessons teach, and what follows the demo."""

from random import Random

import pytest

from companion.games.hunt.lessons import hunting
from companion.games.hunt.lessons.lesson import DICE, ON_SCREEN, SET_UP
from companion.games.hunt.lessons.map_demo import MapPlayer
from companion.ui.frame.script import confirming, find_demos
from companion.ui.screens.home import Home
from tests.ui.lessons import follow, learn
from tests.ui.test_solo import wait_for_my_turn


def finish(table, name, pick=0):
    """Returns the kinds of all that happened during the cues."""
    guide, kinds = learn(table, name), set()
    while guide.cue:
        kinds |= {event.kind for event in guide.referee.latest}
        follow(table, pick)
    return kinds


@pytest.mark.parametrize(("pick", "keeps_the_card"), [(0, True), (-1, False)])
def test_the_demo_shows_each_question_an_encounter_and_cards(table, pick, keeps_the_card):
    kinds = finish(table, "hunt", pick)

    view, events = table.match.view("ringbearer"), table.match.events()
    asked = {event.facts["question"] for event in events if event.kind == "asked"}
    assert asked == {"search", "perceive", "hunt"}
    assert {"tile", "flipped", "escaped", "card-played"} <= kinds
    assert ("false-trail" in view.hand) == keeps_the_card
    assert (view.to_exit, view.steps_left) == (3, 6)


@pytest.mark.parametrize(
    ("searched", "answer", "region", "guesses"),
    [
        ("28", "Yes: you have his trail", "II-C", ["29"]),
        ("19", "No: he has never been here", "II", ["31", "29"]),
        ("31", "No: he has never been here", "II-C", ["30", "29"]),
    ],
)
def test_the_visitor_hunts_before_he_flees(table, searched, answer, region, guesses):
    learn(table, "hunt")
    table.tap("go-on")
    assert table.sees("1 step, or up to 3")
    table.tap(f"space-{searched}", "ask-search")
    assert table.sees(answer)
    table.tap(f"area-{region}")
    assert table.sees("up to 2 steps")
    assert f"space-{searched}" not in table.controls

    for guess in guesses:
        assert not table.sees("Frodo is here!")
        table.tap(f"space-{guess}", "ask-hunt")

    assert table.sees("Frodo is here!")
    table.tap("go-on")
    assert table.sees("You are Frodo")


@pytest.mark.parametrize(
    ("start", "goals", "is_night"),
    [
        (hunting.STARTS[0], hunting.DAYLIGHT_RIDES, False),
        (hunting.STARTS[1], hunting.NIGHT_RIDES, True),
        *((place, hunting.TRAIL[-1:], True) for place in hunting.DAYLIGHT_RIDES),
    ],
)
def test_the_rules_allow_each_ride_of_the_visitors_hunt(table, start, goals, is_night):
    to_night = ("end", "write 14", "end", "end", "rest", "end") if is_night else ()
    opening = (*SET_UP, DICE, "write 11", "end", *to_night, f"adjust nazgul 1 {start}")
    table.open("hunt", *opening, options=ON_SCREEN)

    offered = {action.words for action in table.game.page.seat.actions()}
    assert {("1", "move", goal) for goal in goals} <= offered


def test_the_app_plays_on_after_the_demo_and_it_ends_at_bree(table):
    finish(table, "hunt")
    match, player = table.match, MapPlayer(table.game, Random(1))
    assert match.header.choices["level"] == "gentle"
    taught = len(match.events())

    while not match.result and match.view().step != "letter":
        for name in confirming(table.shell, player.step()):
            table.tap(name)
        wait_for_my_turn(table)

    assert any(event.kind in ("nazgul", "asked") for event in match.events()[taught:])
    if not match.result:
        assert table.sees("You have won Part 1")
        table.tap("next")
        assert isinstance(table.shell.stack.top, Home)


def test_teaching_the_table_gives_the_rules_and_then_plays_one_whole_day(table):
    guide, read = learn(table, "hunt-1"), []
    match = guide.referee.match
    while guide.cue.illustration:
        read += table.texts
        follow(table)
    while guide.cue:
        view, events = match.view("ringbearer"), match.events()
        follow(table)

    for rule in ("Daylight: 1 step", "Night: up to 2", "road: up to 3", "At 12 Corruption"):
        assert rule in " ".join(read)
    asked = [event.facts["question"] for event in events if event.kind == "asked"]
    assert asked == ["search", "perceive", "hunt"]
    assert (view.step, view.track, view.corruption) == ("roll", 3, 2)


def test_the_first_evening_covers_both_parts(table):
    assert {"gave", "answered", "tile", "flipped", "escaped"} <= finish(table, "hunt-2")
    assert {"part-two", "deed", "answered"} <= finish(table, "hunt-3")


def test_the_showcase_finds_frodo_and_ends_on_the_encounter(table):
    show = find_demos("hunt").showcase
    table.open("hunt", *show.opening, options=show.options, seed=show.seed, **show.choices)

    shown = []
    for name in show.taps(table.shell, Random(0)):
        table.finger.press(name)
        table.finger.lift()
        table.finger.wait(1)
        shown += table.texts

    assert 4 <= table.finger.taps <= 8
    assert "Frodo is here!" in shown
    assert table.sees("An Encounter")
    assert table.sees("Frodo draws 2 tiles.")  # One Nazgûl is at 19, and one a step away.
