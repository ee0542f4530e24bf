"""The page with the whole board on it, for the table or for one side."""

from collections.abc import Collection, Sequence
from functools import partial

from companion.common.words import _
from companion.engine.events import Event
from companion.games.confrontation.board_report import Report
from companion.games.confrontation.offers import move_action
from companion.games.confrontation.screens import board, foot, history, look, sensed
from companion.games.confrontation.screens.board import Way
from companion.games.confrontation.screens.combat import score
from companion.games.confrontation.screens.corners import draw_corners
from companion.games.confrontation.screens.pieces import (
    Handling,
    Piece,
    Pieces,
    Selection,
    draw_held,
    draw_pieces,
    pieces_in,
)
from companion.games.confrontation.views import CombatView, SeatView, TableView
from companion.games.confrontation.words import names, reference
from companion.ui.game.entries import control_name
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.page import Page

MARKS = "marks"
"""The table's choice of whether to mark enemies once seen."""
SOLO_MARKS = "solo-marks"
"""The same against the app, where it is on by default."""


class BoardPage:
    """It is made anew at each change of the game."""

    def __init__(self, screen: GameScreen[TableView]) -> None:
        self.screen, self.selection = screen, Selection()
        self.last_move: Event | None = history.last_move(screen.seat)

    def draw(
        self,
        page: Page,
        left: Sequence[foot.Key],
        right: Sequence[foot.Key],
        closed: Collection[str],
    ) -> None:
        screen, view = self.screen, self.screen.view
        report: Report | None = screen.seat.board()
        pieces, proposal = self._pieces(report), sensed.proposal(screen)
        origin, ways = self._ways(pieces)
        strays = [stray.found for stray in report.strays if stray.found in pieces] if report else []
        miscounted = [region for _seat, region, *_counts in report.miscounts] if report else []
        pointed = (view.target, view.compelled_in, proposal and proposal.region, *miscounted)
        board.draw_land(page, ways or {region for region in (*pointed, *strays) if region})
        self._draw_arrow(page, report)
        board.draw_names(page, view.rules.edition, report.blind if report else ())
        draw_corners(page, screen, closed)
        can_move = any(action.verb == "move" for action in screen.seat.actions())
        select = partial(self.selection.toggle, screen.host)
        draw_pieces(
            page,
            pieces,
            Handling(self.selection, select, self._drop if can_move else None),
            out_of_reach=board.tappable_all_over(ways, pieces),
            marked=ways,
            arrival=self._arrival(),
        )
        board.draw_ways(page, ways, pieces, origin)
        headline, note = self._words(report, bool(ways))
        colour = theme.EMBER if strays else theme.TEXT
        foot.draw_foot(page, headline, note, left=left, right=right, note_colour=colour)
        draw_held(page, pieces, self.selection)

    def _pieces(self, report: Report | None) -> Pieces:
        seat = self.screen.seat
        key, default = (SOLO_MARKS, "on") if seat.bot else (MARKS, "off")
        pieces = pieces_in(seat.view, marks_seen=seat.choices.get(key, default) == "on")
        for side, region, count in report.counts if report else ():
            pieces[region] = [
                *(p for p in pieces[region] if p.seat != side),
                *[Piece(side)] * count,
            ]
        return pieces

    def _ways(self, pieces: Pieces) -> tuple[str, dict[str, Way]]:
        """Where a fighter can retreat to, or else the selected piece go, and from where."""
        screen, view, face = self.screen, self.screen.view, self.selection.face
        origin = next((r for r, there in pieces.items() if any(p.face == face for p in there)), "")
        ways = {}
        for action in screen.seat.actions():
            if action.verb == "retreat" and view.combat and view.combat.region:
                origin = view.combat.region
                ways[action.word(0)] = Way(control_name(action), screen.sender(action))
            elif action.verb == "move" and action.word(0) == face:
                region = action.word(1)
                is_attack = any(not piece.is_own for piece in pieces[region])
                ways[region] = Way(f"region-{region}", screen.sender(action), is_attack)
        return origin, ways

    def _drop(self, face: str, region: str, _friend: str) -> None:
        self.screen.send(move_action(face, region))

    def _arrival(self) -> tuple[str, str] | None:
        move = self.last_move
        if not move or move.kind != "moved" or not self.screen.has_happened("moved"):
            return None
        return move.facts["origin"], move.facts["region"]

    def _draw_arrow(self, page: Page, report: Report | None) -> None:
        proposal, acting = sensed.proposal(self.screen), self.screen.view.seat
        if report and report.bot_move and acting:
            board.draw_arrow(page, report.bot_move.origin, report.bot_move.region, acting)
        elif proposal and proposal.origin:
            board.draw_arrow(page, proposal.origin, proposal.region, proposal.seat)
        elif self.last_move:
            facts = self.last_move.facts
            board.draw_arrow(page, facts["origin"], facts["region"], facts["side"])

    def _words(self, report: Report | None, has_ways: bool) -> tuple[str, str]:
        screen, view = self.screen, self.screen.view
        if self.selection.face:
            entry = reference.character(self.selection.face, view.rules.edition)
            if has_ways and not view.combat:
                return _("{name}: touch a gold mark, or drag.", name=entry.name), entry.text
            return entry.name, entry.text
        headline = sensed.headline(screen) or screen.seat.prompt()
        if view.step == "move" and view.seat == screen.seat.name and not report:
            headline = _("Your move: tap or drag a piece.")
        elif view.step == "move" and view.seat and not sensed.headline(screen):
            # The game's own prompt reads just like the last move, which is told beneath it.
            headline = _("{side} moves next.", side=screen.seat.player(view.seat))
        if message := sensed.message(screen):
            return headline, message
        if view.combat and view.combat.fighters:
            return headline, self._about_the_combat(view.combat)
        if view.step == "ambush":
            return headline, ""  # The prompt already tells of the move.
        # A Palantír can end the turn, and then these words are all that is left of what it showed.
        if len(shown := [event for event in screen.seat.latest if event.kind == "shown"]) > 1:
            return headline, " ".join(history.told(screen.seat, shown))
        told = screen.seat.story()[-2:] or [score(view)]
        if self.last_move and not screen.has_happened("moved", "attacked") and not view.ending:
            told = [screen.seat.narrate(self.last_move), *told[-1:]]
        return headline, " ".join(filter(None, told))

    def _about_the_combat(self, fight: CombatView) -> str:
        """The cards, or else the foe's text, which decides whether to stay."""
        view = self.screen.view
        sides = [f"{names.character(f)} {fight.terms[s][0]}" for s, f in fight.fighters.items()]
        if fight.cards or view.seat not in fight.fighters:
            facing = _("{one} against {other}.", one=sides[0], other=sides[1])
            return " ".join((facing, *self.screen.seat.story()[-1:]))
        foe = look.other(self.screen.seat.name if isinstance(view, SeatView) else view.seat or "")
        entry = reference.character(fight.fighters[foe], view.rules.edition)
        return _("{name}: {text}", name=entry.name, text=entry.text)
