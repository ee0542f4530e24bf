"""The actions that need numbers, described so that a screen can put up a keypad or buttons."""

from collections.abc import Iterator

from companion.common.words import _
from companion.engine.offers import Form, Group, Number, Pick
from companion.games.tcg.rules.path import USUAL_SHADOW_NUMBERS
from companion.games.tcg.rules.setup import USUAL_COMPANIONS
from companion.games.tcg.rules.tallies import MAX_STRENGTH
from companion.games.tcg.terms import LIGHT, MAX_COUNT, OVERWHELM
from companion.games.tcg.views import TableView
from companion.games.tcg.words import names


def forms(table: TableView) -> list[Form]:
    found = list(_of_the_step(table))
    if table.phase:
        amount = _("Twilight")
        found.append(Form("twilight", _("Add twilight"), "event", (_count(amount, 1),)))
        if table.pool:
            most = min(MAX_COUNT, table.pool)
            cost = Number(amount, 1, most, tuple(range(1, min(most, 9) + 1)))
            group: Group = "choice" if (table.step, table.depth) == ("shadow", LIGHT) else "event"
            found.append(Form("spend", _("Pay from the pool"), group, (cost,)))
    return found


def _count(label: str, low: int) -> Number:
    return Number(label, low, MAX_COUNT, tuple(range(low, 10)))


def _of_the_step(table: TableView) -> Iterator[Form]:
    if table.step == "site":
        yield _site(table)
    if table.depth != LIGHT:
        return
    if table.step == "starting":
        count = Number(_("Companions"), 1, MAX_COUNT, tuple(USUAL_COMPANIONS))
        yield Form("companions", _("Starting fellowship"), "next", (count,))
    if table.step == "fellowship" and not table.free.has_nine:
        yield Form("companion", _("Play a companion"), "choice", (_count(_("Twilight cost"), 0),))
    if table.step == "skirmish":
        yield _fight()


def _site(table: TableView) -> Form:
    fields: list[Number | Pick] = []
    if table.site_due != 1:
        fields.append(Number(_("Shadow number"), 0, MAX_COUNT, tuple(USUAL_SHADOW_NUMBERS)))
    if table.arrow_due:
        fields.append(Pick(_("Arrow"), tuple((word, _(n)) for word, n in names.ARROWS.items())))
    return Form("site", _("Play site {site}", site=table.site_due), "next", tuple(fields))


def _fight() -> Form:
    def strength(label: str) -> Number:
        return Number(label, 0, MAX_STRENGTH, tuple(range(16)))

    def damage(label: str) -> Number:
        return Number(label, 0, MAX_COUNT, (0, 1, 2, 3), default=0)

    fields = (
        strength(_("Defender’s strength")),
        strength(_("Minions’ strength")),
        damage(_("Defender’s damage bonus")),
        damage(_("Minions’ damage bonus")),
        Number(_("Defender overwhelmed at ×"), OVERWHELM, MAX_COUNT, (2, 3), default=OVERWHELM),
    )
    return Form("fight", _("Work out a skirmish"), "choice", fields)
