"""The store's demo: a few turns as the Fellowship, with six pieces left on each side."""

import json
from functools import partial

from companion.common.words import N_
from companion.games.confrontation.lessons import posters
from companion.ui.game.lesson import Cue, Lesson

_PIECES = {
    **{"frodo": "eregion", "sam": "cardolan", "gimli": "caradhras", "aragorn": "high-pass"},
    **{"boromir": "enedwaith", "gandalf": "rhudaur"},
    **{"orcs": "rohan", "witch-king": "fangorn", "warg": "dagorlad"},
    **{"black-rider": "gondor", "flying-nazgul": "mordor", "cave-troll": "mordor"},
}
_NAME_PLATE_MARGIN = 22
_OUTCOMES = {
    "4": N_("Sauron played his 6, and 9 beats 8. Aragorn falls, but the Ring is safe."),
    "sacrifice": N_("Aragorn takes the Nazgûl down with him, and Sauron’s 6 is wasted."),
    "cloak": N_("Well guessed! The Cloak cancels Sauron’s 6, and Aragorn wins by 4 to 3."),
    "retreat": N_("Aragorn slips away. The Nazgûl lives, but Sauron’s 6 is wasted."),
}
_BRANCHES = {f"card-fellowship-{card}": [Cue(told, "next")] for card, told in _OUTCOMES.items()}
_BRANCHES["card-fellowship-retreat"].insert(
    0, Cue(N_("A Retreat leads backward. Tap Rhudaur."), "retreat-rhudaur")
)
_CUES = (
    Cue(
        N_("A duel for two players, with nine characters each. Will the Ring get through?"),
        illustration=posters.two_sides,
    ),
    Cue(
        N_("You lead the Fellowship, in blue, in mid-game. Bring Frodo to Mordor."),
        illustration=partial(posters.the_road, frodo_in=_PIECES["frodo"]),
    ),
    Cue(
        N_("But Sauron sees only the backs of your pieces. So you can bluff."),
        illustration=partial(posters.as_sauron_sees_it, places=_PIECES),
    ),
    Cue(
        N_("Each turn, you move one piece one region forward. Tap Gimli."),
        "piece-gimli",
        margin=_NAME_PLATE_MARGIN,
    ),
    Cue(N_("Who is hiding in Rohan? Attack, and find out."), "region-rohan"),
    Cue(
        N_(
            "The Orcs! Every character has a power. "
            "Gimli’s defeats them at once, before any card is played."
        ),
        "next",
        then=("move black-rider rohan", "card 2"),
    ),
    Cue(
        N_("Sauron strikes back, 3 against 3. Each side adds a secret card: play your 5."),
        "card-fellowship-5",
    ),
    Cue(
        N_(
            "8 beats 5, and a tie would defeat both. "
            "A played card returns only when all nine cards are used."
        ),
        "next",
    ),
    Cue(
        N_("Your turn again. Now try a bluff: tap Frodo."), "piece-frodo", margin=_NAME_PLATE_MARGIN
    ),
    Cue(
        N_(
            "The tunnel is too obvious. "
            "Send him into the Misty Mountains: who would risk Frodo there?"
        ),
        "region-misty-mountains",
    ),
    Cue(
        N_("Sauron sees two pieces in the mountains, and has to guess which is Frodo…"),
        then=("move flying-nazgul high-pass", "card 6"),
    ),
    Cue(N_("Wrong guess! The Nazgûl has flown onto Aragorn, and Frodo stays hidden.")),
    Cue(
        N_(
            "Besides numbers, both hands hold a few trick cards. "
            "A trick acts before any number counts."
        ),
        illustration=posters.text_cards,
    ),
    Cue(
        N_("Will Sauron play his 6, or cancel a trick with his Eye? Outguess him."),
        "|".join(_BRANCHES),
        branches=_BRANCHES,
    ),
    Cue(
        N_(
            "Frodo is three moves from Mordor. Play on! "
            "The app marks the enemies that you have seen."
        )
    ),
)

LESSON = Lesson(
    N_("A duel of bluff, with pieces that hide their faces."),
    (),
    _CUES,
    {"position": json.dumps({"to_move": "fellowship", "pieces": _PIECES})},
    bot="sauron",
    level="gentle",
)
