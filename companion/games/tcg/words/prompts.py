"""Who is to do what, in a sentence."""

from collections.abc import Callable

from companion.common.words import N_, _, ngettext
from companion.games.tcg.terms import FULL, LAST_SITE
from companion.games.tcg.views import TableView
from companion.games.tcg.words import names

_PLAIN = {
    "first": N_("Draw lots for the first player."),
    "shadow": N_("{player}: play Shadow cards, and pay for them from the pool."),
    "maneuver": N_("{player}: take a maneuver action, or pass."),
    "archery-target": N_("{player}: choose the Shadow player whose minions are shot at."),
    "shadow-assignment": N_("{player}: you may assign your remaining minions."),
    "sam": N_("{player}: Frodo is dead. Does Sam take the Ring?"),
}


def prompt(table: TableView) -> str:
    if table.winner:
        return names.victory(table.winner, table.reason or "")
    if table.step in _PLAIN:
        return _(_PLAIN[table.step], player=names.player_name(table.actor))
    return _WORDED[table.step](table)


def summary(table: TableView) -> str:
    if table.winner:
        return _("{player} won", player=names.player_name(table.winner))
    if not table.phase:
        return _("Set-up, {count} players", count=len(table.players))
    return _(
        "{player}, site {site}: {phase}",
        player=names.player_name(table.active),
        site=table.free.site,
        phase=names.phase_name(table.phase),
    )


def _starting(table: TableView) -> str:
    if table.depth != FULL:
        return _(
            "{player}: how many starting companions, with Frodo?",
            player=names.player_name(table.actor),
        )
    if not table.actions:
        return _("{player}: play Frodo, your Ring-bearer.", player=names.player_name(table.actor))
    if any(held.active and held.card.type == "ring" for held in table.cards):
        return _("{player}: add your starting companions.", player=names.player_name(table.actor))
    return _(
        "{player}: add the Ring and your starting companions.",
        player=names.player_name(table.actor),
    )


def _site(table: TableView) -> str:
    if table.site_due == 1:
        return _(
            "{player}: play site 1. Which way is its arrow?", player=names.player_name(table.actor)
        )
    return _(
        "{player}: play site {site}. What is its shadow number?",
        player=names.player_name(table.actor),
        site=table.site_due,
    )


def _sanctuary(table: TableView) -> str:
    return ngettext(
        "{player}: the sanctuary can heal {n} more wound.",
        "{player}: the sanctuary can heal {n} more wounds.",
        table.heals,
        player=names.player_name(table.actor),
    )


def _fellowship(table: TableView) -> str:
    if table.heals:
        return _(
            "{player}: heal up to 5 wounds at the sanctuary, play cards, then move.",
            player=names.player_name(table.actor),
        )
    return _("{player}: play Free Peoples cards, then move.", player=names.player_name(table.actor))


def _archery(table: TableView) -> str:
    if not table.volleys:
        return _(
            "Count each side’s archers. {player} takes wounds first.",
            player=names.player_name(table.actor),
        )
    minions, fellowship = (volley.total for volley in table.volleys)
    return _(
        "Archery: {minions} for the minions, {fellowship} for the fellowship.",
        minions=minions,
        fellowship=fellowship,
    )


def _arrows(table: TableView) -> str:
    return ngettext(
        "{player}: place {n} archery wound.",
        "{player}: place {n} archery wounds.",
        table.arrows,
        player=names.player_name(table.actor),
    )


def _threats(table: TableView) -> str:
    return ngettext(
        "{player}: place {n} threat wound.",
        "{player}: place {n} threat wounds.",
        table.threat_wounds,
        player=names.player_name(table.actor),
    )


def _assignment(table: TableView) -> str:
    if table.fierce:
        return _(
            "{player}: assign defenders to the fierce minions.",
            player=names.player_name(table.actor),
        )
    if table.depth == FULL:
        return _(
            "{player}: assign defenders to the minions.", player=names.player_name(table.actor)
        )
    return _(
        "{player} assigns defenders, then the Shadow the rest.",
        player=names.player_name(table.actor),
    )


def _ambush(table: TableView) -> str:
    added = table.card(table.ambush).ambush
    return _(
        "{player}: add {added} twilight for the ambush?",
        player=names.player_name(table.actor),
        added=added,
    )


def _skirmishes(table: TableView) -> str:
    if table.assignments:
        return _("{player}: choose the next skirmish.", player=names.player_name(table.actor))
    return _("The skirmishes are over. Apply any card that they trigger.")


def _skirmish(table: TableView) -> str:
    if table.depth == FULL or table.actor != table.active:
        return _(
            "{player}: take a skirmish action, or pass.", player=names.player_name(table.actor)
        )
    if table.fierce:
        return _(
            "{player}: fight each fierce skirmish in turn.", player=names.player_name(table.actor)
        )
    return _(
        "{player}: fight each skirmish, in the order you like.",
        player=names.player_name(table.actor),
    )


def _bearer(table: TableView) -> str:
    if table.ring_on:
        return ngettext(
            "{player}: the Ring turns {n} wound into a burden.",
            "{player}: the Ring turns {n} wounds into burdens.",
            table.bearer_wounds,
            player=names.player_name(table.actor),
        )
    return ngettext(
        "{player}: the Ring-bearer faces {n} wound. Put on the Ring?",
        "{player}: the Ring-bearer faces {n} wounds. Put on the Ring?",
        table.bearer_wounds,
        player=names.player_name(table.actor),
    )


def _regroup(table: TableView) -> str:
    if table.free.out:
        return _("The Shadow reconciles and discards its minions, to finish the turn.")
    if table.moves < table.move_limit and table.free.site < LAST_SITE:
        return _(
            "The Shadow reconciles. {player}: move again, or reconcile and stop.",
            player=names.player_name(table.actor),
        )
    return _(
        "The Shadow reconciles, then {player}: no move is left.",
        player=names.player_name(table.actor),
    )


_WORDED: dict[str, Callable[[TableView], str]] = {
    "starting": _starting,
    "site": _site,
    "sanctuary": _sanctuary,
    "fellowship": _fellowship,
    "archery": _archery,
    "archery-fellowship": _arrows,
    "archery-minions": _arrows,
    "assignment": _assignment,
    "ambush": _ambush,
    "skirmishes": _skirmishes,
    "skirmish": _skirmish,
    "bearer": _bearer,
    "threats": _threats,
    "regroup": _regroup,
}
