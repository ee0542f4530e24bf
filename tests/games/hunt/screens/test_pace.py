"""How many taps things take. `docs/hunt.md` gives these counts."""

from random import Random

import pytest
from msgspec.structs import replace

from companion.games.hunt.lessons.keys import keys_for
from companion.games.hunt.screens.public.checklists import setup_list
from tests.games.hunt.screens.test_hunt import DICE, KNOWS_TEN, LETTER, SET_UP, WRAITHS_TURN

CARDS = {"short": "2 . 10 . . 23 . 27 . 36 . . 35 .", "long": "1 . 7 . 8 . 19 . . 30 . . 31 . 35 ."}
TRAIL = (*KNOWS_TEN, "write 22", "area II-A", "end", "end", "write 10", "end")
DOT = ("key-mark", "key-mark", "next")
SEARCH, HUNT = ("key-3", "key-0", "next"), ("ask-hunt", "key-3", "key-1", "next")
PERCEPTION = ("ask-perceive", "area-III", "next")


def whole_card(length):
    rows = [*CARDS[length].split(), "9", "9"][:16]
    return [f"journey-{length}", "card-whole", *(key for row in rows for key in keys_for(row))]


def on_a_whole_card(table, **choices):
    card = (f"journey short {CARDS['short']}", "row 2", "area IV-A")
    gandalf = ("deeds 8 10 18 26", "start 8", "area IV-B")
    table.open("hunt", *LETTER, "open", *card, *gandalf, DICE, **choices)


@pytest.mark.parametrize(
    ("lock", "day", "taps"),
    [
        ("open", ["next", *DOT, "end", *DOT, "end", "rest", "end"], 11),
        (
            "tap",
            [
                *("next", "curtain", *DOT, *SEARCH, *SEARCH, *PERCEPTION, "end"),
                *("curtain", *DOT, *SEARCH, *SEARCH, *HUNT, "end"),
                *("rest", *SEARCH, *SEARCH, "end"),
            ],
            38,
        ),
    ],
)
def test_a_typical_day(table, lock, day, taps):
    table.open("hunt", *SET_UP, lock=lock)
    table.tap(day[0])
    for place, face in ((1, "ring"), (3, "sword")):
        table.play(f"adjust die {place} {face}")

    table.tap(*day[1:])

    view = table.match.view()
    assert (view.step, view.track, table.finger.taps) == ("roll", 2, taps)


def test_real_dice_are_one_tap_on_a_shared_screen_too(table):
    table.open("hunt", *SET_UP)

    table.tap("shadows-2")

    assert (table.match.view().day, table.match.view().fellowship) == (1, 2)


def test_the_page_for_answering_aloud_has_all_that_an_answer_needs(table):
    table.open("hunt", *TRAIL, lock="open")

    places = [name for name in table.controls if name.removeprefix("aloud-").isdigit()]
    assert places == [f"aloud-{n}" for n in (1, 10, 22, 14, 19, 27, 35)]
    assert table.sees("Area I-B\nSection I")


@pytest.mark.parametrize(
    ("taps", "tokens", "found", "powers"),
    [
        (("aloud-22", "say-search-22"), {"22": "eye"}, False, 1),
        (("aloud-frodo", "say-hunt-10"), {"10": "sword"}, True, 1),
        (("aloud-14", "say-search-14"), {}, False, 2),
    ],
)
def test_aloud_all_but_a_no_is_two_taps(table, taps, tokens, found, powers):
    table.open("hunt", *TRAIL, lock="open")

    table.tap(*taps)

    view = table.match.view()
    assert (view.track_tokens, view.frodo_found, view.powers) == (tokens, found, powers)
    assert table.eye == ("flashing" if found else "off")


def test_aloud_the_keypad_is_one_tap_away_and_so_is_the_way_back(table):
    table.open("hunt", *TRAIL, lock="open")

    table.tap("ask", "key-3", "page")

    assert "aloud-22" in table.controls and "key-3" not in table.controls


def test_aloud_a_hunt_is_paid_with_two_dice_when_no_sword_is_left(table):
    spent = [f"adjust spent {face}" for face in ("sword", "sword", "shadow")]
    table.open("hunt", *TRAIL, *spent, "adjust powers 2", lock="open")

    table.tap("aloud-10", "say-hunt-10")

    assert [die.face for die in table.match.view().dice if not die.spent] == ["ring"]


def test_aloud_a_die_is_spent_by_a_tap(table):
    table.open("hunt", *TRAIL, lock="open")

    table.tap("die-2")

    assert [die.face for die in table.match.view().dice if die.spent] == ["sword"]


def test_aloud_gandalf_is_shown_and_a_hunt_sends_him_off(table):
    on_a_whole_card(table, lock="open")
    table.tap("next", "key-1", "key-2", "area-V-C")
    assert table.sees("Area V-C\nSection V")

    table.tap("aloud-gandalf")
    assert "say-search-12" not in table.controls
    table.tap("say-hunt-12")

    assert table.match.view().step == "flight"


def test_a_long_card_and_a_short_one_are_entered_whole_in_equally_many_taps(table):
    for length, rows in CARDS.items():
        table.open("hunt", *LETTER, "open", lock="open")

        table.tap(*whole_card(length), "next", "area-IV-A")

        assert table.finger.taps == 36
        assert table.match.view("ringbearer").journey == tuple(rows.split())
        assert table.match.view().step == "deeds"


def test_on_a_whole_card_frodos_move_is_one_tap_whether_or_not_its_area_is_new(table):
    on_a_whole_card(table, lock="open")
    table.tap("next")
    assert table.match.view().track == 1

    table.tap("key-0", "key-8", "next", "end", "area-IV-C")

    assert table.match.view("ringbearer").trail == ("2", ".", "10")


def test_row_by_row_never_runs_on_into_the_next_turn(table):
    on_a_whole_card(table, lock="open")
    table.play("move", "write 8", "end", "hunt 2", "answer", "end", "involved 0", "reroute")
    table.tap("journey-short", "card-new", "key-0", "key-2", "next")

    assert table.match.view().step == "ringbearer"
    assert not {"key-1", "next"} & table.controls.keys()
    table.tap("go-on")
    assert "key-1" in table.controls


def test_the_second_power_takes_the_two_dice_that_are_tapped(table):
    table.open("hunt", *WRAITHS_TURN, "adjust powers 2")

    table.tap("more", "use-two", "die-4", "die-0", "ask-perceive", "area-II", "next")

    assert [die.face for die in table.match.view().dice if die.spent] == ["ring", "sorcery"]


def test_aloud_the_hint_asks_for_a_tap_where_a_no_has_an_effect(table):
    table.open("hunt", *TRAIL, lock="open")

    assert table.sees("for a no at a token or at Gandalf")


def test_with_the_journal_left_open_the_new_lead_player_is_named(table):
    table.open("hunt", *SET_UP, options={"players": "3"}, lock="open")
    random = Random(1)

    while table.match.view().lead == 1:
        quiet = [a for a in table.match.actions() if str(a) in ("end", "rest", "write dot")]
        table.play(str(random.choice(quiet or table.match.actions())))

    assert table.sees("Ringwraith player 2 is the Lead player")


@pytest.mark.parametrize(("red_tiles", "is_told"), [(0, False), (1, True)])
def test_the_letters_red_tiles_go_back_into_the_bag(table, red_tiles, is_told):
    table.open("hunt", *LETTER, "open")

    lines = setup_list(replace(table.match.view(), red_tiles=red_tiles))

    assert any("Red tiles in the Letter" in line for line in lines) == is_told


def test_frodo_is_here_places_a_track_token_too(table):
    table.open("hunt", *TRAIL, "hunt 10", "answer")

    assert table.sees("Frodo is here!") and table.sees("Lay a Track token on 10, Sword side up.")
