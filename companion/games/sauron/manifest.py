"""The Sauron expansion, as the app first meets it."""

from companion.common.words import N_
from companion.engine.manifest import Emblem, Manifest, Pitch

MANIFEST = Manifest(
    title=N_("Sauron"),
    motto=N_("Race to Mount Doom"),
    emblem=Emblem("eye", "ff7a4d"),
    pitch=Pitch(
        N_("One of you is Sauron. The rest must destroy the Ring."),
        "3–6",
        N_("90–120 min"),
        note=N_("Needs the base game"),
    ),
    sides={"fellowship": N_("Hobbits"), "sauron": N_("Sauron")},
    signals="signals:SIGNALS",
    place=3,
    on_put_away="put_away:sign_the_hall",
)
