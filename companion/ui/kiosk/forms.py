"""The pages behind the staff's menu."""

import math
from calendar import monthrange
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from companion.common import photos
from companion.common.files import read_bytes
from companion.common.words import _
from companion.engine.catalogue import TITLES
from companion.kiosk.pictures import LOGO
from companion.ui.kiosk.end_card import EndCardPreview
from companion.ui.kiosk.kiosk import Kiosk
from companion.ui.kiosk.region import RegionScreen
from companion.ui.kiosk.wares import draw_picture
from companion.ui.kit import controls, theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import QUIET, Page
from companion.ui.parts import bar
from companion.ui.parts.text_entry import TextEntry
from companion.ui.screens.peripherals import draw_volume
from companion.ui.screens.settings import LANGUAGE_NAMES
from companion.ui.shell.shell import AppScreen, Shell

_DATE = Box(40, 96, 720, 100)
_TIME = Box(165, 240, 470, 100)
_CAUTION = Box(40, 360, 440, 108)
_REGION = Box(500, 352, 260, 50)
_NEXT = Box(500, 408, 260, 60)


def _cells_for_the_games(upper: Box, lower: Box) -> list[Box]:
    across = math.ceil(len(TITLES) / 2)
    return [*upper.columns(across), *lower.columns(across)][: len(TITLES)]


class StaffScreen(AppScreen):
    is_for_staff = True

    def __init__(self, shell: Shell, kiosk: Kiosk) -> None:
        super().__init__(shell)
        self.kiosk = kiosk

    def form(self, page: Page, title: str, rows: int) -> controls.LabelledRows:
        bar.title_bar(page, self.host, title, self.close)
        return controls.LabelledRows(page, rows)

    def set(self, key: str, value: object) -> None:
        self.kiosk.change(**{key: value})

    def draw_picture_keys(self, page: Page, box: Box, name: str) -> None:
        def take(path: Path) -> None:
            self.kiosk.change_picture(name, read_bytes(path, photos.MAX_PHOTO_BYTES))

        if picture := self.kiosk.pictures.get(name):
            thumbnail, rest = box.split_left(box.h)
            box, key = rest.split_right(box.h)
            draw_picture(page, thumbnail, picture)
            remove = partial(self.kiosk.change_picture, name, None)
            page.button("remove-picture", key, "", remove, QUIET, icon="bin")
            page.name("remove-picture", _("Remove"))
        choose = partial(self.host.choose_file, photos.SUFFIXES, take)
        page.button("picture", box, _("Choose a picture"), choose, QUIET, icon="stick")


class Demos(StaffScreen):
    def draw(self, page: Page) -> None:
        row, offered = self.form(page, _("Demos"), 5).row, self.kiosk.games
        cells = _cells_for_the_games(row(_("Games offered")), row(" "))
        for (game, title), cell in zip(TITLES.items(), cells, strict=True):
            is_on = game in offered
            toggle = partial(self._toggle, game) if offered != [game] else None
            page.button(
                f"offer-{game}",
                cell,
                _(title),
                toggle,
                icon="check" if is_on else "",
                size=17,
                chosen=is_on,
            )
        box, language = row(_("Language")), self.kiosk.settings.language
        controls.chips(page, "speak", box, LANGUAGE_NAMES, language, self._speak)
        draw_volume(page, row(_("Sound")), self.shell)
        box, answers = row(_("Allow phones in full games")), {False: _("No"), True: _("Yes")}
        controls.chips(
            page,
            "phones",
            box,
            answers,
            self.shell.services.venue.allows_phones,
            self._allow_phones,
        )

    def _allow_phones(self, is_allowed: bool) -> None:
        self.set("allows_phones", is_allowed)

    def _toggle(self, game: str) -> None:
        self.set("hidden_games", tuple(sorted({*self.kiosk.settings.hidden_games} ^ {game})))

    def _speak(self, language: str) -> None:
        self.set("language", language)
        self.shell.change_settings(language=language)


class StoreText(StaffScreen):
    def draw(self, page: Page) -> None:
        row, settings = self.form(page, _("Store text"), 7).row, self.kiosk.settings
        fields = (
            ("store_name", _("The store’s name"), 50),
            ("message", _("A message for visitors"), 160),
            ("link", _("The address in the QR code"), 160),
            ("link_caption", _("The words under the QR code"), 40),
        )
        for key, label, most in fields:
            entry = TextEntry(
                self.host, label, getattr(settings, key), most, partial(self.set, key)
            )
            _draw_field(page, row(label), key, entry, getattr(settings, key))
        self.draw_picture_keys(page, row(_("The store’s logo")), LOGO)
        cells = _cells_for_the_games(row(_("Each game’s price and place")), row(" "))
        for (game, title), cell in zip(TITLES.items(), cells, strict=True):
            edit = partial(self.shell.stack.open, ShelfText(self.shell, self.kiosk, game))
            page.button(f"shelf-{game}", cell, _(title), edit, size=17)


class ShelfText(StaffScreen):
    def __init__(self, shell: Shell, kiosk: Kiosk, game: str) -> None:
        super().__init__(shell, kiosk)
        self.game = game

    def draw(self, page: Page) -> None:
        row, shelf = self.form(page, _(TITLES[self.game]), 6).row, self.kiosk.shelf(self.game)
        fields = (
            ("price", _("Its price"), 16),
            ("place", _("Its place on the shelf"), 60),
            ("link", _("The address in its QR code"), 160),
        )
        for key, label, most in fields:
            entry = TextEntry(self.host, label, getattr(shelf, key), most, partial(self._set, key))
            _draw_field(page, row(label), key, entry, getattr(shelf, key))
        stock = {False: _("In stock"), True: _("Sold out")}
        set_stock = partial(self._set, "is_sold_out")
        controls.chips(page, "sold-out", row(_("Stock")), stock, shelf.is_sold_out, set_stock)
        self.draw_picture_keys(page, row(_("A photo of its box")), self.game)
        preview = partial(self.shell.stack.open, EndCardPreview(self.shell, self.kiosk, self.game))
        page.button("preview", row(" "), _("See the end card"), preview, icon="eye")

    def _set(self, key: str, value: object) -> None:
        shelf = replace(self.kiosk.shelf(self.game), **{key: value})
        self.set("shelves", {**self.kiosk.settings.shelves, self.game: shelf})


def _draw_field(page: Page, box: Box, name: str, entry: TextEntry, text: str) -> None:
    edit = partial(entry.host.open, entry)
    page.button(name, box, text or "…", edit, QUIET, icon="quill", may_cut=True)


class Times(StaffScreen):
    def draw(self, page: Page) -> None:
        row, settings = (
            self.form(page, _("Quiet times"), 5).row,
            self.kiosk.settings,
        )
        seconds = {n: _("{seconds} s", seconds=n) for n in (30, 60, 120, 300)}
        minutes = {n: _("{minutes} min", minutes=n) for n in (15, 30, 60, 120)}
        for key, label, values in (
            ("idle_seconds", _("Reset a demo left idle for"), seconds),
            ("game_idle_minutes", _("Put away a full game left idle for"), minutes),
        ):
            controls.chips(
                page, key, row(label), values, getattr(settings, key), partial(self.set, key)
            )
        for key, label in (("quiet_from", _("Quiet from")), ("quiet_until", _("Quiet until"))):
            hour = getattr(settings, key)
            less, more = (partial(self.set, key, (hour + by) % 24) for by in (-1, 1))
            controls.stepper(page, key, row(label), f"{hour:02}:00", less, more)
        text = (
            _("There are no quiet hours while the two are the same.")
            if settings.quiet_from == settings.quiet_until
            else _("In quiet hours the screen and the lights stay dark until they are touched.")
        )
        page.text(row(""), text, theme.BODY, theme.MUTED)


class ClockSetting(StaffScreen):
    def __init__(self, shell: Shell, kiosk: Kiosk) -> None:
        super().__init__(shell, kiosk)
        self.moment = kiosk.computer.now().replace(second=0, microsecond=0)

    def draw(self, page: Page) -> None:
        bar.title_bar(page, self.host, _("Clock"), self.close)
        days = monthrange(self.moment.year, self.moment.month)[1]
        fields = (
            ("year", _("Year"), range(2020, 2100)),
            ("month", _("Month"), range(1, 13)),
            ("day", _("Day of the month"), range(1, days + 1)),
            ("hour", _("Hour"), range(24)),
            ("minute", _("Minute"), range(60)),
        )
        cells = [*_DATE.columns(3, 30), *_TIME.columns(2, 30)]
        for (key, label, values), cell in zip(fields, cells, strict=True):
            words, keys = cell.split_top(34)
            page.text(words, label, theme.LEAD, theme.MUTED)
            less, more = (partial(self._turn, key, values, by) for by in (-1, 1))
            controls.stepper(page, key, keys, f"{getattr(self.moment, key):02}", less, more)
        caution = _(
            "With no battery or network, a Pi’s clock stops while it is off. "
            "Set it after each start, or quiet hours and counts will be late."
        )
        page.text(_CAUTION, caution, theme.SMALL, theme.MUTED, align="left")
        if self.kiosk.computer.is_a_service:
            page.button("region", _REGION, _("Country and time zone"), self._ask_region, QUIET)
        page.next_button(_NEXT, _("Set the clock"), self._set)

    def _turn(self, key: str, values: range, by: int) -> None:
        now = getattr(self.moment, key)
        value = values[(now + by - values.start) % len(values) if now in values else 0]
        day = value if key == "day" else self.moment.day
        changes: dict[str, Any] = {key: value, "day": 1}
        moment = self.moment.replace(**changes)
        self.moment = moment.replace(day=min(day, monthrange(moment.year, moment.month)[1]))

    def _ask_region(self) -> None:
        self.close()  # Its time would be the old zone's.
        self.host.open(RegionScreen(self.shell))

    def _set(self) -> None:
        self.kiosk.computer.set_clock(self.moment)
        self.close()
