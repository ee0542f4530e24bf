"""The browsers at one table: their codes, keys and shells. It listens only while it has any."""

import time
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from companion.common.errors import Problem, Refusal
from companion.common.words import N_, _, speaking
from companion.engine.catalogue import MANIFESTS
from companion.phones import network, passes
from companion.phones.line import Line
from companion.phones.passes import CODES_SHELF, SHELF, Pass, TableCode, digest
from companion.phones.server import Server, Upload
from companion.saves.entries import Header
from companion.ui.browser.assets import asset
from companion.ui.browser.shell import BrowserShell, GuestShell
from companion.ui.frame.frame import GameFrame
from companion.ui.phones.files import FilesMenu
from companion.ui.phones.frames import GuestFrame, guest_frame
from companion.ui.screens.files import FileChooser
from companion.ui.shell.screen import Screen
from companion.ui.shell.shell import Shell

IDLE_TICK_SECONDS = 0.05
CHECK_SECONDS = 1.0
FILES_SECONDS = 1800
MOST_AT_THE_TABLE = 10
"""By one game's shared code. The server's other lines are kept for its seats."""
_MOST_SPENT_CODES = 64
_STAMP_SECONDS = 3600


@dataclass
class Guest:
    held: Pass
    shell: BrowserShell

    @property
    def frame(self) -> GuestFrame | None:
        return next((s for s in self.shell.stack if isinstance(s, GuestFrame)), None)


def room_of(shell: Shell) -> "Room":
    return shell.services.serve_phones(Room, lambda: Room(shell, network.usual_address()))


class Room:
    def __init__(self, table: Shell, address: network.Address) -> None:
        self.table, self.address = table, address
        self.server: Server | None = None
        self.guests: dict[str, Guest] = {}
        """By the digest of their keys."""
        self._codes: dict[str, Pass] = {}
        self._spent: dict[str, Pass] = {}
        self._table_codes: dict[str, Pass] = {}
        self._ticked_at = self._checked_at = self._needed_at = table.services.clock()

    @property
    def last_input_at(self) -> float:
        return max((guest.shell.input.last_input_at for guest in self.guests.values()), default=0)

    def resume(self) -> None:
        """After a start, for the browsers that held a key when the app ended."""
        store = self.table.services.store
        for token, held in passes.stored_passes(store, time.time()).items():
            if held.role == "owner" and isinstance(self.table, BrowserShell):
                self.guests[token] = Guest(held, self.table)
            elif self._is_valid(held) and _is_in_play(store.header(held.game)):
                self._admit(token, held)
            else:
                store.forget(SHELF, token)
        if self.guests:
            self.listen()

    @property
    def is_listening(self) -> bool:
        return self.server is not None

    def listen(self) -> network.Address:
        if not self.server:
            self.server = self._new_server()
            self.table.services.store.write("settings", "phones-port", self.server.address.port)
            self.publish()
        self._needed_at = self.table.services.clock()
        return self.server.address

    def invite(self, wanted: Pass) -> str:
        """A code that gives that pass, once."""
        code = passes.new_code()
        self._codes[digest(code)] = wanted
        self.publish()
        return code

    def table_code(self, gives: Pass, *, is_new: bool = False) -> str:
        """The game's code for everyone. A new one ends the old, and those who used it stay."""
        store = self.table.services.store
        kept = store.read(CODES_SHELF, str(gives.game), TableCode)
        if is_new or not kept or kept.gives != gives:
            kept = TableCode(passes.new_code(), gives)
            store.write(CODES_SHELF, str(gives.game), kept)
        others = {t: held for t, held in self._table_codes.items() if held.game != gives.game}
        self._table_codes = others | {digest(kept.code): gives}
        self.listen()
        self.publish()
        return kept.code

    def at_the_table(self, game: int) -> dict[str, Guest]:
        return {
            t: g for t, g in self.guests.items() if (g.held.role, g.held.game) == ("table", game)
        }

    def withdraw(self, code: str) -> None:
        self._codes.pop(digest(code), None)
        self.publish()

    def hand_out_the_table(self) -> str:
        """With no display of its own: the key to the table's shell. Earlier ones still work."""
        assert isinstance(self.table, BrowserShell)
        key = passes.new_key()
        self.guests[digest(key)] = Guest(Pass("owner"), self.table)
        self._stamp(digest(key))
        self.publish()
        return key

    def holder(self, wanted: Pass) -> str | None:
        same = (t for t, guest in self.guests.items() if _is_same_place(guest.held, wanted))
        return next(same, None)

    def dismiss(self, token: str) -> None:
        guest = self.guests.pop(token)
        if line := guest.shell.stage.line:
            with speaking(guest.shell.settings.language):
                line.hang_up(_("This screen has left the table."))
        guest.shell.connect(None)
        guest.shell.drop_the_download()
        frame = guest.frame
        guest.shell.stack.close_all()
        self.publish()
        self.table.services.store.forget(SHELF, token)
        if frame:
            frame.tell_the_table("phone-left")

    def publish(self) -> None:
        """Tell the server who may come in, and what each may do."""
        if not self.server:
            return
        shells = {token: guest.shell for token, guest in self.guests.items()}
        self.server.tokens = self._tokens
        self.server.senders = frozenset(
            token for token, guest in self.guests.items() if guest.held.role in ("files", "owner")
        )
        self.server.photos = {token: shell.stage.photos for token, shell in shells.items()}
        self.server.downloads = {t: shell.download for t, shell in shells.items() if shell.download}

    def tick(self) -> None:
        if not (server := self.server):
            return
        while server.arrivals:
            arrival = server.arrivals.popleft()
            if isinstance(arrival, Upload):
                self._take_file(arrival)
            else:
                self.table.run(partial(self._take_line, arrival))
        now, shells = (
            self.table.services.clock(),
            dict.fromkeys(g.shell for g in self.guests.values()),
        )
        has_heard = sum(shell.hear() for shell in shells)
        if has_heard or now - self._ticked_at >= IDLE_TICK_SECONDS:
            self._ticked_at = now
            for guest in list(self.guests.values()):
                if guest.shell is not self.table and guest.shell.stack:
                    guest.shell.tick()
        if now - self._checked_at >= CHECK_SECONDS:
            self._checked_at = now
            self.table.run(self._check, always_redraws=False)

    def close(self) -> None:
        """The passes stay good for the next start."""
        server, self.server = self.server, None
        for guest in self.guests.values():
            guest.shell.drop_the_download()
            if guest.shell is not self.table:
                guest.shell.stack.close_all()
        self.guests, self._spent, self._table_codes = {}, {}, {}
        if server:
            server.close()

    @property
    def _tokens(self) -> frozenset[str]:
        return frozenset((*self.guests, *self._codes, *self._spent, *self._table_codes))

    def _new_server(self) -> Server:
        """Asked for any free port, it prefers its last, which phones may be waiting at."""
        last = self.table.services.store.read("settings", "phones-port", int)
        wake_up = self.table.services.rig.wake_up
        if not self.address.port and last:
            try:
                return Server(self.address._replace(port=last), self._tokens, asset, wake_up)
            except Problem:
                pass
        return Server(self.address, self._tokens, asset, wake_up)

    def _take_line(self, line: Line) -> None:
        token = line.token
        if token in self._codes:
            token = self._redeem(line)
        elif token in self._table_codes:
            if not self._makes_room(self._table_codes[token].game):
                line.hang_up(_("This table has no room for another screen."))
                return
            token = self._welcome(line, self._table_codes[token])
        if guest := self.guests.get(token):
            if old := guest.shell.stage.line:
                with speaking(guest.shell.settings.language):
                    old.hang_up(_("This page is now open somewhere else."))
            guest.shell.connect(line)
            return
        line.hang_up(_("This code has been used. Ask at the table for a new one."))
        holder = self.holder(self._spent.pop(token)) if token in self._spent else None
        self.publish()
        if holder and (frame := self.guests[holder].frame):
            frame.tell_the_table("code-reused")

    def _redeem(self, line: Line) -> str:
        held = self._codes.pop(line.token)
        self._spent = dict([*self._spent.items(), (line.token, held)][-_MOST_SPENT_CODES:])
        if earlier := self.holder(held):
            self.dismiss(earlier)
        return self._welcome(line, held)

    def _makes_room(self, game: int) -> bool:
        """A screen that has gone gives up its place."""
        guests = self.at_the_table(game)
        away = next((token for token, guest in guests.items() if guest.shell.is_away), None)
        if len(guests) >= MOST_AT_THE_TABLE and away:
            self.dismiss(away)
        return len(self.at_the_table(game)) < MOST_AT_THE_TABLE

    def _welcome(self, line: Line, held: Pass) -> str:
        key = passes.new_key()
        guest = self._admit(digest(key), held)
        self._stamp(digest(key))
        self.publish()
        line.say(key=key)
        if guest.frame:
            guest.frame.tell_the_table("phone-joined")
        return digest(key)

    def _admit(self, token: str, held: Pass) -> Guest:
        def home(shell: Shell) -> Screen:
            leave = partial(self.table.run, partial(self.dismiss, token))
            if held.role == "files":
                return FilesMenu(shell, self.table, leave)
            now = self.guests[token].held if token in self.guests else held
            return guest_frame(shell, now, leave, partial(self._set_role, token))

        shell = GuestShell(
            self.table,
            home,
            held.language,
            partial(self._stamp, token),
            stays_awake=held.role == "table",
        )
        self.guests[token] = Guest(held, shell)
        return self.guests[token]

    def _set_role(self, token: str, role: str) -> None:
        guest = self.guests[token]
        guest.held = replace(guest.held, seat=role)
        self._stamp(token)

    def _stamp(self, token: str) -> None:
        guest = self.guests[token]
        language = guest.shell.language if isinstance(guest.shell, GuestShell) else ""
        guest.held = replace(guest.held, language=language, used_at=time.time())
        if guest.held.role != "files":
            self.table.services.store.write(SHELF, token, guest.held)

    def _take_file(self, upload: Upload) -> None:
        if not (guest := self.guests.get(upload.token)):
            return
        shell, outcome = guest.shell, upload.outcome
        shell.input.note_activity()
        if isinstance(outcome, Path):
            shell.run(partial(_offer_file, shell, self.table, outcome))
        else:
            shell.run(lambda: shell.tell(str(outcome)))

    def _is_valid(self, held: Pass) -> bool:
        try:
            return self.table.services.store.header(held.game).seed == held.seed
        except Problem:
            return False

    def _has_ended(self, guest: Guest) -> bool:
        if guest.held.role == "owner":
            return False
        if not self.table.services.venue.allows_phones:
            return True
        if not guest.frame:
            return self.table.services.clock() - guest.shell.input.last_input_at > FILES_SECONDS
        return not self._is_valid(guest.held) or guest.frame.is_put_away

    def _end_table_codes(self) -> None:
        """Each works while its game is on the table's display, and again when that is resumed."""
        frame = self.table.stack.find(GameFrame)
        shown = frame.public.seat.saved_as if frame and self.table.host.allows_phones else None
        live = {token: held for token, held in self._table_codes.items() if held.game == shown}
        if live != self._table_codes:
            self._table_codes = live
            self.publish()

    def _check(self) -> None:
        for token, guest in list(self.guests.items()):
            if self._has_ended(guest):
                self.dismiss(token)
            elif not guest.shell.is_away and time.time() - guest.held.used_at > _STAMP_SECONDS:
                self._stamp(token)
        # Another process has played on, or a backup was restored, behind the referee's back.
        stale = [g.shell for g in self.guests.values() if g.frame and g.frame.is_out_of_step]
        for shell in stale:
            shell.stack.close_all()
        for shell in stale:
            shell.run(shell.go_home)
        self._end_table_codes()
        if self.guests or self._codes or self._table_codes:
            self._needed_at = self.table.services.clock()
        elif self.table.services.clock() - self._needed_at > CHECK_SECONDS:
            self.close()


def _is_in_play(header: Header) -> bool:
    return not header.finished and not header.is_shelved


def _is_same_place(one: Pass, other: Pass) -> bool:
    return (one.role, one.game, one.seat) == (other.role, other.game, other.seat)


def _offer_file(sender: Shell, table: Shell, path: Path) -> None:
    """To a file chooser that is waiting, on the phone or else at the table."""
    chooser = sender.stack.find(FileChooser) or table.stack.find(FileChooser)
    suffixes = (chooser and chooser.suffixes) or _known_suffixes()
    if path.suffix.lower() not in suffixes:
        path.unlink(missing_ok=True)
        sentence = N_("“{name}” is not a file that can be used here. It must end in {suffixes}.")
        raise Refusal(sentence, name=path.name, suffixes=", ".join(suffixes))
    if not chooser or chooser.shell is not sender:
        sender.tell(
            _("“{name}” is at the table. It is offered wherever a file is chosen.", name=path.name)
        )
    if chooser:
        chooser.shell.run(partial(chooser.on_file, path))


def _known_suffixes() -> list[str]:
    of_the_games = (suffix for manifest in MANIFESTS.values() for suffix in manifest.file_suffixes)
    return sorted({".json", ".zip", *of_the_games})
