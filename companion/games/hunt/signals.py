"""What the strip and the voice tell of Hunt for the Ring."""

from collections.abc import Iterator

from companion.common.decoding import checked
from companion.common.words import N_, _
from companion.engine.seat import Seat
from companion.engine.signals import (
    EMBER,
    GOLD,
    GREEN,
    RED,
    WHITE,
    Flourish,
    Look,
    Signals,
    call_to,
    flourish_for,
    told,
)
from companion.games.hunt.notation import USUAL_LOCATIONS
from companion.games.hunt.terms import BEARER, NIGHT, WRAITHS, Answer, wraith_role
from companion.games.hunt.views import TableView, lights
from companion.games.hunt.words import names, people

_DAY = "ffd080"
_NIGHT = "2030ff"
_RIDERS = ("2060ff", GREEN, RED, "b030ff")
_SIDES = {BEARER: GOLD, WRAITHS: EMBER}
_PHASES = 4
_REPLY_FLOURISHES = {"here": Flourish("pulse", RED), "yes": Flourish("opening", EMBER)}
_FLOURISHES = {
    "bree": Flourish("sweep", GOLD),
    "suffered": Flourish("opening", RED),
    "night-move": Flourish("opening", EMBER),
}
_SAID = ("suffered", "night-move", "rested", "escaped", "rescue", "bree", "gandalf-revealed")
SPOKEN_SECTIONS = {
    "I": N_("one"),
    "II": N_("two"),
    "III": N_("three"),
    "IV": N_("four"),
    "V": N_("five"),
    "VI": N_("six"),
}
"""A voice cannot read Roman numerals."""
_LETTERS = {
    "A": N_("A for apple"),
    "B": N_("B for boy"),
    "C": N_("C for cat"),
    "D": N_("D for dog"),
}
"""Alone, B, C and D sound much alike."""
_ASKED_AT = {"search": N_("Search, at {location}."), "hunt": N_("Hunt, at {location}.")}
_TRACES = {"no": N_("No trace."), "yes": N_("Yes, a trace."), "here": N_("Frodo is here!")}
_PERCEIVED = {"no": N_("No, he is not there."), "yes": N_("Yes, he is there.")}


def _look(table: Seat[TableView]) -> Look:
    """The bar is Corruption, out of the most that Frodo may be able to bear."""
    view, shown = table.view, lights(table.view)
    if table.result:
        return Look(bar=1, bar_colour=_SIDES.get(table.result.winner or "", WHITE))
    side = _SIDES[BEARER if shown.side == "light" else WRAITHS]
    turn = _RIDERS[view.rider - 1] if _is_riding(view) else side
    corruption = min(1, view.corruption / max(view.limits))
    return Look(_NIGHT if view.turn == NIGHT else _DAY, turn, corruption, RED, shown.phase, _PHASES)


def _is_riding(view: TableView) -> bool:
    return view.step == "ringwraiths" and view.rider > 0


def _answers(table: Seat[TableView]) -> list[Answer]:
    return [checked(e.facts["answer"], Answer) for e in table.latest if e.kind == "answered"]


def _flourish(table: Seat[TableView]) -> Flourish | None:
    if table.result:
        return Flourish("sweep", WHITE)
    replies = (_REPLY_FLOURISHES.get(answer.reply) for answer in _answers(table))
    return next(filter(None, replies), None) or flourish_for(table, _FLOURISHES)


def _question(kind: str, target: str) -> str:
    if kind in _ASKED_AT:
        is_easily_missed = len(target) == 1
        location = _("number {number}", number=target) if is_easily_missed else target
        return _(_ASKED_AT[kind], location=location)
    section, _dash, letter = target.partition("-")
    number = _(SPOKEN_SECTIONS.get(section, section))
    if letter:
        spelt = _(_LETTERS.get(letter, letter))
        return _("Perception. Area {number}, {letter}.", number=number, letter=spelt)
    return _("Perception. Section {number}.", number=number)


def _verdict(table: Seat[TableView]) -> list[str]:
    """The question comes first, so the voice begins as soon whatever the answer is."""
    sentences = []
    for answer in _answers(table):
        if answer.sensed:
            reply = _(names.REPLIES[answer.reply]) + "."
        else:
            reply = _((_TRACES if answer.question in _ASKED_AT else _PERCEIVED)[answer.reply])
        sentences += [
            _question(answer.question, answer.target),
            reply,
            *names.answer_extras(answer),
        ]
    return [*sentences, *told(table, _SAID)]


def _call_a_rider(table: Seat[TableView], figure: int) -> str:
    name = table.name_of(wraith_role(table.view.variants.owners[figure - 1]))
    if name:
        return _("{player}, the {colour} rider.", player=name, colour=people.colour(figure))
    return _("The {colour} rider.", colour=people.colour(figure))


def _turn(table: Seat[TableView]) -> str:
    view = table.view
    if _is_riding(view):
        return _call_a_rider(table, view.rider)
    if view.step == "roll":
        return _("Roll the dice.")
    return call_to(table, BEARER) if view.step == "ringbearer" else ""


def _usual(table: Seat[TableView]) -> Iterator[str]:
    yield from map(_, (*_TRACES.values(), *_PERCEIVED.values()))
    yield call_to(table, BEARER)
    yield from (_call_a_rider(table, figure) for figure in range(1, len(_RIDERS) + 1))
    yield from (_question(kind, location) for kind in _ASKED_AT for location in USUAL_LOCATIONS)


SIGNALS = Signals(_look, _flourish, _verdict, _turn, _usual)
