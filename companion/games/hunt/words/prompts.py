"""What to do next, in a sentence."""

from companion.common.words import N_, _, ngettext
from companion.games.hunt.terms import NIGHT
from companion.games.hunt.views import BearerView, TableView
from companion.games.hunt.words import names

_PROMPTS = {
    "starts": N_("Which three locations on the board are Frodo’s starts?"),
    "start": N_("Ring-bearer: draw a start token in secret, and enter it."),
    "information": N_("Ring-bearer: draw five Information tokens in secret, and enter them."),
    "lead": N_("Draw lots for the Lead player."),
    "reroll": N_("Roll the chosen dice again."),
    "extra-move": N_("Ring-bearer: enter Frodo’s extra move."),
    "encounter": N_("Encounter! How many Nazgûl are at Frodo’s location or next to it?"),
    "shield": N_("Ring-bearer: flip a Company card to cancel one tile, or suffer them all."),
    "escape": N_("Ring-bearer: Escape in secret, by moving or by staying."),
    "rescue": N_("Ring-bearer: how many more moves did Frodo need to reach an exit?"),
    "letter": N_("Part 1 is over. Go on now, or pack Gandalf’s Letter for another evening."),
    "journey": N_("Ring-bearer: take a Journey card in secret."),
    "rows": N_("Ring-bearer: enter the Journey card down to Frodo’s row."),
    "deeds": N_("Ring-bearer: draw four Deed tokens in secret, and enter them."),
    "gandalf-start": N_("Ring-bearer: choose the token on which Gandalf starts."),
    "repel": N_("Ring-bearer: push the Nazgûl there up to 2 steps away, and discard a die."),
    "flight": N_("Gandalf flees. Ring-bearer: draw a Deed token in secret, and enter it."),
    "route": N_("Ring-bearer: step back and change route, or keep the Journey card?"),
    "lord": N_("Lead player: which of your Nazgûl is the Lord?"),
    "pick-journey": N_("Ring-bearer: keep the short Journey card or the long one, in secret."),
    "pick-token": N_("Gandalf hides. Ring-bearer: choose the Deed token that he goes to."),
    "drop-ally": N_("Ring-bearer: you hold six Ally cards, so discard one."),
    "drop-sorcery": N_("Ringwraiths: you hold six Sorcery cards, so discard one."),
    "sorcery": N_("Ringwraiths: play a Sorcery card, or draw one."),
}
_DEALING = {
    "deal-card": N_("The app deals a card, in secret."),
    "start": N_("The app draws Frodo’s start, in secret."),
    "information": N_("The app draws five Information tokens, in secret."),
    "tiles": N_("The app draws a Corruption tile."),
    "journey": N_("The app draws from the Journey cards, in secret."),
    "deeds": N_("The app draws four Deed tokens, in secret."),
    "flight": N_("Gandalf flees. The app draws a Deed token, in secret."),
    "hide": N_("Gandalf hides. The app draws from the Deed tokens, in secret."),
}


def prompt(view: TableView) -> str:
    if view.ending:
        return _(names.ENDINGS[view.ending])
    if isinstance(view, BearerView) and view.needs_area:
        return _("In which area is location {location}?", location=view.needs_area)
    if view.dealing:
        return _(_DEALING[view.step])
    if view.step == "repel" and view.tracking:
        return _("Ring-bearer: discard one of the Ringwraiths’ dice.")
    if view.step == "rescue" and isinstance(view, BearerView) and view.to_exit:
        return ngettext(
            "Ring-bearer: by the map, Frodo needed {n} more move to reach an exit.",
            "Ring-bearer: by the map, Frodo needed {n} more moves to reach an exit.",
            view.to_exit,
        )
    return _(_PROMPTS[view.step]) if view.step in _PROMPTS else _VARYING[view.step](view)


def summary(table: TableView) -> str:
    if table.ending:
        return _(names.ENDINGS[table.ending])
    if table.step == "letter":
        return _("Gandalf’s Letter, Corruption {corruption}", corruption=table.corruption)
    return _(
        "Part {part}, step {track}, Corruption {corruption}",
        part=table.part,
        track=table.track,
        corruption=table.corruption,
    )


def _give(view: TableView) -> str:
    return ngettext(
        "Ring-bearer: give one Information token to the Ringwraiths.",
        "Ring-bearer: give {n} Information tokens to the Ringwraiths.",
        view.variants.information_given,
    )


def _roll(view: TableView) -> str:
    if view.day and view.cards:
        return _("Refresh: both sides have drawn a card. Roll the dice.")
    if view.day:
        return _("Refresh: the Ring-bearer draws an Ally card, the Lead player a Sorcery card.")
    if view.tracking:
        return _("The Nazgûl are in place. Roll the dice.")
    if view.part == 1:
        return _("Place each Nazgûl on a different start location, then roll the dice.")
    if view.nazgul_starts:
        return _(
            N_("Place two Nazgûl on {one} and two on {other}, one as the Lead’s Lord, then roll.")
            if view.lord
            else N_("Place two Nazgûl on {one} and two on {other}, then roll the dice."),
            one=view.nazgul_starts[0],
            other=view.nazgul_starts[1],
        )
    if view.lord:
        return _("Place two Nazgûl on 28 and two on 33, one of the Lead’s as the Lord, then roll.")
    return _("Place two Nazgûl on 28 and two on 33, then roll the dice.")


def _ringbearer(view: TableView) -> str:
    if not view.moved and view.turn == NIGHT:
        return _("Ring-bearer: Frodo rests, or moves for 1 Corruption.")
    if not view.moved:
        return _("Ring-bearer: move Frodo.")
    if view.part == 2 and not view.gandalf_out and not view.gandalf_moved:
        return _("Ring-bearer: move Gandalf.")
    return _("Ring-bearer: play a card if you wish, then end your turn.")


def _ringwraiths(view: TableView) -> str:
    if view.frodo_found:
        return _("Ringwraiths: close in, then end the turn for the Encounter.")
    if view.night_move:
        return _("Ringwraiths: Frodo moved by Night, so your Hunts are free.")
    return _("Ringwraiths: each Nazgûl may move and take one action.")


def _question(view: TableView) -> str:
    assert view.question
    question = names.question_text(view.question.kind, view.question.target)
    return _("{question}. Ring-bearer: answer, or cancel it with a card.", question=question)


def _tiles(view: TableView) -> str:
    return _(
        "Ring-bearer: draw Corruption tile {number} of {count}, and enter it.",
        number=len(view.tiles) + 1,
        count=view.tiles_due,
    )


def _hide(view: TableView) -> str:
    if view.spare_deeds == 1:
        return _("Gandalf hides. Ring-bearer: draw the last Deed token, and enter it.")
    return _("Gandalf hides. Ring-bearer: draw two Deed tokens; enter one, and box it.")


def _place(view: TableView) -> str:
    number = view.placing_order[len(view.nazgul)]
    return _("Ringwraiths: place Nazgûl {number} on a start location.", number=number)


def _sweep(view: TableView) -> str:
    return _("Sweep: move Nazgûl {number} one step, or leave it.", number=view.shifting[0])


def _push(view: TableView) -> str:
    return _("Ring-bearer: push Nazgûl {number} up to 2 steps away.", number=view.shifting[0])


_VARYING = {
    "place": _place,
    "sweep": _sweep,
    "push": _push,
    "give": _give,
    "roll": _roll,
    "ringbearer": _ringbearer,
    "ringwraiths": _ringwraiths,
    "question": _question,
    "tiles": _tiles,
    "hide": _hide,
}
