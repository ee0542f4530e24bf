"""Matching the real board of The Confrontation against the game.

It sees every tile, like a referee. What it lets the table see depends on regions and sides alone.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from companion.engine.action import act
from companion.engine.events import Log
from companion.games.confrontation.board import HOME, MORDOR, ONWARD, ROW, SHIRE, TUNNEL
from companion.games.confrontation.board_report import MOVE_STEPS, Proposal, Stray, Verdict
from companion.games.confrontation.content import (
    FELLOWSHIP,
    SAURON,
    SEATS,
    SIDES,
    TILE_OF,
    TILES_OF,
    side_of,
)
from companion.games.confrontation.rules import flow, movement
from companion.games.confrontation.rules.state import DEAD, NOBODY, UNPLACED, State

Places = Mapping[int, str]


class Follower:
    def __init__(self) -> None:
        self._where: Sequence[str] = ()
        self._yet_to_move: set[int] = set()
        self._revived: set[int] = set()
        self._held: dict[int, str] = {}
        self._state: State | None = None
        self._lifted: int | None = None

    def judge(self, state: State, seen: Places, blind: frozenset[str]) -> Verdict:
        self._note_changes(state, seen, blind)
        if state.step == "place":
            return _judge_setup(state, seen)
        if state.ending or UNPLACED in state.where:
            return Verdict()
        # A missing piece is only lifted, unless it has come back to life and was never stood up.
        seen = dict.fromkeys(self._revived, DEAD) | dict(seen)
        # The piece of a provisional move may be lifted for a look, and is still moved.
        astray = {t: r for t, r in {**self._held, **seen}.items() if r != state.where[t]}
        moved = {
            t: r for t, r in astray.items() if t not in self._yet_to_move and state.where[t] != DEAD
        }
        verdict = self._explain(state, moved, seen, blind) if moved == astray else None
        if verdict:
            self._held = astray if verdict.proposal else {}
            return verdict
        # A legal move is not to be taken back because some other piece is out of place.
        own = {tile: region for tile, region in moved.items() if side_of(tile) == state.side}
        legal = _judge_move(state, own) if state.step in MOVE_STEPS else None
        self._held = own if legal else {}
        strays = (
            Stray(SEATS[side_of(t)], r, state.where[t], state.faces[t])
            for t, r in astray.items()
            if t in seen and t not in self._held
        )
        proposal = legal.proposal if legal and moved == astray else None
        return Verdict(proposal, tuple(sorted(strays)))

    def _note_changes(self, state: State, seen: Places, blind: frozenset[str]) -> None:
        """A piece that the game has moved may still stand where it was. That is no move back."""
        if state is not self._state:
            before = self._where or (UNPLACED,) * len(state.where)
            self._yet_to_move |= {
                tile for tile, place in enumerate(state.where) if place != before[tile]
            }
            self._revived |= {tile for tile in self._yet_to_move if before[tile] == DEAD}
            self._state, self._where, self._held, self._lifted = state, state.where, {}, None
        self._yet_to_move = {
            tile
            for tile in self._yet_to_move
            if seen.get(tile) != state.where[tile]
            and (tile in seen or state.where[tile] not in blind)
        }
        self._revived = {
            tile for tile in self._revived & self._yet_to_move if state.where[tile] != DEAD
        }

    def _explain(
        self, state: State, moved: Places, seen: Places, blind: frozenset[str]
    ) -> Verdict | None:
        if not moved:
            return Verdict(self._pointed_at(state, seen, blind) if state.step == "pick" else None)
        if state.step in MOVE_STEPS:
            return _judge_move(state, moved)
        proposal = _leaves_combat(state, moved) if state.combat else None
        return Verdict(proposal) if proposal else None

    def _pointed_at(self, state: State, seen: Places, blind: frozenset[str]) -> Proposal | None:
        """Its owner lifts the tile that was pointed at, and may put it back before Next."""
        picks = {TILE_OF[action.word(0)]: action for action in flow.step_of(state).offers(state)}
        lifted = [tile for tile in picks if tile not in seen]
        if lifted:
            self._lifted = lifted[0] if len(lifted) == 1 and state.target not in blind else None
        if self._lifted is None:
            return None
        return Proposal("pick", (picks[self._lifted],), SEATS[1 - state.side], region=state.target)


def _judge_setup(state: State, seen: Places) -> Verdict:
    waiting = [side for side in SIDES if UNPLACED in state.places(side)]
    miscounts, counts = [], []
    for side in waiting:
        found = [seen.get(tile) for tile in TILES_OF[side]]
        counts += [(SEATS[side], region, found.count(region)) for region in ROW if region in found]
        miscounts += [
            (SEATS[side], region, found.count(region), HOME[side].get(region, 0))
            for region in ROW
            if found.count(region) != HOME[side].get(region, 0)
        ]
    if miscounts:
        return Verdict(miscounts=tuple(miscounts), counts=tuple(counts))
    unplaced = (tile for tile, place in enumerate(state.where) if place == UNPLACED)
    placing = tuple(act("place", state.faces[tile], seen[tile]) for tile in unplaced)
    return Verdict(Proposal("setup", placing), counts=tuple(counts))


def _judge_move(state: State, moved: Places) -> Verdict | None:
    own = [tile for tile in moved if side_of(tile) == state.side]
    others = {tile: region for tile, region in moved.items() if tile not in own}
    proposal = _as_move(state, own[0], moved[own[0]]) if len(own) == 1 else None
    if not proposal or not others:
        return Verdict(proposal) if proposal else None
    if proposal.kind != "move" or len(others) > 1:
        return None
    after = flow.run(flow.step_of(state).moves["move"](state, proposal.actions[0], Log()), Log())
    if after.step != "move" or not _as_move(after, *next(iter(others.items()))):
        return None
    return Verdict(proposal, is_answered=True)


def _as_move(state: State, tile: int, region: str) -> Proposal | None:
    """Judged by its shape. Whether this very piece may do it is told only once it is confirmed."""
    side, origin = side_of(tile), state.where[tile]
    if (
        side != state.side
        or not movement.has_room(state, side, region)
        or movement.is_rooted(state, tile)
    ):
        return None
    proposal = Proposal(
        "move", (act("move", state.faces[tile], region),), SEATS[side], origin, region
    )
    could_march = side == SAURON and state.rules.mode != "classic" and ROW[region] < ROW[origin]
    if region in state.places(1 - side):
        return replace(proposal, kind="attack")
    if region not in ONWARD[side][origin]:
        return replace(proposal, kind="unusual") if could_march else None
    if side == FELLOWSHIP and (origin, region) == TUNNEL:
        return replace(proposal, kind="tunnel")
    if region in (SHIRE, MORDOR):
        return replace(proposal, kind="goal")
    is_bound = state.step != "move" or (side == SAURON and state.compelled != NOBODY)
    return replace(proposal, kind="unusual") if is_bound else proposal


def _leaves_combat(state: State, moved: Places) -> Proposal | None:
    fight, offered = state.fight, flow.step_of(state).offers(state)
    fighter = fight.fighters[fight.acting]
    if fighter not in moved:
        return None
    region, seat = moved[fighter], SEATS[fight.acting]
    if len(moved) == 1 and act("retreat", region) in offered:
        return Proposal("retreat", (act("retreat", region),), seat, fight.region, region)
    for tile in moved.keys() - {fighter} if len(moved) == 2 else ():
        swap = act("swap", state.faces[tile])
        if (state.where[tile], moved[tile]) == (region, fight.region) and swap in offered:
            return Proposal("swap", (swap,), seat, fight.region, region)
    return None
