"""The Ring-bearer's side of the curtain: which entry each step asks for, and amendments."""

from collections.abc import Sequence
from functools import partial

from companion.core.action import Action, act
from companion.core.words import _
from companion.games.hunt import journey, names
from companion.games.hunt.gandalf import DEEDS_DRAWN
from companion.games.hunt.notation import DOT, SLASH, is_location
from companion.games.hunt.setup import INFORMATION_DRAWN
from companion.games.hunt.state import BEARER, JOURNEY_STEPS, NIGHT, Journey, Length
from companion.games.hunt.views import BearerView
from companion.ui.game_screen import GameScreen
from companion.ui.hunt import layout
from companion.ui.hunt.entry_pad import EXIT, EntryPad, Form
from companion.ui.hunt.journal_page import Spot, draw_journal, journey_title
from companion.ui.kit import theme
from companion.ui.kit.page import PAPER, Page
from companion.ui.sheets import Item, Lines

PRIVATE_STEPS = frozenset(
    {"start", "information", "give", "ringbearer", "extra-move", "escape", "rescue"}
    | {"journey", "rows", "deeds", "gandalf-start", "flight", "hide"}
    | {"pick-journey", "pick-token"}
)
_RESCUES = [act("rescue", moves) for moves in range(1, 16)]


class PrivateSide:
    """It is made anew whenever the game moves on."""

    def __init__(self, screen: GameScreen) -> None:
        self.screen = screen
        self.pad = EntryPad(screen)
        self.amending: Spot | None = None
        self.amends_area = False

    @property
    def view(self) -> BearerView:
        view: BearerView = self.screen.match.view(BEARER)
        return view

    def draw_page(self, page: Page) -> None:
        prompt = self.screen.match.game.prompt(self.view)
        if self.amending:
            prompt = _(
                "Amend {entry}. The table will see that you did.",
                entry=names.entry_text(self.amending.entry),
            )
        on_spot = None if self.screen.curtain.is_peek else self._amend
        draw_journal(page, self.view, prompt, on_spot, self.amending)

    def draw_pad(self, page: Page) -> None:
        view, pad = self.view, self.pad
        if self.amending:
            self._draw_amendment(page, self.amending)
        elif view.needs_area:
            pad.draw_area(page, view.needs_area, lambda area: self.screen.send(act("area", area)))
        elif view.step in ("start", "gandalf-start", "pick-token"):
            pad.draw_choice(page, _("Start here"), self.screen.match.actions())
        elif view.step == "give":
            pad.draw_choice(page, _("Give"), self.screen.match.actions())
        elif view.step == "rescue":
            pad.draw_choice(
                page, _("Draw the tiles"), self.screen.match.actions() if view.to_exit else _RESCUES
            )
        elif view.step in ("information", "deeds"):
            pad.draw_tokens(page, view.step, DEEDS_DRAWN if view.part == 2 else INFORMATION_DRAWN)
        elif view.step == "pick-journey":
            self._draw_dealt_journeys(page)
        elif view.step == "journey":
            self._draw_journeys(page)
        elif form := self._form():
            pad.draw_entry(page, form)
        else:
            self._draw_rest_of_turn(page)

    def foot_items(self) -> list[Item]:
        view, spot = self.view, self.amending
        if spot:
            items = [Item("keep", _("Leave it"), self.screen.on_change, "undo")]
            if spot.kind != "held" and is_location(spot.entry):
                label = _("Area: {area}", area=view.areas.get(spot.entry, "?"))
                items.append(Item("amend-area", label, partial(setattr, self, "amends_area", True)))
            if spot.kind == "row":
                other = "long" if view.journeys[-1].length == "short" else "short"
                swap = partial(self._send_amendment, [act("adjust", "length", other)])
                items.append(Item("amend-length", _("Other deck"), swap))
            return items
        if view.step == "ringbearer" and view.turn == NIGHT and not view.moved:
            return [Item("rest", _("Frodo rests"), self.screen.sender(act("rest")), "moon")]
        return []

    def _form(self) -> Form | None:
        view = self.view
        if view.step == "escape":
            return Form(_("Write"), partial(act, "escape"), SLASH)
        if view.step in ("flight", "hide"):
            return Form(_("Write"), partial(act, "write"))
        if view.step == "rows":
            return self._row_form(_("Write row {row}", row=view.next_row))
        if view.step == "extra-move" or not view.moved:
            if view.part == 1:
                return Form(_("Write"), partial(act, "write"), DOT, EXIT)
            is_last = view.next_row >= JOURNEY_STEPS[view.journeys[-1].length]
            return (
                None
                if is_last or view.variants.draw == "app"
                else self._row_form(_("Frodo: row {row}", row=view.next_row))
            )
        if view.part == 2 and not view.gandalf_out and not view.gandalf_moved:
            return Form(_("Gandalf rides"), partial(act, "write"), side_key=EXIT)
        return None

    def _row_form(self, label: str) -> Form:
        """A remembered row is typed too, on lit keys: fewer taps would give the card away."""
        view = self.view
        return Form(
            label,
            partial(act, "row"),
            DOT,
            asks_haven=view.variants.havens,
            may_be_haven=view.journeys[-1].length == "long",
            remembered="".join(view.journey[view.next_row : view.next_row + 1]),
        )

    def _draw_rest_of_turn(self, page: Page) -> None:
        screen, offered = self.screen, self.screen.match.actions()
        extras = {
            "deed": (_("Announce a Deed"), "star"),
            "reveal": (_("Reveal Gandalf"), "hat"),
            "rivendell": (_("Gandalf enters Rivendell"), "flag"),
        }
        extras = extras if self.view.part == 2 and not self.view.gandalf_out else {}
        extras["draw"] = (_("Spend a token for an Ally card"), "leaf")
        for (verb, (label, icon)), cell in zip(
            extras.items(), reversed(layout.PAD.rows(4)), strict=False
        ):
            tap = screen.sender(act(verb)) if act(verb) in offered else None
            page.button(verb, cell, label, tap, PAPER, icon=icon, size=20)
        if len(extras) == 1:
            picture, words = layout.PAD.split_bottom(96)[0].split_bottom(70)
            page.icon(picture.middle(110), "quill", theme.OLD_GOLD)
            page.text(words, "\n".join(screen.match.story(BEARER)[-2:]), 18, theme.MUTED)
        if act("end") in offered:
            page.next_button(layout.NEXT, _("End the turn"), screen.sender(act("end")))
        else:
            page.next_button(layout.NEXT, _("Frodo moves"), screen.sender(act("move")))

    def _draw_journeys(self, page: Page) -> None:
        view = self.view
        lengths = [view.journeys[-1].length] if view.journeys else list(JOURNEY_STEPS)
        for length, cell in zip(lengths, layout.PAD.rows(len(lengths)), strict=True):
            label = f"{journey_title(Journey(length))}\n" + _(
                "{steps} steps", steps=JOURNEY_STEPS[length]
            )
            page.button(
                f"journey-{length}", cell, label, partial(self._take_card, length), PAPER, size=24
            )

    def _draw_dealt_journeys(self, page: Page) -> None:
        for card, cell in zip(self.view.dealt_journeys, layout.PAD.rows(2), strict=True):
            label = f"{journey_title(card)}\n" + " ".join(map(names.entry_text, card.rows))
            keep = self.screen.sender(act("journey", card.length))
            page.button(f"journey-{card.length}", cell, label, keep, PAPER, size=22)

    def _take_card(self, length: Length) -> None:
        """The list opens for either deck if any card is known, so that the taps are the same."""
        new_card = self.screen.sender(journey.card_action(Journey(length)))
        if not self.view.known_journeys:
            new_card()
            return
        known = [
            Item(
                f"card-{index}",
                " ".join(map(names.entry_text, card.rows)),
                self.screen.sender(journey.card_action(card)),
            )
            for index, card in enumerate(self.view.known_journeys)
            if card.length == length
        ]
        self.screen.menu(
            _("Journey card"), [Item("card-new", _("None of these"), new_card), *known]
        )

    def _amend(self, spot: Spot) -> None:
        self.pad, self.amending, self.amends_area = EntryPad(self.screen), spot, False

    def _draw_amendment(self, page: Page, spot: Spot) -> None:
        view = self.view
        if self.amends_area:
            self.pad.draw_area(
                page,
                spot.entry,
                lambda area: self._send_amendment([act("adjust", "area", spot.entry, area)]),
            )
            return
        is_journal, is_row = spot.kind == "journal", spot.kind == "row"
        form = Form(
            _("Amend"),
            partial(act, "adjust", spot.kind, spot.where),
            DOT if is_row or (is_journal and view.part == 1) else "",
            (SLASH if view.part == 1 else EXIT) if is_journal else "",
            asks_haven=is_row and view.variants.havens,
            may_be_haven=is_row and view.journeys[-1].length == "long",
            send=self._send_amendment,
        )
        self.pad.draw_entry(page, form)

    def _send_amendment(self, actions: Sequence[Action]) -> None:
        screen = self.screen
        if screen.send(*actions):
            screen.shut_curtain()
            screen.shell.open(
                Lines(screen.shell, _("Show this to the table"), screen.match.story())
            )
