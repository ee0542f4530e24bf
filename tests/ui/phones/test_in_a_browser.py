"""Real Chromium, at a phone's size, on loopback."""

import zipfile

import pytest

from companion.phones.received import received_folder
from companion.saves.store import SAVES_FILE, Store
from companion.ui.app.assembly import resume_phones
from tests.games.confrontation.driver import position
from tests.games.hunt.screens.test_hunt import DICE, SET_UP
from tests.games.tcg.library.importing import library_of
from tests.ui.phones.guests import DOT, link_for, until
from tests.ui.table import Table

SAMPLE = "tests/samples/cards.csv"


@pytest.fixture
def store(home):
    home.mkdir()
    return Store(home / SAVES_FILE)


def restart(table, window, folder, *phones):
    """In the same object, so that the fixtures close the new app."""
    table.shell.services.phones.close()
    table.shell.go_home()
    table.rig.close()
    for phone in phones:
        until(table, lambda phone=phone: phone.status == phone_words(phone))
    Table.__init__(table, window, table.store, folder)
    resume_phones(table.shell)
    table.tap("resume")


def phone_words(phone):
    is_french = phone.tab.evaluate("document.documentElement.lang") == "fr"
    return "Recherche de la table…" if is_french else "Finding the table again…"


def drop(table, phone):
    """As when the Wi-Fi goes: the socket breaks, and no new one can be made."""
    phone.context.set_offline(True)
    phone.shell.stage.line.is_ending = True
    phone.shell.stage.line.say()
    until(table, lambda: phone.shell.is_away)
    phone.rest()


def test_hunt_on_one_phone_through_a_reload_a_drop_and_a_restart(table, join, window, tmp_path):
    table.open("hunt", *SET_UP, DICE)
    phone = join(link_for(table, "ringbearer"))
    assert table.sees("Joined") and table.sees("A screen has joined the table.")
    table.tap("next")

    phone.tap("key-1", "key-0", "area-I-B")
    assert table.game.private is None and table.match.view().step == "ringwraiths"
    table.tap("key-1", "key-0", "next")
    phone.tap("next")
    assert table.match.view().answer.reply == "yes"
    table.tap("end")

    phone.tab.reload()
    phone.tap(*DOT)
    table.tap("end")

    drop(table, phone)
    assert table.sees("The phone is away.")
    phone.context.set_offline(False)
    phone.tap("rest")
    table.tap("end", "next")

    restart(table, window, tmp_path, phone)
    phone.tap(*DOT)
    assert table.match.view("ringbearer").journal[1:] == ("10", ".", ".")


def test_the_confrontation_on_two_phones_with_both_cards_chosen_at_once(
    table, join, window, tmp_path
):
    story = position("frodo:shire gimli:eregion warg:caradhras orcs:mordor")
    table.open("confrontation", *story.lines, options=story.options, cards="screen")
    light = join(link_for(table, "fellowship"), language="fr-FR")
    shadow = join(link_for(table, "sauron"), size=(390, 664))
    table.tap("next")
    light.catch_up()
    assert "Frodon" in light.words and "Frodo" not in " ".join(table.texts)

    shadow.tab.reload()
    shadow.tap("piece-warg", "region-eregion")
    drop(table, light)
    light.context.set_offline(False)
    light.tap("card-fellowship-5")
    assert table.match.view().combat.cards == {}
    shadow.tap("card-sauron-1")
    assert table.match.view().last_combat.cards == {"fellowship": "5", "sauron": "1"}

    restart(table, window, tmp_path, light, shadow)
    light.tap("piece-gimli", "region-caradhras")
    assert table.match.view("fellowship").pieces["gimli"] == "caradhras"
    assert light.tab.evaluate("document.documentElement.lang") == "fr"


def test_a_page_that_its_socket_did_not_outlive_invites_no_tap(table, join):
    table.open("hunt", *SET_UP, DICE)
    phone = join(link_for(table, "ringbearer"))
    table.tap("next")
    phone.catch_up()
    phone.tab.evaluate(
        """const unpack = Response.prototype.json;
        Response.prototype.json = async function () {
            Response.prototype.json = unpack;
            const message = await this.json();
            await new Promise((resolve) => (window.finishUnpacking = resolve));
            return message;
        };
        null"""
    )
    phone.tap("key-1")
    until(table, lambda: phone.tab.evaluate("'finishUnpacking' in window"))

    phone.tab.evaluate("dispatchEvent(new Event('online')); finishUnpacking()")

    assert phone.status == "Finding the table again…"
    phone.tap("key-0", "area-I-B")
    assert table.match.view("ringbearer").journal[-1] == "10"


def test_keys_are_named_buttons_of_a_fingers_size_and_names_stay_text(table, join):
    name = "<img src=x>&amp;"
    table.open("hunt", *SET_UP, DICE, **{"name-ringbearer": name})
    phone = join(link_for(table, "ringbearer"))
    phone.catch_up()

    for size in ((360, 640), (390, 664)):
        phone.tab.set_viewport_size({"width": size[0], "height": size[1]})
        until(table, lambda w=size[0]: phone.tab.locator("main").bounding_box()["width"] == w)
        boxes = [button.bounding_box() for button in phone.tab.get_by_role("button").all()]
        assert min(min(box["width"], box["height"]) for box in boxes) >= 44
    phone.tab.keyboard.press("Tab")
    phone.tab.get_by_role("button", name="Menu").press("Enter")
    until(table, lambda: phone.sees("Log"))
    phone.rest()
    phone.tap("log")
    phone.catch_up()
    assert name in phone.words and not phone.tab.locator("img").count()


def test_a_second_scan_is_refused_and_the_table_sees_it(table, join, browser):
    table.open("hunt", *SET_UP, DICE)
    link = link_for(table, "ringbearer")
    join(link)

    tab = browser.new_page()
    tab.goto(link)
    until(table, lambda: "has been used" in tab.locator("#status").text_content())

    assert not tab.locator("text").count() and table.sees("scanned a second time")
    tab.close()


@pytest.mark.saves_on_disk
def test_a_phone_sends_cards_and_fetches_a_backup(table, join):
    table.tap("settings", "phone-files")
    phone = join(table.shell.stack.top.link("files"))

    phone.tap("import")
    with phone.tab.expect_file_chooser() as chooser:
        phone.tap("pick")
    chooser.value.set_files(SAMPLE)
    until(table, lambda: table.finger.wait(0.1) or library_of(table.store).cards())
    assert [path.name for path in received_folder().iterdir()] == ["cards.csv"]

    phone.tap("next", "back-up")
    assert table.sees("A phone asks for a backup")
    with phone.tab.expect_download() as download:
        table.tap("confirm")
        until(table, lambda: table.finger.wait(0.1) or phone.shell.download)
    assert SAVES_FILE in zipfile.ZipFile(download.value.path()).namelist()
