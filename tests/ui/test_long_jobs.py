"""Work that takes longer than a tap: the screen shows how far it is, and can cancel it."""

from threading import Event

import pytest

from companion.common.progress import GivenUp, parts
from companion.devices.computer import Computer
from companion.devices.wifi import Network
from companion.ui.parts.progress import Making, Waiting
from companion.ui.parts.sheets import Confirm
from tests.ui.kiosk import Kiosk
from tests.waiting import wait_until

HOME = Network(b"Bag End", 80, "wpa-psk")


class Gate:
    """It holds a job up, until the test lets it go."""

    def __init__(self):
        self.is_reached, self._is_open = False, Event()

    def wait(self):
        self.is_reached = True
        assert self._is_open.wait(60)

    def open(self):
        self._is_open.set()

    def before(self, function):
        def held_up(*arguments, **named):
            self.wait()
            return function(*arguments, **named)

        return held_up


@pytest.fixture
def gate():
    yield (gate := Gate())
    gate.open()


@pytest.fixture
def pi(window, store, home, tmp_path):
    pi = Kiosk(window, store, home)
    pi.machine.plugged_in = [tmp_path / "stick"]
    (tmp_path / "stick").mkdir()
    yield pi
    pi.close()


@pytest.fixture
def backing_up(pi, gate, mocker):
    from companion.saves import backup

    mocker.patch.object(backup, "flush", gate.before(backup.flush))
    pi.unlock()
    pi.tap("backup")
    begin(pi, gate, "back-up")


def begin(table, gate, name):
    table.finger.tap(name)
    wait_until(lambda: gate.is_reached)
    table.finger.wait(1)
    table.check_layout()


def cancel(table, gate):
    table.finger.tap("close")
    assert table.sees("Cancelling…") and not table.controls.get("close")
    gate.open()
    table.wait_for_the_job()


def open_a_job(table, gate, kind, *shares):
    def job(report):
        report(shares[0])
        gate.wait()
        for share in shares[1:]:
            report(share)
        return "done"

    outcomes = []
    table.shell.run(
        lambda: table.shell.stack.open(kind(table.shell.host, "", job, outcomes.append))
    )
    wait_until(lambda: gate.is_reached)
    table.finger.wait(1)
    table.check_layout()
    return outcomes


def test_stages_share_the_bar_by_their_weights():
    first, nothing, last = parts((shares := []).append, 1, 0, 3)
    for report, share in ((first, 0.5), (nothing, 0.5), (last, 0.5), (last, 1)):
        report(share)

    assert shares == [0.125, 0.25, 0.625, 1]


@pytest.mark.parametrize(
    ("language", "share", "end"),
    [("en", "40%", "Cancelled."), ("fr", "40\xa0%", "Annulé.")],
)
def test_it_shows_its_share_and_the_back_button_cancels_it(table, gate, language, share, end):
    table.shell.change_settings(language=language)
    outcomes = open_a_job(table, gate, Waiting, 0.4, 1)
    table.push("next")
    assert table.sees(share)

    table.push("back")
    gate.open()
    table.wait_for_the_job()

    assert table.sees(end) and not outcomes


@pytest.mark.parametrize("language", ["en", "fr"])
def test_past_its_last_stop_it_offers_no_cancelling(table, gate, language):
    table.shell.change_settings(language=language)
    outcomes = open_a_job(table, gate, Waiting, 1, 1)
    table.push("back")
    gate.open()
    table.wait_for_the_job()

    assert outcomes == ["done"]


def test_one_that_changes_nothing_closes_at_once(table, gate):
    outcomes = open_a_job(table, gate, Making, 0.4)
    table.tap("close")
    assert not table.shell.stack.find(Making)

    gate.open()
    table.finger.wait(1)
    assert not outcomes


def test_a_late_tap_on_cancel_misses_the_risky_answer_of_the_next_question(table, gate):
    open_a_job(table, gate, Making, 0.4)
    key = table.controls["close"].box
    table.tap("close")
    question = Confirm(table.shell.host, "Ours", "Replace it?", "Replace", print)
    table.shell.run(lambda: table.shell.stack.open(question))

    assert not key.overlaps(table.controls["confirm"].box)


@pytest.mark.saves_on_disk
@pytest.mark.usefixtures("backing_up")
def test_a_cancelled_backup_leaves_the_stick_empty(pi, gate, tmp_path):
    cancel(pi, gate)

    assert pi.sees("Cancelled.") and not list((tmp_path / "stick").iterdir())


def test_so_does_any_other_file(pi, gate, mocker, tmp_path):
    from companion.ui.screens import upkeep

    mocker.patch.object(upkeep, "replace_file", gate.before(upkeep.replace_file))
    pi.unlock()
    pi.tap("counts")
    begin(pi, gate, "next")
    cancel(pi, gate)

    assert not list((tmp_path / "stick").iterdir())


@pytest.mark.saves_on_disk
def test_a_cancelled_restore_keeps_the_games(pi, gate, mocker, tmp_path):
    from companion.saves import restore
    from companion.saves.backup import back_up

    back_up(pi.store, tmp_path / "stick/empty.zip")
    mocker.patch.object(restore, "write_zip", gate.before(restore.write_zip))
    pi.open("tcg")
    pi.tap("menu", "home")
    pi.unlock()
    pi.tap("backup", "restore", "file-empty.zip")
    begin(pi, gate, "confirm")
    cancel(pi, gate)

    assert pi.store.count_games() == 1 and pi.machine.is_running


@pytest.mark.saves_on_disk
@pytest.mark.usefixtures("backing_up")
def test_a_stores_idle_time_does_not_cut_a_job_short(pi, gate, tmp_path):
    pi.pass_time(2 * pi.records.settings.idle_seconds)
    gate.open()
    pi.wait_for_the_job()

    assert pi.sees("It is on the stick") and len(list((tmp_path / "stick").iterdir())) == 1


def test_a_cancelled_join_gives_the_password_back_to_correct(pi, gate, mocker):
    radio = pi.machine.wifi
    radio.in_reach, radio.passwords = [HOME], {HOME.ssid: "mellon yes"}
    radio.join = gate.before(radio.join)
    mocker.patch("companion.phones.network.own_hosts", lambda address: radio.hosts())
    pi.unlock()
    pi.tap("wifi")
    pi.wait_for_the_radio()
    pi.tap(f"network-{HOME.ssid.hex()}")
    pi.type_by_hand(*"mellon ye")
    begin(pi, gate, "next")
    cancel(pi, gate)
    assert not radio.joined

    pi.tap("key-s", "next")
    assert radio.joined == HOME.ssid


def test_a_cancelled_country_puts_the_time_zone_back(store, mocker):
    def give_up(share):
        raise GivenUp

    ask = mocker.patch("companion.devices.computer.ask_systemd")
    mocker.patch.object(Computer, "time_zone", return_value="Europe/London")
    with pytest.raises(GivenUp):
        Computer(store).set_region("FR", "Europe/Paris", give_up)

    assert [call.args[-1] for call in ask.call_args_list] == ["Europe/Paris", "Europe/London"]
