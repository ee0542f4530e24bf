"""The table's side of the map. With the Nazgûl tracked, they are moved and ask from here."""

from collections.abc import Sequence
from functools import partial

from companion.common.words import _
from companion.engine.action import Action
from companion.games.hunt.offers import inputs, payment
from companion.games.hunt.offers.actions import may_cancel_a_spend
from companion.games.hunt.screens.layout import BUTTON_GAP, KEY_GAP, icon_key
from companion.games.hunt.screens.map.map_art import MapPainter, draw_figure
from companion.games.hunt.screens.map.map_view import MapView, draw_line, places_of
from companion.games.hunt.screens.seating import asks_at_once
from companion.games.hunt.terms import NAZGUL
from companion.games.hunt.views import TableView
from companion.games.hunt.words import names, prompts
from companion.games.hunt.words.names import FACE_ICONS
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import LIGHT, QUIET, Page, Tap
from companion.ui.parts.sheets import Item

FIGURE_STEPS = ("place", "lord", "sweep", "push")
_END_WIDTH = 136
_NARROW_END_WIDTH = 92
_BUYS_A_CARD = ("sorcery", "dark")
_FIGURE_SIZE = 42
_CHECK_SIZE = 20


class Riders:
    def __init__(self, screen: GameScreen[TableView], window: MapView) -> None:
        self.screen, self.window = screen, window
        self.forget()

    @property
    def table(self) -> TableView:
        return self.screen.view

    def forget(self) -> None:
        """The figure that is playing stays chosen until it has nothing left to do."""
        table = self.table
        self.question: Action | None = None
        self.is_put_by_card = False
        usual = table.rider if table.tracking and table.step == "ringwraiths" else 0
        self.chosen = table.shifting[0] if table.shifting else usual

    def goals(self) -> list[str]:
        """Where the next figure can be placed, or the chosen one can ride."""
        if self.table.step == "place":
            return [action.word(0) for action in self.screen.seat.actions()]
        if self.question or self.is_put_by_card:
            return []
        return [action.word(2) for action in self._offered("move")]

    def draw(
        self, page: Page, painter: MapPainter, turn_over: Tap, markers: Item, cards: Item
    ) -> None:
        table, screen, places = self.table, self.screen, places_of(page)
        self._draw_line(page)
        icons, figures = places.left_foot.split_left(2 * icon_key(page) + BUTTON_GAP, BUTTON_GAP)
        toggle, zoom = icons.columns(2, BUTTON_GAP)
        page.button("table", toggle, "", turn_over, QUIET, icon="die")
        self.window.draw_zoom_key(page, zoom)
        if table.step == "place":
            place = inputs.place_figure
            self.window.spots(page, painter.chart.numbered, lambda at: screen.send(place(at)))
        elif table.step == "lord":
            lords = [
                screen.item(a, _("Nazgûl {number}", number=a.word(0)))
                for a in screen.seat.actions()
            ]
            screen.draw_items(page, places.right_foot.columns(NAZGUL), lords)
        elif table.shifting:
            self._draw_rides(page, painter)
            stay = inputs.ride(self.chosen, table.figure_spaces[self.chosen - 1])
            if stay in screen.seat.actions():
                page.button("stay", places.right_foot, _("Leave it"), screen.sender(stay))
        elif table.step != "ringwraiths" or not table.tracking:
            screen.draw_items(page, places.right_foot.columns(2), [markers, cards])
        elif self.question:
            self._draw_question(page, figures, places.right_foot, self.question)
        else:
            self._draw_rides(page, painter)
            self._draw_figures(page, painter, figures)
            self._draw_asks(page, places.right_foot, markers, cards)

    def card_spends(self) -> list[Item]:
        """The dice with which the chosen figure can draw or play a practice card."""
        return [
            self.screen.item(
                spend,
                _("Spend a die: {face}", face=_(names.FACES[spend.word(2)])),
                FACE_ICONS[spend.word(2)],
            )
            for spend in self._offered("spend")
            if spend.word(3) in _BUYS_A_CARD
        ]

    def _draw_line(self, page: Page) -> None:
        table, screen = self.table, self.screen
        text, colour = screen.seat.prompt(), theme.BRIGHT_GOLD
        if table.step == "ringwraiths" and table.frodo_found:
            text, colour = _("Close in, then end the turn."), theme.EMBER
        elif table.step == "ringwraiths" and self.chosen:
            text = prompts.ride(table, self.chosen)
        if self.question:
            text = names.question_text(self.question.word(1), self.question.word(2))
        draw_line(page, table, text, colour)

    def _choose(self, number: int) -> None:
        """On a player's phone, another's figure is not his to move: the turn goes on."""
        table = self.table
        if self.screen.seat.role and table.player_due not in (0, table.variants.owners[number - 1]):
            self.screen.send(inputs.PASS)
        else:
            self.chosen = number

    def _ask(self, question: Action) -> None:
        if asks_at_once(self.screen):
            self.screen.host.refuse_a_repeat()
            self.screen.send(question)
        else:
            self.question = question

    def _put_by_card(self) -> None:
        self.is_put_by_card = True

    def _offered(self, verb: str) -> list[Action]:
        own = (str(self.chosen), verb)
        return [a for a in self.screen.seat.actions() if a.verb == "nazgul" and a.words[:2] == own]

    def _draw_rides(self, page: Page, painter: MapPainter) -> None:
        """A location out of range can be tapped too, for the refusal and its override."""
        send = self.screen.send
        if self.is_put_by_card:
            put = partial(inputs.move_by_card, self.chosen)
            self.window.spots(page, painter.chart.spaces, lambda space: send(put(space)))
        elif self.chosen:
            ride = partial(inputs.ride, self.chosen)
            spaces = (*painter.chart.numbered, *self.goals())
            self.window.spots(page, spaces, lambda space: send(ride(space)))

    def _draw_figures(self, page: Page, painter: MapPainter, box: Box) -> None:
        """Each has a key, in playing order, and can be tapped on the map too."""
        table = self.table
        standing = painter.figures_at(table.figure_spaces)
        for number, cell in zip(table.figure_order, box.columns(NAZGUL, KEY_GAP), strict=True):
            choose = None if table.nazgul[number - 1].done else partial(self._choose, number)
            page.button(f"nazgul-{number}", cell, "", choose, chosen=number == self.chosen)
            if choose:
                draw_figure(
                    page, cell.middle(_FIGURE_SIZE), number, is_lord=number == table.lord_figure
                )
                self.window.spot(page, f"figure-{number}", standing[number - 1], choose)
            else:
                page.icon(cell.middle(_CHECK_SIZE), "check", theme.DIM)

    def _draw_question(self, page: Page, back: Box, box: Box, question: Action) -> None:
        """Answer lies clear of End the turn, which a second tap would otherwise hit."""
        sender, label = self.screen.sender, _("Cancel by card")
        cancel, answer = box.split_right(_END_WIDTH, BUTTON_GAP)[0].columns(2, BUTTON_GAP)
        page.button("leave", back, _("Leave it"), self.forget, QUIET, icon="undo")
        if payment.may_be_cancelled(payment.paid_by_a_figure(self.table, question)):
            page.button("cancel", cancel, label, sender(question, inputs.CANCEL), size=theme.BODY)
        page.next_button(answer, _("Answer"), sender(question, inputs.ANSWER), eye=True)

    def _draw_asks(self, page: Page, box: Box, markers: Item, cards: Item) -> None:
        extras, key = [markers, cards], icon_key(page)
        rest, forward = box.split_right(
            _NARROW_END_WIDTH if self.table.cards else _END_WIDTH, BUTTON_GAP
        )
        if self.table.cards:
            extras, (rest, hand) = [markers], rest.split_right(key, BUTTON_GAP)
            page.button(cards.name, hand, "", cards.action, icon=cards.icon)
        asks, more = rest.split_right(key, BUTTON_GAP)
        for (kind, label), cell in zip(names.KINDS.items(), asks.columns(3, KEY_GAP), strict=True):
            page.button(f"ask-{kind}", cell, _(label), self._asker(kind), size=theme.BODY)
        page.button("more", more, "", partial(self._open_more, extras), QUIET, icon="menu")
        end, size = self.screen.sender(inputs.END), theme.BODY if self.table.cards else theme.LEAD
        style, bound = (QUIET, []) if self.table.rider else (LIGHT, ["next"])
        page.button("end", forward, _("End the turn"), end, style, size=size, bound=bound)

    def _asker(self, kind: str) -> Tap | None:
        offered = self._offered(kind)
        items = [
            Item(
                "-".join(action.words[1:]),
                self._question_label(action),
                partial(self._ask, action),
                "lens",
            )
            for action in offered
        ]
        if len(items) > 1:
            return partial(self.screen.menu, _(names.KINDS[kind]), items)
        return items[0].action if items else None

    def _question_label(self, action: Action) -> str:
        paid = " + ".join(_(names.FACES[face]) for face in action.words[3:] if face in names.FACES)
        question = names.question_text(action.word(1), action.word(2))
        return f"{question} ({paid})" if paid else question

    def _open_more(self, extras: Sequence[Item]) -> None:
        screen = self.screen
        items = [
            screen.item(
                a, " ".join((_(names.USES[a.word(3)]), *a.words[4:])), FACE_ICONS[a.word(2)]
            )
            for a in self._offered("spend")
            if not (self.table.cards and a.word(3) in _BUYS_A_CARD)
        ]
        if self.table.rider:
            items.insert(0, screen.item(inputs.PASS, _("On to the next Nazgûl"), "right"))
        if may_cancel_a_spend(self.table) and screen.seat.may(inputs.CANCEL):
            items.append(screen.item(inputs.CANCEL, _("Cancel it with a card"), "close"))
        if not self.table.cards:
            put = self._put_by_card if self.chosen else None
            items.append(Item("put", _("A card moves it anywhere"), put, "arrow"))
        screen.menu(_("More"), [*items, *extras])
