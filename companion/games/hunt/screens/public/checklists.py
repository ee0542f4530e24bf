"""What to do with the real box: setting up each Part, and packing Gandalf's Letter."""

from companion.common.words import _, ngettext
from companion.games.hunt.boards.shelf import PRACTICE, PRACTICE_NOTICE
from companion.games.hunt.views import TableView
from companion.games.hunt.words import cards, names, people


def setup_list(table: TableView) -> list[str]:
    if table.variants.board == PRACTICE:
        lines = [_(PRACTICE_NOTICE), _("The app draws its tokens, tiles and Journey cards.")]
        lines += [_(cards.NOTICE)] if table.cards else []
    elif table.cards:
        side = _("Board on its green side.") if table.part == 1 else _("Board on its orange side.")
        lines = [side, _(cards.NOTICE), _("The app draws its tokens, tiles and Journey cards.")]
    elif table.part == 1:
        lines = [
            _("Board on its green side. Beige tiles in the bag; red and grey ones aside."),
            _("Ring-bearer: the Frodo, Sam and Pippin cards, and 3 Ally cards."),
            _("Ringwraiths: share the 4 Nazgûl, and draw 1 Sorcery card each."),
        ]
        if table.found:
            lines.append(_("Information given: {places}.", places=", ".join(table.found)))
        for power in range(1, table.powers + 1):
            lines.append(_("Power gained: {power}", power=names.power_text(power)))
    else:
        lines = [
            _("Board on its orange side. Add the 3 grey tiles to those left in the bag."),
            _("Ring-bearer: add Strider. Merry has already joined.")
            if table.merry_came_early
            else _("Ring-bearer: add Strider and Merry."),
            _("Swap your Ally cards for as many orange ones."),
            _("Draw a short and a long Journey card, and keep one."),
            _("Ringwraiths: share out your Sorcery cards evenly."),
        ]
        if table.red_tiles:
            lines.insert(1, _("Red tiles in the Letter go back into the bag."))
        if table.lord:
            lines.append(_("The Lord of the Nazgûl replaces a Nazgûl of the Lead player."))
    if table.step == "roll" and table.variants.players > 2:
        order = people.order_of_play(table.variants, table.lead)
        lines.insert(0, _("From the Lead player, the order is {players}.", players=order))
    return lines


def letter_list(table: TableView) -> list[str]:
    if table.cards and table.variants.board != PRACTICE:
        return [_("The app keeps all that goes into the Letter.")]
    if table.variants.board == PRACTICE:
        return [_(PRACTICE_NOTICE), _("The app keeps all that goes into the Letter.")]
    company = ", ".join(_(names.COMPANY[card.name]) for card in table.company if not card.flipped)
    counted = (
        (
            table.fellowship,
            ngettext("{n} Fellowship token", "{n} Fellowship tokens", table.fellowship),
        ),
        (company, _("Unflipped Company cards: {cards}", cards=company)),
        (True, _("The Ring-bearer’s Ally cards")),
        (True, _("The Ringwraiths’ Sorcery cards. Box their deck and discards apart.")),
        (table.found, _("Information tokens found: {places}", places=", ".join(table.found))),
        (True, _("The discarded Corruption tiles")),
        (
            table.red_tiles,
            ngettext("{n} red tile from the bag", "{n} red tiles from the bag", table.red_tiles),
        ),
        (
            table.eyes,
            ngettext("{n} Eye from beside the track", "{n} Eyes from beside the track", table.eyes),
        ),
    )
    return [line for count, line in counted if count]
