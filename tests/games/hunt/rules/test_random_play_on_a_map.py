"""Seeded random games on maps, fair and foul."""

from random import Random

import msgspec
import pytest

from companion.common.errors import Refusal
from companion.engine.action import ADJUST, Action, parse_action
from companion.engine.events import TABLE, Log
from companion.games.hunt.deduction.replay import frames
from companion.games.hunt.deduction.whereabouts import Deduction
from companion.games.hunt.rules.game import GAME
from companion.games.hunt.terms import BEARER
from companion.saves.entries import pack_state, unpack_state
from tests.games.at_random import play_at_random
from tests.games.hunt.maps import (
    FRAGMENTS,
    FROM_THE_BOX,
    PARTIAL,
    configured,
    includes,
    keen_action,
    keen_game,
    truth,
)
from tests.games.hunt.rules.test_random_play import JUNK, PLACES, foul_action

TINY = '[part1]\ncomplete = true\npaths = "1 A"\nlocations = { 1 = "I-A", A = "I-A" }'
SETTINGS = {
    "practice": {"havens": "on"},
    "tracked": {"nazgul": "on", "players": "3"},
    "box": {"board_file": FROM_THE_BOX, "havens": "on", "nazgul": "on"},
    "fragments": {"board_file": FRAGMENTS, "havens": "on"},
    "partial": {"board_file": PARTIAL},
    "tiny": {"board_file": TINY, "nazgul": "on"},
}


def foul_on_a_map(game, state, random):
    """A listed action with one word changed, a correction that needs a map, or any junk."""
    words = (*JUNK, *PLACES, "3", "fork1", "step", "II", "area", "move", "hunt", "card", "lord")
    kind = random.randrange(4)
    if kind == 0:
        offer = random.choice(game.actions(state))
        keep = random.randrange(len(offer.words) + 1)
        bent = (*offer.words[:keep], random.choice(words), *offer.words[keep + 1 :])
        return Action(offer.verb, bent, random.random() < 0.5)
    if kind == 1:
        start = random.choice([("nazgul", "2"), ("marker", "1", "crown"), ("lord",)])
        return Action(ADJUST, (*start, random.choice(words)), random.random() < 0.5)
    return foul_action(state, random, game)


def play_foul(seed, options, overrides, attempts=600):
    random, past = Random(seed), Log()
    game, state = configured(**options)
    deduction = Deduction(game.board)
    for attempt in range(attempts):
        if game.result(state):
            break
        log, is_fair = Log(), random.random() < 0.4
        action = (
            keen_action(game, state, random, state.trail)
            if is_fair
            else foul_on_a_map(game, state, random)
        )
        if not is_fair and (random.random() > overrides or action.words[:1] == ("corruption",)):
            action = Action(action.verb, action.words)
        if attempt > attempts / 3 and (state.part, state.step, state.unplaced) == (
            1,
            "ringbearer",
            None,
        ):
            action = parse_action("force write A")
        try:
            if action.verb == ADJUST:
                state = game.correct(state, action, log, past)
            else:
                state = game.apply(state, action, log)
        except Refusal as refusal:
            assert not is_fair and str(refusal), action
            continue
        past += log
        deduction = deduction.after(*log)
        assert all(game.prompt(game.view(state, seat)) for seat in (TABLE, BEARER))
        if place := truth(state):
            assert includes(deduction.whereabouts, game.board.map(state.part), place), action
    return game, state, past


@pytest.mark.parametrize("overrides", [0, 0.3])
@pytest.mark.parametrize("setting", SETTINGS)
def test_effects_overrides_and_junk_are_at_worst_refused_and_never_fool_the_deduction(
    setting, overrides
):
    game, state, events = play_foul(1, SETTINGS[setting], overrides)

    assert (
        unpack_state(game, msgspec.json.decode(msgspec.json.encode(pack_state(game, state))))
        == state
    )
    assert not any("{" in game.narrate(event) for event in events)
    assert all(
        frame.deduction.places or frame.deduction.elsewhere for frame in frames(game.board, events)
    )


@pytest.mark.parametrize("setting", SETTINGS)
def test_every_listed_action_is_accepted_when_typed_back(setting):
    random, tried = Random(0), 0
    for game, state, _log in keen_game(2, **SETTINGS[setting]):
        offers = game.actions(state)
        for offer in random.sample(offers, min(6, len(offers))):
            game.apply(state, parse_action(str(offer)), Log())
            tried += 1

    assert tried > 50


@pytest.mark.parametrize("nazgul", ["off", "on"])
def test_random_practice_games_never_stall(nazgul):
    games = (play_at_random(GAME, {"board": "practice", "nazgul": nazgul}, n) for n in range(10))

    assert all(playout.state.ending for playout in games)
