"""One test for each thing that we rely on and that Kivy does not promise."""

import ctypes
import subprocess
import sys
from pathlib import Path

from companion.ui.display import internals
from tests.sdl_events import push_text


def label(text, **options):
    from kivy.core.text import Label

    return Label(text=text, font_size=20, **options)


def test_the_default_style_is_skipped(graphics):
    count = "import kivy.lang; print(len(kivy.lang.Builder.rules))"
    ours = "from companion.ui.display.window import open_window; open_window(offscreen=True); "
    plain = (
        "import os; os.environ.update(KIVY_NO_ARGS='1', KIVY_NO_CONFIG='1', KIVY_NO_FILELOG='1'); "
    )

    rules = [int(subprocess.check_output([sys.executable, "-c", s + count])) for s in (ours, plain)]

    assert rules[0] <= 1 < rules[1]  # One rule is in Kivy's code, and not in its style.


def test_the_library_is_the_sdl_2_that_holds_kivys_window(window):
    sdl, version = internals.sdl_library(), (ctypes.c_uint8 * 3)()
    sdl.SDL_GetVersion(version)

    assert version[0] == 2  # SDL 3 lays its events out differently.
    assert sdl.SDL_GL_GetCurrentWindow()


def test_pumping_delivers_what_is_waiting_and_returns(window):
    heard = []
    watch = window.fbind("on_textinput", lambda _window, text: heard.append(text))
    push_text("a")
    push_text("b")

    internals.pump_events(window)

    window.unbind_uid("on_textinput", watch)
    assert heard == ["a", "b"]


def test_a_labels_pixels_come_from_the_top_with_no_texture_made(window):
    w, h, rgba = internals.pixels_of(label("Mordor\n "))

    coverage = rgba[3::4]
    assert len(coverage) == w * h
    assert any(coverage[: w * h // 2]) and not any(coverage[w * (h // 2 + 1) :])


def test_no_other_module_reaches_for_a_private_name_of_kivy():
    import ast

    for path in Path(internals.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            is_ours = isinstance(node, ast.Attribute) and ast.unparse(node.value) == "self"
            name = getattr(node, "attr", "")
            is_private = name.startswith("_") and not name.endswith("__") and name != "_replace"
            assert path.name == "internals.py" or is_ours or not is_private, (path.name, name)
