from datetime import date, timedelta

import pytest

from companion.common import error_log
from companion.common.errors import Refusal
from companion.devices.computer import Computer
from companion.kiosk import counts
from companion.kiosk.staff_pin import StaffPin
from companion.saves.store import Store


def test_counts_keep_the_newest_days_only(store):
    first = date(2027, 1, 1)
    for day in range(counts.MOST_DAYS + 5):
        counts.count(store, first + timedelta(day), "hunt", "started")

    days = counts.by_period(store, first + timedelta(day), 1, 1000).values()
    assert sum(totals["hunt", "started"] for totals in days) == counts.MOST_DAYS
    assert store.names("counts")[0] == "2027-01-06"


def test_an_hour_of_guessing_gets_few_tries(store):
    now, tries = 0, 0
    pin = StaffPin(store, lambda: now)
    pin.choose("481516")
    while now < 3600:
        with pytest.raises(Refusal) as refusal:
            pin.check("000000")
        tries += "not the PIN" in str(refusal.value)
        now += 1

    assert 10 < tries < 25


def test_the_error_log_is_bounded_and_quotes_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(error_log, "_file", tmp_path / error_log.FILE_NAME)
    secret = "frodo-is-at-" + str(22)
    for _error in range(1500):
        try:
            raise KeyError(secret)
        except KeyError as error:
            error_log.log_error(error)

    texts = [path.read_text() for path in tmp_path.iterdir()]
    assert len(texts) == 2
    assert all("KeyError" in text and secret not in text for text in texts)
    assert max(map(len, texts)) <= error_log.MOST_BYTES


def test_shutting_down_leaves_word_for_the_unit(tmp_path, monkeypatch):
    monkeypatch.setenv("RUNTIME_DIRECTORY", str(tmp_path))
    computer = Computer(Store(None))

    computer.shut_down()

    assert (tmp_path / "shut-down").exists()
    assert not computer.is_running
