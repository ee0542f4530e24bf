"""`ringtable results`: the finished games."""

import sys
import time
from typing import Annotated

import typer

from companion.cli.arguments import AsJson
from companion.cli.saves import opened_store
from companion.common.times import length_in_words, local
from companion.engine.catalogue import find_game
from companion.referee import result_files
from companion.referee.archive import all_plays


def results(
    as_json: AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="A row for each person.")] = False,
) -> None:
    """The finished games, the oldest first, with who played and who won."""
    if as_json and as_csv:
        raise typer.BadParameter("Give --json or --csv, not both.")
    with opened_store() as store:
        plays = all_plays(store, find_game)
    if as_json or as_csv:
        text = result_files.as_json(plays) if as_json else result_files.as_csv(plays)
        sys.stdout.buffer.write(text.encode())
        return
    for play in plays:
        day, length = time.strftime("%Y-%m-%d", local(play.ended_at)), length_in_words(play.seconds)
        people = ", ".join(f"{p.name} (won)" if p.won else p.name for p in play.players)
        print(f"{day}  {play.game:<13} {length:>11}  {play.winner or 'no winner':<11}  {people}")
    if not plays:
        print("No game is finished yet.", file=sys.stderr)
