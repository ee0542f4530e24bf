"""The record of results, the people in it, and the lamps' explanation."""

import csv
import json

import pytest

from companion.engine.catalogue import TITLES, find_game
from companion.referee.archive import all_plays
from companion.referee.people import everyone
from companion.referee.results import Player
from tests.games.hunt.screens.test_hunt import WRAITHS_TURN


def lose_frodo(table, bearer, wraiths):
    names = {"name-ringbearer": bearer, "name-ringwraiths": wraiths}
    table.open("hunt", *WRAITHS_TURN, "adjust corruption 12", **names)
    table.tap("done")


@pytest.fixture
def regulars(table):
    for players in (("Ada", "Ben"), ("Ada", "Ben"), ("Ben", "Cy")):
        lose_frodo(table, *players)
    return table


def tallies(table):
    """Each name, and the line under it."""
    texts = table.texts
    return [(texts[at - 1], text) for at, text in enumerate(texts) if " win" in text]


def test_results_are_by_person_and_side_and_outlast_their_games(regulars):
    regulars.tap("saves", "delete-1", "confirm", "back", "results")

    assert tallies(regulars) == [
        ("Ben", "2 wins in 3"),
        ("Cy", "1 win in 1"),
        ("Ada", "0 wins in 2"),
    ]
    assert all(map(regulars.sees, ("2 of 2", "0 of 1", "Cy beat Ben.")))


def test_a_person_is_renamed_merged_and_removed_everywhere(regulars):
    table = regulars
    table.tap("results", "person-Ada", "rename", "clear")
    table.type_by_hand(*"Adèle", "enter")
    table.tap("person-Cy", "merge", "known-Adèle", "confirm")
    assert tallies(table) == [("Ben", "2 wins in 3"), ("Adèle", "1 win in 3")]

    table.tap("person-Ben", "remove", "confirm", "back", "saves")

    assert everyone(table.store) == ["Adèle"] and len(all_plays(table.store, find_game)) == 3
    assert table.sees("Adèle") and not any(map(table.sees, ("Ben", "Cy", "Ada")))


def test_results_of_the_last_release_get_their_sides_from_the_saved_game(table):
    lose_frodo(table, "Ada", "Ben")
    header = table.store.header(1)
    table.store.query("DELETE FROM records WHERE shelf = 'results'")
    for key, names in ((f"{header.saved_at}-1", ("Ada", "Ben")), ("1000000000-7", ("Di", "Ed"))):
        outcomes = dict(zip(names, ("lost", "won"), strict=True))
        table.store.write("results", key, {"game": "hunt", "ended_at": 5, "outcomes": outcomes})
    lose_frodo(table, "Flo", "Gus")

    assert [play.players for play in all_plays(table.store, find_game)] == [
        [Player("Di", "", False), Player("Ed", "", True)],
        [Player("Ada", "ringbearer", False), Player("Ben", "ringwraiths", True)],
        [Player("Flo", "ringbearer", False), Player("Gus", "ringwraiths", True)],
    ]


def test_results_go_to_a_stick_and_a_name_is_no_formula(table, stick):
    lose_frodo(table, "=1+1", "Zoé, Jr")
    table.tap("results", "evenings")
    for kind in ("csv", "json"):
        table.tap("save-results", kind, "next", "close")

    with (stick / "ringtable-results.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [(row["name"], row["seat"], row["won"]) for row in csv.DictReader(file)]
    assert rows == [("'=1+1", "ringbearer", "no"), ("Zoé, Jr", "ringwraiths", "yes")]
    (play,) = json.loads((stick / "ringtable-results.json").read_bytes())["plays"]
    assert play["players"][0] == {"name": "=1+1", "seat": "ringbearer", "won": False}


def test_time_counts_between_steps_but_not_over_a_break_or_by_the_time_of_day(table, mocker):
    table.open("hunt", *WRAITHS_TURN)
    for minutes, time_of_day in ((10, 4e9), (600, 0), (15, 1e9)):
        mocker.patch("time.time", return_value=time_of_day)
        table.finger.wait(minutes * 60)
        table.play("adjust corruption +1")

    table.tap("menu", "home", "saves")

    assert table.sees("· 25 min")


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", TITLES)
def test_a_touch_explains_the_lamps(table, game, language):
    table.shell.change_settings(language=language)
    table.open(game)
    assert "lamps" not in table.controls
    table.shell.run(lambda: table.shell.change_settings(shows_lamps=True))

    table.tap("lamps")

    assert table.sees("3. ") and table.sees("bouton" if language == "fr" else "button")
