"""A whole game, played through the real screens by a scripted finger. Nothing is saved."""

from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import Any

from companion.common.words import language
from companion.devices.rig import Rig
from companion.devices.settings import Settings, save_settings
from companion.saves.store import Store
from companion.ui.app.assembly import build_shell, run_shell
from companion.ui.frame.frame import GameFrame
from companion.ui.frame.script import confirming, find_demos
from companion.ui.shell.finger import Finger, SteppedClock
from companion.ui.shell.services import Services
from companion.ui.shell.shell import Shell

SECONDS_PER_TAP = 0.7
Tell = Callable[[str], object]


def demo_taps(shell: Shell, game: str, seed: int, tell: Tell) -> Iterator[str]:
    """From the home screen, telling the table's story on the way."""
    shell.services.fix_the_seed(seed)
    yield f"game-{game}"
    told: object = None
    for name in confirming(shell, find_demos(game).whole_game(shell, Random(seed))):
        yield name
        for table in (s.public.seat for s in shell.stack if isinstance(s, GameFrame)):
            if (table, table.step) != told:
                told = (table, table.step)
                for sentence in table.story():
                    tell(sentence)


def demo_shell(window: Any, rig: Rig) -> Shell:
    store = Store(None)
    quiet = Settings(language(), curtain_seconds=180, volume=0, explains_rules=False)
    save_settings(store, quiet)
    return build_shell(window, Services(store, rig))


def play_off_screen(window: Any, game: str, seed: int, folder: Path, tell: Tell) -> int:
    """At full speed, with one picture per distinct screen. Returns how many."""
    from companion.ui.display.painter import save_pixels
    from companion.ui.display.stage import stage_of

    shell = demo_shell(window, Rig(SteppedClock()))
    finger, seen = Finger(shell), set[str]()

    def shoot() -> None:
        if (scene := shell.stack.top.scene()) not in seen:
            seen.add(scene)
            finger.wait(2)  # What comes after a pause has only just begun to move.
            path = folder / f"{len(seen):02}-{scene}.png"
            save_pixels(stage_of(shell).pixels(), shell.stage.panel_size, path)

    shoot()
    for name in demo_taps(shell, game, seed, tell):
        finger.tap(name)
        shoot()
    return len(seen)


def play_on_screen(window: Any, game: str, seed: int, tell: Tell) -> None:
    shell = demo_shell(window, Rig())
    finger, taps = Finger(shell), demo_taps(shell, game, seed, tell)
    tapped_at = shell.services.clock()

    def tap_when_due() -> None:
        nonlocal tapped_at
        if shell.input.is_scripted and shell.services.clock() - tapped_at >= SECONDS_PER_TAP:
            name, tapped_at = next(taps, None), shell.services.clock()
            shell.input.follow_a_script(is_on=name is not None)
            if name:
                finger.tap(name)

    shell.input.follow_a_script(is_on=True)
    run_shell(window, shell, tap_when_due, connects=False)
