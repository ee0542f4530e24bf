"""The road with Friends & Foes."""

from companion.engine.action import act
from companion.games.sauron.offers.now import offers
from tests.games.sauron.driver import Quest, at_moria, in_turn

ROAD = (
    *("bag-end", "bree", "rivendell", "moria", "lothlorien"),
    *("isengard", "helms-deep", "shelob", "mordor"),
)


def test_the_usual_way_leads_through_bree_and_isengard():
    quest, visited = Quest(foes="on").play("begin"), []

    while True:
        assert quest.table.road == ROAD
        visited.append(quest.table.scenario)
        if visited[-1] == "mordor":
            break
        if quest.step == "stop":
            quest.play(str(next(o.action for o in offers(quest.table) if o.group == "next")))
        else:
            quest.play("begin", "draw").ends_scenario()

    assert tuple(visited) == ROAD


def test_neither_is_offered_out_of_its_place():
    rivendell = Quest(foes="on").play("begin", "onward")

    assert not [line for line in rivendell.offers if line.startswith("add")]
    assert "add isengard" not in Quest(foes="on").play("begin").offers


def test_onward_skips_bree_and_says_so():
    quest = Quest(foes="on").play("begin")

    assert [o.label for o in offers(quest.table) if o.action == act("onward")] == ["Skip Bree"]
    assert "bree" not in quest.play("onward").table.road


def test_without_the_expansion_the_road_has_neither():
    assert not {"bree", "isengard"} & set(at_moria().table.road)


def test_sam_suffers_one_symbol_of_the_two_card_face():
    quest = in_turn(foes="on", opponent="die").play("call sam", "throw", "roll cards", "apply")

    assert quest.story == ["A new foe appears."]
