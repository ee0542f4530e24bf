"""`ringtable play`: a game in the terminal, one action a line."""

import sys
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Annotated, Any

import msgspec
import typer

from companion.cli.arguments import (
    GAME,
    AsJson,
    Seed,
    Settings,
    game_options,
    one_of,
    standard_input,
)
from companion.cli.saves import opened_store
from companion.common.errors import Problem, Refusal
from companion.common.words import N_, naming
from companion.engine.action import MAX_LINE, Action, parse_action
from companion.engine.catalogue import find_game
from companion.engine.events import TABLE
from companion.engine.game import CHANCE
from companion.engine.memory import memory_of
from companion.engine.options import resolve_options
from companion.referee.archive import TEACHES, open_match, put_away_finished
from companion.referee.cast import name_key, names_of, with_room_for
from companion.referee.match import UNDO, Match
from companion.saves.roster import as_known, known_names, put_first
from companion.saves.store import Store

_LISTED_PER_VERB = 6


def play(
    game: Annotated[str | None, GAME] = None,
    seed: Seed = None,
    settings: Settings = None,
    players: Annotated[
        list[str] | None,
        typer.Option("--player", metavar="NAME", help="Each person, in the order of the roles."),
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with the newest game.")] = False,
    as_json: AsJson = False,
) -> None:
    """Play in the terminal, one action a line, saved like any game."""
    if resume == bool(game) or (resume and (settings or players or seed is not None)):
        raise typer.BadParameter("Name a game to start one, or give --resume alone.")
    with opened_store() as store:
        if game:
            match = _start(store, game, seed, settings, players or [], learns=not as_json)
        else:
            match = _resume(store)

        def show(match: Match[Any], error: str | None) -> None:
            with naming(names_of(match.game, match.header, match.view())):
                (_print_json if as_json else _print_text)(match, error)

        show(match, None)
        for line in _input_lines():
            try:
                _take(match, line)
            except Problem as problem:
                show(match, str(problem))
            else:
                show(match, None)
        put_away_finished(store, find_game)


def _start(
    store: Store,
    name: str,
    seed: int | None,
    settings: list[str] | None,
    players: list[str],
    *,
    learns: bool,
) -> Match[Any]:
    game = find_game(name)
    options = game_options(game, settings)
    dice = one_of(options.pop("dice", "app"), ("app", "real"))
    names = _names(store, players)
    options = with_room_for(game, options, len(names))
    roles = game.roles(resolve_options(game.options, options))
    cast = {name_key(role.key): person for role, person in zip(roles, names, strict=False)}
    match = Match.start(
        game,
        store,
        options,
        seed=seed,
        memory=memory_of(store, name) if learns else None,
        choices={"dice": dice, **cast} | ({TEACHES: "yes"} if learns else {}),
        auto_roll=dice == "app",
    )
    if names:
        put_first(store, names)
    return match


def _names(store: Store, typed: list[str]) -> list[str]:
    """An empty one leaves its role with no name."""
    names: list[str] = []
    for each in typed:
        name = as_known(each, [*names, *known_names(store)])
        if name and name in names:
            raise Refusal(N_("{player} is named twice."), player=name)
        names.append(name)
    return names


def _resume(store: Store) -> Match[Any]:
    game_id = store.newest_unfinished()
    if game_id is None:
        raise Refusal(N_("There is no unfinished game to resume."))
    match = open_match(store, game_id, find_game)
    match.auto_roll = match.header.choices.get("dice") != "real"
    if match.auto_roll and match.seat == CHANCE:
        match.roll()
    return match


def _input_lines() -> Iterator[str]:
    """Bytes that are not text, or an endless line, are refused like any bad action."""
    most = 4 * MAX_LINE + 8
    while line := standard_input().buffer.readline(most):
        rest = line
        while len(rest) == most and not rest.endswith(b"\n"):
            rest = standard_input().buffer.readline(most)
        yield line.decode("utf-8-sig", errors="replace").rstrip("\r\n")


def _take(match: Match[Any], line: str) -> None:
    action = parse_action(line)
    if action.verb != UNDO:
        match.play(action)
        return
    action.at_most(0)
    match.undo()


def _print_json(match: Match[Any], error: str | None) -> None:
    seats = (TABLE, *match.game.seats(match.state))
    report = {
        "ok": error is None,
        "error": error,
        "step": match.step,
        "seat": match.seat,
        "actions": [str(action) for action in match.actions()],
        "views": {seat: match.view(seat) for seat in seats},
        "lights": match.lights(),
        "result": match.result,
    }
    sys.stdout.buffer.write(msgspec.json.encode(report) + b"\n")
    sys.stdout.buffer.flush()


def _print_text(match: Match[Any], error: str | None) -> None:
    if error:
        print(f"! {error}", flush=True)
        return
    for sentence in match.story():
        print(sentence)
    if match.seat:
        print(f"\n[{match.game.summary(match.view())}]")
        print(match.game.prompt(match.view(match.seat)))
        print(*_in_brief(match.actions()), sep="\n")
    elif not match.story():
        print(match.game.prompt(match.view()))
    sys.stdout.flush()


def _in_brief(actions: Sequence[Action]) -> Iterator[str]:
    for _verb, group in groupby(actions, key=lambda action: action.verb):
        listed = [str(action) for action in group]
        if len(listed) > _LISTED_PER_VERB:
            listed = [*listed[: _LISTED_PER_VERB - 2], "…", listed[-1]]
        yield "  " + " | ".join(listed)
