"""The Confrontation, behind the game protocol."""

from collections.abc import Mapping, Sequence

from companion.core.events import Event, Log
from companion.core.game import Game, Memory, Result, Step, as_correction
from companion.games.confrontation import endings, flow, position, prompts, setup, story, views
from companion.games.confrontation.content import SEATS
from companion.games.confrontation.corrections import CORRECTIONS
from companion.games.confrontation.state import State


class Confrontation(Game[State]):
    id = "confrontation"
    state_type = State
    options = setup.OPTIONS
    lights = staticmethod(views.lights)
    prompt = staticmethod(prompts.prompt)
    summary = staticmethod(prompts.summary)

    def __init__(self, edition: str = "2006") -> None:
        # Only the story needs it, to call Caradhras by its older name.
        self.edition = edition
        self.corrections = {name: as_correction(move) for name, move in CORRECTIONS.items()}

    def configured(self, options: Mapping[str, str]) -> "Confrontation":
        return Confrontation(options.get("edition", self.edition))

    def setup(self, options: Mapping[str, str], memory: Memory) -> State:
        rules, text = setup.read_rules(options), options["position"]
        if text == setup.NO_POSITION:
            return flow.run(setup.new_game(rules), Log())
        return flow.run(position.starting_from(text, rules), Log())

    def seats(self, state: State) -> Sequence[str]:
        return SEATS

    def step(self, state: State) -> Step[State]:
        return flow.step_of(state)

    def settled(self, state: State, log: Log) -> State:
        return flow.run(state, log)

    def result(self, state: State) -> Result | None:
        return endings.result(state)

    def view(self, state: State, seat: str) -> views.TableView:
        if seat in SEATS:
            return views.seat_view(state, SEATS.index(seat))
        return views.table_view(state)

    def narrate(self, event: Event) -> str:
        return story.narrate(event, self.edition)

    def measures(self, state: State) -> Mapping[str, float]:
        return {} if state.rules.pad else {"turns": state.turns}

    def same_turn(self, before: State, after: State) -> bool:
        if after.step == "foe":
            return True
        return before.turns == after.turns and super().same_turn(before, after)


GAME = Confrontation()
