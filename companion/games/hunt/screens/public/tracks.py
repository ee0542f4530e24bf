"""The public half of the screen: the tracks and the tokens. It is given the table's view only."""

from companion.common.words import _
from companion.games.hunt.terms import JOURNEY_STEPS, LAST_STEP
from companion.games.hunt.views import TableView
from companion.games.hunt.words import names, people
from companion.ui.kit import theme
from companion.ui.kit.box import Box, around
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import Page
from companion.ui.kit.theme import Colour

TURN_ICONS = ("sun", "sun", "moon", "refresh")
EFFECT_COLOURS = {"ally": theme.MOSS, "sorcery": theme.HEATHER}
_COUNTERS = Box(12, 320, 456, 48)
TOKENS = Box(12, 298, 456, 70)
SUMMARY = Box(12, 235, 456, 133)
_LARGE_COUNTS = Box(12, 235, 456, 84)
_COUNT_TITLE_HEIGHT = 26
_TURNS = Box(12, 54, 456, 26)
_CHIPS = Box(12, 207, 456, 26)
_MOVEMENT = Box(12, 235, 456, 42)
_CORRUPTION = Box(12, 278, 456, 42)
_CAPTION_HEIGHT = 19
_PIP_SIZE = 23
_MARKER_SIZE = 28
_CHIP_PADDING = 38
_MORE_CHIP_WIDTH = 52
_ICON_WIDTH = 18
_PIP_ICON_SIZE = 15


def draw_counts(page: Page, box: Box, table: TableView) -> None:
    """Frodo's step and his Corruption, to be read from a chair. A low box has them on one line."""
    steps = [LAST_STEP] if table.part == 1 else list(JOURNEY_STEPS.values())
    counts = (
        (_("Frodo’s step"), table.track, steps, theme.BRIGHT_GOLD),
        (_("Corruption"), table.corruption, list(table.limits), theme.EMBER),
    )
    for (title, count, ends, ink), cell in zip(counts, box.columns(2), strict=True):
        if box.h < 2 * _COUNT_TITLE_HEIGHT:
            words = f"{title} {count}/{'–'.join(map(str, ends))}"
            page.text(cell, words, theme.LARGE, ink, font="bold")
            continue
        of = _("of {end}", end=ends[0])
        if ends[1:]:
            of = _("of {short} or\u00a0{long}", short=ends[0], long=ends[1])
        heading, rest = cell.split_top(_COUNT_TITLE_HEIGHT, 0)
        number, limit = rest.inset(2, 0).columns(2, 4)
        page.text(heading, title, theme.LEAD, ink, font="bold", outlined=True)
        size = round(min(rest.h - 4, number.w * 0.8))
        page.text(number.inset(0, -8), count, size, ink, font="bold", align="right", outlined=True)
        page.text(
            limit,
            of,
            theme.SMALL if ends[1:] else theme.LEAD,
            theme.TEXT,
            align="left",
            outlined=True,
        )


def draw_summary(page: Page, table: TableView) -> None:
    _on_the_board(page, table)
    draw_counts(page, _LARGE_COUNTS, table)
    _counters(page, table)


def draw_table(page: Page, table: TableView) -> None:
    _turn_track(page, table)
    _on_the_board(page, table)
    _movement(page, table)
    _corruption(page, table)
    _counters(page, table)


def day_text(table: TableView) -> str:
    if table.variants.players == 2:
        return _("Part {part}, Day {day}", part=table.part, day=table.day)
    return _("Lead player: {player}", player=people.wraith(table.lead, table.variants))


def _turn_track(page: Page, table: TableView) -> None:
    for turn, cell in enumerate(_TURNS.columns(len(TURN_ICONS), 2)):
        is_now = turn == table.turn
        by_night = is_now and table.night_move
        if is_now:
            page.rect(cell, theme.EMBER if by_night else theme.PARCHMENT, radius=cell.h / 2)
        ink = theme.GROUND if is_now else theme.MUTED
        icon, label = cell.inset(8, 0).split_left(_ICON_WIDTH, 4)
        page.icon(icon, "eye" if by_night else TURN_ICONS[turn], ink)
        page.text(
            label,
            _(names.TURNS[turn]),
            theme.SMALL,
            ink,
            font="bold" if is_now else "body",
            align="left",
        )


def _caption(page: Page, box: Box, title: str, colour: Colour, note: str = "") -> Box:
    caption, rest = box.split_top(_CAPTION_HEIGHT, 0)
    page.text(caption.inset(0, -1), title, theme.SMALL, colour, font="bold", align="left")
    page.text(caption.inset(0, -1), note, theme.SMALL, theme.VELLUM, align="right")
    return rest


def _track(page: Page, box: Box, at: int, ends: list[int], *, is_corruption: bool) -> None:
    bright, dark = (theme.EMBER, theme.BLOOD) if is_corruption else (theme.GOLD, theme.BRONZE)

    def space(cell: Box, size: float, fill: Colour, edge: Colour) -> None:
        if is_corruption:
            page.icon(cell.middle(size + 8), "lozenge", edge)
            page.icon(cell.middle(size + 5), "lozenge", fill)
        else:
            page.disc(cell.middle(size), fill, edge)

    cells = box.columns(max(ends) + 1, 0)
    page.rect(box.middle(box.w - cells[0].w, 2), dark, radius=0)
    for number, cell in enumerate(cells):
        edge = bright if number in ends else dark
        space(cell, _PIP_SIZE, dark if number < at else theme.PANEL, edge)
        if number != at:
            ink = theme.WHITE if number < at or number in ends else theme.MUTED
            page.text(cell.inset(-4, -2), number, theme.SMALL, ink)
    marker = around(0, 0, _MARKER_SIZE)
    with page.group(("marker", is_corruption), Pose(*cells[min(at, max(ends))].centre), seconds=1):
        page.glow(marker.inset(-14), theme.faded(bright, 0.7))
        space(marker, _MARKER_SIZE - 4 if is_corruption else _MARKER_SIZE, bright, theme.PARCHMENT)
        page.text(marker, at, theme.BODY, theme.INK, font="bold")


def _movement(page: Page, table: TableView) -> None:
    ends = [LAST_STEP] if table.part == 1 else list(JOURNEY_STEPS.values())
    track = _caption(page, _MOVEMENT, _("Movement"), theme.GOLD, day_text(table))
    _track(page, track, table.track, ends, is_corruption=False)


def _corruption(page: Page, table: TableView) -> None:
    ends = list(table.limits)
    if len(ends) == 1:
        note = _("Frodo falls at {limit}", limit=ends[0])
    else:
        note = _("Frodo falls at {short} or at {long}", short=ends[0], long=ends[1])
    track = _caption(page, _CORRUPTION, _("Corruption"), theme.EMBER, note)
    _track(page, track, table.corruption, ends, is_corruption=True)


def _counters(page: Page, table: TableView) -> None:
    counters = (
        (_("Fellowship"), table.fellowship, table.pool, "leaf", theme.MOSS),
        (_("Eyes"), table.eyes, max(table.eyes, 1), "eye", theme.EMBER),
        (_("Black Riders"), table.powers, len(names.POWERS), "hunt/information", theme.GOLD),
    )
    boxes = _COUNTERS.inset(0, 2).columns(len(counters))
    for (title, count, of, icon, colour), box in zip(counters, boxes, strict=True):
        row = _caption(page, box, title, theme.VELLUM)
        for index in range(of):
            spacing = min(_PIP_SIZE + 2, (row.w - _PIP_SIZE) / of * 1.1)
            pip = row._replace(w=_PIP_SIZE).moved(index * spacing, 0)
            page.disc(pip, colour if index < count else theme.PANEL, theme.EDGE)
            page.icon(pip.middle(_PIP_ICON_SIZE), icon, theme.INK if index < count else theme.EDGE)
    if table.lord:
        _powers, edge = boxes[-1].split_right(_PIP_SIZE)
        _above, corner = edge.split_bottom(_PIP_SIZE)
        page.icon(corner, "crown", theme.MORGUL)


def _on_the_board(page: Page, table: TableView) -> None:
    """Those that do not fit are counted, and a tap on the counters lists them all."""
    chips = [("hunt/mark", EFFECT_COLOURS[e.card], e.place or "…") for e in table.lasting]
    if table.gandalf_revealed:
        chips.append(("hat", theme.WHITE, table.gandalf_revealed))
    chips += [(side, theme.EMBER, place) for place, side in reversed(table.track_tokens.items())]
    chips += [("hunt/ally", theme.MOSS, place) for place in table.allies]
    chips += [("hunt/deed", theme.RIVER, place) for place in table.deeds_done]
    rest = _CHIPS
    for index, (icon, colour, place) in enumerate(chips):
        width = page.ruler.width(place, theme.BODY, "bold") + _CHIP_PADDING
        if width + _MORE_CHIP_WIDTH > rest.w and index < len(chips) - 1:
            _chip(
                page,
                rest._replace(w=_MORE_CHIP_WIDTH),
                "plus",
                theme.MUTED,
                str(len(chips) - index),
            )
            return
        cell, rest = rest.split_left(width, 3)
        _chip(page, cell, icon, colour, place)


def _chip(page: Page, box: Box, icon: str, colour: Colour, label: str) -> None:
    page.rect(box, theme.PANEL, colour, radius=box.h / 2)
    picture, words = box.inset(7, 0).split_left(_ICON_WIDTH, 2)
    page.icon(picture, icon, colour)
    page.text(words, label, theme.BODY, font="bold")


def in_words(table: TableView) -> list[str]:
    """The powers gained, and all that lies on the board."""
    lines = [names.power_text(power) for power in range(1, table.powers + 1)]
    listed = (
        (_("Track tokens"), table.track_tokens),
        (_("Ally tokens"), table.allies),
        (_("Deeds done"), table.deeds_done),
        (_("Lasting effects"), [names.effect_text(e.card, e.place) for e in table.lasting]),
    )
    return lines + [
        _("{title}: {list}", title=title, list=" · ".join(items))
        for title, items in listed
        if items
    ]
