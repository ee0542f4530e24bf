"""One-pad play: no moves, only combats and a menu for what the app cannot see."""

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action
from companion.engine.events import TABLE, Log
from companion.engine.game import Step
from companion.games.confrontation.content import (
    ARAGORN,
    BALROG,
    FELLOWSHIP,
    GANDALF,
    SAURON,
    SEATS,
    SIDES,
    SPECIALS,
    TILE_OF,
    side_of,
)
from companion.games.confrontation.rules import endings, knowledge, pieces, specials
from companion.games.confrontation.rules.combat import abilities, retreats
from companion.games.confrontation.rules.state import (
    ABILITIES_PHASE,
    CARDS_PHASE,
    DEAD,
    NOBODY,
    SOMEWHERE,
    Combat,
    Stage,
    State,
    go,
    in_combat,
    seat_acting,
    with_side,
)
from companion.games.confrontation.rules.verbs import PASS, USE, offer

_WINNER = {"mordor": FELLOWSHIP, "shire": SAURON, "witch-king": SAURON}


def _idle(state: State, log: Log) -> State:
    if not pieces.living(state, SAURON):
        return endings.win(state, FELLOWSHIP, "no-move")
    return go(knowledge.conceal(state), "fighter")


def _naming(state: State, verb: str, side: int) -> list[Action]:
    """The same list whatever a secret Draft chose."""
    tiles = pieces.living(state, side)
    return [offer(verb, face) for tile in tiles for face in pieces.possible_faces(state, tile)]


def _could_be_in_play(state: State, face: str) -> bool:
    return state.where[TILE_OF[face]] != DEAD and knowledge.could_show(state, face)


def _can_end(state: State, reason: str) -> bool:
    if reason == "shire":
        return len(pieces.living(state, SAURON)) >= endings.SHIRE_FALLS_TO
    return reason == "mordor" or _could_be_in_play(state, "witch-king-v")


def _can_play(state: State, card: str) -> bool:
    if card == "gandalf-the-white":
        return state.where[GANDALF] == DEAD
    return card != "gwaihir" and (card != "king-revealed" or state.where[ARAGORN] != DEAD)


def _menu(state: State) -> list[Action]:
    ambushes = _could_be_in_play(state, "balrog")
    listed = [action for side in SIDES for action in _naming(state, "fighter", side)]
    listed += _naming(state, "ambush", FELLOWSHIP) if ambushes else []
    listed += [offer("special", c) for held in state.specials for c in held if _can_play(state, c)]
    listed += [offer("ending", reason) for reason in _WINNER if _can_end(state, reason)]
    return listed + [offer("ending", "no-move", seat) for seat in SEATS]


def _attacker(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    side = side_of(pieces.named_tile(action, 0))
    fighters = with_side((NOBODY, NOBODY), side, pieces.named_piece(state, action, 0, side))
    log.tell("fighter-named", side=SEATS[side])
    combat = Combat(side, SOMEWHERE, fighters, acting=1 - side)
    return replace(state, step="foe", side=side, combat=combat)


def _defender(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    side = state.fight.acting
    tile = pieces.named_piece(state, action, 0, side)
    return in_combat(state, "meet", fighters=with_side(state.fight.fighters, side, tile))


def _cancel(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    return replace(state, step="fighter", combat=None, mover=NOBODY)


def _has_balrog(state: State) -> bool:
    return state.where[BALROG] != DEAD and state.faces[BALROG] == "balrog"


def _victim(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    state = replace(state, mover=pieces.named_piece(state, action, 0, FELLOWSHIP))
    if state.where[BALROG] != DEAD and len(pieces.possible_faces(state, BALROG)) > 1:
        # A refusal here would tell everyone what a secret Draft chose, so Sauron confirms.
        return go(state, "ambush")
    return _ambush(state, USE, log)


def _ambush(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    if not _has_balrog(state):
        raise Refusal(N_("Only the Balrog, standing above the tunnel, can do that."))
    log.reveal("ambush", piece=state.faces[state.mover])
    state = pieces.defeat(knowledge.reveal(state, BALROG), state.mover, log)
    return replace(state, step="idle", mover=NOBODY)


def _special(state: State, action: Action, log: Log) -> State:
    decks = SPECIALS[state.rules.edition]
    card = action.choice(0, decks[FELLOWSHIP] + decks[SAURON])
    action.at_most(1)
    if not _can_play(state, card):
        raise Refusal(N_("That special card cannot be played now."))
    state = specials.spend(
        state, SAURON if card in decks[SAURON] else FELLOWSHIP, card, action, log
    )
    if card == "gandalf-the-white":
        log.reveal("gandalf-returned")
        return pieces.revive(state, GANDALF, SOMEWHERE, log)
    return state


def _ending(state: State, action: Action, log: Log) -> State:
    reason = action.choice(0, (*_WINNER, "no-move"))
    if reason == "no-move":
        action.at_most(2)
        return endings.win(state, 1 - SEATS.index(action.choice(1, SEATS)), reason)
    action.at_most(1)
    action.require(_can_end(state, reason), N_("Sauron lacks the characters for that ending."))
    return endings.win(state, _WINNER[reason], reason)


def standing_offers(state: State) -> list[Action]:
    """They stay open until a card is chosen, and are asked only before a choice of Sauron's."""
    return abilities.open_standing_actions(state) if _is_opening(state) else []


def _is_opening(state: State) -> bool:
    fight = state.fight
    is_in_time = fight.phase in (ABILITIES_PHASE, CARDS_PHASE)
    return is_in_time and not any(fight.played) and not any(fight.beaten)


def play_standing(state: State, action: Action, log: Log) -> State:
    if not _is_opening(state):
        raise Refusal(N_("That belongs to the start of a combat, before any card."))
    if action.verb == "special":
        return abilities.call_gwaihir(state, action, log)
    action.choice(0, abilities.SHOW_FRODO.words)
    action.at_most(1)
    return abilities.show_frodo(state, state.step, log)


def _stand(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    return in_combat(state, "sauron-text", is_opening_settled=True)


def _settle_with_frodo(state: State, action: Action, log: Log) -> State:
    return in_combat(play_standing(state, action, log), "sauron-text", is_opening_settled=True)


def _sauron_goes_ahead(state: State, action: Action, log: Log) -> State:
    """A script may leave `stand` out, and give Sauron's answer straight away."""
    state = abilities.saurons_choice(state)
    moves = (abilities.STEPS | retreats.STEPS)[state.step].moves
    if action.verb not in moves:
        raise Refusal(N_("The Fellowship settles its own text first."))
    return moves[action.verb](state, action, log)


def who_may_fight_on(state: State) -> str | None:
    """The last attacker, if it is still in the region, where another defender may stand."""
    last = state.last_combat
    if state.step != "fighter" or last is None or last.retreated[last.attacker]:
        return None
    tile = last.fighters[last.attacker]
    has_gone_home = state.faces[tile] == "shelob" and last.beaten[FELLOWSHIP]
    return None if state.where[tile] == DEAD or has_gone_home else state.faces[tile]


STAGES: dict[str, Stage] = {"idle": _idle}
STEPS: dict[str, Step[State]] = {
    "fighter": Step(
        TABLE,
        _menu,
        {"fighter": _attacker, "ambush": _victim, "special": _special, "ending": _ending},
    ),
    "ambush": Step(
        SEATS[SAURON],
        lambda state: (USE, PASS) if _has_balrog(state) else (PASS,),
        {"use": _ambush, "pass": _cancel},
        private=True,
    ),
    "opening": Step(
        seat_acting,
        lambda state: [*standing_offers(state), offer("stand")],
        {
            "special": play_standing,
            "reveal": _settle_with_frodo,
            "stand": _stand,
            **dict.fromkeys(("use", "pass", "retreat"), _sauron_goes_ahead),
        },
    ),
    "foe": Step(
        seat_acting,
        lambda state: [*_naming(state, "fighter", state.fight.acting), offer("cancel")],
        {"fighter": _defender, "cancel": _cancel},
    ),
}
