import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.common.errors import Refusal, RuleRefusal
from companion.engine.action import Action, act, parse_action
from companion.referee.match import Match
from tests.engine.tally import TALLY


@pytest.fixture
def match(store):
    return Match.start(TALLY, store, seed=5)


def rolls(match, count):
    faces = []
    for _roll in range(count):
        before = match.state.total
        match.play(act("throw"))
        match.roll()
        faces.append(match.state.total - before)
    return faces


def test_a_refused_step_changes_nothing_even_if_it_began_well(match):
    with pytest.raises(RuleRefusal, match="At most six"):
        match.play(act("add", 1), act("add", 7))

    assert (match.step, match.state.total) == (0, 0)


def test_an_override_is_seen_by_the_table(match):
    match.play(parse_action("force add 7"))

    assert match.state.total == 7
    assert match.story() == ["The table overrode a rule."]


def test_rolls_depend_on_the_seed_and_on_nothing_that_players_do(store, match):
    other = Match.start(TALLY, store, seed=5)
    other.play(act("end"), act("add", 2))

    assert rolls(match, 8) == rolls(other, 8) != rolls(Match.start(TALLY, store, seed=6), 8)


def test_undoing_a_roll_gives_the_same_dice_again(match):
    first = rolls(match, 8)
    for _step in range(16):
        match.undo()

    assert rolls(match, 8) == first


def test_chance_is_no_step_of_its_own_when_the_app_rolls_by_itself(store):
    match = Match.start(TALLY, store, auto_roll=True)

    match.play(act("throw"))
    assert (match.step, match.seat) == (1, "left")
    match.undo()
    assert (match.step, match.state.total) == (2, 0)


def test_undo_is_free_until_the_turn_passes_or_a_die_is_rolled(match):
    match.play(act("add", 1))
    assert not match.undo_needs_consent
    match.play(act("end"))
    assert match.undo_needs_consent
    rolls(match, 1)
    assert match.undo_needs_consent

    match.undo()
    assert match.events()[-1].kind == "undo-agreed"


def test_there_is_nothing_to_undo_at_the_start(match):
    with pytest.raises(Refusal, match="nothing to undo"):
        match.undo()


def test_a_seat_observes_its_own_secrets_and_not_what_was_undone(match):
    match.play(act("add", 1))
    match.play(act("add", 2))
    match.undo()

    assert [e.facts["points"] for e in match.events("left") if e.kind == "added"] == [1]
    assert [event.kind for event in match.events("right")] == ["undo"]


def test_a_correction_sets_or_moves_a_counter(match):
    match.play(act("adjust", "total", 40), act("adjust", "total", "-3"))

    assert match.state.total == 37


@pytest.mark.parametrize(
    ("options", "named"), [({"stort": "0"}, "start"), ({"start": "5"}, "0, 90")]
)
def test_a_bad_option_names_the_good_ones(store, options, named):
    with pytest.raises(Refusal, match=named):
        Match.start(TALLY, store, options)


@given(st.lists(st.text(st.characters(categories="LNPS") | st.just(" "), max_size=12), max_size=4))
def test_any_words_survive_being_typed_back(words):
    action = Action("play", tuple(words))

    assert parse_action(str(action)) == action


@pytest.mark.parametrize("line", ["", "  ", 'say "unclosed', "x" * 2001, "write \0"])
def test_a_line_that_is_no_action_is_refused(line):
    with pytest.raises(Refusal):
        parse_action(line)
