"""Whole positions that agree with all that a seat knows."""

from collections.abc import Container, Sequence
from random import Random
from typing import NamedTuple

from companion.engine.events import Event
from companion.games.confrontation.board import EREGION, ROW
from companion.games.confrontation.content import (
    FELLOWSHIP,
    FRODO,
    PER_SIDE,
    SAM,
    SAURON,
    SEATS,
    SIDES,
    TILE_OF,
    TILES,
    TILES_OF,
)
from companion.games.confrontation.rules.knowledge import ANYONE, EVERY_TILE, bit
from companion.games.confrontation.rules.state import (
    DEAD,
    NOBODY,
    REVEAL_PHASE,
    STRENGTH_PHASE,
    UNPLACED,
    Combat,
    State,
)
from companion.games.confrontation.views import SeatView, face_in_play

_AFTER_CHOICE = {
    "gwaihir": "fellowship-text",
    "reject": "sauron-card",
    "mouth": "sauron-card",
    "gandalf": "compare",
}


_REAR_WEIGHTS = (1.0, 0.4, 0.15)
"""By rows from the rearmost piece that could be the Ring-bearer."""
_RUNNER_WEIGHTS = (4.0, 2.0, 0.5, 0.0)
"""By the number of Sauron's pieces that still stand before it."""
_NEAR_MORDOR_FACTOR = {4: 2, 5: 6}
"""By row."""


class _Spot(NamedTuple):
    region: str
    could_be: int


def imagine(view: SeatView, seen: Sequence[Event], random: Random) -> State:
    """One such position, drawn at random, at a step where the seat has a choice."""
    where, could_be, revealed = [UNPLACED] * len(TILES), [ANYONE] * len(TILES), 0
    for side in SIDES:
        spots: list[_Spot] = []
        for region, sides in (*view.regions.items(), (DEAD, view.dead)):
            there = sides[SEATS[side]]
            for tile in (TILE_OF[face] for face in there.revealed):
                where[tile], could_be[tile], revealed = region, bit(tile), revealed | 1 << tile
            spots += [_Spot(region, there.could_be)] * there.hidden
        hidden = [tile for tile in TILES_OF[side] if not revealed >> tile & 1]
        if SEATS[side] == view.side:
            filled = _own(view, hidden, spots)
        elif (bearer := SAM if view.sam_has_ring else FRODO) in hidden:
            filled = _fill_around(bearer, hidden, spots, view, random)
        else:
            filled = _fill(hidden, spots, random)
        for tile, spot in filled.items():
            where[tile], could_be[tile] = spot
    combat = _combat(view, random)
    fighters = sum(1 << tile for tile in combat.fighters if tile != NOBODY) if combat else 0
    faces = tuple(face_in_play(view, pair[0]) or random.choice(pair) for pair in TILES)
    is_draft = view.rules.mode == "draft"
    return State(
        view.rules,
        view.step,
        SEATS.index(view.to_move),
        faces,
        tuple(where),
        tuple(could_be),
        known_faces=sum(1 << TILE_OF[face] for face in view.drafted) if is_draft else EVERY_TILE,
        revealed=revealed,
        kept=revealed & ~fighters,
        discards=(view.discards[SEATS[0]], view.discards[SEATS[1]]),
        specials=(view.specials[SEATS[0]], view.specials[SEATS[1]]),
        turns=view.turns,
        mover=_mover(view, combat, where, random),
        target=view.target or "",
        card=view.special_in_play or "",
        compelled=_compelled(view, where, random),
        fought=_combats_finished(view, seen),
        combat=combat,
    )


def _own(view: SeatView, tiles: Sequence[int], spots: Sequence[_Spot]) -> dict[int, _Spot]:
    places = {TILE_OF[face]: region for face, region in view.pieces.items()}
    by_region = {spot.region: spot for spot in spots}
    return {t: by_region[places.get(t, DEAD)] for t in tiles if places.get(t, DEAD) in by_region}


def _fill(tiles: Sequence[int], spots: Sequence[_Spot], random: Random) -> dict[int, _Spot]:
    """The spots of which most is known are filled first, which seldom needs a second try."""
    ordered = sorted(spots, key=lambda spot: spot.could_be.bit_count())

    def fill_from(index: int, left: list[int]) -> dict[int, _Spot] | None:
        if index == len(ordered):
            return {}
        for tile in random.sample(left, len(left)):
            if ordered[index].could_be >> tile % PER_SIDE & 1:
                rest = fill_from(index + 1, [other for other in left if other != tile])
                if rest is not None:
                    return {tile: ordered[index], **rest}
        return None

    return fill_from(0, list(tiles)) or dict(zip(tiles, ordered, strict=False))


def _fill_around(
    bearer: int, tiles: Sequence[int], spots: list[_Spot], view: SeatView, random: Random
) -> dict[int, _Spot]:
    """The Ring-bearer is likelier to hang back, or else to be the one who has slipped through."""
    possible = [spot for spot in spots if spot.could_be & bit(bearer) and spot.region in ROW]
    if not possible:
        return _fill(tiles, spots, random)
    rear = min(ROW[spot.region] for spot in possible)
    guards = [ROW[region] for region in view.pieces.values()]

    def weight(spot: _Spot) -> float:
        row = ROW[spot.region]
        ahead = min(sum(guard > row for guard in guards), len(_RUNNER_WEIGHTS) - 1)
        as_runner = _RUNNER_WEIGHTS[ahead] * _NEAR_MORDOR_FACTOR.get(row, 1) * (row > rear)
        return _REAR_WEIGHTS[min(row - rear, len(_REAR_WEIGHTS) - 1)] + as_runner

    chosen, others = random.choices(possible, list(map(weight, possible)))[0], list(spots)
    others.remove(chosen)
    return {bearer: chosen, **_fill([tile for tile in tiles if tile != bearer], others, random)}


def _one_in(side: int, region: str, where: Sequence[str], random: Random) -> int:
    return random.choice([tile for tile in TILES_OF[side] if where[tile] == region] or [NOBODY])


def _mover(view: SeatView, combat: Combat | None, where: Sequence[str], random: Random) -> int:
    if view.mover:
        return TILE_OF[view.mover]
    if combat:
        return combat.fighters[combat.attacker]
    return _one_in(FELLOWSHIP, EREGION, where, random) if view.step == "ambush" else NOBODY


def _compelled(view: SeatView, where: Sequence[str], random: Random) -> int:
    if view.compelled:
        return TILE_OF[view.compelled]
    return _one_in(SAURON, view.compelled_in, where, random) if view.compelled_in else NOBODY


def _combats_finished(view: SeatView, seen: Sequence[Event]) -> int:
    begun = 0
    for event in reversed(seen if view.combat or view.step == "after" else ()):
        if event.kind == "attacked":
            break
        begun += (event.kind == "combat") - (event.kind == "swapped")
    return max(0, begun - bool(view.combat and view.combat.phase > REVEAL_PHASE))


def _combat(view: SeatView, random: Random) -> Combat | None:
    fight = view.combat
    if not fight:
        return None
    faces = {view.side: view.fighter, **fight.fighters}
    cards = {seat: random.choice(view.hands[seat]) for seat in fight.chosen}
    cards |= {view.side: view.card or "", **fight.cards}
    played = [cards.get(seat, "") for seat in SEATS]
    counted = [fight.counted.get(seat, card) for seat, card in zip(SEATS, played, strict=True)]
    fighters = [TILE_OF.get(faces.get(seat) or "", NOBODY) for seat in SEATS]

    def by_side(seats: Container[str]) -> tuple[bool, bool]:
        return SEATS[0] in seats, SEATS[1] in seats

    return Combat(
        SEATS.index(fight.attacker),
        fight.region or "",
        (fighters[0], fighters[1]),
        fight.phase,
        acting=SEATS.index(view.side),
        then=_after_choice(view),
        exits=fight.exits,
        sam_strong=fight.sam_strong,
        no_cards=fight.no_cards,
        played=(played[0], played[1]),
        face_up=by_side(fight.cards),
        counted=(counted[0], counted[1]),
        helped=fight.helped if fight.phase == STRENGTH_PHASE else None,
        retreated=by_side(fight.retreated),
        beaten=by_side(fight.defeated),
    )


def _after_choice(view: SeatView) -> str:
    """Where the combat goes on, which follows from the step and from whose it is."""
    assert view.combat
    is_sauron = view.side == SEATS[SAURON]
    if view.step == "magic":
        has_reply = SEATS[FELLOWSHIP] in view.combat.cards
        return (
            ("sauron-card" if has_reply else "gandalf-replies") if is_sauron else "fellowship-card"
        )
    if view.step == "retreat":
        return "fellowship-card" if is_sauron else "cards-done" if view.combat.cards else "finish"
    if view.combat.defeated:
        return "fall"
    return _AFTER_CHOICE.get(view.step, "cards" if is_sauron else "sauron-text")
