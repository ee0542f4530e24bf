"""The names of the keys that type an entry."""

from companion.games.hunt.notation import DOT, SLASH


def keys_for(entry: str) -> list[str]:
    if entry in (DOT, SLASH):
        return ["key-mark", "key-mark"]
    if entry.isalpha():
        return ["key-side", f"key-{entry}"]
    return [f"key-{digit}" for digit in entry.zfill(2)]
