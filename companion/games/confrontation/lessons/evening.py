"""An owner's first evening: the box on the table, and the app for its combats alone."""

from companion.common.words import N_
from companion.games.confrontation.lessons import posters
from companion.ui.game.lesson import Cue, Lesson

_WAY_OUT = {
    "yes": [Cue(N_("Move Aragorn back on the real board, and hide both fighters again."))],
    "no": [Cue(N_("With no way out, the Retreat is worth 0. Take Aragorn off the board."))],
}
_CUES = (
    Cue(
        N_("Open the box, and choose sides. Each has its own way to win."),
        illustration=posters.two_sides,
    ),
    Cue(
        N_("Stand your nine pieces as you like, so that only you see their faces."),
        illustration=posters.set_up,
    ),
    Cue(
        N_("Sauron starts. Take turns to move one piece forward. The app is not told."),
        illustration=posters.limits,
    ),
    Cue(
        N_("Entering an enemy’s region starts a combat. Say that Aragorn attacks: tap him."),
        "fighter-aragorn",
    ),
    Cue(N_("Both players show their piece. The defender is Shelob: tap her."), "fighter-shelob"),
    Cue(N_("Their powers apply first, the Fellowship’s before Sauron’s. Here, neither matters.")),
    Cue(
        N_("Each picks a real card in secret, and both turn them up. The Fellowship shows its 4."),
        "card-fellowship-4",
    ),
    Cue(N_("Sauron shows the Eye. Tap it too."), "card-sauron-eye"),
    Cue(N_("The lower total falls, or both on a tie. Take Shelob off, and discard both cards.")),
    Cue(
        N_("The Eye was a text card. These apply before the numbers, Sauron’s first."),
        illustration=posters.text_cards,
    ),
    Cue(N_("If a second enemy stands in that region, the attacker has to fight on."), "fight-on"),
    Cue(N_("It is the Warg."), "fighter-warg"),
    Cue(
        N_("Spent cards stay out until all nine are used. Now the Fellowship shows its Retreat."),
        "card-fellowship-retreat",
    ),
    Cue(N_("Sauron shows his 6."), "card-sauron-6"),
    Cue(
        N_("The app cannot see the board, so it asks when that matters. Give either answer."),
        "|".join(_WAY_OUT),
        branches=_WAY_OUT,
    ),
    Cue(
        N_("Later, Frodo walks into Mordor. That is no combat, so it is “Something else”."),
        "record",
    ),
    Cue(N_("The Balrog’s ambush and the endings are here. Tap the Ring."), "ending-mordor"),
    Cue(N_("The app asks before it ends a game."), "confirm"),
    Cue(N_("For your own game, tap The Confrontation, and choose “Combats only”."), "done"),
)

ONE_PAD = Lesson(
    N_("You move, and the app settles combats."),
    (),
    _CUES,
    {"play": "pad"},
    title=N_("The Confrontation with your box"),
)
