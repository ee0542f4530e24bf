"""What every game's main screen does: the bar, sending actions, undo, overrides and the curtain."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from companion.core.action import Action
from companion.core.counters import Counter
from companion.core.errors import RuleRefusal
from companion.core.events import TABLE
from companion.core.game import Lights
from companion.core.match import Match
from companion.core.words import _
from companion.games import TITLES
from companion.ui.curtain import Curtain
from companion.ui.kit import bar, theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import QUIET, Page, Style, Tap
from companion.ui.opponent import Opponent
from companion.ui.sheets import Confirm, Consent, Dial, Dials, Item, Lines, Menu, Message
from companion.ui.shell import Screen, Shell
from companion.ui.sounds import Sound
from hardware.ports import ReaderEvent

LONG_AGO = -1e9
_BOT_PACE_SECONDS = 0.9


def control_name(action: Action) -> str:
    return "-".join((action.verb, *action.words))


class GameScreen(Screen):
    sounds: Mapping[str, Sound] = {}
    """By the kind of event."""

    def __init__(self, shell: Shell, match: Match[Any]) -> None:
        super().__init__(shell)
        self.match = match
        self.curtain = Curtain(shell, match)
        self.opponent = Opponent(match, shell.clock)
        self.curtain.closed_to = self.opponent.seat
        self.changed_at = LONG_AGO
        self.is_silent = False

    @property
    def leave_label(self) -> str:
        return _("Save and leave") if self.match.store is self.shell.store else _("Leave")

    def draw_game(self, page: Page) -> None:
        raise NotImplementedError

    def help_text(self) -> str:
        """The current rule, from the table's view alone."""
        raise NotImplementedError

    def sides(self) -> tuple[str, str]:
        """Who must agree to an undo."""
        raise NotImplementedError

    def menu_items(self) -> Sequence[Item]:
        return ()

    def on_change(self) -> None:
        """The game has moved on, or back: forget what was half entered."""

    def keeps_curtain_open(self) -> bool:
        return self.match.seat == self.curtain.open_for

    def sound(self) -> Sound | None:
        """For the last step. Only what the whole table sees is heard."""
        seen = (event.kind for event in reversed(self.match.latest) if event.seen_by == TABLE)
        return next(filter(None, map(self.sounds.get, seen)), None)

    def log_lines(self) -> list[str]:
        return [line for event in self.match.events() if (line := self.match.narrate(event))]

    def lights(self) -> Lights:
        return self.match.lights()

    def draw(self, page: Page) -> None:
        bar.ground(page)
        bar.key(page, "menu", bar.slot(0), "menu", self._open_menu)
        if self.curtain.was_forced:
            page.disc(Box(26, 2, 20, 20), theme.BLOOD, theme.EMBER)
            page.icon(Box(30, 6, 12, 12), "lock", theme.WHITE)
        title = Box(
            50, 0, 216 if self.shell.rig.notices() or self.shell.rig.virtual else 260, bar.HEIGHT
        )
        page.text(title, _(TITLES[self.match.game.id]), 20, theme.GOLD, font="title", align="left")
        bar.notice_key(page, self.shell, Box(268, 0, 48, 48))
        undo = partial(self._ask_undo, self.match.step) if self.match.can_undo else None
        bar.key(page, "undo", Box(316, 0, 48, 48), "undo", undo, bound="back")
        bar.panel(page, self.shell, 376)
        page.disc(bar.slot(-2).middle(28), None, theme.OLD_GOLD)
        page.text(bar.slot(-2), "?", 20, theme.GOLD, font="bold")
        page.touch("help", bar.slot(-2), self._open_help)
        bar.language_key(page, self.shell, bar.slot(-1))
        self.draw_game(page)

    def on_tick(self) -> bool:
        if self.curtain.has_idled():
            self.shut_curtain()
            return True
        step, top = self.match.step, self.shell.top
        action = self.opponent.choice()
        if action and top is self and self.opponent.has_waited(self.pause_before(action)):
            self.play_for_bot(action)
        return (step, top) != (self.match.step, self.shell.top)

    def pause_before(self, action: Action) -> float:
        """So that the table can follow the bot."""
        return _BOT_PACE_SECONDS

    def play_for_bot(self, action: Action) -> None:
        self.send(action)

    def describe(self, action: Action) -> str:
        """A hint, in words."""
        return str(action)

    def hint_item(self, seat: str) -> Item:
        def show(action: Action) -> None:
            self.shell.open(Message(self.shell, self.describe(action), _("A hint")))

        return Item("hint", _("A hint"), partial(self.opponent.hint, seat, show), "star")

    def on_close(self) -> None:
        self.opponent.close()

    def on_tag(self, arrival: ReaderEvent) -> None:
        was_open_for = self.curtain.open_for
        if self.curtain.offer_tag(arrival) and was_open_for != self.curtain.open_for:
            self.on_change()

    def shut_curtain(self) -> None:
        if not self.opponent.seat:
            self.opponent.stop()  # A hint that came now would be shown to everyone.
        self.curtain.shut()
        self.shell.close_above(self)
        self.on_change()

    def sender(self, *actions: Action) -> Tap:
        """A tap that plays the actions, unless the game has moved on since it was drawn."""
        return partial(self.send, *actions, at=self.match.step)

    def roller(self) -> Tap:
        return partial(self._roll, self.match.step)

    def send(self, *actions: Action, at: int | None = None) -> bool:
        if at is not None and at != self.match.step:
            return False
        try:
            self.match.play(*actions, at=at)
        except RuleRefusal as refusal:
            self.offer_override(refusal, self.sender(*self._overridden(actions)))
            return False
        self.changed()
        return True

    def offer_override(self, refusal: RuleRefusal, action: Tap) -> None:
        title = _("Against the rules")
        self.shell.open(Confirm(self.shell, title, str(refusal), _("Do it anyway"), action))

    def changed(self) -> None:
        self.changed_at = self.shell.clock()
        if not self.is_silent and (sound := self.sound()):
            self.shell.play_sound(sound)
        if self.curtain.open_for and not self.keeps_curtain_open():
            self.shut_curtain()
        self.on_change()

    def menu(self, title: str, items: Sequence[Item], across: int = 0) -> None:
        self.shell.open(Menu(self.shell, title, items, across))

    def open_dials(self, title: str, counters: Callable[[], Sequence[Counter]]) -> None:
        def dials() -> list[Dial]:
            return [
                Dial(
                    c.name,
                    c.label,
                    c.value,
                    self.sender(c.less) if c.less else None,
                    self.sender(c.more) if c.more else None,
                )
                for c in counters()
            ]

        self.shell.open(Dials(self.shell, title, dials))

    def item(self, action: Action, label: str, icon: str = "") -> Item:
        """Its control is named after its action."""
        return Item(control_name(action), label, self.sender(action), icon)

    def draw_items(
        self, page: Page, cells: Sequence[Box], items: Sequence[Item], style: Style = QUIET
    ) -> None:
        """Those that do not fit go into a menu, behind the last cell."""
        if len(items) > len(cells):
            rest = partial(self.menu, _("More"), items[len(cells) - 1 :])
            items = [*items[: len(cells) - 1], Item("more", _("More"), rest, "menu")]
        for item, cell in zip(items, cells, strict=False):
            page.button(item.name, cell, item.label, item.action, style, icon=item.icon, size=17)

    def _overridden(self, actions: Sequence[Action]) -> list[Action]:
        """Only the actions that break a rule are marked."""
        marked: list[Action] = []
        for action in actions:
            try:
                self.match.preview(*marked, action)
            except RuleRefusal:
                action = action.overridden()
            marked.append(action)
        return marked

    def _roll(self, at: int) -> None:
        if at == self.match.step:
            self.match.roll(at)
            self.changed()

    def _ask_undo(self, at: int) -> None:
        if self.opponent.seat:
            self._undo_to_own_choice(at)
        elif self.match.undo_needs_consent:
            # Both sides are about to look at the screen.
            self.shut_curtain()
            self.shell.open(Consent(self.shell, self.sides(), partial(self._undo, at)))
        else:
            self._undo(at)

    def _undo_to_own_choice(self, at: int) -> None:
        """A bot always agrees. Its own actions go too, or it would only play them again."""
        self.opponent.stop()
        if at == self.match.step:
            self.match.undo()
            while self.match.can_undo and self.opponent.is_to_act:
                self.match.undo()
            self.changed()

    def _undo(self, at: int) -> None:
        if at == self.match.step:
            self.match.undo(at)
            self.changed()

    def _open_help(self) -> None:
        self.shell.open(Message(self.shell, self.help_text(), _("The rule")))

    def _open_menu(self) -> None:
        def open_log() -> None:
            self.shell.open(Lines(self.shell, _("Log"), self.log_lines(), at_end=True))

        always = [
            Item("log", _("Log"), open_log, "quill"),
            Item("home", self.leave_label, self.shell.go_home, "left"),
        ]
        if self.shell.rig.readers and not self.shell.is_public:
            always.insert(
                0, Item("hardware", _("Hardware"), partial(self.shell.visit, "hardware"), "tag")
            )
        self.menu(_("Menu"), [*self.menu_items(), *always])
