"""The practice cards. Draws, hands and timing are the rulebook's; the cards' texts are our own."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.engine.action import parse_action
from companion.engine.events import Log
from companion.engine.options import resolve_options
from companion.engine.playout import play_out
from companion.games.hunt.practice_decks import ALLY_DECKS, SORCERY_DECK
from companion.games.hunt.rules.game import GAME
from companion.games.hunt.terms import WRAITHS, Die
from tests.games.hunt.driver import Hunt
from tests.games.hunt.maps import known_to_the_table

ROLL = "roll ring ring sword sword sorcery shadow"
PLACES = ("place 25", "place 34", "place 38", "place 43")


def dealt(allies="shortcut hollow-tree hearth", sorcery="crows"):
    """Frodo is on 1, with one Fellowship token, and it is his first turn."""
    hunt = Hunt(board="practice", cards="practice")
    hunt.play(*(f"deal {card}" for card in (*allies.split(), sorcery)))
    return hunt.play("start 1", "information 2 10 14 17 19", "give 19", *PLACES, ROLL)


def sorceries(hunt):
    return hunt.match.view(WRAITHS).hand


def pass_the_day(hunt):
    return hunt.play(*("write dot", "end", "end") * 2, "rest", "end", "end")


def test_the_cards_need_a_board():
    with pytest.raises(Refusal, match="cards=practice needs a board"):
        Hunt(cards="practice")


def test_the_ring_bearer_starts_with_three_cards_and_each_ringwraith_player_with_one():
    hunt = Hunt(board="practice", cards="practice", players=4).lets_the_app_draw()

    assert (len(hunt.bearer.hand), len(sorceries(hunt))) == (3, 3)
    assert not hasattr(hunt.table, "hand")


def test_each_side_draws_one_at_refresh():
    hunt = pass_the_day(dealt()).play("deal thunder", "deal spy")

    assert hunt.bearer.hand[3:] == ("thunder",) and sorceries(hunt) == ("crows", "spy")
    assert hunt.table.step == "roll"


def test_a_token_buys_one_card_a_turn_and_a_sixth_card_is_discarded():
    hunt = dealt().play("adjust fellowship 3", "draw", "deal thunder")
    hunt.forbids("draw", "once a turn")
    hunt.play("write dot", "end", "end", "draw", "deal watchman", "write dot", "end", "end")

    hunt.play("draw", "deal shortcut")
    assert hunt.table.step == "drop-ally"
    hunt.play("drop hearth")

    assert len(hunt.bearer.hand) == 5 and hunt.table.step == "ringbearer"


def test_one_ally_card_is_played_in_a_turn():
    hunt = dealt("shortcut thunder hearth")

    hunt.play("play shortcut", "write 2")
    hunt.forbids("play thunder sword", "One Ally card")
    hunt.play("write dot", "end", "end", "play thunder sword")

    assert hunt.table.track == 2 and hunt.dice_left.count("sword") == 1
    hunt.refuses("play watchman 2", "do not hold")


def test_a_watchman_stands_only_on_an_ally_location_and_shields_it():
    hunt = dealt("watchman hearth hearth", "spy")
    hunt.refuses("play watchman 3", "that way")

    hunt.play("play watchman 2", "write 2", "end", "nazgul 1 spend sorcery sorcery")

    hunt.refuses("cast spy 2", "that way")


@pytest.mark.parametrize(("before", "after"), [(5, 3), (1, 0)])
def test_a_hearth_heals_two(before, after):
    assert dealt().play(f"adjust corruption {before}", "play hearth").table.corruption == after


def test_a_hunt_is_cancelled_out_of_turn_and_its_die_stays_spent():
    hunt = dealt().play("write 2", "end", "adjust nazgul 1 2", "nazgul 1 hunt")
    assert hunt.offers == ["answer", "play hollow-tree"]

    hunt.play("play hollow-tree", "write dot")

    table = hunt.table
    assert (table.frodo_found, table.fellowship, table.track) == (False, 0, 2)
    assert table.step == "ringwraiths" and hunt.dice_left.count("sword") == 1


def test_a_card_cancels_only_what_it_names():
    hunt = dealt().play("write 2", "end", "nazgul 1 search")

    assert hunt.offers == ["answer"]
    hunt.refuses("play hollow-tree", "that way")


def test_a_sorcery_die_draws_or_plays_a_card_as_the_nazguls_action():
    hunt = dealt().play("write 2", "end", "nazgul 1 spend sorcery sorcery", "cast crows I-A")
    hunt.play("answer")
    assert hunt.table.answer.reply == "yes" and sorceries(hunt) == ()
    hunt.forbids("nazgul 1 search", "taken its action")

    hunt.play("nazgul 2 spend shadow sorcery", "draw", "deal gallop")

    assert sorceries(hunt) == ("gallop",) and hunt.table.step == "ringwraiths"


@pytest.mark.parametrize(
    ("face", "replies"), [("sorcery", ["answer", "play false-trail"]), ("lord-sorcery", ["answer"])]
)
def test_what_the_lords_die_buys_cannot_be_cancelled(face, replies):
    hunt = dealt("false-trail shortcut hearth").play("write 2", "end")
    state, game = hunt.match.state, hunt.match.game
    state = replace(state, dice=(*state.dice, Die("lord-sorcery")))

    for line in (f"nazgul 1 spend {face} sorcery", "cast crows I"):
        state = game.apply(state, parse_action(line), Log())

    assert list(map(str, game.actions(state))) == replies
    assert state.last_spend is None


def test_wolves_hunt_next_door_and_bring_an_encounter():
    hunt = dealt(sorcery="wolves").play("write 2", "end", "adjust nazgul 1 1")

    hunt.play("nazgul 1 spend sorcery sorcery", "cast wolves 2", "answer", "end")

    assert (hunt.table.step, hunt.table.tiles_due) == ("tiles", 1)


@pytest.mark.parametrize(
    ("card", "field", "value"), [("dread", "red_tiles", 1), ("gloom", "fellowship", 0)]
)
def test_sorceries_with_no_target(card, field, value):
    hunt = dealt(sorcery=card).play("write 2", "end", "nazgul 1 spend sorcery sorcery")

    assert getattr(hunt.play(f"cast {card}").table, field) == value


def test_sam_helps_only_after_a_nights_rest_and_while_his_card_is_face_up():
    hunt = dealt().play("adjust corruption 2")
    hunt.forbids("use sam", "does not apply")
    hunt.play(*("write dot", "end", "end") * 2, "rest", "adjust flip sam")
    hunt.forbids("use sam", "does not apply")

    hunt.play("adjust unflip sam", "use sam")

    assert (hunt.table.corruption, hunt.table.fellowship) == (1, 0)


def test_at_bree_the_hand_is_changed_for_as_many_cards_of_part_two():
    hunt = dealt().play("play shortcut", "force write A", "open")

    hunt.play("deal crossroads", "deal thunder")

    assert hunt.bearer.hand == ("crossroads", "thunder") and sorceries(hunt) == ("crows",)
    assert hunt.table.step == "journey"


def test_twins_with_different_hands_look_the_same_to_all_but_their_holders():
    twins = (
        dealt("shortcut hollow-tree false-trail", "crows"),
        dealt("hearth hearth thunder", "spy"),
    )
    lines = ("write 2", "end", "nazgul 1 search", "answer", "nazgul 2 hunt", "answer")

    for line in (*lines, "nazgul 3 spend sorcery sorcery", "draw", "deal gloom"):
        shown = []
        for hunt in twins:
            match = hunt.play(line).match
            is_private = match.game.is_private(match.state, {})
            offers = None if is_private else hunt.offers
            pause = match.game.bot_pause(hunt.table, match.actions()[-1], 1)
            public = hunt.table, match.events(), hunt.prompt, hunt.lights, match.undo_needs_consent
            shown.append((public, match.seat, offers, pause, known_to_the_table(hunt)))
        assert shown[0] == shown[1]

    assert twins[0].bearer.hand != twins[1].bearer.hand


def test_random_games_end_and_lose_no_card():
    chosen = {"board": "practice", "cards": "practice", "order": "book"}
    options = GAME.complete(resolve_options(GAME.options, chosen), None)
    game, random, played = GAME.configured(options), Random(1), set()

    def hurry(state, seat, offers, log):
        for pile, whole in (
            (state.cards.ally, ALLY_DECKS[state.part]),
            (state.cards.sorcery, SORCERY_DECK),
        ):
            assert Counter(pile.deck + pile.hand + pile.discards) == Counter(whole)
            assert len(pile.hand) <= 5 + state.step.startswith("drop")
        if state.part == 1 and state.track > 4 and offers[0].verb == "write":
            return type(offers[0])("write", ("A",), forced=True)
        sorcery = [offer for offer in offers if offer.words[-1:] == ("sorcery",)]
        return random.choice(sorcery or offers)

    for seed in range(12):
        playout = play_out(game, options, seed, dict.fromkeys(game.seats(None), hurry))
        assert game.result(playout.state)
        played |= {event.facts["card"] for event in playout.log if event.kind == "card-played"}

    assert len(played) >= 10
