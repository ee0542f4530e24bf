"""`play --player`, `concede` and `results`."""

import json

import pytest


def play(ringtable, game, names, *lines):
    players = [word for name in names for word in ("--player", name)]
    return ringtable("play", game, "--json", "--seed", 1, *players, typed="\n".join(lines))


@pytest.mark.parametrize(
    ("game", "loser", "seats"),
    [
        ("hunt", "ringbearer", ["ringbearer", *["ringwraiths"] * 4]),
        ("confrontation", "fellowship", ["fellowship", "sauron"]),
        ("sauron", "sauron", ["sauron", *["fellowship"] * 3]),
    ],
)
def test_everyone_named_is_in_the_results(ringtable, game, loser, seats):
    names = ["Anna", "Ben", "Chloé", "David", "Eve"][: len(seats)]

    first, last = map(
        json.loads, play(ringtable, game, names, f"concede {loser}").stdout.splitlines()
    )

    assert not any(action.startswith("concede") for action in first["actions"]) and last["ok"]
    (result,) = json.loads(ringtable("results", "--json").stdout)["plays"]
    assert result["game"] == game
    assert result["players"] == [
        {"name": name, "seat": seat, "won": seat != loser}
        for name, seat in zip(names, seats, strict=True)
    ]
    assert len(ringtable("results", "--csv").stdout.splitlines()) == 1 + len(names)


@pytest.mark.parametrize(
    ("names", "cause"),
    [(["A", "B", "C"], "room for 2"), (["Ann", "ANN"], "named twice"), (["x" * 21], "at most 20")],
)
def test_names_that_cannot_be_seated_are_refused_and_no_game_is_begun(ringtable, names, cause):
    done = play(ringtable, "confrontation", names)

    assert done.returncode == 1 and cause in done.stderr
    assert json.loads(ringtable("saves", "list", "--json").stdout) == []
