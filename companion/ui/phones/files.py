"""What a phone can do for a table that has no keyboard: send it files, and fetch some."""

from companion.common.words import _
from companion.engine.catalogue import TITLES
from companion.ui.game.pack import find_pack
from companion.ui.kit.page import Page, Tap
from companion.ui.parts import bar
from companion.ui.parts.menus import draw_entry
from companion.ui.parts.sheets import Confirm, Item
from companion.ui.screens.evenings import results_file_item
from companion.ui.screens.status import status_file_item
from companion.ui.screens.upkeep import HandsOver, write_backup
from companion.ui.shell.shell import AppScreen, Shell

_ROW_HEIGHT = 84


class FilesMenu(AppScreen):
    def __init__(self, shell: Shell, table: Shell, leave: Tap) -> None:
        super().__init__(shell)
        self.table, self._leave = table, leave

    @property
    def has_upright(self) -> bool:
        return True

    def draw(self, page: Page) -> None:
        room = bar.title_bar(page, self.host, _("Files"), self._leave)
        items = [
            Item(
                "send",
                _("Send a file to the table"),
                lambda: None,
                "phone",
                about=_("A photo, a board, cards or a deck, to use on its screen."),
            ),
            *(item for game in TITLES for item in find_pack(game).files(self.shell.host_for(game))),
            results_file_item(self.shell),
            status_file_item(self.shell, self.table),
            Item(
                "back-up",
                _("Fetch a backup"),
                self._ask_the_table,
                "stick",
                about=_("Games, cards, boards, tags and settings, in one file."),
            ),
        ]
        rows = room._replace(h=min(room.h, _ROW_HEIGHT * len(items))).rows(len(items), 10)
        for item, row in zip(items, rows, strict=True):
            draw_entry(page, row, item)
        page.picks_a_file("send", ())

    def _ask_the_table(self) -> None:
        """A backup holds the secrets of every game that is under way."""
        phone, table = self.shell, self.table
        assert isinstance(phone, HandsOver)

        def allow() -> None:
            phone.run(lambda: write_backup(phone, phone.new_download_folder(), phone.hand_over))

        def ask() -> None:
            if not isinstance(table.stack.top, Confirm):
                text = _("A phone asks for a backup. It holds the secrets of every saved game.")
                table.stack.open(Confirm(table.host, _("Backup"), text, _("Send it"), allow))

        if table.is_public:
            phone.tell(_("Ask the staff to unlock the table’s screen first."))
            return
        table.run(ask)
        phone.toast(_("Allow it on the table’s screen."))
