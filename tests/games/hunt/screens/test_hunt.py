from random import Random

import pytest

from companion.engine.memory import memory_of
from companion.games.hunt.lessons.demo import Player
from companion.saves.pins import hash_pin
from companion.ui.frame.script import confirming

DICE = "roll ring ring sword sword sorcery shadow"
SET_UP = ("starts 1 2 3", "start 1", "area I-A", "information 8 14 19 27 35", "give 8")
FIRST_TURN = (*SET_UP, DICE)
WRAITHS_TURN = (*FIRST_TURN, "write dot", "end")
KNOWS_TEN = (*FIRST_TURN, "adjust area 10 I-B")
ESCAPE = (*KNOWS_TEN, "write dot", "end", "hunt 1", "answer", "end", "involved 0")
LETTER = (*FIRST_TURN, "write A")


def part_two(length):
    card = (f"journey {length}", "row 2", "area IV-A")
    return (*LETTER, "open", *card, "deeds 8 10 18 26", "start 8", "area IV-B", DICE)


def taps_until(table, is_done, *names):
    table.finger.taps = 0
    table.tap(*names)
    assert is_done(table.match.view("ringbearer"))
    return table.finger.taps


def test_both_parts_are_played_by_touch_and_the_lights_follow(table):
    table.shell.services.fix_the_seed(3)
    table.tap("game-hunt", "more", "lock-tap", "next")
    seen = set()

    for name in confirming(table.shell, Player(table.game, Random(3)).taps()):
        table.tap(name)
        view = table.match.view()
        if view.day and view.step in ("ringbearer", "ringwraiths", "roll"):
            side = "light" if view.step == "ringbearer" else "shadow"
            assert table.lit == {f"phase{view.turn + 1}", side}
            eye = (
                "off"
                if table.game.private
                else "flashing"
                if view.frodo_found
                else "on"
                if view.night_move
                else "off"
            )
            assert table.eye == eye
            seen.add((view.part, eye))

    assert table.match.result.winner == "ringbearer"
    assert seen == {(part, eye) for part in (1, 2) for eye in ("off", "on", "flashing")}
    table.tap("look-over", "agree-0", "agree-1")
    assert table.sees("Frodo’s journal")
    assert table.sees("Gandalf’s journal")
    assert table.sees("Search at")


@pytest.mark.parametrize(
    ("start", "keys", "entry"),
    [
        (KNOWS_TEN, ("key-mark", "key-mark", "next"), "."),
        (KNOWS_TEN, ("key-1", "key-0", "next"), "10"),
        (KNOWS_TEN, ("key-0", "key-1", "next"), "1"),
        (KNOWS_TEN, ("key-0", "key-9", "area-I-C"), "9"),
    ],
)
@pytest.mark.parametrize(("lock", "way_in", "taps"), [("open", (), 3), ("tap", ("curtain",), 4)])
def test_every_move_takes_equally_few_taps_with_the_end_of_the_turn(
    table, start, keys, entry, lock, way_in, taps
):
    table.open("hunt", *start, lock=lock)

    assert taps_until(table, lambda view: view.journal[-1] == entry, *way_in, *keys) == taps
    assert table.match.seat == "ringwraiths"


@pytest.mark.parametrize(
    ("key", "entry"), [(("key-mark", "key-mark"), "/"), (("key-1", "key-0"), "10")]
)
def test_either_escape_takes_three_taps_and_shuts_the_curtain(table, key, entry):
    table.open("hunt", *ESCAPE)
    table.tap("curtain")

    assert taps_until(table, lambda view: view.journal[-1] == entry, *key, "next") == 3
    assert table.sees("Frodo slips away") and not table.sees("Frodo’s journal")


@pytest.mark.parametrize(("start", "way_in"), [(KNOWS_TEN, ["curtain"]), (WRAITHS_TURN, [])])
def test_one_key_is_never_enough_on_either_keypad(table, start, way_in):
    table.open("hunt", *start)

    table.tap(*way_in, "key-1")
    assert "next" not in table.controls
    table.tap("key-0")
    assert "next" in table.controls


@pytest.mark.parametrize(
    ("taps", "question", "most"),
    [
        (("key-1", "key-0", "next"), "search", 3),
        (("ask-hunt", "key-1", "key-0", "next"), "hunt", 4),
        (("ask-perceive", "area-II-A", "next"), "perceive", 3),
        (("ask-perceive", "area-II", "next"), "perceive", 3),
    ],
)
def test_a_question_takes_few_taps(table, taps, question, most):
    table.open("hunt", *WRAITHS_TURN)

    assert taps_until(table, lambda view: view.answer.question == question, *taps) <= most


def test_a_hunt_with_any_two_dice_takes_four_taps_too(table):
    dice = "roll ring ring ring ring sorcery sorcery"
    table.open("hunt", *SET_UP, dice, "write dot", "end", "adjust powers 2")

    table.tap("ask-hunt", "key-1", "key-0", "next")

    assert [die.face for die in table.match.view().dice if die.spent] == ["sorcery", "sorcery"]


def test_a_tapped_die_is_the_one_that_is_spent(table):
    table.open("hunt", *WRAITHS_TURN)

    table.tap("more", "die-5", "key-0", "key-9", "next", "more", "use-sorcery")

    assert [die.face for die in table.match.view().dice if die.spent] == ["sorcery", "shadow"]


def test_no_answer_shows_before_the_confirming_tap_and_the_same_pause(table):
    table.open("hunt", *WRAITHS_TURN)
    table.tap("ask-hunt", "key-0", "key-1")
    assert table.sees("Hunt at 1")

    table.finger.press("next")
    table.finger.lift()
    assert not table.sees("Frodo is here")
    table.finger.wait(1)
    assert table.sees("Frodo is here")


def test_a_card_cancels_a_question_once_its_target_is_named(table):
    table.open("hunt", *WRAITHS_TURN)

    table.tap("ask-hunt", "key-0", "key-1", "cancel")

    assert table.match.view().answer is None
    assert table.match.view().dice[2].spent


def test_the_eye_button_rolls_and_answers(table):
    table.open("hunt", *SET_UP)
    table.push("eye")
    assert len(table.match.view().dice) == 6

    table.tap("curtain", "key-mark", "key-mark", "next", "key-0", "key-9")
    table.push("eye")
    assert table.match.view().answer.reply == "no"


def test_no_real_button_opens_the_curtain(table):
    table.open("hunt", *WRAITHS_TURN)

    table.tap("end")
    for button in ("next", "next", "eye"):
        table.push(button)

    assert "curtain" in table.controls


def test_real_dice_are_entered_face_by_face(table):
    table.open("hunt", *SET_UP)

    table.tap("real-dice", *["face-shadow"] * 2, *["face-sword"] * 4, "next")

    assert table.match.view().fellowship == 2


def test_left_open_the_journal_answers_and_real_dice_need_only_their_shadows(table):
    table.open("hunt", *SET_UP, lock="open")
    table.tap("shadows-1", "key-mark", "key-mark", "next")
    table.tap("ask", "ask-hunt", "key-0", "key-1", "next")

    assert table.sees("Frodo has passed through")
    assert table.sees("Frodo is here")
    assert table.match.view().fellowship == 1


def test_the_curtain_closes_on_hand_over_and_when_idle(table):
    table.open("hunt", *FIRST_TURN)
    table.tap("curtain", "cards")
    table.finger.wait(table.shell.settings.curtain_seconds)
    assert "curtain" in table.controls

    table.tap("curtain", "close", "key-mark", "key-mark", "next")
    assert not table.sees("Frodo’s journal")


def test_a_look_at_the_journal_in_the_ringwraiths_turn_is_asked_about_and_leaves_a_trace(table):
    table.open("hunt", *WRAITHS_TURN)

    table.tap("menu", "journal")
    assert not table.sees("Frodo’s journal")
    table.tap("confirm")
    assert table.sees("Frodo’s journal") and table.lit == {"phase1", "light"}
    table.tap("hide")
    assert table.sees("opened out of turn") and table.lit == {"phase1", "shadow"}
    table.tap("key-0", "key-9", "next", "menu", "log")
    assert table.sees("opened out of turn. (Ring-bearer)")


def test_a_pin_is_chosen_at_set_up_and_only_it_opens_the_journal(table):
    table.tap("game-hunt", "next")
    table.type("29412941")
    table.tap(*(f"key-{digit}" for digit in "010203"), "next", "curtain")
    table.type("2940")
    assert not table.sees("Frodo’s journal")

    table.tap("next", "curtain")
    table.type("2941")
    assert table.sees("Frodo’s journal")
    assert "2941" not in table.match.header.choices.values()


def test_a_forgotten_pin_has_a_way_in_that_the_table_sees(table):
    table.open("hunt", *FIRST_TURN, lock="pin", **{"pin-ringbearer": hash_pin("2941")})

    table.tap("curtain", "forgotten", "confirm")
    assert table.sees("Frodo’s journal")
    table.tap("hide")
    assert table.sees("opened without its lock")


def test_an_amendment_shows_the_table_which_answers_changed(table):
    table.open("hunt", *KNOWS_TEN, "write 10", "end", "search 11", "answer")

    table.tap("menu", "journal", "confirm", "journal-1", "key-1", "key-1", "area-I-B")

    assert table.sees("Search at 11: Yes")
    assert not table.sees("Frodo’s journal")
    assert table.match.view().track_tokens == {"11": "eye"}


def test_undo_is_free_in_ones_own_turn_and_needs_both_sides_after_an_answer(table):
    table.open("hunt", *FIRST_TURN)
    table.tap("curtain", "keep-open", "key-mark", "key-mark", "next", "undo")
    assert table.match.view().track == 0

    table.tap("key-mark", "key-mark", "next", "key-0", "key-9", "next", "undo", "agree-0")
    assert table.match.view().answer
    table.tap("agree-1")
    assert table.match.view().answer is None


def test_a_refusal_names_the_rule_and_can_be_overridden(table):
    table.open("hunt", *WRAITHS_TURN)

    table.tap("key-0", "key-2", "next")
    assert table.sees("starts can be Searched")
    table.tap("confirm")
    assert table.match.view().answer.target == "2"


def test_card_effects_are_offered(table):
    table.open("hunt", *part_two("short"), "row dot", "write 8", "end")

    table.tap("more", "cards", "lord", "more", "cards", "counters", "corruption-more", "close")
    table.tap(
        "more",
        "cards",
        "allies",
        "ally-new",
        "key-7",
        "next",
        "more",
        "cards",
        "reroll",
        "face-ring",
        "next",
    )
    table.tap("more", "cards", "card-question", "card-hunt", "key-0", "key-9", "next")
    table.tap("more", "lord-hunt", "key-0", "key-5", "next")
    table.tap("menu", "correct", "all-counters", "close", "menu", "log", "close")

    view = table.match.view()
    assert (view.lord, view.corruption, view.allies) == (True, 1, ("7",))
    assert (view.actions_used, [die for die in view.dice if die.spent]) == (1, [])


def test_a_rescue_and_the_letter(table):
    table.open("hunt", *FIRST_TURN, *["adjust move", "write dot"] * 16)

    table.tap("curtain", "pick-2", "next", "tile-eye", "tile-2", "next")

    assert table.sees("3 Corruption")
    table.tap("letter")
    assert table.sees("1 Eye")


def test_areas_entered_in_the_open_are_never_asked_for(table):
    table.tap("game-hunt", "more", "areas", "area-II-B", "place-1", "back", "lock-tap", "next")
    table.tap(*(f"key-{digit}" for digit in "010203"), "next", "curtain", "pick-1", "next")

    assert table.match.view("ringbearer").areas == {"1": "II-B"}


def test_a_game_teaches_its_areas_only_once_it_is_over(table):
    table.open("hunt", *KNOWS_TEN, teaches="yes")
    table.tap("menu", "home")
    assert not memory_of(table.store, "hunt")

    table.open("hunt", *KNOWS_TEN, "adjust corruption 12", teaches="yes")
    table.tap("menu", "home")
    assert ["10", "I-B"] in memory_of(table.store, "hunt")["areas"][0]


QUESTIONS = ("end", "search 30", "answer", "perceive III", "answer")
TWINS = {
    "route": [
        (*FIRST_TURN, *move, *QUESTIONS) for move in (["write dot"], ["write 9", "area I-C"])
    ],
    "information": [
        (
            *SET_UP[:3],
            f"information 8 {held} 19 27 35",
            "give 8",
            DICE,
            "write 14",
            "area I-C",
            "end",
        )
        for held in (14, 15)
    ],
    "escape": [(*ESCAPE, f"escape {choice}") for choice in ("stay", "10")],
    "journey": [(*part_two(length), "row dot", "write 8", "end") for length in ("short", "long")],
}


@pytest.mark.parametrize("secret", TWINS)
def test_twin_games_give_equal_public_screenshots(table, secret):
    public, private = [], []
    for lines in TWINS[secret]:
        table.open("hunt", *lines)
        pictures = [table.pixels()]
        for way_in in (["help"], ["more"], ["menu", "log"]):
            table.tap(*way_in)
            pictures.append(table.pixels())
            table.tap("close" if "log" in way_in else "back")
        public.append((pictures, table.match.view(), table.match.undo_needs_consent, table.lit))
        table.tap("menu", "journal")
        table.tap(*{"confirm"} & table.controls.keys())
        private.append(table.pixels())

    assert public[0] == public[1]
    assert private[0] != private[1]
