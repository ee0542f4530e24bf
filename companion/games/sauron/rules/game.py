"""The Sauron expansion, behind the game protocol."""

from collections.abc import Mapping, Sequence

from companion.common.words import _
from companion.engine.action import Action
from companion.engine.events import Log
from companion.engine.game import CONCEDED, Game, Memory, Result, Step
from companion.engine.offers import Offer
from companion.games.sauron import fame, views
from companion.games.sauron.offers.corrections import counters
from companion.games.sauron.offers.menus import menus
from companion.games.sauron.offers.now import loss, offers, stakes
from companion.games.sauron.rules import line, listing, people, setup, steps
from companion.games.sauron.rules.corrections import CORRECTIONS
from companion.games.sauron.rules.state import State
from companion.games.sauron.terms import FELLOWSHIP, SAURON
from companion.games.sauron.words import prompts, story


class Sauron(Game[State, views.TableView]):
    id = "sauron"
    state_type = State
    options = setup.OPTIONS
    people_option = "hobbits"
    lights = staticmethod(views.lights)
    prompt = staticmethod(prompts.prompt)
    summary = staticmethod(prompts.summary)
    narrate = staticmethod(story.narrate)
    roles = staticmethod(people.roles)
    whose_turn = staticmethod(people.whose_turn)
    concede = staticmethod(people.concede)
    renamed_in = staticmethod(fame.renamed_in)
    counters = staticmethod(counters)
    menus = staticmethod(menus)
    stakes = staticmethod(stakes)
    loss = staticmethod(loss)
    has_secrets = False
    corrections = CORRECTIONS

    def setup(self, options: Mapping[str, str], memory: Memory) -> State:
        return setup.first_state(options)

    def seats(self, state: State) -> Sequence[str]:
        return (FELLOWSHIP, SAURON)

    def contenders(self, state: State) -> Sequence[str]:
        return self.seats(state) if state.variants.sauron_player else (FELLOWSHIP,)

    def seat_labels(self, options: Mapping[str, str]) -> dict[str, str]:
        return {FELLOWSHIP: _("The hobbits"), SAURON: _("Sauron")}

    def step(self, state: State) -> Step[State]:
        return steps.current(state)

    def actions(self, state: State) -> Sequence[Action]:
        return listing.listed(state, super().actions(state))

    def offers(self, view: views.TableView, listed: Sequence[Action], /) -> Sequence[Offer]:
        """Nothing is listed for someone who waits for another's turn."""
        return offers(view) if listed else ()

    def settled(self, state: State, log: Log) -> State:
        return steps.settled(state)

    def result(self, state: State) -> Result | None:
        if not state.over or state.ending is None:
            return None
        winner = FELLOWSHIP if state.ending in line.WINS else SAURON
        return Result(winner, CONCEDED if state.is_conceded else state.ending)

    def view(self, state: State, seat: str) -> views.TableView:
        return views.table_view(state)

    def remember(self, state: State, memory: Memory) -> Memory:
        return fame.with_game(memory, state)

    def measures(self, state: State) -> Mapping[str, float]:
        return {"turns": state.turn}

    def same_turn(self, before: State, after: State) -> bool:
        return before.turn == after.turn


GAME = Sauron()
