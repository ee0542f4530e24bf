"""The Trading Card Game, as the app first meets it."""

from companion.common.words import N_
from companion.engine.manifest import Emblem, Manifest, Pitch

MANIFEST = Manifest(
    title=N_("Trading Card Game"),
    short_title=N_("Card game"),
    motto=N_("The Nine set out"),
    emblem=Emblem("card", "6aa6cf"),
    pitch=Pitch(N_("Each hero you play pays for your rival’s monsters."), "2+", N_("Up to 60 min")),
    signals="signals:SIGNALS",
    place=4,
    commands={"cards": "commands:app"},
    file_suffixes=(".csv", ".tsv", ".txt", ".hjson", ".pack", ".xlsx"),
    shelves=("cards", "decks", "deleted-decks", "seat-decks", "recent", "reprints"),
)
