"""What the regions, the characters and the cards are called."""

from collections.abc import Mapping

from companion.common.words import N_, _, player_in
from companion.games.confrontation.board import CARADHRAS

_SIDES = {"fellowship": N_("the Fellowship"), "sauron": N_("Sauron")}
_REGIONS = {
    "shire": N_("The Shire"),
    "arthedain": N_("Arthedain"),
    "cardolan": N_("Cardolan"),
    "rhudaur": N_("Rhudaur"),
    "eregion": N_("Eregion"),
    "enedwaith": N_("Enedwaith"),
    "high-pass": N_("High Pass"),
    "misty-mountains": N_("Misty Mountains"),
    "caradhras": N_("Caradhras"),
    "gap-of-rohan": N_("Gap of Rohan"),
    "mirkwood": N_("Mirkwood"),
    "fangorn": N_("Fangorn"),
    "rohan": N_("Rohan"),
    "dagorlad": N_("Dagorlad"),
    "gondor": N_("Gondor"),
    "mordor": N_("Mordor"),
}
_REGIONS_IN_SENTENCES = {
    "shire": N_("the Shire"),
    "high-pass": N_("the High Pass"),
    "misty-mountains": N_("the Misty Mountains"),
    "gap-of-rohan": N_("the Gap of Rohan"),
}
_WITH_AN_ARTICLE = {
    N_("{feminine_region}"): ("mirkwood",),
    N_("{masculine_region}"): ("cardolan", "rhudaur", "caradhras", "rohan", "gondor", "mordor"),
    N_("{region_with_a_vowel}"): ("arthedain", "eregion", "enedwaith"),
}
"""English leaves these names bare, and French gives each its article."""
_CHARACTERS = {
    "frodo": N_("Frodo"),
    "sam": N_("Sam"),
    "pippin": N_("Pippin"),
    "merry": N_("Merry"),
    "gandalf": N_("Gandalf"),
    "aragorn": N_("Aragorn"),
    "legolas": N_("Legolas"),
    "gimli": N_("Gimli"),
    "boromir": N_("Boromir"),
    "smeagol": N_("Sméagol"),
    "faramir": N_("Faramir"),
    "elrond": N_("Elrond"),
    "theoden": N_("Théoden"),
    "treebeard": N_("Treebeard"),
    "balrog": N_("Balrog"),
    "shelob": N_("Shelob"),
    "witch-king": N_("Witch-king"),
    "flying-nazgul": N_("Flying Nazgûl"),
    "black-rider": N_("Black Rider"),
    "saruman": N_("Saruman"),
    "orcs": N_("Orcs"),
    "warg": N_("Warg"),
    "cave-troll": N_("Cave Troll"),
    "uruk-hai": N_("Uruk-hai"),
    "wormtongue": N_("Wormtongue"),
    "mouth-of-sauron": N_("Mouth of Sauron"),
    "gollum": N_("Gollum"),
    "watcher": N_("Watcher"),
}
_CHARACTERS_IN_SENTENCES = {
    "balrog": N_("the Balrog"),
    "witch-king": N_("the Witch-king"),
    "flying-nazgul": N_("the Flying Nazgûl"),
    "black-rider": N_("the Black Rider"),
    "orcs": N_("the Orcs"),
    "warg": N_("the Warg"),
    "cave-troll": N_("the Cave Troll"),
    "uruk-hai": N_("the Uruk-hai"),
    "mouth-of-sauron": N_("the Mouth of Sauron"),
    "watcher": N_("the Watcher"),
}
_SHORT = {
    "flying-nazgul": N_("Nazgûl"),
    "black-rider": N_("Rider"),
    "cave-troll": N_("Troll"),
    "wormtongue": N_("Gríma"),
    "mouth-of-sauron": N_("Mouth"),
    "gwaihir": N_("Gwaihir"),
    "crebain": N_("Crebain"),
}
_CARDS = {
    "magic": N_("Magic"),
    "sacrifice": N_("Noble Sacrifice"),
    "cloak": N_("Elven Cloak"),
    "retreat": N_("Retreat"),
    "eye": N_("Eye of Sauron"),
}
_SPECIALS = {
    "shadowfax": N_("Shadowfax"),
    "gandalf-the-white": N_("Gandalf the White"),
    "king-revealed": N_("A King Revealed"),
    "gwaihir": N_("Gwaihir the Windlord"),
    "palantir": N_("Palantír"),
    "recall": N_("Recall to Mordor"),
    "dark-of-mordor": N_("The Dark of Mordor"),
    "crebain": N_("Crebain of Dunland"),
}


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def side(seat: str) -> str:
    return capitalised(side_in_sentence(seat))


def side_in_sentence(seat: str) -> str:
    return _(_SIDES[seat])


def person(seat: str) -> str:
    """Whoever plays that side, or the side if they gave no name."""
    return player_in(seat) or side(seat)


def person_in_sentence(seat: str) -> str:
    return player_in(seat) or side_in_sentence(seat)


def tally(figures: Mapping[str, int]) -> str:
    """A figure for each seat, as in "Ada 3, Sauron 2"."""
    bare = {"fellowship": _("Fellowship"), "sauron": _("Sauron")}
    return ", ".join(f"{player_in(seat) or bare[seat]} {n}" for seat, n in figures.items())


def region(name: str, edition: str = "2006") -> str:
    return _("Moria") if (name, edition) == (CARADHRAS, "2002") else _(_REGIONS[name])


def region_in_sentence(name: str, edition: str) -> str:
    if name in _REGIONS_IN_SENTENCES:
        return _(_REGIONS_IN_SENTENCES[name])
    bare = region(name, edition)
    like = "mirkwood" if (name, edition) == (CARADHRAS, "2002") else name  # Moria is feminine too.
    form = next((form for form, regions in _WITH_AN_ARTICLE.items() if like in regions), None)
    if not form:
        return bare
    return _(form, feminine_region=bare, masculine_region=bare, region_with_a_vowel=bare)


def character(face: str) -> str:
    return _(_CHARACTERS[face.removesuffix("-v")])


def short_character(face: str) -> str:
    """For the plate under a piece."""
    short = _SHORT.get(face.removesuffix("-v"))
    return _(short) if short else character(face)


def short_special(name: str, edition: str) -> str:
    return _(_SHORT[name]) if name in _SHORT else special(name, edition)


def how_many(face: str) -> int:
    """For the verb that follows its name."""
    return 2 if face.removesuffix("-v") in ("orcs", "uruk-hai") else 1


def character_in_sentence(face: str) -> str:
    worded = _CHARACTERS_IN_SENTENCES.get(face.removesuffix("-v"))
    return _(worded) if worded else character(face)


def face_in_sentence(face: str) -> str:
    """Told apart from a Classic face of the same name."""
    name = character_in_sentence(face)
    return _("{name} (Variant)", name=name) if face.endswith("-v") else name


def card(name: str) -> str:
    return _(_CARDS[name]) if name in _CARDS else name


def special(name: str, edition: str = "2006") -> str:
    return _("Spirit of the Ring") if (name, edition) == ("recall", "2002") else _(_SPECIALS[name])
