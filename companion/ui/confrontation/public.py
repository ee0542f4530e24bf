"""What the table sees: the prompt, the board with its pieces hidden, and each combat."""

from functools import partial
from typing import TYPE_CHECKING

from companion.core.action import act
from companion.core.events import TABLE
from companion.core.game import CHANCE
from companion.core.words import _
from companion.games.confrontation import names
from companion.games.confrontation.content import SEATS
from companion.table.sensing import MOVE_STEPS
from companion.ui.confrontation import board, cards, combat, look, menus
from companion.ui.confrontation.private import STRIP
from companion.ui.confrontation.replay import Replay
from companion.ui.confrontation.sensed import proposal_words
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import PLAIN, QUIET, Align, Page

if TYPE_CHECKING:
    from companion.ui.confrontation.screen import ConfrontationScreen

_SCENE = Box(8, 98, 784, 226)
_CARDS = Box(8, 330, 784, 142)


class PublicSide:
    def __init__(self, screen: "ConfrontationScreen") -> None:
        self.screen = screen

    def draw_prompt(self, page: Page, *, tells_story: bool) -> None:
        screen = self.screen
        table = screen.table
        acting = table.ending.winner if table.ending else table.seat
        prompt = screen.match.game.prompt(table)
        if table.step == "card" and screen.has_real_cards:
            prompt = _("Turn up a real card each, then enter both.")
        page.text(
            Box(8, 51, 784, 26), prompt, 20, look.COLOURS.get(acting or "", theme.TEXT), font="bold"
        )
        note, colour = "", theme.MUTED
        if screen.sensed and (
            note := screen.sensed.message(table.rules.edition, screen.curtain.open_for)
        ):
            colour = theme.EMBER if screen.sensed.verdict.strays else theme.WHITE
        elif tells_story:
            note = " ".join(screen.match.story(screen.curtain.open_for or TABLE)[-2:])
        elif table.first_ending or table.ending:
            note = _("Score: Fellowship {fellowship}, Sauron {sauron}", **table.score)
        page.text(Box(4, 75, 792, 22), note, 17, colour, may_cut=True)

    def draw_corners(self, page: Page, *, with_dead: bool) -> None:
        screen = self.screen
        for seat in SEATS:
            corner = board.CORNERS[seat, True]
            align: Align = "left" if seat == SEATS[0] else "right"
            title, hand = corner.split_top(26, 2)
            specials = len(screen.table.specials[seat])
            name = names.side(seat) + (f"  +{specials}" if specials else "")
            page.text(title, name, 17, look.COLOURS[seat], font="bold", align=align)
            look.draw_hand(page, hand.split_top(32)[0], seat, screen.table)
            if with_dead:
                page.touch(
                    f"peek-{seat}", corner, self._hint, on_hold=partial(screen.curtain.peek, seat)
                )
                dead = look.dead_text(seat, screen.table)
                page.text(
                    board.CORNERS[seat, False], dead, 15, theme.MUTED, align=align, may_cut=True
                )

    def draw_board(self, page: Page) -> None:
        screen = self.screen
        table, sensed = screen.table, screen.sensed
        proposal, strays = (sensed.proposal, sensed.verdict.strays) if sensed else (None, ())
        lit = {table.target, proposal and proposal.region, *(stray.found for stray in strays)}
        blind = sensed.blind if sensed else ()
        # Alone at a touchscreen, a player has nobody to hide from.
        alone = [seat for seat in SEATS if screen.opponent.seat not in (None, seat) and not sensed]
        board.draw_board(
            page,
            board.pieces_in(screen.match.view(*alone)),
            table.rules.edition,
            lit=[r for r in lit if r],
            blind=blind,
        )
        self.draw_corners(page, with_dead=True)
        if sensed and sensed.wanted and table.seat:
            board.draw_arrow(page, *sensed.wanted_way, look.COLOURS[table.seat])
        if proposal and proposal.origin:
            board.draw_arrow(page, proposal.origin, proposal.region, look.COLOURS[proposal.seat])
        self._draw_actions(page, STRIP)

    def draw_combat(self, page: Page) -> None:
        screen = self.screen
        table = screen.table
        offered = screen.match.actions()
        picks_cards = any(action.verb == "card" for action in offered) and not screen.shows_outcome
        story = [] if table.step == "foe" else combat.combat_story(screen.match)
        combat.draw_scene(page, _SCENE, table, table.combat or table.last_combat, story)
        if (
            picks_cards
            and not screen.opponent.is_to_act
            and (not screen.is_private_step or screen.curtain.open_for)
        ):
            self._draw_cards(page)
            return
        for seat, box in zip(SEATS, Box(8, 330, 784, 76).columns(2, 16), strict=True):
            hand, dead = box.split_top(34, 2)
            look.draw_hand(page, hand.middle(290, hand.h), seat, table)
            page.text(dead, look.dead_text(seat, table), 16, theme.MUTED, may_cut=True)
        if screen.shows_outcome and not table.ending:
            page.next_button(STRIP.middle(300, STRIP.h), _("Go on"), screen.leave_outcome)
        else:
            self._draw_actions(page, STRIP)

    def _draw_cards(self, page: Page) -> None:
        screen = self.screen
        table = screen.table
        others = [action for action in screen.match.actions() if action.verb != "card"]
        items = menus.as_items(screen, others, table)
        rows, side = _CARDS.split_right(112)
        if table.step == "card" and screen.has_real_cards:
            extra, reveal = side.rows(2)
            cards.draw_both(page, rows, reveal if items else side, screen, screen.picked_cards)
            screen.draw_items(page, [extra], items, PLAIN)
        elif table.seat:
            hand, foot = _CARDS.split_bottom(52 if items else 24)
            cards.draw_offered(page, hand, screen, table.seat)
            screen.draw_items(page, foot.lined_up(min(3, len(items)), 260), items, PLAIN)

    def _draw_actions(self, page: Page, box: Box) -> None:
        screen = self.screen
        table = screen.table
        if screen.sensed and (proposal := screen.sensed.proposal):
            box, confirm = box.split_right(240)
            page.next_button(
                confirm,
                proposal_words(proposal, table.rules.edition)[1],
                screen.sender(*proposal.actions),
            )
        if table.ending:
            self._draw_end(page, box)
        elif screen.opponent.is_to_act:
            self._draw_bots_turn(page, box)
        elif table.step in ("fighter", "foe"):
            screen.draw_items(page, box.columns(3), menus.fighter_items(screen, table), PLAIN)
        elif screen.is_private_step and table.seat and screen.curtain.open_for != table.seat:
            by_touch = screen.sensed and table.step in (*MOVE_STEPS, "place")
            label = (
                _("{side}: by touch", side=names.side(table.seat))
                if by_touch
                else names.side(table.seat)
            )
            screen.curtain.draw(page, box.middle(min(box.w, 520), box.h), table.seat, label)
        else:
            self._draw_choices(page, box)

    def _draw_bots_turn(self, page: Page, box: Box) -> None:
        screen = self.screen
        if not screen.sensed or not screen.sensed.wanted:
            stands = screen.sensed and screen.table.step == "place"
            text = (
                _("Stand my tiles facing away from you, shuffled.")
                if stands
                else _("The app is playing.")
            )
            page.text(box, text, 20, theme.MUTED)
            return
        words, done = box.split_right(200)
        page.text(
            words,
            screen.sensed.instruction(screen.table.rules.edition),
            22,
            theme.WHITE,
            font="bold",
        )
        page.button("by-touch", done, _("It is moved"), screen.sender(screen.sensed.wanted), QUIET)

    def _draw_choices(self, page: Page, box: Box) -> None:
        screen = self.screen
        table, offered = screen.table, screen.match.actions()
        if table.seat == CHANCE:
            box, draw = box.split_right(240)
            page.button(
                "draw",
                draw,
                _("At random"),
                screen.roller(),
                icon="die",
                size=20,
                bound=[] if screen.sensed else ["next"],
            )
        if table.step == "pick":  # Its actions would name the hidden tiles.
            hint = _("Point at a tile, and let its owner lift it.") if screen.sensed else ""
            page.text(box, hint, 18, theme.MUTED)
            return
        view = screen.match.view(screen.curtain.open_for or TABLE)
        items = menus.as_items(screen, offered, view)
        screen.draw_items(page, box.lined_up(min(len(items), 5), 260), items, PLAIN)

    def _draw_end(self, page: Page, box: Box) -> None:
        screen = self.screen
        replay, forward = box.lined_up(2, 280)
        if screen.table.step == "next":
            page.next_button(forward, _("Second game"), screen.sender(act("next")))
            return
        if not screen.table.rules.pad:
            page.button(
                "replay",
                replay,
                _("Replay"),
                lambda: screen.shell.open(Replay(screen.shell, screen.match)),
                QUIET,
                icon="book",
            )
        page.next_button(forward, _("Done"), screen.shell.go_home)

    def _hint(self) -> None:
        self.screen.shell.tell(_("Keep your finger on your side’s cards to see your pieces."))
