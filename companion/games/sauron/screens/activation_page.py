"""The page of an activation, and of a roll: the Eye opens, and the symbols are tapped."""

from collections.abc import Sequence
from functools import partial

from companion.common.words import _
from companion.engine.action import Action
from companion.engine.offers import Offer
from companion.games.sauron.offers import keys
from companion.games.sauron.screens import common, layout, line, look, symbols
from companion.games.sauron.screens.teaching import ask_distance
from companion.games.sauron.symbols import FACES, MAX_SYMBOLS
from companion.games.sauron.terms import SAURON, Activation
from companion.games.sauron.words import names
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import PLAIN, QUIET, SHADOW, Page
from companion.ui.parts.sheets import Item

_EYE = Box(14, 64, 86, 44)
_GAZE = _EYE.middle(117, 78)
_SHUT_EYE_HEIGHT = 2
_RING = _GAZE.fitted(140, 120)
_RING_ENTRY = Pose(scale=2, opacity=0)
_CARD_MARGINS = (10, 9)
_SYMBOL_WIDTH = 52
_SYMBOL_GAP = 4
_ROLLED_SIZE = (440, 96)
_DIE_GAP = 20
_DIE_ENTRY = Pose(scale=0.3, angle=200)
_EMPTY_HAND_HEIGHT = 80
_EMPTY_HAND_WORDS_HEIGHT = 28
_MORE_WIDTH = 172
_CAPTION_HEIGHT = 24
_CAPTION_GAP = 2
_SHADOW_TINT = theme.rgb("ff7058")
_RING_TINT = theme.rgb("8fa4d8")
_OPENING_SECONDS = 0.8
_EVENTS_THAT_OPEN_THE_EYE = ("turn", "activation-die", "activation-roll", "meeting", "nazgul")


class ActivationPage:
    def __init__(self, screen: common.Screen) -> None:
        self.screen = screen
        self.entered: tuple[str, ...] = ()
        """On Sauron's phone: the symbols of a card from which a hobbit is to choose."""

    def draw(self, page: Page, now: Activation) -> None:
        screen, view, at = self.screen, self.screen.view, layout.activation(page)
        with page.group("scenery", at.scenery):
            page.backdrop(look.backdrop(view), _RING_TINT if now.cause == "ring" else _SHADOW_TINT)
        is_asked = self._lays_the_card and screen.offer("symbol")
        how = _("To play a card, tap each of its symbols. The hobbit then chooses one.")
        common.draw_prompt(page, at, screen, how=how if is_asked else "")
        cause = _("A Nazgûl strikes") if now.nazgul else _(names.CAUSES[now.cause])
        common.draw_title(page, at.title, cause)
        self._draw_emblem(page, now)
        line.draw_line(page, at.road, view, now.target)
        screen.draw_news(page, at.news, common.HEADLINE)
        stock, note = common.split_side(page, at.side)
        if card := self.entered or (not now.face and now.symbols):
            self._draw_card(page, stock, card, now.cancelled)
        elif view.rider:
            common.draw_stock(page, stock, view, {})
        common.draw_rider_note(page, note, view)
        if screen.seat.waits_for:
            self._draw_face(page, at.keys, now)
            common.draw_waiting(page, screen)
        elif view.step in ("throw", "roll"):
            self._draw_roll(page, at.keys)
        else:
            self._draw_keys(page, at.keys, now)
            common.draw_next(page, screen)
        if self.entered:
            self._draw_laying(page)
        else:
            self._draw_choices(page)

    @property
    def _lays_the_card(self) -> bool:
        """Sauron enters all of it on his phone, and leaves the choice to the hobbit."""
        role, now = self.screen.seat.role, self.screen.view.activation
        return bool(
            role and role.key == SAURON and now and now.one_symbol and self.screen.seat.offers()
        )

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

    def _draw_card(
        self, page: Page, box: Box, card: Sequence[str], cancelled: Sequence[int]
    ) -> None:
        view = self.screen.view
        page.parchment(box)
        spots = box.inset(*_CARD_MARGINS).lined_up(len(card), _SYMBOL_WIDTH, _SYMBOL_GAP)
        for index, (symbol, spot) in enumerate(zip(card, spots, strict=True)):
            symbols.draw_symbol(page, spot, symbol, theme.INK, foes=view.variants.foes)
            if index in cancelled:
                page.icon(spot, "close", theme.BLOOD)

    def _draw_keys(self, page: Page, box: Box, now: Activation) -> None:
        screen, foes = self.screen, self.screen.view.variants.foes
        actions = (offer.action for offer in screen.seat.offers())
        taps = {
            each.word(0): partial(self._enter_symbol, each.word(0))
            if self._lays_the_card
            else screen.sender(each)
            for each in actions
            if each.verb == "symbol"
        }
        if taps:
            draw = (
                symbols.draw_choice_keys
                if screen.view.step == "choose"
                else symbols.draw_symbol_keys
            )
            draw(page, box, taps, foes=foes)
        elif now.face:
            self._draw_face(page, box, now)
        elif not now.symbols:
            emblem, words = box.middle(box.w, _EMPTY_HAND_HEIGHT).split_bottom(
                _EMPTY_HAND_WORDS_HEIGHT
            )
            page.icon(emblem, "card", theme.DIM)
            empty = _("Sauron’s hand is empty.")
            page.text(words, empty, theme.LEAD, theme.MUTED, font="italic")

    def _draw_face(self, page: Page, box: Box, now: Activation) -> None:
        if not now.face:
            return
        foes, rolled = self.screen.view.variants.foes, box.middle(*_ROLLED_SIZE)
        die, words = rolled.split_left(rolled.h, _DIE_GAP)
        with page.group("die", pivot=die.centre, enters_from=_DIE_ENTRY):
            symbols.draw_die(page, die, now.face, foes)
        face = names.damage_name(now.face, foes, now.target)
        page.text(words, face, theme.TITLE, theme.EMBER, font="bold", align="left")

    def _enter_symbol(self, symbol: str) -> None:
        if self._lays_the_card:
            self.entered = (*self.entered, symbol)[:MAX_SYMBOLS]
        else:
            self.screen.send(keys.enter_symbol(symbol))

    def _erase(self) -> None:
        self.entered = self.entered[:-1]

    def _draw_laying(self, page: Page) -> None:
        screen, foot = self.screen, layout.foot(page)
        erase, further, chosen = foot.lesser.columns(3)
        page.button("erase", erase, "", self._erase, QUIET, icon="erase")
        ask = partial(ask_distance, screen.host, self._enter_symbol)
        page.button("symbol-further", further, _("Rider 7 or more"), ask, QUIET, size=theme.BODY)
        if len(self.entered) == 1:
            # The hobbit has said it aloud.
            apply = screen.sender(keys.enter_symbol(*self.entered))
            page.button("chosen", chosen, _("Already chosen"), apply, QUIET, size=theme.BODY)
        lay = screen.sender(keys.play_card(*self.entered))
        page.next_button(foot.next, _("Play this card"), lay, SHADOW)

    def _draw_choices(self, page: Page) -> None:
        """Only what is usual has a key. The rest is behind More."""
        screen, big, foot = self.screen, self._draw_or_refill_offer(), layout.foot(page)
        more, beside = foot.lesser.split_left(_MORE_WIDTH)
        choices = [each for each in screen.seat.offers() if each.group == "choice" and each != big]
        usual = next(filter(self._is_usual, choices), None)
        if rare := self._rare_items([each for each in choices if each != usual]):
            open_more = partial(screen.menu, _("More"), rare)
            page.button("more", more, _("More"), open_more, QUIET, icon="menu", size=theme.BODY)
        if usual:
            screen.draw_items(page, [beside], [screen.offered(usual)._replace(place=None)], PLAIN)
        if big:
            # It is big, but not on Next: a press too many must not skip Sauron's choice.
            item = screen.offered(big)
            page.button(item.name, foot.next, item.label, item.action, SHADOW, size=theme.LARGE)

    def _is_usual(self, choice: Offer) -> bool:
        """`apply` is among the choices when it would lose the game."""
        is_after_a_roll = self.screen.view.step == "rolled" and choice.action == keys.CANCEL_ALL
        return is_after_a_roll or choice.action.verb in ("nazgul", "apply")

    def _rare_items(self, choices: list[Offer]) -> list[Item]:
        screen = self.screen
        items = [screen.offered(choice) for choice in choices]
        for name, title, icon, group in (
            ("powers", _("Powers"), "hat", "power"),
            ("tokens", _("Resource tokens"), "sauron/token", "event"),
        ):
            if common.offer_in(screen, group):
                items.append(Item(name, title, partial(screen.open_menu, name), icon))
        if screen.offer("symbol") and screen.view.step != "choose":
            further = partial(ask_distance, screen.host, self._enter_symbol)
            items.append(Item("symbol-further", _("Rider 7 or more"), further, "rider"))
        targets = (each for each in screen.seat.offers() if each.action.verb == "target")
        return [*items, *map(screen.offered, targets)]

    def _draw_or_refill_offer(self) -> Offer | None:
        if common.offer_in(self.screen, "next"):
            return None
        return self.screen.offer("draw") or self.screen.offer("refill")

    def _draw_roll(self, page: Page, box: Box) -> None:
        """One tap throws the die and gives its face, be it the app's die or the table's."""
        screen = self.screen
        throw = keys.before_the_roll(screen.view)
        caption, faces = box.split_top(_CAPTION_HEIGHT, _CAPTION_GAP)
        own = _("With your own die, tap what it shows.")
        page.text(caption, own, theme.BODY, theme.MUTED, font="italic")
        taps = {
            face: screen.sender(*throw, keys.roll(face), then=self._apply_the_ring)
            for face in FACES
        }
        symbols.draw_face_keys(page, faces, taps, screen.view.variants.foes)
        roll = partial(self._roll, screen.seat.step, *throw)
        page.next_button(layout.foot(page).next, _("Roll the die"), roll, SHADOW, eye=True)

    def _roll(self, drawn_at: int, *throw: Action) -> None:
        seat = self.screen.seat
        if seat.step != drawn_at:
            return
        self.screen.host.refuse_a_repeat()
        if not self.screen.frame.admits_a_step():
            return
        if throw:
            seat.play(*throw)
        seat.roll()
        self._apply_the_ring()

    def _apply_the_ring(self) -> None:
        """As a step of its own, so that Undo leads back to the roll, for a card to prevent it."""
        if self.screen.view.roll_needs_no_pause:
            self.screen.seat.play(keys.APPLY)
