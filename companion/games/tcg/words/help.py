"""The rule behind each step, in our own words."""

from companion.common.words import N_, _
from companion.games.tcg.terms import FULL
from companion.games.tcg.views import TableView

_ARCHERY = N_(
    "Each side counts its archers. The Free Peoples player first shares the minions’ total among "
    "the companions, as wounds. They then name one Shadow player, who shares the fellowship’s "
    "total among their own minions. Arrows can kill, and any left over are lost. If no minion "
    "remains, go straight to the regroup phase."
)
_ASSIGNMENT = N_(
    "The Free Peoples player pairs companions with minions, one against one. Each point of "
    "defender lets a companion take on one more. The Shadow players, going right, may then send "
    "their remaining minions against any companion. In the fierce round only fierce minions attack."
)
_SKIRMISH = N_(
    "The Free Peoples player picks the order of the skirmishes. In each, actions go round to the "
    "right until all pass. The stronger side wins, and a tie goes to the Shadow. Each loser takes "
    "1 wound, plus the winners’ damage bonuses. Against double their strength, the losers die "
    "outright. Fierce minions then attack once more."
)
_HELP = {
    "first": N_(
        "Chance picks the first player, who plays site 1. Number the players clockwise: turns "
        "pass to the left, while Shadow phases and actions go to the right."
    ),
    "starting": N_(
        "Lay out Frodo with the One Ring, and the other companions that your deck starts with. "
        "They add no twilight. Then shuffle the rest and draw 8 cards."
    ),
    "site": N_(
        "Everyone shares one path. When it lacks the next site, the arrow on the site being left "
        "points to the Shadow player who supplies it. A move adds the new site’s shadow number to "
        "the pool, and 1 for each companion. When a player is out, the others replace that "
        "player’s sites in turn."
    ),
    "sanctuary": N_(
        "Sites 3 and 6 are sanctuaries. If your turn starts on one, you may remove up to 5 wounds "
        "from your companions, shared as you like. Allies do not heal here."
    ),
    "fellowship": N_(
        "Play Free Peoples cards, and add the cost of each to the pool. Discarding a copy of a "
        "unique character heals it once. Then you must move, which adds the next site’s shadow "
        "number and 1 for each companion. A turn that starts on site 3 or 6 may first heal 5 "
        "wounds."
    ),
    "shadow": N_(
        "Each opponent has a Shadow phase, starting on the right of the Free Peoples player. All "
        "pay from the same pool, and cannot spend more than it holds. A minion whose site number "
        "is above the fellowship’s is roaming, and costs 2 more. With no minion in play at the "
        "end, go straight to the regroup phase."
    ),
    "maneuver": N_(
        "The starter rules skip this phase. For cards that use it, the Free Peoples player acts "
        "first, and actions go round to the right until all pass in a row."
    ),
    "archery": _ARCHERY,
    "archery-fellowship": _ARCHERY,
    "archery-target": _ARCHERY,
    "archery-minions": _ARCHERY,
    "assignment": _ASSIGNMENT,
    "shadow-assignment": _ASSIGNMENT,
    "ambush": N_(
        "When the Free Peoples player assigns a minion with ambush, its owner may add that much "
        "twilight. A minion that the Shadow assigns adds none."
    ),
    "skirmishes": _SKIRMISH,
    "skirmish": _SKIRMISH,
    "bearer": N_(
        "In a skirmish phase the Ring-bearer may put on the Ring rather than take a wound. While "
        "it is on, each wound becomes a burden, unless your Ring’s card says otherwise. Burdens "
        "equal to his resistance corrupt him, and you lose. The Ring is no help against being "
        "overwhelmed, and comes off at the regroup phase."
    ),
    "threats": N_(
        "When a companion or ally is killed, remove all the threats. The Free Peoples player "
        "shares that many wounds among the companions."
    ),
    "sam": N_(
        "If Sam is in the fellowship when Frodo is killed, he may carry the Ring on. He keeps its "
        "burdens, with a resistance of 5. Otherwise this player is out."
    ),
    "regroup": N_(
        "The Ring comes off. Each Shadow player reconciles: discard 1 card if you wish, then draw "
        "or discard to 8. The fellowship may move again, up to its limit, against the minions "
        "still in play. If it stops, its player reconciles and all minions are discarded."
    ),
    "over": N_(
        "You win when your Ring-bearer survives every skirmish at site 9, or when all the others "
        "are out. A player is out when the Ring-bearer is corrupted, or dies with no Sam to follow."
    ),
}


def _rule(table: TableView) -> str:
    return _(_HELP[table.step])


def help_text(table: TableView) -> str:
    hint = _("Tap a site or the players to correct them. Hold a card for all that it can do.")
    return f"{_rule(table)}\n\n{hint}" if table.depth == FULL else _rule(table)
