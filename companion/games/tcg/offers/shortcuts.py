"""What one touch can stand for. A step in which nothing is left to do is ended on the way."""

from typing import NamedTuple

from companion.common.words import _
from companion.engine.action import Action, act
from companion.games.tcg.rules.turn import NEXT
from companion.games.tcg.terms import FULL, LAST_SITE
from companion.games.tcg.views import TableView


class Shortcut(NamedTuple):
    label: str
    actions: tuple[Action, ...]


def minions_to_assign(table: TableView) -> list[int]:
    return list(dict.fromkeys(minion for minion, _defender in _pairs(table)))


def touch(table: TableView, card_id: int, minion: int | None) -> tuple[Action, ...]:
    """What the step wants of that card, if anything. `minion` is the one being assigned."""
    if (minion, card_id) in _pairs(table):
        assign = act("assign", minion, card_id)
        return (NEXT, assign) if _has_no_archery(table) else (assign,)
    if _has_a_choice_of_skirmish(table):
        fights = any(card_id == pair.defender and pair.is_ready for pair in table.assignments)
        return (NEXT, act("skirmish", card_id)) if fights else ()
    verbs = ("heal",) if table.step == "sanctuary" else ("wound", "skirmish")
    return tuple(action for verb in verbs if (action := act(verb, card_id)) in table.actions)


def to_the_first_skirmish(table: TableView) -> Shortcut | None:
    return Shortcut(_("First skirmish"), (NEXT, NEXT)) if _has_a_choice_of_skirmish(table) else None


def past_the_regroup(table: TableView) -> Shortcut | None:
    is_over = table.step == "skirmishes" and not table.assignments and not table.fierce_is_due
    if is_over and table.free.site < LAST_SITE:
        return Shortcut(_("End the turn"), (NEXT, NEXT))
    return None


def _pairs(table: TableView) -> list[tuple[int, int]]:
    """Each minion with each character that may face it."""
    if not _has_no_archery(table):
        return [(int(a.word(0)), int(a.word(1))) for a in table.actions if a.verb == "assign"]
    active = [held for held in table.cards if held.active]
    minions = [held.id for held in active if held.card.type == "minion"]
    defenders = [
        held.id
        for held in active
        if held.card.type == "companion" or (held.card.type == "ally" and held.home)
    ]
    return [(minion, defender) for minion in minions for defender in defenders]


def _has_no_archery(table: TableView) -> bool:
    is_due = (table.depth, table.step) == (FULL, "archery")
    return is_due and not any(volley.total for volley in table.volleys)


def _has_a_choice_of_skirmish(table: TableView) -> bool:
    """Every minion that fights is assigned, and there are several skirmishes."""
    fighters = (
        held
        for held in table.cards
        if held.card.type == "minion" and (held.fierce or not table.fierce)
    )
    is_done = table.step == "assignment" and all(held.against for held in fighters)
    return is_done and len(table.assignments) > 1
