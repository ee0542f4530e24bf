"""What a guided demo is made of."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

GO_ON = "go-on"


@dataclass(frozen=True)
class Cue:
    """One sentence, and the one control that moves it on."""

    sentence: str
    control: str = GO_ON
    """Its name. With `*` and `|` it stands for several, which makes a real choice."""
    then: Sequence[str] = ()
    """Actions that the other side plays afterwards."""


@dataclass(frozen=True)
class Lesson:
    about: str
    """The game in a few words."""
    opening: Sequence[str]
    """Actions that lead to the prepared position."""
    cues: Sequence[Cue]
    options: Mapping[str, str] = field(default_factory=dict)
    bot: str = ""
    """The seat that the app takes when the cues run out. With none, the lesson ends there."""
