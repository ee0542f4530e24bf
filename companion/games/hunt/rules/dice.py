"""The action dice: their faces, rolling them, and what each face may pay for."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.games.hunt.rules.state import State
from companion.games.hunt.terms import BLANK, DICE, FACES, LORD_FACES, SIDES, Die, fresh_pool

ALL_FACES = (*FACES, BLANK, *LORD_FACES)
LORDS_DIE_IS_FIXED = N_("The Lord’s die cannot be cancelled, changed or rolled again.")

# The order is the order of spending: a Shadow goes last.
_SHADOWS = ("shadow", "morgul-shadow")
AS_SWORD = ("sword", BLANK, "lord-sword", *_SHADOWS)
AS_RING = ("ring", BLANK, "lord-ring", *_SHADOWS)
AS_SORCERY = ("sorcery", BLANK, "lord-sorcery", *_SHADOWS)
FOR_PERCEPTION = ("ring", BLANK, "lord-ring", "morgul-ring", *_SHADOWS)
CHEAPEST_FIRST = (
    *("sorcery", "lord-sorcery", "sweep", BLANK, "ring", "sword"),
    *("lord-ring", "lord-sword", "morgul-ring", *_SHADOWS),
)


def unspent(dice: Sequence[Die]) -> list[str]:
    return [die.face for die in dice if not die.spent]


def first_unspent(dice: Sequence[Die], faces: Sequence[str]) -> str | None:
    left = unspent(dice)
    return next((face for face in faces if face in left), None)


def position_of(dice: Sequence[Die], face: str, taken: Sequence[int] = ()) -> int | None:
    for wanted in (face, BLANK) if face in FACES and face != "shadow" else (face,):
        for index, die in enumerate(dice):
            if die.face == wanted and not die.spent and index not in taken:
                return index
    return None


def spend(state: State, faces: Sequence[str], action: Action) -> State:
    dice = list(state.dice)
    for face in faces:
        index = position_of(dice, face)
        action.require(index is not None, N_("No such die is left in today’s pool."))
        if index is not None:
            dice[index] = replace(dice[index], spent=True)
    return replace(state, dice=tuple(dice))


def throw(state: State, random: Random) -> Action:
    if state.rerolling:
        return act("roll", *(random.choice(SIDES) for _die in state.rerolling))
    return act("roll", *fresh_pool(random, with_lord=state.lord))


def roll_examples(state: State) -> list[Action]:
    return [throw(state, Random(example)) for example in range(3)]


def read_roll(state: State, action: Action) -> tuple[Die, ...]:
    """`roll` and six faces, or `roll shadows N`; then the Lord's face if he is in play."""
    if action.word(0) == "shadows":
        shadows = action.number(1, 0, DICE)
        faces, used = [BLANK] * (DICE - shadows) + ["shadow"] * shadows, 2
    else:
        faces, used = _read_faces(action, DICE), DICE
    if state.lord:
        if len(action.words) == used:
            raise Refusal(N_("The Lord is in play: give his die’s face too."))
        faces.append(action.choice(used, LORD_FACES))
    action.at_most(used + state.lord)
    return tuple(map(Die, faces))


def reroll(state: State, action: Action, log: Log) -> State:
    action.at_most(len(state.rerolling))
    faces = _read_faces(action, len(state.rerolling))
    dice = list(state.dice)
    for index, face in zip(state.rerolling, faces, strict=True):
        dice[index] = Die(face)
    log.reveal("rerolled", faces=faces)
    return replace(state, dice=tuple(dice), rerolling=(), step=state.resume, resume="")


def _read_faces(action: Action, count: int) -> list[str]:
    return [action.choice(index, FACES) for index in range(count)]
