"""Encounters and the rescue: drawing Corruption tiles, cancelling one, and suffering the rest."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.engine.game import Step
from companion.games.hunt.rules import day, endings, fellowship
from companion.games.hunt.rules.state import State
from companion.games.hunt.terms import BEARER, NAZGUL, WRAITHS, Tile

MOST_TILES = 20
HIGHEST_TILE = 9


def tile_word(tile: Tile) -> str:
    return "eye" if tile.value is None else str(tile.value)


def tile_action(tile: Tile) -> Action:
    return act("tile", tile_word(tile), "red") if tile.red else act("tile", tile_word(tile))


def begin_if_found(state: State, log: Log) -> State:
    return replace(state, step="encounter") if state.frodo_found else day.next_turn(state, log)


def _counts(state: State) -> list[Action]:
    # A Nazgûl may ride off after its Hunt, so none need be involved.
    alone = [act("involved", count) for count in range(NAZGUL + 1 - state.lord)]
    return alone + [act("involved", count + 1, "lord") for count in range(NAZGUL) if state.lord]


def count_involved(state: State, action: Action, log: Log) -> State:
    """`involved 3 lord`: three figures, of which one is the Lord."""
    action.at_most(2)
    lord = len(action.words) == 2 and bool(action.choice(1, ["lord"]))
    figures = action.number(0, int(lord), NAZGUL)
    action.require(state.lord or not lord, N_("The Lord of the Nazgûl is not in play."))
    action.require(lord or not state.lord or figures < NAZGUL, N_("One of the four is the Lord."))
    log.tell("encounter", tiles=figures + lord)
    return draw_on(replace(state, tiles_due=figures + lord, lord_involved=lord), log)


def _rescue(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    moves = action.number(0, 1, MOST_TILES)
    log.reveal("rescue-tiles", tiles=moves)
    return draw_on(replace(state, tiles_due=moves), log)


def _read_value(action: Action, index: int) -> int | None:
    return None if action.word(index).lower() == "eye" else action.number(index, 0, HIGHEST_TILE)


def read_tile(action: Action) -> Tile:
    action.at_most(2)
    return Tile(_read_value(action, 0), len(action.words) == 2 and bool(action.choice(1, ["red"])))


def _tile(state: State, action: Action, log: Log) -> State:
    tile = read_tile(action)
    log.tell("tile", value=tile.value, red=tile.red)
    red_tiles = max(0, state.red_tiles - tile.red)
    return draw_on(replace(state, tiles=(*state.tiles, tile), red_tiles=red_tiles), log)


def draw_on(state: State, log: Log) -> State:
    if len(state.tiles) < state.tiles_due:
        return replace(state, step="tiles")
    return replace(state, step="shield") if _cancellations(state) else _suffer(state, log)


def _cancellations(state: State) -> list[Action]:
    words = dict.fromkeys(tile_word(tile) for tile in state.tiles if not tile.red)
    return [act("flip", card, word) for card in fellowship.unflipped(state) for word in words]


def _cancel_tile(state: State, action: Action, log: Log) -> State:
    action.at_most(2)
    card, value = action.choice(0, fellowship.COMPANY), _read_value(action, 1)
    matching = sorted((tile for tile in state.tiles if tile.value == value), key=lambda t: t.red)
    if not matching:
        raise Refusal(N_("No such tile was drawn."))
    action.require(not matching[0].red, N_("A Company card cannot cancel a red tile."))
    tiles = list(state.tiles)
    tiles.remove(matching[0])
    red_tiles = state.red_tiles + matching[0].red
    state = fellowship.flip(replace(state, tiles=tuple(tiles), red_tiles=red_tiles), card, log)
    log.tell("tile-cancelled")
    return _suffer(state, log)


def _accept_tiles(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    return _suffer(state, log)


def tally(tiles: Sequence[Tile], eyes: int) -> tuple[int, int]:
    """The Corruption that the tiles bring, and the Eyes that then lie by the track."""
    points = 0
    for tile in tiles:
        eyes += tile.value is None
        points += eyes if tile.value is None else tile.value
    return points, eyes


def _suffer(state: State, log: Log) -> State:
    points, eyes = tally(state.tiles, state.eyes)
    log.tell("suffered", points=points)
    state = replace(
        state, eyes=eyes, tiles_out=state.tiles_out + state.tiles, tiles=(), tiles_due=0
    )
    state = endings.corrupt(state, points, log)
    if state.ending:
        return state
    if state.lord_involved:
        log.tell("lord-left")
        state = replace(state, lord=False, lord_involved=False)
    if state.part == 2:
        return replace(state, step="route")
    return endings.reach_bree(state, log) if state.rescued else replace(state, step="escape")


_TILES = tuple(act("tile", word) for word in (0, 1, 2, 3, "eye"))
STEPS: dict[str, Step[State]] = {
    "encounter": Step(WRAITHS, _counts, {"involved": count_involved}),
    "rescue": Step(
        BEARER,
        lambda state: [act("rescue", n) for n in (1, 2, 3)],
        {"rescue": _rescue},
        private=True,
    ),
    "tiles": Step(BEARER, lambda state: _TILES, {"tile": _tile}),
    "shield": Step(
        BEARER,
        lambda state: [act("suffer"), *_cancellations(state)],
        {"suffer": _accept_tiles, "flip": _cancel_tile},
    ),
}
