"""Guests at a test's table: a bare socket, and a phone in real Chromium. Both are on loopback."""

import http.client
import json
import time
from urllib.parse import urlsplit

import websocket

from companion.phones.passes import digest
from companion.ui.kit.marks import Text

PATIENCE_SECONDS = 20
DOT = ("key-mark", "key-mark", "next")


def until(table, has_happened, seconds=PATIENCE_SECONDS):
    """The table's loop turns meanwhile, while its clock stands still."""
    deadline = time.monotonic() + seconds
    while not (found := has_happened()):
        assert time.monotonic() < deadline
        table.finger.wait(0)
        time.sleep(0.003)
    return found


def link_for(table, place):
    """As its QR code has it. The screen of codes is left open."""
    if table.shell.stack.top is table.game:
        table.tap("menu", "phones")
    while place not in table.shell.stack.top.codes:
        table.tap(f"show-{place}" if f"show-{place}" in table.controls else "page-later")
    return table.shell.stack.top.link(place)


def ask(link, path="", method="GET", body=None, **headers):
    parts = urlsplit(link)
    connection = http.client.HTTPConnection(parts.netloc, timeout=20)
    connection.request(method, parts.path + path, body, headers)
    response = connection.getresponse()
    return response.status, response.read()


def origin(link):
    return "http://" + urlsplit(link).netloc


def dial(link, **options):
    address = link.replace("http", "ws", 1) + "line"
    options = {"origin": origin(link)} | options
    return websocket.create_connection(address, PATIENCE_SECONDS, **options)


class Guest:
    @property
    def shell(self):
        return self.table.shell.services.phones.guests[digest(self.key)].shell

    @property
    def controls(self):
        return self.shell.page.controls

    def sees(self, words):
        marks = self.shell.page.plain_marks()
        return any(words in mark.text for mark in marks if isinstance(mark, Text))

    def rest(self):
        for _turn in range(2):
            self.table.finger.wait(1)


class Socket(Guest):
    """It keeps every message that it is sent."""

    def __init__(self, table, link, *, is_upright=True):
        self.table, self.link, self.heard = table, link, []
        self.socket = dial(link)
        self.socket.settimeout(0.002)
        self.send(type="shape", is_upright=is_upright, language="en-GB")
        until(table, lambda: self.listen() and ("page" in self.last or "farewell" in self.last))
        self.key = json.loads(self.heard[0]).get("key", link.split("/")[-2])
        self.link = link.replace(link.split("/")[-2], self.key)

    @property
    def last(self):
        return json.loads(self.heard[-1])

    @property
    def page(self):
        return next(m["page"] for m in map(json.loads, self.heard[::-1]) if "page" in m)

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def listen(self):
        try:
            while self.socket.connected and (text := self.socket.recv()):
                self.heard.append(text)
        except websocket.WebSocketTimeoutException:
            pass
        return self.heard

    def catch_up(self):
        until(self.table, lambda: self.listen() and self.page["serial"] == self.shell.stage.serial)

    def touch(self, name, serial):
        x, y = self.controls[name].box.centre
        for phase in ("down", "up"):
            self.send(type="touch", phase=phase, finger=1, x=x, y=y, serial=serial)

    def wait_until_heard(self):
        """The server answers a ping only after it has passed on all that came before."""
        count = len(self.listen())
        self.send(type="ping")
        until(self.table, lambda: '{"pong":true}' in self.listen()[count:])
        until(self.table, lambda: not self.shell.stage.line.heard)

    def tap(self, *names):
        for name in names:
            self.catch_up()
            self.touch(name, self.page["serial"])
            self.wait_until_heard()
            self.rest()


class Phone(Guest):
    def __init__(self, table, browser, link, size=(360, 640), language="en-GB"):
        viewport = dict(zip(("width", "height"), size, strict=True))
        self.table, self.faults = table, []
        self.context = browser.new_context(
            viewport=viewport,
            has_touch=True,
            is_mobile=True,
            locale=language,
            device_scale_factor=2,
        )
        self.tab = self.context.new_page()
        self.tab.on("pageerror", self.faults.append)
        self.tab.goto(link)
        until(table, lambda: self.tab.locator("button").count())
        self.key = self.tab.evaluate("location.pathname").strip("/")

    @property
    def words(self):
        return " ".join(self.tab.locator("svg > g text").all_text_contents())

    @property
    def status(self):
        return self.tab.get_by_role("status", include_hidden=True).text_content()

    def catch_up(self):
        def is_showing_the_latest():
            shown = self.tab.evaluate("document.querySelector('main').dataset.serial")
            stage = self.shell.stage
            # A page that was sent before the phone's shape was heard is about to be replaced.
            has_its_shape = stage.is_upright == self.tab.evaluate("innerHeight > innerWidth")
            is_connected = stage.line and stage.line.is_open and not self.status
            return is_connected and has_its_shape and shown == str(stage.serial)

        until(self.table, is_showing_the_latest)

    def button(self, name):
        self.catch_up()
        return self.tab.locator("button").nth(list(self.controls).index(name))

    def tap(self, *names):
        for name in names:
            box, shell = self.button(name).bounding_box(), self.shell
            heard, touch = [], shell.input.touch
            shell.input.touch = lambda event, h=heard, t=touch: (h.append(event.phase), t(event))
            self.tab.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            until(self.table, lambda heard=heard: "up" in heard)
            del shell.input.touch
            self.rest()
