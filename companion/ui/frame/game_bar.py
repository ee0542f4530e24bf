"""The bar along the top of a game, and the sheet that explains its lamps."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from companion.common.words import _
from companion.engine.catalogue import MANIFESTS, TITLES
from companion.ui.frame import lamps as panel
from companion.ui.game.screen import Lamps
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page, Tap
from companion.ui.parts import bar
from companion.ui.parts.sheets import FRAME_HEIGHT, FlexibleSheet
from companion.ui.shell.shell import AppScreen, Shell

_TITLE = Box(50, 0, 218, bar.HEIGHT)
_UNDO = Box(268, 0, 48, bar.HEIGHT)
_REDO = Box(316, 0, 48, bar.HEIGHT)
_PANEL = Box(388, 0, panel.WIDTH, bar.HEIGHT)
_UPRIGHT_LAMPS = Box(180, 0, 180, bar.HEIGHT)
_TITLE_LINE_HEIGHT = 30
_RED_LOCK = Box(26, 2, 20, 20)


class Warnings(NamedTuple):
    was_forced: bool
    is_a_phone_away: bool


def draw_bar(
    page: Page, shell: Shell, game: str, keys: Mapping[str, Tap | None], warnings: Warnings
) -> None:
    width = page.box.w
    bar.ground(page)
    bar.key(page, "menu", bar.slot(0, width), "menu", keys["menu"])
    if warnings.was_forced:
        page.disc(_RED_LOCK, theme.BLOOD, theme.EMBER)
        page.icon(_RED_LOCK.inset(4), "lock", theme.WHITE)
    undo, redo = (bar.slot(1, width), bar.slot(2, width)) if page.is_upright else (_UNDO, _REDO)
    bar.key(page, "undo", undo, "undo", keys["undo"], bound="back")
    if keys["redo"]:
        bar.key(page, "redo", redo, "redo", keys["redo"])
    if page.is_upright:
        panel.draw_lamps(page, shell, _UPRIGHT_LAMPS, keys["lamps"])
    else:
        _draw_title(page, shell, game, keys["phones"], warnings)
        panel.draw_panel(page, shell, _PANEL, keys["lamps"])
    rule = bar.slot(-2, page.box.w)
    page.disc(rule.middle(28), None, theme.GOLD)
    page.text(rule, "?", theme.LEAD, theme.GOLD, font="bold")
    page.touch("help", rule, keys["help"])
    bar.language_key(page, shell.host, bar.slot(-1, page.box.w))


def _draw_title(
    page: Page, shell: Shell, game: str, phones: Tap | None, warnings: Warnings
) -> None:
    title = _TITLE
    if shell.host.hardware_notices() or shell.host.way_to_the_virtual_table():
        title, key = title.split_right(bar.HEIGHT, 0)
        bar.notice_key(page, shell.host, key)
    if phones:
        title, key = title.split_right(bar.HEIGHT, 0)
        page.icon(key.middle(26), "phone", theme.EMBER if warnings.is_a_phone_away else theme.MOSS)
        if warnings.is_a_phone_away:
            page.icon(key.middle(18).moved(13, 10), "warning", theme.WHITE)
        page.touch("phones", key, phones)
    name = _(TITLES[game])
    if page.ruler.width(name, theme.SMALL, "title") > title.w:
        name = _(MANIFESTS[game].short_title or TITLES[game])
    line = title.middle(title.w, _TITLE_LINE_HEIGHT)
    page.text(line, name, theme.BODY, theme.GOLD, font="title", align="left", may_cut=bool(phones))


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
