"""Backing up, and switching off: the same at home and for a store's staff."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol, runtime_checkable

from companion.common.errors import Refusal
from companion.common.files import flush, new_path, replace_file, written
from companion.common.progress import GivenUp, Report
from companion.common.words import N_, _
from companion.ui.parts.menus import Menu
from companion.ui.parts.progress import Waiting
from companion.ui.parts.sheets import Confirm, Item
from companion.ui.screens.files import FileChooser
from companion.ui.shell.shell import Shell

Deliver = Callable[[Path], None]
Saver = Callable[[Path, Deliver], None]
"""It makes a file in that folder, and then passes it on."""


@runtime_checkable
class HandsOver(Protocol):
    """A shell in a browser."""

    def new_download_folder(self) -> Path: ...

    def hand_over(self, path: Path) -> None: ...


def save_outside(shell: Shell, name: str, make: Callable[[], bytes]) -> None:
    """For a file that is made at once. A stick may still be slow to take it."""

    def saver(folder: Path, deliver: Deliver) -> None:
        job = partial(_write, folder / name, make())
        shell.stack.open(Waiting(shell.host, _("Saving"), job, deliver))

    choose_where_to_save(shell, saver)


def _write(wanted: Path, data: bytes, report: Report) -> Path:
    path = new_path(wanted.parent, wanted.stem, wanted.suffix)
    replace_file(path, data)
    try:
        report(1)
    except GivenUp:
        with written(path):
            path.unlink()
        flush(path.parent)
        raise
    return path


def choose_where_to_save(shell: Shell, saver: Saver) -> None:
    """An installed Pi has nowhere but a stick, from which its owner could fetch a file."""
    sticks = shell.services.computer.sticks()
    needs_a_stick = shell.services.computer.is_installed and shell.services.computer.is_console

    def say_where(path: Path) -> None:
        if needs_a_stick and any(map(path.is_relative_to, sticks)):
            text = _(
                "It is on the stick as “{name}”. Count to five, then pull the stick out.",
                name=path.name,
            )
        else:
            text = _("It is saved as {path}", path=path)
        shell.tell(text)

    if isinstance(shell, HandsOver):
        saver(shell.new_download_folder(), shell.hand_over)
    elif needs_a_stick and not sticks:
        raise Refusal(N_("There is no USB stick. Plug in one that is FAT or exFAT, and try again."))
    elif needs_a_stick and len(sticks) == 1:
        saver(sticks[0], say_where)
    else:
        shell.stack.open(FileChooser(shell, (), lambda folder: saver(folder, say_where)))


def write_backup(shell: Shell, folder: Path, deliver: Deliver) -> None:
    from companion.saves.backup import back_up

    target = new_path(folder, f"ringtable-backup-{shell.services.computer.now().date()}", ".zip")
    shell.stack.open(
        Waiting(shell.host, _("Backup"), partial(back_up, shell.services.store, target), deliver)
    )


def backup_item(shell: Shell) -> Item:
    items = [
        Item(
            "back-up",
            _("Make a backup"),
            partial(choose_where_to_save, shell, partial(write_backup, shell)),
            "stick",
            about=_("Games, cards, boards, tags and settings, in one file."),
        ),
        Item(
            "restore",
            _("Restore a backup"),
            lambda: shell.stack.open(
                FileChooser(shell, (".zip", ".db"), partial(_ask_restore, shell))
            ),
            "refresh",
            about=_("What it replaces is kept."),
        ),
    ]
    return Item(
        "backup",
        _("Backup"),
        partial(shell.stack.open, Menu(shell.host, _("Backup"), items)),
        "stick",
    )


def _ask_restore(shell: Shell, source: Path) -> None:
    def restore() -> None:
        from companion.saves.restore import restore

        job = partial(restore, shell.services.store, source)
        shell.stack.open(
            Waiting(shell.host, _("Restore a backup"), job, lambda done: start_again(done.games))
        )

    def start_again(games: int) -> None:
        if shell.services.computer.is_installed:
            # Its unit starts it again, with the restored wiring and PIN.
            shell.services.computer.quit()
            return
        shell.begin()
        shell.tell(
            _(
                "The backup is restored. Saved games: {games}. "
                "Any change of wiring counts from the next start.",
                games=games,
            )
        )

    text = _(
        "Everything here is replaced by “{name}”. A backup of it is kept first.", name=source.name
    )
    if shell.services.computer.is_installed:
        text += " " + _("Ringtable then starts again, with the backup’s staff PIN if it has one.")
    shell.stack.open(Confirm(shell.host, _("Restore a backup"), text, _("Restore"), restore))


def power_item(shell: Shell) -> Item:
    computer = shell.services.computer
    if computer.is_installed:
        name, title, action = "shut-down", _("Shut down"), computer.shut_down
        text = _("Every game is saved. Wait for the screen to go dark before you unplug it.")
    else:
        name, title, action = "quit", _("Quit"), computer.quit
        text = _("Every game is saved.")
    return Item(
        name,
        title,
        partial(shell.stack.open, Confirm(shell.host, title, text, title, action)),
        "power",
    )
