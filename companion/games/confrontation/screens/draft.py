"""A Draft: one face of each tile, with the two texts side by side."""

from functools import partial

from companion.common.words import _
from companion.engine.action import act
from companion.games.confrontation.content import SEATS, TILE_OF, TILES, TILES_OF
from companion.games.confrontation.screens import foot, look
from companion.games.confrontation.views import SeatView
from companion.games.confrontation.words import names, reference
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import QUIET, Page

_WIDE_TILES, _WIDE_TEXTS = Box(8, 54, 784, 240).grid(3, 3, 10), Box(8, 302, 784, 118).columns(2, 8)
_UPRIGHT_TILES, _UPRIGHT_TEXTS = Box(6, 54, 468, 372).grid(2, 5, 6), Box(6, 432, 468, 216).rows(2)
_NAME, _SHIELD, _LARGE_SHIELD, _TAKE = 22, 46, 64, 220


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
            for face, cell in zip(TILES[tile], pair.columns(2, 0), strict=True):
                is_chosen = face == self.faces[tile]
                page.button(
                    f"draft-{face}", cell, "", partial(self._choose, face), QUIET, chosen=is_chosen
                )
                picture, name = cell.inset(0, 2).split_bottom(_NAME, 0)
                look.draw_piece(page, picture.middle(_SHIELD), seat, face, is_chosen=is_chosen)
                page.text(name, names.short_character(face), font="bold" if is_chosen else "body")
        texts = _UPRIGHT_TEXTS if page.is_upright else _WIDE_TEXTS
        for face, kind, box in zip(
            TILES[self.compared], (_("Classic"), _("Variant")), texts, strict=True
        ):
            self._draw_text(page, box, face, kind)
        is_due = screen.view.seat == seat
        foot.draw_foot(
            page,
            _("Choose a face for each tile."),
            _("Classic on the left, Variant on the right.") if is_due else foot.not_yet(screen),
            left=foot.hide_keys(screen),
            right=[foot.next_key(_("Take these"), self._take if is_due else None, _TAKE)],
        )

    def _draw_text(self, page: Page, box: Box, face: str, kind: str) -> None:
        entry, is_chosen = reference.character(face), face == self.faces[self.compared]
        page.panel(box, theme.GOLD if is_chosen else theme.EDGE)
        picture, words = box.inset(8, 3).split_left(_LARGE_SHIELD)
        look.draw_piece(
            page, picture.middle(_LARGE_SHIELD), self.screen.view.side, face, is_chosen=is_chosen
        )
        name, text = words.split_top(_NAME, 0)
        page.text(name, f"{entry.name} · {kind}", colour=theme.GOLD, font="bold", align="left")
        page.text(text, entry.text, theme.BODY, align="left", top=True)

    def _choose(self, face: str) -> None:
        self.compared = TILE_OF[face]
        self.faces[self.compared] = face

    def _take(self) -> None:
        self.screen.send(*(act("draft", face) for face in self.faces.values()))
