"""The country, which a Pi's Wi-Fi needs, and the time zone."""

from functools import partial

from companion.common.words import _
from companion.devices import regions
from companion.ui.kit import controls, theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page, Tap
from companion.ui.parts import bar
from companion.ui.parts.menus import Menu
from companion.ui.parts.progress import Waiting
from companion.ui.parts.sheets import Item
from companion.ui.shell.shell import AppScreen, Shell

ANSWERS = Box(8, 170, 784, 220)
FORWARD = Box(260, 404, 280, 60)
_INITIALS_ACROSS = 7


class RegionChoice:
    """It begins with what the system was told, as by Raspberry Pi Imager."""

    def __init__(self, shell: Shell) -> None:
        self._shell, self._host = shell, shell.host
        self.zone = shell.services.computer.time_zone()

    @property
    def country(self) -> str:
        return regions.countries_by_zone().get(self.zone, "")

    def draw(self, page: Page, box: Box, label: str, then: Tap) -> None:
        row, country = controls.LabelledRows(page, 2, box).row, self.country
        name = regions.country_name(country) if country else _("Choose")
        page.button("country", row(_("Country"), "globe"), name, self._ask_initial, icon="down")
        if country:
            ask = partial(self._ask_zone, country)
            zone = regions.zone_name(self.zone)
            page.button("zone", row(_("Time zone"), "sun"), zone, ask, icon="down")
        page.next_button(FORWARD, label, partial(self._keep, then) if country else None)

    def _ask_initial(self) -> None:
        items = [
            Item(f"initial-{initial}", initial, partial(self._ask_country, countries))
            for initial, countries in regions.countries_by_initial().items()
        ]
        self._host.open(Menu(self._host, _("Its first letter"), items, _INITIALS_ACROSS))

    def _ask_country(self, countries: list[str]) -> None:
        items = [
            Item(f"country-{code}", regions.country_name(code), partial(self._take_country, code))
            for code in countries
        ]
        self._host.open(Menu(self._host, _("Country"), items))

    def _take_country(self, country: str) -> None:
        self.zone, *others = regions.zones_of(country)
        if others:
            self._ask_zone(country)

    def _ask_zone(self, country: str) -> None:
        items = [
            Item(f"zone-{zone}", regions.zone_name(zone), partial(setattr, self, "zone", zone))
            for zone in sorted(regions.zones_of(country), key=regions.zone_name)
        ]
        self._host.open(Menu(self._host, _("Time zone"), items))

    def _keep(self, then: Tap) -> None:
        job = partial(self._shell.services.computer.set_region, self.country, self.zone)
        self._host.open(Waiting(self._host, _("Country"), job, lambda _nothing: then()))


class RegionScreen(AppScreen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.choice = RegionChoice(shell)

    def draw(self, page: Page) -> None:
        room = bar.title_bar(page, self.host, _("Country and time zone"), self.close)
        text = _("The Wi-Fi’s channels depend on the country.")
        page.text(room.split_top(110)[0], text, theme.LEAD, theme.MUTED)
        self.choice.draw(page, ANSWERS.moved(0, -20), _("Save"), self.close)
