"""The demo's fingers. Its route, tokens and areas are made up, and are not the published ones."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from companion.games.hunt.lessons import map_demo
from companion.games.hunt.lessons.keys import keys_for
from companion.games.hunt.notation import DOT, SLASH, areas_of, last_location
from companion.games.hunt.terms import BEARER, NIGHT
from companion.games.hunt.views import BearerView
from companion.ui.frame.frame import GameFrame, game_on
from companion.ui.shell.shell import Shell

_ROUTE = ("1", DOT, DOT, "10", DOT, "19", "22", DOT, "31", DOT, "37", DOT, "46", "A")
_CARDS = ("2 . 6 . . 12 . 17 . 24 . . 31 . . .", "1 . 5 . 11 . . 16 . 22 . 30 . 34 . .")
_FOUND_AT = {1: 6, 2: 5}
_REVEALS_AT = 9


def made_up_area(location: str, part: int) -> str:
    return areas_of(part)[min(11, int(location) // 5) if location.isdigit() else 11]


class Player:
    """Both sides of a table, from wherever the game stands."""

    def __init__(self, game: GameFrame, random: Random) -> None:
        self.game = game
        self.random = random
        self.found_in: set[int] = set()

    @property
    def view(self) -> BearerView:
        view: BearerView = self.game.referee.seat(BEARER).view
        return view

    def taps(self) -> Iterator[str]:
        steps: dict[str, Callable[[], Iterator[str]]] = {
            "starts": self._starts,
            **dict.fromkeys(("start", "give", "gandalf-start", "rescue"), self._start),
            **dict.fromkeys(("information", "deeds"), self._information),
            **dict.fromkeys(("flight", "hide"), self._flight),
            "journey": self._journey,
            "rows": self._rows,
            "ringbearer": self._ringbearer,
            "escape": partial(self._write, SLASH),
            "ringwraiths": self._ringwraiths,
            "repel": self._repel,
            "encounter": self._encounter,
            "tiles": self._tiles,
            "shield": self._shield,
            "letter": self._letter,
        }
        while not self.view.ending:
            if self.game.referee.is_private_step and not self.game.private:
                yield "curtain"
            yield from steps.get(self.view.step, self._next)()

    def _offered(self, prefix: str) -> list[str]:
        return [name for name in self.game.shell.keys if name.startswith(prefix)]

    def _confirm(self, location: str) -> Iterator[str]:
        yield "next" if self._offered("next") else f"area-{made_up_area(location, self.view.part)}"

    def _write(self, entry: str) -> Iterator[str]:
        yield from keys_for(entry)
        yield from self._confirm(entry)

    def _next(self) -> Iterator[str]:
        yield "next"

    def _letter(self) -> Iterator[str]:
        if not self.view.recap:
            yield from ("recap", "agree-0", "agree-1", "next", "letter")
        yield "next"

    def _starts(self) -> Iterator[str]:
        for start in "123":
            yield from keys_for(start)
        yield "next"

    def _start(self) -> Iterator[str]:
        choice = self._offered("pick-")[0]
        yield choice
        yield from self._confirm(choice.split("-")[1])

    def _information(self) -> Iterator[str]:
        for token in (
            ("8", "14", "19", "27", "35") if self.view.part == 1 else ("8", "10", "18", "26")
        ):
            yield from keys_for(token)
        yield "next"

    def _journey(self) -> Iterator[str]:
        yield self._offered("journey-")[0]
        yield "card-whole"
        for row in _CARDS[bool(self.view.journeys)].split():
            yield from keys_for(row)
        yield "next"

    def _rows(self) -> Iterator[str]:
        view = self.view
        yield from self._confirm("".join(view.journey[view.next_row : view.next_row + 1]))

    def _ringbearer(self) -> Iterator[str]:
        view = self.view
        if self._offered("go-on"):
            yield "go-on"
        elif not view.moved:
            yield from self._move_frodo(view)
        elif view.part == 2 and not view.gandalf_moved:
            wanders = str(self.random.randint(3, 30))
            does_a_deed = view.deeds and view.turn == NIGHT
            if does_a_deed or view.track == _REVEALS_AT:
                yield "keep-open"
            yield from self._write(view.deeds[0] if does_a_deed else wanders)
        elif self._offered("deed"):
            yield "deed"
        else:
            yield "reveal" if view.track == _REVEALS_AT and self._offered("reveal") else "next"

    def _move_frodo(self, view: BearerView) -> Iterator[str]:
        if view.turn == NIGHT and view.day != 2:
            yield "rest"
        elif view.part == 1:
            yield from self._write(_ROUTE[min(view.track + 1, len(_ROUTE) - 1)])
        else:
            yield from self._rows()

    def _flight(self) -> Iterator[str]:
        yield from self._write(str(37 - self.view.spare_deeds))

    def _ringwraiths(self) -> Iterator[str]:
        view = self.view
        trail = view.journal if view.part == 1 else view.journey[: view.track + 1]
        last, offers = last_location(trail) or "1", self.game.page.seat.actions()
        searches = [action.words[0] for action in offers if action.verb == "search"]
        if view.turn == 0 and any(
            action.verb == "perceive" and len(action.words) == 1 for action in offers
        ):
            yield from (
                "ask-perceive",
                f"area-{made_up_area(last, view.part).split('-')[0]}",
                "next",
            )
        lucky = [
            place for place in (*trail, *view.information) if place in searches and place != last
        ]
        target = self.random.choice(lucky if lucky and view.turn == 1 else searches)
        if view.night_move:
            yield from self._offered("more")
        yield from (*self._offered("ask-search"), *keys_for(target), "next")
        can_hunt = any(
            action.words == (last,) and action.verb == "hunt"
            for action in self.game.page.seat.actions()
        )
        if can_hunt and view.track >= _FOUND_AT[view.part] and view.part not in self.found_in:
            self.found_in.add(view.part)
            yield from ("ask-hunt", *keys_for(last), "next")
        while self.view.step == "flight":
            yield from self._offered("curtain")
            yield from self._flight()
        yield "end"

    def _repel(self) -> Iterator[str]:
        yield self._offered("discard-")[0]

    def _encounter(self) -> Iterator[str]:
        yield "involved-2"

    def _tiles(self) -> Iterator[str]:
        yield "tile-eye" if self.view.tiles else f"tile-{self.random.randint(1, 3)}"

    def _shield(self) -> Iterator[str]:
        if self.view.part == 1:
            yield from (self._offered("cancel-")[0], "flip-sam")
        else:
            yield "next" if self._offered("next") else "suffer"


def play(shell: Shell, random: Random) -> Iterator[str]:
    yield from ("add-person", "close", "more", "areas", "back", "lock-tap", "next")
    has_toured = False
    for tap in Player(game := game_on(shell), random).taps():
        yield tap
        if not has_toured and game.public.view.step == "ringwraiths":
            has_toured = True
            yield from (
                "more",
                "cards",
                "counters",
                "close",
                "back",
                "help",
                "back",
                "menu",
                "close",
            )
    yield from ("look-over", "agree-0", "agree-1", "route-1")
    yield from ("menu", "home", "game-hunt", "way-practice", "next")
    yield from map_demo.play(shell, random)
