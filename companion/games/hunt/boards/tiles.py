"""The faces that a Corruption tile of a board may have."""

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.games.hunt.rules.encounter import HIGHEST_TILE, tile_word
from companion.games.hunt.terms import Tile


def tile_faces(colour: str) -> dict[str, Tile]:
    """By the word that a board file has for each."""
    tiles = (Tile(value, red=colour == "red") for value in (*range(HIGHEST_TILE + 1), None))
    return {tile_word(tile): tile for tile in tiles}


def read_tile(word: str) -> int | None:
    if word.lower() in ("eye", "œil", "oeil"):
        return None
    if word not in map(str, range(HIGHEST_TILE + 1)):
        sentence = N_("“{word}” is not a tile: use “eye”, or a number from 0 to {high}.")
        raise Refusal(sentence, word=word, high=HIGHEST_TILE)
    return int(word)


def tile_order(tile: Tile) -> int:
    return HIGHEST_TILE + 1 if tile.value is None else tile.value
