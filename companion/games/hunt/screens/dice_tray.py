"""The action dice alone, for a game that is otherwise played on paper."""

import math
from functools import partial

from companion.common.words import _, ngettext
from companion.engine.game import Frozen
from companion.games.hunt.screens import art
from companion.games.hunt.terms import DICE, LORD_FACES, SIDES, Die, fresh_pool
from companion.games.hunt.words import names
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import QUIET, Page
from companion.ui.parts import bar
from companion.ui.shell.screen import Screen, ScreenHost

_HEADLINE = Box(20, 84, 450, 64)
_SENTENCE = Box(20, 156, 440, 76)
_DICE = Box(8, 268, 784, 100)
_NAMES = Box(8, 370, 784, 44)
_FOOT = Box(8, 420, 784, 54)
_RIDERS = Box(472, 52, 328, 220)
_GAP_BETWEEN_DICE = 12
_SHELF = "dice-tray"


class _Tray(Frozen, frozen=True):
    dice: tuple[Die, ...] = ()
    has_lord: bool = False
    shadows: int = 0


class DiceTray(Screen):
    def __init__(self, host: ScreenHost) -> None:
        super().__init__(host)
        self.random = host.new_random()
        kept = host.records.read(_SHELF, "today", _Tray) or _Tray()
        self.dice, self.has_lord, self.shadows = list(kept.dice), kept.has_lord, kept.shadows
        self.picks_a_reroll = False
        self._before_the_roll: _Tray | None = None
        self._tumbling, self._rolled_at = range(0), -math.inf

    def scene(self) -> str:
        return "dice-tray"

    def draw(self, page: Page) -> None:
        bar.title_bar(page, self.host, _("Hunt for the Ring"), self.close, "hunt/night")
        page.picture(_RIDERS, "hunt/moments/riders")
        art.draw_headline(page, _HEADLINE, _("The action dice"))
        page.text(_SENTENCE, self._sentence(), theme.LEAD, align="left", top=True, outlined=True)
        done = self.host.progress(self._rolled_at, art.TUMBLE_SECONDS)
        cells = _DICE.lined_up(max(DICE, len(self.dice)), _DICE.h, _GAP_BETWEEN_DICE)
        settled = [done if index in self._tumbling else 1 for index in range(len(self.dice))]
        art.draw_dice(page, cells, self.dice, settled)
        for index, (die, cell) in enumerate(zip(self.dice, cells, strict=False)):
            if not self.picks_a_reroll:
                page.touch(f"die-{index}", cell, partial(self._spend, index))
            elif self._may_reroll(die):
                page.touch(f"die-{index}", cell, partial(self._reroll, index))
            if settled[index] == 1:
                name = _NAMES._replace(
                    x=cell.x - _GAP_BETWEEN_DICE / 2, w=cell.w + _GAP_BETWEEN_DICE
                )
                ink = theme.DIM if die.spent else theme.TEXT
                page.text(name, _(names.FACES[die.face]), theme.BODY, ink, top=True)
        self._draw_foot(page)

    def _draw_foot(self, page: Page) -> None:
        undo, rest = _FOOT.split_left(_FOOT.h)
        page.button(
            "undo", undo, "", self._undo if self._before_the_roll else None, QUIET, icon="undo"
        )
        lord, again, roll = rest.columns(3)
        label = _("The Lord’s die")
        page.button(
            "lord", lord, label, self._toggle_lord, QUIET, icon="crown", chosen=self.has_lord
        )
        pick = self._toggle_reroll if any(map(self._may_reroll, self.dice)) else None
        label = _("Roll a die again")
        page.button("reroll", again, label, pick, QUIET, icon="refresh", chosen=self.picks_a_reroll)
        page.next_button(roll, _("Roll the dice"), self._roll, eye=True)

    def _sentence(self) -> str:
        if not self.dice:
            return _("Roll them once a Day. They must last for its three turns.")
        if self.picks_a_reroll:
            return _("Tap the die that a card rolls again.")
        spend = _("Tap a die to spend it, or to take it back.")
        if not self.shadows:
            return spend
        tokens = ngettext(
            "The dice give the Ring-bearer {n} Fellowship token, if the pool has one.",
            "The dice give the Ring-bearer {n} Fellowship tokens, if the pool has them.",
            self.shadows,
        )
        return f"{tokens}\n{spend}"

    def _roll(self) -> None:
        self.host.refuse_a_repeat()
        self._before_the_roll = self._tray()
        faces = fresh_pool(self.random, with_lord=self.has_lord)
        self.dice, self.shadows = list(map(Die, faces)), faces.count("shadow")
        self._tumble(range(len(faces)))

    def _spend(self, index: int) -> None:
        self.dice[index] = Die(self.dice[index].face, not self.dice[index].spent)
        self._keep()

    def _reroll(self, index: int) -> None:
        self._before_the_roll = self._tray()
        self.dice[index] = Die(self.random.choice(SIDES))
        self._tumble(range(index, index + 1))

    def _toggle_lord(self) -> None:
        """As in the game, his die joins the next roll, and stays until the roll after he leaves."""
        self.has_lord = not self.has_lord
        self._keep()

    def _undo(self) -> None:
        if before := self._before_the_roll:
            self.dice, self.shadows, self._before_the_roll = list(before.dice), before.shadows, None
            self._tumbling = range(0)
            self._keep()

    def _tray(self) -> _Tray:
        return _Tray(tuple(self.dice), self.has_lord, self.shadows)

    def _keep(self) -> None:
        self.host.records.write(_SHELF, "today", self._tray())

    def _toggle_reroll(self) -> None:
        self.picks_a_reroll = not self.picks_a_reroll

    def _tumble(self, places: range) -> None:
        self._tumbling, self._rolled_at, self.picks_a_reroll = places, self.host.clock(), False
        self.host.play_sound("roll")
        self._keep()

    @staticmethod
    def _may_reroll(die: Die) -> bool:
        return not die.spent and die.face not in LORD_FACES
