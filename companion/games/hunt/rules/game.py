"""Hunt for the Ring, before it is known whether the game has a map."""

from collections.abc import Mapping

from companion.games.hunt.boards import shelf
from companion.games.hunt.rules.without_map import Hunt


class AnyHunt(Hunt):
    def configured(self, options: Mapping[str, str]) -> Hunt:
        if not (board := shelf.board_of(options)):
            return self
        # Most games never need these.
        from companion.games.hunt.rules.on_map.game import on_board
        from companion.games.hunt.rules.practice.game import with_practice_cards

        if options.get("cards") == "practice":
            return with_practice_cards(board)
        return on_board(board, options["draw"], options["nazgul"])


GAME = AnyHunt()
