"""The screen of the Sauron expansion. An activation takes it over until it is resolved."""

from collections.abc import Sequence

from companion.common.words import _, naming
from companion.devices.tags import Tag, check_teachable
from companion.engine.seat import Seat
from companion.games.sauron.offers import keys
from companion.games.sauron.screens import common, layout, look, menus
from companion.games.sauron.screens.activation_page import ActivationPage
from companion.games.sauron.screens.fame import draw_hall
from companion.games.sauron.screens.score_page import draw_score
from companion.games.sauron.screens.table_page import TablePage
from companion.games.sauron.screens.teaching import TeachCard
from companion.games.sauron.terms import FELLOWSHIP, SAURON
from companion.games.sauron.views import TableView
from companion.games.sauron.words import names, prompts
from companion.games.sauron.words.checklist import checklist
from companion.ui.game.ending import Ending
from companion.ui.game.screen import Caption, Frame, GameScreen, Lamps, scene_name
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.checklist import Checklist
from companion.ui.kit.page import Page
from companion.ui.kit.scrolling import Scroller
from companion.ui.kit.sounds import Sound
from companion.ui.parts.sheets import Item
from hardware.ports import ReaderEvent

_PARCHMENT = Box(32, 58, 736, 358)
_UPRIGHT_PARCHMENT = Box(8, 64, 464, 604)


def _parchment(page: Page) -> Box:
    return _UPRIGHT_PARCHMENT if page.is_upright else _PARCHMENT


class SauronScreen(GameScreen[TableView]):
    sounds = look.SOUNDS

    def __init__(self, frame: Frame, seat: Seat[TableView]) -> None:
        super().__init__(frame, seat)
        self.table = TablePage(self)
        self.activation = ActivationPage(self)
        self.checklist = Checklist()
        self.hall_scroller = Scroller()

    @property
    def has_upright(self) -> bool:
        return True

    def scene(self) -> str:
        now = self.view.activation
        if self.view.over:
            return "over"
        return scene_name(
            self.view.step,
            card=self.activation.entered or (now and now.symbols),
            lifted=self.table.lifted,
        )

    def caption(self) -> Caption | None:
        place = _(names.PLACES[self.view.scenario])
        return None if self.view.step == "setup" else Caption("map", place)

    def lamps(self) -> Lamps:
        return Lamps(
            [_("Activation"), _("Tiles"), _("Activity")],
            _("The hobbits act."),
            _("Sauron acts."),
            _("Lit: the Rider heads for Mordor. Pulsing or flashing: Sauron is active."),
        )

    def ending(self) -> Ending:
        return look.ending(self.view)

    def sides(self) -> dict[str, str]:
        return {FELLOWSHIP: _("The hobbits agree"), SAURON: _("Sauron agrees")}

    def sound(self) -> Sound | None:
        if self.view.step == "start" and self.has_happened("turn"):
            return "activation"
        return next((sound for kind, sound in self.sounds.items() if self.has_happened(kind)), None)

    def on_change(self) -> None:
        self.table.lifted, self.activation.entered = "", ()

    def on_tag(self, arrival: ReaderEvent) -> None:
        tag = self.host.tags.find(arrival.uid)
        if tag is None:
            check_teachable(arrival)
            self.host.open(TeachCard(self.host, arrival, self._play_card))
        elif tag.game == "sauron":
            self._play_card(tag)

    def menu_items(self) -> Sequence[Item]:
        return () if self.view.over else menus.game_menu(self)

    def draw(self, page: Page) -> None:
        view = self.view
        if view.over:
            self._draw_end(page)
        elif view.step == "score":
            draw_score(page, self)
        elif view.step == "setup":
            page.backdrop(look.backdrop(view))
            with naming(common.players(self)):
                lines = checklist(view)
            self.checklist.draw(page, _parchment(page), _("From the box"), lines)
            self.draw_news(page, layout.foot(page).lesser)
            common.draw_next(page, self)
        elif view.activation and view.step != "text":
            self.activation.draw(page, view.activation)
        else:
            # A Nazgûl card's text may move figures, so it has the whole road too.
            self.table.draw(page)

    def _draw_end(self, page: Page) -> None:
        page.backdrop(self.ending().picture)
        draw_hall(page, _parchment(page), self.seat.remembered(), self.hall_scroller)
        summary = prompts.summary(self.view)
        page.text(layout.foot(page).lesser, summary, theme.LEAD, theme.GOLD, font="bold")
        page.next_button(layout.foot(page).next, _("Done"), self.host.go_home)

    def _play_card(self, tag: Tag) -> None:
        if self.view.step in ("start", "die", "nazgul"):
            self.send(keys.play_card(*tag.name.split()))
        else:
            self.host.tell(_("The card is known. Tap it again when Sauron is activated."))
