"""The Fellowship's chance of winning from a whole position, between two turns.

It is a network with one small hidden layer over the features below.
`python -m tests.bench.fit_judgement` fits `weights.json` to the app's games against itself.
"""

import json
import math
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from pathlib import Path

from companion.games.confrontation.board import AROUND, FORWARD, MORDOR, REGIONS, ROW
from companion.games.confrontation.content import (
    CARDS,
    CLASSIC,
    FELLOWSHIP,
    PER_SIDE,
    SEATS,
    STRENGTH,
    TILE_OF,
    TILES_OF,
    VARIANT,
)
from companion.games.confrontation.rules import endings
from companion.games.confrontation.rules.state import State

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
WEIGHT_SCALE = 1000
_ROWS_REACHED_BACK = {"witch-king": 1, "flying-nazgul": 7}
_UNCATCHABLE_CHANCE = 0.99
_FACE_INDEX = {face: index for index, face in enumerate((*CLASSIC, *VARIANT))}
_REGION_INDEX = {region: index for index, region in enumerate(REGIONS)}
_CARD_INDEX = [
    {card: 9 * side + index for index, card in enumerate(hand)} for side, hand in enumerate(CARDS)
]
# How many features each group has: the product of the ranges of what `features` combines in it.
_SIZES = {
    "alive": 36,
    "ahead": 36,
    "spent": 18,
    "numbers": 100,
    "blockers": 7 * 10,
    "escort": 7 * 5,
    "odds": 13 * 6,
    "exposed": 2 * 3 * 2 * 7,
    "race": 2 * 7 * 17,
    "tempo": 12 * 2,
    "flier": 2 * 2 * 2,
    "known": 10,
    "row": 36 * 7,
    "held": 2 * 16,
    "ring": 2 * 16,
}
_OFFSET = dict(zip(_SIZES, accumulate(_SIZES.values(), initial=0), strict=False))
FEATURES = sum(_SIZES.values())


def _moves_to_the_shire(foes: Sequence[str]) -> int:
    rows = sorted(ROW[region] for region in foes if region in ROW)
    return min(16, sum(rows[:3])) if len(rows) >= 3 else 16


def _is_uncatchable(state: State) -> bool:
    """Nothing can catch the Ring-bearer any more, and he is in Mordor before the Shire falls."""
    row, foes = ROW[state.where[endings.bearer(state)]], state.where[PER_SIDE:]
    for face, region in zip(state.faces[PER_SIDE:], foes, strict=True):
        if region in ROW and ROW[region] + _ROWS_REACHED_BACK.get(face, 0) > row:
            return False
    return _moves_to_the_shire(foes) >= ROW[MORDOR] - row + (state.side != FELLOWSHIP)


def features(state: State) -> list[int]:
    """Positions in the weights. A piece is `ahead` if it is nearer to Mordor than the Ring is."""
    where, faces, bearer = state.where, state.faces, endings.bearer(state)
    home = where[bearer]
    ring_row, found = ROW[home], list[int]()
    counts, ahead, power, spare_moves = [0, 0], [0, 0], [0, 0], 0
    for tile, region in enumerate(where):
        if region not in ROW:
            continue
        side, face, row = tile >= PER_SIDE, faces[tile], ROW[region]
        counts[side] += 1
        found += (_FACE_INDEX[face], _OFFSET["row"] + 7 * _FACE_INDEX[face] + row)
        found.append(_OFFSET["held"] + 2 * _REGION_INDEX[region] + side)
        if tile != bearer and (row > ring_row or (row == ring_row and not side)):
            found.append(_OFFSET["ahead"] + _FACE_INDEX[face])
            ahead[side] += 1
            power[side] += STRENGTH[face] + 1
        if not side and tile != bearer:
            spare_moves += 6 - row
    foes = where[PER_SIDE:]
    to_shire = _moves_to_the_shire(foes)
    hunters = min(2, sum(region in FORWARD[FELLOWSHIP][home] for region in foes))
    is_alone = where[:PER_SIDE].count(home) == 1
    flier = TILE_OF["flying-nazgul"]
    can_fly = where[flier] in ROW and faces[flier] == "flying-nazgul"
    has_exit = any(ROW[near] == ring_row and near not in foes for near in AROUND[home])
    found += [
        _OFFSET["spent"] + _CARD_INDEX[side][card]
        for side in (0, 1)
        for card in state.discards[side]
    ]
    found += (
        _OFFSET["numbers"] + 10 * counts[0] + counts[1],
        _OFFSET["blockers"] + 10 * ring_row + ahead[1],
        _OFFSET["escort"] + 5 * ring_row + min(4, ahead[0]),
        _OFFSET["odds"] + 6 * max(0, min(12, (power[0] - power[1]) // 3 + 7)) + min(5, ahead[1]),
        _OFFSET["exposed"] + ((state.side * 3 + hunters) * 2 + is_alone) * 7 + ring_row,
        _OFFSET["race"] + (state.side * 7 + ring_row) * 17 + to_shire,
        _OFFSET["tempo"] + 2 * min(11, spare_moves // 2) + (ahead[1] > 0),
        _OFFSET["flier"] + (can_fly * 2 + is_alone) * 2 + has_exit,
        _OFFSET["ring"] + 2 * _REGION_INDEX[home] + state.side,
        _OFFSET["known"]
        + sum(state.could_be[t] & 1 for t in TILES_OF[FELLOWSHIP] if where[t] in ROW),
    )
    return found


@cache
def _weights() -> tuple[list[list[int]], list[float]]:
    """A row for each feature, and the hidden units' weights. A row's first item bypasses them."""
    *rows, outputs = json.loads(WEIGHTS_FILE.read_text())
    return rows, outputs


def fellowship_chance(state: State) -> float:
    if state.ending:
        return float(state.ending.winner == SEATS[FELLOWSHIP])
    if _is_uncatchable(state):
        return _UNCATCHABLE_CHANCE
    rows, outputs = _weights()
    direct, *hidden = map(sum, zip(*map(rows.__getitem__, features(state)), strict=False))
    units = (weight * level for weight, level in zip(outputs, hidden, strict=True) if level > 0)
    return 1 / (1 + math.exp(-(direct + sum(units)) / WEIGHT_SCALE))
