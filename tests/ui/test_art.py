"""The drawings, and their way to the screen."""

import os
from xml.etree import ElementTree

import pytest

from companion.ui.display import gallery
from companion.ui.kit.art import drawing_names, picture_file
from companion.ui.kit.sounds import RATE, SCORES, samples
from tests.waiting import wait_until

DRAWINGS = list(map(picture_file, drawing_names()))


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("CACHE_DIRECTORY", str(tmp_path / "cache"))
    return tmp_path / "cache" / "pictures"


def test_no_drawing_has_a_filter_a_word_or_a_bitmap():
    def tags(path):
        return {element.tag.rpartition("}")[2] for element in ElementTree.parse(path).iter()}

    assert len(DRAWINGS) > 60
    assert [path.name for path in DRAWINGS if tags(path) & {"filter", "text", "image"}] == []


def test_a_picture_is_never_rendered_while_a_finger_waits(table, painting, cache, mocker):
    stage, rendered = table.shell.stage, mocker.spy(gallery, "rendered")
    table.tap("settings")
    assert "scenes/hills" in stage.pictures.missing

    wait_until(lambda: stage.work_ahead() or not stage.pictures.missing)
    stage.pictures.stop()

    assert not rendered.called and list(cache.glob("scenes-hills-*"))


def test_a_damaged_picture_in_the_cache_is_rendered_again(table, cache):
    from companion.ui.display.pictures import Pictures

    Pictures().texture("scenes/door", waits=True)
    (file,) = cache.iterdir()
    file.write_bytes(file.read_bytes()[:100])

    assert Pictures().texture("scenes/door", waits=True).size == (240, 200)


def test_both_caches_are_bounded(table, cache, monkeypatch):
    from companion.ui.display.pictures import SCREENS_KEPT, Pictures

    scenes = [f"scenes/{name}" for name in ("hills", "dawn", "doom", "dusk")] + ["hunt/scenery"]
    monkeypatch.setattr(gallery, "picture_names", lambda: scenes)
    gallery.render_all(1.0)
    in_use = sum(file.stat().st_size for file in cache.iterdir())
    monkeypatch.setattr(gallery, "MOST_BYTES_ON_DISK", in_use + 500_000)
    for age, (name, size) in enumerate({"old.png": 700_000, "recent.png": 300_000}.items()):
        (cache / name).write_bytes(bytes(size))
        os.utime(cache / name, (age, age))

    gallery.render_all(1.0)
    pictures = Pictures()
    assert all(map(pictures.texture, scenes))

    assert not (cache / "old.png").exists() and (cache / "recent.png").exists()
    assert len(pictures._kept) == SCREENS_KEPT


def test_each_sound_is_its_own_and_ends_within_two_seconds():
    sounds = [samples(sound, 1) for sound in SCORES]

    assert len(set(sounds)) == len(SCORES) and max(map(len, sounds)) <= 2 * 2 * RATE
