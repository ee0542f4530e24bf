"""Corruption tiles on the reader. They are drawn in the open, so a known one counts at once."""

from companion.common.words import _
from companion.devices.tags import check_teachable
from companion.games.hunt.offers import inputs
from companion.games.hunt.screens.tags.pieces import Piece, piece_under, teach
from companion.games.hunt.terms import Tile
from companion.games.hunt.views import TableView
from companion.ui.game.screen import GameScreen
from companion.ui.kit.page import Tap
from hardware.ports import ReaderEvent


class LaidTiles:
    def __init__(self, screen: GameScreen[TableView]) -> None:
        self.screen = screen
        self._awaited: ReaderEvent | None = None
        self._places: dict[str, int] = {}
        """By tag, each one's place among the tiles of this draw."""

    def forget(self) -> None:
        """The game has moved on, or back."""
        view = self.screen.view
        drawn = len(view.tiles) if view.step in ("tiles", "shield") else 0
        self._places = {uid: place for uid, place in self._places.items() if place < drawn}
        self._awaited = None

    def lay(self, arrival: ReaderEvent) -> None:
        """A secret piece that is laid by mistake is met exactly as a new tile is."""
        screen = self.screen
        if not any(action.verb == "tile" for action in screen.seat.actions()):
            return
        piece = piece_under(screen.host, arrival.uid)
        if not (piece and piece.tile):
            check_teachable(arrival)
            self._awaited = arrival
            screen.host.toast(_("Tap this tile’s value once, and its tag is known from then on."))
        elif self._places.get(arrival.uid, screen.view.tiles_due) < len(screen.view.tiles):
            screen.host.toast(_("That tile is already counted."))
        else:
            self._awaited, self._places[arrival.uid] = None, len(screen.view.tiles)
            screen.send(inputs.enter_tile(piece.tile))

    def sender(self, tile: Tile) -> Tap:
        """For a tile's key, which also teaches the new tag that was laid before it."""
        screen, arrival, place = self.screen, self._awaited, len(self.screen.view.tiles)

        def learn() -> None:
            if arrival and not piece_under(screen.host, arrival.uid):
                teach(screen.host, arrival, Piece(tile=tile))
                self._places[arrival.uid] = place
                self.forget()

        return screen.sender(inputs.enter_tile(tile), then=learn)
