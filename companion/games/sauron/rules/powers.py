"""The once-a-game powers: Fellowship, resource, Gandalf and bonus cards."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.engine.game import Move
from companion.games.sauron.rules import activation, line
from companion.games.sauron.rules.state import State, step_name
from companion.games.sauron.symbols import split
from companion.games.sauron.terms import (
    BASE_GANDALF_CARDS,
    BONUS_CARDS,
    GANDALF_CARDS,
    HOBBITS,
    RESOURCE_CARDS,
)

STAR_PUSH = 5  # In spaces, as are the next two.
PEACE_PUSH = 3
HEALING = 2
NO_BEARER = N_("The Ring is on the volcano, so it has no bearer.")
Status = Literal["ready", "used", "pile", "lost"]


def _left_to_the_table(state: State, action: Action, log: Log) -> State:
    """The card acts on boards and hands, which the app does not see."""
    return state


@dataclass(frozen=True)
class Power:
    is_timely: Callable[[State], object]
    timing: str
    effect: Move[State] = _left_to_the_table
    """Must leave a sound state even when the table overrides the timing."""


def _in_turn(state: State) -> bool:
    """Nothing is done in a turn before Sauron has been activated."""
    return state.scene == "turn" and step_name(state) != "start"


def _after_tile_or_nazgul(state: State) -> bool:
    if not state.agenda:
        return _in_turn(state)
    now = state.agenda[0]
    # A tile that calls for the die opens its activation as soon as it is reported.
    is_just_revealed = now.progress == "open" and now.cause in ("tile", "bearer", "call")
    return _in_turn(state) and (now.nazgul or is_just_revealed)


def _card_in_play(state: State) -> bool:
    """Sauron has played a card, or has one to play."""
    if not state.agenda or state.agenda[0].kind == "roll":
        return False
    return state.agenda[0].progress != "open" or state.hand > 0


def _whole_card_due(state: State) -> bool:
    return _card_in_play(state) and state.agenda[0].kind == "die" and not state.agenda[0].one_symbol


def _soften(state: State, action: Action, log: Log) -> State:
    if not _whole_card_due(state):
        return state
    state = activation.card_played(state, action)
    return activation.with_current(state, replace(state.agenda[0], softened=True))


def _rides(state: State) -> dict[int, int]:
    """The Rider's distances on the card, by index."""
    symbols = {index: split(symbol) for index, symbol in state.agenda[0].standing.items()}
    return {index: number for index, (kind, number) in symbols.items() if kind == "rider"}


def _rider_about_to_move(state: State) -> bool:
    if not _card_in_play(state):
        return False
    now = state.agenda[0]
    if now.progress == "text":
        return True
    # Where one tap would apply the symbol at once, Merry's card is tapped instead of it.
    return bool(_rides(state)) if now.symbols else now.one_symbol or now.nazgul


def _halt_rider(state: State, action: Action, log: Log) -> State:
    if not _rider_about_to_move(state) or state.agenda[0].progress == "text":
        return state
    if state.agenda[0].symbols and not state.agenda[0].one_symbol:
        rides = _rides(state)
        return activation.cancel_symbol(state, max(rides, key=rides.__getitem__))
    return activation.resolve(activation.card_played(state, action), (), log)


def _protect(state: State, action: Action, log: Log) -> State:
    return (
        activation.close(activation.card_played(state, action)) if _card_in_play(state) else state
    )


def _die_is_due(state: State) -> bool:
    return step_name(state) in ("die", "throw") and state.agenda[0].progress == "open"


def _spare_the_die(state: State, action: Action, log: Log) -> State:
    return activation.resolve(state, (), log) if _die_is_due(state) else state


def _hand_over(state: State, action: Action, log: Log) -> State:
    if state.bearer is None:
        raise Refusal(NO_BEARER)
    name = activation.read_living(state, action, 1)
    if name == state.bearer:
        raise Refusal(N_("That hobbit already bears the Ring."))
    return line.pass_ring(state, name, log)


def _heal(state: State, action: Action, log: Log) -> State:
    """With no hobbit named, the table moves the figure itself."""
    if action.words[-1] == "healing":
        return state
    name = activation.read_living(state, action, len(action.words) - 1)
    return line.move_hobbit(state, name, -HEALING, log)


_DURING_A_TURN = Power(_in_turn, N_("That card is played in a scenario, once Sauron has acted."))
_ELVEN_RING = Power(
    _after_tile_or_nazgul, N_("That card is played after a Nazgûl card, a tile or a hobbit’s card.")
)
_ANY_TIME = Power(lambda state: True, "")
POWERS = {
    "frodo": _DURING_A_TURN,
    "sam": Power(
        _whole_card_due, N_("Sam’s card softens a whole card played in place of the die."), _soften
    ),
    "pippin": _DURING_A_TURN,
    "merry": Power(
        _rider_about_to_move, N_("Merry’s card is played as the Rider is to move."), _halt_rider
    ),
    "fatty": _ANY_TIME,
    "narya": _ELVEN_RING,
    "nenya": _ELVEN_RING,
    "vilya": _ELVEN_RING,
    "arrow": _DURING_A_TURN,
    "gwaihir": Power(
        lambda state: step_name(state) == "turn", N_("Gwaihir is played at the end of a turn.")
    ),
    "star": Power(
        lambda state: state.rider,
        N_("There is no Black Rider in this game."),
        lambda state, action, log: line.ride(state, -STAR_PUSH, log),
    ),
    "protection": Power(
        _card_in_play, N_("Protection answers a Sauron card or a Nazgûl card."), _protect
    ),
    "foresight": _DURING_A_TURN,
    "integrity": Power(
        _die_is_due, N_("Integrity comes before the die, or what replaces it."), _spare_the_die
    ),
    **dict.fromkeys(BASE_GANDALF_CARDS, _ANY_TIME),
    "healing": Power(lambda state: True, "", _heal),
    "one-ring": Power(lambda state: state.bearer, NO_BEARER, _hand_over),
    "peace": Power(
        lambda state: state.bearer,
        NO_BEARER,
        lambda state, action, log: line.move_sauron(state, -PEACE_PUSH, log),
    ),
}


def statuses(state: State) -> dict[str, Status]:
    """Of every power in this game."""
    variants = state.variants
    names = (
        *((*state.names, *RESOURCE_CARDS, "protection") if variants.sauron_player else ()),
        "foresight",
        *(("integrity",) if variants.foes else ()),
        *BASE_GANDALF_CARDS,
        *(BONUS_CARDS if variants.bonus_cards else ()),
    )
    return {name: _status(state, name) for name in names}


def _status(state: State, name: str) -> Status:
    if name in state.used:
        return "used"
    if name in HOBBITS and state.hobbit(name).out:
        return "lost"
    return "pile" if name in RESOURCE_CARDS and name not in state.held else "ready"


def offers(state: State) -> list[Action]:
    offered: list[Action] = []
    for name, status in statuses(state).items():
        if status != "ready" or not POWERS[name].is_timely(state):
            continue
        if name == "fatty":
            spent = (card for card in GANDALF_CARDS if card in state.used)
            timely = (card for card in spent if POWERS[card].is_timely(state))
            offered += [act("use", name, *way) for card in timely for way in _ways(state, card)]
        else:
            offered += [act("use", *way) for way in _ways(state, name)]
    return offered


def _ways(state: State, card: str) -> list[tuple[str, ...]]:
    """The card's name, with each hobbit that it could be played on."""
    if card == "one-ring":
        return [(card, name) for name in state.living if name != state.bearer]
    if card == "healing":
        return [(card, name) for name in state.living if state.hobbit(name).position]
    return [(card,)]


def use(state: State, action: Action, log: Log) -> State:
    name = action.choice(0, POWERS)
    card = action.choice(1, GANDALF_CARDS) if name == "fatty" else name
    card_words = 2 if card in ("one-ring", "healing") else 1
    action.at_most(card_words + 1 if name == "fatty" else card_words)
    known = statuses(state)
    action.require(name in known and card in known, N_("That card is not in this game."))
    action.require(known.get(name) != "used", N_("That card has already been used."))
    action.require(known.get(name) != "pile", N_("That resource card has not been won yet."))
    action.require(known.get(name) != "lost", N_("That hobbit is out of the game."))
    action.require(POWERS[card].is_timely(state), POWERS[card].timing)
    for each in dict.fromkeys((name, card)):
        log.tell("power", power=each)
    state = replace(state, used=tuple(dict.fromkeys((*state.used, name, card))))
    return POWERS[card].effect(state, action, log)
