"""The bar along the top of a game, and the sheet that explains its lamps."""

import math
from collections.abc import Mapping
from itertools import count
from typing import NamedTuple

from companion.common.words import _
from companion.engine.catalogue import MANIFESTS, TITLES
from companion.ui.frame import lamps as panel
from companion.ui.game.screen import Caption, Lamps
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page, Tap
from companion.ui.parts import bar
from companion.ui.parts.sheets import FRAME_HEIGHT, FlexibleSheet
from companion.ui.shell.shell import AppScreen, Shell

_CAPTION_MARGIN = 6
_CAPTION_ICON = 24
_RED_LOCK = Box(26, 2, 20, 20)


class Warnings(NamedTuple):
    was_forced: bool
    is_a_phone_away: bool


def draw_bar(
    page: Page,
    shell: Shell,
    game: str,
    caption: Caption | None,
    keys: Mapping[str, Tap | None],
    warnings: Warnings,
) -> None:
    """The keys fill it from both ends, and the caption has what is left."""
    width, host = page.box.w, shell.host
    left, right = (bar.slot(n, width) for n in count()), (bar.slot(-n, width) for n in count(1))
    bar.ground(page)
    bar.key(page, "menu", next(left), "menu", keys["menu"])
    if warnings.was_forced:
        page.disc(_RED_LOCK, theme.BLOOD, theme.EMBER)
        page.icon(_RED_LOCK.inset(4), "lock", theme.WHITE)
    bar.key(page, "undo", next(left), "undo", keys["undo"], bound="back")
    if keys["redo"]:
        bar.key(page, "redo", next(left), "redo", keys["redo"])
    bar.language_key(page, host, next(right))
    rule = next(right)
    page.disc(rule.middle(28), None, theme.GOLD)
    page.text(rule, "?", theme.LEAD, theme.GOLD, font="bold")
    page.touch("help", rule, keys["help"])
    if host.hardware_notices() or host.way_to_the_virtual_table():
        bar.notice_key(page, host, next(right))
    if keys["phones"]:
        _draw_phones(page, next(right), keys["phones"], warnings)
    start = next(left)
    room = start._replace(w=next(right).right - start.x)
    has_lamps = shell.settings.shows_lamps or shell.settings.virtual_table
    if has_lamps and shell.is_the_tables_own and not page.is_upright:
        room, lamps = room.split_right(panel.WIDTH)
        panel.draw_panel(page, shell, lamps, keys["lamps"])
    _draw_caption(page, room.inset(_CAPTION_MARGIN, 0), game, caption)


def _draw_phones(page: Page, key: Box, show: Tap, warnings: Warnings) -> None:
    page.icon(key.middle(26), "phone", theme.EMBER if warnings.is_a_phone_away else theme.MOSS)
    if warnings.is_a_phone_away:
        page.icon(key.middle(18).moved(13, 10), "warning", theme.WHITE)
    page.touch("phones", key, show)


def _draw_caption(page: Page, room: Box, game: str, caption: Caption | None) -> None:
    if caption:
        icon, words = room.split_left(_CAPTION_ICON, 8)
        page.icon(icon, caption.icon, theme.GOLD)
        page.text(words, caption.text, theme.LARGE, font="bold", align="left", may_cut=True)
        return
    name = _(TITLES[game])
    if page.ruler.width(name, theme.SMALL, "title") > room.w:
        name = _(MANIFESTS[game].short_title or TITLES[game])
    page.text(room, name, theme.LEAD, theme.GOLD, font="title", align="left", may_cut=True)


class LampsSheet(AppScreen, FlexibleSheet):
    _LAMP_WIDTH = 48
    _PHASE_HEIGHT = 48
    _ROW_HEIGHT = 62

    def __init__(self, shell: Shell, lamps: Lamps) -> None:
        super().__init__(shell)
        self.lamps = lamps

    def draw(self, page: Page) -> None:
        lamps, lights = self.lamps, self.shell.lights
        across = 2 if page.is_upright else 4
        down = math.ceil(len(lamps.phases) / across)
        height = FRAME_HEIGHT + down * self._PHASE_HEIGHT + 4 * self._ROW_HEIGHT
        phases, rest = self.frame(page, _("The lamps"), 700, height).split_top(
            down * self._PHASE_HEIGHT, 0
        )
        cells = phases.inset(12, 0).grid(across, down)
        for number, (name, cell) in enumerate(zip(lamps.phases, cells, strict=False), 1):
            lamp, words = cell.split_left(22)
            is_lit = number == lights.phase
            page.icon(lamp.middle(18), "lozenge" if is_lit else "hollow-lozenge", theme.GOLD)
            page.text(
                words,
                f"{number}. {name}",
                colour=theme.GOLD if is_lit else theme.TEXT,
                align="left",
            )
        forward = _("Next does the same as the gold button.")
        rows = [row.split_left(self._LAMP_WIDTH, 12) for row in rest.rows(4, 0)]
        for (_lamp, words), meaning in zip(rows, (*lamps[1:], forward), strict=True):
            page.text(words, meaning, align="left")
        light, shadow, eye, arrow = (lamp.middle(36) for lamp, _words in rows)
        panel.draw_side(page, light, "light", is_lit=True)
        panel.draw_side(page, shadow, "shadow", is_lit=True)
        page.icon(eye, "eye", theme.EMBER)
        page.icon(arrow.middle(24), "right", theme.GOLD)
