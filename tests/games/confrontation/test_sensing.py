"""Whole games as tag movements. RINGTABLE_HUB_GAMES sets how many."""

import os
from random import Random

import pytest

from companion.devices.settling import Settler
from companion.devices.virtual import virtual_uid
from companion.engine.events import Log
from companion.engine.options import resolve_options
from companion.games.confrontation.board import ONWARD, REGIONS
from companion.games.confrontation.content import TILE_OF, side_of
from companion.games.confrontation.rules.game import GAME
from companion.games.confrontation.rules.sensing.follower import Follower
from companion.games.confrontation.rules.state import DEAD
from hardware.emulators.cables import MemoryCable
from hardware.emulators.devices import Faults, HubDevice
from hardware.ports import ReaderEvent, Reading
from hardware.readers.reader import SerialReader

GAMES = int(os.environ.get("RINGTABLE_HUB_GAMES", "18"))
# The Shire and Mordor have two antennas, as the hardware page advises.
ANTENNAS = dict(enumerate((*REGIONS, "shire", "mordor")))
TILES = {virtual_uid(tile): tile for tile in range(18)}


class RealBoard:
    """Two players' hands, the emulated hub, the real driver, and the referee."""

    def __init__(self, state, seed):
        self.state, self.now, self.random = state, 0.0, Random(seed)
        self.hub = HubDevice(seed, len(ANTENNAS))
        self.hub.faults = Faults(flicker=0.02, noise=0.05, split=0.1)
        self.cable = MemoryCable(self.hub, lambda: self.now)
        self.reader = SerialReader("hub", "board", lambda: self.now, self.cable.open)
        self.settler = Settler(REGIONS, lambda hub: ANTENNAS)
        self.follower = Follower()
        self.verdict = None

    def put(self, tile, region):
        if region == DEAD:
            self.hub.take(virtual_uid(tile))
            return
        antennas = [antenna for antenna, its in ANTENNAS.items() if its == region]
        self.hub.put(virtual_uid(tile), antennas[tile % len(antennas)])

    def wait(self, seconds=1.4):
        for _sweep in range(round(seconds / 0.14)):
            self.now += 0.14
            self.reader.pump()
            for event in self.reader.events():
                if not event.uid and self.settler.hear(event, self.now):
                    self.judge()

    def judge(self):
        position = self.settler.settled
        seen = {TILES[uid]: region for uid, region in position.places.items()}
        self.verdict = self.follower.judge(self.state, seen, position.blind)
        if self.verdict.is_answered:
            self.press_next()

    def play(self, *actions):
        for action in actions:
            self.state = GAME.apply(self.state, action, Log())
        if self.settler.settled:
            self.judge()

    def press_next(self):
        self.play(*self.verdict.proposal.actions)

    def tidy(self):
        """Do as the screen says."""
        while self.verdict and self.verdict.strays:
            for stray in self.verdict.strays:
                self.put(TILE_OF[stray.face], stray.belongs)
            self.wait()

    def fidget(self):
        uid = self.random.choice(sorted(self.hub.tags))
        antenna = self.hub.tags[uid]
        self.hub.take(uid)
        self.wait(self.random.choice([0.14, 1]))
        self.hub.put(uid, antenna)
        self.wait(0.7)

    def move(self, before, tile, region):
        by_way_of = [r for r in ONWARD[side_of(tile)][before.where[tile]] if r != region]
        if by_way_of and self.random.random() < 0.2:
            self.put(tile, by_way_of[0])
            self.wait(self.random.choice([0.14, 1]))
        self.put(tile, region)
        self.wait()


def played_directly(options, seed):
    state, random = GAME.setup(resolve_options(GAME.options, options), {}), Random(seed)
    steps = []
    while not GAME.result(state):
        action = random.choice(GAME.actions(state))
        steps.append((state, action, state := GAME.apply(state, action, Log())))
    return steps


def act_out(board, before, action, after, is_answered):
    tile = TILE_OF.get(action.words[0]) if action.words else None
    if action.verb == "move":
        board.move(before, tile, action.word(1))
        if board.verdict.proposal.kind == "move" and is_answered:
            return
    elif action.verb == "retreat":
        board.put(before.fight.fighters[before.fight.acting], action.word(0))
    elif action.verb == "swap":
        board.put(before.fight.fighters[0], before.where[tile])
        board.put(tile, before.fight.region)
    elif action.verb == "pick":
        board.put(tile, DEAD)
        board.wait()
        board.put(tile, before.target)
    else:
        board.play(action)
        board.tidy()
        return
    board.wait()
    board.press_next()
    board.tidy()


# In game 55, Gandalf the White comes back from off the board, and then moves.
@pytest.mark.parametrize("seed", sorted({*range(GAMES), 55}))
def test_a_game_on_the_sensing_board_ends_as_when_played_directly(seed):
    options = {
        "mode": ("classic", "variant", "draft")[seed % 3],
        "special": ("off", "on")[seed % 2],
    }
    steps = played_directly(options, seed)
    board = RealBoard(steps[0][0], seed)
    moves = [
        number for number, (_before, action, _after) in enumerate(steps) if action.verb == "move"
    ]
    unplugged_at = board.random.choice(moves)

    for number, (before, action, after) in enumerate(steps):
        if action.verb == "place":
            board.put(TILE_OF[action.word(0)], action.word(1))
            if after.step != "place":
                board.wait(2)
                board.press_next()
            continue
        if number == unplugged_at:
            board.cable.unplug()
            board.wait(3)
            board.cable.plug(1)
            board.wait(4)
        if action.verb == "move" and board.random.random() < 0.3:
            board.fidget()
        act_out(board, before, action, after, number + 1 in moves and board.random.random() < 0.7)

    assert board.state == steps[-1][2]


def sweep(*antennas):
    readings = (
        Reading("ok", frozenset(a)) if isinstance(a, list) else Reading(a) for a in antennas
    )
    return ReaderEvent("swept", "HUB", sweep=tuple(readings))


@pytest.fixture
def settler():
    return Settler(["west", "east"], lambda hub: {0: "west", 1: "east"})


def test_settled_means_two_equal_sweeps_and_a_quarter_of_a_second(settler):
    heard = [settler.hear(sweep(["A"], []), now) for now in (0, 0.1, 0.2, 0.3, 0.4)]
    assert heard == [False, False, False, True, False]

    assert [settler.hear(sweep([], ["A"]), now) for now in (9, 10)] == [False, True]


def test_a_tag_read_in_two_regions_is_unknown(settler):
    for now in (0, 1):
        settler.hear(sweep(["A", "B"], ["A"]), now)

    assert settler.settled.places == {"B": "west"}


def test_a_region_that_cannot_be_read_is_blind_and_not_empty(settler):
    for now in (0, 1):
        settler.hear(sweep([], "dead"), now)

    assert settler.settled.blind == {"east"}
