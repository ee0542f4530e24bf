"""`ringtable kiosk`: store mode, and its place in the system."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from companion.cli.arguments import one_of
from companion.common.errors import Problem
from companion.common.words import N_
from companion.kiosk.copies import DATA, Copies
from companion.kiosk.install import Change, installation, removal

app = typer.Typer(help="Store mode.", no_args_is_help=True, rich_markup_mode=None)
Root = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Change only the files, under this folder.")
]
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Only show what would change.")]


@app.command()
def run() -> None:
    """Fill the screen with the kiosk."""
    from companion.cli.screen import open_kiosk

    open_kiosk()


@app.command()
def install(root: Root = None, yes: Yes = False, dry_run: DryRun = False) -> None:
    """Make the kiosk start at boot. It can be run again, to update."""
    if _carry_out(installation(root), root, yes, dry_run) and not root:
        print("Done. Ringtable starts at the next boot: sudo reboot")


@app.command()
def uninstall(root: Root = None, yes: Yes = False, dry_run: DryRun = False) -> None:
    """Remove the kiosk, and keep its saves."""
    if _carry_out(removal(root), root, yes, dry_run):
        print(f"Done. The saves are kept in {DATA}")


@app.command(hidden=True)
def update_step(step: str) -> None:
    """What the update's units run."""
    from companion.kiosk.updater import Service, Updater

    updater = Updater(Copies(), Service())
    steps = {"check": updater.check, "install": updater.install, "recover": updater.recover}
    steps[one_of(step, steps)]()


def _carry_out(changes: Sequence[Change], root: Path | None, yes: bool, dry_run: bool) -> bool:
    for change in changes:
        print(change, flush=True)
    if dry_run:
        return False
    if not root:
        if sys.platform != "linux" or os.geteuid() != 0:
            raise Problem(N_("Nothing was changed: this needs Linux, and sudo."))
        if not yes and not typer.confirm("Go on?"):
            raise Problem(N_("Nothing was changed."))
    for change in changes:
        change.do()
    return True
