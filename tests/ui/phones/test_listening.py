"""When and where the server listens."""

import json
import socket
import subprocess
import sys
from urllib.parse import urlsplit

from companion.phones import network
from companion.ui.app.assembly import resume_phones
from tests.games.hunt.screens.test_hunt import DICE, SET_UP
from tests.ui.phones.guests import PATIENCE_SECONDS, ask, dial, link_for


def is_listening(link):
    with socket.socket() as probe:
        return probe.connect_ex((urlsplit(link).hostname, urlsplit(link).port)) == 0


def test_nothing_listens_before_phones_are_asked_for_or_after_their_game_is_left(table):
    table.open("hunt", *SET_UP, DICE)
    resume_phones(table.shell)
    assert table.shell.services.phones is None

    link = link_for(table, "ringbearer")
    assert ask(link)[0] == 200
    table.tap("next", "menu", "home")
    table.finger.wait(2)

    assert not is_listening(link)


def test_a_phones_touch_wakes_the_tables_loop(table, bearer):
    bearer.catch_up()
    table.shell.services.rig.wake_up.clear()

    bearer.touch("key-mark", bearer.page["serial"])

    assert table.shell.services.rig.wake_up.wait(PATIENCE_SECONDS)


def test_with_phones_off_the_server_is_not_even_loaded():
    code = "import sys, companion.ui.app.assembly; sys.exit('aiohttp' in sys.modules)"

    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_serve_gives_the_home_screen_to_whoever_holds_its_address(home):
    command = [sys.executable, "-m", "companion", "serve", "--port", "0", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as served:
        try:
            link = json.loads(served.stdout.readline())["table"]
            line = dial(link)
            line.send(json.dumps({"type": "shape", "is_upright": False, "language": "en"}))
            names = [control["name"] for control in json.loads(line.recv())["page"]["controls"]]
        finally:
            served.terminate()
        assert served.wait() == 0 and "--host 0.0.0.0" in served.stderr.read()

    assert link.startswith("http://127.0.0.1:") and "Settings" in names


def test_serve_names_a_port_that_is_taken(ringtable):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = ringtable("serve", "--port", taken.getsockname()[1])

    assert done.returncode == 1 and "address already in use" in done.stderr.lower()


def test_the_wifis_address_comes_before_those_of_containers_and_tunnels(mocker):
    found = {"docker0": "172.17.0.1", "Hyper-V Virtual Ethernet": "192.168.56.1", "lo": "127.0.0.1"}
    adapters = [
        mocker.Mock(nice_name=name, ips=[mocker.Mock(ip=ip)])
        for name, ip in (found | {"Intel(R) Wi-Fi 6": "10.0.0.7"}).items()
    ]
    mocker.patch("ifaddr.get_adapters", return_value=adapters)
    mocker.patch("socket.gethostname", return_value="Table")

    hosts = network.own_hosts(network.Address(network.EVERY_ADDRESS, 8471))

    assert hosts[:2] == ["10.0.0.7", "table.local"] and "127.0.0.1" not in hosts
