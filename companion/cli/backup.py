"""`ringtable backup` and `ringtable restore`."""

from pathlib import Path

from companion.cli.saves import opened_store, progress_bar


def backup(file: Path) -> None:
    """Put all of the data folder into one zip file."""
    from companion.saves.backup import back_up

    with opened_store() as store, progress_bar() as report:
        back_up(store, file, report)
    print(f"Saved as {file}")


def restore(file: Path) -> None:
    """Replace the data folder's contents with a backup. What it replaces is kept."""
    from companion.saves.restore import restore

    with opened_store() as store, progress_bar() as report:
        restored = restore(store, file, report)
    print(f"Restored. Saved games: {restored.games}. What was there is in {restored.replaced}")
