"""A game on one display: the bar, the public page, and the private one that a curtain swaps in."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple

from companion.common.words import N_, _, speaking
from companion.engine.events import REPLAY
from companion.engine.game import Lights
from companion.engine.seat import Seat
from companion.engine.signals import Look
from companion.engine.topics import Topic, topic_of_step
from companion.referee.match import PHONE_NOTES
from companion.referee.opponent import Opponent
from companion.referee.proposal import Proposal
from companion.referee.referee import Change, Referee
from companion.ui.frame.consent import ConsentSheet
from companion.ui.frame.curtain import Curtain
from companion.ui.frame.game_bar import LampsSheet, Warnings, draw_bar
from companion.ui.frame.game_menu import open_menu
from companion.ui.frame.page_frame import PageFrame
from companion.ui.frame.rules import Rules
from companion.ui.frame.signalling import Signaller
from companion.ui.frame.tips import Tips
from companion.ui.frame.undoing import Undoing
from companion.ui.game.ending import EndingKeys, draw_ending, news_box
from companion.ui.game.pack import find_pack
from companion.ui.game.screen import GameScreen
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page, Tap
from companion.ui.kit.sounds import Sound
from companion.ui.parts.sheets import Item, Message
from companion.ui.shell.screen import Screen
from companion.ui.shell.shell import AppScreen, Shell
from hardware.ports import ReaderEvent


def open_game(shell: Shell, game_id: int) -> None:
    shell.stack.close_above(shell.stack.bottom)
    frame = GameFrame(shell, shell.services.games.referee_of(game_id))
    shell.stack.open(frame)
    shell.places.on_game_opened(shell)
    frame.tell_exposures()
    frame.release_signals()


def game_on(shell: Shell) -> "GameFrame":
    return next(screen for screen in shell.stack.from_the_top() if isinstance(screen, GameFrame))


class _Waiting(NamedTuple):
    page: GameScreen[Any]
    sheets: list[Screen]


class GameFrame(AppScreen):
    is_own_device = False

    def __init__(self, shell: Shell, referee: Referee) -> None:
        super().__init__(shell)
        self.host = shell.host_for(referee.game.id)
        self.referee, self.pack = referee, find_pack(referee.game.id)
        self.curtain = Curtain(shell, referee, self._open_for)
        self.adviser = Opponent("strong", shell.services.clock)
        self._undoing, self._tips = Undoing(self), Tips(shell, referee)
        self.changed_at = -math.inf
        self.is_silent = False
        self.shows_ending = True
        """False while a finished game is being looked over."""
        self._owed_sound: Sound | None = None
        self._told_at = referee.match.step
        self._has_exposures_to_tell = True
        self._signaller = Signaller(shell, referee.seat())
        self._waiting: dict[str, _Waiting] = {}
        self.public = self.page_for(self.public_seat())
        self.private = self.kept_page()
        referee.watch(self)

    @property
    def page(self) -> GameScreen[Any]:
        return self.private or self.public

    @property
    def curtain_open_for(self) -> str | None:
        seat = self.private and self.private.seat
        return seat.name if seat and seat.name not in (self.referee.keeper, REPLAY) else None

    @property
    def is_busy(self) -> bool:
        return self.shell.stack.top is not self or self.page.lingers

    @property
    def is_away(self) -> bool:
        return self.shell.is_away

    @property
    def is_at_the_table(self) -> bool:
        return self.shell.is_the_tables_own

    def seat_held(self) -> str | None:
        return None

    @property
    def is_at_the_end(self) -> bool:
        return bool(self.public.seat.result) and self.shows_ending and not self.page.lingers

    @property
    def leave_label(self) -> str:
        return _("Save and leave") if self.public.seat.saved_as else _("Leave")

    # The curtain.

    def ask_curtain(self, seat: str) -> None:
        self.curtain.ask(seat)

    def draw_curtain(self, page: Page, box: Box, seat: str, label: str) -> None:
        self.curtain.draw(page, box, seat, label)

    def shut_curtain(self) -> None:
        """Only now do the table's lamps and sounds go on."""
        if not self.curtain_open_for:
            return
        self.adviser.stop()  # A hint that came now would be shown to everyone.
        self._put_aside()
        self.private = self.kept_page()
        if self.public.has_happened("looked"):
            looks = (event for event in self.public.seat.latest if event.kind == "looked")
            self.shell.toast(" ".join(map(self.public.seat.narrate, looks)))
        self.release_signals()

    # As a screen.

    def scene(self) -> str:
        return "ending" if self.is_at_the_end else self.page.scene()

    def lights(self) -> Lights:
        lights = self.referee.lights()
        return lights if self.curtain_open_for else self.public.lights(lights)

    def strip_look(self) -> Look | None:
        return self._signaller.look(is_held=bool(self.curtain_open_for))

    @property
    def has_upright(self) -> bool:
        return self.is_at_the_end or self.page.has_upright

    def draw(self, page: Page) -> None:
        page.screen_key = self.page.key  # Nothing moves from a private page to the public one.
        if self.is_at_the_end:
            ending_keys = EndingKeys(self._look_over, self._play_again(), self._leave_the_ending)
            draw_ending(page, self.public.seat, self.public.ending(), ending_keys)
            self.page.draw_news(page, news_box(page))
        else:
            self.page.draw(page)
        keys: dict[str, Tap | None] = {**self._undoing.keys()}
        keys |= {"menu": partial(open_menu, self), "help": self._open_the_steps_rule}
        keys["lamps"] = lambda: self.shell.stack.open(LampsSheet(self.shell, self.public.lamps()))
        phones = list(filter(None, map(self.referee.phone_of, self.referee.humans)))
        has_guests = any(not watcher.is_at_the_table for watcher in self.referee.watchers)
        keys["phones"] = self.open_phones() if has_guests else None
        warnings = Warnings(self.curtain.was_forced, any(phone.is_away for phone in phones))
        draw_bar(page, self.shell, self.referee.game.id, self.page.caption(), keys, warnings)

    def on_change(self, change: Change) -> None:
        """It may come of a touch on another display, which has a language of its own."""
        with speaking(self.shell.settings.language):
            self._follow(change)

    def _follow(self, change: Change) -> None:
        self.shell.invalidate()
        if change == "sensed":
            self.public.on_board()
            self.page.on_board()
        if change == "seated":
            self._note_the_phones()
        if change == "proposed":
            self._follow_the_proposal()
        self._has_exposures_to_tell |= change == "exposed"
        if change not in ("played", "undone"):
            return
        self._waiting.clear()
        self.adviser.stop()
        self.changed_at, self.shows_ending = self.shell.services.clock(), True
        self.public.on_change()
        sound = self.public.ending().sound if self.public.seat.result else self.public.sound()
        self._owed_sound = sound or self._owed_sound
        self._signaller.note_a_step(is_undone=change == "undone")
        owner = self.curtain_open_for
        if owner and not (self.referee.is_due(owner) and self.referee.is_in_the_same_turn):
            self.shut_curtain()
            self._waiting.clear()
        if self.private:
            self.private.on_change()
        if self.public.seat.result:
            self.shell.stack.close_above(self)
        self.release_signals()

    def on_tick(self) -> bool:
        if self.curtain_open_for and self.host.is_left_idle:
            self.shut_curtain()
            return True
        self.referee.tick()
        if self._has_exposures_to_tell and not self.curtain_open_for:
            self.tell_exposures()
        self.page.work_ahead()
        if hint := self.adviser.choice():
            self.adviser.stop()
            self.shell.stack.open(Message(self.host, self.page.describe(hint), _("A hint")))
        is_free = not self.is_busy and not self.curtain_open_for
        return hint is not None or (is_free and self._tips.offer())

    def on_key(self, key: str) -> None:
        if not self.is_at_the_end:
            self.page.on_key(key)

    def on_tag(self, arrival: ReaderEvent) -> None:
        if self.curtain.offer_tag(arrival) or self._is_under_the_board(arrival):
            return
        table = self.public.seat
        due = table.acting if table.is_private_step else table.waits_for
        phone = self.referee.phone_of(due) if due else None
        if isinstance(phone, GameFrame):  # A secret piece is for its owner's page.
            top = phone.shell.stack.top
            phone.shell.run(partial((phone.page if top is phone else top).on_tag, arrival))
        else:
            self.page.on_tag(arrival)

    def on_tags(self, arrivals: Sequence[ReaderEvent]) -> None:
        if not self._is_under_the_board(arrivals[0]):
            self.page.on_tags(arrivals)

    def on_sweep(self, event: ReaderEvent) -> None:
        self.referee.hear(event)

    def on_unattended(self) -> None:
        self.shut_curtain()

    def on_close(self) -> None:
        self.adviser.close()
        self.referee.leave(self)

    def _is_under_the_board(self, arrival: ReaderEvent) -> bool:
        return self.referee.board is not None and bool(
            self.shell.services.tags.regions(arrival.reader)
        )

    def public_seat(self) -> Seat[Any]:
        return self.referee.seat()

    def page_for(self, seat: Seat[Any]) -> GameScreen[Any]:
        own = self.is_own_device and seat.name in self.referee.humans and self.pack.phone_screen
        return (own or self.pack.screen)(PageFrame(self), seat)

    def kept_page(self) -> GameScreen[Any] | None:
        """The private page that is up while no curtain is open."""
        keeper = self.referee.keeper
        if not keeper or self.referee.phone_of(keeper):
            return None
        return self.page_for(self.referee.seat(keeper))

    def _note_the_phones(self) -> None:
        latest = self.public.seat.latest[-1:]
        is_news = self.shell.is_the_tables_own and self._told_at != self.public.seat.step
        if is_news and latest and latest[0].kind in PHONE_NOTES:
            self._told_at = self.public.seat.step
            self.shell.toast(self.public.seat.narrate(latest[0]))
        phone = self.private and self.referee.phone_of(self.private.seat.name)
        if not self.private or (phone and phone is not self):
            self.private = self.kept_page()

    def _open_for(self, seat: Seat[Any]) -> None:
        self.shell.announcer.hush()
        self.adviser.stop()
        self.shell.stack.close_above(self)
        waiting = self._waiting.pop(seat.name, None)
        self.private = waiting.page if waiting else self.page_for(seat)
        for sheet in waiting.sheets if waiting else ():
            self.shell.stack.open(sheet)
        self.shell.input.note_activity()

    def _put_aside(self) -> None:
        """What is half entered waits behind the curtain, until the game moves on."""
        self.shell.input.cancel_touches()
        above = self.shell.stack.lift_above(self)
        sheets = list(takewhile(lambda screen: screen.waits_behind_the_curtain, above))
        for screen in reversed(above[len(sheets) :]):
            screen.on_close()
        self._waiting[self.page.seat.name] = _Waiting(self.page, sheets)

    def tell_exposures(self) -> None:
        """At each opening until the game goes on, so that no one player can tap them away."""
        self._has_exposures_to_tell = False
        events = self.referee.match.exposures_since_the_last_step()
        if told := dict.fromkeys(map(self.public.seat.narrate, events)):
            if self.shell.is_the_tables_own:
                self.shell.stack.open(Message(self.host, "\n".join(told), _("Since the last move")))
            else:
                self.shell.toast(list(told)[-1])
            self.shell.invalidate()

    def release_signals(self) -> None:
        if self._owed_sound and not self.curtain_open_for:
            sound, self._owed_sound = self._owed_sound, None
            if not self.is_silent:
                self.shell.play_sound(sound)
        if not self.curtain_open_for:
            self._signaller.release(is_silent=self.is_silent)

    # Slips, consent and the end.

    def admits_a_step(self) -> bool:
        is_admitted = self.referee.slips.admits(self, self.page.seat.name)
        if not is_admitted:
            self.shell.toast(_("Another screen has just done that."))
        return is_admitted

    def ask_consent(self, title: str, text: str, action: Tap) -> None:
        self.propose(title, partial(_, text), action)

    def propose(self, title: str, text: Callable[[], str], action: Tap) -> None:
        """The action runs on this display, whichever is the last to agree."""
        seats, run_here = tuple(self.public.sides()), partial(self.shell.run, action)
        self.referee.propose(Proposal(title, text, seats, run_here, asked_on=self))

    def _follow_the_proposal(self) -> None:
        proposal, sheet = self.referee.proposal, self.shell.stack.find(ConsentSheet)
        if sheet and sheet.proposal is not proposal:
            sheet.close()
        if not proposal or (sheet and sheet.proposal is proposal):
            return
        here = {seat: words for seat, words in self.public.sides().items() if self.speaks_for(seat)}
        is_wanted = here and (self.shell.is_the_tables_own or self.is_own_device)
        if is_wanted or proposal.asked_on is self:
            self.shut_curtain()  # Both sides are about to look at the screen.
            self.shell.stack.open(ConsentSheet(self.shell, self.referee, proposal, here))

    def speaks_for(self, seat: str) -> bool:
        phone = self.referee.phone_of(seat)
        return phone is self if phone or self.is_own_device else True

    def finish(self) -> None:
        self.shell.go_home()

    def _leave_the_ending(self) -> None:
        self.shell.input.refuse_a_repeat()  # Its key lies where the game's last one was.
        self.finish()

    def _play_again(self) -> Tap | None:
        may = self.is_at_the_table and not self.shell.is_public and self.public.seat.saved_as

        def offer() -> None:
            self.shell.input.refuse_a_repeat()
            self.shell.visit("play-again")

        return offer if may else None

    def _look_over(self) -> None:
        referee = self.referee

        def lay_open() -> None:
            self._open_for(referee.lay_open())
            self.shows_ending = False

        self.shell.input.refuse_a_repeat()
        if not referee.game.has_secrets:
            self.shows_ending = False
        elif referee.is_laid_open or referee.bot:
            lay_open()
        else:
            text = N_("Every secret will be shown, and the game can then no longer be resumed.")
            self.ask_consent(N_("Lay the game open"), text, lay_open)

    # The menu.

    def open_rules(self, topic: Topic | None) -> None:
        table = self.public.seat
        self.host.open(Rules(self.host, table.game_id, table.options, topic))

    def _open_the_steps_rule(self) -> None:
        table = self.public.seat
        step = self.referee.game.step_name(table.view)
        self.open_rules(topic_of_step(table.game_id, table.options, step))

    def open_phones(self) -> Tap | None:
        may_use = self.shell.services.venue.allows_phones and self.public.seat.saved_as
        return partial(self.shell.visit, "phones") if may_use else None

    def app_items(self) -> list[Item]:
        shell, items = self.shell, []
        if use_phones := self.open_phones():
            about = _("Secrets on a phone, or the table on a TV.")
            items.append(Item("phones", _("Use phones"), use_phones, "phone", about=about))
        if shell.services.rig.readers and shell.is_the_tables_own and not shell.is_public:
            visit = partial(shell.visit, "hardware")
            about = _("Test the readers, lights and buttons.")
            items.append(Item("hardware", _("Hardware"), visit, "tag", about=about))
        about = _("Resume brings you back here.") if self.public.seat.saved_as else ""
        return [*items, Item("home", self.leave_label, shell.go_home, "door", about=about)]
