"""The `play` action, which carries a card's whole definition so that a game needs no library."""

from typing import Any, NamedTuple

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action, act
from companion.games.tcg.cards.card import FLAGS, RANGES, Card, checked_card
from companion.games.tcg.words import names

ROAMING = 2
_TEXTS = ("subtitle", "id", "side", "direction", "block")
_LISTS = ("classes", "homes", "phases")
_TERMS = {"by": (1, 6), "on": (1, 999_999), "change": (-99, 99), "roaming": (0, 9)}


class Play(NamedTuple):
    card: Card
    by: int | None = None
    on: int | None = None
    change: int = 0
    roaming: int = ROAMING


def play_action(
    card: Card, *, by: int | None = None, on: int | None = None, change: int = 0
) -> Action:
    """`by` is the player and `on` the bearer's id. Card texts set `change`."""
    card = checked_card(card)
    words = [f"{key}={value}" for key in (*_TEXTS, *RANGES) if (value := getattr(card, key))]
    words += [f"{key}={','.join(map(str, got))}" for key in _LISTS if (got := getattr(card, key))]
    words += [flag for flag in FLAGS if getattr(card, flag)]
    terms = {"by": by, "on": on, "change": change}
    words += [f"{key}={value}" for key, value in terms.items() if value]
    return act("play", card.type, card.title, *words)


def read_play(action: Action) -> Play:
    card_type, title = action.choice(0, names.TYPES), action.word(1)
    given: dict[str, Any] = {}
    for word in action.words[2:]:
        key, value = _read_word(word)
        if key in given:
            raise Refusal(N_("“{word}” is given twice."), word=key)
        given[key] = value
    terms = {key: given.pop(key) for key in _TERMS if key in given}
    return Play(checked_card(Card(title, card_type, **given)), **terms)


def _read_word(word: str) -> tuple[str, object]:
    if word in FLAGS:
        return word, True
    key, _equals, value = word.partition("=")
    if key in _TEXTS:
        return key, value
    if key == "homes":
        return key, tuple(act(key, home).number(0, 1, 9) for home in value.split(","))
    if key in _LISTS:
        return key, tuple(value.split(","))
    if limits := RANGES.get(key) or _TERMS.get(key):
        return key, act(key, value).number(0, *limits)
    raise Refusal(N_("“{word}” does not describe a card."), word=word)
