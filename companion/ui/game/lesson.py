"""What a guided demo is made of."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from companion.engine.catalogue import MANIFESTS, load_part
from companion.ui.game.screen import GameScreen
from companion.ui.kit.page import Page

GO_ON = "go-on"
Illustration = Callable[[Page, GameScreen[Any]], object]
"""It is given the game's page that is up."""


class Cue(Struct, frozen=True):
    """One sentence, and the one control that moves it on."""

    sentence: str
    control: str = GO_ON
    """Its name. With `*` and `|` it stands for several, which makes a real choice."""
    then: Sequence[str] = ()
    """Actions that the other side plays afterwards."""
    illustration: Illustration | None = None
    """Draws over the game, below the sentence. It may add controls of its own."""
    branches: Mapping[str, Sequence["Cue"]] = {}
    """By the control that was chosen: the cues that come before the next one."""
    margin: int = 0
    """How far the control's picture reaches past it, so that the beacon does not cover that."""


def longest_way(cues: Sequence[Cue]) -> int:
    return sum(1 + max(map(longest_way, cue.branches.values()), default=0) for cue in cues)


class Lesson(Struct, frozen=True):
    about: str
    """The game in a few words."""
    opening: Sequence[str]
    """Actions that lead to the prepared position."""
    cues: Sequence[Cue]
    options: Mapping[str, str] = {}
    choices: Mapping[str, str] = {}
    """The table's own, such as the lock."""
    bot: str = ""
    """The seat that the app takes when the cues run out. With none, the lesson ends there."""
    level: str = "easy"
    seed: int | None = None
    title: str = ""
    """For a lesson that is not the game's demo."""


class Lessons(Struct, frozen=True):
    demo: Lesson
    first_evening: Sequence[Lesson] = ()
    """For an owner of the real box. A store's visitors are not offered them."""


def find_lessons(game: str) -> Lessons:
    lessons: Lessons = load_part(game, MANIFESTS[game].lessons)
    return lessons
