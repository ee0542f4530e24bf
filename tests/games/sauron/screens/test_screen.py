from random import Random

import pytest

from companion.games.sauron.lessons import demo
from companion.games.sauron.words.names import damage_name
from companion.ui.frame.script import confirming

MORIA = ("begin", "onward", "onward", "begin")
FRODOS_TURN = (*MORIA, "draw")
STICKER = "04A1B2C3D4E5F6"


def test_a_whole_game_by_buttons_and_touches_lights_the_eye_at_every_activation(table):
    table.tap("game-sauron", "next")
    table.push("next")
    table.push("back")
    assert table.match.view().step == "setup"
    seen = set()

    for name in confirming(table.shell, demo.turns(table.shell, Random(2))):
        table.push(name) if name in ("next", "eye") else table.tap(name)
        view = table.match.view()
        if view.activation:
            assert table.eye == {"start": "pulsing", "die": "flashing"}[view.activation.kind]
            assert "shadow" in table.lit
            seen.add(view.activation.kind)
        elif not view.ending:
            assert table.eye == ("on" if view.rider.homeward else "off")

    assert seen == {"start", "die"}
    table.tap("look-over")
    assert table.sees("Hall of fame")
    assert table.sees(str(table.match.view().score))


def test_next_ends_a_turn_and_starts_an_activation_that_next_cannot_skip(table):
    table.open("sauron", *FRODOS_TURN)

    table.push("next")
    table.push("next")

    activation = table.match.view().activation
    assert (activation.kind, activation.target) == ("start", "sam")


def test_drawing_a_card_takes_one_tap(table):
    table.open("sauron", *MORIA)

    table.tap("draw")

    assert (table.match.view().hand, table.match.view().activation) == (3, None)


def test_at_the_start_of_a_turn_only_the_chosen_symbol_is_tapped(table):
    table.open("sauron", *MORIA)

    table.tap("symbol-rider-3")

    assert (table.match.view().rider.position, table.match.view().activation) == (12, None)


def test_a_whole_card_takes_a_tap_a_symbol_and_one_more_and_the_target_two(table):
    table.open("sauron", *FRODOS_TURN)
    table.push("eye")

    table.tap("more", "target-merry", "symbol-sauron", "symbol-hobbit", "next")

    view = table.match.view()
    assert (view.sauron, view.hobbit("merry").position, view.activation) == (11, 1, None)


def test_any_figure_moves_in_two_taps(table):
    table.open("sauron", *FRODOS_TURN)

    table.tap("figure-sam", "space-3", "figure-sauron", "space-9", "figure-rider", "space-8")

    view = table.match.view()
    assert (view.hobbit("sam").position, view.sauron, view.rider.position) == (3, 9, 8)


def test_with_no_sauron_player_the_die_is_the_apps_or_a_real_one(table):
    table.open("sauron", *MORIA, options={"opponent": "die"})

    table.tap("eye", "face-2", "next")
    assert table.match.view().hobbit("frodo").position == 2
    table.tap("eye", "next")
    assert table.match.latest[0].kind == "rolled"


def test_a_card_with_a_sticker_is_taught_once_and_then_recognised(table):
    table.lay_virtual_table()
    table.open("sauron", *FRODOS_TURN, "call")

    table.tap_tag(STICKER)
    table.tap("symbol-rider-2", "symbol-sauron", "next", "next", "eye")
    table.tap_tag(STICKER)
    table.tap("next")

    assert (table.match.view().rider.position, table.match.view().sauron) == (11, 10)


def test_the_fullest_options_fit_the_screen_in_french(table):
    options = {"hobbits": "5", "dark": "on", "foes": "on", "rider": "10"}
    table.open("sauron", options=options)
    table.tap("language", "scroll-down", "next")
    random = Random(1)

    for _step in range(150):
        if table.match.result:
            break
        table.play(str(random.choice(table.match.actions())))
        for menu in {"powers", "events", "more"} & table.controls.keys():
            table.tap(menu, "close")
        table.tap("help", "back")

    assert table.match.step > 20


@pytest.mark.parametrize(
    ("face", "hobbit", "words"),
    [
        ("cards", "frodo", "Discard two cards"),
        ("cards", "sam", "For Sam: Discard a card"),
        ("3", "sam", "For Sam: 1 corruption"),
        ("sauron", "sam", "Sauron advances"),
    ],
)
def test_a_roll_is_shown_as_the_damage_that_it_does(face, hobbit, words):
    assert damage_name(face, False, hobbit) == words


def test_the_demo_plays_from_the_set_up_to_the_hall_of_fame(table):
    table.tap("game-sauron")

    for name in confirming(table.shell, demo.play(table.shell, Random(1))):
        table.tap(name)

    assert table.match.result and table.sees("Hall of fame")
