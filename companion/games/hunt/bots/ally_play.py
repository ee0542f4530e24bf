"""Rules of thumb for the Ring-bearer's practice cards."""

from collections.abc import Sequence

from companion.engine.action import Action, act
from companion.games.hunt.bots.flight import CARD_WORTH
from companion.games.hunt.bots.terrain import Terrain
from companion.games.hunt.notation import dots_written, last_location, lies_in
from companion.games.hunt.practice_decks import HAND_LIMIT
from companion.games.hunt.rules import dice
from companion.games.hunt.views import BearerView

_GLADLY = (act("play", "hearth"), act("play", "thunder", "sword"), act("play", "shortcut"))


def reply(view: BearerView, actions: Sequence[Action]) -> Action:
    """It cancels a question that would give Frodo away."""
    question, here = view.question, last_location(view.trail) or ""
    assert question
    is_close = question.target == here or (
        question.kind == "perceive" and lies_in(view.areas.get(here), question.target)
    )
    cancels = [action for action in actions if action.verb == "play"]
    return cancels[0] if cancels and is_close and not view.frodo_found else act("answer")


def drop(actions: Sequence[Action]) -> Action:
    return min(actions, key=lambda action: CARD_WORTH[action.word(0)])


def spend_a_token(view: BearerView, actions: Sequence[Action]) -> Action | None:
    """One is kept back while the hand can cancel a Hunt."""
    spare = view.fellowship - ("hollow-tree" in view.hand)
    if not view.cards or spare < 1:
        return None
    if act("use", "sam") in actions:
        return act("use", "sam")
    has_room = len(view.hand) < HAND_LIMIT - (view.part == 2)
    return act("draw") if act("draw") in actions and has_room else None


def shelter(view: BearerView, actions: Sequence[Action], terrain: Terrain) -> Action | None:
    """After Frodo's move, if a Nazgûl could Hunt him where he stands."""
    here, swords = last_location(view.trail) or "", dice.unspent(view.dice)
    swords = [face for face in swords if face in dice.AS_SWORD]
    turns = terrain.turns_to(here)
    if not (swords or view.night_move) or all(turns[n.space] > 1 for n in view.nazgul):
        return None
    ways = [act("play", "watchman", here)]
    if len(swords) == 1 and not view.night_move:
        ways.append(act("play", "thunder", swords[0]))
    standing = here, dots_written(view.journal)
    if any(terrain.to_exit((p, 0)) < terrain.to_exit(standing) for p in view.reach):
        ways.append(act("play", "shortcut"))  # A dot would leave him where he is.
    return next((way for way in ways if way in actions), None)


def obvious_card(actions: Sequence[Action]) -> Action | None:
    return next((card for card in _GLADLY if card in actions), None)
