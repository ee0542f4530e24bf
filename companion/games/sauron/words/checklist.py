"""What to take from the box before the first turn."""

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


def checklist(view: TableView) -> list[str]:
    variants = view.variants
    hobbits = ", ".join(map(names.figure_and_player, view.names))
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
