"""The demo's three endings, and the attract loop's moment, by touch."""

from random import Random

import pytest

from companion.ui.frame.script import find_demos
from tests.ui.kiosk import live_controls
from tests.ui.lessons import learn


def play_the_demo(table, *choices):
    """Returns every page's words, and the game as it stood on each."""
    guide, choices, pages = learn(table, "sauron"), list(choices), []
    while guide.cue:
        pages.append((" ".join(table.texts), table.game.public.view))
        live = live_controls(table)
        table.tap(choices.pop(0) if len(live) > 1 else live[0])
    assert not choices
    return pages


def places(view):
    return {name: view.hobbit(name).position for name in view.living} | {
        "rider": view.rider.position
    }


def view_at(pages, words):
    return next(view for text, view in pages if words in text)


def test_giving_up_pippin_wins_the_game_without_him(table):
    pages = play_the_demo(table, "sacrifice")

    assert view_at(pages, "Pippin meets Sauron, and is out").living == ("frodo", "sam")
    at_the_fire = view_at(pages, "Frodo is one step from Sauron")
    assert places(at_the_fire) == {"frodo": 9, "sam": 3, "rider": 14}
    assert at_the_fire.sauron == 10
    assert view_at(pages, "It cost you Pippin").ending == "destroyed"


def test_sparing_pippin_and_pushing_the_rider_back_wins_with_every_hobbit(table):
    pages = play_the_demo(table, "spare", "push")

    assert view_at(pages, "The Rider stays on 14").rider.position == 14
    assert view_at(pages, "That takes him from 11 to 14").rider.position == 11
    end = view_at(pages, "did not lose a single friend")
    assert (end.ending, end.living) == ("destroyed", ("frodo", "sam", "pippin"))


def test_sparing_pippin_and_rushing_on_lets_the_rider_home(table):
    pages = play_the_demo(table, "spare", "rush")

    end = view_at(pages, "all the hobbits lose together")
    assert (end.ending, end.rider.position, end.living) == ("rider", 15, ("frodo", "sam"))
    assert any("If one hobbit survives Sauron’s card, the Ring is destroyed" in t for t, _ in pages)


def test_the_demo_says_what_the_game_needs_and_shows_each_rule_at_work(table):
    pages = play_the_demo(table, "sacrifice")

    assert "It needs the base game" in pages[0][0]
    assert all(words in pages[-1][0] for words in ("The hobbits win", "Sauron wins", "base game"))
    found = view_at(pages, "The Rider finds Frodo")
    assert found.rider.homeward and found.rider.position == found.hobbit("frodo").position == 6
    after = view_at(pages, "four spaces away")
    assert places(after) == {"frodo": 8, "sam": 3, "pippin": 9, "rider": 11}
    for title in ("Hoofbeats", "The Lidless Eye", "A Hidden Path", "A Cold Whisper", "Last Fury"):
        shown = [text for text, _view in pages if title in text]
        assert shown and all("Practice card" in text for text in shown)


@pytest.mark.parametrize("choices", [("spare", "rush"), ("spare", "push")])
def test_every_french_page_fits(table, choices):
    table.shell.run(lambda: table.shell.change_settings(language="fr"))

    assert "Il faut le jeu de base" in play_the_demo(table, *choices)[-1][0]


def test_the_showcase_destroys_the_ring_in_a_few_taps_as_the_lights_change(table):
    show = find_demos("sauron").showcase
    table.open("sauron", *show.opening, options=show.options)
    eyes = []

    for name in show.taps(table.shell, Random(1)):
        eyes.append(table.referee.lights().eye)
        table.tap(name)

    assert 4 <= len(eyes) <= 8
    assert set(eyes) == {"on", "flashing", "off"}
    assert table.game.is_at_the_end and table.game.public.view.ending == "destroyed"
