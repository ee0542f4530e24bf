"""Finding the cards of a deck list in a library."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches

from msgspec import Struct
from msgspec.structs import replace

from companion.common.words import _
from companion.games.tcg.cards.card import MAX_TEXT, Card, fold
from companion.games.tcg.cards.card_fields import squeezed
from companion.games.tcg.cards.decks import DeckCard, DeckLine, DeckList
from companion.games.tcg.cards.rows import BadRow, NoCards

_PUBLISHED_SETS = range(1, 20)
_ERRATA_SETS = range(50, 70)
"""GEMP numbers the Player's Council's errata as their set plus 50."""
_BLOCK_OF_FORMAT = {
    "fellowship": "fellowship", "towers": "towers", "king": "king", "movie": "king",
    "hobbit": "hobbit", "war": "shadows", "hunters": "shadows", "expanded": "shadows",
    "standard": "shadows", "open": "shadows",
}  # fmt: skip
_REMARK = re.compile(r" ?[(\[][^()\[\]]*[)\]]$| (?:[-–—#]|//) .*$")
_HEADING_WORDS = frozenset(
    fold(
        "adventure path site sites draw deck free people peoples fp shadow side card cards total "
        "starting fellowship other companions allies minions possessions artifacts conditions "
        "events followers and chemin paquet d’aventure pioche peuples libres ombre cartes et"
    ).split()
)
_SHORTEST_PROSE = 3
"""In spaces."""
_MOST_SUGGESTIONS = 20
_MOST_VERSIONS_NAMED = 4


class Deck(Struct, frozen=True):
    title: str
    """What stood above the list, if anything."""
    cards: tuple[DeckCard, ...]
    problems: tuple[BadRow, ...]
    remarks: tuple[BadRow, ...] = ()
    """On each line that was taken for a title, in case it was a misspelt card."""


class CardFinder:
    def __init__(self, library: Iterable[Card], reprints: Mapping[str, str] | None = None) -> None:
        self._by_id: dict[str, Card] = {}
        self._by_name: dict[str, list[Card]] = defaultdict(list)
        self._by_title: dict[str, list[Card]] = defaultdict(list)
        self._reprints = reprints or {}
        for card in sorted(library, key=lambda card: card.set_number not in _PUBLISHED_SETS):
            self._by_id[card.id] = card
            self._by_name[squeezed(card.name)].append(card)
            self._by_title[squeezed(card.title)].append(card)

    def find(self, line: DeckLine) -> list[Card]:
        for number in (line.id, self._reprints.get(line.id)):
            if number and number in self._by_id:
                return [self._by_id[number]]
        spellings = map(squeezed, (line.name, _REMARK.sub("", line.name)))
        named = (self._by_name.get(name) or self._by_title.get(name) for name in spellings)
        # A card with another number is another card, whatever its name.
        return [card for card in next(filter(None, named), []) if not (line.id and card.id)]

    def nearest(self, name: str) -> str:
        close = get_close_matches(squeezed(name), self._by_name, n=1, cutoff=0.75)
        return self._by_name[close[0]][0].name if close else ""


def match_deck(deck: DeckList, library: Iterable[Card] | CardFinder) -> Deck:
    """Each card once, in the list's order. Reprints that play alike count as the same card."""
    finder = library if isinstance(library, CardFinder) else CardFinder(library)
    has_structure = any(line.count or line.heading for line in deck.lines)
    counts: Counter[Card] = Counter()
    titles: list[DeckLine] = []
    prose: list[BadRow] = []
    problems = list(deck.problems)
    for place, (line, found) in enumerate(zip(deck.lines, _candidates(deck, finder), strict=True)):
        is_above = has_structure and place == len(titles) and not (line.count or line.heading)
        if len(found) == 1:
            # A number before a site is its place on the path.
            is_its_place = found[0].type == "site" and line.count == found[0].site
            counts[found[0]] += 1 if is_its_place else line.count or 1
        elif not found and is_above and not line.id:
            titles.append(line)
        elif not found and _is_a_heading(line):
            continue
        elif not found and _is_prose(line) and not finder.nearest(line.name):
            prose.append(BadRow(line.line, _("“{name}” was taken for a remark.", name=line.name)))
        else:
            suggests = not found and not line.id and len(problems) < _MOST_SUGGESTIONS
            problems.append(_fault(line, _why_not(line, found), finder if suggests else None))
    cards = tuple(DeckCard(card, count) for card, count in counts.items())
    if not cards and not problems:
        raise NoCards
    remarks = tuple(
        _fault(
            line,
            _("“{name}” was taken for a title.", name=line.name),
            finder if n < _MOST_SUGGESTIONS else None,
        )
        for n, line in enumerate(titles)
    )
    title = titles[0].name[:MAX_TEXT] if titles else ""
    return Deck(
        title, cards, tuple(sorted(problems, key=lambda problem: problem.line)), (*remarks, *prose)
    )


def _candidates(deck: DeckList, finder: CardFinder) -> list[list[Card]]:
    """What each line can be. The format, the other sites and their order settle a shared name."""
    words = fold(deck.format).split()
    sets = _ERRATA_SETS if "pc" in words else _PUBLISHED_SETS
    found = [
        _distinct(_preferring(finder.find(line), lambda card: card.set_number in sets))
        for line in deck.lines
    ]
    sites = [cards for cards in found if cards and all(card.type == "site" for card in cards)]
    certain = [cards[0] for cards in sites if len(cards) == 1]
    blocks = [block for block, _count in Counter(site.block for site in certain).most_common(1)]
    blocks += [_BLOCK_OF_FORMAT[word] for word in words if word in _BLOCK_OF_FORMAT]
    taken = {site.site for site in certain} - {0}
    for place, cards in enumerate(sites, 1):
        tests: list[Callable[[Card], bool]] = [_is_of_block(block) for block in blocks]
        for test in (*tests, lambda site: site.site not in taken, _is_site(place)):
            cards[:] = _preferring(cards, test)
    for line, cards in zip(deck.lines, found, strict=True):
        if len(cards) > 1:
            cards[:] = _preferring(cards, _fits_heading(fold(line.heading)))
    return found


def _is_of_block(block: str) -> Callable[[Card], bool]:
    return lambda site: site.block == block


def _is_site(number: int) -> Callable[[Card], bool]:
    return lambda site: site.site == number


def _fits_heading(heading: str) -> Callable[[Card], bool]:
    is_for_sites = "adventure" in heading or "site" in heading
    return lambda card: card.side in heading if card.side else is_for_sites


def _preferring(cards: list[Card], test: Callable[[Card], bool]) -> list[Card]:
    return list(filter(test, cards)) or cards


def _distinct(cards: list[Card]) -> list[Card]:
    alike: dict[Card, Card] = {}
    for card in cards:
        alike.setdefault(replace(card, id="", text="", culture=""), card)
    return list(alike.values())


def _is_a_heading(line: DeckLine) -> bool:
    words = fold(_REMARK.sub("", line.name)).split()
    return not line.id and all(word in _HEADING_WORDS or word.isdecimal() for word in words)


def _is_prose(line: DeckLine) -> bool:
    is_a_sentence = line.name.endswith((".", "!", "?")) and line.name.count(" ") >= _SHORTEST_PROSE
    return is_a_sentence and line.count is None and not line.id


def _fault(line: DeckLine, reason: str, finder: CardFinder | None) -> BadRow:
    nearest = finder and finder.nearest(line.name)
    suggestion = _("The nearest card is “{card}”.", card=nearest) if nearest else ""
    return BadRow(line.line, f"{reason} {suggestion}".strip())


def _why_not(line: DeckLine, found: list[Card]) -> str:
    if not found:
        return _("“{name}” is not among the imported cards.", name=line.name)
    versions = (
        f"{card.name} ({card.id})" if card.id else card.name
        for card in found[:_MOST_VERSIONS_NAMED]
    )
    return _(
        "“{name}” could be several cards. Write one of: {cards}.",
        name=line.name,
        cards="; ".join(versions) + ("; …" if len(found) > _MOST_VERSIONS_NAMED else ""),
    )
