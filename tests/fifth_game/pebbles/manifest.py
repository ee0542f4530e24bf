from companion.common.words import N_
from companion.engine.manifest import Emblem, Manifest, Pitch

MANIFEST = Manifest(
    title=N_("Pebbles"),
    motto=N_("Take the last"),
    emblem=Emblem("lozenge", "b4bfd0"),
    pitch=Pitch(N_("Seven pebbles, and one winner."), "2", N_("1 min")),
)
