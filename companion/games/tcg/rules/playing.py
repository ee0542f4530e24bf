"""Playing a card: when, on whom, and at what cost."""

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action
from companion.engine.events import Log
from companion.games.tcg import arithmetic
from companion.games.tcg.cards.card import FREE, ITEMS, RESPONSE, SHADOW, Card
from companion.games.tcg.cards.card_words import Play, read_play
from companion.games.tcg.rules import in_play, path, ring, turn
from companion.games.tcg.rules.state import (
    InPlay,
    State,
    asked,
    still_in,
    to_the_right,
    with_twilight,
)
from companion.games.tcg.terms import FULL
from companion.games.tcg.words import names

MAX_CARDS = 400
BORNE_TYPES = (*ITEMS, "condition", "follower", "ring")


def play(state: State, action: Action, log: Log) -> State:
    played = read_play(action)
    card = played.card
    if played.by:
        still_in(state, played.by)
    if card.type == "site":
        return path.play_site(state, card, played.by, action)
    if state.depth != FULL:
        raise Refusal(N_("Cards in play are tracked in full depth only."))
    owner = _owner(state, played)
    _check_timing(state, card, owner, action)
    _check_unique(state, card, owner, action)
    if card.type == "companion":
        require_room(state, action)
    on = played.on or (state.free.bearer if card.type == "ring" else None)
    check_bearer(state, InPlay(state.next_id, owner, card), on, action)
    state = _pay(state, played, owner, action, log)
    if state.step in ("maneuver", "skirmish"):
        state = turn.go(state, state.step, to_the_right(state, owner)[0])
    return state if card.type == "event" else _enter(state, InPlay(state.next_id, owner, card, on))


def require_room(state: State, action: Action) -> None:
    action.require(
        not in_play.has_nine(state, state.free),
        N_("A player has at most nine companions, counting the dead."),
    )


def transfer(state: State, action: Action, log: Log) -> State:
    """By the rule, which has the item paid for again."""
    action.at_most(2)
    held, bearer = (in_play.named_card(state, action, index) for index in (0, 1))
    if held.card.type not in ITEMS or held.card.side != FREE or held.on in (None, bearer.id):
        raise Refusal(N_("Name a Free Peoples item that is borne, then its new bearer."))
    require_active(state, held, action)
    check_bearer(state, held, bearer.id, action)
    ends = (in_play.find(state, held.on or 0), bearer)
    action.require(
        all(end in in_play.defenders(state) for end in ends)
        or ends[0].card.shares_a_home_with(bearer.card),
        N_("An item passes only between characters at the same site."),
    )
    log.tell("transferred", card=held.card.title, bearer=bearer.card.title)
    state = with_twilight(in_play.with_card(state, held.id, on=bearer.id), held.card.twilight)
    log.tell("twilight", added=held.card.twilight, pool=state.pool)
    return state


def _owner(state: State, played: Play) -> int:
    if played.card.side != SHADOW:
        if played.by not in (None, state.active):
            raise Refusal(N_("Free Peoples cards are played in their owner’s turn."))
        return still_in(state, state.active).number
    if played.by == state.active or not state.turn:
        raise Refusal(N_("Shadow cards are played in another player’s turn."))
    actor = asked(state)[1]
    return played.by or (actor if actor != state.active else to_the_right(state, actor)[0])


def _check_timing(state: State, card: Card, owner: int, action: Action) -> None:
    step = asked(state)[0]
    if not state.turn:
        action.require(
            card.type in ("companion", "ring"),
            N_("A starting fellowship holds only companions and the Ring."),
        )
    elif card.type == "ring":
        action.require(False, N_("The Ring is played with the starting fellowship."))
    elif card.type == "event":
        _check_event(state, card, owner, action)
    elif card.side == FREE:
        action.require(step != "sanctuary", N_("Finish healing at the sanctuary first."))
        action.require(
            step == "fellowship",
            N_("{card} is played in the fellowship phase."),
            card=card.title,
        )
    else:
        action.require(
            step == "shadow" and owner == state.actor,
            N_("{card} is played in its owner’s Shadow phase."),
            card=card.title,
        )


def _check_event(state: State, card: Card, owner: int, action: Action) -> None:
    if not card.phases or RESPONSE in card.phases:
        return
    phase = turn.phase(state)
    action.require(
        phase in card.phases,
        N_("{card} is an event for another phase: {phases}."),
        card=card.title,
        phases=", ".join(map(names.phase_name, card.phases)),
    )
    action.require(
        phase != "shadow" or owner == state.actor,
        N_("{card} is played in its owner’s Shadow phase."),
        card=card.title,
    )


def _check_unique(state: State, card: Card, owner: int, action: Action) -> None:
    same_title = (held for held in state.cards if held.card.is_same_as(card))
    action.require(
        not any((card.unique or c.card.unique) and in_play.is_active(state, c) for c in same_title),
        N_("{card} is unique, and is already in play."),
        card=card.title,
    )
    dead = state.player(owner).dead if card.side == FREE else ()
    action.require(
        not any(lost.unique and lost.is_same_as(card) for lost in dead),
        N_("{card} is unique, and is in the dead pile."),
        card=card.title,
    )


def check_bearer(state: State, held: InPlay, on: int | None, action: Action) -> None:
    card = held.card
    if on is None:
        if card.type == "ring":
            raise Refusal(N_("A fellowship starts with its Ring-bearer: play Frodo."))
        action.require(not card.needs_bearer, N_("{card} needs a bearer."), card=card.title)
        return
    if card.type not in BORNE_TYPES:
        raise Refusal(N_("{card} cannot be borne."), card=card.title)
    bearer = in_play.character(in_play.find(state, on))
    others = [item.card for item in in_play.borne(state, bearer) if item.id != held.id]
    if card.type == "ring" and (on != state.free.bearer or any(c.type == "ring" for c in others)):
        raise Refusal(N_("There is one Ring, and the Ring-bearer has it."))
    require_active(state, bearer, action)
    action.require(
        may_go_on(card, held.owner, bearer.card, bearer.owner),
        N_("{card} goes on one of its owner’s characters."),
        card=card.title,
    )
    for name in card.classes:
        action.require(
            not any(name in other.classes for other in others),
            N_("{card} already bears an item of this class: {kind}."),
            card=bearer.card.title,
            kind=names.class_name(name),
        )


def may_go_on(card: Card, owner: int, bearer: Card, bearer_owner: int) -> bool:
    """A condition may cross to the other side, but never to another Shadow player's minion."""
    return owner == bearer_owner or (card.type == "condition" and card.side != bearer.side)


def require_active(state: State, held: InPlay, action: Action) -> None:
    action.require(
        in_play.is_active(state, held), N_("{card} is not active this turn."), card=held.card.title
    )


def roams(card: Card, site: int) -> bool:
    return card.type == "minion" and card.site > site


def _pay(state: State, played: Play, owner: int, action: Action, log: Log) -> State:
    card = played.card
    if not state.turn or card.type == "ring":
        log.tell("starts-with", player=owner, card=card.title)
        return state
    penalty = played.roaming if roams(card, state.free.site) else 0
    cost = arithmetic.cost(card.twilight, played.change, penalty)
    if card.side == FREE:
        log.tell("played-free", player=owner, card=card.title, cost=cost)
        return with_twilight(state, cost)
    action.require(
        cost <= state.pool,
        N_("{card} is roaming and costs {cost}, but the pool holds {pool}.")
        if penalty
        else N_("{card} costs {cost}, but the pool holds {pool}."),
        card=card.title,
        cost=cost,
        pool=state.pool,
    )
    kind = "played-roaming" if penalty else "played-shadow"
    log.tell(kind, player=owner, card=card.title, cost=min(cost, state.pool))
    return with_twilight(state, -cost)


def _enter(state: State, held: InPlay) -> State:
    if len(state.cards) >= MAX_CARDS:
        raise Refusal(N_("At most {limit} cards can be in play."), limit=MAX_CARDS)
    taken = {other.copy for other in in_play.namesakes(state, held)}
    held = replace(held, copy=min(set(range(len(taken) + 1)) - taken))
    state = replace(state, cards=(*state.cards, held), next_id=held.id + 1)
    if state.turn or held.card.type != "companion":
        return state
    return ring.entrust(state, held) if ring.is_frodo(held.card) or not state.free.bearer else state


def playable_types(state: State) -> tuple[str, ...]:
    """The types of card that the step is meant for. Events fit wherever their text says."""
    step = asked(state)[0]
    if step == "site":
        return ("site",)
    if state.depth != FULL or step == "first":
        return ()
    if step == "starting":
        return ("companion", "ring")
    if step == "fellowship":
        return ("companion", "ally", *ITEMS, "condition", "follower", "event")
    return ("minion", *ITEMS, "condition", "event") if step == "shadow" else ("event",)
