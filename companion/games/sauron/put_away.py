"""Signing the hall of fame for a game that is put away, however it was played."""

from datetime import date

from companion.engine.memory import keep_memory, memory_of
from companion.engine.records import SetUp, Shelves
from companion.games.sauron.fame import with_the_last_signed
from companion.games.sauron.rules.state import State
from companion.games.sauron.terms import FELLOWSHIP, SAURON, Signature

_IS_REMEMBERED = "teaches"
"""Among a game's choices. Without it, the hall's last game is another one."""


def sign_the_hall(shelves: Shelves, set_up: SetUp, state: State) -> None:
    """With the people's names as they are now. A typed `sign` speaks for those who gave none."""
    if not set_up.choices.get(_IS_REMEMBERED):
        return
    signed = state.signature
    typed = dict(zip(state.names[1:], signed.companions, strict=False))

    def name_of(role: str, otherwise: str) -> str:
        return set_up.choices.get(f"name-{role}", otherwise)

    signature = Signature(
        signed.day or date.today().isoformat(),
        name_of(state.names[0], name_of(FELLOWSHIP, signed.fellowship)),
        name_of(SAURON, signed.sauron),
        tuple(name_of(role, typed.get(role, "")) for role in state.names[1:]),
    )
    keep_memory(shelves, "sauron", with_the_last_signed(memory_of(shelves, "sauron"), signature))
