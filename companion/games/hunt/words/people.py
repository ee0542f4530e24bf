"""What the players and their figures are called."""

from companion.common.words import N_, _, listed, player_in
from companion.games.hunt.terms import BEARER, WRAITHS, Variants, wraith_role

COLOURS = (N_("blue"), N_("green"), N_("red"), N_("purple"))


def colour(figure: int) -> str:
    return _(COLOURS[figure - 1])


def wraith_label(player: int, of: int) -> str:
    return _("Ringwraith {number}", number=player) if of > 1 else _("Ringwraiths")


def wraith(player: int, variants: Variants) -> str:
    return player_in(wraith_role(player)) or wraith_label(player, variants.players - 1)


def rider_name(figure: int, variants: Variants) -> str:
    """Empty if one player has them all, and so each goes by its colour."""
    player = variants.owners[figure - 1]
    if variants.players == 2:
        return ""
    return player_in(wraith_role(player)) or _("Player {number}", number=player)


def to_the_bearer() -> str:
    """How a sentence that is addressed to him begins."""
    return _to(player_in(BEARER), _("Ring-bearer"))


def to_the_wraiths() -> str:
    return _to(player_in(WRAITHS), _("Ringwraiths"))


def to_a_wraith(player: int, variants: Variants) -> str:
    return _to(player_in(wraith_role(player)), wraith_label(player, variants.players - 1))


def order_of_play(variants: Variants, lead: int) -> str:
    players = [*range(lead, variants.players), *range(1, lead)]
    return listed([wraith(player, variants) for player in players])


def lead_sentence(player: int) -> str:
    if name := player_in(wraith_role(player)):
        return _("{player} takes the Lead.", player=name)
    return _("Ringwraith player {player} is the Lead player.", player=player)


def _to(name: str, side: str) -> str:
    return f"{name}," if name else _("{side}:", side=side)
