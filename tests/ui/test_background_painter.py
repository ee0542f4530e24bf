"""Maps, photos and icons, which are made between taps."""

import gc
from io import BytesIO
from types import SimpleNamespace

import pytest
from PIL import Image

from companion.ui.kit.box import Box
from tests.games.hunt.screens.test_hunt_map import first_move
from tests.ui.test_kit import RED, show

pytestmark = pytest.mark.usefixtures("painting")


@pytest.fixture
def easel(window):
    from companion.ui.display.background_painter import BackgroundPainter

    return BackgroundPainter()


def made(texture):
    def steps():
        yield
        return texture

    return steps


def colours(table):
    return len(Image.frombytes("RGBA", (800, 480), table.pixels()).getcolors(800 * 480))


def test_a_map_is_not_painted_while_a_finger_waits(table, mocker):
    from companion.games.hunt.screens.map.terrain import Terrain

    painting, easel = mocker.spy(Terrain, "paint_in_parts"), table.shell.stage.pictures.background
    first_move(table)
    table.tap("zoom")
    assert easel.is_busy and not painting.called

    mocker.patch.object(easel, "finish")
    bare = colours(table)
    while easel.is_busy:
        easel.paint_a_little()

    assert painting.called and colours(table) > bare


def test_an_icon_is_rendered_after_the_tap_and_only_once(table, mocker):
    from companion.ui.display import textures

    rendering, easel = mocker.spy(textures, "icon"), table.shell.stage.pictures.background
    mocker.patch.dict("companion.ui.display.background_painter._icons", clear=True)
    show(table, lambda page: page.icon(Box(100, 100, 333, 333), "rider", RED))
    assert easel.is_busy and not rendering.called

    mocker.patch.object(easel, "finish")
    bare = colours(table)
    while easel.is_busy:
        easel.paint_a_little()
    assert colours(table) > bare

    show(table, lambda page: page.icon(Box(200, 100, 333, 333), "rider", RED))
    assert not easel.is_busy and colours(table) > bare


def test_an_icon_that_grows_never_blinks(easel):
    small, large = SimpleNamespace(), SimpleNamespace()
    easel.fill_with_icon(small, "rider", 334, waits=True)

    easel.fill_with_icon(large, "rider", 335, waits=False)

    assert large.texture is small.texture
    easel.finish()
    assert large.texture.size == (335, 335)


def test_another_size_of_the_same_subject_stands_in_meanwhile(easel):
    small, large, other = (SimpleNamespace() for _rectangle in range(3))
    easel.fill(small, "part 1", 1, made("small"))
    easel.finish()

    easel.fill(large, "part 1", 2, made("large"))
    easel.fill(other, "part 2", 2, made("other"))

    assert large.texture == "small" and other.texture.size == (1, 1)
    easel.finish()
    assert (large.texture, other.texture) == ("large", "other")


def test_a_photo_comes_the_right_way_up(easel):
    from companion.ui.display import textures

    picture, jpeg, shown = Image.new("RGB", (64, 64), "red"), BytesIO(), SimpleNamespace()
    picture.paste("blue", (0, 32, 64, 64))
    picture.save(jpeg, "JPEG")

    easel.fill(shown, "photo", 256, lambda: textures.photo(jpeg.getvalue(), 256))
    easel.finish()

    # A rectangle's first corner is its bottom left, which is to show the last row.
    assert shown.texture.tex_coords[:2] == (0, 1)
    red, _green, blue = shown.texture.pixels[-4:-1]
    assert blue > 200 > red


def test_what_fails_is_told_once_and_stays_bare(easel):
    def fail():
        yield
        raise OSError

    easel.fill(shown := SimpleNamespace(), "photo", 256, fail)

    with pytest.raises(OSError):
        easel.finish()
    easel.finish()

    assert not easel.is_busy and shown.texture.size == (1, 1)


def test_nothing_asks_for_a_texture_past_the_limit_of_the_gpu(table, mocker):
    from companion.ui.display import painter, textures

    limit = 512
    mocker.patch.object(textures, "longest_side", return_value=limit)
    sheets = mocker.patch.object(painter, "Fbo", wraps=painter.Fbo)
    first_move(table)
    table.tap("zoom", "zoom")

    assert colours(table) > 1000
    assert max(max(call.kwargs["size"]) for call in sheets.call_args_list) == limit
    assert textures.from_rows(1024, 8, bytes(4 * 1024 * 8)).size == (limit, 4)


def test_a_picture_that_leaves_the_page_is_freed_with_no_collection(table):
    from kivy.graphics import Rectangle

    def rectangles():
        return sum(type(each) is Rectangle for each in gc.get_objects())

    table.tap("settings", "back")
    gc.collect()
    gc.disable()
    try:
        before = rectangles()
        table.tap(*["settings", "back"] * 5)
        assert rectangles() == before
    finally:
        gc.enable()
