"""A data folder with some years of play in it: games, results, people, cards and boards."""

import os
import re
from random import Random
from unittest.mock import patch

from msgspec.structs import replace
from PIL import Image

from companion.common.photos import as_jpeg
from companion.engine.catalogue import find_game
from companion.games.hunt.boards.draft_file import draft_of
from companion.games.hunt.boards.reader import parse_board
from companion.games.hunt.boards.shelf import practice_text
from companion.games.hunt.library.drafts import publish, save_draft
from companion.games.hunt.library.photos import keep_photo
from companion.referee.archive import put_away_finished
from companion.referee.game_records import GameRecords
from companion.referee.match import Match
from companion.referee.results import record, recorded
from companion.saves.roster import NAME_KEY, keep_names
from companion.saves.store import SAVES_FILE, Store
from tests.bench.speed.scale import fill_the_library
from tests.bench.speed.screens import SCREENS, TRACED

USUAL_GAMES, USUAL_PEOPLE = 100, 8
STEPS_OF_AN_UNFINISHED_GAME = 40
PHOTO_SIZE = (2048, 1270)


def trace_a_board(records):
    """As an owner's is: on photos, with each dot placed. It has the practice board's locations,
    three times its dots, and no Journey cards, which those dots would break.
    """
    text = re.sub(r"(?m)^\w+( [\w.]+)+$", with_more_dots, practice_text())
    draft = draft_of(parse_board(text.partition("[journeys]")[0]))
    for sheet in draft.sheets:
        photo = keep_photo(records, as_jpeg(Image.effect_noise(PHOTO_SIZE, 9).convert("RGB")))
        spots = {name: replace(spot, is_guess=False) for name, spot in sheet.spots.items()}
        draft = draft.with_sheet(replace(sheet, size=PHOTO_SIZE, photo=photo, spots=spots))
    save_draft(records, TRACED, replace(draft, name=TRACED, practice=False))
    publish(records)


def with_more_dots(way):
    return re.sub(r" (?=\w)", " . ", way[0])


def fill(folder, scale):
    """Half of its games are finished."""
    store, random = Store(folder / SAVES_FILE), Random(1)
    store.query("PRAGMA synchronous=OFF")
    fill_the_library(store, scale)
    with patch.dict(os.environ, RINGTABLE_HOME=str(folder)):  # Its photos go there.
        trace_a_board(GameRecords(store, "hunt"))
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
