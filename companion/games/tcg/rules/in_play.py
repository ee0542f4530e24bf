"""The cards on the table: which are active, and what their numbers come to."""

from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action
from companion.games.tcg.cards.card import CHARACTERS, SHADOW
from companion.games.tcg.rules.state import InPlay, Player, State
from companion.games.tcg.terms import FULL, MOST_COMPANIONS, OVERWHELM

SWITCHES = ("archer", "fierce", "home", "enduring", "lurker", "unwoundable")
STATS = (
    "strength",
    "vitality",
    "damage",
    "defender",
    "ambush",
    "site",
    "hunter",
    "overwhelm",
    "prevent",
    *SWITCHES,
)
_NEVER_PRINTED = ("prevent", "unwoundable")
_STRENGTH_PER_ENDURED_WOUND = 2
FOR_GOOD = "good"
DURATIONS = ("skirmish", "regroup", FOR_GOOD)


def find(state: State, card_id: int) -> InPlay:
    for held in state.cards:
        if held.id == card_id:
            return held
    raise Refusal(N_("No card in play has the number {number}."), number=card_id)


def named_card(state: State, action: Action, index: int) -> InPlay:
    return find(state, action.number(index, 1, 999_999))


def named_character(state: State, action: Action, index: int) -> InPlay:
    return character(named_card(state, action, index))


def character(held: InPlay) -> InPlay:
    if held.card.type not in CHARACTERS:
        raise Refusal(N_("{card} is not a character."), card=held.card.title)
    return held


def borne(state: State, bearer: InPlay) -> list[InPlay]:
    return [held for held in state.cards if held.on == bearer.id]


def is_active(state: State, held: InPlay) -> bool:
    if held.on:
        return is_active(state, find(state, held.on))
    return (held.card.side == SHADOW) != (held.owner == state.active)


def namesakes(state: State, held: InPlay) -> list[InPlay]:
    """The cards of that title which can be active together with it. It counts, once in play."""
    return [
        other
        for other in state.cards
        if other.card.title == held.card.title
        and (other.owner == held.owner or held.card.side == SHADOW)
    ]


def is_bearer(state: State, held: InPlay) -> bool:
    return state.player(held.owner).bearer == held.id


def raw_stat(state: State, held: InPlay, name: str) -> int:
    """What is printed, what the character bears and the table's changes, before any floor."""
    if name == "overwhelm":
        # Multiples do not add up: the briefest is in force.
        multiples = {c.until: c.amount for c in held.changes if c.stat == name}
        return next((multiples[until] for until in DURATIONS if until in multiples), OVERWHELM)
    changed = sum(change.amount for change in held.changes if change.stat == name)
    if name == "home":
        return changed + _is_at_home(state, held)
    if name in _NEVER_PRINTED:
        return changed
    if name == "strength":
        changed += _strength_from_keywords(state, held)
    printed: int = sum(getattr(c.card, name) for c in state.cards if held.id in (c.id, c.on))
    return changed + printed


def _is_at_home(state: State, ally: InPlay) -> bool:
    """A home is on its own block's path. Where a block is not known, the number decides."""
    blocks = {site.block for site in state.path if site.block}
    is_elsewhere = ally.card.block and blocks and ally.card.block not in blocks
    has_no_homes = any(site.has_region for site in state.path)
    return not (is_elsewhere or has_no_homes) and state.player(ally.owner).site in ally.card.homes


def _strength_from_keywords(state: State, held: InPlay) -> int:
    is_enduring = held.wounds and stat(state, held, "enduring")
    endured = _STRENGTH_PER_ENDURED_WOUND * held.wounds if is_enduring else 0
    hunts = any(not stat(state, foe, "hunter") for foe in _foes(state, held))
    return endured + (stat(state, held, "hunter") if hunts else 0)


def _foes(state: State, held: InPlay) -> list[InPlay]:
    """Those that it is skirmishing now."""
    if held.id == state.defender:
        return attackers(state, held.id)
    return [find(state, held.against)] if held.against and held.against == state.defender else []


def woundable(state: State, cards: list[InPlay]) -> list[InPlay]:
    return [held for held in cards if not stat(state, held, "unwoundable")]


def stat(state: State, held: InPlay, name: str) -> int:
    return max(0, raw_stat(state, held, name))


def life_left(state: State, held: InPlay) -> int:
    return stat(state, held, "vitality") - held.wounds


def companions(state: State, owner: int) -> list[InPlay]:
    return [held for held in state.cards if held.owner == owner and held.card.type == "companion"]


def companion_count(state: State, player: Player) -> int:
    return len(companions(state, player.number)) if state.depth == FULL else player.companions


def has_nine(state: State, player: Player) -> bool:
    dead = player.lost + sum(card.type == "companion" for card in player.dead)
    return companion_count(state, player) + dead >= MOST_COMPANIONS


def defenders(state: State) -> list[InPlay]:
    """The fellowship, and the allies who take part because they are at home."""
    own = (held for held in state.cards if held.owner == state.active)
    return [
        held
        for held in own
        if held.card.type == "companion" or (held.card.type == "ally" and stat(state, held, "home"))
    ]


def minions(state: State, owner: int | None = None) -> list[InPlay]:
    return [c for c in state.cards if c.card.type == "minion" and owner in (None, c.owner)]


def attackers(state: State, defender: int | None) -> list[InPlay]:
    return [held for held in state.cards if held.against and held.against == defender]


def resistance(state: State, player: Player) -> int:
    items = (held for held in state.cards if held.on and held.on == player.bearer)
    return player.resistance + sum(held.card.resistance for held in items)


def with_card(state: State, card_id: int, **fields: Any) -> State:
    cards = (replace(held, **fields) if held.id == card_id else held for held in state.cards)
    return replace(state, cards=tuple(cards))


def without(state: State, gone: Collection[int]) -> State:
    """Cards leave with what they bear, and their assignments lapse."""
    kept = (held for held in state.cards if held.id not in gone and held.on not in gone)
    cards = (replace(held, against=None) if held.against in gone else held for held in kept)
    ambush = None if state.ambush in gone else state.ambush
    return replace(state, cards=tuple(cards), ambush=ambush)


def expire(state: State, *durations: str) -> State:
    def lasting(held: InPlay) -> InPlay:
        return replace(held, changes=tuple(c for c in held.changes if c.until not in durations))

    return replace(state, cards=tuple(lasting(c) if c.changes else c for c in state.cards))
