"""People at the set-up, and the ways in which an evening ends."""

import pytest

from companion.engine.catalogue import TITLES, find_game
from companion.games.hunt.boards.shelf import practice_text
from companion.games.hunt.library.boards import import_board
from companion.referee.archive import all_plays
from companion.ui.screens.set_up.new_game import NewGame


def roles(table):
    return [name.removeprefix("person-") for name in table.controls if name.startswith("person-")]


def cast(table):
    plan = table.shell.stack.find(NewGame).plan
    return [plan.name_of(role) for role in plan.roles]


def start(table):
    """With any PIN that is asked for, and with no phones."""
    table.tap("next")
    while table.shell.stack.top.is_sheet:
        table.type("1234")
    table.shell.run(lambda: table.shell.stack.close_above(table.game))


def concede(table, seat):
    table.tap("menu", "stop", f"concede-{seat}", "confirm")
    if table.shell.stack.top.is_sheet:
        table.type("1234")


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", TITLES)
def test_a_full_table_of_long_names_fits_the_set_up_and_each_variant_is_explained(
    table, game, language
):
    table.shell.change_settings(language=language)
    table.tap(f"game-{game}")
    while "add-person" in table.controls:
        table.tap("add-person", "close")
    for number, role in enumerate(roles(table)):
        table.name(role, f"{number}" + "W" * 19)

    plan = table.shell.stack.top.plan
    assert 1 <= sum(bool(choice.answers) for choice in plan.choices) <= 2
    assert all(choice.answers or choice.about for choice in plan.choices)
    table.tap("more")
    start(table)
    assert len(set(table.referee.names.values())) == len(plan.roles)


def test_people_are_picked_with_a_tap_swap_places_and_leave(table):
    table.tap("game-tcg")
    first, second = roles(table)
    table.name(first, "Ada")
    table.name(second, "Ben")
    table.tap("add-person", "new-name")
    table.type_by_hand(*"Cy", "enter")

    table.tap(f"person-{first}", "known-Cy")
    assert cast(table) == ["Cy", "Ben", "Ada"]
    table.tap(f"person-{second}", "leave")
    assert cast(table) == ["Cy", "Ada"]
    table.name(first, "ADA")
    assert cast(table) == ["Ada", "Cy"]


@pytest.mark.parametrize(("answer", "names"), [("same", ["Ada", "Ben"]), ("other", ["Ben", "Ada"])])
def test_play_again_keeps_the_people_and_offers_to_change_the_roles(table, answer, names):
    table.tap("game-confrontation")
    table.name("fellowship", "Ada")
    table.name("sauron", "Ben")
    start(table)
    concede(table, "sauron")

    table.tap("again", f"{answer}-roles")

    assert cast(table) == names
    assert [(p.name, p.won) for p in all_plays(table.store, find_game)[0].players] == [
        ("Ada", True),
        ("Ben", False),
    ]


@pytest.mark.parametrize("game", TITLES)
def test_a_side_concedes_only_once_it_has_confirmed(table, game):
    table.open(game)
    loser, winner = table.referee.humans
    table.tap("menu", "stop", f"concede-{loser}", "next")
    assert not table.match.result

    concede(table, loser)

    assert table.match.result.winner == winner and table.shell.stack.top.scene() == "ending"


def test_a_game_that_is_put_away_has_no_result_and_can_be_taken_up_again(table):
    table.open("sauron", "begin")

    table.tap("menu", "stop", "put-away")

    assert "resume" not in table.controls and not all_plays(table.store, find_game)
    table.tap("saves")
    assert table.sees("Put away")
    table.tap("open-1")
    table.play("onward")
    table.tap("menu", "home")
    assert "resume" in table.controls


def test_a_pin_is_typed_twice_and_a_slip_is_caught(table):
    table.tap("game-hunt")
    table.shell.run(lambda: table.shell.stack.top.plan.choose({"secret": "pin", "lock": "pin"}))
    table.tap("next")

    table.type("12341235")

    assert table.sees("The two PINs differ") and not table.store.count_games()


@pytest.mark.parametrize(("loser", "level"), [("sauron", "steady"), ("fellowship", "gentle")])
def test_after_two_wins_or_two_losses_the_next_level_is_suggested(table, loser, level):
    choices = {"bot": "sauron", "level": "easy", "name-fellowship": "Ada"}
    for is_suggested in (False, True):
        table.shell.run(table.shell.go_home)
        table.open("confrontation", f"concede {loser}", **choices)
        table.tap("again")
        assert ("level" in table.controls) == is_suggested

    table.tap("level")

    assert table.shell.stack.top.plan.chosen["level"] == level


@pytest.mark.parametrize(("taps", "cards"), [((), "none"), (("our-cards-practice",), "practice")])
def test_an_owners_complete_board_takes_the_practice_cards_if_asked(table, tmp_path, taps, cards):
    file = tmp_path / "mine.toml"
    file.write_text(practice_text().replace("practice = true", ""), encoding="utf-8")
    import_board(table.shell.host_for("hunt").records, file)
    table.tap("game-hunt", "way-practice", "way-box", "more", *taps)

    start(table)

    assert table.match.header.options["cards"] == cards
