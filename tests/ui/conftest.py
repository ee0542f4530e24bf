import pytest

from companion.ui.display.window import open_window
from tests.ui.table import Table


@pytest.fixture(scope="session")
def window(graphics):
    return open_window(offscreen=True)


def free_textures():
    """Kivy does it between frames, and tests run no loop."""
    from kivy.clock import Clock

    Clock.tick()


@pytest.fixture
def table(window, store, tmp_path):
    table = Table(window, store, tmp_path)
    yield table
    if table.shell.phones:
        table.shell.phones.close()
    table.shell.go_home()
    table.rig.close()
    free_textures()


@pytest.fixture
def stick(table, tmp_path, mocker):
    (tmp_path / "stick").mkdir()
    mocker.patch.object(table.shell.computer, "sticks", lambda: [tmp_path / "stick"])
    return tmp_path / "stick"


@pytest.fixture
def painting(table):
    """Each page is really painted, and not only from the first look at its pixels."""
    table.start_painting()
