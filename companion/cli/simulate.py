"""`ringtable simulate`: many games, none of them saved."""

import json
import multiprocessing
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean
from typing import Annotated, Any, NamedTuple

import typer

from companion.cli.arguments import GAME, AsJson, Seed, Settings, game_options, one_of, pairs
from companion.cli.saves import opened_store
from companion.engine.bots import LEVELS, Effort, options_for
from companion.engine.bots.playout import play_bots
from companion.engine.catalogue import find_game
from companion.engine.chance import new_seed
from companion.engine.game import Result
from companion.engine.options import resolve_options


class Outcome(NamedTuple):
    result: Result | None
    measures: Mapping[str, float]


def simulate(
    game: Annotated[str, GAME],
    games: Annotated[
        int, typer.Option(min=1, max=100_000_000, metavar="N", help="How many games.")
    ],
    seed: Seed = None,
    settings: Settings = None,
    bot: Annotated[
        list[str] | None, typer.Option(metavar="SEAT=LEVEL", help=f"Levels: {', '.join(LEVELS)}.")
    ] = None,
    think: Annotated[
        float | None, typer.Option(min=0, metavar="SECONDS", help="A bot's time for a choice.")
    ] = None,
    iterations: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="A fixed effort instead of a time.")
    ] = None,
    jobs: Annotated[int, typer.Option(min=1, max=256, metavar="N", help="Processes to use.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Play many games and count the wins. Saves nothing."""
    from rich.console import Console
    from rich.progress import track

    if think is not None and iterations is not None:
        raise typer.BadParameter("Give --think or --iterations, not both.")
    rules = find_game(game)
    levels = {seat: one_of(level, LEVELS) for seat, level in pairs(bot, "--bot").items()}
    options = rules.complete(resolve_options(rules.options, game_options(rules, settings)), _read)
    options = options_for(game, options, levels.values())
    seats = rules.seats(rules.configured(options).setup(options, {}))
    for seat in levels:
        one_of(seat, seats)
    effort = Effort(iterations=iterations) if think is None else Effort(think)
    first = new_seed() if seed is None else seed
    outcomes = track(
        _play_all(
            partial(_play_one, game, options, levels, effort), range(first, first + games), jobs
        ),
        description=game,
        total=games,
        console=Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
    )
    report = _tally(outcomes, seats)
    print(json.dumps(report) if as_json else _in_words(report))


def _read(shelf: str, name: str) -> str | None:
    with opened_store() as store:
        return store.read_text(shelf, name)


def _play_one(
    name: str, options: Mapping[str, str], levels: Mapping[str, str], effort: Effort, seed: int
) -> Outcome:
    game = find_game(name).configured(options)
    state = play_bots(game, options, seed, levels, effort).state
    result = game.result(state)
    return Outcome(result, game.measures(state) if result else {})


def _play_all(play: Callable[[int], Outcome], seeds: range, jobs: int) -> Iterator[Outcome]:
    if jobs == 1:
        yield from map(play, seeds)
        return
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn")) as pool:
        yield from pool.map(play, seeds, chunksize=max(1, len(seeds) // (jobs * 20)))


def _tally(outcomes: Iterable[Outcome], seats: Sequence[str]) -> dict[str, Any]:
    results, figures = [], defaultdict(list)
    for outcome in outcomes:
        results.append(outcome.result)
        for name, value in outcome.measures.items():
            figures[name].append(value)
    winners = Counter(result.winner for result in results if result and result.winner)
    return {
        "games": len(results),
        "wins": {**dict.fromkeys(seats, 0), **winners},
        "draws": sum(not result.winner for result in results if result),
        "stalled": results.count(None),
        "reasons": dict(sorted(Counter(result.reason for result in results if result).items())),
        **{f"mean_{name}": round(fmean(values), 4) for name, values in figures.items()},
    }


def _in_words(report: dict[str, Any]) -> str:
    def show(value: Any) -> str:
        if isinstance(value, dict):
            return ", ".join(f"{name} {count}" for name, count in value.items())
        return str(value)

    return "\n".join(f"{key.replace('_', ' ')}: {show(value)}" for key, value in report.items())
