"""`ringtable board`: the boards of Hunt for the Ring. Its rules are imported only when needed."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from companion.cli.arguments import AsJson
from companion.cli.saves import opened_store
from companion.common.errors import FileFaults
from companion.common.files import replace_file
from companion.engine.records import Records

app = typer.Typer(
    help="Check, import, export, draw, rename and delete boards.", rich_markup_mode=None
)
Name = Annotated[str, typer.Argument(help="practice, remembered, or one of your boards.")]


@contextmanager
def _opened_records() -> Iterator[Records]:
    from companion.referee.game_records import GameRecords

    with opened_store() as store:
        yield GameRecords(store, "hunt")


@app.command()
def check(file: Path, as_json: AsJson = False) -> None:
    """Name the place and the cause of each fault, or sum the board up."""
    from companion.games.hunt.boards.summary import summarise
    from companion.games.hunt.library.boards import check_file

    try:
        board = check_file(file).board
    except FileFaults as faults:
        if as_json:
            print(json.dumps({"faults": faults.lines}))
        raise
    if as_json:
        print(json.dumps(summarise(board)))
        return
    for chart in board.maps:
        progress = "complete" if chart.complete else "partial"
        spaces = f"{len(chart.locations)} locations, {len(chart.dots)} dots"
        print(f"Part {chart.part}: {spaces}, {progress}")
    print(f"{len(board.journeys)} Journey cards. No fault was found.")


@app.command("import")
def import_file(
    file: Path,
    replace: Annotated[
        bool, typer.Option("--replace", help="Also over a board that was changed in the app.")
    ] = False,
) -> None:
    """Add a board, named after its file: a .toml with its photos beside it, or a .zip."""
    from companion.games.hunt.library.boards import import_board, missing_photos

    with _opened_records() as records:
        name = import_board(records, file, spares_edits=not replace)
        print(f"Imported as “{name}”.")
        for photo in missing_photos(records, name):
            print(f"Its photo {photo} is not with it, so that Part’s map is drawn.")


@app.command("list")
def list_boards() -> None:
    """The boards that can be played on."""
    from companion.games.hunt.library.boards import board_names

    with _opened_records() as records:
        print("practice", *board_names(records), sep="\n")


@app.command()
def export(
    name: Name,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A zip, with the photos.")
    ] = None,
) -> None:
    """Print a board's file, or pack it with its photos for another owner."""
    from companion.games.hunt.library.boards import export_board, export_bundle

    if out and out.suffix.lower() != ".zip":
        raise typer.BadParameter("The file is a zip: end its name with .zip.", param_hint="--out")
    with _opened_records() as records:
        if out:
            replace_file(out, export_bundle(records, name))
            print(f"Packed in {out}")
        else:
            print(export_board(records, name), end="")


@app.command()
def draw(name: Name, out: Annotated[Path, typer.Option(metavar="FILE", help="A PNG.")]) -> None:
    """Draw both Parts, to print or to compare with the real board."""
    from companion.games.hunt.boards.reader import parse_board
    from companion.games.hunt.library.boards import export_board, shown_name
    from companion.games.hunt.screens.map.pictures import board_png

    if out.suffix.lower() != ".png":
        raise typer.BadParameter(
            "The picture is a PNG: end its name with .png.", param_hint="--out"
        )
    with _opened_records() as records:
        board, name = parse_board(export_board(records, name)), shown_name(records, name)
    replace_file(out, board_png(board, board.name or name))
    print(f"Drawn in {out}")


@app.command()
def rename(name: str, new_name: str) -> None:
    """Give one of your boards another name."""
    from companion.games.hunt.library.boards import rename_board

    with _opened_records() as records:
        rename_board(records, name, new_name)


@app.command()
def delete(name: str) -> None:
    """Delete one of your boards. Saved games keep their own copy."""
    from companion.games.hunt.library.boards import delete_board

    with _opened_records() as records:
        delete_board(records, name)
