"""The app under the probe: it starts, resumes the newest game, and is played by its demo."""

import sys
from random import Random

from companion.ui import window as windows
from tests.bench.speed.probe import Probe


def demo_for(screen, random):
    from companion.ui.packs import find_pack

    if screen.match.header.options.get("board") != "none":
        return find_pack(screen.match.game.id).showcase.taps(screen, random)
    from companion.ui.hunt.demo import Player

    return Player(screen, random).taps()


def keep_a_bot_thinking(store):
    from companion.bots import Effort
    from companion.bots.thinker import Thinker
    from companion.core.match import Match
    from companion.games import find_game
    from companion.ui.confrontation.lesson import LESSON
    from companion.ui.opponent import request_for

    match, thinker = Match.start(find_game("confrontation"), store, LESSON.options), Thinker()
    thinker.ask(request_for(match, "fellowship", "strong", Effort(3600), 1))
    return thinker


def places(shell):
    from companion.core.match import Match
    from companion.ui import shell as shells
    from companion.ui.packs import open_game

    shells.DOUBLE_TAP_SECONDS = 0  # The probe taps faster than a person.
    assert all(reader.is_online for reader in shell.rig.readers) and len(shell.rig.readers) == 2
    _thinker = keep_a_bot_thinking(shell.store) if "bot" in sys.argv else None
    game, header, random = shell.top.match.game, shell.top.match.header, Random(1)
    while True:
        for name in demo_for(shell.top, random):
            yield shell.stage.centre_of(shell.stage.keys[name])
        options = {option.key: header.options[option.key] for option in game.options}
        match = Match.start(
            game, shell.store, options, seed=random.randrange(99), table=header.table
        )
        shell.run(lambda match=match: open_game(shell, match.id))


def main():
    window = windows.open_window(offscreen=True)
    windows.is_invisible()
    from companion.ui.app import run_shell, start_shell

    shell = start_shell(window)
    shell.press("next")  # Resume.
    Probe(window, places(shell), "quick" in sys.argv)
    run_shell(window, shell)


if __name__ == "__main__":
    main()
