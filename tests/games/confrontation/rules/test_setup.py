import json

import pytest

from companion.common.errors import Refusal
from companion.games.confrontation.content import CLASSIC, VARIANT
from companion.games.confrontation.views import face_in_play
from tests.games.confrontation.driver import F, S, Table

HOMES = ["shire"] * 4 + ["arthedain", "cardolan", "rhudaur", "eregion", "enedwaith"]
HOMES += ["mordor"] * 4 + ["dagorlad", "gondor", "mirkwood", "fangorn", "rohan"]
MIXED = [pair[tile % 2] for tile, pair in enumerate(zip(CLASSIC, VARIANT, strict=True))]


def drafted(**options):
    return Table(mode="draft", **options).play(*(f"draft {face}" for face in MIXED))


@pytest.mark.parametrize(("mode", "faces"), [("classic", CLASSIC), ("variant", VARIANT)])
def test_each_side_sets_up_four_at_home_and_five_in_front_then_sauron_starts(mode, faces):
    table = Table(mode=mode)
    assert {line.split()[2] for line in table.offers} == set(HOMES[:9])

    table.play(*(f"place {face} {region}" for face, region in zip(faces, HOMES, strict=True)))

    assert (table.seat, table.step) == (S, "move")
    assert table.view(F).pieces == dict(zip(faces[:9], HOMES[:9], strict=True))
    assert table.view().regions["mordor"][S].hidden == 4
    assert table.revealed == set()


def test_the_set_up_keeps_out_of_the_mountains_and_puts_one_piece_in_each_front_region():
    table = Table().play("place frodo eregion")

    table.forbids("place sam caradhras", "Four characters start at home")
    table.forbids("place sam eregion", "Four characters start at home")
    table.refuses("place frodo shire", "on the board already")
    table.refuses("place orcs mordor", "other side")


def test_a_draft_takes_one_face_of_each_tile():
    table = Table(mode="draft").play("draft smeagol")

    table.refuses("draft pippin", "chosen already")
    assert len(table.offers) == 16


def test_an_open_draft_shows_both_line_ups_only_when_both_are_chosen():
    table = Table(mode="draft").play(*(f"draft {face}" for face in MIXED[:-1]))
    assert table.view().drafted == ()

    assert list(table.play(f"draft {MIXED[-1]}").view().drafted) == MIXED


def test_a_secret_draft_shows_a_face_when_it_is_first_revealed():
    table = drafted(draft="secret", play="pad")
    assert face_in_play(table.view(), "merry") is None
    assert face_in_play(table.view(F), "merry") == "faramir"
    assert face_in_play(table.view(S), "merry") is None

    table.play("fighter merry", "fighter shelob")

    assert table.view().drafted == ("faramir", "shelob")


def test_special_cards_are_off_unless_asked_for():
    assert Table().view().specials == {F: (), S: ()}


def test_each_side_chooses_two_special_cards():
    table = Table(special="on").play("take gwaihir")
    table.forbids("done", "takes two")

    table.play("take shadowfax", "take crebain", "take recall")

    assert table.view().specials == {F: ("gwaihir", "shadowfax"), S: ("crebain", "recall")}
    assert table.step == "place"


def test_the_fellowship_announces_how_many_special_cards_are_drawn():
    table = Table(special="draw")
    assert table.offers == [f"announce {n}" for n in range(5)]

    assert table.play("announce 1").seat == "chance"
    table.play("deal gwaihir", "deal palantir")

    assert table.view().specials == {F: ("gwaihir",), S: ("palantir",)}
    assert Table(special="draw").play("announce 0").step == "place"


def test_special_cards_can_be_given_to_the_weaker_player():
    table = Table(special="handicap").play("done", "take crebain", "take recall", "take palantir")

    assert table.play("done").view().specials == {F: (), S: ("crebain", "recall", "palantir")}


def test_2002_has_four_special_cards_and_only_classic_faces():
    assert Table(edition="2002", special="on").view().specials == {
        F: ("shadowfax", "gandalf-the-white"),
        S: ("palantir", "recall"),
    }
    with pytest.raises(Refusal, match="only the Classic"):
        Table(edition="2002", mode="variant")


FILE = {
    "to_move": "sauron",
    "pieces": {"frodo": "eregion", "sam": "eregion", "orcs": "caradhras", "warg": "mordor"},
    "discards": {"fellowship": ["5"], "sauron": ["eye"]},
}


def test_a_position_starts_hidden_and_those_not_listed_are_dead():
    table = Table(position=json.dumps(FILE))

    assert table.seat == S
    assert table.view(S).pieces == {"orcs": "caradhras", "warg": "mordor"}
    assert table.revealed == set()
    assert table.dead == set(CLASSIC) - set(FILE["pieces"])
    assert table.discards == (["5"], ["eye"])
    assert table.suspects(S, "mordor") == {"orcs", "warg"}


def test_a_position_may_use_capitals_spaces_and_bare_numbers():
    typed = {
        "to_move": " Fellowship ",
        "pieces": {"Frodo": "Gap of Rohan", "cave_troll": "MORDOR"},
        "discards": {"Fellowship": [5], "Sauron": ["Eye"]},
    }

    table = Table(position=json.dumps(typed))

    assert table.seat == F
    assert (table.where("frodo"), table.where("cave-troll")) == ("gap-of-rohan", "mordor")
    assert table.discards == (["5"], ["eye"])


def with_pieces(**pieces):
    return {"pieces": FILE["pieces"] | {f.replace("_", "-"): r for f, r in pieces.items()}}


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (" \n", "is empty"),
        ("frodo: shire", "not JSON"),
        ('{"pieces": {"frodo": "shire", "Frodo": "rohan"}}', "“frodo” twice"),
        ("[" * 100_000, "not JSON"),
        ("[]", "wrong shape"),
        ('{"pieces": {"frodo": "shire", "frodo": "rohan"}}', "“frodo” twice"),
        ({"pieces": {"frodo": 3}}, "wrong shape"),
        ({"turn": "sauron"}, "unknown field `turn`"),
        ({"to_move": "gollum"}, "“gollum” is not one of"),
        (with_pieces(bilbo="shire"), "“bilbo” is not a character"),
        (with_pieces(merry="bree"), "“bree” is not a region"),
        (with_pieces(elrond="shire"), "“elrond” does not play in mode=classic"),
        (with_pieces(merry="eregion"), "“eregion”: its limit is 2"),
        (with_pieces(balrog="caradhras"), "“caradhras”: its limit is 1"),
        (with_pieces(balrog="eregion"), "Both sides stand in “eregion”"),
        ({"pieces": {"sam": "shire", "orcs": "mordor"}}, "no Ring-bearer"),
        ({"pieces": {"frodo": "mordor", "orcs": "rohan"}}, "already won"),
        (with_pieces(orcs="shire", warg="shire", balrog="shire"), "already won"),
        ({"discards": {F: ["6"], S: ["6"]}}, "“6” is not one of"),
        ({"discards": {F: ["1", "1"], S: ["1", "2"]}}, "“1” is listed twice"),
        ({"discards": {F: ["1"]}}, "same number"),
        ({"discards": {"table": []}}, "“table” is not one of"),
        ({"special": {F: ["palantir"]}}, "“palantir” is not one of"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_faulty_position_is_refused_with_its_cause(fault, cause):
    with pytest.raises(Refusal, match=cause):
        Table(position=fault if isinstance(fault, str) else json.dumps(FILE | fault))


def test_a_draft_position_cannot_hold_both_faces_of_a_tile():
    with pytest.raises(Refusal, match="two faces of one tile"):
        Table(mode="draft", position=json.dumps(with_pieces(gollum="rohan")))


def test_the_command_line_plays_a_position_file(ringtable, tmp_path):
    path = tmp_path / "lesson.json"
    path.write_text(json.dumps(FILE))

    done = ringtable(
        "play", "confrontation", "--set", f"position={path}", "--json", typed="move warg gondor\n"
    )

    last = json.loads(done.stdout.splitlines()[-1])
    assert last["views"][S]["pieces"] == {"orcs": "caradhras", "warg": "gondor"}
    assert last["lights"] == {"phase": 0, "side": "light", "eye": "off"}
    assert "move frodo fangorn" in last["actions"]
