"""The end of a practice game, which the demo and the attract loop both tell."""

from companion.games.tcg.cards.card import Card
from companion.games.tcg.cards.card_words import play_action
from companion.games.tcg.screens.practice import BEARER, DWARF, TROLL, WOLF
from companion.games.tcg.terms import FULL

YOU = 1
RIVAL = 2
OPTIONS = {"depth": FULL}
# A game numbers its cards in the order in which they are played.
YOUR_BEARER, RIVALS_DWARF, YOUR_TROLL, YOUR_HERO, RIVALS_TROLL, RIVALS_WOLF = range(2, 8)


def play(card: Card) -> str:
    return str(play_action(card))


OPENING = (
    f"first {RIVAL}",
    *(play(BEARER), "next") * 2,
    *(line for site in range(2, 9) for line in (f"adjust place {site} {RIVAL}", "site 2")),
    f"adjust site {YOU} 8",
    f"adjust site {RIVAL} 7",
    f"adjust burdens {YOU} 8",
    f"adjust wounds {YOUR_BEARER} 2",
)
RIVAL_RECRUITS = (play(DWARF),)
RIVAL_MOVES = ("next",)
TO_THE_ASSIGNMENT = ("next", "next")
"""From the Shadow phase. Nobody has a bow."""
DWARF_FIGHTS = (f"assign {YOUR_TROLL} {RIVALS_DWARF}", "next", "next")
RIVAL_REGROUPS = ("next",)
RIVAL_STOPS = ("next",)
LAST_MARCH = ("next", "site 3")
BOTH_MINIONS = (play(TROLL), play(WOLF))
HERO_FACES_THE_TROLL = f"assign {RIVALS_TROLL} {YOUR_HERO}"
