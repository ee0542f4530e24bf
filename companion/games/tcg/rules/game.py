"""The Trading Card Game, behind the game protocol."""

from collections.abc import Mapping, Sequence

from companion.engine.action import Action
from companion.engine.events import Log
from companion.engine.game import CONCEDED, Game, Memory, Result, Step, as_correction
from companion.engine.offers import Offer
from companion.games.tcg import views
from companion.games.tcg.offers import menu
from companion.games.tcg.offers.corrections import menus
from companion.games.tcg.offers.counters import table_counters
from companion.games.tcg.offers.forms import forms
from companion.games.tcg.rules import corrections, effects, ring, setup, steps
from companion.games.tcg.rules.state import State
from companion.games.tcg.terms import number_of, seat_of
from companion.games.tcg.words import prompts, story
from companion.games.tcg.words.names import player_name

_CORRECTIONS = {
    name: as_correction(move)
    for name, move in (corrections.CORRECTIONS | effects.CORRECTIONS).items()
}


class TradingCardGame(Game[State, views.TableView]):
    id = "tcg"
    state_type = State
    options = setup.OPTIONS
    people_option = "players"
    lights = staticmethod(views.lights)
    prompt = staticmethod(prompts.prompt)
    summary = staticmethod(prompts.summary)
    narrate = staticmethod(story.narrate)
    forms = staticmethod(forms)
    counters = staticmethod(table_counters)
    menus = staticmethod(menus)
    stakes = staticmethod(menu.stakes)
    loss = staticmethod(menu.loss)
    has_secrets = False
    corrections = _CORRECTIONS

    def setup(self, options: Mapping[str, str], memory: Memory) -> State:
        return setup.first_state(options)

    def seats(self, state: State) -> Sequence[str]:
        return [seat_of(player.number) for player in state.players]

    def contenders(self, state: State) -> Sequence[str]:
        return [seat_of(number) for number in state.living]

    def concede(self, state: State, seat: str, log: Log) -> State:
        number = number_of(seat)
        state = ring.withdraw(state, number, CONCEDED, log)
        return setup.go_on_without_the_absent(state, log)

    def is_anyones(self, state: State, action: Action) -> bool:
        return steps.is_an_answer(state, action)

    def offers(self, view: views.TableView, listed: Sequence[Action], /) -> Sequence[Offer]:
        withheld = set(view.actions) - set(listed)
        return [offer for offer in menu.offers(view) if offer.action not in withheld]

    def seat_labels(self, options: Mapping[str, str]) -> dict[str, str]:
        numbers = range(1, int(options["players"]) + 1)
        return {seat_of(number): player_name(number) for number in numbers}

    def step(self, state: State) -> Step[State]:
        return steps.current(state)

    def settled(self, state: State, log: Log) -> State:
        return steps.settle(state, log)

    def result(self, state: State) -> Result | None:
        return Result(seat_of(state.winner), state.reason or "") if state.winner else None

    def view(self, state: State, seat: str) -> views.TableView:
        return views.table_view(state)

    def phone_seats(self, table: views.TableView) -> Sequence[str]:
        return [seat_of(player.number) for player in table.players]

    def measures(self, state: State) -> Mapping[str, float]:
        return {"turns": state.turn}

    def same_turn(self, before: State, after: State) -> bool:
        return before.turn == after.turn and before.winner == after.winner


GAME = TradingCardGame()
