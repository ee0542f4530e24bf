"""The Ringwraiths' turn: dice are tapped to be spent, and the keypad is always up."""

from functools import partial

from companion.common.words import _
from companion.engine.action import Action
from companion.games.hunt.offers import actions, inputs, payment
from companion.games.hunt.screens import art, layout
from companion.games.hunt.screens.keypad import TwoKeys, draw_keypad
from companion.games.hunt.screens.layout import KEY_GAP
from companion.games.hunt.screens.public.moments import Moment
from companion.games.hunt.screens.seating import asks_at_once
from companion.games.hunt.terms import NAZGUL, PAID_BY_CARD, PAID_BY_LORD, Kind
from companion.games.hunt.views import TableView
from companion.games.hunt.words import names, people
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.controls import ERASE
from companion.ui.kit.page import QUIET, Page, Tap
from companion.ui.parts.sheets import Item

_KINDS: tuple[Kind, ...] = ("search", "hunt", "perceive")


class QuestionPad:
    """It is made anew whenever the game moves on, and sees the table's view alone."""

    def __init__(self, screen: GameScreen[TableView]) -> None:
        self.screen = screen
        self.start_again()

    def start_again(self) -> None:
        self.kind: Kind = payment.usual_kind(self.table)
        self.typed, self.region, self.payer = TwoKeys(), "", ""
        self.picked: list[int] = []
        self.is_begun = self.lists_uses = self.wants_a_second_die = False

    @property
    def table(self) -> TableView:
        return self.screen.view

    @property
    def target(self) -> str:
        """As far as it is typed."""
        return self.region if self.kind == "perceive" else self.typed.text

    def erase(self) -> None:
        self.region = ""
        self.typed.type_key(ERASE)
        if not (self.target or self.picked or self.payer):
            self.start_again()

    def type_key(self, key: str) -> None:
        if self.kind != "perceive":
            self.typed.type_key(key)
            self.is_begun |= bool(self.typed.keys)

    def choose_kind(self, kind: Kind, payer: str = "") -> None:
        """It also picks the dice that pay, unless the player has picked some that can."""
        self.kind, self.payer, self.is_begun = kind, payer, True
        self.lists_uses = self.wants_a_second_die = False
        if payer or payment.is_free(self.table, kind):
            self.picked = []
        elif not self._can_pay(kind):
            self.picked = payment.usual_dice(self.table, kind)

    def tap_die(self, index: int) -> None:
        """Another die replaces the one chosen, unless a pair was asked for."""
        if index in self.picked:
            self.choose_kind(payment.usual_kind(self.table))
            return
        self.picked = [*self.picked, index] if self.wants_a_second_die else [index]
        wanted: Kind = "perceive" if self.kind == "perceive" else "hunt"
        kind = next((k for k in (wanted, *_KINDS[1:]) if self._can_pay(k)), None)
        self.kind, self.payer, self.lists_uses = kind or self.kind, "", kind is None
        lacks_one = self.wants_a_second_die and len(self.picked) < 2
        self.is_begun, self.wants_a_second_die = True, lacks_one
        self.lists_uses &= not lacks_one

    def search_with(self, dice: list[int]) -> None:
        """The third Black Riders power."""
        self.choose_kind("search")
        self.picked = dice

    def question(self) -> Action | None:
        target = self.region if self.kind == "perceive" else self.typed.entry
        if not target or self.lists_uses or self.wants_a_second_die or not self._is_affordable():
            return None
        return inputs.ask(self.kind, target, [self.payer] if self.payer else self._faces())

    def moment(self) -> Moment:
        """The question so far. It takes the place of the last one's answer."""
        if self.lists_uses or self.wants_a_second_die:
            hint = _("What is it spent on?") if self.lists_uses else _("Tap a second die.")
            return Moment(self.price(), "riders", hint, is_typed=True)
        if not self._is_affordable():
            hint = self._lack()
        elif self.question():
            hint = _("{to} answer, or cancel it with a card.", to=people.to_the_bearer())
        elif self.kind == "perceive":
            hint = _("Tap an area or a section.")
        else:
            hint = _("Always two keys: {examples}", examples="07, 22")
        headline = names.question_text(self.kind, self.target or "…")
        return Moment(headline, "riders", hint, self.price(), is_typed=True)

    def other_item(self) -> Item | None:
        if len(self.picked) == 1 and not self.lists_uses:
            return Item("uses", _("Other use"), self._list_uses, "die")
        if payment.lord_may_hunt(self.table):
            hunt = partial(self.choose_kind, "hunt", PAID_BY_LORD)
            return Item("lord-hunt", _("Lord’s Hunt"), hunt, "crown")
        return None

    def cancel_item(self) -> Item:
        tap = None
        if (question := self.question()) and payment.may_be_cancelled(self._faces()):
            tap = self.screen.sender(question, inputs.CANCEL)
        elif actions.may_cancel_a_spend(self.table) and not self.is_begun:
            tap = self.screen.sender(inputs.CANCEL)
        return Item("cancel", _("Cancel by card"), tap)

    def draw(self, page: Page) -> None:
        tabs = layout.keys(page, 1)
        for kind, tab in zip(_KINDS, tabs.columns(len(_KINDS), KEY_GAP), strict=True):
            tap = partial(self.choose_kind, kind, self.payer if self.payer == PAID_BY_CARD else "")
            is_chosen = kind == self.kind and not self.lists_uses
            label = _(names.KINDS[kind])
            page.button(f"ask-{kind}", tab, label, tap, QUIET, size=theme.BODY, chosen=is_chosen)
        tall = layout.above(page, tabs, 3)
        if self.lists_uses:
            self.draw_uses(page, tall)
        elif self.kind == "perceive":
            part = self.table.part
            art.area_keys(page, tall, part, self.aim, chosen=self.region, with_sections=True)
        else:
            corner = draw_keypad(page, layout.above(page, tabs, 2), self.type_key)
            for index, pip in enumerate(corner.inset(2).grid(2, NAZGUL // 2, 0)):
                is_used = index < self.table.actions_used
                page.icon(pip, "hunt/wraith", theme.RAISED if is_used else theme.MUTED)
        self.draw_answer_key(page, layout.of(page).next)

    def draw_answer_key(self, page: Page, box: Box) -> None:
        question = self.question()
        label, reply = (
            (_("Ask"), []) if asks_at_once(self.screen) else (_("Answer"), [inputs.ANSWER])
        )
        send = self.screen.sender(question, *reply) if question else None
        page.next_button(box, label, send, eye=True)

    def _list_uses(self) -> None:
        self.lists_uses = True

    def aim(self, region: str) -> None:
        self.region = region

    def _faces(self) -> list[str]:
        return [self.table.dice[index].face for index in self.picked]

    def _can_pay(self, kind: Kind) -> bool:
        return payment.can_pay(kind, self._faces())

    def _is_affordable(self) -> bool:
        is_paid = self.payer or self.picked or payment.is_free(self.table, self.kind)
        return self.payer == PAID_BY_CARD or bool(
            is_paid and payment.has_an_action_left(self.table)
        )

    def _lack(self) -> str:
        has_an_action = payment.has_an_action_left(self.table)
        return "" if has_an_action else _("Each of the four Nazgûl has one action a turn.")

    def price(self) -> str:
        if self.payer:
            return _("By a card") if self.payer == PAID_BY_CARD else _("The Lord’s free Hunt")
        if self.picked:
            return " + ".join(_(names.FACES[face]) for face in self._faces())
        is_free = payment.is_free(self.table, self.kind)
        return _("Free") if is_free else _("No die is left for it")

    def draw_uses(self, page: Page, box: Box) -> None:
        table, face = self.table, self._faces()[0]
        spends = payment.other_uses(table, face)
        has_an_action = payment.has_an_action_left(table)
        uses: dict[str, tuple[str, Tap | None]] = {}
        for use in (action.words[1] for action in spends):
            spend = partial(self.spend, [action for action in spends if action.words[1] == use])
            uses[use] = (_(names.USES[use]), spend if has_an_action else None)
        if payment.may_step_and_search(table, face):
            uses["search"] = (_("Move 1 more step, then Search"), self._search_with_die)
        if payment.may_pair_dice(table):
            uses["pair"] = (_("Pair it with a second die"), self._ask_for_a_second_die)
        cells = box.grid(1 if len(uses) <= 3 else 2, 3, KEY_GAP)
        for (use, (label, tap)), cell in zip(uses.items(), cells, strict=False):
            page.button(f"use-{use}", cell, label, tap, size=theme.BODY)

    def ask_which_die(self, spends: list[Action]) -> None:
        items = [
            self.screen.item(a, _(names.FACES[a.word(0)]), names.FACE_ICONS[a.word(0)])
            for a in spends
        ]
        self.screen.menu(_("Which face?"), items)

    def ask_for_two_dice(self) -> None:
        self.start_again()
        self.wants_a_second_die = True

    def spend(self, spends: list[Action]) -> None:
        if spends[0].words[1] != "ally":
            self.screen.send(spends[0])
            return
        items = [
            Item(f"ally-{a.words[2]}", a.words[2], self.screen.sender(a), "hunt/ally")
            for a in spends
        ]
        self.screen.menu(_(names.USES["ally"]), items)

    def _search_with_die(self) -> None:
        self.kind, self.lists_uses = "search", False

    def _ask_for_a_second_die(self) -> None:
        self.lists_uses, self.wants_a_second_die = False, True
