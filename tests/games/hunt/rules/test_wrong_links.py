"""A link that the board has wrong. The rulebook has 1 and 10 two dots apart (L594)."""

import pytest

from companion.common.errors import Refusal, RuleRefusal
from companion.engine.action import parse_action
from companion.games.hunt.terms import BEARER
from tests.games.hunt.maps import known_to_the_table, on_fragments
from tests.games.hunt.rules.test_twins import seen


def test_a_corrected_link_changes_what_is_in_reach_and_is_undone():
    hunt = on_fragments()
    with pytest.raises(RuleRefusal):
        hunt.play("write 10")

    hunt.play("adjust link 1 10 path 0")
    assert "10" in hunt.bearer.reach and "write 10" in hunt.offers
    hunt.match.undo()
    assert "10" not in hunt.bearer.reach

    hunt.play("adjust link 10 1 none").frodo_walks(".", ".").until_daylight()
    with pytest.raises(RuleRefusal, match="10"):
        hunt.play("write 10")


@pytest.mark.parametrize("nazgul", ["off", "on"])
def test_the_table_cannot_tell_a_move_along_a_corrected_link_from_a_dot(nazgul):
    twins = [on_fragments(nazgul=nazgul, deduction="on") for _twin in range(2)]
    twins[0].play("adjust link 1 22 road 0", "write 22")
    twins[1].play("write dot")

    for line in ("end", "end"):
        assert seen(twins[0]) == seen(twins[1])
        for hunt in twins:
            hunt.play(line)
        assert twins[0].offers == twins[1].offers or twins[0].match.seat == BEARER
    assert "22" in known_to_the_table(twins[0]).places


def test_only_the_ring_bearer_corrects_a_link_and_only_between_two_spaces():
    hunt = on_fragments()
    action = parse_action("adjust link 1 10 none")

    assert hunt.match.game.corrector(hunt.match.state, action) == BEARER
    for line, cause in (("1 1 none", "two different"), ("1 99 none", "99"), ("1 10 road 16", "15")):
        with pytest.raises(Refusal, match=cause):
            hunt.play(f"adjust link {line}")
