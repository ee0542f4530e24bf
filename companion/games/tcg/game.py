"""The Trading Card Game, behind the game protocol."""

from collections.abc import Mapping, Sequence

from companion.core.events import Log
from companion.core.game import Game, Memory, Result, Step, as_correction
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
    lights = staticmethod(views.lights)
    prompt = staticmethod(prompts.prompt)
    summary = staticmethod(prompts.summary)
    narrate = staticmethod(story.narrate)
    corrections = _CORRECTIONS

    def setup(self, options: Mapping[str, str], memory: Memory) -> State:
        return setup.first_state(options)

    def seats(self, state: State) -> Sequence[str]:
        return [seat_of(player.number) for player in state.players]

    def step(self, state: State) -> Step[State]:
        return steps.current(state)

    def settled(self, state: State, log: Log) -> State:
        return steps.settle(state, log)

    def result(self, state: State) -> Result | None:
        return Result(seat_of(state.winner), state.reason or "") if state.winner else None

    def view(self, state: State, seat: str) -> views.TableView:
        return views.table_view(state)

    def measures(self, state: State) -> Mapping[str, float]:
        return {"turns": state.turn}

    def same_turn(self, before: State, after: State) -> bool:
        return before.turn == after.turn and before.winner == after.winner


GAME = TradingCardGame()
