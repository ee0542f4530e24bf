"""What a store's customer is told of each game. `docs/kiosk.md` gives the figures' sources."""

from companion.common.words import N_, _
from companion.engine.catalogue import MANIFESTS
from companion.engine.manifest import Pitch
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page

SERIES = N_("The Lord of the Rings")
_FIRST_FACT_SHARE = 0.36


def pitch_of(game: str) -> Pitch:
    return MANIFESTS[game].pitch


def draw_facts(page: Page, box: Box, game: str, size: int, ink: theme.Colour) -> None:
    """The number of players, and the length."""
    pitch = pitch_of(game)
    facts = (("people", pitch.players), ("hourglass", _(pitch.length)))
    for (icon, words), cell in zip(facts, box.split_left(box.w * _FIRST_FACT_SHARE), strict=True):
        emblem, rest = cell.split_left(size, 8)
        page.icon(emblem, icon, ink)
        page.text(rest, words, size, ink, font="bold", align="left")
