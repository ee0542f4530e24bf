"""The kiosk, as a visitor and the staff meet it."""

import csv
import shutil
from datetime import datetime

import pytest
from msgspec.structs import astuple
from PIL import Image

from companion.devices import backlight
from companion.engine.catalogue import TITLES
from companion.kiosk import counts
from companion.saves.store import Store
from companion.ui.kiosk.poster import FROM_AFAR
from companion.ui.kit.marks import Photo, Text
from companion.ui.kit.touches import Touch
from companion.ui.screens.touch_test import TARGETS
from tests.ui.kiosk import PIN, UP_TO_THE_VENUE, Kiosk, guide_of, live_controls


@pytest.fixture
def start(window, store, home):
    started = []

    def start(**details):
        started.append(Kiosk(window, store, home, **details))
        return started[-1]

    yield start
    for kiosk in started:
        kiosk.close()


@pytest.fixture
def kiosk(start):
    return start()


def scene(kiosk):
    return kiosk.shell.stack.top.scene()


def touch_targets(kiosk, panel=lambda x, y: (x, y)):
    for target in TARGETS:
        kiosk.touch(*panel(*target.centre))


def test_the_first_start_tests_touch_and_waits_for_a_pin(start):
    kiosk = start(pin=None)
    touch_targets(kiosk)
    kiosk.tap(*UP_TO_THE_VENUE)
    kiosk.pass_time(120)
    assert kiosk.sees("At home, or in a store?")
    kiosk.tap("in-a-store")
    kiosk.type(PIN + "000000")
    assert kiosk.sees("differ")

    kiosk.tap("next", "in-a-store")
    kiosk.type(PIN + PIN)
    assert scene(kiosk) == "staffmenu"
    assert PIN not in str(kiosk.records.store.query("SELECT * FROM records"))


@pytest.mark.parametrize(
    "panel",
    [lambda x, y: (800 - x, 480 - y), lambda x, y: (y / 480 * 800, 480 - x / 800 * 480)],
    ids=["upside down", "on its side"],
)
def test_the_touch_test_mends_a_panel_that_is_turned(start, panel):
    touch_targets(start(pin=None), panel)

    kiosk = start()
    kiosk.touch(*panel(*kiosk.controls["game-tcg"].box.centre))
    assert kiosk.match.game.id == "tcg"


def test_a_stray_touch_starts_the_touch_test_again(start):
    kiosk = start(pin=None)
    kiosk.touch(790, 470)

    assert kiosk.sees("Start again")
    assert not any(astuple(kiosk.machine.peripherals.touch))


def test_touch_follows_a_rotated_picture(kiosk):
    kiosk.unlock()
    kiosk.tap("display")
    upright = kiosk.pixels()
    kiosk.tap("rotation-180")
    assert kiosk.pixels() != upright

    kiosk.shell.input.touch(Touch("down", 1, *(at := kiosk.shell.stage.on_page((0.97, 0.05)))))
    kiosk.shell.input.touch(Touch("up", 1, *at))  # The panel's bottom right is now "back".
    assert scene(kiosk) == "staffmenu"


def test_all_four_games_play_themselves_with_the_lights_and_write_nothing(window, tmp_path):
    kiosk = Kiosk(window, Store(tmp_path / "ringtable.db"), tmp_path)
    kiosk.shell.speaker = lambda sound, volume: pytest.fail("The attract loop is silent.")
    before = {path: path.read_bytes() for path in tmp_path.glob("*.db*")}
    kiosk.pass_time(61)
    steps, lamps = {}, set()

    while kiosk.attract.games_shown <= len(TITLES):
        kiosk.finger.wait(1)
        lights = kiosk.shell.lights
        assert kiosk.lit == {f"phase{lights.phase}", lights.side} - {"phase0", None}
        if scene(kiosk) != "poster":
            steps.setdefault(kiosk.match.game.id, set()).add(kiosk.match.step)
            lamps.add((kiosk.match.game.id, lights))
        assert kiosk.shell.services.clock() < 400

    assert {game for game, seen in steps.items() if len(seen) > 1} == set(TITLES)
    assert len(lamps) >= 2 * len(TITLES)
    assert {path: path.read_bytes() for path in tmp_path.glob("*.db*")} == before
    kiosk.close()


@pytest.mark.parametrize("language", ["en", "fr"])
def test_each_poster_sells_its_game_in_letters_that_carry_three_metres(kiosk, language):
    kiosk.records.change(store_name="Mathom House", language=language)
    for game in TITLES:
        kiosk.records.change(hidden_games=tuple(TITLES.keys() - {game}))
        kiosk.touch(400, 470)
        kiosk.finger.wait(61)
        kiosk.pass_time(2)

        texts = [mark for mark in kiosk.shell.page.plain_marks() if isinstance(mark, Text)]
        for one in texts:
            needed = kiosk.shell.page.ruler.height(one.text, FROM_AFAR, one.font, one.box.w)
            assert one.size >= FROM_AFAR and needed <= one.box.h + FROM_AFAR / 4, one.text
            assert not any(one.box.inset(2).overlaps(other.box) for other in texts if other != one)
        series = "The Lord of the Rings" if language == "en" else "Le Seigneur des Anneaux"
        assert kiosk.sees(series) and kiosk.sees("Mathom House") and kiosk.sees(" min")


def test_the_backlight_is_switched_as_the_kernel_documents(tmp_path, monkeypatch):
    monkeypatch.setattr(backlight, "BACKLIGHTS", tmp_path)
    switch = tmp_path / "10-0045" / "bl_power"
    switch.parent.mkdir()
    switch.touch()

    for is_on, level in ((False, "4"), (True, "0")):
        backlight.switch_backlight(is_on=is_on)
        assert switch.read_text() == level


@pytest.mark.parametrize("wake", ["touch", "button", "tile"])
def test_whatever_wakes_it_presses_nothing(kiosk, wake):
    kiosk.rig.set_virtual(True)
    kiosk.let_readers_run(1)
    tile = kiosk.controls["game-hunt"].box.centre
    kiosk.pass_time(65)
    assert kiosk.sees("Touch to play")

    if wake == "touch":
        kiosk.touch(*tile)
    elif wake == "button":
        kiosk.push("next")
    else:
        kiosk.tap_tag("04A1B2C3D4E5F6")

    assert [screen.scene() for screen in kiosk.shell.stack] == ["welcome"]


def test_quiet_hours_are_dark_over_midnight_and_end_by_themselves(kiosk):
    kiosk.unlock()
    kiosk.tap("times", "quiet_from-less", "quiet_from-less", "quiet_until-more")
    kiosk.machine.moment = datetime(2027, 2, 1, 0, 30)
    kiosk.pass_time(75)
    assert set(kiosk.pixels()[::4]) == {0}
    assert not kiosk.lit and not kiosk.machine.is_lit
    kiosk.touch()
    assert kiosk.machine.is_lit
    kiosk.pass_time(65)

    kiosk.machine.moment = datetime(2027, 2, 1, 1, 0)
    kiosk.pass_time(6)
    assert kiosk.sees("Touch to play") and kiosk.machine.is_lit


def test_a_visitor_who_leaves_gets_a_countdown_and_then_a_clean_reset(kiosk):
    kiosk.tap("language", "game-confrontation", "go-on")
    kiosk.pass_time(60)
    assert kiosk.sees("Toujours là")
    kiosk.touch(692, 32)
    assert guide_of(kiosk).done == 1

    kiosk.pass_time(71)
    assert scene(kiosk) == "endcard" and kiosk.sees("La Confrontation")
    kiosk.pass_time(21)
    kiosk.touch()
    assert kiosk.sees("Choose a game")
    kiosk.tap("game-confrontation")
    assert guide_of(kiosk).done == 0


def test_a_full_game_is_put_away_after_a_long_idle_and_only_staff_reopen_it(kiosk):
    kiosk.unlock()
    kiosk.tap("games", "game-tcg", "next", "next", "number-3")
    kiosk.finger.wait(29 * 60)
    assert kiosk.match.step == 2
    kiosk.pass_time(60)
    assert kiosk.sees("the game is saved")

    kiosk.pass_time(10)
    kiosk.touch()
    assert not {"resume", "saves"} & kiosk.controls.keys()
    kiosk.unlock()
    kiosk.tap("games", "resume")
    assert kiosk.match.step == 2
    assert kiosk.shell.is_public


def test_staff_screens_lock_themselves(kiosk):
    kiosk.unlock()
    kiosk.pass_time(71)
    kiosk.touch()

    assert scene(kiosk) == "welcome"


def test_a_touch_held_on_a_staff_screen_until_it_locks_opens_nothing(kiosk):
    kiosk.unlock()
    kiosk.finger.press("games")
    kiosk.pass_time(71)
    kiosk.finger.lift()

    assert kiosk.sees("Touch to play")
    assert "saves" not in kiosk.controls


def test_wrong_pins_are_slowed_even_across_a_restart(start):
    kiosk = start()
    for _try in range(3):
        kiosk.unlock("000000")
        kiosk.tap("next")
    kiosk = start(pin=None)
    kiosk.tap("staff")
    assert kiosk.sees("Too many wrong PINs")

    kiosk.tap("next")
    kiosk.pass_time(5)
    kiosk.unlock()
    assert scene(kiosk) == "staffmenu"


def test_a_file_resets_a_forgotten_pin_once_and_keeps_the_rest(start, home):
    start().records.change(store_name="Mathom House")
    (home / "reset-pin").touch()

    kiosk = start(pin=None)

    assert not kiosk.records.pin.is_chosen
    touch_targets(kiosk)
    assert kiosk.sees("Choose a PIN for the staff")
    assert not (home / "reset-pin").exists()
    assert kiosk.records.settings.store_name == "Mathom House"


def test_staff_choose_the_games_and_cannot_hide_the_last(kiosk):
    kiosk.unlock()
    kiosk.tap("demos", "offer-hunt", "offer-sauron", "offer-tcg", "speak-fr")
    assert "offer-confrontation" not in kiosk.controls

    kiosk.tap("back", "next")
    assert [name for name in kiosk.controls if "game-" in name] == ["game-confrontation"]
    assert kiosk.sees("Choisissez un jeu")


def test_store_text_is_typed_by_touch_and_ends_a_demo(kiosk):
    kiosk.unlock()
    kiosk.tap("text", "store_name", "capitals", "key-D", "key-é", "key-space", "signs", "key-6")
    kiosk.tap("next", "link", "key-a", "signs", "key-.", "signs", "key-b", "next", "back", "next")
    kiosk.tap("game-sauron", "leave")

    assert kiosk.sees("Dé 6")
    assert kiosk.records.settings.link == "a.b"
    assert len(kiosk.shell.page.marks) > 100  # The smallest QR code has 21 rows.
    kiosk.tap("next")
    assert scene(kiosk) == "welcome"


def test_each_game_has_its_own_price_and_a_preview(kiosk):
    kiosk.unlock()
    kiosk.tap("text", "shelf-sauron", "price")
    kiosk.type_by_hand(*"34,90 €")
    kiosk.tap("next", "place")
    kiosk.type_by_hand(*"Aisle 3")
    kiosk.tap("next", "preview")
    assert kiosk.sees("34,90 €") and kiosk.sees("Aisle 3") and kiosk.sees("base game")

    kiosk.tap("next", "back", "back", "next", "game-sauron", "leave")
    assert kiosk.sees("34,90 €")
    kiosk.tap("next", "game-tcg", "leave")
    assert kiosk.sees("Trading Card Game") and not kiosk.sees("34,90 €")


def test_a_box_photo_a_logo_and_a_price_are_seen_with_no_demo_started(kiosk, tmp_path):
    def photos():
        marks = kiosk.shell.page.plain_marks()
        return sorted(round(m.box.w / m.box.h, 1) for m in marks if isinstance(m, Photo))

    (stick := tmp_path / "stick").mkdir()
    Image.new("RGB", (3000, 4000), "red").save(stick / "box.jpg")
    Image.new("RGBA", (400, 200), "blue").save(stick / "logo.png")
    (stick / "notes.png").write_text("Not a picture")
    kiosk.machine.plugged_in = [stick]
    kiosk.records.change(message="Open until nine", link="a.b", link_caption="Order it here")
    kiosk.unlock()
    kiosk.tap("text", "picture", "file-notes.png")
    assert kiosk.sees("not a JPEG, PNG or WebP")
    kiosk.shell.run(kiosk.shell.go_home)
    kiosk.unlock()
    kiosk.tap("text", "picture", "file-logo.png", "shelf-hunt", "picture", "file-box.jpg", "price")
    kiosk.type_by_hand(*"49 €", "enter")
    kiosk.tap("back", "shelf-tcg", "sold-out-True", "back", "back", "next")

    assert all(map(kiosk.sees, ("The Lord of the Rings", "49 €", "Sold out")))
    kiosk.pass_time(62)
    assert scene(kiosk) == "poster" and photos() == [0.8, 2.0] and kiosk.sees("49 €")
    while not kiosk.sees("Open until nine"):
        kiosk.pass_time(1)
        assert kiosk.attract.games_shown == 1
    assert photos() == [0.8, 2.0] and kiosk.sees("Order it here")


def test_a_clip_has_large_captions_and_no_buttons(kiosk):
    kiosk.pass_time(71)

    last = [mark for mark in kiosk.shell.page.plain_marks() if isinstance(mark, Text)][-1]
    told = kiosk.referee.seat()
    assert last.size >= FROM_AFAR and last.text in (*told.story(), told.prompt())
    assert not kiosk.shell.page.shows_buttons


def test_counts_go_by_day_and_by_week_with_the_share_finished(kiosk):
    """The 31st of January 2027 is a Sunday."""
    store, today = kiosk.records.store, kiosk.machine.moment.date()
    for day, stage in ((31, "started"), (31, "finished"), (25, "started"), (11, "started")):
        counts.count(store, today.replace(day=day), "hunt", stage)
    weeks = counts.by_period(store, today, 7, 3)
    assert {day.day: totals["hunt", "started"] for day, totals in weeks.items()} == {
        11: 1,
        18: 0,
        25: 2,
    }

    kiosk.unlock()
    kiosk.tap("counts")
    assert kiosk.sees("2 started, 50% finished")
    kiosk.tap("span-7", "count-hunt")
    assert kiosk.sees("3 started, 33% finished")


def test_a_store_has_no_phones_until_its_staff_allow_them(kiosk):
    kiosk.open("hunt")
    kiosk.tap("menu")
    assert "phones" not in kiosk.controls

    kiosk.tap("home")
    kiosk.unlock()
    kiosk.tap("demos", "phones-True", "back", "games", "resume", "menu", "phones")
    assert kiosk.shell.services.phones.server


def test_demos_are_counted_and_the_counts_saved_as_csv(kiosk, tmp_path):
    kiosk.machine.plugged_in = [tmp_path]
    kiosk.tap("game-tcg", "leave", "next", "game-tcg")
    while guide_of(kiosk):
        kiosk.tap(live_controls(kiosk)[0])
    kiosk.tap("next")

    kiosk.unlock()
    kiosk.tap("counts", "next")

    with (tmp_path / "ringtable-counts-2027-01-31.csv").open() as file:
        assert list(csv.DictReader(file)) == [
            {"date": "2027-01-31", "game": "tcg", "started": "2", "finished": "1"}
        ]


@pytest.mark.saves_on_disk
def test_a_backup_unpacks_as_a_data_folder_and_overwrites_nothing(kiosk, tmp_path):
    kiosk.machine.plugged_in = [tmp_path]
    kiosk.unlock()
    kiosk.tap("backup", "back-up", "next", "games", "game-tcg", "next", "menu", "home")
    kiosk.unlock()
    kiosk.tap("backup", "back-up")

    copies = [tmp_path / f"ringtable-backup-2027-01-31{suffix}" for suffix in ("", "-2")]
    for copy in copies:
        shutil.unpack_archive(f"{copy}.zip", copy)
    assert [Store(copy / "ringtable.db").count_games() for copy in copies] == [0, 1]
    assert Store(copies[0] / "kiosk.db").read_text("staff", "pin")


def test_the_clock_is_set_to_a_day_that_exists(kiosk):
    kiosk.unlock()
    kiosk.tap("clock", "month-more", "minute-less", "next")

    assert kiosk.machine.moment == datetime(2027, 2, 28, 14, 59)


def test_shutting_down_asks_first(kiosk):
    kiosk.unlock()
    kiosk.tap("shut-down", "next")
    assert kiosk.machine.is_on

    kiosk.tap("shut-down", "confirm")
    assert not kiosk.machine.is_on


def test_an_error_in_a_full_game_returns_to_the_visitors_screen(kiosk, mocker):
    del kiosk.shell.on_crash
    kiosk.unlock()
    kiosk.tap("games", "game-tcg", "next", "next")
    mocker.patch.object(kiosk.match, "play", side_effect=KeyError("secret"))

    kiosk.tap("number-3")
    assert kiosk.sees("Sorry")
    kiosk.tap("next")
    assert scene(kiosk) == "welcome"
    assert kiosk.store.header(kiosk.store.newest_unfinished()).step == 1
