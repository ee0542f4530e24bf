"""A set-up that is arranged at leisure, and counts only once its player is ready."""

from companion.common.words import N_, _
from companion.games.confrontation.board import HOME
from companion.games.confrontation.content import SEATS
from companion.games.confrontation.offers import place_action
from companion.games.confrontation.screens import board, foot, look
from companion.games.confrontation.screens.corners import draw_corners
from companion.games.confrontation.screens.pieces import (
    Handling,
    Piece,
    Selection,
    draw_held,
    draw_pieces,
    pieces_in,
)
from companion.games.confrontation.screens.prompt import Prompt, to_the_owner
from companion.games.confrontation.views import SeatView
from companion.games.confrontation.words import reference
from companion.ui.game.screen import GameScreen
from companion.ui.kit.page import Page
from companion.ui.parts.sheets import Item

_SHUFFLE_KEY_WIDTH = 54
_READY_KEY_WIDTH = 124


class LineUp:
    """It starts shuffled, so that counting taps tells an opponent nothing."""

    def __init__(self, screen: GameScreen[SeatView]) -> None:
        self.screen, view = screen, screen.view
        taken, homes = list(view.pieces.values()), HOME[SEATS.index(view.side)]
        self.regions = [r for r, count in homes.items() for _n in range(count - taken.count(r))]
        self.faces = list(view.unplaced)
        self.selection, self._random = Selection(), screen.host.new_random()
        self.subject = ("place", view.unplaced)
        self._shuffle()

    def draw(self, page: Page) -> None:
        screen, view = self.screen, self.screen.view
        pieces = pieces_in(view)
        for face, region in zip(self.faces, self.regions, strict=True):
            pieces[region].append(Piece(view.side, face, is_own=True))
        board.draw_land(page)
        board.draw_names(page, view.rules.edition)
        draw_corners(page, screen)
        draw_pieces(page, pieces, Handling(self.selection, self._touch, self._drop))
        shuffle = foot.small_key(Item("at-random", "", self._shuffle, "die"), _SHUFFLE_KEY_WIDTH)
        headline = to_the_owner(
            screen, N_("Arrange your pieces."), N_("{player}, arrange your pieces.")
        )
        note = _("Tap two of them to change their places.")
        is_due = view.seat == view.side
        if not is_due:
            note = foot.not_yet(screen)
        if self.selection.face:
            entry = reference.character(self.selection.face, view.rules.edition)
            headline, note = _("Tap another to change places."), entry.text
        ready = foot.next_key(_("Ready"), self._confirm if is_due else None, _READY_KEY_WIDTH)
        foot.draw_foot(
            page,
            screen,
            Prompt(headline, note),
            left=foot.hide_keys(screen),
            right=[shuffle, ready],
            is_mordor_in_use=view.side == look.SAURON,
        )
        page.name("at-random", _("At random"))
        draw_held(page, pieces, self.selection)

    def _shuffle(self) -> None:
        self._random.shuffle(self.faces)
        self.selection.face = ""

    def _touch(self, face: str) -> None:
        if not self._swap(self.selection.face, face):
            self.selection.toggle(self.screen.host, face)

    def _drop(self, face: str, _region: str, other: str) -> None:
        self._swap(face, other)

    def _swap(self, one: str, other: str) -> bool:
        if one == other or one not in self.faces or other not in self.faces:
            return False
        self.faces = [{one: other, other: one}.get(face, face) for face in self.faces]
        self.selection.face = ""
        return True

    def _confirm(self) -> None:
        self.screen.host.refuse_a_repeat()
        self.screen.send(*map(place_action, self.faces, self.regions))
