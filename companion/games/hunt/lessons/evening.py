"""An owner's first evening, with the real box. Every number and area here is made up."""

from companion.common.words import N_
from companion.games.hunt.lessons import posters
from companion.games.hunt.lessons.first_day import BOX_SET_UP, TEACH_THE_TABLE
from companion.games.hunt.lessons.keys import typing
from companion.games.hunt.lessons.lesson import DICE
from companion.ui.game.lesson import Cue, Lesson
from companion.ui.game.pointers import at_box
from companion.ui.kit.box import Box

_TOKENS = Box(206, 288, 260, 52)
_NEWS = Box(8, 262, 512, 90)
_CHIPS = Box(8, 204, 68, 32)
_LIMIT = Box(360, 368, 104, 28)


_PART_ONE = (
    Cue(
        N_("Play on your own board. The app replaces the journal, and answers the questions."),
        illustration=posters.two_sides,
    ),
    Cue(N_("Set up as this list says. Then the Ring-bearer takes the screen, alone."), "curtain"),
    Cue(
        N_("Draw a start token from the box. Say that it is 1: this lesson’s numbers are made up."),
        "pick-1",
    ),
    Cue(
        N_("The app has no copy of your map. Read a new location’s area off the board: I-A."),
        "area-I-A",
    ),
    *typing(
        N_("Draw five Information tokens. A number is two keys: 8 is 0, 8. We type the rest."),
        "8",
        ["information 8 14 19 27 35"],
    ),
    Cue(
        N_("Each token that the Ringwraiths get gives them a power. One is a gift: pick 8."),
        "pick-8",
        illustration=at_box(_TOKENS, N_("Frodo hides one by going there"), (-60, -64)),
    ),
    Cue(N_("Give it. The journal then shuts by itself."), "next"),
    Cue(
        N_("Each Day begins with the dice. Roll the real ones, and count the Shadows: say 1."),
        "shadows-1",
    ),
    Cue(N_("A Day has three turns, and Frodo plays first in each. Open the journal."), "curtain"),
    *typing(N_("Check the way on the board. Frodo goes into the wild: tap the dot twice."), "."),
    Cue(N_("A dot takes as many taps as a number, so watching fingers tells nothing."), "next"),
    *typing(
        N_("Ringwraiths: move a figure on the board, then Search there for free. Type 14."), "14"
    ),
    Cue(N_("The Ring-bearer may cancel it with a card. If not, the app answers."), "next"),
    Cue(
        N_(
            "No Frodo, but one of his tokens: hand it over. "
            "The next Nazgûl spends a Ring on a Perception."
        ),
        "ask-perceive",
        illustration=at_box(_NEWS, N_("A second power"), (0, -80)),
    ),
    Cue(N_("It asks about the Nazgûl’s own area, or its whole section. Tap section I."), "area-I"),
    Cue(N_("Is Frodo’s last location in it?"), "next"),
    Cue(N_("It is. The next Nazgûl spends a Sword to Hunt where it stands."), "ask-hunt"),
    *typing(N_("Hunt at 1: type 0, 1."), "1"),
    Cue(N_("Has Frodo been there, and is it his last location?"), "next"),
    Cue(N_("Found! Bring the last Nazgûl close on the board, then end the turn."), "end"),
    Cue(N_("Count the Nazgûl on that location or next to it. Say that there are 2."), "involved-2"),
    Cue(N_("The Ring-bearer draws that many tiles from the bag. The first is a 3."), "tile-3"),
    Cue(N_("The second is an Eye. The app knows what each Eye is worth."), "tile-eye"),
    Cue(N_("One Company card may be flipped to cancel a tile. Cancel the 3."), "cancel-3"),
    Cue(N_("Flip the real card too."), "flip-sam|flip-pippin"),
    Cue(N_("The app has counted the Corruption. Now Frodo Escapes, in secret."), "curtain"),
    *typing(N_("He moves as if he had two more dots. The slash would stay put. Type 10."), "10"),
    Cue(N_("Its area is I-B. The app remembers areas for your next game."), "area-I-B"),
    Cue(N_("Ally and Sorcery cards stay in your hands. Tell the app what they do here."), "cards"),
    Cue(N_("The third turn is Night. Frodo may rest, or move on for 1 Corruption.")),
    Cue(N_("Part 1 ends at an exit, or with a rescue after step 16. At 12 Corruption, he loses.")),
    Cue(N_("To begin your own game, tap Hunt for the Ring, then Start.")),
)
_PART_TWO = (
    Cue(N_("At Bree you may stop for the evening. Gandalf’s Letter lists what to pack."), "letter"),
    Cue(N_("Resume brings you back here, on any day. Go on to Part 2."), "next"),
    Cue(N_("Turn the board over, as this list says. The Ring-bearer takes the screen."), "curtain"),
    Cue(
        N_("Frodo now follows a secret Journey card. Draw one of each kind. Keep the short one."),
        "journey-short",
    ),
    Cue(N_("You can type the whole card now, or each row as Frodo reaches it."), "card-new"),
    *typing(
        N_("Its first row is his start. Say that it is 2: this lesson’s numbers are made up."), "2"
    ),
    Cue(
        N_("Tap its area, IV-A. Then come four Deed tokens, which we type for you."),
        "area-IV-A",
        then=("deeds 8 10 18 26",),
    ),
    Cue(N_("You now play Gandalf. He starts on one of the four tokens: pick 8."), "pick-8"),
    Cue(N_("Tap its area, IV-B."), "area-IV-B"),
    Cue(N_("The Ringwraiths place their figures. The app can roll the dice too."), "next"),
    Cue(N_("Open the journal."), "curtain"),
    *typing(N_("Frodo moves down one row of his card. Say that it shows a dot."), "."),
    Cue(N_("Write it."), "next"),
    Cue(
        N_(
            "Gandalf rides to a connected location. "
            "10 is a Deed: keep the turn open to announce it."
        ),
        "keep-open",
    ),
    *typing(N_("Type 10."), "10"),
    Cue(N_("Tap its area, V-A."), "area-V-A"),
    Cue(
        N_("A Deed shows where Gandalf is, but lets Frodo bear 1 more Corruption."),
        "deed",
        illustration=at_box(_LIMIT, N_("Frodo’s limit"), (-130, -100)),
    ),
    Cue(
        N_("Everyone sees the Deed. End the turn."),
        "next",
        illustration=at_box(_CHIPS, N_("The Deed"), (190, 0)),
    ),
    Cue(N_("The Ringwraiths ask as in Part 1. Try a Perception."), "ask-perceive"),
    Cue(N_("Frodo is in section IV. Tap section V, where Gandalf is."), "area-V"),
    Cue(N_("What will the app say?"), "next"),
    Cue(N_("Yes! They sense Gandalf just as they sense Frodo, so he can lead them astray.")),
    Cue(
        N_("Frodo wins on the last row of his card. In play, the ? at the top explains each step.")
    ),
)

FIRST_EVENING = (
    TEACH_THE_TABLE,
    Lesson(
        N_("The keypad, the questions and an Encounter."),
        BOX_SET_UP[:1],
        _PART_ONE,
        title=N_("The Hunt with your box: Part 1"),
    ),
    Lesson(
        N_("The Journey card, Gandalf and his Deeds."),
        (*BOX_SET_UP, DICE, "adjust corruption 4", "write A"),
        _PART_TWO,
        seed=1,
        title=N_("The Hunt with your box: Part 2"),
    ),
)
