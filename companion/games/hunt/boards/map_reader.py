"""Reads one Part of a board file: its locations, dots, roads, paths and tokens."""

import re
import unicodedata
from collections import Counter
from functools import partial
from typing import Annotated

from msgspec import Meta

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.games.hunt.boards.model import (
    EXIT,
    FRODO_START,
    KINDS,
    NAZGUL_START,
    START_COUNTS,
    TOKEN_COUNTS,
    Count,
    Map,
    Point,
    Space,
    Way,
    in_order,
)
from companion.games.hunt.boards.source import Unreadable, Value
from companion.games.hunt.notation import DOT, is_exit, read_area, read_location, read_region

MAX_SPACES = 2000
MOST_DOTS = 15  # On one link.
UNKNOWN = "?"
APART = "none"
UNKNOWN_LOCATION = N_("Location {location} is not among the locations of Part {part}.")
TOO_MANY = N_("There are too many of these: the game has {count}.")
NO_EXIT_TOKEN = N_("A token bears a number, and not an exit’s letter.")
TOO_MANY_SPACES = N_("A board has at most {limit} spaces, dots included.")
TOKEN_KEYS = {1: "information", 2: "deeds"}
LONGEST_NAME = 60
_DOT_NAME = re.compile(r"[^\W\d_]\w{1,29}")
_PHOTO_NAME = re.compile(r"(?i)\w[\w .()-]{0,80}\.(jpe?g|png|webp)")
_DOT_SIGNS = re.compile("[•·∙●◆♦]")
_ENTRY = re.compile(r"\.|[^\s.,;–—*?-]+(?: ?\*)?|[*?]")
_REGION = r"(?i)[IV]+(?:[-–—•·. ]*[A-D]\b)?(?![^\s,;])|[^\s,;]+"
_YES_NO = {"true": True, "yes": True, "false": False, "no": False}
_COUNTS = {APART: None} | {str(dots): dots for dots in range(MOST_DOTS + 1)}
_Coordinate = Annotated[float, Meta(gt=-1e9, lt=1e9)]
Leg = tuple[str, str, int, bool]
"""Its two ends in order, the dots between them, and whether it is a road."""


def entries_in(text: str) -> list[str]:
    """The words of a road, a path or a Journey card, however its dots are typed."""
    words = _ENTRY.findall(_DOT_SIGNS.sub(DOT, text).replace("…", DOT * 3))
    return [DOT if word.lower() == "dot" else word.replace(" ", "") for word in words]


def read_flag(value: Value) -> bool | None:
    return _YES_NO.get(str(value.raw).strip().lower()) if type(value.raw) in (bool, str) else None


def read_name(text: str) -> str:
    if len(text) > LONGEST_NAME or any(unicodedata.category(c) == "Cc" for c in text):
        raise Refusal(N_("A name is plain text of at most {limit} characters."), limit=LONGEST_NAME)
    return text


class MapReader:
    def __init__(self, value: Value, part: int, spaces_before: int) -> None:
        self.part = part
        self._value = value
        self._spaces_left = MAX_SPACES - spaces_before
        self._written: dict[str, Value] = {}
        self._spaces: dict[str, Space] = {}
        self._complete = False
        self._size: Point | None = None
        self._has_a_faulty_way = False

    def read(self) -> Map:
        tokens_key = TOKEN_KEYS[self.part]
        keys = ("complete", "size", "photo", "roads", "paths", tokens_key, "locations", "dots")
        table = self._value.table((*keys, "counted"))
        nothing, no_table = self._value.holding([]), self._value.holding({})
        complete_in = self._read_complete(table.get("complete", nothing))
        self._size = _read_size(table["size"]) if "size" in table else None
        locations = self._read_spaces(table.get("locations", no_table), are_dots=False)
        named_dots = self._read_spaces(table.get("dots", no_table), are_dots=True)
        self._spaces_left -= len(self._spaces)
        legs: set[Leg] = set()
        for key in ("roads", "paths"):
            for row in table.get(key, nothing).rows():
                self._add_legs(row, legs, road=key == "roads")
        ways, plain_dots = self._lay_dots(legs)
        tokens = self._read_tokens(table.get(tokens_key, nothing))
        dots = named_dots | plain_dots
        photo = self._read_photo(table["photo"]) if "photo" in table else ""
        counted = self._read_counts(table.get("counted", nothing))
        chart = Map(
            self.part,
            locations,
            dots,
            ways,
            self._complete,
            complete_in,
            self._size,
            tokens,
            photo,
            counted,
        )
        self._check_starts(chart)
        if self._complete:
            self._check_whole(chart, table["complete"])
        return chart

    def _read_complete(self, value: Value) -> tuple[str, ...]:
        if (flag := read_flag(value)) is not None:
            self._complete = flag
            return ()
        regions = (word.read(partial(read_region, part=self.part)) for word in value.words(_REGION))
        return tuple(sorted(set(filter(None, regions))))

    def _read_photo(self, value: Value) -> str:
        if not self._size or not _PHOTO_NAME.fullmatch(name := value.text()):
            value.fault(N_("“photo” names a JPEG, PNG or WebP beside the file, and needs “size”."))
            return ""
        return name

    def _read_spaces(self, table: Value, *, are_dots: bool) -> dict[str, Space]:
        found = {}
        for key, value in table.entries():
            if key.lower() in (
                "roads",
                "paths",
                "counted",
                "complete",
                "size",
                *TOKEN_KEYS.values(),
            ):
                sentence = N_("Move “{key}” up, to just under the heading [part{part}].")
                value.fault(sentence, key=key, part=self.part)
                self._has_a_faulty_way = True
                continue
            place = value.holding(key).read(_read_dot_name if are_dots else read_location)
            if place in self._spaces:
                value.fault(N_("“{word}” is given twice."), word=key)
            elif place:
                self._written[place] = value
                found[place] = self._spaces[place] = self._read_space(place, value, are_dots)
            self._check_room(len(self._spaces), value)
        return {place: found[place] for place in sorted(found, key=in_order)}

    def _read_space(self, place: str, value: Value, is_dot: bool) -> Space:
        keys = ("area", "at") if is_dot else ("name", "area", "kind", "at")
        table = value.table(keys) if isinstance(value.raw, dict) else {"area": value}
        written, area = table.get("area", value.holding("")), None
        blank = written.raw.strip() if isinstance(written.raw, str) else None
        if blank == "" or (blank == UNKNOWN and self._complete):
            value.fault(N_("{space} has no area."), space=place)
        elif blank != UNKNOWN:
            area = written.read(partial(read_area, part=self.part))
        name = table["name"].read(read_name) if "name" in table else ""
        kinds = () if is_dot else _read_kinds(place, table.get("kind", value.holding([])))
        at = self._read_position(table["at"]) if "at" in table else None
        return Space(place, area, name or "", kinds, at)

    def _read_position(self, value: Value) -> Point | None:
        at = _read_point(value)
        if at and self._size and not (0 <= at[0] <= self._size[0] and 0 <= at[1] <= self._size[1]):
            value.fault(N_("This position lies outside the map’s size."))
        return at

    def _add_legs(self, row: Value, legs: set[Leg], *, road: bool) -> None:
        words = entries_in(row.text())
        self._check_room(words.count(DOT), row)
        faults = len(row.faults)
        if len(words) < 2 or DOT in (words[0], words[-1]):
            row.fault(N_("A road or a path has a location or a named dot at each end."))
        last, dots = None, 0
        for word in words:
            if word == DOT:
                dots += 1
                continue
            here = row.holding(word).read(self._known_space)
            if here and here == last:
                row.fault(N_("A road or a path leads from {space} to itself."), space=here)
            elif here and last:
                one, other = sorted((last, here), key=in_order)
                self._spaces_left -= 0 if (one, other, dots, road) in legs else dots
                legs.add((one, other, dots, road))
            last, dots = here, 0
        self._check_room(0, row)
        self._has_a_faulty_way |= len(row.faults) > faults

    def _known_space(self, word: str) -> str:
        if _DOT_NAME.fullmatch(word):
            if word.lower() not in self._spaces:
                sentence = N_("“{word}” is not among the named dots of Part {part}.")
                raise Refusal(sentence, word=word, part=self.part)
            return word.lower()
        return self._known_location(word)

    def _known_location(self, word: str) -> str:
        if (place := read_location(word)) not in self._spaces:
            raise Refusal(UNKNOWN_LOCATION, location=place, part=self.part)
        return place

    def _lay_dots(self, legs: set[Leg]) -> tuple[tuple[Way, ...], dict[str, Space]]:
        """Names and order follow from the content, and not from how the file was typed."""
        ways, dots = [], {}
        laid: Counter[tuple[str, str]] = Counter()
        for one, other, count, road in sorted(legs, key=_leg_order):
            if not count and not road and (one, other, 0, True) in legs:
                continue
            between = [f"{one}-{other}.{laid[one, other] + n + 1}" for n in range(count)]
            laid[one, other] += count
            for index, dot in enumerate(between):
                nearer = one if index < count / 2 else other
                dots[dot] = Space(dot, self._spaces[nearer].area)
            ways.append(Way((one, *between, other), road))
        return tuple(ways), dots

    def _read_counts(self, value: Value) -> tuple[Count, ...]:
        counts = (row.read(self._read_count) for row in value.rows())
        return tuple({count.ends: count for count in counts if count}.values())

    def _read_count(self, row: str) -> Count:
        *ends, dots = row.lower().split() or [""]
        places = set(map(self._known_location, ends))
        if not len(ends) == len(places) == 2 or dots not in _COUNTS:
            sentence = N_("A count is two locations, then 0 to {limit} dots or “none”: 19 22 1.")
            raise Refusal(sentence, limit=MOST_DOTS)
        one, other = sorted(places, key=in_order)
        return Count(one, other, _COUNTS[dots])

    def _read_tokens(self, value: Value) -> tuple[str, ...]:
        tokens: set[str] = set()
        for word in value.words():
            token = word.read(self._known_location)
            if token in tokens:
                word.fault(N_("“{word}” is given twice."), word=token)
            elif token and is_exit(token):
                word.fault(NO_EXIT_TOKEN)
            elif token:
                tokens.add(token)
        if len(tokens) > TOKEN_COUNTS[self.part]:
            value.fault(TOO_MANY, count=TOKEN_COUNTS[self.part])
        return tuple(sorted(tokens, key=in_order))

    def _check_room(self, more: int, value: Value) -> None:
        if more > self._spaces_left:
            raise Unreadable(value.place, TOO_MANY_SPACES, limit=MAX_SPACES)

    def _check_starts(self, chart: Map) -> None:
        for kind in (FRODO_START, NAZGUL_START):
            count = START_COUNTS[self.part, kind]
            for place in chart.of_kind(kind)[count:]:
                sentence = N_("Too many locations are of the kind {kind}: Part {part} has {count}.")
                self._written[place].fault(sentence, kind=kind, part=self.part, count=count)

    def _check_whole(self, chart: Map, claim: Value) -> None:
        if not chart.exits or not chart.numbered:
            claim.fault(N_("A complete map has numbered locations and an exit, which is a letter."))
        elif not self._has_a_faulty_way:
            joined = mainland(chart)
            for place, value in self._written.items():
                if place in chart.exits and place not in joined:
                    value.fault(N_("Exit {location} cannot be reached."), location=place)
                elif place not in joined:
                    value.fault(N_("{space} is cut off from the rest of the map."), space=place)


def mainland(chart: Map) -> set[str]:
    """The largest piece of the map, with the exits at its edge: no way leads through an exit."""
    largest: set[str] = set()
    left = list(chart.numbered)
    while left:
        piece, front = {left[0]}, [left[0]]
        while front:
            fresh = chart.neighbours[front.pop()].keys() - piece
            piece |= fresh
            front += fresh.difference(chart.exits)
        largest = max(largest, piece, key=len)
        left = [place for place in left if place not in piece]
    return largest


def _read_dot_name(word: str) -> str:
    if not _DOT_NAME.fullmatch(word) or word.lower() == "dot":
        sentence = N_("“{word}” cannot name a dot: use one word, such as “fork” or “x1”.")
        raise Refusal(sentence, word=word)
    return word.lower()


def _read_kinds(place: str, value: Value) -> tuple[str, ...]:
    kinds = {EXIT} if is_exit(place) else set()
    for word in value.words(r"(?i)[^\s,;]+(?: +start\b)?"):
        plain = unicodedata.normalize("NFD", word.raw.lower()).replace("\u0302", "")
        kind = re.sub(r"[-_ –]+", "-", plain)
        if kind not in (*KINDS, "normal"):
            sentence = N_("“{word}” is not one of: {choices}.")
            word.fault(sentence, word=word.raw, choices=", ".join(KINDS))
        elif kind != "normal" and (kind == EXIT) != is_exit(place):
            word.fault(N_("An exit has a letter and no other kind; other locations have numbers."))
        elif kind != "normal":
            kinds.add(kind)
    return tuple(sorted(kinds))


def _read_point(value: Value) -> Point | None:
    sentence = N_("Two numbers in brackets are expected here, as in [120, 45].")
    point: Point | None = value.converted(tuple[_Coordinate, _Coordinate], sentence)
    return point


def _read_size(value: Value) -> Point | None:
    size = _read_point(value)
    if size and min(size) <= 0:
        value.fault(N_("A map’s width and height are above zero."))
        return None
    return size


def _leg_order(leg: Leg) -> tuple[object, ...]:
    return in_order(leg[0]), in_order(leg[1]), leg[2:]
