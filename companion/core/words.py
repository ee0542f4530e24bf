"""Translation. Sentences are written in English and looked up in the gettext catalogues."""

import gettext
from functools import cache
from pathlib import Path

LANGUAGES = ("en", "fr")
_LOCALE = Path(__file__).parent.parent / "locale"
_language = "en"


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    chain = gettext.NullTranslations()
    for path in sorted((_LOCALE / language).glob("*.mo")):
        with path.open("rb") as file:
            chain.add_fallback(gettext.GNUTranslations(file))
    return chain


def set_language(code: str) -> None:
    global _language
    _language = code


def language() -> str:
    return _language


def _(sentence: str, /, **facts: object) -> str:
    """Translate a sentence, then fill in its {placeholders}."""
    translated = _catalogue(_language).gettext(sentence) if sentence else ""
    return translated.format(**facts) if facts else translated


def ngettext(singular: str, plural: str, n: int, /, **facts: object) -> str:
    """Like `_`, for a sentence that depends on the number {n}."""
    return _catalogue(_language).ngettext(singular, plural, n).format(n=n, **facts)


def N_(sentence: str) -> str:
    """Mark a sentence that is translated later."""
    return sentence
