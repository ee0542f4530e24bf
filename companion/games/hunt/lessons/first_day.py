"""“Teach the table”: the rules in pictures, then one Day on the screen, with made-up numbers."""

from companion.common.words import N_
from companion.games.hunt.lessons.keys import typing
from companion.games.hunt.lessons.teaching import RULES
from companion.ui.game.lesson import Cue, Lesson

BOX_SET_UP = ("starts 1 2 3", "start 1", "area I-A", "information 8 14 19 27 35", "give 8")
_DAY = (
    Cue(
        N_("Now one Day on the screen. Roll the real dice, and tap how many are Shadows: say 1."),
        "shadows-1",
    ),
    Cue(
        N_("First Daylight turn. The Ring-bearer takes the screen. Just this once, all may watch."),
        "curtain",
    ),
    *typing(
        N_(
            "On our made-up map, one dot lies between Frodo at 1 and 10. Write a dot: tap it twice."
        ),
        ".",
    ),
    Cue(N_("Write it. The journal shuts, and the others know only that he has moved."), "next"),
    *typing(
        N_("Move your Nazgûl on the real board. One stops at 12 and Searches: type 1, 2."), "12"
    ),
    Cue(N_("Has Frodo ever been at 12? The app answers for him."), "next"),
    Cue(N_("No. Once all four Nazgûl have played, end the turn."), "end"),
    Cue(N_("Second Daylight turn. Open the journal."), "curtain"),
    *typing(
        N_("His dot puts 10 within reach. In a game, he checks that on the board. Type 1, 0."), "10"
    ),
    Cue(N_("Read its area off the board: say I-B. His last location is now 10."), "area-I-B"),
    Cue(N_("A Nazgûl in area I-B spends a Ring die on a Perception."), "ask-perceive"),
    Cue(N_("It could ask about all of section I. It chooses its own area: tap I-B."), "area-I-B"),
    Cue(N_("Is Frodo’s last location in it?"), "next"),
    Cue(N_("Yes! The other Nazgûl ride that way. End the turn."), "end"),
    Cue(N_("The third turn is Night. Open the journal."), "curtain"),
    Cue(N_("Moving would cost 1 Corruption, and make their Hunts free. Rest."), "rest"),
    Cue(
        N_("At Night a Nazgûl rides 2 steps, even by path. One reaches 10, and spends a Sword."),
        "ask-hunt",
    ),
    *typing(N_("Hunt at 10: type 1, 0."), "10"),
    Cue(N_("Has Frodo been there, and is it his last location?"), "next"),
    Cue(N_("Found! The other Nazgûl finish their moves. Then end the turn."), "end"),
    Cue(N_("Count the Nazgûl at 10, or one step from it. Say that there is only 1."), "involved-1"),
    Cue(N_("So the Ring-bearer draws one tile from the bag. Say that it is a 2."), "tile-2"),
    Cue(N_("He keeps his Company cards for a worse tile, and takes the 2 Corruption."), "next"),
    Cue(N_("The app has counted the Corruption. Now Frodo Escapes, in secret."), "curtain"),
    *typing(N_("He could move with 2 extra dots. He bluffs, and stays: tap the slash twice."), "/"),
    Cue(N_("Write it. Nobody else knows whether he has left."), "next"),
    Cue(N_("That was a Day. Start your own game: the app lists the set-up, and has every rule.")),
)

TEACH_THE_TABLE = Lesson(
    N_("Ten minutes for a group that has read nothing."),
    BOX_SET_UP,
    (*RULES, *_DAY),
    seed=1,
    title=N_("The Hunt: teach the table"),
)
