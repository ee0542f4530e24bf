"""A data folder with some years of play in it: games, results, people, cards and boards."""

from random import Random

from msgspec.structs import replace

from companion.engine.catalogue import find_game
from companion.referee.archive import put_away_finished
from companion.referee.match import Match
from companion.referee.results import record, recorded
from companion.saves.roster import NAME_KEY, keep_names
from companion.saves.store import SAVES_FILE, Store
from tests.bench.speed.scale import fill_the_library
from tests.bench.speed.screens import SCREENS

USUAL_GAMES, USUAL_PEOPLE = 100, 8
STEPS_OF_AN_UNFINISHED_GAME = 40


def fill(folder, scale):
    """Half of its games are finished."""
    store, random = Store(folder / SAVES_FILE), Random(1)
    store.query("PRAGMA synchronous=OFF")
    fill_the_library(store, scale)
    people = [f"Player {number}" for number in range(USUAL_PEOPLE * scale)]
    keep_names(store, people)
    for game, options, table in SCREENS.values():
        for steps in (STEPS_OF_AN_UNFINISHED_GAME, 10_000):
            match = Match.start(find_game(game), store, options, seed=1, choices=table)
            roles = match.game.roles(match.header.options)
            names = {NAME_KEY + role.key: name for role, name in zip(roles, people, strict=False)}
            store.delete_game(match.id)
            match = Match.start(find_game(game), store, options, seed=1, choices=table | names)
            while match.step < steps and not match.result:
                match.play(random.choice(match.actions()))
    put_away_finished(store, find_game)
    games = [(store.header(id_), store.entries(id_, with_states=True)) for id_ in store.game_ids()]
    plays = recorded(store)
    for _copy in range(USUAL_GAMES * scale // len(games) - 1):
        for header, entries in games:
            store.add_game(header, entries)
        for play in plays:
            players = [replace(player, name=random.choice(people)) for player in play.players]
            record(store, replace(play, players=players))
    put_away_finished(store, find_game)
    store.close()
