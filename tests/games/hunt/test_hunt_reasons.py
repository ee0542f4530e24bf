"""A hint says why, from the player's own view."""

from random import Random

import pytest

from companion.engine.action import act
from companion.engine.bots import Effort, Request, choose, options_for
from companion.engine.catalogue import find_game
from companion.engine.options import resolve_options
from companion.engine.playout import play_out
from companion.games.hunt.boards.shelf import board_of
from companion.games.hunt.deduction.whereabouts import deduce
from companion.games.hunt.words.labels import describe
from companion.games.hunt.words.reasons import why

HUNT = find_game("hunt")
CHOSEN = {"board": "practice", "cards": "practice", "nazgul": "on"}
OPTIONS = options_for(
    "hunt", HUNT.complete(resolve_options(HUNT.options, CHOSEN), lambda *key: None), ["easy"]
)
BOARD = board_of(OPTIONS)


@pytest.mark.parametrize("seed", range(4))
def test_every_action_that_could_be_hinted_has_a_reason(seed):
    game, random, parts = HUNT.configured(OPTIONS), Random(seed), set()

    def decide(state, seat, offers, log):
        view = game.view(state, seat)
        chart, places = BOARD.map(view.part), deduce(BOARD, log).places
        for action in random.sample(list(offers), min(8, len(offers))):
            assert describe(action, chart) and why(action, view, chart, places).endswith(".")
        parts.add(view.part)
        seen = [event for event in log if event.is_seen_by(seat)]
        easy = Request("hunt", OPTIONS, "easy", seat, view, offers, seen, Effort(), seed)
        return choose(easy) if random.random() < 0.8 else random.choice(offers)

    play_out(game, OPTIONS, seed, dict.fromkeys(("ringbearer", "ringwraiths"), decide))
    assert 1 in parts


@pytest.mark.parametrize(
    ("deed", "places", "words"),
    [
        ("hunt 10", ["10"], "the only place"),
        ("hunt 10", ["9", "10", "11"], "one of the 3 places"),
        ("search 10", ["9"], "whether Frodo came that way"),
        ("move 10", ["10"], "Frodo can be there"),
    ],
)
def test_a_nazguls_reason_counts_the_places_where_frodo_can_be(deed, places, words):
    view = HUNT.view(HUNT.configured(OPTIONS).setup(OPTIONS, {}), "table")

    assert words in why(act("nazgul", 1, *deed.split()), view, BOARD.map(1), places)


def test_staying_put_in_an_escape_is_not_taken_for_an_exit():
    view = HUNT.view(HUNT.configured(OPTIONS).setup(OPTIONS, {}), "ringbearer")

    assert "Bree" not in why(act("escape", "stay"), view, BOARD.map(1), [])
