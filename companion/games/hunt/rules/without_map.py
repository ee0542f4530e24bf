"""Hunt for the Ring with no map, behind the game protocol."""

import math
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_, _
from companion.engine.action import Action, act
from companion.engine.events import REPLAY, TABLE, Event, Log
from companion.engine.game import Game, Memory, ReadShelf, Result, Role, Step
from companion.games.hunt import views
from companion.games.hunt.boards import shelf
from companion.games.hunt.offers import actions
from companion.games.hunt.offers.menus import menus
from companion.games.hunt.offers.stakes import stakes
from companion.games.hunt.remembered import learn, read_remembered, write_remembered
from companion.games.hunt.rules import (
    amend,
    bearer,
    day,
    effects,
    encounter,
    endings,
    gandalf,
    journal,
    journey,
    questions,
    recap,
    setup,
    wraiths,
)
from companion.games.hunt.rules.state import State
from companion.games.hunt.terms import BEARER, WRAITHS, wraith_role
from companion.games.hunt.words import people, prompts, story

_COMMON = {
    name: step
    for module in (setup, day, journal, journey, gandalf, wraiths, questions, encounter)
    for name, step in module.STEPS.items()
}
_STEPS = {part: _COMMON | steps for part, steps in bearer.STEPS_BY_PART.items()}
_NOTES = ("answered", "answer-changed", "cancelled", "advanced", "nazgul")
_THOUGHT_OVER = ("extra-move", "escape", "pick-journey", "gandalf-start", "pick-token", "drop-ally")
_REPLIES = ("answer", "cancel")
_ANYONES = ("starts", "open", "finish")
_SECRET_MOVES = ("write", "escape", "row", "start")


class Hunt(Game[State, views.TableView]):
    id = "hunt"
    state_type = State
    options = setup.OPTIONS
    people_option = "players"
    lights = staticmethod(views.lights)
    prompt = staticmethod(prompts.prompt)
    summary = staticmethod(prompts.summary)
    narrate = staticmethod(story.narrate)
    concede = staticmethod(endings.concede)
    offers = staticmethod(actions.offers)
    counters = staticmethod(actions.counters)
    menus = staticmethod(menus)
    stakes = staticmethod(stakes)
    corrections = effects.CORRECTIONS | amend.CORRECTIONS | recap.CORRECTIONS
    steps: Mapping[int, Mapping[str, Step[State]]] = _STEPS
    """By Part, then by name."""

    def complete(self, options: dict[str, str], read: ReadShelf) -> dict[str, str]:
        if options["cards"] == "none":
            return shelf.with_board(options, read)
        if options["board"] == shelf.NONE:
            raise Refusal(
                N_("The option {key}={value} needs a board."), key="cards", value="practice"
            )
        # Some act around a Nazgûl, and some draw a tile or a Journey card.
        return shelf.with_board(options | {"nazgul": "on", "draw": "app"}, read)

    def setup(self, options: Mapping[str, str], memory: Memory) -> State:
        return setup.first_state(options, memory)

    def seats(self, state: State) -> Sequence[str]:
        return (BEARER, WRAITHS)

    def step(self, state: State) -> Step[State]:
        # Naming an area is never stored as a step: the table would learn that a place is new.
        return self.steps[state.part]["area" if state.unplaced else state.step]

    def apply(self, state: State, action: Action, log: Log) -> State:
        """A spent die's effect can be cancelled only until the next action."""
        after = super().apply(state, action, log)
        is_stale = after.last_spend and after.last_spend is state.last_spend
        return replace(after, last_spend=None) if is_stale else after

    def result(self, state: State) -> Result | None:
        return endings.result(state)

    def view(self, state: State, seat: str) -> views.TableView:
        if seat == WRAITHS and state.cards:
            return views.wraith_view(state)
        return views.bearer_view(state) if seat in (BEARER, REPLAY) else views.table_view(state)

    def seat_labels(self, options: Mapping[str, str]) -> dict[str, str]:
        return {BEARER: _("Ring-bearer"), WRAITHS: _("Ringwraiths")}

    def roles(self, options: Mapping[str, str]) -> Sequence[Role]:
        players = range(1, int(options["players"]))
        return [
            Role(BEARER, BEARER, _("Ring-bearer")),
            *(Role(wraith_role(n), WRAITHS, people.wraith_label(n, len(players))) for n in players),
        ]

    def whose_turn(self, state: State) -> str:
        """A question is anyone's, so that whoever asks it can have the app answer."""
        if state.ending or state.step in ("starts", "lead", "question", "letter"):
            return TABLE
        if state.step in ("roll", "reroll"):
            return WRAITHS
        table = self.view(state, TABLE)
        if table.dealing:
            return TABLE
        return wraith_role(table.player_due) if table.player_due else self._apparent_side(state)

    def is_anyones(self, state: State, action: Action) -> bool:
        return action.verb == "cancel"

    def _apparent_side(self, state: State) -> str:
        seat = self.steps[state.part][state.step].seat_at(state)
        return seat if seat in (BEARER, WRAITHS) else BEARER

    def decider(self, state: State, action: Action) -> str:
        """The Ringwraiths are several people, so only their hand is kept to their phone."""
        if action.verb in _REPLIES:
            return BEARER
        step = self.step(state)
        is_shared = step.seat_at(state) == WRAITHS and not step.is_private(state)
        return TABLE if is_shared or action.verb in _ANYONES else step.seat_at(state)

    def corrector(self, state: State, action: Action) -> str:
        return BEARER if action.word(0) in amend.CORRECTIONS else TABLE

    def hides_override(self, state: State, action: Action) -> bool:
        """A dot is never refused, so an override would say that the move was a location."""
        return action.verb in _SECRET_MOVES and self.seat(state) == BEARER

    def is_logged(self, table: views.TableView, event: Event) -> bool:
        """Ringwraiths may take no notes, unless the house rule allows them."""
        return table.variants.history or table.ending is not None or event.kind not in _NOTES

    def log_note(self, table: views.TableView) -> str:
        if table.variants.history or table.ending:
            return ""
        return _("Questions and moves are left out until the end: the Ringwraiths take no notes.")

    def phone_seats(self, table: views.TableView) -> Sequence[str]:
        return (BEARER, WRAITHS) if table.cards else (BEARER,)

    def can_advise(self, table: views.TableView) -> bool:
        return table.tracking and table.variants.draw == "app"

    def bot_pause(self, table: views.TableView, action: Action, thinking: float) -> float:
        """A Ring-bearer's pause is the same whatever it chose, and longer than its thinking."""
        if table.step == "letter":
            return math.inf  # The player opens it, after a look at Bree.
        if table.step == "question":
            return 0.6 if table.cards else 0.3
        if table.step in _THOUGHT_OVER or (table.cards and table.step in ("ringbearer", "sorcery")):
            return thinking + 0.3
        if table.step == "ringbearer":
            return 0.3 if table.may_end_turn and table.part == 1 else thinking + 0.3
        return 0.9

    def solo_pause(self, table: views.TableView, listed: Sequence[Action]) -> float | None:
        if table.step in ("lead", "roll", "reroll"):
            return 1.2
        # With no practice cards, an owner of the real box may hold real ones.
        has_no_card = list(listed) == [act("answer")] or (
            table.variants.board == shelf.PRACTICE and not table.cards
        )
        return 0.9 if table.step == "question" and has_no_card else None

    def remember(self, state: State, memory: Memory) -> Memory:
        return write_remembered(learn(read_remembered(memory), state))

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
