"""A new database from what is left of a damaged one. The damaged one is set aside, whole."""

import itertools
import sqlite3
from collections import defaultdict
from contextlib import closing, suppress
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from companion.common.files import flush
from companion.common.live_files import read_from_outside
from companion.common.words import _, ngettext
from companion.engine.events import Event
from companion.saves.entries import Entry
from companion.saves.recovery.contents import Contents, Game, Step, contents_of
from companion.saves.recovery.snapshots import snapshots_of
from companion.saves.schema import create_tables

_LONGEST_GAP = 1_000_000
"""A longer one is a spoilt number, and no log."""


class Salvage(Struct):
    set_aside: Path
    games: int = 0
    records: int = 0
    lost_games: int = 0
    set_back: list[int] = []
    """Games that go on from an earlier step."""
    with_holes: list[int] = []
    may_lack_records: bool = False
    used_a_snapshot: bool = False

    def notice(self) -> str:
        kept = _(
            "The saves were damaged, and have been repaired. Games kept: {games}. "
            "Cards, boards, tags and settings kept: {records}.",
            games=self.games,
            records=self.records,
        )
        losses = []
        if self.lost_games:
            losses.append(ngettext("{n} game was lost.", "{n} games were lost.", self.lost_games))
        if numbers := ", ".join(map(str, self.set_back)):
            losses.append(_("These games go on from an earlier step: {games}.", games=numbers))
        if numbers := ", ".join(map(str, self.with_holes)):
            losses.append(_("These games lack part of their log: {games}.", games=numbers))
        if self.may_lack_records and self.used_a_snapshot:
            losses.append(_("The latest cards, boards, tags or settings may be missing."))
        elif self.may_lack_records:
            losses.append(_("Some cards, boards, tags or settings were lost."))
        aside = _("The damaged file is set aside as {path}.", path=self.set_aside)
        return " ".join((kept, *(losses or [_("Nothing was lost.")]), aside))


def prepare_salvage(path: Path) -> Salvage:
    """It changes nothing of the damaged file. `swap_in` does that, and can be begun again."""
    contents, salvage = contents_of(path), Salvage(_set_aside(path))
    for snapshot in snapshots_of(path) if contents.broken else ():
        with suppress(OSError):
            older = contents_of(snapshot)
            contents.fill_in_from(older)
            salvage.used_a_snapshot = True
            if not older.broken:
                break
    draft = Path(f"{path}.draft")
    draft.unlink(missing_ok=True)
    with closing(sqlite3.connect(draft)) as new:
        new.execute("PRAGMA journal_mode=OFF")
        create_tables(new)
        _write(new, contents, salvage)
        new.commit()
    flush(draft)
    draft.replace(f"{path}.salvaged")
    flush(path.parent)
    return salvage


def swap_in(path: Path) -> None:
    salvaged = Path(f"{path}.salvaged")
    if salvaged.exists():
        for suffix in ("-wal", "-shm"):
            Path(f"{path}{suffix}").unlink(missing_ok=True)
        salvaged.replace(path)
        flush(path.parent)


def _set_aside(path: Path) -> Path:
    names = (path.with_name(f"{path.stem}.damaged-{n}.db") for n in itertools.count(1))
    aside = next(name for name in names if not name.exists())
    try:
        for suffix in ("-wal", ""):
            if (source := Path(f"{path}{suffix}")).exists():
                Path(f"{aside}{suffix}").write_bytes(read_from_outside(source))
                flush(Path(f"{aside}{suffix}"))
    except OSError:
        aside.unlink(missing_ok=True)  # Half a copy would only fill the disk further.
        raise
    return aside


def _write(new: sqlite3.Connection, contents: Contents, salvage: Salvage) -> None:
    logs: dict[int, dict[int, Step]] = defaultdict(dict)
    for (number, at), step in contents.entries.items():
        logs[number][at] = step
    known = logs.keys() | contents.games.keys() | contents.options.keys()
    in_order = sorted(contents.games.items(), key=lambda item: item[1].sequence)
    for sequence, (number, game) in enumerate(in_order, 1):
        steps = _mended(number, game, logs[number], salvage) if number in contents.options else []
        if not steps:
            continue
        header = game.header
        row = (number, sequence, header.step, header.finished, game.compacted, _json(header))
        new.execute("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?)", row)
        new.execute("INSERT INTO options VALUES (?, ?)", (number, contents.options[number]))
        rows = ((number, s.entry.step, s.entry.undone, _json(s.entry), s.state) for s in steps)
        new.executemany("INSERT INTO entries VALUES (?, ?, ?, ?, ?)", rows)
        salvage.games += 1
    # A lost game's number is not given again: a snapshot may still hold its steps.
    new.execute("DELETE FROM sqlite_sequence")
    new.execute("INSERT INTO sqlite_sequence VALUES ('games', ?)", [max(known, default=0)])
    records = ((*key, value) for key, value in contents.records.items())
    new.executemany("INSERT INTO records VALUES (?, ?, ?)", records)
    salvage.records, salvage.lost_games = len(contents.records), len(known) - salvage.games
    salvage.may_lack_records = "records" in contents.broken


def _mended(number: int, game: Game, log: dict[int, Step], salvage: Salvage) -> list[Step]:
    """Its log with no gap, and its header set to the last state that stands. Empty with none."""
    header = game.header
    last = max((header.step, *log))
    is_current = last == header.step
    with_a_state = [at for at, step in log.items() if step.state and not step.entry.undone]
    standing = [at for at in with_a_state if at <= header.head or not is_current]
    if not standing or last > len(log) + _LONGEST_GAP:
        return []
    head = max(standing)
    if (last, head) != (header.step, header.head):
        game.header, game.compacted = replace(header, step=last, head=head, finished=False), 0
    is_set_back = head != header.head if is_current else last not in log or head < header.head
    if is_set_back:
        salvage.set_back.append(number)
    elif len(log) <= last:
        salvage.with_holes.append(number)
    return [_in_its_place(at, log, head, is_set_back) for at in range(last + 1)]


def _in_its_place(at: int, log: dict[int, Step], head: int, is_set_back: bool) -> Step:
    if at not in log:
        events = () if at and at - 1 not in log else (Event("log-lost"),)
        return Step(Entry(at, None, (), events, 0, False, None), None)
    entry = log[at].entry
    parent = entry.parent if entry.parent in log else None
    is_undone = entry.undone or (is_set_back and at > head and entry.parent is not None)
    return Step(replace(entry, parent=parent, undone=is_undone), log[at].state)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
