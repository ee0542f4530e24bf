"""Rules of thumb, one step deep: what catches a level's eye, and how play-outs go on.

They read the acting side's own pieces, and of the other side only what the table knows.
"""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from companion.engine.action import Action
from companion.games.confrontation.board import FORWARD, MORDOR, ROW, SHIRE
from companion.games.confrontation.content import (
    FELLOWSHIP,
    FRODO,
    PER_SIDE,
    SAM,
    SAURON,
    STRENGTH,
    TEXT_CARDS,
    TILE_OF,
    TILES_OF,
)
from companion.games.confrontation.rules import endings
from companion.games.confrontation.rules.combat import cards, questions
from companion.games.confrontation.rules.state import State

NOISE = 2.5
WINNING_SCORE = 100.0
_AVERAGE_CARD_VALUE = 3.5
# What a fighter is worth in an attack, where its text matters more than its strength.
_ATTACK_STRENGTH = STRENGTH | {
    "boromir": 5,
    "pippin": 3,
    "faramir": 4,
    "orcs": 6,
    "orcs-v": 6,
    "gollum": 3,
}
_TEXT_CARD_LIKING = {"magic": 1.0, "eye": 1.2}


def pick(state: State, actions: Sequence[Action], random: Random, noise: float = NOISE) -> Action:
    if len(actions) == 1:
        return actions[0]
    luck = random.random
    scored = zip(scores(state, actions), actions, strict=True)
    return max(scored, key=lambda pair: pair[0] + noise * luck())[1]


def scores(state: State, actions: Sequence[Action]) -> list[float]:
    if state.combat and state.step != "attack":
        return [_in_combat(state, action) for action in actions]
    if state.step == "place":
        return [_placing(state, action) for action in actions]
    threats = _threats(state, 1 - state.side)
    return [
        _moving(state, TILE_OF[action.words[0]], action.words[1], threats)
        if action.verb == "move"
        else 3.0 * (action.verb == "use") - (action.verb == "special")
        for action in actions
    ]


def is_goal(state: State, tile: int, region: str) -> bool:
    if state.side == FELLOWSHIP:
        return region == MORDOR and tile == endings.bearer(state)
    return region == SHIRE and (
        state.places(SAURON).count(SHIRE) == endings.SHIRE_FALLS_TO - 1
        or state.faces[tile] == "witch-king-v"
    )


def has_ring(state: State) -> bool:
    """Whether the side that acts is fighting with its Ring-bearer."""
    fight = state.fight
    return fight.acting == FELLOWSHIP and fight.fighters[FELLOWSHIP] == endings.bearer(state)


def _is_idle(state: State, card: str) -> bool:
    """Whether the card would do nothing, whatever the other side plays."""
    side = state.fight.acting
    if card == "retreat":
        return not questions.exits(state, side, questions.CARD_RETREAT[side])
    return card == "magic" and not state.discards[side]


@lru_cache(maxsize=20_000)
def _estimate(faces: tuple[str, ...], could_be: int) -> tuple[float, float]:
    """A piece's likely strength, and the chance that it is its side's first tile: Frodo."""
    strengths = [STRENGTH[face] for index, face in enumerate(faces) if could_be >> index & 1]
    return sum(strengths) / len(strengths), (could_be & 1) / len(strengths)


def _threats(state: State, side: int) -> dict[str, tuple[int, float, float]]:
    """By region: how many of that side's pieces, their likely strength, the chance of Frodo."""
    faces = state.faces[side * PER_SIDE : (side + 1) * PER_SIDE]
    found: dict[str, tuple[int, float, float]] = {}
    for tile in TILES_OF[side]:
        if (region := state.where[tile]) in ROW:
            strength, frodo = _estimate(faces, state.could_be[tile])
            count, before, chance = found.get(region, (0, 0.0, 0.0))
            found[region] = (count + 1, (before * count + strength) / (count + 1), chance + frodo)
    return found


def _moving(
    state: State, tile: int, region: str, foes: dict[str, tuple[int, float, float]]
) -> float:
    if is_goal(state, tile, region):
        return WINNING_SCORE
    count, strength, frodo = foes.get(region, (0, 0.0, 0.0))
    edge = _ATTACK_STRENGTH[state.faces[tile]] - strength - 1.5 * (count - 1)
    if state.side == SAURON:
        if count:
            return 0.5 + 0.4 * edge + 4 * frodo
        # A piece that has passed Frodo can never stop him.
        passed = sum(
            chance for place, (*_others, chance) in foes.items() if ROW[place] >= ROW[region]
        )
        return -1.5 * passed
    if tile != endings.bearer(state):
        return 0.5 + 0.5 * edge if count else -1.0 * (region == MORDOR)
    if count:
        return -8.0
    if all(ROW[place] <= ROW[region] for place in foes):
        return 6.0
    return -3.0 if any(ahead in foes for ahead in FORWARD[FELLOWSHIP][region]) else -0.3


def _placing(state: State, action: Action) -> float:
    face, region = action.words
    at_home = region in (SHIRE, MORDOR)
    if TILE_OF[face] in (FRODO, SAM):
        return 3.0 * at_home
    return 0.0


def _in_combat(state: State, action: Action) -> float:
    fight = state.fight
    side = fight.acting
    lead = STRENGTH[state.fighter(side)] - STRENGTH[state.fighter(1 - side)]
    if fight.sam_strong:
        lead += 3 if side == FELLOWSHIP else -3
    if action.verb == "card":
        return _card(state, action.words[0], lead)
    if action.verb in ("retreat", "special"):
        return 5.0 if has_ring(state) or any(fight.beaten) else -0.8 * lead
    if state.step == "no-cards" and action.verb == "use":
        return 5.0 if lead > 0 else -5.0
    return 2.0 * (action.verb in ("use", "swap"))


def _card(state: State, card: str, lead: int) -> float:
    """The least that is likely to win; or, with no hope, a way out."""
    fight = state.fight
    shown = fight.counted[1 - fight.acting] if fight.face_up[1 - fight.acting] else None
    if fight.acting == SAURON and cards.is_ignored(state, card):
        return 2 - 0.6 * (int(card) if card.isdigit() else _AVERAGE_CARD_VALUE)
    if _is_idle(state, card) or (shown == "eye" and card in TEXT_CARDS):
        return -2.0
    if shown is not None and card == "eye":
        return 6.0 if shown in ("retreat", "sacrifice") else -2.0
    if shown == "cloak" and card.isdigit():
        return 2 - 0.5 * int(card)
    against = _AVERAGE_CARD_VALUE if shown is None else int(shown) if shown.isdigit() else 0
    if card.isdigit():
        margin = lead + int(card) - against
        return 3 - 0.5 * margin if margin > 0 else 1 + 0.5 * margin
    if card == "retreat":
        return 4.0 if has_ring(state) else -0.7 * lead
    if card == "sacrifice":
        return -9.0 if has_ring(state) else -0.9 * lead
    if card == "cloak":
        return 2.5 if lead > 0 else -2.0
    return _TEXT_CARD_LIKING[card]
