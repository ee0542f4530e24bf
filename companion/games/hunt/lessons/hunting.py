"""The demo's first half: the visitor leads two Nazgûl on the practice map, and finds Frodo."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from companion.common.words import N_, _
from companion.games.hunt.lessons.pointers import place_on_the_page, practice_map
from companion.games.hunt.screens.map.map_art import LOWER_LEFT, MapPainter
from companion.games.hunt.screens.map.map_view import DIMMED, MapView
from companion.ui.game.lesson import GO_ON, Cue
from companion.ui.game.posters import begin_poster
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import SHADOW, Page

TRAIL = ("8", "11", "14", "15", "16", "28", "29")
STARTS = ("22", "32")
DAYLIGHT_RIDES = ("19", "28", "31")
"""Of the first Nazgûl."""
NIGHT_RIDES = ("29", "30", "31")
"""Of the second."""
_FRODO = TRAIL[-1]
_HEADLINE = Box(8, 50, 784, 36)
_FOOT = Box(8, 380, 784, 92)
_KEYS_WIDTH = 330
_KEY_WIDTH = 190


@dataclass(frozen=True)
class _Scene:
    """It is drawn in place of the game, which waits with Frodo's half."""

    headline: str
    rule: str
    nazgul: Sequence[str]
    chosen: int = 0
    rides: Sequence[str] = ()
    keys: Mapping[str, str] = field(default_factory=dict)
    tokens: Mapping[str, str] = field(default_factory=dict)
    region: str = ""
    ruled_out: Sequence[str] = ()
    shows_frodo: bool = False

    def cue(self, sentence: str, branches: Mapping[str, Sequence[Cue]] | None = None) -> Cue:
        controls = "|".join([*self.keys, *(f"space-{place}" for place in self.rides)])
        return Cue(sentence, controls or GO_ON, illustration=self._draw, branches=branches or {})

    def _draw(self, page: Page, screen: GameScreen[Any]) -> None:
        begin_poster(page, "hunt/night", DIMMED)
        page.title(_HEADLINE, _(self.headline), theme.TITLE - 4, theme.BRIGHT_GOLD)
        with MapView(screen.host.records).area(page, practice_map()) as painter:
            self._draw_pieces(page, painter)
        for place in self.rides:
            page.spot(f"space-{place}", *place_on_the_page(place), lambda: None)
        page.panel(words := _FOOT)
        if self.keys:
            words, keys = _FOOT.split_right(min(_KEYS_WIDTH, _KEY_WIDTH * len(self.keys)))
            cells = keys.inset(14).columns(len(self.keys), 22)
            for (name, label), cell in zip(self.keys.items(), cells, strict=True):
                page.button(name, cell, _(label), lambda: None, SHADOW, size=theme.LARGE)
        page.text(words.inset(12, 3), _(self.rule), theme.HEADING)

    def _draw_pieces(self, page: Page, painter: MapPainter) -> None:
        inside = [
            place
            for place, space in painter.chart.locations.items()
            if self.region in (space.area, (space.area or "").split("-")[0])
            and place not in self.ruled_out
        ]
        painter.shade(page, inside if self.region else ())
        if self.shows_frodo:
            painter.frodo(page, TRAIL)
        painter.nazgul(page, self.nazgul, 0, self.chosen)
        for place, side in self.tokens.items():
            painter.badge(page, place, LOWER_LEFT, side, theme.BLOOD)


def _ride() -> Cue:
    scene = _Scene(
        N_("You are the Nazgûl"),
        N_(
            "In Daylight a Nazgûl moves 1 step, or up to 3 along a thick road. Each dot and"
            " each location is a step."
        ),
        STARTS,
        1,
        DAYLIGHT_RIDES,
    )
    return scene.cue(
        N_("First, you hunt. Frodo is hidden on this map. Ride to 19, 28 or 31."),
        {f"space-{place}": _search(place) for place in DAYLIGHT_RIDES},
    )


def _search(place: str) -> list[Cue]:
    asking = _Scene(
        N_("Search: has he ever been here?"),
        N_("Each Nazgûl also takes one action. A Search is free."),
        (place, STARTS[1]),
        1,
        keys={"ask-search": N_("Search")},
    )
    is_on_his_trail = place in TRAIL
    answered = _Scene(
        N_("Yes: you have his trail") if is_on_his_trail else N_("No: he has never been here"),
        N_("A Perception costs a die. Is he in this Nazgûl’s area, or its whole section?"),
        asking.nazgul,
        2,
        keys={"area-II-C": N_("Area II-C"), "area-II": N_("Section II")},
        tokens={place: "eye"} if is_on_his_trail else {},
        ruled_out=() if is_on_his_trail else (place,),
    )
    return [
        asking.cue(N_("Frodo’s player must answer truthfully. Search!")),
        answered.cue(
            N_("Your second Nazgûl tries to sense him. Ask about a small region, or a large one?"),
            {key: [_night(answered, key.removeprefix("area-"))] for key in answered.keys},
        ),
    ]


def _night(before: _Scene, region: str) -> Cue:
    scene = replace(
        before,
        headline=N_("Yes: he is in a marked location"),
        rule=N_(
            "Night falls, and Frodo rests. At Night a Nazgûl moves up to 2 steps, even by path."
        ),
        rides=[place for place in NIGHT_RIDES if place not in before.ruled_out],
        keys={},
        region=region,
    )
    return scene.cue(
        N_("Where is he? Make your guess, and ride to a ringed location."),
        {f"space-{place}": _hunt(scene, (scene.nazgul[0], place)) for place in scene.rides},
    )


def _hunt(before: _Scene, nazgul: Sequence[str]) -> list[Cue]:
    asking = replace(
        before,
        headline=N_("Hunt: is he here now?"),
        rule=N_("A Hunt costs a die. It is the only question that can catch him."),
        nazgul=nazgul,
        rides=(),
        keys={"ask-hunt": N_("Hunt")},
    )
    hunt = asking.cue(N_("Spend a Sword, and Hunt!"))
    if _FRODO in nazgul:
        return [hunt, _found(asking)]
    missed = replace(
        asking,
        headline=N_("No: he has never been here"),
        rule=N_("The Nazgûl share six dice a Day. You have one more Sword."),
        chosen=1,
        rides=(_FRODO,),
        ruled_out=(*before.ruled_out, nazgul[1]),
        keys={},
    )
    again = missed.cue(N_("Your other Nazgûl can still ride. Try 29."))
    return [hunt, again, *_hunt(missed, (_FRODO, nazgul[1]))]


def _found(before: _Scene) -> Cue:
    scene = replace(
        before,
        headline=N_("Frodo is here!"),
        rule=N_(
            "He draws a Corruption tile for each Nazgûl near him, then Escapes. At 12 "
            "Corruption, the Nazgûl win."
        ),
        keys={},
        region="",
        shows_frodo=True,
    )
    return scene.cue(
        N_("Caught! The green line was his secret route. Now change sides, in another chase.")
    )


HUNTING = _ride()
