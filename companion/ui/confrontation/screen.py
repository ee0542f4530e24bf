"""The main screen of The Confrontation, for the sensing board, one pad, and touch alone."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from companion.core.action import Action, act
from companion.core.events import TABLE
from companion.core.game import Lights
from companion.core.match import Match
from companion.core.words import _
from companion.games.confrontation import labels, names
from companion.games.confrontation.content import SEATS, TILE_OF, side_of
from companion.games.confrontation.rules_help import help_text
from companion.games.confrontation.views import SeatView, TableView
from companion.table.sensing import MOVE_STEPS
from companion.ui.confrontation import menus
from companion.ui.confrontation.private import PrivateSide, open_piece_corrections
from companion.ui.confrontation.public import PublicSide
from companion.ui.confrontation.reference import Reference
from companion.ui.confrontation.sensed import SensedBoard
from companion.ui.game_screen import GameScreen
from companion.ui.kit.page import Page
from companion.ui.sheets import Item
from companion.ui.shell import Shell
from hardware.ports import ReaderEvent

_ON_THE_BOARD = (*MOVE_STEPS, "place", "draft")


class ConfrontationScreen(GameScreen):
    sounds = {"cards": "answer", "outright": "answer"}

    def __init__(self, shell: Shell, match: Match[Any]) -> None:
        super().__init__(shell, match)
        self.has_real_cards = (
            match.header.table.get("cards", "real") == "real" and not self.opponent.seat
        )
        senses = match.header.table.get("board") == "sensing" and not self.table.rules.pad
        self.sensed = SensedBoard(self) if senses else None
        self.shows_outcome = False
        self.public = PublicSide(self)
        self.on_change()

    @property
    def table(self) -> TableView:
        table: TableView = self.match.view()
        return table

    @property
    def is_private_step(self) -> bool:
        return self.table.private and not (self.table.step == "card" and self.has_real_cards)

    def scene(self) -> str:
        table = self.table
        step = (
            "outcome"
            if self.shows_outcome or (table.step == "fighter" and table.last_combat)
            else table.step
        )
        step = "end" if table.ending else step
        return f"{'pad' if table.rules.pad else 'board'}-{step}" + "-private" * bool(
            self.curtain.open_for
        )

    def help_text(self) -> str:
        return help_text(self.table)

    def sides(self) -> tuple[str, str]:
        return _("The Fellowship agrees"), _("Sauron agrees")

    def lights(self) -> Lights:
        lights = self.match.lights()
        return (
            replace(lights, eye="flashing")
            if self.sensed and self.sensed.verdict.strays
            else lights
        )

    def keeps_curtain_open(self) -> bool:
        return (
            super().keeps_curtain_open()
            and self.table.step in _ON_THE_BOARD
            and not self._has_just_fought()
        )

    def changed(self) -> None:
        self.shows_outcome = self._has_just_fought() and not self.table.rules.pad
        super().changed()

    def on_change(self) -> None:
        self.private = PrivateSide(self)
        if (
            self.opponent.seat
            and not self.sensed
            and self.table.seat in SEATS
            and not self.opponent.is_to_act
            and self.table.private
            and not self.shows_outcome
        ):
            self.curtain.open_for = self.table.seat
        self.picked_cards: dict[str, str] = {}
        if self.sensed:
            self.sensed.wanted = None
            self.sensed.judge()

    def on_sweep(self, event: ReaderEvent) -> None:
        if self.sensed:
            self.sensed.hear(event)

    def on_tick(self) -> bool:
        if not self.sensed or not self.sensed.is_stale:
            return super().on_tick()
        self.sensed.judge()
        verdict = self.sensed.verdict
        if verdict.proposal and verdict.proposal.actions == (self.sensed.wanted,):
            self.shows_outcome = False
            self.send(*verdict.proposal.actions)
            return True
        if verdict.proposal:
            self.shows_outcome = False
            if verdict.is_answered and not self.opponent.seat:
                self.send(*verdict.proposal.actions)
        return True

    def pause_before(self, action: Action) -> float:
        """A choice that the table cannot see takes equally long whether or not there was one."""
        if self.shows_outcome and not self.sensed:
            return float("inf")
        if self.table.step in ("place", "draft"):
            return 0
        return self.opponent.effort.seconds + 0.3

    def play_for_bot(self, action: Action) -> None:
        """On a real board the player makes the bot's moves, and stands its tiles."""
        if not self.sensed or action.verb not in ("move", "place"):
            self.send(action)
        elif (
            action.verb == "move"
            and self.sensed.wanted != action
            and not self.sensed.verdict.strays
        ):
            self.sensed.wanted, self.sensed.is_stale, self.shows_outcome = action, True, False

    def describe(self, action: Action) -> str:
        view = self.match.view(self.table.seat or TABLE)
        return ": ".join(filter(None, (labels.heading(action, view), labels.label(action, view))))

    def on_tag(self, arrival: ReaderEvent) -> None:
        tag, table = self.shell.tags.find(arrival.uid), self.table
        if not tag or tag.game != "confrontation" or tag.name not in TILE_OF:
            super().on_tag(arrival)
        elif table.step == "fighter" or (
            table.step == "foe" and table.seat == SEATS[side_of(TILE_OF[tag.name])]
        ):
            self.send(act("fighter", tag.name))

    def menu_items(self) -> Sequence[Item]:
        table = self.table
        items = [Item("reference", _("Characters and cards"), self._open_reference, "book")]
        if not table.ending:
            items.append(
                Item("correct", _("Correct"), partial(menus.open_corrections, self, table), "gear")
            )
        if not table.ending and not table.rules.pad:
            items += [
                Item(
                    f"pieces-{seat}",
                    _("{side}: own pieces", side=names.side(seat)),
                    partial(self.curtain.ask, seat),
                    "lock",
                )
                for seat in SEATS
                if seat != self.opponent.seat
            ]
            is_alone = self.curtain.open_for == table.seat or (
                self.opponent.seat and not self.opponent.is_to_act
            )
            if table.seat in SEATS and is_alone:
                items.append(self.hint_item(table.seat))
        return items

    def draw_game(self, page: Page) -> None:
        table, owner = self.table, self.curtain.open_for
        is_answering = owner == table.seat and self.is_private_step and not self.curtain.is_peek
        in_scene = (
            table.rules.pad or self.shows_outcome or (table.combat and table.combat.phase > 1)
        )
        self.public.draw_prompt(page, tells_story=not in_scene)
        if owner and is_answering and table.step == "draft":
            self.private.draw_draft(page, self.match.view(owner))
        elif owner and not table.rules.pad and (not is_answering or table.step in _ON_THE_BOARD):
            self._draw_own_board(page, self.match.view(owner))
        elif in_scene:
            self.public.draw_combat(page)
        else:
            self.public.draw_board(page)

    def _has_just_fought(self) -> bool:
        kinds = {event.kind for event in self.match.latest}
        has_outcome = kinds & {"defeated", "retreated"} and not kinds & {"ambush", "fixed-kill"}
        return bool(has_outcome and self.table.last_combat and not self.table.combat)

    def _draw_own_board(self, page: Page, view: SeatView) -> None:
        specials = [
            a
            for a in self.match.actions()
            if a.verb in ("special", "pass") and view.seat == view.side
        ]
        items = menus.as_items(self, specials, view)
        items.append(
            Item(
                "fix-piece",
                _("Correct a piece"),
                partial(open_piece_corrections, self, view),
                "gear",
            )
        )
        more = Item(
            "more",
            _("Special cards") if specials else _("More"),
            partial(self.menu, _("More"), items),
            "card",
        )
        self.private.draw_board(page, view, [more])
        self.public.draw_corners(page, with_dead=False)

    def leave_outcome(self) -> None:
        self.shows_outcome = False
        self.on_change()

    def _open_reference(self) -> None:
        self.shell.open(Reference(self.shell, self.table.rules.edition))
