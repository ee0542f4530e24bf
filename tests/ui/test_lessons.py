"""Every lesson, finished by touch. Each game's own tests say what its lessons teach."""

import pytest

from companion.engine.catalogue import TITLES
from companion.ui.game.lesson import find_lessons
from companion.ui.screens.home import Home
from tests.ui.kiosk import guide_of
from tests.ui.lessons import follow, learn

EVENINGS = [
    f"{game}-{number}"
    for game in TITLES
    for number, _lesson in enumerate(find_lessons(game).first_evening, 1)
]


@pytest.mark.parametrize(("language", "pick"), [("en", 0), ("fr", -1)])
@pytest.mark.parametrize("name", [*TITLES, *EVENINGS])
def test_each_lesson_is_finished_within_the_rules_and_saves_nothing(table, name, language, pick):
    table.shell.run(lambda: table.shell.change_settings(language=language))
    guide = learn(table, name)
    match = guide.referee.match

    while guide.cue:
        assert table.finger.taps < 200
        assert not any(event.kind == "override" for event in match.events())
        follow(table, pick)

    assert table.store.count_games() == 0
    assert isinstance(table.shell.stack.top, Home) == (not guide.lesson.bot)


@pytest.mark.parametrize("game", TITLES)
def test_each_demo_has_a_choice_that_changes_what_follows(table, game):
    pictures = set()
    for pick in (0, -1):
        guide = learn(table, game)
        while len(follow(table, pick)) == 1:
            assert guide.cue
        pictures.add(table.pixels())
        table.shell.run(table.shell.go_home)

    assert len(pictures) == 2


def test_the_language_changes_in_mid_lesson(table):
    learn(table, "confrontation")
    in_english = set(table.texts)
    sentence = guide_of(table).cue.sentence
    table.tap("language")

    assert sentence in in_english
    assert sentence not in table.texts
