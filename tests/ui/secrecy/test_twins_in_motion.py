"""Two games that differ in a secret look the same to the table, frame by frame."""

import json

import pytest

from tests.games.hunt.screens.test_hunt import KNOWS_TEN

pytestmark = pytest.mark.usefixtures("painting")


def film(table, *lines):
    """The table's frames, from the moment of each step until all is at rest."""
    frames = []
    for line in lines:
        table.play(*line.split(", "))
        for seconds in (0, 1 / 16, 1 / 8, 1 / 4, 1 / 2, 1.25):  # They add up with no rounding.
            table.finger.wait(seconds)
            frames.append(hash(table.pixels()))
    return frames


def hunt(table, move):
    table.open("hunt", *KNOWS_TEN)
    table.tap("curtain")
    table.shell.run(table.game.shut_curtain)
    return film(table, f"write {move}", "end", "search 30, answer", "end")


def confrontation(table, mover):
    other = "gimli" if mover == "frodo" else "frodo"
    pieces = {mover: "arthedain", other: "cardolan", "warg": "gondor", "orcs": "mordor"}
    position = json.dumps({"to_move": "fellowship", "pieces": pieces})
    table.open("confrontation", options={"position": position})
    return film(table, f"move {mover} eregion", "move warg rohan")


@pytest.mark.parametrize(
    ("play", "secrets"), [(hunt, ("dot", "10")), (confrontation, ("frodo", "gimli"))]
)
def test_twin_games_give_equal_public_frames_during_motion(table, play, secrets):
    one, other = (play(table, secret) for secret in secrets)

    assert one == other
    assert len(set(one)) > len(one) / 6, "Nothing moved."
