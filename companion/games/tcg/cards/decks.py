"""Deck lists, as players, GEMP and the forums write them."""

import re
from collections.abc import Iterable
from itertools import islice, takewhile

from msgspec import Struct
from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_, _
from companion.games.tcg.cards.card import Card, card_id, fold, tidy
from companion.games.tcg.cards.card_fields import UNIQUE_MARKS, squeezed
from companion.games.tcg.cards.card_files import cleaned
from companion.games.tcg.cards.cells import deck_line
from companion.games.tcg.cards.rows import BadRow, NoCards, formula_fault
from companion.games.tcg.cards.spreadsheets import find_header, rows_under

MAX_LINES = 1000
MAX_LINE = 300
MAX_COPIES = 99
_CELL_EDGES = " ,;|"
_COUNT_FIRST = re.compile(r"(?:[x×] ?)?([0-9]{1,3})(?: ?×| ?x(?![^\W\d])|[ ,;|])[ ,;|]*(.+)", re.I)
_COUNT_LAST = re.compile(r"(.+?)(?: \(?[x×] ?|[,;|] ?| \()([0-9]{1,3})\)?", re.I)
_REMARK_AFTER_COUNT = re.compile(r"(.+?)( [x×] ?[0-9]{1,3}) ([-–—(\[#/].*)", re.I)
_TALLY = re.compile(r"\(?[0-9]+(?: (?:cards?|cartes?))?\)?", re.I)
_WITH_ID = re.compile(r"(.+?) ?[(\[]([^()\[\]]+)[)\]]")
_FORUM_MARKUP = re.compile(
    r"\[/?(?:[biu]|url|size|color|spoiler|quote|list|\*)(?:=[^\]\n]{0,300})?\]", re.I
)
_ABOUT = re.compile(r"(format|author|auteur|map|round replays) ?:(.*)", re.I)
_NOTES = re.compile(r"\s*(?:notes|remarques) ?(?::|$)", re.I)
_PLACE = re.compile(r"^[1-9][A-Z]?(?:[.)]| [-–]) ")
_HEADING_WORDS = (
    "ring-bearer, ring, the one ring, adventure deck, adventure path, sites, "
    "draw deck, free peoples, shadow, "
    "free peoples draw deck, shadow draw deck, starting fellowship, companions, allies, minions, "
    "possessions, artifacts, conditions, events, followers, porteur de l’Anneau, anneau, "
    "l’anneau unique, paquet d’aventure, pioche, peuples libres, ombre, compagnie de départ, "
    "compagnons, alliés, séides, artefacts, situations, événements, total"
)
_HEADINGS = frozenset(map(squeezed, _HEADING_WORDS.split(",")))
_SITE_LABEL = re.compile(r"site[1-9][a-z]?")
_RING = ("theonering", "lanneauunique")


class DeckLine(Struct, frozen=True):
    line: int
    name: str
    count: int | None
    """None where the line gives none, which means one copy."""
    id: str = ""
    heading: str = ""


class DeckList(Struct, frozen=True):
    lines: tuple[DeckLine, ...]
    problems: tuple[BadRow, ...]
    format: str = ""

    @property
    def is_mostly_counted(self) -> bool:
        return 2 * sum(line.count is not None for line in self.lines) > len(self.lines)


class DeckCard(Struct, frozen=True):
    card: Card
    count: int


def same_list(one: Iterable[DeckCard], other: Iterable[DeckCard]) -> bool:
    """The same cards as many times, in any order, and whatever has been corrected on them."""
    return {e.card.key: e.count for e in one} == {e.card.key: e.count for e in other}


def read_deck(text: str) -> DeckList:
    text = _FORUM_MARKUP.sub("", cleaned(text))
    numbered = _table_as_a_list(text) or list(enumerate(text.split("\n"), 1))
    listed = takewhile(lambda entry: not _NOTES.match(entry[1]), numbered)
    rows = list(islice(((n, row) for n, row in listed if fold(row[:MAX_LINE])), MAX_LINES + 1))
    abouts = {n: about for n, row in rows if (about := _ABOUT.fullmatch(row.strip()))}
    formats = (about[2] for about in abouts.values() if about[1].lower() == "format")
    if len(rows) > MAX_LINES:
        raise Refusal(N_("A deck list has at most {limit:,} lines."), limit=MAX_LINES)
    lines, problems, heading = [], [], ""
    for number, row in rows:
        if number in abouts or row.lstrip().startswith(("#", "//")):
            continue
        if len(row) > MAX_LINE:
            problems.append(BadRow(number, _("The line is too long for a card’s name.")))
            continue
        if fault := formula_fault(number, [row]):
            problems.append(fault)
            continue
        heading, rest = _split_heading(_bare(row), heading)
        line = _card_line(number, rest, heading)
        if line.count is None and "•" in row:
            # The mark shows that the line is a card, and not the list's title.
            line = replace(line, count=1)
        if line.count is not None and not 1 <= line.count <= MAX_COPIES:
            problems.append(BadRow(number, _("Give 1 to {limit} copies.", limit=MAX_COPIES)))
        elif rest:
            lines.append(line)
    if not lines and not problems:
        raise NoCards
    return DeckList(tuple(lines), tuple(problems), next(formats, ""))


def _table_as_a_list(text: str) -> list[tuple[int, str]]:
    """Empty unless the text is a table. The Ring-bearer comes first, as in any list."""
    header = find_header(text)
    if not header or {"title", "id", "number"}.isdisjoint(header.fields):
        return []
    above = list(enumerate(text.split("\n", header.line)[: header.line - 1], 1))
    bearers: list[tuple[int, str]] = []
    others: list[tuple[int, str]] = []
    for line, cells in rows_under(header, text):
        if cells is None or len(others) > MAX_LINES:
            return []
        fields = {field: cell for field, cell in zip(header.fields, cells, strict=False) if field}
        is_a_row = sum(bool(cell.strip()) for cell in cells) > 1
        written = deck_line(fields, cells) if is_a_row else "".join(cells)
        is_bearer = squeezed(fields.get("type", "")) == "ringbearer"
        if cells != header.cells:
            (bearers if is_bearer else others).append((line, written))
    return [*above, *bearers, *others]


def _bare(row: str) -> str:
    """Without the quotes and empty cells of a spreadsheet, or a list's bullets."""
    text = tidy(row.replace("\t", ";").replace('"', "")).strip(_CELL_EDGES)
    return text.lstrip(UNIQUE_MARKS + "-–= ").rstrip("=-* ")


def _split_heading(text: str, heading: str) -> tuple[str, str]:
    """The heading now in force, and what is left of the line."""
    label, colon, rest = text.partition(":")
    word = squeezed(re.sub(r"\([^)]*\)", "", label))
    rest = rest.strip(_CELL_EDGES)
    if colon and (not rest or word in _HEADINGS or _SITE_LABEL.fullmatch(word)):
        return label.strip(), "" if _TALLY.fullmatch(rest) else rest
    return (label.strip(), "") if word in _HEADINGS and word not in _RING else (heading, text)


def _card_line(number: int, text: str, heading: str) -> DeckLine:
    name = text = _PLACE.sub("", text)
    count = None
    if remarked := _REMARK_AFTER_COUNT.fullmatch(text):
        known = card_id(remarked[3].strip("()[] "))
        text = f"{remarked[1]} ({known}){remarked[2]}" if known else remarked[1] + remarked[2]
    if not card_id(text):
        if found := _COUNT_FIRST.fullmatch(text):
            name, count = found[2], int(found[1])
        elif found := _COUNT_LAST.fullmatch(text):
            name, count = found[1], int(found[2])
    name = name.strip(_CELL_EDGES + UNIQUE_MARKS)
    with_id = _WITH_ID.fullmatch(name)
    if with_id and (known := card_id(with_id[2])):
        return DeckLine(number, with_id[1], count, known, heading)
    return DeckLine(number, name, count, card_id(name) or "", heading)
