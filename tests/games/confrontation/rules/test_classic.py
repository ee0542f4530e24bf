"""The Classic characters, and how they meet."""

import pytest

from companion.games.confrontation.content import STRENGTH
from tests.games.confrontation.driver import F, S, attack, position


def test_the_printed_strengths():
    printed = (
        "frodo:1 sam:2 pippin:1 merry:2 gandalf:5 aragorn:4 legolas:3 gimli:3 boromir:0 balrog:5 "
        "shelob:5 witch-king:5 flying-nazgul:3 black-rider:3 saruman:4 orcs:2 warg:2 cave-troll:9 "
        "frodo-v:1 sam-v:1 elrond:3 gandalf-v:5 aragorn-v:4 treebeard:4 faramir:3 theoden:2 "
        "smeagol:0 uruk-hai:4 witch-king-v:2 saruman-v:3 orcs-v:3 wormtongue:-1 mouth-of-sauron:3 "
        "watcher:6 flying-nazgul-v:5 gollum:1"
    )

    assert {f"{face}:{strength}" for face, strength in STRENGTH.items()} == set(printed.split())


def test_frodo_may_retreat_sideways_when_attacked():
    table = attack("shelob", "frodo", "eregion")
    assert table.offers == ["retreat rhudaur", "retreat enedwaith", "pass"]

    table.play("retreat rhudaur")

    assert (table.where("frodo"), table.where("shelob"), table.seat) == ("rhudaur", "eregion", F)
    assert table.discards == ([], [])


def test_frodo_cannot_retreat_when_he_attacks_nor_in_the_mountains():
    assert attack("frodo", "shelob").step == "card"
    assert attack("shelob", "frodo", "caradhras").step == "card"


def test_frodo_cannot_retreat_to_an_enemy_or_a_full_region():
    table = attack("shelob", "frodo", "eregion", "orcs:rhudaur merry:enedwaith gimli:enedwaith")

    assert table.step == "card"


@pytest.mark.parametrize(
    ("options", "exits"),
    [
        ({}, ("rohan",)),
        ({"upstream": "on"}, ("mirkwood", "rohan")),
        ({"edition": "2002"}, ("mirkwood", "rohan")),
    ],
)
def test_a_retreat_up_the_anduin_needs_the_switch_or_2002(options, exits):
    assert attack("shelob", "frodo", **options).view().combat.exits == exits


def test_frodo_may_retreat_to_where_the_witch_king_came_from():
    table = position("frodo:arthedain witch-king:cardolan").play("move witch-king arthedain")

    assert table.play("retreat cardolan").where("frodo") == "cardolan"


def frodo_attacked_beside_sam(foe, frodo="frodo"):
    return attack(foe, frodo, "eregion", "sam:eregion").play(f"pick {frodo}")


@pytest.mark.parametrize("frodo", ["frodo", "frodo-v"])
def test_sam_takes_frodos_place_with_strength_5(frodo):
    table = frodo_attacked_beside_sam("black-rider", frodo).play("use")
    assert table.revealed == {frodo, "sam", "black-rider"}

    assert table.cards("1", "2").totals == (6, 5)


def test_frodo_retreats_or_sam_steps_in_not_both():
    table = frodo_attacked_beside_sam("black-rider")
    assert table.offers == ["retreat rhudaur", "retreat enedwaith", "use", "pass"]

    assert table.play("use").step == "card"


def test_sams_strength_is_optional_and_reveals_frodo():
    def sam_attacked():
        return attack("black-rider", "sam", "eregion", "frodo:eregion").play("pick sam")

    assert "frodo" in sam_attacked().play("use").revealed
    assert sam_attacked().play("use").cards("3", "1").totals == (8, 4)
    assert sam_attacked().play("pass").cards("3", "1").totals == (5, 4)


def test_sams_strength_needs_frodo_there_when_that_combat_starts():
    table = frodo_attacked_beside_sam("black-rider").play("retreat rhudaur")

    assert table.cards("3", "1").totals == (5, 4)


def test_sam_who_steps_in_against_the_orcs_falls_at_once():
    table = frodo_attacked_beside_sam("orcs").play("use")

    assert "sam" in table.dead
    assert table.play("pass").step == "card"


def test_against_the_warg_frodo_cannot_retreat_and_sam_has_no_text():
    assert frodo_attacked_beside_sam("warg").step == "card"
    table = attack("warg", "sam", "eregion", "frodo:eregion").play("pick sam")
    assert table.cards("3", "1").totals == (5, 3)


def test_pippin_may_retreat_backward_when_he_attacks_but_not_through_the_tunnel():
    table = attack("pippin", "shelob")

    assert table.offers == ["retreat misty-mountains", "retreat caradhras", "pass"]
    assert table.play("retreat caradhras").where("pippin") == "caradhras"


def test_pippin_cannot_retreat_when_attacked_nor_from_the_warg():
    assert attack("shelob", "pippin").step == "card"
    assert attack("pippin", "warg").step == "card"


@pytest.mark.parametrize("face", ["", "-v"])
@pytest.mark.parametrize(
    ("hero", "foe"), [("merry", "witch-king"), ("legolas", "flying-nazgul"), ("gimli", "orcs")]
)
def test_a_named_enemy_of_either_face_falls_at_once(hero, foe, face):
    for table in attack(hero, foe + face), attack(foe + face, hero):
        assert (table.where(hero), table.where(foe + face)) == ("fangorn", None)
        assert table.discards == ([], [])
    assert attack(hero, "shelob").step == "card"


def test_against_gandalf_sauron_shows_his_card_first_even_a_retreat():
    table = attack("gandalf", "shelob")
    assert table.seat == S

    assert table.play("card retreat").view().combat.cards == {S: "retreat"}
    assert table.play("card 1", "retreat rohan").discards == (["1"], ["retreat"])


def test_against_gandalf_saurons_magic_is_resolved_before_the_reply():
    table = attack("gandalf", "shelob", discards=("1", "6")).play("card magic", "card 6")

    assert (table.seat, table.view().combat.counted) == (F, {S: "6"})
    assert table.play("card 5").totals == (10, 11)


def test_gandalf_does_not_see_the_wargs_card():
    assert attack("warg", "gandalf").play("card 6").view().combat.cards == {}


def test_aragorn_attacks_in_any_direction_even_the_warg_but_otherwise_moves_forward():
    table = position("aragorn:fangorn warg:mirkwood orcs:caradhras shelob:eregion", F)

    assert table.moves("aragorn") == {"dagorlad", "gondor", "rohan", "mirkwood", "caradhras"}


def test_aragorn_cannot_attack_sideways_in_the_mountains():
    table = position("aragorn:caradhras orcs:misty-mountains", F)

    assert table.moves("aragorn") == {"fangorn", "rohan"}


@pytest.mark.parametrize("foe", ["cave-troll", "orcs", "shelob", "gollum", "saruman"])
def test_boromir_falls_with_his_foe(foe):
    for table in attack("boromir", foe), attack(foe, "boromir"):
        assert {"boromir", foe} <= table.dead


def test_boromir_fights_the_warg_with_strength_0():
    assert attack("boromir", "warg").cards("3", "2").totals == (3, 4)


def in_the_tunnel(traveller, **options):
    table = position(f"{traveller}:eregion balrog:caradhras orcs:fangorn", F, **options)
    return table.play(f"move {traveller} fangorn")


def test_the_balrog_ambushes_even_boromir_unharmed_and_nobody_is_revealed_in_fangorn():
    table = in_the_tunnel("boromir").play("use")

    assert "boromir" in table.dead
    assert (table.where("balrog"), table.where("orcs"), table.seat) == ("caradhras", "fangorn", S)
    assert "Orcs" not in " ".join(table.story)


def test_the_balrog_can_end_the_game_on_frodo():
    assert in_the_tunnel("frodo").play("use").result == (S, "frodo-defeated")


def test_the_balrog_may_stay_hidden():
    assert in_the_tunnel("merry").play("pass").revealed == {"merry", "orcs"}


def test_in_2002_the_balrogs_ambush_is_automatic():
    assert "merry" in in_the_tunnel("merry", edition="2002").dead


def test_the_balrog_fights_as_usual_in_caradhras():
    assert attack("merry", "balrog", "caradhras").cards("5", "1").totals == (7, 6)


def test_shelob_returns_to_gondor_after_a_victory_as_attacker_or_defender():
    for table in attack("shelob", "merry"), attack("merry", "shelob"):
        assert table.cards("1", "1").where("shelob") == "gondor"


def test_shelob_leaves_even_if_a_second_enemy_remains():
    table = attack("shelob", "merry", others="gimli:fangorn").play("pick merry").cards("1", "1")

    assert (table.where("shelob"), table.where("gimli"), table.seat) == ("gondor", "fangorn", F)


@pytest.mark.parametrize("gondor", ["gimli:gondor", "orcs:gondor warg:gondor"])
def test_shelob_is_defeated_if_gondor_is_full_or_holds_an_enemy(gondor):
    assert {"shelob", "merry"} <= attack("shelob", "merry", others=gondor).cards("1", "1").dead


def test_shelob_in_gondor_fights_on():
    table = attack("shelob", "merry", "gondor", "gimli:gondor").play("pick merry").cards("1", "1")

    assert table.view().combat.fighters == {F: "gimli", S: "shelob"}


def test_the_witch_king_attacks_sideways_except_in_the_mountains():
    assert position("witch-king:fangorn sam:rohan merry:gondor").moves("witch-king") == {
        "misty-mountains",
        "caradhras",
        "rohan",
    }
    assert position("witch-king:high-pass sam:misty-mountains").moves("witch-king") == {"rhudaur"}


def test_the_flying_nazgul_attacks_any_lone_enemy_even_in_the_next_mountain():
    table = position(
        "flying-nazgul:high-pass sam:misty-mountains merry:mordor gimli:rohan legolas:rohan"
    )

    assert table.moves("flying-nazgul") == {"rhudaur", "misty-mountains", "mordor", "shire"}


def test_the_black_rider_rides_to_attack_but_not_through_enemies_or_full_regions():
    table = position("black-rider:mirkwood orcs:misty-mountains sam:rhudaur merry:eregion")
    assert table.moves("black-rider") == {"high-pass", "rhudaur"}

    assert position("black-rider:mordor").moves("black-rider") == {"dagorlad", "gondor", "shire"}


def test_saruman_may_fight_without_cards():
    table = attack("gimli", "saruman").play("use")

    assert (table.totals, table.discards) == ((3, 4), ([], []))
    assert attack("gimli", "saruman").play("pass").step == "card"


def test_gandalf_against_sarumans_no_cards():
    assert attack("saruman", "gandalf").play("use").totals == (5, 4)


def test_frodo_retreats_before_saruman_decides():
    assert attack("saruman", "frodo").offers == ["retreat rohan", "pass"]


def test_the_orcs_defeat_only_their_first_foe_at_once():
    table = attack("orcs", "gandalf", others="merry:fangorn").play("pick gandalf")

    assert "gandalf" in table.dead
    assert table.cards("2", "1").totals == (4, 3)


def test_the_orcs_have_no_text_when_attacked():
    assert attack("merry", "orcs").step == "card"


def test_the_orcs_first_blow_is_spent_on_a_frodo_who_retreats():
    table = attack("orcs", "frodo", others="merry:fangorn").play("pick frodo", "retreat rohan")

    assert (table.step, table.where("merry")) == ("card", "fangorn")


@pytest.mark.parametrize("card", ["6", "eye", "magic", "retreat"])
def test_the_cave_trolls_card_is_ignored_but_discarded(card):
    table = attack("cave-troll", "aragorn", discards=("1", "1")).cards("5", card)

    assert (table.totals, table.discards) == ((9, 9), (["1", "5"], ["1", card]))


def test_the_cave_trolls_eye_does_not_stop_a_noble_sacrifice():
    assert "cave-troll" in attack("cave-troll", "merry").cards("sacrifice", "eye").dead
