"""The options, and the first state."""

from collections.abc import Mapping

from companion.engine.options import ON_OFF, Option
from companion.games.sauron.rules.state import State
from companion.games.sauron.terms import HOBBITS, NAZGUL_CARDS, TOKENS, Hobbit, Rider, Variants

FIRST_HAND = 2
FIRST_NAZGUL = 2
OPTIONS = (
    Option("hobbits", "4", ("2", "3", "4", "5")),
    Option("sauron", "12", ("15", "12", "10")),
    Option("opponent", "player", ("player", "die")),
    Option("rider", "15", ("15", "12", "10")),
    Option("tiles", "on", ON_OFF),
    Option("dark", "off", ON_OFF),
    Option("bonus", "on", ON_OFF),
    Option("elimination", "bearer", ("bearer", "first")),
    Option("foes", "off", ON_OFF),
)


def first_state(options: Mapping[str, str]) -> State:
    variants = Variants(
        sauron_player=options["opponent"] == "player",
        sauron_start=int(options["sauron"]),
        rider_start=int(options["rider"]),
        sauron_tiles=options["tiles"] == "on",
        dark_tiles=options["dark"] == "on",
        first_elimination=options["elimination"] == "first",
        foes=options["foes"] == "on",
        bonus_cards=options["bonus"] == "on",
    )
    opposed = variants.sauron_player
    return State(
        variants=variants,
        hobbits=tuple(Hobbit(name) for name in HOBBITS[: int(options["hobbits"])]),
        sauron=variants.sauron_start,
        rider=Rider() if opposed else None,
        hand=FIRST_HAND if opposed else 0,
        nazgul_up=FIRST_NAZGUL if opposed else 0,
        nazgul_left=NAZGUL_CARDS - FIRST_NAZGUL if opposed else 0,
        tokens_left=TOKENS if opposed else 0,
        bag=variants.tiles_in_bag,
    )
