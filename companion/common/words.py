"""Translation. Sentences are written in English and looked up in the gettext catalogues."""

import gettext
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from pathlib import Path

LANGUAGES = ("en", "fr")
_PACKAGE = Path(__file__).parents[1]
_language = ContextVar("language", default="en")
"""A long job keeps the one that it began in."""
_players: Mapping[str, str] = {}


def _catalogue_files(name: str) -> list[Path]:
    """The app's own, and each game's."""
    return [*_PACKAGE.glob(f"locale/{name}"), *sorted(_PACKAGE.glob(f"games/*/locale/{name}"))]


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    chain = gettext.NullTranslations()
    for path in _catalogue_files(f"{language}.mo"):
        with path.open("rb") as file:
            chain.add_fallback(gettext.GNUTranslations(file))
    return chain


@lru_cache(maxsize=2000)
def _translated(language: str, sentence: str) -> str:
    return _catalogue(language).gettext(sentence)


def set_language(code: str) -> None:
    _language.set(code)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """A language belongs to a display, and one process may serve several."""
    before = language()
    set_language(code)
    try:
        yield
    finally:
        set_language(before)


@contextmanager
def naming(players: Mapping[str, str]) -> Iterator[None]:
    """Sentences made meanwhile may call the person in each of these roles or seats by name."""
    global _players
    before, _players = _players, players
    try:
        yield
    finally:
        _players = before


def player_in(seat: str) -> str:
    """Empty for a player who has given no name."""
    return _players.get(seat, "")


def listed(names: Sequence[str]) -> str:
    """As in a sentence: Ben, Chloe and David."""
    if len(names) < 2:
        return "".join(names)
    return _("{several} and {last}", several=", ".join(names[:-1]), last=names[-1])


def language() -> str:
    return _language.get()


def _(sentence: str, /, **facts: object) -> str:
    """Translate a sentence, then fill in its {placeholders}."""
    translated = _translated(_language.get(), sentence) if sentence else ""
    return translated.format(**facts) if facts else translated


def ngettext(singular: str, plural: str, n: int, /, **facts: object) -> str:
    """Like `_`, for a sentence that depends on the number {n}."""
    return _catalogue(language()).ngettext(singular, plural, n).format(n=n, **facts)


def N_(sentence: str) -> str:
    """Mark a sentence that is translated later."""
    return sentence
