"""What every page owes, in each way of playing."""

import pytest

from companion.games.hunt.lessons.lesson import ON_SCREEN
from tests.games.hunt.screens.test_hunt import FIRST_TURN, part_two
from tests.ui.owed import Evening, check_what_is_owed

WITH_CARDS = ON_SCREEN | {"cards": "practice"}
TYPED = "cannot get that far|is already there|has moved|shields that|No Nazgûl can be at|starts with room"


def keys_for(entry):
    return ["key-mark"] * 2 if entry == "dot" else [f"key-{digit}" for digit in entry.zfill(2)]


def route(frame, action):
    """What is typed, which no random walk would find."""
    verb, words, page = action.verb, action.words, frame.page
    if verb in ("starts", "information", "deeds"):
        return [*(key for word in words for key in keys_for(word)), "next"]
    if verb == "roll":
        return ["real-dice", *(f"face-{face}" for face in words), "next"]
    if verb in ("search", "hunt"):
        return ["ask"] * (page.scene().count("aloud")) + [
            f"ask-{verb}",
            *keys_for(words[0]),
            "next",
        ]
    return None


EVENINGS = {
    "one screen": {"opening": FIRST_TURN},
    "aloud": {"opening": FIRST_TURN, "choices": {"lock": "open"}},
    "a phone": {"opening": FIRST_TURN, "phones": True},
    "part 2 on a phone": {"opening": part_two("long"), "phones": True},
    "a map": {"options": ON_SCREEN | {"players": "5"}},
    "cards on phones": {"options": WITH_CARDS, "phones": True},
    "against Frodo": {"options": WITH_CARDS, "choices": {"bot": "ringbearer"}},
    "against the Nazgûl": {"options": WITH_CARDS, "choices": {"bot": "ringwraiths"}},
}


@pytest.mark.parametrize("way", EVENINGS)
def test_every_page_tells_its_news_and_offers_what_it_may(table, way):
    evening = Evening("hunt", steps=36, typed_refusals=TYPED, route=route, **EVENINGS[way])

    check_what_is_owed(table, evening)
