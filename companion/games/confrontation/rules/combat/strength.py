"""What each fighter adds up."""

from companion.games.confrontation.content import FELLOWSHIP, SAURON, STRENGTH
from companion.games.confrontation.rules.combat import questions
from companion.games.confrontation.rules.combat.abilities import text_in_force
from companion.games.confrontation.rules.state import State

_SAM_WITH_FRODO_STRENGTH = 5
_ATTACKING_ORCS_STRENGTH = 6
_GANDALFS_BONUS = 1
AT_HOME = {"treebeard": ("in-fangorn", 6), "theoden": ("in-rohan-or-gondor", 4)}
"""By face: the question that tells whether it is at home, and its strength there."""


def _sauron_strength(state: State) -> int:
    face = state.fighter(SAURON)
    charges = face == "orcs-v" and state.fight.attacker == SAURON
    return _ATTACKING_ORCS_STRENGTH if charges else STRENGTH[face]


def _fellowship_strength(state: State, at_home: bool) -> int:
    text = text_in_force(state)
    if state.fight.sam_strong:
        return _SAM_WITH_FRODO_STRENGTH
    if text == "sam-v" and state.fight.attacker == SAURON:
        return _sauron_strength(state)
    return AT_HOME[text][1] if at_home else STRENGTH[state.fighter(FELLOWSHIP)]


def terms(state: State, at_home: bool) -> tuple[list[int], list[int]]:
    """What each side adds up: its fighter, its card, and Gandalf's help."""
    added = [_fellowship_strength(state, at_home)], [_sauron_strength(state)]
    for side, card in enumerate(state.fight.counted):
        if card.isdigit():
            added[side].append(int(card))
    if state.fight.helped:
        added[FELLOWSHIP].append(_GANDALFS_BONUS)
    return added


def is_at_home(state: State) -> bool | None:
    """Whether the region makes the Fellowship's fighter stronger. None if nobody has said."""
    text = text_in_force(state)
    return text in AT_HOME and questions.answer(state, AT_HOME[text][0])
