"""The public screen of Hunt for the Ring: which page is up, and the parts that pages share."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from companion.common.words import N_, _
from companion.engine.action import Action
from companion.engine.events import TABLE
from companion.engine.seat import Seat
from companion.games.hunt.boards.shelf import board_of
from companion.games.hunt.deduction.history import questions_asked
from companion.games.hunt.deduction.whereabouts import deduce
from companion.games.hunt.offers import inputs
from companion.games.hunt.offers.payment import paid_by_a_figure
from companion.games.hunt.screens import art, layout, spoken
from companion.games.hunt.screens.cards.hand import Hand
from companion.games.hunt.screens.editor.in_play import board_items
from companion.games.hunt.screens.layout import BUTTON_GAP
from companion.games.hunt.screens.map import banner
from companion.games.hunt.screens.map.legend import Legend
from companion.games.hunt.screens.map.map_side import PublicMap
from companion.games.hunt.screens.map.riders import FIGURE_STEPS
from companion.games.hunt.screens.map.watched import WatchedMap
from companion.games.hunt.screens.public import (
    card_menus,
    moments,
    more,
    overview,
    public_pad,
    tracks,
)
from companion.games.hunt.screens.public.bree import Bree
from companion.games.hunt.screens.public.endings import ending_of
from companion.games.hunt.screens.public.question_pad import QuestionPad
from companion.games.hunt.screens.public.ride import ANSWERS, Ride
from companion.games.hunt.screens.recap import asked_line
from companion.games.hunt.screens.seating import (
    asks_at_once,
    by_name,
    is_answered_aloud,
    only_watches,
)
from companion.games.hunt.screens.tags.tiles import LaidTiles
from companion.games.hunt.terms import BEARER, NIGHT, WRAITHS, Die
from companion.games.hunt.views import TableView
from companion.games.hunt.words import names, prompts, reasons
from companion.games.hunt.words.labels import describe
from companion.ui.game.ending import Ending
from companion.ui.game.news import Headline
from companion.ui.game.screen import Caption, Frame, GameScreen, Lamps, scene_name
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.checklist import Checklist
from companion.ui.kit.page import LIGHT, PLAIN, Page
from companion.ui.kit.sounds import Sound
from companion.ui.parts.sheets import Item, Lines
from hardware.ports import ReaderEvent

V = TypeVar("V", bound=TableView, covariant=True)
_CAPTIONS = (
    N_("Day {day}, first turn"),
    N_("Day {day}, second turn"),
    N_("Day {day}, Night"),
    N_("Day {day}, Refresh"),
)
_ANSWERS = Headline(ANSWERS)
_END_WIDTH = 132
_WATCHED_ALONE = ("lead", "roll", "reroll", "question", "route", "over")
"""Against the app, these steps stay on the map too."""


class TableScreen(GameScreen[V]):
    sounds = {
        "rolled": "roll",
        "rerolled": "roll",
        "answered": "answer",
        "night-move": "rider",
        "encounter": "clash",
        "tile": "tile",
        "escaped": "retreat",
        "deed": "deed",
        "gandalf-out": "deed",
        "gandalf-revealed": "reveal",
        "lord-came": "activation",
        "bree": "arrival",
    }

    def __init__(self, frame: Frame, seat: Seat[V]) -> None:
        super().__init__(frame, seat)
        self.checklist, self.bree = Checklist(), Bree(self)
        self.laid_tiles = LaidTiles(self)
        self.board = board_of(seat.options)
        self.map = PublicMap(self, self.board) if self.board else None
        self.watched: WatchedMap | None = None
        self.hand: Hand | None = None
        if self.board and self.map:
            self.watched = WatchedMap(self, self.board, self.map.window)
            if self.view.cards and seat.name != TABLE:
                self.hand = Hand(self, self.board, self.map.riders.card_spends)
        self._turn = self.view.turn
        self.on_change()

    @property
    def has_upright(self) -> bool:
        return True

    def on_change(self) -> None:
        self.questions = QuestionPad(self)
        self.pad = public_pad.PublicPad(self, self.laid_tiles)
        self.laid_tiles.forget()
        self.shows_more = False
        self._night_fell = self._turn < self.view.turn == NIGHT
        self._turn = self.view.turn
        for part in (self.map, self.watched, self.hand):
            if part:
                part.forget()

    @property
    def is_watching(self) -> bool:
        """The map is up, but nobody at this page moves a figure on it."""
        view = self.view
        if self.seat.bot and (self.is_bots_turn or view.step in _WATCHED_ALONE):
            return True
        if view.cards and view.step == "question":
            return True
        if view.tracking and self.seat.waits_for and view.step in ("question", "push"):
            return True
        return view.tracking and only_watches(self) and view.step not in ("tiles", "shield")

    @property
    def lingers(self) -> bool:
        is_reading = self.hand is not None and self.hand.is_open
        return bool(self.seat.bot) and (is_reading or banner.is_being_read(self))

    def on_key(self, key: str) -> None:
        (self.questions if self.view.step == "ringwraiths" else self.pad).type_key(key)

    def on_tag(self, arrival: ReaderEvent) -> None:
        if self.view.variants.draw != "app":
            self.laid_tiles.lay(arrival)

    def scene(self) -> str:
        view, step = self.view, str(self.view.step)
        if self.hand and self.hand.is_shown:
            return scene_name("hand", self.seat.name, step, aiming=self.hand.aiming)
        if step == "ringwraiths":
            answer = view.answer if self.has_happened("answered") else None
            step += f"-{answer.reply if answer else self.questions.kind}"
        if self._is_on_more:
            return scene_name(f"part{view.part}", "table", "more")
        on_map = self.map and self.map.is_shown
        asking = self.map and self.map.riders.question
        return scene_name(f"part{view.part}", "table", step, map=on_map, asking=asking)

    def lamps(self) -> Lamps:
        return Lamps(
            [_(turn) for turn in names.TURNS],
            _("The Ring-bearer’s turn."),
            _("The Ringwraiths’ turn."),
            _("Lit: Frodo moved by Night. Flashing: he is found. Its button rolls and answers."),
        )

    def sound(self) -> Sound | None:
        answer = self.view.answer
        if self.has_happened("answered") and answer and answer.reply == "here":
            return "found"
        return super().sound() or ("nightfall" if self._night_fell else None)

    def ending(self) -> Ending:
        return ending_of(self.view)

    def caption(self) -> Caption | None:
        view = self.view
        if view.ending or view.step == "letter":
            return None
        if not view.day:
            return Caption("flag", _("Part {part}", part=view.part))
        icon = "eye" if view.night_move else tracks.TURN_ICONS[view.turn]
        return Caption(icon, _(_CAPTIONS[view.turn], day=view.day))

    def sides(self) -> dict[str, str]:
        return {BEARER: _("The Ring-bearer agrees"), WRAITHS: _("The Ringwraiths agree")}

    def describe(self, action: Action) -> str:
        asks = action.verb == "nazgul" and action.word(1) not in ("move", "spend")
        paid = paid_by_a_figure(self.view, action) if asks else ()
        if not self.board:
            return describe(action, None, paid)
        chart = self.board.map(self.view.part)
        places = deduce(self.board, self.seat.events()).places
        what = describe(action, chart, paid).removesuffix(".")
        return f"{what}.\n{reasons.why(action, self.view, chart, places)}"

    def menu_items(self) -> Sequence[Item]:
        if self.view.ending:
            return ()
        items = list(filter(None, [self.entry("correct")]))
        if self.seat.name == TABLE and self.seat.bot != BEARER:
            look, about = partial(self.frame.ask_curtain, BEARER), _("To read it, or to amend it.")
            items.insert(0, Item("journal", _("Open the journal"), look, "book", about=about))
        if self.hand:
            items.append(Item("hand", _("Your cards"), self.hand.open, "card"))
        if self.map_items():
            legend = partial(self.host.open, Legend(self.host))
            items.append(Item("legend", _("Key to the map"), legend, "map"))
            items += board_items(self, self.board) if self.board else []
        if self.view.variants.history:
            items.append(Item("history", _("Earlier answers"), self._open_history, "lens"))
        return items

    def map_items(self) -> list[Item]:
        has_map = self.map and self.map.chart.locations
        return [Item("map", _("Map"), self.map.turn_over, "map")] if self.map and has_map else []

    def open_company(self) -> None:
        card_menus.open_company(self)

    def moment(self) -> moments.Moment:
        view = self.view
        if view.step == "ringwraiths" and self.questions.is_begun:
            return self.questions.moment()
        is_unfollowed = view.step == "ringwraiths" and is_answered_aloud(self)
        prompt = prompts.for_all_riders(view) if is_unfollowed else self.seat.prompt()
        if not view.answer or not self.has_happened("answered"):
            moment = moments.of_a_card(self.seat) or moments.of_the_step(self.seat)
            return moment._replace(sentence=prompt)
        if self._holds_the_answer_back:
            question = names.question_text(view.answer.question, view.answer.target)
            return moments.Moment(question, "riders", "", is_typed=True)
        return moments.of_an_answer(view.answer, prompt)

    @property
    def _holds_the_answer_back(self) -> bool:
        return self.has_happened("answered") and self.since_the_change(moments.ANSWER_SECONDS) < 1

    def draw_news(self, page: Page, box: Box, headline: Headline | None = None) -> None:
        if not self._holds_the_answer_back:
            super().draw_news(page, box, headline or _ANSWERS)

    def draw(self, page: Page) -> None:
        with by_name(self):
            self.draw_the_step(page)
        spoken.name_controls(page, self.view)

    def draw_the_step(self, page: Page) -> None:
        self.shows_more = self._is_on_more
        if self.hand and self.hand.is_shown:
            self.hand.draw(page)
        elif self.view.step == "letter":
            self.bree.draw(page)
        elif self.watched and self.is_watching:
            self.watched.draw(page, self.hand)
        elif self.map and self.map.is_shown:
            self.map.draw(page, card_menus.cards_item(self, page))
        elif self._is_on_more:
            more.draw(self, page)
        elif self.view.step == "ringwraiths":
            ride = Ride(self, self.questions, holds_back=self._holds_the_answer_back)
            to_the_map = self.map_items() if self.view.tracking else []
            ride.draw(page, self.turn_to_more, next(iter(to_the_map), None))
        else:
            overview.draw(self, page)

    def draw_open_pad(self, page: Page) -> None:
        if self.seat.waits_for:
            waiting = self.waiting_words()
            page.text(layout.of(page).next, waiting, theme.LEAD, theme.GOLD, outlined=True)
        elif self.view.step in FIGURE_STEPS:
            turn_over = self.map.turn_over if self.map else None
            page.next_button(layout.of(page).next, _("Map"), turn_over)
        elif self.view.step == "ringwraiths":
            self.questions.draw(page)
        elif not self.view.ending:
            self.pad.draw(page)

    def draw_open_foot(self, page: Page, other: Item | None = None) -> None:
        """End the turn is far from Answer, so that a second tap there does not give up the turn."""
        end, rest = layout.of(page).foot.split_left(_END_WIDTH, BUTTON_GAP)
        first, middle, last = rest.columns(3, BUTTON_GAP)
        self.draw_items(page, [first], [card_menus.cards_item(self, page)])
        if self.view.step != "ringwraiths":
            self.draw_items(page, [middle], self.map_items())
            return
        pad = self.questions
        is_last = not self.view.rider or self.seat.keeps_device
        style, bound = (LIGHT, ["next"]) if is_last and not pad.is_begun else (PLAIN, [])
        page.button("end", end, _("End the turn"), self.sender(inputs.END), style, bound=bound)
        other = other or pad.other_item()
        self.draw_items(page, [middle], [other._replace(icon="")] if other else self.map_items())
        if not asks_at_once(self):
            self.draw_items(page, [last], [pad.cancel_item()])

    def draw_dice(self, page: Page) -> None:
        entered = self.pad.roll.faces
        pool = self.view.dice if entered is None else list(map(Die, entered))
        cells = art.dice_cells(layout.DICE, len(pool), layout.of(page).die)
        picked = self.questions.picked or self.view.rerolling
        art.draw_dice(page, cells, pool, self.settled(pool), picked if entered is None else ())
        for index, (die, cell) in enumerate(zip(pool, cells, strict=False)):
            if self.view.step == "ringwraiths" and self.may_tap(die):
                page.touch(f"die-{index}", cell, partial(self.tap_die, index))

    def may_tap(self, die: Die) -> bool:
        return not (die.spent or only_watches(self))

    def tap_die(self, index: int) -> None:
        self.questions.tap_die(index)

    def draw_tiles(self, page: Page) -> None:
        tiles = moments.tiles_in_view(self.view, self.seat.latest)
        public_pad.draw_tiles(page, tiles, self.view.tiles_due)

    def settled(self, pool: Sequence[Die]) -> list[float]:
        rolled = [event for event in self.seat.latest if event.kind in ("rolled", "rerolled")]
        tumbling = rolled[0].facts["faces"] if rolled else ()
        done = self.since_the_change(art.TUMBLE_SECONDS) if rolled else 1
        return [done if die.face in tumbling and not die.spent else 1 for die in pool]

    @property
    def _is_on_more(self) -> bool:
        """It gives way to a question that was begun on it."""
        pad = self.questions
        return pad.wants_a_second_die or (self.shows_more and not pad.is_begun)

    def turn_to_more(self) -> None:
        self.shows_more = True

    def _open_history(self) -> None:
        asked = [q for q in questions_asked(self.seat.events()) if q.moment.part == self.view.part]
        self.host.open(
            Lines(self.host, _("Earlier answers"), list(map(asked_line, asked)), at_end=True)
        )
