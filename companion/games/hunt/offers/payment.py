"""Which of the day's dice pay for a question, and what else a die can do."""

from collections.abc import Sequence

from companion.engine.action import Action
from companion.games.hunt.rules import dice, questions, wraiths
from companion.games.hunt.terms import DICE, LORD_FACES, NAZGUL, Kind
from companion.games.hunt.views import TableView


def usual_kind(view: TableView) -> Kind:
    """The best question that costs nothing."""
    return "hunt" if view.night_move else "search"


def is_free(view: TableView, kind: Kind) -> bool:
    return kind == "search" or (kind == "hunt" and view.night_move)


def may_pair_dice(view: TableView) -> bool:
    return view.powers >= questions.TWO_DICE_POWER


def lord_may_hunt(view: TableView) -> bool:
    return view.lord and not view.lord_hunted


def can_pay(kind: Kind, faces: Sequence[str]) -> bool:
    return len(faces) == 2 or (len(faces) == 1 and faces[0] in questions.FACES_FOR[kind])


def usual_dice(view: TableView, kind: Kind) -> list[int]:
    """Their places in the pool. Empty if none can pay."""
    pool = view.dice
    left = [index for index, die in enumerate(pool) if not die.spent]
    if face := dice.first_unspent(pool, questions.FACES_FOR[kind]):
        return [next(index for index in left if pool[index].face == face)]
    if not may_pair_dice(view) or len(left) < 2:
        return []
    return sorted(left, key=lambda index: dice.CHEAPEST_FIRST.index(pool[index].face))[:2]


def usual_payment(view: TableView, kind: Kind) -> list[str]:
    """The faces that pay when nobody has chosen any."""
    places = [] if is_free(view, kind) else usual_dice(view, kind)
    return [view.dice[place].face for place in places]


def has_an_action_left(view: TableView) -> bool:
    return view.actions_used < NAZGUL


def may_be_cancelled(paid: Sequence[str]) -> bool:
    return not any(face in LORD_FACES for face in paid)


def paid_by_a_figure(view: TableView, question: Action) -> Sequence[str]:
    """For `nazgul 2 hunt 46`, which names its dice only if they are not the usual ones."""
    number, verb, _target, *paid = question.words
    if paid or verb == "search" or (verb == "hunt" and int(number) == view.lord_figure):
        return paid
    return usual_payment(view, "hunt" if verb == "hunt" else "perceive")


def other_uses(view: TableView, face: str) -> list[Action]:
    return [a for a in wraiths.spends(view.dice, view.powers, view.allies) if a.word(0) == face]


def ways_to_spend(view: TableView, use: str) -> list[Action]:
    """Where any die will do, each face that is left. Else only the one that is spent first."""
    spends = [a for a in wraiths.spends(view.dice, view.powers, view.allies) if a.word(1) == use]
    faces = wraiths.USES[use].faces
    if faces == dice.ALL_FACES:
        return spends
    return [spend for spend in spends if spend.word(0) == dice.first_unspent(view.dice, faces)]


def may_step_and_search(view: TableView, face: str) -> bool:
    return face in dice.AS_SWORD and view.powers >= questions.SWORD_SEARCH_POWER


def changeable_faces(view: TableView) -> list[str]:
    """Those that a card may discard, or have rolled again."""
    return [face for face in dict.fromkeys(dice.unspent(view.dice)) if face not in LORD_FACES]


def dice_to_roll(view: TableView) -> tuple[int, bool]:
    """How many plain ones, and whether the Lord's is rolled too."""
    return len(view.rerolling) or DICE, view.lord and not view.rerolling
