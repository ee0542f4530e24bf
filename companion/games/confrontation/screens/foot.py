"""The foot of a page: what there is to do now, in words and as buttons."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from companion.common.words import _
from companion.engine.game import CHANCE
from companion.games.confrontation.board_report import MOVE_STEPS, Report
from companion.games.confrontation.content import SEATS
from companion.games.confrontation.screens import sensed
from companion.games.confrontation.screens.items import as_items
from companion.games.confrontation.screens.prompt import Prompt, draw_prompt, fits
from companion.games.confrontation.views import TableView
from companion.games.confrontation.words import names
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import EVERYWHERE, GAP, Box
from companion.ui.kit.page import PLAIN, QUIET, Page, Tap
from companion.ui.parts.sheets import Item

_WIDE_ROW = Box(6, 426, 788, 52)
_WIDE_NEWS = Box(4, 338, 226, 84)
"""In the corner that the board leaves free."""
_UPRIGHT_NEWS = Box(6, 654, 468, 50)
_WIDE_TALL_NEWS = _WIDE_NEWS._replace(h=138)
_UPRIGHT_TALL_NEWS = _UPRIGHT_NEWS._replace(h=84)
_LEAST_WIDTH_BESIDE_TALL_NEWS = 270
_READING_MARGIN = 6
_UPRIGHT_WORDS = Box(8, 706, 464, 34)
_LEAST_WIDTH_BESIDE_KEYS = 230
_BAR_HEIGHT = 48
_UPRIGHT_ROW = Box(6, 742, 468, 52)
_SMALL_KEY_WIDTH = 108
_CHOICE_WIDTH = 150
_NEXT_WIDTH = 176
_CURTAIN_WIDTH = 270
_WORDS_OVERHANG = 3
_TOP_MARGIN = 2
_EDGE_MARGIN = 4
_CURTAIN_OVERHANG = 2
_NOTE_GROUND = theme.faded(theme.GROUND, 0.9)


class Key(NamedTuple):
    width: float
    draw: Callable[[Page, Box], object]


def small_key(item: Item, width: float = _SMALL_KEY_WIDTH) -> Key:
    def draw(page: Page, box: Box) -> None:
        page.button(item.name, box, item.label, item.action, QUIET, icon=item.icon, size=theme.BODY)

    return Key(width, draw)


def next_key(label: str, on_tap: Tap | None, width: float = _NEXT_WIDTH) -> Key:
    return Key(width, lambda page, box: page.next_button(box, label, on_tap))


def has_curtain(screen: GameScreen[TableView]) -> bool:
    """It is a player's page, on a screen that the other player shares."""
    stays_up = screen.seat.keeps_device or screen.frame.is_own_device
    return screen.seat.name in SEATS and not stays_up


def hide_keys(screen: GameScreen[TableView]) -> list[Key]:
    if not has_curtain(screen):
        return []
    return [small_key(Item("hide", _("Hide"), screen.frame.shut_curtain, "lock"))]


def not_yet(screen: GameScreen[TableView]) -> str:
    first = names.person_in_sentence(screen.view.to_move)
    return _("You can confirm once {side} is ready.", side=first)


def tall_news_box(page: Page) -> Box:
    """It reaches into the foot, where the keys and the prompt can spare the room."""
    return _UPRIGHT_TALL_NEWS if page.is_upright else _WIDE_TALL_NEWS


def draw_ground(page: Page) -> float:
    """It returns the foot's top."""
    top = (_UPRIGHT_NEWS if page.is_upright else _WIDE_ROW).y - _TOP_MARGIN
    page.rect(EVERYWHERE._replace(y=top), theme.GROUND, radius=0)
    return top


def draw_caption(page: Page, headline: str, note: str) -> None:
    """For a lesson's picture, which has no keys and no news."""
    draw_ground(page)
    words = _UPRIGHT_NEWS if page.is_upright else _WIDE_ROW.inset(0, -_WORDS_OVERHANG)
    draw_prompt(page, words, Prompt(headline, note))


def draw_foot(
    page: Page,
    screen: GameScreen[TableView],
    prompt: Prompt,
    *,
    left: Sequence[Key] = (),
    right: Sequence[Key] = (),
    has_board: bool = True,
    reading: str = "",
    is_mordor_in_use: bool = False,
) -> None:
    """With the news, unless the player is `reading` a piece's text in its place.

    A note that is too long lies on the board, clear of the end in use.
    """
    row, top = _UPRIGHT_ROW if page.is_upright else _WIDE_ROW, draw_ground(page)
    short_row = row if page.is_upright else row.split_left(_WIDE_NEWS.w)[1]
    spare = short_row._replace(w=short_row.w - sum(key.width + GAP for key in (*left, *right)))
    is_tall = (
        bool(reading or screen.seat.news())
        and (has_board or page.is_upright)
        and spare.w
        >= (_LEAST_WIDTH_BESIDE_KEYS if page.is_upright else _LEAST_WIDTH_BESIDE_TALL_NEWS)
        and fits(page, spare.inset(0, -_WORDS_OVERHANG), prompt)
    )
    row = _draw_keys(page, short_row if is_tall else row, left, right)
    words, news = row.inset(0, -_WORDS_OVERHANG), _WIDE_NEWS
    if is_tall:
        news = tall_news_box(page)
    elif page.is_upright:
        beside = row._replace(y=_UPRIGHT_WORDS.y, h=row.bottom - _UPRIGHT_WORDS.y)
        words = beside if row.w >= _LEAST_WIDTH_BESIDE_KEYS else _UPRIGHT_WORDS
        news = _UPRIGHT_NEWS
    elif not has_board and screen.seat.news():
        words, news = row.columns(2)
    if reading and is_tall:
        page.panel(news, theme.OLD_GOLD)
        page.text(news.inset(_READING_MARGIN), reading, theme.LEAD)
    else:
        screen.draw_news(page, news)
        prompt = prompt._replace(note=reading or prompt.note)
    if prompt.note and not fits(page, words, prompt):
        _draw_strip(page, prompt, top if page.is_upright and is_mordor_in_use else None)
        prompt = Prompt(prompt.headline)
    clear_of_the_edge = words._replace(h=min(words.bottom, page.box.h - _EDGE_MARGIN) - words.y)
    draw_prompt(page, words if prompt.note else clear_of_the_edge, prompt)


def _draw_keys(page: Page, row: Box, left: Sequence[Key], right: Sequence[Key]) -> Box:
    """It returns the room between them."""
    for key in left:
        box, row = row.split_left(key.width)
        key.draw(page, box)
    for key in reversed(right):
        row, box = row.split_right(min(key.width, row.w))
        key.draw(page, box)
    return row


def draw_centred(page: Page, keys: Sequence[Key], row: Box | None = None) -> None:
    """The wide ones shrink if they must."""
    row = row or (_UPRIGHT_ROW if page.is_upright else _WIDE_ROW)
    wanted = sum(key.width + GAP for key in keys) - GAP
    shrinkable = sum(key.width for key in keys if key.width > _SMALL_KEY_WIDTH)
    share = 1 - max(0, wanted - row.w) / (shrinkable or 1)
    row = row.middle(min(wanted, row.w), row.h)
    for key in keys:
        box, row = row.split_left(key.width * share if key.width > _SMALL_KEY_WIDTH else key.width)
        key.draw(page, box)


def action_keys(screen: GameScreen[TableView], cells: int = 2) -> list[Key]:
    """For all that is not done on the board or with a card."""
    return [*_step_keys(screen, cells), *proposal_keys(screen)]


def proposal_keys(screen: GameScreen[TableView]) -> list[Key]:
    if not (proposal := sensed.proposal(screen)):
        return []
    label = sensed.proposal_words(proposal, screen.view.rules.edition)[1]
    return [next_key(label, screen.board_confirmer(), _CHOICE_WIDTH)]


def choice_keys(screen: GameScreen[TableView], cells: int) -> list[Key]:
    """The cells are the same whatever is on offer, so that declining never moves."""
    offers = [offer for offer in screen.seat.offers() if offer.group == "choice"]
    items = as_items(screen, offers)

    def draw(page: Page, box: Box) -> None:
        screen.draw_items(page, box.columns(cells), items, PLAIN)

    return [Key(cells * (_CHOICE_WIDTH + GAP), draw)] if items else []


def _step_keys(screen: GameScreen[TableView], cells: int) -> list[Key]:
    view, seat = screen.view, screen.seat
    report: Report | None = seat.board()
    if view.step == "next":
        again = screen.offer("next")
        return [next_key(again.label, screen.sender(again.action), _CURTAIN_WIDTH)] if again else []
    if screen.is_bots_turn:
        moved = Item("by-touch", _("It is moved"), screen.board_confirmer())
        return [small_key(moved, _CHOICE_WIDTH)] if report and report.bot_move else []
    if seat.acting == CHANCE:
        is_the_others = not seat.bot and seat.name in SEATS and seat.name != view.to_move
        if is_the_others or (seat.role and seat.waits_for):
            return []
        return [Key(_NEXT_WIDTH, partial(_draw_die, screen, [] if report else ["next"]))]
    if seat.is_private_step and view.seat and seat.name != view.seat:
        if seat.name in SEATS or sensed.proposal(screen):
            return choice_keys(screen, cells)
        label, acting = names.side(view.seat), view.seat
        if report and view.step in (*MOVE_STEPS, "place"):
            label = _("By touch")
        curtain = Key(
            _CURTAIN_WIDTH,
            lambda page, box: screen.frame.draw_curtain(
                page, box.inset(0, -_CURTAIN_OVERHANG), acting, label
            ),
        )
        return [*choice_keys(screen, 1), curtain]
    return choice_keys(screen, cells)


def _draw_die(screen: GameScreen[TableView], bound: Sequence[str], page: Page, box: Box) -> None:
    page.button("draw", box, _("At random"), screen.roller(), icon="die", bound=bound)


def _draw_strip(page: Page, prompt: Prompt, bottom: float | None) -> None:
    """Under the bar, unless its bottom is given."""
    line = page.box.inset(GAP, 0)
    height = page.ruler.height(prompt.note, theme.SMALL, "body", line.w) + _WORDS_OVERHANG
    strip = page.box._replace(y=bottom - height if bottom else _BAR_HEIGHT, h=height)
    page.rect(strip, _NOTE_GROUND, radius=0)
    page.text(strip.inset(GAP, 0), prompt.note, theme.SMALL, prompt.note_colour)
