import json
from random import Random

import pytest

from companion.games.confrontation.board import HOME, REGIONS
from companion.games.confrontation.content import CLASSIC, SEATS, TILES_OF
from companion.ui.kit.marks import Icon

PIECES = {
    "frodo": "arthedain",
    "aragorn": "eregion",
    "gimli": "eregion",
    "legolas": "cardolan",
    "orcs": "caradhras",
    "balrog": "fangorn",
    "warg": "gondor",
    "shelob": "mordor",
}


class Hands:
    def __init__(self, table):
        self.table = table
        table.lay_virtual_table()
        self.uids = {tag.name: uid for uid, tag in table.shell.services.tags.virtual.items()}

    def sit_down(self, pieces=PIECES, to_move="fellowship", **choices):
        position = json.dumps({"to_move": to_move, "pieces": pieces})
        self.table.rig.virtual.board.device.tags = {}
        self.table.open("confrontation", options={"position": position}, board="sensing", **choices)
        self.put(**pieces)

    def put(self, **pieces):
        for name, region in pieces.items():
            self.table.rig.virtual.move(self.uids[name], region and REGIONS.index(region))
        self.table.let_readers_run(1.2)

    def where(self, seat, name):
        return self.table.match.view(seat).pieces.get(name)


@pytest.fixture
def hands(table):
    return Hands(table)


def test_with_one_pad_and_real_cards_a_combat_is_two_tiles_and_two_taps(table, hands):
    table.tap("game-confrontation", "next")
    table.finger.taps = 0

    table.tap_tag(hands.uids["aragorn"])
    table.tap_tag(hands.uids["shelob"])
    assert table.lit == {"phase3", "light"}
    table.tap("card-sauron-eye", "card-fellowship-4")

    assert table.finger.taps == 2
    assert table.sees("Aragorn 4 + 4 beats Shelob 5")
    assert table.match.view().step == "fighter"


def test_with_one_pad_and_cards_in_secret_a_combat_is_four_taps(table, hands):
    table.open("confrontation", options={"play": "pad"}, cards="screen")
    for name in ("shelob", "aragorn"):
        table.tap_tag(hands.uids[name])

    table.tap("curtain", "card-sauron-1", "curtain", "card-fellowship-5")

    assert table.match.view().dead["sauron"].revealed == ("shelob",)


def test_with_one_pad_and_no_tags_each_combat_is_four_taps(table):
    table.open("confrontation", options={"play": "pad"})

    table.tap("fighter-aragorn", "fighter-shelob", "card-sauron-1", "card-fellowship-5")
    assert table.sees("Shelob falls")
    table.tap("fighter-balrog", "fighter-gimli", "card-fellowship-1", "card-sauron-2")

    assert table.sees("Gimli falls") and table.finger.taps == 8


def test_with_one_pad_the_attacker_does_not_show_until_the_defender_is_in(table):
    pictures = []
    for attacker in ("aragorn", "frodo"):
        table.open("confrontation", f"fighter {attacker}", options={"play": "pad"})
        pictures.append(table.pixels())

    assert pictures[0] == pictures[1]


def test_with_one_pad_sam_is_made_strong_without_opening_saurons_curtain(table):
    table.open(
        "confrontation", "fighter balrog", "fighter sam", options={"play": "pad"}, cards="screen"
    )

    table.tap("reveal-frodo")

    assert table.sees("usually 2") and table.match.view().combat.terms["fellowship"] == (5,)


def test_an_attacker_who_fights_on_is_not_named_again(table):
    table.open("confrontation", "fighter gimli", "fighter orcs", options={"play": "pad"})

    table.tap("fight-on", "fighter-warg")

    fight = table.match.view().combat
    assert (fight.attacker, fight.fighters["fellowship"]) == ("fellowship", "gimli")


def test_the_set_up_is_checked_by_region_and_side(table, hands):
    table.tap("game-confrontation", "play-full", "more", "board-sensing", "next")
    homes = [
        region for side in (0, 1) for region, count in HOME[side].items() for _n in range(count)
    ]
    hands.put(**dict(zip(CLASSIC, homes, strict=True)))
    hands.put(frodo="arthedain")
    assert table.sees("3 of 4")
    icons = [mark.name for mark in table.shell.page.plain_marks() if isinstance(mark, Icon)]
    assert [icons.count(f"confrontation/hidden-{seat}") for seat in SEATS] == [9, 9]
    assert "next" not in table.controls

    hands.put(frodo="shire")
    table.push("next")
    assert len(table.match.view("sauron").pieces) == len(TILES_OF[1])


def test_a_move_is_provisional_until_the_opponent_moves_or_next_is_pressed(table, hands):
    hands.sit_down()
    hands.put(frodo="rhudaur")
    hands.put(frodo="arthedain", legolas="enedwaith")
    assert table.match.step == 0
    assert table.sees("Sauron moves next") and table.lit == {"shadow"}

    hands.put(warg="rohan")
    assert (hands.where("fellowship", "legolas"), hands.where("sauron", "warg")) == (
        "enedwaith",
        "gondor",
    )
    table.push("next")
    assert hands.where("sauron", "warg") == "rohan"


def test_the_sensing_boards_pages_fit_the_screen_in_french(table, hands):
    hands.sit_down()
    table.tap("language")

    hands.put(legolas="enedwaith")
    assert table.sees("Sauron joue ensuite")
    hands.put(frodo="rohan")
    assert table.sees("Au toucher")


def test_lifting_a_piece_is_no_move(table, hands):
    hands.sit_down()
    before = table.pixels()

    hands.put(frodo=None)

    assert table.pixels() == before


@pytest.mark.parametrize(
    ("region", "words"),
    [("caradhras", "An attack"), ("fangorn", "An attack"), ("rhudaur", "belongs in Eregion")],
)
def test_nothing_shown_before_the_confirmation_depends_on_who_moved(table, hands, region, words):
    seen = []
    for mover in ("aragorn", "gimli"):
        hands.sit_down()
        hands.put(**{mover: region})
        table.let_readers_run(2)
        assert table.sees(words)
        seen.append((table.pixels(), table.shell.lights))

    assert seen[0] == seen[1]


def test_a_sideways_attack_looks_the_same_whether_or_not_the_piece_may_make_it(table, hands):
    pieces = {**PIECES, "warg": "rhudaur"}
    pictures = []
    for mover, is_allowed in (("aragorn", True), ("gimli", False)):
        hands.sit_down(pieces)
        hands.put(**{mover: "rhudaur"})
        pictures.append(table.pixels())
        table.push("next")
        assert table.sees("Against the rules") != is_allowed

    assert pictures[0] == pictures[1]


def test_when_board_and_game_disagree_the_eye_flashes_and_names_stay_behind_the_curtain(
    table, hands
):
    hands.sit_down()

    hands.put(frodo="mordor", shelob=None)
    hands.put(frodo="rohan", shelob="mordor")
    assert table.eye == "flashing"
    assert table.sees("The Fellowship: the piece in Rohan belongs in Arthedain")
    assert not table.sees("Frodo")
    table.tap("curtain")
    assert table.sees("Frodo: the piece in Rohan")

    table.tap("hide")
    hands.put(frodo="arthedain")
    assert table.eye == "off"


def test_the_defender_is_the_tile_that_is_lifted_and_the_loser_is_to_be_removed(table, hands):
    hands.sit_down(to_move="sauron")
    hands.put(orcs="eregion")
    table.push("next")
    hands.put(gimli=None)
    hands.put(gimli="eregion")
    assert not table.sees("Gimli")

    table.push("next")
    assert table.sees("take the defeated piece off Eregion")
    hands.put(orcs=None)
    assert table.eye == "off"


def test_a_piece_that_comes_back_to_life_is_asked_for(table, hands):
    hands.sit_down()
    table.play("adjust revive gandalf enedwaith")
    table.let_readers_run(2)
    assert table.sees("The Fellowship: stand the returning piece in Enedwaith")
    assert not table.sees("Gandalf")

    hands.put(gandalf="enedwaith")
    assert table.eye == "off"


def test_a_dead_antenna_falls_back_to_touch(table, hands):
    hands.sit_down()
    table.rig.virtual.board.device.faults.dead = {REGIONS.index("rhudaur")}
    hands.put(frodo="rhudaur")
    assert table.sees("Enter a move there by touch")

    table.tap("curtain", "piece-frodo", "region-rhudaur")
    hands.put(warg="rohan")
    table.push("next")

    assert (hands.where("fellowship", "frodo"), hands.where("sauron", "warg")) == (
        "rhudaur",
        "rohan",
    )


def test_the_balrogs_prompt_looks_the_same_whoever_stands_in_caradhras(table):
    pictures = []
    for above, other in (("balrog", "orcs"), ("orcs", "balrog")):
        pieces = {"frodo": "shire", "gimli": "eregion", above: "caradhras", other: "mordor"}
        position = json.dumps({"to_move": "fellowship", "pieces": pieces})
        table.open("confrontation", "move gimli fangorn", options={"position": position})
        pictures.append(table.pixels())
        table.tap("curtain")
        assert ("use" in table.controls) == (above == "balrog")

    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("play", ["full", "pad"])
@pytest.mark.parametrize("seed", range(2))
def test_every_step_of_a_draft_with_special_cards_fits_the_screen_in_french(table, play, seed):
    options = {
        "mode": "draft",
        "draft": ("open", "secret")[seed],
        "special": "on",
        "play": play,
        "games": "2",
    }
    table.open("confrontation", options=options, cards=("real", "screen")[seed])
    table.tap("language")
    random = Random(seed)

    while not table.match.result:
        while table.game.page.lingers:
            table.tap("next")
        table.tap(*{"curtain"} & table.controls.keys())
        offered = [a for a in table.match.actions() if a.verb != "ending" or random.random() < 0.1]
        table.play(str(random.choice(offered)))
        table.check_layout()
        if table.shell.stack.top.is_sheet:  # A secret Draft lists an ambush that may be refused.
            table.tap("close")

    table.tap("help", "back", "menu", "reference")
    for tab in ("fellowship", "sauron", "cards", "special") * (seed == 0 and play == "pad"):
        table.tap(f"tab-{tab}")
        table.tap(*[name for name in table.controls if name.startswith("entry")])


def test_corrections_are_offered_in_both_ways_of_playing(table):
    table.open("confrontation", options={"play": "pad"})
    table.tap("menu", "correct", "discards-sauron", "toggle-eye")
    table.tap("menu", "correct", "fallen-sauron", "adjust-kill-warg")
    assert table.match.view().discards["sauron"] == ("eye",)
    assert table.sees("Fallen: Warg")

    table.open(
        "confrontation", options={"position": json.dumps({"to_move": "sauron", "pieces": PIECES})}
    )
    table.tap("curtain", "more", "fix-piece", "fix-warg", "adjust-move-warg-rohan")
    assert table.match.view("sauron").pieces["warg"] == "rohan"
