"""Finding a topic by a player's own words, with SQLite's FTS5."""

import re
import sqlite3
import unicodedata
from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache

import snowballstemmer

from companion.common.errors import Refusal
from companion.common.words import N_, language
from companion.engine.catalogue import find_game
from companion.engine.topics import Topic, all_topics, topics_of

MOST_LETTERS = 200
_WEIGHTS = "5, 4, 1.5, 0.7"
"""Of the title, a player's words, the rule, and the rest."""
_SHARE_OF_A_VARIANT = 0.7
_SHORTEST_GUESSED = 4
_LIKENESS = 0.78
_SMALL_WORDS = {
    "en": """a am an and are as at be by can could do does for get gets happen happens has have i if
        in is it its me my of on or our s should t that the their there they this to us we what when
        which with would you your""",
    "fr": """a au aux avec c ce ces cet cette d dans de des du elle en est et faut il ils j je l
        la le les leur lui m ma me mes mon n ne nos notre nous on ou par passe peut peuvent peux
        puis qu quand que quel quelle quelles quels qui quoi s sa se ses si son sont sur t un
        une y""",
}


def search_rules(game: str, query: str, options: Mapping[str, str]) -> list[Topic]:
    """The best first. With no options, the rulebook's come before those of variants."""
    if len(query) > MOST_LETTERS:
        raise Refusal(N_("A search has at most {most} letters."), most=MOST_LETTERS)
    if not (words := _words_of(query)):
        return [] if query.strip() else topics_of(game, options)
    index, topics = _index(game, language()), all_topics(game)
    terms = [term for word in _telling(words) for term in index.terms_for(word)]
    usual = {option.key: option.default for option in find_game(game).options} | dict(options)
    scores = {
        number: score * (1 if topics[number].holds_for(usual) else _SHARE_OF_A_VARIANT)
        for number, score in index.scores(terms)
    }
    best_first = (topics[number] for number in sorted(scores, key=lambda n: -scores[n]))
    return [topic for topic in best_first if topic.holds_for(options)]


class _Index:
    def __init__(self, topics: tuple[Topic, ...], language: str) -> None:
        self._stem = snowballstemmer.stemmer({"en": "english", "fr": "french"}[language]).stemWord
        self._database = sqlite3.connect(":memory:")
        self._database.execute("CREATE VIRTUAL TABLE topics USING fts5(title, words, rule, rest)")
        texts = (topic.wording for topic in topics)
        rows = [
            [
                _words_of(text)
                for text in (w.title, w.words, w.rule, f"{w.example} {w.ruling} {w.unknown}")
            ]
            for w in texts
        ]
        self._stems = {word: self._stem(word) for word in {w for r in rows for c in r for w in c}}
        self._database.executemany(
            "INSERT INTO topics (rowid, title, words, rule, rest) VALUES (?, ?, ?, ?, ?)",
            (
                (number, *(" ".join(map(self._stems.__getitem__, cell)) for cell in row))
                for number, row in enumerate(rows)
            ),
        )

    def terms_for(self, word: str) -> list[str]:
        """A word that is in no topic is taken for a slip, or for the start of one."""
        stem = self._stem(word)
        if stem in self._stems.values() or len(word) < _SHORTEST_GUESSED:
            return [stem]
        begun = sorted(known for known in self._stems if known.startswith(word))
        like = begun[:2] or get_close_matches(word, sorted(self._stems), 1, _LIKENESS)
        return [self._stems[known] for known in like]

    def scores(self, terms: list[str]) -> list[tuple[int, float]]:
        sql = f"SELECT rowid, -bm25(topics, {_WEIGHTS}) FROM topics WHERE topics MATCH ?"
        wanted = " OR ".join(f'"{term}"' for term in dict.fromkeys(terms))
        return self._database.execute(sql, [wanted]).fetchall() if terms else []


@cache
def _index(game: str, language: str) -> _Index:
    return _Index(all_topics(game), language)


def _words_of(text: str) -> list[str]:
    """In lower case, and with no accents."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe"))
    return re.findall(r"[a-z0-9]+", "".join(c for c in letters if not unicodedata.combining(c)))


def _telling(words: list[str]) -> list[str]:
    small = _SMALL_WORDS[language()].split()
    return [word for word in words if word not in small] or words
