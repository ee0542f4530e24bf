"""A side's page on its player's own device, where it stays up whoever acts."""

import math
from itertools import combinations
from random import Random

import pytest

from companion.ui.frame.frame import GameFrame
from companion.ui.kit.marks import Text
from companion.ui.shell.composing import compose
from tests.games.confrontation.driver import F, S, attack, position

REACHED_BY = {
    **{"move": ["piece"], "place": ["next"], "pick": ["draw"], "deal": ["draw"]},
    **{"special": ["more", "aim", "record"], "ambush": ["record"], "attack": ["more"]},
}
FOR_A_CURTAIN = {"hide", "curtain", f"look-{F}", f"look-{S}"}


class OwnFrame(GameFrame):
    is_own_device, curtain_open_for = True, None


class Phone:
    def __init__(self, table, seat):
        self.table, self.frame = table, OwnFrame(table.shell, table.referee)
        self.frame.private = self.frame.pack.screen(self.frame, table.referee.seat(seat))

    @property
    def page(self):
        return compose([self.frame], self.table.shell.stage.ruler, is_upright=True)

    def sees(self, words):
        return any(words in m.text for m in self.page.plain_marks() if isinstance(m, Text))

    def tap(self, *names):
        for name in names:
            self.page.controls[name].on_tap()


@pytest.fixture
def sit(table):
    phones = []

    def sit(*lines, options=None, cards="screen"):
        table.open("confrontation", *lines, options=options, cards=cards)
        phones.extend(Phone(table, seat) for seat in (F, S))
        return phones

    yield sit
    for phone in phones:
        phone.frame.on_close()


@pytest.mark.parametrize("is_defender_first", [True, False])
def test_both_cards_are_chosen_at_once(sit, is_defender_first):
    story = attack("shelob", "merry", "gondor")
    light, dark = sit(*story.lines, options=story.options)
    turns = [(dark, "card-sauron-1"), (light, "card-fellowship-2")]
    (first, its_card), (second, the_last) = turns[::-1] if is_defender_first else turns

    first.tap(its_card)
    assert first.sees("Your card is laid") and its_card not in first.page.controls
    second.tap(the_last)

    assert all(phone.sees("Merry falls") and phone.sees("= 5 + 1") for phone in (light, dark))


def test_real_cards_are_entered_each_by_its_own_player(sit):
    story = attack("shelob", "merry", "gondor")
    light, dark = sit(*story.lines, options=story.options, cards="real")

    assert "card-fellowship-2" not in dark.page.controls
    dark.tap("card-sauron-1")
    light.tap("card-fellowship-2")

    assert dark.sees("Merry falls")


def test_a_result_stays_until_it_is_read_or_taken_back(table, sit):
    story = attack("shelob", "merry", "gondor", others="gimli:eregion").play("card 1")
    light, dark = sit(*story.lines, options=story.options)

    light.tap("card-fellowship-2")
    table.referee.undo()
    assert not dark.sees("Merry falls")
    light.tap("card-fellowship-2", "next", "piece-gimli", "region-caradhras")

    assert dark.sees("Merry falls")
    dark.tap("next")
    assert dark.sees("Your move")


def test_sauron_drafts_and_sets_up_while_the_fellowship_does(table, sit):
    light, dark = sit(options={"mode": "draft"})

    dark.tap("draft-gollum")
    assert "next" not in dark.page.controls
    light.tap("next")
    dark.tap("next", "piece-gollum", "piece-balrog")
    arranged = dark.page.controls["piece-gollum"].box
    light.tap("next")

    assert dark.page.controls["piece-gollum"].box == arranged
    dark.tap("next")
    assert "gollum" in table.match.view(S).pieces and light.sees("Sauron moves")


def test_pieces_and_the_marks_beside_them_are_a_finger_apart(sit):
    home = "saruman:mordor orcs:mordor warg:mordor balrog:mordor shelob:gondor"
    _light, dark = sit(options=position(home).options)

    dark.tap("piece-saruman")

    spots = [control.box.centre for control in dark.page.controls.values() if control.is_spot]
    assert len(spots) == 6
    assert min(math.dist(*pair) for pair in combinations(spots, 2)) >= 60


@pytest.mark.parametrize("play", ["full", "pad"])
def test_every_step_is_upright_has_no_curtain_and_can_be_taken_on_a_phone(table, sit, play):
    phones = sit(options={"mode": "draft", "special": "draw", "play": play})
    random = Random(4)

    while not table.match.result:
        offered = set()
        for phone in phones:
            while phone.frame.page.lingers:
                phone.tap("next")
            page = phone.page
            assert page.is_upright and not FOR_A_CURTAIN & page.controls.keys()
            assert all(
                c.box.within(page.box) == pytest.approx(c.box) for c in page.controls.values()
            )
            offered |= {name.partition("-")[0] for name in page.controls}
        action = random.choice([a for a in table.match.actions() if a.verb != "ending"])
        assert offered & {action.verb, *REACHED_BY.get(action.verb, ())}, action
        table.referee.make(lambda action=action: table.match.play(action))
