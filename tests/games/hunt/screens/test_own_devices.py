"""The pages of a player's phone, and the table's page on a TV."""

from itertools import combinations
from random import Random
from types import SimpleNamespace

import pytest

from companion.engine.action import act
from companion.games.hunt.lessons.lesson import ON_SCREEN
from companion.games.hunt.notation import last_location
from companion.ui.game.pack import find_pack
from companion.ui.kit.box import SCREEN, UPRIGHT
from companion.ui.kit.marks import Icon, Text
from companion.ui.kit.page import Page
from tests.games.hunt.screens.test_cards import TO_THE_NAZGUL, begin
from tests.games.hunt.screens.test_hunt import ESCAPE, WRAITHS_TURN

APART = 59.5


class Device:
    """A seat's page as its own display would have it just now."""

    def __init__(self, table, seat, box=UPRIGHT):
        host = table.shell.host_for("hunt")
        frame = SimpleNamespace(host=host, changed_at=-99, is_own_device=seat != "table")
        frame.leave_label, frame.shut_curtain = "Leave", lambda: None
        frame.admits_a_step = lambda: True
        self.screen = find_pack("hunt").screen(frame, table.referee.seat(seat))
        self.table, self.box = table, box

    @property
    def page(self):
        self.screen.draw(page := Page(self.table.shell.stage.ruler, self.box))
        return page

    def sees(self, words):
        return any(isinstance(m, Text) and words in m.text for m in self.page.plain_marks())

    def tap(self, *names):
        for name in names:
            self.table.finger.wait(2)
            self.page.controls[name].on_tap()

    def check(self):
        controls = self.page.controls
        assert not {"hide", "curtain"} & controls.keys()
        keys = {name: control.box for name, control in controls.items() if not control.is_spot}
        for name, box in keys.items():
            assert box.within(UPRIGHT) == pytest.approx(box), name
        for (one, a), (other, b) in combinations(keys.items(), 2):
            apart = max(abs(p - q) for p, q in zip(a.centre, b.centre, strict=True))
            assert apart >= APART and not a.overlaps(b), (self.screen.scene(), one, other)


def play_at_random(table, random):
    """The Nazgûl Hunt Frodo whenever they can, and he is healed so that he gets to Part 2."""
    match, view = table.match, table.match.view("ringbearer")
    listed, frodo = match.actions(), last_location(view.trail)
    hunts = [a for a in listed if "hunt" in (a.verb, *a.words) and frodo in a.words[:3]]
    ends = [a for a in listed if a.verb == "end" and random.random() < 0.2]
    if view.part == 1 and view.corruption and view.step == "ringbearer":
        action = act("adjust", "corruption", 0)
    elif view.tracking and view.step == "ringwraiths" and view.turn == 1 and not view.frodo_found:
        action = act("hunt", frodo, "card").overridden()
    else:
        action = random.choice((not view.frodo_found and hunts) or ends or listed)
    if view.part == 1 and view.track > 5 and view.step == "ringbearer" and not view.moved:
        action = act("write", "A").overridden()
    table.referee.make(match.roll if match.seat == "chance" else lambda: match.play(action))


@pytest.mark.parametrize("has_cards", [False, True])
def test_in_every_step_a_phone_has_roomy_keys_and_one_for_its_seat_to_go_on(table, has_cards):
    table.open("hunt", options=ON_SCREEN | {"cards": "practice"} if has_cards else None)
    random, seen = Random(1), set()
    idle = {"cards", "hand", "map", "amend", "zoom", "page", "deduction", "tokens"}
    while not table.match.result:
        view = table.match.view()
        if (view.part, view.step, view.moved) not in seen:
            seen.add((view.part, view.step, view.moved))
            for seat in ("ringbearer", "ringwraiths")[: 1 + has_cards]:
                phone = Device(table, seat)
                phone.check()
                assert table.match.seat != seat or phone.page.controls.keys() - idle, view.step
        play_at_random(table, random)

    steps = {step for _part, step, _moved in seen}
    assert steps >= {"question", "letter", "shield", "escape", "route"}


def test_the_journal_stays_up_out_of_turn_with_the_last_answer(table):
    table.open("hunt", *WRAITHS_TURN, "search 10", "answer")
    phone = Device(table, "ringbearer")

    assert phone.sees("Frodo’s journal") and phone.sees("Search at 10")
    assert not {"end", "key-1", "die-0"} & phone.page.controls.keys()


def test_tiles_are_entered_and_cancelled_on_the_phone(table):
    table.open("hunt", *ESCAPE[:-1], "involved 1")

    Device(table, "ringbearer").tap("tile-2")
    Device(table, "ringbearer").tap("next")

    assert table.match.view().corruption == 2


def test_an_entry_is_amended_through_a_menu_on_an_upright_page(table):
    table.open("hunt", *WRAITHS_TURN)
    phone = Device(table, "ringbearer")

    table.shell.run(phone.page.controls["amend"].on_tap)
    table.tap("journal-1")
    phone.tap("key-0", "key-1", "next")

    assert table.match.view("ringbearer").journal == ("1", "1")


def test_each_side_plays_its_cards_from_its_phone(table):
    begin(
        table, *TO_THE_NAZGUL, "nazgul 1 spend sorcery sorcery", allies="false-trail hearth hearth"
    )

    Device(table, "ringwraiths").tap("card-crows", "next", "space-33", "aim-II")
    assert "next" not in Device(table, "ringwraiths").page.controls
    Device(table, "ringbearer").tap("play-false-trail")

    assert (table.match.view().step, table.match.view().answer) == ("ringwraiths", None)


def test_a_tv_shows_the_dice_and_no_keypad_while_the_ring_bearer_keeps_the_screen(table):
    table.open("hunt", *WRAITHS_TURN, lock="open")
    page = Device(table, "table", SCREEN).page

    swords = [m for m in page.plain_marks() if isinstance(m, Icon) and m.name == "sword"]
    assert len([sword for sword in swords if sword.box.w > 40]) == 2
    assert not {"key-1", "end", "curtain"} & page.controls.keys()
