"""What the combat cards with no number do, to read while one is being chosen."""

from companion.common.words import _
from companion.games.confrontation.content import SEATS, TEXT_CARDS, all_cards
from companion.games.confrontation.screens import cards, look
from companion.games.confrontation.words import reference
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page
from companion.ui.parts.sheets import FlexibleSheet

_SHEET_MARGIN = 8
_COLUMN_GAP = 16
_CARD_WIDTH = 50
_CARD_HEIGHT = 68
_WORDS_GAP = 12
_NAME_HEIGHT = 24


def draw_text_cards(page: Page, box: Box) -> None:
    """A column for each side, or one list on an upright page."""
    sides = [[(s, card) for card in all_cards(s) if card in TEXT_CARDS] for s in SEATS]
    listed = [entry for side in sides for entry in side]
    if page.is_upright:
        cells = box.rows(len(listed))
    else:
        down = max(map(len, sides))
        cells = [cell for column in box.columns(2, _COLUMN_GAP) for cell in column.rows(down)]
    for (seat, card), cell in zip(listed, cells, strict=False):
        entry = reference.card(seat, card)
        picture, words = cell.split_left(_CARD_WIDTH, _WORDS_GAP)
        name, text = words.split_top(_NAME_HEIGHT, gap=0)
        cards.draw_card(page, picture.middle(_CARD_WIDTH, _CARD_HEIGHT), seat, card)
        page.text(name, entry.name, theme.LEAD, look.COLOURS[seat], font="bold", align="left")
        page.text(text, entry.text, theme.BODY, align="left", top=True)


class TextCards(FlexibleSheet):
    def scene(self) -> str:
        return "text-cards"

    def draw(self, page: Page) -> None:
        sheet = page.box.inset(_SHEET_MARGIN)
        draw_text_cards(page, self.frame(page, _("Text cards"), sheet.w, sheet.h))
