"""What the table knows of each piece. It only ever changes by what everyone saw."""

from collections.abc import Container
from functools import lru_cache

from msgspec.structs import replace

from companion.games.confrontation.content import PER_SIDE, TILE_OF, TILES_OF, side_of
from companion.games.confrontation.rules.state import State, with_tile

ANYONE = (1 << PER_SIDE) - 1
EVERY_TILE = (1 << 2 * PER_SIDE) - 1


def bit(tile: int) -> int:
    """A tile's bit in `could_be`."""
    return 1 << tile % PER_SIDE


def hidden_in(state: State, side: int, region: str) -> list[int]:
    where, revealed = state.where, state.revealed
    return [tile for tile in TILES_OF[side] if where[tile] == region and not revealed >> tile & 1]


def revealed_in(state: State, side: int, region: str) -> list[int]:
    where, revealed = state.where, state.revealed
    return [tile for tile in TILES_OF[side] if where[tile] == region and revealed >> tile & 1]


def could_be_in(state: State, tile: int, regions: Container[str]) -> bool:
    wanted, where, could_be = bit(tile), state.where, state.could_be
    return any(could_be[t] & wanted and where[t] in regions for t in TILES_OF[side_of(tile)])


def followed(state: State, tile: int) -> bool:
    """It has been seen, and whoever has missed nothing since still knows its region."""
    if not state.seen >> tile & 1:
        return False
    wanted, where, could_be = bit(tile), state.where, state.could_be
    return all(where[t] == where[tile] for t in TILES_OF[side_of(tile)] if could_be[t] & wanted)


def could_show(state: State, face: str) -> bool:
    """Whether a face may be in this game, which a secret Draft leaves open."""
    tile = TILE_OF[face]
    return state.faces[tile] == face or not state.known_faces >> tile & 1


def reveal(state: State, tile: int, *, for_good: bool = False) -> State:
    mask = 1 << tile
    stays = for_good or state.faces[tile] == "watcher"
    return replace(
        state,
        revealed=state.revealed | mask,
        kept=state.kept | mask if stays else state.kept,
        known_faces=state.known_faces | mask,
        seen=state.seen | mask,
        could_be=_narrowed(state.could_be, tile, bit(tile)),
    )


def rule_out(state: State, piece: int, tile: int) -> State:
    """Everyone saw that a piece is not that tile."""
    return replace(state, could_be=_narrowed(state.could_be, piece, ~bit(tile)))


def conceal(state: State) -> State:
    """Turn back the pieces that have no lasting reason to show."""
    turned = state.revealed & ~(state.kept | state.watched)
    if not turned:
        return state
    state = replace(state, revealed=state.revealed & ~turned)
    for tile, region in enumerate(state.where):
        if turned >> tile & 1:
            state = shuffle(state, side_of(tile), region)
    return state


def shuffle(state: State, side: int, region: str) -> State:
    """Hidden pieces that share a region can no longer be told apart."""
    if state.rules.pad or state.places(side).count(region) < 2:
        return state
    hidden, could_be, merged = hidden_in(state, side, region), list(state.could_be), 0
    for tile in hidden:
        merged |= could_be[tile]
    for tile in hidden:
        could_be[tile] = merged
    return replace(state, could_be=tuple(could_be))


def _narrowed(could_be: tuple[int, ...], piece: int, allowed: int) -> tuple[int, ...]:
    if not could_be[piece] & ~allowed:
        return could_be
    could_be = with_tile(could_be, piece, could_be[piece] & allowed)
    if side_of(piece):
        return could_be[:PER_SIDE] + _deduced(could_be[PER_SIDE:])
    return _deduced(could_be[:PER_SIDE]) + could_be[PER_SIDE:]


@lru_cache(maxsize=8192)
def _deduced(could_be: tuple[int, ...]) -> tuple[int, ...]:
    """Drop each identity that would leave some other piece with none.

    Piece N is tile N, so it can be tile M only if a ring of exchanges leads from M back to N.
    The result is the same from any true arrangement, so it gives none away.
    """
    reach = list(could_be)
    for middle in range(PER_SIDE):
        through, onward = 1 << middle, reach[middle]
        reach = [mask | onward if mask & through else mask for mask in reach]
    rings: dict[int, int] = {}
    for piece, mask in enumerate(reach):
        rings[mask] = rings.get(mask, 0) | 1 << piece
    return tuple(mask & rings[far] for mask, far in zip(could_be, reach, strict=True))
