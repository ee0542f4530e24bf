"""The numbers that the table may correct, each with its action for less and for more."""

from companion.common.words import _
from companion.engine.action import ADJUST, act
from companion.engine.offers import Counter, bounded
from companion.games.tcg.rules.corrections import PLAYER_COUNTERS, TABLE_COUNTERS
from companion.games.tcg.rules.in_play import FOR_GOOD, SWITCHES
from companion.games.tcg.terms import LIGHT, MAX_COUNT, OVERWHELM
from companion.games.tcg.views import TableView
from companion.games.tcg.words import names

_OF_ALL = (
    "strength",
    "vitality",
    "damage",
    "prevent",
    "unwoundable",
    "archer",
    "hunter",
    "enduring",
)
_STATS = {
    "companion": (*_OF_ALL, "defender", "overwhelm"),
    "ally": (*_OF_ALL, "defender", "overwhelm", "home"),
    "minion": (*_OF_ALL, "fierce", "ambush", "site", "lurker", "overwhelm"),
}


def table_counters(table: TableView) -> list[Counter]:
    return [
        bounded(key, _(names.COUNTERS[key]), value, TABLE_COUNTERS[key][1:])
        for key, value in table.counters.items()
    ]


def player_counters(table: TableView, number: int) -> list[Counter]:
    player = table.player(number)
    if player.out or table.winner:
        return []
    laid = max(1, sum(site.owner is not None for site in table.path))
    most = {"site": (1, laid), "threats": (0, max(player.threats, player.companions))}
    return [
        bounded(key, _(names.COUNTERS[key]), int(getattr(player, key)), limits, number)
        for key, limits in (PLAYER_COUNTERS | most).items()
        if key != "companions" or table.depth == LIGHT
    ]


def effect_counters(table: TableView) -> list[Counter]:
    """What the text of any card may change, beyond the cards."""
    own = player_counters(table, table.active)
    return [
        *(counter for counter in table_counters(table) if counter.name != "moves"),
        *(counter for counter in own if counter.name in ("burdens", "resistance", "threats")),
    ]


def site_counters(table: TableView, number: int) -> list[Counter]:
    shadow = table.path[number - 1].shadow
    if shadow is None or number == 1 or table.winner:
        return []
    return [bounded("shadow", _("Shadow number"), shadow, (0, MAX_COUNT), number)]


def has_counters(table: TableView, card_id: int) -> bool:
    if table.winner or not table.is_in_play(card_id):
        return False
    return table.card(card_id).card.type in _STATS


def card_counters(table: TableView, card_id: int, until: str = FOR_GOOD) -> list[Counter]:
    """A character's wounds, then its numbers. `until` is a key of `names.DURATIONS`."""
    if not has_counters(table, card_id):
        return []
    held = table.card(card_id)

    def stat(key: str) -> Counter:
        value, switch = int(getattr(held, key)), key in SWITCHES
        less, more = (act(ADJUST, "card", card_id, key, word, until) for word in _steps(switch))
        label = _(names.FIELDS[key])
        if switch:
            return Counter(key, label, value, less if value else None, None if value else more)
        # A penalty may take strength below the 0 that is shown, where it offsets later bonuses.
        may_fall = value > (OVERWHELM if key == "overwhelm" else 0)
        return Counter(key, label, value, less if may_fall or key == "strength" else None, more)

    wounds = bounded("wounds", _("Wounds"), held.wounds, (0, held.vitality), card_id)
    return [wounds, *map(stat, _STATS[held.card.type])]


def _steps(switch: bool) -> tuple[str, str]:
    return ("0", "1") if switch else ("-1", "+1")
