"""Naming a piece, putting it somewhere and defeating it, with all that follows at once."""

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action
from companion.engine.events import REPLAY, Log
from companion.games.confrontation.board import MORDOR, ROW, SHIRE
from companion.games.confrontation.content import (
    FELLOWSHIP,
    FRODO,
    SAM,
    SAURON,
    SEATS,
    TILE_OF,
    TILES,
    TILES_OF,
    WITCH_KING,
    side_of,
)
from companion.games.confrontation.rules import endings, knowledge
from companion.games.confrontation.rules.state import DEAD, UNPLACED, State, with_tile


def named_tile(action: Action, index: int) -> int:
    """Either face names its tile, so that a tag needs to carry only one."""
    word = action.word(index)
    if word not in TILE_OF:
        raise Refusal(N_("“{word}” is not a character."), word=word)
    return TILE_OF[word]


def named_piece(state: State, action: Action, index: int, side: int) -> int:
    tile = named_tile(action, index)
    if side_of(tile) != side:
        raise Refusal(N_("That character belongs to the other side."))
    if state.where[tile] in (DEAD, UNPLACED):
        raise Refusal(N_("That character is not on the board."))
    return tile


def named_region(action: Action, index: int) -> str:
    word = action.word(index)
    if word not in ROW:
        raise Refusal(N_("“{word}” is not a region."), word=word)
    return word


def living(state: State, side: int) -> list[int]:
    return [tile for tile in TILES_OF[side] if state.where[tile] not in (DEAD, UNPLACED)]


def possible_faces(state: State, tile: int) -> tuple[str, ...]:
    """As far as the table knows."""
    return (state.faces[tile],) if state.known_faces >> tile & 1 else TILES[tile]


def public_name(state: State, tile: int) -> str:
    return state.faces[tile] if state.is_revealed(tile) else ""


def record(state: State, log: Log) -> State:
    """Note the whole position for the replay."""
    log.whisper(
        REPLAY,
        "position",
        pieces=dict(zip(state.faces, state.where, strict=True)),
        discards=state.discards,
    )
    return state


def put(state: State, tile: int, region: str, log: Log) -> State:
    state = record(replace(state, where=with_tile(state.where, tile, region)), log)
    if region in (SHIRE, MORDOR):
        state = note_no_goal(endings.check_goals(state), tile)
    return knowledge.shuffle(state, side_of(tile), region)


def note_no_goal(state: State, tile: int) -> State:
    """A piece that stands on its goal without winning is not the one that would."""
    if state.ending:
        return state
    standing = side_of(tile), state.where[tile]
    if standing == (FELLOWSHIP, MORDOR):
        return knowledge.rule_out(state, tile, endings.bearer(state))
    if standing == (SAURON, SHIRE) and not knowledge.could_show(state, "witch-king"):
        return knowledge.rule_out(state, tile, WITCH_KING)
    return state


def show(state: State, tile: int, log: Log, kind: str, *, for_good: bool = False) -> State:
    log.reveal(kind, piece=state.faces[tile], region=state.where[tile])
    return knowledge.reveal(state, tile, for_good=for_good)


def defeat(state: State, tile: int, log: Log, *, by_warg: bool = False) -> State:
    bore_the_ring = tile == endings.bearer(state)
    log.reveal("defeated", side=SEATS[side_of(tile)], piece=state.faces[tile])
    state = put(knowledge.reveal(state, tile, for_good=True), tile, DEAD, log)
    if not bore_the_ring:
        return state
    if state.faces[tile] == "frodo-v" and state.where[SAM] != DEAD and not by_warg:
        return endings.check_goals(show(state, SAM, log, "ring-passed"))
    return endings.win(state, SAURON, "frodo-defeated" if tile == FRODO else "sam-defeated")


def revive(state: State, tile: int, region: str, log: Log) -> State:
    """It comes back hidden, free of whatever kept it revealed."""
    others = ~(1 << tile)
    state = replace(
        state,
        revealed=state.revealed & others,
        kept=state.kept & others,
        watched=state.watched & others,
    )
    return put(state, tile, region, log)
