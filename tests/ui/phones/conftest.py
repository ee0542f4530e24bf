import os
import shutil

import pytest

from tests.games.hunt.screens.test_hunt import DICE, SET_UP
from tests.ui.phones.guests import Phone, Socket, link_for

CHROMIUM_FLAGS = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr("companion.phones.received.cache_folder", lambda: tmp_path / "cache")


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if not path:
        reason = "There is no browser to test with. Install Chromium."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)


@pytest.fixture
def join(table, browser):
    phones = []

    def scan(link, **kind):
        phones.append(Phone(table, browser, link, **kind))
        return phones[-1]

    yield scan
    for phone in phones:
        assert not phone.faults
        phone.context.close()


@pytest.fixture
def bearer(table):
    table.open("hunt", *SET_UP, DICE)
    guest = Socket(table, link_for(table, "ringbearer"))
    table.tap("next")
    return guest
