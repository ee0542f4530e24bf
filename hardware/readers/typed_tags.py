"""USB readers that type a tag's number. They are known by a burst that no hand could type."""

import re

PAUSE_SECONDS = 0.06
"""A reader leaves less than this between two keys. A hand does so for two or three, at best."""
FEWEST_DIGITS = 8
MOST_DIGITS = 32
_UID_DIGITS = (8, 14, 20)
# The readers send the keys of a US keyboard, which a French or Belgian layout reads as these.
_FROM_AZERTY = str.maketrans("à&é\"'(-§è_!çqQÀÉÈÇ", "012345667889aA0279")


def could_be_in_a_tag(key: str) -> bool:
    key = key.translate(_FROM_AZERTY)
    return len(key) == 1 and (not key.isalpha() or key in "abcdefABCDEFmM")  # M is AZERTY's colon.


def read_tags(burst: str) -> list[str]:
    """The UID on each line that holds one. Colons, commas and the like are passed over."""
    uids = []
    for line in burst.split("\n"):
        if not re.search("[0-9]", line):
            line = re.sub("[mM]", "", line.translate(_FROM_AZERTY))
        digits = re.sub(r"[\W_]", "", line).upper()
        is_held_key = len(set(digits)) == 1
        if re.fullmatch(f"[0-9A-F]{{{FEWEST_DIGITS},{MOST_DIGITS}}}", digits) and not is_held_key:
            uids.append(digits)
    return uids


def is_whole_uid(typed: str) -> bool:
    """Most type ten decimal digits, made of a part of the UID that other readers give."""
    return len(typed) in _UID_DIGITS and not (len(typed) == FEWEST_DIGITS and typed.isdecimal())
