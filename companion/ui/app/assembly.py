"""Putting the window, the stage and the shell together."""

import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import Any

from companion.common.error_log import keep_error_log
from companion.common.errors import Problem
from companion.common.words import _
from companion.devices.computer import Computer
from companion.devices.rig import Rig
from companion.phones.passes import CODES_SHELF, TableCode
from companion.phones.passes import SHELF as PASSES
from companion.saves.store import data_folder, open_store
from companion.ui.display.window import is_console
from companion.ui.frame.frame import game_on
from companion.ui.parts.progress import Making
from companion.ui.parts.sheets import Message
from companion.ui.screens.files import FileChooser
from companion.ui.screens.hardware import HardwareScreen
from companion.ui.screens.home import Home
from companion.ui.screens.set_up.new_game import offer_another_game
from companion.ui.screens.status import StatusScreen
from companion.ui.screens.touch_test import TouchTest
from companion.ui.screens.upkeep import save_outside
from companion.ui.screens.virtual_table import VirtualPanel, lay_virtual_table
from companion.ui.shell.garbage import put_off_full_collections
from companion.ui.shell.screen import Screen
from companion.ui.shell.services import Services, Venue
from companion.ui.shell.shell import Places, Shell

_PHONES_MODULE = "companion.ui.phones.invitations"


def _home(shell: Shell) -> Screen:
    """On a console nothing else lines touch up with the picture, so that comes first."""
    if (
        shell.services.computer.is_console
        and not shell.services.computer.peripherals.is_touch_tested
    ):
        return TouchTest(shell, lambda is_passed: shell.go_home())
    return Home(shell)


def _once_phones_are_loaded(place: Callable[[Shell], Screen], shell: Shell) -> Screen:
    """The server's library takes several taps' time to load."""
    if _PHONES_MODULE in sys.modules:
        return place(shell)
    return Making(
        shell.host,
        _("Phones"),
        lambda _report: import_module(_PHONES_MODULE),
        lambda _module: shell.stack.open(place(shell)),
    )


def _phone_files(shell: Shell) -> Screen:
    from companion.ui.phones.invitations import FilesInvitation

    return FilesInvitation(shell)


def _phones(shell: Shell) -> Screen:
    from companion.ui.phones.invitations import GameInvitations

    return GameInvitations(shell, game_on(shell).referee)


def _revive_the_code(shell: Shell) -> None:
    """A game's code for everyone lasts as long as the game."""
    match = game_on(shell).referee.match
    kept = (
        None if match.store.is_scratch else match.store.read(CODES_SHELF, str(match.id), TableCode)
    )
    if (
        kept
        and kept.gives.seed == match.header.seed
        and not match.result
        and shell.host.allows_phones
    ):
        from companion.ui.phones.room import room_of

        with suppress(Problem):  # The screen of codes names the cause.
            room_of(shell).table_code(kept.gives)


PLACES = Places(
    {
        "home": _home,
        "hardware": HardwareScreen,
        "status": StatusScreen,
        "virtual-table": VirtualPanel,
        "play-again": offer_another_game,
        "phones": partial(_once_phones_are_loaded, _phones),
        "phone-files": partial(_once_phones_are_loaded, _phone_files),
    },
    Message,
    FileChooser,
    save_outside,
    _revive_the_code,
)


def build_shell(window: Any, services: Services, places: Places = PLACES) -> Shell:
    from companion.ui.display.speaker import Speaker  # These two only once the window is open.
    from companion.ui.display.stage import Stage

    speaker = Speaker(services.computer)
    shell = Shell(Stage(window, services.clock), services, places, speaker.play, speaker)
    shell.run(lambda: lay_virtual_table(shell))
    return shell


def run_shell(
    window: Any,
    shell: Shell,
    each_tick: Callable[[], object] = lambda: None,
    *,
    connects: bool = True,
) -> None:
    """Until the app quits. Kivy's own App is left out, and with it the F1 settings.

    The devices are connected after the first frame, since their libraries are slow to load.
    """
    from companion.ui.display.loop import Loop

    window.set_title("Ringtable")
    # SDL would turn the signal into a request to close, which a kiosk refuses.
    signal.signal(signal.SIGTERM, lambda number, frame: shell.services.computer.quit())
    put_off_full_collections()
    loop = Loop(window, shell, each_tick)
    try:
        loop.run(lambda: connect_devices(shell) if connects else None)
    finally:
        loop.stage.pictures.stop()
        shell.announcer.close()
        shell.services.close()


def start_shell(
    window: Any,
    places: Places = PLACES,
    computer: Computer | None = None,
    venue: Venue | None = None,
) -> Shell:
    """With the user's own saves."""
    store = open_store()
    keep_error_log(data_folder())
    damage = store.damage_notice()  # What is found from here on, the shell tells by itself.
    computer = computer or Computer(store, is_console=is_console())
    shell = build_shell(window, Services(store, Rig(), computer, venue), places)
    report_damage(shell, damage)
    shell.run(lambda: resume_phones(shell), always_redraws=False)
    return shell


def report_damage(shell: Shell, damage: str | None) -> None:
    if damage:
        shell.run(lambda: shell.report(damage))


def connect_devices(shell: Shell) -> None:
    shell.services.rig.connect(data_folder())
    if notices := shell.services.rig.notices():
        shell.report("\n\n".join(notices))


def resume_phones(shell: Shell) -> None:
    """Nothing of the server is even loaded, unless a phone held a seat when the app ended."""
    if shell.services.venue.allows_phones and shell.services.store.names(PASSES):
        from companion.ui.phones.room import room_of

        room_of(shell).resume()


def run_app(window: Any) -> None:
    run_shell(window, start_shell(window))
