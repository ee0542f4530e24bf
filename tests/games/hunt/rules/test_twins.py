"""Two games that differ only in a secret look the same to the table."""

from random import Random

import pytest

from companion.games.hunt.rules.game import GAME
from companion.games.hunt.terms import NIGHT, WRAITHS
from tests.games.hunt.driver import DICE, SHORT_CARD, Hunt, part_one, part_two

SEEDS = range(4)
# Frodo's secret places, Gandalf's, and those that the Nazgûl try in vain are kept apart.
SECRET, GANDALFS, EMPTY = range(11, 18), range(31, 38), range(50, 54)


def seen(hunt):
    match = hunt.match
    public = (hunt.table, match.view(WRAITHS), match.events(), match.events(WRAITHS), hunt.story)
    return (*public, hunt.prompt, GAME.summary(hunt.table), hunt.lights, match.undo_needs_consent)


class Twins:
    def __init__(self, one, other):
        self.games = (one, other)
        assert seen(one) == seen(other)

    @property
    def table(self):
        return self.games[0].table

    def play(self, *lines):
        """A pair of lines is a secret in which the twins differ."""
        for line in lines:
            pair = (line, line) if isinstance(line, str) else line
            for hunt, own in zip(self.games, pair, strict=True):
                hunt.play(own)
            assert seen(self.games[0]) == seen(self.games[1])

    def nazgul_ask_in_vain(self, random):
        nowhere = "III" if self.table.part == 1 else "VI"
        self.play("end", f"search {random.choice(EMPTY)}", random.choice(["answer", "cancel"]))
        self.play(random.choice([f"hunt {random.choice(EMPTY)}", f"perceive {nowhere}"]), "answer")

    def next_turn(self):
        if self.table.step == "ringwraiths":
            self.play("end")
        if self.table.step == "roll":
            self.play(f"roll {DICE}")

    def differ(self):
        return self.games[0].bearer != self.games[1].bearer


def either(random, verb, choices):
    return tuple(f"{verb} {choice}" for choice in random.sample(list(choices), 2))


@pytest.mark.parametrize("seed", SEEDS)
def test_twins_that_differ_in_route_and_information_tokens(seed):
    random = Random(seed)
    twins = Twins(Hunt(), Hunt())
    tokens = [" ".join(map(str, random.sample(SECRET, 4))) for _twin in range(2)]
    twins.play("starts 1 2 3", either(random, "start", "123"))
    twins.play((f"information 41 {tokens[0]}", f"information {tokens[1]} 41"), "give 41")

    while twins.table.track < 15:
        twins.next_turn()
        rests = twins.table.turn == NIGHT and random.random() < 0.5
        twins.play("rest" if rests else either(random, "write", ["dot", *SECRET]))
        twins.nazgul_ask_in_vain(random)
    twins.next_turn()
    twins.play(either(random, "write", ["dot", *SECRET]), "rescue 1", "tile 1", "suffer")

    assert twins.differ()


def test_a_hidden_information_token_looks_like_one_never_held():
    twins = Twins(part_one(), Hunt().sets_up(information=("41", "46", "47", "48", "49")))

    twins.play("write 42", "end", "search 42", "answer", "hunt 42", "answer")

    assert twins.differ()


@pytest.mark.parametrize("turns", range(3))
@pytest.mark.parametrize("flight", ["1", "12"])
def test_twins_that_differ_in_the_escape(turns, flight):
    games = (part_one().frodo_walks(*"." * turns).until_bearers_move() for _twin in range(2))
    twins = Twins(*games)
    twins.play("write dot", "end", "hunt 1", "answer", "end", "involved 1", "tile 1", "suffer")

    twins.play(("escape stay", f"escape {flight}"))
    twins.next_turn()
    twins.play("write dot")
    twins.nazgul_ask_in_vain(Random(turns))

    assert twins.differ()


@pytest.mark.parametrize("seed", SEEDS)
def test_twins_that_differ_in_the_journeys_length_its_rows_and_gandalf(seed):
    random = Random(seed)
    twins = Twins(part_one(), part_one())
    twins.play("write A", "open", ("journey short", "journey long"), either(random, "row", SECRET))
    twins.play(("deeds 4 5 6 8", "deeds 24 25 26 28"), ("start 4", "start 28"))

    while twins.table.track < 13:
        twins.next_turn()
        twins.play(either(random, "row", ["dot", *SECRET]), either(random, "write", GANDALFS))
        twins.nazgul_ask_in_vain(random)
        if twins.table.day == 1 and twins.table.turn == NIGHT:
            twins.play("adjust journey", ("journey short", "journey long"))
            twins.play(*(either(random, "row", SECRET) for _row in range(4)))

    assert twins.differ()


def test_a_remembered_journey_card_looks_like_a_new_one():
    twins = Twins(part_one(), part_one())

    twins.play("write A", "open", (f"journey {SHORT_CARD}", "journey short"), "row 2")
    twins.play("deeds 8 18 28 38", "start 8", f"roll {DICE}", ("move", "row dot"), "write 7", "end")

    assert twins.differ()


def test_a_havens_no_looks_like_any_no():
    twins = Twins(part_two("long 1 9*", havens="on"), part_two("long 1 12", havens="on"))

    twins.play("move", "write 7", "end", "search 9", "answer")

    assert twins.differ()


def test_a_perception_of_frodo_looks_like_one_of_gandalf():
    twins = Twins(part_two("short 2 27"), part_two("short 2 12"))

    twins.play("move", ("write 7", "write 18"), "end", "perceive V", "answer")

    assert twins.table.answer.reply == "yes"


def test_twins_that_differ_in_an_amendment():
    twins = Twins(part_one(), part_one())

    twins.play("write 10", ("adjust journal 1 11 I-C", "adjust held 42 24"))

    assert twins.differ()


CAUGHT = ["end", "hunt 1", "answer", "end", "involved 1", "tile 0", "suffer"]
TO_NIGHT = ["write dot", "end", "end"] * 2


@pytest.mark.parametrize(
    ("begin", "before", "line"),
    [
        (part_one, [], "write 12"),
        (part_one, ["write dot", "end", "adjust move"], "write 12"),
        (part_one, ["write dot", *CAUGHT], "escape 12"),
        (part_one, [*TO_NIGHT, "rest", *CAUGHT], "escape 12"),
        (part_one, ["adjust move", "write dot"] * 15, "write 12"),
        (part_two, [], "row 12"),
        (part_two, ["move"], "write 12"),
        (part_two, ["move", "write 7", "end", "hunt 7", "answer"], "write 12"),
    ],
)
def test_twins_that_differ_in_whether_an_area_was_known(begin, before, line):
    knows = begin(memory={"areas": [[["12", "I-A"]], [["12", "IV-A"]]]}).play(*before)
    learns = begin().play(*before)

    knows.types(line)
    learns.types(line)
    assert (knows.bearer.needs_area, learns.bearer.needs_area) == (None, "12")
    assert seen(knows) == seen(learns)

    learns.types(learns.offers[0])
    assert (knows.table, knows.match.events()) == (learns.table, learns.match.events())
    assert knows.match.undo_needs_consent == learns.match.undo_needs_consent
