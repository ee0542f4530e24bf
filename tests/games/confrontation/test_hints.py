"""A hint says why, from what its player can see."""

import pytest

from companion.engine.action import parse_action
from companion.games.confrontation.content import SEATS
from companion.games.confrontation.words import labels, reasons
from tests.games.confrontation.driver import SETTINGS, F, S, Table, attack, position, random_steps


def why(table, line):
    assert line in table.offers
    return reasons.why(parse_action(line), table.view(table.seat))


@pytest.mark.parametrize(
    ("pieces", "seat", "line", "reason"),
    [
        ("frodo:gondor warg:rohan", F, "move frodo mordor", "wins the game"),
        ("frodo:shire warg:mordor", F, "move frodo cardolan", "no enemy stands just ahead"),
        ("frodo:shire warg:eregion", F, "move frodo cardolan", "risk of an attack"),
        ("gimli:arthedain warg:eregion", F, "move gimli eregion", "strength of 2 against your 3"),
        ("gandalf:arthedain warg:eregion orcs:mordor", F, "move gandalf eregion", "greater"),
        ("frodo:eregion warg:caradhras", S, "move warg eregion", "Ring-bearer is there"),
        ("frodo:eregion sam:shire warg:caradhras", S, "move warg eregion", "may be there"),
        ("sam:eregion warg:caradhras", S, "move warg eregion", "may be there"),
        ("frodo:rohan orcs:shire warg:cardolan", S, "move warg shire", "this makes 2"),
        ("balrog:fangorn", S, "move balrog caradhras", "guards the tunnel"),
    ],
)
def test_a_move_has_its_reason(pieces, seat, line, reason):
    assert reason in why(position(pieces, seat, mode="classic"), line)


def test_a_number_is_set_against_those_that_the_enemy_holds():
    """Aragorn has 4 and the Warg 2. Sauron's numbers are 1 to 6."""
    table = attack("aragorn", "warg")

    assert why(table, "card 5") == "Your 9 beats the 8 that a number can give them."
    assert why(table, "card 2") == "That makes 6, and a number gives them 3 to 8."


def test_a_card_that_lies_face_down_changes_no_reason():
    tables = (attack("aragorn", "shelob").play(f"card {card}") for card in ("1", "retreat"))

    one, other = ([why(table, line) for line in table.offers] for table in tables)

    assert one == other


@pytest.mark.parametrize("options", SETTINGS)
def test_every_choice_in_play_has_a_reason(options):
    game = Table(**options).game
    for state, action, _log, _after in random_steps(options, 3):
        if (seat := game.seat(state)) in SEATS and (state.turns or state.step == "move"):
            view = game.view(state, seat)
            assert labels.advice(action, view) and reasons.why(action, view).endswith(".")
