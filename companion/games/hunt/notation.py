"""How locations, journal entries and areas are written."""

import re
from collections.abc import Sequence

from companion.common.errors import Refusal
from companion.common.words import N_

DOT = "."
SLASH = "/"
SECTIONS = {1: ("I", "II", "III"), 2: ("IV", "V", "VI")}
AREA_LETTERS = "ABCD"
# The rulebook shows numbers up to 53. They are the ones offered; any up to 99 is accepted.
USUAL_LOCATIONS = tuple(str(number) for number in range(1, 54))
_AREA = re.compile(r"(IIII|IV|VI|V|I{1,3})[-–•·. ]*([A-D])?")


def areas_of(part: int) -> list[str]:
    return [f"{section}-{letter}" for section in SECTIONS[part] for letter in AREA_LETTERS]


def is_exit(entry: str) -> bool:
    return entry.isalpha()


def is_location(entry: str) -> bool:
    return entry not in (DOT, SLASH)


def last_location(trail: Sequence[str]) -> str | None:
    return next((entry for entry in reversed(trail) if is_location(entry)), None)


def dots_written(trail: Sequence[str]) -> int:
    """Since the last location. A slash keeps the dots, and is not one."""
    dots = 0
    for entry in reversed(trail):
        if is_location(entry):
            break
        dots += entry == DOT
    return dots


def lies_in(area: str | None, target: str) -> bool:
    return area is not None and target in (area, area.partition("-")[0])


def read_number(word: str) -> str:
    if not re.fullmatch(r"[0-9]{1,2}", word) or not int(word):
        raise Refusal(N_("“{word}” is not a location: use a number from 1 to 99."), word=word)
    return str(int(word))


def read_location(word: str) -> str:
    """A numbered location, or an exit's letter."""
    return word.upper() if re.fullmatch(r"[A-Za-z]", word) else read_number(word)


def read_entry(word: str) -> str:
    return DOT if word.lower() in ("dot", DOT, "•") else read_location(word)


def read_region(text: str, part: int) -> str:
    """A section (`II`) or an area (`II-A`)."""
    found = _AREA.fullmatch(text.strip().upper())
    section = found[1].replace("IIII", "IV") if found else None
    if not found or section not in SECTIONS[part]:
        raise Refusal(
            N_("“{word}” is not on this map, whose sections are {sections}, with areas A to D."),
            word=text,
            sections=", ".join(SECTIONS[part]),
        )
    return f"{section}-{found[2]}" if found[2] else section


def read_area(text: str, part: int) -> str:
    area = read_region(text, part)
    if "-" not in area:
        raise Refusal(N_("An area has a letter too, as in {section}-A."), section=area)
    return area


def read_tokens(words: Sequence[str], count: int) -> tuple[str, ...]:
    tokens = tuple(map(read_number, words))
    if len(tokens) != count or len(set(tokens)) != count:
        raise Refusal(N_("Give exactly {count} different numbers."), count=count)
    return tokens
