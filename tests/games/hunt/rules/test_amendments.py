"""Private corrections, and the answers that they change."""

from companion.games.hunt.deduction.history import questions_asked
from tests.games.hunt.driver import LONG_CARD, part_one, part_two

AMENDED = "The Ring-bearer has amended a secret."


def test_an_amendment_that_changes_no_answer_shows_only_that_it_happened():
    hunt = part_one().frodo_walks("10", "11")
    hunt.nazgul_searches("11")
    before = hunt.table

    hunt.play("adjust journal 1 12 I-B")

    assert hunt.bearer.journal == ("1", "12", "11")
    assert (hunt.story, hunt.table) == ([AMENDED], before)


def test_an_amended_entry_changes_its_answers_and_moves_the_track_token():
    hunt = part_one().frodo_walks("10", ".")
    assert [hunt.nazgul_searches(n) for n in (10, 11, 12)] == ["yes", "no", "no"]

    hunt.refuses("adjust journal 1 11", "area of 11")
    hunt.play("adjust journal 1 11 I-B")

    assert hunt.story == [
        AMENDED,
        "New answer. Search at 10: No.",
        "New answer. Search at 11: Yes.",
        "Remove the Track token from 10.",
        "Lay a Track token on 11, Eye side up.",
    ]
    assert hunt.table.track_tokens == {"11": "eye"}
    assert [asked.amended for asked in questions_asked(hunt.match.events())] == [True, True, False]
    assert hunt.match.undo_needs_consent


def test_a_question_is_answered_again_as_of_when_it_was_asked():
    hunt = part_one().frodo_walks("10")
    hunt.nazgul_searches("12")

    assert hunt.frodo_walks("11").play("adjust journal 2 12 I-A").story == [AMENDED]


def test_an_amended_area_changes_a_perception():
    hunt = part_one().frodo_walks("22")
    assert hunt.nazgul_perceives("II-B") == "no"

    assert hunt.play("adjust area 22 II-B").table.answer.reply == "yes"


def test_an_amendment_takes_back_an_information_token_that_frodo_had_hidden():
    hunt = part_one().frodo_walks("24")
    assert hunt.asks("search 42").information

    hunt.play("adjust journal 1 42 I-A")

    assert (hunt.table.found, hunt.table.powers, hunt.bearer.hidden) == (("41",), 1, ("42",))


def test_an_amended_token_is_found_by_an_earlier_search():
    hunt = part_one().frodo_walks(".")
    hunt.nazgul_searches("24")

    assert hunt.play("adjust held 42 24").table.found == ("41", "24")


def test_an_amendment_brings_on_an_encounter_or_calls_off_one_not_yet_begun():
    hunt = part_one().frodo_walks("10")
    hunt.nazgul_hunts("11")
    assert hunt.play("adjust journal 1 11 I-A", "end").table.step == "encounter"

    hunt.play("adjust journal 1 12 I-A")

    assert (hunt.table.step, hunt.lights.eye) == ("ringwraiths", "off")


def test_an_exit_cannot_be_amended_in():
    part_one().frodo_walks("10").refuses("adjust journal 1 A", "exit ends the Part")


def test_a_question_from_a_rubbed_out_step_tells_nothing_of_the_new_entry():
    hunt = part_one().frodo_walks("10", "11")
    hunt.nazgul_searches("12")
    hunt.play("adjust track -1", "adjust move", "write 12")

    assert hunt.play("adjust area 10 I-B").story == [AMENDED]


def test_an_amended_row_changes_its_answers_and_keeps_the_later_rows():
    hunt = part_two().frodo_follows_the_card(to_row=2)
    hunt.nazgul_searches("11")

    hunt.play("adjust row 2 11 IV-A")

    assert hunt.table.track_tokens == {"11": "eye"}
    assert hunt.bearer.journey[:6] == ("2", ".", "11", ".", ".", "23")


def test_an_amended_length_changes_the_limit_and_drops_the_other_decks_rows():
    hunt = part_two().play("move", "adjust length long")

    assert (hunt.bearer.limit, hunt.bearer.journey) == (14, ("2", "."))


def test_amending_the_length_to_what_it_is_keeps_the_havens():
    hunt = part_two(LONG_CARD, havens="on").frodo_follows_the_card(to_row=4)

    assert hunt.play("adjust length long").nazgul_searches(8) == "no"


def test_an_amendment_makes_gandalf_flee_or_spares_him_the_flight():
    hunt = part_two().play("move").gandalf_rides(7)
    hunt.nazgul_hunts(9)
    hunt.play("search 30")

    assert hunt.play("adjust journal 1 9 IV-A").table.step == "flight"
    assert hunt.play("adjust journal 1 8").table.step == "question"
    assert hunt.play("adjust journal 1 9 IV-A", "write 31").table.step == "question"


def test_an_amendment_moves_a_revealed_gandalf():
    hunt = part_two(dice="shadows 1").play("move").gandalf_rides(7).play("reveal", "discard shadow")

    assert hunt.play("adjust journal 1 9 IV-A").table.gandalf_revealed == "9"


def test_amending_gandalfs_start_gives_the_other_token_back_as_a_deed():
    hunt = part_two().play("adjust journal 0 18 V-A")

    assert hunt.bearer.deeds == ("8", "28", "38")
    hunt.refuses("adjust held 28 18", "drawn earlier")


def test_gandalfs_journal_still_needs_its_areas_once_he_is_out():
    hunt = part_two().play("move").gandalf_rides("A").play("rivendell")

    hunt.refuses("adjust journal 0 9", "area of 9")


def test_an_amendment_between_two_routes_puts_no_track_token_back():
    hunt = part_two().frodo_follows_the_card(to_row=2).gandalf_rides(7)
    hunt.is_caught(10, 0).play("suffer", "reroute", "adjust journal 2 10")

    assert hunt.table.answer.gandalf
    assert hunt.table.track_tokens == {}
