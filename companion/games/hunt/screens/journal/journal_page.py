"""The parchment: journals, tokens held and the Journey card."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from companion.common.words import _, ngettext
from companion.games.hunt.notation import DOT, dots_written, last_location
from companion.games.hunt.screens import art, layout
from companion.games.hunt.terms import JOURNEY_STEPS, LAST_STEP, NIGHT, Journey
from companion.games.hunt.views import BearerView
from companion.ui.kit import theme
from companion.ui.kit.box import GAP, Box
from companion.ui.kit.page import Page

ACROSS = 9
_PROMPT = Box(18, 60, 444, 44)
_ORDER = Box(18, 60, 444, 42)
_NOTE = Box(14, 338, 452, 22)
_TITLE = Box(16, 102, 448, 20)
_SPACES = Box(14, 122, 452, 98)
_WHEREABOUTS = Box(16, 226, 448, 56)
_TOKENS = Box(16, 290, 450, 48)
_GANDALF_TITLE = Box(16, 220, 448, 20)
_GANDALF_SPACES = Box(14, 240, 452, 48)
_STATUS = Box(368, 369, 90, 50)
_UPRIGHT_STATUS = Box(8, 418, 160, 24)
_TOKENS_TITLE_WIDTH = 142
_COUNTERS_WIDTH = 250
_COUNTER_TITLE_HEIGHT = 20
_SMALL_DIE_WIDTH = 30
_MOST_TOKENS = 5
_DOT_SPACING = 16
_INDEX_HEIGHT = 19
_COUNT_ICON_WIDTH = 20
_ENTRY_DROP = 7
"""An entry is written below the middle of its space, clear of the space's number."""
_DOT_SIZE = 11
_HAVEN_WIDTH = 13
_TOKEN_SIZE = 46
_SLASH_SIZE = 40


class Spot(NamedTuple):
    """Something written, which can be amended."""

    kind: str
    where: str
    entry: str


OnSpot = Callable[[Spot], object] | None


class Spaces(NamedTuple):
    kind: str
    entries: Sequence[str]
    numbers: range
    current: int | None = None
    havens: Sequence[str] = ()


def draw_sheet(page: Page, order: str, prompt: str) -> None:
    """The bare page. The prompt is for a step that has no short order."""
    page.parchment(layout.PAGE)
    if order:
        draw_order(page, _ORDER, order, theme.INK)
    else:
        page.text(_PROMPT, prompt, theme.LEAD, theme.INK, font="bold", align="left")


def draw_order(page: Page, box: Box, order: str, ink: theme.Colour) -> None:
    page.text(box, order, theme.TITLE, ink, font="bold", align="left", may_cut=True)


def draw_stakes(page: Page, view: BearerView) -> None:
    """In his own turn: what Frodo has to weigh, and the dice only as a reminder."""
    dice, rest = layout.DICE.split_right(_COUNTERS_WIDTH)
    draw_small_dice(page, dice, view)
    counts = (
        (_("Corruption"), theme.EMBER, view.corruption, limit_text(view)),
        (_("Fellowship"), theme.MOSS, view.fellowship, view.pool),
    )
    for (title, ink, count, most), cell in zip(counts, rest.columns(2), strict=True):
        draw_counter(page, cell, title, ink, count, most)


def draw_counter(
    page: Page, box: Box, title: str, ink: theme.Colour, count: int, most: object
) -> None:
    head, value = box.split_top(_COUNTER_TITLE_HEIGHT, 0)
    page.text(head, title, theme.SMALL, ink, font="bold", outlined=True)
    words = _("{count} of {most}", count=count, most=most)
    page.text(value, words, theme.HEADING, ink, font="bold", outlined=True)


def draw_small_dice(page: Page, row: Box, view: BearerView) -> None:
    for die, cell in zip(
        view.dice, art.dice_cells(row, len(view.dice), _SMALL_DIE_WIDTH), strict=False
    ):
        art.draw_die(page, cell, die)


def limit_text(view: BearerView) -> str:
    return str(view.limit) if view.part == 1 or view.journeys else "?"


def draw_counts(page: Page, view: BearerView) -> None:
    """Beside dice that can be tapped, there is room for no words."""
    counts = (
        ("lozenge", theme.EMBER, f"{view.corruption} / {limit_text(view)}"),
        ("leaf", theme.MOSS, f"{view.fellowship} / {view.pool}"),
    )
    cells = _UPRIGHT_STATUS.columns(2, 0) if page.is_upright else _STATUS.rows(2, 0)
    for (icon, colour, count), cell in zip(counts, cells, strict=True):
        emblem, words = cell.split_left(_COUNT_ICON_WIDTH, 4)
        page.icon(emblem, icon, colour)
        page.text(words, count, theme.LEAD, colour, font="bold", align="left")


def draw_journal(
    page: Page,
    view: BearerView,
    on_spot: OnSpot,
    chosen: Spot | None,
    note: str,
    being_typed: Journey | None,
) -> None:
    """With no tokens."""
    if view.part == 1:
        heading(page, _TITLE, _("Frodo’s journal"))
        spaces = Spaces("journal", view.journal, range(LAST_STEP + 1), len(view.journal) - 1)
        draw_spaces(page, _SPACES, spaces, on_spot, chosen)
        _draw_whereabouts(page, view)
    else:
        _draw_part_two(page, view, on_spot, chosen, being_typed)
    page.text(
        _NOTE, note, theme.BODY, theme.BLOOD if view.turn == NIGHT else theme.FOREST, font="bold"
    )


def spots_of(view: BearerView) -> dict[str, list[Spot]]:
    """All that can be amended, under its heading."""
    is_first = view.part == 1
    written = [Spot("journal", str(space), entry) for space, entry in enumerate(view.journal)]
    rows = [Spot("row", str(row), entry) for row, entry in enumerate(view.journey)]
    held = [Spot("held", token, token) for token in (view.information if is_first else view.deeds)]
    if is_first:
        return {_("Frodo’s journal"): written, _("Information tokens"): held}
    return {
        _("Journey card"): rows,
        _("Gandalf’s journal"): written[-ACROSS:],
        _("Deed tokens"): held,
    }


def heading(page: Page, box: Box, title: str) -> None:
    page.text(box, title, theme.SMALL, theme.SEPIA, font="title", align="left")


def journey_title(card: Journey) -> str:
    return _("Short Journey") if card.length == "short" else _("Long Journey")


def draw_spaces(
    page: Page, box: Box, spaces: Spaces, on_spot: OnSpot = None, chosen: Spot | None = None
) -> None:
    cells = box.grid(ACROSS, ceil(len(spaces.numbers) / ACROSS), 2)
    for number, cell in zip(spaces.numbers, cells, strict=False):
        entry = spaces.entries[number] if number < len(spaces.entries) else ""
        spot = Spot(spaces.kind, str(number), entry)
        fill, ink = theme.faded(theme.WHITE, 0.5 if entry else 0.12), theme.INK
        if number == spaces.current:
            fill, ink = theme.FOREST, theme.WHITE
        elif spaces.current is not None and number > spaces.current:
            fill, ink = theme.faded(theme.WHITE, 0.12), theme.SEPIA
        edge = theme.BLOOD if spot == chosen else theme.faded(theme.SEPIA, 0.55)
        page.rect(cell, fill, edge, radius=4, stroke=3 if spot == chosen else 1)
        index, written = cell.inset(3, 0)._replace(h=_INDEX_HEIGHT), cell.moved(0, _ENTRY_DROP)
        page.text(index, number, theme.SMALL, theme.faded(ink, 0.55), align="left")
        if entry == DOT:
            page.disc(written.middle(_DOT_SIZE), ink)
        else:
            page.text(written, entry, theme.HEADING, ink, font="bold")
        if entry in spaces.havens:
            _number, haven = index.split_right(_HAVEN_WIDTH)
            page.icon(haven, "shield", ink)
        if on_spot and entry:
            page.touch(f"{spaces.kind}-{number}", cell, partial(on_spot, spot))


def draw_token(
    page: Page, cell: Box, token: str, *, is_chosen: bool, is_hidden: bool = False
) -> None:
    fill, ink = (theme.VELLUM, theme.SEPIA) if is_hidden else (theme.INK, theme.BRIGHT_GOLD)
    if is_chosen:
        fill, ink = theme.BLOOD, theme.WHITE
    page.disc(
        cell.middle(_TOKEN_SIZE), fill, theme.EMBER if is_chosen else theme.OLD_GOLD, stroke=3
    )
    page.text(cell, token, theme.HEADING, ink, font="bold")
    if is_hidden:
        page.icon(cell.middle(_SLASH_SIZE), "hunt/slash", theme.faded(theme.SEPIA, 0.6))


def _draw_whereabouts(page: Page, view: BearerView) -> None:
    if not (last := last_location(view.journal)):
        return
    place = f"{last} ({view.areas[last]})" if last in view.areas else last
    words, reach = _WHEREABOUTS.rows(2, 0)
    page.text(words, _("Last location {place}", place=place), theme.LARGE, theme.INK, font="bold")
    written, bonus = dots_written(view.journal), view.bonus_dots
    if bonus:
        text = _("{written} written + {bonus} for the Escape", written=written, bonus=bonus)
    elif written:
        text = ngettext("{n} dot since", "{n} dots since", written)
    else:
        return
    shown = min(written, ACROSS) + bonus
    width = page.ruler.width(text, theme.BODY, "body") + 4
    line = reach.middle(shown * _DOT_SPACING + GAP + width, reach.h)
    dots, words = line.split_right(width)
    for index, cell in enumerate(dots.columns(shown, 0)):
        is_bonus = index >= shown - bonus
        page.disc(
            cell.middle(_DOT_SPACING - 3), theme.BRIGHT_GOLD if is_bonus else theme.INK, theme.INK
        )
    page.text(words, text, theme.BODY, theme.INK)


def _draw_part_two(
    page: Page, view: BearerView, on_spot: OnSpot, chosen: Spot | None, being_typed: Journey | None
) -> None:
    has_card = view.journeys and view.step != "journey"
    if card := view.journeys[-1] if has_card else being_typed:
        heading(page, _TITLE, journey_title(card))
        at = view.track if has_card else len(card.rows)
        rows = Spaces("row", card.rows, range(JOURNEY_STEPS[card.length] + 1), at, card.havens)
        draw_spaces(page, _SPACES, rows, on_spot if has_card else None, chosen)
    else:
        heading(page, _TITLE, _("Journey card"))
        draw_spaces(page, _SPACES, Spaces("row", (), range(LAST_STEP + 1)))
    heading(page, _GANDALF_TITLE, _("Gandalf’s journal"))
    first = max(0, len(view.journal) + 1 - ACROSS)
    entries = Spaces("journal", view.journal, range(first, first + ACROSS), len(view.journal) - 1)
    draw_spaces(page, _GANDALF_SPACES, entries, on_spot, chosen)


def draw_tokens(page: Page, view: BearerView, on_spot: OnSpot, chosen: Collection[str]) -> None:
    title, row = _TOKENS.split_left(_TOKENS_TITLE_WIDTH)
    heading(page, title, _("Information tokens") if view.part == 1 else _("Deed tokens"))
    tokens = view.information if view.part == 1 else view.deeds
    for token, cell in zip(tokens, row.columns(_MOST_TOKENS, 2), strict=False):
        spot, is_hidden = Spot("held", token, token), view.part == 1 and token in view.hidden
        draw_token(page, cell, token, is_chosen=token in chosen, is_hidden=is_hidden)
        if on_spot:
            page.touch(f"held-{token}", cell, partial(on_spot, spot))
