"""`ringtable saves`: games in and out."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from companion.cli.arguments import AsJson
from companion.common.files import read_text
from companion.common.progress import Report, unwatched
from companion.engine.catalogue import find_game
from companion.referee import archive
from companion.referee.listing import describe
from companion.saves.store import Store, open_store

app = typer.Typer(help="List, export and import saved games.", rich_markup_mode=None)


@contextmanager
def opened_store() -> Iterator[Store]:
    with closing(open_store()) as store:
        if told := store.damage_notice():
            print(f"ringtable: {told}", file=sys.stderr)
        try:
            yield store
        finally:
            if (notice := store.damage_notice()) and notice != told:
                print(f"ringtable: {notice}", file=sys.stderr)


@contextmanager
def progress_bar() -> Iterator[Report]:
    """It is drawn only if someone is watching."""
    if not sys.stderr.isatty():
        yield unwatched
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=1)
        yield lambda share: bar.update(task, completed=share)


@app.command("list")
def list_games(as_json: AsJson = False) -> None:
    """The saved games, the most recently played first."""
    with opened_store() as store:
        games = [describe(store, game_id, find_game) for game_id in store.game_ids()]
    if as_json:
        print(msgspec.json.encode(games).decode())
        return
    for saved in games:
        progress = (
            "finished" if saved.finished else "put away" if saved.is_shelved else "unfinished"
        )
        who = f" ({', '.join(saved.players)})" if saved.players else ""
        print(f"{saved.id:<5} {saved.game:<13} {progress:<10}  {saved.summary}{who}")
    if not games:
        print("No game is saved yet.", file=sys.stderr)


@app.command("export")
def export_game(
    game_id: Annotated[int, typer.Argument(metavar="ID")],
    reveal: Annotated[
        bool, typer.Option("--reveal", help="Export an unfinished game, secrets and all.")
    ] = False,
) -> None:
    """Print a game as JSON."""
    with opened_store() as store:
        sys.stdout.buffer.write(archive.export_game(store, game_id, reveal=reveal).encode() + b"\n")


@app.command("import")
def import_game(file: Path) -> None:
    """Add an exported game, under a new number."""
    text = read_text(file, archive.MAX_SAVE_BYTES)
    job = archive.GameImport(text, find_game)
    with progress_bar() as report:
        job.check(report)
    with opened_store() as store:
        print(f"Imported as game {job.keep(store)}.")
