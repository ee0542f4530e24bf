"""The One Ring: wearing it, its burdens, Sam, and how a player loses."""

from itertools import cycle

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.games.tcg.cards.card import Card, fold
from companion.games.tcg.rules import in_play, path, turn
from companion.games.tcg.rules.state import (
    InPlay,
    Player,
    State,
    asked,
    still_in,
    to_the_right,
    with_player,
)
from companion.games.tcg.terms import FRODO_RESISTANCE, FULL, SAM_RESISTANCE


def is_frodo(card: Card) -> bool:
    return fold(card.title).split()[0] in ("frodo", "frodon")


def is_sam(card: Card) -> bool:
    return fold(card.title).split()[0] in ("sam", "samwise", "samsagace")


def may_put_on(state: State) -> bool:
    return turn.phase(state) == "skirmish"


def wear(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    if action.choice(0, ("on", "off")) == "on":
        return put_on(state, action, log)
    if not state.ring_on:
        raise Refusal(N_("The Ring is not being worn."))
    log.tell("ring-off")
    return replace(state, ring_on=False)


def put_on(state: State, action: Action, log: Log) -> State:
    living_bearer(state)
    if state.ring_on:
        raise Refusal(N_("The Ring is already on."))
    action.require(may_put_on(state), N_("The Ring is put on during a skirmish phase."))
    log.tell("ring-on")
    return replace(state, ring_on=True)


def living_bearer(state: State) -> Player:
    if still_in(state, state.active).fallen:
        raise Refusal(N_("Nobody bears the Ring: say first whether Sam takes it."))
    return state.free


def add_burden(state: State, log: Log) -> State:
    burdens = living_bearer(state).burdens + 1
    log.tell("burden", burdens=burdens, resistance=in_play.resistance(state, state.free))
    return with_player(state, state.active, burdens=burdens)


def corrupt(state: State, log: Log) -> State:
    for player in state.players:
        bears = not player.out and not player.fallen
        if bears and player.burdens >= in_play.resistance(state, player):
            return put_out(state, player.number, "corrupted", log)
    return state


def bearer_falls(state: State, number: int, log: Log) -> State:
    """The Ring-bearer has left play. In light depth, any companion left might be Sam."""
    if number == state.active:
        state = replace(state, ring_on=False, bearer_wounds=0)
    player = state.player(number)
    has_heir = _sam(state, number) if state.depth == FULL else player.companions
    if player.sam_bears or not has_heir:
        return put_out(state, number, "killed", log)
    return with_player(state, number, fallen=True)


def _sam(state: State, number: int) -> InPlay | None:
    return next((held for held in in_play.companions(state, number) if is_sam(held.card)), None)


def sam_offers(state: State) -> list[Action]:
    has_heir = state.depth != FULL or _sam(state, asked(state)[1])
    return [act("sam"), act("lose")] if has_heir else [act("lose")]


def sam_takes_it(state: State, log: Log) -> State:
    number = asked(state)[1]
    if state.depth == FULL:
        sam = _sam(state, number)
        if not sam:
            raise Refusal(N_("Sam is not in this fellowship."))
        state = hand_to(state, sam)
    log.tell("sam")
    return with_player(state, number, fallen=False, sam_bears=True, resistance=SAM_RESISTANCE)


def hand_to(state: State, heir: InPlay) -> State:
    """The Ring's own card goes with it."""
    for held in state.cards:
        if held.card.type == "ring" and held.owner == heir.owner:
            state = in_play.with_card(state, held.id, on=heir.id)
    return with_player(state, heir.owner, bearer=heir.id, fallen=False)


def entrust(state: State, heir: InPlay) -> State:
    """A new Ring-bearer brings their own resistance. If the card has none, the player's is kept."""
    player = state.player(heir.owner)
    if player.bearer == heir.id:
        return state
    sam, printed = is_sam(heir.card), max(0, heir.card.resistance)
    usual = FRODO_RESISTANCE if is_frodo(heir.card) else player.resistance
    resistance = SAM_RESISTANCE if sam else printed or usual
    return with_player(hand_to(state, heir), heir.owner, sam_bears=sam, resistance=resistance)


def give_up(state: State, log: Log) -> State:
    return put_out(state, asked(state)[1], "killed", log)


def put_out(state: State, number: int, cause: str, log: Log) -> State:
    log.tell("out", player=number, cause=cause)
    return withdraw(state, number, cause, log)


def withdraw(state: State, number: int, cause: str, log: Log) -> State:
    state = with_player(state, number, out=cause, fallen=False, bearer=None, companions=0, dead=())
    state = in_play.without(state, [held.id for held in state.cards if held.owner == number])
    if number == state.active:
        state = replace(state, ring_on=False, bearer_wounds=0, ambush=None)
    if len(state.living) == 1:
        return turn.win(state, state.living[0], cause, log)
    log.tell("cards-removed", player=number)
    lost = [site for site in state.path if site.owner == number]
    for site, heir in zip(lost, cycle(to_the_right(state, number))):
        state = path.call_for(state, site.number, heir, log)
    return path.drop_an_idle_question(state)
