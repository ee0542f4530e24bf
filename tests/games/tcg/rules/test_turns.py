"""Set-up, the seven phases, the path, and winning and losing, in light depth."""

import pytest

from tests.games.tcg.driver import Table, light


def test_chance_picks_the_first_player_who_plays_site_1():
    table = Table(players=3)
    assert (table.match.seat, table.offers) == ("chance", ["first 1", "first 2", "first 3"])

    table.play("first 2")
    assert table.at == ("site", 2)
    table.play("site left", "companions 2", "companions 3", "companions 4")

    assert [player.companions for player in table.view.players] == [4, 2, 3]
    assert (table.at, table.view.pool) == (("fellowship", 2), 0)
    assert table.view.path[0].pawns == (1, 2, 3)


def test_three_players_follow_the_lights_through_a_fierce_round_and_a_second_move():
    table = light(3, maneuver="on")
    assert table.lights == (1, "light", "off")

    for line, actor, lights in [
        ("next", 3, (1, "shadow", "off")),
        ("site 2 left", 3, (2, "shadow", "off")),
        ("next", 2, (2, "shadow", "off")),
        ("next", 1, (3, "light", "off")),
        ("next", 1, (4, "light", "off")),
        ("next", 1, (5, "light", "off")),
        ("next", 1, (6, "light", "off")),
        ("ring on", 1, (6, "light", "on")),
        ("fierce", 1, (5, "light", "on")),
        ("next", 1, (6, "light", "on")),
        ("next", 1, (7, "light", "off")),
        ("move", 2, (7, "shadow", "off")),
        ("site 1 left", 3, (2, "shadow", "off")),
        ("next", 2, (2, "shadow", "off")),
        ("clear", 1, (7, "light", "off")),
        ("next", 2, (1, "light", "off")),
    ]:
        table.play(line)
        assert (line, table.view.actor, table.lights) == (line, actor, lights)


def test_a_move_adds_the_shadow_number_and_one_for_each_companion():
    table = light(companions=3).play("companion 2", "twilight 1").moves(shadow=3)
    assert table.view.pool == 2 + 1 + 3 + 4

    table.play("spend 6", "clear").moves(shadow=1)
    assert table.view.pool == 4 + 1 + 4

    table.ends_turn()
    assert (table.view.pool, table.view.move_cost) == (0, 3 + 3)
    assert table.play("next").at == ("shadow", 1)


def test_the_shadow_cannot_spend_more_than_the_pool_holds():
    table = light().moves().refuses("spend 4", "holds only 3")

    assert table.play("force spend 4").view.pool == 0


@pytest.mark.parametrize(("arrow", "player"), [("left", 3), ("right", 1)])
def test_the_arrow_of_the_site_left_behind_says_who_plays_the_next(arrow, player):
    table = light(4, first=2, arrow=arrow)

    assert table.view.next_site_player == player
    assert table.play("next").at == ("site", player)


def test_two_players_are_never_asked_for_an_arrow():
    assert "site 3" in light(2).play("next").offers
    light(3).play("next").refuses("site 3", "arrow", overridable=False)


def test_actions_go_right_until_all_pass_in_a_row():
    table = light(4).moves().until("skirmish")

    assert [table.play("pass").view.actor for _player in range(4)] == [4, 3, 2, 1]
    assert table.story[-1] == "Everyone has passed in a row, so the actions are over."


def test_the_phases_are_skipped_only_after_the_last_shadow_phase():
    table = light(3).moves().refuses("clear", "yet to play")

    assert table.play("next", "next", "clear").at == ("regroup", 1)


def test_there_is_one_fierce_round_a_move():
    table = light().moves().until("skirmish").play("fierce", "next")
    table.refuses("fierce", "only one fierce round")

    assert "fierce" in table.play("next").moves().until("skirmish").offers


def test_the_calculator_s_answer_stays_on_the_table():
    table = light().moves().until("skirmish").play("fight 8 4+4 0 2")

    assert table.story == [
        "8 against 4 + 4 = 8. The Shadow wins a tie: the defender takes 3 wounds."
    ]
    assert (table.view.skirmish.wounds, table.view.resolved) == (3, True)


def test_everyone_is_reminded_to_reconcile():
    table = light().moves().play("clear")
    assert "Each Shadow player reconciles to 8 cards." in table.story

    assert "Player 1 reconciles to 8 cards" in table.play("next").story[0]


def test_each_player_reshuffles_once():
    table = light().play("reshuffle 2").refuses("reshuffle 2", "only once")

    assert [offer for offer in table.offers if "reshuffle" in offer] == ["reshuffle 1"]


def test_the_ring_is_put_on_in_a_skirmish_phase_only():
    light().refuses("ring on", "during a skirmish phase")


@pytest.mark.parametrize(
    "ending", [["clear"], ["next"] * 4, [*["next"] * 3, "fierce", "next", "next"]]
)
def test_surviving_site_9_wins_with_no_regroup_phase(ending):
    table = light().travels_to(8).moves().play(*ending[:-1])
    assert table.result is None

    table.play(ending[-1])

    assert (table.result, table.lights) == (("player1", "site-9"), (0, None, "off"))


def test_the_tenth_burden_corrupts_frodo_and_sam_cannot_help():
    table = light().play(*["burden"] * 9)
    assert table.result is None

    assert table.play("burden").result == ("player2", "corrupted")


def test_a_card_may_corrupt_with_no_burden():
    assert light().play("adjust out 1 corrupted").result == ("player2", "corrupted")


def test_sam_carries_on_until_he_is_killed_too():
    table = light().moves().until("skirmish").play("ring on", "killed bearer", "sam")
    assert (table.view.free.companions, table.view.ring_on, table.at[0]) == (2, False, "skirmish")

    assert table.play("killed bearer").result == ("player2", "killed")


def test_frodo_s_death_without_sam_loses():
    assert light().play("killed bearer", "lose").result == ("player2", "killed")
    assert light(companions=1).play("killed bearer").result == ("player2", "killed")


def test_a_loser_s_sites_are_replaced_in_order_by_each_opponent_going_right():
    table = light(4, arrow="left").moves(arrow="left").until("regroup").moves(arrow="left")
    table.until("regroup").moves().ends_turn().moves().until("skirmish")
    assert [site.owner for site in table.view.path[:4]] == [1, 2, 2, 2]

    table.play("killed bearer", "lose")
    asked = []
    while table.view.step == "site":
        asked.append((table.view.site_due, table.view.actor))
        table.play("site 5 left")

    assert asked == [(2, 1), (3, 4), (4, 3)]
    assert all(2 not in site.pawns for site in table.view.path)
    assert (table.view.step, "move" in table.offers) == ("regroup", False)
    assert table.play("next").at == ("fellowship", 3)
    assert table.view.shadow_players == (1, 4)


def test_the_others_finish_their_shadow_phases_when_the_fellowship_is_lost():
    table = light(3).moves().play("adjust out 1 corrupted")

    assert [table.at, table.play("next").at] == [("shadow", 3), ("shadow", 2)]
    assert table.play("next").view.step == "regroup"


def test_losing_at_site_9_is_no_victory_and_the_last_player_left_wins():
    table = light(3).travels_to(8).moves().until("skirmish").play("killed bearer", "lose")
    assert table.until("regroup").result is None

    assert table.play("next", "adjust out 2 conceded").result == ("player3", "conceded")


def test_a_card_lets_a_player_play_the_next_site_or_replace_one():
    table = light().play("adjust place 2 1", "site 4").play("next")

    assert (table.view.path[1].owner, table.view.pool) == (1, 4 + 3)
    table.refuses("adjust place 4 1", "from 1 to 3", overridable=False)


def test_undo_is_free_until_the_turn_passes():
    table = light().moves().play("next")
    assert not table.match.undo_needs_consent

    assert table.ends_turn().match.undo_needs_consent
