"""Every face against every face, both ways round, with every choice and every pair of cards."""

from itertools import product

import pytest

from companion.engine.events import Log
from companion.games.confrontation.content import CARDS, TILE_OF, TILES
from companion.games.confrontation.rules.game import GAME
from tests.games.confrontation.driver import attack

FELLOWSHIP = [face for tile in TILES[:9] for face in tile]
SAURON = [face for tile in TILES[9:] for face in tile]
EVERY_PAIR = set(product(*CARDS))
NEVER_REACH_CARDS = {
    *(
        (hero, foe + face)
        for face in ("", "-v")
        for hero, foe in (("merry", "witch-king"), ("legolas", "flying-nazgul"), ("gimli", "orcs"))
    ),
    *(("boromir", foe) for foe in SAURON if foe != "warg"),
    ("gandalf", "saruman-v"),
    ("gandalf-v", "saruman-v"),
}
LONGEST = 9


def ends(state, depth=0):
    if state.combat is None:
        yield state
        return
    actions = GAME.actions(state)
    assert actions
    assert depth < LONGEST
    for action in actions:
        yield from ends(GAME.apply(state, action, Log()), depth + 1)


@pytest.mark.parametrize("ours", FELLOWSHIP)
def test_a_combat_ends_with_one_side_at_most_and_its_cards_discarded(ours):
    for theirs in SAURON:
        fighters = TILE_OF[ours], TILE_OF[theirs]
        for attacker, defender in (ours, theirs), (theirs, ours):
            pairs = set()
            # Mirkwood leaves each retreat few exits, which keeps the tree small.
            for end in ends(attack(attacker, defender, "mirkwood").state):
                played = end.last_combat.played
                assert [end.where[tile] for tile in fighters] != ["mirkwood", "mirkwood"]
                assert end.discards == tuple((card,) if card else () for card in played)
                pairs.add(played)
            outright = (ours, theirs) in NEVER_REACH_CARDS or attacker == "orcs"
            assert pairs - {("", "")} == (set() if outright else EVERY_PAIR), (attacker, defender)
