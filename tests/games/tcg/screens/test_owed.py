"""What every page owes, in random play. The listed actions' invented cards are the decks."""

import pytest

from companion.games.tcg.cards import examples
from companion.games.tcg.cards.card import fold
from companion.games.tcg.cards.decks import DeckCard
from tests.games.tcg.library.importing import library_of
from tests.ui.owed import Evening, check_what_is_owed

DECKS = {f"deck-{player}": "Examples" for player in (1, 2, 3)}
A_DIMMED_CARD = (
    "is unique|is played in|but the pool holds|needs a bearer|at most nine|Finish healing"
    "|only companions and the Ring|se joue (à|en) |mais la réserve contient"
)
"""A tile that says why it cannot be played offers the override, which card texts need."""


def route(frame, action):
    page, verb, words = frame.page, action.verb, action.words
    if verb == "play":
        bearers = [word.replace("=", "-") for word in words if word.startswith("on=")]
        return ["play", f"pick-{fold(words[1])}", *bearers]
    if verb == "assign":
        is_lifted = page.cards.lifted == int(words[0])
        return [f"card-{word}" for word in words[is_lifted:]]
    if verb in ("reshuffle", "ring", "killed") or (verb == "burden" and page.view.step != "bearer"):
        return ["events", "-".join((verb, *words))]
    return {
        "fight": ["form-fight", "key-7", "next", "key-5", "next"],
        "companion": ["form-companion", "number-2"],
        "spend": ["events" if page.view.step == "site" else "pool", "spend-1"],
        "twilight": ["eye"],
    }.get(verb)


@pytest.mark.parametrize(
    ("options", "phones", "guests"),
    [
        ({"players": "3", "maneuver": "on"}, False, ()),
        ({"depth": "full"}, False, ()),
        ({"depth": "full", "players": "3", "maneuver": "on"}, True, ()),
        ({"players": "3"}, False, ("player1", "player3")),
        ({"depth": "full"}, False, ("player1", "player2")),
    ],
    ids=["light", "full", "phones", "light-guests", "full-guests"],
)
def test_every_page_gives_what_it_owes(table, options, phones, guests):
    library = library_of(table.store)
    table.store.write("decks", "Examples", [DeckCard(library.add(c), 1) for c in examples.CARDS])
    is_full = "depth" in options
    evening = Evening(
        "tcg",
        options,
        DECKS if is_full else {},
        phones,
        guests,
        steps=100,
        typed_refusals=A_DIMMED_CARD if is_full else "(?!)",
        route=route,
    )

    check_what_is_owed(table, evening)
