"""A Draft: one face of each tile, with the two texts side by side."""

from functools import partial

from companion.common.words import N_, _
from companion.games.confrontation.content import SEATS, TILE_OF, TILES, TILES_OF
from companion.games.confrontation.offers import draft_action
from companion.games.confrontation.screens import foot, look
from companion.games.confrontation.screens.prompt import Prompt, to_the_owner
from companion.games.confrontation.views import SeatView
from companion.games.confrontation.words import names, reference
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import QUIET, Page

_WIDE_TILES = Box(8, 54, 784, 240).grid(across=3, down=3, gap=10)
_WIDE_TEXTS = Box(8, 302, 784, 118).columns(2, gap=8)
_UPRIGHT_TILES = Box(6, 54, 468, 372).grid(across=2, down=5)
_UPRIGHT_TEXTS = Box(6, 432, 468, 216).rows(2)
_NAME_HEIGHT = 22
_SHIELD_SIZE = 46
_LARGE_SHIELD_SIZE = 64
_TAKE_KEY_WIDTH = 220
_TILE_MARGIN_Y = 2
_TEXT_MARGIN_X = 8
_TEXT_MARGIN_Y = 3


class Draft:
    def __init__(self, screen: GameScreen[SeatView]) -> None:
        self.screen, view = screen, screen.view
        tiles = (t for t in TILES_OF[SEATS.index(view.side)] if not set(TILES[t]) & set(view.faces))
        self.faces = {tile: TILES[tile][0] for tile in tiles}
        self.compared = next(iter(self.faces))
        self.subject = ("draft", view.faces)

    def draw(self, page: Page) -> None:
        screen, seat = self.screen, self.screen.view.side
        page.backdrop(look.FIELD, look.DUSK)
        for tile, pair in zip(
            self.faces, _UPRIGHT_TILES if page.is_upright else _WIDE_TILES, strict=False
        ):
            for face, cell in zip(TILES[tile], pair.columns(2, gap=0), strict=True):
                is_chosen = face == self.faces[tile]
                page.button(
                    f"draft-{face}", cell, "", partial(self._choose, face), QUIET, chosen=is_chosen
                )
                picture, name = cell.inset(0, _TILE_MARGIN_Y).split_bottom(_NAME_HEIGHT, gap=0)
                look.draw_piece(page, picture.middle(_SHIELD_SIZE), seat, face, is_chosen=is_chosen)
                page.text(name, names.short_character(face), font="bold" if is_chosen else "body")
        texts = _UPRIGHT_TEXTS if page.is_upright else _WIDE_TEXTS
        for face, kind, box in zip(
            TILES[self.compared], (_("Classic"), _("Variant")), texts, strict=True
        ):
            self._draw_text(page, box, face, kind)
        is_due = screen.view.seat == seat
        headline = to_the_owner(
            screen, N_("Choose a face for each tile."), N_("{player}, choose each tile’s face.")
        )
        foot.draw_foot(
            page,
            screen,
            Prompt(headline, "" if is_due else foot.not_yet(screen)),
            has_board=False,
            left=foot.hide_keys(screen),
            right=[foot.next_key(_("Take these"), self._take if is_due else None, _TAKE_KEY_WIDTH)],
        )

    def _draw_text(self, page: Page, box: Box, face: str, kind: str) -> None:
        entry, is_chosen = reference.character(face), face == self.faces[self.compared]
        page.panel(box, theme.GOLD if is_chosen else theme.EDGE)
        picture, words = box.inset(_TEXT_MARGIN_X, _TEXT_MARGIN_Y).split_left(_LARGE_SHIELD_SIZE)
        look.draw_piece(
            page,
            picture.middle(_LARGE_SHIELD_SIZE),
            self.screen.view.side,
            face,
            is_chosen=is_chosen,
        )
        name, text = words.split_top(_NAME_HEIGHT, gap=0)
        page.text(name, f"{entry.name} · {kind}", colour=theme.GOLD, font="bold", align="left")
        page.text(text, entry.text, theme.BODY, align="left", top=True)

    def _choose(self, face: str) -> None:
        self.compared = TILE_OF[face]
        self.faces[self.compared] = face

    def _take(self) -> None:
        self.screen.send(*map(draft_action, self.faces.values()))
