"""The game's menu of card effects, with the entries that only a screen can add."""

from collections.abc import Callable
from functools import partial

from companion.common.words import N_, _
from companion.engine.events import TABLE
from companion.games.hunt.offers.actions import may_ask_by_card
from companion.games.hunt.terms import Kind
from companion.games.hunt.views import TableView
from companion.ui.game.entries import items_of
from companion.ui.game.screen import GameScreen
from companion.ui.parts.sheets import Item

_QUESTIONS: dict[Kind, tuple[str, str]] = {
    "search": (N_("A Search at a distance"), "lens"),
    "hunt": (N_("A Hunt at a distance"), "sword"),
    "perceive": (N_("A Perception at a distance"), "ring"),
}


def open_card_effects(
    screen: GameScreen[TableView], ask_by_card: Callable[[Kind], object], *, with_company: bool
) -> None:
    menu = screen.seat.menu("cards")
    assert menu
    counters, *items = items_of(screen, menu.entries)
    if draw := screen.offer("draw"):
        items.insert(0, screen.offered(draw, "leaf")._replace(about=_("Once a turn.")))
    # Behind a curtain, the Ringwraiths' keypad is out of reach.
    has_the_keypad = screen.seat.name == TABLE or screen.seat.keeps_device
    if may_ask_by_card(screen.view) and has_the_keypad:
        before_the_dice = [item.name for item in items].index("reroll")
        items.insert(before_the_dice, _question_item(screen, ask_by_card))
    company = screen.entry("company") if with_company else None
    screen.menu(menu.label, [*filter(None, [company]), counters, *items], across=2)


def _question_item(screen: GameScreen[TableView], ask_by_card: Callable[[Kind], object]) -> Item:
    kinds = [
        Item(f"card-{kind}", _(label), partial(ask_by_card, kind), icon)
        for kind, (label, icon) in _QUESTIONS.items()
    ]
    title, about = _("A question by card"), _("At a distance, with no die.")
    return Item("card-question", title, partial(screen.menu, title, kinds), "lens", about=about)
