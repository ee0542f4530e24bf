"""Whom a page addresses, how much it shows, and how it stands on a phone."""

from itertools import combinations

import pytest

from companion.ui.kit.marks import Text

MORIA = ("begin", "onward", "onward", "begin")
FRODOS_TURN = (*MORIA, "draw")
LIFE_CHECKED = (*FRODOS_TURN, "finish", *["missing 0"] * 4)
MOUNT_DOOM = ("adjust place mordor", "begin", "draw", "finish")
WON = (*MOUNT_DOOM, "attempt", "refill", "destroy")
FULLEST = {"hobbits": "5", "dark": "on", "foes": "on"}
ROLES = ("sauron", "frodo", "sam", "pippin", "merry", "fatty")
LONG_NAMES = {f"name-{role}": f"Maximiliane Dumont {n}" for n, role in enumerate(ROLES)}
PAGES = {
    "setup": (),
    "stop": ("begin",),
    "start": MORIA,
    "choose": (*MORIA, "play rider-3 hobbit shields-2 card life"),
    "text": (*MORIA, "nazgul", "symbol sauron"),
    "turn": (*FRODOS_TURN, "adjust frodo 2", "adjust rider 9"),
    "meeting": (*FRODOS_TURN, "adjust nazgul-left 0", "adjust rider 0"),
    "card": (*FRODOS_TURN, "call", "symbol rider-2", "symbol hobbit", "symbol card"),
    "volunteer": (*FRODOS_TURN, "tile volunteer"),
    "foes": (*FRODOS_TURN, "tile sacrifice"),
    "throw": (*FRODOS_TURN, "wear"),
    "rolled": (*FRODOS_TURN, "wear", "throw", "roll cards"),
    "life": (*FRODOS_TURN, "finish"),
    "ring": (*LIFE_CHECKED, "missing 1"),
    "doom": MOUNT_DOOM,
    "score": WON,
    "won": (*WON, "score"),
    "conceded": ("concede fellowship",),
}


def large_texts(table):
    marks = table.shell.page.plain_marks()
    return [mark.text for mark in marks if isinstance(mark, Text) and mark.size == 32]


def keys_below_the_bar(table):
    return {name: c.box for name, c in table.controls.items() if c.box.y >= 48}


def hold(table, monkeypatch, language, is_upright):
    monkeypatch.setattr(type(table.shell.stage), "is_upright", is_upright)
    table.shell.run(lambda: table.shell.change_settings(language=language))


def test_a_turn_asks_sauron_to_play_and_the_hobbit_to_choose_the_symbol(table):
    table.open("sauron", *FRODOS_TURN, "end", **{"name-sauron": "Max"})

    assert large_texts(table) == ["Max, draw or play a card."]
    assert "Sam, if a card is played, choose a symbol you can satisfy." in table.texts


@pytest.mark.parametrize(("opponent", "has_tokens"), [("player", True), ("die", False)])
def test_a_scenarios_end_says_to_discard_the_resource_tokens(table, opponent, has_tokens):
    lines = [line for line in LIFE_CHECKED if has_tokens or line != "draw"]

    table.open("sauron", *lines, options={"opponent": opponent})

    assert table.sees("Who takes the Ring?")
    assert table.sees("Discard any resource tokens left on the board.") == has_tokens


def test_an_activation_shows_only_the_symbols_and_saurons_choices(table):
    table.open("sauron", *MORIA, options=FULLEST)
    rides = [f"rider-{distance}" for distance in range(1, 7)]
    symbols = [*rides, "sauron", "hobbit", "card", "life", "ring", "shields", "die"]

    assert keys_below_the_bar(table).keys() == {"draw", "nazgul", "more"} | {
        f"symbol-{symbol}" for symbol in symbols
    }
    table.tap("more")
    assert {"powers", "cancel-all", "target-fatty"} <= table.controls.keys()
    table.tap("symbol-further", "rider-8")
    assert table.match.view().rider.position == 15 - 8


def test_the_ring_keeps_its_key_on_the_fullest_turn(table):
    table.open("sauron", *PAGES["turn"], options=FULLEST)

    assert {"wear", "end-heal", "end-push", "more"} <= table.controls.keys()


def test_each_step_of_a_whole_card_is_told(table):
    table.open("sauron", *FRODOS_TURN, "call")

    table.tap("symbol-hobbit", "symbol-hobbit", "next")

    assert table.sees("Frodo moves to space 1.") and table.sees("Frodo moves to space 2.")


@pytest.mark.parametrize("is_upright", [False, True])
@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("people", [{}, LONG_NAMES], ids=["nameless", "named"])
def test_every_page_fits(table, monkeypatch, people, language, is_upright):
    hold(table, monkeypatch, language, is_upright)

    for name, lines in PAGES.items():
        table.open("sauron", *lines, options=FULLEST, **people)

        table.check_layout()
        assert table.shell.page.is_upright == is_upright
        assert name in ("setup", "won", "conceded") or large_texts(table)
        centres = {key: box.centre for key, box in keys_below_the_bar(table).items()}
        for (one, (x, y)), (other, (u, v)) in combinations(centres.items(), 2):
            assert not is_upright or max(abs(x - u), abs(y - v)) >= 59.5, (name, one, other)
