"""A bot's choices follow from what its seat has seen, and from nothing else."""

import json
from random import Random

import pytest

from companion.engine.action import parse_action
from companion.engine.bots import Effort, choose, playout
from companion.engine.catalogue import find_game
from companion.engine.options import resolve_options
from companion.engine.playout import play_out
from companion.games.confrontation.bots.belief import imagine
from companion.referee.match import Match
from companion.referee.opponent import request_for
from tests.engine.bots.seats import seat_to_act
from tests.games.hunt.rules.test_practice_cards import dealt

EFFORT = Effort(iterations=60)
FELLOWSHIP = ("frodo", "aragorn", "gimli", "pippin"), ("rhudaur", "eregion", "enedwaith", "shire")
SAURON = ("orcs", "balrog", "warg", "shelob"), ("caradhras", "high-pass", "gondor", "mordor")


def choices(match, level, seeds=range(6)):
    return [choose(request_for(seat_to_act(match), level, EFFORT, seed)) for seed in seeds]


def confrontation(store, to_move, **turned):
    """A side that is named has its pieces moved round the same regions."""
    pieces = {}
    for seat, (names, regions) in {"fellowship": FELLOWSHIP, "sauron": SAURON}.items():
        by = turned.get(seat, 0)
        pieces |= dict(zip(names[by:] + names[:by], regions, strict=True))
    position = json.dumps({"to_move": to_move, "pieces": pieces})
    return Match.start(find_game("confrontation"), store, {"position": position}, seed=by)


@pytest.mark.parametrize("level", ["gentle", "easy", "steady", "strong"])
@pytest.mark.parametrize(("seat", "foe"), [("fellowship", "sauron"), ("sauron", "fellowship")])
def test_moves_stay_the_same_when_the_hidden_pieces_change(store, level, seat, foe):
    usual = choices(confrontation(store, seat), level)

    for by in (1, 2, 3):
        assert choices(confrontation(store, seat, **{foe: by}), level) == usual
    assert choices(confrontation(store, seat, **{seat: 1}), level) != usual


@pytest.mark.parametrize("level", ["gentle", "easy", "steady", "strong"])
def test_a_card_stays_the_same_when_the_card_that_lies_face_down_changes(store, level):
    position = {"to_move": "sauron", "pieces": {"gimli": "eregion", "frodo": "shire"}}
    position["pieces"] |= {"warg": "caradhras", "orcs": "mordor"}
    replies = []
    for hidden in (0, 4):
        match = Match.start(find_game("confrontation"), store, {"position": json.dumps(position)})
        match.play(parse_action("move warg eregion"))
        first = match.seat
        match.play(match.actions()[hidden])
        assert (match.view().step, match.seat != first) == ("card", True)
        replies.append(choices(match, level))

    assert replies[0] == replies[1]


@pytest.mark.parametrize("level", ["gentle", "easy", "steady", "strong"])
def test_the_ringwraiths_ride_the_same_way_wherever_frodo_went(store, level):
    options = {"board": "practice", "nazgul": "on", "draw": "app"}
    played, journals = [], set()
    for which in (0, -1):
        match = Match.start(find_game("hunt"), store, options, seed=5)
        while match.view().step != "ringwraiths":
            writes = [action for action in match.actions() if action.verb == "write"]
            if match.seat == "chance":
                match.roll()
            else:
                match.play(writes[which] if writes else match.actions()[0])
        journals.add(match.view("ringbearer").journal)
        played.append(choices(match, level))

    assert len(journals) == 2
    assert played[0] == played[1]


@pytest.mark.parametrize("mode", ["classic", "variant", "draft"])
def test_an_imagined_position_offers_the_seat_its_real_choices(mode):
    game, random, checked = find_game("confrontation"), Random(1), []
    options = resolve_options(game.options, {"mode": mode, "special": "on"})

    def check(state, seat, offers, log):
        view = game.view(state, seat)
        if len(offers) > 1 and view.step not in ("draft", "take", "announce"):
            imagined = imagine(view, [event for event in log if event.is_seen_by(seat)], random)
            assert game.view(imagined, seat).pieces == view.pieces
            assert view.step == "pick" or set(game.actions(imagined)) == set(offers)
            checked.append(view.step)
        return random.choice(offers)

    for seed in range(10):
        play_out(game.configured(options), options, seed, {"fellowship": check, "sauron": check})
    assert {"move", "card"} <= set(checked)


@pytest.mark.parametrize("level", ["gentle", "easy", "steady", "strong"])
def test_neither_side_of_the_hunt_plays_by_the_others_hand(level):
    def both_sides(allies, sorcery):
        hunt = dealt(allies, sorcery)
        bearers = choices(hunt.match, level, range(2))
        return bearers, choices(hunt.play("write 2", "end").match, level, range(2))

    usual = both_sides("shortcut hollow-tree hearth", "crows")

    assert both_sides("shortcut hollow-tree hearth", "wolves")[0] == usual[0]
    assert both_sides("false-trail thunder watchman", "crows")[1] == usual[1]


def test_a_bot_is_not_given_the_position_file_at_the_table_or_in_a_simulation(store, mocker):
    match = confrontation(store, "sauron")
    requests = [request_for(seat_to_act(match), "easy", EFFORT, 1)]
    asked = mocker.patch.object(playout, "choose", side_effect=lambda request: request.actions[0])

    playout.play_bots(match.game, match.header.options, 1, {"sauron": "easy"}, EFFORT)

    requests += [call.args[0] for call in asked.call_args_list]
    assert len(requests) > 1 and not any("frodo" in str(request.options) for request in requests)
