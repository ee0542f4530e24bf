"""A guided demo: a real game in memory, with one sentence and one live control at a time."""

from collections.abc import Callable
from fnmatch import fnmatchcase
from functools import partial

from msgspec.structs import replace

from companion.common.words import _
from companion.engine.action import parse_action
from companion.engine.catalogue import find_game
from companion.engine.seat import BOT, FREE_PLAY, LEVEL, NOBODY
from companion.referee.match import Match
from companion.referee.referee import Referee
from companion.saves.store import scratch_store
from companion.ui.frame.frame import GameFrame, game_on
from companion.ui.game.lesson import GO_ON, Cue, Lesson, find_lessons, longest_way
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import SHADOW, Page, Tap
from companion.ui.parts import bar
from companion.ui.shell.shell import AppScreen, Shell

_BEACON_SECONDS = 0.5
_BANNER = Box(0, 0, theme.WIDTH, bar.HEIGHT)
_PROGRESS = Box(0, bar.HEIGHT - 1, theme.WIDTH, 3)


def start_lesson(
    shell: Shell,
    game: str,
    on_finished: Callable[[], object] = lambda: None,
    lesson: Lesson | None = None,
) -> None:
    """The game's demo, unless another lesson is given."""
    guide = Guide(shell, game, lesson or find_lessons(game).demo, on_finished)
    shell.stack.close_above(shell.stack.bottom)
    shell.stack.open(guide)
    shell.stack.open(GameFrame(shell, guide.referee))


class Guide(AppScreen):
    """It lies under its game's screen, and draws over it."""

    allows_tags = False
    draws_over = True

    def __init__(
        self, shell: Shell, game: str, lesson: Lesson, on_finished: Callable[[], object]
    ) -> None:
        super().__init__(shell)
        self.lesson, self.on_finished, self.cues = lesson, on_finished, list(lesson.cues)
        choices = {BOT: lesson.bot or NOBODY, LEVEL: lesson.level, **lesson.choices}
        choices |= {FREE_PLAY: "yes"} if lesson.bot else {}
        match = Match.start(
            find_game(game), scratch_store(), lesson.options, seed=lesson.seed, choices=choices
        )
        for line in self.lesson.opening:
            match.play(parse_action(line))
        self.referee = Referee(match, shell.services.tags, shell.services.clock)
        self.referee.is_bot_paused = True
        self.done, self.cued_at = 0, shell.services.clock()

    @property
    def cue(self) -> Cue | None:
        return next(iter(self.cues[self.done :]), None)

    def on_close(self) -> None:
        self.referee.match.store.close()

    def draw_over(self, page: Page) -> None:
        if not (cue := self.cue):
            return
        if cue.illustration:
            cue.illustration(page, game_on(self.shell).page)
        self._draw_banner(page, cue)
        live = {
            name: replace(
                control,
                on_tap=partial(self._follow, cue, name, control.on_tap),
                on_hold=None,
                on_drag=None,
            )
            for name, control in page.controls.items()
            if control.on_tap and any(fnmatchcase(name, one) for one in cue.control.split("|"))
        }
        page.controls, page.bindings, page.surfaces = live, {}, []
        for control in live.values():
            self._draw_beacon(page, control.box.inset(-cue.margin), is_round=control.is_spot)
            if len(live) == 1:
                page.bindings = dict.fromkeys(("next", "eye"), control)
        page.touch("leave", bar.slot(0), self.shell.go_home)
        page.touch("language", bar.slot(-1), self.host.switch_language)

    def _draw_banner(self, page: Page, cue: Cue) -> None:
        page.rect(_BANNER, theme.PARCHMENT, radius=0)
        share = self.done / (self.done + longest_way(self.cues[self.done :]))
        page.rect(_PROGRESS._replace(w=_PROGRESS.w * share), theme.EMBER, radius=0)
        page.icon(bar.slot(0).middle(18), "close", theme.SEPIA)
        bar.language_key(page, self.host, bar.slot(-1), theme.SEPIA)
        words = _BANNER.inset(50, 1)
        if cue.control == GO_ON:
            words, key = words.split_right(104, 14)
            page.button(GO_ON, key.inset(0, 5), _("Go on"), lambda: None, SHADOW)
            page.touch(GO_ON, key.inset(0, -1), lambda: None)
        page.text(words, _(cue.sentence), 19, theme.INK, font="bold")

    def _draw_beacon(self, page: Page, box: Box, *, is_round: bool) -> None:
        """It closes in on the control, then rests."""
        away = 14 * (1 - self.host.progress(self.cued_at, _BEACON_SECONDS))
        if box.y < 1:
            box = box.inset(0, 6)
        for gap, colour, stroke in ((6, theme.GROUND, 7), (4, theme.BEACON, 4)):
            ring = box.inset((8 if is_round else 0) - gap - away)
            page.rect(ring, None, colour, radius=ring.w / 2 if is_round else 8 + gap, stroke=stroke)

    def _follow(self, cue: Cue, chosen: str, tap: Tap) -> None:
        if cue is not self.cue:
            return
        tap()
        if cue.then:
            self.referee.make(partial(self.referee.match.play, *map(parse_action, cue.then)))
        self.done, self.cued_at = self.done + 1, self.shell.services.clock()
        self.cues[self.done : self.done] = cue.branches.get(chosen, ())
        if self.cue:
            return
        self.on_finished()
        self.referee.is_bot_paused = False
        if not self.lesson.bot:
            self.shell.go_home()
