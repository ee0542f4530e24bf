"""What every character and card does, as its topic has it in brief."""

from functools import cache

from companion.common.words import _
from companion.engine.game import Frozen
from companion.engine.topics import Topic, all_topics
from companion.games.confrontation.content import STRENGTH
from companion.games.confrontation.words import names


class Entry(Frozen, frozen=True):
    name: str
    text: str
    strength: int | None = None


def character(face: str, edition: str = "2006") -> Entry:
    return Entry(names.character(face), _brief(f"character-{face}", edition), STRENGTH[face])


def card(seat: str, name: str) -> Entry:
    if name.isdigit():
        return Entry(name, _("Adds {value} to the fighter’s strength.", value=name), int(name))
    return Entry(names.card(name), _brief(f"card-{name}", seat))


def special(name: str, edition: str = "2006") -> Entry:
    return Entry(names.special(name, edition), _brief(f"card-{name}", edition))


def _brief(topic: str, version: str) -> str:
    """A text that differs by edition or by side has a topic for each."""
    topics = _topics()
    return (topics.get(f"{topic}-{version}") or topics[topic]).wording.brief


@cache
def _topics() -> dict[str, Topic]:
    """They are read when the first text is shown, so that no start waits for them."""
    return {topic.id: topic for topic in all_topics("confrontation")}
