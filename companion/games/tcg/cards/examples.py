"""Invented cards, so that the listed actions are enough to play a whole game in full depth."""

from collections.abc import Iterator
from functools import cache

from companion.engine.action import Action
from companion.games.tcg.arithmetic import cost
from companion.games.tcg.cards.card import FREE, SHADOW, Card
from companion.games.tcg.cards.card_words import ROAMING, play_action
from companion.games.tcg.rules import in_play
from companion.games.tcg.rules.playing import MAX_CARDS, roams
from companion.games.tcg.rules.state import State

BEARER = Card("Example Ring-bearer", "companion", side=FREE, unique=True, strength=4, vitality=4)
SAM = Card("Sam (example)", "companion", side=FREE, unique=True, twilight=1, strength=4, vitality=3)
GUARD = Card(
    "Example guard", "companion", side=FREE, twilight=2, strength=7, vitality=3, defender=1
)
SCOUT = Card(
    "Example scout", "companion", side=FREE, twilight=2, strength=5, vitality=2, archer=True
)
BLADE = Card(
    "Example blade", "possession", side=FREE, twilight=1, strength=2, classes=("hand weapon",)
)
RAIDER = Card(
    "Example raider", "minion", side=SHADOW, twilight=1, strength=5, vitality=1, site=2, ambush=1
)
BOWMAN = Card(
    "Example bowman", "minion", side=SHADOW, twilight=2, strength=4, vitality=2, site=3, archer=True
)
BRUTE = Card(
    "Example brute",
    "minion",
    side=SHADOW,
    twilight=4,
    strength=9,
    vitality=3,
    site=5,
    damage=1,
    fierce=True,
)
CARDS = (BEARER, SAM, GUARD, SCOUT, BLADE, RAIDER, BOWMAN, BRUTE)
_play = cache(play_action)


def offers(state: State) -> list[Action]:
    if len(state.cards) >= MAX_CARDS:
        return []
    return list(_minions(state) if state.step == "shadow" else _fellowship(state))


def _minions(state: State) -> Iterator[Action]:
    for card in (RAIDER, BOWMAN, BRUTE):
        if cost(card.twilight, 0, ROAMING * roams(card, state.free.site)) <= state.pool:
            yield _play(card)


def _fellowship(state: State) -> Iterator[Action]:
    if not state.free.bearer:
        yield _play(BEARER)
        return
    company = in_play.companions(state, state.active)
    met = {card.title for card in (*state.free.dead, *(held.card for held in company))}
    if not in_play.has_nine(state, state.free):
        yield from (_play(card) for card in (SAM, GUARD, SCOUT) if card.title not in met)
    if state.turn and not in_play.borne(state, company[-1]):
        yield play_action(BLADE, on=company[-1].id)
