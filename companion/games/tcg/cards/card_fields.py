"""A card from named fields of text, in English or French, whichever file they came from."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

from companion.common.errors import Refusal
from companion.common.words import N_, _
from companion.games.tcg.cards.card import (
    CHARACTERS,
    ITEMS,
    RESPONSE,
    Card,
    card_id,
    checked_card,
    fold,
    not_understood,
)
from companion.games.tcg.words import names

UNIQUE_MARKS = "•·●∙*"


def squeezed(text: str) -> str:
    return fold(text).replace(" ", "")


def _spellings(table: Mapping[str, str]) -> dict[str, str]:
    """From each meaning and its other spellings, to the meaning of each spelling."""
    return {
        squeezed(spelling): meaning
        for meaning, others in table.items()
        for spelling in (meaning, *others.split(","))
        if spelling
    }


_KEYWORD_SPELLINGS = {
    "archer": "archère",
    "fierce": "acharné, acharnée",
    "sanctuary": "sanctuaire",
    "support": "support area, aire de soutien",
    "damage": "damage bonus, dégâts, dégât, bonus de dégâts",
    "defender": "défenseur",
    "ambush": "embuscade",
    "hunter": "chasseur",
    "enduring": "endurant, endurante",
    "lurker": "",
}
FIELDS = _spellings(
    _KEYWORD_SPELLINGS
    | {
        "title": "name, card, card name, card title, titre, nom, carte, nom de la carte",
        "subtitle": "sous-titre",
        "id": "card id, collInfo, cardInfo.collInfo, collector’s info, collector info, code, "
        "collector’s number, identifiant, référence, numéro de collection",
        "set": "set number, set id, setNum, série, extension",
        "number": "card number, cardNum, no, numéro, numéro de carte",
        "type": "card type, type de carte",
        "side": "kind, camp, côté",
        "unique": "unicité",
        "twilight": "twilight cost, cost, crépuscule, coût, coût crépusculaire",
        "shadow": "shadow number, puissance de l’Ombre",
        "strength": "force",
        "vitality": "vitalité",
        "resistance": "",
        "site": "site number, numéro de site",
        "direction": "arrow, site arrow, flèche, sens",
        "classes": "class, itemclass, classe, classe d’objet",
        "homes": "home, allyHome, home site, ally home sites, site d’origine, domicile, foyer",
        "keywords": "keyword, mots-clefs, mots-clés, mot-clef, mot-clé",
        "phases": "phase, timeword, timewords",
        "target": "",
        "culture": "",
        "text": "game text, card text, texte, texte de jeu",
        "block": "site block, bloc",
        "signet": "signet/site, signet/site number",
        "imagefile": "",
        "count": "quantity, qty, copies, quantité, qté, exemplaires",
        "minion site": "minion site number",
    }
)
_TYPES = _spellings(
    {
        "companion": "compagnon",
        "ally": "allié, alliée",
        "minion": "séide",
        "possession": "",
        "artifact": "artefact",
        "condition": "situation",
        "event": "événement",
        "follower": "suivant",
        "site": "sanctuary, sanctuaire",
        "ring": "The One Ring, One Ring, L’Anneau Unique, Anneau Unique",
    }
)
_UNTRACKED_TYPES = ("map", "adventure", "metasite", "none")
_SIDES = _spellings(
    {
        "free": "Free Peoples, Free People, FP, Peuples Libres, Peuple Libre",
        "shadow": "Ombre, l’Ombre",
    }
)
_CULTURES = {
    "free": {
        "Dwarven": "Naine, Nain, Nains",
        "Elven": "Elfique, Elfe, Elfes",
        "Gondor": "Le Gondor",
        "Rohan": "Le Rohan",
        "Shire": "La Comté, Comté",
        **dict.fromkeys(("Gandalf", "Esgaroth"), ""),
    },
    "shadow": {
        "Dunland": "Pays de Dun, Le Pays de Dun",
        "Isengard": "L’Isengard",
        "Men": "Hommes",
        "Moria": "La Moria",
        "Orc": "Orque, Orques",
        "Raider": "Pillard, Pillards",
        "Wraith": "Ringwraith, Spectre de l’Anneau, Spectres de l’Anneau, Spectre",
        **dict.fromkeys(("Sauron", "Uruk-hai", "Gundabad", "Mirkwood"), ""),
        **dict.fromkeys(("Smaug", "Spider", "Troll"), ""),
    },
    "": {"Gollum": ""},
}
_CULTURE_AND_SIDE = {
    spelling: (name, side)
    for side, cultures in _CULTURES.items()
    for spelling, name in _spellings(cultures).items()
}
_BLOCKS = {"F": "fellowship", "T": "towers", "K": "king"}
_ARROWS = _spellings({"left": "gauche, L, G", "right": "droite, R, D"})
_ANSWERS = _spellings(
    {"yes": "true, oui, vrai, y, o, t, x, 1, u, unique", "no": "false, non, faux, n, f, 0"}
)
_KEYWORDS = _spellings(_KEYWORD_SPELLINGS)
_PHASES = _spellings(
    {
        "fellowship": "compagnie",
        "shadow": "Ombre",
        "maneuver": "manœuvre",
        "archery": "archerie",
        "assignment": "affectation",
        "skirmish": "combat",
        "regroup": "ralliement",
        RESPONSE: "réponse",
    }
)
_CLASSES = _spellings(
    {
        "hand weapon": "arme de mêlée",
        "ranged weapon": "arme de portée, arme de jet, arme à distance",
        "armor": "armour, armure",
        "helm": "casque, heaume",
        "shield": "bouclier",
        "cloak": "cape",
        "staff": "bâton",
        "mount": "monture",
        "ring": "anneau",
        "support": _KEYWORD_SPELLINGS["support"],
        "classless": "no class, sans classe, aucune",
    }
)
NUMBERS = frozenset(("twilight", "strength", "vitality"))
"""Only a card list gives them. A deck names its cards, and may give their types."""
_SURER_HEADINGS = {"set": "#|id|num", "id": "coll|card", "type": "^type$"}
"""Beside “Set #”, “Set” is the set's name. Beside “Collector's info”, “Id” counts the rows."""
_COUNTED = ("damage", "defender", "ambush", "hunter")
_NUMBER = re.compile(r"'?([+-]?) ?([0-9]{1,6}(?:[.,][0-9]{1,9})?(?:[Ee][+-]?0?[0-9])?)")
_SITE = re.compile(r"([0-9]) ?([A-Z])", re.IGNORECASE)
_LINE_BREAK = re.compile(r"<br ?/?>|\\n")
_MARKUP = re.compile(r"</?[a-z]{1,8}>")
_DASHES = str.maketrans("−–—", "---")
_NOTHING = ("", "-", "n/a", "#n/a", "na", "none", "null")
_SEPARATORS = re.compile(r"[,;|/\n•]|\.(?![0-9])")
_KEYWORD = re.compile(r"\b([a-z]+)(?: ?([0-9]{1,6}|x\b))?")


def fields_of(headings: Sequence[str]) -> list[str | None]:
    """What each column of a table, or each key of an object, means."""
    spelt_out = (re.sub(r"(?<=\w) ?#", " number", heading[:80]) for heading in headings)
    fields = [FIELDS.get(squeezed(heading)) for heading in spelt_out]
    for field, hint in _SURER_HEADINGS.items():
        places = [place for place, known in enumerate(fields) if known == field]
        surer = [place for place in places if re.search(hint, headings[place].lower())]
        for place in set(places) - set(surer) if surer else ():
            fields[place] = None
    return fields


def plain_text(text: str) -> str:
    return _MARKUP.sub("", _LINE_BREAK.sub("\n", text))


def is_known_type(text: str) -> bool:
    return squeezed(text) in _TYPES


def is_untracked_type(text: str) -> bool:
    """A type of the community's later formats, which never reaches the table's arithmetic."""
    return squeezed(text) in _UNTRACKED_TYPES


def card_from(fields: Mapping[str, str]) -> Card:
    """The keys are the meanings in FIELDS."""
    given = {key: text.strip() for key, text in fields.items() if not _is_blank(key, text)}
    title = given.get("title", "")
    if not title:
        raise Refusal(N_("The card has no title."))
    card_type = _meaning(given, "type", _TYPES)
    classes = [_CLASSES.get(squeezed(part), part) for part in _parts(given.get("classes", ""))]
    if card_type == "site" and "shadow" in given:
        given["twilight"] = given["shadow"]
    _check_present(given, card_type)
    facts = _keywords(given) | ({"support": True} if "support" in classes else {})
    has_a_side = card_type not in ("site", "ring")
    written = given.get("culture", "") if has_a_side else ""
    culture, its_side = _CULTURE_AND_SIDE.get(squeezed(written), (written, ""))
    card = Card(
        title.lstrip(UNIQUE_MARKS + " "),
        card_type,
        subtitle=given.get("subtitle", ""),
        id=id_in(given),
        side=_meaning(given, "side", _SIDES) or its_side if has_a_side else "",
        culture=culture,
        text=given.get("text", ""),
        block=_block(given) if card_type == "site" else _home_block(given, card_type),
        unique=title[0] in UNIQUE_MARKS or _is_unique(given),
        twilight=_number(given, "twilight"),
        strength=_number(given, "strength"),
        vitality=_number(given, "vitality"),
        resistance=_number(given, "resistance"),
        site=0 if card_type == "ally" else _number(given, "site"),
        direction=_meaning(given, "direction", _ARROWS),
        classes=tuple(name for name in classes if name not in ("support", "classless")),
        homes=_homes(given) if card_type == "ally" else (),
        phases=_phases(given) if card_type == "event" else (),
        borne=_is_borne(given, card_type),
        **facts,
    )
    return checked_card(card)


def _is_blank(key: str, text: str) -> bool:
    bare = text.strip().translate(_DASHES).lower()
    return not bare if key in ("title", "subtitle") else bare in _NOTHING


def _check_present(given: Mapping[str, str], card_type: str) -> None:
    costless = card_type == "ring" or (card_type == "site" and _number(given, "site") == 1)
    needed = ["type"] if costless else ["type", "twilight"]
    needed += ["strength", "vitality"] if card_type in CHARACTERS else []
    for field in needed:
        if field not in given:
            raise Refusal(N_("{field}: a value is needed."), field=_(names.FIELDS[field]))


def _meaning(given: Mapping[str, str], field: str, spellings: Mapping[str, str]) -> str:
    if field not in given:
        return ""
    if squeezed(given[field]) not in spellings:
        raise not_understood(field, given[field])
    return spellings[squeezed(given[field])]


def _is_yes(given: Mapping[str, str], field: str) -> bool:
    return given.get(field) in (*UNIQUE_MARKS, "1.0") or _meaning(given, field, _ANSWERS) == "yes"


def _is_unique(given: Mapping[str, str]) -> bool:
    """A number above 1 allows that many copies, which the players count themselves."""
    return given.get("unique") not in ("2", "3", "4") and _is_yes(given, "unique")


def _is_borne(given: Mapping[str, str], card_type: str) -> bool:
    """GEMP's `target` says what a card is played on. Sites bear nothing here."""
    on_a_character = "target" in given and "site" not in given["target"].lower()
    return on_a_character and card_type in (*ITEMS, "condition")


def _block(given: Mapping[str, str]) -> str:
    lettered = _SITE.fullmatch(given.get("site", ""))
    return fold(given.get("block", "")).removesuffix(" block") or (
        _BLOCKS.get(lettered[2].upper(), "") if lettered else ""
    )


def _home_block(given: Mapping[str, str], card_type: str) -> str:
    """From the letter after an ally's home, as in `3T`."""
    letters = {
        letter.upper() for _n, letter in _SITE.findall(given.get("homes") or given.get("site", ""))
    }
    return _BLOCKS.get(letters.pop(), "") if card_type == "ally" and len(letters) == 1 else ""


def _whole(text: str) -> int | None:
    number = _NUMBER.fullmatch(unicodedata.normalize("NFKC", text))
    if number and (value := float(number[1] + number[2].replace(",", "."))).is_integer():
        return int(value)
    return None


def _number(given: Mapping[str, str], field: str) -> int:
    text = " ".join(given.get(field, "0").translate(_DASHES).split())
    if field == "site" and (site := _SITE.fullmatch(text)):
        return int(site[1])
    if field == "twilight" and text.upper() == "X":
        return 0
    if (value := _whole(text)) is None:
        raise not_understood(field, text)
    return value


def id_in(given: Mapping[str, str]) -> str:
    cells = (given.get("set", ""), given.get("number", ""))
    series, number = (str(_whole(cell)) if _whole(cell) is not None else cell for cell in cells)
    text = given.get("id", "")
    return card_id(text) or card_id(f"{series}_{number}") or card_id(number) or text


def _parts(text: str) -> list[str]:
    return [part for part in _SEPARATORS.split(text) if part.strip()]


def _homes(given: Mapping[str, str]) -> tuple[int, ...]:
    text = given.get("homes") or given.get("site", "")
    if text == "0":
        return ()
    homes = re.findall(r"[0-9]{1,6}", re.sub(r"\.0+\b", "", text))
    if text and not homes:
        raise not_understood("homes", text)
    return tuple(dict.fromkeys(map(int, homes)))


def _phases(given: Mapping[str, str]) -> tuple[str, ...]:
    words = fold(f"{given.get('phases', '')} {given.get('keywords', '')}").split()
    return tuple(dict.fromkeys(_PHASES[word] for word in words if word in _PHASES))


def _keywords(given: Mapping[str, str]) -> dict[str, Any]:
    """From the list of keywords, or from a column for each. Those without a rule are ignored."""
    text = fold(given.get("keywords", "")).replace("aire de soutien", "support")
    found: dict[str, Any] = {}
    for word, amount in _KEYWORD.findall(text):
        keyword = _KEYWORDS.get(word)
        if keyword in _COUNTED:
            if not amount and keyword == "hunter":
                continue
            if not amount:
                raise Refusal(N_("{field}: a value is needed."), field=_(names.FIELDS[keyword]))
            found[keyword] = found.get(keyword, 0) + (0 if amount == "x" else int(amount))
        elif keyword:
            found[keyword] = True
    for keyword in given.keys() & _KEYWORD_SPELLINGS.keys():
        value = _number(given, keyword) if keyword in _COUNTED else _is_yes(given, keyword)
        found[keyword] = value or found.get(keyword, value)
    return found
