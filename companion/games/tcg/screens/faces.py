"""A card's face, at any size."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec.structs import replace

from companion.common.words import _, ngettext
from companion.games.tcg.cards.card import CHARACTERS, SHADOW, Card
from companion.games.tcg.screens.cultures import culture_of
from companion.games.tcg.screens.practice import draw_portrait, is_practice
from companion.games.tcg.screens.tokens import draw_owner, draw_twilight
from companion.games.tcg.views import CardView
from companion.games.tcg.words import names
from companion.ui.kit import theme
from companion.ui.kit.box import Box, around
from companion.ui.kit.page import Page

Emphasis = Literal["", "usable", "lifted"]
SMALLEST = Box(0, 0, 78, 122)
WOUND = theme.rgb("f0392b")
_LARGEST_SCALE = 1.7
_NAME, _FOOT, _BADGE, _OWNER, _DROP = 36, 28, 32, 25, 14
_CHIP, _CHIP_ICON, _MOST_DROPS = 18, 14, 3
_EDGES = {"usable": theme.BRIGHT_GOLD, "lifted": theme.WHITE}


class Trait(NamedTuple):
    icon: str
    figure: str
    words: str


def as_printed(card: Card, owner: int = 0) -> CardView:
    """A card with its own numbers, as if nothing had happened to it."""
    numbers = ("strength", "vitality", "damage", "defender", "ambush", "site", "archer", "fierce")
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
    for name, icon in (("damage", "tcg/damage"), ("defender", "shield"), ("ambush", "tcg/ambush")):
        if bonus := getattr(held, name):
            yield Trait(icon, f"{bonus:+}", f"{_(names.FIELDS[name])} {bonus:+}")
    for name, icon in (("archer", "tcg/bow"), ("fierce", "tcg/fierce")):
        if getattr(held, name):
            yield Trait(icon, "", _(names.FIELDS[name]))
    if len(held.bears) > (1 if held.ring_bearer else 0):
        yield Trait("card", "", ngettext("Bears {n} card", "Bears {n} cards", len(held.bears)))
    if held.card.type == "ally":
        yield Trait("tcg/house", "", _("At its home site") if held.home else _("Away from home"))


def draw_card(page: Page, box: Box, held: CardView, emphasis: Emphasis = "") -> None:
    card, culture = held.card, culture_of(held.card)
    scale = max(1, min(box.w / SMALLEST.w, box.h / SMALLEST.h, _LARGEST_SCALE))
    if emphasis:
        page.glow(box.inset(-box.w * 0.4, -box.h * 0.3), _EDGES[emphasis])
    page.rect(box, theme.blend(theme.GROUND, culture.colour, 0.3), radius=6)
    name, rest = box.inset(2).split_top(_NAME * min(scale, 1.5), 0)
    art, foot = rest.split_bottom(_FOOT * scale, 0)
    draw_art(page, art, card)
    _draw_name(page, name, card, has_subtitle=scale > 1.4)
    edge = _EDGES.get(emphasis) or (theme.BLOOD if card.side == SHADOW else theme.OLD_GOLD)
    page.rect(box, None, edge, radius=6, stroke=3 if emphasis else 1)
    if held.owner:
        draw_owner(
            page, art._replace(w=_OWNER * min(scale, 1.3), h=_CHIP * min(scale, 1.3)), held.owner
        )
    draw_wounds(page, art, held.wounds, scale)
    _draw_traits(page, art, held, min(scale, 1.3))
    if card.type in CHARACTERS:
        draw_numbers(page, foot, held, scale)
    elif card.type == "site":
        draw_twilight(page, foot.middle(foot.h - 4), card.twilight)
    else:
        page.text(foot, _(names.TYPES[card.type]), round(12 * scale), font="italic", may_cut=True)


def draw_art(page: Page, box: Box, card: Card) -> None:
    """The culture's emblem, before a landscape in its colour."""
    if is_practice(card):
        draw_portrait(page, box, card)
        return
    culture = culture_of(card)
    emblem = box.middle(min(box.w * 0.62, box.h * 0.74))
    page.picture(box, "tcg/card-art", culture.colour)
    page.icon(emblem.moved(1, 2), culture.emblem, theme.faded(theme.GROUND, 0.55))
    page.icon(emblem, culture.emblem, theme.TEXT)


def _draw_name(page: Page, box: Box, card: Card, *, has_subtitle: bool) -> None:
    fill, ink = (theme.COAL, theme.TEXT) if card.side == SHADOW else (theme.PARCHMENT, theme.INK)
    page.rect(box, fill, radius=4, shaded=True)
    subtitle = _("Practice card") if is_practice(card) else card.subtitle
    if has_subtitle and subtitle:
        box, below = box.inset(2, 1).split_bottom(21, 0)
        page.text(below, subtitle, theme.SMALL, ink, font="italic", may_cut=True)
    size = theme.LEAD + 2 if has_subtitle else theme.BODY
    page.text(box, card.title, size, ink, font="bold", may_cut=True)


def draw_wounds(page: Page, art: Box, wounds: int, scale: float) -> None:
    """A drop for each, or one with their number."""
    size = _DROP * scale
    drops = wounds if wounds <= _MOST_DROPS else 1
    tray = Box(art.right - drops * size * 0.8 - 6, art.y + 2, drops * size * 0.8 + 4, size + 4)
    if wounds > _MOST_DROPS:
        tray = tray._replace(x=tray.x - size, w=tray.w + size)
    if wounds:
        page.rect(tray, theme.PARCHMENT, theme.BLOOD, radius=tray.h / 2)
    for index in range(drops):
        x = tray.right - 2 - (index + 0.5) * size * 0.8
        page.icon(around(x, tray.centre[1], size), "tcg/wound", theme.BLOOD)
    if wounds > _MOST_DROPS:
        figure = tray.split_left(size + 6)[0].inset(-2)
        page.text(figure, wounds, theme.SMALL, theme.BLOOD, font="bold", may_cut=True)


def _draw_traits(page: Page, art: Box, held: CardView, scale: float) -> None:
    """From the foot of the picture upward. The card's sheet lists any that find no room."""
    height, icon, size = _CHIP * scale, _CHIP_ICON * scale, round(theme.SMALL * scale)
    x, y = art.x, art.bottom - height
    for trait in traits(held):
        width = icon + 3 + (page.ruler.width(trait.figure, size, "bold") if trait.figure else 0)
        if x + width > art.right:
            x, y = art.x, y - height
        if y < art.y + height / 2:
            return
        chip = Box(x, y, width, height)
        page.rect(chip, theme.faded(theme.GROUND, 0.86), radius=4)
        emblem, figure = chip.split_left(icon + 2, 0)
        page.icon(emblem.middle(icon), trait.icon, theme.BRIGHT_GOLD)
        page.text(figure.inset(-3), trait.figure, size, theme.WHITE, font="bold")
        x = chip.right


def draw_numbers(page: Page, foot: Box, held: CardView, scale: float) -> None:
    """Strength, the letter of a namesake, and the vitality that is left."""
    badge, size, y = _BADGE * scale, round(theme.BODY * scale), foot.centre[1]
    strength = around(foot.x + badge / 2, y, badge * 0.94)
    life = around(foot.right - badge / 2, y, badge * 0.94)
    page.icon(strength, "plain-shield", theme.BRIGHT_GOLD)
    page.text(strength.inset(-4), held.strength, size, theme.INK, font="bold")
    page.icon(life, "heart", WOUND if held.wounds else theme.FOREST)
    left = held.vitality - held.wounds
    page.text(life.inset(-4).moved(0, -1), left, size, theme.WHITE, font="bold")
    page.text(foot, held.letter, size, theme.WHITE, font="bold")
