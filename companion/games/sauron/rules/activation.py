"""Activating Sauron: at the start of a turn, and in place of the die."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.engine.game import Step
from companion.games.sauron.rules import line
from companion.games.sauron.rules.state import State, die_against
from companion.games.sauron.symbols import KINDS, MAX_NUMBER, MAX_SYMBOLS, OFFERED, split
from companion.games.sauron.terms import FELLOWSHIP, FULL_HAND, SAURON, SAURON_CARDS, Activation

RING_ADVANCE = 4
_ON_THE_BEARER = ("meeting", "bearer", "ring")
_ACCEPTED = frozenset(KINDS[1:]) | {
    f"{kind}-{number}" for kind in ("rider", "shields") for number in range(1, MAX_NUMBER + 1)
}
_ALREADY_PLAYED = N_("Sauron has already played his card.")


def begin(state: State, activation: Activation, log: Log) -> State:
    """Whatever was being resolved goes on afterwards."""
    log.tell(f"activation-{activation.kind}", hobbit=activation.target)
    return replace(state, agenda=(activation, *state.agenda))


def with_current(state: State, activation: Activation) -> State:
    return replace(state, agenda=(activation, *state.agenda[1:]))


def close(state: State) -> State:
    return replace(state, agenda=state.agenda[1:])


def read_living(state: State, action: Action, index: int) -> str:
    name = action.choice(index, state.names)
    if state.hobbit(name).out:
        raise Refusal(N_("That hobbit is out of the game."))
    return name


def _read_symbols(words: Sequence[str]) -> tuple[str, ...]:
    if not 1 <= len(words) <= MAX_SYMBOLS:
        raise Refusal(N_("A card has from 1 to {most} symbols."), most=MAX_SYMBOLS)
    for word in words:
        if word not in _ACCEPTED:
            raise Refusal(
                N_("“{word}” is not a symbol. The symbols are: {symbols}."),
                word=word,
                symbols=", ".join(("rider-1…15", *KINDS[1:])),
            )
    return tuple(words)


def require_active(state: State, action: Action) -> None:
    action.require(state.active in state.living, N_("That hobbit is out of the game."))


def call(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    if action.words:
        target = read_living(state, action, 0)
    else:
        target = state.active if state.active in state.living else state.left_of(state.active)[0]
    return begin(state, die_against(state, target, "call"), log)


def card_played(state: State, action: Action) -> State:
    """A Sauron card leaves his hand as soon as the table says anything about it."""
    now = state.agenda[0]
    if now.progress != "open":
        return state
    action.require(state.hand, N_("Sauron has no card in hand."))
    return replace(
        with_current(state, replace(now, progress="played")), hand=max(0, state.hand - 1)
    )


def resolve(state: State, symbols: Iterable[str], log: Log) -> State:
    """Every symbol is applied, even once the target is out."""
    now = state.agenda[0]
    state = with_current(state, replace(now, progress="text")) if now.nazgul else close(state)
    caused: list[Activation] = []
    symbols = tuple(symbols)
    if state.variants.foes and now.face == "cards" and len(symbols) == len(now.symbols):
        log.tell("two-foes")
        symbols = ()
    for symbol in symbols:
        if symbol == "die":
            log.tell("activation-die", hobbit=now.target)
            caused.append(die_against(state, now.target, "symbol"))
        else:
            state = _suffer(state, now, symbol, log)
    if now.cause == "ring":
        spaces = RING_ADVANCE - len(now.symbols)
        log.tell("ring-advance", spaces=spaces, face=now.face, hobbit=now.target)
    return replace(state, agenda=(*caused, *state.agenda))


def _suffer(state: State, now: Activation, symbol: str, log: Log) -> State:
    kind, number = split(symbol)
    if kind == "rider":
        return line.ride(state, number, log)
    if kind == "sauron":
        return line.move_sauron(state, 1, log)
    if kind == "hobbit":
        return line.move_hobbit(state, now.target, 1, log)
    if kind == "card" and state.variants.foes:
        log.tell("foe")
    elif not state.hobbit(now.target).out:
        log.tell(f"pays-{kind}", hobbit=now.target, number=number)
    return state


def _symbol(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    symbol = action.word(0)
    symbols = _read_symbols((*state.agenda[0].symbols, symbol))
    state = card_played(state, action)
    now = state.agenda[0]
    if now.nazgul and now.symbols:
        raise Refusal(_ALREADY_PLAYED)
    if now.one_symbol or now.nazgul:
        return resolve(state, [symbol], log)
    return with_current(state, replace(now, symbols=symbols))


def _choose(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    chosen = _read_symbols([action.word(0)])
    now = state.agenda[0]
    action.require(chosen[0] in now.symbols, N_("That symbol is not on the card."))
    is_prevented = any(now.symbols[index] == chosen[0] for index in now.cancelled)
    return resolve(state, () if is_prevented else chosen, log)


def _play(state: State, action: Action, log: Log) -> State:
    """Lay a whole card on the table. Nothing is applied yet, so it can still be prevented."""
    is_nazgul = action.word(0) == "nazgul"
    symbols = _read_symbols(action.words[is_nazgul:])
    now = state.agenda[0]
    if now.symbols or (now.progress != "open" and now.nazgul != is_nazgul):
        raise Refusal(_ALREADY_PLAYED)
    if is_nazgul:
        action.require(len(symbols) == 1, N_("A Nazgûl card has one symbol."))
        state = state if now.nazgul else _take_nazgul(state, action, log)
    state = card_played(state, action)
    log.tell("card", symbols=symbols, foes=state.variants.foes)
    return with_current(state, replace(state.agenda[0], symbols=symbols))


def _nazgul(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    _check_unplayed(state)
    return _take_nazgul(state, action, log)


def _take_nazgul(state: State, action: Action, log: Log) -> State:
    now = state.agenda[0]
    action.require(now.kind == "start", N_("A Nazgûl card is played only at the start of a turn."))
    action.require(state.nazgul_up, N_("No Nazgûl card is face up."))
    log.tell("nazgul")
    state = with_current(state, replace(now, kind="start", nazgul=True, progress="played"))
    return replace(state, nazgul_up=max(0, state.nazgul_up - 1))


def _check_unplayed(state: State) -> None:
    if state.agenda[0].progress != "open":
        raise Refusal(_ALREADY_PLAYED)


def _draw(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    _check_unplayed(state)
    action.require(
        state.agenda[0].kind == "start", N_("In place of the die, Sauron refills his hand to six.")
    )
    hand = min(SAURON_CARDS, state.hand + 1)
    log.tell("drew", hand=hand)
    return replace(close(state), hand=hand)


def _refill(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    discarded = action.number(0, 0, state.hand) if action.words else 0
    _check_unplayed(state)
    action.require(
        state.agenda[0].kind == "die", N_("At the start of a turn, Sauron draws one card only.")
    )
    return refill(replace(close(state), hand=state.hand - discarded), log)


def refill(state: State, log: Log) -> State:
    hand = max(state.hand, FULL_HAND)
    log.tell("refilled", hand=hand)
    return replace(state, hand=hand)


def prevent(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    _check_unplayed(state)
    action.require(
        state.agenda[0].kind != "start",
        N_("Nothing can prevent the activation at the start of a turn."),
    )
    log.tell("prevented")
    return resolve(state, (), log)


def cancel(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    now = state.agenda[0]
    word = action.choice(0, ("all", *(str(index + 1) for index in now.standing)))
    if word != "all":
        log.tell("cancelled-one")
        return cancel_symbol(state, int(word) - 1)
    state = card_played(state, action)
    log.tell("cancelled-all")
    return resolve(state, (), log)


def cancel_symbol(state: State, index: int) -> State:
    now = state.agenda[0]
    return with_current(state, replace(now, cancelled=(*now.cancelled, index)))


def apply(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    now = state.agenda[0]
    if not now.symbols:
        raise Refusal(N_("Enter the card’s symbols first."))
    action.require(
        not now.one_symbol or len(now.symbols) == 1, N_("The hobbit chooses one symbol only.")
    )
    return resolve(state, now.standing.values(), log)


def retarget(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    now, name = state.agenda[0], read_living(state, action, 0)
    action.require(_may_target(state, name), N_("This one falls on the Ring-bearer."))
    log.tell("target", hobbit=name)
    # Whoever opens a turn or tries to destroy the Ring is the active hobbit.
    active = name if now.cause in ("turn", "doom") else state.active
    return replace(with_current(state, replace(now, target=name)), active=active)


def _may_target(state: State, name: str) -> bool:
    return state.agenda[0].cause not in _ON_THE_BEARER or name == state.bearer


def targets(state: State) -> list[Action]:
    others = (name for name in state.living if name != state.agenda[0].target)
    return [act("target", name) for name in others if _may_target(state, name)]


def whole_card_offers(now: Activation) -> list[Action]:
    one_by_one = [act("cancel", index + 1) for index in now.standing]
    return [act("apply"), *(one_by_one if len(now.symbols) > 1 else ()), act("cancel", "all")]


_SYMBOLS = [act("symbol", symbol) for symbol in OFFERED]
_ANY_CARD = [*_SYMBOLS, act("cancel", "all")]


def _start_offers(state: State) -> list[Action]:
    return [
        act("draw"),
        *([act("nazgul")] if state.nazgul_up else ()),
        *(_ANY_CARD if state.hand else ()),
        *targets(state),
    ]


def _die_offers(state: State) -> list[Action]:
    now = state.agenda[0]
    if now.symbols:
        more = _SYMBOLS if len(now.symbols) < MAX_SYMBOLS else []
        return [*whole_card_offers(now), *more, *targets(state)]
    if now.progress != "open":
        return [*_ANY_CARD, *targets(state)]
    return [
        act("refill"),
        *(act("refill", extra + 1) for extra in range(state.hand - FULL_HAND)),
        act("prevent"),
        *(_ANY_CARD if state.hand else ()),
        *targets(state),
    ]


def _nazgul_offers(state: State) -> list[Action]:
    now = state.agenda[0]
    return [*(whole_card_offers(now) if now.symbols else _ANY_CARD), *targets(state)]


def _choose_offers(state: State) -> list[Action]:
    choices = [act("symbol", symbol) for symbol in dict.fromkeys(state.agenda[0].symbols)]
    return [*choices, act("cancel", "all"), *targets(state)]


_CARD_MOVES = {"symbol": _symbol, "apply": apply, "cancel": cancel, "target": retarget}
_OPEN_MOVES = _CARD_MOVES | {
    "play": _play,
    "draw": _draw,
    "refill": _refill,
    "nazgul": _nazgul,
    "prevent": prevent,
}
STEPS: dict[str, Step[State]] = {
    "start": Step(SAURON, _start_offers, _OPEN_MOVES),
    "die": Step(SAURON, _die_offers, _OPEN_MOVES),
    "nazgul": Step(SAURON, _nazgul_offers, _CARD_MOVES | {"play": _play}),
    "choose": Step(FELLOWSHIP, _choose_offers, _CARD_MOVES | {"symbol": _choose}),
}
