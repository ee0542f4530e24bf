"""The key to the map."""

from companion.common.words import N_, _
from companion.games.hunt.boards.model import ALLY, DARK, FRODO_START, NAZGUL_START
from companion.games.hunt.screens.map.terrain import draw_location, draw_way
from companion.ui.kit import theme
from companion.ui.kit.page import Page
from companion.ui.parts.sheets import FlexibleSheet

_LOCATIONS = (
    (N_("Ally location"), "10", ALLY),
    (N_("Dark location"), "22", DARK),
    (N_("Frodo’s start"), "1", FRODO_START),
    (N_("Nazgûl start"), "25", NAZGUL_START),
    (N_("Exit"), "A", ""),
)
_SAMPLE_WIDTH = 52
_SHEET_WIDTH = 560
_SHEET_HEIGHT = 330
_MARGIN = 12
_TOKEN_SIZE = 22
_TOKEN_ICON_SIZE = 15


class Legend(FlexibleSheet):
    def draw(self, page: Page) -> None:
        sheet = self.frame(page, _("Key to the map"), _SHEET_WIDTH, _SHEET_HEIGHT)
        page.parchment(sheet)
        rows = [cell.split_left(_SAMPLE_WIDTH) for cell in sheet.inset(_MARGIN).grid(2, 4)]
        for (sample, _words), (_label, place, kind) in zip(rows, _LOCATIONS, strict=False):
            draw_location(page, sample.centre, place, [kind])
        token, road, path = (sample for sample, _words in rows[len(_LOCATIONS) :])
        page.disc(token.middle(_TOKEN_SIZE), theme.INK)
        page.icon(token.middle(_TOKEN_ICON_SIZE), "hunt/information", theme.BRIGHT_GOLD)
        for sample in (road, path):
            ends = [(sample.x + 4, sample.centre[1]), (sample.right - 4, sample.centre[1])]
            draw_way(page, ends, is_road=sample is road)
        labels = [*(_(row[0]) for row in _LOCATIONS), _("A token you hold"), _("Road"), _("Path")]
        for (_sample, words), label in zip(rows, labels, strict=True):
            page.text(words, label, theme.BODY, theme.INK, align="left")
