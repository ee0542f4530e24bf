"""The actions of one step, applied but not yet saved."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import ADJUST, CONCEDE, Action
from companion.engine.chance import dice_for
from companion.engine.events import TABLE, Event, Log
from companion.engine.game import CHANCE, Game
from companion.saves.entries import Entry, Played, pack_state

S = TypeVar("S")


class PendingStep(Generic[S]):
    def __init__(self, game: Game[S, Any], state: S, seed: int, rolls: int) -> None:
        self.game = game
        self.state = state
        self.seed = seed
        self.rolls = rolls
        self.played: list[Played] = []
        self.log = Log()

    def play(self, action: Action, past: Sequence[Event] = ()) -> None:
        seat = self.game.seat(self.state) or TABLE
        if action.forced and self.game.hides_override(self.state, action):
            self.log.whisper(seat, "override")
        elif action.forced:
            self.log.tell("override")
        if action.verb == ADJUST:
            seat = TABLE
            self.state = self.game.correct(self.state, action, self.log, [*past, *self.log])
        elif action.verb == CONCEDE:
            seat = self._concede(action)
        else:
            self.state = self.game.apply(self.state, action, self.log)
        self.rolls += seat == CHANCE
        self.played.append(Played(seat, str(action)))

    def roll(self) -> None:
        self.play(self.game.roll(self.state, dice_for(self.seed, self.rolls)))

    def roll_while(self, is_automatic: Callable[[S], bool]) -> None:
        while self.game.seat(self.state) == CHANCE and is_automatic(self.state):
            self.roll()

    def entry(self, step: int, parent: int | None, needs_consent: bool) -> Entry:
        state = pack_state(self.game, self.state)
        played, events = tuple(self.played), tuple(self.log)
        return Entry(step, parent, played, events, self.rolls, needs_consent, state)

    def _concede(self, action: Action) -> str:
        if self.game.result(self.state):
            raise Refusal(N_("The game is over."))
        action.at_most(1)
        seat = action.choice(0, self.game.contenders(self.state))
        self.log.reveal(CONCEDE, seat=seat)
        self.state = self.game.settled(self.game.concede(self.state, seat, self.log), self.log)
        return seat
