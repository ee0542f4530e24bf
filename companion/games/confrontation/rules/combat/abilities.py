"""Steps 1 and 2 of a combat: the fighters are revealed, and their texts apply."""

from collections.abc import Callable

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action
from companion.engine.events import Log
from companion.engine.game import Move, Step
from companion.games.confrontation.content import (
    FELLOWSHIP,
    FRODO,
    GANDALF,
    SAM,
    SAURON,
    SEATS,
    TILE_OF,
)
from companion.games.confrontation.rules import knowledge, pieces, specials
from companion.games.confrontation.rules.combat import questions, retreats
from companion.games.confrontation.rules.state import (
    ABILITIES_PHASE,
    Stage,
    State,
    go,
    in_combat,
    seat_acting,
)
from companion.games.confrontation.rules.verbs import PASS, USE, offer

GWAIHIR = offer("special", "gwaihir")
SHOW_FRODO = offer("reveal", "frodo")
_DEFEATS_OUTRIGHT = {
    "merry": TILE_OF["witch-king"],
    "legolas": TILE_OF["flying-nazgul"],
    "gimli": TILE_OF["orcs"],
}


def text_in_force(state: State) -> str:
    """The Fellowship's fighter, unless the Warg silences its text."""
    return "" if state.fighter(SAURON) == "warg" else state.fighter(FELLOWSHIP)


def _meet(state: State, log: Log) -> State:
    fight = state.fight
    log.reveal(
        "combat",
        side=SEATS[fight.attacker],
        piece=state.fighter(fight.attacker),
        foe=state.fighter(1 - fight.attacker),
    )
    for tile in fight.fighters:
        state = knowledge.reveal(state, tile)
    state = in_combat(state, "fellowship-text", phase=ABILITIES_PHASE, is_gwaihir_declined=False)
    if not text_in_force(state):
        log.tell("warg", piece=state.fighter(FELLOWSHIP))
    # With one pad Gwaihir is a standing action, unless the combat would leave no time for it.
    if gwaihir_is_ready(state) and (not state.rules.pad or _could_end_at_once(state)):
        return _choice(state, "gwaihir", FELLOWSHIP, "fellowship-text")
    return state


def _choice(state: State, step: str, side: int, otherwise: str) -> State:
    return in_combat(state, step, acting=side, then=otherwise)


def _gwaihir_exits(state: State) -> tuple[str, ...]:
    return questions.exits(state, FELLOWSHIP, "sideways", "backward")


def gwaihir_is_ready(state: State) -> bool:
    held = "gwaihir" in state.specials[FELLOWSHIP]
    return held and bool(text_in_force(state) and _gwaihir_exits(state))


def _could_end_at_once(state: State) -> bool:
    face = state.fighter(FELLOWSHIP)
    if face == "boromir" or _DEFEATS_OUTRIGHT.get(face) == state.fight.fighters[SAURON]:
        return True
    may_refuse_cards = state.fighter(SAURON) == "saruman"
    return may_refuse_cards or _gandalf_meets_saruman(state) or _orcs_attack(state)


def call_gwaihir(state: State, action: Action, log: Log) -> State:
    action.choice(0, GWAIHIR.words)
    action.at_most(1)
    action.require(text_in_force(state), N_("Gwaihir cannot be played against the Warg."))
    state = specials.spend(state, FELLOWSHIP, "gwaihir", action, log)
    return retreats.must_retreat(state, FELLOWSHIP, _gwaihir_exits(state), "finish", log)


def _decline_gwaihir(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    return in_combat(state, state.fight.then, is_gwaihir_declined=True)


def open_standing_actions(state: State) -> list[Action]:
    """With one pad: the Fellowship's choices at the start of a combat, until it declines them."""
    fight, listed = state.fight, []
    if fight.is_opening_settled:
        return []
    if gwaihir_is_ready(state) and not fight.is_gwaihir_declined:
        listed.append(GWAIHIR)
    if sam_may_show_frodo(state):
        listed.append(SHOW_FRODO)
    return listed


def _frodo(state: State, log: Log) -> State:
    classic = state.fighter(FELLOWSHIP) == "frodo"
    exits = questions.exits(state, FELLOWSHIP, "sideways") if classic else ()
    if knowledge.could_show(state, "sam") and questions.could_be_near(state, SAM):
        return in_combat(state, "bodyguard", acting=FELLOWSHIP, exits=exits, then="sauron-text")
    return retreats.may_flee(state, FELLOWSHIP, exits, "sauron-text")


def _sam_is_there(state: State) -> bool:
    return state.faces[SAM] == "sam" and questions.is_near(state, SAM)


def _step_in(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    if not _sam_is_there(state):
        raise Refusal(N_("Only the Classic Sam, in Frodo’s region, can take his place."))
    state = pieces.show(state, SAM, log, "stepped-in")
    fighters = (SAM, state.fight.fighters[SAURON])
    return in_combat(state, "sauron-text", fighters=fighters, sam_strong=True, exits=())


def _bodyguard_offers(state: State) -> list[Action]:
    return [*retreats.offers(state), *([USE] if _sam_is_there(state) else []), PASS]


def _sam(state: State, log: Log) -> State:
    if not state.rules.pad and questions.could_be_near(state, FRODO):
        return _choice(state, "sam-strength", FELLOWSHIP, "sauron-text")
    return go(state, "sauron-text")


def sam_may_show_frodo(state: State) -> bool:
    fight = state.fight
    defends = text_in_force(state) == "sam" and fight.attacker == SAURON
    return defends and not fight.sam_strong and questions.is_near(state, FRODO)


def show_frodo(state: State, then: str, log: Log) -> State:
    if not sam_may_show_frodo(state):
        raise Refusal(N_("Only Frodo, in the same region, can give Sam his strength."))
    return in_combat(pieces.show(state, FRODO, log, "sam-strong"), then, sam_strong=True)


def _use_frodo(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    return show_frodo(state, "sauron-text", log)


def _fleeing(direction: str) -> Stage:
    return lambda state, log: retreats.may_flee(
        state, FELLOWSHIP, questions.exits(state, FELLOWSHIP, direction), "sauron-text"
    )


def _smeagol(state: State, log: Log) -> State:
    if questions.stand_ins(state):
        return _choice(state, "swap", FELLOWSHIP, "sauron-text")
    return go(state, "sauron-text")


def _swap_offers(state: State) -> list[Action]:
    tiles = questions.stand_ins(state)
    if state.rules.pad:
        faces = [face for tile in tiles for face in pieces.possible_faces(state, tile)]
    else:
        faces = [state.faces[tile] for tile in tiles]
    return [*(offer("swap", face) for face in faces), PASS]


def _swap(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    fight = state.fight
    smeagol, tile = fight.fighters[FELLOWSHIP], pieces.named_piece(state, action, 0, FELLOWSHIP)
    if tile == smeagol:
        raise Refusal(N_("That character is there already."))
    action.require(
        tile in questions.stand_ins(state),
        N_("Sméagol changes places with a character in an adjacent region."),
    )
    refuge = state.where[tile]
    state = pieces.put(pieces.show(state, tile, log, "swapped"), tile, fight.region, log)
    state = pieces.put(state, smeagol, refuge, log)
    return in_combat(state, "meet", fighters=(tile, fight.fighters[SAURON]))


def _aragorn(state: State, log: Log) -> State:
    if _orcs_attack(state):
        first = questions.answer(state, "first-attack")
        if first is None:
            return questions.ask(state, "first-attack")
        if first:
            return go(state, "sauron-text")
    return _choice(state, "no-cards", FELLOWSHIP, "sauron-text")


def _forbid_cards(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    log.tell("no-cards", piece=state.fighter(state.fight.acting))
    return in_combat(state, state.fight.then, no_cards=True)


_WHEN_ATTACKING: dict[str, Stage] = {
    "pippin": _fleeing("backward"),
    "faramir": _fleeing("sideways"),
}
_WHEN_ATTACKED: dict[str, Stage] = {
    "frodo": _frodo,
    "frodo-v": _frodo,
    "sam": _sam,
    "smeagol": _smeagol,
    "aragorn-v": _aragorn,
}


def _fellowship_text(state: State, log: Log) -> State:
    face, fight = text_in_force(state), state.fight
    if face == "boromir":
        log.tell("boromir")
        return in_combat(state, "losses", beaten=(True, True))
    if _DEFEATS_OUTRIGHT.get(face) == fight.fighters[SAURON]:
        return _outright(state, FELLOWSHIP, log)
    text = (_WHEN_ATTACKING if fight.attacker == FELLOWSHIP else _WHEN_ATTACKED).get(face)
    return text(state, log) if text else go(state, "sauron-text")


def _outright(state: State, winner: int, log: Log) -> State:
    log.tell("outright", piece=state.fighter(winner), foe=state.fighter(1 - winner))
    return in_combat(state, "losses", beaten=(winner == SAURON, winner == FELLOWSHIP))


def _orcs_attack(state: State) -> bool:
    return state.fighter(SAURON) == "orcs" and state.fight.attacker == SAURON


def _gandalf_meets_saruman(state: State) -> bool:
    return state.fighter(SAURON) == "saruman-v" and state.fight.fighters[FELLOWSHIP] == GANDALF


def _sauron_text(state: State, log: Log) -> State:
    first_blow = _orcs_attack(state) and questions.answer(state, "first-attack")
    if first_blow is None:
        return questions.ask(state, "first-attack")
    if first_blow or _gandalf_meets_saruman(state):
        return _outright(state, SAURON, log)
    chosen = saurons_choice(state)
    if state.rules.pad and chosen.step != "cards" and open_standing_actions(state):
        # The Fellowship's text comes first, and Sauron chooses knowing what came of it.
        return _choice(state, "opening", FELLOWSHIP, "sauron-text")
    return chosen


def saurons_choice(state: State) -> State:
    """The step at which his fighter's text gives him one, or else the cards."""
    face = state.fighter(SAURON)
    if face == "gollum":
        return retreats.may_flee(state, SAURON, questions.exits(state, SAURON, "forward"), "cards")
    if face == "saruman" and not state.fight.no_cards:
        return _choice(state, "no-cards", SAURON, "cards")
    return go(state, "cards")


def _optional(
    offers: Callable[[State], list[Action]],
    private: bool | Callable[[State], bool] = False,
    **moves: Move[State],
) -> Step[State]:
    return Step(seat_acting, offers, {**moves, "pass": retreats.decline}, private=private)


STAGES: dict[str, Stage] = {
    "meet": _meet,
    "fellowship-text": _fellowship_text,
    "sauron-text": _sauron_text,
}
STEPS: dict[str, Step[State]] = {
    "gwaihir": Step(
        seat_acting,
        lambda state: [GWAIHIR, PASS],
        {"special": call_gwaihir, "pass": _decline_gwaihir},
    ),
    "bodyguard": _optional(
        _bodyguard_offers, retreat=retreats.flee, use=_step_in, private=questions.may_name_a_secret
    ),
    "sam-strength": _optional(
        lambda state: [USE, PASS] if sam_may_show_frodo(state) else [PASS],
        use=_use_frodo,
        private=questions.tracks_pieces,
    ),
    "swap": _optional(_swap_offers, swap=_swap, private=questions.tracks_pieces),
    "no-cards": _optional(lambda state: [USE, PASS], use=_forbid_cards),
}
