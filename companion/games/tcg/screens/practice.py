"""The practice cards of the demo and the attract loop. Names, numbers and pictures are our own."""

from companion.common.words import N_
from companion.games.tcg.cards.card import FREE, SHADOW, Card
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page

_PREFIX = "PRACTICE-"
_SHARE_CROPPED_ABOVE = 0.3


def _card(picture: str, title: str, side: str, cost: int, strength: int, vitality: int) -> Card:
    """A game keeps a title untranslated, so each is a name that suits both languages."""
    return Card(
        title,
        "companion" if side == FREE else "minion",
        id=_PREFIX + picture.upper(),
        side=side,
        twilight=cost,
        strength=strength,
        vitality=vitality,
    )


BEARER = _card("bearer", "Milo", FREE, cost=0, strength=3, vitality=3)
DWARF = _card("dwarf", "Brokk", FREE, cost=2, strength=6, vitality=3)
KNIGHT = _card("knight", "Aldric", FREE, cost=4, strength=9, vitality=3)
SCOUT = _card("scout", "Ysolde", FREE, cost=1, strength=4, vitality=2)
TROLL = _card("troll", "Troll", SHADOW, cost=6, strength=8, vitality=3)
WOLF = _card("wolf", "Warg", SHADOW, cost=3, strength=5, vitality=2)
WRAITH = _card("wraith", "Spectre", SHADOW, cost=8, strength=11, vitality=3)
ROLES = {
    BEARER.title: N_("Ring-bearer"),
    DWARF.title: N_("Dwarf"),
    KNIGHT.title: N_("Knight"),
    SCOUT.title: N_("Scout"),
    TROLL.title: N_("Troll"),
    WOLF.title: N_("Wolf"),
    WRAITH.title: N_("Spectre"),
}
"""What the demo calls them, by title."""
_IDS = {card.id for card in (BEARER, DWARF, KNIGHT, SCOUT, TROLL, WOLF, WRAITH)}


def is_practice(card: Card) -> bool:
    return card.id in _IDS


def draw_portrait(page: Page, box: Box, card: Card) -> None:
    """The square picture fills the box, and is cropped so as to keep the face."""
    name = f"tcg/practice/{card.id.removeprefix(_PREFIX).lower()}"
    if box.w == box.h:
        page.picture(box, name)
        return
    side = max(box.w, box.h)
    square = box.middle(side)._replace(y=box.y - (side - box.h) * _SHARE_CROPPED_ABOVE)
    with page.group(("portrait", card.id), clip=box):
        page.picture(square, name)
