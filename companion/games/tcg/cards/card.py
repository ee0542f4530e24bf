"""A card: what the rules' arithmetic needs, and what is shown of it."""

import re
import unicodedata
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_, _
from companion.games.tcg.words import names

FREE = "free"
SHADOW = "shadow"
CHARACTERS = ("companion", "ally", "minion")
ITEMS = ("possession", "artifact")
ARROWS = ("left", "right")
RESPONSE = "response"
FLAGS = ("unique", "archer", "fierce", "sanctuary", "support", "borne", "enduring", "lurker")
_BONUSES = (
    "strength",
    "vitality",
    "resistance",
    "damage",
    "defender",
    "ambush",
    "archer",
    "fierce",
)
MAX_TEXT = 80
MAX_LIST = 9
MAX_GAME_TEXT = 1000
RANGES = {
    "twilight": (0, 99),
    "strength": (-99, 99),
    "vitality": (-99, 99),
    "resistance": (-99, 99),
    "site": (-9, 9),
    "damage": (0, 9),
    "defender": (0, 9),
    "ambush": (0, 99),
    "hunter": (0, 99),
}
_CHARACTER_RANGES = RANGES | {"strength": (0, 99), "vitality": (1, 99), "site": (0, 9)}
_SITE_RANGES = RANGES | {"site": (0, 9)}
_SIDE_OF_TYPE = {"companion": FREE, "ally": FREE, "minion": SHADOW}
_USUAL_SIDES = _SIDE_OF_TYPE | {"follower": FREE}
_SET_AND_NUMBER = re.compile(
    r"(V?[0-9]{1,3}) ?(?:_|R\+|[CURPS]) ?([0-9]{1,3})[T*]{0,2}"
    r"|LOTR[- ]?(?:EN|FR)?([0-9]{2})([0-9]{3})"
)
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})


class Card(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Libraries and saves keep this as JSON: add fields with a default, and never rename one.

    On a card that is borne, the numbers and keywords are bonuses for its bearer.
    """

    title: str
    type: str
    subtitle: str = ""
    id: str = ""
    side: str = ""
    unique: bool = False
    twilight: int = 0
    """The cost, or a site's shadow number."""
    strength: int = 0
    vitality: int = 0
    resistance: int = 0
    site: int = 0
    direction: str = ""
    classes: tuple[str, ...] = ()
    homes: tuple[int, ...] = ()
    phases: tuple[str, ...] = ()
    """When an event may be played. Empty when that is not known."""
    damage: int = 0
    defender: int = 0
    ambush: int = 0
    archer: bool = False
    fierce: bool = False
    sanctuary: bool = False
    support: bool = False
    borne: bool = False
    """It is played on a character, even if it has no class and gives no bonus."""
    culture: str = ""
    text: str = ""
    """Only to be read. Players apply it."""
    block: str = ""
    """Of a site, whose name may come again in another block, or of an ally's home."""
    hunter: int = 0
    enduring: bool = False
    lurker: bool = False

    @property
    def set_number(self) -> int:
        series = self.id.partition("_")[0]
        return int(series) if series.isdecimal() else -1

    @property
    def lacks_a_site(self) -> bool:
        return self.type == "minion" and not self.site

    def is_same_as(self, other: "Card") -> bool:
        """For uniqueness. The number tells, where two languages give two titles."""
        return fold(self.title) == fold(other.title) or (bool(self.id) and self.id == other.id)

    def shares_a_home_with(self, other: "Card") -> bool:
        is_one_path = self.block == other.block or not (self.block and other.block)
        return is_one_path and not set(self.homes).isdisjoint(other.homes)

    @property
    def name(self) -> str:
        return f"{self.title}, {self.subtitle}" if self.subtitle else self.title

    @property
    def key(self) -> str:
        """What makes two entries of a library the same card."""
        return self.id or fold(self.name)

    @property
    def needs_bearer(self) -> bool:
        if self.type == "ring":
            return True
        gives = bool(self.borne or self.classes or any(getattr(self, name) for name in _BONUSES))
        return self.type in (*ITEMS, "condition") and gives and not self.support


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Words alone, without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_LIGATURES)
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", bare))


def tidy(text: str) -> str:
    """One line of printable text."""
    line = " ".join(unicodedata.normalize("NFC", text).split())
    return line if line.isprintable() else " ".join("".join(filter(str.isprintable, line)).split())


def card_id(text: str) -> str | None:
    """`4_12`, `4C12` and `LOTR04012` all give `4_12`."""
    found = _SET_AND_NUMBER.fullmatch(unicodedata.normalize("NFKC", text).strip().upper())
    if not found:
        return None
    series, number = found[1] or found[3], found[2] or found[4]
    return f"{int(series) if series.isdigit() else series}_{int(number)}"


def ranges_for(card_type: str) -> dict[str, tuple[int, int]]:
    if card_type in CHARACTERS:
        return _CHARACTER_RANGES
    return _SITE_RANGES if card_type == "site" else RANGES


def checked_card(card: Card) -> Card:
    """The card in its stored form, or a Refusal that says what is wrong with it."""
    _check_choice("type", card.type, tuple(names.TYPES))
    card = replace(
        card,
        title=tidy(card.title),
        subtitle=tidy(card.subtitle),
        culture=tidy(card.culture),
        text="\n".join(filter(None, map(tidy, card.text.splitlines()))),
        id=card_id(card.id) or tidy(card.id).upper(),
        side="" if card.type in ("site", "ring") else card.side or _USUAL_SIDES.get(card.type, ""),
        classes=tuple(dict.fromkeys(filter(None, map(fold, card.classes)))),
    )
    _check_texts(card)
    _check_side(card)
    for field, (low, high) in ranges_for(card.type).items():
        _check_range(field, getattr(card, field), low, high)
    for home in card.homes:
        _check_range("homes", home, 1, 9)
    for phase in card.phases:
        _check_choice("phases", phase, (*names.PHASES, RESPONSE))
    if card.direction:
        _check_choice("direction", card.direction, ARROWS)
    return card


def _check_texts(card: Card) -> None:
    if not fold(card.title):
        raise Refusal(N_("The card has no title."))
    if (
        max(map(len, (card.title, card.subtitle, card.id, card.culture, card.block, *card.classes)))
        > MAX_TEXT
    ):
        raise Refusal(N_("A name on a card has at most {limit} characters."), limit=MAX_TEXT)
    if len(card.text) > MAX_GAME_TEXT:
        raise Refusal(N_("A card’s text has at most {limit} characters."), limit=MAX_GAME_TEXT)
    if max(map(len, (card.classes, card.homes, card.phases))) > MAX_LIST:
        raise Refusal(N_("A list on a card has at most {limit} entries."), limit=MAX_LIST)


def _check_side(card: Card) -> None:
    if card.type in ("site", "ring"):
        return
    if not card.side:
        raise Refusal(N_("{card} needs a side: Free Peoples or Shadow."), card=card.title)
    _check_choice("side", card.side, (FREE, SHADOW))
    if card.side != _SIDE_OF_TYPE.get(card.type, card.side):
        raise Refusal(N_("The side of {card} does not match its type."), card=card.title)


def _check_choice(field: str, value: str, among: tuple[str, ...]) -> None:
    if value not in among:
        raise not_understood(field, value)


def _check_range(field: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise Refusal(
            N_("{field}: {value} is not from {low} to {high}."),
            field=_(names.FIELDS[field]),
            value=value,
            low=low,
            high=high,
        )


def not_understood(field: str, value: str) -> Refusal:
    return Refusal(
        N_("{field}: “{value}” is not understood."),
        field=_(names.FIELDS[field]),
        value=tidy(value)[:MAX_TEXT],
    )
