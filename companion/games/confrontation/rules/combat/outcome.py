"""Step 4 of a combat, and its end: the sums, the losses and the discards."""

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action
from companion.engine.events import Log
from companion.engine.game import Step
from companion.games.confrontation.board import GONDOR
from companion.games.confrontation.content import (
    CARDS,
    FELLOWSHIP,
    GANDALF,
    SAURON,
    SEATS,
    SIDES,
    STRENGTH,
)
from companion.games.confrontation.rules import endings, knowledge, pieces
from companion.games.confrontation.rules.combat import questions, retreats, strength
from companion.games.confrontation.rules.combat.abilities import text_in_force
from companion.games.confrontation.rules.state import (
    STRENGTH_PHASE,
    Combat,
    Stage,
    State,
    go,
    in_combat,
    seat_acting,
    with_side,
)
from companion.games.confrontation.rules.verbs import PASS, USE


def _verdict(terms: tuple[list[int], list[int]], help_given: int = 0) -> tuple[bool, bool]:
    lead = sum(terms[FELLOWSHIP]) + help_given - sum(terms[SAURON])
    return lead <= 0, lead >= 0


def _gandalf_could_help(state: State) -> bool:
    fight = state.fight
    if fight.helped is not None or fight.fighters[FELLOWSHIP] == GANDALF:
        return False
    if not text_in_force(state) or not knowledge.could_show(state, "gandalf-v"):
        return False
    return questions.could_be_near(state, GANDALF, next_door=True)


def _compare(state: State, log: Log) -> State:
    state, text = in_combat(state, "compare", phase=STRENGTH_PHASE), text_in_force(state)
    could_help = _gandalf_could_help(state)
    at_home = strength.is_at_home(state)
    terms = strength.terms(state, bool(at_home))
    if at_home is None:
        stronger = strength.terms(state, True)
        if any(_verdict(terms, more) != _verdict(stronger, more) for more in (0, could_help)):
            return questions.ask(state, strength.AT_HOME[text][0])
    if could_help and (not state.rules.pad or _verdict(terms) != _verdict(terms, 1)):
        return in_combat(state, "gandalf", acting=FELLOWSHIP, then="compare", helped=False)
    for side in SIDES:
        if terms[side][0] != STRENGTH[state.fighter(side)] and not (
            side == FELLOWSHIP and state.fight.sam_strong
        ):
            log.tell("strength", piece=state.fighter(side), strength=terms[side][0])
    log.tell("sum", pieces=[state.fighter(side) for side in SIDES], terms=list(terms))
    if at_home is None:
        log.tell("anywhere")
    totals = sum(terms[FELLOWSHIP]), sum(terms[SAURON])
    return in_combat(state, "losses", totals=totals, beaten=_verdict(terms))


def _gandalf_is_near(state: State) -> bool:
    return state.faces[GANDALF] == "gandalf-v" and questions.is_near(state, GANDALF, next_door=True)


def _help(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    if not _gandalf_is_near(state):
        raise Refusal(N_("Only the Variant Gandalf, in this region or next to it, can help."))
    return in_combat(pieces.show(state, GANDALF, log, "helped"), "compare", helped=True)


def _losses(state: State, log: Log) -> State:
    fight, foe = state.fight, state.fighter(SAURON)
    if fight.beaten[FELLOWSHIP]:
        state = pieces.defeat(state, fight.fighters[FELLOWSHIP], log, by_warg=foe == "warg")
    if not fight.beaten[SAURON]:
        return go(state, "shelob" if foe == "shelob" else "finish")
    if foe == "wormtongue" and not state.ending:
        return retreats.may_flee(state, SAURON, questions.empty_behind_sauron(state), "fall")
    return _fall(state, log)


def _fall(state: State, log: Log) -> State:
    state = pieces.defeat(state, state.fight.fighters[SAURON], log)
    return in_combat(state, "finish", beaten=with_side(state.fight.beaten, SAURON, True))


def _shelob(state: State, log: Log) -> State:
    closed = questions.answer(state, "gondor-closed")
    if closed is None:
        return questions.ask(state, "gondor-closed")
    if closed:
        log.tell("shelob-barred")
        return _fall(state, log)
    if state.fight.region != GONDOR:
        log.tell("shelob-returns")
        if not state.rules.pad:
            state = pieces.put(state, state.fight.fighters[SAURON], GONDOR, log)
    return go(state, "finish")


def clear_away(state: State, log: Log) -> State:
    """Discard the cards, refill an empty hand, and hide the survivors."""
    fight, discards = state.fight, state.discards
    for side, card in enumerate(fight.played):
        if card and card not in discards[side]:
            pile = (*discards[side], card)
            if len(pile) == len(CARDS[side]):
                log.tell("refilled", side=SEATS[side])
                pile = ()
            discards = with_side(discards, side, pile)
    log.tell("combat-over")
    earlier: tuple[Combat, ...] = ()
    if state.last_combat and state.fought and not state.rules.pad:
        earlier = (*state.earlier_combats, state.last_combat)
    state = replace(
        state,
        combat=None,
        last_combat=fight,
        earlier_combats=earlier,
        discards=discards,
        fought=state.fought + 1,
    )
    return knowledge.conceal(pieces.record(state, log) if any(fight.played) else state)


def _finish(state: State, log: Log) -> State:
    state = endings.check_goals(clear_away(state, log))
    return go(state, "idle" if state.rules.pad else "engage")


STAGES: dict[str, Stage] = {
    "compare": _compare,
    "losses": _losses,
    "fall": _fall,
    "shelob": _shelob,
    "finish": _finish,
}
STEPS: dict[str, Step[State]] = {
    "gandalf": Step(
        seat_acting,
        lambda state: (USE, PASS) if _gandalf_is_near(state) else (PASS,),
        {"use": _help, "pass": retreats.decline},
        private=questions.may_name_a_secret,
    )
}
