"""Setting up Part 1, and Gandalf's Letter, which sets up Part 2."""

from collections.abc import Mapping
from itertools import combinations

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.engine.game import Memory, Step
from companion.engine.options import ON_OFF, Option
from companion.games.hunt.notation import areas_of, read_area, read_number, read_tokens
from companion.games.hunt.remembered import read_remembered
from companion.games.hunt.rules import day, endings, fellowship
from companion.games.hunt.rules.state import State, with_areas, with_pair
from companion.games.hunt.terms import (
    BEARER,
    BREE,
    INFORMATION_DRAWN,
    REFRESH,
    STARTS,
    USUAL_FIGURES,
    Variants,
    read_owners,
)

LORD_POWER = 5
OPTIONS = (
    Option("players", "2", ("2", "3", "4", "5")),
    Option("figures", USUAL_FIGURES),
    Option("information", "1", ("0", "1", "2")),
    Option("fellowship", "3", ("3", "4")),
    Option("havens", "off", ON_OFF),
    Option("history", "off", ON_OFF),
    Option("board", "none"),
    Option("draw", "box", ("box", "app")),
    Option("nazgul", "off", ON_OFF),
    Option("deduction", "off", ON_OFF),
    Option("order", "book", ("book", "free")),
    Option("cards", "none", ("none", "practice")),
)


def first_state(options: Mapping[str, str], memory: Memory) -> State:
    remembered = read_remembered(memory)
    variants = Variants(
        players=int(options["players"]),
        information_given=int(options["information"]),
        havens=options["havens"] == "on",
        history=options["history"] == "on",
        order=options.get("order", "free"),  # A save from before the option has none.
        figures=_chosen_owners(options),
    )
    return State(
        variants,
        step="start" if remembered.starts else "starts",
        pool=int(options["fellowship"]),
        areas=remembered.areas,
        known_journeys=remembered.journeys,
        starts=remembered.starts,
    )


def _chosen_owners(options: Mapping[str, str]) -> tuple[int, ...]:
    text = options.get("figures", USUAL_FIGURES)
    owners = read_owners(int(options["players"]), text)
    if not owners and text != USUAL_FIGURES:
        raise Refusal(
            N_("For figures, give each Nazgûl’s player, as in 1122. Each player needs one.")
        )
    return owners


def with_area(state: State, location: str, area: str) -> State:
    known = with_pair(state.areas[state.part - 1], location, area)
    taught = (*state.areas_taught, (state.part, location, area))
    return replace(with_areas(state, known), areas_taught=taught)


def _name_starts(state: State, action: Action, log: Log) -> State:
    starts = read_tokens(action.words, STARTS)
    log.tell("starts", locations=starts)
    return replace(state, step="start", starts=starts, starts_taught=True)


def _start(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    start = read_number(action.word(0))
    action.require(
        start in state.starts,
        N_("Frodo starts on one of {starts}."),
        starts=", ".join(state.starts),
    )
    log.whisper(BEARER, "wrote", entry=start)
    return replace(state, step="information", journal=(start,))


def _draw_information(state: State, action: Action, log: Log) -> State:
    state = replace(state, information=read_tokens(action.words, INFORMATION_DRAWN))
    return (
        replace(state, step="give") if state.variants.information_given else day.begin_part(state)
    )


def _gifts(state: State) -> list[Action]:
    choices = combinations(state.information, state.variants.information_given)
    return [act("give", *tokens) for tokens in choices]


def _give(state: State, action: Action, log: Log) -> State:
    given = read_tokens(action.words, state.variants.information_given)
    if not set(given) <= set(state.information):
        raise Refusal(N_("You do not hold that token."))
    log.reveal("gave", locations=given)
    return day.begin_part(replace(state, found=given, powers=len(given)))


def _name_area(state: State, action: Action, log: Log) -> State:
    area = read_area(" ".join(action.words), state.part)
    return with_area(state, state.unplaced or "", area)


def _open_letter(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    log.tell("part-two")
    return replace(
        fellowship.joined(fellowship.joined(state, "merry"), "strider"),
        step="journey",
        resume="deeds",
        part=2,
        part_one_corruption=state.corruption,
        lord=state.powers >= LORD_POWER,
        day=0,
        turn=REFRESH,
        track=0,
        moved=False,
        drew_ally=False,
        actions_used=0,
        dice=(),
        answer=None,
        track_tokens=(),
        allies=(),
        lasting=(),
        merry_came_early=any(card.name == "merry" for card in state.company),
    )


def _finish_at_bree(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    return endings.finish(state, BREE, log)


# Where any numbers would do, the offers are examples and not the published tokens.
STEPS: dict[str, Step[State]] = {
    "starts": Step(BEARER, lambda state: [act("starts", 1, 2, 3)], {"starts": _name_starts}),
    "start": Step(
        BEARER,
        lambda state: [act("start", n) for n in state.starts],
        {"start": _start},
        private=True,
    ),
    "information": Step(
        BEARER,
        lambda state: [act("information", *range(first, 54, 10)) for first in (4, 5, 6)],
        {"information": _draw_information},
        private=True,
    ),
    "give": Step(BEARER, _gifts, {"give": _give}, private=True),
    "area": Step(
        BEARER,
        lambda state: [act("area", a) for a in areas_of(state.part)],
        {"area": _name_area},
        private=True,
    ),
    "letter": Step(
        BEARER,
        lambda state: [act("open")],
        {"open": _open_letter, "finish": _finish_at_bree},
        open_verbs=("open", "finish"),
    ),
}
