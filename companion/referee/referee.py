"""The Referee owns one running game, however many displays show it."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, Literal, Protocol

from msgspec.structs import replace

from companion.common.errors import Refusal, StoreError
from companion.common.words import N_
from companion.devices.tags import TagBook
from companion.engine.action import Action
from companion.engine.events import REPLAY, TABLE, Event
from companion.engine.game import CHANCE, Lights, Role
from companion.engine.seat import BOT, LEVEL, NOBODY, Seat
from companion.referee.cast import names_of
from companion.referee.match import PHONE_NOTES, Match
from companion.referee.opponent import Opponent
from companion.referee.players import Player
from companion.referee.proposal import Proposal
from companion.referee.seats import RefereedSeat
from companion.referee.sensed_board import SensedBoard
from companion.referee.slips import SlipGuard
from companion.saves.entries import Entry
from hardware.ports import ReaderEvent

Change = Literal["played", "undone", "noted", "sensed", "seated", "exposed", "proposed"]
_SECONDS_BETWEEN_LOOKS = 1.0
_READER_START_SECONDS = 2.0


class Watcher(Protocol):
    @property
    def is_busy(self) -> bool:
        """Its players are reading something, so a bot waits."""

    @property
    def curtain_open_for(self) -> str | None:
        """The seat whose private page is up on a screen that others share."""

    @property
    def is_away(self) -> bool: ...

    @property
    def is_at_the_table(self) -> bool:
        """The table's own display, and no guest's."""

    def seat_held(self) -> str | None:
        """The seat of which it is the player's own phone."""

    def on_change(self, change: Change) -> None: ...


class Referee:
    def __init__(self, match: Match[Any], tags: TagBook, clock: Callable[[], float]) -> None:
        self.match, self.game, self.clock = match, match.game, clock
        match.keep_time_by(clock)
        choices = match.header.choices
        self.lock = choices.get("lock", "tap")
        self.bot = None if choices.get(BOT, NOBODY) == NOBODY else choices[BOT]
        self.opponent = Opponent(choices.get(LEVEL, "strong"), clock)
        self.is_bot_paused = False
        self.watchers: list[Watcher] = []
        self.latest: tuple[Event, ...] = match.latest
        self.is_in_the_same_turn = True
        """The last change left the turn where it was, and told the table nothing new."""
        self.sealed: dict[str, Action] = {}
        """Choices made ahead of their turn. They are not saved, since nobody has seen them."""
        self.slips = SlipGuard(clock)
        self.proposal: Proposal | None = None
        self._changed_at = clock()
        self._online_at: dict[str, float] = {}
        self._undone: list[Entry] = []
        self._seats: dict[tuple[str, str], RefereedSeat] = {}
        self.names = names_of(self.game, match.header, match.view())
        self.acted_at: dict[str, int] = {}
        """By role: the last step of their turn, from which their phone tells the news."""
        self._players = {seat: Player(seat, match, clock) for seat in self.game.seats(match.state)}
        reader = self.game.board_reader(match.view()) if choices.get("board") == "sensing" else None
        self.board = SensedBoard(reader, tags, self.game.id) if reader else None
        self.revision = 0
        """It rises with each step and undo, and not with a note."""
        self._look_for_exposures()
        match.deals = True
        if match.seat == CHANCE and self.game.step(match.state).dealt:
            self.make(match.roll)

    # Seats, and the locks on them.

    def seat(self, name: str = TABLE, role: str = "") -> Seat[Any]:
        """With no lock asked for. A display takes a player's seat through `open_seat`."""
        if (name, role) not in self._seats:
            found = next((each for each in self.roles if each.key == role), None)
            self._seats[name, role] = RefereedSeat(self, name, found)
        return self._seats[name, role]

    @property
    def roles(self) -> list[Role]:
        """Those of people."""
        roles = self.game.roles(self.match.header.options)
        return [role for role in roles if role.seat != self.bot]

    def player(self, seat: str) -> Player:
        return self._players[self.game.first_seat(self.match.view(), seat)]

    @property
    def humans(self) -> list[str]:
        return [seat for seat in self._players if seat != self.bot]

    @property
    def keeper(self) -> str | None:
        """The player who has the device to themselves."""
        if self.lock == "open" or (self.bot and not self.board):
            return self.humans[0]
        return None

    @property
    def is_private_step(self) -> bool:
        match = self.match
        return not match.result and self.game.is_private(match.state, match.header.choices)

    def is_due(self, seat: str) -> bool:
        return self.is_private_step and self.match.seat == seat

    def phone_of(self, seat: str) -> Watcher | None:
        return next((watcher for watcher in self.watchers if watcher.seat_held() == seat), None)

    def is_on_a_phone(self, seat: str) -> bool:
        return self.phone_of(seat) is not None

    def lock_of(self, seat: str) -> str:
        """A player who was given no PIN or token opens their page with a tap."""
        return self.lock if self.player(seat).has_lock(self.lock) else "tap"

    def check_pin(self, seat: str, pin: str) -> None:
        if not self.player(seat).has_pin(pin):
            self.note("wrong-pin", seat)
            raise Refusal(N_("That is not the PIN."))

    def open_seat(self, seat: str, *, is_told: bool = False) -> Seat[Any]:
        """Once its lock is passed. A look out of turn is seen by the whole table."""
        if seat not in self.humans:
            raise Refusal(N_("The app keeps its own secrets."))
        if self.phone_of(seat):
            raise Refusal(N_("That seat is on a phone."))
        if not (is_told or self.is_due(seat) or self.bot):
            self.note("looked", seat)
        return self.seat(seat)

    def hear(self, event: ReaderEvent) -> None:
        if event.kind == "online":
            self._online_at[event.reader] = self.clock()
        if self.board:
            self.board.hear(event, self.clock())

    def is_just_online(self, reader: str) -> bool:
        """It then reports whatever was left lying on it."""
        return self.clock() - self._online_at.get(reader, -math.inf) < _READER_START_SECONDS

    @property
    def is_laid_open(self) -> bool:
        """A finished game that hides nothing more, and so can no longer be resumed."""
        return self.match.has_note("laid-open")

    def lay_open(self) -> Seat[Any]:
        """The caller has asked the table."""
        if not self.match.result:
            raise Refusal(N_("The game is not over."))
        if not self.is_laid_open:
            self.note("laid-open")
        return self.seat(REPLAY)

    # Changes.

    def make(self, step: Callable[[], object]) -> None:
        """Run something that plays one step on the match, and tell everyone."""
        before, phase = self.match.state, self.match.lights().phase
        step()
        self._undone.clear()
        early = self.sealed.get(self.match.seat or "")
        self._after_step("played", before, phase)
        if early and early in self.match.actions():
            self.make(lambda: self.match.play(early))

    def seal(self, seat: str, action: Action) -> None:
        self.sealed[seat] = action
        self.tell("noted")

    def unseal(self, seat: str) -> None:
        del self.sealed[seat]
        self.tell("noted")

    def propose(self, proposal: Proposal | None) -> None:
        """None withdraws it."""
        self.proposal = proposal
        self.tell("proposed")

    def agree(self, seat: str) -> None:
        """A second time takes the agreement back."""
        if not (proposal := self.proposal):
            return
        proposal.agreed ^= {seat}
        is_carried = proposal.agreed == set(proposal.seats)
        self.propose(None if is_carried else proposal)
        if is_carried:
            proposal.action()

    def note(self, kind: str, seat: str = TABLE) -> None:
        """It joins what the last step told, and does not replace it."""
        self.match.note(kind, seat)
        self.latest = (*(e for e in self.latest if e.kind != kind), *self.match.latest)
        self.tell("seated" if kind in PHONE_NOTES else "noted")

    def tell(self, change: Change) -> None:
        for watcher in list(self.watchers):
            watcher.on_change(change)

    def undo_needs_consent(self, seat: str) -> bool:
        """A bot always agrees. Nobody takes back another's secret step alone."""
        is_own = {played.seat for played in self.match.head.played} == {seat}
        if self.bot or (is_own and self.game.is_choosing_at_once(self.match.state)):
            return False
        is_anothers = self.is_private_step and seat != self.match.seat
        return self.match.undo_needs_consent or is_anothers

    def undo(self) -> None:
        """The caller has asked the table, if that is needed. A bot's own steps go too."""
        match = self.match
        before, phase = match.state, match.lights().phase
        self._undo_one()
        while self.bot and match.can_undo and not self._waits_for_the_player():
            self._undo_one()
        self._after_step("undone", before, phase)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone) and not self.match.result

    def redo(self) -> None:
        match = self.match
        before, phase = match.state, match.lights().phase
        while self._undone:
            match.redo(self._undone[-1])
            self._undone.pop()
            if self._waits_for_the_player():
                break
        self._after_step("played", before, phase)

    def lights(self) -> Lights:
        """While a private page is up on a shared screen, no lamp calls the others to look."""
        lights = self.match.lights()
        if self.board and self.board.reader.is_at_odds():
            lights = replace(lights, eye="flashing")
        owner = next(filter(None, (watcher.curtain_open_for for watcher in self.watchers)), None)
        if not owner:
            return lights
        is_light_side = owner == self.game.seats(self.match.state)[0]
        return Lights(lights.phase, "light" if is_light_side else "shadow")

    def tick(self) -> None:
        if self.clock() - self._looked_at >= _SECONDS_BETWEEN_LOOKS:
            self._look_for_exposures()
        if self.board and self.board.is_stale:
            self._follow_the_board(self.board)
        elif self.bot and self.match.seat == self.bot and not self.is_bot_paused:
            self._let_the_bot_play(self.seat(self.bot))
        elif (pause := self._solo_pause()) is not None and not self.is_bot_paused:
            self._play_by_itself(pause)

    def watch(self, watcher: Watcher) -> None:
        self.watchers.append(watcher)

    def leave(self, watcher: Watcher) -> None:
        """The last to leave ends its bot."""
        self.watchers.remove(watcher)
        if not self.watchers:
            self.opponent.close()

    def _look_for_exposures(self) -> None:
        self._looked_at = self.clock()
        with suppress(StoreError):  # No step can be saved either, and the next one says why.
            if told := self.match.tell_exposures():
                self.latest = (*self.latest, *told)
                self.tell("exposed")

    def _solo_pause(self) -> float | None:
        if not self.bot or not self.match.seat or self.match.seat == self.bot:
            return None
        return self.game.solo_pause(self.match.view(), self.seat(self.match.seat).actions())

    def _waits_for_the_player(self) -> bool:
        return self.match.seat != self.bot and self._solo_pause() is None

    def _play_by_itself(self, pause: float) -> None:
        match = self.match
        if any(watcher.is_busy for watcher in self.watchers):
            self._changed_at = self.clock()
        elif self.clock() - self._changed_at >= pause:
            first = partial(match.play, match.actions()[0])
            self.make(match.roll if match.seat == CHANCE else first)

    def _undo_one(self) -> None:
        head = self.match.head
        self.match.undo()
        self._undone.append(head)

    def _after_step(self, change: Change, before: object, phase: int) -> None:
        match = self.match
        self.latest = match.latest
        self.revision += 1
        self.names = names_of(self.game, match.header, match.view())
        if change == "played":
            self.acted_at[self.game.whose_turn(before)] = match.step
        else:
            self.acted_at.clear()
        self.slips.note_a_step()
        if self.proposal:
            self.propose(None)
        self.sealed.clear()
        self._changed_at = self.clock()
        is_news = any(event.reveals and event.seen_by == TABLE for event in match.latest)
        has_moved_on = match.lights().phase != phase or not self.game.same_turn(before, match.state)
        self.is_in_the_same_turn = not is_news and not has_moved_on
        self.opponent.stop()
        if self.board:
            self.board.reader.wanted = None
            self.board.judge(match.state)
        self.tell(change)

    def _follow_the_board(self, board: SensedBoard) -> None:
        board.judge(self.match.state)
        reader = board.reader
        if tuple(reader.proposed()) == (reader.wanted,) or (reader.is_settled() and not self.bot):
            self.make(lambda: self.match.play(*reader.proposed()))
        else:
            self.tell("sensed")

    def _let_the_bot_play(self, seat: Seat[Any]) -> None:
        if not self.opponent.is_asked:
            self.opponent.ask(seat)
        action = self.opponent.choice()
        if not action or any(watcher.is_busy for watcher in self.watchers):
            return
        pause = self.game.bot_pause(self.match.view(), action, self.opponent.effort.seconds)
        if not self.opponent.has_waited(pause):
            return
        reader = self.board.reader if self.board else None
        if not self.board or not reader or not reader.is_made_by_hand(action):
            seat.play(action)
        elif reader.wanted != action and not reader.is_at_odds():
            reader.wanted, self.board.is_stale = action, True
