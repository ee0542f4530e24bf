"""A game's rules reference: one TOML file for each topic, in its folder `topics`."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import msgspec

from companion.common.errors import Refusal
from companion.common.words import N_, language
from companion.engine.catalogue import GAMES_FOLDER
from companion.engine.game import Frozen

FIRST_LISTING = 1000
"""From this place on, topics are one for each card or piece. They are found, and not browsed."""


class Wording(Frozen, frozen=True):
    title: str
    rule: str
    words: str = ""
    """A player's own words for it, which only the search reads."""
    example: str = ""
    ruling: str = ""
    """Ours, where the book is silent."""
    unknown: str = ""
    """What the app cannot know."""
    brief: str = ""
    """For a card's face."""


class Label(Frozen, frozen=True):
    """Words in a diagram, centred on a point."""

    x: float
    y: float
    en: str
    fr: str

    @property
    def text(self) -> str:
        return self.fr if language() == "fr" else self.en


class Topic(Frozen, frozen=True, kw_only=True):
    id: str
    place: int
    icon: str
    en: Wording
    fr: Wording
    steps: tuple[str, ...] = ()
    """Those at which `?` opens it."""
    when: dict[str, tuple[str, ...]] = msgspec.field(default_factory=dict)
    """It holds only where each of these options has one of these values."""
    see: tuple[str, ...] = ()
    refusals: tuple[str, ...] = ()
    """How each refusal that names this rule begins, in English."""
    diagram: str = ""
    labels: tuple[Label, ...] = ()

    @property
    def wording(self) -> Wording:
        return self.fr if language() == "fr" else self.en

    def holds_for(self, options: Mapping[str, str]) -> bool:
        return all(key not in options or options[key] in of for key, of in self.when.items())


@cache
def all_topics(game: str) -> tuple[Topic, ...]:
    topics = map(_read, (GAMES_FOLDER / game / "topics").glob("*.toml"))
    return tuple(sorted(topics, key=lambda topic: (topic.place, topic.id)))


def topic_named(game: str, name: str) -> Topic:
    """It reads that file alone."""
    return _read(GAMES_FOLDER / game / "topics" / f"{name}.toml")


def topics_of(game: str, options: Mapping[str, str]) -> list[Topic]:
    return [topic for topic in all_topics(game) if topic.holds_for(options)]


def topic_of_step(game: str, options: Mapping[str, str], step: str) -> Topic | None:
    return next((topic for topic in topics_of(game, options) if step in topic.steps), None)


def topic_of_refusal(game: str, options: Mapping[str, str], sentence: str) -> Topic | None:
    return next((t for t in topics_of(game, options) if sentence.startswith(t.refusals)), None)


def synonyms_of(game: str) -> list[str]:
    """Each line has words that mean the same to a player, in one language."""
    files = (GAMES_FOLDER / game / "topics").glob("synonyms.txt")
    lines = (line for file in files for line in file.read_text("utf-8-sig").splitlines())
    return [line for line in lines if not line.startswith("#")]


@cache
def _read(path: Path) -> Topic:
    try:
        fields = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        return msgspec.convert(fields | {"id": path.stem}, Topic)
    except (ValueError, msgspec.ValidationError) as fault:
        raise Refusal(
            N_("The rules in {path} cannot be read: {cause}"), path=path, cause=fault
        ) from None
