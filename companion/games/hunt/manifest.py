"""Hunt for the Ring, as the app first meets it."""

from companion.common.words import N_
from companion.engine.manifest import Emblem, HomeTool, Manifest, Pitch

MANIFEST = Manifest(
    title=N_("Hunt for the Ring"),
    short_title=N_("The Hunt"),
    motto=N_("Hidden movement"),
    emblem=Emblem("rider-right", "9fe0c4"),
    pitch=Pitch(N_("One of you hides Frodo. The others hunt him."), "2–5", N_("90–180 min")),
    sides={"ringbearer": N_("Ring-bearer"), "ringwraiths": N_("Ringwraiths")},
    signals="signals:SIGNALS",
    place=1,
    bots="bots.levels:BOTS",
    commands={"board": "commands:app"},
    home_tool=HomeTool("dice", "die", "screens.dice_tray:DiceTray"),
    file_suffixes=(".toml", ".txt", ".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif"),
    shelves=(
        "boards",
        "board-names",
        "board-drafts",
        "board-drafts-ahead",
        "board-corrections",
        "board-settings",
        "dice-tray",
        "tagged-pieces",
    ),
    on_put_away="library.corrections:drop_undone_links",
)
