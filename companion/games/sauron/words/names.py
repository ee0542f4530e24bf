"""The names of things, to be translated where they are shown."""

from companion.common.words import N_, _, ngettext, player_in
from companion.games.sauron import symbols
from companion.games.sauron.terms import GANDALF_CARDS, SAURON

HOBBITS = {
    "frodo": N_("Frodo"),
    "sam": N_("Sam"),
    "pippin": N_("Pippin"),
    "merry": N_("Merry"),
    "fatty": N_("Fatty"),
}
PLACES = {
    "bag-end": N_("Bag End"),
    "rivendell": N_("Rivendell"),
    "moria": N_("Moria"),
    "lothlorien": N_("Lothlórien"),
    "helms-deep": N_("Helm’s Deep"),
    "shelob": N_("Shelob’s Lair"),
    "mordor": N_("Mordor"),
    "mount-doom": N_("Mount Doom"),
    "bree": N_("Bree"),
    "isengard": N_("Isengard"),
    "extra": N_("Extra scenario"),
}
SYMBOLS = {
    "rider": N_("Black Rider"),
    "sauron": N_("Sauron advances"),
    "hobbit": N_("Hobbit advances"),
    "card": N_("Discard a card"),
    "life": N_("Life token"),
    "ring": N_("Ring token"),
    "shields": N_("Shields"),
    "die": N_("The die"),
}
FACES = {
    "blank": N_("Blank face"),
    "1": N_("1 corruption"),
    "2": N_("2 corruption"),
    "3": N_("3 corruption"),
    "sauron": N_("Sauron advances"),
    "cards": N_("Discard two cards"),
}
CAUSES = {
    "turn": N_("The Eye opens"),
    "call": N_("The die is called for"),
    "symbol": N_("The die symbol"),
    "meeting": N_("The bearer is found"),
    "tile": N_("A Sauron tile"),
    "volunteer": N_("A volunteer"),
    "bearer": N_("A Dark tile"),
    "ring": N_("The Ring is used"),
    "spells": N_("Battle of Spells"),
    "doom": N_("Destroying the Ring"),
}
POWERS = {
    "frodo": N_("Frodo’s card"),
    "sam": N_("Sam’s card"),
    "pippin": N_("Pippin’s card"),
    "merry": N_("Merry’s card"),
    "fatty": N_("Fatty’s card"),
    "narya": N_("Narya"),
    "nenya": N_("Nenya"),
    "vilya": N_("Vilya"),
    "arrow": N_("The Red Arrow"),
    "gwaihir": N_("Gwaihir"),
    "star": N_("Star of Elendil"),
    "protection": N_("Protection"),
    "foresight": N_("Foresight"),
    "integrity": N_("Integrity"),
    "guidance": N_("Guidance"),
    "healing": N_("Healing"),
    "magic": N_("Magic"),
    "persistence": N_("Persistence"),
    "one-ring": N_("The One Ring"),
    "peace": N_("Watchful Peace"),
}
STATUSES = {
    "ready": N_("available"),
    "used": N_("used up"),
    "pile": N_("not won yet"),
    "lost": N_("lost with its hobbit"),
}
TILES = {
    "activity": N_("Activity tile"),
    "event": N_("Any other tile"),
    "die": N_("Tile: the die"),
    "volunteer": N_("Tile: a volunteer"),
    "toll": N_("Dark: pay 3 or event"),
    "sacrifice": N_("Dark: 2 cards or Sauron"),
    "bearer": N_("Dark: the bearer’s die"),
    "hobbit": N_("Dark: hobbit advances"),
    "discard": N_("Dark: 1 card"),
}
TOKENS = {
    "cards": N_("Token: 3 cards"),
    "shields": N_("Token: 3 shields"),
    "heal": N_("Token: 2 steps back"),
    "lost": N_("Token lost to the Ring"),
}
COUNTERS = HOBBITS | {
    "sauron": N_("Sauron"),
    "rider": N_("Black Rider"),
    "hand": N_("Sauron’s hand"),
    "nazgul-up": N_("Nazgûl cards face up"),
    "nazgul-left": N_("Nazgûl cards left"),
    "tokens": N_("Tokens on the board"),
    "tokens-left": N_("Tokens in reserve"),
    "bag": N_("Tiles in the bag"),
    "points": N_("Points"),
}
ENDINGS = {
    "destroyed": N_("The Ring is destroyed."),
    "foes-beaten": N_("The Fellowship has beaten its foes."),
    "bearer-lost": N_("The Ring-bearer has fallen to Sauron."),
    "rider": N_("The Black Rider is back in Mordor."),
    "first-elimination": N_("A hobbit is out, and the quest fails."),
    "all-lost": N_("Every hobbit has fallen at Mount Doom."),
    "event": N_("An event has ended the quest."),
    "hobbits-conceded": N_("The hobbits give up the quest."),
    "sauron-conceded": N_("Sauron gives up the hunt."),
}
OPTIONS = {
    "sauron": N_("Sauron starts on"),
    "rider": N_("The Rider starts on"),
    "tiles": N_("Sauron tiles"),
    "dark": N_("Dark tiles"),
    "bonus": N_("The two bonus cards"),
    "elimination": N_("The game is lost with"),
    "foes": N_("Friends & Foes"),
}
OPTION_ABOUTS = {
    "sauron": N_("The nearer he starts to the hobbits, the harder their quest."),
    "rider": N_("For the bold: he starts each scenario nearer to the Ring."),
    "tiles": N_("Four more tiles in the bag, which call for the die."),
    "dark": N_("23 harmful tiles, and the right to reject a tile. Not for a first game."),
    "bonus": N_("The One Ring and Watchful Peace help the hobbits."),
    "elimination": N_("For experts: the quest fails as soon as any hobbit is out."),
    "foes": N_("If you have that expansion too: foes, Bree and Isengard."),
}
_WITH_OR_WITHOUT = {"off": N_("Without"), "on": N_("With")}
_SPACES = {"15": N_("Space 15"), "12": N_("Space 12"), "10": N_("Space 10")}
OPTION_VALUES = {
    "sauron": _SPACES,
    "rider": _SPACES,
    "tiles": _WITH_OR_WITHOUT,
    "dark": _WITH_OR_WITHOUT,
    "bonus": _WITH_OR_WITHOUT,
    "elimination": {"bearer": N_("The bearer"), "first": N_("Any hobbit")},
    "foes": _WITH_OR_WITHOUT,
}


def hobbit_name(name: str) -> str:
    return _(HOBBITS[name])


def person(role: str) -> str:
    """Whoever plays Sauron or that hobbit, who stands in for a player with no name."""
    return player_in(role) or (_("Sauron") if role == SAURON else hobbit_name(role))


def figure_and_player(name: str) -> str:
    """Where a figure on the real table is meant."""
    if player := player_in(name):
        return _("{hobbit} ({player})", hobbit=hobbit_name(name), player=player)
    return hobbit_name(name)


def power_with_cost(name: str) -> str:
    label = _(POWERS[name])
    return _("{power} (5 shields)", power=label) if name in (*GANDALF_CARDS, "fatty") else label


def face_name(face: str, foes: bool) -> str:
    return _("Two new foes") if face == "cards" and foes else _(FACES[face])


def damage_name(face: str, foes: bool, hobbit: str) -> str:
    """Sam takes one damage at most from a roll."""
    if hobbit != "sam" or len(symbols.FACES[face]) < 2:
        return face_name(face, foes)
    one = symbol_name("card", foes) if face == "cards" else face_name("1", foes)
    return _("For Sam: {damage}", damage=one)


def symbol_name(symbol: str, foes: bool = False) -> str:
    """With `foes`, as it reads in a game with Friends & Foes."""
    kind, number = symbols.split(symbol)
    if kind == "rider" and number:
        return _("Rider {spaces}", spaces=number)
    if kind == "shields" and number:
        return ngettext("{n} shield", "{n} shields", number)
    return _("A new foe") if kind == "card" and foes else _(SYMBOLS[kind])
