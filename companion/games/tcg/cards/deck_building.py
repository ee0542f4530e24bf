"""The rules for building a deck. One that breaks them can still be played."""

from collections import Counter
from collections.abc import Iterable, Iterator

from companion.common.words import _
from companion.games.tcg.cards.card import FREE, SHADOW, Card, fold
from companion.games.tcg.cards.decks import DeckCard
from companion.games.tcg.terms import LAST_SITE

_SMALLEST_DRAW_DECK = 60
_MOST_COPIES = 4
_MOST_SITES_WITH_ONE_SHADOW_NUMBER = 3


def building_faults(deck: Iterable[DeckCard]) -> list[str]:
    cards = [entry.card for entry in deck for _copy in range(entry.count)]
    sites = [card for card in cards if card.type == "site"]
    return [*_draw_deck_faults(cards), *_site_faults(sites)]


def _draw_deck_faults(cards: list[Card]) -> Iterator[str]:
    types, sides = Counter(card.type for card in cards), Counter(card.side for card in cards)
    if not types["companion"]:
        yield _("It has no Ring-bearer.")
    if types["ring"] != 1:
        yield _("Copies of the One Ring: {count}, and 1 is needed.", count=types["ring"])
    free, shadow = sides[FREE] - bool(types["companion"]), sides[SHADOW]
    if free + shadow < _SMALLEST_DRAW_DECK:
        yield _("Cards in the draw deck: {count}, and at least 60 are needed.", count=free + shadow)
    if free != shadow:
        yield _(
            "The sides are not equal: Free Peoples {free}, Shadow {shadow}.",
            free=free,
            shadow=shadow,
        )
    # The Ring-bearer is one of his title's four.
    titles = {fold(card.title): card.title for card in cards}
    for title, count in Counter(fold(card.title) for card in cards if card.side).items():
        if count > _MOST_COPIES:
            yield _(
                "{card}: {count} copies, and at most 4 are allowed.",
                card=titles[title],
                count=count,
            )


def _site_faults(sites: list[Card]) -> Iterator[str]:
    if len(sites) != LAST_SITE:
        yield _("Sites: {count}, and exactly 9 are needed.", count=len(sites))
    for site, count in Counter(sites).items():
        if count > 1:
            yield _("The site {card} is there more than once.", card=site.title)
    if numbers := {site.site for site in sites} - {0}:
        if missing := [str(n) for n in range(1, LAST_SITE + 1) if n not in numbers]:
            yield _("Site numbers that are missing: {numbers}.", numbers=", ".join(missing))
        return
    for shadow, count in Counter(site.twilight for site in sites).items():
        if count > _MOST_SITES_WITH_ONE_SHADOW_NUMBER:
            yield _(
                "{count} sites have the shadow number {shadow}, and at most 3 may.",
                count=count,
                shadow=shadow,
            )
