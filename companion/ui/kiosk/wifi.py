"""Joining a Wi-Fi, or making one, by touch."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from companion.common.background import Background
from companion.common.errors import Problem, Refusal
from companion.common.progress import Report
from companion.common.words import N_, _
from companion.devices.wifi import BARS, PASSWORD_LETTERS, Hotspot, Network, RadioOff, WrongPassword
from companion.phones import network as addresses
from companion.ui.kiosk.region import RegionScreen
from companion.ui.kit import controls, theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import QUIET, Page
from companion.ui.parts import bar
from companion.ui.parts.menus import Menu
from companion.ui.parts.progress import Waiting
from companion.ui.parts.sheets import Confirm, Item
from companion.ui.parts.text_entry import PasswordEntry
from companion.ui.screens.hotspot import draw_hotspot, start_hotspot
from companion.ui.shell.shell import AppScreen, Shell

_LOOK_SECONDS = 3.0
_SIDE_WIDTH = 256
_KEY_HEIGHT = 56
_ROWS = 6


class _Sight(NamedTuple):
    networks: tuple[Network, ...] = ()
    hotspot: Hotspot | None = None
    hosts: tuple[str, ...] = ()
    problem: Problem | None = None


class WifiScreen(AppScreen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.wifi, self.pager = shell.services.computer.wifi, controls.Pager()
        self.sight: _Sight | None = None
        self._job: Background[_Sight] | None = Background(self._look)
        self._looked_at = self.host.clock()

    @property
    def is_looking(self) -> bool:
        return self._job is not None

    def on_tick(self) -> bool:
        if self._job and self._job.is_done and not self.host.is_touched:
            job, self._job, self._looked_at = self._job, None, self.host.clock()
            before, self.sight = self.sight, self._in_the_same_order(job.result())
            return before != self.sight
        is_due = self.host.clock() - self._looked_at > _LOOK_SECONDS
        if is_due and not self._job and self.host.is_on_top(self):
            self._job = Background(self._look)
        return False

    def draw(self, page: Page) -> None:
        room, sight = bar.title_bar(page, self.host, _("Wi-Fi"), self.close), self.sight
        if not sight:
            page.text(room, _("Looking…"), theme.LEAD, theme.MUTED)
        elif sight.problem:
            words, foot = room.inset(80, 40).split_bottom(_KEY_HEIGHT)
            page.text(words, sight.problem, theme.HEADING)
            if isinstance(sight.problem, RadioOff):
                choose = partial(self.host.open, RegionScreen(self.shell))
                page.next_button(foot.middle(320, foot.h), _("Choose the country"), choose)
        else:
            networks, side = room.split_right(_SIDE_WIDTH, 10)
            self._draw_networks(page, networks, sight)
            self._draw_side(page, side, sight)

    def _look(self) -> _Sight:
        try:
            hosts = addresses.own_hosts(addresses.Address(addresses.EVERY_ADDRESS))
            return _Sight(tuple(self.wifi.networks()), self.wifi.hotspot(), tuple(hosts))
        except Problem as problem:
            return _Sight(problem=problem)

    def _in_the_same_order(self, sight: _Sight) -> _Sight:
        """Strengths waver, and a row must not move under a finger."""
        places = {each.ssid: n for n, each in enumerate(self.sight.networks if self.sight else ())}
        networks = sorted(sight.networks, key=lambda each: places.get(each.ssid, len(places)))
        return sight._replace(networks=tuple(networks))

    def _look_again(self, _outcome: object = None) -> None:
        self.sight, self._job, self.pager = None, Background(self._look), controls.Pager()

    def _draw_networks(self, page: Page, box: Box, sight: _Sight) -> None:
        rows, foot = box.split_bottom(_KEY_HEIGHT)
        if sight.hotspot:
            text = _("The table’s hotspot is on, and stays on until it is stopped.")
            page.text(box.inset(40), text, theme.HEADING)
            return
        if not sight.networks:
            page.text(box, _("No network is in reach yet."), theme.LEAD, theme.MUTED)
        shown = self.pager.slice(page, foot.middle(240, foot.h), sight.networks, _ROWS)
        for network, row in zip(shown, rows.rows(_ROWS), strict=False):
            name = f"network-{network.ssid.hex()}"
            page.button(name, row, "", partial(self._choose, network))
            page.name(name, network.name)
            bars, rest = row.inset(12, 4).split_left(36, 12)
            words, state = rest.split_right(130)
            _draw_strength(page, bars, network.bars)
            page.text(words, network.name, theme.LEAD, font="bold", align="left", may_cut=True)
            if network.is_known:
                label = _("Joined") if network.is_joined else _("Saved")
                ink = theme.MOSS if network.is_joined else theme.MUTED
                page.text(state, label, colour=ink, align="right")
            elif network.lock not in ("open", "owe"):
                page.icon(state.split_right(20)[1], "lock", theme.MUTED)

    def _draw_side(self, page: Page, box: Box, sight: _Sight) -> None:
        card, key = box.split_bottom(_KEY_HEIGHT)
        if sight.hotspot:
            draw_hotspot(page, card, sight.hotspot)
            stop = partial(self._wait_for, self.wifi.stop_hotspot)
            page.button("hotspot", key, _("Stop the hotspot"), stop, QUIET, icon="close")
            return
        page.panel(card, theme.OLD_GOLD)
        emblem, words = card.inset(12, 30).split_top(110)
        page.icon(emblem.middle(90), "wifi", theme.MOSS if sight.hosts else theme.DIM)
        heading, hosts = words.split_top(60)
        text = _("The table’s address") if sight.hosts else _("The table is on no network.")
        page.text(heading, text, theme.LEAD, theme.MUTED)
        page.text(hosts, "\n".join(sight.hosts[:3]), theme.LARGE, top=True, may_cut=True)
        start = partial(start_hotspot, self.shell, self._look_again)
        page.button("hotspot", key, _("Start a hotspot"), start, icon="wifi")

    def _choose(self, network: Network) -> None:
        if network.is_known:
            join = partial(self._join, network) if network.strength else None
            items = [
                Item("join", _("Join"), None if network.is_joined else join, "wifi"),
                Item("forget", _("Forget it"), partial(self._ask_forget, network), "bin"),
            ]
            self.host.open(Menu(self.host, _("Wi-Fi"), items))
        elif network.lock == "other":
            raise Refusal(N_("This network needs a user’s name, or WEP. Use the table’s hotspot."))
        elif network.has_a_password:
            self._ask_password(network)
        else:
            self._join(network)

    def _ask_password(self, network: Network, typed: str = "") -> None:
        def take(password: str) -> None:
            if len(password) not in PASSWORD_LETTERS:
                raise Refusal(N_("A Wi-Fi’s password has 8 to 64 characters."))
            self._join(network, password)

        self.host.open(PasswordEntry(self.host, _("The Wi-Fi’s password"), typed, take, _("Join")))

    def _join(self, network: Network, password: str = "") -> None:
        def ask_again(cause: BaseException) -> None:
            if password or isinstance(cause, WrongPassword):
                self._ask_password(network, password)

        job = partial(self.wifi.join, network, password)
        self.host.open(Waiting(self.host, _("Wi-Fi"), job, self._look_again, ask_again))

    def _ask_forget(self, network: Network) -> None:
        forget = partial(self._wait_for, partial(self.wifi.forget, network))
        text = _("The table will no longer join “{name}”.", name=network.name)
        self.host.open(Confirm(self.host, _("Wi-Fi"), text, _("Forget it"), forget))

    def _wait_for(self, job: Callable[[Report], None]) -> None:
        self.host.open(Waiting(self.host, _("Wi-Fi"), job, self._look_again))


def _draw_strength(page: Page, box: Box, bars: int) -> None:
    for number, column in enumerate(box.middle(box.w, 24).columns(BARS, 3)):
        stroke = column.split_bottom(column.h * (number + 1) / BARS, 0)[1]
        page.rect(stroke, theme.GOLD if number < bars else theme.EDGE, radius=1)
