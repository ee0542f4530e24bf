"""Four named people, two of them on phones."""

from companion.engine.catalogue import find_game
from companion.referee.archive import all_plays
from companion.ui.frame.frame import game_on
from tests.ui.owed import join_as, texts_of

MORIA = ("begin", "onward", "onward", "begin")
PEOPLE = {"sauron": "Max", "frodo": "Ana", "sam": "Bo", "pippin": "Chloe"}


def tap(phone, *names):
    """Once the last player's step has been seen."""
    phone.wait(2)
    for name in names:
        phone.tap(name)


def test_four_people_play_to_the_end_partly_by_phone_and_are_in_the_results(table):
    table.tap("game-sauron", "person-merry", "leave")
    for role, name in PEOPLE.items():
        table.name(role, name)
    table.tap("next", "next", "next", "next", "next")
    max_, ana = join_as(table, "sauron"), join_as(table, "frodo", "fr")
    assert not game_on(ana.shell).page.seat.offers()
    assert "On attend Max…" in texts_of(ana.shell)

    tap(max_, "symbol-hobbit", "symbol-life", "erase", "symbol-rider-2", "next")
    assert "Waiting for Ana…" in texts_of(max_.shell)
    ana.wait(2)
    keys = {name for name in ana.shell.page.controls if name.startswith("symbol-")}
    assert keys == {"symbol-hobbit", "symbol-rider-2"}
    tap(ana, "symbol-hobbit")
    assert table.match.view().hobbit("frodo").position == 1
    tap(ana, "next")
    tap(max_, "draw")
    table.finger.wait(2)
    assert table.sees("Bo, take your turn.")

    for _step in range(80):
        view = table.match.view()
        if view.over:
            break
        name = {"turn": "finish", "start": "draw", "die": "refill"}.get(view.step, "next")
        phone = {"sauron": max_, "frodo": ana}.get(table.referee.seat().whose_turn)
        tap(phone or table.finger, name)

    table.finger.wait(2)
    assert table.sees("Ana, Bo and Chloe win.")
    table.tap("look-over")
    assert table.sees("Ana, Bo and Chloe against Max")
    (play,) = all_plays(table.store, find_game)
    assert [(each.name, each.seat, each.won) for each in play.players] == [
        ("Max", "sauron", False),
        ("Ana", "fellowship", True),
        ("Bo", "fellowship", True),
        ("Chloe", "fellowship", True),
    ]


def test_sauron_enters_a_symbol_that_was_chosen_aloud(table):
    table.open("sauron", *MORIA)

    tap(join_as(table, "sauron"), "symbol-rider-3", "chosen")

    assert (table.match.view().rider.position, table.match.view().step) == (12, "turn")


def test_sauron_concedes_by_touch(table):
    table.open("sauron", *MORIA, **{f"name-{role}": name for role, name in PEOPLE.items()})

    table.tap("menu", "stop", "concede-sauron", "confirm")

    assert table.sees("Sauron gives up the hunt. Ana, Bo, Chloe and Merry win.")


def test_the_score_page_tells_the_ending_once(table):
    table.open("sauron", *MORIA, "adjust out frodo")

    assert " ".join(table.texts).count("The Ring-bearer has fallen") == 1
