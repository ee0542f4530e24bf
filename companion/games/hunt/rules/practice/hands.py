"""Dealing the practice cards, and the limit of five in a hand."""

from functools import partial
from random import Random

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.engine.game import CHANCE, Step
from companion.games.hunt import practice_decks
from companion.games.hunt.practice_decks import ALLY, SORCERY, Cards, Pile
from companion.games.hunt.rules import fellowship
from companion.games.hunt.rules.state import State
from companion.games.hunt.terms import BEARER, REFRESH, WRAITHS

HOLDERS = {ALLY: BEARER, SORCERY: WRAITHS}


def cards_of(state: State) -> Cards:
    assert state.cards
    return state.cards


def with_cards(state: State, **changes: object) -> State:
    return replace(state, cards=replace(cards_of(state), **changes))


def set_up(state: State) -> State:
    due = (ALLY,) * practice_decks.FIRST_ALLIES + (SORCERY,) * (state.variants.players - 1)
    cards = Cards(Pile(practice_decks.ALLY_DECKS[1]), Pile(practice_decks.SORCERY_DECK), due)
    return _interrupted(replace(state, cards=cards))


def owe(state: State, *piles: str) -> State:
    return with_cards(state, due=(*cards_of(state).due, *piles))


def give_up(state: State, pile: str, action: Action) -> State:
    """The card that the action names goes from the hand to the discards."""
    cards, card = cards_of(state), action.word(0)
    held = cards.pile(pile)
    if card not in held.hand:
        raise Refusal(N_("You do not hold that card."))
    hand, discards = practice_decks.without(held.hand, card), (*held.discards, card)
    return replace(state, cards=cards.with_pile(pile, hand=hand, discards=discards))


def settle(before: State, state: State, log: Log) -> State:
    """Note the cards that the last action has made due, and deal them before all else."""
    if state.ending:
        return state
    if (before.day, before.turn) != (state.day, state.turn):
        state = with_cards(state, played_ally=False, abilities_used=())
    if state.part != before.part:
        held = len(cards_of(state).ally.hand)
        state = owe(with_cards(state, ally=Pile(practice_decks.ALLY_DECKS[2])), *(ALLY,) * held)
    elif state.turn == REFRESH != before.turn:
        state = _refresh(state, log)
    elif state.drew_ally and not before.drew_ally:
        state = owe(state, ALLY)
    return _interrupted(state)


def _refresh(state: State, log: Log) -> State:
    is_short = len(cards_of(state).ally.hand) < practice_decks.PIPPINS_HAND
    if is_short and "pippin" in fellowship.unflipped(state):
        log.tell("ability-used", card="pippin")
        state = owe(state, ALLY)
    return owe(state, ALLY, SORCERY)


def _interrupted(state: State) -> State:
    cards = cards_of(state)
    if not cards.sorcery.deck:
        cards = cards.with_pile(SORCERY, deck=tuple(sorted(cards.sorcery.discards)), discards=())
    cards = replace(cards, due=tuple(pile for pile in cards.due if cards.pile(pile).deck))
    full = [pile for pile in HOLDERS if len(cards.pile(pile).hand) > practice_decks.HAND_LIMIT]
    resume = cards.resume or state.step
    if not full and not cards.due:
        return replace(state, step=resume, cards=replace(cards, resume=""))
    step = f"drop-{full[0]}" if full else "deal-card"
    return replace(state, step=step, cards=replace(cards, resume=resume))


def _next_deck(state: State) -> tuple[str, ...]:
    cards = cards_of(state)
    return cards.pile(cards.due[0]).deck


def _shuffle(state: State, random: Random) -> Action:
    return act("deal", random.choice(_next_deck(state)))


def _deal(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    cards, card = cards_of(state), action.word(0)
    name, pile = cards.due[0], cards.pile(cards.due[0])
    if card not in pile.deck:
        raise Refusal(N_("That is not among those left to draw."))
    log.whisper(HOLDERS[name], "card-drawn", card=card)
    dealt = cards.with_pile(
        name, deck=practice_decks.without(pile.deck, card), hand=(*pile.hand, card)
    )
    return replace(state, cards=replace(dealt, due=cards.due[1:]))


def _drop_offers(pile: str, state: State) -> list[Action]:
    return [act("drop", card) for card in dict.fromkeys(cards_of(state).pile(pile).hand)]


def _drop(pile: str, state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    log.tell("card-dropped", deck=pile)
    return give_up(state, pile, action)


STEPS: dict[str, Step[State]] = {
    "deal-card": Step(
        CHANCE,
        lambda state: [act("deal", card) for card in dict.fromkeys(_next_deck(state))],
        {"deal": _deal},
        _shuffle,
        private=True,
        dealt=True,
    ),
    **{
        f"drop-{pile}": Step(
            seat, partial(_drop_offers, pile), {"drop": partial(_drop, pile)}, private=True
        )
        for pile, seat in HOLDERS.items()
    },
}
