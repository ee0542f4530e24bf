"""The people at the set-up, and the figures that each Ringwraith player chooses."""

from collections.abc import Mapping, Sequence
from functools import partial

from companion.common.words import _
from companion.engine.game import Role
from companion.games.hunt.screens.figures import CLOAKS, draw_rider
from companion.games.hunt.terms import (
    BEARER,
    NAZGUL,
    USUAL_FIGURES,
    figures_of,
    read_owners,
    usual_owners,
)
from companion.games.hunt.words import people
from companion.ui.game.choices import RoleCard, RoleKey
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page

_SHARE_OF_SEVERAL = 0.62


def role_card(role: Role, chosen: Mapping[str, str]) -> RoleCard:
    if role.seat == BEARER:
        return RoleCard(_draw_frodo, _("hides Frodo"))
    players, player = int(chosen["players"]), int(role.key.rpartition("-")[2])
    owners = read_owners(players, chosen["figures"]) or usual_owners(players)
    own = figures_of(owners, player)
    portrait = partial(_draw_riders, own)
    settles = {"figures": USUAL_FIGURES if owners == usual_owners(players) else _text(owners)}
    if len(own) == NAZGUL:
        return RoleCard(portrait, _("all four Nazgûl"), settles=settles)
    keys = [
        RoleKey(
            f"figure-{figure}",
            _("The {colour} Nazgûl", colour=people.colour(figure)),
            figure in own,
            None if figure in own else {"figures": _text(_taken(owners, figure, player))},
        )
        for figure in range(1, NAZGUL + 1)
    ]
    return RoleCard(portrait, ", ".join(map(people.colour, own)), keys, settles)


def _taken(owners: Sequence[int], figure: int, player: int) -> list[int]:
    """A player who would be left with no Nazgûl gets one in exchange."""
    after, loser = list(owners), owners[figure - 1]
    if owners.count(loser) == 1:
        after[owners.index(player)] = loser
    after[figure - 1] = player
    return after


def _text(owners: Sequence[int]) -> str:
    return "".join(map(str, owners))


def _draw_frodo(page: Page, box: Box) -> None:
    page.disc(box, theme.BRONZE, theme.GOLD, 2)
    page.icon(box.middle(box.w * 0.66), "walker", theme.PARCHMENT)


def _draw_riders(figures: Sequence[int], page: Page, box: Box) -> None:
    size = box.w * (_SHARE_OF_SEVERAL if figures[1:] else 1)
    for figure, (across, down) in zip(figures, ((0, 0), (1, 1), (1, 0), (0, 1)), strict=False):
        disc = Box(box.x + across * (box.w - size), box.y + down * (box.h - size), size, size)
        page.disc(disc, theme.TEXT, CLOAKS[figure - 1], 2.5)
        draw_rider(page, disc.inset(size / 10), figure)
