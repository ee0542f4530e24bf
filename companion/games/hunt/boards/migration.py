"""Board files as earlier releases kept them: in the store, in saved games and in their zips."""

import re

from companion.games.hunt.boards.source import CURLY_QUOTES, Unreadable, load


def migrated(text: str) -> str:
    """They took curly quotes for straight ones, if the file was not TOML as it stood."""
    if re.search(CURLY_QUOTES, text):
        try:
            load(text)
        except Unreadable:
            return re.sub(CURLY_QUOTES, '"', text)
    return text
