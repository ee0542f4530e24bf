"""The `ringtable` command."""

import errno
import gc
import io
import os
import sys

from companion.common.errors import Problem
from companion.common.words import _


def main() -> None:
    # Imports make little garbage, and the default collects after every 700 objects.
    gc.set_threshold(100_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A pipe gets UTF-8 whatever the locale, and a terminal never fails on an accent.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        try:
            _run()
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except Problem as problem:
        sys.exit(f"ringtable: {problem}")
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        _give_up_on_output()
    except UnicodeEncodeError:
        sys.exit("ringtable: " + _("A name that was given is not valid UTF-8."))
    except Exception as error:
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
            _give_up_on_output()
            sys.exit("ringtable: " + _("The output cannot be written: the disk is full."))
        sys.exit(f"ringtable: {_apology(error)}")


def _run() -> None:
    # Typer is slow to import, so the bare command opens the screen without it.
    if len(sys.argv) == 1:
        from companion.cli.screen import open_screen

        open_screen()
    else:
        from companion.cli.commands import app

        app(prog_name="ringtable")


def _give_up_on_output() -> None:
    """Without this, Python's last flush would complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _apology(error: Exception) -> str:
    from companion.common import error_log
    from companion.saves.store import data_folder

    error_log.keep_error_log(data_folder())
    error_log.log_error(error)
    path = data_folder() / error_log.FILE_NAME
    return _("Sorry, something went wrong. Where it happened is noted in {path}", path=path)


if __name__ == "__main__":
    main()
