"""Events, in sentences."""

from collections.abc import Callable

from companion.common.decoding import checked
from companion.common.words import N_, _, ngettext
from companion.engine.events import Event, Facts, sentence_for
from companion.games.tcg.arithmetic import Skirmish
from companion.games.tcg.words import names

_PLAIN = {
    "first": N_("{player} goes first."),
    "site-due": N_("{player} plays site {site}."),
    "starts-with": N_("{player} starts with {card}."),
    "draw-hands": N_("Everyone shuffles and draws 8 cards."),
    "turn": N_("{player}’s turn begins, with an empty pool."),
    "sanctuary": N_("The sanctuary may heal up to 5 wounds on companions."),
    "twilight": N_("Twilight +{added}: the pool holds {pool}."),
    "spent": N_("Twilight -{cost}: the pool holds {pool}."),
    "joined": N_("A companion joins, and adds {cost} twilight."),
    "played-free": N_("{player} plays {card}, and adds {cost} twilight."),
    "played-shadow": N_("{player} plays {card} for {cost} twilight."),
    "played-roaming": N_("{player} plays {card}, roaming, for {cost} twilight."),
    "maneuver-passed": N_("The maneuver phase is passed through."),
    "skip-maneuver": N_("A card has the maneuver phase skipped."),
    "skip-archery": N_("A card has the archery phase skipped."),
    "region": N_("The region adds {added} more."),
    "no-minion": N_("No minion is in play, so there is no more fighting."),
    "archery": N_("Archery: {minions} for the minions, {fellowship} for the fellowship."),
    "assigned": N_("{card} faces {minion}."),
    "unassigned": N_("{card} is no longer assigned."),
    "ambush": N_("{card} springs an ambush, and adds {added} twilight."),
    "passed": N_("{player} passes."),
    "all-passed": N_("Everyone has passed in a row, so the actions are over."),
    "skirmish-off": N_("The skirmish ends without being resolved."),
    "fierce": N_("The fierce minions attack again."),
    "healed": N_("{card} heals a wound."),
    "killed": N_("{card} is killed."),
    "companion-killed": N_("A companion is killed."),
    "bearer-killed": N_("The Ring-bearer is killed."),
    "discarded": N_("{card} is discarded."),
    "unburied": N_("{card} leaves the dead pile."),
    "transferred": N_("{bearer} now bears {card}."),
    "to-support": N_("{card} goes to the support area."),
    "ring-on": N_("The Ring-bearer puts on the Ring."),
    "ring-off": N_("The Ring-bearer takes off the Ring."),
    "burden": N_("A burden is added: {burdens} of {resistance}."),
    "sam": N_("Sam takes the Ring and its burdens, with a resistance of 5."),
    "new-bearer": N_("{card} is now the Ring-bearer."),
    "reshuffled": N_("{player} makes a new deck from the discards, for the only time."),
    "shadow-reconciles": N_("Each Shadow player reconciles to 8 cards."),
    "turn-over": N_("{player} reconciles to 8 cards, and the minions are discarded."),
    "turn-closed": N_("The minions are discarded."),
    "cards-removed": N_("Remove {player}’s pawn and cards, and discard any on them."),
    "set-shadow": N_("The shadow number of site {site} is now {value}."),
    "set-wounds": N_("Wounds on {card}: now {value}."),
    "arrow-left": N_("The arrow of site {site} now points left."),
    "arrow-right": N_("The arrow of site {site} now points right."),
}
_CHANGES = {
    "skirmish": N_("{card}: {stat} {amount:+} for this skirmish."),
    "regroup": N_("{card}: {stat} {amount:+} until the regroup phase."),
    "good": N_("{card}: {stat} {amount:+} for good."),
}


_MULTIPLES = {
    "skirmish": N_("For this skirmish, it takes {times} times the strength to overwhelm {card}."),
    "regroup": N_("Until regroup, it takes {times} times the strength to overwhelm {card}."),
    "good": N_("It now takes {times} times the strength to overwhelm {card}."),
}


def narrate(event: Event) -> str:
    if event.kind in _PLAIN and "player" in event.facts:
        named = {**event.facts, "player": names.player_name(event.facts["player"])}
        return _(_PLAIN[event.kind], **named)
    return sentence_for(event, _PLAIN, _WORDED)


def _moved(facts: Facts) -> str:
    return ngettext(
        "The move to site {site} adds {total} twilight: {shadow}, and {n} for a companion.",
        "The move to site {site} adds {total} twilight: {shadow}, and {n} for companions.",
        facts["companions"],
        site=facts["site"],
        shadow=facts["shadow"],
        total=facts["shadow"] + facts["companions"],
    )


def _skirmish(facts: Facts) -> str:
    outcome = checked(facts["skirmish"], Skirmish)
    return outcome.reason if outcome.unopposed else f"{outcome.sum}. {outcome.reason}"


def _changed(facts: Facts) -> str:
    stat = _(names.FIELDS[facts["stat"]]).lower()
    return _(_CHANGES[facts["until"]], card=facts["card"], stat=stat, amount=facts["amount"])


def _set_player(facts: Facts) -> str:
    return _(
        "{counter} of {player}: now {value}.",
        counter=_(names.COUNTERS[facts["counter"]]),
        player=names.player_name(facts["player"]),
        value=facts["value"],
    )


_WORDED: dict[str, Callable[[Facts], str]] = {
    "moved": _moved,
    "skirmish": _skirmish,
    "wounded": lambda f: ngettext(
        "{card} takes {n} wound.", "{card} takes {n} wounds.", f["wounds"], card=f["card"]
    ),
    "exerted": lambda f: ngettext(
        "{card} exerts {n} time.", "{card} exerts {n} times.", f["times"], card=f["card"]
    ),
    "prevented": lambda f: ngettext(
        "{card} is spared {n} wound.", "{card} is spared {n} wounds.", f["wounds"], card=f["card"]
    ),
    "threats": lambda f: ngettext(
        "{n} threat becomes a wound on a companion.",
        "{n} threats become wounds on the companions.",
        f["threats"],
    ),
    "multiple": lambda f: _(_MULTIPLES[f["until"]], card=f["card"], times=f["times"]),
    "changed": _changed,
    "set": lambda f: _(
        "{counter}: now {value}.", counter=_(names.COUNTERS[f["counter"]]), value=f["value"]
    ),
    "set-player": _set_player,
    "out": lambda f: _(names.LOSSES[f["cause"]], player=names.player_name(f["player"])),
    "won": lambda f: names.victory(f["player"], f["reason"]),
}
