"""Renaming, merging and removing a person, wherever their name is kept."""

from collections.abc import Mapping
from contextlib import suppress

from msgspec.structs import replace

from companion.common.errors import StoreError
from companion.devices.tags import PERSON, Tag, TagBook
from companion.engine.catalogue import MANIFESTS, find_game
from companion.engine.memory import keep_memory, memory_of
from companion.referee.results import recorded, rename_in_results
from companion.saves.roster import NAME_KEY, keep_names, known_names
from companion.saves.setups import last_setup, remember_setup
from companion.saves.store import Store


def everyone(store: Store) -> list[str]:
    in_results = (player.name for play in recorded(store)[::-1] for player in play.players)
    return list(dict.fromkeys((*known_names(store), *in_results)))


def rename(store: Store, old: str, new: str) -> None:
    """A name that is taken merges the two, and none removes the person."""
    with store.transaction():
        keep_names(store, (new if name == old else name for name in known_names(store)))
        rename_in_results(store, old, new)
        TagBook(store).rename(Tag(PERSON, old), Tag(PERSON, new) if new else None)
        for game in MANIFESTS:
            if chosen := last_setup(store, game):
                remember_setup(store, game, renamed_choices(chosen, old, new))
            if memory := memory_of(store, game):
                keep_memory(store, game, find_game(game).renamed_in(memory, old, new))
        for game_id in store.game_ids():
            with suppress(StoreError):  # A damaged game shows no name.
                header = store.header(game_id)
                if (choices := renamed_choices(header.choices, old, new)) != header.choices:
                    store.rewrite_header(game_id, replace(header, choices=choices))


def renamed_choices(choices: Mapping[str, str], old: str, new: str) -> dict[str, str]:
    theirs = [key for key, name in choices.items() if key.startswith(NAME_KEY) and name == old]
    return {**choices, **dict.fromkeys(theirs, new)}
