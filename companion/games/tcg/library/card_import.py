"""One import of card files and deck lists. All is read first, and kept only when told."""

import re
from collections.abc import Collection
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from companion.common.errors import FileFaults, Refusal
from companion.common.progress import Report, unwatched
from companion.common.words import _, ngettext
from companion.games.tcg.cards.card import Card, tidy
from companion.games.tcg.cards.card_files import (
    MAX_BYTES,
    cleaned,
    file_kind,
    read_cards,
    read_reprints,
)
from companion.games.tcg.cards.deck_building import building_faults
from companion.games.tcg.cards.deck_matching import CardFinder, match_deck
from companion.games.tcg.cards.decks import DeckCard, read_deck, same_list
from companion.games.tcg.cards.objects import decks_in
from companion.games.tcg.cards.rows import NoCards
from companion.games.tcg.library.cards import CardLibrary
from companion.games.tcg.library.sources import Source, sources
from companion.games.tcg.words import library as words

SUFFIXES = (".hjson", ".json", ".csv", ".tsv", ".txt", ".pack")


class TakenName(NamedTuple):
    """An imported list's name, which another list of the library has."""

    name: str
    deck: list[DeckCard]
    """The library's."""
    games: int

    def __str__(self) -> str:
        return words.name_is_taken(self.name, self.games)


class _DeckList(NamedTuple):
    title: str
    cards: tuple[DeckCard, ...]


class CardImport:
    def __init__(self, library: CardLibrary, paths: Collection[Path]) -> None:
        self._library, self._paths = library, paths
        self._known_cards, self._known_reprints = library.cards(), library.reprints()
        self._sources: list[Source] = []
        self.faults: list[str] = []
        self._cards: dict[str, Card] = {}
        self._decks: list[_DeckList] = []
        self._reprints: dict[str, str] = {}
        self._lists: list[tuple[Source, str]] = []
        """Each deck list's source, and its text."""
        self._remarks: list[str] = []
        self._skipped: list[str] = []
        self._empty: list[str] = []
        self._passed_over: list[str] = []
        self._clashes: list[str] = []

    @property
    def has_anything(self) -> bool:
        return bool(self._cards or self._decks or self._reprints)

    def read(self, report: Report = unwatched) -> None:
        """On any thread. Decks come last, since they name the cards."""
        self._sources = sources(self._paths, SUFFIXES, MAX_BYTES)
        for done, source in enumerate(self._sources, 1):
            try:
                self._read_source(source)
            except NoCards:
                self._note_empty(source)
            except Refusal as refusal:
                self._note_refusal(source.name, refusal)
            report(done / (len(self._sources) + 1))
        if self._lists:
            cards = self._known_cards | self._cards
            finder = CardFinder(cards.values(), self._known_reprints | self._reprints)
        for source, text in self._lists:
            try:
                self._read_deck(source, text, finder)
            except NoCards:
                self._note_empty(source)
            except Refusal as refusal:
                self._note_refusal(source.name, refusal)
            report(len(self._sources) / (len(self._sources) + 1))
        if not (self.has_anything or self.faults):
            raise NoCards

    def refusal(self) -> FileFaults:
        return FileFaults(", ".join(map(str, self._paths)), self.faults)

    def taken_names(self) -> list[TakenName]:
        """What to ask about. Two lists of one import never replace each other."""
        decks = self._library.decks_holding_a_name()
        known = [_known_as(listed, decks) for listed in self._decks]
        new = (listed.title for listed, name in zip(self._decks, known, strict=True) if not name)
        titles = [title for title in dict.fromkeys(new) if title in decks and title not in known]
        games = self._library.games_by_deck() if titles else {}
        return [TakenName(title, decks[title], games.get(title, 0)) for title in titles]

    def keep(self, replacing: Collection[TakenName] = ()) -> list[str]:
        """All that could be read, in one transaction. Returns what was done, in words.

        A deck is replaced only if it is still the one that was asked about.
        """
        with self._library.transaction():
            cards, decks = self._library.cards(), self._library.decks_holding_a_name()
            replaced = {
                old.name for old in replacing if same_list(old.deck, decks.get(old.name, ()))
            }
            named = self._named({name: decks[name] for name in decks.keys() - replaced})
            # A card may have been corrected elsewhere since the lists were read.
            fresh = {
                name: [DeckCard(cards.get(e.card.key, e.card), e.count) for e in listed.cards]
                for name, listed in named.items()
            }
            self._library.keep(self._cards.values(), fresh, self._reprints)
        changed = [card for key, card in self._cards.items() if cards.get(key, card) != card]
        told = [ngettext("{n} card was imported.", "{n} cards were imported.", len(self._cards))]
        told = told if self._cards else []
        for name, listed in named.items():
            told.append(
                ngettext(
                    "The deck “{name}” has {n} card.",
                    "The deck “{name}” has {n} cards.",
                    sum(entry.count for entry in listed.cards),
                    name=name,
                )
            )
            if name in replaced:
                told.append(_("It replaces the deck that had that name."))
            elif name != listed.title:
                told.append(words.kept_both(listed.title, name))
            if faults := building_faults(listed.cards):
                told.append(_("It can be played, but breaks the rules for building a deck:"))
                told += [f"• {fault}" for fault in faults]
        if self._reprints:
            told.append(
                ngettext(
                    "{n} reprint is now known.", "{n} reprints are now known.", len(self._reprints)
                )
            )
        for sentence, names in (
            (
                _("These replace cards that were there, in decks too: {cards}.", cards="{}"),
                [card.name for card in changed],
            ),
            (
                _("In several files with other values, so the last counts: {cards}.", cards="{}"),
                self._clashes,
            ),
            (
                _("Left out, being of a type that the rules lack: {cards}.", cards="{}"),
                self._skipped,
            ),
            (_("With no card in them: {files}.", files="{}"), self._empty),
        ):
            if names:
                told.append(sentence.format(words.some_of(names)))
        if self._passed_over:
            told.append(words.passed_over(self._passed_over))
        left_out = [_("Left out: {fault}", fault=fault) for fault in self.faults]
        return [*told, *dict.fromkeys(self._remarks), *left_out]

    def _named(self, decks: dict[str, list[DeckCard]]) -> dict[str, _DeckList]:
        """Each list by the name that it is kept under, beside those decks."""
        named, titles = {}, {listed.title for listed in self._decks}
        for listed in self._decks:
            numbered = (f"{listed.title} ({number})" for number in count(2))
            names = chain([listed.title], (name for name in numbered if name not in titles))
            name = _known_as(listed, decks) or next(name for name in names if name not in decks)
            named[name], decks[name] = listed, list(listed.cards)
        return named

    def _read_source(self, source: Source) -> None:
        text = source.read()
        kind = file_kind(text)
        if kind == "deck":
            self._lists.append((source, text))
        elif kind == "reprints":
            self._reprints |= read_reprints(text)
        else:
            try:
                self._read_cards(source.name, text)
            except NoCards:
                if kind != "hjson" or not (decks := decks_in(cleaned(text))):
                    raise
                self._lists += [
                    (
                        source._replace(name=f"{source.name}, {name}", title=name)
                        if name
                        else source,
                        deck,
                    )
                    for name, deck in decks.items()
                ]

    def _read_cards(self, name: str, text: str) -> None:
        read = read_cards(text)
        self._clashes += [c.name for c in read.cards if self._cards.get(c.key, c) != c]
        self._cards |= {card.key: card for card in read.cards}
        self._skipped += read.skipped
        self.faults += [self._located(name, problem) for problem in read.problems]
        if read.ignored_columns:
            columns = ", ".join(read.ignored_columns)
            self._remarks.append(_("Ignored columns: {columns}.", columns=columns))

    def _read_deck(self, source: Source, text: str, finder: CardFinder) -> None:
        name, listed = source.name, read_deck(text)
        deck = match_deck(listed, finder)
        if source.is_sheet and not (deck.cards or listed.is_mostly_counted):
            raise NoCards
        self.faults += [self._located(name, problem) for problem in deck.problems]
        self._remarks += [self._located(name, remark) for remark in deck.remarks]
        if deck.cards:
            self._decks.append(_DeckList(deck.title or tidy(source.title), deck.cards))

    def _note_empty(self, source: Source) -> None:
        (self._passed_over if source.is_sheet else self._empty).append(source.name)

    def _note_refusal(self, name: str, refusal: Refusal) -> None:
        if len(self._sources) == 1 and len(self._lists) <= 1:
            raise refusal
        self.faults.append(self._located(name, refusal))

    def _located(self, name: str, fault: object) -> str:
        is_alone = len(self._sources) == 1 and len(self._lists) <= 1
        return str(fault) if is_alone else _("{file}: {fault}", file=tidy(name), fault=fault)


def _known_as(listed: _DeckList, decks: dict[str, list[DeckCard]]) -> str | None:
    """The name that this very list has already: its title, perhaps with a number."""
    pattern = re.compile(re.escape(listed.title) + r"( \([0-9]+\))?")
    names = sorted(filter(pattern.fullmatch, decks))
    return next((name for name in names if same_list(decks[name], listed.cards)), None)
