"""The frames of a finished game."""

import pytest

from companion.engine.events import REPLAY
from companion.games.hunt.deduction.replay import NearMiss, frames
from tests.games.hunt.maps import PRACTICE, includes, keen_game, nazgul_on, on_fragments


def replay(hunt):
    hunt.play("adjust corruption 12")
    return frames(hunt.match.game.board, hunt.match.events(REPLAY))


def test_the_route_grows_a_frame_at_a_time_beside_what_the_table_knew():
    hunt = on_fragments().frodo_walks(".", ".", "10")
    hunt.nazgul_hunts(1)

    *walked, hunted, ended = replay(hunt)

    assert ["".join(frame.scene.route) for frame in walked] == ["1", "1.", "1..", "1..10"]
    assert (hunted.question.target, hunted.answer.reply) == ("1", "yes")
    assert (walked[0].deduction.places, hunted.deduction.places) == (("1", "2", "3"), ("10",))
    assert (ended.scene.corruption, ended.events[-1].kind) == (12, "ended")


def test_what_was_undone_is_not_replayed():
    hunt = on_fragments().play("force write 47")
    hunt.match.undo()

    assert {frame.scene.route for frame in replay(hunt)} == {("1",)}


def test_near_misses():
    hunt = nazgul_on(on_fragments(nazgul="on").frodo_walks(".", ".", "10"), 10, 10, 9, 22)
    hunt.play("nazgul 1 search", "answer", "nazgul 2 hunt", "cancel", "nazgul 3 hunt", "answer")
    hunt.play("nazgul 4 hunt", "answer", "end")

    found = [miss for frame in replay(hunt) for miss in frame.near_misses]

    kinds = [("searched", "10"), ("cancelled", "10"), ("next-door", "9"), ("passed", "10")]
    assert found[-4:] == [NearMiss(*miss) for miss in kinds]


def misses(hunt):
    return [(miss.kind, miss.place) for frame in replay(hunt) for miss in frame.near_misses]


@pytest.mark.parametrize(("searched", "expected"), [("10", []), ("9", [("searched", "9")])])
def test_near_misses_follow_an_amended_journal(searched, expected):
    hunt = on_fragments().frodo_walks(".", ".", "10")
    hunt.nazgul_searches(searched)

    hunt.play("force adjust journal 3 9")

    assert misses(hunt) == expected


def test_a_step_that_was_rubbed_out_has_no_near_miss():
    hunt = on_fragments().frodo_walks(".", ".", "10")
    hunt.nazgul_searches(10)

    hunt.play("adjust track 2", "adjust move", "write 10")

    assert misses(hunt) == []


def test_being_caught_is_no_near_miss():
    hunt = nazgul_on(on_fragments(nazgul="on").frodo_walks("."), 1, 47, 47, 47)
    hunt.play("nazgul 1 hunt", "answer", "end", "tile 0", "suffer", "escape stay")

    assert not any(frame.near_misses for frame in replay(hunt))


@pytest.mark.parametrize("seed", range(2))
def test_a_whole_game_replays_every_answer_and_ends_where_it_ended(seed):
    *_, (_game, state, _log) = played = list(keen_game(seed, nazgul="on"))

    film = frames(PRACTICE, [event for _game, _state, log in played for event in log])

    assert sum(frame.answer is not None for frame in film) == state.answers_given
    assert (film[-1].scene.route, film[-1].scene.part) == (state.trail, state.part)
    assert film[-1].scene.nazgul == tuple(figure.space for figure in state.nazgul)
    for frame in film:
        place = [entry for entry in frame.scene.route if entry not in "./"][-1]
        assert includes(frame.deduction, PRACTICE.map(frame.scene.part), place)
