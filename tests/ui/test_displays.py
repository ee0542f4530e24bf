"""What each of several displays owes: its news, its own decisions, and a way out."""

import pytest

from companion.engine.events import Event
from companion.engine.seat import Told
from companion.ui.app.assembly import PLACES, build_shell
from companion.ui.browser import buttons
from companion.ui.browser.shell import BrowserShell
from companion.ui.frame.frame import open_game
from companion.ui.game.news import Headline, NewsPanel
from companion.ui.kit.box import Box
from companion.ui.kit.marks import Text
from companion.ui.kit.page import Page
from companion.ui.shell.finger import Finger
from tests.games.confrontation.driver import position
from tests.games.hunt.screens.test_hunt import WRAITHS_TURN
from tests.ui.owed import WAYS_BACK, seat_everyone
from tests.waiting import finish_background_jobs

NEVER_TAPPED = {"language", "speak-fr", "confirm", "next", "virtual-table", *WAYS_BACK}


def press(shell, name):
    finger = Finger(shell)
    finger.press_at(*shell.page.controls[name].box.centre)
    finger.lift()


@pytest.mark.parametrize(("seconds", "steps"), [(0.4, 1), (2, 2)])
def test_two_displays_that_tap_together_take_one_step(table, window, seconds, steps):
    table.open("tcg", "first 1", "companions 2", "companions 2", "next", "site 1")
    tablet = build_shell(window, table.services)
    tablet.run(lambda: open_game(tablet, table.match.id))
    table.finger.wait(2)
    before = table.match.step

    press(table.shell, "next")
    Finger(tablet).wait(seconds)
    press(tablet, "next")

    assert table.match.step == before + steps
    tablet.go_home()


@pytest.mark.parametrize("first", ["fellowship", "sauron"])
def test_whoever_lays_a_card_first_takes_it_back_alone(table, first):
    story = position("frodo:shire gimli:eregion warg:caradhras orcs:mordor")
    table.open("confrontation", *story.lines, options=story.options, cards="screen")
    phone = Finger(seat_everyone(table)[first])
    table.play("move warg eregion")
    phone.wait(2)

    phone.tap(f"card-{first}-1")
    assert f"card-{first}-2" not in phone.shell.page.controls
    phone.tap("undo")

    assert not table.referee.proposal and f"card-{first}-2" in phone.shell.page.controls


def test_done_on_a_phone_leaves_the_table_with_no_fault(table):
    table.open("hunt", *WRAITHS_TURN)
    phone = Finger(seat_everyone(table)["ringbearer"])
    table.play("adjust corruption 12")
    phone.wait(2)

    phone.tap("done")

    assert not table.services.phones.guests


def test_news_that_do_not_fit_are_all_on_earlier_pages(table):
    news = [Told(Event("told"), f"This is the sentence numbered {n}.") for n in range(30)]
    panel, leaves = NewsPanel(), []
    while len(leaves) < 2 or leaves[0] != leaves[-1]:
        page = Page(table.shell.page.ruler)
        panel.draw(page, Box(0, 0, 400, 52), news, Headline())
        leaves.append([mark.text for mark in page.plain_marks() if isinstance(mark, Text)][-1])
        page.controls["news"].on_tap()

    assert " ".join(leaves[-2::-1]) == " ".join(told.sentence for told in news)


@pytest.mark.parametrize("display", ["window", "browser"])
def test_each_of_the_apps_screens_has_named_keys_and_a_way_out(table, display, mocker, tmp_path):
    # The machine's own ports are not the test's to open, and other tests' readers come and go.
    mocker.patch("companion.devices.discovery.list_ports", lambda: {str(tmp_path / "tty"): "USB"})
    mocker.patch("companion.devices.discovery.list_readers", list)
    mocker.patch("companion.devices.discovery.list_buses", list)
    shell = table.shell if display == "window" else BrowserShell(table.services, PLACES)
    shell.on_crash = table.shell.on_crash
    finger, seen, nameless, paths = Finger(shell), set(), set(), [()]
    shell.run(shell.go_home)
    while paths:
        path = paths.pop(0)
        for name in path:
            finger.tap(name)
            finish_background_jobs()
            finger.wait(0)
        scene, controls = shell.stack.top.scene(), list(shell.page.controls)
        if scene not in seen and len(shell.stack) > len(path):
            seen.add(scene)
            named = zip(controls, buttons.names(shell.page), strict=True)
            nameless |= {(scene, name) for name, words in named if words == buttons.NAMELESS}
            assert not path or {*WAYS_BACK, "skip", "menu", "leave"} & {*controls}, path
            paths += [(*path, name) for name in controls if name not in NEVER_TAPPED]
        shell.run(shell.go_home)

    assert not nameless, " ".join(map("/".join, sorted(nameless)))
    assert len(seen) > 10 and ("touchtest" in seen) == (display == "window")
