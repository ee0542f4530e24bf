"""What the pages share: the two rows of buttons at the bottom, and Sauron's stock of cards."""

from collections.abc import Collection
from functools import partial

from companion.common.words import _
from companion.engine.action import Action
from companion.engine.offers import Offer
from companion.games.sauron.views import TableView
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import LIGHT, PLAIN, QUIET, SHADOW, Page, Tap

Screen = GameScreen[TableView]
CHOICES = Box(8, 370, 784, 48).columns(4)
NEXT_WIDTH = 250
FOOT, NEXT = Box(8, 424, 784, 50).split_right(NEXT_WIDTH)
_PROMPT_HEIGHT = 25
_TWO_LINE_PROMPT_HEIGHT = 42
_EMBLEM_WIDTH = 22
_COUNT_WIDTH = 22
_STOCK_GAP = 2
_NOTICE_PADDING = 12
_NOTICE_GAP = 4
_NOTICE_ENTRY = Pose(scale=1.3, opacity=0)


def offer_in(screen: Screen, group: str) -> Offer | None:
    return next((offer for offer in screen.seat.offers() if offer.group == group), None)


def sender_if_offered(screen: Screen, action: Action) -> Tap | None:
    is_offered = any(offer.action == action for offer in screen.seat.offers())
    return screen.sender(action) if is_offered else None


def _story(screen: Screen, leaving_out: Collection[str]) -> str:
    """The last step. Of a figure that moved more than once, only where it came to rest."""
    told: dict[object, str] = {}
    for index, event in enumerate(screen.seat.latest):
        is_a_move = event.kind.endswith("-moved")
        if event.kind not in leaving_out:
            key = (event.kind, event.facts.get("hobbit")) if is_a_move else index
            told[key] = screen.seat.narrate(event)
    return " ".join(filter(None, told.values()))


def draw_news(
    page: Page, box: Box, screen: Screen, prompt: str, leaving_out: Collection[str]
) -> None:
    """What to do, and under it what has just happened."""
    fits = page.ruler.width(prompt, theme.BODY, "bold") <= box.w
    size = theme.LEAD if fits else theme.SMALL
    upper, lower = box.split_top(_PROMPT_HEIGHT if fits else _TWO_LINE_PROMPT_HEIGHT, gap=0)
    page.text(upper, prompt, size, font="bold", align="left", outlined=True)
    page.text(
        lower,
        _story(screen, leaving_out),
        theme.SMALL,
        theme.PARCHMENT,
        font="italic",
        align="left",
        top=True,
        may_cut=True,
        outlined=True,
    )


def draw_choices(page: Page, screen: Screen, but: Offer | None = None) -> None:
    choices = (each for each in screen.seat.offers() if each.group == "choice" and each != but)
    items = [screen.offered(offer) for offer in choices]
    screen.draw_items(page, CHOICES, items, PLAIN)


def draw_foot(page: Page, screen: Screen) -> None:
    """All but the big button."""
    powers, events, eye = FOOT.columns(3)
    for name, title, box, icon, group in (
        ("powers", _("Powers"), powers, "hat", "power"),
        ("events", _("Events"), events, "sauron/tile", "event"),
    ):
        if offer_in(screen, group):
            tap = partial(screen.open_menu, name)
            page.button(name, box, title, tap, QUIET, icon=icon, size=theme.BODY)
    if call := offer_in(screen, "eye"):
        tap_eye = screen.sender(call.action)
        page.button(
            "eye", eye, call.label, tap_eye, SHADOW, icon="eye", size=theme.BODY, bound=["eye"]
        )


def draw_next(page: Page, screen: Screen) -> None:
    if usual := offer_in(screen, "next"):
        style = SHADOW if screen.view.activation else LIGHT
        # An attempt at Mount Doom is an activation, so the Eye starts it too.
        is_attempt = usual.action.verb == "attempt"
        page.next_button(NEXT, usual.label, screen.sender(usual.action), style, eye=is_attempt)


def draw_stock(page: Page, box: Box, icon: str, count: int, label: str) -> None:
    emblem, rest = box.split_left(_EMBLEM_WIDTH, _STOCK_GAP)
    number, words = rest.split_left(_COUNT_WIDTH, _STOCK_GAP)
    page.icon(emblem, icon, theme.GOLD)
    page.text(number, count, theme.LEAD, font="bold", outlined=True)
    page.text(words, label, theme.SMALL, theme.MUTED, align="left", outlined=True)


def draw_notice(page: Page, box: Box, notice: str) -> None:
    """The Nazgûl card that a meeting turns up."""
    with page.group("notice", pivot=box.centre, enters_from=_NOTICE_ENTRY):
        page.rect(box, theme.MORGUL, theme.WHITE, radius=box.h / 2)
        emblem, words = box.inset(_NOTICE_PADDING, 0).split_left(_EMBLEM_WIDTH, _NOTICE_GAP)
        page.icon(emblem, "sauron/nazgul", theme.GROUND)
        page.text(words, notice, theme.BODY, theme.GROUND, font="bold")
