"""The real main loop, with fingers, clicks and keys that come through SDL's own queue."""

from types import SimpleNamespace

import pytest

from companion.ui.shell.finger import SteppedClock
from tests import sdl_events as sdl
from tests.games.hunt.screens.test_hunt import WRAITHS_TURN
from tests.games.hunt.screens.test_hunt_map import first_move

pytestmark = pytest.mark.usefixtures("painting")


@pytest.fixture
def run(window, table):
    """Runs the loop, and takes one of the steps at each of its ticks."""
    from companion.ui.display.loop import Loop

    def run(*steps, until=lambda: True):
        waiting = [*steps, table.shell.services.computer.quit]
        gives_up_at = table.shell.services.clock.now + 100

        def step():
            table.shell.services.clock.now += 0.1
            if len(waiting) > 1 or until() or table.shell.services.clock.now > gives_up_at:
                waiting.pop(0)()

        table.shell.services.computer.is_running = True
        Loop(window, table.shell, step).run()

    return run


def finger(is_down, x, y, number=1):
    return lambda: sdl.push_finger(is_down, x / 800, y / 480, number)


def pause(seconds):
    return [lambda: None] * round(seconds / 0.1)


def test_a_finger_with_no_window_taps_once(table, run):
    at = table.controls["language"].box.centre

    run(finger(True, *at), finger(False, *at), *pause(0.5))

    assert table.shell.settings.language == "fr"


def test_a_desktop_is_told_to_make_no_mouse_of_a_finger(window):
    from companion.ui.display.internals import sdl_library

    assert not sdl_library().SDL_GetHintBoolean(b"SDL_TOUCH_MOUSE_EVENTS", 1)


def test_a_mouse_taps(table, run):
    at = table.controls["settings"].box.centre

    run(lambda: sdl.push_mouse(True, *at), lambda: sdl.push_mouse(False, *at), *pause(0.1))

    assert table.sees("Language")


def test_a_finger_on_a_rotated_picture_lands_where_the_control_is_shown(table, run):
    table.tap("settings", "display", "rotation-180")

    run(finger(True, 24, 456), finger(False, 24, 456), *pause(0.1))

    table.shell.stage.rotate(0)
    assert table.shell.settings.language == "fr"  # Its key is at the page's top right.


def test_a_tag_typed_into_the_window_plays_nothing_and_a_hand_does(table, run):
    table.open("hunt", *WRAITHS_TURN)

    run(lambda: [*map(sdl.push_text, "0004718265"), sdl.push_enter()], *pause(0.3))
    assert table.match.view().answer is None

    run(lambda: sdl.push_text("0"), *pause(0.2))
    run(lambda: sdl.push_text("9"), *pause(0.2), sdl.push_enter, *pause(0.2))
    assert table.match.view().answer.target == "9"


@pytest.mark.parametrize(("is_kiosk", "ticks"), [(False, 0), (True, 1)])
def test_the_window_closes_unless_it_is_a_kiosk(table, run, is_kiosk, ticks, mocker):
    mocker.patch.object(type(table.services.venue), "is_kiosk", is_kiosk)
    later = []

    run(sdl.push_quit, *pause(0.1), lambda: later.append("tick"))

    assert len(later) == ticks


def test_after_a_quiet_minute_the_loop_sleeps_longer_until_a_button_moves(
    window, table, tmp_path, monkeypatch
):
    from companion.ui.display import loop

    rig, clock, asleep_at = table.shell.services.rig, SteppedClock(), []
    rig.connect_gpio("mock", tmp_path)

    def wait(seconds):
        if seconds == loop.ASLEEP.poll:
            asleep_at.append(clock.now)
            rig.pins.pin(rig.config.buttons["back"]).drive_low()
        clock.now += seconds + 0.001
        table.shell.services.computer.is_running = clock.now < 70
        return rig.wake_up.is_set()

    monkeypatch.setattr(loop, "time", SimpleNamespace(monotonic=clock))
    monkeypatch.setattr(rig.wake_up, "wait", wait)
    table.shell.services.computer.is_running = True
    loop.Loop(window, table.shell, lambda: None).run()
    rig.close()

    assert asleep_at == [pytest.approx(60, abs=1)]


def test_the_loop_paints_a_map_by_itself(table, run):
    first_move(table)
    easel = table.shell.stage.pictures.background
    assert easel.is_busy

    run(until=lambda: not easel.is_busy)

    assert not easel.is_busy


def test_the_devices_are_connected_once_the_first_frame_is_up(window, table, mocker):
    from kivy.base import EventLoop

    from companion.ui.display.loop import Loop

    frames, frames_before = mocker.spy(EventLoop, "idle"), []

    def connect():
        frames_before.append(frames.call_count)
        table.shell.services.computer.quit()

    table.shell.services.computer.is_running = True
    Loop(window, table.shell, lambda: None).run(connect)

    assert frames_before == [1]


def test_on_a_console_a_press_falls_where_its_own_report_puts_the_mouse(table, run):
    """SDL_evdev.c sends the button at once, and the position only at the end of the report."""
    table.shell.services.computer.is_console = True
    before, at = (table.controls[name].box.centre for name in ("settings", "language"))

    def press():
        sdl.push_mouse(True, *before)
        sdl.push_motion(*at)

    run(lambda: sdl.push_motion(*before), press, lambda: sdl.push_mouse(False, *at), *pause(0.5))

    assert table.shell.settings.language == "fr"


def test_on_a_console_a_mouse_has_a_cursor_until_a_finger_lands(table, run):
    table.shell.services.computer.is_console = True
    table.pixels()
    run(*pause(3))
    bare = table.pixels()

    run(lambda: sdl.push_motion(403, 20), *pause(0.2))
    inside_the_arrow = 4 * (800 * (479 - 32) + 406)
    assert table.pixels()[inside_the_arrow:][:3] == b"\xff\xff\xff" != bare[inside_the_arrow:][:3]

    run(finger(True, 403, 20), finger(False, 403, 20), *pause(0.2))
    assert table.pixels() == bare
