"""Where a piece may go on its turn."""

from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from companion.games.confrontation.board import (
    AROUND,
    FANGORN,
    FORWARD,
    LIMIT,
    ONWARD,
    REGIONS,
    ROW,
    SIDEWAYS,
    TUNNEL,
)
from companion.games.confrontation.content import FELLOWSHIP, SAURON, TILES_OF, side_of
from companion.games.confrontation.rules.state import DEAD, NOBODY, State, with_tile

Places = tuple[str, ...]
Ability = Callable[[str, Places, Places], Iterable[str]]
"""From the piece's region, its side's places and the enemy's."""


def _aragorn(here: str, own: Places, foes: Places) -> Iterable[str]:
    return [region for region in AROUND[here] if region in foes]


def _treebeard(here: str, own: Places, foes: Places) -> Iterable[str]:
    return [FANGORN] if foes.count(FANGORN) == 1 else []


def _witch_king(here: str, own: Places, foes: Places) -> Iterable[str]:
    return [region for region in SIDEWAYS[here] if region in foes]


def _flying_nazgul(here: str, own: Places, foes: Places) -> Iterable[str]:
    return [region for region in REGIONS if foes.count(region) == 1]


def _leaping_nazgul(here: str, own: Places, foes: Places) -> Iterable[str]:
    ahead = FORWARD[SAURON]
    return [region for over in ahead[here] for region in ahead[over] if region in foes]


def _black_rider(here: str, own: Places, foes: Places) -> Iterable[str]:
    return [region for region in _open_road(here, own, foes) if region in foes]


def _uruk_hai(here: str, own: Places, foes: Places) -> Iterable[str]:
    return [r for r in _open_road(here, own, foes) if r not in foes and r not in own]


def _open_road(here: str, own: Places, foes: Places) -> list[str]:
    """The regions ahead that can be reached without crossing an enemy or a full region."""
    reached = list(FORWARD[SAURON][here])
    for region in reached:
        if region not in foes and own.count(region) < LIMIT[region]:
            reached += [ahead for ahead in FORWARD[SAURON][region] if ahead not in reached]
    return reached


_ABILITIES: dict[str, Ability] = {
    "aragorn": _aragorn,
    "treebeard": _treebeard,
    "witch-king": _witch_king,
    "flying-nazgul": _flying_nazgul,
    "flying-nazgul-v": _leaping_nazgul,
    "black-rider": _black_rider,
    "uruk-hai": _uruk_hai,
}


def has_room(state: State, side: int, region: str) -> bool:
    return state.places(side).count(region) < LIMIT[region]


def is_free(state: State, side: int, region: str) -> bool:
    return has_room(state, side, region) and region not in state.places(1 - side)


def is_rooted(state: State, tile: int) -> bool:
    return state.faces[tile] == "watcher" and state.is_revealed(tile)


def normal_moves(state: State, tile: int) -> list[str]:
    here, side = state.where[tile], side_of(tile)
    if here not in ROW or is_rooted(state, tile):
        return []
    own = state.places(side)
    return [region for region in ONWARD[side][here] if own.count(region) < LIMIT[region]]


def destinations(state: State, tile: int) -> list[str]:
    regions = normal_moves(state, tile)
    ability, here = _ABILITIES.get(state.faces[tile]), state.where[tile]
    if ability and here in ROW:
        side = side_of(tile)
        own = state.places(side)
        for region in ability(here, own, state.places(1 - side)):
            if region != here and region not in regions and own.count(region) < LIMIT[region]:
                regions.append(region)
    return regions


def takes_tunnel(state: State, tile: int, region: str) -> bool:
    """Treebeard goes by his own ability when he can, and so passes no Balrog."""
    if side_of(tile) != FELLOWSHIP or (state.where[tile], region) != TUNNEL:
        return False
    return state.faces[tile] != "treebeard" or state.places(SAURON).count(FANGORN) != 1


def can_play(state: State, side: int) -> bool:
    """The 2006 edition asks for a forward move, and 2002 for any."""
    tiles = TILES_OF[side]
    if any(normal_moves(state, tile) for tile in tiles):
        return True
    onward = -1 if side == SAURON else 1
    return any(
        state.rules.edition == "2002" or (ROW[region] - ROW[state.where[tile]]) * onward > 0
        for tile in tiles
        for region in destinations(state, tile)
    )


def turn_moves(state: State) -> Iterator[tuple[int, str]]:
    """The turn's own move, which comes second after Shadowfax or the Dark of Mordor."""
    tiles: Iterable[int] = TILES_OF[state.side]
    if state.card == "shadowfax":
        tiles = (state.mover,)
    elif state.compelled != NOBODY:
        tiles = (state.compelled,)
    elif state.card:
        tiles = [tile for tile in tiles if tile != state.mover]
    for tile in tiles:
        if state.where[tile] != DEAD:
            for region in destinations(state, tile):
                yield tile, region


def first_moves(state: State) -> Iterator[tuple[int, str]]:
    """The extra move of the special card in play. In 2006 a second must be able to follow."""
    foes = state.places(1 - state.side)
    for tile in TILES_OF[state.side]:
        compelled = NOBODY if tile == state.compelled else state.compelled
        for region in normal_moves(state, tile):
            if region in foes:
                continue
            where = with_tile(state.where, tile, region)
            after = replace(state, where=where, mover=tile, compelled=compelled)
            if state.rules.edition == "2002" or any(turn_moves(after)):
                yield tile, region
