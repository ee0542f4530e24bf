"""A card's face, at any size."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec.structs import replace

from companion.common.words import _, ngettext
from companion.games.tcg.cards.card import CHARACTERS, SHADOW, Card
from companion.games.tcg.screens.cultures import culture_of
from companion.games.tcg.screens.practice import draw_portrait, is_practice
from companion.games.tcg.screens.tokens import CHIP_FILL, draw_owner, draw_twilight, figure_box
from companion.games.tcg.terms import OVERWHELM
from companion.games.tcg.views import CardView
from companion.games.tcg.words import names
from companion.ui.kit import theme
from companion.ui.kit.box import Box, around
from companion.ui.kit.cards import CardLook, draw_card_frame
from companion.ui.kit.page import Page

Emphasis = Literal["", "usable", "lifted"]
SMALLEST = Box(0, 0, 78, 122)
WOUND = theme.rgb("f0392b")
_LARGEST_SCALE = 1.7
_LARGEST_NAME_SCALE = 1.5
_LARGEST_CHIP_SCALE = 1.3
_SUBTITLE_FROM_SCALE = 1.4
_SUBTITLE_HEIGHT = 21
_CULTURE_SHARE = 0.3
"""Of its colour, in the card's ground."""
_EMBLEM_WIDTH_SHARE = 0.62
_EMBLEM_HEIGHT_SHARE = 0.74
_EMBLEM_SHADOW = theme.faded(theme.GROUND, 0.55)
_MOST_DROPS = 3
_DROP_STRIDE_SHARE = 0.8
_BADGE_ICON_SHARE = 0.94
_PADDING = 2
# These are for the smallest card, and grow with it.
_NAME_HEIGHT = 36
_FOOT_HEIGHT = 28
_BADGE_SIZE = 32
_OWNER_WIDTH = 25
_DROP_SIZE = 14
_CHIP_HEIGHT = 18
_CHIP_ICON_SIZE = 14
_TYPE_TEXT_SIZE = 12
_EDGES = {"usable": theme.BRIGHT_GOLD, "lifted": theme.WHITE}


class Trait(NamedTuple):
    icon: str
    figure: str
    words: str


def as_printed(card: Card, owner: int = 0) -> CardView:
    """A card with its own numbers, as if nothing had happened to it."""
    numbers = (
        "strength",
        "vitality",
        "damage",
        "defender",
        "ambush",
        "site",
        "archer",
        "fierce",
        "hunter",
        "enduring",
        "lurker",
    )
    blank = CardView(0, owner, card, active=True, on=None)
    return replace(blank, **{name: getattr(card, name) for name in numbers})


def traits(held: CardView) -> Iterator[Trait]:
    """Its keywords and bonuses: an icon and a figure for the face, and words to explain them."""
    is_character = held.card.type in CHARACTERS
    if held.ring_bearer:
        yield Trait("ring", "", _("Ring-bearer"))
    for name, icon in (("strength", "sword"), ("vitality", "heart")):
        bonus = getattr(held, name) - (getattr(held.card, name) if is_character else 0)
        if bonus:
            yield Trait(icon, f"{bonus:+}", f"{_(names.FIELDS[name])} {bonus:+}")
    for name, icon in (
        ("damage", "tcg/damage"),
        ("defender", "shield"),
        ("ambush", "tcg/ambush"),
        ("hunter", "lens"),
        ("prevent", "heart"),
    ):
        if bonus := getattr(held, name):
            yield Trait(icon, f"{bonus:+}", f"{_(names.FIELDS[name])} {bonus:+}")
    for name, icon in (
        ("archer", "tcg/bow"),
        ("fierce", "tcg/fierce"),
        ("enduring", "hourglass"),
        ("lurker", "eye"),
        ("unwoundable", "heart"),
    ):
        if getattr(held, name):
            yield Trait(icon, "", _(names.FIELDS[name]))
    if held.overwhelm != OVERWHELM:
        yield Trait(
            "shield", f"×{held.overwhelm}", f"{_(names.FIELDS['overwhelm'])}{held.overwhelm}"
        )
    if len(held.bears) > (1 if held.ring_bearer else 0):
        yield Trait("card", "", ngettext("Bears {n} card", "Bears {n} cards", len(held.bears)))
    if held.card.type == "ally":
        yield Trait("tcg/house", "", _("At its home site") if held.home else _("Away from home"))


def draw_card(page: Page, box: Box, held: CardView, emphasis: Emphasis = "") -> None:
    card, culture = held.card, culture_of(held.card)
    scale = max(1, min(box.w / SMALLEST.w, box.h / SMALLEST.h, _LARGEST_SCALE))
    chip_scale = min(scale, _LARGEST_CHIP_SCALE)
    fill, glow = theme.blend(theme.GROUND, culture.colour, _CULTURE_SHARE), _EDGES.get(emphasis)
    edge = glow or (theme.BLOOD if card.side == SHADOW else theme.OLD_GOLD)
    draw_card_frame(page, box, CardLook(fill, edge, stroke=3 if emphasis else 1, glow=glow))
    name, rest = box.inset(_PADDING).split_top(_NAME_HEIGHT * min(scale, _LARGEST_NAME_SCALE), 0)
    art, foot = rest.split_bottom(_FOOT_HEIGHT * scale, 0)
    draw_art(page, art, card)
    _draw_name(page, name, card, has_subtitle=scale > _SUBTITLE_FROM_SCALE)
    if held.owner:
        corner = art._replace(w=_OWNER_WIDTH * chip_scale, h=_CHIP_HEIGHT * chip_scale)
        draw_owner(page, corner, held.owner)
    draw_wounds(page, art, held.wounds, scale)
    _draw_traits(page, art, held, chip_scale)
    if card.type in CHARACTERS:
        draw_numbers(page, foot, held, scale)
    elif card.type == "site":
        draw_twilight(page, foot.middle(foot.h - 2 * _PADDING), card.twilight)
    else:
        size = round(_TYPE_TEXT_SIZE * scale)
        page.text(foot, _(names.TYPES[card.type]), size, font="italic", may_cut=True)


def draw_art(page: Page, box: Box, card: Card) -> None:
    """The culture's emblem, before a landscape in its colour."""
    if is_practice(card):
        draw_portrait(page, box, card)
        return
    culture = culture_of(card)
    emblem = box.middle(min(box.w * _EMBLEM_WIDTH_SHARE, box.h * _EMBLEM_HEIGHT_SHARE))
    page.picture(box, "tcg/card-art", culture.colour)
    page.icon(emblem.moved(1, 2), culture.emblem, _EMBLEM_SHADOW)
    page.icon(emblem, culture.emblem, theme.TEXT)


def _draw_name(page: Page, box: Box, card: Card, *, has_subtitle: bool) -> None:
    fill, ink = (theme.COAL, theme.TEXT) if card.side == SHADOW else (theme.PARCHMENT, theme.INK)
    page.rect(box, fill, radius=4, shaded=True)
    subtitle = _("Practice card") if is_practice(card) else card.subtitle
    if has_subtitle and subtitle:
        box, below = box.inset(_PADDING, 1).split_bottom(_SUBTITLE_HEIGHT, 0)
        page.text(below, subtitle, theme.SMALL, ink, font="italic", may_cut=True)
    size = theme.LARGE if has_subtitle else theme.BODY
    page.text(box, card.title, size, ink, font="bold", may_cut=True)


def draw_wounds(page: Page, art: Box, wounds: int, scale: float) -> None:
    """A drop for each, or one with their number."""
    if not wounds:
        return
    size, is_counted = _DROP_SIZE * scale, wounds > _MOST_DROPS
    drops, stride = 1 if is_counted else wounds, size * _DROP_STRIDE_SHARE
    width = drops * stride + 2 * _PADDING + (size if is_counted else 0)
    tray = Box(art.right - _PADDING - width, art.y + _PADDING, width, size + 2 * _PADDING)
    page.rect(tray, theme.PARCHMENT, theme.BLOOD, radius=tray.h / 2)
    for index in range(drops):
        x = tray.right - _PADDING - (index + 0.5) * stride
        page.icon(around(x, tray.centre[1], size), "tcg/wound", theme.BLOOD)
    if is_counted:
        figure = tray._replace(w=tray.h + _PADDING).inset(-_PADDING)
        page.text(figure, wounds, theme.SMALL, theme.BLOOD, font="bold", may_cut=True)


def _draw_traits(page: Page, art: Box, held: CardView, scale: float) -> None:
    """From the foot of the picture upward. The card's sheet lists any that find no room."""
    height, icon, size = _CHIP_HEIGHT * scale, _CHIP_ICON_SIZE * scale, round(theme.SMALL * scale)
    x, y = art.x, art.bottom - height
    for trait in traits(held):
        figure_width = page.ruler.width(trait.figure, size, "bold") if trait.figure else 0
        width = icon + _PADDING + figure_width + 1
        if x + width > art.right:
            x, y = art.x, y - height
        if y < art.y + height / 2:
            return
        chip = Box(x, y, width, height)
        page.rect(chip, CHIP_FILL, radius=4)
        emblem, figure = chip.split_left(icon + _PADDING, 0)
        page.icon(emblem.middle(icon), trait.icon, theme.BRIGHT_GOLD)
        page.text(figure_box(figure), trait.figure, size, theme.WHITE, font="bold")
        x = chip.right


def draw_numbers(page: Page, foot: Box, held: CardView, scale: float) -> None:
    """Strength, the letter of a namesake, and the vitality that is left."""
    badge, size, y = _BADGE_SIZE * scale, round(theme.BODY * scale), foot.centre[1]
    strength = around(foot.x + badge / 2, y, badge * _BADGE_ICON_SHARE)
    life = around(foot.right - badge / 2, y, badge * _BADGE_ICON_SHARE)
    page.icon(strength, "plain-shield", theme.BRIGHT_GOLD)
    page.text(figure_box(strength), held.strength, size, theme.INK, font="bold")
    page.icon(life, "heart", WOUND if held.wounds else theme.FOREST)
    left = held.vitality - held.wounds
    page.text(figure_box(life).moved(0, -1), left, size, theme.WHITE, font="bold")
    page.text(foot, held.letter, size, theme.WHITE, font="bold")
