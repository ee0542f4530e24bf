"""What each level may know and how hard it works, and the blunders that it must not make."""

import pytest
from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.engine.action import act
from companion.engine.bots import Effort, choose
from companion.games.hunt.bots import levels, ringbearer
from companion.games.hunt.terms import Journey
from companion.referee.opponent import request_for
from tests.bench.hunt_strength import hunts
from tests.engine.bots.seats import seat_to_act
from tests.games.hunt.driver import Hunt
from tests.games.hunt.maps import FROM_THE_BOX, PARTIAL, PRACTICE

WEAKER = ("gentle", "easy", "steady")
EFFORT = Effort(iterations=60)
SET_OUT = (
    "deal hollow-tree; deal hollow-tree; deal hearth; deal dread; start 8;"
    "information 10 24 35 36 50; give 35; place 25; place 34; place 43; place 48;"
    "roll ring sword sword sword sorcery sorcery; write 11; end; nazgul 1 move 23;"
    "nazgul 2 move 36; nazgul 3 move 25; nazgul 4 move 47-48.1; end"
)
ON_TO_A_SHORT_CUT = (
    "write 8; end; nazgul 4 move 47; end; rest; end; nazgul 4 move 46; end;"
    "deal hearth; deal spy; roll ring ring ring sword sword shadow;"
    "write 11; end; end; write 14; end; end; rest; end; end;"
    "deal shortcut; deal spy; roll ring ring sword sorcery sorcery shadow; write 15; play shortcut"
)


def after(*scripts):
    lines = [line.strip() for script in scripts for line in script.split(";")]
    return Hunt(board="practice", cards="practice", order="free").play(*lines)


def request(hunt, level, seed=0, effort=EFFORT):
    return request_for(seat_to_act(hunt.match), level, effort, seed)


@pytest.fixture
def waiting_looks_best(mocker):
    """The imagined chases at their worst: the farther from Bree, the cheaper a move seems."""

    def costs(asked, board, moves, random):
        return {move: -board.map(1).moves_to_exit(*at) for move, at in moves.items()}

    mocker.patch.object(ringbearer, "expected_corruption", costs)


@pytest.mark.parametrize("level", [*WEAKER, "strong"])
def test_a_short_cut_takes_frodo_onward(level):
    hunt = after(SET_OUT, ON_TO_A_SHORT_CUT)

    # From 15, the way east is "15 . 30".
    assert {choose(request(hunt, level, seed)) for seed in range(6)} == {act("write", "dot")}


def test_frodo_does_not_turn_back_with_no_nazgul_near(waiting_looks_best):
    hunt = after(SET_OUT)

    assert {"write 8", "write 11"} <= set(hunt.offers)
    assert str(choose(request(hunt, "strong"))) not in ("write 8", "write 11")


def test_frodo_reaches_bree_past_nazgul_that_only_camp(waiting_looks_best):
    hunt = after(SET_OUT)
    while hunt.table.step != "letter":
        if hunt.match.seat == "chance":
            hunt.match.roll()
        elif hunt.table.step == "ringwraiths":
            hunt.play("end")
        else:
            hunt.match.play(choose(request(hunt, "strong")))

    assert not hunt.table.rescued


def test_steady_works_as_hard_however_long_it_may_think():
    hunt = after(SET_OUT)

    def choices(seconds):
        return [choose(request(hunt, "steady", seed, Effort(seconds))) for seed in range(8)]

    assert choices(0) == choices(5)


def test_only_strong_nazgul_ride_by_the_journey_cards(mocker):
    hunt = Hunt(board="practice", nazgul="on", order="free")
    while (hunt.table.part, hunt.table.step) != (2, "ringwraiths") or hunt.table.track < 9:
        if hunt.match.seat == "chance":
            hunt.match.roll()
        elif hunt.table.step == "ringwraiths":
            hunt.play("end")
        else:
            hunt.match.play(choose(request(hunt, "easy")))

    def choices(level, board):
        mocker.patch.object(levels, "board_of", return_value=board)
        return [choose(request(hunt, level, seed)) for seed in range(3)]

    backwards = (Journey(c.length, (*c.rows[-2::-1], c.rows[-1])) for c in PRACTICE.journeys)
    other = replace(PRACTICE, journeys=tuple(backwards))

    for level in WEAKER:
        assert choices(level, other) == choices(level, PRACTICE)
    assert choices("strong", other) != choices("strong", PRACTICE)


def test_the_practice_cards_are_dealt_on_an_owners_complete_board():
    hunt = Hunt(board_file=FROM_THE_BOX, cards="practice").lets_the_app_draw()

    assert (len(hunt.bearer.hand), hunt.table.variants.draw) == (3, "app")


def test_the_practice_cards_are_refused_on_an_unfinished_board():
    with pytest.raises(Refusal, match="every way, token, tile and card"):
        Hunt(board_file=PARTIAL, cards="practice")


@pytest.mark.parametrize("level", WEAKER)
def test_a_game_with_cards_is_played_out_on_a_generated_board(level):
    [(game, state)] = hunts(level, level, [1], board="1")

    assert game.board.complete and game.result(state)
