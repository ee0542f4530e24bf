"""Step 3 of a combat: a card each, then their texts, Sauron's first."""

from companion.common.words import N_
from companion.engine.action import Action
from companion.engine.events import Log
from companion.engine.game import Step
from companion.games.confrontation.content import CARDS, FELLOWSHIP, SAURON, SEATS, TEXT_CARDS
from companion.games.confrontation.rules.combat import questions, retreats
from companion.games.confrontation.rules.combat.abilities import text_in_force
from companion.games.confrontation.rules.state import (
    CARDS_PHASE,
    Stage,
    State,
    go,
    in_combat,
    seat_acting,
    with_side,
)
from companion.games.confrontation.rules.verbs import PASS, USE, offer

_MOUTHS_CARD = "4"
_IGNORED_AGAINST = {"frodo-v": TEXT_CARDS, "elrond": frozenset(("eye", "magic"))}


def _begin(state: State, log: Log) -> State:
    if state.fight.no_cards:
        return go(state, "compare")
    if text_in_force(state) == "gandalf":
        log.tell("gandalf-sees")
        return in_combat(state, "open-card", phase=CARDS_PHASE, acting=SAURON)
    return in_combat(state, "card", phase=CARDS_PHASE, acting=state.fight.attacker)


def _count_as(state: State, side: int, card: str, step: str) -> State:
    return in_combat(state, step, counted=with_side(state.fight.counted, side, card))


def _hand_offers(state: State) -> list[Action]:
    side = state.fight.acting
    rejected = state.fight.played[side]
    return [offer("card", card) for card in state.hand(side) if card != rejected]


def _lay(state: State, action: Action, step: str) -> State:
    fight, side = state.fight, state.fight.acting
    card = action.choice(0, CARDS[side])
    action.at_most(1)
    action.require(card not in state.discards[side], N_("That card is in the discards."))
    action.require(card != fight.played[side], N_("Saruman demands a different card."))
    played = with_side(fight.played, side, card)
    return in_combat(state, step, played=played, counted=with_side(fight.counted, side, card))


def _play_in_secret(state: State, action: Action, log: Log) -> State:
    state, side = _lay(state, action, "card"), state.fight.acting
    if not state.fight.played[1 - side]:
        log.tell("card-chosen", side=SEATS[side])
        return in_combat(state, "card", acting=1 - side)
    log.reveal("cards", cards=state.fight.played)
    return in_combat(state, "cards-shown", face_up=(True, True))


def _play_openly(state: State, action: Action, log: Log) -> State:
    """Against Gandalf, and Gandalf's own reply, and the card that Variant Saruman demands."""
    state, side = _lay(state, action, "open-card"), state.fight.acting
    card = state.fight.played[side]
    log.reveal("card", side=SEATS[side], card=card)
    replacing = state.fight.face_up[side]
    state = in_combat(state, "open-card", face_up=with_side(state.fight.face_up, side, True))
    if side == FELLOWSHIP:
        return go(state, "sauron-card" if replacing else "cards-shown")
    if card == "magic" and not is_ignored(state, card):
        return _magic(state, SAURON, "gandalf-replies", log)
    return go(state, "gandalf-replies")


def _shown(state: State, log: Log) -> State:
    face, fight = state.fighter(SAURON), state.fight
    if face == "saruman-v" and len(state.hand(FELLOWSHIP)) > 1:
        return in_combat(state, "reject", acting=SAURON, then="sauron-card")
    if face == "mouth-of-sauron" and fight.counted[SAURON] != _MOUTHS_CARD:
        return in_combat(state, "mouth", acting=SAURON, then="sauron-card")
    return go(state, "sauron-card")


def _reject(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    log.tell("rejected", card=state.fight.played[FELLOWSHIP])
    return in_combat(state, "open-card", acting=FELLOWSHIP)


def _mouth(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    log.tell("mouth")
    if _MOUTHS_CARD not in state.discards[SAURON]:
        played = with_side(state.fight.played, SAURON, _MOUTHS_CARD)
        state = in_combat(state, state.step, played=played)
    return _count_as(state, SAURON, _MOUTHS_CARD, "sauron-card")


def _magic_cards(state: State, side: int) -> list[str]:
    # Magic lies in the discards only if the table let it be played twice.
    return [card for card in state.discards[side] if card != "magic"]


def _magic(state: State, side: int, then: str, log: Log) -> State:
    cards = _magic_cards(state, side)
    if not cards:
        log.tell("magic-fails", side=SEATS[side])
        return _count_as(state, side, "", then)
    state = in_combat(state, "magic", acting=side, then=then)
    if state.rules.pad and len(cards) == 1:
        return _choose_for_magic(state, offer("card", cards[0]), log)
    return state


def _choose_for_magic(state: State, action: Action, log: Log) -> State:
    side = state.fight.acting
    card = action.choice(0, [card for card in CARDS[side] if card != "magic"])
    action.at_most(1)
    action.require(card in state.discards[side], N_("Magic takes a card from the discards."))
    log.reveal("magic", side=SEATS[side], card=card)
    return _count_as(state, side, card, state.fight.then)


def _retreat(state: State, side: int, then: str, log: Log) -> State:
    question = questions.CAN_RETREAT[side]
    is_open = questions.answer(state, question)
    if is_open is None:
        return questions.ask(state, question)
    if not is_open:
        log.tell("no-retreat", side=SEATS[side])
        return go(state, then)
    exits = questions.exits(state, side, questions.CARD_RETREAT[side])
    return retreats.must_retreat(state, side, exits, then, log)


def is_ignored(state: State, card: str) -> bool:
    if state.fighter(SAURON) == "cave-troll":
        return True
    return card in _IGNORED_AGAINST.get(text_in_force(state), ())


def _sauron_card(state: State, log: Log) -> State:
    theirs, card = state.fight.counted
    if is_ignored(state, card):
        troll = state.fighter(SAURON) == "cave-troll"
        log.tell("ignored", card=card, piece=state.fighter(SAURON if troll else FELLOWSHIP))
        return _count_as(state, SAURON, "", "fellowship-card")
    if card == "magic":
        return _magic(state, SAURON, "sauron-card", log)
    if card == "retreat":
        return _retreat(state, SAURON, "fellowship-card", log)
    if card == "eye" and theirs in TEXT_CARDS:
        log.tell("eye", card=theirs)
        return _count_as(state, FELLOWSHIP, "", "fellowship-card")
    if card == "eye":
        log.tell("eye-idle")
    return go(state, "fellowship-card")


def _fellowship_card(state: State, log: Log) -> State:
    card, theirs = state.fight.counted
    if card == "magic":
        return _magic(state, FELLOWSHIP, "fellowship-card", log)
    if card == "retreat":
        return _retreat(state, FELLOWSHIP, "cards-done", log)
    if card == "sacrifice" and state.fight.retreated[SAURON]:
        log.tell("sacrifice-idle")
    elif card == "sacrifice":
        log.tell("sacrifice")
        return in_combat(state, "losses", beaten=(True, True))
    elif card == "cloak" and theirs.isdigit():
        log.tell("cloak", card=theirs)
        return _count_as(state, SAURON, "", "cards-done")
    elif card == "cloak":
        log.tell("cloak-idle")
    return go(state, "cards-done")


STAGES: dict[str, Stage] = {
    "cards": _begin,
    "gandalf-replies": lambda state, log: in_combat(state, "open-card", acting=FELLOWSHIP),
    "cards-shown": _shown,
    "sauron-card": _sauron_card,
    "fellowship-card": _fellowship_card,
    "cards-done": lambda state, log: go(
        state, "finish" if any(state.fight.retreated) else "compare"
    ),
}
STEPS: dict[str, Step[State]] = {
    "card": Step(seat_acting, _hand_offers, {"card": _play_in_secret}, private=True),
    "open-card": Step(seat_acting, _hand_offers, {"card": _play_openly}),
    "reject": Step(
        seat_acting, lambda state: (USE, PASS), {"use": _reject, "pass": retreats.decline}
    ),
    "mouth": Step(
        seat_acting, lambda state: (USE, PASS), {"use": _mouth, "pass": retreats.decline}
    ),
    "magic": Step(
        seat_acting,
        lambda state: [offer("card", card) for card in _magic_cards(state, state.fight.acting)],
        {"card": _choose_for_magic},
    ),
}
