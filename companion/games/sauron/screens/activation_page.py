"""The page of an activation, and of a roll: the Eye opens, and the symbols are tapped."""

from functools import partial

from companion.common.words import _
from companion.engine.action import Action
from companion.engine.offers import Offer
from companion.games.sauron.offers import keys
from companion.games.sauron.screens import common, line, look, symbols
from companion.games.sauron.screens.teaching import ask_distance
from companion.games.sauron.symbols import FACES
from companion.games.sauron.terms import HOBBITS, Activation
from companion.games.sauron.words import names
from companion.games.sauron.words.prompts import meeting_notice
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import SHADOW, Page

_GAZE = Box(-6, 42, 150, 100)
_EYE = Box(14, 64, 110, 56)
_SHUT_EYE_HEIGHT = 2
_RING = _GAZE.fitted(140, 120)
_RING_ENTRY = Pose(scale=2, opacity=0)
_HEADLINE = Box(142, 50, 344, 34)
_NOTICE = Box(490, 53, 302, 28)
_STOCK = Box(556, 53, 236, 28)
_NEWS = Box(142, 82, 652, 66)
_SHADE = Box(-200, -10, 1300, 190)
_ROAD = line.Road(Box(12, 184, 776, 22), scale=0.58)
_SCENERY = Pose(y=-98)
"""The view rises, to leave dark ground for the keys."""
_TARGETS = Box(8, 210, 490, 48).columns(len(HOBBITS), gap=2)
_CARD = Box(504, 210, 288, 48)
_CARD_MARGINS = (10, 9)
_SYMBOL_WIDTH = 52
_SYMBOL_GAP = 4
_KEYS = Box(8, 262, 784, 104)
_ROLLED = _KEYS.middle(440, 96)
_DIE_GAP = 20
_DIE_ENTRY = Pose(scale=0.3, angle=200)
_EMPTY_HAND = _KEYS.inset(0, 12)
_EMPTY_HAND_WORDS_HEIGHT = 28
_CAPTION_HEIGHT = 24
_CAPTION_GAP = 2
_SHADOW_TINT = theme.rgb("ff7058")
_RING_TINT = theme.rgb("8fa4d8")
_OPENING_SECONDS = 0.8
_EVENTS_THAT_OPEN_THE_EYE = ("turn", "activation-die", "activation-roll", "meeting", "nazgul")
_EVENTS_IN_THE_HEADLINE = (
    "turn",
    "activation-die",
    "ring-worn",
    "rolled",
    "nazgul",
    "nazgul-turned",
)


class ActivationPage:
    def __init__(self, screen: common.Screen) -> None:
        self.screen = screen

    def draw(self, page: Page, now: Activation) -> None:
        screen, view = self.screen, self.screen.view
        with page.group("scenery", _SCENERY):
            page.backdrop(look.backdrop(view), _RING_TINT if now.cause == "ring" else _SHADOW_TINT)
        page.glow(_SHADE, theme.faded(theme.GROUND, 0.9))
        self._draw_emblem(page, now)
        line.draw_line(page, _ROAD, view, now.target)
        self._draw_heading(page, now)
        for name, cell in zip(view.names, _TARGETS, strict=False):
            aim = common.sender_if_offered(screen, keys.aim_at(name))
            key = f"target-{name}"
            line.figure_button(page, key, cell, name, view, aim, chosen=name == now.target)
        self._draw_card(page, now)
        common.draw_foot(page, screen)
        if view.step in ("throw", "roll"):
            self._draw_roll(page)
        else:
            self._draw_keys(page, now)
            self._draw_choices(page)

    def _draw_emblem(self, page: Page, now: Activation) -> None:
        if now.cause == "ring":
            with page.group("ring", pivot=_EYE.centre, enters_from=_RING_ENTRY):
                page.picture(_RING, "sauron/ring")
            return
        is_new = self.screen.has_happened(*_EVENTS_THAT_OPEN_THE_EYE)
        opened = self.screen.since_the_change(_OPENING_SECONDS) if is_new else 1
        eased = opened * opened * (3 - 2 * opened)  # Smoothstep.
        page.picture(_GAZE, "sauron/gaze", theme.faded(theme.WHITE, eased))
        page.picture(_EYE.middle(_EYE.w, max(_SHUT_EYE_HEIGHT, _EYE.h * eased)), "sauron/eye")

    def _draw_heading(self, page: Page, now: Activation) -> None:
        screen, view = self.screen, self.screen.view
        headline = _("A Nazgûl strikes") if now.nazgul else _(names.CAUSES[now.cause])
        page.text(
            _HEADLINE,
            headline,
            theme.HEADING,
            theme.BRIGHT_GOLD,
            font="title",
            align="left",
            outlined=True,
        )
        common.draw_news(page, _NEWS, screen, screen.seat.prompt(), _EVENTS_IN_THE_HEADLINE)
        if notice := meeting_notice(view):
            common.draw_notice(page, _NOTICE, notice)
        elif view.rider:
            hand, nazgul = _STOCK.columns(2)
            common.draw_stock(page, hand, "card", view.hand, _("in hand"))
            common.draw_stock(page, nazgul, "sauron/nazgul", view.nazgul_up, _("Nazgûl"))

    def _draw_card(self, page: Page, now: Activation) -> None:
        view = self.screen.view
        if not now.symbols or now.face:
            page.text(_CARD, line.rider_text(view), theme.SMALL, theme.MORGUL, font="italic")
            return
        page.parchment(_CARD)
        spots = _CARD.inset(*_CARD_MARGINS).lined_up(len(now.symbols), _SYMBOL_WIDTH, _SYMBOL_GAP)
        for index, (symbol, spot) in enumerate(zip(now.symbols, spots, strict=True)):
            symbols.draw_symbol(page, spot, symbol, theme.INK, foes=view.variants.foes)
            if index in now.cancelled:
                page.icon(spot, "close", theme.BLOOD)

    def _draw_keys(self, page: Page, now: Activation) -> None:
        screen, foes = self.screen, self.screen.view.variants.foes
        actions = (offer.action for offer in screen.seat.offers())
        taps = {each.word(0): screen.sender(each) for each in actions if each.verb == "symbol"}
        if taps:
            further = partial(ask_distance, screen.host, self._enter_symbol)
            is_choosing = screen.view.step == "choose"
            symbols.draw_symbol_keys(page, _KEYS, taps, None if is_choosing else further, foes=foes)
        elif now.face:
            die, words = _ROLLED.split_left(_KEYS.h, _DIE_GAP)
            with page.group("die", pivot=die.centre, enters_from=_DIE_ENTRY):
                symbols.draw_die(page, die, now.face, foes)
            face = names.damage_name(now.face, foes, now.target)
            page.text(words, face, theme.TITLE, theme.EMBER, font="bold", align="left")
        elif not now.symbols:
            emblem, words = _EMPTY_HAND.split_bottom(_EMPTY_HAND_WORDS_HEIGHT)
            page.icon(emblem, "card", theme.DIM)
            empty = _("Sauron’s hand is empty.")
            page.text(words, empty, theme.LEAD, theme.MUTED, font="italic")

    def _enter_symbol(self, symbol: str) -> None:
        self.screen.send(keys.enter_symbol(symbol))

    def _draw_choices(self, page: Page) -> None:
        screen, big = self.screen, self._draw_or_refill_offer()
        common.draw_choices(page, screen, but=big)
        common.draw_next(page, screen)
        if big:
            # It is big, but not on Next: a press too many must not skip Sauron's choice.
            item = screen.offered(big)
            page.button(item.name, common.NEXT, item.label, item.action, SHADOW, size=theme.LARGE)

    def _draw_or_refill_offer(self) -> Offer | None:
        if common.offer_in(self.screen, "next"):
            return None
        return self.screen.offer("draw") or self.screen.offer("refill")

    def _draw_roll(self, page: Page) -> None:
        """One tap throws the die and gives its face, be it the app's die or the table's."""
        screen = self.screen
        throw = keys.before_the_roll(screen.view)
        caption, faces = _KEYS.split_top(_CAPTION_HEIGHT, _CAPTION_GAP)
        own = _("With your own die, tap what it shows.")
        page.text(caption, own, theme.BODY, theme.MUTED, font="italic")
        taps = {
            face: screen.sender(*throw, keys.roll(face), then=self._apply_the_ring)
            for face in FACES
        }
        symbols.draw_face_keys(page, faces, taps, screen.view.variants.foes)
        common.draw_choices(page, screen)
        roll = partial(self._roll, screen.seat.step, *throw)
        page.next_button(common.NEXT, _("Roll the die"), roll, SHADOW, eye=True)

    def _roll(self, drawn_at: int, *throw: Action) -> None:
        seat = self.screen.seat
        if seat.step != drawn_at:
            return
        self.screen.host.refuse_a_repeat()
        if throw:
            seat.play(*throw)
        seat.roll()
        self._apply_the_ring()

    def _apply_the_ring(self) -> None:
        """As a step of its own, so that Undo leads back to the roll, for a card to prevent it."""
        if self.screen.view.roll_needs_no_pause:
            self.screen.seat.play(keys.APPLY)
