import pytest

from tests.games.confrontation.driver import F, S, attack, position

FORWARD = {
    "shire": "arthedain cardolan",
    "arthedain": "rhudaur eregion",
    "cardolan": "eregion enedwaith",
    "rhudaur": "high-pass misty-mountains",
    "eregion": "misty-mountains caradhras",
    "enedwaith": "caradhras gap-of-rohan",
    "high-pass": "mirkwood",
    "misty-mountains": "mirkwood fangorn",
    "caradhras": "fangorn rohan",
    "gap-of-rohan": "rohan",
    "mirkwood": "dagorlad",
    "fangorn": "dagorlad gondor",
    "rohan": "gondor",
    "dagorlad": "mordor",
    "gondor": "mordor",
    "mordor": "",
}
SHORTCUTS = {"eregion": {"fangorn"}, "mirkwood": {"fangorn"}, "fangorn": {"rohan"}}


@pytest.mark.parametrize("region", FORWARD)
def test_the_fellowship_moves_forward_and_by_the_tunnel_and_the_anduin(region):
    expected = set(FORWARD[region].split()) | SHORTCUTS.get(region, set())

    assert position(f"merry:{region}", F).moves("merry") == expected


@pytest.mark.parametrize("region", FORWARD)
def test_sauron_moves_the_other_way_and_uses_neither_tunnel_nor_river(region):
    expected = {behind for behind, ahead in FORWARD.items() if region in ahead.split()}

    assert position(f"orcs:{region} warg:mordor").moves("orcs") == expected


def test_a_side_has_one_piece_in_a_mountain_and_two_in_other_regions():
    table = position("sam:eregion merry:caradhras gimli:fangorn legolas:fangorn", F)

    assert table.moves("sam") == {"misty-mountains"}
    table.forbids("move sam fangorn", "already holds as many")
    table.forbids("move sam rhudaur", "one region forward")


def test_limits_count_a_sides_own_pieces():
    assert "caradhras" in position("sam:eregion orcs:caradhras", F).moves("sam")


def test_even_frodo_cannot_enter_a_mordor_that_holds_four_friends():
    table = position(
        "frodo:gondor sam:mordor merry:mordor gimli:mordor pippin:mordor orcs:rohan", F
    )

    assert table.result == (S, "no-move")


def test_the_table_can_override_a_move():
    table = position("sam:eregion orcs:mordor", F).play("force move sam shire")

    assert (table.where("sam"), table.seat) == ("shire", S)


def test_a_lone_defender_is_fought_at_once():
    assert attack("sam", "warg").view().combat.fighters == {F: "sam", S: "warg"}


def test_the_defender_among_hidden_pieces_is_a_chance_outcome():
    table = attack("warg", "merry", others="gimli:fangorn")
    assert (table.seat, table.offers) == ("chance", ["pick merry", "pick gimli"])
    assert table.view().combat.fighters == {}
    table.refuses("pick frodo", "not one of the tiles")

    assert table.play("pick gimli").revealed == {"gimli", "warg"}


def test_the_attacker_fights_on_until_one_side_is_left_then_hides_again():
    table = attack("warg", "merry", others="gimli:fangorn").play("pick gimli").cards("1", "6")
    assert table.view().combat.fighters == {F: "merry", S: "warg"}

    table.cards("2", "5")

    assert {"merry", "gimli"} <= table.dead
    assert (table.seat, table.where("warg"), table.revealed) == (F, "fangorn", set())


def beside_a_marked_merry():
    table = position("merry:fangorn gimli:fangorn warg:gondor", held="crebain")
    table.play("special crebain fangorn", "pick merry", "move frodo cardolan")
    return table.play("move warg fangorn")


def test_the_attacker_may_choose_a_revealed_defender_or_a_hidden_one():
    table = beside_a_marked_merry()
    assert table.offers == ["attack merry", "attack hidden"]

    assert table.play("attack hidden").view().combat.fighters[F] == "gimli"
    assert beside_a_marked_merry().play("attack merry").view().combat.fighters[F] == "merry"


def test_guessing_a_hidden_defenders_name_teaches_nothing():
    for guess in ("gimli", "frodo"):
        beside_a_marked_merry().refuses(f"attack {guess}", "Only a revealed defender")


def test_in_2002_the_defender_is_random_even_after_the_palantir():
    table = position("merry:fangorn gimli:fangorn warg:gondor", held="palantir", edition="2002")

    assert table.play("special palantir fangorn", "move warg fangorn").seat == "chance"


def test_the_table_follows_a_piece_until_it_meets_another_hidden_one():
    table = attack("warg", "merry", others="orcs:rohan gimli:eregion").cards("1", "6")
    assert table.suspects(S, "fangorn") == {"warg"}
    assert table.suspects(S, "mordor") == {"orcs", "balrog"}

    table.play("move frodo cardolan", "move balrog gondor", "move frodo enedwaith")
    table.play("move balrog fangorn", "move gimli misty-mountains", "move warg caradhras")

    assert table.suspects(S, "caradhras") == {"warg", "orcs", "balrog"}


def test_a_revealed_piece_is_not_shuffled():
    table = position("merry:fangorn gimli:fangorn warg:mordor", held="crebain")

    table.play("special crebain fangorn", "pick merry")

    assert table.view().regions["fangorn"][F].revealed == ("merry",)
    assert table.suspects(F, "fangorn") == {"gimli", "frodo"}


def test_a_piece_that_enters_mordor_without_winning_is_known_not_to_be_frodo():
    table = position("merry:gondor gimli:rohan warg:mirkwood", F).play("move merry mordor")

    assert table.suspects(F, "mordor") == {"merry", "gimli"}
