"""What every character and card does, in our own words."""

from companion.common.words import N_, _
from companion.engine.game import Frozen
from companion.games.confrontation.content import STRENGTH
from companion.games.confrontation.words import names

_CHARACTERS = {
    "frodo": N_(
        "Bears the Ring. When attacked, he may retreat sideways before any card, except in the "
        "mountains."
    ),
    "sam": N_(
        "In Frodo’s region, he may fight in his place, and has strength 5 if both are revealed."
    ),
    "pippin": N_("When he attacks, he may retreat backward once both fighters are revealed."),
    "merry": N_("Defeats the Witch-king at once."),
    "gandalf": N_(
        "Sauron shows his card first, and resolves Magic, before the Fellowship chooses."
    ),
    "aragorn": N_("May attack sideways or backward too, but not sideways in the mountains."),
    "legolas": N_("Defeats the Flying Nazgûl at once."),
    "gimli": N_("Defeats the Orcs at once, even when they attack."),
    "boromir": N_("He and his foe are both defeated at once."),
    "balrog": N_(
        "From Caradhras, it may be revealed to defeat whoever takes the tunnel, without a combat."
    ),
    "shelob": N_(
        "After a victory outside Gondor she goes back there. If it is full or holds an enemy, she "
        "is defeated."
    ),
    "witch-king": N_("May attack sideways too, except in the mountains."),
    "flying-nazgul": N_("May fly to any region that holds exactly one enemy, and attack."),
    "black-rider": N_(
        "May ride any distance forward to attack, but not through an enemy or a full region."
    ),
    "saruman": N_("May decide that no cards are played, so that strength alone counts."),
    "orcs": N_("When they attack, they defeat their first foe of the turn at once."),
    "warg": N_("The text of the Fellowship’s fighter is ignored."),
    "cave-troll": N_("Sauron plays and discards a card as usual, but it has no effect."),
    "frodo-v": N_(
        "Bears the Ring. Sauron’s text cards are ignored against him. If he falls, Sam is revealed "
        "and takes the Ring, unless the foe was the Warg."
    ),
    "sam-v": N_("When attacked, he has the same strength as his attacker."),
    "smeagol": N_(
        "Attacked while alone, he may change places with a friend in an adjacent region, but not "
        "sideways in the mountains."
    ),
    "faramir": N_("When he attacks, he may retreat sideways once both fighters are revealed."),
    "gandalf-v": N_(
        "After the cards, he may be revealed to add 1 to another fighter in his region or an "
        "adjacent one. Not against the Warg."
    ),
    "aragorn-v": N_("When attacked, he may decide that no cards are played."),
    "elrond": N_("Sauron’s Magic and the Eye of Sauron are ignored against him."),
    "theoden": N_("Has strength 4 in Rohan and in Gondor."),
    "treebeard": N_(
        "Has strength 6 in Fangorn. May attack Fangorn from anywhere, if it holds exactly one "
        "enemy."
    ),
    "uruk-hai": N_(
        "May be revealed to march any distance forward to an empty region, but not through an "
        "enemy or a full region."
    ),
    "wormtongue": N_("When defeated, he may retreat backward to an empty region instead."),
    "witch-king-v": N_("Sauron wins as soon as he enters the Shire, even a defended one."),
    "flying-nazgul-v": N_("May fly forward over one region, whoever is there, to attack."),
    "mouth-of-sauron": N_(
        "Once the cards are shown, Sauron may change his for the 4, from his hand or his discards."
    ),
    "saruman-v": N_(
        "Defeats Gandalf at once. Once the cards are shown, he may make the Fellowship play a "
        "different one, if it has another."
    ),
    "orcs-v": N_("Have strength 6 when they attack."),
    "gollum": N_("May retreat forward before any card, unless his foe has retreated."),
    "watcher": N_(
        "Once revealed, it stays revealed and cannot move. A Retreat card or a recall can still "
        "shift it."
    ),
}
_CARDS = {
    "magic": N_("Becomes one of this side’s discards. With no discard, it does nothing."),
    "sacrifice": N_("Both fighters are defeated, unless Sauron’s has retreated."),
    "cloak": N_("Sauron’s strength card is ignored, even one that Magic brought back."),
    "eye": N_("The Fellowship’s text card is ignored."),
}
_RETREATS = {
    "fellowship": N_("The fighter retreats backward. With no free region, the card is worth 0."),
    "sauron": N_(
        "The fighter retreats sideways, never in the mountains. With no free region, the card is "
        "worth 0."
    ),
}
_SPECIALS = {
    "shadowfax": N_(
        "Before your move, advance a character one region, to where there is room and no enemy. "
        "It must then move again."
    ),
    "gandalf-the-white": N_(
        "In place of your move, bring a defeated Gandalf back in Fangorn, if it has room and no "
        "enemy."
    ),
    "king-revealed": N_(
        "In place of your move, reveal Aragorn and choose an enemy that can move forward. Sauron "
        "must move it next."
    ),
    "gwaihir": N_(
        "At the start of a combat, your fighter retreats sideways or backward, in place of its "
        "text. Not against the Warg."
    ),
    "palantir": N_(
        "At any time in your turn, reveal the enemies in one region, other than the Shire, until "
        "the turn ends."
    ),
    "recall": N_(
        "In place of your move, put one of your characters back in Mordor, if it has room and no "
        "enemy."
    ),
    "dark-of-mordor": N_(
        "Before your move, advance a character one region, to where there is room and no enemy. "
        "Another must then move."
    ),
    "crebain": N_("In place of your move, choose an enemy. It stays revealed while it lives."),
}
_IN_2002 = {
    "balrog": N_("From Moria, it always defeats whoever takes the tunnel, without a combat."),
    "shadowfax": N_(
        "In your turn, advance a character one region, to where there is room and no enemy. "
        "It may then move again."
    ),
    "gandalf-the-white": N_(
        "As well as your move, bring a defeated Gandalf back in Fangorn, if it has room and no "
        "enemy."
    ),
    "palantir": N_(
        "At the start of your turn, look at the enemies in one region, other than the Shire."
    ),
    "recall": N_(
        "As well as your move, put one of your characters back in Mordor, if it has room and no "
        "enemy."
    ),
}


class Entry(Frozen, frozen=True):
    name: str
    text: str
    strength: int | None = None


def _text(texts: dict[str, str], key: str, edition: str) -> str:
    text = _IN_2002.get(key, texts[key]) if edition == "2002" else texts[key]
    return _(text)


def character(face: str, edition: str = "2006") -> Entry:
    return Entry(names.character(face), _text(_CHARACTERS, face, edition), STRENGTH[face])


def card(seat: str, name: str) -> Entry:
    if name.isdigit():
        return Entry(name, _("Adds {value} to the fighter’s strength.", value=name), int(name))
    text = _RETREATS[seat] if name == "retreat" else _CARDS[name]
    return Entry(names.card(name), _(text))


def special(name: str, edition: str = "2006") -> Entry:
    return Entry(names.special(name, edition), _text(_SPECIALS, name, edition))
