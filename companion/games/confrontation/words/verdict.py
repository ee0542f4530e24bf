"""A combat in a few words: its headline, and what a Retreat card would do."""

from companion.common.words import _, ngettext
from companion.games.confrontation.views import CombatView
from companion.games.confrontation.words import names


def headline(fight: CombatView) -> str:
    """For a combat that is over."""
    if len(fight.defeated) > 1:
        return _("Both fall")
    if len(fight.retreated) > 1:
        return _("Both retreat")
    face = fight.fighters[(*fight.defeated, *fight.retreated, fight.attacker)[0]]
    piece, count = names.character_in_sentence(face), names.how_many(face)
    if fight.defeated:
        return names.capitalised(ngettext("{piece} falls", "{piece} fall", count, piece=piece))
    return names.capitalised(ngettext("{piece} retreats", "{piece} retreat", count, piece=piece))


def fights_on(face: str) -> str:
    piece, count = names.character_in_sentence(face), names.how_many(face)
    return names.capitalised(ngettext("{piece} fights on", "{piece} fight on", count, piece=piece))


def way_out(fight: CombatView, seat: str, edition: str) -> str:
    """Empty with one pad, where the app does not know."""
    if seat not in fight.ways_out:
        return ""
    if not fight.ways_out[seat]:
        return _("A Retreat has no way out.")
    regions = ", ".join(names.region(region, edition) for region in fight.ways_out[seat])
    return _("A Retreat leads to: {regions}.", regions=regions)
