"""The public page in the set-up, and while the Nazgûl are not riding."""

from math import ceil
from typing import TYPE_CHECKING

from companion.common.words import _
from companion.games.hunt.offers import inputs
from companion.games.hunt.offers.moves import rest_actions
from companion.games.hunt.screens import art, layout
from companion.games.hunt.screens.layout import BUTTON_GAP
from companion.games.hunt.screens.public import card_menus, checklists, moments, tracks
from companion.games.hunt.screens.public.company import draw_company
from companion.games.hunt.screens.public.starts import draw_the_mark_of_a_start
from companion.games.hunt.screens.seating import is_on_a_phone, only_watches
from companion.games.hunt.terms import BEARER, WRAITHS
from companion.games.hunt.views import TableView
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page

if TYPE_CHECKING:
    from companion.games.hunt.screens.public.screen import TableScreen

_SET_UP_PROMPT = Box(12, 52, 456, 52)
_CHECKLIST = Box(8, 106, 464, 312)
_THROWN_DICE = Box(520, 112, 232, 156)
_ONLOOKERS_DICE_DROP = 30
_ONLOOKERS_DICE_GROWTH = 26


def draw(screen: "TableScreen[TableView]", page: Page) -> None:
    view = screen.view
    moments.draw_sky(page, view)
    if view.day:
        _draw_day(screen, page)
    else:
        _draw_set_up(screen, page)
    if only_watches(screen):
        _draw_for_onlookers(screen, page)
        return
    screen.draw_open_foot(page)
    if screen.seat.is_private_step:
        _draw_curtain(screen, page)
    else:
        screen.draw_open_pad(page)


def _draw_for_onlookers(screen: "TableScreen[TableView]", page: Page) -> None:
    """In place of the keys, the dice are large enough to be read across a room."""
    if screen.seat.role and screen.seat.waits_for:
        screen.draw_open_pad(page)
    elif screen.view.day and (screen.moment().picture or page.is_upright):
        lowered = layout.keys(page).moved(0, _ONLOOKERS_DICE_DROP)
        if not moments.tiles_in_view(screen.view, screen.seat.latest):
            _draw_large_dice(screen, page, lowered.inset(0, -_ONLOOKERS_DICE_GROWTH))
    if is_on_a_phone(screen):
        screen.draw_items(page, [layout.of(page).foot], [card_menus.cards_item(screen, page)])


def _draw_day(screen: "TableScreen[TableView]", page: Page) -> None:
    view, moment = screen.view, screen.moment()
    moments.draw_picture(page, moment.picture)
    if moment.card:
        moments.draw_played(page, moment.card)
    elif not moment.picture and not page.is_upright:
        _draw_large_dice(screen, page, _THROWN_DICE)
    screen.draw_news(page, moments.draw_words(page, moment))
    tracks.draw_summary(page, view)
    page.touch("more", tracks.SUMMARY, screen.turn_to_more)
    page.name("more", _("The dice and the tracks"))
    draw_company(page, view, screen.open_company)
    screen.draw_dice(page)
    screen.draw_tiles(page)


def _draw_large_dice(screen: "TableScreen[TableView]", page: Page, box: Box) -> None:
    dice = screen.view.dice
    cells = box.grid(ceil(len(dice) / 2), 2, BUTTON_GAP)[: len(dice)]
    art.draw_dice(page, cells, dice, screen.settled(dice))


def _draw_set_up(screen: "TableScreen[TableView]", page: Page) -> None:
    prompt = screen.seat.prompt()
    page.text(_SET_UP_PROMPT, prompt, theme.LEAD, theme.BRIGHT_GOLD, font="bold", outlined=True)
    sheet, news = _CHECKLIST, layout.of(page).news
    if screen.view.step == "starts":
        draw_the_mark_of_a_start(page, sheet)
        moments.draw_picture(page, "walk")
        return
    if not screen.seat.news():
        moments.draw_picture(page, "walk" if screen.seat.lights().side == "light" else "riders")
    elif page.is_upright and screen.pad.roll.faces is not None:
        news, sheet = sheet.split_top(news.h, BUTTON_GAP)
    screen.draw_news(page, news)
    if screen.pad.roll.faces is not None:
        sheet = sheet.split_bottom(layout.DICE.h)[0]
        screen.draw_dice(page)
    if not is_on_a_phone(screen):
        screen.checklist.draw(page, sheet, _("From the box"), checklists.setup_list(screen.view))


def _draw_curtain(screen: "TableScreen[TableView]", page: Page) -> None:
    forward = layout.of(page).next
    if screen.seat.acting == WRAITHS:
        screen.frame.draw_curtain(page, layout.keys(page), WRAITHS, _("Sorcery cards"))
        return
    screen.frame.draw_curtain(page, layout.keys(page), BEARER, _("Open the journal"))
    if screen.seat.waits_for:
        screen.draw_open_pad(page)
    elif screen.view.may_end_turn:
        page.next_button(forward, _("End the turn"), screen.sender(inputs.END))
    elif screen.view.may_rest:
        # Not on Next: a second press by the Ringwraiths would make Frodo's choice for him.
        rest = screen.sender(*rest_actions(screen.view))
        page.button("rest", forward, _("Frodo rests"), rest, icon="moon")
