"""A concession, at any moment of any game."""

import pytest

from companion.common.words import naming
from companion.engine.events import Log
from companion.engine.game import CONCEDED, Result
from companion.games.confrontation.content import SEATS
from companion.games.confrontation.rules.game import GAME
from companion.saves.entries import pack_state, unpack_state
from tests.games.confrontation.driver import SETTINGS, F, S, Table, attack, position, random_steps


def conceded(state, seat):
    log = Log()
    return GAME.settled(GAME.concede(state, seat, log), log), log


def known(view):
    faces = {
        f for sides in view.regions.values() for there in sides.values() for f in there.revealed
    }
    return faces, view.dead, view.drafted, view.discards


@pytest.mark.parametrize("play", ["full", "pad"])
@pytest.mark.parametrize("settings", SETTINGS, ids=lambda o: "-".join(o.values()))
def test_at_every_step_the_other_side_wins_and_nothing_is_revealed(settings, play):
    for before, *_rest in random_steps(settings | {"play": play}, seed=2):
        for loser, winner in (SEATS, SEATS[::-1]):
            state, log = conceded(before, loser)
            table = GAME.view(state, "table")

            assert GAME.result(state) == Result(winner, CONCEDED)
            assert known(table) == known(GAME.view(before, "table")) and not list(log)
            assert all("concedes" in GAME.prompt(GAME.view(state, seat)) for seat in SEATS)
            assert "concedes" in GAME.summary(table)


def test_a_card_that_lies_face_down_stays_unknown():
    first, second = (conceded(attack("shelob", "merry").play(f"card {n}").state, F) for n in "16")

    assert GAME.view(first[0], F) == GAME.view(second[0], F)


def test_a_set_up_that_is_half_done_stays_unknown():
    states = [Table().play(f"place frodo {region}").state for region in ("shire", "eregion")]

    first, second = (GAME.view(conceded(state, S)[0], S) for state in states)

    assert first == second


@pytest.mark.parametrize("lines", [(), ("next",)])
def test_it_ends_a_match_whoever_won_the_first_game(lines):
    table = position("frodo:gondor warg:rohan", F, games="2").play("move frodo mordor", *lines)
    adas_seat = S if lines else F

    state, _log = conceded(table.state, adas_seat)

    assert GAME.result(state) == Result(F if lines else S, CONCEDED)
    with naming({F: "Ben", S: "Ben"} | {adas_seat: "Ada"}):
        assert GAME.prompt(GAME.view(state, "table")) == "Ada concedes: Ben wins the match."


def test_it_is_saved_and_read_back():
    state, _log = conceded(Table(mode="draft").state, F)

    assert unpack_state(GAME, pack_state(GAME, state)) == state
