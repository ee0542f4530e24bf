"""What the pages show, and how many taps they take."""

from datetime import date

import pytest

from companion.games.sauron.rules.powers import POWERS
from companion.games.sauron.words import explanations, names
from companion.ui.kit.marks import Icon, Picture

MORIA = ("begin", "onward", "onward", "begin")
FRODOS_TURN = (*MORIA, "draw")
MOUNT_DOOM = ("adjust place mordor", "begin", "draw", "finish")
WON = (*MOUNT_DOOM, "attempt", "refill", "destroy")
TURN_UP = "Sauron: turn up a Nazgûl card."


def drawn(table, kind=Picture):
    return {m.name: m for m in table.shell.page.plain_marks() if isinstance(m, kind)}


@pytest.mark.parametrize("saurons_move", ["draw", "symbol-card", "symbol-rider-2"])
def test_a_turn_takes_two_taps(table, saurons_move):
    table.open("sauron", *FRODOS_TURN)

    table.tap("next", saurons_move)

    view = table.match.view()
    assert (view.step, view.active, table.finger.taps) == ("turn", "sam", 2)


def test_the_ring_takes_two_taps_with_a_real_die_and_shows_none_before_the_roll(table):
    table.open("sauron", *FRODOS_TURN)

    table.tap("wear")
    assert "sauron/ring" in drawn(table)
    assert "die" not in drawn(table, Icon)
    table.tap("face-3")

    view = table.match.view()
    assert (view.step, view.hobbit("frodo").position, table.finger.taps) == ("turn", 3, 2)
    assert table.sees("The Ring advances a marker by 1 space.")


@pytest.mark.parametrize("seed", range(3))
def test_the_ring_takes_two_taps_with_the_apps_die(table, seed):
    table.open("sauron", *FRODOS_TURN, seed=seed)

    table.tap("wear", "next")

    face = next(e.facts["face"] for e in table.match.events() if e.kind == "rolled")
    assert (table.match.view().step, table.finger.taps) == ("turn", 2)
    assert table.sees(names.FACES[face]) and table.sees("The Ring advances a marker")


def test_undo_leads_back_to_the_rings_roll_for_a_card_to_prevent_it(table):
    table.open("sauron", *FRODOS_TURN)

    table.tap("wear", "face-3", "undo", "cancel-all")

    assert table.match.view().hobbit("frodo").position == 0
    assert table.sees("The Ring advances a marker by 1 space.")


@pytest.mark.parametrize("danger", ["adjust sauron 3", "adjust rider 3"])
def test_a_roll_that_would_end_the_game_or_meet_the_rider_waits(table, danger):
    table.open("sauron", *FRODOS_TURN, danger)

    table.tap("wear", "face-3")

    assert (table.match.view().step, table.match.view().hobbit("frodo").position) == ("rolled", 0)


def test_the_ring_ends_a_scenario_during_a_nazgul_text(table):
    table.open("sauron", *MORIA, "nazgul", "symbol life")

    table.tap("wear", "face-blank", "finish")

    assert table.match.view().step == "life"
    assert table.sees("Sauron turns up a Nazgûl card.")


@pytest.mark.parametrize(
    "taps",
    [
        ("next", "symbol-rider-2"),
        ("next", "nazgul", "symbol-rider-2"),
        ("eye", "symbol-rider-2", "symbol-die", "next"),
        ("figure-frodo", "space-4"),
        ("powers", "use-one-ring", "use-one-ring-merry"),
    ],
)
def test_every_meeting_says_to_turn_up_a_nazgul_card(table, taps):
    table.open("sauron", *FRODOS_TURN, "adjust merry 3", "adjust rider 2")
    assert not table.sees(TURN_UP)

    table.tap(*taps)

    assert table.sees(TURN_UP)


def test_a_meeting_says_when_the_nazgul_pile_is_empty(table):
    table.open("sauron", *FRODOS_TURN, "adjust nazgul-left 0", "adjust rider 0")

    assert table.sees("No Nazgûl card is left") and not table.sees(TURN_UP)


def test_a_figure_is_lifted_by_touching_it_on_the_road(table):
    table.open("sauron", *FRODOS_TURN)

    table.tap("space-12", "space-11", "space-0", "figure-sam", "space-2")

    assert (table.match.view().sauron, table.match.view().hobbit("sam").position) == (11, 2)


def test_each_power_has_its_line(table):
    table.open("sauron", *FRODOS_TURN)

    table.tap("powers")

    assert explanations.POWERS.keys() == POWERS.keys()
    assert table.sees("Play three cards, white or grey.")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_explained_menu_fits(table, language):
    table.shell.run(lambda: table.shell.change_settings(language=language))
    won = [f"adjust power {name} ready" for name in ("narya", "arrow", "gwaihir", "star")]
    options = {"hobbits": "5", "dark": "on", "foes": "on"}
    table.open("sauron", *FRODOS_TURN, "adjust sam 2", "use magic", *won, options=options)
    seen = set()

    for way in (
        ["powers"],
        ["events"],
        ["stock-tokens"],
        ["menu", "correct"],
        ["eye", "more", "powers"],
    ):
        table.tap(*way)
        seen |= table.controls.keys()
        while "page-later" in table.controls:
            table.tap("page-later")
            seen |= table.controls.keys()
        table.tap("close")

    assert {"use-fatty", "use-integrity", "victory", "token-vilya", "correct-place"} <= seen


def test_mount_doom_has_one_button_which_the_eye_presses_too(table):
    table.open("sauron", *MOUNT_DOOM)
    assert table.texts.count("Try to destroy it") == 1
    assert "eye" not in table.controls

    table.push("eye")
    table.tap("refill")

    assert not {"eye", "again"} & table.controls.keys()
    table.tap("next")
    assert table.match.view().won


def test_the_score_shows_its_sum(table):
    table.open("sauron", *WON)

    table.tap("type-points", "key-7", "next")

    assert "60 Victory + 7 Shields + 10 Watchful Peace = 77 Score" in " ".join(table.texts)


def test_the_hall_of_fame_has_names_and_dates(table):
    table.open("sauron", *WON, **{"name-fellowship": "Ana, Bo", "name-sauron": "Max"})
    before = date.today().isoformat()

    table.tap("next", "look-over")

    assert table.sees("Ana, Bo against Max")
    assert table.sees(before) or table.sees(date.today().isoformat())


def test_each_place_has_its_own_backdrop(table):
    table.open("sauron", "begin", "add bree", "add isengard", options={"foes": "on"})

    for place in table.match.view().route:
        table.play(f"adjust place {place}")
        assert f"sauron/places/{place}" in drawn(table)


def test_the_eye_opens_for_an_activation(table):
    table.open("sauron", *FRODOS_TURN)
    assert "sauron/eye" not in drawn(table)

    table.play("end")
    shut = drawn(table)["sauron/eye"].box.h
    table.finger.wait(2)

    assert drawn(table)["sauron/eye"].box.h > 10 * shut


@pytest.mark.parametrize(
    ("lines", "picture"),
    [
        (WON, "destroyed"),
        ((*FRODOS_TURN, "victory"), "foes-beaten"),
        ((*FRODOS_TURN, "adjust out frodo"), "bearer-lost"),
        ((*FRODOS_TURN, "adjust rider 0", "refill", "adjust rider 15"), "rider"),
        ((*FRODOS_TURN, "adjust out sam"), "fallen"),
        ((*FRODOS_TURN, "defeat"), "overrun"),
    ],
)
def test_each_outcome_has_its_scene(table, lines, picture):
    table.open("sauron", *lines, options={"foes": "on", "elimination": "first"})

    table.tap("language", "next")

    assert table.shell.stack.top.scene() == "ending"
    assert f"sauron/endings/{picture}" in drawn(table)
