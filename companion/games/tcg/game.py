"""The Trading Card Game, behind the game protocol."""

from collections.abc import Mapping, Sequence

from companion.core.action import Action
from companion.core.events import Event, Log
from companion.core.game import Game, Lights, Memory, Result, Step, as_correction
from companion.games.tcg import corrections, effects, prompts, setup, steps, story, views
from companion.games.tcg.state import State, seat_of

_CORRECTIONS = {
    name: as_correction(move)
    for name, move in (corrections.CORRECTIONS | effects.CORRECTIONS).items()
}


class TradingCardGame(Game[State]):
    id = "tcg"
    state_type = State
    options = setup.OPTIONS
    corrections = _CORRECTIONS

    def setup(self, options: Mapping[str, str], memory: Memory) -> State:
        return setup.first_state(options)

    def seats(self, state: State) -> Sequence[str]:
        return [seat_of(player.number) for player in state.players]

    def step(self, state: State) -> Step[State]:
        return steps.current(state)

    def apply(self, state: State, action: Action, log: Log) -> State:
        return steps.settle(super().apply(state, action, log), log)

    def correct(self, state: State, action: Action, log: Log, past: Sequence[Event]) -> State:
        return steps.settle(super().correct(state, action, log, past), log)

    def result(self, state: State) -> Result | None:
        return Result(seat_of(state.winner), state.reason or "") if state.winner else None

    def view(self, state: State, seat: str) -> views.TableView:
        return views.table_view(state)

    def lights(self, table: views.TableView) -> Lights:
        return views.lights(table)

    def prompt(self, view: views.TableView) -> str:
        return prompts.prompt(view)

    def summary(self, table: views.TableView) -> str:
        return prompts.summary(table)

    def narrate(self, event: Event) -> str:
        return story.narrate(event)

    def measures(self, state: State) -> Mapping[str, float]:
        return {"turns": state.turn}

    def same_turn(self, before: State, after: State) -> bool:
        return before.turn == after.turn and before.winner == after.winner


GAME = TradingCardGame()
