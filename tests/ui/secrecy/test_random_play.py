"""Seeded random play through the real screens of every game, with every lock."""

from random import Random

import pytest

from companion.games.confrontation.screens.own import OwnScreen
from companion.games.hunt.screens.journal.screen import JournalScreen
from tests.ui.secrecy.monkey import Monkey, news, sit_down

LOCKS = ("tap", "pin", "token")
ON_THE_MAP = {"board": "practice", "nazgul": "on", "draw": "app"}
SECRET_TABLES = [
    *(("hunt", lock, {}, {}) for lock in LOCKS),
    ("hunt", "tap", ON_THE_MAP, {}),
    *(("confrontation", lock, {"special": "on"}, {"cards": "screen"}) for lock in LOCKS),
    ("confrontation", "tap", {"mode": "draft"}, {"cards": "real"}),
    ("confrontation", "token", {"play": "pad"}, {"cards": "screen"}),
]
OPEN_TABLES = [
    ("hunt", "open", {}, {}),
    ("sauron", "tap", {}, {}),
    ("tcg", "tap", {"depth": "light"}, {}),
    ("tcg", "tap", {"depth": "full"}, {}),
]
LAMPS = {"ringbearer": "light", "fellowship": "light", "sauron": "shadow"}
GIVING_UP = {"end", "pass", "rest", "suffer", "concede", "stay"}


def named(tables):
    return [pytest.param(*t, id="-".join([*t[:2], *t[2].values()])) for t in tables]


def private_page(table):
    """The seat whose secrets are on a screen that others share."""
    page = table.game.page
    is_private = isinstance(page, JournalScreen | OwnScreen) and not table.game.is_at_the_end
    return page.seat.name if is_private and table.referee.lock != "open" else None


def inputs(table, game, lock, options, choices, count):
    """A game that ends is followed by another."""
    random, monkey = Random(f"{game} {lock} {options}"), None
    for number in range(count):
        if not monkey or (table.match.result and random.random() < 0.3):
            uids = sit_down(table, game, lock, options, seed=number, **choices)
            monkey = Monkey(table, random, uids)
            monkey.skip_ahead(random.randrange(30))
        elif number % 12 == 0 and not private_page(table):
            table.shell.run(lambda: table.shell.stack.close_above(table.game))
            monkey.skip_ahead(random.randrange(1, 5))
        table.finger.wait(1)
        yield monkey.next_input()


@pytest.mark.parametrize(("game", "lock", "options", "choices"), named(SECRET_TABLES))
def test_nothing_calls_the_others_while_a_private_page_is_up(table, game, lock, options, choices):
    shell, faults, opened = table.shell, [], []
    shown, known = shell.stage.show, {}

    def check_frame(page):
        shown(page)
        owner = len(shell.stack) > 1 and private_page(table)
        if not owner:
            return
        if table.game.page not in known:
            known[table.game.page] = len(news(table.match))
            opened.append(owner)
        if len(news(table.match)) > known[table.game.page] or table.match.result:
            faults.append(("result", owner, table.match.latest))
        if (shell.lights.side, shell.lights.eye) != (LAMPS[owner], "off"):
            faults.append(("lamp", owner, shell.lights))

    shell.stage.show = check_frame
    shell.speaker = lambda sound, volume: private_page(table) and faults.append(("sound", sound))

    for name, make in inputs(table, game, lock, options, choices, 300):
        make()
        assert not faults, name

    assert len(opened) >= 3


@pytest.mark.parametrize("delay", [0.15, 0.6])
@pytest.mark.parametrize(("game", "lock", "options", "choices"), named(SECRET_TABLES + OPEN_TABLES))
def test_a_repeated_input_reveals_and_ends_nothing(table, game, lock, options, choices, delay):
    steps_taken = 0
    for name, make in inputs(table, game, lock, options, choices, 150):
        match, step = table.match, table.match.step
        make()
        steps_taken += match.step != step
        page, state, step, told = table.game.private, match.state, match.step, len(news(match))
        if name.startswith("touch key-") and table.shell.stack.top.scene() == "pin":
            continue  # A digit typed twice only makes a wrong PIN.

        table.finger.wait(delay)
        make()

        assert table.game.private in (None, page), name
        assert len(news(match)) <= told, (name, match.head.played)
        assert match.game.result(state) or not match.result, (name, match.head.played)
        if match.step != step and name not in ("touch undo", "button back"):
            verbs = {played.action.split()[0] for played in match.head.played}
            assert match.game.same_turn(state, match.state), (name, match.head.played)
            assert not verbs & GIVING_UP, (name, match.head.played)

    assert steps_taken >= 5
