"""Debian's Firefox and WebKitGTK, each behind its own driver on loopback."""

import json
import os
import socket
import subprocess
from contextlib import ExitStack
from urllib.request import ProxyHandler, Request, build_opener

from tests.waiting import program, wait_until

QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Browser(ExitStack):
    """Both speak WebDriver's commands, over different wires."""

    def __init__(self, folder):
        super().__init__()
        self.folder, self.port = folder, free_port()

    def launch(self, *command, **details):
        process = self.enter_context(subprocess.Popen(command, **(QUIET | details)))
        self.callback(process.terminate)
        return process

    def open(self, link):
        self.command("Navigate", "url", url=link)

    def run(self, script):
        return self.command("ExecuteScript", "execute/sync", script=script, args=[])

    def click(self, x, y):
        move = {"type": "pointerMove", "x": round(x), "y": round(y)}
        presses = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self._act("pointer", [move, *presses])

    def type(self, text):
        self._act(
            "key", [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        )

    def _act(self, kind, actions):
        self.command(
            "PerformActions", "actions", actions=[{"type": kind, "id": kind, "actions": actions}]
        )


class Firefox(Browser):
    """Debian has no geckodriver, so this speaks Firefox's own Marionette."""

    def __enter__(self):
        firefox = program("firefox-esr")
        (profile := self.folder / "profile").mkdir()
        # Its own services go to a proxy on loopback that is not there, and so nowhere.
        settings = {"marionette.port": self.port, "network.proxy.type": 1}
        for scheme in ("http", "ssl"):
            settings |= {
                f"network.proxy.{scheme}": "127.0.0.1",
                f"network.proxy.{scheme}_port": free_port(),
            }
        settings |= {"network.proxy.failover_direct": False, "network.dns.disablePrefetch": True}
        lines = (
            f"user_pref({json.dumps(key)}, {json.dumps(value)});" for key, value in settings.items()
        )
        (profile / "user.js").write_text("\n".join(lines))
        environment = os.environ | {"HOME": str(self.folder)}
        self.launch(firefox, "--headless", "--marionette", "--profile", profile, env=environment)
        wait_until(lambda: is_listening(self.port), 120)
        wire = self.enter_context(socket.create_connection(("127.0.0.1", self.port), 120))
        self.wire = self.enter_context(wire.makefile("rwb"))
        self._read()
        self.command("NewSession", "")
        return self

    def command(self, name, _path, **details):
        message = json.dumps([0, 1, f"WebDriver:{name}", details]).encode()
        self.wire.write(b"%d:%s" % (len(message), message))
        self.wire.flush()
        _kind, _number, error, result = self._read()
        assert not error, error
        return result.get("value")

    def _read(self):
        length = b"".join(iter(lambda: self.wire.read(1) or b":", b":"))
        return json.loads(self.wire.read(int(length)))


class WebKit(Browser):
    def __enter__(self):
        driver, xvfb = program("WebKitWebDriver"), program("Xvfb")
        screen = self.launch(xvfb, "-displayfd", "1", "-nolisten", "tcp", stdout=subprocess.PIPE)
        display = f":{int(screen.stdout.readline())}"
        environment = os.environ | {"DISPLAY": display, "HOME": str(self.folder)}
        self.launch(driver, f"--port={self.port}", "--host=127.0.0.1", env=environment)
        wait_until(lambda: is_listening(self.port))
        self.session = f"http://127.0.0.1:{self.port}/session"
        self.session += "/" + self._ask("POST", self.session, {"capabilities": {}})["sessionId"]
        self.callback(self._ask, "DELETE", self.session, {})
        return self

    def command(self, _name, path, **details):
        return self._ask("POST", f"{self.session}/{path}", details)

    @staticmethod
    def _ask(method, address, details):
        request = Request(address, json.dumps(details).encode(), method=method)
        with build_opener(ProxyHandler({})).open(request, timeout=120) as answer:
            return json.load(answer)["value"]
