"""The pad in the other open steps: set-up, Encounters and the change of route."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from companion.common.words import _
from companion.games.hunt.offers import inputs
from companion.games.hunt.remembered import remember_starts
from companion.games.hunt.screens import art, layout
from companion.games.hunt.screens.cards.faces import card_key
from companion.games.hunt.screens.keypad import Numbers, draw_display, draw_keypad
from companion.games.hunt.screens.layout import BUTTON_GAP, KEY_GAP
from companion.games.hunt.screens.public.roll_pad import RollPad
from companion.games.hunt.screens.tags.tiles import LaidTiles
from companion.games.hunt.terms import NAZGUL, STARTS, Tile
from companion.games.hunt.views import TableView
from companion.games.hunt.words import names
from companion.games.hunt.words.names import FACE_ICONS
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import PLAIN, QUIET, Page
from companion.ui.parts.sheets import Item

_TILE_SIZE = 60
_TILE_VALUES = (*range(9), None)
_COUNT_HEIGHT = 38


def draw_tiles(page: Page, tiles: Sequence[Tile], due: int) -> None:
    """Above the keys. Each falls into its place, and those still to draw are empty rings."""
    row = layout.over(layout.keys(page), _TILE_SIZE + BUTTON_GAP)
    for index, cell in enumerate(row.lined_up(max(due, len(tiles)), _TILE_SIZE, 2)):
        if index >= len(tiles):
            page.disc(cell, theme.faded(theme.PANEL, 0.8), theme.OLD_GOLD, stroke=2)
            continue
        falling = Pose(y=-30, scale=1.8, opacity=0)
        with page.group(("tile", index), pivot=cell.centre, enters_from=falling, seconds=0.5):
            page.glow(cell.inset(-18), theme.faded(theme.EMBER, 0.8))
            art.draw_tile(page, cell, tiles[index])


def draw_cancels(page: Page, screen: GameScreen[TableView], box: Box) -> None:
    """What the seat could do in place of answering: play a practice card, or name a real one."""
    plays = [action for action in screen.seat.actions() if action.verb == "play"]
    for play, cell in zip(plays, box.columns(len(plays)), strict=True):
        card_key(page, f"play-{play.word(0)}", cell, play.word(0), screen.sender(play))
    if not screen.view.cards:
        screen.draw_items(page, [box], screen.items("choice"), PLAIN)
    elif not plays:
        page.text(box, _("None of your cards can cancel it."), theme.LEAD, theme.MUTED)


class PublicPad:
    """It is made anew whenever the game moves on, and sees the table's view alone."""

    def __init__(self, screen: GameScreen[TableView], laid_tiles: LaidTiles) -> None:
        self.screen, self.laid_tiles = screen, laid_tiles
        self.roll, self.starts = RollPad(screen), Numbers(STARTS)
        self.is_marked = False
        """The Lord is among them, or the tile is red."""

    def draw(self, page: Page) -> None:
        steps: dict[str, Callable[[Page], None]] = {
            "starts": self._starts,
            "lead": self._lead,
            "roll": self.roll.draw,
            "reroll": self.roll.draw,
            "question": self._question,
            "repel": self._repel,
            "encounter": self._encounter,
            "tiles": self._tiles,
            "shield": self._shield,
            "route": self._route,
        }
        steps[self.screen.view.step](page)

    def type_key(self, key: str) -> None:
        self.starts.type_key(key)

    def _toggle_mark(self) -> None:
        self.is_marked = not self.is_marked

    def _starts(self, page: Page) -> None:
        keys, starts = layout.keys(page), self.starts
        draw_display(page, layout.above(page, keys), starts.text)
        draw_keypad(page, keys, self.type_key)
        action = inputs.enter_numbers(self.screen.view, starts.entries)
        send = (
            self.screen.sender(action, then=self._remember_the_starts) if starts.is_full else None
        )
        label = _("OK") if send else _("Two keys each: 07, 22")
        page.next_button(layout.of(page).next, label, send)

    def _remember_the_starts(self) -> None:
        """They are no secret, so they need not wait for the end of the game."""
        if self.screen.seat.choices.get("teaches"):
            remember_starts(self.screen.host.records, self.screen.view.starts)

    def _lead(self, page: Page) -> None:
        cells = layout.keys(page).grid(2, 2, KEY_GAP)
        for item, cell in zip(self.screen.items("choice"), cells, strict=False):
            page.button(item.name, cell, item.label, item.action, QUIET, may_cut=True)
        page.next_button(layout.of(page).next, _("Draw lots"), self.screen.roller(), eye=True)

    def _question(self, page: Page) -> None:
        screen = self.screen
        draw_cancels(page, screen, layout.keys(page, 1))
        page.next_button(layout.of(page).next, _("Answer"), screen.sender(inputs.ANSWER), eye=True)

    def _repel(self, page: Page) -> None:
        cells = layout.keys(page).grid(2, 2, KEY_GAP)
        for action, cell in zip(self.screen.seat.actions(), cells, strict=False):
            face, tap = action.words[0], self.screen.sender(action)
            label, icon = _(names.FACES[face]), FACE_ICONS[face]
            page.button(f"discard-{face}", cell, label, tap, icon=icon, size=theme.BODY)

    def _toggle(self, page: Page, name: str, label: str) -> None:
        box, icon = layout.of(page).next, "check" if self.is_marked else ""
        page.button(name, box, label, self._toggle_mark, QUIET, icon=icon, chosen=self.is_marked)

    def _encounter(self, page: Page) -> None:
        for count, cell in enumerate(layout.keys(page).columns(NAZGUL + 1, KEY_GAP)):
            action = inputs.count_involved(count, with_lord=self.is_marked)
            tap = self.screen.sender(action) if action in self.screen.seat.actions() else None
            page.button(f"involved-{count}", cell, "", tap)
            figures, number = cell.inset(4).split_bottom(_COUNT_HEIGHT, 0)
            page.text(number, count, theme.TITLE, theme.TEXT if tap else theme.DIM, font="bold")
            for index, spot in enumerate(figures.grid(2, 2, 0)[:count]):
                icon = "crown" if self.is_marked and not index else "hunt/wraith"
                page.icon(spot, icon, theme.EMBER if tap else theme.DIM)
        if self.screen.view.lord:
            self._toggle(page, "with-lord", _("The Lord is one of them"))

    def _tiles(self, page: Page) -> None:
        for value, cell in zip(_TILE_VALUES, layout.keys(page).grid(5, 2, KEY_GAP), strict=True):
            tile = Tile(value, self.is_marked)
            action = inputs.enter_tile(tile)
            page.button(f"tile-{action.word(0)}", cell, "", self.laid_tiles.sender(tile), QUIET)
            art.draw_tile(page, cell.inset(5), tile)
        self._toggle(page, "red", _("The tile is red"))

    def _shield(self, page: Page) -> None:
        screen, keys = self.screen, layout.keys(page)
        flips = [action for action in screen.seat.actions() if action.verb == "flip"]
        words = list(dict.fromkeys(action.words[1] for action in flips))
        across = max(1, ceil(len(words) / 2))
        for word, cell in zip(words, keys.grid(across, 2, KEY_GAP), strict=False):
            cards = [
                Item(f"flip-{card}", _(names.COMPANY[card]), screen.sender(flip), f"hunt/{card}")
                for flip in flips
                for card in [flip.words[0]]
                if flip.words[1] == word
            ]
            label = _("Cancel an Eye") if word == "eye" else _("Cancel a {value}", value=word)
            if across > 3:
                label = _("Eye") if word == "eye" else word
            choose = partial(screen.menu, _("Flip which card?"), cards)
            page.button(f"cancel-{word}", cell, label, choose)
        if suffer := screen.offer("suffer"):
            tap, forward = screen.sender(suffer.action), layout.of(page).next
            if suffer.group == "next":
                page.next_button(forward, suffer.label, tap)
            else:
                page.button("suffer", forward, suffer.label, tap, QUIET)

    def _route(self, page: Page) -> None:
        screen, keep = self.screen, layout.keys(page, 1)
        page.button("stay", keep, _("Keep the Journey card"), screen.sender(inputs.KEEP_ROUTE))
        page.next_button(
            layout.of(page).next, _("Change route"), screen.sender(inputs.CHANGE_ROUTE)
        )
