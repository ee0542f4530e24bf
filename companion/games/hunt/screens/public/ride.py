"""The Ringwraiths' turn: whose Nazgûl rides, the last answer, and the dice that are left."""

from itertools import takewhile
from typing import NamedTuple

from companion.common.words import _
from companion.engine.seat import Told
from companion.games.hunt.offers import inputs, payment
from companion.games.hunt.screens.figures import INKS, draw_rider
from companion.games.hunt.screens.layout import BUTTON_GAP
from companion.games.hunt.screens.public import dice_left, moments, tracks
from companion.games.hunt.screens.public.ask_panel import draw_ask_panel
from companion.games.hunt.screens.public.question_pad import QuestionPad
from companion.games.hunt.screens.seating import asks_at_once, is_answered_aloud, only_watches
from companion.games.hunt.terms import NAZGUL, NIGHT
from companion.games.hunt.views import TableView
from companion.games.hunt.words import people, prompts
from companion.ui.game.news import Headline, NewsPanel
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import LIGHT, QUIET, Page, Tap
from companion.ui.parts.sheets import Item

ANSWERS = ("answered", "cancelled", "answer-changed")
_TURN_BEGINS = ("advanced", "rested")
_NAME_HEIGHT = 24
_COLOUR_HEIGHT = 20
_WAITING_SHARE = 0.78
_DONE_OPACITY = 0.4
_SUN = theme.rgb("fff3c4")
_MOON = theme.rgb("dcefe8")
_SUBLINE_HEIGHT = 44


class Places(NamedTuple):
    headline: Box
    advice: Box
    riders: Box
    keys: Box
    counts: Box
    news: Box
    dice: Box
    panel: Box


_WIDE = Places(
    headline=Box(12, 50, 508, 42),
    advice=Box(12, 91, 508, 25),
    riders=Box(4, 118, 396, 140),
    keys=Box(404, 154, 116, 104),
    counts=Box(526, 52, 268, 82),
    news=Box(8, 262, 512, 90),
    dice=Box(8, 353, 512, 122),
    panel=Box(526, 138, 268, 337),
)
_UPRIGHT = Places(
    headline=Box(10, 50, 460, 40),
    advice=Box(10, 88, 460, 24),
    riders=Box(4, 112, 352, 124),
    keys=Box(360, 116, 112, 120),
    counts=Box(10, 238, 460, 30),
    news=Box(8, 270, 464, 90),
    dice=Box(8, 361, 464, 122),
    panel=Box(4, 488, 472, 308),
)


class Ride:
    """It is made for one drawing. `holds_back` is the pause before an answer shows."""

    def __init__(
        self, screen: GameScreen[TableView], pad: QuestionPad, *, holds_back: bool
    ) -> None:
        self.screen, self.pad, self.holds_back = screen, pad, holds_back
        self.table = table = screen.view
        self.is_followed = table.variants.order == "book" and not is_answered_aloud(screen)
        self.is_live = not (only_watches(screen) or screen.seat.waits_for)

    def draw(self, page: Page, open_more: Tap, to_the_map: Item | None) -> None:
        table, places = self.table, _UPRIGHT if page.is_upright else _WIDE
        moments.draw_sky(page, table)
        ground = places.riders.split_bottom(2 * _NAME_HEIGHT + 2 * _COLOUR_HEIGHT)[1]
        page.fade(ground._replace(x=0, w=page.box.w))
        page.rect(Box(0, ground.bottom, *page.box[2:]).within(page.box), theme.GROUND, radius=0)
        self._draw_words(page, places)
        self._draw_riders(page, places.riders)
        if not page.is_upright:
            page.panel(places.counts)
        tracks.draw_counts(page, places.counts, table)
        self._draw_news(page, places.news)
        pad = self.pad if self.is_live else None
        dice_left.draw(page, places.dice, table, pad, open_more)
        if not self.is_live:
            self._draw_for_onlookers(page, places.panel)
            return
        self._draw_keys(page, places.keys, to_the_map)
        if self.pad.is_begun or payment.has_an_action_left(table):
            draw_ask_panel(page, places.panel, self.pad)
        else:
            self._draw_for_onlookers(page, places.panel)

    def _draw_words(self, page: Page, places: Places) -> None:
        table, ink = self.table, theme.TEXT
        is_urgent = (table.frodo_found or table.night_move) and not self.holds_back
        advice = "" if self.holds_back else prompts.advice_to_a_rider(table)
        if not self.is_followed:
            headline = _("The Nazgûl ride")
        elif table.rider:
            headline = prompts.ride(table, table.rider)
        else:
            headline, advice = _("All four Nazgûl have played."), advice if is_urgent else ""
        page.text(
            places.headline,
            headline,
            theme.TITLE,
            ink,
            font="bold",
            align="left",
            may_cut=True,
            outlined=True,
        )
        ink = theme.BRIGHT_GOLD if is_urgent else theme.TEXT
        page.text(places.advice, advice, theme.LEAD, ink, align="left", outlined=True)

    def _draw_news(self, page: Page, box: Box) -> None:
        """A Nazgûl that takes no action makes no news, so the turn's last answer stays up."""
        seat = self.screen.seat
        if seat.news():
            self.screen.draw_news(page, box, Headline(ANSWERS))
            return
        this_turn = takewhile(lambda event: event.kind not in _TURN_BEGINS, seat.recent_events())
        if last := next((event for event in this_turn if event.kind in ANSWERS), None):
            NewsPanel().draw(page, box, [Told(last, seat.narrate(last))], Headline(ANSWERS))

    def _draw_riders(self, page: Page, row: Box) -> None:
        table, order = self.table, self.table.figure_order
        rider = table.rider if self.is_followed else 0
        done = order[: order.index(rider) if rider else NAZGUL] if self.is_followed else []
        for figure, cell in zip(order, row.columns(NAZGUL, 0), strict=True):
            picture, words = cell.split_bottom(_NAME_HEIGHT + _COLOUR_HEIGHT, 0)
            size = min(picture.w, picture.h)
            disc = picture.middle(size if figure == rider else size * _WAITING_SHARE)
            light = theme.EMBER if table.night_move else _MOON if table.turn == NIGHT else _SUN
            if figure == rider:
                page.glow(disc.inset(-size / 3), light)
            page.disc(disc, theme.faded(light, 1 if figure == rider else 0.25))
            draw_rider(page, disc, figure, _DONE_OPACITY if figure in done else 1)
            if figure == table.lord_figure:
                page.icon(disc.grid(4, 4, 0)[0], "crown", theme.GOLD)
            self._draw_name(page, words, figure, is_due=figure == rider, is_done=figure in done)

    def _draw_name(self, page: Page, box: Box, figure: int, *, is_due: bool, is_done: bool) -> None:
        variants, colour = self.table.variants, people.colour(figure)
        first, second = box.split_top(_NAME_HEIGHT, 0)
        ink = INKS[figure - 1] if is_due else theme.DIM if is_done else theme.TEXT
        name = people.rider_name(figure, variants)
        page.text(first, name or colour, theme.LEAD, ink, font="bold", may_cut=True)
        below = _("done") if is_done else colour if name else ""
        page.text(second, below, theme.SMALL, theme.MUTED)

    def _draw_keys(self, page: Page, box: Box, to_the_map: Item | None) -> None:
        """End the turn is far from Answer, and is gold only once nothing else is left."""
        screen, pad, table = self.screen, self.pad, self.table
        upper, lower = box.rows(2, BUTTON_GAP)
        if pad.is_begun:
            cancel = pad.cancel_item()
            if cancel.action and not asks_at_once(screen):
                screen.draw_items(page, [upper], [cancel])
            elif (
                pad.kind == "hunt" and pad.picked and not pad.target and (other := pad.other_item())
            ):
                screen.draw_items(page, [upper], [other._replace(icon="")])
            return
        if to_the_map:
            screen.draw_items(page, [upper], [to_the_map])
        elif self.is_followed and table.rider:
            screen.draw_items(
                page, [upper], [Item("pass", _("No action"), screen.sender(inputs.PASS))]
            )
        style, bound = (QUIET, []) if table.rider else (LIGHT, ["next"])
        end = screen.sender(inputs.END)
        page.button("end", lower, _("End the turn"), end, style, size=theme.BODY, bound=bound)

    def _draw_for_onlookers(self, page: Page, panel: Box) -> None:
        page.panel(panel)
        picture, words = panel.inset(8).split_bottom(2 * _SUBLINE_HEIGHT)
        moments.draw_under_a_moon(page, picture, self._picture())
        page.text(words, self._onlookers_words(), theme.HEADING, theme.GOLD, may_cut=True)

    def _picture(self) -> str:
        answer = self.table.answer
        if answer and self.screen.has_happened("answered") and not self.holds_back:
            return moments.of_an_answer(answer, "").picture
        return "riders"

    def _onlookers_words(self) -> str:
        if self.is_live:
            return _("Finish moving, then end the turn.")
        return self.screen.waiting_words()
