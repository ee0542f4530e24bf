"""The draft that is open: each change is saved at once, and can be undone.

Another screen or process may be editing it too, so a change is made to what is stored by then.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.records import Records
from companion.games.hunt.boards.draft import Draft, Sheet
from companion.games.hunt.boards.map_reader import MAX_SPACES, TOO_MANY_SPACES
from companion.games.hunt.boards.merging import Conflict, merged
from companion.games.hunt.boards.shelf import SHELF
from companion.games.hunt.boards.tasks import Task, tasks_of
from companion.games.hunt.library.drafts import (
    DRAFTS,
    open_draft,
    present_name,
    publish,
    save_draft,
)
from companion.games.hunt.library.photos import forget_photos

CHANGED = N_("That has just been changed on another screen. Look again.")
DELETED = N_("This board has been deleted on another screen.")
MOST_UNDOS = 500


class _Snapshot(NamedTuple):
    draft: Draft
    part: int
    tool: str
    chosen: tuple[str, ...]


class _Step(NamedTuple):
    """Of Undo or Redo."""

    start: Draft
    end: _Snapshot


class BoardEditor:
    def __init__(self, records: Records, name: str, new: Draft | None = None) -> None:
        """A `new` board is not stored until its first change."""
        self.records, self.name, self._is_stored = records, name, new is None
        self._edition = self._stored_edition()
        self.draft = new or open_draft(records, name)
        self.part, self.tool = 1, "photo"
        self.chosen: tuple[str, ...] = ()
        """A space, or the two ends of a link."""
        self.past: list[_Step] = []
        self.undone: list[_Step] = []
        self._tasks: tuple[object, list[Task]] = (None, [])
        self._photos: set[str] = set()
        """Only those that it has put in or taken out: another editor's Undo may need the rest."""

    @property
    def sheet(self) -> Sheet:
        return self.draft.sheet(self.part)

    def tasks(self, language: str) -> list[Task]:
        if self._tasks[0] != (self.draft, language):
            self._tasks = (self.draft, language), tasks_of(self.draft)
        return self._tasks[1]

    def catch_up(self) -> bool:
        """True if another has changed the draft. Refuses if it is deleted."""
        seen, edition = self.draft, self._stored_edition()
        if edition != self._edition:
            self._edition = edition
            self._reload()
        return self.draft is not seen

    def change(
        self, edit: Callable[[Sheet], Sheet], *chosen: str, about: Sequence[str] = ()
    ) -> None:
        """It is refused if the spaces that it is `about` are no longer those that were shown."""
        seen = self.sheet

        def edit_the_sheet(draft: Draft) -> Draft:
            if not _are_the_same(about, seen, self.sheet):
                raise Refusal(CHANGED)
            return draft.with_sheet(edit(self.sheet))

        self.change_draft(edit_the_sheet, *chosen)

    def change_draft(self, edit: Callable[[Draft], Draft], *chosen: str) -> None:
        with self.records.transaction():
            self._reload()
            before, draft = self._snapshot(), edit(self.draft)
            self._save(draft)
        if draft != before.draft:
            self.past, self.undone = [*self.past[1 - MOST_UNDOS :], _Step(draft, before)], []
            self.draft, self._is_stored = draft, True
        self.chosen = chosen

    def undo(self) -> None:
        self._step_through(self.past, self.undone)

    def redo(self) -> None:
        self._step_through(self.undone, self.past)

    def close(self) -> None:
        publish(self.records)
        forget_photos(self.records, self._photos)

    def _snapshot(self) -> _Snapshot:
        return _Snapshot(self.draft, self.part, self.tool, self.chosen)

    def _stored_edition(self) -> object:
        return self.records.edition(DRAFTS), self.records.edition(SHELF)

    def _reload(self) -> None:
        name = present_name(self.records, self.name)
        if not self._is_stored and name != self.name:
            return
        if not name:
            raise Refusal(DELETED)
        seen, draft = self.sheet, open_draft(self.records, name)
        self.name, self._is_stored = name, True
        if draft != self.draft:
            self.draft = draft
            self.chosen = self.chosen if _are_the_same(self.chosen, seen, self.sheet) else ()

    def _save(self, draft: Draft) -> None:
        if sum(len(sheet.spots) for sheet in draft.sheets) > MAX_SPACES:
            raise Refusal(TOO_MANY_SPACES, limit=MAX_SPACES)
        if draft != self.draft:
            save_draft(self.records, self.name, draft)
        for old, new in zip(self.draft.sheets, draft.sheets, strict=True):
            self._photos |= {old.photo} ^ {new.photo}

    def _step_through(self, ahead: list[_Step], behind: list[_Step]) -> None:
        start, end = ahead[-1]
        with self.records.transaction():
            self._reload()
            try:
                draft = merged(start, end.draft, self.draft)
            except Conflict:
                ahead.pop()
                sentence = N_("That has since been changed on another screen, so it stays.")
                raise Refusal(sentence) from None
            self._save(draft)
        ahead.pop()
        behind.append(_Step(draft, self._snapshot()))
        self.draft, self.part, self.tool = draft, end.part, end.tool
        is_there = _are_the_same(end.chosen, end.draft.sheet(end.part), self.sheet)
        self.chosen = end.chosen if is_there else ()


def _are_the_same(spaces: Sequence[str], seen: Sheet, now: Sheet) -> bool:
    """A number may have gone to another place, and a link between two of them may be gone."""

    def looks(sheet: Sheet) -> object:
        return [
            (sheet.points.get(space), sheet.neighbours.get(space, {}).keys() & spaces)
            for space in spaces
        ]

    return looks(seen) == looks(now)
