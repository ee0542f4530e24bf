"""What the combat cards with no number do, to read while one is being chosen."""

from companion.common.words import _
from companion.games.confrontation.content import SEATS, TEXT_CARDS
from companion.games.confrontation.screens import cards, look
from companion.games.confrontation.words import reference
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page
from companion.ui.parts.sheets import FlexibleSheet

_SHEET, _UPRIGHT_SHEET = (784, 464), (464, 784)
_CARD, _NAME, _MOST_A_SIDE = (50, 68), 24, 4


def draw_text_cards(page: Page, box: Box) -> None:
    """A column for each side, or one list on an upright page."""
    sides = [[(s, card) for card in look.all_cards(s) if card in TEXT_CARDS] for s in SEATS]
    listed = [entry for side in sides for entry in side]
    if page.is_upright:
        cells = box.rows(len(listed))
    else:
        cells = [cell for column in box.columns(2, 16) for cell in column.rows(_MOST_A_SIDE)]
    for (seat, card), cell in zip(listed, cells, strict=False):
        entry = reference.card(seat, card)
        picture, words = cell.split_left(_CARD[0], 12)
        name, text = words.split_top(_NAME, 0)
        cards.draw_card(page, picture.middle(*_CARD), seat, card)
        page.text(name, entry.name, theme.LEAD, look.COLOURS[seat], font="bold", align="left")
        page.text(text, entry.text, theme.BODY, align="left", top=True)


class TextCards(FlexibleSheet):
    def scene(self) -> str:
        return "text-cards"

    def draw(self, page: Page) -> None:
        size = _UPRIGHT_SHEET if page.is_upright else _SHEET
        draw_text_cards(page, self.frame(page, _("Text cards"), *size))
