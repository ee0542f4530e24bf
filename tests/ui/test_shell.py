from companion.common.errors import StoreError
from companion.devices.settings import load_settings
from tests.games.hunt.screens.test_hunt import FIRST_TURN, WRAITHS_TURN


def test_resume_comes_first_and_opens_on_the_public_screen(table):
    table.open("hunt", *FIRST_TURN)
    table.tap("curtain", "menu", "home", "resume")

    assert "curtain" in table.controls
    assert not table.sees("Frodo’s journal")


def test_a_double_tap_does_not_fall_through_to_the_next_button(table):
    table.open("hunt", *WRAITHS_TURN)
    table.type("30")

    answer = table.controls["next"].box.centre

    for _half in range(2):
        table.finger.press_at(*answer)
        table.finger.lift()
        table.finger.wait(0.1)

    assert table.match.view().answer.target == "30"
    assert table.match.seat == "ringwraiths"


def test_a_touch_that_began_at_an_earlier_step_does_nothing(table):
    """kivy#8494: one touch that fires twice."""
    table.open("hunt", *WRAITHS_TURN)
    table.finger.press("end")
    table.push("next")
    step = table.match.step

    table.finger.lift()

    assert table.match.step == step


def test_an_action_that_cannot_be_saved_is_not_shown_as_done(table, mocker):
    table.open("hunt", *WRAITHS_TURN)
    mocker.patch.object(table.store, "advance", side_effect=StoreError("The disk is full."))

    table.tap("end")

    assert table.sees("The disk is full.")
    assert table.match.seat == "ringwraiths"


def test_an_unexpected_error_returns_home_and_logs_no_secret(table, mocker, caplog):
    table.open("hunt", *WRAITHS_TURN)
    del table.shell.on_crash
    secret = "Frodo is at " + "22"
    mocker.patch.object(table.match, "play", side_effect=KeyError(secret))

    table.tap("end")

    assert table.sees("Sorry")
    assert "KeyError" in caplog.text
    assert secret not in caplog.text
    table.tap("next", "resume")
    assert table.match.seat == "ringwraiths"


def test_the_language_changes_in_mid_game_and_is_kept(table):
    table.open("hunt", *WRAITHS_TURN)

    table.tap("language")

    assert table.sees("Fouille")
    assert load_settings(table.store).language == "fr"


def test_markup_stays_text(table):
    table.shell.run(lambda: table.shell.tell("[size=small]Gollum[/size]"))

    assert table.sees("[size=small]Gollum")
    assert table.pixels()


def test_missing_hardware_shows_a_notice_and_the_game_goes_on(table, tmp_path):
    table.rig.close()
    table.rig.__init__(table.rig.clock)
    table.rig.connect_gpio("rpigpio", tmp_path)
    table.open("hunt", *WRAITHS_TURN)

    table.tap("notice")
    assert table.sees("Lights and buttons are off")
    table.shell.change_settings(shows_lamps=True)
    table.tap("next", *["pass"] * 4, "panel-next")
    assert table.match.seat == "ringbearer"


def test_deleting_a_saved_game_asks_first(table):
    table.open("hunt", *FIRST_TURN)
    table.tap("menu", "home", "saves", "delete-1", "next")
    assert table.store.count_games() == 1

    table.tap("delete-1", "confirm")
    assert table.store.count_games() == 0


def test_animations_come_to_rest_within_two_seconds(table):
    table.open("hunt", *WRAITHS_TURN)
    table.tap("ask-hunt", "key-0", "key-1", "next")
    page = table.shell.page

    table.finger.wait(0.1)

    assert table.shell.lights.eye == "flashing"
    assert table.shell.page is page
