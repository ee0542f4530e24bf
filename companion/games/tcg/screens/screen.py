"""The main screen of the Trading Card Game."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from companion.common.words import _, naming
from companion.engine.action import ADJUST, Action
from companion.engine.game import CHANCE, Lights
from companion.engine.seat import Seat
from companion.games.tcg.cards.card import Card
from companion.games.tcg.library.cards import CardLibrary
from companion.games.tcg.offers import hand, shortcuts
from companion.games.tcg.offers.hand import USUAL_PILES
from companion.games.tcg.screens import scenes
from companion.games.tcg.screens.calculators import ArcherySheet, SkirmishSheet
from companion.games.tcg.screens.cards_in_play import CardsInPlay
from companion.games.tcg.screens.decks import Decks
from companion.games.tcg.screens.field import Field
from companion.games.tcg.screens.layout import Layout, layout_of
from companion.games.tcg.screens.numbers import FormSheet
from companion.games.tcg.screens.playing import Playing
from companion.games.tcg.screens.table import draw_address, phase_icon, phase_title
from companion.games.tcg.screens.table_menus import TableMenus
from companion.games.tcg.terms import FULL, seat_of
from companion.games.tcg.views import TableView
from companion.games.tcg.words import names
from companion.games.tcg.words.prompts import Address, address
from companion.ui.game.ending import Ending
from companion.ui.game.screen import Caption, Frame, GameScreen, Lamps, scene_name
from companion.ui.kit import theme
from companion.ui.kit.page import LIGHT, PLAIN, QUIET, SHADOW, Page, Tap
from companion.ui.parts.sheets import Item
from hardware.ports import ReaderEvent

_MANEUVER_SECONDS = 0.4
_LOSING_KEY_WIDTH = 124
_MOST_CHOICES = 3


class TcgScreen(GameScreen[TableView]):
    sounds = scenes.SOUNDS

    def __init__(self, frame: Frame, seat: Seat[TableView]) -> None:
        super().__init__(frame, seat)
        library = CardLibrary(self.host.records) if seat.saved_as else CardLibrary.empty()
        self.decks = Decks(library, seat.choices)
        self.playing = Playing(self, self.decks)
        self.cards = CardsInPlay(self, self.decks, self.playing)
        self.menus = TableMenus(self, self.decks, self.cards)
        self.field = Field(self, self.cards, self.menus)
        self._has_worked_ahead = False

    def work_ahead(self) -> None:
        if not self._has_worked_ahead and self.view.depth == FULL:
            for pile in USUAL_PILES:
                self.decks.library.index().within(pile)
        self._has_worked_ahead = True

    def scene(self) -> str:
        view = self.view
        return scene_name(view.depth, view.step, fierce=view.fierce, fought=self.field.has_fought)

    @property
    def has_upright(self) -> bool:
        return True

    def caption(self) -> Caption | None:
        view = self.view
        return None if view.winner else Caption(phase_icon(view), phase_title(view))

    def lamps(self) -> Lamps:
        return Lamps(
            [_(phase) for phase in names.PHASES.values()],
            _("The Free Peoples player acts."),
            _("A Shadow player acts."),
            _("Lit: the Ring is on. Its button adds one twilight token."),
        )

    def ending(self) -> Ending:
        return scenes.ending(self.view.reason or "")

    def sides(self) -> dict[str, str]:
        view = self.view
        in_order = sorted(view.players, key=lambda p: (bool(p.out), p.number != view.active))
        free, shadow = sorted((p.number for p in in_order[:2]), key=lambda n: n != view.active)
        return {seat_of(free): _("The Free Peoples agree"), seat_of(shadow): _("The Shadow agrees")}

    def lights(self, lights: Lights) -> Lights:
        """A maneuver phase that is passed through is lit for a moment."""
        has_passed = self.has_happened("maneuver-passed")
        if has_passed and self.since_the_change(_MANEUVER_SECONDS) < 1:
            return replace(lights, phase=list(names.PHASES).index("maneuver") + 1)
        return lights

    def on_change(self) -> None:
        self.field.on_change()
        self.cards.chosen = None

    def on_tag(self, arrival: ReaderEvent) -> None:
        self.playing.on_tag(arrival)

    def send(self, *actions: Action, then: Tap | None = None) -> None:
        """The touch that hands the set-up to a player also places their Ring-bearer and Ring."""

        def afterwards() -> None:
            if then:
                then()
            if actions[0].verb != ADJUST:
                self.playing.place_opening()

        super().send(*actions, then=afterwards)

    def menu_items(self) -> Sequence[Item]:
        if self.view.winner:
            return ()
        dials = partial(self.open_dials, _("Counters"), self.seat.counters)
        counted, held = _("The pool, the moves and the arrows."), _("Burdens, sites and cards.")
        return [
            Item(
                "counters", _("Counters"), dials if self.view.turn else None, "plus", about=counted
            ),
            Item("players", _("Players"), self.menus.open_players, "pawn", about=held),
        ]

    def draw(self, page: Page) -> None:
        view, layout = self.view, layout_of(page)
        site = hand.due_site(view, self.decks.of(view.actor))
        page.backdrop(scenes.BATTLE if view.phase == "skirmish" else scenes.land(view))
        call, detail = self.address()
        detail = " ".join(filter(None, (self._hint(site) or detail, self._moves())))
        draw_address(page, layout.address, Address(call, detail))
        self.draw_news(page, layout.news)
        self.field.draw(page, site)
        self._draw_foot(page, layout, site)

    def address(self) -> Address:
        seats = (seat_of(player.number) for player in self.view.players)
        with naming({seat: self.seat.name_of(seat) for seat in seats}):
            return address(self.view)

    def _moves(self) -> str:
        view, said = self.view, []
        if view.step in ("fellowship", "regroup") and not view.free.out:
            moves = _("Moves {made} of {limit}", made=view.moves, limit=view.move_limit)
            cost = view.move_cost if view.moves < view.move_limit else None
            said.append(_("{moves}; next +{cost}", moves=moves, cost=cost) if cost else moves)
        if view.free.threats:
            said.append(_("Threats: {count}", count=view.free.threats))
        return " ".join(f"{words}." for words in said)

    def _hint(self, site: Card | None) -> str:
        view = self.view
        if site and not self.field.asks_for_numbers:
            return _("Lay this one from your adventure deck.")
        if self.seat.waits_for:
            return ""
        if minion := self.cards.lifted:
            return _("Touch the character who faces {card}.", card=view.card(minion).name)
        if shortcuts.to_the_first_skirmish(view):
            return _("Touch the defender who fights first.")
        if view.step in ("archery-fellowship", "archery-minions", "threats"):
            return _("Touch the character who takes the next wound.")
        return ""

    def _draw_foot(self, page: Page, layout: Layout, site: Card | None) -> None:
        view, forward = self.view, layout.forward
        if view.winner:
            page.next_button(forward, _("Done"), self.host.go_home)
            return
        if self.seat.acting == CHANCE:
            page.next_button(forward, _("Draw lots"), self._draw_lots(), eye=True)
            return
        if waiting := self.waiting_words():
            page.text(forward, waiting, theme.LEAD, font="italic", may_cut=True, outlined=True)
        elif onward := self._onward(site):
            style = LIGHT if view.actor == view.active else SHADOW
            page.next_button(forward, onward.label, onward.action, style)
        for item in self.items("choice"):
            if item.name == "next":
                # It would lose the game, so it is small, and no real button is bound to it.
                _spare, box = forward.split_right(_LOSING_KEY_WIDTH)
                page.button(item.name, box, item.label, item.action, QUIET, size=theme.BODY)
        for item in self.items("eye"):
            page.button(
                "eye", layout.eye, "+1", item.action, icon="moon", repeats=True, bound=["eye"]
            )
        if view.phase:
            show = partial(self.open_menu, "events")
            page.button("events", layout.events, _("Events"), show, QUIET, size=theme.BODY)
        self.draw_items(page, layout.choices.columns(_MOST_CHOICES), self._choices(site), PLAIN)

    def _draw_lots(self) -> Tap:
        roll = self.roller()

        def roll_and_place() -> None:
            roll()
            self.playing.place_opening()

        return roll_and_place

    def _onward(self, site: Card | None) -> Item | None:
        view = self.view
        if site and not self.field.asks_for_numbers:
            return Item("next", _("Play this site"), partial(self.playing.play, site))
        if opening := hand.opening(view, self.decks.of(view.active)):
            return Item("next", _("Place the Ring-bearer"), self.sender(*opening))
        if shortcut := shortcuts.to_the_first_skirmish(view):
            return Item("next", shortcut.label, self.sender(*shortcut.actions))
        return next(iter(self.items("next")), None)

    def _choices(self, site: Card | None) -> list[Item]:
        view = self.view
        if self.seat.waits_for:
            return self.playing.items()
        if site and not self.field.asks_for_numbers:
            return [Item("other-site", _("Another site"), self.field.ask_for_numbers, "mountain")]
        found = [*self._forms(), *(i for i in self.items("choice") if i.name != "next")]
        if view.step == "archery" and view.depth != FULL:
            work_out = partial(self.host.open, ArcherySheet(self.host))
            found.insert(0, Item("archery", _("Work out archery"), work_out, place=0))
        if shortcut := shortcuts.past_the_regroup(view):
            found.append(Item("end-turn", shortcut.label, self.sender(*shortcut.actions), place=2))
        playing = self.playing.items()
        if len(found) + len(playing) > _MOST_CHOICES:
            # The step's own question keeps its buttons, and the pickers go behind More.
            playing = [item._replace(place=None) for item in playing]
            return [*found, *playing]
        return [*playing, *found]

    def _forms(self) -> list[Item]:
        found = []
        for form in self.seat.forms():
            if form.group == "choice":
                sheet = SkirmishSheet if form.verb == "fight" else FormSheet
                show = partial(self.host.open, sheet(self, form))
                found.append(Item(f"form-{form.verb}", form.label, show, place=0))
        return found
