"""Python's full collection walks every object, which takes longer than a tap may."""

import gc

QUIET_SECONDS = 3
_YOUNG_OBJECTS = 700
"""The usual. Garbage holds textures, so the young collections stay frequent."""
_DUE_AFTER = 10
_OVERDUE_AFTER = 200
"""In collections of the middle generation."""


def put_off_full_collections() -> None:
    gc.freeze()  # What is loaded by now stays, so no collection need walk it again.
    gc.set_threshold(_YOUNG_OBJECTS, 10, _OVERDUE_AFTER)


def collect_if_due() -> None:
    """For when nothing has happened for `QUIET_SECONDS`."""
    if gc.get_count()[2] >= _DUE_AFTER:
        gc.collect()
