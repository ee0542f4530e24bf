"""The `ringtable` command."""

import io
import os
import sys

from companion.core.errors import Problem


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A pipe gets UTF-8 whatever the locale, and a terminal never fails on an accent.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        # Typer is slow to import, so the bare command opens the screen without it.
        if len(sys.argv) == 1:
            from companion.cli.screen import open_screen

            open_screen()
        else:
            from companion.cli.commands import app

            app(prog_name="ringtable")
    except Problem as problem:
        sys.exit(f"ringtable: {problem}")
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # The reader has gone. Without this, Python's last flush would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


if __name__ == "__main__":
    main()
