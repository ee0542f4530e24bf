"""What a store's customer is told of each game. `docs/kiosk.md` gives the figures' sources."""

from typing import NamedTuple

from companion.common.words import N_, _
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page

SERIES = N_("The Lord of the Rings")
_FIRST_FACT = 0.36


class Pitch(NamedTuple):
    hook: str
    players: str
    length: str
    note: str = ""


PITCHES = {
    "hunt": Pitch(N_("One of you hides Frodo. The others hunt him."), "2–5", N_("90–180 min")),
    "confrontation": Pitch(N_("Nine hidden pieces. One carries the Ring."), "2", N_("30 min")),
    "sauron": Pitch(
        N_("One of you is Sauron. The rest must destroy the Ring."),
        "3–6",
        N_("90–120 min"),
        note=N_("Needs the base game"),
    ),
    "tcg": Pitch(
        N_("Each hero you play pays for your rival’s monsters."),
        "2+",
        N_("Up to 60 min"),
    ),
}


def pitch_of(game: str) -> Pitch:
    return PITCHES.get(game, Pitch("", "", ""))


def draw_facts(page: Page, box: Box, game: str, size: int, ink: theme.Colour) -> None:
    """The number of players, and the length."""
    pitch = pitch_of(game)
    facts = (("people", pitch.players), ("hourglass", _(pitch.length)))
    for (icon, words), cell in zip(facts, box.split_left(box.w * _FIRST_FACT), strict=True):
        emblem, rest = cell.split_left(size, 8)
        page.icon(emblem, icon, ink)
        page.text(rest, words, size, ink, font="bold", align="left")
