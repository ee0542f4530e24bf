import gc
import os
import subprocess
import sys
from random import Random

import pytest
from hypothesis import settings

from companion.common.words import set_language
from companion.saves.store import SAVES_FILE, Store

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since tests often wait for a disk, a device or a browser."""
    return (yield) + 1


def pytest_collection_finish():
    """No collection of garbage need walk all that has been imported."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own saves, depends on their language, or listens to the room."""
    monkeypatch.setenv("RINGTABLE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("RINGTABLE_LISTEN", "127.0.0.1:0")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    set_language("en")
    yield tmp_path / "home"
    set_language("en")


@pytest.fixture(autouse=True)
def same_luck(monkeypatch):
    """Games and opponents that are given no seed draw the same ones at every run."""
    monkeypatch.setattr("secrets.randbits", Random(1).getrandbits)


@pytest.fixture(autouse=True)
def own_databases(monkeypatch):
    """Else each file that is read would be compared with every earlier test's database."""
    monkeypatch.setattr("companion.common.live_files._databases", set())


@pytest.fixture
def store(request, home):
    """In memory, unless a test is marked `saves_on_disk`."""
    return Store(home / SAVES_FILE if request.node.get_closest_marker("saves_on_disk") else None)


@pytest.fixture
def ringtable():
    """Runs the real command, in a process of its own."""

    def run(*arguments, typed=""):
        environment = {**os.environ, "SDL_VIDEODRIVER": "offscreen"}
        done = subprocess.run(
            [sys.executable, "-m", "companion", *map(str, arguments)],
            input=typed,
            capture_output=True,
            encoding="utf-8",
            errors="surrogateescape",
            env=environment,
        )
        assert "Traceback" not in done.stderr
        return done

    return run


@pytest.fixture(scope="session")
def graphics():
    from companion.ui.display.window import NoGraphics, check_graphics

    try:
        check_graphics()
    except NoGraphics as missing:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(missing))


@pytest.fixture(scope="session")
def window(graphics):
    from companion.ui.display.window import open_window

    return open_window(offscreen=True)


def free_textures():
    """Kivy does it between frames, and tests run no loop."""
    from kivy.clock import Clock

    Clock.tick()


@pytest.fixture
def table(window, store, tmp_path, monkeypatch):
    from tests.ui.table import Table

    # The phones' server keeps real time, and would take a busy machine for a guest who has left.
    for limit in ("STRANGER_SECONDS", "SILENT_SECONDS"):
        monkeypatch.setattr(f"companion.phones.server.{limit}", 3600)
    table = Table(window, store, tmp_path)
    table.services.fix_the_seed(1)
    yield table
    if table.shell.services.phones:
        table.shell.services.phones.close()
    table.shell.go_home()
    table.rig.close()
    free_textures()


@pytest.fixture
def stick(table, tmp_path, mocker):
    (tmp_path / "stick").mkdir()
    mocker.patch.object(table.shell.services.computer, "sticks", lambda: [tmp_path / "stick"])
    return tmp_path / "stick"


@pytest.fixture
def painting(table):
    """Each page is really painted, and not only from the first look at its pixels."""
    table.start_painting()
