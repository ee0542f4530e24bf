"""A player may give up at any step. With three or more, the others play on."""

from random import Random

import pytest

from companion.engine.events import TABLE, Log
from companion.engine.game import CONCEDED, Result
from companion.engine.options import resolve_options
from companion.games.tcg.rules.game import GAME
from companion.saves.entries import pack_state, unpack_state
from tests.games.tcg.driver import Table


def states_of(depth, players):
    random = Random(3)
    state = GAME.setup(resolve_options(GAME.options, {"depth": depth, "players": players}), {})
    while not GAME.result(state):
        yield state
        state = GAME.apply(state, random.choice(GAME.actions(state)), Log())


def conceded(state, seat):
    log = Log()
    state = GAME.settled(GAME.concede(state, seat, log), log)
    table = GAME.view(state, TABLE)
    assert all(map(GAME.narrate, log)) and GAME.prompt(table) and GAME.summary(table)
    assert unpack_state(GAME, pack_state(GAME, state)) == state
    return state


@pytest.mark.parametrize("depth", ["light", "full"])
def test_of_two_the_other_wins_at_every_step(depth):
    for state in states_of(depth, "2"):
        assert GAME.result(conceded(state, "player1")) == Result("player2", CONCEDED)
        assert GAME.result(conceded(state, "player2")) == Result("player1", CONCEDED)


@pytest.mark.parametrize("depth", ["light", "full"])
def test_of_three_the_others_play_on_at_every_step(depth):
    random = Random(1)
    for state in (s for s in states_of(depth, "3") if len(s.living) == 3):
        for seat in GAME.seats(state):
            after = conceded(state, seat)
            assert set(GAME.contenders(after)) == set(GAME.seats(state)) - {seat}
            for _step in range(6):
                assert GAME.seat(after) != seat
                if not GAME.result(after):
                    after = GAME.apply(after, random.choice(GAME.actions(after)), Log())


def test_when_the_first_player_leaves_at_set_up_the_next_supplies_site_1_and_begins():
    table = Table(players=3).play("first 2", "concede player2")
    assert (table.at, table.view.path[0].owner) == (("starting", 3), 1)

    table.play("companions 3", "companions 2")

    assert (table.at, table.view.turn) == (("fellowship", 3), 1)
