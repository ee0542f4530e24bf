"""What to do next, in a sentence."""

from companion.common.words import N_, _, listed, ngettext, player_in
from companion.engine.game import CONCEDED
from companion.games.hunt.terms import BEARER, BREE, NIGHT, RIVENDELL, WRAITHS, wraith_role
from companion.games.hunt.views import BearerView, TableView
from companion.games.hunt.words import names, people

_PROMPTS = {
    "starts": N_("Which three locations on the board are Frodo’s starts?"),
    "start": N_("{to} draw a start token in secret, and enter it."),
    "information": N_("{to} draw five Information tokens in secret, and enter them."),
    "lead": N_("Draw lots for the Lead player."),
    "reroll": N_("Roll the chosen dice again."),
    "extra-move": N_("{to} enter Frodo’s extra move."),
    "encounter": N_("Encounter! How many Nazgûl are at Frodo’s location or next to it?"),
    "shield": N_("{to} flip a Company card to cancel one tile, or suffer them all."),
    "escape": N_("{to} Escape in secret, by moving or by staying."),
    "rescue": N_("{to} how many more moves did Frodo need to reach an exit?"),
    "letter": N_(
        "Part 1 is over. Go on, seal Gandalf’s Letter for another evening, or finish here."
    ),
    "journey": N_("{to} take a Journey card in secret."),
    "rows": N_("{to} enter the Journey card down to Frodo’s row."),
    "deeds": N_("{to} draw four Deed tokens in secret, and enter them."),
    "gandalf-start": N_("{to} choose the token on which Gandalf starts."),
    "repel": N_("{to} push the Nazgûl there up to 2 steps away, and discard a die."),
    "flight": N_("Gandalf flees. {to} draw a Deed token in secret, and enter it."),
    "route": N_("{to} step back and change route, or keep the Journey card?"),
    "lord": N_("{to} which of your Nazgûl is the Lord?"),
    "pick-journey": N_("{to} keep the short Journey card or the long one, in secret."),
    "pick-token": N_("Gandalf hides. {to} choose the Deed token that he goes to."),
    "drop-ally": N_("{to} you hold six Ally cards, so discard one."),
    "drop-sorcery": N_("{to} you hold six Sorcery cards, so discard one."),
    "sorcery": N_("{to} play a Sorcery card, or draw one."),
}
_CAUSES = {
    RIVENDELL: N_("Frodo reaches Rivendell."),
    "corrupted-in-part-1": N_("Frodo is corrupted before Bree."),
    "corrupted-in-rescue": N_("Frodo is corrupted before help comes."),
    "corrupted-in-part-2": N_("Frodo is corrupted before Rivendell."),
    BEARER: N_("Frodo gives up the Ring."),
    WRAITHS: N_("The Nazgûl give up the hunt."),
}
"""By the ending, or by the seat that conceded."""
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
        return verdict(view)
    if isinstance(view, BearerView) and view.needs_area:
        return _("In which area is location {location}?", location=view.needs_area)
    if view.dealing:
        return _(_DEALING[view.step])
    if view.step == "repel" and view.tracking:
        return _("{to} discard one of the Ringwraiths’ dice.", to=_to(view))
    if view.step == "rescue" and isinstance(view, BearerView) and view.to_exit:
        return ngettext(
            "{to} by the map, Frodo needed {n} more move to reach an exit.",
            "{to} by the map, Frodo needed {n} more moves to reach an exit.",
            view.to_exit,
            to=_to(view),
        )
    if view.step in _PROMPTS:
        return _(_PROMPTS[view.step], to=_to(view))
    return _VARYING[view.step](view)


def verdict(table: TableView) -> str:
    """How the game ended, and who has won."""
    is_frodos = table.ending == RIVENDELL or table.conceded_by == WRAITHS
    roles = [BEARER] if is_frodos else map(wraith_role, range(1, table.variants.players))
    winners = list(map(player_in, roles))
    if table.ending == BREE or (table.ending != CONCEDED and not all(winners)):
        return _(names.ENDINGS[table.ending or ""])
    won = _("The Ring-bearer wins.") if is_frodos else _("The Ringwraiths win.")
    if all(winners):
        won = ngettext("{players} wins.", "{players} win.", len(winners), players=listed(winners))
    return f"{_(_CAUSES[table.conceded_by or table.ending or ''])} {won}"


def ride(view: TableView, figure: int) -> str:
    to = people.to_a_wraith(view.variants.owners[figure - 1], view.variants)
    return _("{to} ride the {colour} Nazgûl.", to=to, colour=people.colour(figure))


def for_all_riders(view: TableView) -> str:
    """Where the app does not follow whose Nazgûl it is."""
    to = people.to_the_wraiths()
    if view.frodo_found:
        return _("{to} close in, then end the turn for the Encounter.", to=to)
    if view.night_move:
        return _("{to} Frodo moved by Night, so your Hunts are free.", to=to)
    if view.variants.players > 2 and view.variants.order == "book":
        order = people.order_of_play(view.variants, view.lead)
        return _("{players} ride, in that order.", players=order)
    return _("{to} each Nazgûl may move and take one action.", to=to)


def advice_to_a_rider(view: TableView) -> str:
    if view.frodo_found:
        return _("Frodo is found: close in for the Encounter.")
    if view.night_move:
        return _("Frodo moved by Night, so Hunts are free.")
    if view.turn == NIGHT:
        return _("At Night, it may move 2 steps.")
    return _("Move and act, in either order.")


def _to(view: TableView) -> str:
    if view.player_due:
        return people.to_a_wraith(view.player_due, view.variants)
    is_theirs = view.step in ("ringwraiths", "sorcery", "drop-sorcery")
    return people.to_the_wraiths() if is_theirs else people.to_the_bearer()


def summary(table: TableView) -> str:
    if table.ending:
        return verdict(table)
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
        "{to} give one Information token to the Ringwraiths.",
        "{to} give {n} Information tokens to the Ringwraiths.",
        view.variants.information_given,
        to=_to(view),
    )


def _roll(view: TableView) -> str:
    if view.day and view.cards:
        return _("Refresh: both sides have drawn a card. Roll the dice.")
    lead = player_in(wraith_role(view.lead))
    if view.day and lead and (bearer := player_in(BEARER)):
        sentence = N_("{bearer} draws an Ally card. {lead} draws a Sorcery card, and rolls.")
        return _(sentence, bearer=bearer, lead=lead)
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
        return _("{to} Frodo rests, or moves for 1 Corruption.", to=_to(view))
    if not view.moved:
        return _("{to} move Frodo.", to=_to(view))
    if view.part == 2 and not view.gandalf_out and not view.gandalf_moved:
        return _("{to} move Gandalf.", to=_to(view))
    return _("{to} play a card if you wish, then end your turn.", to=_to(view))


def _ringwraiths(view: TableView) -> str:
    if not view.rider:
        return _("All four Nazgûl have played. End the turn.")
    if not view.player_due:
        return for_all_riders(view)
    return f"{ride(view, view.rider)} {advice_to_a_rider(view)}"


def _question(view: TableView) -> str:
    assert view.question
    question = names.question_text(view.question.kind, view.question.target)
    return _("{question}. {to} answer, or cancel it with a card.", question=question, to=_to(view))


def _tiles(view: TableView) -> str:
    return _(
        "{to} draw Corruption tile {number} of {count}, and enter it.",
        number=len(view.tiles) + 1,
        count=view.tiles_due,
        to=_to(view),
    )


def _hide(view: TableView) -> str:
    if view.spare_deeds == 1:
        return _("Gandalf hides. {to} draw the last Deed token, and enter it.", to=_to(view))
    return _("Gandalf hides. {to} draw two Deed tokens; enter one, and box it.", to=_to(view))


def _place(view: TableView) -> str:
    number = view.placing_order[len(view.nazgul)]
    return _("{to} place Nazgûl {number} on a start location.", number=number, to=_to(view))


def _sweep(view: TableView) -> str:
    return _("Sweep: move Nazgûl {number} one step, or leave it.", number=view.shifting[0])


def _push(view: TableView) -> str:
    return _("{to} push Nazgûl {number} up to 2 steps away.", number=view.shifting[0], to=_to(view))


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
