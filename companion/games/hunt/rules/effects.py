"""What cards do, and corrections that the whole table sees. Cards stay in the players' hands."""

from typing import NamedTuple

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action
from companion.engine.events import Log
from companion.engine.game import Move, as_correction
from companion.games.hunt.notation import read_number, read_region, read_tokens
from companion.games.hunt.rules import dice, endings, fellowship, gandalf, journey
from companion.games.hunt.rules.state import State, with_pair
from companion.games.hunt.terms import (
    BLANK,
    DICE,
    FACES,
    LORD_FACES,
    NAZGUL,
    NIGHT,
    SPARE_DEED_TOKENS,
    STARTS,
    Die,
    LastingEffect,
)

ALLY_TOKENS = 8
COMPANY_TOKENS = 4
TURN_STEPS = ("ringbearer", "ringwraiths")


class CounterField(NamedTuple):
    field: str
    """In the state and in the table's view alike."""
    highest: int
    lowest: int = 0


COUNTERS = {
    "corruption": CounterField("corruption", 99),
    "fellowship": CounterField("fellowship", 9),
    "pool": CounterField("pool", 9),
    "eyes": CounterField("eyes", 20),
    "red": CounterField("red_tiles", 2),
    "powers": CounterField("powers", 5),
    "resistance": CounterField("resistance", 9),
    "actions": CounterField("actions_used", NAZGUL),
    "spares": CounterField("spare_deeds", SPARE_DEED_TOKENS),
    "lead": CounterField("lead", NAZGUL, lowest=1),
}


def _set_counter(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    field, highest, lowest = COUNTERS[action.verb]
    if action.verb == "lead":
        highest = state.variants.players - 1
    value = action.counter(0, getattr(state, field), lowest, highest)
    if action.verb == "spares" and state.step in ("flight", "hide"):
        raise _not_now()
    log.tell("set", counter=action.verb, value=value)
    state = replace(state, **{field: value})
    if action.verb == "fellowship":
        action.require(value <= state.pool, N_("The Fellowship pool has no more tokens."))
    if action.verb == "pool":
        state = fellowship.with_pool(state, value)
    return endings.check_corruption(state, log)


def _not_now() -> Refusal:
    return Refusal(N_("Finish the current step first."))


def _check_in_turn(state: State) -> None:
    if state.step not in TURN_STEPS or state.unplaced:
        raise _not_now()


def _check_part_two(state: State) -> None:
    if state.part != 2:
        raise Refusal(N_("That belongs to Part 2."))


def _extra_move(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    _check_in_turn(state)
    log.tell("extra-move")
    return replace(state, step="extra-move", resume=state.step)


def _another_journey(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    _check_part_two(state)
    _check_in_turn(state)
    return journey.leave_route(state, state.step, log, steps_back=0)


def _reroll(state: State, action: Action, log: Log) -> State:
    _check_in_turn(state)
    chosen: list[int] = []
    for index in range(max(1, len(action.words))):
        face = action.choice(index, dice.ALL_FACES)
        if face in LORD_FACES:
            raise Refusal(dice.LORDS_DIE_IS_FIXED)
        if (position := dice.position_of(state.dice, face, chosen)) is None:
            raise Refusal(N_("No such die is left in today’s pool."))
        chosen.append(position)
    return replace(state, step="reroll", resume=state.step, rerolling=tuple(chosen))


def _discard(state: State, action: Action, log: Log) -> State:
    _check_in_turn(state)
    return gandalf.discard_die(state, action, log)


def _mark_spent(state: State, action: Action, log: Log) -> State:
    """For a question that was answered aloud, and never entered."""
    action.at_most(1)
    _check_in_turn(state)
    face = action.choice(0, dice.ALL_FACES)
    log.tell("die-spent", face=face)
    return dice.spend(state, [face], action)


def _lasting(state: State, action: Action, log: Log) -> State:
    """`effect ally II-A` marks a card whose effect lasts, and `effect ally II-A off` ends it."""
    action.at_most(3)
    card, words = action.choice(0, ("ally", "sorcery")), list(action.words[1:])
    is_over = words[-1:] == ["off"]
    place = " ".join(words[:-1] if is_over else words)
    if place:
        place = read_number(place) if place[0].isdigit() else read_region(place, state.part)
    effect, lasting = LastingEffect(card, place), list(state.lasting)
    if is_over and effect not in lasting:
        raise Refusal(N_("No such effect is marked."))
    if is_over:
        lasting.remove(effect)
    else:
        lasting.append(effect)
        on_the_board = sum(other.card == "ally" and bool(other.place) for other in lasting)
        action.require(on_the_board <= COMPANY_TOKENS, N_("All four Company tokens are out."))
    log.tell("effect-ended" if is_over else "effect", card=card, place=place)
    return replace(state, lasting=tuple(lasting))


def _set_die(state: State, action: Action, log: Log) -> State:
    """`die 3 sword` puts the third die back into the pool, showing that face."""
    action.at_most(2)
    _check_in_turn(state)
    index = action.number(0, 1, len(state.dice)) - 1
    face = action.choice(1, LORD_FACES if index == DICE else (*FACES, BLANK))
    log.tell("die-set", face=face)
    return replace(state, dice=(*state.dice[:index], Die(face), *state.dice[index + 1 :]))


def _ally(state: State, action: Action, log: Log) -> State:
    """`ally 12` places a token, `ally 12 14` moves it, and `ally 12 off` removes it."""
    action.at_most(2)
    allies, place = list(state.allies), read_number(action.word(0))
    if len(action.words) == 2:
        if place not in allies:
            raise Refusal(N_("No Ally token is there."))
        allies.remove(place)
        log.tell("ally-left", location=place)
        if action.word(1) == "off":
            return replace(state, allies=tuple(allies))
        place = read_number(action.word(1))
    if place in allies:
        raise Refusal(N_("An Ally token is already there."))
    action.require(len(allies) < ALLY_TOKENS, N_("All eight Ally tokens are out: move one."))
    log.tell("ally-placed", location=place)
    return replace(state, allies=(*allies, place))


def _merry(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    joined = fellowship.joined(state, "merry")
    if joined is state:
        raise Refusal(N_("Merry has already joined."))
    log.tell("merry")
    return joined


def _lord(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    _check_part_two(state)
    leaves = bool(action.words) and action.choice(0, ["off"]) == "off"
    if leaves and not state.lord:
        raise Refusal(N_("The Lord of the Nazgûl is not in play."))
    if state.lord and not leaves:
        raise Refusal(N_("The Lord of the Nazgûl is already in play."))
    log.tell("lord-left" if leaves else "lord-came")
    return replace(state, lord=not leaves)


def _flip(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    card = action.choice(0, fellowship.COMPANY)
    return fellowship.flip(state, card, log, flipped=action.verb == "flip")


def _track_token(state: State, action: Action, log: Log) -> State:
    action.at_most(2)
    place, side = read_number(action.word(0)), action.choice(1, ("eye", "sword", "off"))
    tokens = with_pair(state.track_tokens, place, side)
    log.tell("track-token", location=place)
    return replace(state, track_tokens=tuple(pair for pair in tokens if pair[1] != "off"))


def _turn(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    _check_in_turn(state)
    turn = action.counter(0, state.turn + 1, 1, NIGHT + 1)
    log.tell("set", counter="turn", value=turn)
    return replace(state, turn=turn - 1, night_move=state.night_move and turn - 1 == NIGHT)


def _track(state: State, action: Action, log: Log) -> State:
    """Going back rubs out the last entries. Going forward is a card's extra move."""
    action.at_most(1)
    _check_in_turn(state)
    track = action.counter(0, state.track, 0, state.track)
    log.tell("set", counter="track", value=track)
    journal = state.journal[: track + 1] if state.part == 1 else state.journal
    return replace(state, track=track, journal=journal)


def _starts(state: State, action: Action, log: Log) -> State:
    starts = read_tokens(action.words, STARTS)
    log.tell("starts", locations=starts)
    return replace(state, starts=starts, starts_taught=True)


EFFECTS: dict[str, Move[State]] = {
    **dict.fromkeys(COUNTERS, _set_counter),
    "move": _extra_move,
    "journey": _another_journey,
    "reroll": _reroll,
    "discard": _discard,
    "spent": _mark_spent,
    "effect": _lasting,
    "die": _set_die,
    "ally": _ally,
    "merry": _merry,
    "lord": _lord,
    "flip": _flip,
    "unflip": _flip,
    "token": _track_token,
    "turn": _turn,
    "track": _track,
    "starts": _starts,
}
CORRECTIONS = {name: as_correction(effect) for name, effect in EFFECTS.items()}
