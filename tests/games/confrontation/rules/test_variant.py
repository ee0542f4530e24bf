"""The Variant characters, and how they meet the others."""

import pytest

from tests.games.confrontation.driver import F, S, attack, position


@pytest.mark.parametrize("card", ["magic", "retreat", "eye"])
def test_variant_frodo_ignores_saurons_text_card(card):
    table = attack("black-rider", "frodo-v", discards=("1", "6")).cards("5", card)

    assert table.totals == (6, 3)


def test_variant_frodo_keeps_his_own_text_card_against_the_eye_unless_it_is_the_wargs():
    assert attack("black-rider", "frodo-v").cards("retreat", "eye").step == "retreat"
    assert attack("warg", "frodo-v").cards("retreat", "eye").result == (S, "frodo-defeated")


def frodo_falls(foe="black-rider", sam="sam-v:gondor"):
    table = attack(foe, "frodo-v", others=sam)
    return (table.play("pass") if table.step == "bodyguard" else table).cards("1", "6")


@pytest.mark.parametrize("sam", ["sam", "sam-v"])
def test_the_ring_passes_to_either_sam_who_is_revealed_and_wins_in_mordor(sam):
    table = frodo_falls(sam=f"{sam}:gondor")
    assert "Sam is revealed in Gondor, and takes the Ring." in table.story
    assert table.view().sam_has_ring

    assert table.play(f"move {sam} mordor").result == (F, "mordor")


def test_a_sam_who_inherits_the_ring_in_mordor_wins():
    table = position("frodo-v:fangorn sam-v:mordor orcs:gondor").play("move orcs fangorn")

    assert table.result == (F, "mordor")


def test_the_ring_is_lost_to_the_warg_or_without_sam_or_by_classic_frodo():
    assert frodo_falls("warg").result == (S, "frodo-defeated")
    assert frodo_falls(sam="").result == (S, "frodo-defeated")
    classic = attack("frodo", "black-rider", others="sam-v:shire").cards("1", "6")
    assert classic.result == (S, "frodo-defeated")


def test_the_ring_passes_in_the_tunnel_too():
    table = position("frodo-v:eregion sam-v:shire balrog:caradhras", F)

    assert table.play("move frodo-v fangorn", "use").view().sam_has_ring
    assert table.result is None


def test_sam_falls_with_the_ring():
    assert attack("orcs", "sam-v", others="frodo-v:dead").result == (S, "sam-defeated")


@pytest.mark.parametrize(
    ("foe", "totals"), [("cave-troll", (11, 9)), ("orcs-v", (8, 7)), ("warg", (3, 3))]
)
def test_variant_sam_matches_his_attackers_strength_except_the_wargs(foe, totals):
    assert attack(foe, "sam-v").cards("2", "1").totals == totals


def test_variant_sam_attacks_with_strength_1():
    assert attack("sam-v", "shelob").cards("2", "1").totals == (3, 6)


def test_elrond_ignores_the_eye_and_magic_but_not_a_retreat():
    assert "shelob" in attack("elrond", "shelob").cards("sacrifice", "eye").dead
    assert attack("elrond", "shelob", discards=("1", "6")).cards("3", "magic").totals == (6, 5)
    assert attack("elrond", "shelob").cards("3", "retreat").step == "retreat"


@pytest.mark.parametrize("near", ["misty-mountains", "gap-of-rohan", "eregion", "fangorn"])
def test_variant_gandalf_adds_1_from_an_adjacent_region_mountains_included(near):
    table = attack("merry", "black-rider", "caradhras", f"gandalf-v:{near}").cards("2", "1")

    assert table.play("use").totals == (5, 4)


def test_variant_gandalf_helps_variant_sam_in_his_own_region():
    table = attack("shelob", "sam-v", others="gandalf-v:fangorn").play("pick sam-v")

    assert table.cards("1", "1").play("use").totals == (7, 6)


def test_variant_gandalf_helps_even_without_cards():
    table = attack("saruman", "gimli", others="gandalf-v:rohan").play("use", "use")

    assert table.totals == (4, 4)


def test_variant_gandalf_helps_neither_himself_nor_against_the_warg():
    assert attack("gandalf-v", "black-rider").cards("1", "1").totals == (6, 4)
    assert attack("merry", "warg", others="gandalf-v:rohan").cards("1", "1").totals == (3, 3)


def test_the_tunnel_is_not_adjacency():
    table = attack("merry", "black-rider", others="gandalf-v:eregion").cards("1", "1")
    assert table.totals == (3, 4)
    assert attack("black-rider", "smeagol", others="merry:eregion").step == "card"
    assert "eregion" not in position("aragorn:fangorn orcs:eregion", F).moves("aragorn")


def test_a_gandalf_already_revealed_can_still_help():
    table = position("gandalf-v:rohan merry:caradhras shelob:fangorn", held="crebain")
    table.play("special crebain rohan", "move merry fangorn").cards("4", "1")

    assert table.play("use").totals == (7, 6)


def test_variant_aragorn_may_refuse_cards_only_when_attacked():
    assert attack("black-rider", "aragorn-v").play("use").totals == (4, 3)
    assert attack("aragorn-v", "black-rider").step == "card"
    assert attack("warg", "aragorn-v").step == "card"


def test_saruman_may_refuse_cards_if_variant_aragorn_does_not():
    table = attack("saruman", "aragorn-v").play("pass")

    assert table.seat == S
    assert table.play("use").totals == (4, 4)


@pytest.mark.parametrize("foe", ["saruman-v", "mouth-of-sauron"])
def test_variant_aragorns_no_cards_leaves_saruman_and_the_mouth_nothing(foe):
    assert attack(foe, "aragorn-v").play("use").totals == (4, 3)


def test_treebeard_has_strength_6_in_fangorn():
    assert attack("treebeard", "shelob").cards("1", "1").totals == (7, 6)
    assert attack("treebeard", "shelob", "rohan").cards("1", "1").totals == (5, 6)


def test_treebeard_comes_to_fangorn_from_anywhere_against_one_enemy():
    assert position("treebeard:mordor orcs:fangorn", F).moves("treebeard") == {"fangorn"}
    assert position("treebeard:mordor orcs:fangorn warg:fangorn", F).moves("treebeard") == set()


def test_treebeard_can_attack_the_warg_in_fangorn_but_with_strength_4():
    table = position("treebeard:shire warg:fangorn", F).play("move treebeard fangorn")

    assert table.cards("1", "1").totals == (5, 3)


def test_treebeard_needs_no_tunnel_to_attack_a_lone_enemy_in_fangorn():
    table = position("treebeard:eregion balrog:caradhras orcs:fangorn", F)

    assert table.play("move treebeard fangorn").step == "card"


def test_faramir_may_retreat_sideways_when_he_attacks():
    assert attack("faramir", "shelob", "eregion").play("retreat rhudaur").where("faramir")
    assert attack("faramir", "shelob", "caradhras").step == "card"
    assert attack("shelob", "faramir").step == "card"


@pytest.mark.parametrize(("region", "total"), [("rohan", 5), ("gondor", 5), ("fangorn", 3)])
def test_theoden_has_strength_4_in_rohan_and_gondor(region, total):
    for table in attack("theoden", "black-rider", region), attack("black-rider", "theoden", region):
        assert table.cards("1", "1").totals == (total, 4)


def test_smeagol_swaps_and_the_newcomers_text_applies():
    table = attack("cave-troll", "smeagol", others="boromir:mirkwood").play("swap boromir")

    assert table.where("smeagol") == "mirkwood"
    assert {"boromir", "cave-troll"} <= table.dead


def test_smeagol_must_be_alone_and_attacked_and_not_swap_along_the_mountains():
    together = attack("shelob", "smeagol", others="merry:fangorn gimli:rohan")
    assert together.play("pick smeagol").step == "card"
    assert attack("smeagol", "shelob", others="gimli:rohan").step == "card"
    table = attack("shelob", "smeagol", "caradhras", "merry:misty-mountains gimli:eregion")
    assert table.offers == ["swap gimli", "pass"]


def test_smeagol_escapes_the_orcs_whose_first_blow_falls_on_the_newcomer():
    table = attack("orcs", "smeagol", others="aragorn:rohan").play("swap aragorn")

    assert "aragorn" in table.dead
    assert table.where("smeagol") == "rohan"


def test_the_uruk_hai_are_revealed_to_march_to_an_empty_region():
    table = position("uruk-hai:mirkwood orcs:misty-mountains warg:rhudaur sam:cardolan")
    assert table.moves("uruk-hai") == {"high-pass", "arthedain"}

    table.play("move uruk-hai arthedain")

    assert table.suspects(S, "arthedain") == {"uruk-hai"}


def test_the_uruk_hai_cannot_cross_an_enemy_and_stay_hidden_on_a_normal_move():
    table = position("uruk-hai:high-pass sam:rhudaur")
    assert table.moves("uruk-hai") == {"rhudaur"}

    table = position("uruk-hai:mordor orcs:mordor").play("move uruk-hai gondor")
    assert table.suspects(S, "gondor") == {"uruk-hai", "orcs"}


def test_the_variant_witch_king_wins_on_entering_even_a_defended_shire():
    table = position("witch-king-v:cardolan merry:shire").play("move witch-king-v shire")

    assert table.result == (S, "witch-king")


@pytest.mark.parametrize("gandalf", ["gandalf", "gandalf-v"])
def test_variant_saruman_defeats_either_gandalf_at_once(gandalf):
    for table in attack(gandalf, "saruman-v"), attack("saruman-v", gandalf):
        assert (table.where(gandalf), table.where("saruman-v")) == (None, "fangorn")


def test_variant_saruman_forces_another_card_and_the_first_returns_to_the_hand():
    table = attack("gimli", "saruman-v").cards("5", "2").play("use")
    table.forbids("card 5", "different card")

    table.play("card 1")

    assert (table.totals, table.discards) == ((4, 5), (["1"], ["2"]))


def test_variant_saruman_cannot_reject_the_last_card():
    spent = ("1 2 3 4 magic cloak sacrifice retreat", "1 3 4 5 6 magic eye retreat")

    assert attack("gimli", "saruman-v", discards=spent).cards("5", "2").totals == (8, 5)


def test_the_variant_orcs_attack_with_strength_6():
    assert attack("orcs-v", "merry").cards("1", "1").totals == (3, 7)
    assert attack("merry", "orcs-v").cards("1", "1").totals == (3, 4)


def test_wormtongue_may_survive_defeat_in_a_region_behind_with_no_piece_of_either_side():
    table = attack("gimli", "wormtongue", others="orcs:dagorlad").cards("1", "2")

    assert (table.offers, table.view().combat.totals) == (["retreat gondor", "pass"], {F: 4, S: 1})
    assert table.play("retreat gondor").where("wormtongue") == "gondor"


def test_wormtongue_survives_boromir_and_the_noble_sacrifice():
    for table in (
        attack("boromir", "wormtongue"),
        attack("gimli", "wormtongue").cards("sacrifice", "1"),
    ):
        table.play("retreat gondor")
        assert (table.where("wormtongue"), table.view(F).pieces) == ("gondor", {"frodo": "shire"})


def test_wormtongue_with_nowhere_to_go_is_defeated():
    assert "wormtongue" in attack("boromir", "wormtongue", "rohan", "merry:gondor").dead


def test_the_mouth_of_sauron_takes_the_4_from_the_hand_and_keeps_his_card():
    table = attack("gimli", "mouth-of-sauron").cards("3", "1").play("use")

    assert (table.totals, table.discards) == ((6, 7), (["3"], ["4"]))


def test_the_mouth_of_sauron_takes_the_4_from_the_discards_and_loses_his_card():
    table = attack("gimli", "mouth-of-sauron", discards=("1", "4")).cards("3", "1").play("use")

    assert (table.totals, table.discards) == ((6, 7), (["1", "3"], ["4", "1"]))


def test_the_mouth_of_sauron_swaps_before_texts_resolve():
    assert attack("gimli", "mouth-of-sauron").cards("cloak", "eye").play("use").totals == (3, 3)


def test_the_watcher_moves_while_hidden_and_once_revealed_stays_so_and_still():
    assert position("watcher:mordor").moves("watcher") == {"dagorlad", "gondor"}

    table = attack("merry", "watcher").cards("1", "1")

    assert (table.revealed, table.moves("watcher")) == ({"watcher"}, set())
    table.forbids("move watcher caradhras", "Watcher cannot move")


def test_the_watcher_can_retreat_and_be_recalled_and_stays_revealed():
    table = attack("merry", "watcher", held="recall").cards("1", "retreat").play("retreat rohan")
    assert table.view().regions["rohan"][S].revealed == ("watcher",)

    table.play("special recall watcher")

    assert table.view().regions["mordor"][S].revealed == ("watcher",)


def test_the_variant_flying_nazgul_jumps_one_region_of_any_kind_to_attack():
    table = position(
        "flying-nazgul-v:rohan orcs:gap-of-rohan sam:caradhras merry:eregion gimli:rhudaur"
    )

    assert table.moves("flying-nazgul-v") == {"caradhras", "eregion"}


def test_gollum_may_retreat_forward_within_the_usual_limits():
    table = attack("gimli", "gollum", others="orcs:caradhras")

    assert table.offers == ["retreat misty-mountains", "pass"]
    assert attack("gollum", "gimli").play("retreat caradhras").where("gollum") == "caradhras"


def test_gollum_cannot_retreat_after_his_foe_has():
    table = attack("gollum", "frodo").play("retreat rohan")

    assert (table.where("gollum"), table.step) == ("fangorn", "move")


def test_gollums_retreat_into_the_shire_counts():
    table = position("frodo:rohan gimli:cardolan gollum:eregion orcs:shire shelob:shire")

    assert table.play("move gollum cardolan", "retreat shire").result == (S, "shire")
