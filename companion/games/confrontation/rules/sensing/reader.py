"""The sensing board as the referee holds it, and the report that a seat gets of it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from companion.engine.action import Action
from companion.games.confrontation.board import REGIONS
from companion.games.confrontation.board_report import BotMove, Report, Verdict
from companion.games.confrontation.content import TILE_OF
from companion.games.confrontation.rules.sensing import solo
from companion.games.confrontation.rules.sensing.follower import Follower
from companion.games.confrontation.rules.state import State


class Reader:
    def __init__(self) -> None:
        self.regions: Collection[str] = REGIONS
        self.wanted: Action | None = None
        self._follower, self._verdict = Follower(), Verdict()
        self._state: State | None = None
        self._seen: dict[int, str] = {}
        self._blind = frozenset[str]()

    def judge(self, state: State, places: Mapping[str, str], blind: frozenset[str]) -> None:
        self._state, self._blind = state, blind
        self._seen = {TILE_OF[name]: at for name, at in places.items() if name in TILE_OF}
        self._verdict = self._follower.judge(state, self._seen, blind)

    def proposed(self) -> Sequence[Action]:
        return self._verdict.proposal.actions if self._verdict.proposal else ()

    def is_settled(self) -> bool:
        return self._verdict.is_answered

    def is_at_odds(self) -> bool:
        return bool(self._verdict.strays)

    def is_made_by_hand(self, action: Action) -> bool:
        return action.verb in ("move", "place")

    def report(self, seat: str) -> Report:
        verdict = self._verdict
        proposal = verdict.proposal and replace(verdict.proposal, actions=())
        strays = (s if s.seat == seat else replace(s, face="") for s in verdict.strays)
        return Report(
            proposal,
            tuple(strays),
            verdict.miscounts,
            self._blind,
            self._bot_move(),
            verdict.counts,
        )

    def _bot_move(self) -> BotMove | None:
        if not self.wanted or self.wanted.verb != "move" or not self._state:
            return None
        face, region = self.wanted.words
        origin = self._state.where[TILE_OF[face]]
        return BotMove(origin, region, solo.lifted(self._state, face, self._seen))
