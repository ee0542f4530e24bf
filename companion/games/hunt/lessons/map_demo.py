"""The demo's fingers on the practice board, which is played wholly on screen."""

from collections.abc import Iterator
from math import dist
from random import Random

from companion.engine.action import Action
from companion.games.hunt.boards.layout import positions
from companion.games.hunt.boards.shelf import board_of
from companion.games.hunt.notation import dots_written, last_location
from companion.games.hunt.screens.cards.hand import HAND_STEPS
from companion.games.hunt.terms import BEARER, NIGHT
from companion.games.hunt.views import BearerView
from companion.ui.frame.frame import GameFrame, game_on
from companion.ui.game.entries import control_name
from companion.ui.shell.shell import Shell

_FONDNESS_FOR_CARDS = 0.3


class MapPlayer:
    """Its Nazgûl are told where Frodo is heading, so that there is a chase to watch."""

    def __init__(self, game: GameFrame, random: Random) -> None:
        board = board_of(game.public.seat.options)
        assert board
        self.game, self.board, self.random = game, board, random
        self.keys = game.shell.keys
        self.played: set[tuple[int, ...]] = set()

    @property
    def view(self) -> BearerView:
        view: BearerView = self.game.referee.seat(BEARER).view
        return view

    def taps(self) -> Iterator[str]:
        while not self.view.ending:
            yield from self.step()

    def step(self) -> Iterator[str]:
        """The taps of one decision."""
        view = self.view
        if view.step == "question":
            yield from self._reply()
        elif self.game.referee.is_private_step and not self.game.private:
            yield "curtain"
        elif "put-away" in self.keys:
            yield "put-away"
        elif view.step in HAND_STEPS or (view.step == "ringbearer" and self._fancies_a_card()):
            yield from self._play_a_card()
        elif view.step == "ringwraiths":
            yield from self._chase()
        elif view.step in ("place", "sweep", "push"):
            yield f"space-{self.random.choice(self.game.page.seat.actions()).words[-1]}"
        elif "rest" in self.keys and view.turn == NIGHT:
            yield "rest"
        elif view.due and self._named("space-"):
            yield from (self._secret_move(), "next")
        elif "next" in self.keys:
            yield "next"
        else:
            yield self._named("space-", "pick-", "journey-", "lord-", "discard-", "suffer")[0]

    def _named(self, *beginnings: str) -> list[str]:
        return [name for name in self.keys if name.startswith(beginnings)]

    def _reply(self) -> Iterator[str]:
        if "curtain" in self.keys and self.random.random() < _FONDNESS_FOR_CARDS:
            yield "curtain"
        yield [*self._named("play-"), "next"][0]

    def _plays(self) -> list[Action]:
        verbs = ("play", "cast", "drop", "use")
        return [action for action in self.game.page.seat.actions() if action.verb in verbs]

    def _fancies_a_card(self) -> bool:
        return bool(self._plays()) and self.random.random() < _FONDNESS_FOR_CARDS

    def _play_a_card(self) -> Iterator[str]:
        if not self._plays():
            yield "draw"
            return
        play = self.random.choice(self._plays())
        yield from self._named("hand")
        yield from (f"{'friend' if play.verb == 'use' else 'card'}-{play.word(0)}", "next")
        if control_name(play) in self.keys:
            yield control_name(play)
        elif play.words[1:]:
            yield self.random.choice(self._named("space-"))
            yield self._named("aim-")[-1]

    def _secret_move(self) -> str:
        view, chart = self.view, self.board.map(self.view.part)
        if view.part == 2:
            return f"space-{self.random.choice([place for place in view.reach if place.isdigit()])}"
        here, dots = last_location(view.journal) or "", dots_written(view.journal)
        best = min(view.reach, key=lambda place: chart.moves_to_exit(place, 0) or 0)
        is_closer = (chart.moves_to_exit(best, 0) or 0) < (chart.moves_to_exit(here, dots) or 0)
        return f"space-{best}" if is_closer else "key-mark"

    def _chase(self) -> Iterator[str]:
        """One figure's turn. The last one stays behind, to work sorcery."""
        view, at = self.view, positions(self.board.map(self.view.part))
        frodo, turn = last_location(view.trail) or "", (view.part, view.day, view.turn)
        waiting = [n for n in view.figure_order if (*turn, n) not in self.played]
        if not waiting:
            yield "end"
            return
        number = waiting[0]
        self.played.add((*turn, number))
        if f"nazgul-{number}" not in self.keys:
            return
        yield f"nazgul-{number}"
        own = [a.words[1:] for a in self.game.page.seat.actions() if a.words[:1] == (str(number),)]
        if not waiting[1:]:
            if view.cards and any(deed[0] == "spend" and deed[2] == "sorcery" for deed in own):
                yield self._named("hand")[0]
                yield from self._named("spend")
                yield from self._named(f"nazgul-{number}-spend-")[:1]
            return
        if rides := [deed[1] for deed in own if deed[0] == "move"]:
            yield f"space-{min(rides, key=lambda space: dist(at[space], at[frodo]))}"
        is_there = self.view.nazgul[number - 1].space == frodo and view.track % 4 == 0
        ask = "ask-hunt" if is_there else "ask-search"
        if ask in self.keys and (is_there or number == view.figure_order[0]):
            yield ask
            yield from self._named("hunt-", "search-")[:1]
            if self.view.step == "ringwraiths":
                yield from self._named("next")


def play(shell: Shell, random: Random) -> Iterator[str]:
    player, has_toured = MapPlayer(game_on(shell), random), False
    for tap in player.taps():
        yield tap
        if not has_toured and "deduction" in player.keys and player.view.track == 4:
            has_toured = True
            yield "deduction"
    yield from ("look-over", "agree-0", "agree-1", "replay", "frame")
