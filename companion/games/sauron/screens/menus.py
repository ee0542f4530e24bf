"""The game's own items in the bar's menu."""

from functools import partial

from companion.common.words import _
from companion.games.sauron.screens.common import Screen
from companion.games.sauron.words import explanations, names
from companion.ui.game.entries import items_of
from companion.ui.parts.sheets import Item, Lines


def game_menu(screen: Screen) -> list[Item]:
    corrections = screen.seat.menu("corrections")
    all_powers = partial(_open_all_powers, screen)
    return [
        *items_of(screen, corrections.entries if corrections else ()),
        Item("all-powers", _("Powers"), all_powers, "hat", about=_("What each card does.")),
    ]


def _open_all_powers(screen: Screen) -> None:
    lines = [
        _(
            "{power}, {status}. {explanation}",
            power=names.power_with_cost(name),
            status=_(names.STATUSES[status]),
            explanation=_(explanations.POWERS[name]),
        )
        for name, status in screen.view.powers.items()
    ]
    screen.host.open(Lines(screen.host, _("Powers"), lines))
