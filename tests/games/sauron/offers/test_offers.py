"""The buttons, counters and menus that the table is offered."""

from companion.games.sauron.offers.corrections import counters
from companion.games.sauron.offers.menus import menus
from companion.games.sauron.offers.now import offers
from tests.games.sauron.driver import Quest, at_moria, in_turn


def button(quest, group):
    return next((str(item.action) for item in offers(quest.table) if item.group == group), None)


def test_next_ends_a_turn_but_never_skips_an_activation():
    quest = in_turn()
    assert (button(quest, "next"), button(quest, "eye")) == ("end", "call")

    assert button(quest.play("end"), "next") is None
    assert button(quest.play("draw", "call frodo"), "next") is None
    assert button(quest.play("symbol life"), "next") == "apply"
    assert button(at_moria().play("adjust hand 0", "adjust nazgul-up 0"), "next") == "draw"


def test_each_figure_has_a_counter():
    found = {each.name: each for each in counters(Quest(hobbits=2).table)}

    assert list(found)[:4] == ["frodo", "sam", "sauron", "rider"]
    assert (found["frodo"].less, str(found["frodo"].more)) == (None, "adjust frodo +1")


def entries(quest, name):
    return next(menu.entries for menu in menus(quest.table) if menu.name == name)


def test_a_power_that_names_a_hobbit_opens_a_menu_of_them():
    one_ring = next(e for e in entries(in_turn(hobbits=3), "powers") if e.name == "use-one-ring")

    assert [str(way.action) for way in one_ring.entries] == [
        "use one-ring sam",
        "use one-ring pippin",
    ]


def test_tokens_have_their_own_menu_among_the_events_unless_they_are_all_there_is():
    quest = in_turn()
    assert entries(quest, "events")[0].name == "tokens"

    quest.play("call")

    assert {entry.action.verb for entry in entries(quest, "events")} == {"token"}


def test_only_the_points_can_be_corrected_once_the_game_has_ended():
    quest = in_turn().play("adjust out frodo")

    dials, switches = entries(quest, "corrections")

    assert [counter.name for counter in dials.read(quest.table)] == ["points"]
    assert not switches.entries
