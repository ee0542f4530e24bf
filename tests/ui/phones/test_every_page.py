"""Random games, with every seat on a phone: each page is upright, and fit for a thumb."""

from functools import partial
from itertools import combinations
from random import Random

import pytest

from companion.ui.shell.finger import Finger
from tests.ui.owed import seat_everyone

SMALLEST = 44 * 480 / 360
"""44 CSS pixels, on a phone that is 360 wide."""
LEFT_ALONE = ("home", "done", "language")
GAMES = {
    "hunt": ("hunt", {}),
    "hunt with cards": ("hunt", {"board": "practice", "cards": "practice", "order": "book"}),
    "confrontation": ("confrontation", {"mode": "draft", "special": "on"}),
    "tcg": ("tcg", {"depth": "full"}),
}


def faults_of(phone):
    scene, controls = phone.stack.top.scene(), phone.page.controls
    if not phone.page.is_upright:
        yield scene, "on its side"
        return
    for name, control in controls.items():
        if min(control.box.w, control.box.h) < SMALLEST:
            yield scene, name, round(control.box.w), round(control.box.h)
    for (one, a), (other, b) in combinations(controls.items(), 2):
        if not (a.is_spot or b.is_spot) and a.box.overlaps(b.box):
            yield scene, one, other


@pytest.mark.parametrize("name", GAMES)
def test_every_key_on_a_phone_is_44_pixels_each_way(table, name):
    game, options = GAMES[name]
    table.open(game, options=options, cards="screen")
    phones, random, faults = seat_everyone(table).values(), Random(1), set()
    match, referee = table.match, table.referee

    for _turn in range(150):
        if match.result:
            break
        for phone in phones:
            for _tap in range(2):
                if names := [name for name in phone.page.controls if name not in LEFT_ALONE]:
                    Finger(phone).tap(random.choice(names))
                faults.update(faults_of(phone))
            phone.run(lambda phone=phone: phone.stack.close_above(phone.stack.bottom))
        if listed := match.actions():
            table.shell.run(partial(referee.make, partial(match.play, random.choice(listed))))
        table.finger.wait(2)
        faults.update(fault for phone in phones for fault in faults_of(phone))

    assert not faults, "\n".join(sorted(map(str, faults)))
