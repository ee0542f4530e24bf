"""How a practice card looks."""

from companion.common.words import _
from companion.games.hunt.practice_decks import SORCERY_DECK
from companion.games.hunt.words.cards import CARDS
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.cards import CardLook, draw_card_frame, veil_card
from companion.ui.kit.page import PAPER, Page, Style, Tap

_ALLY = Style(theme.rgb("17452a"), theme.GOLD, theme.BRIGHT_GOLD)
_SORCERY = Style(theme.rgb("2e1a42"), theme.HEATHER, theme.rgb("efd9f7"))
_NAME_HEIGHT = 28
_LEAST_PICTURE_HEIGHT = 44
_LEAST_TEXT_HEIGHT = 78
_CARD_MARGIN = 5
_TEXT_MARGIN = 3
_TEXT_PADDING = 10
_KEY_EMBLEM_SIZE = 56


def is_sorcery(card: str) -> bool:
    return card in SORCERY_DECK


def draw_emblem(page: Page, box: Box, card: str) -> None:
    page.icon(box, f"hunt/card-{card}", theme.WHITE)
    page.disc(box, None, _style(card).edge, 2)


def draw_card(page: Page, box: Box, card: str, *, is_playable: bool = True) -> None:
    """Its picture takes the room that its text leaves."""
    style, wording = _style(card), CARDS[card]
    draw_card_frame(page, box, CardLook(style.fill, style.edge))
    name, rest = box.inset(_CARD_MARGIN).split_top(_NAME_HEIGHT, 0)
    text_width = rest.w - 2 * _TEXT_MARGIN
    needed = page.ruler.height(_(wording.text), theme.SMALL, "body", text_width) + _TEXT_PADDING
    height = min(max(needed, _LEAST_TEXT_HEIGHT, rest.h - rest.w), rest.h - _LEAST_PICTURE_HEIGHT)
    picture, words = rest.split_bottom(height, 4)
    page.glow(picture.inset(-6), theme.faded(style.edge, 0.55))
    draw_emblem(page, picture.inset(2), card)
    page.text(
        name.inset(-_TEXT_MARGIN, -_CARD_MARGIN),
        _(wording.name),
        theme.LEAD,
        style.ink,
        font="bold",
    )
    page.rect(words, theme.PARCHMENT, theme.SEPIA, radius=5, shaded=True)
    page.text(words.inset(_TEXT_MARGIN, 0), _(wording.text), theme.SMALL, theme.INK)
    if not is_playable:
        veil_card(page, box)


def card_key(page: Page, name: str, box: Box, card: str, on_tap: Tap) -> None:
    """A card laid on its side, as a button."""
    page.button(name, box, "", on_tap, PAPER)
    inside = box.inset(4, 2)
    picture, words = inside.split_left(min(inside.h, _KEY_EMBLEM_SIZE))
    draw_emblem(page, picture, card)
    label = _("Play {card}. {text}", card=_(CARDS[card].name), text=_(CARDS[card].text))
    page.text(words, label, theme.BODY, theme.INK, font="bold", align="left")


def _style(card: str) -> Style:
    return _SORCERY if is_sorcery(card) else _ALLY
