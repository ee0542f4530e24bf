"""The fuzzing targets on any machine, with seeded changes, and each parser past its limit."""

import json
from random import Random

import pytest

from companion.common.errors import Problem, Refusal
from companion.engine.action import MAX_LINE, parse_action
from companion.engine.catalogue import find_game
from companion.games.hunt.boards.reader import read_board
from companion.games.tcg.cards.decks import read_deck
from companion.referee.archive import export_game
from companion.referee.match import Match
from companion.saves.store import Store
from tests.fuzz.targets import TARGETS
from tests.saves.importing import import_game


def mutated(data, random):
    data = bytearray(data)
    for _change in range(random.randint(1, 3)):
        at, other = random.randrange(len(data) + 1), random.randrange(len(data) + 1)
        pieces = (b"", random.randbytes(1), b"9", b"-1", data[other : other + 12])
        data[at : at + random.randrange(3)] = random.choice(pieces)
    return bytes(data)


@pytest.mark.parametrize("name", TARGETS)
def test_a_spoilt_input_is_read_or_refused_with_a_sentence(name):
    target, random, read = TARGETS[name], Random(1), 0
    seeds = target.seeds()
    for data in [*seeds[:4], *(mutated(random.choice(seeds), random) for _n in range(150))]:
        try:
            target.read(data)
            read += 1
        except Problem as problem:
            assert str(problem)
    assert read >= len(seeds[:4])


@pytest.mark.parametrize(
    ("command", "limit"),
    [
        (["board", "check"], 1_000_000),
        (["cards", "import"], 16_000_000),
        (["saves", "import"], 64_000_000),
        (["play", "confrontation", "--set"], 1_000_000),
    ],
)
def test_a_file_past_its_limit_is_refused_unread(ringtable, tmp_path, command, limit):
    with (path := tmp_path / "huge").open("wb") as file:
        file.truncate(limit + 1)

    done = ringtable(*command, f"position={path}" if "--set" in command else path)

    assert done.returncode == 1
    assert f"larger than {limit:,} bytes" in done.stderr


def test_text_past_its_limit_is_refused():
    with pytest.raises(Refusal, match="at most 2000"):
        parse_action("x" * (MAX_LINE + 1))
    assert "1 MB" in str(read_board("#" * 1_000_001)[0])
    with pytest.raises(Refusal, match="1,000 lines"):
        read_deck("1 Reed Spear\n" * 1001)


@pytest.mark.parametrize(
    ("field", "spoil"),
    [
        ("state", lambda entry: entry["state"]["fields"].update(turn=1)),
        ("state", lambda entry: entry["state"]["fields"].update(players=[])),
        ("events", lambda entry: entry["events"].append({"kind": "skirmish"})),
    ],
)
def test_a_save_that_could_not_be_listed_or_told_is_refused(store, field, spoil):
    match = Match.start(find_game("tcg"), Store(None), seed=1, auto_roll=True)
    save = json.loads(export_game(match.store, match.id, reveal=True))
    spoil(save["entries"][0])

    with pytest.raises(Problem, match=rf"damaged: entries\[0\].{field}"):
        import_game(store, json.dumps(save), find_game)
    assert store.count_games() == 0
