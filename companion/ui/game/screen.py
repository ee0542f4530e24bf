"""One page of a game, for one Seat: the table's, a player's, or a game laid open."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import ClassVar, Generic, NamedTuple, Protocol, TypeVar

from companion.common.errors import Refusal, RuleRefusal
from companion.common.words import N_, _
from companion.engine.action import Action
from companion.engine.game import Lights
from companion.engine.offers import Counter, Offer
from companion.engine.seat import FREE_PLAY, Seat
from companion.engine.topics import Topic, topic_of_refusal
from companion.ui.game.ending import Ending
from companion.ui.game.entries import item_of, open_counters, open_submenu
from companion.ui.game.news import Headline, NewsPanel
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import QUIET, Page, Style, Tap
from companion.ui.kit.sounds import Sound
from companion.ui.parts.menus import Menu
from companion.ui.parts.sheets import Confirm, Item
from companion.ui.shell.screen import ScreenHost
from hardware.ports import ReaderEvent

V_co = TypeVar("V_co", covariant=True)


def scene_name(*parts: object, **flags: object) -> str:
    """The parts, and the name of each flag that is set."""
    return "-".join([*map(str, parts), *(name for name, is_set in flags.items() if is_set)])


def in_their_places(items: Sequence[Item], count: int) -> list[Item | None]:
    """Each goes to its usual cell if that is free, and the others fill up from the left."""
    row: list[Item | None] = [None] * count
    others = []
    for item in items:
        if item.place is not None and -count <= item.place < count and not row[item.place]:
            row[item.place] = item
        else:
            others.append(item)
    for item in others:
        row[row.index(None)] = item
    return row


class Caption(NamedTuple):
    icon: str
    text: str


class Lamps(NamedTuple):
    """What they mean in one game."""

    phases: Sequence[str]
    light: str
    shadow: str
    eye: str


class Frame(Protocol):
    """What stands around a page. It gives the page no other Seat."""

    host: ScreenHost

    @property
    def changed_at(self) -> float: ...

    @property
    def is_own_device(self) -> bool:
        """A player's phone: its page stays up, so there is no curtain to shut."""

    @property
    def leave_label(self) -> str: ...

    def ask_curtain(self, seat: str) -> None:
        """Through its lock, and with the table told if it is out of turn."""

    def shut_curtain(self) -> None: ...

    def ask_consent(self, title: str, text: str, action: Tap) -> None:
        """Of both sides, each on its own display. The words are marked with `N_`."""

    def open_rules(self, topic: Topic | None) -> None: ...

    def admits_a_step(self) -> bool:
        """False, with a word of why, if another display has only just made this seat's."""

    def draw_curtain(self, page: Page, box: Box, seat: str, label: str) -> None: ...


class GameScreen(Generic[V_co]):
    sounds: ClassVar[Mapping[str, Sound]] = {}
    """By the kind of event."""

    def __init__(self, frame: Frame, seat: Seat[V_co]) -> None:
        self.frame, self.seat, self.host = frame, seat, frame.host
        self._news = NewsPanel()
        self.key = object()
        """It stands for this page, and leads nowhere."""

    @property
    def view(self) -> V_co:
        return self.seat.view

    @property
    def is_bots_turn(self) -> bool:
        return self.seat.bot is not None and self.seat.acting == self.seat.bot

    # What a game's screen fills in.

    def draw(self, page: Page) -> None:
        raise NotImplementedError

    @property
    def has_upright(self) -> bool:
        """It can draw on an upright page too, as every private one should."""
        return False

    def scene(self) -> str:
        """A name for what is shown, which `demo` gives to its picture."""
        raise NotImplementedError

    def caption(self) -> Caption | None:
        """Where the game stands, for the bar. With none, the bar has the game's title."""
        return None

    def sides(self) -> Mapping[str, str]:
        """The two seats that agree to an undo, and what each says if its player has no name."""
        raise NotImplementedError

    def lamps(self) -> Lamps:
        raise NotImplementedError

    def ending(self) -> Ending:
        """The scene for a game that is over. Only the table's page is asked."""
        raise NotImplementedError

    def menu_items(self) -> Sequence[Item]:
        return ()

    def describe(self, action: Action) -> str:
        """A hint, in words."""
        return str(action)

    @property
    def lingers(self) -> bool:
        """It shows a result that is to be read before anything else happens."""
        return False

    def sound(self) -> Sound | None:
        """For the last step. Only the table's page is asked."""
        heard = (self.sounds.get(event.kind) for event in reversed(self.seat.latest))
        return next(filter(None, heard), None)

    def lights(self, lights: Lights) -> Lights:
        """A moment's flourish on the referee's lights. Only the table's page is asked."""
        return lights

    def on_change(self) -> None:
        """The game has moved on, or back: forget what was half entered."""

    def on_board(self) -> None:
        """A piece on the sensing board has come to rest."""

    def work_ahead(self) -> None:
        """Called at each tick, for what a later tap would otherwise wait for."""

    def on_key(self, key: str) -> None:
        """A character or `backspace`, from a real keyboard."""

    def on_tag(self, arrival: ReaderEvent) -> None:
        """A tag that is no player's token."""

    def on_tags(self, arrivals: Sequence[ReaderEvent]) -> None:
        raise Refusal(N_("Two tags came at once. Take both off, then tap them one at a time."))

    # What every page tells.

    def draw_news(self, page: Page, box: Box, headline: Headline | None = None) -> None:
        """Every page on which a player acts has this, in a box at least a finger high."""
        self._news.draw(page, box, self.seat.news(), headline or Headline())

    def waiting_words(self) -> str:
        """In place of a decision that is on another player's phone."""
        seat = self.seat.waits_for
        return _("Waiting for {player}…", player=self.seat.player(seat)) if seat else ""

    # Playing.

    def has_happened(self, *kinds: str) -> bool:
        """In the last step."""
        return any(event.kind in kinds for event in self.seat.latest)

    def since_the_change(self, seconds: float) -> float:
        """How far an animation that began with the last step has come, from 0 to 1."""
        return self.host.progress(self.frame.changed_at, seconds)

    def offer(self, verb: str) -> Offer | None:
        return next((offer for offer in self.seat.offers() if offer.action.verb == verb), None)

    def sender(self, *actions: Action, then: Tap | None = None) -> Tap:
        """A tap that plays the actions, unless the game has moved on since it was drawn."""
        return self._while_fresh(partial(self.send, *actions, then=then))

    def send(self, *actions: Action, then: Tap | None = None) -> None:
        """`then` is called once they are played, which may be after a question."""
        stakes = self.seat.stakes(*actions)
        if stakes.are_high:
            self.host.refuse_a_repeat()
        play = partial(
            self._try,
            partial(self.seat.play, *actions),
            partial(self.seat.overrule, *actions),
            then,
        )
        if stakes.warning:
            ask = Confirm(
                self.host,
                _("Are you sure?"),
                stakes.warning,
                _("Yes, do it"),
                self._while_fresh(play),
            )
            self.host.open(ask)
        else:
            play()

    def roller(self) -> Tap:
        def roll() -> None:
            self.host.refuse_a_repeat()
            if self.frame.admits_a_step():
                self.seat.roll()

        return self._while_fresh(roll)

    def board_confirmer(self) -> Tap:
        def confirm() -> None:
            self.host.refuse_a_repeat()
            self._try(self.seat.confirm_board, partial(self.seat.confirm_board, overrules=True))

        return self._while_fresh(confirm)

    # Buttons and menus.

    def menu(self, title: str, items: Sequence[Item], across: int = 0) -> None:
        self.host.open(Menu(self.host, title, items, across))

    def entry(self, menu: str) -> Item | None:
        """What opens one of the game's menus, if this seat can use any of it."""
        found = self.seat.menu(menu)
        return item_of(self, found) if found else None

    def open_menu(self, name: str) -> None:
        if found := self.seat.menu(name):
            open_submenu(self, found)

    def open_dials(self, title: str, counters: Callable[[], Sequence[Counter]]) -> None:
        open_counters(self, title, counters)

    def item(self, action: Action, label: str, icon: str = "") -> Item:
        return self.offered(Offer(action, label), icon)

    def offered(self, offer: Offer, icon: str = "") -> Item:
        return item_of(self, offer)._replace(icon=icon or offer.icon)

    def items(self, group: str) -> list[Item]:
        return [self.offered(offer) for offer in self.seat.offers() if offer.group == group]

    def draw_items(
        self, page: Page, cells: Sequence[Box], items: Sequence[Item], style: Style = QUIET
    ) -> None:
        """Those that do not fit go into a menu, behind the first cell that none of them claims."""
        if len(items) > len(cells):
            placed_first = sorted(items, key=lambda item: item.place is None)
            items, rest = placed_first[: len(cells) - 1], placed_first[len(cells) - 1 :]
            items = [*items, Item("more", _("More"), partial(self.menu, _("More"), rest), "menu")]
        for item, cell in zip(in_their_places(items, len(cells)), cells, strict=True):
            if item:
                page.button(
                    item.name, cell, item.label, item.action, style, icon=item.icon, size=theme.BODY
                )

    def _while_fresh(self, tap: Tap) -> Tap:
        revision = self.seat.revision

        def tap_if_fresh() -> None:
            if revision == self.seat.revision:
                tap()
            else:
                self.host.toast(_("The game has moved on, so nothing was done."))

        return tap_if_fresh

    def _try(self, play: Tap, overrule: Tap, then: Tap | None = None) -> None:
        if not self.frame.admits_a_step():
            return
        try:
            play()
        except RuleRefusal as refusal:
            if FREE_PLAY in self.seat.choices:
                raise
            anyway = self._while_fresh(partial(self._try, overrule, overrule, then))
            title = _("Against the rules")
            topic = topic_of_refusal(self.seat.game_id, self.seat.options, refusal.sentence)
            read = Item("rule", _("The rule"), partial(self.frame.open_rules, topic), "book")
            self.host.open(
                Confirm(
                    self.host,
                    title,
                    str(refusal),
                    _("Do it anyway"),
                    anyway,
                    read if topic else None,
                )
            )
            return
        if then:
            then()
