"""Where `steady` and `strong` set their pieces up: as suits each, and never twice alike."""

import math
from collections.abc import Sequence
from random import Random

from companion.engine.action import Action
from companion.games.confrontation.board import MORDOR, ROW

_NO_LIKING = (0.0, 0.0, 0.0)
_LIKING = {
    # At home, in the second rank, in the front rank.
    "frodo": (2.0, 0.9, -3.0),
    "sam": (1.6, 0.6, -2.0),
    "pippin": (-0.3, 0.0, 0.5),
    "boromir": (0.3, 0.3, 0.3),
    "gimli": (-0.5, 0.3, 0.8),
    "legolas": (0.5, 0.5, 0.0),
    "aragorn": (0.0, 0.5, 0.3),
    "gandalf": (-0.2, 0.3, 0.5),
    "balrog": (-0.6, 0.1, 0.7),
    "orcs": (-0.6, 0.0, 0.7),
    "shelob": (-0.2, 0.0, 0.5),
    "witch-king": (0.0, 0.8, 0.3),
    "flying-nazgul": (0.5, 0.0, -0.4),
    "black-rider": (0.5, 0.2, -0.3),
    "cave-troll": (0.8, 0.8, -0.5),
    "frodo-v": (1.6, 0.9, -2.0),
    "sam-v": (1.2, 0.6, -1.0),
    "smeagol": (-0.5, 0.0, 0.5),
    "treebeard": (1.0, 0.0, -0.5),
    "gandalf-v": (0.0, 0.5, 0.5),
    "orcs-v": (-0.3, 0.0, 0.5),
    "uruk-hai": (1.0, 0.5, -0.5),
    "witch-king-v": (0.0, 0.5, 0.5),
    "flying-nazgul-v": (0.5, 1.0, 0.0),
    "watcher": (0.9, 0.3, -0.6),
}
_PLACED_FIRST = ("frodo", "frodo-v", "sam", "sam-v")
_TEMPERATURE = 0.6
"""How far chance may outweigh a liking, so that the set-up cannot be guessed."""


def place(actions: Sequence[Action], random: Random) -> Action:
    """After Frodo and Sam, in any order: a fixed one would leave the same pieces over."""

    def weight(action: Action) -> float:
        face, region = action.words
        rows_from_home = min(ROW[region], ROW[MORDOR] - ROW[region])
        return math.exp(_LIKING.get(face, _NO_LIKING)[rows_from_home] / _TEMPERATURE)

    faces = list(dict.fromkeys(action.words[0] for action in actions))
    first = next((face for face in _PLACED_FIRST if face in faces), None) or random.choice(faces)
    places = [action for action in actions if action.words[0] == first]
    return random.choices(places, list(map(weight, places)))[0]
