"""The names of the keys that type an entry."""

from collections.abc import Sequence

from companion.games.hunt.notation import DOT, SLASH
from companion.ui.game.lesson import Cue


def keys_for(entry: str) -> list[str]:
    if entry in (DOT, SLASH):
        return ["key-mark", "key-mark"]
    if entry.isalpha():
        return ["key-side", f"key-{entry}"]
    return [f"key-{digit}" for digit in entry.zfill(2)]


def typing(sentence: str, entry: str, then: Sequence[str] = ()) -> list[Cue]:
    first, second = keys_for(entry)
    return [Cue(sentence, first), Cue(sentence, second, then)]
