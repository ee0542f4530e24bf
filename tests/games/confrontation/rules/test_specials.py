"""The special cards, in both editions."""

from tests.games.confrontation.driver import F, S, attack, position

OLD = {"edition": "2002"}


def shadowfax(pieces, **options):
    return position(pieces, F, held="shadowfax", **options).play("special shadowfax")


def test_shadowfax_moves_the_same_piece_twice_and_only_the_second_move_may_attack():
    table = shadowfax("merry:mirkwood orcs:dagorlad")
    assert table.moves("merry") == {"fangorn"}

    table.play("move merry fangorn")

    assert table.offers == ["move merry dagorlad", "move merry gondor", "move merry rohan"]
    table.forbids("move frodo cardolan", "same character")
    table.forbids("pass", "compulsory")
    assert table.play("move merry dagorlad").step == "card"


def test_a_special_card_is_played_once():
    table = shadowfax("orcs:mordor").play("move frodo cardolan", "move frodo eregion")

    table.play("move orcs gondor").forbids("special shadowfax", "not in hand")


def test_shadowfax_can_be_ambushed_in_the_tunnel():
    table = shadowfax("merry:eregion balrog:caradhras").play("move merry fangorn", "use")

    assert ("merry" in table.dead, table.seat) == (True, S)


def test_shadowfax_with_no_second_move_cannot_be_played():
    table = position("frodo:gondor orcs:rohan", F, held="shadowfax")

    assert table.offers == ["move frodo mordor"]
    table.refuses("special shadowfax", "Shadowfax’s moves")


def test_in_2002_shadowfaxs_second_move_is_optional():
    assert shadowfax("orcs:mordor", **OLD).play("move frodo cardolan", "pass").seat == S


def test_gandalf_the_white_returns_in_fangorn_and_costs_the_turn():
    table = position("merry:fangorn orcs:mordor", F, held="gandalf-the-white")

    table.play("special gandalf-the-white")

    assert (table.where("gandalf"), table.seat, table.revealed) == ("fangorn", S, set())
    assert "gandalf" not in table.dead


def test_gandalf_the_white_needs_a_dead_gandalf_and_room_in_fangorn():
    for pieces in ("gandalf:shire", "orcs:fangorn", "merry:fangorn gimli:fangorn"):
        table = position(pieces, F, held="gandalf-the-white")
        assert "special gandalf-the-white" not in table.offers
        table.refuses("special gandalf-the-white", "Gandalf must be defeated")


def test_in_2002_gandalf_the_white_does_not_cost_the_turn():
    table = position("orcs:mordor", F, held="gandalf-the-white", **OLD)

    assert table.play("special gandalf-the-white").moves("gandalf")


def test_in_2002_gandalf_the_white_can_follow_the_turns_combat():
    table = attack("gandalf", "cave-troll", "rohan", held="gandalf-the-white", **OLD).cards(
        "1", "1"
    )

    assert table.play("special gandalf-the-white").where("gandalf") == "fangorn"
    assert table.seat == S


def king(pieces, aragorn="aragorn"):
    return position(f"{aragorn}:shire {pieces}", F, held="king-revealed")


def test_a_king_revealed_shows_aragorn_and_makes_sauron_move_the_piece_pointed_at():
    table = king("orcs:mordor warg:mordor shelob:rohan", "aragorn-v")
    table.play("adjust special sauron crebain", "special king-revealed mordor", "pick warg")

    assert "Revealed in the Shire: Aragorn." in table.story
    assert "Warg" not in " ".join(table.story)
    assert table.offers == ["move warg dagorlad", "move warg gondor"]
    table.forbids("move orcs gondor", "chosen who must move")
    table.refuses("special crebain shire", "cannot be played now")
    assert table.play("move warg gondor", "move frodo cardolan").moves("orcs")


def test_a_king_revealed_needs_aragorn_and_a_piece_that_can_move_forward():
    table = king("orcs:mirkwood warg:high-pass shelob:misty-mountains")
    table.refuses("special king-revealed mirkwood", "able to move forward")

    position("orcs:mordor", F, held="king-revealed").refuses(
        "special king-revealed mordor", "alive"
    )


def test_a_king_revealed_cannot_choose_a_revealed_watcher():
    table = attack("watcher", "merry", others="aragorn:shire", held="king-revealed").cards("1", "1")

    assert [line for line in table.offers if "king" in line] == ["special king-revealed mordor"]


def test_the_dark_of_mordor_does_not_lift_the_kings_command():
    table = king("orcs:mordor warg:rohan").play("adjust special sauron dark-of-mordor")
    table.play("special king-revealed rohan", "special dark-of-mordor", "move orcs gondor")

    assert table.offers == ["move warg caradhras", "move warg gap-of-rohan"]


def test_gwaihir_retreats_sideways_or_backward_in_place_of_the_text():
    table = attack("shelob", "boromir", held="gwaihir").play("special gwaihir")

    assert table.offers == ["retreat rohan", "retreat misty-mountains", "retreat caradhras"]
    assert table.play("retreat rohan").where("shelob") == "fangorn"


def test_gwaihir_cannot_be_played_against_the_warg_but_saruman_cannot_stop_him():
    assert attack("warg", "merry", held="gwaihir").step == "card"
    assert attack("saruman", "merry", held="gwaihir").offers == ["special gwaihir", "pass"]


def test_gwaihir_spends_the_orcs_first_blow():
    table = attack("orcs", "merry", others="legolas:fangorn", held="gwaihir")

    assert table.play("pick merry", "special gwaihir", "retreat rohan").step == "card"


def test_the_palantir_reveals_a_region_but_not_the_shire_until_the_turn_ends():
    table = position("merry:eregion gimli:eregion orcs:mordor", held="palantir")
    table.refuses("special palantir shire", "other than the Shire")

    assert table.play("special palantir eregion").revealed == {"merry", "gimli"}
    assert table.play("move orcs gondor").revealed == set()
    assert table.suspects(F, "eregion") == {"merry", "gimli"}


def test_the_palantir_can_be_played_at_any_time_in_saurons_turn():
    def attacking():
        return attack("warg", "merry", others="gimli:fangorn sam:rohan", held="palantir")

    assert attacking().play("special palantir fangorn").offers == ["attack merry", "attack gimli"]
    in_combat = attacking().play("attack hidden", "pick merry", "special palantir rohan")
    assert (in_combat.step, "sam" in in_combat.revealed) == ("card", True)
    afterwards = attacking().play("attack hidden", "pick merry").cards("5", "1")
    assert afterwards.play("special palantir rohan").seat == F


def test_the_palantir_cannot_be_played_in_the_fellowships_turn():
    table = attack("merry", "warg", others="sam:rohan", held="palantir").play("card 1")

    table.refuses("special palantir rohan", "cannot be played now")


def test_in_2002_the_palantir_is_played_at_the_start_of_the_turn():
    table = attack("warg", "merry", others="sam:rohan", held="palantir", **OLD)

    table.refuses("special palantir rohan", "cannot be played now")
    assert table.cards("1", "6").seat == F


def test_the_recall_to_mordor_costs_the_turn_and_names_nobody():
    table = position("orcs:eregion warg:rohan", held="recall").play("special recall orcs")

    assert (table.where("orcs"), table.seat) == ("mordor", F)
    assert table.story[-1] == "Sauron recalls a character from Eregion to Mordor."


def test_the_recall_needs_room_and_no_enemy_in_mordor():
    for mordor in ("merry:mordor", "warg:mordor shelob:mordor balrog:mordor saruman:mordor"):
        position(f"orcs:eregion {mordor}", held="recall").refuses("special recall orcs", "room")


def test_in_2002_the_recall_does_not_cost_the_turn():
    table = position("orcs:eregion", held="recall", **OLD).play("special recall orcs")

    assert table.moves("orcs") == {"dagorlad", "gondor"}


def test_the_dark_of_mordor_advances_one_piece_then_a_different_one_moves():
    table = position("orcs:mordor warg:rohan merry:dagorlad", held="dark-of-mordor")
    assert table.play("special dark-of-mordor").moves("orcs") == {"gondor"}

    table.play("move orcs gondor").forbids("move orcs fangorn", "different character")
    assert table.play("move warg caradhras").seat == F


def test_the_dark_of_mordor_cannot_move_a_revealed_watcher():
    table = attack("merry", "watcher", others="orcs:rohan", held="dark-of-mordor").cards("1", "1")

    assert table.play("special dark-of-mordor").moves("watcher") == set()


def test_the_crebain_reveal_a_piece_for_good_and_cost_the_turn():
    table = position("merry:eregion orcs:mordor", held="crebain").play("special crebain eregion")

    assert table.seat == F
    assert table.play("move merry caradhras", "move orcs gondor").revealed == {"merry"}


def test_gandalf_the_white_is_free_of_the_crebain():
    table = position("gandalf-v:rohan orcs:mordor", held="crebain").play("special crebain rohan")
    table.play("adjust special fellowship gandalf-the-white", "move frodo cardolan")
    table.play("move orcs gondor", "move frodo eregion", "move orcs rohan")

    table.play("special gandalf-the-white")

    assert (table.where("gandalf-v"), table.revealed) == ("fangorn", set())
