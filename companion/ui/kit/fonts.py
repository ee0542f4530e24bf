"""Which font file sets a text."""

import subprocess
from functools import cache, lru_cache

from companion.ui.kit.art import ART

FONTS = ART / "fonts"


@cache
def letters_of(font: str) -> frozenset[str]:
    return frozenset((FONTS / f"{font}.letters").read_text(encoding="utf-8") + "\n")


def font_file(font: str, text: str) -> str:
    """Ours, unless the text has letters that it lacks and the system has a font for them."""
    lacking = "" if text.isascii() else "".join(sorted(set(text) - letters_of(font)))
    if lacking and font == "title":
        return font_file("bold", text)
    return (lacking and _system_font(lacking[:16])) or _own_file(font)


@cache
def _own_file(font: str) -> str:
    return str(FONTS / f"{font}.ttf")


@lru_cache(maxsize=64)
def _system_font(letters: str) -> str:
    wanted = ":outline=true:color=false:charset=" + " ".join(f"{ord(c):x}" for c in letters)
    try:
        command = ["fc-list", "--format=%{weight[0]} %{slant[0]} %{file}\n", wanted]
        found = subprocess.run(command, capture_output=True, text=True, timeout=3, check=False)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    plain_first = sorted(found.stdout.splitlines(), key=lambda line: (line[:5] != "80 0 ", line))
    return plain_first[0][plain_first[0].index("/") :] if plain_first else ""
