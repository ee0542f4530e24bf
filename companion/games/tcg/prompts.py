"""Who is to do what, in a sentence."""

from collections.abc import Callable

from companion.core.words import N_, _, ngettext
from companion.games.tcg import names
from companion.games.tcg.state import FULL, LAST_SITE
from companion.games.tcg.views import TableView

_PLAIN = {
    "first": N_("Draw lots for the first player."),
    "shadow": N_("Player {player}: play Shadow cards, and pay for them from the pool."),
    "maneuver": N_("Player {player}: take a maneuver action, or pass."),
    "archery-target": N_("Player {player}: choose the Shadow player whose minions are shot at."),
    "shadow-assignment": N_("Player {player}: you may assign your remaining minions."),
    "sam": N_("Player {player}: Frodo is dead. Does Sam take the Ring?"),
}


def prompt(table: TableView) -> str:
    if table.winner:
        return names.victory(table.winner, table.reason or "")
    if table.step in _PLAIN:
        return _(_PLAIN[table.step], player=table.actor)
    return _WORDED[table.step](table)


def summary(table: TableView) -> str:
    if table.winner:
        return _("Player {player} won", player=table.winner)
    if not table.phase:
        return _("Set-up, {count} players", count=len(table.players))
    return _(
        "Player {player}, site {site}: {phase}",
        player=table.active,
        site=table.free.site,
        phase=names.phase_name(table.phase),
    )


def _starting(table: TableView) -> str:
    if table.depth != FULL:
        return _("Player {player}: how many starting companions, with Frodo?", player=table.actor)
    if not table.actions:
        return _("Player {player}: play Frodo, your Ring-bearer.", player=table.actor)
    return _("Player {player}: add the Ring and your starting companions.", player=table.actor)


def _site(table: TableView) -> str:
    if table.site_due == 1:
        return _("Player {player}: play site 1. Which way is its arrow?", player=table.actor)
    return _(
        "Player {player}: play site {site}. What is its shadow number?",
        player=table.actor,
        site=table.site_due,
    )


def _sanctuary(table: TableView) -> str:
    return ngettext(
        "Player {player}: the sanctuary can heal {n} more wound.",
        "Player {player}: the sanctuary can heal {n} more wounds.",
        table.heals,
        player=table.actor,
    )


def _fellowship(table: TableView) -> str:
    if table.heals:
        return _(
            "Player {player}: heal up to 5 wounds at the sanctuary, play cards, then move.",
            player=table.actor,
        )
    return _("Player {player}: play Free Peoples cards, then move.", player=table.actor)


def _archery(table: TableView) -> str:
    if not table.volleys:
        return _(
            "Count each side’s archers. Player {player} takes wounds first.", player=table.actor
        )
    minions, fellowship = (volley.total for volley in table.volleys)
    return _(
        "Archery: {minions} for the minions, {fellowship} for the fellowship.",
        minions=minions,
        fellowship=fellowship,
    )


def _arrows(table: TableView) -> str:
    return ngettext(
        "Player {player}: place {n} archery wound.",
        "Player {player}: place {n} archery wounds.",
        table.arrows,
        player=table.actor,
    )


def _assignment(table: TableView) -> str:
    if table.fierce:
        return _("Player {player}: assign defenders to the fierce minions.", player=table.actor)
    if table.depth == FULL:
        return _("Player {player}: assign defenders to the minions.", player=table.actor)
    return _("Player {player} assigns defenders, then the Shadow the rest.", player=table.actor)


def _ambush(table: TableView) -> str:
    added = table.card(table.ambush).ambush
    return _(
        "Player {player}: add {added} twilight for the ambush?", player=table.actor, added=added
    )


def _skirmishes(table: TableView) -> str:
    if table.assignments:
        return _("Player {player}: choose the next skirmish.", player=table.actor)
    return _("The skirmishes are over. Apply any card that they trigger.")


def _skirmish(table: TableView) -> str:
    if table.depth == FULL or table.actor != table.active:
        return _("Player {player}: take a skirmish action, or pass.", player=table.actor)
    if table.fierce:
        return _("Player {player}: fight each fierce skirmish in turn.", player=table.actor)
    return _("Player {player}: fight each skirmish, in the order you like.", player=table.actor)


def _bearer(table: TableView) -> str:
    if table.ring_on:
        return ngettext(
            "Player {player}: the Ring turns {n} wound into a burden.",
            "Player {player}: the Ring turns {n} wounds into burdens.",
            table.bearer_wounds,
            player=table.actor,
        )
    return ngettext(
        "Player {player}: the Ring-bearer faces {n} wound. Put on the Ring?",
        "Player {player}: the Ring-bearer faces {n} wounds. Put on the Ring?",
        table.bearer_wounds,
        player=table.actor,
    )


def _regroup(table: TableView) -> str:
    if table.free.out:
        return _("The Shadow reconciles and discards its minions, to finish the turn.")
    if table.moves < table.move_limit and table.free.site < LAST_SITE:
        return _(
            "The Shadow reconciles. Player {player}: move again, or reconcile and stop.",
            player=table.actor,
        )
    return _("The Shadow reconciles, then player {player}: no move is left.", player=table.actor)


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
    "regroup": _regroup,
}
