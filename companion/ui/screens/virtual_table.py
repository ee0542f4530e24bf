"""The panel that puts tagged pieces on the emulated readers."""

from functools import partial

from companion.common.words import _
from companion.devices.tags import Tag
from companion.devices.virtual import PAD, virtual_uid
from companion.engine.catalogue import TITLES
from companion.ui.game.pack import find_pack
from companion.ui.kit import controls, theme
from companion.ui.kit.page import QUIET, Page
from companion.ui.parts.sheets import Sheet
from companion.ui.shell.shell import AppScreen, Shell

PHONE = "08A1B2C3"
_STICKERS = range(200, 206)


def lay_virtual_table(shell: Shell) -> None:
    """Its tiles come tagged and its antennas mapped, unless the setting is off."""
    shell.services.rig.set_virtual(shell.settings.virtual_table)
    if not shell.services.rig.virtual:
        shell.services.tags.pretend({}, {})
        return
    tiles = [Tag(game, name) for game in TITLES for name in find_pack(game).tiles()]
    tags = {virtual_uid(number): tag for number, tag in enumerate(tiles)}
    shell.services.tags.pretend(tags, dict(enumerate(_regions())))


def _regions() -> dict[str, str]:
    return {name: label for game in TITLES for name, label in find_pack(game).regions().items()}


class VirtualPanel(AppScreen, Sheet):
    """It closes at each move, so that the screen beneath hears the tag."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.held = ""
        self.pager = controls.Pager()

    def scene(self) -> str:
        return "virtual-table"

    def draw(self, page: Page) -> None:
        table, pieces = self.shell.services.rig.virtual, self._pieces()
        if not table:
            return
        places: dict[int | None, str] = {PAD: _("The pad")}
        places.update([*enumerate(_regions().values()), (None, _("Off the table"))])
        inside = self.frame(page, _("Put it where?") if self.held else _("Virtual table"), 784, 464)
        if self.held:
            for (place, label), cell in zip(places.items(), inside.grid(4, 5), strict=False):
                move = self.then(partial(table.move, self.held, place))
                page.button(
                    f"place-{place}".lower(),
                    cell,
                    label,
                    move,
                    chosen=place == table.place_of(self.held),
                )
            return
        body, foot = inside.split_bottom(48)
        shown = self.pager.slice(page, foot.middle(240, 48), list(pieces), 20)
        for uid, cell in zip(shown, body.grid(4, 5, 4), strict=False):
            place = table.place_of(uid)
            page.button(f"piece-{uid}", cell, "", partial(self._pick_up, uid), QUIET)
            name, where = cell.inset(3, 2).split_bottom(0 if place is None else 20, 0)
            page.text(name, pieces[uid], theme.SMALL)
            page.text(
                where, "" if place is None else places.get(place, ""), theme.SMALL, theme.GOLD
            )

    def _pick_up(self, uid: str) -> None:
        self.held = uid

    def _pieces(self) -> dict[str, str]:
        tiles = {
            uid: find_pack(tag.game).tiles()[tag.name]
            for uid, tag in self.shell.services.tags.virtual.items()
        }
        stickers = {
            virtual_uid(n): _("Sticker {number}", number=index)
            for index, n in enumerate(_STICKERS, 1)
        }
        return {**tiles, **stickers, PHONE: _("A phone")}
