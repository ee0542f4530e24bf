"""Finding a topic by a player's own words, with SQLite's FTS5."""

import re
import sqlite3
import unicodedata
from collections import defaultdict
from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache
from math import log

from Stemmer import Stemmer

from companion.common.errors import Refusal
from companion.common.words import N_, language
from companion.engine.catalogue import find_game
from companion.engine.topics import Topic, all_topics, synonyms_of, topics_of

MOST_LETTERS = 200
_WEIGHTS = {"title": 5, "words": 4, "rule": 1.5, "rest": 0.7}
_SATURATION = 5
_SHARE_OF_A_SYNONYM = 0.7
_SHARE_OF_A_VARIANT = 0.7
_SHORTEST_GUESSED = 4
_LIKENESS = 0.78
_SMALL_WORDS = {
    "en": """a am an and are as at be by can could do does for get gets happen happens has have he
        him his how i if in is it its just many me my of on or our s should t that the their there
        they this to us we what when where which who with would you your
        mean meaning means work works""",
    "fr": """a au aux avec c ce ces cet cette combien comment d dans de des du elle en est et faire
        fais fait faut il ils j je l la le les leur lui m ma me mes mon n ne nos notre nous on ou
        par passe peut peuvent peux puis qu quand que quel quelle quelles quels qui quoi s sa se
        sert ses si son sont sur t un une y dire marche marchent signifie veut""",
}


def search_rules(game: str, query: str, options: Mapping[str, str]) -> list[Topic]:
    """The best first. With no options, the rulebook's come before those of variants."""
    if len(query) > MOST_LETTERS:
        raise Refusal(N_("A search has at most {most} letters."), most=MOST_LETTERS)
    if not (words := _words_of(query)):
        return [] if query.strip() else topics_of(game, options)
    index, topics = _index(game, language()), all_topics(game)
    scores: defaultdict[int, float] = defaultdict(float)
    usual = {option.key: option.default for option in find_game(game).options} | dict(options)
    for word in dict.fromkeys(_telling(words)):
        for number, score in index.scores(word).items():
            scores[number] += score * (
                1 if topics[number].holds_for(usual) else _SHARE_OF_A_VARIANT
            )
    best_first = (topics[number] for number in sorted(scores, key=lambda n: (-scores[n], n)))
    return [topic for topic in best_first if topic.holds_for(options)]


class _Index:
    def __init__(self, game: str, language: str) -> None:
        self._stem = Stemmer(language).stemWord
        wordings = [topic.wording for topic in all_topics(game)]
        texts = [
            (w.title, w.words, w.rule, f"{w.example} {w.ruling} {w.unknown}") for w in wordings
        ]
        rows = [[_words_of(text) for text in row] for row in texts]
        groups = [_words_of(line) for line in synonyms_of(game)]
        words = {word for row in (*rows, groups) for cell in row for word in cell}
        self._stems, self._count = {word: self._stem(word) for word in sorted(words)}, len(rows)
        self._synonyms = [{self._stems[word] for word in group} for group in groups]
        self._database = sqlite3.connect(":memory:")
        self._database.executescript(
            f"""CREATE VIRTUAL TABLE topics USING fts5({", ".join(_WEIGHTS)});
            CREATE VIRTUAL TABLE uses USING fts5vocab(topics, instance)"""
        )
        self._database.executemany(
            f"INSERT INTO topics (rowid, {', '.join(_WEIGHTS)}) VALUES (?, ?, ?, ?, ?)",
            (
                (number, *(" ".join(map(self._stems.__getitem__, cell)) for cell in row))
                for number, row in enumerate(rows)
            ),
        )

    def scores(self, word: str) -> dict[int, float]:
        """By topic. FTS5's own BM25 gives no weight to a word that half the topics have."""
        meant = self._stems_meant(word)
        alike = {stem for group in self._synonyms if group & meant for stem in group} - meant
        uses: defaultdict[int, float] = defaultdict(float)
        having_the_word: set[int] = set()
        for stem in meant | alike:
            rows = self._database.execute("SELECT doc, col FROM uses WHERE term = ?", [stem])
            for number, column in rows:
                uses[number] += _WEIGHTS[column] * (1 if stem in meant else _SHARE_OF_A_SYNONYM)
                having_the_word |= {number} if stem in meant else set()
        topics = (len(having_the_word or uses) + len(uses)) / 2
        rarity = log(1 + (self._count - topics + 0.5) / (topics + 0.5))
        return {number: rarity * count / (count + _SATURATION) for number, count in uses.items()}

    def _stems_meant(self, word: str) -> set[str]:
        """A word that is in no topic is taken for the start of one, or for a slip."""
        stem = self._stem(word)
        if stem in self._stems.values() or len(word) < _SHORTEST_GUESSED:
            return {stem}
        begun = [known for known in self._stems if known.startswith(word)]
        like = begun[:2] or get_close_matches(word, self._stems, 1, _LIKENESS)
        return {self._stems[known] for known in like}


@cache
def _index(game: str, language: str) -> _Index:
    return _Index(game, language)


def _words_of(text: str) -> list[str]:
    """In lower case, and with no accents."""
    # With no accent, the French for a die would be the commonest word of the language.
    plain = re.sub(r"\bdés?\b", "dice", text.casefold().replace("œ", "oe"))
    letters = unicodedata.normalize("NFKD", plain)
    return re.findall(r"[a-z0-9]+", "".join(c for c in letters if not unicodedata.combining(c)))


def _telling(words: list[str]) -> list[str]:
    small = _SMALL_WORDS[language()].split()
    return [word for word in words if word not in small] or words
