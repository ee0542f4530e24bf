"""Roles, turns, names in sentences, conceding, and the people in the hall of fame."""

from random import Random

import pytest

from companion.common.words import naming
from companion.engine.action import act
from companion.engine.events import REPLAY, TABLE
from companion.engine.game import CONCEDED, Result
from companion.engine.memory import keep_memory, memory_of
from companion.games.sauron.fame import hall_of_fame
from companion.games.sauron.rules.game import GAME
from companion.referee.people import rename
from companion.saves.entries import pack_state, unpack_state
from tests.games.sauron.driver import Quest, at_moria, in_turn

PEOPLE = {"sauron": "Max", "frodo": "Ana", "sam": "Bo"}


def signatures(memory):
    return [(feat.signature.sauron, feat.signature.hobbits) for feat in hall_of_fame(memory)]


@pytest.mark.parametrize(
    ("opponent", "roles"), [("player", ["sauron", "frodo", "sam"]), ("die", ["frodo", "sam"])]
)
def test_sauron_comes_first_if_someone_plays_him(opponent, roles):
    assert [role.key for role in GAME.roles({"hobbits": "2", "opponent": opponent})] == roles


@pytest.mark.parametrize(
    ("lines", "turn"),
    [
        ([], "frodo"),
        (["end"], "sauron"),
        (["end", "play hobbit card"], "sam"),
        (["end", "nazgul"], "sauron"),
        (["end", "nazgul", "symbol life"], "fellowship"),
        (["call pippin", "symbol life"], "sauron"),
        (["call pippin", "use sam"], "pippin"),
        (["end", "draw", "wear"], "frodo"),
        (["tile volunteer"], "fellowship"),
        (["finish", "missing 0"], "sam"),
        (["adjust out frodo"], TABLE),
    ],
)
def test_whose_turn_it_is(lines, turn):
    assert GAME.whose_turn(in_turn().play(*lines).match.state) == turn


def test_sentences_speak_to_the_person_and_name_the_figure_that_moves():
    quest = at_moria().play("play hobbit card")

    with naming(PEOPLE):
        assert GAME.prompt(quest.table).startswith("Ana, choose a symbol.")
        assert quest.play("symbol hobbit").story == ["Frodo (Ana) moves to space 1."]
        assert GAME.summary(quest.table) == "Moria, Ana to play"
        assert quest.play("end", "draw").story == ["Max draws a card, and holds 2."]
        assert GAME.prompt(quest.play("adjust out frodo", "score").table).endswith("Max wins.")


@pytest.mark.parametrize(("seat", "winner"), [("fellowship", "sauron"), ("sauron", "fellowship")])
def test_a_side_can_concede_at_every_step(seat, winner):
    match, random = Quest().match, Random(3)

    while not match.result:
        state = match.preview(act("concede", seat))

        assert GAME.result(state) == Result(winner, CONCEDED)
        assert unpack_state(GAME, pack_state(GAME, state)) == state
        assert "up the" in GAME.prompt(GAME.view(state, REPLAY))
        assert hall_of_fame(GAME.remember(state, {})) == ()
        match.play(random.choice(match.actions()))
    assert match.step > 30


def test_the_die_cannot_concede():
    Quest(opponent="die").refuses("concede sauron", "fellowship")


def test_a_signature_holds_five_names_of_twenty_letters():
    first, *others = five = [letter * 20 for letter in "ABCDE"]
    sign = f"sign 2026-03-25 {first} {'M' * 20} {' '.join(others)}"

    quest = in_turn(hobbits=5).play("adjust out frodo", sign, "score")

    assert signatures(GAME.remember(quest.match.state, {})) == [("M" * 20, five)]


@pytest.mark.parametrize(
    ("old", "new", "signed"),
    [
        ("Bo", "Boris", ("Max", ["Ana", "Boris", "Cy"])),
        ("Cy", "Ana", ("Max", ["Ana", "Bo"])),
        ("Ana", "", ("Max", ["Bo", "Cy"])),
        ("Max", "", ("", ["Ana", "Bo", "Cy"])),
    ],
)
def test_the_hall_follows_a_rename_a_merge_and_a_removal(store, old, new, signed):
    quest = in_turn(hobbits=3).play("adjust out frodo", "sign 2026-03-25 Ana Max Bo Cy", "score")
    keep_memory(store, "sauron", GAME.remember(quest.match.state, {}))

    rename(store, old, new)

    assert signatures(memory_of(store, "sauron")) == [signed]


@pytest.mark.saves_on_disk
def test_a_typed_game_puts_its_players_in_the_hall_and_a_scripted_one_does_not(ringtable, store):
    typed = "begin\nadjust out frodo\nscore\n"

    ringtable("play", "sauron", "--player=Max", "--player=Ana", "--player=Bo", typed=typed)
    ringtable("play", "sauron", "--json", "--player=Zoe", typed=typed)

    assert signatures(memory_of(store, "sauron")) == [("Max", ["Ana", "Bo"])]
