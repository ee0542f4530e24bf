"""Putting the window, the stage and the shell together."""

import gc
from collections.abc import Callable, Mapping
from typing import Any

from companion.core.error_log import keep_error_log
from companion.core.store import Store, data_folder, open_store
from companion.table.rig import Rig
from companion.ui.kit import theme
from companion.ui.screens.hardware import HardwareScreen
from companion.ui.screens.home import Home
from companion.ui.screens.virtual_table import VirtualPanel, lay_virtual_table
from companion.ui.sheets import Message
from companion.ui.shell import Screen, Shell
from companion.ui.sounds import Speaker

_KEY_NAMES = {8: "backspace", 13: "enter", 271: "enter"}


PLACES: dict[str, Callable[[Shell], Screen]] = {
    "home": Home,
    "hardware": HardwareScreen,
    "virtual-table": VirtualPanel,
}


def build_shell(
    window: Any, store: Store, rig: Rig, places: Mapping[str, Callable[[Shell], Screen]] = PLACES
) -> Shell:
    from companion.ui.kit.stage import Stage  # Only once the window is open.

    for child in list(window.children):
        window.remove_widget(child)
    window.clearcolor = theme.GROUND
    stage = Stage()
    stage.size = window.size
    window.add_widget(stage)
    shell = Shell(stage, store, rig, places, Message)
    shell.run(lambda: lay_virtual_table(shell))
    return shell


def run_shell(window: Any, shell: Shell) -> None:
    """Until the window is closed. Kivy's own App is left out, and with it the F1 settings."""
    from companion.ui.loop import Loop

    def on_key_down(_window: Any, code: int, *details: object) -> None:
        if code in _KEY_NAMES:
            shell.type_key(_KEY_NAMES[code])

    window.set_title("Ringtable")
    window.bind(on_key_down=on_key_down, on_textinput=lambda _window, text: shell.type_key(text))
    gc.freeze()  # What is loaded by now stays, so no collection need walk it again.
    gc.set_threshold(700)  # The usual again: garbage from here on holds textures.
    try:
        Loop(window, shell).run()
    finally:
        shell.rig.close()
        shell.store.close()


def start_shell(window: Any, places: Mapping[str, Callable[[Shell], Screen]] = PLACES) -> Shell:
    """With the user's own saves and devices."""
    store, rig = open_store(), Rig()
    keep_error_log(data_folder())
    rig.connect(data_folder())
    shell = build_shell(window, store, rig, places)
    shell.speaker = Speaker().play
    notices = list(filter(None, [store.damage_notice(), *rig.notices()]))
    if notices:
        shell.run(lambda: shell.tell("\n\n".join(notices)))
    return shell


def run_app(window: Any) -> None:
    run_shell(window, start_shell(window))
