"""The levels: fair, alike on any computer, and free of blunders and of habits."""

import json
from collections import Counter
from random import Random

import pytest

from companion.engine.bots import Effort, Request, choose
from companion.engine.bots.playout import play_bots
from companion.games.confrontation.bots import line_up
from companion.games.confrontation.content import SEATS
from tests.games.confrontation.driver import F, S, Table, attack, position

WEAK_LEVELS = ["gentle", "easy", "steady"]
LEVELS = [*WEAK_LEVELS, "strong"]
SOME_WORK = Effort(iterations=160)
FRODO_IS_ATTACKED = {
    "to_move": S,
    "pieces": {
        **{"frodo": "cardolan", "legolas": "cardolan", "gimli": "arthedain", "aragorn": "rhudaur"},
        **{"pippin": "enedwaith", "gandalf": "caradhras"},
        **dict.fromkeys(("sam", "merry", "boromir"), "shire"),
        **dict.fromkeys(("shelob", "witch-king", "orcs", "warg"), "mordor"),
        **{"flying-nazgul": "gondor", "black-rider": "mirkwood", "saruman": "dagorlad"},
    },
    "discards": {F: ["5", "magic"], S: ["4", "eye"]},
}


def choices(table, level, seeds=6, effort=SOME_WORK):
    seat, offers = table.seat, table.game.actions(table.state)
    known = (seat, table.view(seat), offers, [e for e in table.log if e.is_seen_by(seat)])
    requests = (Request("confrontation", {}, level, *known, effort, seed) for seed in range(seeds))
    return [str(choose(request)) for request in requests]


def frodo_is_attacked(**changes):
    table = Table(position=json.dumps(FRODO_IS_ATTACKED | changes))
    table.play("move black-rider cardolan")
    while table.step != "bodyguard":
        table.play(next(offer for offer in table.offers if "frodo" in offer or "hidden" in offer))
    return table


def at_the_fellowships_card(table):
    while (table.seat, table.step) != (F, "card"):
        table.play("pass" if "pass" in table.offers else table.offers[0])
    return table


@pytest.mark.parametrize("level", LEVELS)
def test_frodo_takes_his_free_retreat(level):
    assert set(choices(frodo_is_attacked(), level)) == {"retreat arthedain"}


def test_frodo_plays_a_retreat_that_nothing_can_stop_rather_than_a_bluff():
    """With the Eye and Magic both spent, no card of Sauron's cancels it."""
    table = frodo_is_attacked(discards={F: ["5", "magic"], S: ["magic", "eye"]})

    assert set(choices(at_the_fellowships_card(table), "strong")) == {"card retreat"}


def test_frodo_does_not_play_a_number_that_every_number_beats():
    """His 1 and a 3 only tie with the Black Rider's 3 and a 1."""
    cards = choices(at_the_fellowships_card(frodo_is_attacked()), "strong", 12)

    assert not {"card 1", "card 2", "card 3"} & set(cards)


def test_no_piece_of_saurons_always_starts_in_the_same_rank():
    ranks, places, set_ups = {"mordor": 0, "dagorlad": 1, "gondor": 1}, Counter(), 300
    for seed in range(set_ups):
        table, random = Table(), Random(seed)
        while table.step == "place":
            table.play(str(line_up.place(table.game.actions(table.state), random)))
        places.update((face, ranks.get(at, 2)) for face, at in table.view(S).pieces.items())

    assert max(places.values()) < 0.75 * set_ups


def test_saurons_first_card_cannot_be_banked_on():
    others = "sam:shire aragorn:arthedain merry:cardolan shelob:gondor warg:rohan orcs:dagorlad"
    table = attack("black-rider", "gimli", "eregion", others, mode="classic")

    cards = Counter(choices(table, "strong", 24))

    assert table.step == "card" and len(cards) >= 4
    assert cards["card 4"] + cards["card eye"] <= 16


@pytest.mark.parametrize("level", WEAK_LEVELS)
def test_a_weak_level_plays_alike_whatever_its_time(level):
    table = Table(position=json.dumps(FRODO_IS_ATTACKED))

    assert choices(table, level, effort=Effort(0)) == choices(table, level, effort=Effort(3600))


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_win(level):
    pieces = "gimli:shire merry:eregion frodo:gondor warg:rohan"
    assert set(choices(position(pieces, F), level)) == {"move frodo mordor"}
    pieces = "orcs:shire saruman:shire shelob:arthedain warg:gondor frodo:fangorn gimli:rohan"
    assert set(choices(position(pieces, S), level)) == {"move shelob shire"}


@pytest.mark.parametrize("level", WEAK_LEVELS)
def test_a_weak_level_does_not_attack_with_frodo_while_another_piece_can_move(level):
    table = position("frodo:arthedain gimli:cardolan warg:rhudaur orcs:eregion", F)

    assert not any("frodo" in move for move in choices(table, level, 20))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seat", SEATS)
def test_a_move_stays_the_same_when_the_hidden_pieces_change(level, seat):
    layouts = {
        F: [
            "frodo:rhudaur aragorn:eregion gimli:shire",
            "gimli:rhudaur frodo:eregion aragorn:shire",
        ],
        S: ["orcs:caradhras warg:gondor shelob:mordor", "shelob:caradhras orcs:gondor warg:mordor"],
    }
    (own, _unused), foes = layouts.pop(seat), layouts.popitem()[1]

    one, other = (choices(position(f"{own} {foe}", seat), level, 3) for foe in foes)

    assert one == other


@pytest.mark.parametrize("mode", ["classic", "variant", "draft"])
def test_steady_finishes_its_games(mode):
    table = Table(mode=mode, special="on")

    played = play_bots(table.game, table.options, 1, dict.fromkeys(SEATS, "steady"), SOME_WORK)

    assert table.game.result(played.state)
