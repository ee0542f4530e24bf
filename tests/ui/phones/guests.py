"""Guests at a test's table: a bare socket, and pages in real browsers. All are on loopback."""

import http.client
import json
import time
from contextlib import contextmanager
from unittest.mock import patch
from urllib.parse import urlsplit

import websocket

from companion.phones.passes import digest
from companion.ui.kit.marks import Text

PATIENCE_SECONDS = 20
DOT = ("key-mark", "key-mark", "next")
PONG = '{"pong":true}'
STOPPED_CLOCK = "window.now = Date.now(); Date.now = () => window.now"
"""A page takes a busy machine for a silent line, unless its time passes only when it is told to."""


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

    @contextmanager
    def touching(self):
        """It ends when the app has taken the finger's lift, however late the browser sends it."""
        with patch.object(self.shell.input, "touch", wraps=self.shell.input.touch) as touch:
            yield
            until(self.table, lambda: any(c.args[0].phase == "up" for c in touch.call_args_list))
        self.rest()

    @contextmanager
    def typing(self, count=1):
        """It ends when the app has taken so many keys."""
        with patch.object(self.shell.input, "use_key", wraps=self.shell.input.use_key) as use_key:
            yield
            until(self.table, lambda: use_key.call_count >= count)
        self.rest()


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
        until(self.table, lambda: PONG in self.listen()[count:])
        until(self.table, lambda: not self.shell.stage.line.heard)

    def tap(self, *names):
        for name in names:
            self.catch_up()
            self.touch(name, self.page["serial"])
            self.wait_until_heard()
            self.rest()


class InABrowser(Guest):
    """Whatever the browser, `evaluate` gives the value of a line of JavaScript."""

    @property
    def status(self):
        return self.evaluate("document.querySelector('[role=status]').textContent")

    def wait_for_the_first_page(self, seconds=PATIENCE_SECONDS):
        until(self.table, lambda: self.evaluate("!!document.querySelector('button')"), seconds)
        self.key = self.evaluate("location.pathname").strip("/")

    def catch_up(self):
        def is_showing_the_latest():
            shown = self.evaluate("document.querySelector('main').dataset.serial")
            stage = self.shell.stage
            # A page that was sent before the phone's shape was heard is about to be replaced.
            has_its_shape = stage.is_upright == self.evaluate("innerHeight > innerWidth")
            is_connected = stage.line and stage.line.is_open and not self.status
            return is_connected and has_its_shape and shown == str(stage.serial)

        until(self.table, is_showing_the_latest)

    def centre_of(self, name):
        self.catch_up()
        button = f"document.querySelectorAll('button')[{list(self.controls).index(name)}]"
        box = self.evaluate(f"{button}.getBoundingClientRect().toJSON()")
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Phone(InABrowser):
    """In Chromium."""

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
        self.context.add_init_script(STOPPED_CLOCK)
        self.tab = self.context.new_page()
        self.tab.on("pageerror", self.faults.append)
        self.tab.goto(link)
        self.wait_for_the_first_page()

    @property
    def words(self):
        return " ".join(self.tab.locator("svg > g text").all_text_contents())

    def evaluate(self, script):
        return self.tab.evaluate(script)

    def tap(self, *names):
        for name in names:
            with self.touching():
                self.tab.touchscreen.tap(*self.centre_of(name))

    def click(self, name):
        with self.touching():
            self.tab.mouse.click(*self.centre_of(name))

    def press(self, *keys):
        for key in keys:
            self.catch_up()
            with self.typing():
                self.tab.keyboard.press(key)


class Computer(InABrowser):
    """In one of `other_browsers`."""

    def __init__(self, table, browser, link):
        self.table, self.browser = table, browser
        browser.open(link)
        browser.run(STOPPED_CLOCK)
        self.wait_for_the_first_page(60)

    def evaluate(self, script):
        return self.browser.run(f"return {script}")

    def click(self, name):
        with self.touching():
            self.browser.click(*self.centre_of(name))

    def type(self, text):
        self.catch_up()
        with self.typing(len(text)):
            self.browser.type(text)
