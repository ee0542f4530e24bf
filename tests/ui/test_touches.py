"""Two fingers, palms, and readers that type."""

import pytest

from companion.ui.kit.touches import Touch
from tests.games.hunt.screens.test_hunt import WRAITHS_TURN


def hand(table, phase, finger, name, then=0.05):
    table.shell.input.touch(Touch(phase, finger, *table.places[name]))
    table.finger.wait(then)


@pytest.fixture
def table(table):
    table.places = {name: control.box.centre for name, control in table.controls.items()}
    table.places["nothing"] = (400, 30)
    return table


def scenes(table):
    return [screen.scene() for screen in table.shell.stack]


@pytest.mark.parametrize("lifted_first", [1, 2])
def test_a_second_finger_presses_nothing_and_the_first_still_acts(table, lifted_first):
    fingers = {1: "language", 2: "settings"}
    for finger, name in fingers.items():
        hand(table, "down", finger, name)
    for finger in (lifted_first, 3 - lifted_first):
        hand(table, "up", finger, fingers[finger])

    assert (table.shell.settings.language, scenes(table)) == ("fr", ["home"])


@pytest.mark.parametrize(
    ("place", "seconds"), [("settings", 1), ("settings", 60), ("nothing", 0.1)]
)
def test_a_resting_palm_blocks_nothing_and_presses_nothing_when_it_leaves(table, place, seconds):
    hand(table, "down", "palm", place, then=seconds)
    table.tap("language")
    hand(table, "up", "palm", place)

    assert (table.shell.settings.language, scenes(table)) == ("fr", ["home"])


def test_a_palm_that_rests_alone_presses_nothing(table):
    hand(table, "down", "palm", "settings", then=3)
    hand(table, "up", "palm", "settings")

    assert scenes(table) == ["home"]


def test_a_palm_that_brushes_the_screen_as_three_contacts_presses_nothing(table):
    for phase in ("down", "up"):
        for contact in range(3):
            hand(table, phase, contact, "settings", then=0.02)

    assert scenes(table) == ["home"]


def test_a_slow_press_is_still_a_press(table):
    hand(table, "down", 1, "language", then=1.5)
    hand(table, "up", 1, "language")

    assert table.shell.settings.language == "fr"


def test_a_finger_that_slides_off_presses_nothing(table):
    hand(table, "down", 1, "settings")
    hand(table, "up", 1, "nothing")

    assert scenes(table) == ["home"]


@pytest.mark.parametrize(
    "keys",
    [
        [*"0004718265", "enter"],
        [*"0004718265", "enter", "enter"],
        [*"0004718265"],
        [*"ààà'è&_é-(", "enter"],
        [*";04:A1:B2:C3?", "enter"],
    ],
    ids=["digits", "two line ends", "no Enter", "AZERTY", "with signs"],
)
@pytest.mark.parametrize("stall", [0, 0.5])
def test_a_typed_tag_reaches_no_keypad_even_across_a_slow_frame(table, keys, stall):
    table.open("hunt", *WRAITHS_TURN)
    before = table.pixels()

    for index, key in enumerate(keys):
        table.shell.services.clock.now += stall if index == 3 else 0
        table.shell.input.type_key(key)
        table.finger.wait(0.02)
    table.finger.wait(1)

    assert table.pixels() == before


def test_two_keys_that_a_quick_hand_rolls_together_are_typed(table):
    table.open("hunt", *WRAITHS_TURN)

    for key in ("3", "0", "enter"):
        table.shell.input.type_key(key)
        table.finger.wait(0.03)
    table.finger.wait(0.1)

    assert table.match.view().answer.target == "30"
