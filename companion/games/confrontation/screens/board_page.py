"""The page with the whole board on it, for the table or for one side."""

from collections.abc import Collection, Sequence
from functools import partial

from companion.common.words import N_, _
from companion.engine.events import Event
from companion.games.confrontation.board import MOUNTAINS, ROW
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
from companion.games.confrontation.screens.prompt import Prompt, prompt_of, to_the_owner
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
        board.draw_ways(page, ways, pieces, origin, view.rules.edition)
        foot.draw_foot(
            page,
            screen,
            self._prompt(report, bool(ways)),
            left=left,
            right=right,
            reading=self._selected_text(),
            is_mordor_in_use=ROW.get(origin, 0) > ROW[MOUNTAINS[0]],
        )
        draw_held(page, pieces, self.selection)

    def _pieces(self, report: Report | None) -> Pieces:
        seat = self.screen.seat
        key, default = (SOLO_MARKS, "on") if seat.bot else (MARKS, "off")
        marks_seen = seat.choices.get(key, default) == "on"
        pieces = pieces_in(seat.view, marks_seen=marks_seen, shown=history.lately_revealed(seat))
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

    def _selected_text(self) -> str:
        face, edition = self.selection.face, self.screen.view.rules.edition
        return reference.character(face, edition).text if face else ""

    def _prompt(self, report: Report | None, has_ways: bool) -> Prompt:
        screen, view = self.screen, self.screen.view
        if self.selection.face:
            name = names.character(self.selection.face)
            if has_ways and not view.combat:
                return Prompt(_("{name}: touch a gold mark, or drag.", name=name))
            return Prompt(name)
        prompt = prompt_of(screen)
        if headline := sensed.headline(screen):
            prompt = Prompt(headline)
        elif view.step == "move" and screen.offer("move") and not report:
            prompt = Prompt(
                to_the_owner(
                    screen,
                    N_("Your move: tap or drag a piece."),
                    N_("{player}, tap or drag a piece."),
                )
            )
        if message := sensed.message(screen):
            colour = theme.EMBER if report and report.strays else theme.TEXT
            return Prompt(prompt.headline, message, colour)
        if view.combat and view.combat.fighters and not prompt.note:
            return Prompt(prompt.headline, self._about_the_combat(view.combat))
        return Prompt(prompt.headline, score(view) or prompt.note) if view.ending else prompt

    def _about_the_combat(self, fight: CombatView) -> str:
        """The fighters, or else the foe's text, which decides whether to stay."""
        view = self.screen.view
        sides = [f"{names.character(f)} {fight.terms[s][0]}" for s, f in fight.fighters.items()]
        if fight.cards or view.seat not in fight.fighters:
            return _("{one} against {other}.", one=sides[0], other=sides[1])
        foe = look.other(self.screen.seat.name if isinstance(view, SeatView) else view.seat or "")
        entry = reference.character(fight.fighters[foe], view.rules.edition)
        return _("{name}: {text}", name=entry.name, text=entry.text)
