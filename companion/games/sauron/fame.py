"""The hall of fame: the best scores of finished games."""

import msgspec
from msgspec.structs import replace

from companion.common.decoding import checked
from companion.engine.game import Frozen, Memory
from companion.games.sauron.rules import journey, line
from companion.games.sauron.rules.state import State
from companion.games.sauron.terms import Signature, Variants

_MOST_FEATS = 20


class Feat(Frozen, frozen=True):
    game: int
    """1 for the first game ever finished."""
    score: int
    won: bool
    ending: str
    scenario: str
    hobbits: int
    variants: Variants
    signature: Signature = Signature()


class _Hall(Frozen, frozen=True):
    games: int = 0
    best: tuple[Feat, ...] = ()


def hall_of_fame(memory: Memory) -> tuple[Feat, ...]:
    """The best first. Of equal scores, the older comes first."""
    return checked(memory, _Hall).best


def games_played(memory: Memory) -> int:
    return checked(memory, _Hall).games


def with_game(memory: Memory, state: State) -> Memory:
    if state.ending is None:
        return memory
    hall = checked(memory, _Hall)
    if state.is_conceded:
        return _stored(replace(hall, games=hall.games + 1))
    feat = Feat(
        game=hall.games + 1,
        score=journey.score(state),
        won=state.ending in line.WINS,
        ending=state.ending,
        scenario=state.place,
        hobbits=len(state.hobbits),
        variants=state.variants,
        signature=state.signature,
    )
    best = sorted((*hall.best, feat), key=lambda each: -each.score)[:_MOST_FEATS]
    return _stored(_Hall(feat.game, tuple(best)))


def with_the_last_signed(memory: Memory, signature: Signature) -> Memory:
    hall = checked(memory, _Hall)
    best = (replace(f, signature=signature) if f.game == hall.games else f for f in hall.best)
    return _stored(replace(hall, best=tuple(best)))


def renamed_in(memory: Memory, old: str, new: str) -> Memory:
    hall = checked(memory, _Hall)
    best = (replace(feat, signature=_renamed(feat.signature, old, new)) for feat in hall.best)
    return _stored(replace(hall, best=tuple(best)))


def _renamed(signature: Signature, old: str, new: str) -> Signature:
    first, sauron, *companions = (
        new if name == old else name
        for name in (signature.fellowship, signature.sauron, *signature.companions)
    )
    return Signature(signature.day, first, sauron, tuple(companions))


def _stored(hall: _Hall) -> Memory:
    return dict(msgspec.to_builtins(hall))
