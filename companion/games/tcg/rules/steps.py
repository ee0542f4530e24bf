"""The steps of each depth, and what follows by itself after an action."""

from collections.abc import Callable, Mapping, Sequence

from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.engine.game import CHANCE, Move, Step
from companion.games.tcg.cards import examples
from companion.games.tcg.rules import (
    archery,
    assignment,
    in_play,
    path,
    playing,
    ring,
    setup,
    skirmishes,
    tallies,
    turn,
    wounds,
)
from companion.games.tcg.rules.state import State, asked, check_begun
from companion.games.tcg.rules.turn import NEXT
from companion.games.tcg.terms import FULL, LIGHT, seat_of

Rule = Callable[[State, Log], State]
Offers = Callable[[State], Sequence[Action]]
Moves = Mapping[str, Move[State]]
StepParts = dict[str, tuple[Offers, Moves]]
_PASS = act("pass")
_CLEAR = act("clear")


def _without_words(rule: Rule) -> Move[State]:
    """A verb that takes no words."""

    def move(state: State, action: Action, log: Log) -> State:
        action.at_most(0)
        return rule(state, log)

    return move


def _always(*actions: Action) -> Offers:
    return lambda state: actions


def _to(step: str) -> Move[State]:
    return _without_words(lambda state, log: turn.go(state, step))


def _once_begun(move: Move[State]) -> Move[State]:
    def checked(state: State, action: Action, log: Log) -> State:
        check_begun(state)
        return move(state, action, log)

    return checked


_BOTH: StepParts = {
    "site": (path.offers, {"site": path.describe_site, "play": playing.play}),
    "sam": (
        ring.sam_offers,
        {"sam": _without_words(ring.sam_takes_it), "lose": _without_words(ring.give_up)},
    ),
    "regroup": (
        lambda state: [NEXT, act("move")] if path.may_move_again(state) else [NEXT],
        {"next": _without_words(turn.end), "move": path.move_again},
    ),
}
_LIGHT: StepParts = {
    "starting": (
        _always(*(act("companions", count) for count in setup.USUAL_COMPANIONS)),
        {"companions": setup.count_companions},
    ),
    "fellowship": (
        lambda state: (
            [NEXT] if in_play.has_nine(state, state.free) else [NEXT, act("companion", 2)]
        ),
        {"next": _to("moving")},
    ),
    "shadow": (
        lambda state: [NEXT, _CLEAR] if turn.may_clear(state) else [NEXT],
        {"next": _without_words(turn.after_shadow_phase), "clear": turn.clear},
    ),
    "maneuver": (
        _always(NEXT, _CLEAR, _PASS),
        {"next": _to("archery"), "clear": turn.clear, "pass": turn.pass_action},
    ),
    "archery": (_always(NEXT, _CLEAR), {"next": _to("assignment"), "clear": turn.clear}),
    "assignment": (_always(NEXT, _CLEAR), {"next": _to("skirmish"), "clear": turn.clear}),
    "skirmish": (
        lambda state: [NEXT, *([] if state.fierce else [act("fierce")]), act("fight", 7, 5), _PASS],
        {
            "next": _without_words(turn.regroup),
            "fierce": tallies.fierce,
            "fight": tallies.fight,
            "pass": turn.pass_action,
        },
    ),
}
_ASSIGN: Moves = {"next": _without_words(assignment.hand_on), "assign": assignment.assign}
_FULL: StepParts = {
    "starting": (
        lambda state: [*([NEXT] if state.free.bearer else []), *examples.offers(state)],
        {"next": _without_words(setup.finish_fellowship)},
    ),
    "sanctuary": (
        lambda state: [NEXT, *wounds.heal_offers(state)],
        {"next": _without_words(wounds.leave_sanctuary), "heal": wounds.heal_by_rule},
    ),
    "fellowship": (
        lambda state: [NEXT, *wounds.heal_offers(state), *examples.offers(state)],
        {"next": _to("moving"), "heal": wounds.heal_by_rule, "transfer": playing.transfer},
    ),
    "shadow": (
        lambda state: [NEXT, *examples.offers(state)],
        {"next": _without_words(turn.after_shadow_phase)},
    ),
    "maneuver": (
        _always(NEXT, _PASS),
        {
            "next": _without_words(lambda state, log: turn.unless_no_minion(state, "archery", log)),
            "pass": turn.pass_action,
        },
    ),
    "archery": (_always(NEXT), {"next": _without_words(archery.fire)}),
    "archery-fellowship": (archery.wound_offers, {"wound": archery.take_arrow}),
    "archery-target": (archery.target_offers, {"target": archery.choose_target}),
    "archery-minions": (archery.wound_offers, {"wound": archery.take_arrow}),
    "assignment": (assignment.offers, _ASSIGN),
    "shadow-assignment": (assignment.offers, _ASSIGN),
    "ambush": (
        _always(NEXT, act("decline")),
        {
            "next": _without_words(assignment.spring_ambush),
            "decline": _without_words(assignment.decline_ambush),
        },
    ),
    "skirmishes": (
        skirmishes.offers,
        {"next": _without_words(skirmishes.take_next), "skirmish": skirmishes.choose},
    ),
    "skirmish": (
        _always(NEXT, _PASS),
        {"next": _without_words(skirmishes.resolve), "pass": turn.pass_action},
    ),
    "threats": (wounds.threat_offers, {"wound": wounds.take_threat}),
    "bearer": (
        wounds.bearer_offers,
        {
            "next": _without_words(wounds.bearer_takes_all),
            "wound": _without_words(wounds.bearer_takes_wound),
            "burden": wounds.bearer_takes_burden,
        },
    ),
}
_IN_ANY_STEP: Moves = {
    "twilight": tallies.add,
    "spend": tallies.spend,
    "ring": ring.wear,
    "burden": _without_words(ring.add_burden),
    "reshuffle": tallies.reshuffle,
}
_IN_ANY_LIGHT_STEP: Moves = {"companion": tallies.companion_joins, "killed": tallies.killed}


def _step(depth: str, offers: Offers, own: Moves) -> Step[State]:
    shared = {**_IN_ANY_STEP, **(_IN_ANY_LIGHT_STEP if depth == LIGHT else {})}
    moves = {**own, **{verb: _once_begun(m) for verb, m in shared.items() if verb not in own}}
    return Step(
        lambda state: seat_of(asked(state)[1]),
        lambda state: [*offers(state), *(tallies.offers(state) if state.turn else ())],
        moves | ({"play": playing.play} if depth == FULL else {}),
    )


STEPS = {
    depth: {
        "first": Step(CHANCE, setup.first_offers, {"first": setup.choose_first}),
        **{name: _step(depth, *parts) for name, parts in (_BOTH | own).items()},
    }
    for depth, own in ((LIGHT, _LIGHT), (FULL, _FULL))
}
_AUTOMATIC_RULES: dict[str, dict[str, Rule]] = {
    LIGHT: {"moving": path.move},
    FULL: {
        "moving": path.move,
        "sanctuary": wounds.leave_sanctuary_if_done,
        "archery-fellowship": archery.go_on,
        "archery-target": archery.go_on,
        "archery-minions": archery.go_on,
        "shadow-assignment": assignment.hand_on_if_done,
        "skirmish": skirmishes.resolve_if_a_side_is_gone,
        "resolving": skirmishes.close,
    },
}


def current(state: State) -> Step[State]:
    return STEPS[state.depth][asked(state)[0]]


def is_an_answer(state: State, action: Action) -> bool:
    """What a card's text may have any player do, whoever is acting."""
    if action.verb == "play":
        return bool(state.turn) and action.words[:1] != ("site",)
    step = asked(state)[0]
    is_the_steps_own = (step, action.verb) == ("bearer", "burden")
    return action.verb in (*_IN_ANY_STEP, "killed") and not is_the_steps_own


def settle(state: State, log: Log) -> State:
    """Applies what needs no decision, until a player has one. A rule at rest returns its state."""
    while state.turn and not state.winner:
        for rule in (wounds.kill_the_dying, wounds.drop_idle_threats, ring.corrupt, _go_on):
            if (after := rule(state, log)) is not state:
                state = after
                break
        else:
            break
    return state


def _go_on(state: State, log: Log) -> State:
    if asked(state)[0] != state.step:
        return state
    if state.free.out and state.step not in ("shadow", "regroup"):
        return turn.regroup(state, log)
    if state.player(state.actor).out and state.step in _WITHOUT_THE_ACTOR:
        return _WITHOUT_THE_ACTOR[state.step](state, log)
    if state.step in state.skipped:
        return turn.unless_no_minion(state, turn.AFTER_A_SKIPPED[state.step], log)
    onward = _AUTOMATIC_RULES[state.depth].get(state.step)
    return onward(state, log) if onward else state


_WITHOUT_THE_ACTOR: dict[str, Rule] = {
    "shadow": turn.after_shadow_phase,
    "maneuver": lambda state, log: turn.go(state, "maneuver"),
    "skirmish": lambda state, log: turn.go(state, "skirmish"),
    "regroup": lambda state, log: turn.go(state, "regroup", state.living[0]),
}
