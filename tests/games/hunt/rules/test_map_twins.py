"""On a map too, games that differ only in a secret look the same to the table."""

from random import Random

import pytest

from companion.games.hunt.terms import NIGHT
from tests.games.hunt.driver import DICE, Hunt
from tests.games.hunt.maps import FRAGMENTS, PARTIAL, known_to_the_table, on_fragments
from tests.games.hunt.rules.test_twins import seen


def shown(hunt):
    match = hunt.match
    wraiths_offers = hunt.offers if match.seat == "ringwraiths" else None
    return seen(hunt), match.seat, wraiths_offers, known_to_the_table(hunt)


def both(twins, *lines):
    for line in lines:
        for hunt, own in zip(twins, (line, line) if isinstance(line, str) else line, strict=True):
            hunt.play(own)
        assert shown(twins[0]) == shown(twins[1])


def each(twins, random, verb):
    """Each makes its own secret choice, short of an exit."""
    offers = (
        [o for o in hunt.offers if o.startswith(verb) and o[-1] not in "ABC"] for hunt in twins
    )
    both(twins, tuple(map(random.choice, offers)))


def dealt_twins(**options):
    twins = [Hunt(board="practice", **options) for _twin in range(2)]
    both(twins, ("start 1", "start 8"), ("information 2 10 14 17 19", "information 2 20 24 30 35"))
    both(twins, "give 2")
    return twins


@pytest.mark.parametrize("nazgul", ["off", "on"])
def test_twins_that_were_dealt_different_tokens_and_walk_different_ways(nazgul):
    random, twins = Random(0), dealt_twins(nazgul=nazgul)

    while twins[0].table.track < 6:
        table = twins[0].table
        if table.step in ("place", "roll"):
            both(twins, twins[0].offers[0])
            continue
        each(twins, random, "rest" if table.turn == NIGHT else "write")
        both(twins, "end", "search 43" if nazgul == "off" else "nazgul 4 search", "answer", "end")

    assert twins[0].bearer.journal != twins[1].bearer.journal


def test_twins_that_were_dealt_different_cards_and_deed_tokens():
    random, twins = Random(0), dealt_twins()
    both(twins, f"roll {DICE}", ("force write A", "force write C"), "open")
    both(twins, ("deal 1 19", "deal 18 36"), ("journey short", "journey long"))
    both(twins, ("deeds 1 10 14 16", "deeds 18 23 27 16"), "start 16", f"roll {DICE}")

    both(twins, "move", "write 16", "end", "hunt 16", "answer", ("write 28", "write 1"), "end")
    both(twins, "adjust journey", ("deal 2", "deal 20"), "adjust fellowship 1", "move")
    both(twins, ("force write 20", "force write 20"), "reveal", "discard ring", "end", "end")
    both(twins, ("deal 32 35", "deal 10 14"))
    each(twins, random, "write")

    assert twins[0].bearer.limit != twins[1].bearer.limit


def test_an_override_looks_the_same_whether_or_not_it_broke_the_map():
    twins = [on_fragments(), on_fragments()]

    both(twins, ("force write dot", "force write 47"), "end", "search 22", "answer")
    both(twins, ("force adjust journal 0 2", "force adjust area 47 I-A"))

    assert twins[0].bearer != twins[1].bearer


def test_an_unmapped_move_looks_like_a_mapped_one():
    twins = [on_fragments(board_file=PARTIAL) for _twin in range(2)]

    both(twins, ("write dot", "write 12"), "end", "search 22", "answer")

    assert twins[0].bearer.journal != twins[1].bearer.journal


def test_an_escape_on_the_map_looks_like_staying():
    twins = [
        on_fragments(board_file=FRAGMENTS).frodo_walks(".").is_caught(1, 0) for _twin in range(2)
    ]

    both(twins, "suffer", ("escape stay", "escape 10"))

    assert twins[0].bearer.reach != twins[1].bearer.reach
