"""Plain opponents for The Confrontation, which share no judgement with the app's own.

Each reads only its seat's view, and scores every action. Chance breaks the ties.
"""

from companion.games.confrontation.board import MORDOR, ROW, SHIRE
from companion.games.confrontation.content import STRENGTH


def rusher(view, action):
    """It runs for the goal: with Frodo, or with whichever of Sauron's pieces is furthest on."""
    if action.verb != "move":
        return _otherwise(view, action)
    face, region = action.words
    if view.side == "sauron":
        return -ROW[region]
    if face == "frodo":
        return 9 if region == MORDOR or not _foes_in(view, region) else -9
    return _foes_in(view, region)


def brawler(view, action):
    """It attacks whenever it can, strongest piece first, and Frodo moves last."""
    if action.verb != "move":
        return _otherwise(view, action)
    face, region = action.words
    if face == "frodo":
        return 99 if region == MORDOR else -1 - _foes_in(view, region)
    return 10 * bool(_foes_in(view, region)) + STRENGTH[face]


def wall(view, action):
    """It brings up its rearmost piece, and attacks only with a strength of 4 or more."""
    if action.verb != "move":
        return _otherwise(view, action)
    face, region = action.words
    if face == "frodo":
        return 99 if region == MORDOR else -7 - 9 * _foes_in(view, region)
    if _foes_in(view, region):
        return 1 if STRENGTH[face] >= 4 else -6
    return ROW[region] - ROW[MORDOR] if view.side == "sauron" else -ROW[region]


def _foes_in(view, region):
    there = view.regions[region]["sauron" if view.side == "fellowship" else "fellowship"]
    return there.hidden + len(there.revealed)


def _otherwise(view, action):
    """Frodo starts at home and flees when he can. Everyone else plays the highest number."""
    if action.verb == "place":
        return action.words == ("frodo", SHIRE)
    if view.fighter == "frodo" and "retreat" in (action.verb, *action.words):
        return 9
    if action.verb == "card":
        return int(action.words[0]) if action.words[0].isdigit() else 0
    return action.verb == "use"


SCRIPTS = {script.__name__: script for script in (rusher, brawler, wall)}
