"""A roll: the app's dice, or real ones, of which only the Shadows need be counted."""

from functools import partial

from companion.common.words import _
from companion.games.hunt.offers import inputs
from companion.games.hunt.offers.payment import dice_to_roll
from companion.games.hunt.screens import art, layout
from companion.games.hunt.screens.layout import KEY_GAP
from companion.games.hunt.terms import BLANK, DICE, FACES, LORD_FACES, Die
from companion.games.hunt.views import TableView
from companion.games.hunt.words import names
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.page import QUIET, Page

_CAPTION_HEIGHT = 24
_DIE_WIDTH = 38


class RollPad:
    def __init__(self, screen: GameScreen[TableView]) -> None:
        self.screen = screen
        self.faces: list[str] | None = None
        """Those of the real dice so far, once the table has begun to enter them."""
        self._shadows: int | None = None

    def draw(self, page: Page) -> None:
        if self.faces is not None:
            self._enter_faces(page, self.faces)
            return
        keys, forward = layout.keys(page), layout.of(page).next
        page.next_button(forward, _("Roll the dice"), self.screen.roller(), eye=True)
        if self.screen.view.rerolling:
            by_face = layout.keys(page, 1)
            page.button("real-dice", by_face, _("Enter real dice"), self._begin, QUIET)
            return
        caption = _("Real dice? Tap how many Shadows.")
        page.text(layout.over(keys, _CAPTION_HEIGHT), caption, theme.BODY, outlined=True)
        *counts, by_face = keys.grid(4, 2, KEY_GAP)
        for shadows, cell in enumerate(counts):
            page.button(
                f"shadows-{shadows}", cell, shadows, partial(self._count, shadows), size=theme.TITLE
            )
        page.button("real-dice", by_face, _("Each face"), self._begin, QUIET, size=theme.SMALL)

    def _begin(self) -> None:
        self.faces = []

    def _start_again(self) -> None:
        self.faces = self._shadows = None

    def _count(self, shadows: int) -> None:
        if not self.screen.view.lord:
            self.screen.send(inputs.roll_shadows(shadows))
            return
        self._shadows = shadows
        self.faces = [BLANK] * (DICE - shadows) + ["shadow"] * shadows

    def _enter_faces(self, page: Page, faces: list[str]) -> None:
        plain, has_lords = dice_to_roll(self.screen.view)
        is_whole = len(faces) == (plain + 1 if has_lords else plain)
        again = layout.keys(page, 1)
        offered = () if is_whole else FACES if len(faces) < plain else LORD_FACES
        keys = layout.above(page, again, 2 if offered == FACES else 3)
        for face, cell in zip(offered, keys.grid(2, len(offered) // 2, KEY_GAP), strict=True):
            page.button(f"face-{face}", cell, "", partial(faces.append, face), repeats=True)
            picture, label = cell.inset(5, 2).split_left(_DIE_WIDTH, 2)
            art.draw_die(page, picture, Die(face))
            page.text(label, _(names.FACES[face]), theme.BODY)
        page.button("app-dice", again, _("Start again"), self._start_again, QUIET, icon="undo")
        if self._shadows is None:
            roll = inputs.roll(faces)
        else:
            roll = inputs.roll_shadows(self._shadows, faces[plain:])
        send = self.screen.sender(roll) if is_whole else None
        page.next_button(layout.of(page).next, _("These were rolled"), send)
