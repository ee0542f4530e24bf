"""Costs, archery and skirmishes from plain numbers: the calculator, which the rules use too."""

from collections.abc import Sequence

from companion.common.words import _, ngettext
from companion.engine.game import Frozen
from companion.games.tcg.cards.card import FREE, SHADOW
from companion.games.tcg.terms import OVERWHELM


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
    multiple: int = OVERWHELM
    """Of the losers' strength, which it takes to overwhelm them all."""
    is_partial: bool = False
    """Some of the losers are overwhelmed, and a card spares the others."""
    unopposed: bool = False
    """The losing side was removed before strength was added up."""

    @property
    def sum(self) -> str:
        return _("{free} against {shadow}", free=_added(self.free), shadow=_added(self.shadow))

    @property
    def reason(self) -> str:
        if self.unopposed and self.winner == FREE:
            return _("No minion is left in the skirmish: the Free Peoples win it.")
        if self.unopposed:
            return _("The defender has left the skirmish: the Shadow wins it.")
        if self.is_partial:
            return _("Each minion is overwhelmed, or only wounded if a card spares it.")
        if self.multiple == OVERWHELM:
            return self._usual_reason
        if self.overwhelmed:
            return _("{times} times the strength: the loser is overwhelmed.", times=self.multiple)
        needed = _("An overwhelm takes ×{times}.", times=self.multiple)
        return f"{self._usual_reason} {needed}"

    @property
    def _usual_reason(self) -> str:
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
    free: Sequence[int],
    shadow: Sequence[int],
    free_damage: int = 0,
    shadow_damage: int = 0,
    free_multiple: int = OVERWHELM,
    shadow_multiples: Sequence[int] = (OVERWHELM,),
) -> Skirmish:
    """From each character's strength, and each side's damage bonuses added up."""
    ours, theirs = tuple(max(0, n) for n in free), tuple(max(0, n) for n in shadow)
    low, high = sorted((sum(ours), sum(theirs)))
    winner, damage = (FREE, free_damage) if sum(ours) > sum(theirs) else (SHADOW, shadow_damage)
    multiples = shadow_multiples if winner == FREE else [free_multiple]
    overwhelmed = overwhelms(high, low, max(multiples))
    return Skirmish(
        ours,
        theirs,
        sum(ours),
        sum(theirs),
        winner,
        overwhelmed,
        wounds=0 if overwhelmed else 1 + max(0, damage),
        multiple=max(multiples),
        is_partial=not overwhelmed and overwhelms(high, low, min(multiples)),
    )


def overwhelms(high: int, low: int, multiple: int) -> bool:
    return high > 0 and high >= multiple * low


def region_twilight(site: int) -> int:
    """0 on sites 1 to 3, then 3, then 6."""
    return (site - 1) // 3 * 3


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
