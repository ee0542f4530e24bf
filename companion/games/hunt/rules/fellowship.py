"""Fellowship tokens and Company cards."""

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action
from companion.engine.events import Log
from companion.games.hunt.rules.state import State
from companion.games.hunt.terms import CompanyCard

COMPANY = ("frodo", "sam", "pippin", "merry", "strider")
NO_TOKEN = N_("The Ring-bearer has no Fellowship token to spend.")


def draw_ally(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    action.require(state.fellowship, NO_TOKEN)
    action.require(not state.drew_ally, N_("A Fellowship token buys an Ally card once a turn."))
    log.reveal("drew-ally")
    return replace(state, fellowship=max(0, state.fellowship - 1), drew_ally=True)


def with_pool(state: State, size: int) -> State:
    size = max(0, size)
    return replace(state, pool=size, fellowship=min(state.fellowship, size))


def joined(state: State, name: str) -> State:
    if any(card.name == name for card in state.company):
        return state
    return replace(state, company=(*state.company, CompanyCard(name)))


def unflipped(state: State) -> list[str]:
    return [card.name for card in state.company if not card.flipped]


def flip(state: State, name: str, log: Log, *, flipped: bool = True) -> State:
    """Frodo's card takes a token out of the pool with it."""
    if CompanyCard(name, not flipped) not in state.company:
        raise Refusal(N_("That Company card is not in play on that side."))
    company = tuple(CompanyCard(name, flipped) if c.name == name else c for c in state.company)
    log.tell("flipped" if flipped else "unflipped", card=name)
    if name == "frodo":
        state = with_pool(state, state.pool + (-1 if flipped else 1))
        log.tell("set", counter="pool", value=state.pool)
    return replace(state, company=company)
