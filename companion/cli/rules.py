"""`ringtable rules`: a game's rules reference."""

import sys
from typing import Annotated

import msgspec
import typer

from companion.cli.arguments import GAME, AsJson, Settings, one_of, pairs
from companion.common.words import LANGUAGES, _, set_language
from companion.engine.catalogue import find_game
from companion.engine.options import resolve_options
from companion.engine.topics import Topic

_MOST_SHOWN = 3


def rules(
    game: Annotated[str, GAME],
    query: Annotated[list[str] | None, typer.Argument(metavar="[QUERY]")] = None,
    lang: Annotated[str, typer.Option(metavar="en|fr")] = "en",
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Look a rule up, in your own words. With no query, print every topic."""
    from companion.referee.rule_search import search_rules

    set_language(one_of(lang, LANGUAGES))
    options = pairs(settings, "--set")
    resolve_options(find_game(game).options, options)
    topics = search_rules(game, " ".join(query or ()), options)
    if as_json:
        text = msgspec.json.encode({"topics": [_fields(topic) for topic in topics]}).decode()
    else:
        shown = topics[:_MOST_SHOWN] if query else topics
        text = "\n\n".join(f"# {topic.wording.title}\n{_text(topic)}" for topic in shown)
    if not topics:
        print(_("No rule has those words."), file=sys.stderr)
    sys.stdout.buffer.write(f"{text}\n".encode() if text else b"")


def _fields(topic: Topic) -> dict[str, object]:
    wording = topic.wording
    parts = {name: getattr(wording, name) for name in ("rule", "example", "ruling", "unknown")}
    return {"id": topic.id, "title": wording.title, "text": _text(topic), **parts, "see": topic.see}


def _text(topic: Topic) -> str:
    wording = topic.wording
    notes = {
        _("Example"): wording.example,
        _("Our ruling, not the rulebook’s"): wording.ruling,
        _("The app cannot know"): wording.unknown,
    }
    lines = (
        _("{choice}: {value}", choice=head, value=note) for head, note in notes.items() if note
    )
    return "\n".join((wording.rule, *lines))
