"""The main screen of The Confrontation, for the sensing board, one pad, and touch alone."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from companion.core.action import Action, act
from companion.core.events import TABLE
from companion.core.game import CHANCE, Lights
from companion.core.match import Match
from companion.core.words import _
from companion.games.confrontation import labels, names
from companion.games.confrontation.content import SEATS, TILE_OF, side_of
from companion.games.confrontation.rules_help import help_text
from companion.games.confrontation.views import SeatView, TableView
from companion.table.sensing import MOVE_STEPS
from companion.ui.confrontation import board, cards, combat, look, menus
from companion.ui.confrontation.private import STRIP, PrivateSide, open_piece_corrections
from companion.ui.confrontation.reference import Reference
from companion.ui.confrontation.replay import Replay
from companion.ui.confrontation.sensed import SensedBoard, proposal_words
from companion.ui.game_screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import PLAIN, QUIET, Align, Page
from companion.ui.sheets import Item
from companion.ui.shell import Shell
from hardware.ports import ReaderEvent

_ON_THE_BOARD = (*MOVE_STEPS, "place", "draft")
_SCENE = Box(8, 98, 784, 226)
_CARDS = Box(8, 330, 784, 142)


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
        self._draw_prompt(page, tells_story=not in_scene)
        if owner and is_answering and table.step == "draft":
            self.private.draw_draft(page, self.match.view(owner))
        elif owner and not table.rules.pad and (not is_answering or table.step in _ON_THE_BOARD):
            self._draw_own_board(page, self.match.view(owner))
        elif in_scene:
            self._draw_combat(page)
        else:
            self._draw_public_board(page)

    def _has_just_fought(self) -> bool:
        kinds = {event.kind for event in self.match.latest}
        has_outcome = kinds & {"defeated", "retreated"} and not kinds & {"ambush", "fixed-kill"}
        return bool(has_outcome and self.table.last_combat and not self.table.combat)

    def _draw_prompt(self, page: Page, *, tells_story: bool) -> None:
        table = self.table
        acting = table.ending.winner if table.ending else table.seat
        prompt = self.match.game.prompt(table)
        if table.step == "card" and self.has_real_cards:
            prompt = _("Turn up a real card each, then enter both.")
        page.text(
            Box(8, 51, 784, 26), prompt, 20, look.COLOURS.get(acting or "", theme.TEXT), font="bold"
        )
        note, colour = "", theme.MUTED
        if self.sensed and (
            note := self.sensed.message(table.rules.edition, self.curtain.open_for)
        ):
            colour = theme.EMBER if self.sensed.verdict.strays else theme.WHITE
        elif tells_story:
            note = " ".join(self.match.story(self.curtain.open_for or TABLE)[-2:])
        elif table.first_ending or table.ending:
            note = _("Score: Fellowship {fellowship}, Sauron {sauron}", **table.score)
        page.text(Box(4, 75, 792, 22), note, 17, colour, may_cut=True)

    def _draw_corners(self, page: Page, *, with_dead: bool) -> None:
        for seat in SEATS:
            corner = board.CORNERS[seat, True]
            align: Align = "left" if seat == SEATS[0] else "right"
            title, hand = corner.split_top(26, 2)
            specials = len(self.table.specials[seat])
            name = names.side(seat) + (f"  +{specials}" if specials else "")
            page.text(title, name, 17, look.COLOURS[seat], font="bold", align=align)
            look.draw_hand(page, hand.split_top(32)[0], seat, self.table)
            if with_dead:
                page.touch(
                    f"peek-{seat}", corner, self._hint, on_hold=partial(self.curtain.peek, seat)
                )
                dead = look.dead_text(seat, self.table)
                page.text(
                    board.CORNERS[seat, False], dead, 15, theme.MUTED, align=align, may_cut=True
                )

    def _draw_public_board(self, page: Page) -> None:
        table, sensed = self.table, self.sensed
        proposal, strays = (sensed.proposal, sensed.verdict.strays) if sensed else (None, ())
        lit = {table.target, proposal and proposal.region, *(stray.found for stray in strays)}
        blind = sensed.blind if sensed else ()
        # Alone at a touchscreen, a player has nobody to hide from.
        alone = [seat for seat in SEATS if self.opponent.seat not in (None, seat) and not sensed]
        board.draw_board(
            page,
            board.pieces_in(self.match.view(*alone)),
            table.rules.edition,
            lit=[r for r in lit if r],
            blind=blind,
        )
        self._draw_corners(page, with_dead=True)
        if sensed and sensed.wanted and table.seat:
            board.draw_arrow(page, *sensed.wanted_way, look.COLOURS[table.seat])
        if proposal and proposal.origin:
            board.draw_arrow(page, proposal.origin, proposal.region, look.COLOURS[proposal.seat])
        self._draw_actions(page, STRIP)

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
        self._draw_corners(page, with_dead=False)

    def _draw_combat(self, page: Page) -> None:
        table = self.table
        offered = self.match.actions()
        picks_cards = any(action.verb == "card" for action in offered) and not self.shows_outcome
        story = [] if table.step == "foe" else combat.combat_story(self.match)
        combat.draw_scene(page, _SCENE, table, table.combat or table.last_combat, story)
        if (
            picks_cards
            and not self.opponent.is_to_act
            and (not self.is_private_step or self.curtain.open_for)
        ):
            self._draw_cards(page)
            return
        for seat, box in zip(SEATS, Box(8, 330, 784, 76).columns(2, 16), strict=True):
            hand, dead = box.split_top(34, 2)
            look.draw_hand(page, hand.middle(290, hand.h), seat, table)
            page.text(dead, look.dead_text(seat, table), 16, theme.MUTED, may_cut=True)
        if self.shows_outcome and not table.ending:
            page.next_button(STRIP.middle(300, STRIP.h), _("Go on"), self._leave_outcome)
        else:
            self._draw_actions(page, STRIP)

    def _draw_cards(self, page: Page) -> None:
        table = self.table
        others = [action for action in self.match.actions() if action.verb != "card"]
        items = menus.as_items(self, others, table)
        rows, side = _CARDS.split_right(112)
        if table.step == "card" and self.has_real_cards:
            extra, reveal = side.rows(2)
            cards.draw_both(page, rows, reveal if items else side, self, self.picked_cards)
            self.draw_items(page, [extra], items, PLAIN)
        elif table.seat:
            hand, foot = _CARDS.split_bottom(52 if items else 24)
            cards.draw_offered(page, hand, self, table.seat)
            self.draw_items(page, foot.lined_up(min(3, len(items)), 260), items, PLAIN)

    def _draw_actions(self, page: Page, box: Box) -> None:
        table = self.table
        if self.sensed and (proposal := self.sensed.proposal):
            box, confirm = box.split_right(240)
            page.next_button(
                confirm,
                proposal_words(proposal, table.rules.edition)[1],
                self.sender(*proposal.actions),
            )
        if table.ending:
            self._draw_end(page, box)
        elif self.opponent.is_to_act:
            self._draw_bots_turn(page, box)
        elif table.step in ("fighter", "foe"):
            self.draw_items(page, box.columns(3), menus.fighter_items(self, table), PLAIN)
        elif self.is_private_step and table.seat and self.curtain.open_for != table.seat:
            by_touch = self.sensed and table.step in (*MOVE_STEPS, "place")
            label = (
                _("{side}: by touch", side=names.side(table.seat))
                if by_touch
                else names.side(table.seat)
            )
            self.curtain.draw(page, box.middle(min(box.w, 520), box.h), table.seat, label)
        else:
            self._draw_choices(page, box)

    def _draw_bots_turn(self, page: Page, box: Box) -> None:
        if not self.sensed or not self.sensed.wanted:
            stands = self.sensed and self.table.step == "place"
            text = (
                _("Stand my tiles facing away from you, shuffled.")
                if stands
                else _("The app is playing.")
            )
            page.text(box, text, 20, theme.MUTED)
            return
        words, done = box.split_right(200)
        page.text(
            words, self.sensed.instruction(self.table.rules.edition), 22, theme.WHITE, font="bold"
        )
        page.button("by-touch", done, _("It is moved"), self.sender(self.sensed.wanted), QUIET)

    def _draw_choices(self, page: Page, box: Box) -> None:
        table, offered = self.table, self.match.actions()
        if table.seat == CHANCE:
            box, draw = box.split_right(240)
            page.button(
                "draw",
                draw,
                _("At random"),
                self.roller(),
                icon="die",
                size=20,
                bound=[] if self.sensed else ["next"],
            )
        if table.step == "pick":  # Its actions would name the hidden tiles.
            hint = _("Point at a tile, and let its owner lift it.") if self.sensed else ""
            page.text(box, hint, 18, theme.MUTED)
            return
        view = self.match.view(self.curtain.open_for or TABLE)
        items = menus.as_items(self, offered, view)
        self.draw_items(page, box.lined_up(min(len(items), 5), 260), items, PLAIN)

    def _draw_end(self, page: Page, box: Box) -> None:
        replay, forward = box.lined_up(2, 280)
        if self.table.step == "next":
            page.next_button(forward, _("Second game"), self.sender(act("next")))
            return
        if not self.table.rules.pad:
            page.button(
                "replay",
                replay,
                _("Replay"),
                lambda: self.shell.open(Replay(self.shell, self.match)),
                QUIET,
                icon="book",
            )
        page.next_button(forward, _("Done"), self.shell.go_home)

    def _leave_outcome(self) -> None:
        self.shows_outcome = False
        self.on_change()

    def _open_reference(self) -> None:
        self.shell.open(Reference(self.shell, self.table.rules.edition))

    def _hint(self) -> None:
        self.shell.tell(_("Keep your finger on your side’s cards to see your pieces."))
