"""The table's side: a QR code for everyone and one for each secret seat, and who has joined."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from companion.common.background import Background
from companion.common.errors import Problem
from companion.common.words import N_, _, ngettext
from companion.devices.wifi import HOTSPOT_ADDRESS, Hotspot
from companion.phones import network
from companion.phones.passes import Pass
from companion.referee.referee import Referee
from companion.ui.frame.lock import Lock
from companion.ui.kit import controls, theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import LIGHT, QUIET, Page
from companion.ui.kit.qr_code import draw_qr_code
from companion.ui.parts import bar
from companion.ui.parts.menus import Menu
from companion.ui.parts.sheets import Confirm, Item
from companion.ui.phones.room import Guest, room_of
from companion.ui.screens.hotspot import draw_hotspot, start_hotspot
from companion.ui.shell.shell import AppScreen, Shell

_FOOT_HEIGHT = 56
_DONE_WIDTH = 170
_PAGER_WIDTH = 170
_OTHER_WIDTH = 120
_GUESTS_WIDTH = 170
_HINT_WIDTH = 220
_CARD_WIDTH = 256
_HEAD_HEIGHT = 36
_CAPTION_HEIGHT = 44
_CARDS_ACROSS = 3
_LOOK_SECONDS = 2.0


class Place(NamedTuple):
    name: str
    title: str
    wanted: Pass


class Invitations(AppScreen):
    """Its codes work once, and only while it is open. The table's own is the exception."""

    waits_behind_the_curtain = False

    def __init__(self, shell: Shell, title: str) -> None:
        super().__init__(shell)
        self.title, self.room, self.pager = title, room_of(shell), controls.Pager()
        self.address = self.room.listen()
        self.hosts, self._looked_at = network.own_hosts(self.address), shell.services.clock()
        self.codes: dict[str, str] = {}
        self._seen: object = None
        self.hotspot: Hotspot | None = None
        self._asking: Background[Hotspot | None] | None = None
        self._ask_for_the_hotspot()

    def places(self) -> Sequence[Place]:
        raise NotImplementedError

    def is_locked(self, place: Place) -> bool:
        return False

    def unlock(self, place: Place) -> None:
        """Called only for a place that is locked."""

    def link(self, name: str) -> str:
        return f"http://{self.hosts[0]}:{self.address.port}/{self.codes[name]}/"

    def on_tick(self) -> bool:
        self.room.listen()
        if self.host.clock() - self._looked_at > _LOOK_SECONDS:
            self._look_at_the_network()
        if self._asking and self._asking.is_done:
            asking, self._asking = self._asking, None
            with suppress(Problem):  # The Wi-Fi's own screen names the cause.
                self.hotspot = asking.result()
        away = [guest.shell.is_away for guest in self._guests()]
        seen, self._seen = self._seen, (self.hosts, self.hotspot, away)
        return seen != self._seen

    def _look_at_the_network(self) -> None:
        hosts, self._looked_at = network.own_hosts(self.address), self.host.clock()
        self.hosts = self.hosts if set(hosts) == set(self.hosts) else hosts
        self._ask_for_the_hotspot()

    def _ask_for_the_hotspot(self) -> None:
        if HOTSPOT_ADDRESS not in self.hosts:
            self.hotspot = None
        elif not self.hotspot and not self._asking:
            self._asking = Background(self.shell.services.computer.wifi.hotspot)

    def on_close(self) -> None:
        for code in self.codes.values():
            self.room.withdraw(code)

    def draw_keys(self, page: Page, foot: Box) -> Box:
        """Returns the room that is left."""
        return foot

    def draw(self, page: Page) -> None:
        cards, foot = bar.title_bar(page, self.host, _(self.title), self.close).split_bottom(
            _FOOT_HEIGHT
        )
        words, done = foot.split_right(_DONE_WIDTH)
        page.next_button(done, _("Done"), self.close)
        if not self.hosts:
            self._draw_no_network(page, cards)
            return
        if len(self.hosts) > 1:
            words, other = words.split_right(_OTHER_WIDTH)
            page.button(
                "other-address",
                other,
                _("It will not open"),
                self._try_another,
                QUIET,
                size=theme.SMALL,
            )
        places: list[Place | Hotspot] = [*filter(None, [self.hotspot]), *self.places()]
        words = self.draw_keys(page, words)
        if len(places) > _CARDS_ACROSS:
            words, pager = words.split_right(_PAGER_WIDTH)
            places = self.pager.slice(page, pager, places, _CARDS_ACROSS)
        hint = _("Join the table’s Wi-Fi, then scan with the Camera app.")
        if words.w >= _HINT_WIDTH:
            page.text(words, hint, colour=theme.MUTED, align="left")
        for place, card in zip(places, cards.lined_up(len(places), _CARD_WIDTH, 8), strict=True):
            if isinstance(place, Hotspot):
                draw_hotspot(page, card, place)
            else:
                self._draw_card(page, card, place)

    def _draw_no_network(self, page: Page, box: Box) -> None:
        shell = self.shell
        if not shell.services.computer.is_a_service:
            text = _("This table is on no network. Join it to the Wi-Fi, or to a phone’s hotspot.")
            page.text(box.inset(80), text, theme.HEADING)
        elif shell.is_public:
            page.text(
                box.inset(80), _("This table is on no network. Ask the staff."), theme.HEADING
            )
        else:
            words, own, other = box.inset(170, 50).rows(3, 14)
            page.text(words, _("The table is on no network."), theme.HEADING)
            start = partial(start_hotspot, shell, self._look_at_the_network)
            page.button("hotspot", own, _("Start the table’s hotspot"), start, LIGHT, icon="wifi")
            page.button("wifi", other, _("Join a Wi-Fi"), partial(shell.visit, "wifi"), QUIET)

    def _guests(self) -> list[Guest]:
        return list(self.room.guests.values())

    def _try_another(self) -> None:
        self.hosts = [*self.hosts[1:], self.hosts[0]]

    def _draw_card(self, page: Page, card: Box, place: Place) -> None:
        page.panel(card, theme.OLD_GOLD)
        head, body = card.inset(8).split_top(_HEAD_HEIGHT)
        page.title(head, place.title)
        picture, foot = body.split_bottom(_CAPTION_HEIGHT + 8)
        if place.wanted.role != "table" and (token := self.room.holder(place.wanted)):
            self.codes.pop(place.name, None)
            is_away = self.room.guests[token].shell.is_away
            emblem, words = picture.split_bottom(_CAPTION_HEIGHT)
            page.icon(emblem.middle(110), "phone", theme.EMBER if is_away else theme.MOSS)
            page.text(words, _("Away") if is_away else _("Joined"), theme.HEADING)
            take_back = partial(ask_take_back, self.shell, token, place.title, _("Take it back"))
            page.button(f"take-back-{place.name}", foot, _("Take it back"), take_back, QUIET)
        elif self.is_locked(place):
            page.icon(picture.middle(110), "lock", theme.OLD_GOLD)
            page.button(f"show-{place.name}", foot, _("Show the code"), partial(self.unlock, place))
        else:
            if place.name not in self.codes:
                self.codes[place.name] = self.room.invite(place.wanted)
            draw_qr_code(page, picture, self.link(place.name))
            typed = f"{self.hosts[0]}:{self.address.port}/{self.codes[place.name]}"
            page.text(foot, typed, theme.BODY, theme.VELLUM, may_cut=True)


def ask_take_back(shell: Shell, token: str, title: str, label: str) -> None:
    room = room_of(shell)

    def take_back() -> None:
        if token in room.guests:
            room.dismiss(token)

    text = _("That screen will be shut out, and the whole table will see that it was.")
    shell.stack.open(Confirm(shell.host, title, text, label, take_back))


class GameInvitations(Invitations):
    def __init__(self, shell: Shell, referee: Referee) -> None:
        super().__init__(shell, N_("Use phones"))
        self.referee = referee
        self._unlocked: set[str] = set()
        self._is_just_set_up = not referee.match.step
        self._everyones = Pass("table", referee.match.id, referee.match.header.seed)
        self.codes["table"] = self.room.table_code(self._everyones)

    def places(self) -> list[Place]:
        referee, match = self.referee, self.referee.match
        game = partial(Pass, game=match.id, seed=match.header.seed)
        seats = [
            Place(
                s,
                _("Secret: {player}", player=referee.seat().player(s)),
                game("seat", seat=referee.player(s).first_seat),
            )
            for s in referee.game.phone_seats(match.view())
            if s in referee.humans
        ]
        return [Place("table", _("Everyone, or a TV"), self._everyones), *seats]

    def draw_keys(self, page: Page, foot: Box) -> Box:
        rest, key = foot.split_right(_GUESTS_WIDTH)
        count = len(self.room.at_the_table(self._everyones.game))
        label = ngettext("{n} screen", "{n} screens", count)
        page.button("guests", key, label, self._show_the_guests, QUIET, icon="people")
        return rest

    def _show_the_guests(self) -> None:
        items = []
        for number, (token, guest) in enumerate(
            self.room.at_the_table(self._everyones.game).items(), 1
        ):
            name = self.referee.seat().player(guest.frame.person) if guest.frame else ""
            name = name or _("A screen with no name")
            remove = partial(ask_take_back, self.shell, token, name, _("Remove"))
            about = _("Away. Tap to remove it.") if guest.shell.is_away else _("Tap to remove it.")
            items.append(Item(f"remove-{number}", name, remove, "phone", about=about))
        about = _("Those who have joined stay.")
        items.append(Item("new-code", _("Change the code"), self._change, "refresh", about=about))
        self.host.open(Menu(self.host, _("Everyone, or a TV"), items))

    def _change(self) -> None:
        self.codes["table"] = self.room.table_code(self._everyones, is_new=True)

    def is_locked(self, place: Place) -> bool:
        """Until its owner asks, or the others' cameras would catch it beside their own code."""
        return place.wanted.role == "seat" and place.name not in self._unlocked

    def unlock(self, place: Place) -> None:
        self.shell.input.refuse_a_repeat()
        show = partial(self._unlocked.add, place.name)
        if self._is_just_set_up:
            show()
        else:
            Lock(self.shell, self.referee).ask(place.name, show)

    def on_unattended(self) -> None:
        self._unlocked.clear()
        self._is_just_set_up = False
        for place in filter(self.is_locked, self.places()):
            self.room.withdraw(self.codes.pop(place.name, ""))

    def on_tick(self) -> bool:
        # A seat that is taken back is locked again.
        taken = {p.name for p in self.places()[1:] if self.room.holder(p.wanted)}
        self._unlocked -= taken
        self._is_just_set_up &= not self.referee.revision
        return super().on_tick()


class FilesInvitation(Invitations):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, N_("Files by phone"))

    def places(self) -> list[Place]:
        return [Place("files", _("Send and fetch"), Pass("files"))]
