"""The set-up checklist, and the rule of each step in our own words."""

from companion.common.words import N_, _
from companion.games.sauron.terms import MORDOR
from companion.games.sauron.views import TableView
from companion.games.sauron.words import names

_AGAINST_A_PLAYER = (
    N_("Sauron takes his character card, shuffles his 30 cards and draws 2."),
    N_("Shuffle the 9 Nazgûl cards, and turn 2 face up."),
    N_("Put the Black Rider on space 15, facing the hobbits."),
    N_("Each hobbit lays his Fellowship card face up beside his character."),
    N_("Add Protection to the Gandalf cards, and stack the 6 resource cards face up."),
    N_("Shuffle the 12 resource tokens face down, and draw 4 for the first scenario."),
    N_("Lay them face up over the last and fourth-last spaces of each side track."),
)
_RIDER = N_(
    "The Rider stops on the Ring-bearer and turns; the bearer’s own move turns him too. "
    "Sauron then turns up a Nazgûl card, and is activated against the bearer. "
    "If the Rider regains space 15 in the same scenario, the game is lost."
)
_DECK = N_("When Sauron’s deck runs out, shuffle his discards without the Nazgûl cards.")
_REAL_DIE = N_(
    "Against a Sauron player, the die is rolled only for the Ring and in the Battle of Spells. "
    "Sam suffers one damage at most. The Ring, once in a scenario, advances a marker by 4 less "
    "the symbols rolled."
)
_DOOM = N_(
    "The Ring has no bearer now, and there are no more turns or Nazgûl cards. Each attempt "
    "calls for the die. A Rider who has not yet turned must first reach space 0. If he regains "
    "15, the game is lost. We suggest that the first hobbit to survive destroys the Ring: check "
    "that in your base rules."
)
_DARK_TILES = N_(
    "You may reject a tile, but must then accept the next. If the last tile is drawn, the "
    "scenario ends with that turn."
)
_TURN = N_(
    "Draw tiles until one shows an activity. Then play cards, or instead draw two cards or step "
    "back one space. Press the Eye whenever the die is called for, and move the figures here "
    "when an event moves them."
)
_PUSH = N_("Instead of playing cards, you may also push the Rider back three spaces.")
_HELP = {
    "setup": N_("Set up the base game as usual, then go through the checklist."),
    "stop": N_(
        "There are no turns here, so Sauron is activated only in place of the die. Press the Eye "
        "whenever the board calls for it."
    ),
    "ready": N_(
        "All the tiles are in the bag, and the Ring-bearer starts. Against a Sauron player, each "
        "of the first three scenarios has 4 resource tokens, face up over the last and "
        "fourth-last spaces of each side track."
    ),
    "start": N_(
        "Every turn opens with this activation, and nothing can prevent it. Sauron draws one "
        "card, plays a Nazgûl card, or plays a Sauron card. Of a Sauron card the hobbit suffers "
        "one symbol that he chooses and can satisfy. If a card prevents it, say so instead of "
        "entering the symbol."
    ),
    "die": N_(
        "Whatever avoids the die avoids this activation, before Sauron acts. He then refills to "
        "six cards, after any discards, or plays a card. The hobbit suffers all of its symbols, "
        "as far as he can; Sam chooses one. Cards may prevent symbols before they are applied."
    ),
    "choose": N_(
        "The hobbit suffers one symbol only, and may not choose one that he cannot satisfy. "
        "A card may still prevent it."
    ),
    "nazgul": N_(
        "The symbol in the corner falls on the hobbit whose turn begins. The text comes next, "
        "and concerns everyone. Gandalf’s Protection cancels both."
    ),
    "text": N_(
        "As with an event, cards, the Ring or Gandalf may be used first. Carry out all of the "
        "text, even if it eliminates a hobbit. Move the figures here, and press the Eye if it "
        "calls for the die. If the Ring takes the main marker to its end, end the scenario."
    ),
    "throw": _REAL_DIE,
    "roll": _REAL_DIE,
    "rolled": _REAL_DIE,
    "turn": _TURN,
    "tile": N_(
        "The Fellowship decides together how to answer this tile. Cards, the Ring or Gandalf may "
        "be used first. Then go on drawing tiles."
    ),
    "life": N_(
        "Each missing kind of life token costs one step of corruption. We suggest that Merry "
        "needs only two kinds: check that on his card."
    ),
    "ring": N_(
        "We suggest that the most ring tokens take the Ring, and that a tie goes to the nearest "
        "on the old bearer’s left: check that in your base rules. The new bearer draws two cards, "
        "and Fatty uses his ability. Discard the resource tokens left on the board."
    ),
    "doom": _DOOM,
    "verdict": _DOOM,
    "score": N_(
        "A win scores 60 points plus your shields, and a loss the number under the main marker. "
        "An unused Watchful Peace adds 10 points, win or lose, which are counted for you."
    ),
}
_FOES = N_("With Friends & Foes, the card symbol brings a new foe instead of a discard.")


def help_text(view: TableView) -> str:
    """Paragraphs, with an empty line between them."""
    paragraphs = [_HELP[view.step]]
    if view.step in ("start", "die"):
        paragraphs.append(_DECK)
    if (
        view.step in ("start", "die", "choose", "nazgul", "throw", "roll", "rolled")
        and view.variants.foes
    ):
        paragraphs.append(_FOES)
    if view.step == "turn" and view.variants.dark_tiles:
        paragraphs.append(_DARK_TILES)
    if view.step == "turn" and view.rider:
        paragraphs += [_PUSH, _RIDER]
    return "\n\n".join(map(_, paragraphs))


def checklist(view: TableView) -> list[str]:
    variants = view.variants
    hobbits = ", ".join(map(names.hobbit_name, view.names))
    lines = [
        _("Set up the base game. Sit clockwise: {hobbits}.", hobbits=hobbits),
        _(
            "Put the hobbits on space 0 and Sauron on {position}. Frodo has the Ring.",
            position=variants.sauron_start,
        ),
    ]
    if variants.sauron_player:
        lines += map(_, _AGAINST_A_PLAYER)
        if variants.rider_start != MORDOR:
            sentence = N_("As each scenario begins, the Rider moves to space {position}.")
            lines.append(_(sentence, position=variants.rider_start))
    extras = {
        N_("Replace the old Foresight card with the new one."): True,
        N_("Put the 23 event tiles of the base game into the bag."): True,
        N_("Add the 4 Sauron tiles to the bag."): variants.sauron_tiles,
        N_("Add the 23 Dark tiles to the bag."): variants.dark_tiles,
        N_("Lay the One Ring and Watchful Peace face up by the board."): variants.bonus_cards,
        N_("Set up Friends & Foes by its own rules."): variants.foes,
    }
    return lines + [_(sentence) for sentence, applies in extras.items() if applies]
