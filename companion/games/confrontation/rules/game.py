"""The Confrontation, behind the game protocol."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext

from companion.common.words import naming
from companion.engine.action import Action
from companion.engine.events import TABLE, Event, Log
from companion.engine.game import BoardReader, Game, Memory, Result, Step, as_correction
from companion.engine.seat import BOT, NOBODY
from companion.games.confrontation import views
from companion.games.confrontation.content import FELLOWSHIP, SEATS, side_of
from companion.games.confrontation.menus import menus
from companion.games.confrontation.offers import offers, stakes
from companion.games.confrontation.rules import endings, flow, pieces, position, setup
from companion.games.confrontation.rules.corrections import CORRECTIONS
from companion.games.confrontation.rules.state import State
from companion.games.confrontation.rules.verbs import offer
from companion.games.confrontation.words import names, prompts, story

_BOT_EXTRA_SECONDS = 0.3


class Confrontation(Game[State, views.TableView]):
    id = "confrontation"
    state_type = State
    options = setup.OPTIONS
    lights = staticmethod(views.lights)
    prompt = staticmethod(prompts.prompt)
    summary = staticmethod(prompts.summary)
    offers = staticmethod(offers)
    stakes = staticmethod(stakes)
    menus = staticmethod(menus)

    def __init__(self, edition: str = "2006", *, is_match: bool = False) -> None:
        # Only the story needs them.
        self.edition, self.is_match = edition, is_match
        self.corrections = {name: as_correction(move) for name, move in CORRECTIONS.items()}

    def configured(self, options: Mapping[str, str]) -> "Confrontation":
        return Confrontation(
            options.get("edition", self.edition), is_match=options.get("games") == "2"
        )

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

    def concede(self, state: State, seat: str, log: Log) -> State:
        return endings.concede(state, SEATS.index(seat))

    def step_name(self, table: views.TableView) -> str:
        """A beaten Wormtongue gets away by a rule of his own."""
        is_beaten = table.combat and table.combat.defeated
        return "escape" if table.step == "flee" and is_beaten else table.step

    def whose_turn(self, state: State) -> str:
        return SEATS[state.side] if state.step == "pick" else super().whose_turn(state)

    def is_anyones(self, state: State, action: Action) -> bool:
        """Real cards are turned up together, and a standing action waits for no turn."""
        return _is_standing(state, action) or (state.step, action.verb) == ("card", "card")

    def view(self, state: State, seat: str) -> views.TableView:
        if seat in SEATS:
            return views.seat_view(state, SEATS.index(seat))
        return views.table_view(state)

    def narrate(self, event: Event) -> str:
        """A match is told by sides: its first game's events would get the second game's names."""
        with naming({}) if self.is_match else nullcontext():
            return story.narrate(event, self.edition)

    def seat_labels(self, options: Mapping[str, str]) -> dict[str, str]:
        return {seat: names.side(seat) for seat in SEATS}

    def is_private(self, state: State, choices: Mapping[str, str]) -> bool:
        """Real cards are turned up on the table, and only then entered."""
        has_real_cards = (
            choices.get("cards", "real") == "real" and choices.get(BOT, NOBODY) == NOBODY
        )
        return super().is_private(state, choices) and not (state.step == "card" and has_real_cards)

    def early_actions(self, state: State, seat: str) -> Sequence[Action]:
        is_first_card = state.step == "card" and not any(state.fight.played)
        if not is_first_card or seat != SEATS[1 - state.fight.acting]:
            return ()
        return [offer("card", card) for card in state.hand(SEATS.index(seat))]

    def decider(self, state: State, action: Action) -> str:
        if _is_standing(state, action):
            return SEATS[FELLOWSHIP]  # Gwaihir and Frodo stay on offer during Sauron's choices.
        if state.step == "card" and action.verb == "card":
            return TABLE  # Real cards lie face up for all, and a secret one has its curtain.
        return super().decider(state, action)

    def is_choosing_at_once(self, state: State) -> bool:
        return state.step == "card" and any(state.fight.played)

    def corrector(self, state: State, action: Action) -> str:
        if state.rules.pad or action.word(0) not in ("move", "kill", "revive"):
            return TABLE
        return SEATS[side_of(pieces.named_tile(action, 1))]

    def first_seat(self, table: views.TableView, seat: str) -> str:
        return SEATS[1 - SEATS.index(seat)] if table.first_ending else seat

    def phone_seats(self, table: views.TableView) -> Sequence[str]:
        return SEATS

    def can_advise(self, table: views.TableView) -> bool:
        return not table.rules.pad

    def bot_pause(self, table: views.TableView, action: Action, thinking: float) -> float:
        """A choice that the table cannot see takes equally long whether or not there was one."""
        return 0 if table.step in ("place", "draft") else thinking + _BOT_EXTRA_SECONDS

    def board_reader(self, table: views.TableView) -> BoardReader[State] | None:
        from companion.games.confrontation.rules.sensing.reader import Reader

        return None if table.rules.pad else Reader()

    def measures(self, state: State) -> Mapping[str, float]:
        return {} if state.rules.pad else {"turns": state.turns}

    def same_turn(self, before: State, after: State) -> bool:
        if after.step == "foe":
            return True
        return before.turns == after.turns and super().same_turn(before, after)


def _is_standing(state: State, action: Action) -> bool:
    return bool(state.rules.pad and state.combat and action.verb in ("special", "reveal"))


GAME = Confrontation()
