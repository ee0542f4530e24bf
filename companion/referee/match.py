"""One game being played: the only way in for an action, and the only way out for a view."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from companion.common.errors import Refusal, StoreError
from companion.common.words import N_, _, player_in
from companion.engine.action import ADJUST, CONCEDE, Action, parse_action
from companion.engine.chance import new_seed
from companion.engine.events import TABLE, Event
from companion.engine.game import CHANCE, Game, Lights, Memory, Result
from companion.engine.options import resolve_options
from companion.referee.cast import label_of
from companion.referee.pending_step import PendingStep
from companion.saves.entries import IDENTITY, Entry, Header, Played, unpack_state
from companion.saves.exposures import EXPOSURES, expose, new_identity, untold
from companion.saves.store import Store

S = TypeVar("S")
UNDO = "undo"
SHELVED = "shelved"
_ENTRIES_AT_A_TIME = 16
LONGEST_TURN_SECONDS = 20 * 60
"""A longer wait between two steps was a break, and is no part of the game's length."""
PHONE_NOTES = {
    "phone-joined": N_("A screen has joined the table."),
    "phone-left": N_("A screen has left the table."),
    "code-reused": N_("A code was scanned a second time, and refused."),
}
NOTES = {
    **PHONE_NOTES,
    **EXPOSURES,
    "undo": N_("The last action was taken back."),
    "undo-agreed": N_("The table agreed to take the last action back."),
    "override": N_("The table overrode a rule."),
    "secret-override": N_("During the game, a secret move overrode a rule."),
    "log-lost": N_("Part of the log was lost when the saves were damaged."),
    "laid-open": N_("The table agreed to lay the game open."),
    SHELVED: N_("The game was put away with no result."),
}
_NOTES_BY_NAME = {
    "phone-joined": N_("{player} has joined on a phone."),
    "phone-left": N_("The phone of {player} has left the table."),
    "looked": N_("The secret screen of {player} was opened out of turn."),
    "wrong-pin": N_("A wrong PIN was tried for {player}."),
    "lock-forced": N_("The secret screen of {player} was opened without its lock."),
}


class Match(Generic[S]):
    """With `auto_roll`, chance is resolved as part of the action that leads to it."""

    def __init__(
        self, game: Game[S, Any], store: Store, game_id: int, auto_roll: bool = False
    ) -> None:
        self.store = store
        self.id = game_id
        self.auto_roll = auto_roll
        self.keep_time_by(time.monotonic)
        self.deals = False
        """Chance steps that are `dealt` are settled at once, even without `auto_roll`."""
        self._fingerprint = store.fingerprint(game_id)
        self.header = store.header(game_id)
        self.game = game.configured(self.header.options)
        self._head = store.entry(game_id, self.header.head)
        self.state = unpack_state(game, self._head.state)
        self.latest: tuple[Event, ...] = self._head.events
        self._views: dict[str, Any] = {}
        self._log: list[Entry] = []
        """The end of the log: the entries that stand, from `_read_from` on."""
        self._read_from = self.header.step + 1

    @classmethod
    def start(
        cls,
        game: Game[S, Any],
        store: Store,
        options: Mapping[str, str] | None = None,
        *,
        seed: int | None = None,
        memory: Memory | None = None,
        choices: Mapping[str, str] | None = None,
        auto_roll: bool = False,
    ) -> "Match[S]":
        chosen = game.complete(resolve_options(game.options, options or {}), store.read_text)
        game = game.configured(chosen)
        seed = new_seed() if seed is None else seed
        pending = PendingStep(game, game.setup(chosen, memory or {}), seed, rolls=0)
        pending.roll_while(lambda state: auto_roll)
        finished = game.result(pending.state) is not None
        choices = {**(choices or {}), **new_identity()}
        header = Header(game.id, seed, chosen, choices, 0, 0, finished, int(time.time()))
        game_id = store.add_game(header, [pending.entry(0, parent=None, needs_consent=False)])
        return cls(game, store, game_id, auto_roll)

    def keep_time_by(self, clock: Callable[[], float]) -> None:
        """One that only runs forward, since a Pi often has the wrong time of day."""
        self._clock, self._played_at = clock, clock()

    @property
    def step(self) -> int:
        return self.header.step

    @property
    def seat(self) -> str | None:
        return self.game.seat(self.state)

    @property
    def result(self) -> Result | None:
        return self.game.result(self.state)

    def actions(self) -> Sequence[Action]:
        return self.game.actions(self.state)

    def view(self, seat: str = TABLE) -> Any:
        if seat not in self._views:
            self._views[seat] = self.game.view(self.state, seat)
        return self._views[seat]

    def lights(self) -> Lights:
        return self.game.lights(self.view())

    @property
    def is_stale(self) -> bool:
        """Another process, or a restore, has changed the saved game."""
        return self.store.fingerprint(self.id) != self._fingerprint

    def play(self, *actions: Action) -> None:
        """Apply and save the actions as one step."""
        pending = self._pending()
        for action in actions:
            pending.play(action, self._standing_events() if action.verb == ADJUST else ())
            pending.roll_while(self._rolls_itself)
        self._commit_pending(pending)

    def roll(self) -> None:
        """Let the app's own dice settle the chance that is due."""
        if self.seat != CHANCE:
            raise Refusal(N_("There is nothing to roll now."))
        pending = self._pending()
        pending.roll()
        pending.roll_while(self._rolls_itself)
        self._commit_pending(pending)

    def preview(self, *actions: Action) -> S:
        """The state that the actions would lead to. Nothing is saved."""
        pending = self._pending()
        for action in actions:
            pending.play(action, self._standing_events() if action.verb == ADJUST else ())
        return pending.state

    @property
    def can_undo(self) -> bool:
        return self._head.parent is not None and not self.has_note("laid-open")

    @property
    def head(self) -> Entry:
        """The step that an undo would take back."""
        return self._head

    @property
    def undo_needs_consent(self) -> bool:
        return self._head.needs_consent

    def undo(self) -> None:
        """Take the last step back. The caller asks the table first, if that is needed."""
        if self._head.parent is None:
            raise Refusal(N_("There is nothing to undo."))
        note = "undo-agreed" if self._head.needs_consent else "undo"
        with self._saving():  # Another process could otherwise put the game away meanwhile.
            target = self.store.entry(self.id, self._head.parent)
            if target.state is None or self.has_note("laid-open"):
                raise Refusal(N_("The game is over."))
            state = unpack_state(self.game, target.state)
            entry = self._note_entry(note, Played(TABLE, UNDO))
            self._commit(entry, target, state, self._head.step)

    def note(self, kind: str, seat: str = TABLE) -> None:
        """Put one of NOTES into the log, for the whole table to see. The header keeps it too."""
        counted_as = "copy-laid-open" if kind == "laid-open" else kind
        with self._saving():
            is_counted = counted_as in EXPOSURES
            told = expose(self.store, self.header, counted_as, seat).as_told if is_counted else {}
            self._commit_note(kind, seat, told)

    def tell_exposures(self) -> list[Event]:
        """Note what has been done to this game, or to a copy of it, behind its back."""
        told: list[Event] = []
        for exposure in untold(self.store, self.header) if self.game.has_secrets else ():
            self._commit_note(exposure.kind, exposure.seat, exposure.as_told)
            told += self.latest
        return told

    def exposures_since_the_last_step(self) -> list[Event]:
        found: list[Event] = []
        for entry in self.recent_entries():
            if entry.played:
                break
            found[:0] = (event for event in entry.events if event.kind in EXPOSURES)
        return found

    def redo(self, undone: Entry) -> None:
        """Play again a step that was taken back, with the same dice."""
        pending = self._pending()
        for played in undone.played:
            action = parse_action(played.action)
            pending.play(action, self._standing_events() if action.verb == ADJUST else ())
        self._commit_pending(pending)

    def has_note(self, kind: str) -> bool:
        return kind in self.header.choices

    def events(self, seat: str = TABLE) -> list[Event]:
        """All that a seat has observed, less what was undone."""
        return [event for event in self._standing_events() if event.is_seen_by(seat)]

    def entries(self) -> Sequence[Entry]:
        """Those that stand, without their states."""
        self._read_further_back(self._read_from)
        return self._log

    def recent_entries(self) -> Iterator[Entry]:
        """Those that stand, newest first. Only as much of the log is read as is asked for."""
        given = 0
        while given < len(self._log) or self._read_from > 0:
            if given < len(self._log):
                given += 1
                yield self._log[-given]
            else:
                self._read_further_back(_ENTRIES_AT_A_TIME)

    def recent_events(self) -> Iterator[Event]:
        """The table's, newest first."""
        for entry in self.recent_entries():
            yield from (event for event in reversed(entry.events) if event.is_seen_by(TABLE))

    def narrate(self, event: Event) -> str:
        if event.kind not in (CONCEDE, *NOTES):
            return self.game.narrate(event)
        seat = event.facts.get("seat", "")
        name, label = player_in(seat), label_of(self.game, self.header.options, seat)
        if event.kind == CONCEDE:
            return (
                _("{player} concedes.", player=name) if name else _("{side}: conceded.", side=label)
            )
        if name and event.kind in _NOTES_BY_NAME:
            return _(_NOTES_BY_NAME[event.kind], player=name)
        is_about_a_seat = label and event.kind in (*_NOTES_BY_NAME, *PHONE_NOTES)
        return (
            f"{_(NOTES[event.kind])} ({name or label})" if is_about_a_seat else _(NOTES[event.kind])
        )

    def story(self, seat: str = TABLE) -> list[str]:
        """The last step, in sentences."""
        told = (self.narrate(event) for event in self.latest if event.is_seen_by(seat))
        return [sentence for sentence in told if sentence]

    def _read_further_back(self, count: int) -> None:
        """A game that another has replaced has no log to show. Its next step says why."""
        if not self._read_from:
            return
        older = self.store.entries_before(self.id, self._read_from, count)
        if self.store.header(self.id).choices.get(IDENTITY) != self.header.choices.get(IDENTITY):
            older = []
        self._log = [*(entry for entry in reversed(older) if not entry.undone), *self._log]
        self._read_from = older[-1].step if older else 0

    def _rolls_itself(self, state: S) -> bool:
        return self.auto_roll or (self.deals and self.game.step(state).dealt)

    def _standing_events(self) -> list[Event]:
        return [event for entry in self.entries() for event in entry.events]

    def _refuse_if_stale(self) -> None:
        if self.is_stale:
            raise StoreError(N_("Another Ringtable has changed this game. Open it again."))

    def _pending(self) -> PendingStep[S]:
        return PendingStep(self.game, self.state, self.header.seed, self._head.rolls)

    def _note_entry(self, kind: str, *played: Played) -> Entry:
        return Entry(self.step + 1, None, played, (Event(kind),), self._head.rolls, False, None)

    def _commit_note(self, kind: str, seat: str, told: Mapping[str, str]) -> None:
        entry = replace(self._note_entry(kind), events=(Event(kind, {"seat": seat}),))
        self._commit(entry, self._head, self.state, choices={kind: "yes", **told})

    @contextmanager
    def _saving(self) -> Iterator[None]:
        """A transaction on the game as this match knows it. If it fails, the match is as it was."""
        before = dict(vars(self))
        try:
            with self.store.transaction():
                self._refuse_if_stale()
                yield
        except BaseException:
            vars(self).update(before)
            raise

    def _commit_pending(self, pending: PendingStep[S]) -> None:
        if self.game.result(pending.state) and self.game.has_secrets:
            events = (*self._standing_events(), *pending.log)
            if any(event.kind == "override" and event.seen_by != TABLE for event in events):
                pending.log.tell("secret-override")
        sealed = pending.rolls > self._head.rolls or any(event.reveals for event in pending.log)
        needs_consent = sealed or not self.game.same_turn(self.state, pending.state)
        entry = pending.entry(self.step + 1, self._head.step, needs_consent)
        self._commit(entry, entry, pending.state)

    def _commit(
        self,
        entry: Entry,
        head: Entry,
        state: S,
        undone: int | None = None,
        choices: Mapping[str, str] | None = None,
    ) -> None:
        now, is_shelved = self._clock(), self.header.is_shelved and not entry.played
        waited = now - self._played_at if entry.played and not self.header.finished else 0
        header = replace(
            self.header,
            seconds=round(
                self.header.seconds + (waited if waited <= LONGEST_TURN_SECONDS else 0), 3
            ),
            is_shelved=is_shelved or SHELVED in (choices or {}),
            choices={**self.header.choices, **(choices or {})},
            step=entry.step,
            head=head.step,
            finished=self.game.result(state) is not None,
            saved_at=int(time.time()),
        )
        with self._saving():
            self.store.advance(self.id, header, entry, undone)
            self._fingerprint = self.store.fingerprint(self.id)
        self.header, self._head, self.state, self.latest = header, head, state, entry.events
        self._views = {}
        if entry.played:
            self._played_at = now
        standing = self._log if undone is None else [e for e in self._log if e.step != undone]
        self._log = [*standing, replace(entry, state=None)]
