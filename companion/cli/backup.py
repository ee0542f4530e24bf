"""`ringtable backup` and `ringtable restore`."""

from pathlib import Path

from companion.cli.saves import opened_store


def backup(file: Path) -> None:
    """Put all of the data folder into one zip file."""
    from companion.saves.backup import back_up

    with opened_store() as store:
        print(f"Saved as {back_up(store, file)}")


def restore(file: Path) -> None:
    """Replace the data folder's contents with a backup. What it replaces is kept."""
    from companion.saves.restore import restore

    with opened_store() as store:
        restored = restore(store, file)
    print(f"Restored. Saved games: {restored.games}. What was there is in {restored.replaced}")
