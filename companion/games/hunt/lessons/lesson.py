"""The demo: a short hunt, then Frodo's last Days before Bree, on the practice board."""

from companion.common.words import N_
from companion.games.hunt.lessons import posters
from companion.games.hunt.lessons.hunting import HUNTING
from companion.games.hunt.lessons.pointers import (
    a_card,
    at_exits,
    at_place,
    without_banner,
)
from companion.games.hunt.lessons.teaching import REACH
from companion.games.hunt.screens.public.bree import ENDS_AT_BREE
from companion.games.hunt.terms import WRAITHS
from companion.ui.game.lesson import Cue, Lesson
from companion.ui.game.pointers import at_box
from companion.ui.game.posters import together
from companion.ui.kit.box import Box

ON_SCREEN = {"board": "practice", "nazgul": "on", "draw": "app"}
DICE = "roll ring ring sword sword sorcery shadow"
SET_UP = (
    *("start 8", "information 2 17 20 41 50", "give 2"),
    *("place 34", "place 38", "place 25", "place 48"),
)
_OPENING = (
    *("deal shortcut", "deal thunder", "deal false-trail", "deal gallop", *SET_UP),
    *(DICE, "play thunder ring", "write 11", "end", "end", "write 14", "end", "end"),
    *("write 15", "end", "end", "deal hearth", "deal crows"),
    *(DICE, "play shortcut", "write dot", "write 30", "end", "end", "write 32", "end", "end"),
    *("write 34", "end", "end", "deal shortcut", "deal spy"),
    *(DICE, "adjust nazgul 1 32", "adjust corruption 5"),
)
_COUNTS = Box(530, 51, 76, 28)
_DICE = Box(626, 50, 168, 30)
_TILES = Box(568, 244, 136, 68)
_TRACK = Box(270, 234, 190, 86)
_FIGURE = (13, -12)
_GALLOP = ("nazgul 3 spend sorcery sorcery", "cast gallop", "nazgul 3 move 39")

_PERCEIVED = {
    "play-false-trail": [
        Cue(N_("Foiled! They have spent their die, and learnt nothing."), then=_GALLOP)
    ],
    "next": [
        Cue(
            N_("The app answers for you, and never lies. You keep the card, but they know."),
            then=_GALLOP,
        )
    ],
}
_CUES = (
    Cue(
        N_("A chase in two Parts: from the Shire to Bree, then on to Rivendell."),
        illustration=posters.two_sides,
    ),
    HUNTING,
    Cue(
        N_(
            "You are Frodo, in Part 1. Reach one of the three exits to Bree: you have 9 moves left."
        ),
        illustration=together(
            at_place("34", N_("You are here"), (0, -125), (20, -19)),
            at_exits(N_("The exits to Bree"), (-150, -75)),
        ),
    ),
    Cue(
        N_("Four Nazgûl hunt you. You see them, but they see neither you nor your green trail."),
        illustration=together(
            at_place("32", N_("A Nazgûl, right behind you"), (-110, -100), _FIGURE),
            at_place("38", N_("Another"), (-110, -70), _FIGURE),
        ),
    ),
    Cue(
        N_("Each turn you move once, to a location ringed in orange. Tap 36."),
        "space-36",
        illustration=at_place("36", N_("Tap here"), (0, -85)),
    ),
    Cue(
        N_("Write it in your secret journal. They learn that you moved, but not where."),
        "next",
        then=("nazgul 1 move 34", "nazgul 1 search", "answer"),
    ),
    Cue(
        N_("Each Nazgûl may ride and take one action. A Search asks: has Frodo ever been here?"),
        then=("nazgul 2 move 35", "nazgul 2 perceive area"),
        illustration=at_place("34", N_("Yes: they have your trail"), (-210, -10), _FIGURE),
    ),
    Cue(
        N_(
            "A Perception asks if you are among the purple locations. "
            "You are! Foil it with a card, or answer?"
        ),
        "|".join(_PERCEIVED),
        illustration=at_box(_DICE, N_("It costs them one of their dice"), (-150, 62)),
        branches=_PERCEIVED,
    ),
    Cue(
        N_("They hold secret Sorcery cards too. This one has sped a Nazgûl towards the exits."),
        then=("end",),
        illustration=together(
            a_card("gallop"), at_place("39", N_("Nazgûl 3"), (-130, -20), _FIGURE)
        ),
    ),
    Cue(
        N_("Some ways are too long for one move. A dot in your journal takes you further."),
        illustration=REACH,
    ),
    Cue(
        N_("Each dot that you write lets you cross one dot of the map. Write one now."),
        "key-mark",
    ),
    Cue(
        N_("Write the dot. It is a risk: for their questions, you are still at 36."),
        "next",
        then=("nazgul 1 move 36", "nazgul 1 hunt", "answer"),
    ),
    Cue(
        N_("A Hunt costs a die too. It is a Search that catches you at your last location. Found!"),
        then=("nazgul 2 move fork6", "end"),
        illustration=at_place("36", N_("Frodo is here!"), (-210, -10), _FIGURE),
    ),
    Cue(
        N_(
            "Two Nazgûl are near, so you draw two tiles of Corruption. "
            "You may cancel one: cancel the 3."
        ),
        "cancel-3",
        illustration=together(
            at_box(_TRACK, N_("Your Corruption: at 12, you lose"), (0, 75)),
            at_box(_TILES, N_("This Eye counts 1: 4 in all"), (0, -80)),
        ),
    ),
    Cue(
        N_("A friend takes the blow, and can help you no more. Choose one."), "flip-sam|flip-pippin"
    ),
    Cue(
        N_("Now Escape! You get two free dots, so you can leap far. Tap 46."),
        "space-46",
        illustration=together(without_banner, at_place("46", N_("Tap here"), (0, -80))),
    ),
    Cue(N_("Write it. Once more, they have lost you."), "next"),
    Cue(
        N_("You may play one card a turn. Open your hand."),
        "hand",
        illustration=at_box(_COUNTS, N_("Corruption"), (-60, 62)),
    ),
    Cue(N_("These are practice cards: the box has its own. Tap the Warm Hearth."), "card-hearth"),
    Cue(N_("Play it. Your friends, below, have powers too. Most cost a Fellowship token."), "next"),
    Cue(
        N_(
            "Now it is Night, and you may rest. "
            "Moving costs 1 Corruption, and their Hunts then cost no die."
        ),
        illustration=at_box(_COUNTS, N_("Healed by 2"), (-60, 62)),
    ),
    Cue(
        N_("A Search or a Hunt at a star gives them a new power, unless you got there first."),
        illustration=at_place("50", N_("An Information token"), (-120, -80), (4, -4)),
    ),
    Cue(
        N_("Bree is three moves away. The short way, or one that they do not expect? Play on!"),
        illustration=together(
            at_place("46", N_("You are here"), (-150, -70)),
            at_exits(N_("Any exit wins Part 1"), (-170, -125)),
        ),
    ),
)

LESSON = Lesson(
    N_("One player flees in secret. The others track him down."),
    _OPENING,
    _CUES,
    ON_SCREEN | {"cards": "practice"},
    ENDS_AT_BREE,
    bot=WRAITHS,
    level="gentle",
    seed=23,
)
