"""`ringtable cards`: the Trading Card Game's cards and decks."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from companion.cli.arguments import AsJson
from companion.cli.saves import opened_store, progress_bar
from companion.common.errors import Refusal
from companion.common.words import N_, _, ngettext

if TYPE_CHECKING:
    from companion.games.tcg.library.cards import CardLibrary

app = typer.Typer(help="Import and list trading cards and decks.", rich_markup_mode=None)


@contextmanager
def _opened_library() -> Iterator["CardLibrary"]:
    from companion.games.tcg.library.cards import CardLibrary
    from companion.referee.game_records import GameRecords

    with opened_store() as store:
        yield CardLibrary(GameRecords(store, "tcg"))


@app.command("import")
def import_cards(
    paths: Annotated[list[Path], typer.Argument(help="Files, folders and zips.")],
    skip_bad: Annotated[bool, typer.Option("--skip-bad", help="Import all that is sound.")] = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace a deck of the same name, unasked.")
    ] = False,
) -> None:
    """Add card files and deck lists. Without --skip-bad, a bad row stops all of it."""
    from companion.games.tcg.library.card_import import CardImport
    from companion.games.tcg.words.library import replace_question

    with _opened_library() as library:
        job = CardImport(library, paths)
        with progress_bar() as report:
            job.read(report)
        if job.faults and not (skip_bad and job.has_anything):
            raise job.refusal()
        replacing = [
            taken
            for taken in job.taken_names()
            if replace or (_can_ask() and typer.confirm(f"{taken} {replace_question()}"))
        ]
        print("\n".join(job.keep(replacing)))


@app.command("delete")
def delete(name: Annotated[str, typer.Argument(help="A deck, or a card's id or name.")]) -> None:
    """Delete a deck or a card. Decks keep their own copy of a card."""
    from companion.games.tcg.cards.card import card_id, fold

    with _opened_library() as library:
        decks = [deck for deck in library.decks() if fold(deck) == fold(name)]
        cards = library.cards().items()
        keys = [key for key, card in cards if key == card_id(name) or fold(card.name) == fold(name)]
        if name in decks or len(decks) == 1:
            _delete_deck(library, name if name in decks else decks[0])
        elif keys:
            library.delete_cards(keys)
            print(ngettext("{n} card is deleted.", "{n} cards are deleted.", len(keys)))
        else:
            raise Refusal(N_("No deck or card is called “{name}”."), name=name)


def _delete_deck(library: "CardLibrary", name: str) -> None:
    from companion.games.tcg.words.library import delete_question, games_keep_it

    deck = library.deck_in_play(name)
    if _can_ask() and (games := library.games_by_deck()[name]):
        typer.confirm(delete_question(name, games), abort=True)
    games = library.delete_deck(name, as_seen=deck)
    print(_("The deck is deleted."))
    if games:
        print(games_keep_it(games))


def _can_ask() -> bool:
    """A program that reads the output would never see the question."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


@app.command("list")
def list_cards(as_json: AsJson = False) -> None:
    """The cards and decks that are known."""
    with _opened_library() as library:
        cards, decks = list(library.cards().values()), library.decks()
    if as_json:
        print(msgspec.json.encode({"cards": cards, "decks": decks}).decode())
        return
    for card in cards:
        print(f"{card.id:<8} {card.type:<10} {card.name}")
    for name, deck in decks.items():
        print(f"{'':<8} {'deck':<10} {name} ({sum(entry.count for entry in deck)})")
