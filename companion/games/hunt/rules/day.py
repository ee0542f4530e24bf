"""The sequence of a Day: its three turns, Refresh, and the Lead player."""

from msgspec.structs import replace

from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.engine.game import CHANCE, Step
from companion.games.hunt.rules import dice
from companion.games.hunt.rules.state import State
from companion.games.hunt.terms import NIGHT, REFRESH


def begin_part(state: State) -> State:
    """The Lead player is drawn by lot, unless one player has all the Nazgûl."""
    return replace(state, step="lead" if state.variants.players > 2 else "roll", lead=1)


def next_turn(state: State, log: Log) -> State:
    state = replace(
        state,
        moved=False,
        night_move=False,
        drew_ally=False,
        gandalf_moved=False,
        actions_used=0,
        lord_hunted=False,
        frodo_found=False,
    )
    if state.turn < NIGHT:
        return replace(state, step="ringbearer", turn=state.turn + 1)
    lead = state.lead % (state.variants.players - 1) + 1
    log.tell("refresh")
    if lead != state.lead:
        log.tell("lead", player=lead)
    return replace(state, step="roll", turn=REFRESH, lead=lead)


def _lead_offers(state: State) -> list[Action]:
    return [act("lead", player) for player in range(1, state.variants.players)]


def _draw_lead(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    lead = action.number(0, 1, state.variants.players - 1)
    log.tell("lead", player=lead)
    return replace(state, step="roll", lead=lead)


def _roll(state: State, action: Action, log: Log) -> State:
    rolled = dice.read_roll(state, action)
    shadows = sum(die.face == "shadow" for die in rolled)
    gained = max(0, min(shadows, state.pool - state.fellowship))
    log.reveal("rolled", faces=[die.face for die in rolled], gained=gained)
    return replace(
        state,
        step="ringbearer",
        day=state.day + 1,
        turn=0,
        dice=rolled,
        fellowship=state.fellowship + gained,
    )


STEPS: dict[str, Step[State]] = {
    "lead": Step(CHANCE, _lead_offers, {"lead": _draw_lead}),
    "roll": Step(CHANCE, dice.roll_examples, {"roll": _roll}, dice.throw),
    "reroll": Step(CHANCE, dice.roll_examples, {"roll": dice.reroll}, dice.throw),
}
