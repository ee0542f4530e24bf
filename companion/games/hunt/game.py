"""Hunt for the Ring, behind the game protocol."""

from collections.abc import Mapping, Sequence

from companion.core.game import Game, Memory, ReadShelf, Result, Step
from companion.games.hunt import (
    amend,
    bearer,
    day,
    effects,
    encounter,
    endings,
    gandalf,
    journal,
    journey,
    lore,
    prompts,
    questions,
    setup,
    story,
    views,
    wraiths,
)
from companion.games.hunt.board import shelf
from companion.games.hunt.state import BEARER, WRAITHS, State

_COMMON = {
    name: step
    for module in (setup, day, journal, journey, gandalf, wraiths, questions, encounter)
    for name, step in module.STEPS.items()
}
_STEPS = {part: _COMMON | steps for part, steps in bearer.STEPS_BY_PART.items()}


class Hunt(Game[State]):
    id = "hunt"
    state_type = State
    options = setup.OPTIONS
    lights = staticmethod(views.lights)
    prompt = staticmethod(prompts.prompt)
    summary = staticmethod(prompts.summary)
    narrate = staticmethod(story.narrate)
    corrections = effects.CORRECTIONS | amend.CORRECTIONS
    steps: Mapping[int, Mapping[str, Step[State]]] = _STEPS
    """By Part, then by name."""

    def complete(self, options: dict[str, str], read: ReadShelf) -> dict[str, str]:
        return shelf.with_board(options, read)

    def configured(self, options: Mapping[str, str]) -> "Hunt":
        # The rules on a map extend this class, so they cannot be imported before it exists.
        from companion.games.hunt.chase.game import on_board

        board = shelf.board_of(options)
        return on_board(board, options["draw"], options["nazgul"]) if board else GAME

    def setup(self, options: Mapping[str, str], memory: Memory) -> State:
        return setup.first_state(options, memory)

    def seats(self, state: State) -> Sequence[str]:
        return (BEARER, WRAITHS)

    def step(self, state: State) -> Step[State]:
        # Naming an area is never stored as a step: the table would learn that a place is new.
        return self.steps[state.part]["area" if state.unplaced else state.step]

    def result(self, state: State) -> Result | None:
        return endings.result(state)

    def view(self, state: State, seat: str) -> views.TableView:
        return views.bearer_view(state) if seat == BEARER else views.table_view(state)

    def remember(self, state: State, memory: Memory) -> Memory:
        return lore.write_lore(lore.learn(lore.read_lore(memory), state))

    def measures(self, state: State) -> Mapping[str, float]:
        carried = state.part_one_corruption
        return {"corruption": state.corruption if carried is None else carried}

    def same_turn(self, before: State, after: State) -> bool:
        if before.unplaced and before.unplaced != after.unplaced:
            # Undoing an area asks for the same consent as undoing the entry that called for it.
            return self._apparent_seat(after) == BEARER and after.step != "rescue"
        return self._apparent_seat(before) == self._apparent_seat(after)

    def _apparent_seat(self, state: State) -> object:
        """Whose turn the table sees, whether or not an area is being named."""
        if state.step == "question":
            return WRAITHS
        return None if state.ending else self.steps[state.part][state.step].seat


GAME = Hunt()
