"""`ringtable cards`: the Trading Card Game's cards and decks."""

from pathlib import Path

import msgspec
import typer

from companion.cli.arguments import AsJson
from companion.cli.saves import opened_store

app = typer.Typer(help="Import and list trading cards and decks.", rich_markup_mode=None)


@app.command("import")
def import_cards(file: Path) -> None:
    """Add a card file (hjson or CSV) or a deck list. A bad row stops all of it."""
    from companion.library.cards import CardLibrary

    with opened_store() as store:
        print(CardLibrary(store).import_file(file))


@app.command("list")
def list_cards(as_json: AsJson = False) -> None:
    """The cards and decks that are known."""
    from companion.library.cards import CardLibrary

    with opened_store() as store:
        library = CardLibrary(store)
        cards, decks = list(library.cards().values()), library.decks()
    if as_json:
        print(msgspec.json.encode({"cards": cards, "decks": decks}).decode())
        return
    for card in cards:
        print(f"{card.id:<8} {card.type:<10} {card.name}")
    for name, deck in decks.items():
        print(f"{'':<8} {'deck':<10} {name} ({sum(entry.count for entry in deck)})")
