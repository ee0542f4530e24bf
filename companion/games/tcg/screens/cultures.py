"""Each culture's colour and emblem. The emblems are our own, and not those on the cards."""

from typing import NamedTuple

from companion.common.words import N_, _
from companion.games.tcg.cards.card import SHADOW, Card, fold
from companion.ui.kit import theme
from companion.ui.kit.theme import Colour, rgb


class Culture(NamedTuple):
    colour: Colour
    emblem: str


_COLOURS = {
    N_("Shire"): "4f9a45",
    N_("Gandalf"): "a08050",
    N_("Gondor"): "56719f",
    N_("Elven"): "3f9bb5",
    N_("Dwarven"): "a8653a",
    N_("Rohan"): "8a9230",
    N_("Gollum"): "4a8f7c",
    N_("Moria"): "5a5f9e",
    N_("Isengard"): "6c7480",
    N_("Wraith"): "3f6478",
    N_("Sauron"): "b03420",
    N_("Raider"): "b8742a",
    N_("Dunland"): "94503a",
    N_("Men"): "96663c",
    N_("Orc"): "6e7038",
    N_("Uruk-hai"): "7d4058",
}
_CULTURES = {
    fold(name): Culture(rgb(code), f"tcg/{name.lower()}") for name, code in _COLOURS.items()
}
_FREE = Culture(rgb("3f8060"), "tcg/free")
_SHADOW = Culture(theme.BLOOD, "tcg/claws")
_OF_NO_SIDE = {"ring": Culture(rgb("8a6a20"), "ring"), "site": Culture(rgb("5f8a86"), "mountain")}


def culture_of(card: Card) -> Culture:
    """A card of no known culture has its side's."""
    of_its_side = _SHADOW if card.side == SHADOW else _FREE
    return _OF_NO_SIDE.get(card.type) or _CULTURES.get(fold(card.culture), of_its_side)


def culture_name(card: Card) -> str:
    return _(card.culture) if card.culture in _COLOURS else card.culture
