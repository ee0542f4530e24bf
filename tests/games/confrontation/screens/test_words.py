"""What The Confrontation's pages say, where a wrong or missing word would mislead."""

from random import Random

import pytest

from tests.games.confrontation.driver import S, attack, position
from tests.games.confrontation.screens.test_board_and_combat import F, sit


def test_whose_turn_it_is_does_not_read_like_the_last_move(table):
    sit(table, position("saruman:gondor").play("move saruman rohan"))

    assert table.sees("The Fellowship moves next.")
    assert table.sees("Sauron moves a character from Gondor to Rohan.")


def test_a_palantir_that_ends_the_turn_names_all_that_it_showed(table):
    sit(table, attack("orcs", "pippin", others="merry:eregion gimli:eregion", held="palantir"))

    table.play("special palantir eregion")

    assert table.match.seat == F
    assert table.sees("Revealed in Eregion: Merry. Revealed in Eregion: Gimli.")
    assert {"piece-merry", "piece-gimli"} <= table.controls.keys()


@pytest.mark.parametrize(
    ("discards", "cards", "is_told"),
    [
        (("1", "1"), (), True),
        (("1", "retreat"), (), False),
        (("1", "retreat"), ("card magic", "card 2"), True),
        (("1", "1"), ("card magic", "card 2"), False),
    ],
)
def test_a_way_out_is_told_only_to_one_who_can_play_a_retreat(table, discards, cards, is_told):
    discards = discards[0] + " 3", discards[1] + " 3"
    sit(table, attack("shelob", "merry", discards=discards).play(*cards))

    table.tap(*{"curtain"} & table.controls.keys())

    assert table.match.view().step == ("magic" if cards else "card")
    assert table.sees("A Retreat leads to: Mirkwood, Rohan") == is_told


def test_one_pad_asks_for_no_attacker_during_the_draft(table):
    table.open("confrontation", options={"play": "pad", "mode": "draft"})

    assert table.sees("Draft") and not table.sees("Who attacks?")


def test_each_moment_of_a_replay_has_its_sentence(table):
    table.open("confrontation")
    random = Random(1)
    while not table.match.result:
        table.play(str(random.choice(table.match.actions())))
    while "look-over" not in table.controls:
        table.tap("next")

    table.tap("look-over", "agree-0", "agree-1")

    replay = table.game.page
    assert len(replay.moments) > 5
    assert all(any(map(replay.seat.narrate, moment.events)) for moment in replay.moments)


def test_the_reference_before_a_game_is_of_the_edition_chosen(table):
    table.tap("game-confrontation", "more", "edition-2002", "reference", "tab-sauron")

    assert table.sees("From Moria, it always defeats")


def test_wormtongues_rule_asks_for_an_empty_region(table):
    sit(table, attack("wormtongue", "legolas").play("card 1", "card 5"))

    table.tap("help")

    assert table.match.view().step == "flee" and not table.sees("with room and no enemy")


@pytest.mark.parametrize(("edition", "words"), [("2006", "advance"), ("2002", "move")])
def test_with_one_pad_a_blocked_side_is_named_as_its_edition_has_it(table, edition, words):
    table.open("confrontation", options={"play": "pad", "edition": edition})

    table.tap("record")

    assert table.sees(f"Sauron cannot {words}")


def test_a_player_who_looks_at_their_pieces_can_still_end_the_turn(table):
    sit(table, attack("orcs", "pippin", others="merry:eregion", held="palantir"))
    assert table.match.view().step == "after"

    table.tap(f"look-{S}")
    table.tap(*{"confirm"} & table.controls.keys())
    assert table.game.page.seat.name == S
    table.tap("pass")

    assert table.match.seat == F
