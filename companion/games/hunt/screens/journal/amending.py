"""Amending something that is already written, and showing the table what that changes."""

from collections.abc import Sequence
from functools import partial

from companion.common.words import _
from companion.engine.action import Action
from companion.games.hunt.notation import DOT, SLASH, is_location
from companion.games.hunt.offers import inputs
from companion.games.hunt.screens import layout
from companion.games.hunt.screens.journal.entry_pad import EntryPad, EntryRequest
from companion.games.hunt.screens.journal.journal_page import Spot
from companion.games.hunt.screens.keypad import EXIT
from companion.games.hunt.screens.public.moments import public_events
from companion.games.hunt.screens.seating import is_on_a_phone
from companion.games.hunt.views import BearerView
from companion.games.hunt.words import names
from companion.ui.game.screen import GameScreen
from companion.ui.kit.page import Page
from companion.ui.parts.sheets import Item, Lines


class Amending:
    def __init__(self, screen: GameScreen[BearerView], spot: Spot) -> None:
        self.screen, self.spot, self.pad = screen, spot, EntryPad(screen)
        self.is_about_the_area = False

    @property
    def prompt(self) -> str:
        entry = names.entry_text(self.spot.entry)
        return _("Amend {entry}. The table will see that you did.", entry=entry)

    def draw(self, page: Page) -> None:
        view, spot = self.screen.view, self.spot
        self.screen.draw_items(page, layout.of(page).foot.columns(3), self._foot_items())
        if self.is_about_the_area:
            amend = partial(inputs.amend, "area", spot.entry)
            self.pad.draw_area(page, spot.entry, lambda area: self._send([amend(area)]))
            return
        is_journal, is_row = spot.kind == "journal", spot.kind == "row"
        request = EntryRequest(
            _("Amend"),
            partial(inputs.amend, spot.kind, spot.where),
            DOT if is_row or (is_journal and view.part == 1) else "",
            (SLASH if view.part == 1 else EXIT) if is_journal else "",
            asks_haven=is_row and view.variants.havens,
            may_be_haven=is_row and view.journeys[-1].length == "long",
            send=self._send,
        )
        self.pad.draw_entry(page, request)

    def _foot_items(self) -> list[Item]:
        view, spot = self.screen.view, self.spot
        items = [Item("keep", _("Leave it"), self.screen.on_change, "undo")]
        if spot.kind != "held" and is_location(spot.entry):
            label = _("Area: {area}", area=view.areas.get(spot.entry, "?"))
            items.append(Item("amend-area", label, self._turn_to_the_area))
        if spot.kind == "row":
            swap = partial(self._send, [inputs.swap_deck(view)])
            items.append(Item("amend-length", _("Other deck"), swap))
        return items

    def _turn_to_the_area(self) -> None:
        self.is_about_the_area = True

    def _send(self, actions: Sequence[Action]) -> None:
        screen = self.screen

        def show_the_table() -> None:
            screen.frame.shut_curtain()
            lines = list(filter(None, map(screen.seat.narrate, public_events(screen.seat))))
            screen.host.open(Lines(screen.host, _("Show this to the table"), lines))

        screen.send(*actions, then=None if is_on_a_phone(screen) else show_the_table)
