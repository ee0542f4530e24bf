from tests.games.confrontation.driver import F, S, Table, attack, position


def twins():
    rest = "orcs:mordor warg:rohan"
    return position(f"merry:eregion gimli:rhudaur {rest}"), position(
        f"gimli:eregion merry:rhudaur {rest}"
    )


def test_the_table_does_not_learn_who_was_moved_killed_or_revived():
    one, other = twins()
    for line in ("move {} cardolan", "kill {}", "revive {} fangorn"):
        one.play("adjust " + line.format("merry"))
        other.play("adjust " + line.format("gimli"))
        assert (one.view(), one.view(S)) == (other.view(), other.view(S))

    assert one.where("merry") == "fangorn"
    assert one.story == other.story
    assert one.story[0] == "Correction: the Fellowship moves a character from Eregion to Cardolan."


def test_a_hidden_piece_that_is_removed_lies_face_down():
    table = twins()[0].play("adjust kill merry")

    assert (table.where("merry"), table.view().dead[F].hidden) == (None, 1)
    assert "merry" not in table.dead


def test_a_piece_defeated_in_combat_can_be_put_back():
    table = attack("merry", "warg").cards("1", "6").play("adjust revive merry caradhras")

    assert (table.where("merry"), "merry" in table.dead) == ("caradhras", False)


def test_a_correction_keeps_to_the_limits_unless_overridden():
    table = twins()[0]
    table.forbids("adjust move merry rohan", "full, or holds an enemy")

    assert table.play("force adjust move merry rohan").step == "move"


def test_a_correction_can_end_the_game():
    assert twins()[0].play("adjust kill frodo").result == (S, "frodo-defeated")
    assert twins()[0].play("adjust kill orcs", "adjust kill warg").result == (F, "no-move")


def test_discards_can_be_fixed_until_a_card_is_chosen():
    table = attack("merry", "warg", discards=("5", "1")).play("adjust discards fellowship 4")
    assert "card 5" in table.offers
    assert "card 4" not in table.offers

    table.play("card 5").refuses("adjust discards sauron", "Finish or undo")


def test_pieces_are_not_corrected_in_the_middle_of_a_combat():
    attack("merry", "warg").refuses("adjust kill merry", "Finish or undo")


def test_the_turn_can_be_handed_over():
    assert twins()[0].play("adjust turn fellowship").seat == F


def test_with_one_pad_the_dead_are_corrected_without_regions():
    table = Table(play="pad").play("adjust kill merry")
    assert table.dead == {"merry"}

    assert table.play("adjust revive merry").dead == set()
    table.refuses("adjust move merry shire", "tracks neither")
