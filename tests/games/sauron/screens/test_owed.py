"""The game has no secret and no bot, so every display shows the one page."""

from dataclasses import replace

import pytest

from companion.ui.game.entries import control_name
from tests.ui.owed import Evening, check_what_is_owed

MORIA = ("begin", "onward", "onward", "begin")
EVENINGS = {
    "usual": Evening("sauron", steps=60),
    "fullest": Evening(
        "sauron", {"hobbits": "5", "dark": "on", "foes": "on"}, opening=MORIA, steps=60
    ),
    "phones": Evening(
        "sauron", {"hobbits": "3"}, guests=("sauron", "frodo", "sam"), opening=MORIA, steps=50
    ),
    "the die": Evening("sauron", {"opponent": "die", "sauron": "15"}, steps=40),
    "mordor": Evening(
        "sauron", opening=("adjust place mordor", "begin", "draw", "finish"), steps=30
    ),
}


def way_to(frame, action):
    """Through the menus that the action belongs in, turning their pages."""
    shell, name = frame.shell, control_name(action)
    group = next(offer.group for offer in frame.page.seat.offers() if offer.action == action)
    if action.verb == "roll":
        name = f"face-{action.word(0)}"
    elif group in ("eye", "next"):
        name = group
    doors = {"power": ["powers", "-".join(("use", *action.words[:1]))], "event": ["events"]}.get(
        group, []
    )
    doors += ["tokens"] if action.verb == "token" else []
    while name not in shell.page.controls:
        door = next(
            (d for d in (*doors[::-1], "page-later", "more") if d in shell.page.controls), None
        )
        if not door:
            return
        yield door
    yield name
    if "chosen" in shell.page.controls:
        yield "chosen"


@pytest.mark.parametrize("name", EVENINGS)
def test_every_page_gives_what_it_owes(table, name):
    check_what_is_owed(table, replace(EVENINGS[name], route=way_to))
