"""All that the set-up asks: two plain questions, and the variants."""

from collections.abc import Mapping

from msgspec.structs import replace

from companion.common.words import _
from companion.engine.seat import BOT
from companion.games.hunt.screens.setup import boards
from companion.games.hunt.terms import BEARER
from companion.ui.game.choices import PHONES, Answer, Choice, has_bot, lock_choice, off_on
from companion.ui.shell.screen import ScreenHost


def choices(host: ScreenHost, chosen: Mapping[str, str]) -> list[Choice]:
    on_board = boards.choices(host, chosen)
    is_solo = has_bot(chosen) and any(choice.key == BOT for choice in on_board)
    return [*on_board, *([] if is_solo else _secrecy(host, chosen)), *_variants()]


def _secrecy(host: ScreenHost, chosen: Mapping[str, str]) -> list[Choice]:
    is_curtain = chosen.get("route") == "here" and chosen.get("lock") in ("tap", "token")
    values = {
        "here": _("Behind a curtain") if is_curtain else _("Behind a PIN"),
        "phone": _("On a phone"),
        "aloud": _("In one player’s hands"),
    }
    if not host.allows_phones:
        del values["phone"]
    name = chosen.get(f"name-{BEARER}")
    by_name = _("Where does {player} keep Frodo’s secret route?", player=name)
    question = Choice(
        "route",
        by_name if name else _("Where is Frodo’s secret route kept?"),
        values,
        {"here": {}, "phone": {PHONES: "on", "lock": "tap"}, "aloud": {"lock": "open"}},
        answers={
            "here": Answer("answers/pin", _("Pass this screen round. The app answers.")),
            "phone": Answer("answers/phone", _("Scan a code. The app answers.")),
            "aloud": Answer("answers/aloud", _("Keep this screen, and answer aloud.")),
        },
    )
    lock = lock_choice(host, [BEARER], _("The journal’s lock"))
    pin_first = {"pin": lock.values["pin"], **lock.values}
    return [question, replace(lock, values=pin_first, presets={key: {} for key in pin_first})]


def _variants() -> list[Choice]:
    return [
        Choice(
            "information",
            _("Information tokens given"),
            {"0": _("None"), "1": _("One (usual)"), "2": _("Two")},
            about=_("None helps Frodo, and two help the Nazgûl."),
        ),
        Choice(
            "fellowship",
            _("Fellowship pool"),
            {"3": _("Three (usual)"), "4": _("Four")},
            about=_("A fourth token helps Frodo."),
        ),
        Choice(
            "havens",
            _("Havens on long Journeys"),
            off_on(),
            about=_("In Part 2, a Search misses Frodo in a Haven."),
        ),
        Choice(
            "order",
            _("The Nazgûl play"),
            {"book": _("In order"), "free": _("In any order")},
            about=_("The book goes round from the Lead player."),
        ),
        Choice(
            "history",
            _("House rule: a history of answers"),
            off_on(),
            about=_("The Ringwraiths may look up earlier answers."),
        ),
    ]
