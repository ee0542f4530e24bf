"""Sentences about keeping cards and decks, which the screen and the command line share."""

from collections.abc import Sequence

from companion.common.words import N_, _, ngettext

ZIPS_TOO_DEEP = N_("{path} has zips inside zips, more than {limit} deep. Unpack it first.")
DECK_CHANGED = N_("“{name}” has just been changed elsewhere, so it is not deleted.")
_MOST_NAMED = 12


def some_of(names: Sequence[str]) -> str:
    names = list(dict.fromkeys(names))
    more = len(names) - _MOST_NAMED
    return "; ".join(names[:_MOST_NAMED]) + (f"; … (+{more})" if more > 0 else "")


def passed_over(sheets: Sequence[str]) -> str:
    return _("Sheets passed over, with no card in them: {sheets}.", sheets=some_of(sheets))


def name_is_taken(name: str, games: int) -> str:
    taken = _("Another list is already called “{name}”.", name=name)
    used = ngettext(
        "{n} unfinished game uses it, and would change too.",
        "{n} unfinished games use it, and would change too.",
        games,
    )
    return f"{taken} {used}" if games else taken


def replace_question() -> str:
    return _("Replace it? If not, both are kept.")


def kept_both(name: str, new_name: str) -> str:
    return _(
        "Another list is called “{name}”, so this one is “{new_name}”.",
        name=name,
        new_name=new_name,
    )


def delete_question(name: str, games: int) -> str:
    return ngettext(
        "{n} unfinished game uses “{name}”, and will keep it to the end. Delete the deck?",
        "{n} unfinished games use “{name}”, and will keep it to the end. Delete the deck?",
        games,
        name=name,
    )


def games_keep_it(games: int) -> str:
    return ngettext(
        "{n} unfinished game keeps it to the end.",
        "{n} unfinished games keep it to the end.",
        games,
    )
