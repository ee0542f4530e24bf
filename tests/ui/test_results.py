"""The record of results, and the lamps' explanation."""

import pytest

from companion.engine.catalogue import TITLES
from tests.games.hunt.screens.test_hunt import WRAITHS_TURN


def lose_frodo(table, bearer, wraiths, seed):
    names = {"name-ringbearer": bearer, "name-ringwraiths": wraiths}
    table.open("hunt", *WRAITHS_TURN, "adjust corruption 12", seed=seed, **names)
    table.tap("done")


def test_results_are_kept_by_name_and_outlast_their_games(table):
    for seed, players in enumerate((("Ada", "Ben"), ("Ada", "Ben"), ("Ben", "Cy"))):
        lose_frodo(table, *players, seed)
    table.tap("saves", "delete-1", "confirm", "back", "results")

    shown = [text for text in table.texts if text in ("Ada", "Ben", "Cy") or text[0].isdigit()]
    assert shown == ["Ben", "2 of 3", "Cy", "1 of 1", "Ada", "0 of 2"]

    table.tap("forget-0", "confirm")
    assert not table.sees("Ben") and table.sees("0 of 2")


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", TITLES)
def test_a_touch_explains_the_lamps(table, game, language):
    table.shell.change_settings(language=language)
    table.open(game)

    table.tap("lamps")

    assert table.sees("3. ") and table.sees("bouton" if language == "fr" else "button")
