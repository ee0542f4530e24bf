"""The sides, their tiles and their cards. A tile is a number, and its two faces are ids."""

FELLOWSHIP = 0
SAURON = 1
SIDES = (FELLOWSHIP, SAURON)
SEATS = ("fellowship", "sauron")
PER_SIDE = 9
OFF_THE_BOARD = "dead"
"""Where a defeated piece is."""

TILES = (
    ("frodo", "frodo-v"),
    ("sam", "sam-v"),
    ("pippin", "smeagol"),
    ("merry", "faramir"),
    ("gandalf", "gandalf-v"),
    ("aragorn", "aragorn-v"),
    ("legolas", "elrond"),
    ("gimli", "theoden"),
    ("boromir", "treebeard"),
    ("balrog", "uruk-hai"),
    ("shelob", "wormtongue"),
    ("witch-king", "witch-king-v"),
    ("flying-nazgul", "flying-nazgul-v"),
    ("black-rider", "mouth-of-sauron"),
    ("saruman", "saruman-v"),
    ("orcs", "orcs-v"),
    ("warg", "gollum"),
    ("cave-troll", "watcher"),
)
"""Each tile's Classic face, then its Variant face."""
CLASSIC = tuple(classic for classic, _variant in TILES)
VARIANT = tuple(variant for _classic, variant in TILES)
TILE_OF = {face: tile for tile, faces in enumerate(TILES) for face in faces}
TILES_OF = (range(PER_SIDE), range(PER_SIDE, 2 * PER_SIDE))
FRODO = TILE_OF["frodo"]
SAM = TILE_OF["sam"]
GANDALF = TILE_OF["gandalf"]
ARAGORN = TILE_OF["aragorn"]
BALROG = TILE_OF["balrog"]
WITCH_KING = TILE_OF["witch-king"]

STRENGTH = {
    "frodo": 1,
    "sam": 2,
    "pippin": 1,
    "merry": 2,
    "gandalf": 5,
    "aragorn": 4,
    "legolas": 3,
    "gimli": 3,
    "boromir": 0,
    "balrog": 5,
    "shelob": 5,
    "witch-king": 5,
    "flying-nazgul": 3,
    "black-rider": 3,
    "saruman": 4,
    "orcs": 2,
    "warg": 2,
    "cave-troll": 9,
    "frodo-v": 1,
    "sam-v": 1,
    "smeagol": 0,
    "faramir": 3,
    "gandalf-v": 5,
    "aragorn-v": 4,
    "elrond": 3,
    "theoden": 2,
    "treebeard": 4,
    "uruk-hai": 4,
    "wormtongue": -1,
    "witch-king-v": 2,
    "flying-nazgul-v": 5,
    "mouth-of-sauron": 3,
    "saruman-v": 3,
    "orcs-v": 3,
    "gollum": 1,
    "watcher": 6,
}

CARDS = (
    ("1", "2", "3", "4", "5", "magic", "sacrifice", "cloak", "retreat"),
    ("1", "2", "3", "4", "5", "6", "magic", "eye", "retreat"),
)
TEXT_CARDS = frozenset(("magic", "sacrifice", "cloak", "retreat", "eye"))

SPECIALS = {
    "2006": (
        ("shadowfax", "gandalf-the-white", "king-revealed", "gwaihir"),
        ("palantir", "recall", "dark-of-mordor", "crebain"),
    ),
    "2002": (("shadowfax", "gandalf-the-white"), ("palantir", "recall")),
}


def side_of(tile: int) -> int:
    return tile // PER_SIDE


def all_cards(seat: str) -> tuple[str, ...]:
    return CARDS[SEATS.index(seat)]


def emblem(name: str) -> str:
    """The icon of a character or a special card. Namesakes share theirs."""
    return f"confrontation/{name.removesuffix('-v')}"
