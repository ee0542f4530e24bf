"""A game's strip and voice, on the table's own display. Both wait while a curtain is open."""

from typing import Any

from companion.engine.catalogue import MANIFESTS, load_part
from companion.engine.seat import Seat
from companion.engine.signals import Flourish, Look, Signals
from companion.ui.shell.shell import Shell


class Signaller:
    def __init__(self, shell: Shell, table: Seat[Any]) -> None:
        self._shell, self._table = shell, table
        self._look: Look | None = None
        self._flourish: Flourish | None = None
        self._verdict: list[str] = []
        self._turn = ""
        self._made_ahead_in = ""

    @property
    def _signals(self) -> Signals | None:
        """They are loaded only for a table that has a use for them."""
        shell, rig, game = self._shell, self._shell.services.rig, self._table.game_id
        is_wanted = shell.is_the_tables_own and (rig.strip or rig.virtual or shell.announcer.is_on)
        part = MANIFESTS[game].signals
        return load_part(game, part) if part and is_wanted else None

    def look(self, *, is_held: bool) -> Look | None:
        if not is_held and (signals := self._signals):
            self._look = signals.look(self._table)
        return self._look

    def note_a_step(self, *, is_undone: bool) -> None:
        if is_undone:
            self._flourish, self._verdict = None, []
        elif signals := self._signals:
            self._flourish = signals.flourish(self._table) or self._flourish
            self._verdict += signals.verdict(self._table)

    def release(self, *, is_silent: bool) -> None:
        """All that is owed."""
        if not (signals := self._signals):
            return
        if self._flourish:
            self._shell.services.rig.strip_picture.flourish(self._flourish)
        turn, announcer = signals.turn(self._table), self._shell.announcer
        if not is_silent and announcer.is_on:
            announcer.say([*self._verdict, *([turn] if turn and turn != self._turn else [])])
            if self._made_ahead_in != (language := self._shell.settings.language):
                self._made_ahead_in = language
                announcer.make_ahead(signals.usual(self._table))
        self._flourish, self._verdict, self._turn = None, [], turn or self._turn
