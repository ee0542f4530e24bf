"""What every page owes, in random play."""

import pytest

from companion.games.confrontation.content import SEATS
from companion.ui.game.entries import control_name
from tests.ui.owed import Evening, check_what_is_owed

EVERYTHING = {"mode": "draft", "special": "on"}
EVENINGS = {
    "one screen": (EVERYTHING, {"cards": "screen"}, False),
    "phones": ({"special": "draw"}, {"cards": "screen"}, True),
    "phones and real cards": ({"edition": "2002", "special": "on"}, {"cards": "real"}, True),
    "against the app": ({"mode": "variant"}, {"bot": "sauron"}, False),
    "one pad": (EVERYTHING | {"play": "pad"}, {"cards": "real"}, False),
    "one pad and phones": (EVERYTHING | {"play": "pad"}, {"cards": "screen"}, True),
}
WITH_GUESTS = {
    "every move": ({"special": "draw"}, {"cards": "real"}),
    "one pad": (EVERYTHING | {"play": "pad"}, {"cards": "real"}),
}


def route(frame, action):
    while frame.page.lingers:
        yield "next"
    if action.verb == "move":
        yield from (f"piece-{action.word(0)}", f"region-{action.word(1)}")
    elif action.verb in ("place", "draft"):
        yield from (*[control_name(action)] * (action.verb == "draft"), "next")
    elif action.verb == "special" and "more" in frame.shell.keys:
        yield from ("more", f"aim-{action.word(0)}", control_name(action))
    elif action.verb == "ending":
        yield from ("record", control_name(action), "next")
    elif action.verb == "card":
        acting = frame.public.seat.acting
        yield f"card-{acting}-{action.word(0)}"
        yield from [n for n in frame.shell.keys if n.startswith("card-") and acting not in n][:1]
    else:
        yield control_name(action)


@pytest.mark.parametrize("name", EVENINGS)
def test_every_page_gives_what_it_owes(table, name):
    options, choices, phones = EVENINGS[name]

    check_what_is_owed(
        table, Evening("confrontation", options, choices, phones, steps=70, route=route)
    )


@pytest.mark.parametrize("name", WITH_GUESTS)
def test_everyones_phone_gives_what_it_owes(table, name):
    options, choices = WITH_GUESTS[name]

    check_what_is_owed(
        table, Evening("confrontation", options, choices, guests=SEATS, steps=70, route=route)
    )
