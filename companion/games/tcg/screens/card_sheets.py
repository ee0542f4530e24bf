"""Sheets that show cards: one to read and act on, or several to choose from."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from companion.common.words import _
from companion.games.tcg.cards.card import CHARACTERS, Card
from companion.games.tcg.offers import menu
from companion.games.tcg.screens import faces
from companion.games.tcg.screens.cultures import culture_name
from companion.games.tcg.screens.decks import Decks
from companion.games.tcg.views import CardView, TableView
from companion.games.tcg.words import names
from companion.ui.game.entries import items_of
from companion.ui.game.screen import GameScreen
from companion.ui.kit import controls, theme
from companion.ui.kit.box import GAP, Box
from companion.ui.kit.page import Page, Tap
from companion.ui.kit.scrolling import Scroller
from companion.ui.parts.sheets import FRAME_HEIGHT, FlexibleSheet, Item
from companion.ui.shell.screen import ScreenHost

_FACE_WIDTH = 204
_FACE_HEIGHT = 290
_CAPTION_HEIGHT = 20
_MOST_KEYS = 4
_UPRIGHT_KEYS_ACROSS = 2
_UPRIGHT_FACE_HEIGHT = 230
_GROUP_HEADING_HEIGHT = 24
_WIDER_EFFECTS = ("numbers", "effects", "course")
_CHOICE_CARD = Box(0, 0, 112, 156)
_PAGER_WIDTH = 240
_FACE_GAP = 12
_KEY_GAP = 4
_STRENGTH_KEYS = len(menu.STRENGTH_STEPS)
_STRENGTH_KEY_GAP = 3
_TEXT_MARGINS = (12, 8)
_HEADING_GAP = 4


class Group(NamedTuple):
    name: str
    heading: str
    items: Sequence[Item]


def menu_items(screen: GameScreen[TableView], name: str) -> list[Item]:
    """One of the game's menus, for a sheet that shows it beside something else."""
    found = screen.seat.menu(name)
    return items_of(screen, found.entries) if found else []


def draw_strength_keys(page: Page, box: Box, screen: GameScreen[TableView], card_id: int) -> None:
    """In one row, or in two if the box is narrow."""
    offers = menu.strength_offers(screen.view, card_id)
    down = _strength_rows(box.w)
    cells = box.grid(_STRENGTH_KEYS // down, down, _STRENGTH_KEY_GAP)
    for offer, cell in zip(offers, cells, strict=False):
        name, label = f"strength-{card_id}{offer.label}", offer.label.replace("-", "−")
        page.button(name, cell, label, screen.sender(offer.action), size=theme.LARGE, repeats=True)


def strength_keys_height(width: float) -> float:
    return _span_of_keys(_strength_rows(width), _STRENGTH_KEY_GAP)


def _strength_rows(width: float) -> int:
    return 1 if width >= _span_of_keys(_STRENGTH_KEYS, _STRENGTH_KEY_GAP) else 2


def _span_of_keys(count: int, gap: float) -> float:
    return count * (theme.TARGET + gap) - gap


def draw_text(page: Page, box: Box, held: CardView, scroller: Scroller) -> None:
    """What kind of card it is, its keywords, and its text."""
    card = held.card
    kind = [_(names.TYPES[card.type]), culture_name(card), *map(names.class_name, card.classes)]
    if card.site and card.type == "site":
        kind = []
    if card.site and card.type in ("minion", "site"):
        kind.append(_("Site {site}", site=card.site))
    if card.type not in ("site", "ring"):
        kind.append(_("Cost {cost}", cost=card.twilight))
    heading = " · ".join(filter(None, [*kind, *(trait.words for trait in faces.traits(held))]))
    text = card.text or _("Its text is on the card itself.")
    page.parchment(box)
    inside = box.inset(*_TEXT_MARGINS)
    width = Scroller.narrowed(inside).w
    head = page.ruler.height(heading, theme.SMALL, "bold", width) + _HEADING_GAP
    needed = head + page.ruler.height(text, theme.BODY, "body", width)
    with scroller.area(page, inside, max(needed, inside.h)) as room:
        top, words = room.split_top(head, 0)
        page.text(top, heading, theme.SMALL, theme.SEPIA, font="bold", align="left", may_cut=True)
        page.text(words, text, theme.LEAD, theme.INK, align="left", top=True, may_cut=True)


class ReadingSheet(FlexibleSheet):
    """A card's face and text, over what can be done with it."""

    def __init__(
        self, screen: GameScreen[TableView], card: Card, items: Sequence[Item] = ()
    ) -> None:
        super().__init__(screen.host)
        self.screen, self.card, self.given = screen, card, items
        self.scroller = Scroller(name="text")

    def held(self) -> CardView:
        return faces.as_printed(self.card)

    def groups(self) -> Sequence[Group]:
        return [Group("own", _("Done to this card"), self.given)]

    def draw_face(self, page: Page, box: Box) -> None:
        faces.draw_card(page, box.fitted(_FACE_WIDTH, _FACE_HEIGHT), self.held())

    def draw(self, page: Page) -> None:
        held = self.held()
        inside = self.frame(page, f"{held.card.name} {held.letter}".strip(), page.box.w, page.box.h)
        if page.is_upright:
            face, rest = inside.split_top(_UPRIGHT_FACE_HEIGHT, _FACE_GAP)
        else:
            face, rest = inside.split_left(_FACE_WIDTH, _FACE_GAP)
        self.draw_face(page, face)
        for group in reversed([group for group in self.groups() if group.items]):
            rest = self._draw_group(page, rest, group)
        draw_text(page, rest, held, self.scroller)

    def _draw_group(self, page: Page, room: Box, group: Group) -> Box:
        """At the foot of the room. Returns what is left. Rare keys go behind More."""
        count = min(len(group.items), _MOST_KEYS)
        across = _UPRIGHT_KEYS_ACROSS if page.is_upright and count > 1 else max(count, 2)
        down = math.ceil(count / across)
        room, keys = room.split_bottom(_span_of_keys(down, _KEY_GAP), 0)
        room, heading = room.split_bottom(_GROUP_HEADING_HEIGHT, _KEY_GAP)
        page.text(heading, group.heading, theme.BODY, theme.GOLD, font="italic", align="left")
        items = [i._replace(action=i.action and self.then(i.action)) for i in group.items]
        if len(items) > count:
            more = partial(self.screen.menu, group.heading, items[count - 1 :])
            items[count - 1 :] = [Item(f"more-{group.name}", _("More"), more, "menu")]
        for item, cell in zip(items, keys.grid(across, down, _KEY_GAP), strict=False):
            page.button(
                item.name,
                cell,
                item.label,
                item.action,
                icon=item.icon,
                size=theme.BODY,
                may_cut=True,
            )
        return room


class CardSheet(ReadingSheet):
    """A card in play."""

    def __init__(
        self,
        screen: GameScreen[TableView],
        decks: Decks,
        card_id: int,
        picker_of: Callable[[int], Tap | None],
    ) -> None:
        self._held = decks.printed(screen.view.card(card_id))
        super().__init__(screen, self._held.card)
        self.decks, self.card_id, self.picker_of = decks, card_id, picker_of

    def _is_in_play(self) -> bool:
        return self.screen.view.is_in_play(self.card_id)

    def held(self) -> CardView:
        """As it was last seen, if another display has taken it out of play."""
        if self._is_in_play():
            self._held = self.decks.printed(self.screen.view.card(self.card_id))
        is_character = self.card.type in CHARACTERS
        return self._held if is_character else faces.as_printed(self.card, self._held.owner)

    def draw_face(self, page: Page, box: Box) -> None:
        view = self.screen.view
        if self._is_in_play() and menu.strength_offers(view, self.card_id):
            if page.is_upright:
                box, beside = box.columns(2)
                dial = beside.middle(beside.w, theme.TARGET + _CAPTION_HEIGHT + 2)
            else:
                box, dial = box.split_bottom(theme.TARGET + _CAPTION_HEIGHT + 2)
            caption, keys = dial.split_bottom(theme.TARGET, 2)
            is_brief = menu.usual_duration(view) == "skirmish"
            lasting = _("Strength, for this skirmish") if is_brief else _("Strength, until regroup")
            page.text(caption, lasting, theme.SMALL, theme.MUTED)
            draw_strength_keys(page, keys, self.screen, self.card_id)
        super().draw_face(page, box)

    def groups(self) -> Sequence[Group]:
        if not self._is_in_play():
            return ()
        view, held = self.screen.view, self.held()
        borne = [
            Item(f"card-{item}", view.card(item).name, partial(self._open, item), "card")
            for item in held.bears
        ]
        items = menu_items(self.screen, f"card-{self.card_id}")
        own = [item for item in items if item.name not in _WIDER_EFFECTS]
        wider = [item for item in items if item.name in _WIDER_EFFECTS]
        if view.turn and (picker := self.picker_of(held.owner)):
            wider.append(Item("cost", _("Cost, toil…"), picker, "card"))
        return (
            Group("borne", _("It bears"), borne),
            Group("own", _("Done to this card"), own),
            Group("wider", _("What a card’s text changes"), wider),
        )

    def _open(self, card_id: int) -> None:
        self.host.open(CardSheet(self.screen, self.decks, card_id, self.picker_of))


class CardChooser(FlexibleSheet):
    """Cards in play, to touch one of them. Each control is `prefix` and the card's number."""

    def __init__(
        self,
        host: ScreenHost,
        title: str,
        cards: Sequence[CardView],
        on_card: Callable[[int], object],
        prefix: str = "card",
    ) -> None:
        super().__init__(host)
        self.title, self.cards, self.on_card, self.prefix = title, cards, on_card, prefix
        self.pager = controls.Pager()

    def draw(self, page: Page) -> None:
        across, most_down = (3, 4) if page.is_upright else (6, 2)
        down = min(most_down, math.ceil(len(self.cards) / across))
        is_paged = len(self.cards) > across * down
        height = FRAME_HEIGHT + down * (_CHOICE_CARD.h + GAP) + (theme.TARGET if is_paged else 0)
        inside = self.frame(page, self.title, page.box.w, height)
        cards = self.cards
        if is_paged:
            inside, foot = inside.split_bottom(theme.TARGET)
            cards = self.pager.slice(page, foot.middle(_PAGER_WIDTH, foot.h), cards, across * down)
        for start, row in zip(range(0, len(cards), across), inside.rows(down), strict=False):
            some = cards[start : start + across]
            for held, cell in zip(some, row.lined_up(len(some), _CHOICE_CARD.w), strict=True):
                faces.draw_card(page, cell, held)
                choose = self.then(partial(self.on_card, held.id))
                page.touch(f"{self.prefix}-{held.id}", cell, choose)
