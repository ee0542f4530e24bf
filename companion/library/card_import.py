"""One import of card files and deck lists. All is read first, and kept only when told."""

from collections.abc import Collection, Iterator
from pathlib import Path

from companion.core.errors import FileFaults, Refusal
from companion.core.words import _, ngettext
from companion.games.tcg.cards.card import Card, tidy
from companion.games.tcg.cards.card_files import (
    MAX_BYTES,
    cleaned,
    file_kind,
    read_cards,
    read_reprints,
)
from companion.games.tcg.cards.deck_matching import Shelf, match_deck
from companion.games.tcg.cards.decks import DeckCard, read_deck
from companion.games.tcg.cards.gemp import packs_in
from companion.games.tcg.cards.rows import NoCards
from companion.games.tcg.words import library as words
from companion.library.cards import CardLibrary
from companion.library.sources import Source, sources

SUFFIXES = (".hjson", ".json", ".csv", ".tsv", ".txt", ".pack")


class CardImport:
    def __init__(self, library: CardLibrary, paths: Collection[Path]) -> None:
        self._library, self._paths = library, paths
        self._sources = sources(paths, SUFFIXES, MAX_BYTES)
        self.faults: list[str] = []
        self._cards: dict[str, Card] = {}
        self._decks: dict[str, tuple[DeckCard, ...]] = {}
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

    def read(self) -> Iterator[float]:
        """Yields the share that is done. Decks come last, since they name the cards."""
        for done, source in enumerate(self._sources, 1):
            try:
                self._read_source(source)
            except NoCards:
                self._note_empty(source)
            except Refusal as refusal:
                self._note_refusal(source.name, refusal)
            yield done / (len(self._sources) + 1)
        if self._lists:
            cards = self._library.cards() | self._cards
            shelf = Shelf(cards.values(), self._library.reprints() | self._reprints)
        for source, text in self._lists:
            try:
                self._read_deck(source, text, shelf)
            except NoCards:
                self._note_empty(source)
            except Refusal as refusal:
                self._note_refusal(source.name, refusal)
            yield len(self._sources) / (len(self._sources) + 1)
        if not (self.has_anything or self.faults):
            raise NoCards

    def refusal(self) -> FileFaults:
        return FileFaults(", ".join(map(str, self._paths)), self.faults)

    def keep(self) -> list[str]:
        """All that could be read, in one transaction. Returns what was done, in words."""
        cards, decks = self._library.cards(), self._library.decks()
        changed = [card for key, card in self._cards.items() if cards.get(key, card) != card]
        self._library.keep(self._cards.values(), self._decks, self._reprints)
        told = [ngettext("{n} card was imported.", "{n} cards were imported.", len(self._cards))]
        told = told if self._cards else []
        for name, deck in self._decks.items():
            count = sum(entry.count for entry in deck)
            told.append(
                ngettext(
                    "The deck “{name}” has {n} card.",
                    "The deck “{name}” has {n} cards.",
                    count,
                    name=name,
                )
            )
            if name in decks:
                told.append(_("It replaces the deck that had that name."))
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

    def _read_source(self, source: Source) -> None:
        text = source.read()
        kind = file_kind(text)
        if kind == "deck":
            self._lists.append((source, text))
        elif kind == "products":
            packs = packs_in(cleaned(text))
            if not packs:
                raise NoCards
            self._lists += [
                (source._replace(name=f"{source.name}, {name}", title=name), pack)
                for name, pack in packs.items()
            ]
        elif kind == "reprints":
            self._reprints |= read_reprints(text)
        else:
            self._read_cards(source.name, text)

    def _read_cards(self, name: str, text: str) -> None:
        read = read_cards(text)
        self._clashes += [c.name for c in read.cards if self._cards.get(c.key, c) != c]
        self._cards |= {card.key: card for card in read.cards}
        self._skipped += read.skipped
        self.faults += [self._located(name, problem) for problem in read.problems]
        if read.ignored_columns:
            columns = ", ".join(read.ignored_columns)
            self._remarks.append(_("Ignored columns: {columns}.", columns=columns))

    def _read_deck(self, source: Source, text: str, shelf: Shelf) -> None:
        name, listed = source.name, read_deck(text)
        deck = match_deck(listed, shelf)
        if source.is_sheet and not (deck.cards or listed.is_mostly_counted):
            raise NoCards
        self.faults += [self._located(name, problem) for problem in deck.problems]
        self._remarks += [self._located(name, remark) for remark in deck.remarks]
        title = deck.title or tidy(source.title)
        if self._decks.get(title, deck.cards) != deck.cards:
            self._clashes.append(title)
        if deck.cards:
            self._decks[title] = deck.cards

    def _note_empty(self, source: Source) -> None:
        (self._passed_over if source.is_sheet else self._empty).append(source.name)

    def _note_refusal(self, name: str, refusal: Refusal) -> None:
        if len(self._sources) == 1 and len(self._lists) <= 1:
            raise refusal
        self.faults.append(self._located(name, refusal))

    def _located(self, name: str, fault: object) -> str:
        is_alone = len(self._sources) == 1 and len(self._lists) <= 1
        return str(fault) if is_alone else _("{file}: {fault}", file=tidy(name), fault=fault)


def import_paths(library: CardLibrary, *paths: Path) -> str:
    """All of it or none of it. Returns what was done, in words."""
    job = CardImport(library, paths)
    for _share in job.read():
        pass
    if job.faults:
        raise job.refusal()
    return " ".join(job.keep())
