"""What the pages share: the prompt, the news, Sauron's stock of cards and the big button."""

from collections.abc import Mapping
from functools import partial

from companion.common.words import _, naming
from companion.engine.action import Action
from companion.engine.offers import Offer
from companion.games.sauron.screens import layout, line
from companion.games.sauron.terms import FELLOWSHIP, SAURON
from companion.games.sauron.views import TableView
from companion.games.sauron.words import prompts
from companion.ui.game.news import Headline
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import LIGHT, SHADOW, Page, Tap

Screen = GameScreen[TableView]
HEADLINE = Headline(
    (
        *("hobbit-moved", "sauron-moved", "rider-moved", "eliminated", "ended"),
        *("pays-card", "pays-life", "pays-ring", "pays-shields", "foe", "two-foes"),
    )
)
"""What must be done on the real table."""
_SHADE = Box(-200, -10, 1300, 190)
_UPRIGHT_STOCK_WIDTH = 240
_COUNT_HEIGHT = 28
_EMBLEM_WIDTH = 22
_NOTICE_ENTRY = Pose(scale=1.3, opacity=0)


def offer_in(screen: Screen, group: str) -> Offer | None:
    return next((offer for offer in screen.seat.offers() if offer.group == group), None)


def sender_if_offered(screen: Screen, action: Action) -> Tap | None:
    is_offered = any(offer.action == action for offer in screen.seat.offers())
    return screen.sender(action) if is_offered else None


def players(screen: Screen) -> dict[str, str]:
    """By role. A name that was not given is empty."""
    return {role: screen.seat.name_of(role) for role in (SAURON, *screen.view.names)}


def draw_waiting(page: Page, screen: Screen) -> None:
    """On a phone, in the place of the big button, while it is someone else's turn."""
    is_for_all = screen.seat.waits_for == FELLOWSHIP
    if words := _("Waiting for the hobbits…") if is_for_all else screen.waiting_words():
        box = layout.foot(page).next
        page.panel(box)
        emblem, rest = box.inset(12, 2).split_left(_EMBLEM_WIDTH)
        page.icon(emblem, "hourglass", theme.GOLD)
        page.text(rest, words, theme.LEAD, theme.MUTED, font="italic", may_cut=True)


def draw_prompt(
    page: Page, at: layout.Layout, screen: Screen, instead: str = "", how: str = ""
) -> None:
    """Who is to do what, in large type, and under it how. A page may have its own words."""
    with naming(named := players(screen)):
        call = instead or prompts.call(screen.view)
        detail = "" if instead else how or prompts.detail(screen.view)
    write = partial(page.text, align="left", may_cut=any(named.values()), outlined=True)
    page.glow(_SHADE, theme.faded(theme.GROUND, 0.9))
    write(at.call, call, theme.TITLE, font="bold")
    write(at.detail, detail, theme.BODY, theme.PARCHMENT, top=True)


def draw_title(page: Page, box: Box, title: str) -> None:
    page.text(
        box,
        title,
        theme.LEAD,
        theme.BRIGHT_GOLD,
        font="title",
        align="left" if page.is_upright else "right",
        outlined=True,
    )


def draw_next(page: Page, screen: Screen) -> None:
    if usual := offer_in(screen, "next"):
        style = SHADOW if screen.view.activation else LIGHT
        # An attempt at Mount Doom is an activation, so the Eye starts it too.
        is_attempt = usual.action.verb == "attempt"
        box = layout.foot(page).next
        page.next_button(box, usual.label, screen.sender(usual.action), style, eye=is_attempt)


def split_side(page: Page, side: Box) -> tuple[Box, Box]:
    """The room for the stock, and for the note."""
    if page.is_upright:
        return side.split_left(_UPRIGHT_STOCK_WIDTH)
    return side.split_top(theme.TARGET, gap=0)


def draw_stock(page: Page, box: Box, view: TableView, taps: Mapping[str, Tap]) -> None:
    stock = (
        ("hand", "card", view.hand, _("in hand")),
        ("nazgul", "sauron/nazgul", view.nazgul_up, _("Nazgûl")),
        ("tokens", "sauron/token", view.tokens, _("on board")),
    )
    for (name, icon, count, label), cell in zip(stock, box.columns(3, gap=0), strict=True):
        upper, words = cell.middle(cell.w, theme.TARGET).split_top(_COUNT_HEIGHT, gap=0)
        emblem, number = upper.middle(2.4 * _EMBLEM_WIDTH, upper.h).split_left(_EMBLEM_WIDTH, 0)
        page.icon(emblem, icon, theme.GOLD)
        page.text(number, count, theme.LARGE, font="bold", outlined=True)
        page.text(words, label, theme.SMALL, theme.MUTED, outlined=True)
        page.touch(f"stock-{name}", cell, taps.get(name))


def draw_rider_note(page: Page, box: Box, view: TableView) -> None:
    """How far he has to go, or the Nazgûl card that a meeting turns up."""
    notice = prompts.meeting_notice(view)
    if not notice:
        page.text(box, line.rider_text(view), theme.SMALL, theme.MORGUL, font="italic")
        return
    with page.group("notice", pivot=box.centre, enters_from=_NOTICE_ENTRY):
        page.rect(box, theme.MORGUL, theme.WHITE, cut=True)
        emblem, words = box.inset(8, 0).split_left(_EMBLEM_WIDTH)
        page.icon(emblem, "sauron/nazgul", theme.GROUND)
        page.text(words, notice, theme.SMALL, theme.GROUND, font="bold")
