"""Boards for the tests, and games played on them."""

from pathlib import Path
from random import Random

from companion.engine.events import REPLAY, Log
from companion.engine.game import CHANCE
from companion.engine.options import resolve_options
from companion.games.hunt.boards.reader import parse_board
from companion.games.hunt.boards.shelf import practice_text
from companion.games.hunt.deduction.whereabouts import deduce
from companion.games.hunt.notation import last_location
from companion.games.hunt.rules.game import GAME
from tests.games.hunt.driver import DICE, SHORT_CARD, Hunt

FRAGMENTS = (Path(__file__).parent / "fragments.toml").read_text(encoding="utf-8")
PARTIAL = FRAGMENTS.replace("complete = true", "complete = false")
PRACTICE = parse_board(practice_text())
FROM_THE_BOX = practice_text().replace("practice = true", "")
"""The practice board as an owner's file, whose tokens and cards are typed in."""


def on_fragments(dice=DICE, board_file=FRAGMENTS, **options):
    return Hunt(board_file=board_file, **options).sets_up(dice=dice)


def frodo_at(place, *entries, **options):
    """An override takes him there in one move."""
    return on_fragments(**options).play(f"force write {place}").frodo_walks(*entries)


def into_part_two(hunt, card=SHORT_CARD, **set_up):
    return hunt.until_daylight().play("force write C").sets_up_part_two(card, **set_up)


def nazgul_on(hunt, *spaces):
    hunt.play(*(f"adjust nazgul {n} {space}" for n, space in enumerate(spaces, 1)))
    return hunt.until_wraiths_turn()


def listed(hunt, start):
    """The last words of the listed actions that start so."""
    return {
        offer.removeprefix(start + " ") for offer in hunt.offers if offer.startswith(start + " ")
    }


def known_to_the_table(hunt):
    """With the overrides by which these tests place Frodo, which a table learns of at the end."""
    return deduce(hunt.match.game.board, hunt.match.events(REPLAY))


def configured(board_file=None, **given):
    given = {"board": "mine" if board_file else "practice"} | given
    options = GAME.complete(resolve_options(GAME.options, given), lambda shelf, name: board_file)
    game = GAME.configured(options)
    return game, game.setup(options, {})


def keen_action(game, state, random, suspects=()):
    """Frodo mostly hurries on, and the Nazgûl mostly ask where he might have been."""
    if game.seat(state) == CHANCE:
        return game.roll(state, random)
    offers = game.actions(state)
    assert offers, f"stalled at {state.step}"
    if state.step == "ringwraiths":
        asks = [o for o in offers if {"search", "hunt", "perceive"} & {o.verb, *o.words}]
        warm = [ask for ask in asks if set(ask.words[:1] + ask.words[2:3]) & {*suspects}]
        return random.choice(random.choice([warm, warm, asks, offers]) or offers)
    if state.step == "question" and random.random() < 0.8:
        return offers[0]
    if state.part == 1 and offers[0].verb == "write" and random.random() < 0.6:
        chart = game.board.map(1)
        places = [offer for offer in offers if offer.verb == "write" and offer.words != ("dot",)]
        best = min(places, key=lambda offer: chart.moves_to_exit(offer.words[0], 0) or 0)
        return offers[0] if best.words[0] == last_location(state.journal) else best
    return random.choice(offers)


def keen_game(seed, **options):
    """Yields the game, and the state and events after each action."""
    game, state = configured(**options)
    random = Random(seed)
    while not game.result(state):
        chart, log = game.board.map(state.part), Log()
        near = chart.reach(last_location(state.trail) or "", 1)
        suspects = (*near, *state.trail[-4:]) if random.random() < 0.35 else state.trail[:-3]
        state = game.apply(state, keen_action(game, state, random, suspects), log)
        yield game, state, log


def truth(state):
    """Frodo's last location, unless the app has not been told all of his route."""
    is_told = state.step != "rows" and len(state.trail) == state.track + 1
    return last_location(state.trail) if is_told else None


def includes(whereabouts, chart, place):
    if whereabouts.contradicted:
        return False
    return place in whereabouts.places if place in chart.locations else whereabouts.elsewhere
