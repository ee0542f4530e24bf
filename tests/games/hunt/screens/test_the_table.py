"""What the table sees and hears."""

from random import Random

import pytest

from companion.engine.action import act
from companion.games.hunt.boards.reader import parse_board
from companion.games.hunt.boards.shelf import practice_text
from companion.games.hunt.lessons.demo import Player
from companion.games.hunt.screens.dice_tray import DiceTray
from companion.games.hunt.words.labels import describe
from companion.ui.frame.script import confirming
from companion.ui.kit.box import UPRIGHT
from companion.ui.kit.marks import Icon, Picture
from companion.ui.kit.page import Page
from tests.games.hunt.screens.test_hunt import (
    DICE,
    ESCAPE,
    FIRST_TURN,
    KNOWS_TEN,
    LETTER,
    WRAITHS_TURN,
    part_two,
)
from tests.ui.owed import texts_of

NIGHT = (*WRAITHS_TURN, "end", "write dot", "end", "end")
TRACKED = {"board": "practice", "nazgul": "on", "order": "book"}
PLACED = (
    "start 8",
    "information 2 17 20 41 50",
    "give 2",
    *(f"place {n}" for n in (34, 38, 25, 48)),
)


def pictures(table):
    return [mark.name for mark in table.shell.page.plain_marks() if isinstance(mark, Picture)]


def test_day_night_and_a_night_move_each_have_their_sky(table):
    skies = []
    for lines in (WRAITHS_TURN, (*NIGHT, "rest", "end"), (*NIGHT, "write dot", "end")):
        table.open("hunt", *lines)
        skies.append(pictures(table)[0])

    assert skies == ["hunt/day", "hunt/night", "hunt/night-move"]


def test_under_a_new_question_the_last_answer_names_its_own(table):
    table.open("hunt", *WRAITHS_TURN, "hunt 1", "answer")
    assert table.sees("Frodo is here!")

    table.tap("key-3")

    shown = [text for text in texts_of(table.shell) if "Frodo is here!" in text]
    assert table.sees("Search at 3_") and len(shown) == 1
    assert shown[0].startswith("Hunt at 1: Frodo is here!")


def test_big_moments_have_their_sounds(table):
    heard = []
    table.shell.speaker = lambda sound, volume: heard.append(sound)
    table.open("hunt", *WRAITHS_TURN, "end", "write dot", "end")

    for line in ("end", "write dot", "end", "hunt 1", "answer", "end", "involved 2", "tile 1"):
        table.play(line)

    assert heard == ["nightfall", "rider", "found", "clash", "tile"]


def test_a_token_found_names_its_power(table):
    table.open("hunt", *WRAITHS_TURN, "search 14", "answer")

    assert table.sees("Any two dice pay for a Hunt or a Perception.")


def test_a_company_card_is_recalled_at_its_moment_and_flipped_from_the_main_page(table):
    table.open("hunt", *NIGHT)
    assert table.sees("Sam: his first ability")

    table.tap("company-sam", "adjust-flip-sam")

    assert not table.sees("first ability")


def test_a_lasting_effect_is_marked_and_ended(table):
    table.open("hunt", *WRAITHS_TURN)

    table.tap("more", "cards", "lasting", "effect-ally", "effect-region", "area-II-B", "more")
    assert "II-B" in table.texts
    table.tap("cards", "lasting", "effect-off-0", "more")
    assert "II-B" not in table.texts


def test_a_card_cancels_a_spent_die_on_screen(table):
    table.open("hunt", *WRAITHS_TURN, "adjust ally 12")

    table.tap("more", "use-ally", "ally-12", "more", "cancel")

    assert table.match.view().allies == ("12",)


def test_an_escape_shows_its_two_bonus_dots(table):
    table.open("hunt", *ESCAPE)
    table.tap("curtain")

    assert table.sees("1 written + 2 for the Escape")


def test_revealing_gandalf_asks_whether_a_nazgul_is_there(table):
    table.open("hunt", *part_two("short"), "row dot", "write 8")
    table.tap("curtain", "reveal")

    assert table.sees("Is a Nazgûl in Gandalf’s location?")


@pytest.mark.parametrize(
    ("before", "line"), [((), "add Strider and Merry"), (("adjust merry",), "already joined")]
)
def test_part_twos_checklist_knows_of_merry(table, before, line):
    table.open("hunt", *FIRST_TURN, *before, "write A", "open")

    assert table.sees(line)


def test_part_one_is_laid_open_at_bree_only_if_both_sides_agree(table):
    table.open("hunt", *KNOWS_TEN, "write 10", "end", "search 10", "answer", "end", "write A")

    table.tap("recap", "agree-0")
    assert not table.match.view().recap
    table.tap("agree-1")

    assert table.sees("A Search at 10, where a Hunt would have found Frodo.")


def test_a_game_that_ends_in_part_one_lists_the_maps_near_misses_too(table):
    hunted = ("write dot", "end", "adjust nazgul 1 8", "nazgul 1 hunt", "cancel")
    table.open("hunt", *PLACED, DICE, *hunted, "adjust corruption 12", options=TRACKED)

    table.tap("look-over", "agree-0", "agree-1")

    assert table.sees("A card cancelled the Hunt that would have found Frodo at 8.")


def test_the_last_recap_shows_all_of_gandalfs_journal(table):
    rides = [line for n in range(60, 90) for line in (f"force write {n}", "area V-A")]
    table.open("hunt", *part_two("short"), *rides, "adjust corruption 12")

    table.tap("look-over", "agree-0", "agree-1")

    assert {str(n) for n in range(60, 90)} <= set(table.texts)


def test_each_outcome_has_its_own_scene(table):
    scenes = set()
    for lines in (FIRST_TURN, (*FIRST_TURN, *["adjust move", "write dot"] * 16), part_two("short")):
        table.open("hunt", *lines, "adjust corruption 12")
        scenes.add(pictures(table)[0])

    assert len(scenes) == 3


def test_the_next_figure_is_ready_and_a_tap_on_another_selects_it(table):
    table.open("hunt", *PLACED, DICE, "write dot", "end", options=TRACKED)
    table.tap("ask-search", "next", "space-32")
    assert table.game.page.map.riders.chosen == 2

    table.tap("figure-4")

    assert table.game.page.map.riders.chosen == 4


def test_the_map_zooms_in_on_frodo_and_can_still_be_tapped(table):
    table.open("hunt", *PLACED, DICE, options=TRACKED)
    table.tap("curtain")
    assert table.sees("0/12") and "space-50" in table.controls

    table.tap("zoom", "zoom")
    assert "space-50" not in table.controls
    table.tap("space-11", "next")

    assert table.match.view("ringbearer").journal == ("8", "11")


def test_every_page_of_a_kept_game_has_an_upright_layout(table):
    table.open("hunt", *LETTER[:-1], lock="open")
    player, scenes = Player(table.game, Random(1)), set()
    for name in confirming(table.shell, _letting_the_app_answer(table, player.taps())):
        table.finger.tap(name)
        if table.shell.stack.top is table.game and table.game.scene() not in scenes:
            scenes.add(table.game.scene())
            page = Page(table.shell.stage.ruler, UPRIGHT)
            table.game.draw(page)
            for shown, control in page.controls.items():
                assert control.box.within(UPRIGHT) == pytest.approx(control.box), shown
                assert min(control.box.w, control.box.h) >= 47.5, shown

    assert len(scenes) > 15


def _letting_the_app_answer(table, taps):
    for name in taps:
        if name.startswith(("ask-", "key-")) and "ask" in table.controls:
            yield "ask"
        yield name


def test_the_dice_tray_rolls_spends_and_adds_the_lords_die(table):
    tray = DiceTray(table.shell.host_for("hunt"))
    table.shell.run(lambda: table.shell.stack.open(tray))

    table.push("eye")
    table.tap("die-1")
    assert [die.spent for die in tray.dice] == [False, True, False, False, False, False]
    table.tap("reroll")
    assert "die-1" not in table.controls
    table.tap("die-0", "lord", "next")

    assert [die.spent for die in tray.dice] == [False] * 7
    assert table.store.count_games() == 0


def test_the_dice_tray_keeps_the_days_dice_and_a_roll_can_be_undone(table):
    def open_a_tray():
        tray = DiceTray(table.shell.host_for("hunt"))
        table.shell.run(lambda: table.shell.stack.open(tray))
        return tray

    first = open_a_tray()
    table.tap("next", "die-1", "back")
    second = open_a_tray()
    assert second.dice == first.dice and second.dice[1].spent

    table.tap("next", "undo")

    assert second.dice == first.dice


def test_a_lit_company_card_tells_its_two_abilities_apart(table):
    table.open("hunt", *NIGHT)

    table.tap("company-sam")
    assert table.sees("Sam: use the upper ability") and table.sees("For its lower ability")
    table.tap("ability-sam", "counters", "corruption-more", "close")

    assert not any(card.flipped for card in table.match.view().company)


def test_the_first_question_shows_the_mark_of_a_start(table):
    table.open("hunt")

    assert "hunt/topics/frodo-starts" in pictures(table) and table.sees("blue: Frodo’s starts")


def test_a_hint_names_its_die_and_its_place():
    chart = parse_board(practice_text()).map(1)

    assert "Ring" in describe(act("nazgul", 1, "spend", "ring", "step"), chart)
    assert "near" in describe(act("nazgul", 1, "move", "fork6"), chart)


@pytest.mark.parametrize(
    ("deed", "words"),
    [
        ("hunt 10", "Hunt at 10, with this die: Sword."),
        ("perceive II", "II, with this die: Ring."),
        ("hunt 10 ring sorcery", "Hunt at 10, with these dice: Ring and Sorcery."),
        ("search 10", "Search at 10"),
    ],
)
def test_a_hint_to_ask_names_the_dice_that_pay(table, deed, words):
    table.open("hunt", *PLACED, DICE, "write dot", "end", options=TRACKED)

    what, _why = table.game.page.describe(act("nazgul", 1, *deed.split())).split("\n")
    assert what.endswith(words.removesuffix(".") + ".")


def test_on_the_map_the_step_has_a_walker_and_the_bar_tells_the_day(table):
    table.open("hunt", *PLACED, DICE, "write dot", "end", options=TRACKED)

    icons = [mark.name for mark in table.shell.page.plain_marks() if isinstance(mark, Icon)]
    assert (icons.count("walker"), icons.count("sun")) == (1, 1) and table.sees("Day 1, first turn")
