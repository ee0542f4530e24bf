"""What the Hunt's lessons teach, and what follows the demo."""

from random import Random

import pytest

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
    assert (view.step, view.track, view.corruption) == ("refresh", 3, 2)


def test_the_first_evening_covers_both_parts(table):
    assert {"gave", "answered", "tile", "flipped", "escaped"} <= finish(table, "hunt-2")
    assert {"part-two", "deed", "answered"} <= finish(table, "hunt-3")


def test_the_showcase_ends_with_frodo_found(table):
    show = find_demos("hunt").showcase
    table.open("hunt", *show.opening, options=show.options, seed=show.seed, **show.choices)

    for name in show.taps(table.shell, Random(0)):
        table.finger.press(name)
        table.finger.lift()
        table.finger.wait(1)

    assert 4 <= table.finger.taps <= 8
    assert "Frodo is here!" in table.texts
