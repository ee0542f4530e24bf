"""What the store adds to a game: the photo of its box, its price, and the store's logo."""

from companion.common.words import _
from companion.kiosk.pictures import LOGO, StorePicture
from companion.ui.kiosk.kiosk import Kiosk
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.marks import Photo
from companion.ui.kit.page import Page
from companion.ui.screens.emblems import draw_game_tile

_FRAME = 3
_TAG_MARGIN = 12
_MOST_LOGO_SHAPE = 3


def draw_picture(page: Page, box: Box, picture: StorePicture) -> None:
    shown = box.inset(_FRAME).fitted(picture.width, picture.height)
    page.rect(shown.inset(-_FRAME), theme.OLD_GOLD, radius=_FRAME)
    page.marks.append(Photo(shown, picture.jpeg, theme.WHITE))


def draw_box(page: Page, box: Box, kiosk: Kiosk, game: str, *, is_captioned: bool) -> None:
    if photo := kiosk.pictures.get(game):
        draw_picture(page, box, photo)
    else:
        draw_game_tile(page, box, game, None, is_captioned=is_captioned)


def draw_logo(page: Page, box: Box, kiosk: Kiosk) -> Box:
    """At the left. Returns the room beside it."""
    if not (logo := kiosk.pictures.get(LOGO)):
        return box
    spot, rest = box.split_left(box.h * min(_MOST_LOGO_SHAPE, logo.width / logo.height), 12)
    draw_picture(page, spot, logo)
    return rest


def price_of(kiosk: Kiosk, game: str) -> str:
    shelf = kiosk.shelf(game)
    return _("Sold out") if shelf.is_sold_out else shelf.price


def draw_price_tag(page: Page, box: Box, kiosk: Kiosk, game: str, size: int) -> None:
    if price := price_of(kiosk, game):
        tag = box.middle(min(box.w, page.ruler.width(price, size, "bold") + 2 * _TAG_MARGIN), box.h)
        fill = theme.RAISED if kiosk.shelf(game).is_sold_out else theme.BLOOD
        page.rect(tag, fill, theme.GOLD, shaded=True, cut=True)
        page.text(tag.inset(4, 0), price, size, theme.WHITE, font="bold", may_cut=True)
