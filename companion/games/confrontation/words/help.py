"""The rule behind each step, for the `?` button."""

from companion.common.words import N_, _
from companion.games.confrontation.views import TableView
from companion.games.confrontation.words import reference

_RETREAT = N_(
    "A retreat goes to an adjacent region with room and no enemy. It never goes sideways in the "
    "mountains, nor through the tunnel."
)
_HELP = {
    "draft": N_(
        "Each tile has a Classic face and a Variant face. Choose one for each of your nine tiles. "
        "In an open Draft both line-ups are then shown; in a secret one, a face is learnt when it "
        "is first revealed."
    ),
    "take": N_(
        "Each special card is played once in a game. Each side takes two; with a handicap, each "
        "takes as many as the players agree. Both sides know which were taken."
    ),
    "announce": N_(
        "The Fellowship names a number. Each side gets that many of its special cards, drawn "
        "blind by the opponent."
    ),
    "deal": N_("The opponent draws one of this side’s special cards, without looking."),
    "place": N_(
        "Put four characters in your home region, and one in each of the five regions before it. "
        "The mountains start empty. Sauron moves first."
    ),
    "move": N_(
        "Move one character one region forward. A side may have four characters in the Shire or "
        "Mordor, one in a mountain region, and two elsewhere. The Fellowship may also go down the "
        "Anduin, or through the tunnel from Eregion to Fangorn. Entering an enemy’s region is an "
        "attack."
    ),
    "first-move": N_(
        "The card moves a character one region forward, to a region with room and no enemy. The "
        "turn’s own move comes next."
    ),
    "second-move": N_(
        "After Shadowfax the same character moves again. After the Dark of Mordor a different one "
        "moves. This move may be an attack."
    ),
    "ambush": N_(
        "If the Balrog stands above the tunnel, Sauron may reveal it to defeat the traveller "
        "without a combat. He is asked whenever it could be there, so the question tells nothing."
    ),
    "attack": N_(
        "The attacker fights the defenders one at a time, until only one side is left in the "
        "region. A revealed defender can be chosen by name; a hidden one is picked blind."
    ),
    "pick": N_(
        "Hidden characters in one region count as shuffled, so the choice among them is blind. "
        "Point at a tile, or let the app draw one."
    ),
    "after": N_("The combats are over, but the turn is not: a special card can still be played."),
    "fighter": N_(
        "Move on the real board. When a combat starts, turn up both fighters, then enter the "
        "attacker and the defender. Endings, the Balrog’s ambush and special cards are under "
        "“Something else”."
    ),
    "foe": N_(
        "Neither fighter is shown until both are named. Among several defenders the attacker "
        "picks, and a hidden one is picked blind."
    ),
    "gwaihir": N_(
        "Before any text applies, Gwaihir lets the Fellowship’s fighter retreat sideways or "
        "backward. He cannot be played against the Warg."
    ),
    "opening": N_(
        "The Fellowship’s text applies before Sauron’s. So Gwaihir and Sam’s strength are settled "
        "before Saruman refuses cards or Gollum retreats."
    ),
    "bodyguard": N_(
        "If Sam is in Frodo’s region, he may fight in his place, with strength 5. The Classic "
        "Frodo may retreat sideways instead. The question comes whenever Sam could be there."
    ),
    "sam-strength": N_(
        "Sam has strength 5 if Frodo is in his region and is revealed. The question comes "
        "whenever Frodo could be there."
    ),
    "swap": N_(
        "Attacked while alone, Sméagol may change places with a friend in an adjacent region, but "
        "not from one mountain to another. That friend is then attacked."
    ),
    "no-cards": N_("Without cards, the two fighters compare their strengths alone."),
    "flee": _RETREAT,
    "retreat": _RETREAT,
    "card": N_(
        "Both sides choose a card in secret, then show it. Text cards apply first, Sauron’s "
        "before the Fellowship’s. Then each adds fighter and card: the lower total is defeated, "
        "and a tie defeats both."
    ),
    "open-card": N_(
        "Against Gandalf, Sauron shows his card before the Fellowship chooses. When Saruman "
        "rejects a card, the Fellowship plays a different one, and keeps the first."
    ),
    "reject": N_(
        "Saruman may send the Fellowship’s card back to its hand, once. Sauron’s card stays."
    ),
    "mouth": N_(
        "If the 4 comes from Sauron’s hand, the first card goes back there. If it comes from the "
        "discards, the first card is discarded."
    ),
    "magic": N_("Magic must be replaced by one of its side’s discards, which then applies."),
    "gandalf": N_(
        "From the same region or an adjacent one, Gandalf may be revealed to add 1 to another "
        "fighter. The question comes even if he is elsewhere, so it tells nothing."
    ),
    "question": N_(
        "The app does not know where the characters stand. It asks about the board only when the "
        "answer changes the combat. A free region has room and no enemy."
    ),
    "next": N_(
        "The players change sides and play again. The winner of each game scores a point for each "
        "of their characters still in play."
    ),
    "over": N_(
        "The Fellowship wins when the Ring enters Mordor. Sauron wins by defeating its bearer, or "
        "with three characters in the Shire. A side that cannot move forward loses. The Variant "
        "Witch-king also wins by entering the Shire."
    ),
}


_OVER_IN_2002 = N_(
    "The Fellowship wins when the Ring enters Mordor. Sauron wins by defeating its bearer, or "
    "with three characters in the Shire. A side that cannot move at all loses."
)


def help_text(table: TableView) -> str:
    if table.step == "over" and table.rules.edition == "2002":
        return _(_OVER_IN_2002)
    if table.step == "flee" and table.combat and table.combat.defeated:
        return reference.character("wormtongue", table.rules.edition).text
    text = _(_HELP[table.step])
    if table.step in ("flee", "retreat") and not table.rules.upstream:
        return " ".join((text, _("The Fellowship cannot retreat up the Anduin.")))
    return text
