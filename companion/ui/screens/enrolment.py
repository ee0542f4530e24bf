"""Teaching the app which tag is on which tile, and which antenna lies under which region."""

from functools import partial

from companion.common.errors import Refusal
from companion.common.words import N_, _, ngettext
from companion.devices.tags import Tag, TagInUse, check_teachable, is_portable
from companion.engine.catalogue import TITLES
from companion.ui.game.pack import find_pack
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import QUIET, Page, Tap
from companion.ui.parts import bar
from companion.ui.parts.menus import Menu
from companion.ui.parts.sheets import Item, TagWait
from companion.ui.shell.shell import AppScreen, Shell
from hardware.ports import ReaderEvent

_TILES = Box(8, 56, 516, 416)
_READER = Box(632, 64, 60, 60)
_CURRENT = Box(532, 128, 260, 66)
_REQUEST = Box(532, 196, 260, 66)
_NEWS = Box(532, 266, 260, 88)
_FORGET = Box(532, 358, 260, 52)
_NEXT = Box(532, 416, 260, 56)


def open_tag_menu(shell: Shell) -> None:
    def opener(screen: type["Walk"], game: str) -> Tap:
        return partial(shell.stack.open, screen(shell, game))

    items = []
    for game, title in TITLES.items():
        if find_pack(game).tiles():
            items.append(
                Item(
                    f"tags-{game}",
                    _("Tags: {game}", game=_(title)),
                    opener(Enrolment, game),
                    "tag",
                    about=_("Say which sticker is on which piece."),
                )
            )
        if find_pack(game).regions():
            label = _("Antennas: {game}", game=_(title))
            items.append(
                Item(
                    f"antennas-{game}",
                    label,
                    opener(AntennaWalk, game),
                    "map",
                    about=_("Say which antenna is under which region."),
                )
            )

    def forget(arrival: ReaderEvent) -> bool:
        shell.services.tags.forget_uid(arrival.uid)
        shell.tell(_("That tag is free again."))
        return True

    wait = TagWait(shell.host, _("Tap the tag that is to be forgotten."), forget)
    items.append(
        Item(
            "forget-tag",
            _("Forget a tag"),
            partial(shell.stack.open, wait),
            "bin",
            about=_("Tap it, and it is free for another piece."),
        )
    )
    shell.stack.open(Menu(shell.host, _("Tags and antennas"), items))


class Walk(AppScreen):
    """A list of things on the left, taken in turn, and what to do on the right."""

    def __init__(self, shell: Shell, game: str) -> None:
        super().__init__(shell)
        self.game = game
        self.current = ""
        self.news = ""
        self.is_fault = False

    def take(self, arrival: ReaderEvent) -> str:
        raise NotImplementedError

    def choose(self, name: str) -> None:
        self.current = name

    def on_tag(self, arrival: ReaderEvent) -> None:
        try:
            self.news, self.is_fault = self.take(arrival), False
        except Refusal as refusal:
            self.news, self.is_fault = str(refusal), True

    def draw_walk(
        self, page: Page, title: str, labels: dict[str, str], done: set[str], ask: str
    ) -> None:
        bar.title_bar(page, self.host, title, self.close)
        across = 3 if len(labels) > 7 else 1
        for (name, label), cell in zip(labels.items(), _TILES.grid(across, 7, 4), strict=False):
            choose = partial(self.choose, name)
            page.button(
                f"pick-{name}",
                cell,
                label,
                choose,
                QUIET,
                size=theme.SMALL,
                chosen=name == self.current,
            )
            if name in done:
                page.disc(Box(cell.right - 17, cell.y - 2, 19, 19), theme.MOSS)
                page.icon(Box(cell.right - 13, cell.y + 2, 11, 11), "check", theme.INK)
        page.icon(_READER, "tag", theme.GOLD)
        page.text(_CURRENT, labels.get(self.current, ""), theme.HEADING, theme.GOLD, font="bold")
        if not self.shell.services.rig.readers:
            ask = _("No reader is set up. Add one under Hardware, or try the virtual table.")
        page.text(_REQUEST, ask, 17)
        page.text(_NEWS, self.news, 17, theme.EMBER if self.is_fault else theme.MOSS)


class Enrolment(Walk):
    def __init__(self, shell: Shell, game: str) -> None:
        super().__init__(shell, game)
        self._go_to_untagged()

    def draw(self, page: Page) -> None:
        taught = self.shell.services.tags.taught(self.game)
        ask = _("Tap it on the reader.") if self.current else _("Every piece has its tag.")
        if self.current in taught:
            ask = _("Tap a new tag to replace the old one.")
            forget = partial(self.shell.services.tags.forget, Tag(self.game, self.current))
            page.button("forget", _FORGET, _("Forget its tag"), forget, QUIET)
        self.draw_walk(page, _(TITLES[self.game]), dict(find_pack(self.game).tiles()), taught, ask)
        page.next_button(_NEXT, _("Done"), self.close)

    def take(self, arrival: ReaderEvent) -> str:
        if not self.current:
            return ""
        try:
            self.shell.services.tags.teach(arrival, Tag(self.game, self.current))
        except TagInUse as in_use:
            label = find_pack(in_use.tag.game).tiles().get(in_use.tag.name)
            # A game may be standing on the board, and its tiles are secret.
            if label and not self.shell.services.store.newest_unfinished():
                raise Refusal(
                    N_("That tag is already on “{piece}”. Forget it there first."), piece=label
                ) from None
            raise
        label = find_pack(self.game).tiles()[self.current]
        self._go_to_untagged()
        if not is_portable(arrival):
            return _("It has its tag, but only for this reader, which types a number of its own.")
        return _("“{piece}” has its tag.", piece=label)

    def _go_to_untagged(self) -> None:
        taught = self.shell.services.tags.taught(self.game)
        self.current = next(
            (name for name in find_pack(self.game).tiles() if name not in taught), ""
        )


class AntennaWalk(Walk):
    """The first tag to arrive is the walker. A region may have several antennas."""

    def __init__(self, shell: Shell, game: str) -> None:
        super().__init__(shell, game)
        self.current = next(iter(find_pack(game).regions()))
        self.walker = ""
        self.found: dict[tuple[str, int], str] = {}

    def draw(self, page: Page) -> None:
        regions = dict(find_pack(self.game).regions())
        ask = _("Stand one tile on each antenna of this region, then go on.")
        done = set(self.found.values())
        self.draw_walk(page, _("Antennas"), regions, done, ask)
        later = [name for name in regions if name not in done]
        if later:
            tap = partial(self.choose, later[0]) if self.current in done else None
            page.next_button(_NEXT, _("Next region"), tap)
        else:
            page.next_button(_NEXT, _("Save"), self._save)

    def take(self, arrival: ReaderEvent) -> str:
        if arrival.reader not in [
            r.identity for r in self.shell.services.rig.readers if r.kind == "hub"
        ]:
            raise Refusal(N_("That reader is not a hub. Stand the tile on the board."))
        check_teachable(arrival)
        self.walker = self.walker or arrival.uid
        if arrival.uid != self.walker:
            raise Refusal(N_("Use the same tile all the way, and keep the others off the board."))
        self.found[arrival.reader, arrival.antenna] = self.current
        count = sum(region == self.current for region in self.found.values())
        return ngettext("This region has {n} antenna.", "This region has {n} antennas.", count)

    def _save(self) -> None:
        with self.shell.services.store.transaction():
            for hub in {hub for hub, _antenna in self.found}:
                regions = {
                    antenna: region for (its, antenna), region in self.found.items() if its == hub
                }
                self.shell.services.tags.map_regions(hub, regions)
        self.close()
