"""Boards in the editor. A draft is saved at each change, and its board file follows from it."""

from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from companion.common.decoding import checked
from companion.common.errors import Refusal, StoreError
from companion.engine.memory import memory_of
from companion.games.hunt.boards.draft import Draft, Sheet
from companion.games.hunt.boards.draft_file import draft_of, file_text
from companion.games.hunt.boards.edits import with_spot
from companion.games.hunt.boards.export import export_remembered
from companion.games.hunt.boards.layout import positions
from companion.games.hunt.boards.links import with_links
from companion.games.hunt.boards.model import Link, Map
from companion.games.hunt.boards.reader import parse_board
from companion.games.hunt.boards.shelf import ALIASES, SHELF, board_text, folded, kept_as
from companion.games.hunt.remembered import read_remembered
from companion.saves.entries import Header
from companion.saves.store import Store

DRAFTS, _AHEAD, _CORRECTIONS = "board-drafts", "board-drafts-ahead", "board-corrections"


class _Corrections(Struct, frozen=True):
    board: str
    links: tuple[Link, ...]
    seed: int | None = None
    """It tells the game from another that gets its number. Older records have none."""

    def are_of(self, header: Header) -> bool:
        return header.options.get("board") == self.board and self.seed in (None, header.seed)


def new_draft(store: Store, name: str) -> Draft:
    """It starts from what earlier games have remembered."""
    try:
        board = parse_board(export_remembered(read_remembered(memory_of(store, "hunt"))))
    except Refusal:
        return Draft(name)
    draft = replace(draft_of(board), name=name)
    for chart in board.maps:
        draft = draft.with_sheet(replace(draft.sheet(chart.part), remembered=chart.area_of))
    return draft


def open_draft(store: Store, name: str) -> Draft:
    draft = store.read(DRAFTS, name, Draft)
    return draft or draft_of(parse_board(board_text(name, store.read_text)))


def present_name(store: Store, name: str) -> str | None:
    """Of a board that may have been renamed. None if it was deleted."""
    names = {*store.names(DRAFTS), *store.names(SHELF)}
    present = name if name in names else store.read_text(ALIASES, folded(name))
    return present if present in names else None


def save_draft(store: Store, name: str, draft: Draft) -> None:
    """Writing and checking the file would slow each touch, so that is left to `publish`."""
    with store.transaction():
        store.write(DRAFTS, name, draft)
        store.write(_AHEAD, name, True)


def publish(store: Store) -> None:
    """Bring the board files up to their drafts, also after a power cut."""
    for name in store.names(_AHEAD):
        with store.transaction():
            draft = store.read(DRAFTS, name, Draft)
            store.forget(_AHEAD, name)
            if draft and any(sheet.locations for sheet in draft.sheets):
                with suppress(Refusal):  # The last sound file stays.
                    parse_board(text := file_text(draft))
                    store.write(SHELF, name, text)
                store.write(ALIASES, folded(name), name)
            elif draft:
                store.forget(SHELF, name)


def hold_corrections(store: Store, game_id: int, board: str, links: tuple[Link, ...]) -> None:
    """They lie beside Frodo's route, so the board gets them only when that game is put away."""
    with store.transaction():
        seed = store.header(game_id).seed
        store.write(_CORRECTIONS, f"{game_id}-{seed}", _Corrections(board, links, seed))


def release_corrections(store: Store) -> None:
    for key in store.names(_CORRECTIONS):
        # Most calls find nothing to do, and need not wait for the lock.
        if _released(store, key) is None:
            continue
        with store.transaction():
            if held := _released(store, key):
                store.forget(_CORRECTIONS, key)
                _correct_board(store, kept_as(held.board, store.read_text), held.links)


def _released(store: Store, key: str) -> _Corrections | None:
    """None while their game, or a copy of it, can still be played or have its ending undone."""
    if not (held := store.read(_CORRECTIONS, key, _Corrections)):
        return None
    game_id = int(key.partition("-")[0])
    in_play = [row[0] for row in store.query("SELECT id FROM games WHERE NOT compacted")]
    with suppress(Refusal):  # A deleted game is over too.
        if held.are_of(header := store.header(game_id)):
            if game_id in in_play:
                return None
            # Some may have been undone since.
            fields = (store.entry(game_id, header.head).state or {}).get("fields", {})
            links = checked(fields.get("links", ()), tuple[Link, ...])
            held = _Corrections(held.board, links, header.seed)
    for other in in_play:
        with suppress(Refusal, StoreError):  # A damaged game cannot be played.
            if held.are_of(store.header(other)):
                return None
    return held


def _correct_board(store: Store, name: str, links: tuple[Link, ...]) -> None:
    if links and (text := store.read_text(SHELF, name)):
        draft = open_draft(store, name)
        for chart in parse_board(text).maps:
            draft = draft.with_sheet(_corrected(draft.sheet(chart.part), chart, links))
        save_draft(store, name, draft)


def _corrected(sheet: Sheet, chart: Map, links: tuple[Link, ...]) -> Sheet:
    """The editor shows every way, so an end that was not on the sheet yet is laid out."""
    ends = {end for link in links if link.part == sheet.part for end in (link.one, link.other)}
    for end in (ends & sheet.spots.keys()) - sheet.points.keys():
        sheet = with_spot(sheet, end, at=positions(chart).get(end, (0.5, 0.5)), is_guess=True)
    return with_links(sheet, links)
