"""Whole games at random: they end, the menu covers them, and no input breaks them."""

from contextlib import suppress
from random import Random

import pytest

from companion.common.errors import Refusal
from companion.common.words import set_language
from companion.engine.action import Action, parse_action
from companion.engine.events import TABLE, Log
from companion.games.sauron.offers.corrections import counters, switches
from companion.games.sauron.offers.now import offers as menu
from companion.games.sauron.rules.game import GAME
from companion.games.sauron.words.checklist import checklist
from companion.saves.entries import pack_state, unpack_state
from tests.games.at_random import play_at_random
from tests.games.sauron.driver import at_moria, in_mordor

HARD = {"hobbits": "2", "sauron": "10", "opponent": "die", "dark": "on"}


def any_start(random):
    return GAME.setup({option.key: random.choice(option.values) for option in GAME.options}, {})


def positions(seed):
    """Of a game with any options, with the events that led to each."""
    random = Random(seed)
    state = any_start(random)
    yield state, []
    while offers := GAME.actions(state):
        # Giving up at once would leave the later steps unvisited.
        action = random.choice([each for each in offers if each.verb not in ("defeat", "victory")])
        log = Log()
        state = GAME.apply(state, action, log)
        yield state, log


def assert_sound(state):
    table = GAME.view(state, TABLE)
    assert unpack_state(GAME, pack_state(GAME, state)) == state
    assert all(0 <= hobbit.position <= 15 for hobbit in state.hobbits)
    assert all(hobbit.out or hobbit.position < state.sauron for hobbit in state.hobbits)
    assert min(state.hand, state.tokens, state.bag, state.nazgul_up, state.nazgul_left) >= 0
    assert state.nazgul_up + state.nazgul_left <= 9
    assert state.ending or state.bearer in (*state.living, None)
    assert state.ending or table.rider_distance is None or 0 < table.rider_distance <= 30
    assert state.over or menu(table)
    assert GAME.prompt(table)


@pytest.mark.parametrize(
    ("options", "games", "endings"),
    [
        ({}, 120, {"destroyed", "rider", "event", "bearer-lost", "all-lost"}),
        (HARD, 100, {"destroyed", "bearer-lost", "all-lost"}),
        (HARD | {"elimination": "first"}, 40, {"first-elimination"}),
        ({"foes": "on"}, 20, {"foes-beaten"}),
    ],
)
def test_random_games_end_and_reach_each_ending(options, games, endings):
    results = [GAME.result(play_at_random(GAME, options, seed).state) for seed in range(games)]

    assert all(results)
    assert endings <= {result.reason for result in results}


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_step_has_a_full_menu_and_words_that_fit(language):
    set_language(language)
    steps = set()
    for seed in range(15):
        for state, log in positions(seed):
            table = GAME.view(state, TABLE)
            items = menu(table)
            groups = [item.group for item in items]
            steps.add(table.step)

            assert {item.action for item in items} >= set(GAME.actions(state))
            assert max(groups.count("next"), groups.count("eye")) <= 1
            assert [item.label for item in items if not 0 < len(item.label) <= 25] == []
            assert len(GAME.prompt(table)) <= 92, GAME.prompt(table)
            words = [GAME.summary(table), *map(GAME.narrate, log)]
            assert "{" not in "".join([*words, *checklist(table)])
    assert len(steps) >= 16


def test_the_eye_shows_every_activation_and_the_returning_rider():
    for seed in range(10):
        for state, _log in positions(seed):
            kind = state.agenda[0].kind if state.agenda else None
            returning = state.rider and state.rider.homeward and not state.ending
            idle = "on" if returning else "off"

            eye = GAME.lights(GAME.view(state, TABLE)).eye

            assert eye == {"start": "pulsing", "die": "flashing"}.get(kind, idle)


def test_every_offered_correction_is_accepted():
    for seed in range(4):
        for state, _log in list(positions(seed))[::7]:
            table = GAME.view(state, TABLE)
            nudges = [action for c in counters(table) for action in (c.less, c.more) if action]
            for action in (*nudges, *(item.action for item in switches(table))):
                assert_sound(GAME.correct(state, action, Log(), ()))


def test_no_override_or_stray_word_breaks_a_game():
    listed = {a for seed in range(12) for s, _log in positions(seed) for a in GAME.actions(s)}
    taught = map(parse_action, ["play nazgul die hobbit", "play rider-9 die hobbit", "call sam"])
    actions = sorted({*listed, *taught}, key=str)
    words = sorted({word for action in actions for word in action.words} | {"", "-99", "é"})
    for seed in range(25):
        random = Random(seed)
        state = any_start(random)
        for _try in range(200):
            if state.over:
                break
            table, log = GAME.view(state, TABLE), Log()
            action = random.choice([a for a in actions if a.verb in GAME.step(state).moves])
            stray = tuple(random.choices(words, k=random.randrange(3)))
            with suppress(Refusal):
                if (lot := random.random()) < 0.7:
                    state = GAME.apply(state, action.overridden(), log)
                elif lot < 0.8:
                    state = GAME.apply(state, Action(action.verb, stray, forced=True), log)
                elif lot < 0.95 and not state.ending:
                    state = GAME.correct(state, random.choice(switches(table)).action, log, ())
                else:
                    name = random.choice(sorted(GAME.corrections))
                    state = GAME.correct(state, Action("adjust", (name, *stray)), log, ())
                assert "{" not in "".join(map(GAME.narrate, log))
            assert_sound(state)


@pytest.mark.parametrize(
    ("before", "rare"),
    [
        ([], "finish"),
        ([], "defeat"),
        (["end"], "symbol rider-6"),
        (["call"], "token heal"),
        (["finish", "attempt"], "prevent"),
        (["finish", "attempt"], "cancel all"),
        (["finish", "attempt"], "target sam"),
    ],
)
def test_a_rare_action_is_unlisted_but_on_the_menu_and_accepted(before, rare):
    quest = in_mordor().play(*before)
    state = quest.match.state

    assert rare not in quest.offers
    assert rare in [str(item.action) for item in menu(quest.table)]
    assert quest.play(rare).match.state != state


def test_the_end_of_a_scenario_is_listed_after_the_activity_tile():
    assert {"finish", "defeat"} <= set(in_mordor().play("tile activity").offers)


def test_a_long_ride_on_a_laid_card_is_listed():
    assert "symbol rider-6" in at_moria().play("play rider-6 life").offers
