"""One tap from the table's page: the tracks, the Company, the powers and the cards."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from companion.common.words import N_, _
from companion.games.hunt.offers import inputs, payment
from companion.games.hunt.screens import layout
from companion.games.hunt.screens.layout import BUTTON_GAP, KEY_GAP
from companion.games.hunt.screens.map.map_view import DIMMED
from companion.games.hunt.screens.public import card_menus, moments, tracks
from companion.games.hunt.screens.public.company import draw_company
from companion.games.hunt.screens.public.question_pad import QuestionPad
from companion.games.hunt.screens.seating import is_on_show, only_watches
from companion.games.hunt.terms import PAID_BY_LORD
from companion.games.hunt.views import TableView
from companion.games.hunt.words import names
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import QUIET, Page
from companion.ui.parts.sheets import Item, Lines

if TYPE_CHECKING:
    from companion.games.hunt.screens.public.screen import TableScreen

_COSTS = {
    "sorcery": N_("A Sorcery die"),
    "dark": N_("Any die"),
    "ally": N_("A Sword"),
    "step": N_("Any die"),
    "dash": N_("A Ring"),
    "sweep": N_("The Lord’s die"),
}
_WIDE_USES = Box(480, 103, 312, 316)
_UPRIGHT_USES = Box(8, 444, 464, 234)
_POWERS = Box(12, 84, 456, 122)
_COST_HEIGHT = 20


def draw(screen: "TableScreen[TableView]", page: Page) -> None:
    view, pad = screen.view, screen.questions
    page.backdrop(moments.sky(view), DIMMED)
    _draw_powers(page, view)
    tracks.draw_table(page, view)
    page.touch("tokens", tracks.TOKENS, partial(_open_tokens, screen))
    draw_company(page, view, screen.open_company)
    screen.draw_dice(page)
    items = [] if is_on_show(screen) else [card_menus.cards_item(screen, page), *screen.map_items()]
    if pad.wants_a_second_die:
        _draw_hint(page, _("Tap a second die.") if pad.picked else _("Tap two dice."))
    elif view.step == "ringwraiths" and not only_watches(screen):
        _draw_uses(page, list(_uses(view, pad)))
        cancel = pad.cancel_item()
        items += [cancel] if cancel.action and screen.seat.may(inputs.CANCEL) else []
    screen.draw_items(page, layout.of(page).foot.columns(3, BUTTON_GAP), items)
    back = layout.of(page).next
    page.button("back", back, _("Back"), partial(_leave, screen), icon="left")


def _leave(screen: "TableScreen[TableView]") -> None:
    screen.shows_more = False
    screen.questions.start_again()


def _open_tokens(screen: "TableScreen[TableView]") -> None:
    screen.host.open(Lines(screen.host, _("Powers and tokens"), tracks.in_words(screen.view)))


def _draw_powers(page: Page, table: TableView) -> None:
    rows = _POWERS.rows(len(names.POWERS), 0)
    for power, row in enumerate(rows, 1):
        star, words = row.split_left(row.h - 4)
        is_gained = power <= table.powers
        page.icon(star, "star", theme.BRIGHT_GOLD if is_gained else theme.EDGE)
        ink = theme.TEXT if is_gained else theme.DIM
        page.text(words, names.power_text(power), theme.BODY, ink, align="left", outlined=True)


def _uses(table: TableView, pad: QuestionPad) -> Iterator[Item]:
    """All that a Nazgûl can do now and that the table's page has no key for, with its cost."""
    if not payment.has_an_action_left(table):
        return
    if payment.lord_may_hunt(table):
        hunt = partial(pad.choose_kind, "hunt", PAID_BY_LORD)
        yield Item("lord-hunt", _("Lord’s Hunt"), hunt, about=_("Free"))
    if table.night_move:
        yield Item("ask-search", _("Search"), partial(pad.choose_kind, "search"), about=_("Free"))
    for use, cost in _COSTS.items():
        if spends := payment.ways_to_spend(table, use):
            has_a_choice = len({spend.word(0) for spend in spends}) > 1
            tap = partial(pad.ask_which_die if has_a_choice else pad.spend, spends)
            yield Item(f"use-{use}", _(names.USES[use]), tap, about=_(cost))
    sword = payment.usual_dice(table, "hunt")
    if len(sword) == 1 and payment.may_step_and_search(table, table.dice[sword[0]].face):
        label, search = _("Move 1 more step, then Search"), partial(pad.search_with, sword)
        yield Item("use-search", label, search, about=_("A Sword"))
    if payment.may_pair_dice(table) and sum(not die.spent for die in table.dice) > 1:
        yield Item(
            "use-two", _("Hunt or Perception"), pad.ask_for_two_dice, about=_("Any two dice")
        )


def _draw_uses(page: Page, items: Sequence[Item]) -> None:
    box = _UPRIGHT_USES if page.is_upright else _WIDE_USES
    if page.is_upright:
        across, down = (2, 3) if len(items) <= 6 else (3, max(3, -(-len(items) // 3)))
    else:
        across, down = (1, 5) if len(items) <= 5 else (2, max(4, -(-len(items) // 2)))
    for item, cell in zip(items, box.grid(across, down, KEY_GAP), strict=False):
        page.button(item.name, cell, "", item.action, QUIET)
        label, cost = cell.inset(4, 2).split_bottom(_COST_HEIGHT, 0)
        page.text(label, item.label, theme.LEAD, font="bold")
        page.text(cost, item.about, theme.SMALL, theme.GOLD)


def _draw_hint(page: Page, words: str) -> None:
    page.text(_UPRIGHT_USES if page.is_upright else _WIDE_USES, words, theme.HEADING, outlined=True)
