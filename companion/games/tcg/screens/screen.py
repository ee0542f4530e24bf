"""The main screen of the Trading Card Game."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from companion.common.words import _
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
from companion.games.tcg.screens.numbers import FormSheet
from companion.games.tcg.screens.playing import Playing
from companion.games.tcg.screens.table import phase_title, side_colour
from companion.games.tcg.screens.table_menus import TableMenus
from companion.games.tcg.terms import FULL, seat_of
from companion.games.tcg.views import TableView
from companion.games.tcg.words import names
from companion.ui.game.ending import Ending
from companion.ui.game.screen import Frame, GameScreen, Lamps, scene_name
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import LIGHT, PLAIN, QUIET, SHADOW, Page, Tap
from companion.ui.parts.sheets import Item
from hardware.ports import ReaderEvent

_MANEUVER_SECONDS = 0.4
_PHASE = Box(10, 52, 160, 26)
_MOVES = Box(10, 78, 164, 42)
_PROMPT = Box(180, 48, 612, 25)
_NEWS = Box(178, 73, 614, 48)
_HINT_WIDTH = 230
_FOOT = Box(8, 428, 784, 48)
_LOSING_KEY_WIDTH = 124
_NEXT_WIDTH = 218
_EYE_WIDTH = 60
_EVENTS_WIDTH = 92
_MOST_CHOICES = 3


class TcgScreen(GameScreen[TableView]):
    sounds = scenes.SOUNDS

    def __init__(self, frame: Frame, seat: Seat[TableView]) -> None:
        super().__init__(frame, seat)
        library = CardLibrary(self.host.records) if seat.saved_as else CardLibrary.empty()
        self.decks = Decks(library, seat.choices)
        self.cards = CardsInPlay(self, self.decks)
        self.playing = Playing(self, self.decks)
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
        free = self.view.active or 1
        shadow = next(player.number for player in self.view.players if player.number != free)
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
        view = self.view
        site = hand.due_site(view, self.decks.of(view.actor))
        page.backdrop(scenes.BATTLE if view.phase == "skirmish" else scenes.land(view))
        page.title(_PHASE, phase_title(view), theme.LARGE, side_colour(view), align="left")
        page.text(_MOVES, self._moves(), theme.SMALL, theme.MUTED, align="left", top=True)
        page.text(_PROMPT, self._prompt(site), theme.LEAD, font="bold", align="left")
        news = _NEWS
        if hint := self._hint():
            beside, news = news.split_left(_HINT_WIDTH)
            page.text(
                beside.inset(2, 0), hint, theme.SMALL, theme.VELLUM, align="left", may_cut=True
            )
        self.draw_news(page, news)
        self.field.draw(page, site)
        self._draw_foot(page, site)

    def _prompt(self, site: Card | None) -> str:
        if not site or self.field.asks_for_numbers:
            return self.seat.prompt()
        player = self.seat.player(seat_of(self.view.actor))
        return _("{player}: lay this site from your adventure deck.", player=player)

    def _moves(self) -> str:
        view = self.view
        if not view.turn:
            return ""
        moves = _("Moves {made} of {limit}", made=view.moves, limit=view.move_limit)
        if view.move_cost and view.step in ("fellowship", "regroup"):
            moves = _("{moves}; next +{cost}", moves=moves, cost=view.move_cost)
        if view.free.threats:
            return moves + "\n" + _("Threats: {count}", count=view.free.threats)
        return moves

    def _hint(self) -> str:
        view = self.view
        if minion := self.cards.lifted:
            return _("Touch the character who faces {card}.", card=view.card(minion).name)
        if shortcuts.to_the_first_skirmish(view):
            return _("Touch the defender who fights first.")
        if view.step in ("archery-fellowship", "archery-minions", "threats"):
            return _("Touch the character who takes the next wound.")
        if view.step == "sanctuary":
            return _("Touch a companion to heal a wound.")
        return ""

    def _draw_foot(self, page: Page, site: Card | None) -> None:
        view = self.view
        rest, forward = _FOOT.split_right(_NEXT_WIDTH)
        if view.winner:
            page.next_button(forward, _("Done"), self.host.go_home)
            return
        if self.seat.acting == CHANCE:
            page.next_button(forward, _("Draw lots"), self._draw_lots(), eye=True)
            return
        if onward := self._onward(site):
            style = LIGHT if view.actor == view.active else SHADOW
            page.next_button(forward, onward.label, onward.action, style)
        for item in self.items("choice"):
            if item.name == "next":
                # It would lose the game, so it is small, and no real button is bound to it.
                _spare, box = forward.split_right(_LOSING_KEY_WIDTH)
                page.button(item.name, box, item.label, item.action, QUIET, size=theme.BODY)
        rest, eye = rest.split_right(_EYE_WIDTH)
        for item in self.items("eye"):
            page.button("eye", eye, "+1", item.action, icon="moon", repeats=True, bound=["eye"])
        more, rest = rest.split_left(_EVENTS_WIDTH)
        if view.phase:
            show = partial(self.open_menu, "events")
            page.button("events", more, _("Events"), show, QUIET, size=theme.BODY)
        self.draw_items(page, rest.columns(_MOST_CHOICES), self._choices(site), PLAIN)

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
