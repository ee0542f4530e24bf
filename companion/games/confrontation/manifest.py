"""The Confrontation, as the app first meets it."""

from companion.common.words import N_
from companion.engine.manifest import Emblem, Manifest, Pitch

MANIFEST = Manifest(
    title=N_("The Confrontation"),
    short_title=N_("Confrontation"),
    motto=N_("A duel of bluff"),
    emblem=Emblem("swords", "e6bf62"),
    pitch=Pitch(N_("Nine hidden pieces. One carries the Ring."), "2", N_("30 min")),
    sides={"fellowship": N_("Fellowship"), "sauron": N_("Sauron")},
    signals="signals:SIGNALS",
    place=2,
    bots="bots.levels:BOTS",
)
