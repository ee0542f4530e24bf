"""The sixteen regions and the ways between them."""

from companion.games.confrontation.content import FELLOWSHIP, SAURON

SHIRE = "shire"
MORDOR = "mordor"
GONDOR = "gondor"
ROHAN = "rohan"
EREGION = "eregion"
CARADHRAS = "caradhras"
FANGORN = "fangorn"
Ways = dict[str, tuple[str, ...]]

ROWS = (
    (SHIRE,),
    ("arthedain", "cardolan"),
    ("rhudaur", EREGION, "enedwaith"),
    ("high-pass", "misty-mountains", CARADHRAS, "gap-of-rohan"),
    ("mirkwood", FANGORN, ROHAN),
    ("dagorlad", GONDOR),
    (MORDOR,),
)
"""Left to right from the Fellowship's seat."""
MOUNTAINS = ROWS[3]
REGIONS = tuple(region for row in ROWS for region in row)
ROW = {region: number for number, row in enumerate(ROWS) for region in row}
_LIMIT_BY_ROW = (4, 2, 2, 1, 2, 2, 4)
LIMIT = {region: _LIMIT_BY_ROW[ROW[region]] for region in REGIONS}
"""For each side's own pieces."""
TUNNEL = (EREGION, FANGORN)
ANDUIN = (("mirkwood", FANGORN), (FANGORN, ROHAN))
HOME = (
    {SHIRE: 4} | dict.fromkeys(ROWS[1] + ROWS[2], 1),
    {MORDOR: 4} | dict.fromkeys(ROWS[5] + ROWS[4], 1),
)
"""How many pieces each side sets up in each region."""


def _across(region: str) -> float:
    row = ROWS[ROW[region]]
    return row.index(region) - (len(row) - 1) / 2


def _touching(rows_on: int, apart: float) -> Ways:
    return {
        here: tuple(
            there
            for there in REGIONS
            if ROW[there] - ROW[here] == rows_on and abs(_across(there) - _across(here)) == apart
        )
        for here in REGIONS
    }


FORWARD = (_touching(1, 0.5), _touching(-1, 0.5))
BACKWARD = (FORWARD[SAURON], FORWARD[FELLOWSHIP])
_BESIDE = _touching(0, 1)
SIDEWAYS: Ways = {here: () if here in MOUNTAINS else _BESIDE[here] for here in REGIONS}
AROUND: Ways = {r: FORWARD[FELLOWSHIP][r] + SIDEWAYS[r] + FORWARD[SAURON][r] for r in REGIONS}
"""One step in any direction. The tunnel is not one, nor is mountain to mountain."""
TOUCHING: Ways = {r: FORWARD[FELLOWSHIP][r] + _BESIDE[r] + FORWARD[SAURON][r] for r in REGIONS}
ONWARD: tuple[Ways, Ways] = (
    {
        here: FORWARD[FELLOWSHIP][here] + tuple(b for a, b in (TUNNEL, *ANDUIN) if a == here)
        for here in REGIONS
    },
    FORWARD[SAURON],
)
"""A normal move, which for the Fellowship includes the tunnel and the river."""
