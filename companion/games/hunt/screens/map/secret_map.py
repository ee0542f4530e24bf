"""The Ring-bearer's map, with his route."""

from collections.abc import Sequence
from functools import partial

from companion.common.words import _, ngettext
from companion.engine.action import Action
from companion.engine.events import TABLE
from companion.engine.seat import FREE_PLAY
from companion.games.hunt.boards.links import corrected
from companion.games.hunt.boards.model import Board, Map
from companion.games.hunt.deduction.whereabouts import Whereabouts, deduce
from companion.games.hunt.library.photos import prefers_drawn
from companion.games.hunt.notation import DOT, SLASH, areas_of, dots_written, last_location
from companion.games.hunt.offers import inputs, moves
from companion.games.hunt.screens import announcing
from companion.games.hunt.screens.cards.hand import Hand
from companion.games.hunt.screens.journal import address
from companion.games.hunt.screens.journal.journal_page import (
    draw_counter,
    draw_order,
    journey_title,
    limit_text,
)
from companion.games.hunt.screens.layout import BUTTON_GAP, KEY_GAP, icon_key
from companion.games.hunt.screens.map import map_art, position
from companion.games.hunt.screens.map.banner import draw_banner
from companion.games.hunt.screens.map.map_view import (
    DIMMED,
    MapView,
    draw_line,
    photo_of,
    places_of,
)
from companion.games.hunt.screens.map.watched import HAND_KEY_WIDTH
from companion.games.hunt.screens.photo_map import places as beside_a_photo
from companion.games.hunt.screens.photo_map.window import PhotoWindow
from companion.games.hunt.screens.public.moments import sky
from companion.games.hunt.screens.seating import is_behind_a_curtain, is_on_a_phone
from companion.games.hunt.terms import JOURNEY_LIMIT, JOURNEY_STEPS, LAST_STEP
from companion.games.hunt.views import BearerView
from companion.games.hunt.words import names
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import PAPER, QUIET, Page
from companion.ui.parts.sheets import Item

_WRITE_WIDTH = 190
_COUNTERS_HEIGHT = 50
_ORDER_SHARE = 0.44
_TOKEN_STEPS = ("give", "gandalf-start", "pick-token")
_ON_SCREEN_STEPS = ("ringbearer", "extra-move", "rescue", "pick-journey", *_TOKEN_STEPS)
"""With no cardboard on the table, these are taken on the map too."""


def _reach(view: BearerView) -> str:
    if n := dots_written(view.journal) + view.bonus_dots:
        return ngettext("He can cross {n} dot.", "He can cross {n} dots.", n)
    return _("He can reach an adjacent location.")


class SecretMap:
    def __init__(self, screen: GameScreen[BearerView], board: Board) -> None:
        self.screen, self.board, self.window = screen, board, MapView(screen.host.records)
        self.photo_windows = [PhotoWindow(chart) for chart in board.maps]
        self.shows_deduction = self.is_turned_over = self._was_due = False
        self.forget()

    @property
    def chart(self) -> Map:
        return self.board.map(self.screen.view.part)

    @property
    def bare_photo(self) -> bytes | None:
        """Of a map whose ways are still being learnt, so that only the photo shows them."""
        records = self.screen.host.records
        if self.chart.complete or (self.chart.ways and prefers_drawn(records)):
            return None
        return photo_of(records, self.chart)

    @property
    def is_due(self) -> bool:
        return self.screen.seat.acting == self.screen.seat.name

    @property
    def is_choosing(self) -> bool:
        """A location is due: Frodo's in Part 1, and Gandalf's in Part 2."""
        view = self.screen.view
        return view.due == ("frodo" if view.part == 1 else "gandalf")

    @property
    def is_on_screen(self) -> bool:
        view = self.screen.view
        gives_several = view.step == "give" and view.variants.information_given > 1
        is_dealt = view.tracking and view.variants.draw == "app"
        return is_dealt and view.step in _ON_SCREEN_STEPS and not gives_several

    @property
    def is_shown(self) -> bool:
        has_ways = bool(self.chart.ways or self.bare_photo) and not self.screen.view.needs_area
        return (has_ways and (self.is_choosing or self.is_on_screen)) != self.is_turned_over

    def forget(self) -> None:
        """The game has moved on. A phone keeps its page while the others play."""
        self.is_turned_over &= is_on_a_phone(self.screen) and not (self.is_due or self._was_due)
        self._was_due = self.is_due
        self.entry, self.keeps_turn_open = "", False
        self._whereabouts: Whereabouts | None = None

    def turn_over(self) -> None:
        self.is_turned_over = not self.is_turned_over

    def draw(self, page: Page, hand: Hand | None, cards: Item) -> None:
        page.backdrop(sky(self.screen.view), DIMMED)
        if jpeg := self.bare_photo:
            self._draw_beside_a_photo(page, jpeg, cards)
        else:
            self._draw_wide_map(page, hand)

    def _draw_beside_a_photo(self, page: Page, jpeg: bytes, cards: Item) -> None:
        view, places = self.screen.view, beside_a_photo.places_of(page)
        window = self.photo_windows[view.part - 1]
        with window.area(page, places.sheet, jpeg) as painter:
            painter.paint_numbers(page)
            self._draw_on_the_map(page, painter, view)
        window.spots(page, self.chart.locations if self.is_choosing else (), self._choose)
        page.panel(places.panel)
        if order := address.order(self.screen.seat):
            draw_order(page, places.headline, order, theme.BRIGHT_GOLD)
            sentence, ink = self._advice(view) or (self._progress(view), theme.TEXT)
            if view.may_rest and view.part == 1 and not self.entry and dots_written(view.journal):
                sentence = f"{sentence} {_reach(view)}"
            page.text(places.sentence, sentence, theme.BODY, ink, align="left", top=True)
        else:
            words = places.headline._replace(h=places.sentence.bottom - places.headline.y)
            page.text(words, self._prompt(), theme.HEADING, font="bold", align="left")
        keep = self._draw_photo_tools(page, places.tools, window, cards)
        if self.is_choosing:
            self._draw_turn_keys(page, [keep, *places.turn.columns(2, BUTTON_GAP)], view)
            self._draw_write(page, places.next, view)
        elif view.may_end_turn:
            self._draw_end(page, places.turn, places.next)
        if self._asks_the_area:
            self._draw_area_keys(page, places.news)
            return
        counters, news = places.news.split_top(_COUNTERS_HEIGHT, BUTTON_GAP)
        step, corruption = counters.columns(2, 0)
        last = LAST_STEP if view.steps_left is None else view.track + view.steps_left
        draw_counter(page, step, _("Frodo’s step"), theme.GOLD, view.track, last)
        limit = limit_text(view)
        draw_counter(page, corruption, _("Corruption"), theme.EMBER, view.corruption, limit)
        self.screen.draw_news(page, news)

    def _draw_photo_tools(self, page: Page, row: Box, window: PhotoWindow, cards: Item) -> Box:
        """Returns the room that is left."""
        screen, key = self.screen, icon_key(page)
        keys = [Item("page", _("Journal"), self.turn_over, "book"), cards]
        if is_behind_a_curtain(screen):
            keys.append(Item("hide", _("Hide"), screen.frame.shut_curtain, "lock"))
        for item in keys:
            cell, row = row.split_left(key, BUTTON_GAP)
            page.button(item.name, cell, "", item.action, QUIET, icon=item.icon)
            page.name(item.name, item.label)
        zoom, row = row.split_left(2 * key + BUTTON_GAP, BUTTON_GAP)
        window.draw_zoom_keys(page, zoom, position.focus(screen.view))
        return row.split_right(min(row.w, _WRITE_WIDTH))[1]

    def _draw_wide_map(self, page: Page, hand: Hand | None) -> None:
        view, places = self.screen.view, places_of(page)
        tokens = self._tokens()
        focus = self.entry if tokens else ""
        with self.window.area(page, self.chart, focus or position.focus(view)) as painter:
            self._draw_on_the_map(page, painter, view)
        self.window.spots(page, self.chart.locations if self.is_choosing else tokens, self._choose)
        limit = str(view.limit) if view.part == 1 or view.journeys else ""
        draw_line(page, view, "", theme.BRIGHT_GOLD, limit)
        self._draw_words(page, places.words, view)
        self._draw_tools(page, places.left_foot, hand)
        self._draw_step(page, places.right_foot, view)
        if self._asks_the_area:
            self._draw_area_keys(page, places.news)
        else:
            self.screen.draw_news(page, places.news)
        draw_banner(page, self.screen)

    def _tokens(self) -> dict[str, Action]:
        """Those that he is to pick one of."""
        is_asked = self.is_on_screen and self.screen.view.step in _TOKEN_STEPS
        return {a.word(0): a for a in self.screen.seat.actions()} if is_asked else {}

    def _choose(self, entry: str) -> None:
        self.entry = entry
        # With nobody to count his taps, the turn stays open wherever Gandalf has more to do.
        view = self.screen.view
        if self.screen.seat.bot and view.due == "gandalf":
            meets_a_nazgul = any(figure.space == entry for figure in view.nazgul)
            self.keeps_turn_open |= meets_a_nazgul or moves.could_be_announced(view, entry)

    def _toggle_deduction(self) -> None:
        self.shows_deduction = not self.shows_deduction

    def _toggle_keeping_open(self) -> None:
        self.keeps_turn_open = not self.keeps_turn_open

    def _draw_on_the_map(self, page: Page, painter: map_art.MapPainter, view: BearerView) -> None:
        if self.shows_deduction:
            told = (event for event in self.screen.seat.events() if event.seen_by == TABLE)
            self._whereabouts = self._whereabouts or deduce(self.board, told)
            painter.shade(page, self._whereabouts.places)
        painter.links(page, view.links)
        position.ring_choices(page, painter, view.reach if self.is_choosing else self._tokens())
        for card in view.dealt_journeys:
            if card.length == self.entry:
                painter.route(page, card.rows, map_art.FRODO)
        position.draw_position(page, painter, view)
        painter.ring(page, [self.entry], theme.INK, 7)

    def _draw_words(self, page: Page, box: Box, view: BearerView) -> None:
        """A drawn map leaves one line, so what needs saying takes the order's place."""
        order = address.order(self.screen.seat)
        if advice := self._advice(view):
            page.text(box, advice[0], theme.LEAD, advice[1], font="bold", align="left")
        elif not order:
            page.text(box, self._prompt(), theme.LEAD, theme.BRIGHT_GOLD, font="bold", align="left")
        elif self.is_choosing and view.part == 1 and self.chart.complete and not view.bonus_dots:
            large, small = box.split_left(box.w * _ORDER_SHARE)
            draw_order(page, large, order, theme.BRIGHT_GOLD)
            is_late = (view.to_exit or 0) > (view.steps_left or 0)
            ink = theme.EMBER if is_late else theme.TEXT
            page.text(small.inset(0, -2), self._progress(view), theme.SMALL, ink, align="left")
        else:
            draw_order(page, box, order, theme.BRIGHT_GOLD)

    def _prompt(self) -> str:
        is_prompted = self.is_due or is_on_a_phone(self.screen)
        return self.screen.seat.prompt() if is_prompted else _("Your secret map")

    def _advice(self, view: BearerView) -> tuple[str, theme.Colour] | None:
        """What he should read before his next tap."""
        if obstacle := self._obstacle(view):
            return obstacle, theme.EMBER
        if moves.could_be_announced(view, self.entry) and not self.keeps_turn_open:
            return _("To announce it there, keep the turn open."), theme.BRIGHT_GOLD
        for card in view.dealt_journeys:
            if card.length == self.entry:
                steps, limit = JOURNEY_STEPS[card.length], JOURNEY_LIMIT[card.length]
                text = _("{steps} steps. Frodo falls at {limit}.", steps=steps, limit=limit)
                return text, theme.BRIGHT_GOLD
        return (cost, theme.EMBER) if (cost := address.night_cost(view)) else None

    def _obstacle(self, view: BearerView) -> str:
        """Why the location that he has tapped is out of reach, if the board knows that it is."""
        chart, goal = corrected(self.board, view.links).map(view.part), self.entry
        place = last_location(view.journal) or ""
        if not self.is_choosing or goal not in chart.locations or not chart.knows(place, goal):
            return ""
        if (between := chart.connections.get(place, {}).get(goal)) is None:
            return _("{goal} is not connected to {place}.", goal=goal, place=place)
        dots = dots_written(view.journal) + view.bonus_dots
        if view.part == 2 or between <= dots:
            return ""
        return ngettext(
            "{goal} is {n} dot away, and Frodo can cross {dots}.",
            "{goal} is {n} dots away, and Frodo can cross {dots}.",
            between,
            goal=goal,
            dots=dots,
        )

    def _progress(self, view: BearerView) -> str:
        if not self.is_choosing:
            return ""
        if view.part == 2:
            return _("Tap a location that is connected to his own.")
        if not self.chart.complete or view.to_exit is None:
            return " ".join((_reach(view), _("Tap where he goes.")))
        way = ngettext(
            "The exit is {n} move away, with {steps} left.",
            "The exit is {n} moves away, with {steps} left.",
            view.to_exit,
            steps=view.steps_left,
        )
        return f"{way} {_reach(view)}" if dots_written(view.journal) else way

    def _draw_tools(self, page: Page, rest: Box, hand: Hand | None) -> None:
        screen, key = self.screen, icon_key(page)
        has_curtain = is_behind_a_curtain(screen)
        if hand:
            cell, rest = rest.split_left(HAND_KEY_WIDTH, BUTTON_GAP)
            hand.draw_key(page, cell)
        if has_curtain:
            cell, rest = rest.split_left(key, BUTTON_GAP)
            page.button("hide", cell, "", screen.frame.shut_curtain, QUIET, icon="lock")
        leaf, rest = rest.split_left(key, BUTTON_GAP)
        zoom, known = rest.split_left(key, BUTTON_GAP)
        page.button("page", leaf, "", self.turn_over, QUIET, icon="book")
        page.name("page", _("Journal"))
        self.window.draw_zoom_key(page, zoom)
        label, icon = (_("What they can know"), "") if known.w > 2 * key else ("", "eye")
        toggle, is_on = self._toggle_deduction, self.shows_deduction
        if FREE_PLAY not in self.screen.seat.choices:
            page.button(
                "deduction", known, label, toggle, QUIET, icon=icon, size=theme.SMALL, chosen=is_on
            )

    def _draw_step(self, page: Page, box: Box, view: BearerView) -> None:
        screen = self.screen
        rest, forward = box.split_right(_WRITE_WIDTH, BUTTON_GAP)
        if self.is_choosing:
            self._draw_turn_keys(page, rest.columns(3, BUTTON_GAP), view)
            self._draw_write(page, forward, view)
        elif view.may_end_turn:
            self._draw_end(page, rest, forward)
        elif not self.is_on_screen:
            return
        elif view.due == "frodo":
            self._draw_turn_keys(page, rest.columns(3, BUTTON_GAP), view)
            page.next_button(
                forward, _("Frodo moves"), screen.sender(inputs.MOVE, *self._closing())
            )
        elif view.step == "pick-journey":
            self._draw_journeys(page, rest, forward, view)
        elif view.step == "rescue":
            page.next_button(box, _("Draw the tiles"), screen.sender(screen.seat.actions()[0]))
        elif picked := self._tokens().get(self.entry):
            label = _("Give") if view.step == "give" else _("Start here")
            page.next_button(box, label, screen.sender(picked))
        else:
            page.next_button(box, _("Tap a ringed location."), None)

    def _draw_journeys(self, page: Page, box: Box, forward: Box, view: BearerView) -> None:
        for card, cell in zip(view.dealt_journeys, box.columns(2, BUTTON_GAP), strict=True):
            show, is_on = partial(self._choose, card.length), card.length == self.entry
            name, label = f"journey-{card.length}", journey_title(card)
            page.button(name, cell, label, show, PAPER, size=theme.BODY, chosen=is_on)
        keep = self.screen.sender(inputs.keep_dealt_card(self.entry)) if self.entry else None
        page.next_button(forward, _("Take this card"), keep)

    def _draw_end(self, page: Page, box: Box, forward: Box) -> None:
        screen = self.screen
        offers = filter(None, map(screen.offer, announcing.VERBS))
        items = [screen.offered(offer) for offer in offers]
        screen.draw_items(page, box.columns(max(1, min(2, len(items))), BUTTON_GAP), items, PAPER)
        page.next_button(forward, _("End the turn"), screen.sender(inputs.END))

    def _draw_turn_keys(self, page: Page, cells: Sequence[Box], view: BearerView) -> None:
        screen, (keep, resting, mark) = self.screen, cells
        if moves.may_close_the_turn(view) and FREE_PLAY not in screen.seat.choices:
            label, toggle = _("Keep the turn open"), self._toggle_keeping_open
            is_on = self.keeps_turn_open
            page.button("keep-open", keep, label, toggle, QUIET, size=theme.SMALL, chosen=is_on)
        if view.may_rest:
            actions = [inputs.REST] if self.keeps_turn_open else moves.rest_actions(view)
            item = Item("rest", _("Frodo rests"), screen.sender(*actions))
            screen.draw_items(page, [resting], [item])
        if view.part == 1:
            sign, label = (SLASH, _("Stay")) if view.step == "escape" else (DOT, _("A dot"))
            choose = partial(self._choose, sign)
            page.button("key-mark", mark, label, choose, chosen=self.entry == sign)
        else:
            announcing.draw_key(page, screen, mark)

    def _draw_write(self, page: Page, box: Box, view: BearerView) -> None:
        if not self.entry:
            page.next_button(box, _("Write"), None)
        elif self._asks_the_area:
            page.text(box, _("In which area is it?"), theme.LARGE, theme.GOLD, font="bold")
        else:
            label = _("Write {entry}", entry=names.entry_text(self.entry))
            page.next_button(box, label, self.screen.sender(self._move, *self._closing()))

    @property
    def _move(self) -> Action:
        return (inputs.escape if self.screen.view.step == "escape" else inputs.write)(self.entry)

    @property
    def _asks_the_area(self) -> bool:
        is_chosen = self.is_choosing and bool(self.entry)
        return is_chosen and moves.needs_area(self.screen.view, self._move)

    def _draw_area_keys(self, page: Page, box: Box) -> None:
        """A new location's area is tapped in place of Write, so that it costs no more taps."""
        areas = areas_of(self.screen.view.part)
        down = min(3, int((box.h + KEY_GAP) // (theme.TARGET + KEY_GAP)))
        for area, cell in zip(areas, box.grid(len(areas) // down, down, KEY_GAP), strict=True):
            send = self.screen.sender(*moves.with_area(self._move, area), *self._closing())
            page.button(f"area-{area}", cell, area, send, PAPER, size=theme.BODY)

    def _closing(self) -> list[Action]:
        closes = moves.may_close_the_turn(self.screen.view, self.entry or DOT)
        return [inputs.END] if closes and not self.keeps_turn_open else []
