"""All that is done to what an earlier release stored. A game's states have their own migrations."""

from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from companion.common.errors import StoreError
from companion.saves.store import Store


def heed_a_damage_mark(store: Store) -> None:
    """The first release left one for its next start. It may be about a file since replaced."""
    if store.path and (mark := Path(f"{store.path}.damaged")).exists() and not store.disk_fault:
        store.check()
        mark.unlink(missing_ok=True)


def give_tokens(store: Store, game_id: int) -> None:
    """The first release kept none with a game. Such a game gets those that are enrolled now."""
    header = store.header(game_id)
    has_tokens = any(key.startswith("token-") for key in header.choices)
    if header.choices.get("lock") != "token" or has_tokens:
        return
    uids = defaultdict(list)
    for uid, tag in store.read_all("tags", dict[str, object]).items():
        if tag.get("game") == header.game:
            uids[f"token-{tag.get('name')}"].append(uid)
    tokens = {key: " ".join(found) for key, found in uids.items()}
    with suppress(StoreError), store.transaction():  # With no room, the game cannot go on either.
        header = store.header(game_id)
        store.rewrite_header(game_id, replace(header, choices=header.choices | tokens))
