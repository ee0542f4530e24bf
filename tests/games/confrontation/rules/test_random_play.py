"""Whole games at random: nothing stalls, nothing corrupts, and everything has its words."""

from contextlib import suppress
from random import Random

import msgspec
import pytest

from companion.common.errors import Refusal
from companion.common.words import LANGUAGES, set_language
from companion.engine.action import Action
from companion.engine.events import Log
from companion.games.confrontation.board import LIMIT, REGIONS
from companion.games.confrontation.content import CARDS, SEATS, SPECIALS, TILE_OF
from companion.games.confrontation.rules import flow
from companion.games.confrontation.rules.corrections import CORRECTIONS
from companion.games.confrontation.rules.game import GAME
from companion.games.confrontation.words import labels, reference
from companion.saves.entries import pack_state, unpack_state
from tests.games.confrontation.driver import SETTINGS, Table, attack, random_steps

BOTH_WAYS = [settings | {"play": play} for play in ("full", "pad") for settings in SETTINGS]
SPECIAL_CARDS = [card for deck in SPECIALS["2006"] for card in deck]
each_setting = pytest.mark.parametrize("options", BOTH_WAYS, ids=lambda o: "-".join(o.values()))


@each_setting
def test_every_game_ends_within_the_limits_and_the_table_never_rules_out_the_truth(options):
    for seed in range(10):
        for _before, _action, _log, state in random_steps(options, seed):
            assert all(mask >> tile % 9 & 1 for tile, mask in enumerate(state.could_be))
            if state.step == "move":
                ours, theirs = state.places(0), state.places(1)
                assert not set(ours) & set(theirs) & set(REGIONS)
                assert all(max(ours.count(r), theirs.count(r)) <= LIMIT[r] for r in REGIONS)
                assert len(state.discards[0]) == len(state.discards[1]) < 9
        assert GAME.result(state)
        assert (
            unpack_state(GAME, msgspec.json.decode(msgspec.json.encode(pack_state(GAME, state))))
            == state
        )


@each_setting
def test_stray_words_overrides_and_corrections_never_strand_a_game(options):
    kinds = [list(TILE_OF), REGIONS, CARDS[0] + CARDS[1], SPECIAL_CARDS, SEATS, ["hidden", "", "é"]]
    for seed in range(4):
        random, state = Random(seed), Table(**options).state
        while actions := GAME.actions(state):
            model = random.choice(actions)
            words = [*model.words, random.choice(random.choice(kinds))]
            index = random.randrange(len(words))
            kind = next((k for k in kinds if words[index] in k), kinds[-1])
            words[index] = random.choice(kind if random.random() < 0.8 else random.choice(kinds))
            words = tuple(words[: len(model.words) + (random.random() < 0.1)])
            with suppress(Refusal):
                if random.random() < 0.15:
                    fix = random.choice(list(CORRECTIONS))
                    first = kinds[0] if fix in ("move", "kill", "revive") else SEATS
                    rest = random.sample(random.choice(kinds[1:4]), random.randrange(2))
                    fixing = Action("adjust", (fix, random.choice(first), *rest), True)
                    state = GAME.correct(state, fixing, Log(), ())
                else:
                    verb = random.choice([model.verb, random.choice(list(GAME.step(state).moves))])
                    state = GAME.apply(state, Action(verb, words, forced=True), Log())
                continue
            GAME.prompt(GAME.view(state, random.choice(SEATS)))
            state = GAME.apply(state, model, Log())
        assert GAME.result(state)


@pytest.fixture(scope="module")
def moments():
    """One state for each kind of moment, and one event of each kind."""
    states, events = {}, {}
    for options in BOTH_WAYS:
        for seed in range(25):
            for _before, _action, log, state in random_steps(options, seed):
                fight = state.combat
                detail = fight and (fight.question, fight.phase > 1 and state.fighter(fight.acting))
                states[state.step, state.rules.pad, detail] = state
                events |= {(e.kind, state.rules.pad, e.facts.get("reason")): e for e in log}
    return list(states.values()), list(events.values())


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_step_action_and_event_has_words_that_fit_the_screen(moments, language):
    set_language(language)
    states, events = moments
    assert {state.step for state in states} >= {*flow.FULL_STEPS, *flow.PAD_STEPS} - {"announce"}
    for state in states:
        view = GAME.view(state, "table")
        assert 0 < len(GAME.prompt(view)) <= 90
        assert GAME.summary(view)
        for action in GAME.actions(state):
            assert 0 < len(labels.label(action, view)) <= 24, action
    for event in events:
        assert bool(GAME.narrate(event)) == (event.kind not in ("position", "combat-over")), event


def test_the_reference_covers_every_character_and_card():
    entries = [reference.character(face) for face in TILE_OF]
    entries += [reference.special(card) for card in SPECIAL_CARDS]

    assert len({entry.text for entry in entries}) == 36 + 8
    assert all(
        reference.card(s, card).text for s, deck in zip(SEATS, CARDS, strict=True) for card in deck
    )
    assert reference.character("wormtongue").strength == -1
    assert "always" in reference.character("balrog", "2002").text


def test_2002_calls_caradhras_moria():
    assert attack("merry", "warg", "caradhras", edition="2002").story[0] == (
        "The Fellowship attacks Moria from Enedwaith."
    )
