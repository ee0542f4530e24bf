"""The Nazgûl's order, cancelling any action, and what an amendment tells the table."""

import pytest

from companion.common.decoding import checked
from companion.common.errors import Refusal, RuleRefusal
from companion.games.hunt.offers.company import cards_to_remember
from companion.games.hunt.terms import Variants, playing_order, usual_owners
from tests.games.hunt.driver import Hunt

ROLL = "roll ring ring sword sword sorcery shadow"


def tracked(*lead, **options):
    hunt = Hunt(board="practice", nazgul="on", **options)
    hunt.play("start 8", "information 2 17 20 41 50", "give 2", *lead)
    return hunt.play("place 34", "place 38", "place 25", "place 48", ROLL, "write dot", "end")


def from_the_box():
    return Hunt().play("starts 1 2 3", "start 1", "information 8 14 19 27 35", "give 8", ROLL)


@pytest.mark.parametrize(
    ("players", "lead", "first"), [(2, 1, 1), (3, 2, 3), (4, 2, 3), (4, 3, 4), (5, 2, 2), (5, 4, 4)]
)
def test_the_order_starts_at_the_lead_players_first_figure(players, lead, first):
    assert playing_order(usual_owners(players), lead) == [1, 2, 3, 4, 1, 2, 3][first - 1 :][:4]


def test_by_the_book_a_nazgul_that_is_passed_over_has_had_its_turn():
    hunt = tracked("lead 2", players=3)
    assert hunt.table.figures_to_play == [3, 4, 1, 2]

    hunt.play("nazgul 1 search")
    hunt.play("answer")

    assert hunt.table.figures_to_play == [1, 2]
    with pytest.raises(RuleRefusal, match="has had its turn"):
        hunt.play("nazgul 4 search")


def test_the_order_does_not_bind_nazgul_that_are_not_tracked():
    untracked = Hunt(board="practice").play("start 8", "information 2 17 20 41 50", "give 2", ROLL)

    for hunt in (from_the_box(), untracked):
        hunt.play("write dot", "end", "search 48", "answer", "search 34", "answer")

        assert (hunt.table.variants.order, hunt.table.actions_used) == ("book", 2)


def test_a_saved_state_that_names_no_order_stays_free():
    saved = {"players": 2, "information_given": 1, "havens": False, "history": False}

    assert checked(saved, Variants).order == "free"


def test_with_the_free_order_any_is_accepted():
    hunt = tracked(order="free").play("nazgul 3 search", "answer", "nazgul 1 search", "answer")

    assert hunt.table.figures_to_play == [1, 2, 4]


def test_a_card_cancels_the_removal_of_an_ally_and_the_die_stays_spent():
    hunt = from_the_box().play(
        "write dot", "end", "adjust ally 12", "spend sword ally 12", "cancel"
    )

    assert (hunt.table.allies, hunt.table.actions_used) == (("12",), 1)
    assert hunt.dice_left.count("sword") == 1


@pytest.mark.parametrize("since", [["cancel"], ["search 30", "answer"]])
def test_only_the_last_action_can_be_cancelled_and_only_once(since):
    hunt = from_the_box().play("write dot", "end", "spend sorcery sorcery", *since)

    with pytest.raises(Refusal, match="no action to cancel"):
        hunt.play("cancel")


def test_a_cancelled_power_gives_no_extra_step():
    hunt = tracked().play("nazgul 1 spend ring step", "cancel")

    assert (hunt.table.nazgul[0].extra_steps, hunt.table.nazgul[0].acted) == (0, True)


def test_an_amendment_names_all_that_changes_on_the_table():
    hunt = from_the_box().play("write 10", "end", "search 14", "answer", "hunt 10", "answer")

    hunt.play("adjust journal 1 14 I-B")

    assert {
        "Information token 14 goes back to the Ring-bearer.",
        "Power lost: Any two dice pay for a Hunt or a Perception.",
        "Remove the Track token from 10.",
        "Lay a Track token on 14, Eye side up.",
        "Frodo is not found, so there is no Encounter.",
    } <= set(hunt.story)


def test_company_cards_are_recalled_at_the_moments_of_the_rulebook():
    hunt, recalled = from_the_box().play("adjust merry"), []
    for move in ("write dot", "write dot", "rest"):
        recalled.append(cards_to_remember(hunt.table))
        hunt.play(move, "end", "end")

    assert recalled == [["frodo", "merry"], ["merry"], ["sam", "merry"]]
    assert cards_to_remember(hunt.table) == ["pippin"]


def test_part_one_is_laid_open_only_at_bree_and_on_a_map_too():
    hunt = tracked()
    with pytest.raises(Refusal, match="only at Bree"):
        hunt.play("adjust recap")

    hunt.play("adjust nazgul 1 8", "end", "force write A", "adjust recap")

    assert hunt.table.recap.journal == ("8", ".", "A")
    assert [(call.kind, call.place) for call in hunt.table.recap.close_calls] == [("passed", "8")]
