"""Sentences about keeping cards and decks, which the screen and the command line share."""

from collections.abc import Sequence

from companion.core.words import N_, _, ngettext

ZIPS_TOO_DEEP = N_("{path} has zips inside zips, more than {limit} deep. Unpack it first.")
DECK_CHANGED = N_("“{name}” has just been changed elsewhere, so it is not deleted.")
_MOST_NAMED = 12


def some_of(names: Sequence[str]) -> str:
    names = list(dict.fromkeys(names))
    more = len(names) - _MOST_NAMED
    return "; ".join(names[:_MOST_NAMED]) + (f"; … (+{more})" if more > 0 else "")


def passed_over(sheets: Sequence[str]) -> str:
    return _("Sheets passed over, with no card in them: {sheets}.", sheets=some_of(sheets))
