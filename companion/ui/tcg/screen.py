"""The main screen of the Trading Card Game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from companion.core.counters import Counter
from companion.core.game import CHANCE, Lights
from companion.core.match import Match
from companion.core.words import _
from companion.games.tcg import counters, forms, menu, names
from companion.games.tcg.card import Card
from companion.games.tcg.card_words import play_action
from companion.games.tcg.help import help_text
from companion.games.tcg.state import FULL
from companion.games.tcg.views import TableView
from companion.library.cards import CardLibrary
from companion.table.tags import Tag, check_teachable
from companion.ui.game_screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import LIGHT, PLAIN, QUIET, SHADOW, Page
from companion.ui.sheets import Item
from companion.ui.shell import Shell
from companion.ui.tcg import table
from companion.ui.tcg.cards_in_play import CardsInPlay
from companion.ui.tcg.numbers import ArcherySheet, FormKeys, FormSheet, SkirmishSheet
from companion.ui.tcg.offers import as_item
from companion.ui.tcg.picker import CardPicker
from hardware.ports import ReaderEvent

_MANEUVER_SECONDS = 0.4
_BODY = Box(8, 170, 784, 240)
_FOOT = Box(8, 416, 784, 56)


class TcgScreen(GameScreen):
    sounds = {"first": "roll", "skirmish": "answer", "ring-on": "activation"}

    def __init__(self, shell: Shell, match: Match[Any]) -> None:
        super().__init__(shell, match)
        self.library = CardLibrary(match.store)
        self.cards = CardsInPlay(self)
        self.on_change()

    @property
    def view(self) -> TableView:
        view: TableView = self.match.view()
        return view

    def scene(self) -> str:
        return (
            f"{self.view.depth}-{self.view.step}"
            + "-fierce" * self.view.fierce
            + "-fought" * self._shows_skirmish()
        )

    def help_text(self) -> str:
        hint = _("Tap a site or the players to correct them. Hold a card for all that it can do.")
        return (
            f"{help_text(self.view)}\n\n{hint}" if self.view.depth == FULL else help_text(self.view)
        )

    def sides(self) -> tuple[str, str]:
        return _("The Free Peoples agree"), _("The Shadow agrees")

    def lights(self) -> Lights:
        """A maneuver phase that is passed through is lit for a moment."""
        lights = self.match.lights()
        has_passed = any(event.kind == "maneuver-passed" for event in self.match.latest)
        if has_passed and self.shell.progress(self.changed_at, _MANEUVER_SECONDS) < 1:
            return replace(lights, phase=list(names.PHASES).index("maneuver") + 1)
        return lights

    def on_change(self) -> None:
        self.form_keys = FormKeys(self)
        self.cards.lifted = None

    def on_tag(self, arrival: ReaderEvent) -> None:
        def teach(card: Card, change: int) -> None:
            self.shell.tags.teach(arrival, Tag("tcg", card.key, is_card=True))
            self._play(card, change)

        tag = self.shell.tags.find(arrival.uid)
        if tag is None:
            check_teachable(arrival)
            self.shell.open(CardPicker(self.shell, self.view.actor, (), teach))
        elif tag.game == "tcg" and (card := self.library.card(tag.name)):
            self._play(card, 0)

    def menu_items(self) -> Sequence[Item]:
        if self.view.winner:
            return ()
        dials = partial(self.open_dials, _("Counters"), lambda: counters.table_counters(self.view))
        return [
            Item("counters", _("Counters"), dials, "plus"),
            Item("players", _("Players"), self._open_players, "pawn"),
        ]

    def draw_game(self, page: Page) -> None:
        view = self.view
        colour = theme.GOLD if view.actor == view.active else theme.EMBER
        page.text(Box(8, 51, 784, 26), self.match.game.prompt(view), 20, colour, font="bold")
        page.text(Box(8, 76, 784, 22), self._note(), 16, theme.MUTED, may_cut=True)
        table.draw_path(page, Box(8, 102, 784, 62), view, self._open_site)
        form = next((form for form in forms.forms(view) if form.group == "next"), None)
        if view.depth == FULL:
            self._draw_full(page, form)
        else:
            self._draw_light(page, form)
        self._draw_foot(page)

    def _note(self) -> str:
        view = self.view
        if view.depth == FULL and view.skirmish and (not view.resolved or self._shows_skirmish()):
            return f"{view.skirmish.sum}. {view.skirmish.reason}"
        if view.volleys:
            return " ".join(volley.reason for volley in view.volleys if volley.total)
        prompt = self.match.game.prompt(view)
        story = [line for line in self.match.story() if line != prompt]
        while len(story) > 1 and sum(map(len, story)) > 100:
            del story[0]
        return " ".join(story)

    def _shows_skirmish(self) -> bool:
        return self.view.resolved and any(event.kind == "skirmish" for event in self.match.latest)

    def _draw_light(self, page: Page, form: forms.Form | None) -> None:
        view = self.view
        ring, rest = _BODY.split_left(256)
        pool, players = rest.split_right(232)
        table.draw_phase_ring(page, ring, view)
        if form:
            self.form_keys.draw(page, rest.inset(8, 0), form)
            return
        table.draw_pool(page, pool.inset(0, 2), view.pool)
        if view.skirmish and self._shows_skirmish():
            table.draw_sum(page, players, view.skirmish.sum, view.skirmish.reason)
            return
        players, moves = players.split_bottom(24, 0)
        table.draw_players(page, players, view)
        page.touch("players", players, self._open_players)
        page.text(moves, self._moves_text(), 16, theme.MUTED)

    def _moves_text(self) -> str:
        view = self.view
        moves = (
            _("Moves {made} of {limit}", made=view.moves, limit=view.move_limit)
            if view.turn
            else ""
        )
        return (
            _("{moves}; next adds {cost}", moves=moves, cost=view.move_cost)
            if moves and view.move_cost
            else moves
        )

    def _draw_full(self, page: Page, form: forms.Form | None) -> None:
        view = self.view
        side, rest = _BODY.split_left(196)
        ring, foot = side.split_top(152, 2)
        pool, bearer = foot.split_left(86, 4)
        table.draw_phase_ring(page, ring, view)
        table.draw_pool(page, pool, view.pool)
        burdens = f"{_('Burdens')}\n{view.free.burdens} / {view.free.resistance}"
        page.button("players", bearer.inset(0, 14), burdens, self._open_players, QUIET, size=14)
        if form:
            self.form_keys.draw(page, rest.inset(8, 0), form)
        else:
            self.cards.draw(page, rest)

    def _items(self, group: str) -> list[Item]:
        view = self.view
        offers = [
            o for o in menu.offers(view) if o.group == group and (o.card is None or group == "next")
        ]
        items = [as_item(self, offer) for offer in offers]
        for form in forms.forms(view):
            if form.group == group != "next":
                sheet = SkirmishSheet if form.verb == "fight" else FormSheet
                items.insert(
                    0,
                    Item(
                        f"form-{form.verb}", form.label, partial(self.shell.open, sheet(self, form))
                    ),
                )
        return items

    def _draw_foot(self, page: Page) -> None:
        view = self.view
        rest, forward = _FOOT.split_right(226)
        if view.winner:
            page.next_button(forward, _("Done"), self.shell.go_home)
            return
        choices = self._items("choice")
        if view.playable and (view.depth == FULL or self.library.deck_of(view.actor)):
            picker = partial(CardPicker, self.shell, view.actor, view.playable, self._play)
            choices.insert(0, Item("play", _("Play a card"), lambda: self.shell.open(picker())))
        if view.step == "archery" and view.depth != FULL:
            choices.insert(
                0,
                Item(
                    "archery",
                    _("Work out archery"),
                    partial(self.shell.open, ArcherySheet(self.shell)),
                ),
            )
        if self.match.seat == CHANCE:
            page.next_button(forward, _("Draw lots"), self.roller(), eye=True)
        for item in self._items("next"):
            page.next_button(
                forward, item.label, item.action, LIGHT if view.actor == view.active else SHADOW
            )
        for item in self._items("eye"):
            rest, eye = rest.split_right(84)
            page.button(
                "eye", eye, "+1", item.action, icon="moon", size=22, repeats=True, bound=["eye"]
            )
        if events := self._items("event"):
            more, rest = rest.split_left(136)
            page.button(
                "events", more, _("Events"), partial(self.menu, _("Events"), events), QUIET, size=17
            )
        room = max(1, min(len(choices), int(rest.w // 104)))
        self.draw_items(page, rest.lined_up(room, 240), choices, PLAIN)

    def _play(self, card: Card, change: int) -> None:
        def play_on(bearer: int | None) -> None:
            if self.send(play_action(card, on=bearer, change=change)):
                self.library.note_played(card)

        bearers = menu.bearers(self.view, card) if card.needs_bearer else []
        if len(bearers) > 1:
            items = [
                Item(f"on-{held.id}", held.card.title, partial(play_on, held.id))
                for held in bearers
            ]
            self.menu(_("Who bears it?"), items)
        else:
            play_on(bearers[0].id if bearers else None)

    def _open_site(self, number: int) -> None:
        items = [as_item(self, offer) for offer in menu.site_offers(self.view, number)]
        if counters.site_counters(self.view, number):
            items.insert(
                0,
                self._dials_item(
                    "shadow", _("Shadow number"), partial(counters.site_counters, number=number)
                ),
            )
        if items:
            self.menu(_("Site {site}", site=number), items)

    def _dials_item(
        self, name: str, title: str, read: Callable[[TableView], list[Counter]]
    ) -> Item:
        return Item(name, title, partial(self.open_dials, title, lambda: read(self.view)), "plus")

    def _open_players(self) -> None:
        view, items = self.view, []
        for number in (player.number for player in view.players):
            name = names.player_name(number)
            items.append(
                self._dials_item(
                    f"player-{number}", name, partial(counters.player_counters, number=number)
                )
            )
            if view.depth == FULL:
                own = [
                    Item(f"card-{h.id}", h.card.title, partial(self.cards.open_menu, h.id))
                    for h in view.cards
                    if h.owner == number
                ]
                dead = [as_item(self, offer) for offer in menu.dead_pile_offers(view, number)]
                items.append(
                    Item(
                        f"own-{number}",
                        _("Cards in play"),
                        partial(self.menu, name, own) if own else None,
                    )
                )
                title = _("Take which card out of the dead pile?")
                items.append(
                    Item(
                        f"dead-{number}",
                        _("Dead pile: {count}", count=len(dead)),
                        partial(self.menu, title, dead) if dead else None,
                    )
                )
        self.menu(_("Players"), items, 3 if view.depth == FULL else 0)
