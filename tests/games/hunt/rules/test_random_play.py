"""Seeded random games, fair and foul."""

import json
from contextlib import suppress
from random import Random

import pytest

from companion.common.errors import Refusal
from companion.engine.action import ADJUST, Action, parse_action
from companion.engine.events import TABLE, Log
from companion.games.hunt.rules import dice, fellowship, wraiths
from companion.games.hunt.rules.game import GAME
from companion.games.hunt.terms import BEARER, FACES, NAZGUL
from companion.saves.entries import pack_state, unpack_state
from tests.games.at_random import play_at_random

# Few places, so that the Nazgûl often find something.
PLACES = ("1", "2", "4", "7", "14", "17")
JUNK = ("", "0", "-1", "100", "9" * 30, "é", "{x}", "٣", "*", "a b", "A", "/", "dot", "off", "red")
WORDS = (*JUNK, *PLACES, *dice.ALL_FACES, *fellowship.COMPANY, "II", "V-A", "long", "lord", "card")
COUNT, AREA = ("+1", "-1", "0", "1", "2", "5"), ("I-A", "II-B", "IV-A", "V-B")
ENTRY, SPACE = (*PLACES, "dot", "/", "A", "4*"), ("0", "1", "2", "3", "14")
CORRECTIONS = {
    **dict.fromkeys(GAME.corrections, (COUNT,)),
    **dict.fromkeys(("move", "journey", "merry"), ()),
    **dict.fromkeys(("reroll", "discard"), (dice.ALL_FACES,)),
    **dict.fromkeys(("flip", "unflip"), (fellowship.COMPANY,)),
    **dict.fromkeys(("journal", "row"), (SPACE, ENTRY, AREA)),
    "lord": (("off",),),
    "die": (("1", "6", "7"), dice.ALL_FACES),
    "ally": (PLACES, (*PLACES, "off")),
    "token": (PLACES, ("eye", "sword", "off")),
    "starts": (PLACES, PLACES, PLACES),
    "length": (("short", "long"),),
    "area": (PLACES, AREA),
    "held": (PLACES, PLACES),
}
MAPLESS = [option for option in GAME.options if option.key not in ("draw", "nazgul", "deduction")]
BENT = {
    **dict.fromkeys(("write", "row", "escape", "start"), (ENTRY,)),
    **dict.fromkeys(("search", "hunt"), (PLACES, (*dice.ALL_FACES, "card", "lord"), FACES)),
    "perceive": (AREA, (*dice.ALL_FACES, "card", "lord")),
    "spend": (dice.ALL_FACES, tuple(wraiths.USES), PLACES),
    "involved": (COUNT, ("lord",)),
    "tile": (("0", "1", "eye"), ("red",)),
    "flip": (fellowship.COMPANY, ("0", "1", "eye")),
    "discard": (dice.ALL_FACES,),
}


def first_state(random):
    options = {option.key: random.choice(option.values or [option.default]) for option in MAPLESS}
    return GAME.setup(options, {})


def fair_action(state, random):
    """Each verb is as likely as the next, and the few places are preferred."""
    offers = GAME.actions(state)
    assert offers, f"stalled at {state.step}"
    verb = random.choice(sorted({offer.verb for offer in offers}))
    offers = [offer for offer in offers if offer.verb == verb]
    if state.part == 1 and verb == "write" and random.random() < 0.08:
        return offers[-1]
    return random.choice([o for o in offers if o.words and o.words[0] in PLACES] or offers)


def foul_action(state, random, game=GAME):
    if random.random() < 0.6:
        name = random.choice(list(CORRECTIONS))
        verb, start, slots = ADJUST, [name], CORRECTIONS[name]
    else:
        verb = random.choice([*game.step(state).moves, "dance"])
        start, slots = [], BENT.get(verb, ())
    words = [random.choice(slot) for slot in slots]
    if random.random() < 0.4:
        words = words[: random.randrange(3)] + random.sample(WORDS, random.randrange(3))
    return Action(verb, (*start, *words), forced=random.random() < 0.5)


def check_sound(state):
    assert unpack_state(GAME, json.loads(json.dumps(pack_state(GAME, state)))) == state
    table = GAME.view(state, TABLE)
    assert GAME.prompt(table) and GAME.prompt(GAME.view(state, BEARER)) and GAME.summary(table)
    assert 0 <= GAME.lights(table).phase <= 4
    assert 0 <= table.track <= 16 and table.actions_used <= NAZGUL
    assert min(table.fellowship, table.pool, table.spare_deeds, table.corruption) >= 0
    assert len(set(table.found)) == len(table.found)


def play_foul(seed):
    random, past = Random(seed), Log()
    state = first_state(random)
    for _attempt in range(5000):
        if GAME.result(state):
            return state, past
        action, log = foul_action(state, random), Log()
        if random.random() < 0.4:
            state = GAME.apply(state, fair_action(state, random), log)
        else:
            try:
                if action.verb == ADJUST:
                    state = GAME.correct(state, action, log, past)
                else:
                    state = GAME.apply(state, action, log)
            except Refusal as refusal:
                assert str(refusal)
                continue
        past += log
        check_sound(state)
    raise AssertionError(f"seed {seed} never ended")


@pytest.mark.parametrize("seed", range(30))
def test_card_effects_overrides_and_junk_are_at_worst_refused(seed):
    state, events = play_foul(seed)

    assert GAME.narrate(events[-1]) == GAME.prompt(GAME.view(state, TABLE))
    assert not any("{" in GAME.narrate(event) for event in events)
    later = GAME.setup(
        {option.key: option.default for option in GAME.options}, GAME.remember(state, {})
    )
    while not GAME.result(later) and later.step != "journey":
        later = GAME.apply(later, GAME.actions(later)[-1], Log())
    assert all(GAME.apply(later, card, Log()).step == "rows" for card in GAME.actions(later))


def test_every_listed_action_is_accepted_when_typed_back():
    typed, steps = {}, set()
    for seed in range(16):
        random = Random(seed)
        state = first_state(random)
        while not GAME.result(state):
            steps.add("area" if state.unplaced else state.step)
            for offer in GAME.actions(state):
                if offer not in typed:
                    typed[offer] = parse_action(str(offer))
                GAME.apply(state, typed[offer], Log())
            state = GAME.apply(state, fair_action(state, random), Log())
            if state.step == "ringwraiths" and random.random() < 0.2:
                effect = random.choice(["lord", "powers +1", "ally 4", "move", "reroll ring"])
                with suppress(Refusal):
                    state = GAME.correct(state, parse_action(f"adjust {effect}"), Log(), [])

    assert all(action == offer for offer, action in typed.items())
    assert steps >= {"area", "escape", "shield", "route", "repel", "hide", "flight", "extra-move"}


def test_random_play_reaches_each_ending_and_never_stalls():
    unseen = {"rivendell", "corrupted-in-part-1", "corrupted-in-rescue", "corrupted-in-part-2"}
    for seed in range(2000):
        result = GAME.result(play_at_random(GAME, {}, seed).state)
        assert result, f"seed {seed} stalled"
        unseen.discard(result.reason)
        if not unseen:
            break

    assert not unseen
