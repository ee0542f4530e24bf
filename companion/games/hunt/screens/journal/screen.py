"""The Ring-bearer's page: which entry each step asks for."""

from functools import partial

from companion.common.words import _
from companion.engine.action import Action
from companion.engine.seat import Seat
from companion.games.hunt.notation import DOT, SLASH
from companion.games.hunt.offers import actions, inputs, moves
from companion.games.hunt.screens import announcing, layout
from companion.games.hunt.screens.journal import address
from companion.games.hunt.screens.journal.abilities import open_abilities
from companion.games.hunt.screens.journal.aloud import Aloud
from companion.games.hunt.screens.journal.amending import Amending
from companion.games.hunt.screens.journal.card_pad import CardPad
from companion.games.hunt.screens.journal.entry_pad import EntryPad, EntryRequest
from companion.games.hunt.screens.journal.journal_page import (
    Spot,
    draw_counts,
    draw_journal,
    draw_sheet,
    draw_stakes,
    draw_tokens,
    spots_of,
)
from companion.games.hunt.screens.keypad import EXIT
from companion.games.hunt.screens.layout import BUTTON_GAP, KEY_GAP
from companion.games.hunt.screens.map.secret_map import SecretMap
from companion.games.hunt.screens.public import card_menus, moments
from companion.games.hunt.screens.public.company import draw_company
from companion.games.hunt.screens.public.question_pad import QuestionPad
from companion.games.hunt.screens.public.screen import TableScreen
from companion.games.hunt.screens.seating import is_behind_a_curtain, is_on_a_phone
from companion.games.hunt.screens.tags.secrets import LaidSecrets
from companion.games.hunt.terms import BEARER, DEEDS_DRAWN, INFORMATION_DRAWN, Die
from companion.games.hunt.views import BearerView
from companion.games.hunt.words.names import entry_text
from companion.ui.game.screen import Frame, scene_name
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import LIGHT, PAPER, QUIET, Page, Tap
from companion.ui.parts.sheets import Item
from hardware.ports import ReaderEvent

_EXTRAS = announcing.ICONS | {"draw": "leaf"}


class JournalScreen(TableScreen[BearerView]):
    """A Ring-bearer who keeps the device takes the public steps here too."""

    def __init__(self, frame: Frame, seat: Seat[BearerView]) -> None:
        self.secret_map: SecretMap | None = None
        self._step = seat.view.step
        self._shows_area_keys = False
        super().__init__(frame, seat)
        self.secret_map = SecretMap(self, self.board) if self.board else None

    @property
    def is_due(self) -> bool:
        return self.seat.is_private_step and self.seat.acting == BEARER

    @property
    def shows_secrets(self) -> bool:
        return self.is_due or not self.seat.keeps_device

    @property
    def answers_aloud(self) -> bool:
        is_asked = self.view.step == "ringwraiths" and self.seat.keeps_device
        return is_asked and not (self.shows_journal or self.questions.is_begun)

    def on_change(self) -> None:
        super().on_change()
        self.entry_pad, self.card_pad, self.aloud = EntryPad(self), CardPad(self), Aloud(self)
        self.laid = LaidSecrets(self, self.entry_pad, self.card_pad)
        self.amending: Amending | None = None
        self.shows_journal = False
        self.pauses = self._step == "rows" and self.view.step == "ringbearer"
        """The card's last row is in, and one entry too many would be Frodo's next move."""
        self._step = self.view.step
        if self.secret_map:
            self.secret_map.forget()

    def on_key(self, key: str) -> None:
        if self.amending:
            self.amending.pad.type_key(key)
        elif self.is_due and not self.pauses:
            (self.card_pad if self.view.step == "journey" else self.entry_pad).type_key(key)
        elif not is_behind_a_curtain(self):
            super().on_key(key)

    def on_tag(self, arrival: ReaderEvent) -> None:
        if self.amending:
            return
        if self.is_due:
            self.laid.lay(arrival)
        elif not is_behind_a_curtain(self):
            super().on_tag(arrival)

    def scene(self) -> str:
        view, secret_map = self.view, self.secret_map
        if not self.shows_secrets or (self.hand and self.hand.is_shown):
            return super().scene().replace("table", "aloud" if self.answers_aloud else "journal")
        is_turn = view.step == "ringbearer"
        return scene_name(
            f"part{view.part}",
            "journal",
            "area" if self._shows_area_keys else view.step,
            moved=is_turn and view.moved,
            ridden=is_turn and view.gandalf_moved,
            map=secret_map and secret_map.is_shown,
            deduction=secret_map and secret_map.is_shown and secret_map.shows_deduction,
        )

    def map_items(self) -> list[Item]:
        if self.secret_map and self.shows_secrets and self.secret_map.chart.locations:
            return [Item("map", _("Map"), self.secret_map.turn_over, "map")]
        return super().map_items()

    def send(self, *actions: Action, then: Tap | None = None) -> None:
        """A move by Night may end his turn, so its cost is told over whatever page comes next."""
        # Behind a curtain, the next page is the table's, whose news has it.
        may_tell, laid = not (self.view.night_move or is_behind_a_curtain(self)), self.laid

        def follow_up() -> None:
            laid.learn(actions)
            if may_tell and self.view.night_move and self.view.step == "ringwraiths":
                self.host.toast(address.night_paid(self.view))
            if then:
                then()

        super().send(*actions, then=follow_up)

    def open_company(self) -> None:
        if self.view.cards:
            super().open_company()
        else:
            effects = partial(card_menus.open_effects, self, with_company=False)
            open_abilities(self, effects if self.view.day else None)

    def entry(self, menu: str) -> Item | None:
        item = super().entry(menu)
        return item._replace(action=self.open_company) if item and menu == "company" else item

    def may_tap(self, die: Die) -> bool:
        return self.seat.keeps_device and (self.answers_aloud or not die.spent)

    def tap_die(self, index: int) -> None:
        die = self.view.dice[index]
        if not self.answers_aloud:
            super().tap_die(index)
        else:
            self.send(
                inputs.put_back(self.view, index) if die.spent else inputs.mark_spent(die.face)
            )

    def draw_the_step(self, page: Page) -> None:
        if self._shows_a_common_page() or (page.is_upright and self._needs_the_whole_pad()):
            super().draw_the_step(page)
        elif self.shows_secrets and self.secret_map and self.secret_map.is_shown:
            self.secret_map.draw(page, self.hand, card_menus.cards_item(self, page))
        else:
            self._draw_journal(page)
        self._shows_area_keys = any(name.startswith("area-") for name in page.controls)

    def _shows_a_common_page(self) -> bool:
        """One that the table's screen draws too, here with what this seat knows."""
        step = self.view.step
        if self.hand and self.hand.is_shown:
            return True
        if is_on_a_phone(self):
            return step in ("letter", "push")
        if step == "question" and self.view.cards:
            return True
        if self.seat.is_private_step and not self.shows_secrets:
            return True  # The Ringwraiths' curtain.
        is_on_the_map = self.seat.bot or (self.map and self.map.is_shown)
        return not self.shows_secrets and bool(
            is_on_the_map or step == "letter" or not self.view.day
        )

    def _needs_the_whole_pad(self) -> bool:
        """These pads have a fourth row, where an upright journal has its news."""
        return self.questions.is_begun or self.pad.roll.faces is not None

    def _draw_journal(self, page: Page) -> None:
        view, moment = self.view, self.moment()
        moments.draw_sky(page, view)
        if not self.seat.news():
            moments.draw_picture(page, (moment.picture or "walk") if view.day else "walk")
        self.draw_news(page, self._news_box(page))
        is_ordered = self.shows_secrets and not self.amending
        draw_sheet(page, address.order(self.seat) if is_ordered else "", self._prompt(moment))
        if self.answers_aloud:
            self.aloud.draw_page(page)
        else:
            self._draw_entries(page)
        draw_company(page, view, self.open_company)
        if self.is_due:
            draw_stakes(page, view)
        else:
            draw_counts(page, view)
            self.draw_dice(page)
        if self.amending:
            self.amending.draw(page)
        elif self.shows_secrets:
            self._draw_secret_foot(page)
            if self.is_due and view.step != "question":
                self._draw_pad(page)
            elif is_on_a_phone(self):
                self._draw_open_step(page)
            else:
                self._draw_out_of_turn(page)
        else:
            self._draw_public_step(page)

    @property
    def _picks_a_token(self) -> bool:
        is_asked = self.is_due and self.view.step in ("give", "gandalf-start")
        return is_asked and not (self.amending or self.view.needs_area)

    def _draw_entries(self, page: Page) -> None:
        view, pad = self.view, self.entry_pad
        chosen = self.amending.spot if self.amending else None
        on_spot = None if page.is_upright else self._amend
        draw_journal(page, view, on_spot, chosen, self._note(), self.card_pad.card)
        if self._picks_a_token:
            draw_tokens(page, view, lambda spot: pad.choose_token(spot.entry), pad.chosen_tokens)
            return
        draw_tokens(page, view, on_spot, [chosen.entry] if chosen and chosen.kind == "held" else [])
        if page.is_upright and view.journal:
            # The spaces are too close together for a finger on a phone.
            page.touch("amend", layout.PAGE, self._choose_what_to_amend)

    def _news_box(self, page: Page) -> Box:
        """It grows into the room that the pad does not need."""
        places, keys = layout.of(page), layout.keys(page)
        has_tiles = self.view.tiles_due or moments.tiles_in_view(self.view, self.seat.latest)
        if is_on_a_phone(self) and not (self.seat.actions() or self.amending or has_tiles):
            return places.news._replace(h=keys.bottom - places.news.y)
        if page.is_upright and self.pauses and not (self.amending or self.view.needs_area):
            return layout.above(page, keys)
        return places.news

    def _prompt(self, moment: moments.Moment) -> str:
        if self.amending:
            return self.amending.prompt
        if self.shows_secrets:
            return self.seat.prompt()
        if moment.is_typed:
            return "\n".join(filter(None, (moment.headline, moment.aside)))
        return moment.sentence

    def _note(self) -> str:
        if self.laid.note:
            return self.laid.note
        if moves.could_be_announced(self.view, self.entry_pad.typed.entry):
            return _("To announce it there, keep the turn open.")
        if self._picks_a_token:
            return _("Tap a token to choose it.")
        return address.night_cost(self.view) or moments.reminder(self.view)

    def _draw_public_step(self, page: Page) -> None:
        """A public step, on the Ring-bearer's own device."""
        label = _("Journal") if self.answers_aloud else _("Answers")
        leaf = Item("page", label, self._switch_journal_and_answers)
        other = self.questions.other_item() if self.questions.is_begun else None
        self.draw_open_foot(page, other or leaf)
        self.draw_tiles(page)
        if not self.answers_aloud:
            self.draw_open_pad(page)
            return
        self.aloud.draw_pad(page)
        ask = partial(self.questions.choose_kind, self.questions.kind)
        page.button("ask", layout.of(page).next, _("Let the app answer"), ask, QUIET, icon="lens")

    def _switch_journal_and_answers(self) -> None:
        self.shows_journal, self.questions = self.answers_aloud, QuestionPad(self)

    def _draw_secret_foot(self, page: Page) -> None:
        view, pad = self.view, self.entry_pad
        foot = layout.of(page).foot
        icons, rest = foot.split_left(3 * foot.h + 2 * BUTTON_GAP, BUTTON_GAP)
        keys = [card_menus.cards_item(self, page), *self.map_items()]
        if is_behind_a_curtain(self):
            keys.append(Item("hide", "", self.frame.shut_curtain, "lock"))
        self.draw_items(
            page, icons.columns(3, BUTTON_GAP), [key._replace(label="") for key in keys]
        )
        if self.is_due and view.part == 2 and view.step == "ringbearer" and view.due:
            key, rest = rest.split_left(foot.h, BUTTON_GAP)
            announcing.draw_key(page, self, key)
        keep, resting = rest.columns(2, BUTTON_GAP)
        if self.is_due and moves.may_close_the_turn(view):
            label, toggle = _("Keep the turn open"), pad.toggle_keeping_open
            is_on = pad.keeps_turn_open
            page.button("keep-open", keep, label, toggle, QUIET, size=theme.BODY, chosen=is_on)
        if self._picks_a_token:
            amend = Item("amend", _("Amend"), self._choose_what_to_amend, "quill")
            self.draw_items(page, [resting], [amend])
        if view.may_rest:
            steps = [inputs.REST] if pad.keeps_turn_open else moves.rest_actions(view)
            item = Item(
                "rest", _("Frodo rests"), self.sender(*steps), "moon" if view.part == 1 else ""
            )
            self.draw_items(page, [resting], [item])

    def _draw_open_step(self, page: Page) -> None:
        """On his phone, a step that hides nothing."""
        self.draw_tiles(page)
        if self.seat.actions() or self.seat.waits_for:
            self.draw_open_pad(page)
        elif actions.may_cancel_a_spend(self.view):
            cancel = self.item(inputs.CANCEL, _("Cancel it with a card"))
            self.draw_items(page, [layout.of(page).next], [cancel])

    def _draw_out_of_turn(self, page: Page) -> None:
        page.text(layout.keys(page), _("Tap anything on the page to amend it."), theme.LEAD)
        page.next_button(layout.of(page).next, _("Hide"), self.frame.shut_curtain)

    def _draw_pad(self, page: Page) -> None:
        view, pad, listed = self.view, self.entry_pad, self.seat.actions()
        if view.needs_area:
            pad.draw_area(page, view.needs_area, lambda area: self.send(inputs.name_area(area)))
        elif self.pauses:
            self._draw_pause(page)
        elif view.step in ("start", "gandalf-start", "pick-token"):
            pad.draw_choice(page, _("Start here"), listed)
        elif view.step == "give":
            pad.draw_choice(page, _("Give"), listed)
        elif view.step == "rescue":
            pad.draw_choice(page, _("Draw the tiles"), listed if view.to_exit else inputs.RESCUES)
        elif view.step in ("information", "deeds"):
            pad.draw_tokens(page, DEEDS_DRAWN if view.part == 2 else INFORMATION_DRAWN)
        elif view.step in ("journey", "pick-journey"):
            self.card_pad.draw(page)
        elif request := self._request():
            pad.draw_entry(page, request)
        elif view.step == "rows" or view.due == "frodo":
            pad.draw_known_row(page, _("OK") if view.step == "rows" else _("Frodo moves"))
            if "next" in page.controls:
                self._draw_extras(page)
        else:
            self._draw_extras(page)
            for item in self.items("next"):
                page.next_button(layout.of(page).next, item.label, item.action)

    def _draw_pause(self, page: Page) -> None:
        """Its button is where no key, area or confirmation was."""
        label, box = _("Begin the turn"), layout.of(page).pad.split_top(layout.of(page).next.h)[0]
        page.button("go-on", box, label, self._go_on, LIGHT, size=theme.HEADING)
        page.text(layout.keys(page), _("The card is entered down to Frodo’s row."), theme.LEAD)

    def _go_on(self) -> None:
        self.pauses = False

    def _request(self) -> EntryRequest | None:
        view = self.view
        if view.step == "escape":
            return EntryRequest(_("Write"), inputs.escape, SLASH)
        if view.step in ("flight", "hide"):
            return EntryRequest(_("Write"), inputs.write)
        if view.due == "frodo" and view.part == 1:
            return EntryRequest(_("Write"), inputs.write, DOT, EXIT)
        if view.due == "gandalf":
            return EntryRequest(_("Write"), inputs.write, side_key=EXIT)
        if not (view.step == "rows" or view.due == "frodo") or not view.row_is_asked:
            return None
        return EntryRequest(
            _("Write row {row}", row=view.next_row),
            inputs.write_row,
            DOT,
            asks_haven=view.variants.havens,
            may_be_haven=view.journeys[-1].length == "long",
            remembered="".join(view.journey[view.next_row : view.next_row + 1]),
        )

    def _draw_extras(self, page: Page) -> None:
        cells = layout.above(page, layout.keys(page, 1), 2).grid(2, 2, KEY_GAP)
        for (verb, icon), cell in zip(_EXTRAS.items(), cells, strict=True):
            if offer := self.offer(verb):
                tap = self.sender(offer.action)
                page.button(verb, cell, offer.label, tap, PAPER, icon=icon, size=theme.SMALL)

    def _choose_what_to_amend(self) -> None:
        items = [
            Item(
                f"{spot.kind}-{spot.where}",
                spot.entry if spot.kind == "held" else f"{spot.where}: {entry_text(spot.entry)}",
                partial(self._amend, spot),
                group=title,
            )
            for title, spots in spots_of(self.view).items()
            for spot in spots
        ]
        self.menu(_("Amend which entry?"), items, 5)

    def _amend(self, spot: Spot) -> None:
        self.amending = Amending(self, spot)
