import json
import multiprocessing
import time
from random import Random

import pytest

from companion.common.errors import Refusal
from companion.engine.action import parse_action
from companion.engine.bots import Effort, choose, options_for
from companion.engine.bots.playout import play_bots
from companion.engine.bots.thinker import Thinker
from companion.engine.catalogue import find_game
from companion.engine.events import Log
from companion.engine.options import resolve_options
from companion.games.confrontation.bots import line_up
from companion.referee.match import Match
from companion.referee.opponent import request_for
from tests.engine.bots.seats import seat_to_act


def at(store, to_move, **pieces):
    position = json.dumps({"to_move": to_move, "pieces": pieces})
    return Match.start(find_game("confrontation"), store, {"position": position})


def ask(match, effort, seed=0):
    return request_for(seat_to_act(match), "strong", effort, seed)


@pytest.mark.parametrize("level", ["gentle", "easy", "steady", "strong"])
@pytest.mark.parametrize(
    ("name", "chosen"),
    [
        ("confrontation", {"mode": "classic"}),
        ("confrontation", {"mode": "variant", "special": "on"}),
        ("confrontation", {"mode": "draft", "special": "on"}),
        ("hunt", {"board": "practice"}),
        ("hunt", {"board": "practice", "cards": "practice", "order": "book"}),
    ],
)
def test_bots_finish_their_games(name, chosen, level):
    game = find_game(name)
    options = options_for(name, game.complete(resolve_options(game.options, chosen), None), [level])
    game = game.configured(options)
    levels = dict.fromkeys(game.seats(game.setup(options, {})), level)

    assert game.result(play_bots(game, options, 1, levels, Effort(iterations=8)).state)


def test_frodo_walks_into_mordor_when_he_can(store):
    match = at(store, "fellowship", frodo="gondor", gimli="shire", warg="rohan")

    assert str(choose(ask(match, Effort(iterations=100)))) == "move frodo mordor"


def test_the_strongest_card_is_kept_when_it_is_not_needed(store):
    """The Witch-king has 5 and Pippin 1, and there are fights to come."""
    pieces = {"witch-king": "caradhras", "orcs": "mordor", "warg": "gondor", "shelob": "dagorlad"}
    match = at(store, "sauron", pippin="eregion", frodo="shire", aragorn="arthedain", **pieces)
    match.play(parse_action("move witch-king eregion"))
    if match.seat == "fellowship":
        match.play(match.actions()[0])
    assert (match.seat, match.view().step) == ("sauron", "card")

    cards = [str(choose(ask(match, Effort(iterations=800), seed))) for seed in range(12)]

    # A bot that did not care would play one of these two of its nine cards more often.
    assert sum(card in ("card 5", "card 6") for card in cards) <= 2


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "guards",
    [
        {"warg": "mordor"},
        {"flying-nazgul": "eregion", "cave-troll": "dagorlad"},
        {"witch-king": "dagorlad", "cave-troll": "dagorlad"},
    ],
)
def test_sauron_stops_a_late_run_rather_than_march_on_the_shire(store, guards, seed):
    """A hidden piece is one move from Mordor. If it is Frodo, he cannot slip aside."""
    pieces = {"orcs": "arthedain", "saruman": "cardolan", "shelob": "rhudaur", **guards}
    match = at(store, "sauron", frodo="gondor", gimli="shire", merry="shire", **pieces)

    chosen = choose(ask(match, Effort(iterations=600), seed))

    assert str(chosen) == f"move {next(iter(guards))} gondor"


def test_sauron_wins_a_race_that_he_leads(store):
    pieces = {"orcs": "shire", "saruman": "shire", "shelob": "arthedain", "warg": "gondor"}
    match = at(store, "sauron", frodo="fangorn", gimli="rohan", **pieces)

    assert str(choose(ask(match, Effort(iterations=100)))) == "move shelob shire"


def test_frodo_runs_when_the_road_is_open_and_the_shire_is_about_to_fall(store):
    pieces = {"orcs": "shire", "saruman": "arthedain", "shelob": "cardolan"}
    match = at(store, "fellowship", frodo="rohan", gimli="mirkwood", merry="high-pass", **pieces)

    assert str(choose(ask(match, Effort(iterations=200)))) == "move frodo gondor"


def test_set_ups_vary_and_keep_the_right_pieces_back():
    game, set_ups = find_game("confrontation"), []
    options = resolve_options(game.options, {})
    for seed in range(60):
        state, random = game.setup(options, {}), Random(seed)
        while state.step == "place":
            state = game.apply(state, line_up.place(game.actions(state), random), Log())
        set_ups.append(dict(zip(state.faces, state.where, strict=True)))

    def share(face, *regions):
        return sum(set_up[face] in regions for set_up in set_ups) / len(set_ups)

    assert len({tuple(set_up.values()) for set_up in set_ups}) == len(set_ups)
    assert 0.5 < share("frodo", "shire") < 0.9
    assert share("frodo", "rhudaur", "eregion", "enedwaith") < 0.05


def test_a_hunt_bot_needs_a_complete_board():
    with pytest.raises(Refusal, match="complete board"):
        options_for("hunt", resolve_options(find_game("hunt").options, {}), ["easy"])


@pytest.fixture
def thinker():
    thinker = Thinker()
    yield thinker
    thinker.close()


def test_a_bot_thinks_in_a_spawned_process_which_cancelling_ends(store, thinker):
    match = at(store, "fellowship", frodo="shire", gimli="shire", warg="mordor")
    request = ask(match, Effort(iterations=30))
    thinker.ask(request)
    (process,) = multiprocessing.active_children()
    while not (answer := thinker.answer()):
        time.sleep(0.02)
    assert type(process).__name__ == "SpawnProcess"
    assert answer == choose(request)

    thinker.ask(ask(match, Effort(3600)))
    assert thinker.answer() is None
    thinker.cancel()
    assert not process.is_alive()


def test_a_bot_against_the_clock_gives_way_between_its_rounds(mocker):
    give_way = mocker.patch("os.sched_yield", create=True)
    mocker.patch("companion.engine.bots.request.time").perf_counter.side_effect = [0, 0.4, 0.8, 1.2]

    assert list(Effort(1).rounds()) == [0, 1, 2]
    assert give_way.call_count == 2


def test_a_forced_move_is_not_thought_about(store, thinker):
    match = at(store, "fellowship", frodo="gondor", warg="shire")
    thinker.ask(ask(match, Effort(3600)))

    assert str(thinker.answer()) == "move frodo mordor"
    assert not multiprocessing.active_children()
