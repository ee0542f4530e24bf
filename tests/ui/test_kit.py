"""Motion, gestures, typing and the keyboard's keys, on small screens made for the purpose."""

import re
from pathlib import Path

import pytest

from companion.ui.kit import controls, theme
from companion.ui.kit.box import Box, around
from companion.ui.kit.checklist import Checklist
from companion.ui.kit.marks import Pose
from companion.ui.kit.scrolling import Viewport
from companion.ui.kit.touches import Touch
from companion.ui.parts.sheets import Lines, Message
from companion.ui.parts.text_entry import TextEntry
from companion.ui.shell.screen import Screen

pytestmark = pytest.mark.usefixtures("painting")
RED, ROOM = (1.0, 0.0, 0.0, 1.0), Box(100, 100, 400, 200)


def show(table, draw):
    screen = Screen(table.shell)
    screen.draw = draw
    table.shell.run(lambda: table.shell.stack.open(screen))
    return screen


def redness(table, x, y):
    return table.pixels()[((479 - y) * 800 + x) * 4]


def redraw(table):
    table.shell.run(lambda: None)


@pytest.fixture
def counter(table):
    """A red square in a keyed group, whose pose the test changes."""
    state = {"pose": Pose(), "clip": None, "take": 1}

    def draw(page):
        page.screen_key = state["take"]
        with page.group("counter", state["pose"], seconds=1, clip=state["clip"]):
            page.rect(around(100, 100, 60), RED, radius=0)
            page.touch("counter", around(100, 100, 60), lambda: None)

    def change(**changes):
        state.update(changes)
        redraw(table)

    show(table, draw)
    return change


def test_a_group_glides_to_its_pose_and_can_be_touched_there_at_once(table, counter):
    counter(pose=Pose(x=400))
    assert table.controls["counter"].box.centre == (500, 100)
    assert (redness(table, 100, 100), redness(table, 500, 100) > 200) == (255, False)

    table.finger.wait(0.2)
    assert max(redness(table, 100, 100), redness(table, 500, 100)) < 50
    table.finger.wait(0.8)
    assert redness(table, 500, 100) == 255


def test_a_group_fades_scales_and_clips(table, counter):
    counter(pose=Pose(scale=2, opacity=0.5), clip=Box(0, 0, 230, 480))
    table.finger.wait(1)

    assert redness(table, 220, 250) == pytest.approx(130, abs=6)
    assert redness(table, 240, 250) < 50


def test_a_clip_leaves_no_hole_for_the_next_whether_or_not_they_lie_in_another(table):
    def two_clips(page):
        with page.group("first", clip=Box(0, 0, 100, 480)):
            page.rect(Box(0, 0, 800, 100), RED, radius=0)
        with page.group("second", clip=Box(200, 0, 100, 480)):
            page.rect(Box(0, 200, 800, 100), RED, radius=0)

    def nested(page):
        with page.group("outer", clip=Box(0, 0, 400, 480)):
            two_clips(page)

    for draw in (two_clips, nested):
        show(table, draw)
        red = {(x, y) for x in (50, 150, 250) for y in (50, 250) if redness(table, x, y) == 255}
        assert red == {(50, 50), (250, 250)}


def test_what_lies_under_a_sheet_is_dimmed_and_still_moves_and_clips(table, counter):
    bare = table.pixels()
    table.shell.run(lambda: table.shell.stack.open(Message(table.shell.host, "Wait.")))
    counter(pose=Pose(-60, -60), clip=Box(0, 0, 50, 480))
    table.shell.stage.settle()
    table.pixels()
    table.finger.wait(1)

    assert 50 < redness(table, 40, 40) < 80  # 22% of it shows through.
    assert max(redness(table, 60, 40), redness(table, 100, 100)) < 30

    table.shell.run(table.shell.stack.top.close)
    counter(pose=Pose(), clip=None)
    table.finger.wait(1)
    assert table.pixels() == bare


def test_a_screen_kept_as_a_picture_looks_just_the_same(table):
    table.shell.run(lambda: table.shell.stack.open(Message(table.shell.host, "Wait.")))
    table.finger.wait(1)
    mark_by_mark = table.pixels()

    table.shell.stage.settle()

    assert table.shell.stage.window.canvas.needs_redraw
    assert table.pixels() == mark_by_mark


def test_the_picture_under_a_sheet_keeps_nothing_of_an_earlier_screen(table, counter):
    def under_a_sheet():
        table.shell.run(lambda: table.shell.stack.open(Message(table.shell.host, "Wait.")))
        table.finger.wait(1)
        table.shell.stage.settle()
        seen = redness(table, 100, 100)
        table.shell.run(table.shell.stack.top.close)
        return seen

    assert under_a_sheet() > 50
    show(table, lambda page: None)
    assert under_a_sheet() < 30


@pytest.fixture
def glide_over_tiles(table):
    """A red square sets off over a grey floor. It returns how to paint the floor's first tile."""
    state = {"pose": Pose(), "first": theme.DIM}

    def draw(page):
        for n in range(30):
            page.rect(Box(25 * n, 80, 24, 40), theme.DIM if n else state["first"], radius=0)
        with page.group("counter", state["pose"], seconds=1):
            page.rect(around(100, 100, 60), RED, radius=0)

    def paint_the_first(colour):
        state["first"] = colour
        redraw(table)

    show(table, draw)
    state["pose"] = Pose(x=400)
    redraw(table)
    table.finger.wait(0.1)
    return paint_the_first


def test_what_lies_under_a_motion_is_kept_as_a_picture_that_looks_the_same(table, glide_over_tiles):
    mark_by_mark = table.pixels()

    table.shell.stage.settle()

    assert table.shell.stage.window.canvas.needs_redraw
    assert table.pixels() == mark_by_mark
    table.finger.wait(1)
    assert redness(table, 110, 100) < 255 == redness(table, 500, 100)


def test_the_picture_under_a_motion_gives_way_to_a_change(table, glide_over_tiles):
    table.shell.stage.settle()
    assert redness(table, 10, 100) < 255

    glide_over_tiles(RED)

    assert redness(table, 10, 100) == 255


def test_the_stage_is_moving_only_until_the_last_group_has_arrived(table, counter):
    counter(pose=Pose(x=400))
    table.finger.wait(0.8)
    assert table.shell.stage.is_moving

    table.finger.wait(0.3)
    assert not table.shell.stage.is_moving and redness(table, 500, 100) == 255


def test_nothing_moves_across_a_cut(table, counter):
    counter(pose=Pose(x=400), take=2)

    assert redness(table, 500, 100) == 255


def test_motion_can_be_switched_off(table, counter):
    table.shell.change_settings(motion=False)

    counter(pose=Pose(x=400))

    assert (
        redness(table, 500, 100) == 255
        and table.shell.host.progress(table.shell.services.clock(), 1) == 1
    )


def test_no_motion_may_outlast_two_seconds(table):
    with pytest.raises(ValueError, match="outlasts"), table.shell.page.group("", seconds=2.1):
        pass


def test_a_drag_is_no_tap_and_a_rolling_finger_is_no_drag(table):
    heard = []
    show(
        table,
        lambda page: page.touch("piece", ROOM, lambda: heard.append("tap"), on_drag=heard.append),
    )

    table.finger.drag((200, 200), (206, 205))
    table.finger.drag((200, 200), (300, 250))

    assert heard[0] == "tap" and [drag.phase for drag in heard[1:]] == ["move", "drop"]
    assert heard[-1].at == pytest.approx((300, 250))


def test_a_long_list_scrolls_by_finger_button_and_wheel(table):
    lines = Lines(table.shell.host, "Log", [f"Line {number}." for number in range(200)])
    table.shell.run(lambda: table.shell.stack.open(lines))
    assert not table.sees("Line 40.") and "scroll-up" not in table.controls

    table.finger.drag((300, 400), (300, 150))
    assert lines.scroller.offset == pytest.approx(250)
    table.shell.input.turn_wheel(1, (300, 300))
    assert lines.scroller.offset < 250
    table.tap("scroll-down", "scroll-down", "scroll-down")
    assert table.sees("Line 40.") and not table.sees("Line 1.")


def test_a_map_zooms_about_the_fingers_and_pans_within_its_edges(table):
    view, tapped = Viewport(Box(0, 0, 40, 20)), []

    def draw(page):
        with view.area(page, ROOM, tapped.append):
            page.spot("corner", *view.at(4, 4), lambda: None)
        view.draw_keys(page, around(600, 100, 48), around(600, 160, 48))
        view.draw_arrows(page)

    show(table, draw)
    for touch in (
        ("down", 1, 300, 200),
        ("down", 2, 350, 200),
        ("move", 2, 400, 200),
        ("up", 2, 400, 200),
        ("up", 1, 300, 200),
    ):
        table.shell.input.touch(Touch(*touch))
    assert (view.zoom, view.in_world((300, 200))) == (2, (20, 10))
    assert "corner" not in table.controls and not tapped

    table.finger.drag((250, 170), (700, 450))
    table.touch(300, 200)
    assert tapped == [pytest.approx((10, 5))] and "corner" in table.controls
    assert "pan-left" not in table.controls
    table.tap("pan-right", "zoom-out", "zoom-out")
    assert view.zoom == 1


def test_a_slider_reaches_every_stop(table):
    stops = [0]
    show(table, lambda page: controls.slider(page, "step", ROOM, stops[-1], 101, stops.append))

    table.finger.press_at(110, 200)
    for x in range(130, 520, 2):
        table.finger.slide_to(x, 200)
    table.finger.lift()

    assert stops[-95:] == list(range(6, 101))


def test_a_checklist_ticks_and_unticks(table):
    checklist = Checklist()
    show(table, lambda page: checklist.draw(page, ROOM, "Box", ["Board", "Tiles"]))

    table.tap("tick-0", "tick-1", "tick-0")

    assert checklist.ticked == {"Tiles"}


def typing(table, text=""):
    done = []
    table.shell.run(
        lambda: table.shell.stack.open(TextEntry(table.shell.host, "Name", text, 80, done.append))
    )
    return done


def test_the_cursor_goes_where_it_is_touched_or_sent(table):
    done = typing(table, "WW")
    field = table.controls["field"].box

    table.touch(
        field.x + 12 + table.shell.page.ruler.width("W", theme.HEADING, "body"), field.centre[1]
    )
    table.type_by_hand("i", "home", "delete", "end", "left", "backspace", "o", "enter")

    assert done == ["oW"]


def test_the_keyboard_has_digits_currencies_brackets_and_accents(table):
    done = typing(table)

    table.tap("accents", "capitals", "key-Ø", "accents", "key-ñ", "accents", "key-ß", "signs")
    table.tap("key-(", "key-3", "key-€", "key-£", "key-]", "next")

    assert done == ["Øñß(3€£]"]


def test_a_pcs_keys_close_press_move_and_undo(table):
    table.open("sauron", "begin")
    step = table.match.step

    table.type_by_hand("escape")
    table.finger.wait(1)
    table.type_by_hand("tab", "enter")
    assert table.sees("Save and leave")
    table.finger.wait(1)
    table.type_by_hand("escape", "shift-tab", "tab")
    assert table.shell.stack.top is table.game and table.match.step == step

    table.touch(150, 20)
    table.finger.wait(1)
    table.type_by_hand("enter")
    assert table.match.step == step + 1
    table.finger.wait(1)
    table.type_by_hand("undo")
    assert table.sees("Taken back") or table.sees("take this back")


def test_a_script_that_our_fonts_lack_is_set_in_a_font_of_the_system(window, mocker):
    from companion.ui.kit import fonts

    listed = "200 0 /fonts/Bold.ttf\n80 0 /fonts/Plain Sans.ttf\n"
    run = mocker.patch.object(fonts.subprocess, "run", return_value=mocker.Mock(stdout=listed))

    assert fonts.font_file("body", "Éowyn, Ярослав").endswith("body.ttf") and not run.called
    assert fonts.font_file("body", "שרה") == "/fonts/Plain Sans.ttf"
    assert run.call_args.args[0][-1].endswith("charset=5d4 5e8 5e9")


def test_the_digits_line_up_with_the_capitals(window):
    from fontTools.ttLib import TTFont

    from companion.ui.kit.fonts import FONTS

    font = TTFont(FONTS / "body.ttf")
    digits = [font["glyf"][font.getBestCmap()[ord(digit)]] for digit in "0123456789"]

    assert all(digit.yMin > -30 and digit.yMax > 550 for digit in digits)


def test_the_architecture_pages_example_runs(table):
    from companion.common.words import _
    from companion.ui.parts import bar

    text = (Path(__file__).parents[2] / "docs" / "architecture.md").read_text(encoding="utf-8")
    names = {"Screen": Screen, "ScreenHost": object, "Page": object, "Pose": Pose, "theme": theme}
    exec(
        re.search(r"```python\n(.*?)```", text, re.DOTALL)[1], names := names | {"bar": bar, "_": _}
    )
    table.shell.run(lambda: table.shell.stack.open(names["Burden"](table.shell.host)))

    table.tap(*["next"] * 12)

    assert "12" in table.texts and "next" not in table.controls
