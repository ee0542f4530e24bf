"""The sound outputs of a Linux with no desktop, where nothing else chooses between them."""

import re
from pathlib import Path

_CARD = re.compile(r"^ *\d+ \[(\w+) *\]: .*? - (.+)$", re.MULTILINE)


def sound_cards(listing: Path = Path("/proc/asound/cards")) -> dict[str, str]:
    """ALSA's name for each, which outlasts a reboot as its number does not, and a label."""
    try:
        return dict(_CARD.findall(listing.read_text(encoding="utf-8", errors="replace")))
    except OSError:
        return {}
