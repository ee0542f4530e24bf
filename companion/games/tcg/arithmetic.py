"""Costs, archery and skirmishes from plain numbers: the calculator, which the rules use too."""

from collections.abc import Sequence

from companion.common.words import _, ngettext
from companion.engine.game import Frozen
from companion.games.tcg.cards.card import FREE, SHADOW


class Skirmish(Frozen, frozen=True):
    free: tuple[int, ...]
    shadow: tuple[int, ...]
    """Each character's strength."""
    free_total: int
    shadow_total: int
    winner: str
    overwhelmed: bool
    wounds: int
    """For each loser. An overwhelmed side takes none: it dies."""
    free_names: tuple[str, ...] = ()
    shadow_names: tuple[str, ...] = ()

    @property
    def sum(self) -> str:
        return _("{free} against {shadow}", free=_added(self.free), shadow=_added(self.shadow))

    @property
    def reason(self) -> str:
        if self.overwhelmed and self.winner == FREE:
            return _("The Free Peoples have double the strength: each minion is overwhelmed.")
        if self.overwhelmed:
            return _("The Shadow has double the strength: the defender is overwhelmed.")
        if self.winner == FREE:
            return ngettext(
                "The Free Peoples are stronger: each minion takes {n} wound.",
                "The Free Peoples are stronger: each minion takes {n} wounds.",
                self.wounds,
            )
        if self.free_total == self.shadow_total:
            return ngettext(
                "The Shadow wins a tie: the defender takes {n} wound.",
                "The Shadow wins a tie: the defender takes {n} wounds.",
                self.wounds,
            )
        return ngettext(
            "The Shadow is stronger: the defender takes {n} wound.",
            "The Shadow is stronger: the defender takes {n} wounds.",
            self.wounds,
        )


class Volley(Frozen, frozen=True):
    """One side's archery."""

    side: str
    archers: int
    change: int
    total: int

    @property
    def sum(self) -> str:
        if not self.change:
            return str(self.total)
        sign, raw = "+" if self.change > 0 else "-", self.archers + self.change
        terms = f"{self.archers} {sign} {abs(self.change)}"
        return f"{terms} = {raw}" if raw >= 0 else _("{terms} stops at 0", terms=terms)

    @property
    def reason(self) -> str:
        if self.side == SHADOW:
            if not self.total:
                return _("The minions’ archery wounds nobody.")
            return ngettext(
                "The Free Peoples player places {n} wound on the fellowship.",
                "The Free Peoples player shares {n} wounds among the fellowship.",
                self.total,
            )
        if not self.total:
            return _("The fellowship’s archery wounds nobody.")
        return ngettext(
            "One chosen Shadow player places {n} wound on their minions.",
            "One chosen Shadow player shares {n} wounds among their minions.",
            self.total,
        )


def skirmish(
    free: Sequence[int], shadow: Sequence[int], free_damage: int = 0, shadow_damage: int = 0
) -> Skirmish:
    """From each character's strength, and each side's damage bonuses added up."""
    ours, theirs = tuple(max(0, n) for n in free), tuple(max(0, n) for n in shadow)
    low, high = sorted((sum(ours), sum(theirs)))
    winner, damage = (FREE, free_damage) if sum(ours) > sum(theirs) else (SHADOW, shadow_damage)
    overwhelmed = high > 0 and high >= 2 * low
    wounds = 0 if overwhelmed else 1 + max(0, damage)
    return Skirmish(ours, theirs, sum(ours), sum(theirs), winner, overwhelmed, wounds)


def volley(side: str, archers: int, change: int = 0) -> Volley:
    return Volley(side, archers, change, max(0, archers + change))


def cost(twilight: int, change: int = 0, penalty: int = 0) -> int:
    """The roaming penalty comes after the other changes, which stop at 0."""
    return max(0, twilight + change) + penalty


def move_limit(players: int) -> int:
    return max(2, players - 1)


def _added(strengths: tuple[int, ...]) -> str:
    total = str(sum(strengths))
    return f"{' + '.join(map(str, strengths))} = {total}" if len(strengths) > 1 else total
