"""All that a game's screens can reach, walked as their own code could without failing a lint."""

import gc
import inspect
from collections.abc import Mapping
from functools import partial
from random import Random
from types import FunctionType, MethodType, ModuleType

import pytest

from companion.common.errors import Refusal
from companion.engine.action import act
from companion.engine.catalogue import MANIFESTS
from companion.engine.events import TABLE
from companion.referee.game_records import OutOfReach
from companion.referee.match import Match
from companion.referee.referee import Referee
from companion.referee.seats import RefereedSeat
from companion.saves.database import Database
from companion.saves.entries import Entry, Header
from companion.ui.frame.frame import GameFrame
from companion.ui.frame.script import confirming, find_demos
from companion.ui.shell.services import Services
from companion.ui.shell.shell import Shell
from tests.ui.secrecy.monkey import sit_down

SEED = 7_310_582_946_113
FORBIDDEN = (Database, Match, Referee, Header, Entry, Shell, Services, GameFrame)
FEWEST_OBJECTS = 100


def is_a_games_own(thing):
    return getattr(thing, "__module__", "").startswith("companion.games.")


def leads_to(thing):
    """Public attributes and properties; and of a game's own objects and closures, all of them."""
    if isinstance(thing, FORBIDDEN):
        return []
    if isinstance(thing, Mapping):
        return [*thing.keys(), *thing.values()]
    if isinstance(thing, list | tuple | set | frozenset):
        return list(thing)
    if isinstance(thing, partial):
        return [thing.func, thing.args, thing.keywords]
    if isinstance(thing, MethodType):
        return [thing.__self__] if is_a_games_own(type(thing.__self__)) else []
    if isinstance(thing, FunctionType):
        return (
            list(inspect.getclosurevars(thing).nonlocals.values()) if is_a_games_own(thing) else []
        )
    if isinstance(thing, type | ModuleType) or not type(thing).__module__.startswith("companion"):
        return []
    if is_a_games_own(type(thing)):
        return gc.get_referents(thing)
    return [getattr(thing, name) for name in dir(thing) if not name.startswith("_")]


def reachable(*roots):
    seen, waiting = {}, list(roots)
    while waiting:
        thing = waiting.pop()
        if id(thing) not in seen:
            seen[id(thing)] = thing
            if type(thing).__name__ not in ("Box", "Pose"):  # Their properties make new ones.
                waiting += leads_to(thing)
    return list(seen.values())


def secrets_within_reach(frame, *roots):
    own, state_type = frame.page.seat, frame.referee.game.state_type
    found = reachable(*roots)
    assert len(found) > FEWEST_OBJECTS
    return [
        thing
        for thing in found
        if isinstance(thing, FORBIDDEN)
        or type(thing) is state_type
        or (isinstance(thing, RefereedSeat) and thing is not own)
        or (isinstance(thing, int | str) and str(SEED) in str(thing))
    ]


@pytest.mark.parametrize("game", MANIFESTS)
def test_no_screen_of_a_whole_game_reaches_a_state_a_store_a_seed_or_another_seat(table, game):
    shell, scenes = table.shell, set()
    table.services.fix_the_seed(SEED)
    table.finger.tap(f"game-{game}")
    for name in confirming(shell, find_demos(game).whole_game(shell, Random(1))):
        table.finger.tap(name)
        frame = shell.stack.find(GameFrame)
        if frame and (scene := (frame.page.seat.name, shell.stack.top.scene())) not in scenes:
            scenes.add(scene)
            above = [screen for screen in list(shell.stack)[2:] if is_a_games_own(type(screen))]
            assert secrets_within_reach(frame, frame.page, *above) == [], scene

    assert len(scenes) > 5


def test_the_walk_would_find_a_store(table):
    table.open("hunt")
    table.game.page.host.store = table.store

    assert table.store in secrets_within_reach(table.game, table.game.page)


@pytest.mark.parametrize("record", [("phones", "any"), ("memory", "sauron"), ("decks", "mine")])
def test_a_games_records_are_its_own_alone(table, record):
    with pytest.raises(OutOfReach):
        table.shell.host_for("hunt").records.read_text(*record)


def test_a_saved_games_set_up_shows_no_position_and_no_pin(table):
    position = '{"to_move": "sauron", "pieces": {"frodo": "shire", "warg": "rohan"}}'
    sit_down(table, "confrontation", "pin", {"position": position})

    (set_up,) = table.game.host.records.set_ups()

    assert "frodo" not in str(set_up) and set_up.choices == {"lock": "pin"}


@pytest.mark.parametrize(
    ("seat", "action"),
    [
        (TABLE, act("move", "warg", "fangorn")),
        ("fellowship", act("move", "warg", "fangorn")),
        ("fellowship", act("adjust", "kill", "warg")),
    ],
)
def test_a_seat_plays_nothing_that_is_anothers(table, seat, action):
    position = '{"to_move": "sauron", "pieces": {"frodo": "shire", "warg": "gondor"}}'
    sit_down(table, "confrontation", "tap", {"position": position})

    with pytest.raises(Refusal, match="not for this screen"):
        table.referee.seat(seat).play(action)

    table.referee.seat("sauron").play(action)
    assert table.match.step == 1
