"""Gandalf in Part 2: his journal, his Deeds, and his revealing, hiding and fleeing."""

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.engine.game import Step
from companion.games.hunt.notation import (
    USUAL_LOCATIONS,
    is_exit,
    read_location,
    read_number,
    read_tokens,
)
from companion.games.hunt.rules import day, dice, encounter, fellowship
from companion.games.hunt.rules.state import State
from companion.games.hunt.terms import BEARER, DEEDS_DRAWN, LORD_FACES

WRITES = tuple(act("write", place) for place in (*USUAL_LOCATIONS, "A"))


def offers(state: State) -> list[Action]:
    """What he may announce in the Ring-bearer's turn."""
    if state.gandalf_out:
        return []
    here = state.gandalf[-1]
    can_reveal = state.gandalf_moved and state.fellowship and not state.gandalf_revealed
    possible = {
        "deed": here in state.deeds,
        "rivendell": is_exit(here),
        "reveal": can_reveal and not is_exit(here),
    }
    return [act(verb) for verb, allowed in possible.items() if allowed]


def ride(state: State, action: Action, log: Log) -> State:
    _check_in_play(state)
    action.at_most(1)
    action.require(state.moved, N_("Frodo moves or rests first, and then Gandalf moves."))
    action.require(not state.gandalf_moved, N_("Gandalf moves once a turn."))
    if action.word(0).lower() in ("dot", ".", "•"):
        raise Refusal(N_("Gandalf goes from location to location, and never stops on a dot."))
    log.tell("gandalf-moved")
    return replace(_write(state, read_location(action.word(0)), log), gandalf_moved=True)


def do_deed(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    _check_in_play(state)
    here = state.gandalf[-1]
    action.require(here in state.deeds, N_("Gandalf is not at the location of a Deed token."))
    log.reveal("deed", location=here)
    return replace(
        state,
        deeds=tuple(token for token in state.deeds if token != here),
        deeds_done=(*state.deeds_done, here),
        resistance=state.resistance + 1,
    )


def enter_rivendell(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    _check_in_play(state)
    action.require(is_exit(state.gandalf[-1]), N_("Gandalf is not at an exit."))
    log.reveal("gandalf-out", forced=action.forced)
    return replace(state, gandalf_out=True, gandalf_revealed=None, resistance=state.resistance + 1)


def reveal(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    _check_in_play(state)
    here = state.gandalf[-1]
    action.require(state.gandalf_moved, N_("Gandalf is revealed after his move."))
    action.require(not state.gandalf_revealed, N_("Gandalf is already revealed."))
    action.require(not is_exit(here), N_("No Nazgûl can be at an exit."))
    action.require(state.fellowship, fellowship.NO_TOKEN)
    log.reveal("gandalf-revealed", location=here)
    state = replace(state, fellowship=max(0, state.fellowship - 1), gandalf_revealed=here)
    state = fellowship.with_pool(state, state.pool - 1)
    return replace(state, step="repel") if _discards(state) else state


def discard_die(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    face = action.choice(0, dice.ALL_FACES)
    action.require(face not in LORD_FACES, dice.LORDS_DIE_IS_FIXED)
    log.tell("discarded", face=face)
    return dice.spend(state, [face], action)


def flee(state: State, log: Log) -> State:
    if not state.spare_deeds:
        log.tell("gandalf-stays")
        return state
    return replace(state, step="flight")


def leave_the_board(state: State, log: Log) -> State:
    """At the end of the Ringwraiths' turn, a revealed Gandalf hides again."""
    if state.gandalf_revealed and state.spare_deeds:
        return replace(state, step="hide")
    if state.gandalf_revealed:
        log.tell("gandalf-stays")
    return encounter.begin_if_found(replace(state, gandalf_revealed=None), log)


def _check_in_play(state: State) -> None:
    if state.gandalf_out:
        raise Refusal(N_("Gandalf is in Rivendell, and out of the game."))


def _write(state: State, location: str, log: Log) -> State:
    log.whisper(BEARER, "wrote", entry=location)
    return replace(state, gandalf=(*state.gandalf, location))


def _draw_deeds(state: State, action: Action, log: Log) -> State:
    return replace(state, step="gandalf-start", deeds=read_tokens(action.words, DEEDS_DRAWN))


def _start(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    start = read_number(action.word(0))
    if start not in state.deeds:
        raise Refusal(N_("You do not hold that token."))
    deeds = tuple(token for token in state.deeds if token != start)
    return day.begin_part(_write(replace(state, deeds=deeds, deeds_used=(start,)), start, log))


def _discards(state: State) -> list[Action]:
    faces = dict.fromkeys(dice.unspent(state.dice))
    return [act("discard", face) for face in faces if face not in LORD_FACES]


def _repel(state: State, action: Action, log: Log) -> State:
    return replace(discard_die(state, action, log), step="ringbearer")


def drawn_tokens(state: State) -> set[str]:
    return {*state.deeds, *state.deeds_done, *state.deeds_used}


def _token_offers(state: State) -> list[Action]:
    drawn = drawn_tokens(state)
    return [act("write", place) for place in USUAL_LOCATIONS if place not in drawn]


def _follow_token(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    token = read_number(action.word(0))
    action.require(token not in drawn_tokens(state), N_("That Deed token was drawn earlier."))
    log.tell("gandalf-hid")
    used = (*state.deeds_used, token)
    return _write(replace(state, spare_deeds=state.spare_deeds - 1, deeds_used=used), token, log)


def _land(state: State, action: Action, log: Log) -> State:
    # An amendment can send him off while a later question waits for its answer.
    step = "question" if state.question else "ringwraiths"
    return replace(_follow_token(state, action, log), step=step)


def _hide(state: State, action: Action, log: Log) -> State:
    state = replace(_follow_token(state, action, log), gandalf_revealed=None)
    return encounter.begin_if_found(state, log)


STEPS: dict[str, Step[State]] = {
    "deeds": Step(
        BEARER,
        lambda state: [act("deeds", *range(first, 40, 10)) for first in (7, 8, 9)],
        {"deeds": _draw_deeds},
        private=True,
    ),
    "gandalf-start": Step(
        BEARER,
        lambda state: [act("start", token) for token in state.deeds],
        {"start": _start},
        private=True,
    ),
    "repel": Step(BEARER, _discards, {"discard": _repel}),
    "flight": Step(BEARER, _token_offers, {"write": _land}, private=True),
    "hide": Step(BEARER, _token_offers, {"write": _hide}, private=True),
}
