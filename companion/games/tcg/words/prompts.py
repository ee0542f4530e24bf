"""Who is to do what: a call to that person, and a line that says more."""

from collections.abc import Callable
from typing import NamedTuple

from companion.common.words import N_, _, ngettext
from companion.games.tcg.terms import FULL, LAST_SITE
from companion.games.tcg.views import TableView
from companion.games.tcg.words import names


class Address(NamedTuple):
    call: str
    detail: str = ""


_PLAIN = {
    "first": (N_("Who goes first?"), N_("Draw lots, or touch the player who begins.")),
    "shadow": (N_("{player}, play your Shadow cards."), N_("Pay for them from the pool.")),
    "maneuver": (N_("{player}, maneuver or pass."), ""),
    "archery-target": (
        N_("{player}, choose your target."),
        N_("Which Shadow player’s minions are shot at?"),
    ),
    "shadow-assignment": (
        N_("{player}, assign your minions."),
        N_("Those left over may attack any companion."),
    ),
    "sam": (N_("{player}, does Sam take the Ring?"), N_("Frodo is dead.")),
}


def address(table: TableView) -> Address:
    if table.winner:
        return Address(names.victory(table.winner, table.reason or ""))
    player = names.player_name(table.actor)
    if table.step in _PLAIN:
        call, detail = _PLAIN[table.step]
        return Address(_(call, player=player), detail and _(detail))
    return _WORDED[table.step](table, player)


def prompt(table: TableView) -> str:
    return " ".join(filter(None, address(table)))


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


def _starting(table: TableView, player: str) -> Address:
    call = _("{player}, form your fellowship.", player=player)
    if table.depth != FULL:
        return Address(call, _("How many starting companions, with Frodo?"))
    if not table.actions:
        return Address(call, _("Play Frodo, your Ring-bearer."))
    if any(held.active and held.card.type == "ring" for held in table.cards):
        return Address(call, _("Add your starting companions."))
    return Address(call, _("Add the Ring and your starting companions."))


def _site(table: TableView, player: str) -> Address:
    call = _("{player}, play site {site}.", player=player, site=table.site_due)
    is_first = table.site_due == 1
    return Address(
        call, _("Which way is its arrow?") if is_first else _("What is its shadow number?")
    )


def _sanctuary(table: TableView, player: str) -> Address:
    left = ngettext(
        "The sanctuary can heal {n} more wound.",
        "The sanctuary can heal {n} more wounds.",
        table.heals,
    )
    return Address(_("{player}, heal your companions.", player=player), left)


def _fellowship(table: TableView, player: str) -> Address:
    call = _("{player}, play cards, then move.", player=player)
    return Address(call, _("First heal up to 5 wounds at the sanctuary.") if table.heals else "")


def _archery(table: TableView, player: str) -> Address:
    if not table.volleys:
        call = _("{player}, count the archers.", player=player)
        return Address(call, _("The fellowship takes its wounds first."))
    minions, fellowship = (volley.total for volley in table.volleys)
    if not minions and not fellowship:
        return Address(_("{player}, nobody shoots.", player=player))
    totals = _(
        "Archery: {minions} for the minions, {fellowship} for the fellowship.",
        minions=minions,
        fellowship=fellowship,
    )
    return Address(_("{player}, loose the arrows.", player=player), totals)


def _wounds(player: str, count: int) -> str:
    return ngettext(
        "{player}, place {n} wound.", "{player}, place {n} wounds.", count, player=player
    )


def _arrows(table: TableView, player: str) -> Address:
    return Address(_wounds(player, table.arrows), _("The arrows strike."))


def _threats(table: TableView, player: str) -> Address:
    return Address(_wounds(player, table.threat_wounds), _("The threats come true."))


def _assignment(table: TableView, player: str) -> Address:
    call = _("{player}, assign your defenders.", player=player)
    if table.fierce:
        return Address(call, _("Only the fierce minions attack."))
    return Address(call, _("The Shadow then assigns the minions left over."))


def _ambush(table: TableView, player: str) -> Address:
    call = _("{player}, spring the ambush?", player=player)
    return Address(call, _("It adds {added} twilight.", added=table.ambush_due))


def _skirmishes(table: TableView, player: str) -> Address:
    if table.assignments:
        return Address(_("{player}, choose a skirmish.", player=player))
    call = _("{player}, the skirmishes are over.", player=player)
    return Address(call, _("Apply any card that they trigger."))


def _skirmish(table: TableView, player: str) -> Address:
    if table.depth == FULL or table.actor != table.active:
        call = _("{player}, act or pass.", player=player)
        return Address(call, _("Skirmish actions go round until all pass."))
    call = _("{player}, fight each skirmish.", player=player)
    if table.fierce:
        return Address(call, _("Only the fierce minions attack."))
    return Address(call, _("Take them in the order you like."))


def _bearer(table: TableView, player: str) -> Address:
    due = table.bearer_wounds
    if table.ring_on:
        turned = ngettext(
            "It turns {n} wound into a burden.", "It turns {n} wounds into burdens.", due
        )
        return Address(_("{player}, the Ring is on.", player=player), turned)
    faced = ngettext("The Ring-bearer faces {n} wound.", "The Ring-bearer faces {n} wounds.", due)
    return Address(_("{player}, put on the Ring?", player=player), faced)


def _regroup(table: TableView, player: str) -> Address:
    if table.free.out:
        call = _("{player}, finish this turn.", player=player)
        return Address(call, _("The Shadow reconciles and discards its minions."))
    first = _("The Shadow reconciles first.")
    if table.moves < table.move_limit and table.free.site < LAST_SITE:
        return Address(_("{player}, move again or stop.", player=player), first)
    return Address(_("{player}, reconcile and stop.", player=player), first)


_WORDED: dict[str, Callable[[TableView, str], Address]] = {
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
