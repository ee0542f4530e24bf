"""What every page owes, in each way of playing."""

import pytest

from companion.games.hunt.lessons.lesson import ON_SCREEN
from companion.games.hunt.notation import USUAL_LOCATIONS
from tests.games.hunt.screens.test_hunt import FIRST_TURN, part_two
from tests.ui.owed import Evening, check_what_is_owed

WITH_CARDS = ON_SCREEN | {"cards": "practice"}
EVERY_AREA = [f"adjust area {place} IV-A" for place in USUAL_LOCATIONS]
"""A screen sends an entry and its new area as one step, so the game never waits between them."""
POINTED_OR_TYPED = (
    "cannot get that far|aller aussi loin|is already there|has moved|déjà déplacé|y est déjà"
    "|shields that|starts with room|None of Frodo’s starts|with a Track token"
    "|not on this map|not connected"
)


def keys_for(entry):
    return ["key-mark"] * 2 if entry == "dot" else [f"key-{digit}" for digit in entry.zfill(2)]


def route(frame, action):
    """What is typed, which no random walk would find."""
    verb, words, page = action.verb, action.words, frame.page
    is_on_the_map = "map" in page.scene()
    if verb == "deeds":
        return [*(key for word in words for key in keys_for(word)), "next"]
    if verb == "draw" and is_on_the_map and not page.hand:
        return ["page", "cards", "draw"]
    if verb == "nazgul" and words[1] == "spend" and not page.view.cards:
        return [f"nazgul-{words[0]}", "more", "-".join((verb, *words))]
    if verb == "roll":
        return ["real-dice", *(f"face-{face}" for face in words), "next"]
    if verb in ("search", "hunt"):
        if verb == "search" and not page.view.night_move and not page.seat.keeps_device:
            return [*keys_for(words[0]), "next"]
        return [*["more"] * (verb == "search"), f"ask-{verb}", *keys_for(words[0]), "next"]
    if verb == "spend":
        die = [(die.face, die.spent) for die in page.view.dice].index((words[0], False))
        return opening_the_uses(frame, die, words[1])
    if verb == "write" and is_on_the_map:
        return ["key-mark" if words[0] == "dot" else f"space-{words[0]}", "next"]
    if verb in ("write", "row"):
        return [*keys_for(words[0]), "next" if words[0] == "dot" else "area-IV-A"]
    return None


def opening_the_uses(frame, die, use):
    yield from ("more", f"die-{die}")
    if frame.page.questions.kind == "perceive":
        yield from ("leave", "more", f"use-{use}", f"spend-ring-{use}")
        return
    if not frame.page.questions.lists_uses:
        yield "uses"
    yield f"use-{use}"


EVENINGS = {
    "one screen": {"opening": FIRST_TURN},
    "a phone": {"opening": FIRST_TURN, "phones": True},
    "part 2 on a phone": {"opening": (*part_two("long"), *EVERY_AREA), "phones": True},
    "everyone's phones": {
        "opening": (*FIRST_TURN[:-1], "lead 2", FIRST_TURN[-1]),
        "options": {"players": "3"},
        "guests": ("wraith-1", "wraith-2"),
    },
    "a map": {"options": ON_SCREEN | {"players": "5"}},
    "cards on phones": {"options": WITH_CARDS, "phones": True},
    "against Frodo": {"options": WITH_CARDS, "choices": {"bot": "ringbearer"}},
    "against the Nazgûl": {"options": WITH_CARDS, "choices": {"bot": "ringwraiths"}},
}


@pytest.mark.parametrize("way", EVENINGS)
def test_every_page_tells_its_news_and_offers_what_it_may(table, way):
    evening = Evening(
        "hunt", steps=50, typed_refusals=POINTED_OR_TYPED, route=route, **EVENINGS[way]
    )

    check_what_is_owed(table, evening)
