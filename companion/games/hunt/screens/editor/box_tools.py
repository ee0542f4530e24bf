"""The steps that enter the rest of the box: tokens, Journey cards and tiles."""

from collections.abc import Callable
from functools import partial
from math import ceil

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_, _
from companion.games.hunt.boards import card_edits, edits
from companion.games.hunt.boards.draft import Draft
from companion.games.hunt.boards.map_reader import TOO_MANY
from companion.games.hunt.boards.model import DECK_SIZE, TILE_COUNTS, TOKEN_COUNTS
from companion.games.hunt.boards.tasks import Task
from companion.games.hunt.boards.tiles import tile_faces
from companion.games.hunt.notation import DOT, is_location
from companion.games.hunt.screens.art import draw_tile
from companion.games.hunt.screens.editor.board_editor import CHANGED
from companion.games.hunt.screens.editor.places import KEY_GAP
from companion.games.hunt.screens.editor.sheet_art import (
    CHOSEN_RING_WIDTH,
    HIGHLIGHT,
    SheetArt,
)
from companion.games.hunt.screens.editor.tool import Tool, ToolScreen
from companion.games.hunt.terms import JOURNEY_STEPS, Journey, Length, Tile
from companion.ui.kit import controls, theme
from companion.ui.kit.box import Box, Point
from companion.ui.kit.page import QUIET, Page

_COLOURS = {"beige": N_("Beige"), "grey": N_("Grey"), "red": N_("Red")}
_TILE_SIZE = 54
_TILES_ACROSS = 8
_KEYS_ACROSS = 4
_DISC_MARGIN = 3
_HEADING_HEIGHT = 28
_TRAY_PADDING = (14, 8)
_TRAY_GAP = 8
_ROUTE_WIDTH = 9
_ROUTE_COLOUR = theme.faded(theme.FOREST, 0.85)


class Tokens(Tool):
    name = "tokens"
    icon = "hunt/information"
    title = N_("Tokens")

    def hint(self) -> str:
        if self.sheet.part == 1:
            return _("Take the Information tokens, and tap the location that each one names.")
        return _("Take the Deed tokens, and tap the location that each one names.")

    def draw_keys(self, page: Page, rows: list[Box]) -> None:
        tokens, cells = (
            self.sheet.tokens,
            [cell for row in rows for cell in row.columns(_KEYS_ACROSS, KEY_GAP)],
        )
        for index, cell in enumerate(cells[: TOKEN_COUNTS[self.sheet.part]]):
            if index < len(tokens):
                page.disc(cell.inset(_DISC_MARGIN), theme.VELLUM, theme.SEPIA, 2)
                page.text(cell, tokens[index], theme.LEAD, theme.INK, font="bold")
                page.touch(f"token-{tokens[index]}", cell, partial(self._toggle, tokens[index]))
            else:
                page.disc(cell.inset(_DISC_MARGIN), None, theme.EDGE, 2)

    def draw_map(self, art: SheetArt) -> None:
        art.light(self.sheet.tokens, HIGHLIGHT)
        art.draw()

    def tap(self, at: Point) -> None:
        if place := self.location_near(at):
            self._toggle(place)

    def _toggle(self, place: str) -> None:
        self.editor.change(lambda sheet: edits.with_token_toggled(sheet, place), about=[place])


class Cards(Tool):
    name = "cards"
    icon = "card"
    title = N_("Journey cards")

    def __init__(self, screen: ToolScreen) -> None:
        super().__init__(screen)
        self.length: Length = "short"
        self._looked_at: int | None = None
        """In its deck. With none, it is the last card, so that it follows an undo."""

    @property
    def deck(self) -> list[Journey]:
        return [card for card in self.editor.draft.cards if card.length == self.length]

    @property
    def index(self) -> int:
        last = max(0, len(self.deck) - 1)
        return last if self._looked_at is None else min(self._looked_at, len(self.deck))

    @property
    def card(self) -> Journey:
        return [*self.deck, Journey(self.length)][self.index]

    def point_out(self, task: Task) -> None:
        if task.card:
            self.length = task.card.length
            self._looked_at = max(n for n, card in enumerate(self.deck) if card == task.card)
        super().point_out(task)

    def hint(self) -> str:
        card = self.card
        if not card.rows:
            return _(
                "Tap a card’s locations, from its start to its exit. The dots fill themselves in."
            )
        words = ("•" if row == DOT else row + "*" * (row in card.havens) for row in card.rows)
        if card_edits.is_finished(card):
            note = _("A tap begins the next card.") if len(self.deck) < DECK_SIZE else ""
        else:
            note = _("Row {row} of {last}", row=len(card.rows) - 1, last=JOURNEY_STEPS[card.length])
        return " ".join(words) + "\n" + note

    def draw_keys(self, page: Page, rows: list[Box]) -> None:
        card, index = self.card, self.index
        decks: dict[Length, str] = {"short": _("Short"), "long": _("Long")}
        controls.chips(page, "deck", rows[0], decks, self.length, self._take_deck)
        less = partial(self._look_at, index - 1) if index else None
        more = partial(self._look_at, index + 1) if card.rows and index + 1 < DECK_SIZE else None
        controls.stepper(page, "card", rows[1], f"{index + 1} / {DECK_SIZE}", less, more)
        (dot, haven), (erase, discard) = (row.columns(2, KEY_GAP) for row in rows[2:])
        has_room = 0 < len(card.rows) < JOURNEY_STEPS[card.length]
        add_dot = (lambda: self._write(card_edits.with_dot(card))) if has_room else None
        page.button("dot", dot, _("A dot"), add_dot, size=theme.BODY, repeats=True)
        may_have_a_haven = card.rows and card.length == "long" and not card_edits.is_finished(card)
        toggle = (
            (lambda: self._write(card_edits.with_haven_toggled(card))) if may_have_a_haven else None
        )
        page.button("haven", haven, _("Haven"), toggle, size=theme.BODY)
        back = partial(self._write, card_edits.without_last_row(card)) if card.rows else None
        page.button("erase", erase, "", back, QUIET, icon="erase", repeats=True)
        clear = partial(self._write, Journey(card.length)) if card.rows else None
        page.button("discard", discard, "", clear, QUIET, icon="bin")

    def draw_map(self, art: SheetArt) -> None:
        places = list(filter(is_location, self.card.rows))
        art.line(places, _ROUTE_COLOUR, _ROUTE_WIDTH)
        art.light(places, theme.FOREST)
        if not card_edits.is_finished(self.card):
            art.ring(places[-1:], HIGHLIGHT, CHOSEN_RING_WIDTH)
        art.draw()

    def tap(self, at: Point) -> None:
        if not (place := self.location_near(at)):
            return
        chart = self.sheet.chart
        if not card_edits.is_finished(self.card):
            self._write(card_edits.with_location(self.card, chart, place))
        else:
            self._write(card_edits.with_location(Journey(self.length), chart, place), is_new=True)

    def _write(self, card: Journey, *, is_new: bool = False) -> None:
        index, shown = self.index, self.card

        def write(draft: Draft) -> Draft:
            nonlocal index
            deck = self.deck
            if is_new or not shown.rows:
                if (index := len(deck)) >= DECK_SIZE:
                    raise Refusal(TOO_MANY, count=DECK_SIZE)
            elif deck[index : index + 1] != [shown]:
                raise Refusal(CHANGED)
            deck[index : index + 1] = [card] if card.rows else []
            others = (other for other in draft.cards if other.length != self.length)
            return replace(draft, cards=(*others, *deck))

        self.editor.change_draft(write)
        deck = self.deck
        # A card that is erased leaves a blank one, so that one more tap erases no other.
        self._looked_at = len(deck) if not card.rows else None if index == len(deck) - 1 else index

    def _take_deck(self, length: Length) -> None:
        self.length, self._looked_at = length, None

    def _look_at(self, index: int) -> None:
        self._looked_at = index


class Tiles(Tool):
    name = "tiles"
    icon = "hunt/tile"
    title = N_("Tiles")

    def begin(self) -> None:
        self.colour = self._first_unfilled() or "beige"

    def hint(self) -> str:
        return _("Tap the face of each Corruption tile. Tap an entered tile to take it back.")

    def draw_keys(self, page: Page, rows: list[Box]) -> None:
        colours = {colour: _(label) for colour, label in _COLOURS.items()}
        controls.chips(page, "colour", rows[0], colours, self.colour, self._pick)
        cells = (cell for row in rows[1:] for cell in row.columns(_KEYS_ACROSS, KEY_GAP))
        for (word, tile), cell in zip(tile_faces(self.colour).items(), cells, strict=False):
            has_room = len(self._of(self.colour)) < TILE_COUNTS[self.colour]
            page.button(
                f"tile-{word}",
                cell,
                "" if tile.value is None else word,
                partial(self._add, tile) if has_room else None,
                icon="eye" if tile.value is None else "",
                repeats=True,
            )

    def draw_tray(self, page: Page, box: Box) -> None:
        """In place of the map."""
        page.panel(box)
        rest = box.inset(*_TRAY_PADDING)
        for colour, count in TILE_COUNTS.items():
            tiles, down = self._of(colour), ceil(count / _TILES_ACROSS)
            heading, rest = rest.split_top(_HEADING_HEIGHT, 0)
            tray, rest = rest.split_top(down * _TILE_SIZE, _TRAY_GAP)
            label = f"{_(_COLOURS[colour])}  {len(tiles)} / {count}"
            ink = theme.BRIGHT_GOLD if colour == self.colour else theme.MUTED
            page.text(heading, label, theme.LEAD, ink, font="bold", align="left")
            cells = tray._replace(w=_TILES_ACROSS * _TILE_SIZE).grid(_TILES_ACROSS, down, 0)
            for index, cell in enumerate(cells[:count]):
                if index < len(tiles):
                    draw_tile(page, cell.inset(_DISC_MARGIN), tiles[index])
                    page.touch(f"{colour}-{index}", cell, partial(self._take_back, colour, index))
                else:
                    page.disc(cell.inset(_DISC_MARGIN), None, theme.EDGE, 2)

    def _of(self, colour: str) -> tuple[Tile, ...]:
        return self.editor.draft.tiles.get(colour, ())

    def _first_unfilled(self) -> str:
        return next((c for c, count in TILE_COUNTS.items() if len(self._of(c)) < count), "")

    def _change(self, colour: str, edit: Callable[[tuple[Tile, ...]], tuple[Tile, ...]]) -> None:
        self.editor.change_draft(
            lambda draft: replace(draft, tiles=draft.tiles | {colour: edit(self._of(colour))})
        )

    def _add(self, tile: Tile) -> None:
        def add(tiles: tuple[Tile, ...]) -> tuple[Tile, ...]:
            if len(tiles) >= TILE_COUNTS[self.colour]:
                raise Refusal(CHANGED)
            return (*tiles, tile)

        self._change(self.colour, add)
        if len(self._of(self.colour)) == TILE_COUNTS[self.colour]:
            self.colour = self._first_unfilled() or self.colour

    def _take_back(self, colour: str, index: int) -> None:
        shown = self._of(colour)[index]

        def take_back(tiles: tuple[Tile, ...]) -> tuple[Tile, ...]:
            if tiles[index : index + 1] != (shown,):
                raise Refusal(CHANGED)
            return tiles[:index] + tiles[index + 1 :]

        self._change(colour, take_back)
        self.colour = colour

    def _pick(self, colour: str) -> None:
        self.colour = colour
